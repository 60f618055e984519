import { isInside } from "../../action/weird/ground.ts";
import type { Chamber } from "../../action/weird/warp_state.ts";
import { type HeroId, type SiteId, type Spot, tileOf } from "../../core/mod.ts";
import { apart, cheapestFirst, grown } from "../../land/area.ts";
import { floorOfSpace } from "../../land/sites/site_plan.ts";
import type { LivingLand } from "../living_land.ts";
import type { World } from "../world.ts";

/** Half a clearing, in tiles. It fits on the smallest screen. */
const CLEARING = { x: 9, y: 5 };

/** A hero who has stepped just outside a clearing is in its passage, as they would be in a site. */
const VERGE_TILES = 1;

/** The rooms that one hero passes through. Each is always the same object. */
export class Rooms {
  readonly #chambers = new Map<object, Chamber>();
  #clearing: Chamber | null = null;

  constructor(private readonly land: LivingLand) {}

  /** Null in a passage. */
  at(spot: Spot): Chamber | null {
    if (!floorOfSpace(spot.space)) return this.#clearingAt(spot);
    const room = this.land.sites.roomAt(spot);
    if (!room) return null;
    const chamber = this.#chambers.get(room) ?? { ...room.area, space: spot.space };
    this.#chambers.set(room, chamber);
    return chamber;
  }

  /** Where there are no rooms, the weird makes one around the hero, and another once they leave it. */
  #clearingAt(spot: Spot): Chamber | null {
    const last = this.#clearing;
    if (last && isInside(last, spot)) return last;
    if (last && isInside({ ...last, ...grown(last, VERGE_TILES) }, spot)) return null;
    return this.#clearing = {
      space: spot.space,
      x: tileOf(spot.x) - CLEARING.x,
      y: tileOf(spot.y) - CLEARING.y,
      width: 2 * CLEARING.x + 1,
      height: 2 * CLEARING.y + 1,
    };
  }
}

/** The site that a hero is in, or else the nearest. */
export function siteNearest({ folk, land, plan }: World, hero: HeroId): SiteId | null {
  const { spot } = folk.heroes.get(hero), inside = floorOfSpace(spot.space);
  if (inside) return inside.site;
  const { x, y } = land.outdoorsOf(spot), here = [tileOf(x), tileOf(y)] as const;
  return cheapestFirst(plan.sites, ({ entrance }) => apart(entrance, here))[0]?.id ?? null;
}

import { isFree } from "../action/hero.ts";
import { fitsAt, isWayClear } from "../action/movement.ts";
import { openSpotNear } from "../action/paths.ts";
import { squareAt } from "../action/terrain.ts";
import { type HeroId, isWithin, type Spot, type Table, TILE } from "../core/mod.ts";
import { Ground } from "../land/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Heroes } from "./heroes.ts";
import type { Rope } from "./messages.ts";
import { ROPE_REACH } from "./protocol.ts";
import type { World } from "./world.ts";

const MOST_ROPES = 8;

/** One who lands this near to where a rope began, with nothing between, has come back along it. */
const RETURN_REACH = 8 * TILE;

/** Ground that is joined to every town. */
const HIGHWAYS: readonly Ground[] = [Ground.road, Ground.cobbles, Ground.boardwalk];

/**
 * A hook that hauls a hero where they could not walk leaves a rope behind, which they can climb back
 * with or without the hook. So no isle or ledge is a trap. A hero who reaches a road needs none.
 */
export class Ropes {
  readonly #ropes: Table<HeroId, Rope[]>;

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; heroes: Heroes },
  ) {
    this.#ropes = world.records.table("ropes");
  }

  tell(body: HeroBody): void {
    this.on.foreground.tell(body, { kind: "ropes", ropes: [...this.#of(body)] });
  }

  /** Call as a haul begins. */
  tie(body: HeroBody, peg: Spot): void {
    const { terrain } = this.world.land, ropes = this.#of(body);
    if (isWayClear(body, peg, terrain)) return;
    const undone = ropes.findIndex(({ from }) =>
      isWithin(peg, from, RETURN_REACH) && isWayClear(peg, from, terrain)
    );
    if (undone >= 0) return this.#keep(body, ropes.slice(0, undone));
    const tied = [...ropes, { peg, from: { space: body.space, x: body.x, y: body.y } }];
    // The two oldest are spliced, so that the chain still ends where it began.
    const [first, second, ...rest] = tied;
    const isLong = first && second && tied.length > MOST_ROPES;
    this.#keep(body, isLong ? [{ peg: second.peg, from: first.from }, ...rest] : tied);
  }

  climb(body: HeroBody): void {
    const ropes = this.#of(body), { terrain } = this.world.land;
    // A tile's grace, for the steps that the player has taken and the server has yet to hear of.
    const index = ropes.findLastIndex(({ peg }) => isWithin(body, peg, ROPE_REACH + TILE));
    const from = ropes[index]?.from;
    if (!from || !isFree(body)) return;
    this.#keep(body, ropes.slice(0, index));
    this.on.heroes.teleport(
      body,
      fitsAt(from, terrain) ? from : openSpotNear(from, terrain) ?? from,
    );
  }

  /** Call after each of a hero's ticks. */
  follow(body: HeroBody): void {
    if (body.transit !== "none" || !this.#ropes.find(body.hero)) return;
    if (HIGHWAYS.includes(this.world.land.terrain.groundAt(squareAt(body)))) this.#keep(body, []);
  }

  #of({ hero }: HeroBody): readonly Rope[] {
    return this.#ropes.find(hero) ?? [];
  }

  #keep(body: HeroBody, ropes: Rope[]): void {
    if (ropes.length > 0) this.#ropes.put(body.hero, ropes);
    else this.#ropes.delete(body.hero);
    this.tell(body);
  }
}

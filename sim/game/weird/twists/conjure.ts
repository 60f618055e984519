import { frontalityOf } from "../../../action/blows.ts";
import { creaturesOf } from "../../../action/vocabulary.ts";
import { canWalk, firmGroundOf } from "../../../action/weird/ground.ts";
import type { Chamber } from "../../../action/weird/warp_state.ts";
import { centreOf, distance, isWithin, type Spot, TILE } from "../../../core/mod.ts";
import { cheapestFirst, tilesIn } from "../../../land/area.ts";
import type { CreatureBody } from "../../wilds.ts";
import { conjured } from "../harm.ts";
import type { Grip, Haunt } from "../twist.ts";

const FROM_HERO = { least: 3.5 * TILE, most: 8 * TILE };
const APART = 2 * TILE;

/** Each try is a search for a path. */
const MOST_TRIES = 12;

/** Open spots of a room that a hero could walk to, as far behind them as can be. */
export function spotsBehind(
  { body, world: { land: { terrain } } }: Haunt,
  { room, count }: { room: Chamber; count: number },
): Spot[] {
  const ground = firmGroundOf(terrain), spots: Spot[] = [];
  const open = tilesIn(room).filter((tile) => !ground.isSolid(room.space, ...tile))
    .map((tile) => centreOf(tile, room.space))
    .filter((spot) =>
      distance(spot, body) >= FROM_HERO.least && distance(spot, body) <= FROM_HERO.most
    );
  let tries = 0;
  for (const spot of cheapestFirst(open, (each) => frontalityOf(each, body))) {
    if (spots.some((taken) => isWithin(taken, spot, APART))) continue;
    if (spots.length === count || ++tries > MOST_TRIES) break;
    if (canWalk(body, spot, terrain)) spots.push(spot);
  }
  return spots;
}

/** Each room has its creatures, once. Those of the last room go as the hero comes to a new one. */
export function conjure(haunt: Haunt, count: number, name: string): Grip {
  const { body, world, wilds } = haunt, kind = creaturesOf(world.lore).get(name);
  const visited = new Set<Chamber>();
  let made: CreatureBody[] = [];
  const release = (): void => made.forEach((creature) => wilds.disarm(creature));
  return {
    tick(): void {
      const room = haunt.room();
      if (!kind || !room || visited.has(room)) return;
      visited.add(room);
      release();
      made = spotsBehind(haunt, { room, count }).map((at) => {
        const creature = wilds.arm({ ...kind, drops: [] }, { at, look: body.look, against: body });
        conjured.add(creature);
        haunt.show({ is: "conjured", at });
        return creature;
      });
    },
    release,
  };
}

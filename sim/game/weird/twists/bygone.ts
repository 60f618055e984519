import { setMood } from "../../../action/creatures/creature.ts";
import { firmGroundOf } from "../../../action/weird/ground.ts";
import type { Chamber } from "../../../action/weird/warp_state.ts";
import { isInRefuge } from "../../../action/weird/wounds.ts";
import {
  centreOf,
  facingTowards,
  isWithin,
  Random,
  type Spot,
  TICKS_PER_YEAR,
  TILE,
  tileOf,
  yearOf,
} from "../../../core/mod.ts";
import { grown, tilesIn } from "../../../land/area.ts";
import { peopleOfYear } from "../../../story/weird/ghosts.ts";
import type { VillagerAct } from "../../bodies/villagers.ts";
import { Ghosts } from "../ghosts.ts";
import type { Grip, Haunt } from "../twist.ts";

const COMPANY = { inHall: 5, carried: 2, drawnFrom: 30 };
const PASTIMES: readonly VillagerAct[] = ["chat", "drink", "chat", "eat", "pray"];
const APART = 2 * TILE;
const STARING_REACH = 3 * TILE;

/** In every other room it is long ago. Its people are there, and today's creatures are not. */
export function bygone(haunt: Haunt, years: number, apparition: string): Grip {
  const { body, world, rulebook } = haunt, { folk, land } = world, ghosts = new Ghosts(haunt);
  const time = world.time - years * TICKS_PER_YEAR, year = yearOf(time);
  const { x, y } = land.outdoorsOf(body), near = [tileOf(x), tileOf(y)] as const;
  const people = peopleOfYear(folk, { year, near, count: COMPANY.drawnFrom });
  const isOld = new Map<Chamber, boolean>();
  let hall: Chamber | null = null;

  // A hall has the same people in the same places, whoever comes in and whenever.
  const fill = (room: Chamber): void => {
    const random = new Random(world.seed.salt(`bygone ${room.space} ${room.x} ${room.y}`));
    const ground = firmGroundOf(land.terrain), taken: Spot[] = [], left = [...people];
    const open = tilesIn(grown(room, -1)).filter((tile) => !ground.isSolid(room.space, ...tile));
    const count = Math.min(left.length, haunt.isCarried ? COMPANY.carried : COMPANY.inHall);
    while (taken.length < count && open.length > 0) {
      const [tile] = open.splice(random.between(0, open.length - 1), 1);
      const at = tile && centreOf(tile, room.space);
      if (!at || taken.some((other) => isWithin(other, at, APART))) continue;
      const [person] = left.splice(random.between(0, left.length - 1), 1);
      if (person === undefined) return;
      const ghost = ghosts.raise({ person, apparition, year }, { at, time, isPrivate: true });
      Object.assign(ghost, { act: PASTIMES[taken.length] ?? "chat", held: "nothing" });
      // Outside, they must not be taken for the neighbours.
      if (haunt.isCarried) haunt.seem(ghost, { as: "ghost", hue: haunt.weird.hue });
      taken.push(at);
    }
  };
  const isAway = (): boolean => isInRefuge(body, rulebook.rulesOf(body).warp);

  return {
    warp: () => hall ? { refuge: hall } : {},
    tick(): void {
      const room = haunt.room();
      if (room && !isOld.has(room)) isOld.set(room, isOld.size % 2 === 0);
      if (room && room !== hall && isOld.get(room)) {
        ghosts.layAll();
        fill(hall = room);
        haunt.rebend();
      }
      if (!isAway()) return;
      for (const ghost of ghosts.bodies.keys()) {
        if (isWithin(ghost, body, STARING_REACH)) ghost.facing = facingTowards(ghost, body);
      }
      if (ghosts.call()) haunt.teach("rule");
      for (const creature of haunt.creatures()) {
        if (isWithin(creature, body, TILE) && body.act === "walk") haunt.teach("knack");
        if (creature.prey === body) setMood(creature, "homing");
      }
    },
    hidesFrom: isAway,
    weigh: (outcome) => isAway() ? null : outcome,
    addressed: (id) => ghosts.answer(id),
    release: () => ghosts.layAll(),
  };
}

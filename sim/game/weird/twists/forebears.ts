import {
  distance,
  facingTowards,
  isWithin,
  type Spot,
  stepTowards,
  TILE,
  yearOf,
} from "../../../core/mod.ts";
import { WALK_SPEED } from "../../../action/hero.ts";
import { forebearsOf } from "../../../story/weird/ghosts.ts";
import type { VillagerView } from "../../protocol.ts";
import { Ghosts } from "../ghosts.ts";
import { spotsBehind } from "../lurking.ts";
import { type Grip, type Haunt, spotOf } from "../twist.ts";

/** Each keeps this far behind the one before, and waits to be walked up to. */
const HEELING = { first: 2.25 * TILE, next: 1.5 * TILE };
const ELBOW_ROOM = TILE;
const SIDLING_SPEED = 4;
const LOST_REACH = 16 * TILE;
const HEARD_TILES = 9;

/** The hero's own dead follow them in file, and will not see the line end. */
export function forebears(haunt: Haunt, count: number, apparition: string): Grip {
  const { body, world, hero, foreground, wilds } = haunt, ghosts = new Ghosts(haunt);
  const { time } = world, people = forebearsOf(world.folk, hero, count);
  const room = haunt.room(), spots = room ? spotsBehind(haunt, { room, count }) : [];
  people.forEach((person, place) => {
    const ghost = { person, apparition, year: yearOf(time) };
    const raised = ghosts.raise(ghost, { at: spots[place] ?? body, time, isPrivate: false });
    haunt.seem(raised, { as: "ghost", hue: haunt.weird.hue });
  });

  // The dead take no notice of walls.
  const follow = (ghost: VillagerView, leader: Spot, reach: number): void => {
    if (!isWithin(ghost, body, LOST_REACH)) {
      foreground.net.teleported(Object.assign(ghost, spotOf(body)));
    }
    const gap = Math.min(WALK_SPEED, distance(ghost, leader) - reach);
    const { x, y } = stepTowards(ghost, leader, Math.max(0, gap));
    Object.assign(ghost, { x: ghost.x + x, y: ghost.y + y, act: gap > 2 ? "walk" : "idle" });
    ghost.facing = facingTowards(ghost, leader);
    const crowder = ghosts.bodies.keys()
      .find((other) => other.id < ghost.id && isWithin(ghost, other, ELBOW_ROOM));
    if (crowder) {
      ghost.x += ghost.x < crowder.x ? -SIDLING_SPEED : SIDLING_SPEED;
      ghost.y += ghost.y < crowder.y ? -SIDLING_SPEED : SIDLING_SPEED;
    }
  };

  return {
    warp: () => ({ reprieves: people.length }),
    tick(): void {
      const [eldest] = [...ghosts.bodies.keys()].slice(-1);
      if (eldest && ghosts.bodies.size > people.length - body.reprieved) {
        haunt.show({ is: "reprieved", at: eldest, to: body });
        ghosts.lay(eldest);
        haunt.teach("knack");
      }
      let leader: Spot = body;
      for (const ghost of ghosts.bodies.keys()) {
        follow(ghost, leader, leader === body ? HEELING.first : HEELING.next);
        leader = ghost;
      }
      if (!ghosts.call()) return;
      if (!haunt.isCarried) wilds.alarm(body, HEARD_TILES);
      haunt.teach("rule");
    },
    addressed: (id) => ghosts.answer(id),
    release: () => ghosts.layAll(),
  };
}

import {
  AHEAD,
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
import type { Grip, Haunt } from "../twist.ts";

/** Each keeps this far behind the one before, and waits to be walked up to. */
const HEELING = { first: 2.25 * TILE, next: 1.25 * TILE };
const LOST_REACH = 16 * TILE;
const HEARD_TILES = 9;

/** The hero's own dead follow them in file, and will not see the line end. */
export function forebears(haunt: Haunt, count: number, apparition: string): Grip {
  const { body, world, hero, foreground, wilds } = haunt, ghosts = new Ghosts(haunt);
  const { time } = world, people = forebearsOf(world.folk, hero, count);
  const behind = (tiles: number): Spot => {
    const { x, y } = AHEAD[body.facing];
    return { space: body.space, x: body.x - x * tiles * TILE, y: body.y - y * tiles * TILE };
  };
  people.forEach((person, place) => {
    const ghost = { person, apparition, year: yearOf(time) };
    const raised = ghosts.raise(ghost, { at: onMap(behind(2 + place)), time, isPrivate: false });
    haunt.seem(raised, { as: "ghost", hue: haunt.weird.hue });
  });

  // The dead take no notice of walls.
  const follow = (ghost: VillagerView, leader: Spot, reach: number): void => {
    if (!isWithin(ghost, body, LOST_REACH)) {
      foreground.net.teleported(Object.assign(ghost, behind(0)));
    }
    const gap = Math.min(WALK_SPEED, distance(ghost, leader) - reach);
    const { x, y } = stepTowards(ghost, leader, Math.max(0, gap));
    Object.assign(ghost, { x: ghost.x + x, y: ghost.y + y, act: gap > 2 ? "walk" : "idle" });
    ghost.facing = facingTowards(ghost, leader);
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

/** A room may lie at the very edge of its space. */
function onMap({ space, x, y }: Spot): Spot {
  return { space, x: Math.max(0, x), y: Math.max(0, y) };
}

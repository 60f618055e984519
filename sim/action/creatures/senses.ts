import { distance, PIXEL, type Point, type Spot, TILE, tileOf } from "../../core/mod.ts";
import { frontalityOf } from "../blows.ts";
import type { Obstacles } from "../terrain.ts";
import type { Creature, Quarry, Surroundings } from "./creature.ts";

/** A cosine: a creature that suspects nothing sees 75 degrees to either side. */
const FIELD_OF_VIEW = 0.26;
const NIGHT_SIGHT = 0.6;

/** One that is on its guard looks all round, and this much further. */
const ALERT_SIGHT = 1.75;

/** A fight carries this many times as far as footsteps. */
const DIN = 2.5;

/** A swing makes no noise until it has landed, or no blow could come as a surprise. */
const SILENT_SWING_TICKS = 12;

const LINE_STEP = 4 * PIXEL;

/** Whether nothing solid lies on the line between two points. */
export function hasLine(from: Spot, to: Point, obstacles: Obstacles): boolean {
  const steps = Math.ceil(distance(from, to) / LINE_STEP);
  let lastX = NaN, lastY = NaN;
  for (let step = 1; step < steps; step++) {
    const x = tileOf(from.x + (to.x - from.x) * step / steps);
    const y = tileOf(from.y + (to.y - from.y) * step / steps);
    if ((x !== lastX || y !== lastY) && obstacles.isSolid(from.space, x, y)) return false;
    lastX = x;
    lastY = y;
  }
  return true;
}

export function senses(creature: Creature, hero: Quarry, around: Surroundings): boolean {
  if (hero.space !== creature.space || hero.act === "fallen") return false;
  const { kind, mood } = creature, tiles = distance(creature, hero) / TILE;
  if (tiles <= kind.hearingTiles * loudnessOf(hero)) return true;
  const isAlert = mood === "hunting" || mood === "fleeing";
  const isDazzled = around.isNight && kind.hours !== "night" && !hero.isLit;
  const sight = kind.sightTiles * (isDazzled ? NIGHT_SIGHT : 1) * (isAlert ? ALERT_SIGHT : 1);
  return tiles <= sight && (isAlert || frontalityOf(hero, creature) >= FIELD_OF_VIEW) &&
    (creature.lift > 0 && isAlert || hasLine(creature, hero, around.walls));
}

/** One who steps slowly, behind a guard or with a bow drawn, makes no sound. */
function loudnessOf({ act, actTick }: Quarry): number {
  if (act === "attack") return actTick > SILENT_SWING_TICKS ? DIN : 0;
  if (act === "hurt" || act === "stagger") return DIN;
  return act === "walk" || act === "roll" ? 1 : 0;
}

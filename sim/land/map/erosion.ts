import type { Random } from "../../core/mod.ts";
import { cellTowards, placeOf } from "./coarse_map.ts";
import { eachAround, type Field, noiseField, sideOf, stepsFrom } from "./fields.ts";
import { type Rainfall, runOff } from "./rivers.ts";
import { wander, within } from "./strokes.ts";

const AGES = 5;
/** How fast running water cuts, for each root of the rain that it has gathered. */
const STREAM_POWER = 0.075;
/** The steepest that a slope can stand, in shares of the highest peak for each cell. */
const REPOSE = 0.11;
const SLUMP_SHARE = 0.3;
const CELLS_A_LAKE = 2800;
const BASIN_DEPTH = 0.07;

/** Lets streams cut their valleys, and the sides slump into them. The highest peak is left at 1. */
export function erode(ground: Field, rainfall: Rainfall): void {
  const side = sideOf(ground);
  for (let age = 0; age < AGES; age++) {
    const { order, surface, drain, gathered } = runOff(ground, rainfall);
    // Solved from the mouth upwards, so that no cell is cut below the one that it drains to.
    for (const cell of order) {
      const below = ground[cellTowards(side, cell, drain[cell] ?? 0)] ?? 0;
      const power = STREAM_POWER * Math.sqrt(gathered[cell] ?? 0);
      ground[cell] = ((surface[cell] ?? 0) + power * below) / (1 + power);
    }
    for (const cell of order) slump(ground, { side, cell });
  }
  const peak = ground.reduce((most, height) => Math.max(most, height), 0);
  ground.set(ground.map((height) => height / peak));
}

function slump(ground: Field, { side, cell }: { side: number; cell: number }): void {
  for (let towards = 0; towards < 4; towards++) {
    const next = cellTowards(side, cell, towards), foot = ground[next] ?? 0;
    const slide = ((ground[cell] ?? 0) - foot - REPOSE) * SLUMP_SHARE;
    if (slide <= 0) continue;
    ground[cell] = (ground[cell] ?? 0) - slide;
    if (foot > 0) ground[next] = foot + slide;
  }
}

/** Gouges long basins, as ice would, in low and rainy country away from the sea. */
export function scoopLakes(ground: Field, { rain, random }: { rain: Field; random: Random }): void {
  const side = sideOf(ground), inland = stepsFrom(side, (cell) => ground[cell] === 0);
  const rough = noiseField(side, { salt: random.next() * 0x7fffffff | 0, span: 3, octaves: 2 });
  const count = Math.ceil(ground.length / CELLS_A_LAKE), before = ground.slice();
  for (let dug = 0, tries = 0; dug < count && tries < 60 * count; tries++) {
    const middle = Math.floor(random.next() * ground.length), [x, y] = placeOf(side, middle);
    const radius = Math.min(side / 14, within(random, dug % 4 === 0 ? [4, 6] : [2, 3.5]));
    const height = before[middle] ?? 0;
    if ((inland[middle] ?? 0) < 2.2 * radius || height > 0.35) continue;
    if (random.next() > 1.5 * (rain[middle] ?? 0)) continue;
    dug++;
    const heading = { x: random.next() - 0.5, y: random.next() - 0.5 };
    for (
      const point of wander({ from: { x, y }, heading, length: 1.6 * radius, bend: 1 }, random)
    ) {
      eachAround(side, { ...point, radius }, (cell, nearness) => {
        const isBasin = nearness + (rough[cell] ?? 0) > 0.9 && (before[cell] ?? 0) < height + 0.12;
        // A bed may lie under the sea's level: only a height of exactly 0 is sea.
        if (isBasin && (inland[cell] ?? 0) > 2) ground[cell] = -BASIN_DEPTH;
      });
    }
  }
}

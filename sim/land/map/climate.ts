import { clamp, type Random } from "../../core/mod.ts";
import { mix } from "../noise.ts";
import { type CoarseMap, Water } from "./coarse_map.ts";
import { blurred, type Field, noiseField, sideOf } from "./fields.ts";
import { within } from "./strokes.ts";

/** The prevailing wind. */
export interface Wind {
  /** 1 if it blows towards the east, and -1 if towards the west. */
  eastward: 1 | -1;
  /** Cells that it drifts south for each one that it crosses. */
  southward: number;
  salt: number;
}

const WESTERLY_SHARE = 0.7;
/** Shares of the air's water: gained or lost in crossing a whole map, or lost in climbing a peak. */
const AIR = { fromSea: 9, fromLand: 0.5, drizzle: 1.2, wrung: 1.5 };
/** How much colder the highest peak is than the shore, against 1 from south to north. */
const LAPSE = 0.55;

export function chooseWind(random: Random): Wind {
  return {
    eastward: random.next() < WESTERLY_SHARE ? 1 : -1,
    southward: within(random, [-0.6, 0.6]),
    salt: random.next() * 0x7fffffff | 0,
  };
}

/** Air takes up water at sea and drops it where the ground lifts it, so ranges cast dry shadows. */
export function rainOn(ground: Field, { eastward, southward, salt }: Wind): Field {
  const side = sideOf(ground), slopes = blurred(ground, 2);
  const fallen = noiseField(side, { salt, span: Math.min(side / 5, 36), octaves: 3 });
  let air = new Float32Array(side).fill(1), lift = new Float32Array(side);
  for (let step = 0; step < side; step++) {
    const column = eastward > 0 ? step : side - 1 - step;
    air = drifted(air, southward);
    lift = drifted(lift, southward);
    for (let row = 0; row < side; row++) {
      const cell = row * side + column, height = slopes[cell] ?? 0, damp = air[row] ?? 0;
      const climb = height - (lift[row] ?? 0), wrung = Math.max(0, climb) * AIR.wrung;
      const gain = (ground[cell] === 0 ? AIR.fromSea : AIR.fromLand) * (1 - damp);
      const loss = ground[cell] === 0 ? 0 : damp * AIR.drizzle;
      air[row] = damp * (1 - wrung) + (gain - loss) / side;
      lift[row] = height;
      fallen[cell] = damp * clamp(1 + 14 * climb, 0.4, 2) * (0.55 + 0.9 * (fallen[cell] ?? 0));
    }
  }
  const rain = blurred(fallen, side < 64 ? 1 : 3);
  const onLand = rain.filter((_, cell) => ground[cell] !== 0);
  const average = onLand.reduce((sum, value) => sum + value, 0) / onLand.length;
  return rain.map((value) => Math.min(1, value / average / 2));
}

function drifted(line: Field, by: number): Float32Array<ArrayBuffer> {
  return line.map((value, row) => mix(value, line[row - Math.sign(by)] ?? value, Math.abs(by)));
}

/** The north is cold, the east a little colder than the west, and the heights colder than both. */
export function heatOf(
  { side, height, water }: Pick<CoarseMap, "side" | "height" | "water">,
  random: Random,
): Field {
  const tilt = within(random, [0.05, 0.35]), heights = blurred(height, 1);
  const salt = random.next() * 0x7fffffff | 0;
  const heat = noiseField(side, { salt, span: side / 6, octaves: 4 }).map((whim, cell) =>
    (Math.floor(cell / side) - tilt * (cell % side)) / side + 0.3 * whim -
    LAPSE * (heights[cell] ?? 0)
  );
  const onLand = heat.filter((_, cell) => water[cell] !== Water.sea).sort();
  const least = onLand[0] ?? 0, most = onLand.at(-1) ?? 1;
  return heat.map((value) => clamp((value - least) / (most - least), 0, 1));
}

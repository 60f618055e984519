import { type Ramp, tone } from "../../../content/art/palette.ts";
import { hashPoint } from "../../../sim/core/mod.ts";

/** A surface: its colour at a place, given the step of the ramp that the light there allows. */
export type Material = (u: number, v: number, light: number) => number;

/** Keeps places positive, so that a remainder never turns negative. */
const FAR = 600;

/** Rounded tiles or shingles in staggered rows. */
export function scales(ramp: Ramp): Material {
  return (u, v, light) => {
    const row = Math.floor(v / 4), at = u + FAR + (row & 1) * 3, down = v & 3, across = at % 6;
    const age = hashPoint(Math.floor(at / 6), row);
    if (down === 3 ? across > 0 : down === 2 && across === 0) return tone(ramp, light - 1);
    return tone(ramp, light + (age > 0.86 || age > 0.55 && down === 2 && across < 3 ? 0.9 : 0));
  };
}

/** Square slates or boards, each with a lit lower edge. */
export function slates(ramp: Ramp): Material {
  return (u, v, light) => {
    const row = Math.floor(v / 5), at = u + FAR + row * 3, down = v - row * 5;
    const age = hashPoint(Math.floor(at / 7), row);
    if (down === 4 || at % 7 === 0) return tone(ramp, light - 1);
    return tone(ramp, light + (age > 0.85 || age > 0.4 && down === 3 ? 0.9 : 0));
  };
}

export function straw(ramp: Ramp): Material {
  return (u, v, light) => {
    const sag = v + FAR + Math.floor(hashPoint(u, 7) * 2.4), down = sag % 9;
    const stalk = hashPoint(u, Math.floor(sag / 9)) - 0.5;
    return tone(
      ramp,
      light + 0.5 + (down < 1 ? -1.3 : down < 3 ? -0.6 : down > 6 ? 0.5 : 0) + stalk * 0.9,
    );
  };
}

export function masonry(ramp: Ramp): Material {
  return (u, v, light) => {
    const row = Math.floor(v / 4), at = u + FAR + row * 3 + (row & 1) * 2, down = v & 3;
    const age = hashPoint(Math.floor(at / 8), row);
    if (down === 3 || at % 8 === 0) return tone(ramp, light - 1.3);
    return tone(ramp, light + (age > 0.7 ? -0.8 : age < 0.3 && down === 0 ? 1 : 0));
  };
}

export function logs(ramp: Ramp): Material {
  return (u, v, light) => {
    const knot = (v & 3) < 3 && hashPoint((u + v * 3) >> 2, v) > 0.93 ? 0.8 : 0;
    return tone(ramp, light + ([0.2, -0.3, -0.9, -2.3][v & 3] ?? 0) - knot);
  };
}

export function boards(ramp: Ramp): Material {
  return (u, v, light) => {
    const at = u + FAR, age = hashPoint(at >> 2, 3) > 0.6 !== hashPoint(at, v >> 2) > 0.9;
    return tone(ramp, light - (at % 4 === 3 ? 1.8 : age ? 0.9 : 0));
  };
}

export function daub(ramp: Ramp): Material {
  return (u, v, light) => tone(ramp, light - +(hashPoint(u >> 1, v, 4) > 0.965));
}

/** Large dressed blocks, for walls that must look strong rather than rough. */
export function ashlar(ramp: Ramp): Material {
  return (u, v, light) => {
    const row = Math.floor(v / 5), at = u + FAR + (row & 1) * 4, down = v - row * 5;
    const age = hashPoint(at >> 3, row, 5);
    if (down === 4 || at % 8 === 0) return tone(ramp, light - (age > 0.25 ? 1 : 0.4));
    return tone(ramp, light + (age > 0.84 ? -0.7 : age < 0.3 && down === 0 ? 1 : 0));
  };
}

/** Shingles laid in diamonds of two colours. */
export function chequers(first: Ramp, second: Ramp): Material {
  return (u, v, light) => {
    const rising = u + v + FAR, falling = u - v + FAR;
    const isSecond = (rising >> 3 & 1) === 1 && (falling >> 3 & 1) === 1;
    return tone(isSecond ? second : first, light - +(rising % 8 === 7 || falling % 8 === 0));
  };
}

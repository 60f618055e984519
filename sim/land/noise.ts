import { hashPoint } from "../core/mod.ts";

export function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Smooth value noise in [0, 1), with features about one unit across. */
export function noise(x: number, y: number, salt: number): number {
  const i = Math.floor(x), j = Math.floor(y), u = ease(x - i);
  return mix(
    mix(hashPoint(i, j, salt), hashPoint(i + 1, j, salt), u),
    mix(hashPoint(i, j + 1, salt), hashPoint(i + 1, j + 1, salt), u),
    ease(y - j),
  );
}

import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import type { Sprite } from "../../../../client/paint/sprite.ts";

export const upTo = (count: number) => Array.from({ length: count }, (_, index) => index);

export const entriesOf = <Name extends string>(counts: Record<Name, number>) =>
  Object.entries(counts) as [Name, number][];

/** The opaque pixels, placed from the origin. */
export function pixelsOf({ width, originX, originY, rgba }: Sprite) {
  const pixels: { x: number; y: number; colour: number }[] = [];
  for (let at = 0; at < rgba.length / 4; at++) {
    if (!rgba[at * 4 + 3]) continue;
    const colour = rgba[at * 4] << 16 | rgba[at * 4 + 1] << 8 | rgba[at * 4 + 2];
    pixels.push({ x: at % width - originX, y: Math.floor(at / width) - originY, colour });
  }
  return pixels;
}

export function boxOf({ width, originX, originY, rgba }: Sprite) {
  let left = Infinity, right = -Infinity, top = Infinity, bottom = -Infinity;
  for (let at = 0; at < rgba.length / 4; at++) {
    if (!rgba[at * 4 + 3]) continue;
    const x = at % width - originX, y = Math.floor(at / width) - originY;
    left = Math.min(left, x), right = Math.max(right, x + 1);
    top = Math.min(top, y), bottom = y + 1;
  }
  assert.ok(left < right, "the sprite is empty");
  return { left, right, top, bottom, width: right - left, height: bottom - top };
}

export function assertAllDiffer(sprites: Sprite[], what: string) {
  const pictures = sprites.map(({ width, originX, originY, rgba }) =>
    `${width} ${originX} ${originY} ${Buffer.from(rgba).toString("latin1")}`
  );
  pictures.forEach((picture, index) => {
    const first = pictures.indexOf(picture);
    assert.equal(first, index, `${what}: ${first} and ${index} are the same picture`);
  });
}

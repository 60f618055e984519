import assert from "node:assert/strict";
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

export function boxOf(sprite: Sprite) {
  const pixels = pixelsOf(sprite);
  assert.ok(pixels.length > 0, "the sprite is empty");
  const xs = pixels.map(({ x }) => x), ys = pixels.map(({ y }) => y);
  const left = Math.min(...xs), right = Math.max(...xs) + 1;
  const top = Math.min(...ys), bottom = Math.max(...ys) + 1;
  return { left, right, top, bottom, width: right - left, height: bottom - top };
}

export function assertAllDiffer(sprites: Sprite[], what: string) {
  const pictures = sprites.map(({ width, originX, originY, rgba }) =>
    [width, originX, originY, new Uint32Array(rgba.buffer).join()].join()
  );
  pictures.forEach((picture, index) => {
    const first = pictures.indexOf(picture);
    assert.equal(first, index, `${what}: ${first} and ${index} are the same picture`);
  });
}

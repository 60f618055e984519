import assert from "node:assert/strict";
import { paintHeart, paintIcon, paintSign, SIGNS } from "../../../../client/paint/figures/mod.ts";
import { ICONS } from "../../../../sim/folk/kinds.ts";
import { assertAllDiffer, boxOf, pixelsOf, upTo } from "./pictures.ts";

Deno.test("every icon and sign is its own picture, at most 14 by 14, standing on its origin", () => {
  const sprites = [...ICONS.map(paintIcon), ...SIGNS.map(paintSign)];
  assertAllDiffer(sprites, "icons and signs");
  for (const sprite of sprites) {
    const { left, right, bottom } = boxOf(sprite);
    assert.ok(sprite.width <= 14 && sprite.height <= 14);
    assert.ok(bottom === 1 && Math.abs(left + right) <= 1);
  }
});

Deno.test("a heart keeps its shape and gains red with each quarter", () => {
  const hearts = upTo(5).map((quarters) => paintHeart(quarters));
  const reds = hearts.map((heart) => pixelsOf(heart).filter(({ colour }) => colour >> 16 > 128));
  assert.equal(reds[0].length, 0);
  for (const quarters of [1, 2, 3, 4]) {
    assert.ok(reds[quarters].length > reds[quarters - 1].length);
    assert.deepEqual(boxOf(hearts[quarters]), boxOf(hearts[0]));
  }
  assert.throws(() => paintHeart(5), /a heart holds 0 to 4 quarters, not 5/);
});

Deno.test("half a heart that is full shows nothing of an empty one", () => {
  const coloursOf = (heart) => new Set(pixelsOf(heart).map(({ colour }) => colour));
  const ofEmpty = coloursOf(paintHeart(0)).difference(coloursOf(paintHeart(4)));
  assert.ok(!coloursOf(paintHeart(2)).isDisjointFrom(ofEmpty));
  assert.ok(coloursOf(paintHeart(2, 2)).isDisjointFrom(ofEmpty));
});

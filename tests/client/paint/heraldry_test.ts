import assert from "node:assert/strict";
import { paintBanner, paintSymbol } from "../../../client/paint/banners.ts";
import { paintProp, variantOf } from "../../../client/paint/scenery/mod.ts";
import { paintShrine } from "../../../client/paint/shrines.ts";
import { paintPennant, paintPole } from "../../../client/paint/standards.ts";
import { CHARGE_GRIDS } from "../../../content/art/charges.ts";
import { cellOf, Ground, Prop } from "../../../sim/land/mod.ts";
import { type Banner, CHARGES, DIVISIONS, TINCTURES } from "../../../sim/society/banners.ts";
import { bareChunk, covers, looksOf } from "./scenery/pixels.ts";

const ARMS: Banner = { field: "red", trim: "blue", division: "plain", charge: "key", ink: "gold" };

Deno.test("every charge is nine pixels square", () => {
  for (const charge of CHARGES) {
    assert.match(`${CHARGE_GRIDS[charge]},`, /^([.#+]{9},){9}$/, charge);
  }
});

Deno.test("any change of charge, division or field shows, wherever arms are borne", () => {
  const banners: Banner[] = [
    ...CHARGES.map((charge) => ({ ...ARMS, charge })),
    ...DIVISIONS.slice(1).map((division) => ({ ...ARMS, division })),
    ...TINCTURES.slice(1).map((field) => ({ ...ARMS, field })),
  ];
  const painters = [
    paintBanner,
    paintSymbol,
    (banner: Banner) => paintPole({ banner, over: null }, 0),
    (banner: Banner) => paintPennant(banner, { way: 1, frame: 0 }),
    (banner: Banner) => paintShrine({ banner, style: "east", mood: "festive" }, 0),
  ];
  for (const paint of painters) assert.equal(looksOf(banners.map(paint)), banners.length);
});

Deno.test("a charge shows even on cloth of its own colour", () => {
  const banners = CHARGES.map((charge) => paintBanner({ ...ARMS, charge, ink: "red" }));
  assert.equal(looksOf(banners), CHARGES.length);
});

Deno.test("a banner flutters under its liege's pennon, and a shrine shows its style and mood", () => {
  const poles = [null, ARMS].flatMap((over) =>
    [0, 3].map((n) => paintPole({ banner: ARMS, over }, n))
  );
  assert.equal(looksOf(poles), 4);
  const shrines = (["west", "east"] as const).flatMap((style) =>
    (["plain", "devout", "festive"] as const).map((mood) =>
      paintShrine({ banner: ARMS, style, mood }, 0)
    )
  );
  assert.equal(looksOf(shrines), 6);
});

Deno.test("stakes and battlements turn a corner, and reach no further than it", () => {
  for (const prop of [Prop.stakes, Prop.battlement]) {
    const chunk = bareChunk(Ground.grass);
    for (const [x, y] of [[5, 5], [6, 5], [5, 6]]) chunk.prop[cellOf(x, y)] = prop;
    const [corner] = paintProp(prop, variantOf(prop, { chunk, tile: [5, 5] }))!.frames;
    assert.deepEqual([covers(corner, 7, 1), covers(corner, -8, 1)], [true, false]);
  }
});

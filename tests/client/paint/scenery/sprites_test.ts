import assert from "node:assert/strict";
import fc from "fast-check";
import { sampleBuildings } from "../../../../client/paint/scenery/gallery.ts";
import {
  mapColourOf,
  paintBuilding,
  paintProp,
  paintStack,
  sceneryGallery,
  variantOf,
} from "../../../../client/paint/scenery/mod.ts";
import type { Sprite } from "../../../../client/paint/sprite.ts";
import * as furniture from "../../../../content/art/scenery/furniture.ts";
import * as plants from "../../../../content/art/scenery/plants.ts";
import * as signs from "../../../../content/art/scenery/signs.ts";
import * as yard from "../../../../content/art/scenery/yard.ts";
import { STEP_LETTERS } from "../../../../content/art/scenery/drawing.ts";
import { tilesIn } from "../../../../sim/land/area.ts";
import { cellOf, Ground, Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import { landOf } from "../../../sim/land/lands.ts";

function covers({ width, height, originX, originY, rgba }: Sprite, x: number, y: number): boolean {
  const u = x + originX, v = y + originY;
  return u >= 0 && u < width && v >= 0 && v < height && rgba[(v * width + u) * 4 + 3] > 0;
}

const looksOf = (sprites: Sprite[]) => new Set(sprites.map(({ rgba }) => rgba.join())).size;

Deno.test("every drawing is a rectangle of letters that its ramps can colour", () => {
  const drawings = [furniture, plants, signs, yard].flatMap((sheet) => Object.entries(sheet));
  for (const [name, { rows, ramps }] of drawings) {
    const row = new RegExp(
      `^[.#${STEP_LETTERS.slice(0, ramps.length).join("")}]{${rows[0].length}}$`,
    );
    assert.deepEqual(rows.filter((letters) => !row.test(letters)), [], name);
  }
});

Deno.test("a solid prop shows on every tile that it blocks", () => {
  for (const [name, prop] of Object.entries(Prop)) {
    const { solid, span: [width, height] = [1, 1] } = PROP_RULES[prop], art = paintProp(prop, 0);
    assert.equal(art === null, prop === Prop.none || prop === Prop.part, name);
    if (art === null || !solid) continue;
    assert.equal(art.flat, false, name);
    for (const [column, row] of tilesIn({ x: 0, y: 1 - height, width, height })) {
      const pixels = tilesIn({ x: column * 16 - 8, y: row * 16 - 8, width: 16, height: 16 });
      assert.ok(pixels.filter(([x, y]) => covers(art.frames[0], x, y)).length > 40, name);
    }
  }
});

Deno.test("fire and lamps move and give light", () => {
  for (const prop of [Prop.lamp, Prop.hearth, Prop.forge, Prop.candles, Prop.campfire]) {
    const { frames, light } = paintProp(prop, 0)!;
    assert.ok(looksOf(frames) > 1 && light > 0);
  }
});

Deno.test("a fence reaches its neighbour, even in the next chunk, and not an empty tile", () => {
  const chunk = structuredClone(landOf("").chunk(0, 0));
  chunk.prop[cellOf(31, 5)] = chunk.prop[cellOf(32, 5)] = Prop.fence;
  const [sprite] = paintProp(Prop.fence, variantOf(Prop.fence, { chunk, tile: [31, 5] }))!.frames;
  assert.deepEqual([covers(sprite, 7, 1), covers(sprite, -8, 1)], [true, false]);
});

Deno.test("a building covers its footprint, and only a chapel rises far north of it", () => {
  const anyBuilding = fc.tuple(fc.constantFrom(...sampleBuildings()), fc.nat(0xffff), fc.boolean());
  fc.assert(
    fc.property(anyBuilding, ([sample, variant, isDoorWest]) => {
      const { width, height, kind } = sample, door = [(width - +isDoorWest) >> 1, height] as const;
      const { sprite, litWindows, chimneys } = paintBuilding({ ...sample, door, variant });
      const inside = tilesIn({
        x: 4,
        y: 4 - height * 16,
        width: width * 16 - 8,
        height: height * 16 - 4,
      });
      assert.deepEqual(inside.filter(([x, y]) => !covers(sprite, x, y)), []);
      assert.ok(kind === "chapel" || sprite.originY - height * 16 <= 26);
      assert.ok(sprite.originX <= 6 && sprite.width <= width * 16 + 12);
      assert.ok(litWindows.rgba.includes(255));
      assert.ok(chimneys.every(({ x, y }) => covers(sprite, Math.floor(x), y)));
    }),
    { seed: 1, numRuns: 120 },
  );
});

Deno.test("a stack looks different at every fill", () => {
  for (const good of ["log", "grain", "iron"] as const) {
    assert.equal(looksOf([0, 1, 2, 3, 4].map((fill) => paintStack(good, fill))), 5);
  }
});

Deno.test("a map tells water, road, grass, trees and cliff apart", () => {
  const grounds = [Ground.water, Ground.road, Ground.grass, Ground.cliff];
  const colours = grounds.map((ground) => mapColourOf(ground, Prop.none, "taiga"));
  assert.equal(new Set([...colours, mapColourOf(Ground.grass, Prop.fir, 2)]).size, 5);
});

Deno.test("the gallery names each sprite once, and none is blank", () => {
  const gallery = sceneryGallery();
  assert.equal(new Set(gallery.map(({ name }) => name)).size, gallery.length);
  assert.deepEqual(
    gallery.filter(({ frames }) => !frames.every(({ rgba }) => rgba.includes(255))),
    [],
  );
});

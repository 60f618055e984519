import assert from "node:assert/strict";
import {
  mapColourOf,
  paintProp,
  paintStack,
  PROP_REACH,
  sceneryGallery,
  variantOf,
} from "../../../../client/paint/scenery/mod.ts";
import * as furniture from "../../../../content/art/scenery/furniture.ts";
import * as livelihood from "../../../../content/art/scenery/livelihood.ts";
import * as plants from "../../../../content/art/scenery/plants.ts";
import * as remains from "../../../../content/art/scenery/remains.ts";
import * as signs from "../../../../content/art/scenery/signs.ts";
import * as carvings from "../../../../content/art/scenery/sites/carvings.ts";
import * as furnishings from "../../../../content/art/scenery/sites/furnishings.ts";
import * as hoard from "../../../../content/art/scenery/sites/hoard.ts";
import * as puzzles from "../../../../content/art/scenery/sites/puzzles.ts";
import * as yard from "../../../../content/art/scenery/yard.ts";
import { PAINTERS } from "../../../../client/paint/scenery/props/mod.ts";
import { STEP_LETTERS } from "../../../../content/art/scenery/drawing.ts";
import { tilesIn } from "../../../../sim/land/area.ts";
import { cellOf, Ground, Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import { bareChunk, covers, looksOf } from "./pixels.ts";

/** Solid, but sunk in a floor or set in a wall, so that they hide nobody. */
const FLUSH: Prop[] = [Prop.flood, Prop.sump, Prop.crackedWall];

Deno.test("every drawing is a rectangle of letters that its ramps can colour", () => {
  const { CARVINGS, ...emblems } = carvings;
  const drawings = [
    furniture,
    livelihood,
    plants,
    remains,
    signs,
    yard,
    furnishings,
    hoard,
    puzzles,
    { ...CARVINGS, ...emblems },
  ].flatMap((sheet) => Object.entries(sheet));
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
    assert.equal(art.flat, FLUSH.includes(prop), name);
    for (const [column, row] of tilesIn({ x: 0, y: 1 - height, width, height })) {
      const pixels = tilesIn({ x: column * 16 - 8, y: row * 16 - 8, width: 16, height: 16 });
      assert.ok(pixels.filter(([x, y]) => covers(art.frames[0], x, y)).length > 40, name);
    }
  }
});

Deno.test("fire and lamps move and give light", () => {
  for (
    const prop of [
      Prop.lamp,
      Prop.hearth,
      Prop.forge,
      Prop.candles,
      Prop.campfire,
      Prop.kiln,
      Prop.oven,
      Prop.stove,
    ]
  ) {
    const { frames, light } = paintProp(prop, 0)!;
    assert.ok(looksOf(frames) > 1 && light > 0);
  }
});

Deno.test("a fence reaches its neighbour, even in the next chunk, and not an empty tile", () => {
  const chunk = bareChunk(Ground.grass);
  chunk.prop[cellOf(31, 5)] = chunk.prop[cellOf(32, 5)] = Prop.fence;
  const [sprite] = paintProp(Prop.fence, variantOf(Prop.fence, { chunk, tile: [31, 5] }))!.frames;
  assert.deepEqual([covers(sprite, 7, 1), covers(sprite, -8, 1)], [true, false]);
});

Deno.test("flags fly, beasts graze, washing sways and boats ride the water", () => {
  for (
    const name of [
      "banner",
      "eastBanner",
      "tower",
      "timberTower",
      "sheep",
      "cow",
      "washing",
      "boat",
    ]
  ) {
    assert.ok(looksOf(paintProp(Prop[name], 0)!.frames) > 1, name);
  }
});

Deno.test("no prop reaches further from its tile than the screen looks for it", () => {
  const { west, east, north, south } = PROP_REACH;
  for (const [name, { variants, paint }] of Object.entries(PAINTERS)) {
    for (
      const { width, height, originX, originY } of [0, variants - 1].flatMap((n) => paint(n).frames)
    ) {
      assert.ok(originX <= west * 16 + 8 && width - originX <= east * 16 + 8, name);
      assert.ok(originY <= north * 16 + 8 && height - originY <= south * 16 + 8, name);
    }
  }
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

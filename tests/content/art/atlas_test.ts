import assert from "node:assert/strict";
import fc from "fast-check";
import { Atlas, type Label, placeLabels } from "../../../content/art/atlas/mod.ts";
import { Records } from "../../../sim/core/mod.ts";
import { geographyOf } from "../../../sim/game/geography.ts";
import { createWorld } from "../../../sim/game/mod.ts";
import { shippedLore } from "../../support/lore.ts";

let opened: Promise<Atlas> | undefined;

function openAtlas() {
  return opened ??= shippedLore().then((lore) =>
    new Atlas(geographyOf(new Records(createWorld({ seed: "test", size: 512, lore }))))
  );
}

const SCALES = fc.constantFrom(0.25, 0.5, 0.9, 2, 4);

Deno.test("a part of the atlas is the same as that part of a larger view", async () => {
  const atlas = await openAtlas(), tiles = fc.integer({ min: -40, max: 520 });
  fc.assert(
    fc.property(tiles, tiles, SCALES, (left, top, scale) => {
      const x = Math.round(left * scale), y = Math.round(top * scale), width = 40;
      const part = atlas.paint({ x, y, width, height: 40, scale });
      const whole = atlas.paint({ x, y: y - 60, width, height: 160, scale });
      assert.ok(part.every((byte, n) => byte === whole[60 * width * 4 + n]));
    }),
    { seed: 5, numRuns: 10 },
  );
});

Deno.test("each layer, and the year, changes the picture", async () => {
  const atlas = await openAtlas(), view = atlas.wholeView(160);
  const choices = [
    {},
    { land: false },
    { realms: false },
    { roads: false },
    { names: true },
    {
      year: 0,
    },
    { factions: true },
    { faiths: true },
  ];
  const pictures = choices.map((layers) => atlas.paint(view, layers).join());
  assert.equal(new Set(pictures).size, choices.length);
});

Deno.test("a capital's name steps clear of a mark on it, and so does a wood's at its gate", async () => {
  const { geography } = await openAtlas(), scale = 0.5;
  const { name, centre } = geography.seats.find(({ rank }) => rank === "capital")!;
  const mark = { x: centre[0] * scale - 7, y: centre[1] * scale + 2, width: 14, height: 14 };
  const labels = placeLabels(geography, {
    scale,
    year: geography.year,
    measure: ({ text }) => ({ width: 5 * text.length, height: 9 }),
    marks: [mark],
    more: [{ kind: "wood", id: 0, text: "Gate Wood", sign: { ...mark } }],
  }).filter(({ text }) => text === name || text === "Gate Wood");
  const isClear = (a, b) =>
    a.x >= b.x + b.width || b.x >= a.x + a.width || a.y >= b.y + b.height || b.y >= a.y + a.height;
  assert.equal(labels.length, 2);
  assert.ok(labels.every((label) => isClear(label, mark)) && isClear(labels[0], labels[1]));
});

Deno.test("names never collide, and none is shown before its place is founded", async () => {
  const { geography } = await openAtlas();
  const measure = ({ text }) => ({ width: 5 * text.length, height: 9 });
  const areApart = (a: Label, b: Label) => a.x >= b.x + b.width || a.y >= b.y + b.height;
  fc.assert(
    fc.property(SCALES, fc.integer({ min: 0, max: 300 }), (scale, year) => {
      const labels = placeLabels(geography, { scale, year, measure });
      assert.ok(labels.length > 0);
      for (const a of labels) {
        assert.ok(labels.every((b) => a === b || areApart(a, b) || areApart(b, a)));
        const seat = geography.seats.find(({ name }) => name === a.text);
        assert.ok(!seat || seat.founded < year + 1);
      }
    }),
    { seed: 5 },
  );
});

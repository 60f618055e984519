import assert from "node:assert/strict";
import fc from "fast-check";
import { Seed } from "../../../sim/core/mod.ts";
import { apart, around, everyTile } from "../../../sim/land/area.ts";
import { Ground, type Prospect, prospectsOf, raiseWilds } from "../../../sim/land/mod.ts";
import { bareTerrain } from "../../../sim/land/wild/terrain.ts";

function survey(text: string, size: number) {
  const seed = new Seed(text), wilds = raiseWilds(seed, { size });
  return { wilds, prospects: prospectsOf(wilds, seed) };
}

const usual = survey("usual", 2048);

/** The least radius that holds a prospect's buildings, at 55 tiles each. */
const radiusOf = ({ room }: Prospect) => Math.sqrt(room * 55 / Math.PI);

function assertRoomsApart(prospects: Prospect[]) {
  for (const one of prospects) {
    for (const other of prospects.slice(one.id + 1)) {
      assert.ok(apart(one.centre, other.centre) > radiusOf(one) + radiusOf(other));
    }
  }
}

Deno.test("even a small continent has a roomy landing and two more prospects on each side", () => {
  const sizes = fc.integer({ min: 512, max: 700 });
  const property = fc.property(fc.string(), sizes, (text, size) => {
    const { prospects } = survey(text, size), [west, east] = prospects;
    assert.ok(west.centre[0] < size / 2 && east.centre[0] >= size / 2);
    assert.ok(west.room >= 50 && east.room >= 50, `${west.room} and ${east.room}`);
    const westerly = prospects.filter(({ centre }) => centre[0] < size / 2).length;
    assert.ok(westerly >= 3 && prospects.length - westerly >= 3);
    assertRoomsApart(prospects);
  });
  fc.assert(property, { seed: 1, numRuns: 12, examples: [["", 512]] });
});

Deno.test("the usual continent has some eighty prospects in many biomes, and two fit for a capital", () => {
  const { prospects } = usual;
  assert.ok(prospects.length >= 70 && prospects.length <= 95, `${prospects.length}`);
  assert.ok(new Set(prospects.map(({ biome }) => biome)).size >= 8);
  assert.ok(prospects.slice(0, 2).every(({ room, water }) => room >= 170 && water === "sea"));
  assertRoomsApart(prospects);
});

Deno.test("most prospects have water, which is then really a short walk from their dry centre", () => {
  const { wilds, prospects } = usual, watered = prospects.filter(({ water }) => water !== null);
  assert.ok(watered.length > prospects.length * 0.6);
  for (const { centre } of watered) {
    const patch = bareTerrain(wilds, around(centre, 36));
    assert.ok(patch.ground.includes(Ground.water), `${centre}`);
    assert.ok(everyTile(around(centre, 4), (x, y) => patch.groundAt(x, y) !== Ground.water));
  }
});

Deno.test("neighbours know each other, no walk is shorter than the crow flies, and all are joined", () => {
  const { prospects } = usual, reached = new Set([prospects[0]]);
  for (const here of reached) {
    for (const { prospect, tiles } of here.neighbours) {
      const there = prospects[prospect];
      assert.ok(there.neighbours.some((back) => back.prospect === here.id && back.tiles === tiles));
      assert.ok(tiles >= Math.floor(apart(here.centre, there.centre)));
      reached.add(there);
    }
  }
  assert.equal(reached.size, prospects.length);
});

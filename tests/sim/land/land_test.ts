import assert from "node:assert/strict";
import fc from "fast-check";
import { Seed, type Tile } from "../../../sim/core/mod.ts";
import { rainOn } from "../../../sim/land/map/climate.ts";
import {
  CELL,
  cellAt,
  cellsBeside,
  downstreamOf,
  isOpenWater,
  Water,
} from "../../../sim/land/map/coarse_map.ts";
import { erode } from "../../../sim/land/map/erosion.ts";
import { runOff } from "../../../sim/land/map/rivers.ts";
import { richesOf } from "../../../sim/land/map/riches.ts";
import {
  BIOMES,
  biomeSharesOf,
  Ground,
  raiseWilds,
  regionsOf,
  riversOf,
  type Wilds,
} from "../../../sim/land/mod.ts";
import { bareTerrain } from "../../../sim/land/wild/terrain.ts";
import { forAnyWilds, wildsOf } from "./wilds.ts";

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

function dryCellsOf({ map }: Wilds) {
  return [...map.water.keys()].filter((cell) => !isOpenWater(map, cell));
}

/** An island 48 cells across, with one ridge from north to south down its middle. */
function ridgedIsland() {
  return Float32Array.from({ length: 48 * 48 }, (_, cell) => {
    const column = cell % 48, row = Math.floor(cell / 48);
    if (Math.min(column, row, 47 - column, 47 - row) < 2) return 0;
    return 0.02 + Math.max(0, 1 - Math.abs(column - 23.5) / 10) * 0.9;
  });
}

Deno.test("a seed always raises the same land, which survives being stored", () => {
  const wilds = raiseWilds(new Seed("again"), { size: 512 });
  assert.deepEqual(structuredClone(wilds), wildsOf("again", 512));
  assert.notDeepEqual(wilds.map.height, wildsOf("", 512).map.height);
});

Deno.test("a size that is out of range or not whole is refused by name", () => {
  for (const size of [511, 8193, 600.5, NaN]) {
    assert.throws(() => raiseWilds(new Seed(""), { size }), {
      message: new RegExp(`512 to 8192, not ${size}`),
    });
  }
});

Deno.test("at any size most of the land is one mainland, with soil in its west and its east", () => {
  const property = fc.property(fc.string(), fc.integer({ min: 512, max: 1400 }), (seed, size) => {
    const wilds = raiseWilds(new Seed(seed), { size }), { map } = wilds, land = dryCellsOf(wilds);
    const share = land.length / map.water.length;
    assert.ok(share > 0.5 && share < 0.68, `${share} is land`);
    const mainland = land.filter((cell) => map.mainland[cell]);
    assert.ok(mainland.length > 0.85 * land.length);
    const fertile = mainland.filter((cell) => richesOf(map, cell).soil > 0.4);
    const west = fertile.filter((cell) => cell % map.side < map.side / 2).length;
    assert.ok(Math.min(west, fertile.length - west) > 0.02 * land.length);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

Deno.test("the usual world has all nine biomes, each in the climate that suits it", () => {
  forAnyWilds(2048, (wilds) => {
    for (const [biome, share] of Object.entries(biomeSharesOf(wilds))) {
      assert.ok(share >= 0.02 && share <= 0.35, `${share} is ${biome}`);
    }
    const { map } = wilds, land = dryCellsOf(wilds);
    const average = (field: Float32Array, biome: string) =>
      mean(land.filter((cell) => BIOMES[map.biome[cell]] === biome).map((cell) => field[cell]));
    for (
      const [field, ...rising] of [
        ["heat", "tundra", "taiga", "meadow"],
        ["rain", "barrens", "meadow", "forest"],
        ["height", "marsh", "moor", "highland"],
      ] as const
    ) {
      const [low, middle, high] = rising.map((biome) => average(map[field], biome));
      assert.ok(low < middle && middle < high, `${field} of ${rising}: ${[low, middle, high]}`);
    }
  });
});

Deno.test("a range leaves the land behind it drier, whichever way the wind blows", () => {
  for (const eastward of [1, -1] as const) {
    const wind = { eastward, southward: 0, salt: 1 }, ridged = ridgedIsland();
    const inLee = (ground: Float32Array) =>
      mean([...rainOn(ground, wind).filter((_, cell) => cell % 48 === (eastward > 0 ? 35 : 12))]);
    assert.ok(inLee(ridged) < 0.7 * inLee(ridged.map((height) => Math.min(height, 0.02))));
  }
});

Deno.test("running water cuts valleys in an even slope", () => {
  const ground = ridgedIsland(), rainfall = { rain: new Float32Array(48 * 48).fill(0.5), salt: 1 };
  erode(ground, rainfall);
  const { gathered } = runOff(ground, rainfall);
  const contour = Array.from({ length: 28 }, (_, row) => (row + 10) * 48 + 18)
    .sort((a, b) => gathered[a] - gathered[b]).map((cell) => ground[cell]);
  assert.ok(mean(contour.slice(-7)) < 0.9 * mean(contour.slice(0, 7)));
});

Deno.test("every river runs downhill to the sea and never shrinks, over terraces one step apart", () => {
  forAnyWilds(2048, ({ map }) => {
    map.water.forEach((water, cell) => {
      const steps = cellsBeside(map.side, cell).map((next) => map.level[next] - map.level[cell]);
      assert.ok(Math.max(...steps) <= 1);
      if (water !== Water.river) return;
      for (let above = cell, gone = 0; map.water[above] !== Water.sea; gone++) {
        const below = downstreamOf(map, above);
        assert.ok(map.water[below] !== Water.none && gone < map.water.length);
        assert.ok(map.height[below] <= map.height[above] && map.level[below] <= map.level[above]);
        assert.ok(map.water[below] === Water.sea || map.flow[below] >= map.flow[above]);
        above = below;
      }
    });
  });
});

Deno.test("the rivers of a map are water in the tiles, and end in deep water", () => {
  forAnyWilds(2048, (wilds) => {
    const groundAt = ([x, y]: number[]) =>
      bareTerrain(wilds, { x, y, width: 1, height: 1 }).ground[0];
    const rivers = riversOf(wilds);
    assert.ok(rivers.length >= 12);
    for (const { points, flow } of rivers) {
      assert.ok(points.every((point, n) => n === 0 || point[2] <= points[n - 1][2]));
      assert.equal(flow.length, points.length);
      assert.equal(groundAt(points.at(-1)!), Ground.water);
    }
    const grounds = rivers.flatMap(({ points }) => points.map(groundAt));
    assert.ok(mean(grounds.map((at) => +(at === Ground.water || at === Ground.falls))) > 0.95);
  });
});

Deno.test("a few dozen regions are worth a name, and each name lies on its region", () => {
  forAnyWilds(2048, (wilds) => {
    const { map } = wilds, regions = regionsOf(wilds);
    const cellOf = ([x, y]: Tile) => cellAt(map.side, Math.floor(x / CELL), Math.floor(y / CELL));
    assert.ok(regions.length >= 24 && regions.length <= 48);
    for (const { kind, centre } of regions) {
      const cell = cellOf(centre);
      if (kind === "mountains") assert.ok(map.height[cell] > 0.3);
      else if (kind === "lake" || kind === "river") assert.equal(map.water[cell], Water[kind]);
      else assert.equal(BIOMES[map.biome[cell]], kind);
    }
  });
});

Deno.test("timber is in the forest, ore in the highland, soil in the meadow and fish by water", () => {
  const wilds = wildsOf("", 2048), { map } = wilds, land = dryCellsOf(wilds);
  const richest = (resource: "timber" | "ore" | "soil") =>
    BIOMES.map((biome, index) => {
      const cells = land.filter((cell) => map.biome[cell] === index);
      return { biome, riches: mean(cells.map((cell) => richesOf(map, cell)[resource])) };
    }).sort((a, b) => b.riches - a.riches)[0].biome;
  assert.deepEqual([richest("timber"), richest("ore"), richest("soil")], [
    "forest",
    "highland",
    "meadow",
  ]);
  for (const cell of land) {
    const isWatered = [cell, ...cellsBeside(map.side, cell)].some((near) => map.water[near]);
    assert.equal(richesOf(map, cell).fish > 0, isWatered);
  }
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { tilesIn } from "../../../sim/land/area.ts";
import { outdoors } from "../../../sim/land/make_chunk.ts";
import { CELL, cellAt } from "../../../sim/land/map/coarse_map.ts";
import {
  BIOMES,
  CHUNK,
  Ground,
  isSolid,
  Prop,
  PROP_RULES,
  type Wilds,
} from "../../../sim/land/mod.ts";
import type { Patch } from "../../../sim/land/patch.ts";
import { forAnyWilds, unsettled } from "./wilds.ts";

/** No whole number of cells or chunks. */
const SIZE = 777;
const made = new Map<Wilds, Patch>();

function forAnyTiles(check: (tiles: Patch, wilds: Wilds) => void) {
  forAnyWilds(SIZE, (wilds) => {
    const whole = { x: 0, y: 0, width: SIZE, height: SIZE };
    if (!made.has(wilds)) made.set(wilds, outdoors(unsettled(wilds), whole));
    check(made.get(wilds)!, wilds);
  });
}

const STEPS = [1, -1, SIZE, -SIZE];

function indicesOf(tiles: Patch, holds: (ground: Ground, prop: Prop, index: number) => boolean) {
  const indices: number[] = [];
  tiles.ground.forEach((ground, n) => {
    if (holds(ground as Ground, tiles.prop[n] as Prop, n)) indices.push(n);
  });
  return indices;
}

function isOnMainland({ map }: Wilds, index: number) {
  const column = Math.floor(index % SIZE / CELL), row = Math.floor(index / SIZE / CELL);
  return map.mainland[cellAt(map.side, column, row)] === 1;
}

/** Those of the tiles that can be walked to from the middle one of them. */
function joinedOf(open: number[]) {
  const left = new Uint8Array(SIZE * SIZE), joined = [open[open.length >> 1]];
  for (const index of open) left[index] = +(index !== joined[0]);
  for (const index of joined) {
    for (const step of STEPS) {
      if (!left[index + step]) continue;
      left[index + step] = 0;
      joined.push(index + step);
    }
  }
  return joined;
}

Deno.test("a tile is the same whatever area it is made in", () => {
  const place = fc.nat(SIZE - 50), span = fc.integer({ min: 1, max: 50 });
  const anyArea = fc.record({ x: place, y: place, width: span, height: span }, {
    noNullPrototype: true,
  });
  forAnyTiles((tiles, wilds) => {
    const property = fc.property(anyArea, (area) => {
      assert.deepEqual(outdoors(unsettled(wilds), area), tiles.cropped(area));
    });
    fc.assert(property, { seed: 1, numRuns: 200, unbiased: true });
  });
});

Deno.test("the sea runs all round the continent, and on past the edge", () => {
  forAnyWilds(SIZE, (wilds) => {
    for (const at of [-40, SIZE - 2]) {
      const across = { x: -40, y: at, width: SIZE + 80, height: 42 };
      for (const area of [across, { x: at, y: -40, width: 42, height: SIZE + 80 }]) {
        assert.deepEqual(new Set(outdoors(unsettled(wilds), area).ground), new Set([Ground.water]));
      }
    }
  });
});

Deno.test("the only way from one terrace to the next is by stairs", () => {
  forAnyTiles((tiles) => {
    const isFirm = (index: number) => !isSolid(tiles.ground[index] as Ground, Prop.none);
    const leaps = indicesOf(tiles, (ground, _, n) =>
      ground !== Ground.stairs && isFirm(n) &&
      STEPS.some((step) => tiles.level[n + step] > tiles.level[n] && isFirm(n + step)));
    assert.deepEqual(leaps, []);
  });
});

Deno.test("nearly all the mainland can be walked, and with a sword every cache can be reached", () => {
  forAnyTiles((tiles, wilds) => {
    const shareOf = (joined: number[], open: number[]) =>
      joined.filter((n) => isOnMainland(wilds, n)).length /
      open.filter((n) => isOnMainland(wilds, n)).length;
    const open = indicesOf(tiles, (ground, prop) => !isSolid(ground, prop));
    const cut = indicesOf(
      tiles,
      (ground, prop) => !isSolid(ground, PROP_RULES[prop].cut?.leaves ?? prop),
    );
    const reached = joinedOf(cut), shares = [shareOf(joinedOf(open), open), shareOf(reached, cut)];
    assert.ok(shares[0] > 0.92 && shares[1] > 0.98, `${shares}`);
    const caches = indicesOf(tiles, (_, prop) => prop === Prop.cache).length;
    assert.equal(reached.filter((n) => tiles.prop[n] === Prop.cache).length, caches);
    const chunksEach = wilds.map.mainland.filter(Boolean).length * (CELL / CHUNK) ** 2 / caches;
    assert.ok(chunksEach > 2.5 && chunksEach < 6, `a cache to ${chunksEach} chunks`);
  });
});

Deno.test("no screen of grass is a bare lawn or a solid wall", () => {
  forAnyTiles((tiles) => {
    for (const [column, row] of tilesIn({ x: 0, y: 0, width: 32, height: 55 })) {
      const screen = tiles.cropped({ x: column * 24, y: row * 14, width: 24, height: 14 });
      const grass = screen.prop.filter((_, n) => screen.ground[n] === Ground.grass);
      if (grass.length < screen.prop.length * 0.9) continue;
      const grown = grass.filter((prop) => prop !== Prop.none).length / grass.length;
      const open = grass.filter((prop) => !PROP_RULES[prop as Prop].solid).length / grass.length;
      assert.ok(grown > 0.08 && open > 0.3, `${column}, ${row}: ${grown} grown, ${open} open`);
    }
  });
});

Deno.test("no two biomes have the same three commonest things on them", () => {
  forAnyTiles(({ ground, prop, biome }) => {
    const counts = BIOMES.map(() => new Map<number, number>());
    prop.forEach((kind, n) => {
      if (kind === Prop.none || ground[n] !== Ground.grass) return;
      counts[biome[n]].set(kind, (counts[biome[n]].get(kind) ?? 0) + 1);
    });
    const looks = counts.map((count) =>
      [...count].sort((a, b) => b[1] - a[1]).slice(0, 3).map(([kind]) => kind).sort().join()
    );
    assert.equal(new Set(looks).size, BIOMES.length, looks.join(" "));
  });
});

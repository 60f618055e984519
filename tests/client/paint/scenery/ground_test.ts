import assert from "node:assert/strict";
import { paintGround } from "../../../../client/paint/scenery/mod.ts";
import type { Sprite } from "../../../../client/paint/sprite.ts";
import { BIOME_COLOURS } from "../../../../content/art/scenery/biomes.ts";
import type { Tile } from "../../../../sim/core/mod.ts";
import { grown, tilesIn } from "../../../../sim/land/area.ts";
import { outdoors } from "../../../../sim/land/make_chunk.ts";
import { APRON, cellOf, CHUNK, type Chunk, Ground } from "../../../../sim/land/mod.ts";
import { forAnyLand, type Land, landOf } from "../../../sim/land/lands.ts";
import { testWithPermissions } from "../../../support/permissions.ts";

const SIDE = 512, HALF = SIDE / 2;
const SLACK_PIXELS = 4;

/** A village's chunk, and the first with each of the grounds that are hardest to paint. */
function busyChunks(land: Land): Tile[] {
  const places = tilesIn({ x: 0, y: 0, width: 16, height: 16 });
  const wild = [Ground.falls, Ground.ford, Ground.bridge, Ground.sand].flatMap((ground) =>
    places.filter(([x, y]) => land.chunk(x, y).ground.includes(ground)).slice(0, 1)
  );
  return [...land.plan.settlements.map(({ centre: [x, y] }): Tile => [x >> 5, y >> 5]), ...wild];
}

function quarterOf(sprite: Sprite | undefined, [column, row]: Tile): Uint32Array {
  const quarter = new Uint32Array(HALF * HALF),
    words = sprite && new Uint32Array(sprite.rgba.buffer);
  for (let y = 0; words && y < HALF; y++) {
    const start = (row * HALF + y) * SIDE + column * HALF;
    quarter.set(words.subarray(start, start + HALF), y * HALF);
  }
  return quarter;
}

testWithPermissions(
  "ground painted astride four chunks is the same as the four painted apart",
  () => {
    forAnyLand((land) => {
      for (const [x, y] of busyChunks(land)) {
        const area = { x: (x + 0.5) * CHUNK, y: (y + 0.5) * CHUNK, width: CHUNK, height: CHUNK };
        const tiles = outdoors(land.plan, grown(area, APRON));
        const astride = paintGround({ ...land.chunk(x, y), ...tiles, x: x + 0.5, y: y + 0.5 });
        for (const [column, row] of tilesIn({ x: 0, y: 0, width: 2, height: 2 })) {
          const apart = paintGround(land.chunk(x + column, y + row));
          const pairs = [[astride.base, apart.base], [astride.ripples[1], apart.ripples[1]]];
          for (const [whole, part] of pairs) {
            const expected = quarterOf(whole, [column, row]);
            const at = quarterOf(part, [1 - column, 1 - row]).findIndex((word, n) =>
              word !== expected[n]
            );
            assert.equal(at, -1, `chunk ${x + column}, ${y + row} at ${at % HALF}, ${at >> 8}`);
          }
        }
      }
    }, 2);
  },
);

/** The grounds within `SLACK_PIXELS` of a pixel, if they are all the same. */
function groundAllRound({ ground }: Chunk, x: number, y: number): number | null {
  const at = (dx: number, dy: number) =>
    ground[cellOf((x + dx * SLACK_PIXELS) >> 4, (y + dy * SLACK_PIXELS) >> 4)];
  return at(-1, -1) === at(1, 1) && at(1, -1) === at(1, 1) && at(-1, 1) === at(1, 1)
    ? at(1, 1)
    : null;
}

testWithPermissions("water and cliffs are painted within 4 pixels of where they collide", () => {
  const biomes = Object.values(BIOME_COLOURS);
  const grass = biomes.flatMap(({ grass }) => grass.slice(1));
  const blocking = biomes.flatMap(({ rock, water }) => [...rock, ...water]);
  const never = new Map<number | null, Set<number>>([
    [Ground.water, new Set(grass)],
    [Ground.cliff, new Set(grass)],
    [Ground.grass, new Set(blocking)],
    [Ground.road, new Set(blocking)],
  ]);
  forAnyLand((land) => {
    for (const [column, row] of busyChunks(land)) {
      const chunk = land.chunk(column, row),
        { rgba } = paintGround(chunk).base,
        wrong: number[][] = [];
      for (let at = 0; at < SIDE * SIDE; at++) {
        const colour = rgba[at * 4] << 16 | rgba[at * 4 + 1] << 8 | rgba[at * 4 + 2];
        const ground = groundAllRound(chunk, at % SIDE, at >> 9);
        if (never.get(ground)?.has(colour)) wrong.push([at % SIDE, at >> 9, ground!]);
      }
      assert.equal(wrong.length, 0, `chunk ${column}, ${row}: ${wrong.slice(0, 5).join(" ")}`);
    }
  }, 3);
});

testWithPermissions(
  "ground is opaque outdoors, indoors and in the void, and only water ripples",
  () => {
    const land = landOf("");
    const [sea, room, nowhere] = [0, 1, 999].map((space) => paintGround(land.chunk(0, 0, space)));
    const village = paintGround(land.chunk(...busyChunks(land)[0]));
    for (const { base } of [sea, room, nowhere, village]) {
      assert.deepEqual([base.width, base.height], [SIDE, SIDE]);
      assert.ok(base.rgba.every((value, n) => n % 4 < 3 || value === 255));
    }
    assert.equal(room.ripples.length, 0);
    assert.equal(sea.ripples.length, 4);
    assert.ok(sea.ripples[0].rgba.some((value, n) => value !== sea.ripples[1].rgba[n]));
  },
);

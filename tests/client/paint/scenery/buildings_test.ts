import assert from "node:assert/strict";
import fc from "fast-check";
import { sampleBuildings } from "../../../../client/paint/scenery/gallery.ts";
import {
  BUILDING_REACH,
  paintBuilding,
  paintGround,
  paintWall,
  wallPieceOn,
} from "../../../../client/paint/scenery/mod.ts";
import { tilesIn } from "../../../../sim/land/area.ts";
import { BUILDING_KINDS, cellOf, CHUNK, Ground, Prop, STYLES } from "../../../../sim/land/mod.ts";
import { bareChunk, covers, looksOf } from "./pixels.ts";

const ORDINARY_RISE = 26;
const RISES = { barracks: 48, chapel: 48, hall: 48, mine: 48, mill: 56, keep: 80, minster: 80 };

const SAMPLES = sampleBuildings();
const sampleOf = (style, kind) =>
  SAMPLES.find((sample) => sample.style === style && sample.kind === kind)!;

Deno.test("a building covers its footprint, lights up, and rises no further than its kind may", () => {
  for (const [n, sample] of SAMPLES.entries()) {
    const { width, height, kind, style } = sample, variant = n * 977;
    const door = [(width - (n >> 1) % 2) >> 1, height] as const,
      name = `${style} ${kind} ${variant}`;
    const { sprite, litWindows, motion, chimneys } = paintBuilding({ ...sample, door, variant });
    const inside = tilesIn({
      x: 4,
      y: 4 - height * 16,
      width: width * 16 - 8,
      height: height * 16 - 4,
    });
    assert.deepEqual(inside.filter(([x, y]) => !covers(sprite, x, y)), [], name);
    assert.ok(sprite.originX <= 6 && sprite.width <= width * 16 + 12, name);
    assert.ok(litWindows.rgba.includes(255), name);
    assert.ok(chimneys.every(({ x, y }) => covers(sprite, Math.floor(x), y)), name);
    for (const { originX, originY, width: across } of [sprite, ...motion]) {
      assert.ok(originY - height * 16 <= (RISES[kind] ?? ORDINARY_RISE), `${name}: ${originY}`);
      const west = originX + door[0] * 16;
      assert.ok(Math.max(west, across - west - 16) <= BUILDING_REACH.side * 16, name);
      assert.ok(originY <= BUILDING_REACH.north * 16, name);
    }
  }
});

Deno.test("no two kinds or styles of building look alike, and a street of houses has no twins", () => {
  const kinds = STYLES.flatMap((style) => BUILDING_KINDS.map((kind) => sampleOf(style, kind)));
  const houses = STYLES.flatMap((style) =>
    Array.from({ length: 30 }, (_, n) => ({ ...sampleOf(style, "house"), variant: n + 1 }))
  );
  const all = [...kinds, ...houses];
  assert.equal(looksOf(all.map((building) => paintBuilding(building).sprite)), all.length);
});

Deno.test("a mill turns sails above its roof, or a wheel on the side where the water is", () => {
  for (const style of STYLES) {
    const hubs = [[null, 40, -62], ["west", -4, -18], ["east", 68, -18]] as const;
    for (const [waterside] of hubs) {
      const { motion } = paintBuilding({ ...sampleOf(style, "mill"), waterside });
      assert.ok(motion.length > 1 && looksOf(motion) === motion.length);
      assert.deepEqual(hubs.filter(([, x, y]) => covers(motion[0], x, y)).map(([side]) => side), [
        waterside,
      ]);
    }
  }
});

Deno.test("a town wall of any plan hides all its own tiles, across a chunk's edge too", () => {
  const area = { x: CHUNK - 2, y: 4, width: 4, height: 4 }, tiles = tilesIn(area);
  const plans = fc.tuple(
    fc.constantFrom(Ground.rampart, Ground.palisade),
    fc.subarray(tiles, { minLength: 1 }),
  );
  fc.assert(
    fc.property(plans, ([ground, wall]) => {
      const chunks = [bareChunk(Ground.grass), { ...bareChunk(Ground.grass), x: 1 }];
      for (const [x, y] of wall) {
        for (const chunk of chunks) chunk.ground[cellOf(x - chunk.x * CHUNK, y)] = ground;
      }
      const pieces = wall.map(([x, y]) => ({
        x,
        y,
        sprite: paintWall(wallPieceOn(chunks[x >> 5], [x, y])!),
      }));
      const isHidden = ([u, v]: readonly number[]) =>
        pieces.some(({ x, y, sprite }) => covers(sprite, u - x * 16 - 8, v - y * 16 - 8));
      for (const [x, y] of wall) {
        const standing = tilesIn({ x: x * 16, y: y * 16 - 12, width: 16, height: 28 });
        assert.deepEqual(standing.filter((pixel) => !isHidden(pixel)), []);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

Deno.test("no wall stands on open ground, or through a tower", () => {
  const chunk = bareChunk(Ground.rampart);
  chunk.ground[cellOf(0, 0)] = Ground.flagstones;
  chunk.prop.set([Prop.tower, Prop.part], cellOf(1, 0));
  assert.deepEqual([0, 1, 2, 3].map((x) => wallPieceOn(chunk, [x, 0]) !== null), [
    false,
    false,
    false,
    true,
  ]);
});

Deno.test("a wall within the largest room is seen, and its gap is left as floor", () => {
  for (const style of STYLES) {
    const room = { width: CHUNK, height: CHUNK, kind: "keep", style } as const;
    const open = { ...bareChunk(Ground.floor), space: 1, room }, parted = structuredClone(open);
    for (let y = 2; y < CHUNK - 1; y++) if (y !== 4) parted.ground[cellOf(9, y)] = Ground.wall;
    const [before, after] = [open, parted].map((chunk) =>
      new Uint32Array(paintGround(chunk).base.rgba.buffer)
    );
    const changedIn = (row: number) =>
      tilesIn({ x: 9 * 16, y: row * 16 + 4, width: 16, height: 8 })
        .filter(([x, y]) => before[y * 512 + x] !== after[y * 512 + x]).length;
    assert.ok([2, 3, 5, 30].every((row) => changedIn(row) > 100), style);
    assert.ok(changedIn(4) < 32, style);
  }
});

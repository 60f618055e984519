import assert from "node:assert/strict";
import fc from "fast-check";
import { apart, tilesIn } from "../../../sim/land/area.ts";
import {
  APRON,
  cellOf,
  CHUNK,
  CHUNK_SPAN,
  decodeChunk,
  encodeChunk,
  Ground,
  lairsIn,
  makeChunk,
  partsOf,
  Prop,
  PROP_RULES,
} from "../../../sim/land/mod.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { forAnyLand, landOf } from "./lands.ts";

const LAYERS = ["ground", "prop", "level", "biome"] as const;
const CHUNKS = tilesIn({ x: 0, y: 0, width: 16, height: 16 });
const anyPlace = fc.oneof(
  fc.record({
    space: fc.constant(0),
    x: fc.integer({ min: -2, max: 17 }),
    y: fc.integer({ min: -2, max: 17 }),
  }),
  fc.record({ space: fc.integer({ min: 1, max: 30 }), x: fc.nat(1), y: fc.nat(1) }),
).map((place) => ({ ...place }));

testWithPermissions("an apron agrees exactly with the chunks that it is borrowed from", () => {
  const apron = tilesIn({ x: -APRON, y: -APRON, width: CHUNK_SPAN, height: CHUNK_SPAN })
    .filter((local) => local.some((at) => at < 0 || at >= CHUNK));
  forAnyLand((land) => {
    for (const [x, y] of CHUNKS) {
      const chunk = land.chunk(x, y);
      const differing = apron.filter(([u, v]) => {
        const owner = land.chunk(x + Math.floor(u / CHUNK), y + Math.floor(v / CHUNK));
        const cell = cellOf((u + CHUNK) % CHUNK, (v + CHUNK) % CHUNK);
        return LAYERS.some((layer) => chunk[layer][cellOf(u, v)] !== owner[layer][cell]);
      });
      assert.deepEqual(differing, [], `chunk ${x}, ${y}`);
    }
  }, 3);
});

testWithPermissions("a wide prop is solid on every tile that it covers", () => {
  forAnyLand((land) => {
    const wide = tilesIn({ x: 0, y: 0, width: 512, height: 512 })
      .filter((tile) => PROP_RULES[land.at(tile).prop].span);
    assert.ok(wide.length > 10);
    for (const tile of wide) {
      for (const [x, y, part] of partsOf(land.at(tile).prop as Prop, tile)) {
        const { ground, prop } = land.at([x, y]);
        assert.equal(prop, ground === Ground.doorway ? Prop.none : part);
      }
    }
  }, 3);
});

testWithPermissions("chunks come out the same in any order, and through their encoding", () => {
  const land = landOf(""), stored = structuredClone(land.plan);
  fc.assert(
    fc.property(anyPlace, (place) => {
      const chunk = makeChunk(stored, place), bytes = encodeChunk(chunk);
      assert.deepEqual(bytes, encodeChunk(land.chunk(place.x, place.y, place.space)));
      assert.deepEqual(decodeChunk(bytes), chunk);
      assert.ok(bytes.length < 2000);
    }),
    { seed: 1, numRuns: 60 },
  );
});

testWithPermissions("a chunk tells a browser only what can be seen", () => {
  const land = landOf(""), { door, id } = land.plan.settlements[0].buildings[0];
  const chunk = land.chunk(Math.floor(door[0] / CHUNK), Math.floor(door[1] / CHUNK));
  assert.deepEqual(
    Object.keys(chunk).sort(),
    [...LAYERS, "buildings", "room", "space", "x", "y"].sort(),
  );
  assert.deepEqual(
    Object.keys(chunk.buildings.find((building) => building.id === id)!).sort(),
    [
      "door",
      "fashion",
      "height",
      "id",
      "isAlehouse",
      "kind",
      "style",
      "variant",
      "waterside",
      "width",
      "x",
      "y",
    ],
  );
});

testWithPermissions("a space that no building has is void", () => {
  const { ground, room } = landOf("").chunk(0, 0, 99_999);
  assert.deepEqual([new Set(ground), room], [new Set([Ground.void]), null]);
});

testWithPermissions("a bad place, another format and a cut chunk are each refused by name", () => {
  const { plan } = landOf(""), bytes = encodeChunk(makeChunk(plan, { space: 0, x: 8, y: 8 }));
  assert.throws(() => makeChunk(plan, { space: 0, x: 0.5, y: 0 }), /whole numbers, not 0, 0.5, 0/);
  assert.throws(() => decodeChunk(bytes.with(0, 9)), /format 9/);
  assert.throws(() => decodeChunk(bytes.slice(0, 50)), /damaged or cut short/);
});

testWithPermissions("every lair is on open ground, and none is inside a settlement", () => {
  forAnyLand((land) => {
    const lairs = CHUNKS.flatMap(([x, y]) =>
      lairsIn(land.plan, makeChunk(land.plan, { space: 0, x, y }))
    );
    assert.ok(lairs.length > land.plan.settlements.length);
    for (const { tile } of lairs) {
      assert.ok(land.isOpen(tile));
      for (const { centre, radiusTiles } of land.plan.settlements) {
        assert.ok(apart(centre, tile) > radiusTiles);
      }
    }
  }, 2);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { OVERWORLD, type Tile } from "../../../sim/core/mod.ts";
import { tilesIn } from "../../../sim/land/area.ts";
import {
  BUILDING_KINDS,
  CHUNK,
  furnish,
  Ground,
  type Interior,
  isSolid,
  portalAt,
  Prop,
  STYLES,
  TOOLS,
} from "../../../sim/land/mod.ts";
import { TOOLINGS } from "../../../sim/land/rooms/purposes.ts";
import { settleWith } from "./charters.ts";
import { besides, Country, walkFrom } from "./lands.ts";

type Furnished = Parameters<typeof furnish>[0];

const anyBuilding = fc.record({
  kind: fc.constantFrom(...BUILDING_KINDS),
  style: fc.constantFrom(...STYLES),
  variant: fc.nat(0xffff),
  beds: fc.oneof(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 72 })),
  tools: fc.uniqueArray(fc.constantFrom(...TOOLS), { maxLength: 2 }),
  wealth: fc.nat(100).map((percent) => percent / 100),
});

function forAnyRoom(check: (room: Interior, building: Furnished) => void) {
  const property = fc.property(anyBuilding, (building) => check(furnish(building), building));
  fc.assert(property, { seed: 1, numRuns: 400 });
}

function isOpen({ patch }: Interior, tile: Tile) {
  return patch.has(...tile) && !isSolid(patch.groundAt(...tile), patch.propAt(...tile));
}

Deno.test("every open tile of a room can be walked to from its door", () => {
  forAnyRoom((room) => {
    const stepsTo = walkFrom(room.doorway, (tile) => isOpen(room, tile));
    const open = tilesIn(room.patch.area).filter((tile) => isOpen(room, tile));
    assert.deepEqual(open.filter((tile) => stepsTo(tile) === Infinity), []);
  });
});

Deno.test("no bed of a crowded hut stands in its door", () => {
  const tools = ["workbench"] as const;
  for (let variant = 0; variant < 100; variant++) {
    const hut = { kind: "hut", style: "west", variant, beds: 6, tools, wealth: 0.3 } as const;
    const room = furnish(hut), stepsTo = walkFrom(room.doorway, (tile) => isOpen(room, tile));
    assert.ok(room.bedsides.every((tile) => stepsTo(tile) < Infinity), `variant ${variant}`);
  }
});

Deno.test("a room has all its beds, each with a bedside of its own, and places to stand", () => {
  forAnyRoom((room, { beds }) => {
    const { patch, bedsides, stands } = room, places = [...bedsides, ...stands];
    assert.equal(patch.prop.filter((prop) => prop === Prop.bed).length, beds);
    assert.equal(bedsides.length, beds);
    const isBed = ([x, y]: Tile) => [y, y + 1].some((v) => patch.propAt(x, v) === Prop.bed);
    assert.ok(bedsides.every((tile) => besides(tile).some(isBed)));
    assert.ok(stands.length >= 4 && places.every((tile) => isOpen(room, tile)));
    assert.equal(new Set(places.map(String)).size, places.length);
  });
});

Deno.test("a room holds its people's tools, and the altar, throne or fire of its kind", () => {
  forAnyRoom(({ patch }, { kind, style, tools }) => {
    const fire = style === "west" ? [Prop.hearth] : [Prop.stove, Prop.iconStand];
    const wanted = [
      ...tools.map((tool) => TOOLINGS[tool][0]),
      ...kind === "chapel" || kind === "minster" ? [Prop.altar] : fire,
      ...kind === "keep" ? [Prop.throne] : [],
    ];
    assert.deepEqual(wanted.filter((prop) => !patch.prop.includes(prop)), []);
  });
});

Deno.test("a mine's door opens on rails, and its fire is behind a wall", () => {
  forAnyRoom(({ patch, doorway: [x, y] }, { kind }) => {
    if (kind !== "mine") return;
    assert.equal(patch.propAt(x, y - 1), Prop.rails);
    const fires: Prop[] = [Prop.hearth, Prop.stove];
    const [u] = tilesIn(patch.area).find((tile) => fires.includes(patch.propAt(...tile)))!;
    const between = tilesIn({ x: Math.min(x, u), y: y - 1, width: Math.abs(x - u), height: 1 });
    assert.ok(between.some((tile) => patch.groundAt(...tile) === Ground.wall));
  });
});

Deno.test("a room fits in a chunk, and a family's house on one screen", () => {
  forAnyRoom(({ patch: { area: { width, height } } }, { kind, beds }) => {
    assert.ok(width <= CHUNK && height <= CHUNK);
    if (kind === "house" && beds <= 14) assert.ok(width <= 24 && height <= 13);
  });
});

Deno.test("houses of one size and wealth are furnished in many ways", () => {
  const house = { kind: "house", style: "west", beds: 5, tools: [], wealth: 0.4 } as const;
  const rooms = Array.from({ length: 30 }, (_, variant) => furnish({ ...house, variant }));
  assert.ok(new Set(rooms.map(({ patch }) => patch.prop.join())).size > 25);
});

Deno.test("more beds than a chunk can hold are refused", () => {
  const barracks = { kind: "barracks", style: "east", variant: 1, tools: [], wealth: 0 } as const;
  assert.throws(() => furnish({ ...barracks, beds: 73 }), /at most 72 beds, not 73/);
});

Deno.test("every doorway leads into its room, and the room's leads back to the door", () => {
  const { plan } = settleWith("doors", { size: 512, homesAt: ({ id }) => id === 0 ? 40 : 0 });
  const land = new Country(plan);
  for (const { id, door } of plan.settlements[0].buildings) {
    const way = portalAt(plan, { space: OVERWORLD, tile: [door[0], door[1] - 1] })!;
    const exit: Tile = [way.tile[0], way.tile[1] + 1];
    assert.equal(way.space, id);
    assert.ok(land.isOpen(way.tile, id));
    assert.equal(land.at(exit, id).ground, Ground.doorway);
    assert.deepEqual(portalAt(plan, { space: id, tile: exit }), { space: OVERWORLD, tile: door });
    assert.equal(portalAt(plan, { space: id, tile: way.tile }), null);
    assert.equal(portalAt(plan, { space: OVERWORLD, tile: door }), null);
  }
});

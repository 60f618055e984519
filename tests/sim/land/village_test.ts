import assert from "node:assert/strict";
import { OVERWORLD, type Tile } from "../../../sim/core/mod.ts";
import { apart, around, tilesIn } from "../../../sim/land/area.ts";
import {
  BUILDING_KINDS,
  CHUNK,
  Ground,
  isWay,
  lairsIn,
  portalAt,
  Prop,
  PROP_RULES,
  type SettlementPlan,
} from "../../../sim/land/mod.ts";
import { besides, forAnyLand, type Land, walkFrom } from "./lands.ts";

function forAnyVillage(check: (village: SettlementPlan, land: Land) => void) {
  forAnyLand((land) => land.plan.settlements.forEach((village) => check(village, land)));
}

Deno.test("a village has 8 to 12 buildings, of every kind, and at least 4 houses", () => {
  forAnyVillage(({ buildings }) => {
    const kinds = buildings.map(({ kind }) => kind);
    assert.ok(kinds.length >= 8 && kinds.length <= 12, `${kinds.length} buildings`);
    assert.deepEqual(new Set(kinds), new Set(BUILDING_KINDS));
    assert.ok(kinds.filter((kind) => kind === "house").length >= 4);
  });
});

Deno.test("a newcomer can walk 4 tiles south, west and east of the centre, and 3 north", () => {
  forAnyVillage(({ centre: [x, y] }, land) => {
    assert.ok(isWay(land.at([x, y]).ground));
    const cross = [
      ...tilesIn({ x: x - 4, y, width: 9, height: 1 }),
      ...tilesIn({ x, y: y - 3, width: 1, height: 8 }),
    ];
    assert.deepEqual(cross.filter((tile) => !land.isOpen(tile)), []);
  });
});

Deno.test("every door, yard and haunt, the wood and the den can be walked to with no cutting", () => {
  forAnyVillage(({ centre, buildings, haunts, wood, den }, land) => {
    const stepsTo = walkFrom(centre, (tile) => apart(tile, centre) < 60 && land.isOpen(tile));
    const places = [...buildings.flatMap(({ door, yard }) => [door, yard]), ...haunts, wood, den];
    assert.deepEqual(places.filter((tile) => stepsTo(tile) > 90), []);
  });
});

Deno.test("lanes lead from the square to every door and to the wood", () => {
  forAnyVillage(({ centre, buildings, wood }, land) => {
    const stepsTo = walkFrom(
      centre,
      (tile) => apart(tile, centre) < 60 && land.isOpen(tile) && isWay(land.at(tile).ground),
    );
    const places = [...buildings.map(({ door }) => door), wood];
    assert.deepEqual(places.filter((tile) => stepsTo(tile) === Infinity), []);
  });
});

Deno.test("a footprint is solid but for a doorway that is reached only from its door", () => {
  forAnyVillage(({ buildings }, land) => {
    for (const building of buildings) {
      const doorway: Tile = [building.door[0], building.door[1] - 1];
      const unbuilt = tilesIn(building).filter((tile) => land.at(tile).ground !== Ground.built);
      assert.deepEqual(unbuilt, [doorway]);
      assert.equal(land.at(doorway).ground, Ground.doorway);
      assert.deepEqual(besides(doorway).filter((tile) => land.isOpen(tile)), [building.door]);
    }
  });
});

Deno.test("the lumberjack has a block and a stack by his yard, near the square", () => {
  forAnyVillage(({ centre, buildings }, land) => {
    const { door, yard, stack } = buildings.find(({ kind }) => kind === "lodge")!;
    assert.ok(apart(door, centre) <= 12);
    assert.ok(besides(yard).some((tile) => land.at(tile).prop === Prop.choppingBlock));
    assert.equal(apart(yard, stack!), 1);
    assert.equal(land.isOpen(stack!), false);
  });
});

Deno.test("a village has its well, stall, lamps, graves, fields, pots, grass, water and cliff", () => {
  forAnyVillage(({ centre, style }, land) => {
    const tiles = tilesIn(around(centre, 28)).map((tile) => land.at(tile));
    const props = new Set(tiles.map(({ prop }) => prop));
    const own = style === "west"
      ? ["well", "fence", "headstone"]
      : ["sweepWell", "wattle", "woodenCross"];
    const wanted = [...own, "stall", "lamp", "pot", "tallGrass", "wheat"];
    assert.deepEqual(wanted.filter((name) => !props.has(Prop[name])), []);
    const grounds = new Set(tiles.map(({ ground }) => ground));
    assert.deepEqual(["water", "cliff"].filter((name) => !grounds.has(Ground[name])), []);
  });
});

Deno.test("the wood is 25 to 40 tiles out, with plenty to fell and one lair beyond it", () => {
  forAnyVillage(({ centre, wood, den, radiusTiles }, land) => {
    assert.ok(apart(wood, centre) >= 25 && apart(wood, centre) <= 40);
    const trees = tilesIn(around(wood, 10))
      .filter((tile) => PROP_RULES[land.at(tile).prop].cut?.harvest === "tree");
    assert.ok(trees.length >= 20, `${trees.length} trees`);
    const chunks = tilesIn(around([centre[0] / CHUNK | 0, centre[1] / CHUNK | 0], 2));
    const near = chunks.flatMap(([x, y]) => lairsIn(land.plan, { space: OVERWORLD, x, y }))
      .map(({ tile }) => tile).filter((tile) => apart(tile, centre) < 50);
    assert.deepEqual(near, [den]);
    assert.ok(apart(den, centre) > Math.max(radiusTiles, apart(wood, centre)));
  });
});

Deno.test("no two villages are laid out alike", () => {
  const layouts: string[] = [];
  const seen = new Set<SettlementPlan>();
  forAnyVillage((village) => seen.add(village));
  for (const { centre, buildings } of seen) {
    layouts.push(buildings.map(({ x, y }) => [x - centre[0], y - centre[1]]).sort().join(" "));
  }
  assert.ok(layouts.length > 4);
  assert.equal(new Set(layouts).size, layouts.length);
});

Deno.test("every building has a room on one screen, with a way to its bed, hearth and back out", () => {
  forAnyVillage(({ buildings }, land) => {
    for (const { id, door, bedside, hearthside, kind } of buildings) {
      const way = portalAt(land.plan, { space: OVERWORLD, tile: [door[0], door[1] - 1] })!;
      assert.equal(way.space, id);
      assert.ok(land.isOpen(way.tile, id));
      const { width, height } = land.chunk(0, 0, id).room!;
      assert.ok(width <= 15 && height <= 11);
      const stepsTo = walkFrom(way.tile, (tile) => land.isOpen(tile, id));
      assert.ok(stepsTo(bedside) > 0 && stepsTo(bedside) < 30, `the bedside of a ${kind}`);
      assert.ok(stepsTo(hearthside) > 0 && stepsTo(hearthside) < 30, `the hearthside of a ${kind}`);
      assert.ok(besides(bedside).some((tile) => land.at(tile, id).prop === Prop.bed));
      const exits = tilesIn({ x: 0, y: 0, width, height })
        .filter((tile) => portalAt(land.plan, { space: id, tile }) !== null);
      assert.deepEqual(exits, [[way.tile[0], height - 1]]);
      assert.equal(land.at(exits[0], id).ground, Ground.doorway);
      assert.equal(stepsTo([exits[0][0], exits[0][1] - 1]), 0);
      assert.deepEqual(portalAt(land.plan, { space: id, tile: exits[0] }), {
        space: OVERWORLD,
        tile: door,
      });
      assert.equal(portalAt(land.plan, { space: OVERWORLD, tile: door }), null);
    }
  });
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { type Design, propOf } from "../../../../sim/action/homestead/designs.ts";
import { Terrain } from "../../../../sim/action/terrain.ts";
import { centreOf, type Tile } from "../../../../sim/core/mod.ts";
import { clearedIn, keyOf, reachedFrom } from "../../../../sim/game/homestead/ground.ts";
import {
  hindranceTo,
  hindranceToTakingDown,
  replacedBy,
} from "../../../../sim/game/homestead/placing.ts";
import { boundsOf, type Piece, type Plot, topOn } from "../../../../sim/game/homestead/plot.ts";
import { propsUnder } from "../../../../sim/game/homestead/plots.ts";
import { Siting } from "../../../../sim/game/homestead/siting.ts";
import { apart, around, contains, grown, tilesIn } from "../../../../sim/land/area.ts";
import { cellOf, CHUNK, Ground, isWay, lairsIn, Prop } from "../../../../sim/land/mod.ts";
import { bareChunk } from "../../../client/paint/scenery/pixels.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox } from "../../../support/sandbox.ts";

test("no place that will do for a plot touches a way, a door, a lair, a wood, remains or others' works", async () => {
  const { world } = (await openSandbox()).game,
    { land, plan, folk } = world,
    siting = new Siting(world);
  const [x, y] = plan.settlements[0].centre;
  const places = tilesIn(around([Math.floor(x / CHUNK), Math.floor(y / CHUNK)], 3))
    .filter((place) => place.every((at) => at >= 0 && at < plan.size / CHUNK));
  for (const [x, y] of places) land.open({ space: 0, x, y });
  const spots = [
    ...places.flatMap(([x, y]) => lairsIn(plan, land.terrain.chunkAt(0, x * CHUNK, y * CHUNK)!))
      .map(({ tile }) => tile),
    ...plan.settlements.flatMap((
      { buildings, den, wood },
    ) => [den, wood, ...buildings.map(({ door }) => door)]),
    ...[...plan.remains, ...folk.places.values()].map(({ centre }) => centre),
    ...plan.inscriptions.map(({ tile }) => tile),
  ];
  const worked = new Set(plan.works.tiles);
  const free = tilesIn(around([0, 0], 24)).map((
    [east, south],
  ): Tile => [x + 4 * east, y + 4 * south])
    .filter((centre) => !siting.hindranceAt(centre));
  assert.ok(free.length >= 20, `${free.length} places`);
  for (const centre of free) {
    const near = grown(boundsOf(centre), 1);
    assert.deepEqual(spots.filter((spot) => contains(near, ...spot)), []);
    assert.ok(plan.settlements.every((town) => apart(town.centre, centre) > town.radiusTiles));
    for (const [x, y] of tilesIn(near)) {
      assert.ok(
        !isWay(land.terrain.groundAt({ space: 0, x, y })) && !worked.has(y * plan.size + x),
      );
    }
  }
});

Deno.test("no building or taking down, on any ground, parts two tiles that had a way between them", () => {
  const centre: Tile = [16, 16], bounds = boundsOf(centre), land = grown(bounds, 3);
  const tileIn = ({ x, y, width, height }) =>
    fc.tuple(fc.nat(width - 1), fc.nat(height - 1)).map(([u, v]): Tile => [x + u, y + v]);
  const shapes = fc.constantFrom<Design["shape"] | null>(
    "logs",
    "logs",
    "fence",
    "door",
    "bed",
    "hearth",
    null,
  );
  const nature = fc.array(fc.tuple(tileIn(land), fc.nat(3)), { minLength: 60, maxLength: 140 });
  const works = fc.array(fc.tuple(tileIn(bounds), shapes), { minLength: 150, maxLength: 150 });
  const refusals = new Set<string>();
  fc.assert(
    fc.property(nature, works, (nature, works) => {
      const chunk = bareChunk(Ground.grass),
        terrain = new Terrain(),
        plot: Plot = { owner: 1, centre, pieces: [] };
      terrain.add(chunk);
      for (const [tile, kind] of nature) {
        if (kind === 0) chunk.prop[cellOf(...tile)] = Prop.oak;
        else chunk.ground[cellOf(...tile)] = kind === 1 ? Ground.path : Ground.water;
      }
      const views = [(x, y) => !terrain.isSolid(0, x, y), clearedIn(terrain)];
      const regionsBy = (isOpen) => {
        const regions = new Map<number, number>();
        for (const tile of tilesIn(land)) {
          if (regions.has(keyOf(tile)) || !isOpen(...tile)) continue;
          for (
            const key of reachedFrom(tile, (x, y) => contains(land, x, y) && isOpen(x, y))
          ) regions.set(key, keyOf(tile));
        }
        return regions;
      };
      const set = (piece: Piece, isUp: boolean) => {
        for (const [x, y, prop] of propsUnder(piece)) {
          terrain.setProp({ space: 0, x, y }, isUp ? prop : Prop.none);
        }
        plot.pieces = isUp
          ? [...plot.pieces, piece]
          : plot.pieces.filter((other) => other !== piece);
      };
      const site = {
        plot,
        terrain,
        catalogue: null!,
        bearer: { stock: {} },
        time: 0,
        builder: centreOf([0, 0]),
        bodies: [],
      };
      let before = views.map(regionsBy);
      for (const [[x, y], shape] of works) {
        const design = shape && { id: shape, name: "", about: "", shape, costs: [], growing: null };
        const old = design ? replacedBy(plot, design, [x, y]) : topOn(plot, [x, y]);
        const refusal = design
          ? hindranceTo(design, [x, y], site)
          : old
          ? hindranceToTakingDown(old, site)
          : "";
        if (refusal !== null) {
          refusals.add(refusal);
          continue;
        }
        if (old) set(old, false);
        if (shape) set({ x, y, shape, design: shape, since: 0 }, true);
        if (shape && propOf(shape) !== Prop.none) {
          assert.notEqual(chunk.ground[cellOf(x, y)], Ground.path);
        }
        const after = views.map(regionsBy);
        after.forEach((regions, view) => {
          const become = new Map<number, number>();
          for (const [key, region] of regions) {
            const was = before[view].get(key);
            if (was === undefined) continue;
            assert.equal(become.get(was) ?? region, region);
            become.set(was, region);
          }
        });
        assert.ok(
          new Set(after[1].values()).size <= new Set(before[1].values()).size,
          "a hole was opened",
        );
        before = after;
      }
    }),
    { seed: 7, numRuns: 20 },
  );
  assert.ok([...refusals].some((text) => /shut off/.test(text)));
});

import assert from "node:assert/strict";
import { OVERWORLD, Seed, type Tile } from "../../../sim/core/mod.ts";
import { apart, tilesIn } from "../../../sim/land/area.ts";
import { downstreamOf, Water } from "../../../sim/land/map/coarse_map.ts";
import {
  BIOMES,
  CHUNK,
  Ground,
  isSolid,
  isWay,
  lairsIn,
  planLand,
  Prop,
  PROP_RULES,
} from "../../../sim/land/mod.ts";
import { besides, forAnyLand, type Land, landOf, walkFrom } from "./lands.ts";

const everyTileOf = ({ plan: { size } }: Land) =>
  tilesIn({ x: 0, y: 0, width: size, height: size });

function assertJoinedByRoad(land: Land) {
  const [first, ...others] = land.plan.settlements;
  const stepsTo = walkFrom(
    first.centre,
    (tile) => isWay(land.at(tile).ground) && land.isOpen(tile),
  );
  assert.deepEqual(others.filter(({ centre }) => stepsTo(centre) === Infinity), []);
}

Deno.test("a seed always gives the same plan, which survives being stored", () => {
  const plan = planLand(new Seed("again"), { size: 512 });
  assert.deepEqual(structuredClone(plan), landOf("again").plan);
  assert.notDeepEqual(plan.map.height, landOf("").plan.map.height);
});

Deno.test("a size that is out of range or not whole is refused by name", () => {
  for (const size of [511, 8193, 600.5, NaN]) {
    assert.throws(() => planLand(new Seed(""), { size }), {
      message: new RegExp(`512 to 8192, not ${size}`),
    });
  }
});

Deno.test("the smallest world has a western village in the west and an eastern in the east", () => {
  forAnyLand((land) => {
    const [west, east] = land.plan.settlements;
    assert.deepEqual(land.plan.settlements.map(({ style }) => style), ["west", "east"]);
    assert.ok(west.centre[0] < 256 && east.centre[0] >= 256);
    assertJoinedByRoad(land);
  });
});

Deno.test("the usual world has four villages of each style, all joined by road, and every biome", () => {
  const land = landOf("usual", 2048), { settlements, map } = land.plan;
  assert.equal(settlements.filter(({ style }) => style === "west").length, 4);
  assert.equal(settlements.filter(({ style }) => style === "east").length, 4);
  assertJoinedByRoad(land);
  const ids = settlements.flatMap(({ buildings }) => buildings.map(({ id }) => id));
  assert.deepEqual(ids, ids.map((_, n) => n + 1));
  assert.equal(
    new Set(map.biome.filter((_, cell) => map.water[cell] === Water.none)).size,
    BIOMES.length,
  );
});

Deno.test("every river runs downhill to the sea", () => {
  forAnyLand(({ plan: { map } }) => {
    assert.ok(map.water.includes(Water.river));
    map.water.forEach((water, source) => {
      if (water !== Water.river) return;
      for (let cell = source, steps = 0; map.water[cell] !== Water.sea; steps++) {
        const below = downstreamOf(map, cell);
        assert.notEqual(map.water[below], Water.none);
        assert.ok(map.height[below] <= map.height[cell] && map.level[below] <= map.level[cell]);
        assert.ok(steps < map.water.length);
        cell = below;
      }
    });
  });
});

Deno.test("the sea runs all round the continent, and on past the edge", () => {
  forAnyLand((land) => {
    for (let along = -8; along < 520; along++) {
      const rim: Tile[] = [[along, 0], [along, 511], [-1, along], [512, along]];
      assert.deepEqual(rim.filter((tile) => land.at(tile).ground !== Ground.water), []);
    }
  }, 4);
});

Deno.test("the only way from one terrace to the next is by stairs", () => {
  forAnyLand((land) => {
    const leaps = everyTileOf(land).filter((tile) => {
      const { ground, level } = land.at(tile);
      return ground !== Ground.stairs && !isSolid(ground, Prop.none) &&
        besides(tile).some((next) =>
          land.at(next).level > level && !isSolid(land.at(next).ground, Prop.none)
        );
    });
    assert.deepEqual(leaps, []);
  }, 2);
});

Deno.test("most open land can be walked to from a village, and nearly all with a sword", () => {
  forAnyLand((land) => {
    const open = everyTileOf(land).filter((tile) => land.isOpen(tile));
    const shareReached = (passes: (tile: Tile) => boolean) => {
      const stepsTo = walkFrom(land.plan.settlements[0].centre, passes);
      return open.filter((tile) => stepsTo(tile) < Infinity).length / open.length;
    };
    const walked = shareReached((tile) => land.isOpen(tile));
    const cut = shareReached((tile) =>
      land.isOpen(tile) || "cut" in PROP_RULES[land.at(tile).prop]
    );
    assert.ok(walked > 0.8 && cut > 0.85, `${walked} walked, ${cut} cut`);
  }, 2);
});

Deno.test("no screen of grass is a bare lawn or a solid wall", () => {
  forAnyLand((land) => {
    for (const [column, row] of tilesIn({ x: 0, y: 0, width: 21, height: 36 })) {
      const screen = tilesIn({ x: column * 24, y: row * 14, width: 24, height: 14 });
      const grass = screen.filter((tile) => land.at(tile).ground === Ground.grass);
      if (grass.length < screen.length * 0.8) continue;
      const grown = grass.filter((tile) => land.at(tile).prop !== Prop.none).length / grass.length;
      const open = grass.filter((tile) => land.isOpen(tile)).length / grass.length;
      assert.ok(
        grown > 0.1 && open > 0.6,
        `screen ${column}, ${row}: ${grown} grown, ${open} open`,
      );
    }
  }, 2);
});

Deno.test("lairs are open, about one to a wild chunk, and outside every settlement", () => {
  forAnyLand((land) => {
    const { settlements } = land.plan;
    let wildChunks = 0, wildLairs = 0;
    for (const [x, y] of tilesIn({ x: 0, y: 0, width: 16, height: 16 })) {
      const lairs = lairsIn(land.plan, { space: OVERWORLD, x, y });
      for (const { tile } of lairs) {
        assert.ok(land.isOpen(tile));
        assert.deepEqual(tile.map((at) => Math.floor(at / CHUNK)), [x, y]);
        assert.ok(
          settlements.every(({ centre, radiusTiles }) => apart(centre, tile) > radiusTiles),
        );
      }
      const middle: Tile = [x * CHUNK + 16, y * CHUNK + 16];
      if (land.at(middle).ground !== Ground.grass) continue;
      if (settlements.some(({ centre }) => apart(centre, middle) < 80)) continue;
      wildChunks++;
      wildLairs += lairs.length;
    }
    assert.ok(
      wildLairs > wildChunks * 0.6 && wildLairs <= wildChunks,
      `${wildLairs} in ${wildChunks}`,
    );
    assert.deepEqual(lairsIn(land.plan, { space: 1, x: 0, y: 0 }), []);
  }, 2);
});

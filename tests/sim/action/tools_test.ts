import assert from "node:assert/strict";
import fc from "fast-check";
import { NO_KEYS, sufferBlow } from "../../../sim/action/hero.ts";
import { fitsAt } from "../../../sim/action/movement.ts";
import { blowOf } from "../../../sim/action/moves.ts";
import { Terrain } from "../../../sim/action/terrain.ts";
import { Handiwork } from "../../../sim/action/tools/handiwork.ts";
import { stride } from "../../../sim/action/tools/stride.ts";
import { beginHaul, footingOf } from "../../../sim/action/tools/transit.ts";
import type { Use } from "../../../sim/action/tools/uses.ts";
import { cellOf, CHUNK_SPAN, Ground, Prop } from "../../../sim/land/mod.ts";
import { heroAt, PROWESS, SWING } from "../../support/yard.ts";

const HOOK = {
  ...SWING,
  tag: 1,
  stamina: 0,
  activeTicks: 20,
  missile: { art: "hook", tilesPerSecond: 24, rangeTiles: 8, fuseTicks: 0 },
} as const;
const USE = { heals: 0, stamina: 0, cures: [], ward: null, isLight: false, isSpent: false };
const RULES = {
  ...PROWESS,
  tool: HOOK,
  held: "hook",
  use: { ...USE, move: HOOK, isGrapple: true } as Omit<Use, "isMap"> as Use,
  ammunition: null,
};
const SHOVE = { ...SWING, shape: "ring", damage: 0, knockbackPixels: 44 } as const;

const { grass, water, pit, cliff, wall } = Ground;
const TILE = fc.constantFrom(
  ...[grass, grass, grass, grass, grass, water, water, pit, cliff, wall].map((
    it,
  ) => [it, Prop.none]),
  [grass, Prop.oak],
  [grass, Prop.rock],
);
const WAY = fc.integer({ min: -1, max: 1 });
const MOMENT = fc.record({
  x: WAY,
  y: WAY,
  does: fc.constantFrom("item", "roll", "shove", "walk"),
});
const SIDE = 12;

function terrainOf(tiles: number[][]) {
  const [ground, prop, level, biome] = [0, 0, 0, 0].map(() => new Uint8Array(CHUNK_SPAN ** 2));
  tiles.forEach((tile, n) => {
    const cell = cellOf(n % SIDE, Math.floor(n / SIDE));
    [ground[cell], prop[cell]] = tile;
  });
  [ground[cellOf(6, 6)], prop[cellOf(6, 6)]] = [grass, Prop.none];
  const terrain = new Terrain();
  terrain.add({ space: 0, x: 0, y: 0, ground, prop, level, biome, buildings: [], room: null });
  return terrain;
}

Deno.test("no mix of hooks, rolls and shoves leaves a hero in water, a pit or a wall", () => {
  const transits = new Set<string>();
  const tiles = fc.array(TILE, { minLength: SIDE * SIDE, maxLength: SIDE * SIDE });
  fc.assert(
    fc.property(tiles, fc.array(MOMENT, { minLength: 30, maxLength: 30 }), (tiles, moments) => {
      const terrain = terrainOf(tiles), hero = heroAt([6, 6]), handiwork = new Handiwork();
      const footing = { prowess: RULES, terrain, has: () => true };
      for (const { x, y, does } of moments) {
        const shover = { ...hero, x: hero.x + 40 * x, y: hero.y + 40 * y, id: 2 };
        if (does === "shove") sufferBlow(hero, blowOf(shover, SHOVE), RULES);
        for (let tick = 0; tick < 24; tick++) {
          const keys = { ...NO_KEYS, x, y, [does]: tick === 0 };
          const usage = stride(hero, keys, footing);
          const at = { ...footing, id: 1, keys, usage, foesWithin: () => [] };
          for (const doing of handiwork.step(hero, at)) {
            if (doing.kind === "hauled") beginHaul(hero, doing.to);
          }
          transits.add(hero.transit);
          assert.ok(hero.pushTicks > 0 || fitsAt(footingOf(hero), terrain));
        }
      }
    }),
    { seed: 1, numRuns: 80 },
  );
  assert.deepEqual([...transits].sort(), ["haul", "none", "pit", "water"]);
});

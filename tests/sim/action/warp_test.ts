import assert from "node:assert/strict";
import { type Keys, NO_KEYS, restingHero, sufferBlow } from "../../../sim/action/hero.ts";
import { blowOf } from "../../../sim/action/moves.ts";
import { Terrain } from "../../../sim/action/terrain.ts";
import { stride } from "../../../sim/action/tools/stride.ts";
import type { Warp } from "../../../sim/action/weird/warp_state.ts";
import { warpSwing } from "../../../sim/action/weird/wounds.ts";
import { centreOf, tileOf } from "../../../sim/core/mod.ts";
import { cellOf, CHUNK, type Chunk, Ground } from "../../../sim/land/mod.ts";
import { BITE, PROWESS, SWING } from "../../support/yard.ts";

const GROUNDS = { ".": Ground.grass, "#": Ground.wall, ">": Ground.doorway };

/** A room with a passage to the east, a stair in its corner, and a walled-off cell to the south. */
const PLAN = [
  "############",
  "#>......####",
  "#..........#",
  "#.......####",
  "############",
  "#...########",
];
const ROOM = { space: 0, x: 1, y: 1, width: 7, height: 3 };

function under(warp: Omit<Warp, "take">) {
  const ground = new Uint8Array(CHUNK * CHUNK).fill(Ground.wall), terrain = new Terrain();
  PLAN.forEach((row, y) => [...row].forEach((tile, x) => ground[cellOf(x, y)] = GROUNDS[tile]));
  terrain.add({ space: 0, x: 0, y: 0, ground, prop: new Uint8Array(CHUNK * CHUNK) } as Chunk);
  const hero = restingHero(centreOf([4, 2]), { health: 100, stamina: 100 });
  const prowess = {
    ...PROWESS,
    held: null,
    use: null,
    ammunition: null,
    warp: { take: 1, ...warp },
  };
  const hold = (keys: Partial<Keys>, ticks: number) => {
    for (; ticks > 0; ticks--) {
      stride(hero, { ...NO_KEYS, ...keys }, {
        prowess,
        terrain,
        has: () => false,
      });
    }
  };
  const bite = (damage: number) => {
    Object.assign(hero, { mercyTicks: 0, metTicks: 0 });
    const move = { ...BITE, damage, poise: 0, knockbackPixels: 0 };
    return sufferBlow(hero, blowOf({ ...hero, id: 9 }, move), prowess);
  };
  hold({}, 1);
  return { hero, hold, bite, prowess, terrain, tile: () => [tileOf(hero.x), tileOf(hero.y)] };
}

Deno.test("a room that loops can be backed out of, but not walked out of", () => {
  const { hero, hold, tile } = under({ loop: { room: ROOM, back: centreOf([2, 2]) } });
  hold({ x: 1 }, 150);
  assert.deepEqual([hero.jumps, tile()[0] < 8], [2, true]);
  hold({ x: -1 }, 1);
  hold({ guard: true }, 1);
  hold({ x: 1, guard: true }, 200);
  assert.deepEqual([hero.jumps, tile()], [2, [10, 2]]);
});

Deno.test("no warp puts a hero where they could not have walked, or on a stair", () => {
  for (const [to, lands] of [[[10, 2], [10, 2]], [[2, 5], [4, 2]], [[1, 1], [4, 2]]] as const) {
    assert.deepEqual(under({ leap: { count: 1, to: centreOf(to) } }).tile(), lands);
  }
  const sliding = under({ slope: { x: -10, y: 0, isSlick: true } });
  sliding.hero.y = centreOf([4, 1]).y;
  sliding.hold({}, 200);
  assert.notDeepEqual(sliding.tile(), [1, 1]);
  assert.ok(sliding.tile()[0] <= 2);
});

Deno.test("a rewind takes back steps and wounds, unless a door has shut on the mark", () => {
  for (const isShut of [false, true]) {
    const { hero, hold, bite, terrain, tile } = under({
      recall: { periodTicks: 100, spanTicks: 90 },
    });
    hold({}, 19);
    hold({ x: 1 }, 70);
    bite(30);
    if (isShut) terrain.chunkAt(0, 0, 0)!.ground[cellOf(8, 2)] = Ground.wall;
    hold({}, 10);
    assert.deepEqual([tile(), hero.health], isShut ? [[10, 2], 70] : [[4, 2], 100]);
  }
});

Deno.test("wounds on the slate fall due together, but not on one who is rolling", () => {
  for (const roll of [false, true]) {
    const { hero, hold, bite } = under({ slate: { periodTicks: 60 } });
    bite(20);
    bite(25);
    hold({}, 50);
    assert.deepEqual([hero.health, hero.owed], [100, 45]);
    hold({ roll }, 10);
    assert.deepEqual([hero.health, hero.owed], [roll ? 100 : 55, 0]);
  }
  const { hero, bite } = under({ slate: { periodTicks: 60 } });
  bite(60);
  bite(60);
  assert.equal(hero.act, "fallen");
});

Deno.test("each ancestor takes one blow that would have been the last", () => {
  const { hero, bite } = under({ reprieves: 2 });
  assert.deepEqual([1, 2, 3].map(() => bite(500) && hero.health), [50, 50, 0]);
});

Deno.test("neither the eye nor the tithe takes the last third of a hero's health", () => {
  const seen = under({ gaze: { periodTicks: 100, spanTicks: 90, damage: 10 } });
  seen.hold({}, 200);
  assert.equal(seen.hero.health, 100);
  seen.hold({ x: 1 }, 600);
  assert.equal(seen.hero.health, 34);

  const { hero, hold } = under({ bloodPercent: 100 });
  for (let swings = 0; swings < 12; swings++) {
    hold({ attack: true }, 1);
    hold({ x: 1 }, 21);
  }
  assert.ok(hero.health >= 34 && hero.health < 60, `${hero.health}`);
});

Deno.test("a swing on the beat is threefold, and one between beats is nothing", () => {
  const { hero, prowess } = under({ beat: { periodTicks: 72, isStrict: true } });
  const damageAt = (pulse: number) =>
    warpSwing({ ...hero, pulse, actTick: 6 }, SWING, prowess.warp)?.damage;
  assert.deepEqual([78, 70, 114].map(damageAt), [60, 60, undefined]);
});

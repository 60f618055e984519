import assert from "node:assert/strict";
import fc from "fast-check";
import { canBeHit, hurtHero, isActive, NO_KEYS, stepHero } from "../../../sim/action/hero.ts";
import { fitsAt } from "../../../sim/action/movement.ts";
import { centreOf, distance, PIXEL, TILE, tileOf } from "../../../sim/core/mod.ts";
import { BITE, heroAt, OPEN_GROUND, PROWESS, yard } from "../../support/yard.ts";

function press(hero, keys, { ticks = 1, obstacles = OPEN_GROUND } = {}) {
  for (let tick = 0; tick < ticks; tick++) {
    stepHero(hero, { ...NO_KEYS, ...keys }, { prowess: PROWESS, obstacles });
  }
  return hero;
}

const anyKeys = fc.record({
  x: fc.integer({ min: -2, max: 1 }),
  y: fc.integer({ min: -2, max: 1 }),
  attack: fc.boolean(),
  roll: fc.boolean(),
});

Deno.test("a hero walks about 5.5 tiles a second in each of eight directions", () => {
  for (const x of [-1, 0, 1]) {
    for (const y of x === 0 ? [-1, 1] : [-1, 0, 1]) {
      const hero = press(heroAt([50, 50]), { x, y }, { ticks: 60 }), start = centreOf([50, 50]);
      assert.ok(Math.abs(distance(hero, start) / TILE - 5.6) < 0.1);
      assert.deepEqual([Math.sign(hero.x - start.x), Math.sign(hero.y - start.y)], [x, y]);
    }
  }
});

Deno.test("a hero who walks at a wall on the slant slides along it", () => {
  const obstacles = yard("......", "......");
  const hero = press(heroAt([0, 0]), { x: 1, y: -1 }, { ticks: 40, obstacles });
  assert.equal(hero.y, 5 * PIXEL);
  assert.equal(hero.x, TILE / 2 + 40 * 17);
});

Deno.test("a hero who clips a corner is eased around it, and one who meets a wall is not", () => {
  const obstacles = yard("...", "#.#", "...");
  for (const offPixels of [-9, -3, 3, 9]) {
    const hero = heroAt([1, 2]);
    hero.x += offPixels * PIXEL;
    assert.ok(press(hero, { y: -1 }, { ticks: 30, obstacles }).y < TILE, `${offPixels} px off`);
  }
  const blocked = press(heroAt([1, 2]), { y: -1 }, {
    ticks: 30,
    obstacles: yard("...", "##.", "..."),
  });
  assert.deepEqual([blocked.x, blocked.y], [1.5 * TILE, 2 * TILE + 5 * PIXEL]);
});

Deno.test("a hero who walks straight at a slanting cliff slides along it", () => {
  const obstacles = yard("......", "#.....", "##....", "###...", "####..");
  const south = press(heroAt([0, 0]), { y: 1 }, { ticks: 120, obstacles });
  const west = press(heroAt([5, 4]), { x: -1 }, { ticks: 120, obstacles });
  assert.deepEqual([south, west].map(({ x, y }) => [tileOf(x), tileOf(y)]), [[4, 4], [0, 0]]);
});

Deno.test("no keys and no blows put a hero inside anything, or off whole numbers", () => {
  const rows = fc.array(fc.stringMatching(/^(\.|\.|#){7}$/), { minLength: 7, maxLength: 7 });
  const presses = fc.array(fc.tuple(anyKeys, fc.integer({ min: 1, max: 30 }), fc.boolean()));
  fc.assert(
    fc.property(rows, presses, (rows, presses) => {
      const obstacles = yard(...rows.with(3, "......."));
      const hero = heroAt([3, 3]);
      for (const [keys, ticks, isStruck] of presses) {
        if (isStruck) hurtHero(hero, { move: { ...BITE, knockbackPixels: 200 }, way: keys });
        for (let tick = 0; tick < ticks; tick++) {
          press(hero, keys, { obstacles });
          assert.ok(fitsAt(hero, obstacles));
          assert.ok(Number.isInteger(hero.x) && Number.isInteger(hero.y) && hero.stamina >= 0);
        }
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

Deno.test("a hero whom something has grown over can walk out", () => {
  const hero = press(heroAt([1, 0]), { x: 1 }, { ticks: 20, obstacles: yard(".#..") });
  assert.ok(hero.x > 3 * TILE);
});

/** A letter for each tick of a move: what `isSo` says of it, until the hero is free again. */
function strip(keys, isSo) {
  const hero = press(heroAt([50, 50]), keys);
  let ticks = "";
  for (; hero.act !== "idle"; press(hero, {})) ticks += isSo(hero) ? "x" : ".";
  return ticks;
}

Deno.test("a swing winds up for 6 ticks, cuts for 5 and recovers for 10", () => {
  const ticks = strip({ attack: true }, (hero) => isActive(hero, "attack", PROWESS));
  assert.equal(ticks, "......xxxxx..........");
});

Deno.test("a roll lasts 26 ticks, and nothing can hit 13 of them", () => {
  assert.equal(
    strip({ roll: true }, (hero) => !canBeHit(hero, PROWESS)),
    "..xxxxxxxxxxxxx...........",
  );
});

Deno.test("a roll goes the way that is held, or else the way that the hero faces", () => {
  const start = centreOf([50, 50]);
  const aimed = press(press(heroAt([50, 50]), { roll: true, x: -1, y: -1 }), {}, { ticks: 30 });
  const blind = press(press(heroAt([50, 50]), { roll: true }), {}, { ticks: 30 });
  assert.ok(aimed.x < start.x - 2 * TILE && aimed.y < start.y - 2 * TILE);
  assert.ok(blind.x === start.x && blind.y > start.y + 3 * TILE);
});

Deno.test("holding the attack key swings once", () => {
  const hero = press(heroAt([50, 50]), { attack: true }, { ticks: 25 });
  assert.deepEqual([hero.act, hero.stamina], ["idle", 82]);
});

Deno.test("a press in the last 8 ticks of a swing starts the next, and an earlier one is lost", () => {
  for (const [pressedAt, act] of [[13, "attack"], [12, "idle"]] as const) {
    const hero = press(press(heroAt([50, 50]), { attack: true }), {}, { ticks: pressedAt - 1 });
    press(press(hero, { attack: true }), {}, { ticks: 21 - pressedAt });
    assert.equal(hero.act, act);
  }
});

Deno.test("a hero out of stamina cannot roll until they have got their breath", () => {
  const hero = { ...heroAt([50, 50]), stamina: 5 };
  assert.equal(press(hero, { roll: true }).act, "idle");
  assert.equal(press(press(hero, {}, { ticks: 20 }), { roll: true }).act, "roll");
});

Deno.test("a blow knocks a hero back and spares them the next, and the last one fells them", () => {
  const hero = heroAt([50, 50]), blow = { move: BITE, way: { x: 5, y: 0 } };
  hurtHero(hero, blow);
  press(hero, { x: -1 }, { ticks: 12 });
  assert.deepEqual([hero.health, hero.x - centreOf([50, 50]).x], [17, 16 * PIXEL]);
  assert.ok(!canBeHit(hero, PROWESS));
  hurtHero(Object.assign(hero, { health: 2 }), blow);
  assert.deepEqual([press(hero, { roll: true }, { ticks: 500 }).act, hero.health], ["fallen", 0]);
});

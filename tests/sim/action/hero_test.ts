import assert from "node:assert/strict";
import fc from "fast-check";
import { ailmentsOf, NO_DEFENCE } from "../../../sim/action/fighter.ts";
import { moveOf, sufferBlow } from "../../../sim/action/hero.ts";
import { fitsAt } from "../../../sim/action/movement.ts";
import { sweepOf } from "../../../sim/action/moves.ts";
import { AHEAD, centreOf, distance, PIXEL, TILE, tileOf } from "../../../sim/core/mod.ts";
import { BITE, heroAt, press, PROWESS, yard } from "../../support/yard.ts";

type Twist = Partial<typeof BITE> & { by?: number; prowess?: typeof PROWESS };

/** A bite that is sure to reach the hero, from the way given. */
function bite(hero, way, { by = 1, prowess = PROWESS, ...changes }: Twist = {}) {
  const move = { ...BITE, ...changes },
    from = { x: hero.x + way.x * TILE, y: hero.y + way.y * TILE };
  return sufferBlow(hero, { move, sweep: sweepOf(hero, move), from, by }, prowess);
}

const anyKeys = fc.record({
  x: fc.integer({ min: -2, max: 1 }),
  y: fc.integer({ min: -2, max: 1 }),
  attack: fc.boolean(),
  roll: fc.boolean(),
  guard: fc.boolean(),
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
        if (isStruck) bite(hero, keys, { knockbackPixels: 200 });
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

Deno.test("a hero out of stamina gasps, and cannot roll until they have got their breath", () => {
  const hero = press({ ...heroAt([50, 50]), stamina: 5 }, { roll: true });
  assert.deepEqual([hero.act, hero.stamina], ["roll", 0]);
  press(press(hero, {}, { ticks: 35 }), { roll: true });
  assert.ok(hero.act === "idle" && hero.gaspTicks > 0);
  assert.equal(press(press(hero, {}, { ticks: 40 }), { roll: true }).act, "roll");
});

Deno.test("the attack key always swings: without stamina feebly, and for nothing", () => {
  const hero = press({ ...heroAt([50, 50]), stamina: 3 }, { attack: true });
  assert.deepEqual([hero.act, hero.isWinded, hero.gaspTicks > 0], ["attack", true, true]);
  assert.deepEqual([moveOf(hero, PROWESS)?.damage, moveOf(hero, PROWESS)?.poise], [10, 0]);
  press(press(hero, {}, { ticks: 20 }), { attack: true });
  assert.deepEqual([hero.act, hero.isWinded], ["attack", false]);
});

Deno.test("a blow knocks a hero back and spares them the next, and the last one fells them", () => {
  const hero = heroAt([50, 50]);
  bite(hero, AHEAD.west);
  press(hero, { x: -1 }, { ticks: 12 });
  assert.deepEqual([hero.health, hero.x - centreOf([50, 50]).x], [85, 16 * PIXEL]);
  assert.equal(bite(hero, AHEAD.west, { by: 2 }), null);
  bite(press(hero, {}, { ticks: 30 }), AHEAD.west, { damage: 99 });
  assert.deepEqual([press(hero, { roll: true }, { ticks: 500 }).act, hero.health], ["fallen", 0]);
});

Deno.test("a hard knock into a wall is a slam, and a soft or glancing one is not", () => {
  const obstacles = yard("....", "....", "....", "....", "....", "....");
  const after = (way, knockbackPixels) => {
    const hero = heroAt([3, 1]);
    bite(hero, way, { knockbackPixels });
    const { impact, health } = press(hero, {}, { ticks: 10, obstacles });
    return [impact, health];
  };
  assert.deepEqual(after(AHEAD.west, 30), ["slam", 75]);
  assert.deepEqual(after(AHEAD.west, 10), ["hit", 85]);
  assert.deepEqual(after({ x: -1, y: -3 }, 30), ["hit", 85]);
});

const guarding = () => press(heroAt([50, 50]), { guard: true }, { ticks: 20 });

Deno.test("a hero behind a guard walks slowly, and keeps facing the same way", () => {
  const hero = press(guarding(), { guard: true, x: 1 }, { ticks: 60 });
  assert.deepEqual([hero.facing, hero.isStepping], ["south", true]);
  assert.ok(Math.abs(distance(hero, centreOf([50, 50])) / TILE - 2.6) < 0.1);
});

Deno.test("a guard stops what comes from ahead, and nothing from the side or behind", () => {
  const ways = [AHEAD.south, { x: 1, y: 1 }, AHEAD.east, AHEAD.north];
  const impacts = ways.map((way) => bite(guarding(), way)?.impact);
  assert.deepEqual(impacts, ["blocked", "blocked", "hit", "hit"]);
});

Deno.test("a blow is paid for once however long it lasts, and the fourth breaks the guard", () => {
  const hero = guarding();
  for (let tick = 0; tick < BITE.activeTicks; tick++) {
    bite(press(hero, { guard: true }), AHEAD.south);
  }
  assert.deepEqual([hero.health, hero.stamina], [100, 70]);
  const impacts = [2, 3, 4].map((by) => bite(hero, AHEAD.south, { by })?.impact);
  assert.deepEqual(impacts, ["blocked", "blocked", "guard_broken"]);
  assert.equal(bite(hero, AHEAD.south, { by: 5, critical: 2 })?.impact, "riposte");
});

Deno.test("a guard parries for 8 ticks behind a shield, and for 4 without", () => {
  for (
    const [defence, expected] of [[PROWESS.defence, "ppppppppbb"], [
      NO_DEFENCE,
      "ppppbbbbbb",
    ]] as const
  ) {
    const prowess = { ...PROWESS, defence };
    const met = Array.from({ length: 10 }, (_, tick) => {
      const hero = press(heroAt([50, 50]), { guard: true }, { ticks: tick + 1, prowess });
      return bite(hero, AHEAD.south, { prowess })?.impact[0];
    });
    assert.equal(met.join(""), expected);
  }
});

Deno.test("drumming on the guard key parries for under a third of the time", () => {
  const hero = heroAt([50, 50]);
  const postures = Array.from(
    { length: 300 },
    (_, tick) => press(hero, { guard: tick % 2 === 0 }).posture,
  );
  assert.equal(postures.filter((posture) => posture === "parry").length, 80);
});

Deno.test("poise bears blows until they add up, and comes back after a pause", () => {
  const prowess = { ...PROWESS, mercyTicks: 0, defence: { ...NO_DEFENCE, poise: 40 } };
  const reactions = (ticks) => {
    const hero = heroAt([50, 50]);
    return [1, 2, 3].map(() =>
      bite(press(hero, {}, { ticks, prowess }), AHEAD.south, { prowess })?.reaction
    );
  };
  assert.deepEqual(reactions(30), ["none", "none", "flinch"]);
  assert.deepEqual(reactions(160), ["none", "none", "none"]);
});

/** The health that an ailment takes in all, and the ticks that it lasts. */
function course(ailment, keysAt = (_tick) => ({}), health = 100) {
  const hero = { ...heroAt([50, 50]), health };
  bite(hero, AHEAD.south, { damage: 0, poise: 0, buildUp: { [ailment]: 100 } });
  let ticks = 0;
  while (ailmentsOf(hero).includes(ailment)) press(hero, keysAt(ticks++));
  return [health - hero.health, ticks];
}

Deno.test("bleeding bursts, poison is slow, and burning is quick unless it is rolled out", () => {
  assert.deepEqual(course("bleeding"), [30, 100]);
  assert.deepEqual(course("poison"), [40, 1200]);
  assert.deepEqual(course("burning"), [30, 200]);
  assert.deepEqual(course("burning", (tick) => ({ roll: tick % 26 === 0 })), [6, 40]);
});

Deno.test("poison never takes the last point, and build-up that falls short fades", () => {
  assert.equal(course("poison", undefined, 10)[0], 9);
  const hero = heroAt([50, 50]);
  bite(hero, AHEAD.south, { damage: 0, buildUp: { poison: 60 } });
  press(hero, {}, { ticks: 600 });
  assert.deepEqual([hero.poison, hero.health], [0, 100]);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { alarm, hasVanished, TIERS } from "../../../../sim/action/creatures/mod.ts";
import { fitsAt } from "../../../../sim/action/movement.ts";
import { centreOf, distance, PIXEL, Random, TILE } from "../../../../sim/core/mod.ts";
import { openArena } from "../../../support/arena.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";

const SCRATCH = { damage: 1, poise: 0, critical: 1, knockbackPixels: 0 };

async function isNoticed(
  { tiles, facing = "west", keys = {}, isNight = false, rows = [] as string[] },
) {
  const { add, run, around } = await openArena([0, 0], { rows });
  const wolf = Object.assign(add("wolf", [tiles, 0]), { facing });
  around.isNight = isNight;
  run(1, { x: 1 });
  run(2, keys);
  wolf.mood = "calm";
  Object.assign(wolf, { facing, act: "idle", thinkTicks: 0 });
  run(3, keys);
  return wolf.mood !== "calm";
}

test("a foe sees what is before it and in the open, and less far by night", async () => {
  assert.ok(await isNoticed({ tiles: 6 }));
  assert.ok(!await isNoticed({ tiles: 9 }));
  assert.ok(!await isNoticed({ tiles: 6, facing: "east" }));
  assert.ok(!await isNoticed({ tiles: 6, rows: ["...#"] }));
  assert.ok(await isNoticed({ tiles: 6, rows: ["...~"] }));
  assert.ok(!await isNoticed({ tiles: 6, isNight: true }));
});

test("a foe hears footsteps behind it, but not one who creeps behind a guard", async () => {
  assert.ok(await isNoticed({ tiles: 2, facing: "east", keys: { x: 1 } }));
  assert.ok(!await isNoticed({ tiles: 2, facing: "east", keys: { x: 1, guard: true } }));
});

test("a foe calls its fellows, and comes to look at a noise", async () => {
  const { add, run, runUntil, around } = await openArena([50, 50]);
  const near = add("wolf", [56, 50]), far = add("wolf", [62, 50]), boar = add("boar", [62, 52]);
  run(5);
  assert.deepEqual([near.mood, far.mood, boar.mood], ["hunting", "hunting", "calm"]);
  const noise = centreOf([62, 60]);
  alarm(boar, noise, around);
  assert.ok(runUntil(() => distance(boar, noise) < TILE, 400));
});

test("foes take turns: the first hour's one at a time, and never more than two", async () => {
  for (const [id, most] of [["wolf", 1], ["warg", 2], ["rat", 2]] as const) {
    const { add, run } = await openArena([50, 50]);
    const band = [0, 1, 2, 3, 4].map((n) => add(id, [53, 48 + n]));
    const counts = new Set<number>(), attackers = new Set();
    run(1500, {}, () => {
      const attacking = band.filter(({ act }) => act === "windUp" || act === "attack");
      counts.add(attacking.length);
      for (const each of attacking) attackers.add(each);
    });
    assert.equal(Math.max(...counts), most, id);
    assert.ok(attackers.size >= 3, id);
  }
});

test("a foe finds its way round a wall, and never strikes through one", async () => {
  const round = await openArena([4, 2], { rows: Array(6).fill("...#") });
  round.strike(round.add("wolf", [2, 2]), SCRATCH);
  assert.ok(round.runUntil(() => round.wounds.length > 0, 400));
  for (const { id, family } of round.kinds.values()) {
    if (family === "boss") continue;
    const { add, run, strike, wounds, shots } = await openArena([1, 1], {
      rows: ["###", "#.#", "###"],
    });
    const foe = add(id, [3, 1]);
    strike(foe, SCRATCH);
    run(300);
    if (!foe.kind.isFlying) assert.deepEqual([...wounds, ...shots], [], id);
  }
});

test("a hurt coward runs, goes home and heals", async () => {
  const { add, runUntil, strike, hero } = await openArena([50, 50]);
  const jackal = add("jackal", [52, 50]);
  strike(jackal, { damage: 25 });
  assert.ok(runUntil(() => distance(jackal, hero) > 10 * TILE) && jackal.health === 13);
  Object.assign(hero, centreOf([20, 50]));
  assert.ok(runUntil(() => jackal.health === jackal.kind.health, 2000));
  assert.ok(distance(jackal, jackal.home) < 4 * TILE);
});

test("a foe gives up a long chase and goes home", async () => {
  const { add, run, runUntil } = await openArena([50, 50]);
  const wolf = add("wolf", [47, 50]);
  run(240, { x: 1 });
  assert.ok(distance(wolf, wolf.home) > 8 * TILE);
  assert.ok(runUntil(() => wolf.mood === "calm" && distance(wolf, wolf.home) < 2 * TILE, 1500));
});

test("a foe that can neither answer nor get away leaves the land", async () => {
  const { add, run, strike } = await openArena([6, 1], { rows: ["~~~", "~.~", "~~~"] });
  const wolf = add("wolf", [1, 1]);
  for (let second = 0; second < 9; second++) {
    strike(wolf, SCRATCH);
    run(60);
  }
  assert.ok(hasVanished(wolf));
});

test("on any ground, a foe that is struck for ten seconds attacks or runs, and is never in a wall", async () => {
  const { kinds } = await openArena([0, 0]);
  const foes = [...kinds.values()].filter(({ tier }) => tier !== TIERS.harmless).filter((
    { family },
  ) => family !== "boss").map(({ id }) => id);
  const trial = fc.asyncProperty(fc.constantFrom(...foes), fc.nat(), async (id, seed) => {
    const random = new Random(seed), letters = random.pick(["#..", "~..", "#~....", "~~~."]);
    const tiles = Array.from(
      { length: 17 },
      () => Array.from({ length: 17 }, () => random.pick([...letters])),
    );
    const [x, y] = [random.between(2, 14), random.between(2, 14)];
    tiles[8][8] = tiles[y][x] = ".";
    const { add, run, strike, around, hero } = await openArena([8, 8], {
      rows: tiles.map((row) => row.join("")),
      seed,
    });
    const foe = add(id, [x, y]), apart = distance(foe, hero);
    let isAnswered = false, blows = 0;
    for (let beat = 0; beat < 20; beat++) {
      if (strike(foe, { ...SCRATCH, damage: 0, poise: 20 })) blows++;
      run(30, {}, () => {
        isAnswered ||= foe.act === "attack" || foe.mood === "gone" ||
          foe.mood === "fleeing" && distance(foe, hero) > apart + 2 * TILE;
        assert.ok(foe.kind.isFlying || fitsAt(foe, around.walls));
      });
    }
    assert.ok(isAnswered || blows < 10);
  });
  await fc.assert(trial, { seed: 6, numRuns: 60 });
});

test("a penned foe that is struck and followed along the fence slips away within six seconds", async () => {
  const rows = [".........", "#########", "#.......#", "#.......#", "#########"];
  for (const seed of [1, 2, 3, 4]) {
    const { add, hero, strike, run } = await openArena([4, 0], { rows, seed });
    const wolf = add("wolf", [4, 2]);
    for (let tick = 0; tick < 360 && wolf.mood !== "gone"; tick++) {
      if (tick % 120 === 0) strike(wolf, SCRATCH);
      run(1, { x: Math.sign(Math.round((wolf.x - hero.x) / TILE)) });
    }
    assert.equal(wolf.mood, "gone", `with seed ${seed}`);
  }
});

test("a foe that has landed on the hero stands off as it recovers", async () => {
  const { add, hero, run, runUntil } = await openArena([0, 0]);
  const captain = add("hired_captain", [2, 0]);
  assert.ok(runUntil(() => captain.act === "recover"));
  Object.assign(captain, { x: hero.x + PIXEL, y: hero.y });
  run(14);
  assert.equal(captain.act, "recover");
  assert.ok(distance(captain, hero) >= 14 * PIXEL);
});

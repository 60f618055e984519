import assert from "node:assert/strict";
import { SHORTEST_TELL_TICKS, targetOf, TIERS } from "../../../../sim/action/creatures/mod.ts";
import { centreOf, distance, TILE } from "../../../../sim/core/mod.ts";
import { openArena } from "../../../support/arena.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";

const { assign } = Object;
const ARROW = {
  missile: { art: "arrow", tilesPerSecond: 20, rangeTiles: 12, fuseTicks: 0 },
} as const;

test("every foe answers a hero on any side, and tells each attack for 400 ms", async () => {
  const { kinds } = await openArena([0, 0]);
  for (const { id, tier } of kinds.values()) {
    if (tier === TIERS.harmless) continue;
    for (const [dx, dy] of [[2, 0], [-1, 1], [0, -2], [3, 3], [-4, -1], [0, 0]]) {
      const { add, run, strike, wounds, shots } = await openArena([50, 50]);
      const foe = add(id, [50 + dx, 50 + dy]);
      let told = 0;
      run(1, { x: 1 });
      strike(foe, { damage: 0, poise: 0, critical: 1 });
      run(360, {}, () => {
        if (foe.act === "attack") assert.ok(told >= SHORTEST_TELL_TICKS, `${id} told for ${told}`);
        else told = foe.act === "windUp" || foe.act === "stance" ? told + 1 : 0;
      });
      assert.ok(wounds.length + shots.length > 0, `${id} from ${dx}, ${dy}`);
    }
  }
});

test("every foe shows all its attacks to a hero who comes and goes", async () => {
  const { kinds } = await openArena([0, 0]);
  for (const { id, attacks } of kinds.values()) {
    const { add, runUntil, run, hero } = await openArena([50, 50]);
    const foe = add(id, [52, 50]), unseen = new Set(attacks.map(({ moves }) => moves[0].tag));
    for (let round = 0; round < 60 && unseen.size > 0; round++) {
      run(1, { x: 1 });
      runUntil(() => foe.act === "windUp", 400);
      unseen.delete(foe.move);
      runUntil(() => foe.move === 0);
      runUntil(() => foe.waryTicks === 0);
      assign(hero, {
        x: foe.x + (foe.x > foe.home.x ? -1 : 1) * (round % 3 ? 1.2 : 4) * TILE,
        y: foe.y,
      });
    }
    assert.equal(unseen.size, 0, id);
  }
});

test("a pack runs round to both sides of its prey", async () => {
  const { add, runUntil, hero } = await openArena([50, 50]);
  const wolves = [add("wolf", [56, 49]), add("wolf", [56, 50]), add("wolf", [56, 51])];
  hero.facing = "east";
  const isBehind = (wolf) => wolf.x < hero.x - TILE / 2;
  assert.ok(runUntil(() => wolves.some((wolf) => isBehind(wolf) && wolf.act === "windUp"), 480));
});

test("a charger rushes straight past one who steps aside, and is dazed by a wall", async () => {
  for (const [rows, ending] of [[[], "recover"], [Array(9).fill("#"), "stagger"]] as const) {
    const { add, runUntil, wounds, hero } = await openArena([2, 4], { rows: [...rows] });
    const boar = add("boar", [7, 4]);
    runUntil(() => boar.act === "windUp" && boar.actTick === 28);
    const { y } = boar;
    runUntil(() => boar.act === "attack", 30, { y: 1 });
    runUntil(() => boar.act !== "attack", 60, { y: 1 });
    assert.deepEqual([boar.act, boar.y, wounds], [ending, y, []]);
    assert.ok(boar.x < hero.x);
  }
});

test("a swarm stays close about its prey without piling up", async () => {
  const { add, run, hero } = await openArena([50, 50]);
  const rats = Array.from({ length: 6 }, () => add("rat", [53, 50]));
  let piled = 0;
  run(180);
  run(300, {}, () => {
    piled += Number(rats.some((a) => rats.some((b) => a !== b && distance(a, b) < TILE / 4)));
  });
  assert.ok(piled < 60, `${piled} ticks`);
  assert.ok(rats.every((rat) => distance(rat, hero) < 4 * TILE));
});

test("a flier crosses water, is beyond a sword until it dives, and never beyond an arrow", async () => {
  const { add, runUntil, strike, wounds } = await openArena([1, 9], {
    rows: Array(20).fill("...~~~~"),
  });
  const raven = add("raven", [8, 9]);
  assert.ok(runUntil(() => raven.lift > 20));
  assert.equal(strike(raven), null);
  assert.equal(strike(raven, { ...ARROW, damage: 1, poise: 0, critical: 1 })?.impact, "hit");
  assert.ok(runUntil(() => raven.act === "recover") && wounds.length === 1);
  assert.ok(strike(raven)!.damage > 0);
});

test("a shield stops blows from the front until it breaks, and is slow to come round", async () => {
  const { add, run, strike, hero } = await openArena([50, 50]);
  const warden = add("bone_warden", [54, 50]);
  run(40);
  assert.deepEqual([strike(warden, { guardDamage: 40 })?.impact, warden.health], ["blocked", 80]);
  assign(hero, { x: warden.x + TILE });
  run(20);
  assert.equal(warden.facing, "west");
  assert.equal(strike(warden, { damage: 1 })?.impact, "backstab");
  const other = add("bone_warden", [50, 50]);
  run(40);
  const impacts = [1, 2].map(() => strike(other, { guardDamage: 40 })?.impact);
  assert.deepEqual([...impacts, other.act], ["blocked", "guard_broken", "stagger"]);
});

test("an archer backs away, and comes round a wall before it shoots", async () => {
  const open = await openArena([50, 50]), archer = open.add("hob_archer", [52, 50]);
  assert.ok(open.runUntil(() => open.shots.length > 0));
  assert.ok(distance(archer, open.hero) > 3.4 * TILE);

  const walled = await openArena([1, 2], { rows: Array(5).fill("...#") });
  const hidden = walled.add("hob_archer", [6, 2]);
  walled.strike(hidden, { damage: 1 });
  assert.ok(walled.runUntil(() => walled.shots.length > 0));
  assert.ok(hidden.y < 0 || hidden.y > 5 * TILE || hidden.x < 3 * TILE);
});

test("an ambusher lies still until someone is close, and hides again when they have gone", async () => {
  const { add, run, runUntil, wounds, hero } = await openArena([45, 50]);
  const stump = add("stump_mimic", [50, 50]);
  run(200, { y: 0 }, () => assert.equal(stump.act, "hidden"));
  assert.ok(runUntil(() => stump.act === "emerge", 60, { x: 1 }));
  assert.ok(distance(stump, hero) <= 2.5 * TILE);
  runUntil(() => wounds.length > 0);
  assert.deepEqual(wounds, ["stump_snap"]);
  assign(hero, centreOf([90, 50]));
  assert.ok(runUntil(() => stump.act === "hidden"));
});

test("a caster blinks away from a hero, and its mark stays where they stood", async () => {
  const { add, runUntil, wounds, hero } = await openArena([50, 50]);
  const hag = add("kikimora", [51, 50]);
  assert.ok(runUntil(() => hag.act === "blink") && runUntil(() => hag.act !== "blink"));
  assert.ok(distance(hag, hero) >= 4 * TILE);
  for (const [keys, hurts] of [[{}, 1], [{ y: 1 }, 0]] as const) {
    assert.ok(runUntil(() => hag.isMarking && hag.act === "windUp" && hag.actTick === 15, 3000));
    const before = wounds.length;
    assert.ok(distance(targetOf(hag), hero) < TILE / 4);
    runUntil(() => hag.act === "recover", 90, keys);
    assert.equal(wounds.length - before, hurts);
  }
});

test("a burrower cannot be hurt until it has burst out, and then digs in again", async () => {
  const { add, run, runUntil, strike, wounds } = await openArena([50, 50]);
  const mole = add("grave_mole", [55, 50]);
  run(60);
  assert.equal(mole.mood, "calm");
  run(25, { x: -1, y: 1 });
  assert.ok(runUntil(() => mole.act === "windUp"));
  assert.equal(strike(mole), null);
  runUntil(() => mole.act === "recover");
  assert.deepEqual(wounds, ["mole_burst"]);
  assert.ok(strike(mole, { damage: 1 })!.damage > 0);
  assert.ok(runUntil(() => mole.act === "hidden") && mole.posture === "beyond");
});

test("a duellist guards, takes a stance, pays stamina for its blows and then stands open", async () => {
  const { add, runUntil, strike, wounds } = await openArena([50, 50]);
  const knight = add("black_knight", [54, 50]);
  assert.ok(runUntil(() => knight.posture === "guard"));
  assert.equal(strike(knight)?.impact, "blocked");
  assert.ok(runUntil(() => knight.act === "stance"));
  assert.equal(strike(knight)?.reaction, "none");
  assert.ok(runUntil(() => knight.act === "recover"));
  assert.ok(wounds.length > 0 && knight.stamina <= knight.kind.stamina - 38);
  assert.equal(knight.posture, "open");
});

test("a duellist parries one who swings in a rhythm, and nobody else", async () => {
  const { add, run, runUntil } = await openArena([50, 50]);
  const knight = add("black_knight", [52, 50]);
  runUntil(() => knight.act === "guard");
  knight.waryTicks = 600;
  let parries = 0;
  const count = () => parries += Number(knight.posture === "parry");
  run(1, { attack: true });
  run(100, {}, count);
  assert.equal(parries, 0);
  for (let tick = 0; tick < 80; tick++) run(1, { attack: tick % 2 === 0 }, count);
  assert.ok(parries > 0);
});

test("a duellist with no shield rolls from a swing, but no sooner than a person could", async () => {
  const { add, run, runUntil, hero } = await openArena([50, 50]);
  const cutthroat = add("cutthroat", [52, 50]);
  runUntil(() => cutthroat.act === "recover");
  runUntil(() => cutthroat.act === "guard");
  Object.assign(cutthroat, { stamina: 130, waryTicks: 200, x: hero.x + TILE, y: hero.y });
  run(14, { attack: true }, () => assert.notEqual(cutthroat.act, "roll"));
  assert.ok(runUntil(() => cutthroat.act === "roll", 6));
});

test("grazers feed, and the whole herd bolts from one who walks up", async () => {
  const { add, runUntil, hero, wounds } = await openArena([30, 50]);
  const herd = [add("deer", [50, 50]), add("deer", [52, 51])];
  assert.ok(runUntil(() => herd[0].act === "graze", 3000));
  assign(hero, { x: herd[0].x - 8 * TILE, y: herd[0].y });
  assert.ok(runUntil(() => herd.every(({ mood }) => mood === "fleeing"), 120, { x: 1 }));
  assert.ok(runUntil(() => herd.every((deer) => distance(deer, hero) > 10 * TILE)));
  assert.deepEqual(wounds, []);
});

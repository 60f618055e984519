import assert from "node:assert/strict";
import { headlineOf } from "../../../../content/language/mod.ts";
import { resolveBlow } from "../../../../sim/action/blows.ts";
import { hurtCreature, ROAR } from "../../../../sim/action/creatures/mod.ts";
import { hasLine } from "../../../../sim/action/creatures/senses.ts";
import { BOSS_ART } from "../../../../sim/action/kinds.ts";
import { blowOf } from "../../../../sim/action/moves.ts";
import { creaturesOf } from "../../../../sim/action/vocabulary.ts";
import { centreOf, tileOf } from "../../../../sim/core/mod.ts";
import { openArena } from "../../../support/arena.ts";
import { checkTrial, loreWith, shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { SWING } from "../../../support/yard.ts";

/** Thirteen tiles by ten, with a pillar, an islet and a door to the south. */
const HALL = [
  "###############",
  "#..........~..#",
  "#..........~..#",
  "#..........~~~#",
  "#.............#",
  "#..#..........#",
  "#.............#",
  "#.............#",
  "#.............#",
  "#.............#",
  "#.............#",
  "#######.#######",
  "#######.#######",
  "#######.#######",
];

const bosses = async (tier: number) =>
  [...creaturesOf(await shippedLore()).values()]
    .filter((kind) => kind.family === "boss" && kind.tier === tier);

/** A boss that has woken and had its roar. */
async function woken(id: string, heroTile: [number, number] = [7, 7]) {
  const arena = await openArena(heroTile, { rows: HALL }), boss = arena.add(id, [7, 4]);
  arena.strike(boss);
  arena.run(ROAR.ticks + 1);
  return { ...arena, boss };
}

function wearDown({ boss, runUntil, run }: Awaited<ReturnType<typeof woken>>) {
  boss.health = Math.floor(boss.maxHealth * boss.kind.phases[0].endsAt);
  assert.ok(runUntil(() => boss.act === "roar" && boss.phase === 1), boss.kind.id);
  assert.equal(boss.posture, "beyond");
  run(ROAR.ticks);
}

test("each boss has a form for every tier, and makes every attack of both its phases", async () => {
  for (const tier of [1, 2, 3, 4]) {
    assert.deepEqual((await bosses(tier)).map(({ art }) => art).sort(), [...BOSS_ART].sort());
  }
  for (const { id, phases } of await bosses(4)) {
    const arena = await woken(id), { boss } = arena;
    const [first, second] = phases.map(({ attacks }) => attacks.map(({ moves }) => moves[0].id));
    assert.ok(first.length >= 3 && second.some((move) => !first.includes(move)), id);
    for (const moves of [first, second]) {
      const unseen = new Set(moves);
      arena.runUntil(() => unseen.delete(boss.moves[0]?.id) && unseen.size === 0, 3600);
      assert.deepEqual([...unseen], [], id);
      if (moves === first) wearDown(arena);
    }
  }
});

test("a boss hurts one who stands in a corner, behind a pillar, on an islet or beyond its door", async () => {
  for (const { id } of await bosses(1)) {
    for (const tile of [[1, 10], [2, 5], [13, 1], [7, 13]] as [number, number][]) {
      const { boss, hero, around, strike, runUntil, wounds } = await openAt(id, tile);
      around.isBarred = (_, spot) => tileOf(spot.y) > 11;
      if (around.isBarred(boss, hero)) boss.quarry = [];
      const own = boss.kind.phases[0],
        moves = [...own.attacks, own.reprisal]
          .flatMap(({ moves }) => moves.map((move) => move.id));
      let isAnswered = false;
      // The arena flies no missiles, so one that is lobbed, or has a clear way, is taken to have hit.
      around.loose = (_, { move }) =>
        isAnswered ||= move.shape === "ring" || hasLine(boss, hero, around.walls);
      for (let second = 0; second < 10 && !isAnswered; second++) {
        strike(boss, { damage: 1, poise: 0, guardDamage: 0 });
        isAnswered = runUntil(() => isAnswered || wounds.some((move) => moves.includes(move)), 60);
      }
      assert.ok(isAnswered, `${id} at ${tile}`);
      assert.ok(tileOf(boss.y) <= 11, `${id} left its hall`);
    }
  }

  async function openAt(id: string, tile: [number, number]) {
    const arena = await openArena(tile, { rows: HALL });
    return { ...arena, boss: arena.add(id, [7, 4]) };
  }
});

test("no rain of heavy blows moves a boss, keeps it from striking or makes it flee", async () => {
  for (const { id } of await bosses(1)) {
    const { boss, strike, run } = await woken(id);
    const heavy = { damage: 1, poise: 250, guardDamage: 250, knockbackPixels: 60, critical: 2 };
    let tick = 0, striking = 0, pushed = 0;
    run(1200, {}, () => {
      if (++tick % 12 === 0) strike(boss, heavy);
      striking += Number(boss.act === "attack" && boss.actTick === 0);
      pushed += boss.pushTicks;
    });
    assert.ok(striking >= 3, `${id} struck ${striking} times`);
    assert.deepEqual([pushed, boss.mood], [0, "hunting"], id);
  }
});

test("once everyone has gone, a boss is whole at its post and its helpers have left", async () => {
  const arena = await woken("barrow_king"), { boss } = arena;
  wearDown(arena);
  const helpers = [...boss.reign!.helpers];
  assert.deepEqual(helpers.map(({ kind }) => kind.id), ["bone_thrall", "bone_thrall"]);
  boss.quarry = [];
  arena.run(60);
  assert.equal(boss.phase, 1, "a step out of the door undoes nothing");
  assert.ok(arena.runUntil(() => boss.mood === "calm", 600));
  assert.deepEqual([boss.health, boss.phase, boss.x, boss.y], [
    boss.kind.health,
    0,
    boss.home.x,
    boss.home.y,
  ]);
  assert.deepEqual(helpers.map(({ mood }) => mood), ["gone", "gone"]);
});

test("a second assailant adds to a boss's health and draws its blows, until they leave", async () => {
  const { boss, hero, around, run, runUntil } = await woken("barrow_king");
  const friend = { ...hero, ...centreOf([9, 5]), id: 9 }, { health } = boss.kind;
  boss.quarry = [hero, friend];
  const outcome = resolveBlow(blowOf(friend, SWING), boss, boss.kind.defence)!;
  hurtCreature(boss, outcome, { by: friend, around });
  assert.ok(boss.maxHealth > 1.5 * health && boss.health > health);
  assert.ok(runUntil(() => boss.prey === friend));
  const share = boss.health / boss.maxHealth;
  boss.quarry = [hero];
  run(300);
  assert.equal(boss.maxHealth, health);
  assert.ok(Math.abs(boss.health / health - share) < 0.01);
});

test("an idol cannot be hurt until its flames are out, and lights them again", async () => {
  const { boss, strike, run, runUntil } = await woken("wayside_idol");
  assert.equal(strike(boss), null);
  for (const flame of [...boss.reign!.helpers]) strike(flame, { damage: 99 });
  run(1);
  assert.ok(strike(boss)!.damage > 0);
  assert.ok(runUntil(() => boss.reign!.helpers.length === 2, 1500));
});

test("a castellan blocks from the front until its guard is battered down", async () => {
  const { boss, strike, run } = await woken("hollow_sergeant");
  assert.equal(strike(boss)!.impact, "blocked");
  assert.equal(strike(boss, { guardDamage: 99 })!.impact, "guard_broken");
  run(200);
  assert.ok(strike(boss)!.damage > 0);
});

test("a circle of missiles leaves evenly all round", async () => {
  const arena = await woken("wayside_idol"), { boss, around } = arena, bearings: number[] = [];
  around.loose = (_, { at }) => void bearings.push(Math.atan2(at.y - boss.y, at.x - boss.x));
  wearDown(arena);
  assert.ok(arena.runUntil(() => bearings.length > 0, 3000));
  bearings.sort((a, b) => a - b);
  assert.equal(bearings.length, 12);
  for (let at = 1; at < 12; at++) {
    assert.ok(Math.abs(bearings[at] - bearings[at - 1] - Math.PI / 6) < 0.02);
  }
});

test("the manual's boss is sound, and hits as much harder as it says", async () => {
  const manual = await Deno.readTextFile(new URL("../../../../docs/bosses.md", import.meta.url));
  const [, example] = /```lore\n(.*?)```/s.exec(manual)!;
  const kinds = creaturesOf(await loreWith(example));
  const damageOf = (id: string) => kinds.get(id)!.phases[0].attacks[0].moves[0].damage;
  assert.deepEqual([damageOf("barrow_thane"), damageOf("usurper")], [17, 20]);
  assert.equal(kinds.get("usurper")!.phases.length, 2);
});

test("a boss or a phase that could not work is refused, and told why", async () => {
  const phase = (name: string, ...lines: string[]) =>
    [`phase ${name}`, "attacks with king_cut", ...lines, "end\n"].join("\n");
  const answers = "answers with king_grasp";
  const { faults } = await checkTrial(
    phase("a", "answers with sword_swing") + phase("b", "answers with viy_hexes") +
      phase("c", answers, "hides behind its helpers") +
      phase("d", answers, "calls 1 viy at tiers 1-4") +
      phase("e", answers, "gives way to e below 50%") +
      "creature f\nlooks like wolf\nbehaves as boss\nhealth 9\nruns 1 tiles per second\n" +
      "sees 1 tiles\nend\n",
  );
  const said = faults.map(headlineOf).join("\n");
  for (
    const words of [
      /winds up for 6/,
      /wall could stop/,
      /needs helpers/,
      /`viy` cannot be a helper/,
      /over as it began/,
      /must look like/,
      /needs a line `begins in/,
    ]
  ) assert.match(said, words);
});

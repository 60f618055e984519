import assert from "node:assert/strict";
import { copeWithWeird, hold, talkTo, waitFor, walkTo } from "../../../../sim/bot/mod.ts";
import { fieldIn } from "../../../../sim/bot/playtests/weird_rules/field.ts";
import { judgeWeirds } from "../../../../sim/bot/playtests/weird_rules/mod.ts";
import { centreOf, distance, Random, TILE, yearOf } from "../../../../sim/core/mod.ts";
import { pedigreeOf } from "../../../../sim/folk/kinship/mod.ts";
import type { Hero } from "../../../../sim/folk/people.ts";
import { Audit } from "../../../../sim/game/audit.ts";
import type { Spell } from "../../../../sim/game/weird/spells.ts";
import { weirdsOf } from "../../../../sim/story/weird/kinds.ts";
import { checkTrial, loreWith, shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";
import { enterSite, homesOf } from "../../../support/weird.ts";

const LINK = { roundTripMs: 150, jitterMs: 30 };

function weirdOf(name: string, { turn = "", carried = "" }) {
  const stage = (kind: string, lines: string) => `stage ${kind}\nlasts 5 seconds\n${lines}\nend\n`;
  return `weird ${name}\nabout: x\ngentle\nsign: x\nrule: x\nknack: x\n${stage("hint", "")}` +
    `${stage("turn", turn)}${stage("shock", "")}${stage("carried", carried)}end\n`;
}

test("in a site's first room, at 150 ms", async (t) => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna", LINK).client;
  const { site, layout, room, haven } = enterSite(sandbox, anna), { folk } = sandbox.game.world;
  const { stats } = anna.view.net;
  const suffer = (weird: string) => {
    order(sandbox, anna, "weird dispel");
    sandbox.play(anna, walkTo(anna, haven));
    order(sandbox, anna, `weird try ${weird}`);
  };
  order(sandbox, anna, "weird dispel");

  await t.step("a loop is predicted, and a bot that knows the knack backs out of it", () => {
    suffer("the_way_in shock");
    const gate = layout.gates.find(({ door, kind }) =>
      kind === "open" && layout.graph.doors[door].from === room.id
    )!;
    const beyond = centreOf(gate.sides[1], haven.space), before = stats.corrections;
    anna.follow(walkTo(anna, beyond));
    assert.ok(sandbox.runUntil(() => anna.hero.jumps > 0, 5000));
    // The server has not yet heard of the step that did it.
    assert.ok(distance((folk.heroes.values().next().value as Hero).spot, anna.hero) > 2 * TILE);
    sandbox.play(anna, copeWithWeird(anna, walkTo(anna, beyond)));
    sandbox.play(anna, walkTo(anna, haven));
    assert.equal(stats.corrections, before);
    assert.deepEqual(Object.keys(anna.view.weird.notes[0].lessons), ["sign", "rule", "knack"]);
  });

  await t.step("nor is a slope, a wall, a rewind, a weight or a swap ever corrected", () => {
    for (
      const weird of [
        "the_lees",
        "the_listener",
        "second_thoughts",
        "what_you_are_worth",
        "the_wrong_coat",
      ]
    ) {
      suffer(`${weird} shock`);
      const before = stats.corrections, random = new Random(1);
      for (let burst = 0; burst < 10; burst++) {
        const y = anna.hero.y > haven.y ? -1 : 1, attack = random.chance(0.3);
        sandbox.play(anna, hold({ x: random.between(-1, 1), y, attack }, 32));
      }
      assert.deepEqual([weird, anna.rules.warp?.take, stats.corrections], [
        weird,
        anna.hero.take,
        before,
      ]);
    }
  });

  await t.step(
    "the ghosts are the player's own dead, and the old hall's people were alive then",
    () => {
      const hero = folk.heroes.values().next().value as Hero;
      const meet = (weird: string) => {
        suffer(`${weird} turn`);
        sandbox.run(400);
        const [ghost] = anna.sees("villager"),
          { lines } = sandbox.play(anna, talkTo(anna, ghost.id))!;
        anna.view.ask({ kind: "leave" });
        return { person: folk.people.get(lines[0].speaker!.person as never), lines };
      };
      const { person, lines } = meet("the_family");
      assert.ok(person.died !== null && pedigreeOf(folk).isAbove(person.id, hero));
      assert.match(lines[0].text, /Anna/);
      const { born, died } = meet("the_long_evening").person;
      const then = yearOf(sandbox.game.world.time) - 200;
      assert.ok(born < then && then < died!);
    },
  );

  await t.step("a latecomer falls in with the course, and the two swap bodies", async () => {
    const lore = await loreWith(
      weirdOf("muddle", { turn: "swap bodies every 5 seconds" }).replace(
        "turn\nlasts 5",
        "turn\nlasts 30",
      ),
    );
    sandbox.apply({ kind: "lore", lore });
    sandbox.run(100);
    assert.equal(homesOf(sandbox, "muddle").length, 1);
    order(sandbox, anna, "weird dispel", "weird place muddle");
    assert.ok(homesOf(sandbox, "muddle").includes(site.id));
    const boris = sandbox.join("Boris", LINK).client;
    enterSite(sandbox, boris);
    sandbox.runUntil(() => boris.view.weird.spell?.stage === "turn", 8000);
    const places = [anna, boris].map(({ hero: { x, y } }) => ({ x, y }));
    assert.ok(sandbox.runUntil(() => anna.hero.jumps > 0 && boris.hero.jumps > 0, 4000));
    assert.deepEqual([boris, anna].map(({ hero: { x, y } }) => ({ x, y })), places);
    sandbox.run(400);
    const [other] = boris.sees("hero");
    assert.equal(boris.view.weird.seemings.get(other.id)?.as, "person");
    const sinceOf = (hero) =>
      hero.playedTicks -
      sandbox.game.world.records.table<number, { site: Spell }>("spells").get(hero.id).site.since!;
    const [first, second] = folk.heroes.values().map(sinceOf);
    assert.equal(first, second);
  });

  await t.step("a weird that leaves the lore lets go, and leaves its site", async () => {
    sandbox.apply({ kind: "lore", lore: await shippedLore() });
    sandbox.run(1000);
    assert.deepEqual(homesOf(sandbox, "muddle"), []);
    assert.notEqual(anna.view.weird.spell?.weird, "muddle");
    assert.deepEqual([anna.rules.warp, sandbox.log], [null, []]);
  });
});

test("bred coin is booked, and leaves even after a restart", async () => {
  const first = await openSandbox(), audit = new Audit(first.game.world);
  const before = first.join("Anna").client, purse = before.holds("coin");
  order(first, before, "weird try the_increase turn");
  first.run(7000);
  assert.deepEqual([before.holds("coin"), audit.check()], [purse + 2, 0]);

  const second = restarted(first), anna = second.join("Anna").client;
  const again = new Audit(second.game.world);
  assert.ok(second.play(anna, waitFor(() => anna.view.weird.spell?.stage === "turn")));
  assert.equal(anna.view.weird.notes[0].weird, "the_increase");
  order(second, anna, "weird dispel");
  second.run(4500);
  assert.deepEqual([anna.holds("coin"), again.check()], [purse, 0]);
});

test("the guide's new weird changes a rule, and one that changes nothing does not count", async () => {
  const guide = await Deno.readTextFile(new URL("../../../../docs/weird.md", import.meta.url));
  const text = /```lore\n([^]*?)```/.exec(guide)![1] +
    weirdOf("level", { turn: "tilt floor by 0% for 5 seconds" });
  const { lore, faults } = await checkTrial(text);
  assert.deepEqual(faults, []);
  const sandbox = await openSandbox({ lore: lore! });
  const weirds = ["the_undertow", "level"].map((name) => weirdsOf(lore!).get(name)!);
  const field = fieldIn(sandbox.game.world.plan, new Random(1));
  assert.deepEqual(
    judgeWeirds(sandbox, { weirds, field }).map(({ played, proof }) => [played, proof?.isWonWith]),
    [[1, false], [1, undefined]],
  );
  assert.deepEqual(sandbox.log, []);
});

test("a writer is told of a weird that changes nothing, or could not work", async () => {
  const faultsOf = async (stages) =>
    (await checkTrial(weirdOf("trial", stages))).faults.map(({ severity, text }) =>
      `${severity} ${text}`
    ).join("\n");
  assert.match(await faultsOf({ turn: "shows mist" }), /^warning This weird changes no rule/);
  assert.match(await faultsOf({ turn: "march bred coin off" }), /^error No coin is bred here/);
  assert.match(
    await faultsOf({ turn: "conjure 2 rat", carried: "conjure 2 rat" }),
    /^error `conjure 2 rat` cannot be carried outside/,
  );
  assert.match(await faultsOf({ turn: "loop rooms for 100 laps" }), /^error .*99/);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { centreOf, countOf } from "../../../sim/core/mod.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { loreOfOnly, villageWith } from "../../support/stories.ts";

let timberOnly: ReturnType<typeof loreOfOnly> | undefined;

async function lodge() {
  const village = await villageWith(), jack = village.worker("lumberjack");
  village.stories.reload(village.lore = await (timberOnly ??= loreOfOnly("short_of_timber")));
  const { households, people } = village.stage.folk;
  households.edit(people.get(jack).household).stock = { coin: 200, timber: 1 };
  return { village, jack, hero: village.hero };
}

test("the timber quest runs from mark to payment", async () => {
  const { village, jack, hero } = await lodge(), { stories, stage } = village;
  const events: string[] = [];
  stage.events.listen(({ kind }) => events.push(kind));
  assert.equal(stories.markOn(hero, jack), "offer");
  const [, logs, pay] = /(\d+) logs.* (\d+) coins/.exec(village.say(jack))!.map(Number);
  assert.ok(logs >= 4 && logs <= 6);
  assert.equal(village.stockOf(jack).coin, 200);

  stories.conversations.choose(hero, 0);
  assert.equal(village.stockOf(jack).coin, 200 - pay);
  assert.equal(stories.markOn(hero, jack), null);
  const home = settlementOf(stage.folk, stage.folk.people.get(jack)), [entry] = village.journal();
  const wood = stage.folk.places.values().find(({ settlement }) => settlement === home.id)!;
  assert.deepEqual(entry.progress, { have: 0, need: logs });
  assert.deepEqual(entry.reward, [{ good: "coin", count: pay }]);
  assert.deepEqual(entry.pointer, centreOf(wood.centre));
  assert.ok(entry.aim.includes(wood.name) && entry.about.includes("timber"));

  village.pack().timber = logs + 1;
  village.pass(10);
  assert.deepEqual(village.journal()[0].pointer, stage.spotOf(jack));
  assert.equal(stories.markOn(hero, jack), "hand_in");
  village.say(jack, [0]);
  assert.deepEqual([village.coin(), village.pack().timber], [5 + pay, 1]);
  assert.deepEqual(village.stockOf(jack), { coin: 200 - pay, timber: 1 + logs });
  assert.equal(village.journal()[0].state, "done");

  stories.conversations.choose(hero, 0);
  village.pass(10);
  assert.equal(village.coin(), 5 + pay);
  assert.deepEqual(events, ["quest_taken", "quest_ended", "annal_written"]);
});

test("a lumberjack offers only while he is short and can pay", async () => {
  const { village, jack, hero } = await lodge(), mark = () => village.stories.markOn(hero, jack);
  village.stockOf(jack).timber = 24;
  assert.equal(mark(), null);
  village.stockOf(jack).timber = 23;
  assert.equal(mark(), "offer");
  village.stockOf(jack).coin = 2;
  assert.equal(mark(), null);
});

test("an offer is the same after declining, leaving, giving up and a restart", async () => {
  const { village, jack, hero } = await lodge(), first = village.say(jack);
  village.stories.conversations.choose(hero, 1);
  assert.deepEqual(village.journal(), []);
  assert.equal(village.say(jack), first);
  village.stories.conversations.leave(hero);
  village.pass(500);
  village.restart();
  assert.equal(village.say(jack), first);
  village.stories.conversations.choose(hero, 0);
  village.stories.giveUp(hero, village.journal()[0].id);
  assert.equal(village.stockOf(jack).coin, 200);
  assert.equal(village.say(jack), first);
});

test("of two players reading the offer, the second cannot take pay that is gone", async () => {
  const { village, jack, hero } = await lodge(), other = village.stage.bear("Ash");
  village.stockOf(jack).coin = 14;
  village.say(jack);
  village.say(jack, [], other);
  village.stories.conversations.choose(hero, 0);
  village.stories.conversations.choose(other, 0);
  assert.deepEqual([village.journal().length, village.journal(other).length], [1, 0]);
  assert.match(village.heard(other), /moment has passed/);
});

test("a hand-in whose logs vanish while the player reads changes nothing", async () => {
  const { village, jack, hero } = await lodge();
  village.say(jack, [0]);
  village.pack().timber = 6;
  village.say(jack);
  village.pack().timber = 3;
  village.stories.conversations.choose(hero, 0);
  assert.deepEqual([village.coin(), village.pack().timber, village.stockOf(jack).timber], [
    5,
    3,
    1,
  ]);
  assert.equal(village.journal()[0].state, "open");
});

test("a quest is paid even if others have met the need, and never changes once ended", async () => {
  const { village, jack } = await lodge();
  village.say(jack, [0]);
  village.stockOf(jack).timber = 99;
  village.pack().timber = 6;
  village.say(jack, [0]);
  const ended = structuredClone(village.journal());
  assert.equal(ended[0].state, "done");
  village.stage.folk.people.edit(jack).died = 300;
  village.stage.events.emit({ kind: "person_died", person: jack });
  village.stories.giveUp(village.hero, ended[0].id);
  village.pass(20);
  assert.deepEqual(village.journal(), ended);
});

test("when the giver dies the quest fails and the pay returns, even for a player who is away", async () => {
  const { village, jack } = await lodge();
  village.say(jack, [0]);
  village.stage.folk.people.edit(jack).died = 300;
  village.stage.events.emit({ kind: "person_died", person: jack });
  village.pass(1, []);
  const [{ state, aim }] = village.journal();
  assert.equal(state, "failed");
  assert.ok(aim.startsWith(village.stage.folk.people.get(jack).givenName));
  assert.equal(village.stockOf(jack).coin, 200);
});

test("looking at marks and journals stores nothing", async () => {
  const { village, jack, hero } = await lodge();
  village.say(jack, [0], village.stage.bear("Ash"));
  village.stage.records.takeChanges();
  const before = JSON.stringify([...village.stage.folk.households.values()]);
  for (const { id } of village.stage.folk.people.values()) village.stories.markOn(hero, id);
  assert.equal(village.stories.markOn(hero, jack), "offer");
  village.journal();
  assert.deepEqual(village.stage.records.takeChanges(), []);
  assert.equal(JSON.stringify([...village.stage.folk.households.values()]), before);
});

test("whatever players do and wherever they stop, coin is conserved and the quest can be finished", async () => {
  const act = fc.tuple(
    fc.constantFrom(
      "talk",
      "talk",
      "yes",
      "yes",
      "no",
      "leave",
      "fell",
      "lose",
      "give up",
      "pass",
      "restart",
    ),
    fc.nat(2),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(act, { minLength: 15, maxLength: 50 }), async (acts) => {
      const { village, jack } = await lodge();
      const heroes = [village.hero, village.stage.bear("Ash"), village.stage.bear("Elm")];
      const coin = village.total("coin");
      let timber = village.total("timber");
      for (const [what, who] of acts) {
        const hero = heroes[who],
          { stories } = village,
          held = countOf(village.pack(hero), "timber");
        if (what === "talk") stories.conversations.talk(hero, jack);
        if (what === "yes" || what === "no") {
          stories.conversations.choose(hero, Number(what === "no"));
        }
        if (what === "leave") stories.conversations.leave(hero);
        if (what === "fell") [village.pack(hero).timber, timber] = [held + 6, timber + 6];
        if (what === "lose" && delete village.pack(hero).timber) timber -= held;
        if (what === "give up") stories.giveUp(hero, village.journal(hero)[0]?.id);
        if (what === "pass") village.pass(7, heroes);
        if (what === "restart") village.restart();
        assert.deepEqual([village.total("coin"), village.total("timber")], [coin, timber]);
      }
      for (const hero of heroes) {
        if (village.journal(hero)[0]?.state === "open") {
          village.pack(hero).timber = 6;
          village.say(jack, [0], hero);
          assert.equal(village.journal(hero)[0].state, "done");
        }
        const paid = village.journal(hero).flatMap(({ reward }) => reward);
        assert.equal(village.coin(hero), paid.reduce((sum, { count }) => sum + count, 5));
      }
    }),
    { seed: 4, numRuns: 60 },
  );
});

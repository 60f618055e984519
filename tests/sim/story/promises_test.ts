import assert from "node:assert/strict";
import fc from "fast-check";
import { Playhouse } from "../../../content/language/rehearsal/mod.ts";
import { countOf, TICKS_PER_HOUR } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { spareOf } from "../../../sim/folk/kit.ts";
import { retold } from "../../../sim/story/deeds.ts";
import { foesOf, summonsesIn } from "../../../sim/story/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { errand, Village, villageWith } from "../../support/stories.ts";

const asking = (trade: string, name: string, rest: string) =>
  errand(rest, name).replace("works as priest", `works as ${trade}`);

const handIn = (words: string) => `
  step first
    aim: Come back.
    when player talks to giver
      say as giver: ${words}
      choice: Done.
        succeed: You ran an errand.
      end
      choice: Not yet.
        say as giver: Hm.
      end
    end
  end`;

const LORE = [
  asking("smith", "one_errand", handIn("The first?")),
  asking("smith", "another_errand", handIn("The second?")),
  asking(
    "lumberjack",
    "search_party",
    `step first
    aim: Fight.
    track foes
    spawn 2 wolf near giver's settlement's wilds
    when foes are beaten then go to seek
  end
  step seek
    aim: Seek.
    hide 1 fang near giver's settlement's outskirts
    when player has 1 fang then go to bring
  end
  step bring
    aim: Bring it.
    when player talks to giver
      take 1 fang from player
      deed: {player} found the fang.
      succeed: You found it.
    end
  end`,
  ),
  asking(
    "priest",
    "pelts",
    `counter kills
  step first
    aim: Gather.
    track 4 pelt
    lend 1 bone to player
    when player has 4 pelt then go to bring
  end
  step bring
    aim: Bring.
    track kills of 9
    when player does not have 4 pelt then go to again
    when player talks to giver
      give 4 pelt from player to giver
      take 1 bone from player
      succeed
    end
  end
  step again
    aim: Gather again.
    when player has 4 pelt then go to bring
  end
  when player kills wolf then raise kills by 1
  after 2 hours then fail: Too slow.`,
  ).replace("reward 7 coin", "let pay be 7 coin\n  reward pay").replace("Will you?", "For {pay}?"),
].join("\n");

let start: Promise<Village> | undefined;

/** The lore is checked once, and each test has a copy of the village. */
async function village() {
  const { stage, lore } = await (start ??= villageWith(LORE));
  const fresh = new Village(new Playhouse(lore, stage.records.all()), lore, "Ash");
  const [priest, smith, jack] = ["priest", "smith", "lumberjack"].map((is) => fresh.worker(is));
  for (const person of [priest, smith, jack]) fresh.stockOf(person).coin = 50;
  return { village: fresh, hero: fresh.hero, priest, smith, jack };
}

async function party() {
  const set = await village(), { village: at, hero, priest } = set, mate = at.stage.bear("Elm");
  for (const each of [hero, mate]) at.stage.events.emit({ kind: "hero_arrived", hero: each });
  at.say(priest, [0]);
  at.pass(1, [hero, mate]);
  at.stories.share({ hero, story: at.stories.theatre.shelf.openOf(hero)[0] }, mate);
  return { ...set, mate };
}

test("a villager with several matters lets a player reach each, and none blocks another", async () => {
  const { village: at, hero, smith } = await village(), { stories } = at;
  const offers = stories.conversations.mattersOf(hero, smith);
  assert.deepEqual(offers.map(({ mark }) => mark), ["offer", "offer"]);
  for (const { key } of offers.toReversed()) {
    stories.conversations.talk(hero, smith, { matter: key });
    stories.conversations.choose(hero, 0);
  }
  assert.deepEqual(stories.conversations.mattersOf(hero, smith).map(({ mark }) => mark), [
    "hand_in",
    "hand_in",
  ]);
  const asked = [0, 1].map(() => [at.say(smith), stories.conversations.choose(hero, 1)][0]);
  assert.deepEqual(asked.sort(), ["The first?", "The second?"]);
});

test("a quest that a player has done gives way to one that they have not", async () => {
  const { village: at, hero, smith } = await village();
  const keys = () => at.stories.conversations.mattersOf(hero, smith).map(({ key }) => key),
    before = keys();
  at.say(smith, [0]);
  at.say(smith, [0]);
  assert.deepEqual(keys(), before.toReversed());
});

test("a quest ends sensibly whoever meets its aim, and what it hid can be picked up", async () => {
  const { village: at, hero, jack } = await village(), { records } = at.stage;
  at.say(jack, [0]);
  const [first, second] = foesOf(records, at.journal()[0].id);
  summonsesIn(records).delete(first);
  assert.deepEqual(at.journal()[0].progress, { have: 1, need: 2 });
  summonsesIn(records).delete(second);
  at.pass(10);
  at.restart();
  assert.equal(at.pack().fang, undefined);
  at.stage.folk.heroes.edit(hero).spot = at.journal()[0].pointer!;
  at.pass(10);
  assert.deepEqual([at.pack().fang, spareOf(at.stage.folk.heroes.get(hero), "fang")], [1, 0]);
  at.say(jack);
  assert.equal(
    [...openAnnals(at.stage.records).events.values()].at(-1)!.text,
    "Ash found the fang.",
  );
  assert.deepEqual(at.stage.folk.heroes.get(hero).kit.lent, {});
});

test("only a player's first success in a quest is told from its ending", async () => {
  const { village: at, hero, smith } = await village(), { events } = openAnnals(at.stage.records);
  const before = events.size;
  for (let round = 0; round < 3; round++) {
    at.stories.conversations.talk(hero, smith, { about: "one_errand" });
    at.stories.conversations.choose(hero, 0);
    at.say(smith, [0]);
  }
  assert.deepEqual([...events.values()].slice(before).map(({ text }) => text), [
    "Ash ran an errand.",
  ]);
  for (const ending of ["You kept your word.", "Maud thanks you.", "You are a fool."]) {
    assert.doesNotMatch(retold(ending, { doer: "Ash", title: "Alms" }), /\byour?\b/i);
  }
});

test("the poor pay in kind, and say so, and the destitute offer nothing", async () => {
  const { village: at, hero, priest } = await village(), { households, people } = at.stage.folk;
  const house = () => households.edit(people.get(priest).household);
  house().stock = {};
  assert.equal(at.stories.markOn(hero, priest), null);
  house().stock = { coin: 1, fang: 40 };
  assert.equal(at.stories.markOn(hero, priest), "offer");
  const count = Number(/^For (\d+) .*fangs?\?$/.exec(at.say(priest))![1]);
  at.stories.conversations.choose(hero, 0);
  at.pack().pelt = 4;
  at.say(priest);
  assert.deepEqual([at.pack().fang, house().stock], [count, {
    coin: 1,
    fang: 40 - count,
    pelt: 4,
  }]);
});

test("pay that was set aside goes after a giver who moves, and to the player if nobody is left", async () => {
  for (const fate of ["moves", "dies"]) {
    const { village: at, hero, smith, priest } = await village(), { folk, events } = at.stage;
    at.say(smith, [0]);
    const total = at.total("coin"), { household } = folk.people.get(priest);
    for (const id of folk.households.get(folk.people.get(smith).household).members) {
      Object.assign(folk.people.edit(id), fate === "dies" ? { died: 300 } : { household });
    }
    if (fate === "dies") events.emit({ kind: "person_died", person: smith });
    else at.stories.giveUp(hero, at.journal()[0].id);
    at.pass(20);
    assert.deepEqual([at.stockOf(priest).coin, at.coin()], fate === "dies" ? [50, 12] : [57, 5]);
    assert.equal(at.total("coin"), total);
    if (fate === "dies") {
      assert.ok(at.journal()[0].aim.includes(`${folk.people.get(smith).givenName} has died`));
    }
  }
});

test("sharers pool their goods, count a kill once, and split one reward", async () => {
  const { village: at, hero, mate, priest } = await party();
  [at.pack().pelt, at.pack(mate).pelt] = [3, 2];
  for (const each of [hero, mate]) {
    at.stage.events.emit({ kind: "hero_killed", hero: each, creature: "wolf" });
  }
  at.pass(20, [hero, mate]);
  for (const each of [hero, mate]) {
    assert.deepEqual(at.journal(each)[0].progress, { have: 1, need: 9 });
  }
  at.say(priest, [], mate);
  assert.deepEqual([at.coin(), at.coin(mate), at.stockOf(priest).coin], [9, 8, 43]);
  assert.deepEqual([at.pack().pelt, at.pack().bone, at.pack(mate).pelt], [1, undefined, undefined]);
  assert.deepEqual([at.journal()[0].state, at.journal(mate)[0].state], ["done", "done"]);
});

test("one who gives up a shared quest leaves its props and pay to the rest", async () => {
  const { village: at, hero, mate, priest } = await party();
  at.stories.giveUp(hero, at.journal()[0].id);
  assert.deepEqual([at.pack().bone, at.pack(mate).bone], [undefined, 1]);
  at.pack(mate).pelt = 4;
  at.say(priest, [], mate);
  assert.deepEqual([at.coin(), at.coin(mate), at.journal()[0].state], [5, 12, "failed"]);
});

test("a shared deadline runs while anyone plays, and no faster for two", async () => {
  const { village: at, hero, mate } = await party();
  at.pass(TICKS_PER_HOUR, [hero, mate]);
  at.stage.events.emit({ kind: "hero_left", hero });
  at.pass(100, []);
  at.pass(TICKS_PER_HOUR - 50, [mate]);
  assert.equal(at.journal(mate)[0].hoursLeft, 1);
  at.pass(100, [mate]);
  assert.deepEqual([at.journal()[0].aim, at.journal(mate)[0].aim], ["Too slow.", "Too slow."]);
});

test("whatever sharers do, coin is conserved, props are not left behind, and no copy differs", async () => {
  const kinds = ["talk", "yes", "share", "share", "skin", "lose", "give up", "leave", "restart"];
  const acts = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.nat(2)), {
    minLength: 30,
    maxLength: 60,
  });
  await fc.assert(
    fc.asyncProperty(acts, async (acts) => {
      const { village: at, hero, mate, priest } = await party();
      const heroes = [hero, mate, at.stage.bear("Oak")], coin = at.total("coin");
      for (const [what, who] of acts) {
        const hero = heroes[who], guest = heroes[(who + 1) % 3], { stories } = at;
        const [story] = stories.theatre.shelf.openOf(hero);
        if (what === "talk" || what === "yes") at.say(priest, what === "yes" ? [0] : [], hero);
        if (what === "share" && story && !stories.hindranceTo({ hero, story }, guest)) {
          stories.share({ hero, story }, guest);
        }
        if (what === "skin") at.pack(hero).pelt = countOf(at.pack(hero), "pelt") + 2;
        if (what === "lose") delete at.pack(hero).pelt;
        if (what === "give up" && story) stories.giveUp(hero, story.id);
        if (what === "leave") at.stage.events.emit({ kind: "hero_left", hero });
        if (what === "restart" && who === 0) at.restart();
        at.pass(10, heroes);
        const open = heroes.flatMap((each) => at.stories.theatre.shelf.openOf(each));
        const copies = new Set(open.map((copy) => JSON.stringify({ ...copy, roles: [] })));
        const bones = heroes.reduce((sum, each) => sum + countOf(at.pack(each), "bone"), 0);
        const quests = new Set(open.map(({ id }) => id)).size;
        assert.deepEqual([at.total("coin"), bones, copies.size], [coin, quests, quests]);
      }
      assert.deepEqual(at.stage.reported, []);
    }),
    { seed: 7, numRuns: 15 },
  );
});

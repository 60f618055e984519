import assert from "node:assert/strict";
import fc from "fast-check";
import { type HeroId, Records, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../../sim/core/mod.ts";
import {
  acquaintancesOf,
  arrive,
  bend,
  forgetStale,
  gossipIn,
  MOST_ACQUAINTANCES,
  MOST_MEMORIES,
  MOST_RUMOURS,
  NAMELESS,
  newsKnownTo,
  regardFor,
  remember,
  residentsOf,
  rumoursIn,
  satchelsIn,
  setOut,
  SPREAD_HOURS,
  startNews,
} from "../../../sim/folk/hearsay/mod.ts";
import { openFolk } from "../../../sim/folk/people.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { smallWorld } from "../../support/sandbox.ts";
import { villageWith } from "../../support/stories.ts";

const hero = 1 as HeroId, slaying = { kind: "slaying", hero, creature: "wolf", count: 2 } as const;

async function openLedgers() {
  const kept = ["settlements", "households", "people"];
  const records = new Records((await smallWorld()).filter(({ table }) => kept.includes(table)));
  const folk = openFolk(records), world = { records, folk, time: 300 * 56 * TICKS_PER_DAY };
  const [here, there] = folk.settlements.values().filter(({ abandoned }) => abandoned === null);
  const hearers = ({ id }) =>
    residentsOf(folk, id).filter((who) => newsKnownTo(world, who.id).length > 0);
  return { world, here, there, hearers, locals: residentsOf(folk, here.id) };
}

test("news goes round a settlement in hours, never leaves it unaided, and fades", async () => {
  const { world, here, there, hearers, locals } = await openLedgers(), counts: number[] = [];
  startNews(world, slaying, [locals[0].id]);
  for (let hour = 0; hour <= SPREAD_HOURS[here.rank]; hour++, world.time += TICKS_PER_HOUR) {
    counts.push(hearers(here).length);
  }
  assert.deepEqual([counts[0], counts.at(-1)], [1, locals.length]);
  assert.ok(new Set(counts).size > 3, `${counts}`);
  world.time += 10 * TICKS_PER_DAY;
  assert.deepEqual(hearers(there), []);
  world.time += 20 * TICKS_PER_DAY;
  forgetStale(world, here.id);
  assert.deepEqual(gossipIn(world).get(here.id), []);
});

test("a traveller carries what they had heard when they left, and nothing later", async () => {
  const { world, here, there, locals } = await openLedgers(), person = locals[0].id;
  startNews(world, slaying, [person]);
  setOut(world, { person, settlement: here.id });
  startNews(world, { kind: "death", person: locals[1].id }, [locals[2].id]);
  world.time += TICKS_PER_DAY;
  assert.deepEqual(newsKnownTo(world, person).map(({ kind }) => kind), ["slaying"]);
  arrive(world, { person, settlement: there.id });
  assert.deepEqual(
    rumoursIn(world, there.id).map(({ kind, from, sources }) => [kind, from, sources]),
    [["slaying", here.id, [person]]],
  );
  setOut(world, { person, settlement: there.id });
  arrive(world, { person, settlement: here.id });
  assert.deepEqual([newsKnownTo(world, person).length, satchelsIn(world).size], [2, 0]);
});

test("retelling swells a number, grows the beast and loses the name, and never the reverse", async () => {
  const { world, here, there, locals } = await openLedgers();
  startNews(world, slaying, [locals[0].id]);
  const [truth] = rumoursIn(world, here.id);
  fc.assert(
    fc.property(fc.array(fc.nat(9999), { minLength: 80, maxLength: 80 }), (tellers) => {
      let tale = { ...truth, from: there.id } as typeof truth;
      for (const teller of tellers) {
        const next = bend(tale, teller);
        assert.ok(next.count! >= tale.count! && next.swell >= tale.swell && next.slip >= tale.slip);
        tale = next;
      }
      assert.deepEqual([tale.count, tale.swell, tale.slip, tale.creature], [
        99,
        3,
        NAMELESS,
        "wolf",
      ]);
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("storage is bounded however much a player does, and regard fades to nothing", async () => {
  const { world, here, locals } = await openLedgers();
  const living = world.folk.people.values().filter(({ died }) => died === null).take(120).toArray();
  for (const [at, { id: person }] of [...living, ...Array(9).fill(living[0])].entries()) {
    remember(world, { person, hero }, { kind: "help", weight: 10 + at % 20, text: `deed ${at}` });
    startNews(world, { kind: "death", person }, [locals[0].id]);
  }
  const known = acquaintancesOf(world, hero), pair = { person: known[0].person, hero };
  assert.deepEqual(
    [known.length, known[0].memories.length, rumoursIn(world, here.id).length],
    [MOST_ACQUAINTANCES, MOST_MEMORIES, MOST_RUMOURS],
  );
  const fresh = regardFor(world, pair);
  world.time += 30 * TICKS_PER_DAY;
  assert.ok(regardFor(world, pair) > 0 && regardFor(world, pair) < fresh);
  world.time += 30 * TICKS_PER_DAY;
  assert.equal(regardFor(world, pair), 0);
});

test("a dialogue's favours, memories and news happen wholly or not at all", async () => {
  const village = await villageWith(`chatter grateful
    require speaker is player's mother
    have speaker owe player a favour
    have speaker remember player fondly: you sat up with me
    spread word from speaker: {player} sat up all night
    choice: Twice.
      call in a favour from speaker
      call in a favour from speaker
    end
    choice: Think nothing of it.
      say as speaker: {Speaker's memory}.
    end
  end`);
  const { stage, stories, hero } = village, world = { ...stage, time: stage.now() };
  const { mother } = stage.folk.heroes.get(hero);
  const marks = () => [
    acquaintancesOf(world, hero).map(({ favours, memories }) => [favours, memories.length]),
    newsKnownTo(world, mother).filter((each) => each.hero === hero).length,
  ];
  stories.conversations.talk(hero, mother, { about: "grateful" });
  stories.conversations.choose(hero, 0);
  assert.deepEqual(marks(), [[], 0]);
  stories.conversations.talk(hero, mother, { about: "grateful" });
  stories.conversations.choose(hero, 1);
  assert.equal(stories.conversations.sceneOf(hero)?.lines[0].text, "You sat up with me.");
  assert.deepEqual(marks(), [[[1, 1]], 1]);
});

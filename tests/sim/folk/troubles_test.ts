import assert from "node:assert/strict";
import { runTest } from "../../../content/language/rehearsal/mod.ts";
import { countOf, Random, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { bloodBetween } from "../../../sim/folk/kinship/mod.ts";
import { isProtected } from "../../../sim/folk/lifetimes/mod.ts";
import { troubleKindsOf } from "../../../sim/folk/troubles/declarations.ts";
import { MOST_KEPT, recordDeed } from "../../../sim/folk/troubles/deeds.ts";
import { embitter, grudgeBetween } from "../../../sim/folk/troubles/grudges.ts";
import { PATIENCE_TICKS } from "../../../sim/folk/troubles/holds.ts";
import { troubleHour, USUAL_TROUBLES } from "../../../sim/folk/troubles/hour.ts";
import { MOST_OPEN, raiseTrouble } from "../../../sim/folk/troubles/raising.ts";
import { MOST_REMEMBERED, settleTrouble } from "../../../sim/folk/troubles/settling.ts";
import {
  isLaidUp,
  openTroublesIn,
  type Trouble,
  troublesIn,
} from "../../../sim/folk/troubles/trouble.ts";
import { declarationsOf, Draft } from "../../../sim/lore/mod.ts";
import { ledgersOf } from "../../../sim/story/telling.ts";
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { type Village, villageWith } from "../../support/stories.ts";

const ledgers = (village: Village) => ledgersOf(village.stories.theatre);
const all = ({ stage }: Village) => [...troublesIn(stage.records).values()];

/** Only troubles move, so whatever changes is their doing. */
function live(village: Village, hours: number, { isPlaying = false } = {}) {
  const { stage } = village;
  for (let count = 0; count < hours; count++) {
    stage.time += TICKS_PER_HOUR;
    if (isPlaying) stage.folk.heroes.edit(village.hero).playedTicks += TICKS_PER_HOUR;
    const now = ledgers(village), gone = stage.time / TICKS_PER_HOUR;
    for (const { id: settlement } of stage.plan.settlements) {
      const luck = stage.seed.stream(`${settlement} ${gone}`);
      troubleHour({ ...now, settlement, hour: gone % 24, luck, isCast: () => false });
    }
    stage.events.deliver();
  }
}

function raised(village: Village, kind: string) {
  const luck = new Random(1);
  for (let tries = 0; tries < 40; tries++) {
    for (const { id: settlement } of village.stage.plan.settlements) {
      const trouble = raiseTrouble(ledgers(village), { kind, settlement, luck });
      if (trouble) return trouble;
    }
  }
  throw new Error(`Nobody has cause for ${kind}.`);
}

function take(village: Village, { seeker }: Trouble, about: string, hero = village.hero) {
  village.stories.conversations.talk(hero, seeker, { about });
  village.stories.conversations.choose(hero, 0);
  village.stage.events.deliver();
  assert.equal(village.journal(hero)[0].state, "open");
}

test("a new world has troubles of several kinds in every settlement", async () => {
  const { stage } = await villageWith();
  for (const { id, rank } of stage.plan.settlements) {
    const open = openTroublesIn(stage.records, id);
    assert.equal(open.length, USUAL_TROUBLES[rank]);
    assert.ok(new Set(open.map(({ kind }) => kind)).size >= 4);
  }
  const open = [...troublesIn(stage.records).values()].filter(({ ending }) => !ending);
  assert.ok(open.some(({ past }) => past.length > 0));
});

test("left alone for three years, troubles chain, keep coin and lives, and stay few", async () => {
  const village = await villageWith(), { stage } = village, table = troublesIn(stage.records);
  const living = () => [...stage.folk.people.values()].filter(({ died }) => died === null);
  const before = { coin: village.total("coin"), people: living() }, ended: Trouble[] = [];
  const kin = before.people.filter(({ id }) => isProtected(stage, id));
  stage.events.listen((event) => {
    if (event.kind === "trouble_ended") ended.push(table.get(event.trouble));
  });
  live(village, 3 * 56 * 24);

  assert.deepEqual(stage.reported, []);
  assert.equal(village.total("coin"), before.coin);
  const dead = before.people.length - living().length;
  assert.ok(dead > 0 && dead < before.people.length * 0.02, `${dead} died`);
  assert.ok(kin.length > 0 && kin.every(({ died }) => died === null));
  assert.ok(table.size <= stage.plan.settlements.length * (MOST_OPEN + MOST_REMEMBERED));
  // Nobody eats or works here, so nothing need run short.
  const unseen = troubleKindsOf(village.lore).values()
    .filter(({ cause, declaration }) =>
      !cause.startsWith("bare_") && !ended.some(({ kind }) => kind === declaration.name)
    );
  assert.deepEqual([...unseen], []);
  for (const { title, why, ending, sufferer, other, rival, witnesses } of ended) {
    for (const text of [title, why, ending!.text]) assert.match(text, /^\S[^{}[\]|]+$/);
    assert.doesNotMatch(why, /undefined|since \.|\b0 /);
    assert.equal(new Set([sufferer, other, rival, ...witnesses]).size, 5);
  }

  const byId = new Map(ended.map((each) => [each.id, each])), chains = new Set<string>();
  for (const third of ended) {
    const second = byId.get(third.cause!), first = byId.get(second?.cause!);
    if (!first || !second) continue;
    chains.add(`${first.kind} ${second.kind} ${third.kind}`);
    assert.deepEqual(
      third.past.slice(-2),
      [first, second].map((it) => `${it.why} ${it.ending!.text}`),
    );
  }
  assert.ok(chains.size >= 20, `${chains.size} different chains of three`);
});

test("a restart changes nothing that troubles do", async () => {
  const [steady, stopped] = [await villageWith(), await villageWith()];
  live(steady, 20 * 24);
  live(stopped, 9 * 24);
  stopped.restart();
  live(stopped, 11 * 24);
  assert.deepEqual(all(stopped), all(steady));
  assert.deepEqual([...stopped.stage.folk.households.values()], [
    ...steady.stage.folk.households.values(),
  ]);
});

test("a loan is lent, a theft is taken, and an estate's claimants are the dead's own kin", async () => {
  const village = await villageWith(), { folk } = village.stage;
  for (const [kind, sign] of [["debt", 1], ["heirloom", 1], ["thieving", -1]] as const) {
    const stocks = new Map(folk.households.values().map(({ id, stock }) => [id, { ...stock }]));
    const { sufferer, other, amount: { good, count } } = raised(village, kind);
    const gainOf = (person) =>
      countOf(village.stockOf(person), good) -
      countOf(stocks.get(folk.people.get(person).household)!, good);
    assert.ok(count > 0);
    assert.deepEqual([gainOf(sufferer), gainOf(other)], [sign * count, -sign * count]);
  }
  const { deceased, sufferer, other } = raised(village, "estate"),
    late = folk.people.get(deceased!);
  assert.ok(late.died);
  for (const heir of [sufferer, other]) {
    assert.ok(bloodBetween(folk, [late, folk.people.get(heir)], 8));
  }
});

test("an empty larder or workshop raises a trouble, which goes when it is filled some other way", async () => {
  for (const [kind, trade] of [["hunger", "smith"], ["want", "innkeeper"]]) {
    const village = await villageWith(), { folk } = village.stage, who = village.worker(trade);
    const { household } = folk.people.get(who), { settlement } = folk.households.get(household);
    const isTheirs = ({ sufferer }: Trouble) => folk.people.get(sufferer).household === household;
    const arises = () => {
      const luck = new Random(1);
      return raiseTrouble(ledgers(village), {
        kind,
        settlement,
        luck,
        sufferer: kind === "want" ? who : undefined,
      });
    };
    const early = arises(), full = village.stockOf(who);
    assert.ok(!early || !isTheirs(early));
    folk.households.edit(household).stock = {};
    const draft = new Draft();
    for (const { id } of all(village)) {
      settleTrouble(ledgers(village), id, { draft, upshot: "mended", text: "Gone." });
    }
    draft.commit();
    const trouble = Array.from({ length: 10 }, arises).find((each) => each && isTheirs(each))!;
    live(village, 6);
    assert.ok(!trouble.ending);
    folk.households.edit(household).stock = { ...full, [trouble.amount.good]: 500 };
    live(village, 6);
    assert.equal(troublesIn(village.stage.records).get(trouble.id).ending?.upshot, "mended");
  }
});

test("a village whose troubles are all settled has as many again within two hours", async () => {
  const village = await villageWith(), { records, plan } = village.stage;
  for (let turn = 0; turn < 12; turn++) {
    const draft = new Draft();
    for (const { id } of all(village)) {
      settleTrouble(ledgers(village), id, { draft, upshot: "mended", text: "Gone." });
    }
    draft.commit();
    live(village, 2);
    for (const { id, rank } of plan.settlements) {
      assert.ok(openTroublesIn(records, id).length >= USUAL_TROUBLES[rank] - 2);
    }
  }
});

test("a trouble waits for a player who has taken it on, but not for one who has gone for good", async () => {
  const village = await villageWith(), trouble = raised(village, "sickness");
  take(village, trouble, "feverfew");
  live(village, 16 * 24, { isPlaying: true });
  assert.ok(village.stage.time > trouble.due + TICKS_PER_DAY);
  assert.ok(isLaidUp(village.stage.records, trouble.sufferer));
  live(village, PATIENCE_TICKS / TICKS_PER_HOUR + 12);
  village.stories.catchUp(village.hero);
  const [{ state, aim }] = village.journal();
  assert.ok(state === "ended" && aim.startsWith(trouble.ending!.text), aim);
});

test("a trouble that is given up runs its course, and the offer goes", async () => {
  const village = await villageWith(), trouble = raised(village, "delivery");
  const offers = () =>
    village.stories.conversations.mattersOf(village.hero, trouble.seeker).some(({ title }) =>
      title === "Better late"
    );
  take(village, trouble, "better_late");
  village.stories.giveUp(village.hero, village.journal()[0].id);
  assert.ok(offers());
  live(village, (trouble.due - village.stage.time) / TICKS_PER_HOUR + 6);
  assert.ok(trouble.ending);
  assert.ok(!offers());
});

test("when one of two players settles a trouble, the chronicle names them and the other loses nothing", async () => {
  const village = await villageWith(), { stage, stories, hero } = village;
  const trouble = raised(village, "delivery"),
    second = stage.bear("Ash"),
    coin = village.total("coin");
  const pack = { ...village.pack(second) };
  for (const each of [hero, second]) take(village, trouble, "better_late", each);

  stories.conversations.talk(hero, trouble.other, { about: "better_late" });
  stories.conversations.leave(hero);
  assert.equal(trouble.ending, null);
  stories.conversations.talk(hero, trouble.other, { about: "better_late" });
  stories.conversations.choose(hero, 0);
  village.pass(12, [hero, second]);

  assert.equal(village.journal()[0].state, "done");
  const [{ state, aim }] = village.journal(second);
  const how = "Wren delivered it, and took the blame.";
  assert.ok(state === "ended" && aim.startsWith(how), aim);
  assert.deepEqual(village.pack(second), pack);
  assert.equal(village.total("coin"), coin);
  const deeds = [...openAnnals(stage.records).events.values()].filter(({ kind }) =>
    kind === "deed"
  );
  assert.deepEqual(deeds.map(({ text }) => text), [`${trouble.why} ${how}`]);
  assert.deepEqual(trouble.holds, []);
});

test("the chronicle forgets its oldest happenings of play, and nothing is left citing them", async () => {
  const village = await villageWith(),
    { records } = village.stage,
    { events } = openAnnals(records);
  const { settlement, sufferer, other } = raised(village, "feud"), size = events.size;
  const [holder, against] = [sufferer, other].map((id) => village.stage.folk.people.get(id).family);
  const write = (cause) =>
    recordDeed(ledgers(village), {
      kind: "feud",
      title: "A Row",
      text: "Words.",
      settlement,
      actors: [],
      cause,
    });
  const houses = { holder, against: -against as typeof against };
  let last = write(null);
  embitter(records, houses, () => last);
  assert.ok(grudgeBetween(records, houses));
  for (let count = 0; count < 2 * MOST_KEPT.happenings; count++) last = write(last);
  assert.ok(events.size <= size + MOST_KEPT.happenings);
  assert.equal(grudgeBetween(records, houses), undefined);
  for (const { causes } of events.values()) assert.ok(causes.every((id) => events.find(id)));
});

const toothache = (lines = "", outcome = "mend: It fell out.") =>
  `trouble toothache\narises from frailty\nweight 1000\nlasts 1 day\ntitle: A Tooth\n${lines}
  - {sufferer} bit a stone.\nhelped: {hero} pulled it.\noutcome\n${outcome}\nend\nend\n`;

test("a writer's own kind arises, leads on to another, and ends quietly if it is removed", async () => {
  const village = await villageWith(
    toothache(
      "require sufferer is adult",
      "worsen: {other} pulled it.\nraise debt for sufferer against other",
    ),
  );
  live(village, 12 * 24);
  const debt = all(village).find(({ kind, past }) =>
    kind === "debt" && /bit a stone/.test(past.at(-1) ?? "")
  );
  assert.ok(debt);
  const open = raised(village, "toothache");
  await village.edit("");
  live(village, 6);
  assert.equal(open.ending?.upshot, "overtaken");
  assert.deepEqual(village.stage.reported, []);
});

test("a trouble that could not be told is refused, with the reason", async () => {
  for (
    const [text, reason] of [
      [toothache("thing: {deceased}'s tooth"), /`deceased` is not known/],
      [toothache("over sufferer's age coin"), /`sufferer` is not known/],
      [toothache("", "mend: Out.\nsay as other: Ow."), /No player is there/],
      [toothache("", "if chance 50% then mend: Out."), /Every way through/],
    ] as const
  ) assert.match((await checkTrial(text)).faults.map(({ text }) => text).join(), reason);
});

test("the example in the manual has no faults, and its test passes", async () => {
  const page = await Deno.readTextFile(new URL("../../../docs/troubles.md", import.meta.url));
  const { lore, faults } = await checkTrial(/```lore\n([^]*?)```/.exec(page)![1]);
  assert.deepEqual(faults, []);
  const example = declarationsOf(lore!, "test").at(-1)!;
  assert.equal(runTest(lore!, example, { seed: "stories", isFull: false }).failure, null);
});

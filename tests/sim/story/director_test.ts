import { residentsOf } from "../../../sim/folk/hearsay/grapevine.ts";
import { die } from "../../../sim/folk/lifetimes/deaths.ts";
import { tieBetween } from "../../../sim/folk/kinship/ties.ts";
import assert from "node:assert/strict";
import { centreOf, Random } from "../../../sim/core/mod.ts";
import { isProtected } from "../../../sim/folk/lifetimes/protection.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { recordDeed } from "../../../sim/folk/troubles/deeds.ts";
import { castIn } from "../../../sim/game/players_cast.ts";
import { arcsOf, chaptersOf } from "../../../sim/story/destiny/arcs.ts";
import { picksFor } from "../../../sim/story/destiny/choosing.ts";
import { modelOf } from "../../../sim/story/destiny/model.ts";
import { rescuerOf } from "../../../sim/story/destiny/aiding.ts";
import {
  chaptersPlayedIn,
  personIn,
  putSaga,
  sagaOf,
  wyrdOf,
} from "../../../sim/story/destiny/saga.ts";
import { weightsOf } from "../../../sim/story/destiny/weights.ts";
import { giverOf } from "../../../sim/story/shelf.ts";
import { touchStone } from "../../../sim/story/stones.ts";
import { ledgersOf } from "../../../sim/story/telling.ts";
import { declarationsOf } from "../../../sim/lore/mod.ts";
import { Company } from "../../support/destiny.ts";
import { testWithPermissions } from "../../support/permissions.ts";
const HOUR_MS = 3_600_000;

function fall(company: Company) {
  const { hero } = company;
  company.happen({ kind: "hero_hurt", hero, creature: "wolf", shares: { lost: 0.9, left: 0 } });
  company.happen({ kind: "hero_died", hero, creature: "wolf" });
  company.pass(2);
}

testWithPermissions("nothing begins in a fight, or until the calm after it", async () => {
  const company = await Company.open(), { hero } = company;
  for (let seconds = 0; seconds < 300; seconds += 4) {
    company.happen({ kind: "hero_struck", hero, creature: "wolf", body: 1 });
    company.pass(4);
  }
  assert.equal(company.chapterOf(), undefined);
  company.next();
  const calm = company.timesOf("chapter_begun")[0] - company.timesOf("hero_struck").at(-1)!;
  assert.ok(calm >= 45 && calm < 120, `${calm}`);
  const { samples, decisions, peak } = company.plotOf();
  assert.ok(samples.some(([, tension]) => tension >= peak) && samples.at(-1)![1] < peak);
  assert.deepEqual(decisions.map(({ kind }) => kind), ["peak", "destiny", "chapter"]);
});

testWithPermissions(
  "a drifter is called three times, then ever less, and loses nothing",
  async () => {
    const company = await Company.open(), { hero, stage } = company;
    company.director.tryOut(hero, "stolen_inheritance");
    company.playTo(undefined, (choices) => choices - 1);
    const { id } = company.next();
    stage.folk.heroes.edit(hero).spot = centreOf([8, 8]);
    stage.spawned.length = 0;
    const before = structuredClone(stage.folk.heroes.get(hero).stock),
      [opened] = company.timesOf("chapter_begun").slice(-1);
    company.pass(242);
    assert.equal(company.chapterOf()!.trysts![0].person, giverOf(company.chapterOf()!));
    company.pass(4000);
    assert.deepEqual(company.timesOf("hook_sent").map((at) => Math.round((at - opened) / 60)), [
      4,
      8,
      12,
      20,
      36,
      68,
    ]);
    assert.deepEqual(
      company.cards.slice(1, 6).map(({ form }) => form),
      ["messenger", "ambassage", "dream", "leave_taking", "dream"],
    );
    assert.ok(company.plotOf().gauges.involvement < 20);
    assert.deepEqual([company.chapterOf()!.id, stage.spawned, stage.folk.heroes.get(hero).stock], [
      id,
      [],
      before,
    ]);

    company.director.setAside(hero, true);
    company.pass(4000);
    assert.equal(company.timesOf("hook_sent").length, 6);
  },
);

testWithPermissions(
  "a struggler meets fewer foes, gets an ally, and after two falls another way",
  async () => {
    const company = await Company.open(), { hero, stage } = company;
    fall(company);
    company.director.tryOut(hero, "faces_in_the_wood");
    company.playTo("fight");
    const [{ count, stature, force }] = stage.spawned;
    assert.deepEqual([count, force], [2, 1]);
    assert.ok(stature! > 1.5);
    company.pass(4);
    assert.equal(company.chapterOf()!.chapter!.ally, personIn(company.sagaOf(), "helper"));
    fall(company);
    assert.equal(company.chapterOf()!.step, "fight");
    fall(company);
    assert.match(company.sagaOf().passages[0].text, /were too many, until/);
  },
);

testWithPermissions(
  "the helper comes to a struggler in the wild, once the story has begun",
  async () => {
    const company = await Company.open(), { hero } = company;
    const bite = () =>
      company.happen({
        kind: "hero_hurt",
        hero,
        creature: "wolf",
        shares: { lost: 0.4, left: 0.5 },
      });
    company.director.tryOut(hero, "a_hand_for_a_hand");
    fall(company);
    bite();
    assert.equal(rescuerOf(company.stories.theatre, hero), null);
    company.playTo();
    const { shelf } = company.stories.theatre, helper = personIn(company.sagaOf(), "helper");
    company.stories.tryQuest(hero, "it_knocks");
    const [job] = shelf.openOf(hero);
    shelf.put(hero, {
      ...job,
      roles: [...job.roles, ["friend", { noun: "person", value: helper }]],
    });
    bite();
    assert.equal(rescuerOf(company.stories.theatre, hero), null, "who is wanted for a job");
    company.stories.giveUp(hero, job.id);
    bite();
    bite();
    assert.equal(rescuerOf(company.stories.theatre, hero), personIn(company.sagaOf(), "helper"));
    assert.equal(company.timesOf("aid_sent").length, 1);
  },
);

testWithPermissions("a struggler fights a duel alone", async () => {
  const company = await Company.open();
  fall(company);
  company.director.tryOut(company.hero, "the_last_blow");
  company.playTo("bout");
  company.stage.folk.heroes.edit(company.hero).spot = company.stage.spawned[0].around;
  company.pass(4);
  assert.equal(company.chapterOf()!.chapter!.ally, null);
});

testWithPermissions("a rusher meets more foes, and rests less than a reader", async () => {
  const playAs = async (isSkipped: boolean) => {
    const company = await Company.open(), { hero, stage } = company;
    for (let turn = 0; turn < 12; turn++) company.happen({ kind: "hero_read", hero, isSkipped });
    company.director.tryOut(hero, "first_blood");
    company.playTo();
    company.next();
    return {
      foes: stage.spawned.slice(0, 2).map(({ count }) => count),
      rest: company.timesOf("chapter_begun")[1],
    };
  };
  const [rusher, reader] = [await playAs(true), await playAs(false)];
  assert.deepEqual([rusher.foes, reader.foes], [[1, 3], [1, 2]]);
  assert.ok(rusher.rest < 0.75 * reader.rest, `${rusher.rest} and ${reader.rest}`);
});

testWithPermissions(
  "one who gets nowhere with a puzzle has a hint, however they fumble",
  async () => {
    const company = await Company.open(), { hero, stories, stage } = company;
    company.director.tryOut(hero, "three_stones");
    company.playTo("stones");
    stage.folk.heroes.edit(hero).spot = company.chapterOf()!.stones!.ring[0].spot;
    for (let tries = 0; tries < 10; tries++) {
      for (const [sign, isRight] of [["bee", true], ["wolf", false]] as const) {
        assert.equal(
          touchStone(stories.theatre, { hero, story: company.chapterOf()! }, sign),
          isRight,
        );
        company.pass(4);
      }
    }
    assert.deepEqual(company.cards.map(({ lines }) => lines), [[
      '"Start with the smallest. What eats a bee?"',
    ]]);
    company.pass(110);
    assert.equal(company.chapterOf()!.step, "judged");
  },
);

testWithPermissions("chapters lean towards what a player does unbidden", async () => {
  const gatheringAfter = async (deed) => {
    const company = await Company.open(), { hero, lore, stage: { records } } = company;
    company.director.tryOut(hero, "a_hand_for_a_hand");
    for (let times = 0; times < 60; times++) company.happen({ ...deed, hero });
    const weights = weightsOf(lore)!, saga = company.sagaOf(), arc = arcsOf(lore).get(saga.arc)!;
    const subject = { hero, weights, now: 0, model: modelOf(records, hero, weights) };
    return Array.from({ length: 300 }, (_, seed) => {
      const picks = picksFor({
        subject,
        lore,
        arc,
        saga,
        stale: [],
        overheard: [],
        random: new Random(seed),
      });
      return picks.next().value.chapter.kind;
    }).filter((kind) => kind === "gather").length;
  };
  const forager = await gatheringAfter({ kind: "hero_harvested", harvest: "grass" });
  const rover = await gatheringAfter({ kind: "hero_discovered" });
  assert.ok(forager > 2 * rover, `${forager} and ${rover}`);
});

testWithPermissions(
  "one who is back after days finds a letter, and one back after a night none",
  async () => {
    const company = await Company.open(), { hero, stage } = company;
    company.director.arrived(hero, 0);
    company.next();
    company.playTo(undefined, (choices) => choices - 1);
    company.next();
    company.director.arrived(hero, 20 * HOUR_MS);
    assert.ok(company.cards.every(({ form }) => form !== "letter"));

    const settlement = settlementOf(stage.folk, stage.folk.heroes.get(hero)).id;
    const befall = (text: string) =>
      recordDeed(ledgersOf(company.stories.theatre), {
        kind: "mishap",
        title: "News",
        text,
        settlement,
        actors: [],
      });
    befall("The well froze.");
    stage.time += 100_000;
    befall("The mill burnt down.");
    const cousin = residentsOf(stage.folk, settlement).find((person) =>
      tieBetween(stage.folk, stage.folk.heroes.get(hero), person) &&
      !castIn(stage.records)(person.id) && !isProtected(stage, person.id)
    )!;
    die(ledgersOf(company.stories.theatre), cousin.id, { text: "", annal: null });
    company.restart();
    company.director.arrived(hero, 90 * HOUR_MS);
    const { letter } = wyrdOf(company.stage.records, hero),
      { aim } = company.stories.journalOf(hero)[0];
    assert.ok(letter.includes(company.sagaOf().passages[0].text));
    assert.ok(letter.includes("Here is the news. The mill burnt down."), letter.join("\n"));
    assert.ok(letter.some((line) => line.endsWith(aim)));
    assert.match(letter.join("\n"), new RegExp(`We have buried your .* ${cousin.givenName}\\.`));
  },
);

testWithPermissions(
  "a chapter that comes abroad never finds a player at home, or at the rival's seat",
  async () => {
    const company = await Company.open(), { stage } = company, chapters = chaptersOf(company.lore);
    const abroadAmong = (where: "home" | "seat" | "elsewhere") =>
      Array.from({ length: 8 }, (_, at) => {
        const hero = stage.folk.heroes.edit(company.heroes[0] = stage.bear(`Wren${where}${at}`));
        const home = settlementOf(stage.folk, hero).id;
        company.next();
        company.playTo();
        const seat = new Map(company.sagaOf().roles).get("seat")?.value ?? home;
        const { centre } = stage.plan.settlements.find(({ id }) =>
          where === "elsewhere" ? id !== home && id !== seat : id === { home, seat }[where]
        )!;
        stage.folk.heroes.edit(hero.id).spot = centreOf(centre);
        return chapters.get(company.next().template)!;
      }).filter(({ comesAbroad }) => comesAbroad).length;
    assert.deepEqual([abroadAmong("home"), abroadAmong("seat"), abroadAmong("elsewhere") > 0], [
      0,
      0,
      true,
    ]);
  },
);

testWithPermissions("a rival who has come into the story offers that player no work", async () => {
  const company = await Company.open(2), { stage, stories, heroes: [hero, other] } = company;
  company.next();
  const [quest, giver] = declarationsOf(company.lore, "quest").values().flatMap((quest) =>
    stage.folk.people.values().filter(({ died }) => died === null).take(40)
      .map((giver) => [quest, giver] as const)
  ).find(([quest, { id }]) => stories.prompter.offer({ quest, hero, giver: id }))!;
  const saga = company.sagaOf();
  putSaga(stage.records, hero, {
    ...saga,
    roles: [["rival", { noun: "person", value: giver.id }], ...saga.roles],
    passages: [{ ...saga.passages[0], text: `${giver.givenName} sent men.` }],
  });
  const offers = [hero, other].map((hero) =>
    stories.prompter.offer({ quest, hero, giver: giver.id })
  );
  assert.deepEqual(offers.map(Boolean), [false, true]);
});

testWithPermissions("a chapter's foes are hardier as the destiny goes on", async () => {
  const company = await Company.open();
  for (let chapters = 0; chapters < 7; chapters++) {
    company.next();
    for (let turns = 0; company.chapterOf() && turns < 60; turns++) {
      company.oblige();
    }
  }
  const [first, ...later] = new Set(company.stage.spawned.map(({ stature }) => stature));
  assert.equal(first, 2.4);
  assert.ok(later.length > 0 && later.every((stature) => stature! > 2.4), `${later}`);
});

testWithPermissions("two of one party are not sent through the same chapters", async () => {
  const company = await Company.open(2), { heroes, stage } = company;
  company.party.push(...heroes);
  for (let turns = 0; turns < 8; turns++) {
    company.next();
    company.playTo();
    heroes.reverse();
  }
  const [hers, his] = heroes.map((hero) => chaptersPlayedIn(sagaOf(stage.records, hero)!));
  assert.deepEqual([hers.length, hers.filter((chapter) => his.includes(chapter))], [4, []]);
});

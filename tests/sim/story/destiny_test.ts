import { join } from "node:path";
import assert from "node:assert/strict";
import fc from "fast-check";
import { SHIPPED_LORE } from "../../../content/language/files.ts";
import { traceArc } from "../../../content/language/rehearsal/read_through.ts";
import { type PersonId, Random, type SettlementId, type SiteId } from "../../../sim/core/mod.ts";
import { residentsOf } from "../../../sim/folk/hearsay/mod.ts";
import { die } from "../../../sim/folk/lifetimes/deaths.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { nodesIn } from "../../../sim/folk/vocabulary/annals.ts";
import { castIn } from "../../../sim/game/players_cast.ts";
import { holdingAt } from "../../../sim/society/factions/holdings.ts";
import { arcsOf, chaptersOf } from "../../../sim/story/destiny/arcs.ts";
import { castSaga } from "../../../sim/story/destiny/casting.ts";
import { CHAPTER_KINDS } from "../../../sim/story/destiny/declarations.ts";
import { honoursOf } from "../../../sim/story/destiny/honours.ts";
import { routesOf, waysTo } from "../../../sim/story/destiny/routes.ts";
import { chaptersPlayedIn, personIn, sagaOf, wyrdOf } from "../../../sim/story/destiny/saga.ts";
import { ledgersOf } from "../../../sim/story/telling.ts";
import { inChapter } from "../../../sim/story/vocabulary/destiny.ts";
import { Company } from "../../support/destiny.ts";
import { checkTrial, loreWith, shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { smallWorld } from "../../support/sandbox.ts";

function bury({ stage, stories }: Company, person: PersonId) {
  return die(ledgersOf(stories.theatre), person, { text: "", annal: null }) &&
    (stage.events.deliver(), true);
}

testWithPermissions(
  "the shipped arcs each have two endings, and a pool of every kind",
  async () => {
    const lore = await shippedLore(), chapters = [...chaptersOf(lore).values()];
    assert.ok(arcsOf(lore).size >= 6 && chapters.length >= 60);
    assert.deepEqual(new Set(chapters.map(({ kind }) => kind)), new Set(CHAPTER_KINDS));
    for (const [arc, { deadEnd }] of routesOf(lore)) {
      const lines = nodesIn(
        chapters.filter(({ arcs }) => arcs.includes(arc.id)).map((it) => it.declaration),
      );
      const count = (verb: RegExp) =>
        lines.filter(({ op, id }) => op === "effect" && verb.test(`${id}`)).length;
      assert.equal(deadEnd, null, arc.id);
      assert.ok(
        count(/^deed/) >= 2 && count(/^(sing|hallow|raise a monument)/) >= count(/^deed/),
        arc.id,
      );
    }
    for (const { id } of chapters) assert.notDeepEqual(waysTo(lore, id), [], id);
  },
);

testWithPermissions(
  "a saga ends whole, whatever is chosen, whoever dies and whenever it restarts",
  async () => {
    const lore = await shippedLore(), arcs = [...arcsOf(lore).keys()];
    await fc.assert(
      fc.asyncProperty(fc.nat(), async (seed) => {
        const company = await Company.open(), random = new Random(seed), { hero } = company;
        assert.equal(company.director.tryOut(hero, arcs.pop() ?? "blood_feud"), null);
        while (sagaOf(company.stage.records, hero)) {
          company.next();
          company.oblige((choices) => random.below(choices));
          const cast = company.chapterOf()?.roles.filter(([, { noun }]) => noun === "person") ?? [];
          if (cast.length > 0 && random.chance(0.3)) {
            bury(company, random.pick(cast)[1].value as PersonId);
          }
          company.settle();
          if (random.chance(0.05)) {
            company.restart();
          }
          company.playTo(undefined, (choices) => random.below(choices));
        }
        const saga = company.sagaOf(), played = chaptersPlayedIn(saga);
        assert.ok(played.length >= 8 && played.length <= 12, played.join());
        assert.equal(new Set(played).size, played.length);
        assert.deepEqual([...new Set(saga.passages.map(({ act }) => act))], [1, 2, 3]);
        assert.ok(saga.fulfilment);
        assert.equal(honoursOf(company.stage.records, "title", hero).length, 1);
        assert.deepEqual([company.stage.reported, company.timesOf("destiny_stalled")], [[], []]);
      }),
      { seed: 10, numRuns: arcs.length, endOnFailure: true },
    );
  },
);

testWithPermissions(
  "a choice closes a door, the rival remembers, and a new thread follows",
  async () => {
    const company = await Company.open(), { hero } = company, heard: string[] = [];
    const talk = company.stories.conversations.talk.bind(company.stories.conversations);
    company.stories.conversations.talk = (...meeting) => {
      talk(...meeting);
      const { lines, choices } = company.stories.conversations.sceneOf(hero)!;
      heard.push(...lines.map(({ text }) => text), ...choices);
    };
    company.director.tryOut(hero, "stolen_inheritance");
    while (sagaOf(company.stage.records, hero)) {
      const isChoosing = chaptersOf(company.lore).get(company.next().template)!.settles.some((
        knot,
      ) => /crossed|turned/.test(knot));
      company.playTo(undefined, (choices) => isChoosing ? 0 : choices - 1);
    }
    const played = chaptersPlayedIn(company.sagaOf()), said = heard.join("\n");
    assert.ok(played.includes("one_who_saw_the_smoke") && !played.includes("the_low_meadow"));
    assert.match(said, /You let me keep my face once[^]*I'll have all of it/);
    assert.doesNotMatch(said, /The meadow is yours/);
    assert.match(company.cards.at(-1)!.coda!.join(" "), /come home by the grave.*gave it back/);

    company.next();
    assert.notEqual(company.sagaOf().arc, "stolen_inheritance");
    assert.equal(company.timesOf("destiny_begun")[1] - company.timesOf("destiny_ended")[0], 1200);
  },
);

testWithPermissions("no two destinies turn on one person, even after a death", async () => {
  const company = await Company.open(10), { records } = company.stage;
  company.pass(250);
  const rivals = () => company.heroes.map((hero) => personIn(company.sagaOf(hero), "rival"));
  assert.equal(new Set(company.heroes.map((hero) => company.sagaOf(hero).arc)).size, 6);
  const before = rivals(), buried = before.filter((rival) => bury(company, rival));
  assert.ok(buried.length >= 8 && new Set(before).size === 10);
  assert.equal(new Set([...rivals(), ...buried]).size, 10 + buried.length);
  assert.ok(rivals().every(castIn(records)));
});

testWithPermissions("a dead helper's heir takes up the chapter where it stood", async () => {
  const company = await Company.open(), { hero, stage } = company;
  company.director.tryOut(hero, "a_hand_for_a_hand");
  company.playTo();
  const { id } = company.next();
  company.oblige();
  const { step } = company.chapterOf()!, late = personIn(company.sagaOf(), "helper");
  assert.ok(bury(company, late));
  const heir = stage.folk.people.get(personIn(company.sagaOf(), "helper"));
  assert.equal(heir.died, null);
  assert.deepEqual([company.chapterOf()!.id, company.chapterOf()!.step], [id, step]);
  assert.equal(personIn(company.chapterOf()!, "helper"), heir.id);
  assert.match(
    company.sagaOf().passages.at(-1)!.text,
    new RegExp(`^Then ${stage.folk.people.get(late).givenName} died.*${heir.givenName} came`),
  );
});

testWithPermissions("the fall of the seat is told, and has a chapter", async () => {
  const company = await Company.open(), { hero, stage: { records } } = company;
  company.director.tryOut(hero, "who_remembers");
  company.playTo();
  const holding = holdingAt(
    records,
    new Map(company.sagaOf().roles).get("seat")!.value as SettlementId,
  )!;
  const { key, holder } = holding;
  company.happen({
    kind: "siege_ended",
    holding: key,
    attacker: holder,
    defender: holder,
    isTaken: true,
    text: "",
  });
  assert.match(company.sagaOf().passages.at(-1)!.text, /^Then war came/);
  assert.equal(company.next().template, "under_new_banners");
});

testWithPermissions(
  "an arc whose last role nobody fills is passed over, with nothing lost",
  async () => {
    const shipped = await Deno.readTextFile(
      join(SHIPPED_LORE, "destiny", "arcs", "blood_feud.lore"),
    );
    const text = shipped.slice(0, shipped.indexOf("\nend") + 4).replace("blood_feud", "hopeless")
      .replace("is easier than 3", "is easier than 0");
    const company = new Company(await loreWith(text), await smallWorld()),
      hero = company.stage.bear();
    company.heroes.push(hero);
    company.director.tryOut(hero, "blood_feud");
    const before = company.chapterOf();
    assert.equal(
      company.director.tryOut(hero, "hopeless"),
      "hopeless cannot be cast for this character.",
    );
    assert.deepEqual([company.chapterOf(), company.stage.reported], [before, []]);
  },
);

testWithPermissions(
  "a chapter that leaves no paragraph, or waits for stones that it never stood, is refused",
  async () => {
    const { faults } = await checkTrial(inChapter("when stones are lit then succeed"));
    assert.deepEqual(faults.map(({ line, text }) => `${line} ${text.slice(0, 26)}`), [
      "8 This step waits for stones",
      "10 This leaves no paragraph i",
    ]);
  },
);

testWithPermissions("a delve is won by clearing the site", async () => {
  const company = await Company.open(), { hero } = company;
  company.director.tryOut(hero, "what_guards_it");
  company.playTo("descend");
  company.happen({
    kind: "site_cleared",
    hero,
    site: new Map(company.sagaOf().roles).get("tomb")!.value as SiteId,
  });
  assert.match(company.sagaOf().passages[0].text, /So you went down/);
});

testWithPermissions(
  "an arc that leaves the lore is closed, and a gap in one is reported once",
  async () => {
    const company = await Company.open(), { hero, lore, stage } = company;
    const without = (isGone) => ({
      declarations: lore.declarations.filter((each) => !isGone(each)),
    });
    company.director.tryOut(hero, "sealed_thing");
    company.playTo(undefined, (choices) => choices - 1);
    const gapped = without(({ name }) => chaptersOf(lore).get(name)?.needs.includes("called"));
    company.stories.reload(gapped);
    company.pass(900);
    assert.equal(stage.reported.length, 1);
    assert.match(stage.reported[0].text, /sealed_thing is waiting.*`befriended`/);
    assert.match(
      traceArc(gapped, arcsOf(gapped).get("sealed_thing")!).failure!.text,
      /`befriended` after the_wardens_due/,
    );

    company.stories.reload(without(({ name }) => name === "sealed_thing"));
    company.next();
    const { saga, told: [cut] } = wyrdOf(stage.records, hero);
    assert.notEqual(saga!.arc, "sealed_thing");
    assert.match(
      cut.passages.map(({ text }) => text).join(" "),
      /nineteen years late.*And there it ended/,
    );
  },
);

testWithPermissions(
  "a child of incomers, with no old grave in the village, has a destiny",
  async () => {
    const company = await Company.open(), { hero, stage: { folk }, stories } = company;
    const home = settlementOf(folk, folk.heroes.get(hero)).id;
    const stranger = folk.people.values().find((it) => settlementOf(folk, it).id !== home)!;
    for (const person of [...folk.people.values()]) {
      if (person.died !== null) {
        folk.people.put(person.id, {
          ...person,
          household: stranger.household,
        });
      }
    }
    const cast = [...arcsOf(company.lore).values()]
      .filter((arc) => castSaga(stories.prompter, { arc, hero }));
    assert.ok(cast.length >= 3, `${cast.length} arcs`);
  },
);

testWithPermissions(
  "a dead rival has an heir even if nobody of their settlement is free",
  async () => {
    const company = await Company.open(), { stage: { folk } } = company;
    company.next();
    const late = folk.people.get(personIn(company.sagaOf(), "rival"));
    for (const { id } of residentsOf(folk, settlementOf(folk, late).id)) {
      // Children are never heirs.
      if (id !== late.id) folk.people.edit(id).born = 299;
    }
    assert.ok(bury(company, late.id));
    const heir = folk.people.get(personIn(company.sagaOf(), "rival"));
    assert.equal(heir.died, null);
    assert.notEqual(settlementOf(folk, heir).id, settlementOf(folk, late).id);
  },
);

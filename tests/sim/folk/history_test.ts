import assert from "node:assert/strict";
import fc from "fast-check";
import { OPENING_TIME, Random, Records, Seed } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { liveCenturies } from "../../../sim/folk/history/mod.ts";
import { fullNameOf, openFolk } from "../../../sim/folk/people.ts";
import { FOLK_VOCABULARY, tradesOf } from "../../../sim/folk/vocabulary.ts";
import { prospectsOf } from "../../../sim/land/mod.ts";
import { BUILDING_KINDS } from "../../../sim/land/plan.ts";
import { wastesOf } from "../../../sim/land/sites/outside/wastes.ts";
import { raiseWilds } from "../../../sim/land/wilds.ts";
import {
  BASIC_VOCABULARY,
  candidatesOf,
  Draft,
  findDeclaration,
  joinVocabularies,
  Run,
} from "../../../sim/lore/mod.ts";
import { loreWith, shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

function live(text, { size, lore, reshape = (prospect) => prospect }) {
  const seed = new Seed(text), records = new Records();
  const wilds = raiseWilds(seed, { size }), prospects = prospectsOf(wilds, seed).map(reshape);
  const legacy = liveCenturies(prospects, { records, lore, seed, size, wastes: wastesOf(wilds) });
  const folk = openFolk(records), annals = openAnnals(records), people = [...folk.people.values()];
  const living = people.filter(({ died }) => died === null);
  return {
    ...legacy,
    size,
    records,
    folk,
    annals,
    people,
    living,
    events: [...annals.events.values()],
  };
}

let made: Promise<ReturnType<typeof live>[]> | undefined;

/** One world of the usual size, and then small ones from any seeds. */
function worlds() {
  return made ??= shippedLore().then((lore) => [
    live("usual", { size: 2048, lore }),
    ...fc.sample(fc.tuple(fc.string(), fc.constantFrom(512, 512, 777)), { seed: 1, numRuns: 6 })
      .map(([text, size]) => live(text, { size, lore })),
  ]);
}

function inEveryWorld(sentence, check: (world: ReturnType<typeof live>) => void) {
  test(sentence, async () => (await worlds()).forEach(check));
}

const wasAlive = ({ born, died }, year) => born <= year && year <= (died ?? Infinity);

inEveryWorld(
  "all but the founders are born to a living mother of age, by a husband who is not her near kin",
  ({ folk, people }) => {
    const elders = (id, depth) => {
      if (id === null) return [];
      const { mother, father } = folk.people.get(id);
      return depth === 0 ? [id] : [id, ...elders(mother, depth - 1), ...elders(father, depth - 1)];
    };
    const lastBirths = new Map();
    for (const child of people.filter(({ born }) => born > 0)) {
      const mother = folk.people.get(child.mother!), age = child.born - mother.born;
      assert.ok(age >= 16 && age <= 46 && wasAlive(mother, child.born));
      assert.ok(
        mother.marriages.some(({ spouse, year }) => spouse === child.father && year < child.born),
      );
      const gap = child.born - (lastBirths.get(mother) ?? -1);
      assert.ok(gap === 0 || gap >= 0.75);
      lastBirths.set(mother, child.born);
      const his = elders(child.father, 2);
      assert.ok(!elders(child.mother, 2).some((id) => his.includes(id)));
    }
  },
);

inEveryWorld(
  "the living share homes of twelve at most, under a grown head, and the dead have a fate and no home",
  ({ folk, people, charters }) => {
    const homes = new Map(charters.flatMap(({ homes }) => homes).map((home) => [home.id, home]));
    for (const person of people) {
      const { home, members } = folk.households.get(person.household);
      if (person.died !== null) {
        assert.ok(home === null && person.fate!.text && person.spouse === null);
        continue;
      }
      assert.ok(members.includes(person.id) && members.length <= 12);
      assert.equal(homes.get(home!)!.sleepers, members.length);
      assert.ok(folk.people.get(members[0]).born <= 284);
      assert.equal(person.trade !== null, person.born <= 284);
      if (person.spouse) assert.equal(folk.people.get(person.spouse).household, person.household);
    }
  },
);

inEveryWorld(
  "every settlement has a living lord, room for its homes, and what its rank calls for",
  ({ folk, charters }) => {
    const village = ["chapel", "farm", "inn", "lodge", "smithy"];
    const needs = {
      hamlet: ["chapel"],
      village,
      town: [...village, "hall"],
      capital: [...village, "keep", "minster", "barracks"],
    };
    for (const { id, rank, homes, prospect } of charters) {
      const kinds: string[] = homes.map(({ kind }) => kind);
      assert.deepEqual(needs[rank].filter((kind) => !kinds.includes(kind)), []);
      assert.ok(homes.length <= prospect.room);
      const lord = folk.people.get(folk.settlements.get(id).lord!);
      assert.ok(lord.died === null && lord.title);
      assert.equal(folk.households.get(lord.household).settlement, id);
    }
  },
);

inEveryWorld(
  "each nation keeps its walled capital, an unbroken line of rulers, a village and its share of the land",
  ({ folk, annals, charters }) => {
    const steads = charters.map(({ id }) => folk.settlements.get(id));
    for (const { id, isWalled } of charters.slice(0, 2)) {
      const { nation, holders, rank, lord } = folk.settlements.get(id);
      assert.deepEqual([isWalled, rank, holders.length], [true, "capital", 1]);
      const held = steads.filter((each) => each.nation === nation);
      assert.ok(held.length > 0.35 * steads.length && held.some(({ rank }) => rank === "village"));
      const reigns = [...annals.reigns.values()].filter((each) => each.nation === nation);
      assert.deepEqual(reigns.map(({ to }) => to), [
        ...reigns.slice(1).map(({ from }) => from),
        null,
      ]);
      assert.equal(reigns.at(-1)!.ruler, lord);
    }
  },
);

inEveryWorld(
  "an annal is whole, follows its causes, and names those who were there",
  ({ folk, annals, events }) => {
    for (const { year, title, text, actors, causes } of events) {
      assert.doesNotMatch(`${title}. ${text}`, /[{}[\]|]|undefined|NaN| {2}|[.?] [a-z]|^[a-z]/);
      assert.ok(causes.every((cause) => annals.events.get(cause).year <= year));
      assert.ok(actors.every((id) => wasAlive(folk.people.get(id), year)));
      for (const id of actors) {
        assert.ok(
          `${title} ${text}`.includes(fullNameOf(folk.people.get(id))),
          text,
        );
      }
    }
  },
);

test("the law of succession holds three times in four, and no founder's reign is cut short", async () => {
  const kinds: string[] = [];
  for (const { annals } of await worlds()) {
    for (const { annal, to } of annals.reigns.values()) {
      const { kind } = annals.events.get(annal);
      if (kind === "landing") assert.ok(to! >= 10);
      else kinds.push(kind);
    }
  }
  assert.ok(kinds.filter((kind) => kind === "succession").length >= 0.75 * kinds.length);
});

test("a child who inherits the crown has a regent, and takes over when grown", async () => {
  let wards = 0;
  for (const { annals, events, folk } of await worlds()) {
    for (const { ruler, from, to } of annals.reigns.values()) {
      const { born } = folk.people.get(ruler);
      if (from - born >= 15) continue;
      const kinds = events.filter(({ actors }) => actors.includes(ruler)).map(({ kind }) => kind);
      assert.ok(kinds.includes("regency"));
      assert.ok(kinds.includes("majority") || to! - born < 18);
      wards++;
    }
  }
  assert.ok(wards > 0);
});

test("royal barrows lie across the land", async () => {
  const [{ events }] = await worlds(), burials = events.filter(({ kind }) => kind === "burial");
  assert.ok(new Set(burials.map(({ settlements }) => settlements[0])).size > 0.6 * burials.length);
});

inEveryWorld("no two wars, plagues or relics share a name", ({ events }) => {
  const titles = events.filter(({ kind }) => ["war", "plague", "forging"].includes(kind))
    .map(({ title }) => title);
  assert.equal(new Set(titles).size, titles.length);
});

test("an anecdote is told once in a world, and so is a closing remark", async () => {
  const [{ events }] = await worlds();
  for (
    const words of ["sending socks", "nothing personal", "who ate the pig", "The dog would not"]
  ) {
    assert.ok(events.filter(({ text }) => text.includes(words)).length <= 1, words);
  }
});

inEveryWorld("play opens with a muster over a real wrong", ({ annals, events }) => {
  const { kind, causes } = events.at(-1)!;
  assert.equal(kind, "muster");
  assert.ok(["raid", "conquest", "razing", "plunder"].includes(annals.events.get(causes[0]).kind));
});

inEveryWorld(
  "a forsaken settlement leaves a ruin, and a relic has a living keeper or a story of its loss",
  ({ folk, annals, remains, charters }) => {
    const ruined = remains.filter(({ kind }) => kind === "ruin").map(({ annal }) =>
      annals.events.get(annal).settlements[0]
    );
    for (const { id, abandoned, census } of folk.settlements.values()) {
      assert.equal(census.filter(Number.isInteger).length, 31);
      assert.equal(ruined.includes(id), abandoned !== null);
      assert.equal(charters.some((charter) => charter.id === id), abandoned === null);
    }
    for (const { id, keeper, lost } of annals.relics.values()) {
      assert.ok(
        keeper ? folk.people.get(keeper).died === null : annals.events.get(lost!).relic === id,
      );
    }
  },
);

inEveryWorld(
  "the land feeds numbers in proportion to its size, with children among them",
  ({ living, size }) => {
    const share = living.length / (150 + size * size / 700);
    assert.ok(share > 0.88 && share < 1.15, `${share}`);
    assert.ok(living.filter(({ born }) => born > 284).length > 0.2 * living.length);
  },
);

test("a world of the usual size has long chains of causes, and every kind of building and of remains", async () => {
  const [{ events, charters, remains, living }] = await worlds(), depths = new Map();
  for (const { id, causes } of events) {
    depths.set(
      id,
      1 + Math.max(0, ...causes.map((cause) => depths.get(cause))),
    );
  }
  assert.ok(Math.max(...depths.values()) >= 12);
  assert.ok(events.length >= 700 && new Set(events.map(({ kind }) => kind)).size >= 40);
  assert.equal(
    new Set(charters.flatMap(({ homes }) => homes.map(({ kind }) => kind))).size,
    BUILDING_KINDS.length,
  );
  assert.ok(remains.length >= 60 && new Set(remains.map(({ kind }) => kind)).size === 5);
  assert.ok(new Set(living.map(({ trade }) => trade)).size > 40);
});

test("the same seed lives the same centuries, whatever quests and small talk are added", async () => {
  const more = await loreWith("chatter humming\n  say as speaker: Hm.\nend");
  const [first, second] = [await shippedLore(), more].map((lore) =>
    live("same", { size: 512, lore }).records.all()
  );
  assert.deepEqual(first, second);
});

test("on dry land with no ore or stone, nobody fishes or mines", async () => {
  const reshape = (prospect) => ({
    ...prospect,
    water: null,
    riches: { ...prospect.riches, ore: 0, stone: 0 },
  });
  const { charters } = live("dry", { size: 777, lore: await shippedLore(), reshape });
  assert.deepEqual(
    charters.flatMap(({ homes }) => homes).filter(({ kind }) =>
      kind === "fishery" || kind === "mine"
    ),
    [],
  );
});

test("a writer's new trade is taken up, with its building, tools and stock", async () => {
  const lore = await loreWith(
    "trade fuller\nwears weaver\nworks at workshop\nuses vat\nserves 40 people\nstarts with 7 pelt\nend",
  );
  const { folk, living, charters } = live("new", { size: 512, lore });
  const { home, stock } = folk.households.get(
    living.find(({ trade }) => trade === "fuller")!.household,
  );
  const { kind, tools } = charters.flatMap(({ homes }) => homes).find(({ id }) => id === home)!;
  assert.deepEqual([kind, tools, stock], ["workshop", tradesOf(lore).get("fuller")!.tools, {
    pelt: 7,
  }]);
  assert.deepEqual(tools, ["vat"]);
});

test("ruins and the dead are cast only for a role that asks for them", async () => {
  const [{ folk, charters, living }] = await worlds();
  async function castAs(role) {
    const lore = await loreWith(
      `chatter asking\ncast it_is as ${role}\nsay as speaker: {it_is}\nend`,
    );
    const asking = findDeclaration(lore, "asking")!, [line] = asking.setup;
    assert.ok(line.op === "cast");
    const context = { lore, folk, now: () => OPENING_TIME, draft: new Draft() };
    const vocabulary = joinVocabularies(BASIC_VOCABULARY, FOLK_VOCABULARY);
    const run = new Run(asking, { context, vocabulary, random: new Random(1) });
    return candidatesOf(run, line.query, { roles: new Map(), salt: 1 }).length;
  }
  assert.equal(await castAs("settlement"), charters.length);
  assert.equal(await castAs("settlement that is ruined"), folk.settlements.size - charters.length);
  assert.equal(await castAs("person"), living.length);
  assert.equal(await castAs("person who works as sovereign and is titled"), 2);
  assert.ok(await castAs("person who works as sovereign and is dead") > 15);
});

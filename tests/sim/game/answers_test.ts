import assert from "node:assert/strict";
import fc from "fast-check";
import { countOf, distance, TILE } from "../../../sim/core/mod.ts";
import { hindranceOf, priceOf, shortagesOf } from "../../../sim/folk/economy/mod.ts";
import { informantOf, newsKnownTo, residentsOf } from "../../../sim/folk/hearsay/mod.ts";
import { ageOf, buildOf, type Person, settlementOf } from "../../../sim/folk/people.ts";
import { itemsOf, tradesOf } from "../../../sim/folk/vocabulary.ts";
import { Interview, type Turn } from "../../../sim/game/asking/interview.ts";
import { Earful } from "../../../sim/game/asking/replies.ts";
import { doingOf } from "../../../sim/game/days/mod.ts";
import { inWords } from "../../../sim/lore/mod.ts";
import { guidanceOf, pointTheWay } from "../../../sim/story/guidance.ts";
import { Stories } from "../../../sim/story/mod.ts";
import type { Stage } from "../../../sim/story/stage.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox } from "../../support/sandbox.ts";

const BEARINGS = [
  "east",
  "south-east",
  "south",
  "south-west",
  "west",
  "north-west",
  "north",
  "north-east",
];

/** A world that has had some days to make news in, and a way to ask anyone in it. */
async function openCountry() {
  const sandbox = await openSandbox(),
    { world } = sandbox.game,
    { folk, records, seed, events, plan } = world;
  sandbox.join("Zed");
  sandbox.game.runHours(24 * 6 + 3);
  const [{ id: hero }] = folk.heroes.values(), spotOf = (id) => doingOf(world, id)!.spot;
  const stage = { records, folk, seed, events, plan, spotOf, now: () => world.time };
  const nothing = () => {}, report = ({ text }) => assert.fail(text);
  const stories = new Stories({
    ...stage,
    report,
    hidingPlaceNear: (spot) => spot,
    outdoorsOf: (spot) => world.land.outdoorsOf(spot),
    tell: nothing,
    spawn: nothing,
    heal: nothing,
  } as Partial<Stage> as Stage, world.lore);
  const speakers = plan.settlements.flatMap(({ id }) => residentsOf(folk, id))
    .filter((who) => ageOf(who, world.time) >= 4 && doingOf(world, who.id));
  const menuOf = ({ id: person }: Readonly<Person>, earful = new Earful()) =>
    new Interview({ world, stories, people: { spotOf }, earful, openShop: null }, {
      hero,
      person,
      partner: spotOf(person),
    }).main([]);
  return { world, hero, speakers, menuOf, spotOf };
}

let opened: ReturnType<typeof openCountry> | undefined;
const country = () => opened ??= openCountry();

const pick = ({ options }: Turn, label: string, name = "") =>
  options.find((each) => each.label.startsWith(label))!.pick(name)!;

function textOf({ lines }: Turn) {
  const text = lines.map(({ text }) => text).join(" ");
  assert.doesNotMatch(text, /[{}[\]|]|undefined|NaN| [,.]|,[,.]|\.\.| {2}|^[a-z]|[.?] [a-z]/);
  assert.ok(lines.every(({ speaker }) => speaker !== null), text);
  return text;
}

const mentions = (text: string, words: string) =>
  new RegExp(`(?<![\\w-])${words}(?![\\w-])`, "i").test(text);

async function forAnyone(check: (who: Readonly<Person>, draw: number) => void, numRuns = 60) {
  const { speakers } = await country();
  fc.assert(fc.property(fc.constantFrom(...speakers), fc.nat(), check), { seed: 7, numRuns });
}

test("anyone tells their own name, age and trade", async () => {
  const { world, menuOf } = await country();
  await forAnyone((who) => {
    const menu = menuOf(who), self = textOf(pick(menu, "You")), work = textOf(pick(menu, "Work"));
    assert.ok(mentions(self, who.givenName), self);
    assert.ok(mentions(self, inWords(Math.floor(ageOf(who, world.time)))), self);
    const trade = tradesOf(world.lore).get(who.trade ?? "");
    if (trade) assert.ok(mentions(work, trade.name), work);
  });
});

test("what a worker says is in store, is lacking and is paid agrees with the ledger", async () => {
  const { world, menuOf } = await country(), items = itemsOf(world.lore);
  let makers = 0;
  await forAnyone((who) => {
    if (buildOf(who, world.time) === "child") return;
    const menu = menuOf(who),
      told = Array.from({ length: 4 }, () => textOf(pick(menu, "Work"))).join(" ");
    const { id, stock, settlement } = world.folk.households.get(who.household);
    const made = tradesOf(world.lore).get(who.trade ?? "")?.jobs[0]?.makes.good;
    const lack = hindranceOf(world, id) ?? shortagesOf(world, id)[0];
    const goods = [made && { good: made, count: countOf(stock, made) }, lack].flatMap((each) =>
      each || []
    );
    for (const { good, count } of goods) {
      const price = Math.max(1, Math.round(priceOf(world, settlement, good)));
      assert.ok(mentions(told, `${price} coins?`), `${good} at ${price}: ${told}`);
      if (count > 1) assert.ok(mentions(told, `${count} ${items.get(good)!.plural}`), told);
    }
    if (made) makers++;
    assert.equal(/coin/.test(told), goods.length > 0, told);
  });
  assert.ok(makers > 5);
});

test("whoever is named as family is so in the tree, and no spouse or child is left out", async () => {
  const { world: { folk }, menuOf } = await country(), everyone = [...folk.people.values()];
  const names = new Set(everyone.map(({ givenName }) => givenName));
  const childrenOf = (id) =>
    everyone.filter(({ mother, father }) => id !== null && (mother === id || father === id));
  await forAnyone((who) => {
    const menu = menuOf(who), told = Array.from({ length: 7 }, () => textOf(pick(menu, "Family")));
    const children = childrenOf(who.id), living = children.filter(({ died }) => died === null);
    const kin = [
      ...children,
      ...children.flatMap(({ id }) => childrenOf(id)),
      ...[who.mother, who.father].flatMap((id) =>
        id ? [folk.people.get(id), ...childrenOf(id)] : []
      ),
      ...who.marriages.map(({ spouse }) => folk.people.get(spouse)),
      ...everyone.filter(({ household }) => household === who.household),
    ];
    for (const word of told.join(" ").match(/\p{Lu}\p{Ll}+/gu)!.filter((word) => names.has(word))) {
      assert.ok(
        kin.some(({ givenName, fate }) => givenName === word || fate?.text.includes(word)),
        `${word}: ${told}`,
      );
    }
    const nearest = [...who.spouse ? [folk.people.get(who.spouse)] : [], ...living.slice(0, 5)];
    for (const { givenName } of nearest) assert.ok(mentions(told[0], givenName), told[0]);
    for (const parent of [who.mother, who.father].flatMap((id) => id ? folk.people.get(id) : [])) {
      const word = parent.features.sex === "female" ? "mother" : "father";
      const mourning = `${word}, ${parent.givenName}, died|${word}, has been dead|${word} was `;
      assert.equal(new RegExp(mourning).test(told.join(" ")), parent.died !== null, `${told}`);
    }
  }, 40);
});

test("directions give the true bearing and distance of what the pointer then shows", async () => {
  const { world, hero, menuOf, spotOf } = await country(), seen = new Set<string>();
  await forAnyone((who, draw) => {
    pointTheWay(world.records, hero, null);
    const places = pick(menuOf(who), "The way");
    const options = (draw % 2 ? pick(places, "Somebody").options : places.options.slice(2)).slice(
      0,
      -1,
    );
    const text = textOf(options[(draw >> 1) % options.length].pick("")!);
    const { waymark } = guidanceOf(world.records, hero);
    if (!waymark) {
      seen.add("unknown");
      return assert.doesNotMatch(text, /\d paces/);
    }
    const from = world.land.outdoorsOf(spotOf(who.id));
    const to = world.land.outdoorsOf("spot" in waymark ? waymark.spot : spotOf(waymark.person));
    const tiles = distance(from, to) / TILE,
      eighths = Math.atan2(to.y - from.y, to.x - from.x) / (Math.PI / 4);
    seen.add("spot" in waymark ? "place" : "person");
    if ("person" in waymark) {
      assert.ok(text.includes(doingOf(world, waymark.person)!.caption), text);
    }
    if (tiles < 5.5) return assert.match(text, /right here/i);
    assert.ok(mentions(text, BEARINGS.at(Math.round(eighths) % 8)!), `${eighths}: ${text}`);
    assert.ok(
      Math.abs(Number(/(\d+) paces/.exec(text)![1]) - tiles) <= Math.max(2.5, tiles / 10),
      text,
    );
  }, 120);
  assert.equal(seen.size, 3);
});

test("a child does not know the way to another settlement, and the grown of that place do", async () => {
  const { world, speakers, menuOf } = await country(), [{ from, to }] = world.plan.roads;
  for (const build of ["child", "adult"]) {
    const who = speakers.find((each) =>
      settlementOf(world.folk, each).id === from && buildOf(each, world.time) === build
    )!;
    const text = textOf(pick(pick(menuOf(who), "The way"), world.folk.settlements.get(to).name));
    assert.equal(/paces/.test(text), build === "adult", text);
  }
});

test("news is told only by those who have it, each from someone who had it first", async () => {
  const { world, menuOf } = await country();
  let secondHand = 0;
  await forAnyone((who) => {
    const known = newsKnownTo(world, who.id), text = textOf(pick(menuOf(who), "News"));
    const informants = known.map((rumour) =>
      world.folk.people.get(informantOf(world, rumour, who.id))
    );
    for (const [at, informant] of informants.entries()) {
      if (informant === who || known[at].sources.includes(informant.id)) continue;
      secondHand++;
      assert.equal(settlementOf(world.folk, informant), settlementOf(world.folk, who));
      const theirs = newsKnownTo(world, informant.id).find(({ id }) => id === known[at].id);
      assert.equal(theirs?.retellings, known[at].retellings - 1);
    }
    const isFirstHand = informants.includes(who) || known.length === 0;
    assert.ok(isFirstHand || informants.some(({ givenName }) => mentions(text, givenName)), text);
  }, 40);
  assert.ok(secondHand > 0);
});

test("ten grown villagers in a row introduce themselves in ten ways", async () => {
  const { world, speakers, menuOf } = await country(), earful = new Earful();
  const ten = speakers.filter((who) => buildOf(who, world.time) === "adult" && !who.title).slice(
    0,
    10,
  );
  const shapes = ten.map((who) =>
    [who.givenName, who.familyName, inWords(Math.floor(ageOf(who, world.time)))]
      .reduce(
        (text, own) => text.replace(new RegExp(own, "gi"), ""),
        textOf(pick(menuOf(who, earful), "You")),
      ).slice(0, 24)
  );
  assert.equal(new Set(shapes).size, 10, shapes.join("\n"));
});

import assert from "node:assert/strict";
import { callUp } from "../../../content/language/rehearsal/call_up.ts";
import { Playhouse } from "../../../content/language/rehearsal/mod.ts";
import { findPath } from "../../../sim/action/paths.ts";
import {
  centreOf,
  distance,
  type HeroId,
  type PersonId,
  type Spot,
  TILE,
} from "../../../sim/core/mod.ts";
import { die, moveTo } from "../../../sim/folk/lifetimes/mod.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { settleTrouble } from "../../../sim/folk/troubles/settling.ts";
import { hidingPlaceNear } from "../../../sim/game/hiding_places.ts";
import { World } from "../../../sim/game/world.ts";
import { type Declaration, declarationsOf, Draft } from "../../../sim/lore/mod.ts";
import { plightsOf } from "../../../sim/story/holds.ts";
import { findOffer, findQuest, play } from "../../../sim/story/mod.ts";
import { findAnswers } from "../../../sim/story/play.ts";
import { ledgersOf } from "../../../sim/story/telling.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { smallWorld } from "../../support/sandbox.ts";
import { Village } from "../../support/stories.ts";

const BROKEN = /[{}]|undefined|\bnull\b|NaN|\[object| {2}| [,.]|^$/;

let taken: Promise<Map<Declaration, Village>> | undefined;

/** For each shipped quest, a copy of a world whose player has just taken it. */
async function* eachQuest() {
  const villages = await (taken ??= takeAll());
  for (const [quest, { stage, lore, hero }] of villages) {
    const at = Object.assign(new Village(new Playhouse(lore, stage.records.all()), lore, "Ash"), {
      hero,
    });
    yield { quest, at, story: at.stories.theatre.shelf.openOf(hero)[0] };
  }
}

async function takeAll() {
  const lore = await shippedLore(), world = await smallWorld();
  return new Map(
    declarationsOf(lore, "quest").map((quest) => {
      const at = new Village(new Playhouse(lore, world), lore), { hero, stories: { theatre } } = at;
      const { giver } = callUp({ theatre, runHours() {} }, { quest, hero }) ??
        assert.fail(`Nobody offers ${quest.name}.`);
      const cue = findOffer(theatre, { quest, hero, giver })!;
      const answers = findAnswers(theatre, cue, ({ ending }) => !ending)!;
      play(theatre, cue, { answers, keeps: true });
      at.pass(1, []);
      return [quest, at] as const;
    }),
  );
}

function castOf({ roles }) {
  return roles.filter(([, { noun }]) => noun === "person").map(([, { value }]) =>
    value as PersonId
  );
}

/** Enters each step of a quest in turn, and gives what the journal then says. */
function* eachStep(at: Village, quest: Declaration) {
  const { hero, stories: { theatre } } = at, [story] = theatre.shelf.openOf(hero);
  for (const { kind, name } of story ? quest.sections : []) {
    if (kind !== "step" || name === "offer") continue;
    const args = [{ op: "fixed", value: name } as const];
    const body = [{ op: "effect", id: "go to STEP", args, line: 0 } as const];
    const cue = { key: name, hero, declaration: quest, story, body, roles: new Map(story.roles) };
    play(theatre, { ...cue, story: { ...story, hidden: [] }, luck: 1, isDialogue: false }, {
      keeps: true,
    });
    if (at.journal()[0].state !== "open") return;
    yield at.journal()[0];
  }
}

function assertWhole(at: Village, quest: Declaration, cast: PersonId[]) {
  const texts = () =>
    at.journal().flatMap(({ title, about, aim, reasons }) => [title, about, aim, ...reasons]);
  const said = texts();
  for (const _step of eachStep(at, quest)) {
    said.push(...texts());
    for (const person of cast) {
      const matter = at.stories.conversations.mattersOf(at.hero, person).find(({ mark }) =>
        mark !== "offer"
      );
      const { hero, stories } = at;
      if (!matter || at.journal()[0].state !== "open") continue;
      stories.conversations.talk(hero, person, { matter: matter.key });
      said.push(at.heard(), ...stories.conversations.sceneOf(hero)!.choices);
      break;
    }
  }
  for (const text of said) assert.doesNotMatch(text, BROKEN, `${quest.name}: ${text}`);
  assert.deepEqual(at.stage.reported, [], quest.name);
}

test("in every shipped quest, the roles that are cast are distinct, and it has a shape", async () => {
  for await (const { quest, story } of eachQuest()) {
    const names = quest.setup.flatMap((line) => line.op === "cast" ? [line.query.name] : []);
    const cast = story.roles.filter(([name]) => names.includes(name)).map(([, role]) =>
      JSON.stringify(role)
    );
    assert.equal(new Set(cast).size, names.length, quest.name);
    assert.ok(quest.fields.some(({ id }) => id.startsWith("shape")), quest.name);
  }
});

test("in every shipped quest, every target exists and can be reached", async () => {
  const { land } = new World(structuredClone(await smallWorld()), await shippedLore());
  const squares = land.plan.settlements.map(({ centre }) => centreOf(centre)), tried = new Set();
  for await (const { quest, at } of eachQuest()) {
    at.stage.hidingPlaceNear = (around, luck) => hidingPlaceNear(around, land.terrain, luck);
    for (const { pointer, aim } of eachStep(at, quest)) {
      assert.ok(pointer, `${quest.name} points nowhere at "${aim}"`);
      if (tried.has(`${pointer.x} ${pointer.y}`)) continue;
      tried.add(`${pointer.x} ${pointer.y}`);
      const [square] = squares.toSorted((a: Spot, b) =>
        distance(a, pointer) - distance(b, pointer)
      );
      const path = findPath(square, pointer, { obstacles: land.terrain, mostTiles: 40_000 });
      assert.ok(
        path,
        `${quest.name} has no way to "${aim}" at ${pointer.x / TILE}, ${pointer.y / TILE}`,
      );
    }
  }
  assert.ok(tried.size > 20);
});

test("in every shipped quest, prose is whole with a moved and renamed cast", async () => {
  for await (const { quest, at, story } of eachQuest()) {
    const ledgers = ledgersOf(at.stories.theatre), { folk, plan } = ledgers;
    for (const person of castOf(story)) {
      const home = settlementOf(folk, folk.people.get(person)).id;
      plan.settlements.some(({ id }) => id !== home && moveTo(ledgers, person, { settlement: id }));
      folk.people.edit(person).givenName = "Zebedee";
    }
    at.pass(10);
    assertWhole(at, quest, castOf(story));
  }
});

test("in every shipped quest, a death is told whole, and an ended quest never changes", async () => {
  for await (const { quest, at, story } of eachQuest()) {
    const ledgers = ledgersOf(at.stories.theatre), [giver, ...others] = castOf(story);
    const bury = (person: PersonId) => {
      if (die(ledgers, person, { text: "of a cough", annal: null })) return;
      ledgers.folk.people.edit(person).died = 300;
      ledgers.events.emit({ kind: "person_died", person });
    };
    const coin = at.total("coin");
    bury(giver);
    at.pass(10);
    const ended = structuredClone(at.journal());
    assert.notEqual(ended[0].state, "open", quest.name);
    assertWhole(at, quest, []);
    assert.equal(at.total("coin"), coin, quest.name);
    for (const person of others) if (ledgers.folk.people.get(person).died === null) bury(person);
    at.stories.giveUp(at.hero, story.id);
    at.pass(10);
    assert.deepEqual(at.journal(), ended, quest.name);
  }
});

test("in every shipped quest, a need that is met some other way ends it, and nothing is lost", async () => {
  let met = 0;
  for await (const { quest, at, story } of eachQuest()) {
    const [need] = plightsOf(story), draft = new Draft(), text = "It came right by itself.";
    if (need === undefined) continue;
    const coin = at.total("coin"), purse = at.coin(), [giver] = castOf(story);
    assert.ok(at.journal()[0].reasons.length > 0, quest.name);
    settleTrouble(ledgersOf(at.stories.theatre), need, { draft, upshot: "mended", text });
    draft.commit();
    at.pass(10);
    const [{ state, aim }] = at.journal();
    assert.deepEqual([state, aim.startsWith(text)], ["ended", true], quest.name);
    assert.ok(at.total("coin") === coin && at.coin() >= purse - (story.lent.coin ?? 0), quest.name);
    const again = findOffer(at.stories.theatre, { quest, hero: at.hero, giver });
    assert.ok(!again || !plightsOf(again.story!).includes(need), quest.name);
    met++;
  }
  assert.ok(met >= 30);
});

test("the twentieth newcomer finds work at home, at any hour, though every need has been met", async () => {
  const lore = await shippedLore();
  for (const seed of ["test", "errand 0", "errand 1"]) {
    const at = new Village(new Playhouse(lore, await smallWorld(seed)), lore),
      { stories, stage } = at;
    for (let place = 1; place <= 20; place++) {
      stage.time += 7 * 3600;
      const hero = stage.bear(`Newcomer ${place}`);
      const settlement = settlementOf(stage.folk, stage.folk.heroes.get(hero)).id;
      const notices = stories.noticesFor({ hero, settlement });
      assert.ok(notices.length >= (place === 1 ? 4 : 1), `${seed}: newcomer ${place}`);
      assert.equal(new Set(notices.map(({ template }) => template)).size, notices.length);
      for (const { template, giver } of notices.slice(0, 2)) {
        const quest = lore.declarations.find(({ name }) => name === template)!;
        const cue = findOffer(stories.theatre, { quest, hero, giver });
        const answers = cue && findAnswers(stories.theatre, cue, () => true), draft = new Draft();
        if (!cue || !answers) continue;
        play(stories.theatre, cue, { answers, keeps: true });
        for (const need of plightsOf(cue.story!)) {
          settleTrouble(ledgersOf(stories.theatre), need, {
            draft,
            upshot: "mended",
            text: "Met.",
          });
        }
        draft.commit();
      }
      assert.ok(at.journal(hero).length > 0, `${seed}: newcomer ${place} could take nothing`);
      at.pass(1, []);
    }
  }
});

test("nobody offers a player a second quest about a need that they have in hand", async () => {
  let rivals = 0;
  for await (const { at, story } of eachQuest()) {
    const [need] = plightsOf(story), { theatre } = at.stories, stranger = at.stage.bear("Elm");
    const offersTo = (hero: HeroId) =>
      declarationsOf(at.lore, "quest").flatMap((quest) =>
        castOf(story).flatMap((giver) => findOffer(theatre, { quest, hero, giver }) ?? [])
      ).filter((cue) =>
        cue.story!.template !== story.template && plightsOf(cue.story!).includes(need)
      );
    assert.deepEqual(offersTo(at.hero).map(({ declaration }) => declaration.name), []);
    rivals += offersTo(stranger).length;
  }
  assert.ok(rivals > 10);
});

test("a secret quest has a mark over its giver, and no notice", async () => {
  const lore = await shippedLore(), at = new Village(new Playhouse(lore, await smallWorld()), lore);
  const { hero, stories } = at, { folk } = at.stage;
  for (const [name, isListed] of [["putting_it_back", false], ["two_witnesses", true]] as const) {
    const quest = findQuest(lore, name)!;
    const { giver } = callUp({ theatre: stories.theatre, runHours() {} }, { quest, hero })!;
    const settlement = settlementOf(folk, folk.people.get(giver)).id;
    const listed = stories.noticesFor({ hero, settlement }, 99).map(({ template }) => template);
    assert.deepEqual([stories.markOn(hero, giver), listed.includes(name)], ["offer", isListed]);
  }
});

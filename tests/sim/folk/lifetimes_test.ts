import assert from "node:assert/strict";
import fc from "fast-check";
import {
  amountsIn,
  hourOf,
  Random,
  scramble,
  stockFrom,
  TICKS_PER_HOUR,
  type WorldEvent,
  yearOf,
} from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { bloodBetween } from "../../../sim/folk/kinship/mod.ts";
import {
  burialsIn,
  die,
  isProtected,
  lifeHour,
  moveTo,
  slowAgeing,
  vacanciesIn,
  wed,
} from "../../../sim/folk/lifetimes/mod.ts";
import { ageOf, settlementOf } from "../../../sim/folk/people.ts";
import { censusOf, childrenOf } from "../../../sim/folk/vocabulary/census.ts";
import { World } from "../../../sim/game/world.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, smallWorld } from "../../support/sandbox.ts";

const YEAR_DAYS = 56, FEVER = { text: "of a fever", annal: null };

const reopened = (records, lore) => new World(structuredClone(records), lore);
const openWorld = async () => reopened(await smallWorld(), await shippedLore());
const living = ({ folk }) => [...folk.people.values()].filter(({ died }) => died === null);
const homes = ({ folk }) => [...folk.households.values()].filter(({ home }) => home !== null);
const wealthOf = ({ folk }) =>
  stockFrom([...folk.households.values()].flatMap(({ stock }) => amountsIn(stock)));
const reignOf = ({ records }, nation) =>
  [...openAnnals(records).reigns.values()].findLast((reign) => reign.nation === nation)!;

/** Lives alone, with no trade or trouble to move goods or people. Gives the events. */
function live(world, days, isCast = (_) => false) {
  const seen: WorldEvent[] = [];
  world.events.listen((event) => seen.push(event));
  for (let hours = 0; hours < days * 24; hours++) {
    world.pass(TICKS_PER_HOUR);
    const { records, folk, lore, plan, seed, events, time } = world;
    const hour = Math.floor(hourOf(time)), luck = new Random(scramble(time / TICKS_PER_HOUR));
    for (const { id: settlement } of plan.settlements) {
      lifeHour({ records, folk, lore, plan, seed, events, time, settlement, hour, luck, isCast });
    }
    events.deliver();
  }
  return <Kind extends WorldEvent["kind"]>(kind: Kind) =>
    seen.filter((event): event is Extract<WorldEvent, { kind: Kind }> => event.kind === kind);
}

function assertInOrder(world) {
  const { folk, records, land, time } = world, people = living(world);
  const housed = homes(world).flatMap(({ id, home, members }) => {
    assert.ok(members.length <= land.building(home).beds, "everyone has a bed");
    assert.deepEqual(
      censusOf(folk).livingByHousehold.having(id),
      members.toSorted((a, b) => a - b),
    );
    if (!vacanciesIn(records).find(id)) assert.ok(ageOf(folk.people.get(members[0]), time) >= 16);
    return members;
  });
  assert.equal(housed.length, people.length);
  for (const { id, spouse, household } of people.filter(({ spouse }) => spouse)) {
    const other = folk.people.get(spouse);
    assert.deepEqual([other.spouse, other.household, other.died], [id, household, null]);
  }
  for (const { keeper } of openAnnals(records).relics.values()) {
    if (keeper) assert.equal(folk.people.get(keeper).died, null);
  }
}

test("twenty years renew the people, and keep every bed, trade, office and coin", async () => {
  const world = await openWorld(), { folk } = world;
  const before = living(world).length, wealth = wealthOf(world);
  const trades = homes(world).map(({ members }) => folk.people.get(members[0]).trade);
  const events = live(world, 20 * YEAR_DAYS), ratio = living(world).length / before;
  assert.ok(ratio > 0.9 && ratio < 1.25, `${ratio}`);
  assert.ok(events("person_born").length > 0.33 * before);
  for (
    const kind of ["persons_wed", "person_moved", "person_apprenticed", "person_succeeded"] as const
  ) {
    assert.ok(events(kind).length > 20, kind);
  }
  assertInOrder(world);
  assert.deepEqual(wealthOf(world), wealth);
  assert.deepEqual(
    homes(world).map(({ id, members }) =>
      vacanciesIn(world.records).find(id)?.trade ?? folk.people.get(members[0]).trade
    ),
    trades,
  );
  for (const { id } of world.plan.settlements) {
    const { lord, census } = folk.settlements.get(id);
    assert.equal(folk.people.get(lord!).died, null);
    assert.equal(census.length, 32);
  }
  const baby = living(world).at(-1), mother = folk.people.get(baby.mother);
  assert.ok(childrenOf(folk, mother.id).includes(baby));
  assert.equal(bloodBetween(folk, [baby, folk.people.get(mother.mother!)])?.ours.length, 3);
});

test("lives go on after a restart as they would have without one", async () => {
  const world = await openWorld();
  live(world, 3 * YEAR_DAYS);
  const restarted = reopened(world.records.all().reverse(), world.lore);
  const stateOf = ({ records }) =>
    new Map(
      records.all().filter(({ table }) => table !== "origin")
        .map(({ table, key, value }) => [`${table} ${key}`, JSON.stringify(value)]),
    );
  for (const each of [world, restarted]) live(each, 3 * YEAR_DAYS);
  const [ours, theirs] = [world, restarted].map(stateOf);
  assert.deepEqual([...ours].filter(([key, value]) => theirs.get(key) !== value), []);
});

test("a dead smith is replaced at once from his house, or in days if it dies out", async () => {
  const world = await openWorld(), { folk } = world;
  const smith = living(world).find(({ trade, spouse }) => trade === "smith" && spouse);
  const forge = folk.households.get(smith.household), wealth = wealthOf(world);
  assert.ok(die(world, smith.id, FEVER));
  assert.ok(!die(world, smith.id, FEVER));
  assert.equal(folk.people.get(forge.members[0]).trade, "smith");
  assert.ok([...burialsIn(world.records).values()].flat().includes(smith.id));
  while (forge.members.length > 0) die(world, forge.members[0], FEVER);
  live(world, 5);
  assert.equal(folk.people.get(forge.members[0]).trade, "smith");
  assert.deepEqual(wealthOf(world), wealth);
});

test("the crown passes on however many rulers die, and a child has a regent", async () => {
  const world = await openWorld(), { folk, records } = world, { events } = openAnnals(records);
  const capital = [...folk.settlements.values()].find(({ rank }) => rank === "capital")!;
  for (let deaths = 0; deaths < 40; deaths++) {
    assert.ok(die(world, reignOf(world, capital.nation).ruler, FEVER));
    const { ruler, annal } = reignOf(world, capital.nation), heir = folk.people.get(ruler);
    assert.ok(events.get(annal).text.includes(heir.givenName));
    assert.equal(world.land.building(folk.households.get(heir.household).home!).kind, "keep");
    assert.equal(capital.lord === ruler, ageOf(heir, world.time) >= 16);
    assert.equal(folk.households.get(heir.household).members[0], capital.lord);
    assertInOrder(world);
  }
  assert.ok([...events.values()].some(({ kind, year }) => kind === "regency" && year > 300));
  while (capital.lord === reignOf(world, capital.nation).ruler) die(world, capital.lord, FEVER);
  live(world, 16 * YEAR_DAYS);
  assert.ok([...events.values()].some(({ kind, year }) => kind === "majority" && year > 300));
});

test("no run of deaths, weddings and moves loses a coin or leaves anyone bedless", async () => {
  const world = await openWorld(),
    wealth = wealthOf(world),
    ids = living(world).map(({ id }) => id);
  const someone = fc.constantFrom(...ids), done = { die: 0, wed: 0, move: 0 };
  const deed = fc.tuple(fc.constantFrom("die", "wed", "wed", "move"), someone, someone);
  fc.assert(
    fc.property(fc.array(deed, { maxLength: 12 }), (deeds) => {
      for (const [kind, one, other] of deeds) {
        const { household } = world.folk.people.get(other);
        done[kind] += +(kind === "die"
          ? die(world, one, FEVER)
          : kind === "wed"
          ? ids.some((id) =>
            wed(world, one, id)
          )
          : moveTo(world, one, { household }));
      }
      assertInOrder(world);
      assert.deepEqual(wealthOf(world), wealth);
    }),
    { numRuns: 60, seed: 1, endOnFailure: true },
  );
  assert.ok(Object.values(done).every((count) => count > 5), JSON.stringify(done));
});

test("a player's close kin stay alive and at home, and a quest's cast stays put", async () => {
  const sandbox = await openSandbox();
  sandbox.join("Anna");
  const world = reopened(sandbox.game.world.records.all(), sandbox.game.world.lore);
  const { folk } = world, [hero] = folk.heroes.values();
  const kin = living(world).filter(({ id }) => isProtected(world, id));
  assert.ok([hero.mother, hero.father].every((id) => isProtected(world, id)));
  assert.ok(!die(world, hero.mother, FEVER));
  const elsewhere = world.plan.settlements.find(({ id }) => id !== settlementOf(folk, hero).id)!;
  assert.ok(!moveTo(world, hero.father, { settlement: elsewhere.id }));
  const roofs = kin.map(({ household }) => household);
  const cast = new Set(
    living(world).filter((who) => ageOf(who, world.time) >= 16 && who.id % 2).map(({ id }) => id),
  );
  const moved = live(world, 25 * YEAR_DAYS, (id) => cast.has(id))("person_rehoused");
  assert.deepEqual(kin.map(({ household }) => household), roofs);
  // Only the crown can call someone away.
  const isAtCourt = (id) => world.land.building(folk.households.get(id).home!).kind === "keep";
  const chosen = moved.filter(({ from, to }) => !isAtCourt(from) && !isAtCourt(to));
  assert.ok(chosen.length > 50);
  assert.deepEqual(chosen.filter(({ person }) => cast.has(person)), []);
});

test("a host who slows ageing slows births and deaths alike, and nobody grows younger", async () => {
  const [slow, usual] = [await openWorld(), await openWorld()], opening = yearOf(slow.time);
  const child = living(slow).at(-1), age = ageOf(child, slow.time);
  slowAgeing(slow.records, 10);
  const [few, many] = [slow, usual].map((world) => live(world, 4 * YEAR_DAYS));
  assert.ok(Math.abs(ageOf(child, slow.time) - age - 0.4) < 0.05);
  assert.ok(child.born <= opening);
  for (const kind of ["person_born", "person_died"] as const) {
    assert.ok(few(kind).length < many(kind).length / 4, kind);
  }
  slowAgeing(slow.records, 1);
  live(slow, YEAR_DAYS);
  assert.ok(Math.abs(ageOf(child, slow.time) - age - 1.4) < 0.05);
});

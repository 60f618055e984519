import { type Records, yearOf } from "../../sim/core/mod.ts";
import { openAnnals } from "../../sim/folk/annals.ts";
import { type Folk, fullNameOf, openFolk, type Person } from "../../sim/folk/people.ts";
import { sitePastsIn } from "../../sim/folk/sites/mod.ts";
import { nationsOf } from "../../sim/folk/vocabulary.ts";
import { clocksIn, originOf } from "../../sim/game/creation.ts";
import { biomeSharesOf, riversOf, type SettlementPlan, type SitePlan } from "../../sim/land/mod.ts";
import { graphOf } from "../../sim/land/sites/mod.ts";
import type { Lore } from "../../sim/lore/mod.ts";
import { factionsIn, liegemenIn } from "../../sim/society/factions/faction.ts";
import { holdingsOf } from "../../sim/society/factions/holdings.ts";
import { faithOfPerson, faithsIn, stateFaithOf } from "../../sim/society/faiths/faith.ts";
import { hauntsIn } from "../../sim/story/weird/placing.ts";

/** A world as `world --json` prints it. docs/world.md describes each field. */
export function exportOf(records: Records, lore: Lore): Record<string, unknown> {
  const { seed, land } = originOf(records), folk = openFolk(records), annals = openAnnals(records);
  return {
    seed,
    size: land.size,
    year: yearOf(clocksIn(records).get("world").time),
    biomes: biomeSharesOf(land),
    rivers: riversOf(land).map(({ points }) => ({ points })),
    nations: [...nationsOf(lore).values()].map(({ id, name }) => ({
      id,
      name,
      faith: stateFaithOf(records, id)?.id ?? null,
    })),
    settlements: land.settlements.map((plan) => settlementOf(plan, folk)),
    people: folk.people.values().map((person) => personOf(person, folk)).toArray(),
    families: annals.families.values().toArray(),
    events: annals.events.values().toArray(),
    relics: annals.relics.values().toArray(),
    faiths: faithsIn(records).values().toArray(),
    factions: factionsIn(records).values().map((faction) => (
      { ...faction, holdings: holdingsOf(records, faction.id).map(({ settlement }) => settlement) }
    )).toArray(),
    sites: land.sites.map((plan) => siteOf(plan, records)),
  };
}

function settlementOf({ id, centre, buildings }: SettlementPlan, folk: Folk): object {
  const { name, nation, rank, founded } = folk.settlements.get(id), [x, y] = centre;
  return {
    id,
    name,
    nation,
    rank,
    founded,
    x,
    y,
    buildings: buildings.map(({ id, kind, x, y, width, height, door }) => (
      { id, kind, x, y, width, height, door }
    )),
  };
}

function siteOf(plan: SitePlan, records: Records): object {
  const { id, kind, form, tier, annal, entrance: [x, y] } = plan;
  const { name, fall, founder, relic } = sitePastsIn(records).get(id);
  const { entrance, goal, rooms, doors } = graphOf(plan);
  return {
    id,
    name,
    kind,
    form,
    tier,
    x,
    y,
    origin: annal,
    fall,
    founder,
    relic,
    weird: hauntsIn(records).find(id) ?? null,
    entrance,
    goal,
    rooms: rooms.map(({ id, gives }) => ({ id, gives })),
    doors: doors.map(({ from, to, needs, oneWay }) => ({ from, to, needs, oneWay })),
  };
}

function personOf(person: Readonly<Person>, folk: Folk): object {
  const { id, born, died, mother, father, nation, trade, traits } = person;
  return {
    id,
    name: fullNameOf(person),
    sex: person.features.sex,
    born,
    died,
    mother,
    father,
    nation,
    home: died === null ? folk.households.get(person.household).home : null,
    trade,
    faith: faithOfPerson(folk.records, person)?.id ?? null,
    faction: liegemenIn(folk.records).find(id) ?? null,
    traits,
    family: person.family,
    temperament: person.temperament,
    marriages: person.marriages,
  };
}

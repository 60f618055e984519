import {
  addGoods,
  type BuildingId,
  type HouseholdId,
  type PersonId,
  type Random,
  type Stock,
} from "../../core/mod.ts";
import type { Charter, Home, Legacy, Remains } from "../../land/charter.ts";
import { openAnnals } from "../annals.ts";
import type { Trade } from "../kinds.ts";
import { ADULT_YEARS, type Household, openFolk } from "../people.ts";
import { worthiest } from "./chronicle.ts";
import { type Past, type Soul, type Stead, YEARS } from "./past.ts";
import { capitalOf, livingSteads } from "./reckoning.ts";
import { type Legend, storeSites } from "./sites/mod.ts";
import { tellAnnals } from "./telling.ts";
import { workOf } from "./trades.ts";

const GRAVES = { least: 10, most: 80, perHome: 0.6 } as const;

const REMAINS = { least: 4, mouthsForOneMore: 26 } as const;

function stockOf({ startsWith }: Trade, random: Random): Stock {
  const stock: Stock = {};
  for (const { good, count } of startsWith) addGoods(stock, { good, count: random.within(count) });
  return stock;
}

function storeHousehold(
  { records }: Past,
  souls: readonly Soul[],
  household: Omit<Household, "id" | "members">,
): void {
  const id = records.nextId<HouseholdId>("households");
  for (const { person } of souls) person.household = id;
  const members = souls.map(({ person }) => person.id);
  openFolk(records).households.put(id, { id, ...household, members });
}

function charterOf(past: Past, stead: Stead, buried: ReadonlySet<PersonId>): Charter {
  const { id, style, rank, founded } = stead.settlement, { prospect, isWalled } = stead;
  const homes = stead.hearths.map(({ members, trade }): Home => {
    const home = past.records.nextId<BuildingId>("buildings");
    storeHousehold(past, members, { settlement: id, home, stock: stockOf(trade, past.random) });
    return { id: home, kind: trade.worksAt, sleepers: members.length, tools: trade.tools };
  });
  const stones = Math.min(GRAVES.most, GRAVES.least + Math.floor(homes.length * GRAVES.perHome));
  const graves = worthiest(stead.dead.filter(({ person }) => !buried.has(person.id)), stones)
    .map(({ person }) => person.id);
  const monuments = stead.monuments.map((entry) => entry.id);
  return {
    id,
    prospect,
    style,
    rank,
    ageYears: YEARS - founded,
    isWalled,
    homes,
    graves,
    monuments,
  };
}

function storeFolk(past: Past): void {
  const { people, settlements } = openFolk(past.records);
  for (const { settlement, lord, dead } of past.steads.values()) {
    settlements.put(settlement.id, { ...settlement, lord: lord?.person.id ?? null });
    storeHousehold(past, dead, { settlement: settlement.id, home: null, stock: {} });
  }
  for (const soul of past.souls) {
    const { person, spouse } = soul;
    person.spouse = spouse?.person.id ?? null;
    if (person.died === null) person.trade = workOf(soul, YEARS);
    if ((person.died ?? YEARS) - person.born < ADULT_YEARS) person.features.beard = 0;
    people.put(person.id, person);
  }
}

function storeAnnals(past: Past, prose: Random): void {
  const { records } = past, { events, families, reigns, relics, grudges } = openAnnals(records);
  const annals = tellAnnals(past, prose).sort((a, b) => a.id - b.id);
  for (const annal of annals) events.put(annal.id, annal);
  for (const family of past.families) families.put(family.id, family);
  for (const reign of past.reigns) reigns.put(records.nextId("reigns"), reign);
  for (const { id, name, made, keeper, lost } of past.treasures) {
    relics.put(id, {
      id,
      name,
      made: made.id,
      keeper: lost ? null : keeper.person.id,
      lost: lost?.id ?? null,
    });
  }
  for (const { holder, against, cause, heat } of past.feuds) {
    const grudge = {
      holder: holder.id,
      against: against.id,
      cause: cause.id,
      heat: Math.ceil(heat),
    };
    grudges.put(records.nextId("grudges"), grudge);
  }
}

/** A small land has no room for all that its history leaves: there the oldest have worn away. */
function lastingRemains({ remains, fullMouths }: Past): Remains[] {
  const worn = remains.length - (REMAINS.least + fullMouths / REMAINS.mouthsForOneMore);
  return remains.filter(({ kind }, index) => kind === "ruin" || index >= worn);
}

/** Stores the past as records, and says what the land must hold. */
export function bequeath(
  past: Past,
  { legends, prose }: { legends: readonly Legend[]; prose: Random },
): Legacy {
  // A barrow that can be entered stands in place of the mere mound.
  const remains = lastingRemains(past)
    .filter(({ annal }) => legends.every(({ rise }) => rise.id !== annal));
  const buried = new Set([
    ...remains.flatMap(({ graves }) => graves),
    ...legends.flatMap(({ founder, dead }) => [founder, ...dead]).map(({ person }) => person.id),
  ]);
  const steads = new Set([...past.realms.map(capitalOf), ...livingSteads(past)]);
  const charters = [...steads].map((stead) => charterOf(past, stead, buried));
  storeFolk(past);
  storeAnnals(past, prose);
  return { charters, remains, sites: storeSites(past, legends) };
}

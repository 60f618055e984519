import {
  addGoods,
  type Amount,
  centreOf,
  type HeroId,
  type Records,
  type Stock,
  TILE,
} from "../core/mod.ts";
import { apart } from "../land/area.ts";
import type { Inscription, Rank, SettlementPlan, Style } from "../land/plan.ts";
import { SITE_ROOMS, type SitePlan } from "../land/sites/site_plan.ts";
import { birthsIn, bloodBetween, parentsOf } from "./kinship/mod.ts";
import { pedigreeOf } from "./kinship/pedigree.ts";
import { bareKit, type Kit } from "./kit.ts";
import type { Features } from "./look.ts";
import { type Folk, type Hero, openFolk, type Person, settlementOf } from "./people.ts";
import { censusOf } from "./vocabulary/census.ts";

export interface Birth {
  account: string;
  name: string;
  nation: { id: string; style: Style };
  features: Features;
  health: number;
  carries: readonly Amount[];
  worn: Kit["worn"];
  /** The trades that the village of their birth should have. */
  neighbours: readonly string[];
  /** The player whose cousin they are to be. */
  inviter: Readonly<Hero> | null;
  settlements: readonly SettlementPlan[];
  sites: readonly Pick<SitePlan, "entrance" | "rooms">[];
  year: number;
  /** They had better have a forebear under one of these. */
  stones?: readonly Inscription[];
}

interface Couple {
  mother: Readonly<Person>;
  father: Readonly<Person>;
  village: SettlementPlan;
  /** Wed, and of an age to have a child, when a hero would have been born. */
  isFit: boolean;
  /** Below zero where heroes already share. */
  spareBeds: number;
  heroes: number;
}

/** A hero is just of age, and does not grow older. */
const HERO_YEARS = 17;
const BEARING_YEARS = { least: 16, most: 46 };
const RANKS_FOR_A_CRADLE: readonly Rank[] = ["village", "town", "hamlet", "capital"];

/** Rough ground can put a village's own site much further off than this, too far for a first walk. */
const LESSON_TILES = 130;

/** Newcomers stand side by side, so that friends who join together do not hide each other. */
const STANDING_PLACES = [0, 1.25, -1.25];

/** Gives a new player a mother and a father, and stands them in their village's square. */
export function bearHero(records: Records, birth: Birth): Hero {
  const folk = openFolk(records), { account, name, features, health, inviter } = birth;
  const id = records.nextId<HeroId>("heroes"), stock: Stock = {};
  for (const amount of birth.carries) addGoods(stock, amount);
  const childOf = ({ mother, father, village }: Couple): Hero => {
    const spot = centreOf(village.centre);
    spot.x += (STANDING_PLACES[(id - 1) % STANDING_PLACES.length] ?? 0) * TILE;
    return {
      id,
      account,
      name,
      nation: inviter?.nation ?? birth.nation.id,
      features,
      household: mother.household,
      mother: mother.id,
      father: father.id,
      inviter: inviter?.id ?? null,
      spot,
      health,
      stock,
      kit: { ...bareKit(), worn: { ...birth.worn } },
      lostPurse: null,
      playedTicks: 0,
    };
  };
  const couple = inviter && auntAndUncleOf(folk, inviter, { birth, childOf }) ||
    coupleForStranger(folk, birth);
  if (!couple) throw new RangeError("This world has no married couple to be born to.");
  const hero = childOf(couple);
  folk.heroes.put(id, hero);
  return hero;
}

/** One village takes every newcomer while it has a bed, so that players meet each other. */
function coupleForStranger(folk: Folk, birth: Birth): Couple | undefined {
  const looked: Couple[] = [],
    nationOf = ({ id }: SettlementPlan): string => folk.settlements.get(id).nation;
  for (const village of cradlesOf(folk, birth)) {
    if (looked.length > 0 && nationOf(village) !== birth.nation.id) break;
    const couples = couplesIn(folk, village, birth.year);
    const free = couples.filter(({ isFit, spareBeds }) => isFit && spareBeds > 0);
    const best = leastOf(free, (couple) => [
      +(couple.father.nation !== birth.nation.id),
      +!hasStoneIn(folk, couple, birth),
      +housesNamesake(folk, couple, birth.name),
      // So that the first friend whom they invite can be a first cousin.
      +!free.some((other) => areSiblingsIn(couple, other)),
      couple.heroes,
      unlikeness(couple, birth.features),
    ]);
    if (best) return best;
    looked.push(...couples);
  }
  return leastOf(looked, ({ isFit, spareBeds }) => [+!isFit, -spareBeds]);
}

function housesNamesake(folk: Folk, { mother }: Couple, name: string): boolean {
  return censusOf(folk).livingByHousehold.having(mother.household)
    .some((id) => folk.people.get(id).givenName === name);
}

/** The couple of the inviter's village whose child would be their nearest true cousin. */
function auntAndUncleOf(
  folk: Folk,
  inviter: Readonly<Hero>,
  { birth, childOf }: { birth: Birth; childOf(couple: Couple): Hero },
): Couple | undefined {
  const home = settlementOf(folk, inviter).id;
  const village = birth.settlements.find(({ id }) => id === home);
  return village && leastOf(couplesIn(folk, village, birth.year), (couple) => {
    const blood = bloodBetween(folk, [inviter, childOf(couple)]);
    const isCousin = !!blood && Math.min(blood.ours.length, blood.theirs.length) > 2;
    return [
      +!couple.isFit,
      +!isCousin,
      +(blood?.ours.length !== blood?.theirs.length),
      blood ? birthsIn(blood) : Infinity,
      +(couple.spareBeds <= 0),
      couple.heroes,
      unlikeness(couple, birth.features),
    ];
  });
}

/** Every settlement, the best to be born in first. */
function cradlesOf(
  folk: Folk,
  { settlements, sites, nation, neighbours }: Birth,
): SettlementPlan[] {
  const lessons = sites.filter(({ rooms }) => rooms === SITE_ROOMS.fewest);
  const { livingByTrade } = censusOf(folk);
  const served = neighbours.map((trade) =>
    new Set(livingByTrade.having(trade).map((id) => settlementOf(folk, folk.people.get(id)).id))
  );
  return ranked(settlements, ({ id, rank, style, centre }) => [
    +(folk.settlements.get(id).nation !== nation.id),
    +(rank === "capital"),
    +(style !== nation.style),
    served.filter((places) => !places.has(id)).length,
    +!lessons.some(({ entrance }) => apart(entrance, centre) <= LESSON_TILES),
    RANKS_FOR_A_CRADLE.indexOf(rank),
    id,
  ]);
}

function couplesIn(folk: Folk, village: SettlementPlan, year: number): Couple[] {
  const { householdsByHome, livingByHousehold, heroesByHousehold } = censusOf(folk);
  const born = year - HERO_YEARS;
  return village.buildings.flatMap(({ id, beds }) => {
    const households = householdsByHome.having(id);
    const living = households.flatMap((each) => livingByHousehold.having(each))
      .map((each) => folk.people.get(each));
    const heroes = households.flatMap((each) => heroesByHousehold.having(each)).length;
    return living.flatMap((mother) => {
      const father = living.find(({ id }) => id === mother.spouse);
      if (!father || mother.features.sex !== "female") return [];
      const isFit = born - Math.max(mother.born, father.born) >= BEARING_YEARS.least &&
        born - mother.born <= BEARING_YEARS.most &&
        mother.marriages.some(({ spouse, year }) => spouse === father.id && year <= born);
      return { mother, father, village, isFit, heroes, spareBeds: beds - living.length - heroes };
    });
  });
}

function hasStoneIn(
  folk: Folk,
  { mother, father, village }: Couple,
  { stones = [] }: Birth,
): boolean {
  return stones.some((stone) =>
    stone.kind === "grave" && apart(stone.tile, village.centre) <= village.radiusTiles &&
    [mother, father].some((parent) => pedigreeOf(folk).isAbove(stone.person, parent))
  );
}

function areSiblingsIn(couple: Couple, other: Couple): boolean {
  const elders = ({ mother, father }: Couple): number[] => [mother, father].flatMap(parentsOf);
  return couple !== other && elders(couple).filter((id) => elders(other).includes(id)).length > 1;
}

/** Skin lies between the parents', and hair takes after one of them. */
function unlikeness({ mother, father }: Couple, { skin, hairColour }: Features): number {
  const hasTheirHair = [mother, father].some(({ features }) => features.hairColour === hairColour);
  return Math.abs(2 * skin - mother.features.skin - father.features.skin) + +!hasTheirHair;
}

/** By the first fault, then among equals by the second, and so on. */
function ranked<T>(items: readonly T[], faultsOf: (item: T) => number[]): T[] {
  return items.map((item) => ({ item, faults: faultsOf(item) })).sort((a, b) => {
    const at = a.faults.findIndex((fault, index) => fault !== b.faults[index]);
    return (a.faults[at] ?? 0) - (b.faults[at] ?? 0);
  }).map(({ item }) => item);
}

function leastOf<T>(items: readonly T[], faultsOf: (item: T) => number[]): T | undefined {
  return ranked(items, faultsOf)[0];
}

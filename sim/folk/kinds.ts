import type { Amount, Range, Season } from "../core/mod.ts";

import type { Biome, BuildingKind, Rank, Resource, Style, Tool } from "../land/plan.ts";
import { ARMOUR_ART, HELM_ART, SHIELD_ART, WEAPON_ART } from "./gear.ts";
import type { Outfit, Sex } from "./look.ts";
import type { Trait } from "./people.ts";

/** The pictures that the art has for goods. An item names one. */
export const ICONS = [
  "coin",
  "heart",
  "purse",
  "log",
  "pelt",
  "fang",
  "meat",
  "bread",
  "berries",
  "herb",
  "grain",
  "iron",
  "sword",
  "letter",
  "ring",
  "bundle",
  ...WEAPON_ART,
  "arrow",
  ...SHIELD_ART,
  ...ARMOUR_ART,
  ...HELM_ART,
  "amulet",
  "gem_ring",
  "charm",
  "barrow_crown",
  "wormstone",
  "castellans_seal",
  "gilded_tusk",
  "iron_eyelash",
  "idols_ember",
  "bomb",
  "lantern",
  "hook",
  "red_draught",
  "green_draught",
  "blue_draught",
  "gold_draught",
  "stew",
  "roast",
  "fish",
  "cooked_fish",
  "cheese",
  "apple",
  "pie",
  "honey",
  "mushroom",
  "ore",
  "coal",
  "steel",
  "silver",
  "stone",
  "leather",
  "cloth",
  "rope",
  "feather",
  "horn",
  "bone",
  "scale",
  "venom",
  "ember",
  "frost_shard",
  "grave_dust",
  "saltpetre",
  "gem",
  "fishing_rod",
  "pickaxe",
  "turnip",
  "cabbage",
  "leek",
  "seed",
  "flour",
  "boards",
  "firewood",
  "tools",
  "nails",
  "cart",
  "barrel",
  "ale",
  "wool",
  "yarn",
  "clothes",
  "shoes",
  "candle",
  "crock",
  "net",
] as const;
export type Icon = typeof ICONS[number];

export interface ItemKind {
  id: string;
  name: string;
  plural: string;
  about: string;
  icon: Icon;
  worthCoin: number;
}

/** One way for a worker to spend a day. */
export interface Job {
  makes: Amount;
  from: Amount[];
  /** Null if it can be done all year. */
  seasons: Season[] | null;
  /** Only some households of the trade know how. */
  isRare: boolean;
}

/** The common purses from which those who make nothing are paid. */
export const LEVIES = ["wages", "tithes", "taxes"] as const;
export type Levy = typeof LEVIES[number];

/** Something that everybody uses up. */
export interface Want {
  id: string;
  /** Any of these will do. Each household has its favourite. */
  goods: string[];
  /** How long one lasts one person. */
  lastsDays: number;
  seasons: Season[] | null;
  /** To go without is to go hungry. */
  isFood: boolean;
}

export interface Trade {
  id: string;
  name: string;
  outfit: Outfit;
  worksAt: BuildingKind;
  /** What one worker uses up in a day. */
  needsPerDay: Amount[];
  /** What a worker spends the day getting, when the household lacks what the work needs. */
  fetches: Amount[];
  jobs: Job[];
  /** Without these, a day's work yields less. */
  wearsOut: { good: string; lastsDays: number }[];
  /** What it buys cheaply, to sell on. */
  dealsIn: Amount[];
  buysAnything: boolean;
  worksOnArms: boolean;
  drivesCarts: boolean;
  /** Its part of each common purse, against the parts of all others in the settlement. */
  shares: Record<Levy, number>;
  /** What the household holds when the world opens. */
  startsWith: { good: string; count: Range }[];
  tools: Tool[];
  /** How many people keep one household of it in work. Null if no household takes it up unasked. */
  serves: number | null;
  livesOff: Resource | null;
  needsWater: boolean;
  leastRank: Rank;
  /** Every settlement of this rank or more has one, whatever its land. */
  alwaysIn: Rank | null;
  /** What the other grown members of its household do. */
  kinTrades: string[];
  /** The deaths that come with the work, as words that follow "died". */
  risks: string[];
}

/** The one temperament that the rules know by name: that of someone who leans no way. */
export const EVEN_TEMPER = "steady";

export interface Temperament {
  id: string;
  name: string;
  high: Trait[];
  low: Trait[];
}

export const WATERS = ["sea", "lake", "river"] as const;
export type Water = typeof WATERS[number];

export const LAWS = ["primogeniture", "ladder"] as const;
export type Law = typeof LAWS[number];

/** From the lowest to the highest. */
export const OFFICES = ["headman", "lord", "prelate", "consort", "ruler"] as const;
export type Office = typeof OFFICES[number];

/** How a father's name that ends in a certain way becomes his child's second name. */
export interface Patronymic extends Record<Sex, string> {
  /** What is taken off first. The regular rule takes off nothing. */
  ending: string;
}

export interface Nation {
  id: string;
  name: string;
  about: string;
  style: Style;
  /** Names of `words` tables. */
  womensNames: string;
  mensNames: string;
  familyNames: string;
  settlementNames: string;
  woodNames: string;
  riverNames: string;
  mountainNames: string;
  regionNames: string;
  lakeNames: string;
  relicNames: string;
  /** More tables for settlements, each for those on one kind of ground. */
  groundNames: { ground: Biome | Water; table: string }[];
  /** Tables for the regions of one kind of country. */
  tractNames: Partial<Record<Biome, string>>;
  /** The longest ending first. With none, people go by their family's name. */
  patronymics: Patronymic[];
  law: Law;
  titles: Record<Office, Record<Sex, string>>;
  /** What its founders' looks are drawn from, as indexes. */
  hairColours: number[];
  skins: Range;
  beardShare: number;
}

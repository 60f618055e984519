import type { AnnalId, Random, Records, RelicId, SettlementId } from "../../core/mod.ts";
import type { Prospect, Remains } from "../../land/charter.ts";
import type { Lore } from "../../lore/mod.ts";
import type { AnnalKind } from "../annal_kinds.ts";
import type { Family, Reign } from "../annals.ts";
import type { Nation, Office, Temperament, Trade } from "../kinds.ts";
import type { Life } from "../life/life.ts";
import type { Namer } from "../life/naming.ts";
import type { Person, Settlement } from "../people.ts";

// The world while its centuries run: objects that point at each other, stored as records at the end.

export const YEARS = 300;
/** How many share a roof, on average, when the land is full. */
export const MOUTHS_PER_ROOF = 4.6;
export const MOST_UNDER_A_ROOF = 11;

export interface Soul extends Life<Soul> {
  readonly person: Person;
  readonly children: Soul[];
  spouse: Soul | null;
  family: Family;
  /** Their home, or their last. */
  hearth: Hearth;
  office: Office | null;
  /** No child is born to her before this. */
  restsUntil: number;
  /** The latest annal that names them. They cannot have died before it. */
  lastDeed: Entry | null;
  /** The weight of all the annals that name them. */
  renown: number;
}

export interface Hearth {
  stead: Stead;
  /** The head comes first, once any inheritance is settled. */
  members: Soul[];
  /** A head who has died, and whose house has not yet passed on. */
  late: Soul | null;
  trade: Trade;
}

export interface Stead {
  readonly settlement: Settlement;
  readonly prospect: Prospect;
  /** The walk to each prospect, in tiles. */
  readonly walks: Float64Array;
  realm: Realm;
  /** The living settlements that it has dealings with, the nearest first. */
  near: Stead[];
  /** In the order in which they were built. */
  hearths: Hearth[];
  /** How many homes its cleared land can feed. */
  roofs: number;
  mouths: number;
  lord: Soul | null;
  isWalled: boolean;
  /** Harvests in store, in years of eating. */
  stores: number;
  /** What it has lately suffered, which fades: from 0 for nothing. */
  woe: number;
  /** The worst that it remembers and has not yet raised a stone to. */
  sorrow: Entry | null;
  /** What last made it greater: its founding, its church or its charter. */
  rise: Entry | null;
  /** Every annal that happened here. */
  entries: Entry[];
  monuments: Entry[];
  dead: Soul[];
}

export interface Realm {
  readonly nation: Nation;
  /** Its living settlements. The capital comes first. */
  steads: Stead[];
  ruler: Soul | null;
  /** Who governs while the ruler is a child. */
  regent: Soul | null;
  reign: Reign | null;
  /** The annal that began the reign. */
  accession: Entry | null;
  /** Someone who was passed over for the crown, and has not forgotten. */
  pretender: { soul: Soul; wrong: Entry } | null;
  heresy: Heresy | null;
  hasMinster: boolean;
  /** What it holds against the other realm, the latest last. */
  grievances: Entry[];
}

export interface Heresy {
  preacher: Soul;
  tenet: string;
  preaching: Entry;
  schism: Entry | null;
  hasFled: boolean;
}

export interface Feud {
  holder: Family;
  against: Family;
  /** Where the two houses meet. */
  stead: Stead;
  /** The latest wrong. */
  cause: Entry;
  heat: number;
}

export interface Treasure {
  id: RelicId;
  name: string;
  made: Entry;
  /** The last to hold it, even if it is lost. */
  keeper: Soul;
  lost: Entry | null;
  latest: Entry;
}

/** Empty until the annal that makes the site is told. */
export interface SiteName {
  name: string;
}

export interface War {
  declared: Entry;
  latest: Entry;
  /** Who has the upper hand, and so marches next. */
  attacker: Realm;
  dead: number;
}

export interface Plague {
  name: string;
  /** The annal of its coming to each place where it rages now. */
  raging: Entry[];
  visited: Set<Stead>;
}

/** What can fill each role of an annal. */
export interface Cast {
  who: Soul;
  other: Soul;
  here: Stead;
  there: Stead;
  realm: Realm;
  foe: Realm;
  victor: Realm;
  house: Family;
  rival: Family;
  relic: Treasure;
  site: SiteName;
  cause: Entry;
  thing: string;
  count: number;
  years: number;
}

/** An annal that has yet to be put into words. */
export interface Entry {
  id: AnnalId;
  year: number;
  kind: AnnalKind;
  weight: 1 | 2 | 3;
  cast: Partial<Cast> & Pick<Cast, "here" | "realm">;
  causes: Entry[];
  victims: Soul[];
}

export interface Past {
  readonly records: Records;
  readonly lore: Lore;
  readonly random: Random;
  readonly namer: Namer;
  readonly trades: readonly Trade[];
  readonly temperaments: readonly Temperament[];
  readonly prospects: readonly Prospect[];
  /** How many each realm's land will feed when it is all cleared. */
  readonly fullMouths: number;
  /** How many settlements each realm then has. */
  readonly fullSteads: number;
  /** The year being lived, and the moment in it that the annals have reached. */
  year: number;
  now: number;
  realms: Realm[];
  /** Ruins included. */
  steads: Map<SettlementId, Stead>;
  /** Those on which nobody has ever built. */
  unsettled: Set<Prospect>;
  souls: Soul[];
  /** With those who have died this year. */
  living: Soul[];
  families: Family[];
  entries: Entry[];
  reigns: Reign[];
  feuds: Feud[];
  treasures: Treasure[];
  remains: Remains[];
  /** Between the realms. At 1, war is near. */
  tension: number;
  war: War | null;
  peace: Entry | null;
  plague: Plague | null;
  lastPlagueYear: number;
}

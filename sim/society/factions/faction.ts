import type { FactionId, FaithId } from "../../core/deeds/society.ts";
import type { FamilyId, HeroId, PersonId, Records, SettlementId, Table } from "../../core/mod.ts";
import { indexOf } from "../../folk/vocabulary/census.ts";
import type { Banner } from "../banners.ts";

export type { FactionId };

/** A `company` is one that a player has founded. */
export const NATURES = ["crown", "house", "guild", "order", "band", "company"] as const;
export type Nature = typeof NATURES[number];

/** What a rank of a company may do. Its captain may do all, and alone sets the ranks. */
export const RIGHTS = ["invite", "recruit", "spend", "build", "treat"] as const;
export type Right = typeof RIGHTS[number];

export interface CompanyRank {
  name: string;
  rights: Right[];
}

/** What a company has that no other faction does. */
export interface Charter {
  captain: HeroId;
  /** The lowest first. */
  ranks: CompanyRank[];
  invited: HeroId[];
  /** It has made itself a third crown. */
  isCrowned: boolean;
}

export interface Faction {
  id: FactionId;
  /** The name of a `faction_kind` in the lore. */
  kind: string;
  nature: Nature;
  /** As it stands in a sentence: "the Crown of Aldmark", "House Nettle". A player may have chosen it. */
  name: string;
  banner: Banner;
  /** Of its people. */
  nation: string;
  seat: SettlementId;
  liege: FactionId | null;
  /** Null in a company, and while nobody is left to lead it. */
  leader: PersonId | null;
  charter: Charter | null;
  /** The blood of a house, and the faith of an order. */
  family: FamilyId | null;
  faith: FaithId | null;
  /** What it is after, in a sentence. */
  aim: string;
  /** In years. */
  founded: number;
  ended: number | null;
}

export function factionsIn(records: Records): Table<FactionId, Faction> {
  return records.table("factions");
}

export function livingFactionsIn(records: Records): Readonly<Faction>[] {
  return factionsIn(records).values().filter(({ ended }) => ended === null).toArray();
}

export function crownOf(records: Records, nation: string): Readonly<Faction> | undefined {
  return factionsIn(records).values().find((it) => it.nature === "crown" && it.nation === nation);
}

export function isCrown({ nature, charter }: Readonly<Faction>): boolean {
  return nature === "crown" || charter?.isCrowned === true;
}

/** A faction, and then the crown that it is sworn to, if any. No crown has a liege. */
export function chainOf(records: Records, id: FactionId): FactionId[] {
  const { liege } = factionsIn(records).get(id);
  return liege === null ? [id] : [id, liege];
}

export function sovereignOf(records: Records, id: FactionId): Readonly<Faction> {
  const factions = factionsIn(records);
  return factions.get(factions.get(id).liege ?? id);
}

/** The faction of each living villager who has one. */
export function liegemenIn(records: Records): Table<PersonId, FactionId> {
  return records.table("liegemen");
}

const itself = (faction: unknown): unknown => faction;

export function liegemenOf(records: Records, faction: FactionId): PersonId[] {
  return indexOf(liegemenIn(records), itself).having(faction);
}

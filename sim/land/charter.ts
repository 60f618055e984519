import type { AnnalId, BuildingId, PersonId, SettlementId, SiteId, Tile } from "../core/mod.ts";
import type { Biome, BuildingKind, Rank, RemainsKind, Riches, Style, Tool } from "./plan.ts";
import type { SiteForm, SiteKind } from "./sites/site_plan.ts";

/** A spot on the mainland where people could settle. Any two are far enough apart for both. */
export interface Prospect {
  /** Its index in the list of prospects. */
  id: number;
  /** Dry and level, with even coordinates. */
  centre: Tile;
  biome: Biome;
  /** Of the country within a morning's walk. */
  riches: Riches;
  /** What lies near enough to carry a dock or turn a wheel. */
  water: "sea" | "lake" | "river" | null;
  /** How well the ground guards it, from 0 to 1. */
  defence: number;
  /** The most buildings that its ground can hold. */
  room: number;
  /** The prospects next to it, with the length of the walk. Together they join every prospect. */
  neighbours: { prospect: number; tiles: number }[];
}

/** A roof that a household needs. */
export interface Home {
  id: BuildingId;
  kind: BuildingKind;
  /** Those who sleep there when the world opens. */
  sleepers: number;
  /** What its people work with, which stands in the yard and the room. */
  tools: readonly Tool[];
}

/** What history asks the land to hold: one living settlement. */
export interface Charter {
  id: SettlementId;
  prospect: Prospect;
  /** That of the people who founded it. */
  style: Style;
  rank: Rank;
  ageYears: number;
  isWalled: boolean;
  /** In the order in which they were built. Every one is raised. */
  homes: Home[];
  /** Those whose stones still stand, the most worthy of one first. The yard may hold fewer. */
  graves: PersonId[];
  /** The events that it raised a monument to. */
  monuments: AnnalId[];
}

/** Something that an event left outside any living settlement. */
export interface Remains {
  kind: RemainsKind;
  annal: AnnalId;
  /** It is put as near to this as the ground allows. */
  near: Tile;
  style: Style;
  /** How many buildings stood in a ruin. */
  buildings: number;
  /** Those who lie there. */
  graves: PersonId[];
}

/** A `small` site is a settlement's own, for its newcomers. The others follow their country. */
export type SiteScale = "small" | "middling" | "great";

/** A dungeon, a fortress or a temple that history asks the land to hold. */
export interface SiteCharter {
  id: SiteId;
  kind: SiteKind;
  form: SiteForm;
  scale: SiteScale;
  /** A newcomer may be sent into it before they have learnt anything. */
  isFirstLesson: boolean;
  style: Style;
  /** The event that made it. */
  annal: AnnalId;
  /** It is put as near to this as the ground allows. */
  near: Tile;
  /** Those who have a stone outside it. */
  graves: PersonId[];
}

/** All that the centuries leave on the land. */
export interface Legacy {
  /** The capitals come first. */
  charters: Charter[];
  remains: Remains[];
  sites: SiteCharter[];
}

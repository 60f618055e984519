import type {
  AnnalId,
  FamilyId,
  PersonId,
  Records,
  RelicId,
  SettlementId,
  Table,
} from "../core/mod.ts";

/** An event that people remember. Common births, weddings and deaths are in each person's record. */
export interface Annal {
  /** Ids rise with the years. */
  id: AnnalId;
  /** Since the founders' landing, with its fraction. */
  year: number;
  /** Such as "famine" or "siege". */
  kind: string;
  /** A heading of a few words: "The Siege of Ashford". */
  title: string;
  /** A sentence or three, in which people stand under their full names. */
  text: string;
  /** How much it mattered: 1 to a village, 2 to a region, 3 to the continent. */
  weight: 1 | 2 | 3;
  /** All were alive at the time. */
  actors: PersonId[];
  /** The first is where it happened. */
  settlements: SettlementId[];
  families: FamilyId[];
  relic: RelicId | null;
  causes: AnnalId[];
}

/** A line of descent, which a child takes from its father. */
export interface Family {
  id: FamilyId;
  /** As it follows "the house of". */
  name: string;
  nation: string;
  founder: PersonId;
  founded: number;
  /** The family that it branched from. Null for those who landed. */
  stem: FamilyId | null;
}

export interface Reign {
  nation: string;
  ruler: PersonId;
  from: number;
  to: number | null;
  /** The event that began it. */
  annal: AnnalId;
}

export interface Relic {
  id: RelicId;
  name: string;
  made: AnnalId;
  /** Who holds it now; or null, and then `lost` says how it went. */
  keeper: PersonId | null;
  lost: AnnalId | null;
}

/** What one family has not forgiven another. */
export interface Grudge {
  holder: FamilyId;
  against: FamilyId;
  cause: AnnalId;
  /** From 1 to 100. It cools with the years. */
  heat: number;
}

export interface Annals {
  events: Table<AnnalId, Annal>;
  families: Table<FamilyId, Family>;
  reigns: Table<number, Reign>;
  relics: Table<RelicId, Relic>;
  grudges: Table<number, Grudge>;
}

export function openAnnals(records: Records): Annals {
  return {
    events: records.table("annals"),
    families: records.table("families"),
    reigns: records.table("reigns"),
    relics: records.table("relics"),
    grudges: records.table("grudges"),
  };
}

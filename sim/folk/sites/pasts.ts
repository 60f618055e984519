import type { AnnalId, PersonId, Records, RelicId, SiteId, Table } from "../../core/mod.ts";

/** Something that players did there. Its annal may have been forgotten since. */
export interface Feat {
  annal: AnnalId;
  year: number;
  /** Their names, as a phrase. */
  by: string;
}

/** What the annals know of a site. Where it stands and how large it is are in its `SitePlan`. */
export interface SitePast {
  id: SiteId;
  /** As it stands in a sentence: "Ravenscar Keep", "the Barrow of King Odo". */
  name: string;
  /** The event that made it, and the one that left it to the dead. */
  rise: AnnalId;
  fall: AnnalId;
  /** Whose it was: its king, castellan or prophet, or whoever had it dug. */
  founder: PersonId;
  /** Who took it, put it down or broke into it. */
  foe: PersonId | null;
  /** All who lie there, the founder first. */
  dead: PersonId[];
  relic: RelicId | null;
  /** Who had the best claim to the relic when play opened. */
  heir: PersonId | null;
  /** What a temple's cult bowed to. */
  idol: string | null;
  /** The first of each. */
  clearing: Feat | null;
  finding: Feat | null;
  /** It has been cleared, and nothing has moved in since. */
  isQuiet: boolean;
}

export function sitePastsIn(records: Records): Table<SiteId, SitePast> {
  return records.table("site_pasts");
}

import type { AnnalId, PersonId, Records, RelicId, SiteId, Table } from "../../core/mod.ts";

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
  /** What a temple's cult bowed to. */
  idol: string | null;
}

export function sitePastsIn(records: Records): Table<SiteId, SitePast> {
  return records.table("site_pasts");
}

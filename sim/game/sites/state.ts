import type { HeroId, Records, Table, Tile } from "../../core/mod.ts";
import type { Token } from "../../land/sites/graph.ts";
import type { DelveId } from "../../land/sites/site_plan.ts";

/** How far a room's trial has got. */
export interface Progress {
  /** The plates, levers or torches that are worked, by index, and the time at which each lapses. */
  worked: { index: number; until: number | null }[];
  /** Null while none has been moved. */
  blocks: Tile[] | null;
  isSwapped: boolean;
}

/** What all who come to a site share. Within a tenancy, no door that has opened shuts again. */
export interface SiteState {
  /** From 0, for those who were there first. */
  tenancy: number;
  /** Their name in the lore. Null if it has none that fit. */
  tenants: string | null;
  clearedAt: number | null;
  /** When a hero last came or went. */
  visitedAt: number;
  given: Token[];
  /** Doors, rooms and foes' posts, by their indexes in the layout. */
  opened: number[];
  passed: number[];
  slain: number[];
  progress: Record<number, Progress>;
}

/** What one hero has had of one site. */
export interface Delver {
  /** The rooms on their map. */
  seen: number[];
  /** The one in which they were last inside, to which the rest belongs. */
  tenancy: number;
  /** Chests, by their indexes in the layout. */
  looted: number[];
  /** Each hero has keys of their own, so that nobody can keep one from the others. */
  keys: Token[];
  /** The bombs that the site has given them, less those that they have set off in it. */
  bombs: number;
  leftAt: number;
}

export function siteStatesIn(records: Records): Table<DelveId, SiteState> {
  return records.table("site_states");
}

export function delversIn(records: Records): Table<string, Delver> {
  return records.table("delvers");
}

export function delverKey(hero: HeroId, delve: DelveId): string {
  return `${hero} ${delve}`;
}

export function untouched(
  { tenancy, tenants, visitedAt }: Pick<SiteState, "tenancy" | "tenants" | "visitedAt">,
): SiteState {
  const done = { given: [], opened: [], passed: [], slain: [], progress: {} };
  return { tenancy, tenants, visitedAt, clearedAt: null, ...done };
}

import type { AnnalId, Id, SiteId, Tile } from "../../core/mod.ts";
import type { Style } from "../styles.ts";

export const SITE_KINDS = ["dungeon", "fortress", "temple"] as const;
export type SiteKind = typeof SITE_KINDS[number];

/** What a site was built as. A castle is a fortress, a sanctum a temple, and the rest dungeons. */
export const SITE_FORMS = ["barrow", "vault", "mine", "charnel", "castle", "sanctum"] as const;
export type SiteForm = typeof SITE_FORMS[number];

export const SITE_ROOMS = { fewest: 5, most: 30 } as const;
export const MOST_FLOORS = 4;

/** A dungeon, fortress or temple, as the land knows it. Its name and its past are the annals'. */
export interface SitePlan {
  /** From 1. */
  id: SiteId;
  kind: SiteKind;
  form: SiteForm;
  style: Style;
  /** The event that made it. */
  annal: AnnalId;
  /** The open tile in front of the way in. The doorway is the tile north of it. */
  entrance: Tile;
  /** Of what stands outdoors, about the entrance. */
  radiusTiles: number;
  rooms: number;
  /** How hard its foes are and how rich its chests, from 1 to 4. */
  tier: number;
  /** Its rooms follow from this. It never leaves the server. */
  salt: number;
}

/** Above the id of any building. */
const FIRST_SITE_SPACE = 0x8000;

/** More than a world has sites. */
const SITE_SPAN = 256;
/** Of one site. With more, the keys of their squares would pass what a number holds exactly. */
const MOST_COPIES = 4096;

/** The inside of a site. The one that all share goes by the site's own id, and a private copy by another. */
export type DelveId = SiteId | Id<"delve">;

export function siteOfDelve(delve: DelveId): SiteId {
  return delve % SITE_SPAN as SiteId;
}

export function isPrivate(delve: DelveId): boolean {
  return delve >= SITE_SPAN;
}

export function* copiesOf(site: SiteId): Generator<DelveId> {
  for (let copy = 1; copy <= MOST_COPIES; copy++) yield site + copy * SITE_SPAN as DelveId;
}

/** Whether a spot is in a party's own copy of a site. */
export function isInPrivate(spot: { space: number } | null): boolean {
  const floor = spot && floorOfSpace(spot.space);
  return !!floor && isPrivate(floor.delve);
}

/** Each floor is a space. Floor 0 holds the way in. */
export function spaceOfFloor(delve: DelveId, floor: number): number {
  return FIRST_SITE_SPACE + delve * MOST_FLOORS + floor;
}

/** Null for the open air and for a building. */
export function floorOfSpace(
  space: number,
): { site: SiteId; delve: DelveId; floor: number } | null {
  if (space < FIRST_SITE_SPACE) return null;
  const above = space - FIRST_SITE_SPACE;
  const delve = Math.floor(above / MOST_FLOORS) as DelveId;
  return { site: siteOfDelve(delve), delve, floor: above % MOST_FLOORS };
}

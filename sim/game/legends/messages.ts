import type { RelicId, SiteId, Spot } from "../../core/mod.ts";
import type { Acquaintance } from "../../folk/sites/mod.ts";
import type { SiteKind } from "../../land/mod.ts";

/** A site on a player's map. */
export interface SiteMark {
  site: SiteId;
  name: string;
  kind: SiteKind;
  spot: Spot;
  how: Acquaintance;
  /** From 1 to 4, as a country's danger is. */
  tier: number;
  /** It has the fewest rooms that a site can have, as the one beside a village does. */
  isSmall: boolean;
}

export interface RelicView {
  id: RelicId;
  site: SiteId;
  title: string;
  /** Its past, and who may want it. */
  text: string;
  isFetch: boolean;
  hasHeir: boolean;
  /** The name of whoever the player handed it to. */
  givenTo: string | null;
}

/** All that a player knows of sites, and has had from them. */
export interface SiteLore {
  marks: SiteMark[];
  relics: RelicView[];
}

export const NO_SITE_LORE: Readonly<SiteLore> = { marks: [], relics: [] };

export type LegendsNews = { kind: "site_lore"; lore: SiteLore };

import type { Lore } from "../../sim/lore/mod.ts";
import type { Excerpt } from "../store/excerpts.ts";

export const CHRONICLE_ROOT = "/chronicle";

/** The tables that the chronicle is written from. No quest, treasury, devotion or crime ever reaches it. */
export const PUBLIC_TABLES = [
  ...["origin", "clock", "regions", "settlements", "households", "people"],
  ...["annals", "families", "reigns", "relics", "grudges", "site_pasts"],
  ...["factions", "liegemen", "holdings", "relations", "campaigns"],
  ...["faiths", "believers", "shrines"],
];

/** All that it is told of a player. */
export const PUBLIC_EXCERPTS: readonly Excerpt[] = [
  { table: "heroes", fields: ["name"], as: "hero_names" },
  { table: "services", fields: ["faction", "rank"], as: "enlistments" },
];

/** Where the browser finds the chronicle's part of the bundle. */
export interface Trimmings {
  script: string;
  styles: string;
  painter: string;
}

export interface Enquiry {
  url: string;
  takesGzip: boolean;
  trimmings: Trimmings;
}

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: Uint8Array;
}

export type ToChronicle =
  /** The store sends the public tables on `port`, once it is asked to. */
  | { kind: "open"; port: MessagePort }
  | { kind: "lore"; lore: Lore }
  | { kind: "copy" }
  | { kind: "enquire"; id: number; enquiry: Enquiry };

export type FromChronicle = { kind: "ready" } | { kind: "reply"; id: number; reply: Reply | null };

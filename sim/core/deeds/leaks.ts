import type { HeroId, SettlementId, SiteId } from "../ids.ts";

/** How a leak leaves a settlement. */
export type Lifting = "cured" | "burnt_out" | "settled";

/** `leak` is its name in the lore, and `site` is where it came from. */
export type LeakDeed =
  /** A weird has got out of a site, with a hero or because of one. */
  | { kind: "leak_loosed"; hero: HeroId; leak: string; site: SiteId }
  | { kind: "leak_caught"; hero: HeroId; leak: string; site: SiteId }
  | { kind: "leak_arrived"; settlement: SettlementId; leak: string; site: SiteId }
  | { kind: "leak_lifted"; settlement: SettlementId; leak: string; how: Lifting; by: HeroId | null }
  /** At its source, which ends it everywhere. */
  | { kind: "leak_sealed"; hero: HeroId; leak: string; site: SiteId };

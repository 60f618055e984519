import type { HeroId, RelicId, SiteId } from "../ids.ts";

/** `walked`: out by the door. `fell`: and will wake at home. `gone`: logged out, or carried off. */
export type Leaving = "walked" | "fell" | "gone";

/** A `room` is its id in the site's layout. */
export type SiteDeed =
  /** By the door, by being carried there, or by logging in. */
  | { kind: "site_entered"; hero: HeroId; site: SiteId }
  | { kind: "site_left"; hero: HeroId; site: SiteId; how: Leaving }
  | { kind: "room_entered"; hero: HeroId; site: SiteId; room: number; from: number | null }
  | { kind: "key_taken"; hero: HeroId; site: SiteId; room: number }
  /** `lock` is what the layout's doors need. */
  | { kind: "lock_opened"; hero: HeroId; site: SiteId; room: number; lock: string }
  | { kind: "chest_opened"; hero: HeroId; site: SiteId; room: number }
  /** The chest that lies beyond its master. */
  | { kind: "last_chest_opened"; hero: HeroId; site: SiteId }
  | { kind: "relic_taken"; hero: HeroId; site: SiteId; relic: RelicId }
  /** Its boss is dead. There is one of these for each hero who was inside. */
  | { kind: "site_cleared"; hero: HeroId; site: SiteId }
  /** Its doors are shut and its chests are full again. */
  | { kind: "site_retaken"; site: SiteId; tenants: string };

import type { HeroId, Id, PersonId, SettlementId } from "../ids.ts";

export type FactionId = Id<"faction">;
export type FaithId = Id<"faith">;
export type CampaignId = Id<"campaign">;

export type SocietyDeed =
  | { kind: "hero_enrolled"; hero: HeroId; faction: FactionId }
  | { kind: "duty_done"; hero: HeroId; faction: FactionId }
  /** They, or those who follow them, have put one of a faction's fighters out of a fight. */
  | { kind: "soldier_felled"; hero: HeroId; faction: FactionId }
  | { kind: "crime_reported"; hero: HeroId; crime: string; nation: string; witness: PersonId }
  | { kind: "recruit_deserted"; faction: FactionId; person: PersonId }
  /** `text` is what the herald cried. */
  | { kind: "war_declared" | "peace_made"; by: FactionId; against: FactionId; text: string }
  /** `holding` is its key. */
  | {
    kind: "siege_ended";
    holding: string;
    attacker: FactionId;
    defender: FactionId;
    isTaken: boolean;
    text: string;
  }
  /** They have come into a settlement other than the last that they were in. */
  | { kind: "hero_visited"; hero: HeroId; settlement: SettlementId }
  | { kind: "hero_slept"; hero: HeroId }
  | { kind: "hero_prayed"; hero: HeroId; faith: FaithId }
  | { kind: "hero_preached"; hero: HeroId; faith: FaithId }
  /** `boon` and `taboo` are names in the lore. */
  | { kind: "boon_granted"; hero: HeroId; faith: FaithId; boon: string }
  | { kind: "taboo_broken"; hero: HeroId; faith: FaithId; taboo: string }
  | { kind: "faith_founded"; faith: FaithId };

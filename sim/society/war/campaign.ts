import type { CampaignId } from "../../core/deeds/society.ts";
import {
  type AnnalId,
  type HeroId,
  type PersonId,
  type Records,
  type SettlementId,
  type Table,
} from "../../core/mod.ts";
import type { FactionId } from "../factions/faction.ts";

export type { CampaignId };

export const FLANKS = ["attack", "defence"] as const;
export type Flank = typeof FLANKS[number];

export interface Host {
  faction: FactionId;
  /** Those who are still on their feet. */
  soldiers: PersonId[];
  /** Players of other factions, or of none, who have taken its part. */
  volunteers: HeroId[];
  /** All the players who have fought in it. */
  veterans: HeroId[];
  /** Until when it holds the field for a player's being there, with or without soldiers. */
  heldUntil: number;
}

/** A war band, from its setting out until its siege is won or lost. */
export interface Campaign extends Record<Flank, Host> {
  id: CampaignId;
  /** The key of a holding. */
  target: string;
  phase: "march" | "camp" | "assault";
  from: SettlementId;
  /** Indexes into the plan's roads. Empty if it was laid on the spot. */
  route: number[];
  departs: number;
  arrives: number;
  assaultAt: number;
  /** It is against a player's holding, and none who has a stake in that has been told yet. */
  isUnheard: boolean;
  /** Until when a player is near enough for it to be fought by bodies. */
  watchedUntil: number;
  /** The declaration of its war. */
  cause: AnnalId | null;
}

export function campaignsIn(records: Records): Table<CampaignId, Campaign> {
  return records.table("campaigns");
}

export function campaignAgainst(records: Records, target: string): Readonly<Campaign> | undefined {
  return campaignsIn(records).values().find((each) => each.target === target);
}

export function opposite(flank: Flank): Flank {
  return flank === "attack" ? "defence" : "attack";
}

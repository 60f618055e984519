import type { Order } from "../../society/factions/recruits.ts";

/** A few lines for the side of the screen. */
export interface Plaque {
  title: string;
  text: string;
  tone: "plain" | "alarm";
  progress?: { have: number; need: number };
}

/** What a player's faction, its wars and the law put on their screen. */
export interface Allegiance {
  plaques: Plaque[];
  /** Those who go with them. */
  retinue: { count: number; down: number; order: Order } | null;
  /** The bodies of the players in sight whom they may fight. */
  enemies: number[];
}

export const UNSWORN: Readonly<Allegiance> = { plaques: [], retinue: null, enemies: [] };

export type AllegianceNews = { kind: "allegiance"; allegiance: Allegiance };

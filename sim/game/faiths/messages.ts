import type { Spot } from "../../core/mod.ts";
import type { Tincture } from "../../society/banners.ts";

export interface BoonView {
  name: string;
  about: string;
  /** It has a key. Any other works by itself. */
  isCalled: boolean;
  /** By the world's clock. 0 if it is ready. */
  readyAt: number;
  /** The god is angry. */
  isWithheld: boolean;
}

/** Something that a god does, for all who are near to see. */
export interface Wonder {
  is: "sign" | "boon" | "omen" | "power";
  at: Spot;
  tincture: Tincture;
  /** How far round it reaches, if it does. */
  reachTiles: number;
}

export type FaithNews = { kind: "boons"; boons: BoonView[] } | { kind: "wonder"; wonder: Wonder };

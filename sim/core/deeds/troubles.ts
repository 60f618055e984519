import type { AnnalId, HeroId, Id, QuestId, SettlementId } from "../ids.ts";

export type TroubleId = Id<"trouble">;

/** `helped`: by a player. `mended`: by the world. `worsened`: nobody came. `overtaken`: by events. */
export type Upshot = "helped" | "mended" | "worsened" | "overtaken";

export type TroubleDeed =
  | { kind: "trouble_arose"; trouble: TroubleId; settlement: SettlementId }
  | {
    kind: "trouble_ended";
    trouble: TroubleId;
    settlement: SettlementId;
    upshot: Upshot;
    /** The player who settled it, and the quest in which they did. */
    by: HeroId | null;
    quest: QuestId | null;
  }
  /** A `trouble` of the lore has gone wrong, and is left out until the lore is reloaded. */
  | { kind: "trouble_faulted"; file: string; line: number; text: string }
  | { kind: "annal_written"; annal: AnnalId; settlement: SettlementId; by: HeroId | null };

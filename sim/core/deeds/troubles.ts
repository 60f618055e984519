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
  | { kind: "annal_written"; annal: AnnalId; settlement: SettlementId; by: HeroId | null };

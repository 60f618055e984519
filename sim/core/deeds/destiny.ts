import type { HeroId, QuestId } from "../ids.ts";

/** What another player can be in someone's chapter. */
export const PARTS = ["rival", "witness", "rescuer"] as const;
export type Part = typeof PARTS[number];

/** How the story is brought to a player who has drifted from it. */
export type Hook = "messenger" | "dream" | "ambassage";

interface InChapter {
  hero: HeroId;
  quest: QuestId;
  /** Its name in the lore, as is an `arc`. */
  chapter: string;
}

export type DestinyDeed =
  | { kind: "destiny_begun"; hero: HeroId; arc: string }
  | { kind: "destiny_ended"; hero: HeroId; arc: string; isFulfilled: boolean }
  /** No chapter fits. */
  | { kind: "destiny_stalled"; hero: HeroId; arc: string }
  | { kind: "role_recast"; hero: HeroId; role: string }
  | InChapter & { kind: "chapter_begun" }
  | InChapter & { kind: "chapter_moved" }
  | InChapter & { kind: "chapter_ended"; succeeded: boolean; intensity: number }
  | { kind: "hook_sent"; hero: HeroId; hook: Hook }
  | { kind: "way_shown"; hero: HeroId }
  | { kind: "aid_sent"; hero: HeroId; aid: "ally" | "hint" | "way" }
  | { kind: "stone_touched"; hero: HeroId; isRight: boolean }
  /** They have played a part in the chapter of a `host`. */
  | { kind: "part_played"; hero: HeroId; host: HeroId; part: Part };

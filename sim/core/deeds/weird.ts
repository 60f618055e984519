import type { HeroId, SiteId } from "../ids.ts";

/** What a player can come to know of a weird: that it is there, its rule, and how to use it. */
export const LESSONS = ["sign", "rule", "knack"] as const;
export type Lesson = typeof LESSONS[number];

/** `carried` is what it does to someone who has brought it outside. */
export const STAGES = ["hint", "turn", "shock", "carried"] as const;
export type StageName = typeof STAGES[number];

export type WeirdDeed =
  /** A stage has begun for a hero. `site` is where the weird has its home. */
  | { kind: "weird_stirred"; hero: HeroId; weird: string; stage: StageName; site: SiteId | null }
  | { kind: "weird_learnt"; hero: HeroId; weird: string; lesson: Lesson };

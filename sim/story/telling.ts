import type { HeroId, Stock } from "../core/mod.ts";
import type { Folk } from "../folk/people.ts";
import type { Ledgers } from "../folk/round.ts";
import type { FolkContext } from "../folk/vocabulary.ts";
import { Draft, type Lore } from "../lore/mod.ts";
import type { Shelf, Story } from "./shelf.ts";
import type { Scene, Stage } from "./stage.ts";

/** What every part of the story system works on. */
export interface Theatre {
  stage: Stage;
  lore: Lore;
  shelf: Shelf;
  /** The players who are in the world. A writer's tools have none. */
  present?: ReadonlySet<HeroId>;
}

/** Where an effect has sent the story. */
export type Turn =
  | { to: "step"; step: string }
  | { to: "choices" }
  | { to: "refusal" }
  | { to: "calling_off"; reason: string }
  | { to: "ending"; succeeded: boolean; text: string | null };

/** What the words of the vocabulary see while lore is run for one player. */
export interface Telling extends FolkContext, Theatre {
  hero: HeroId;
  /** A working copy, stored only if the draft is committed. Null outside a quest. */
  story: Story | null;
  /** What is being said. Null outside a dialogue. */
  lines: Scene["lines"] | null;
  turn: Turn | null;
  /** Like a story's, for what is told outside one. */
  conjured: Stock;
}

export function beginTelling(
  { stage, lore, shelf, present }: Theatre,
  hero: HeroId,
  story: Readonly<Story> | null = null,
): Telling {
  return {
    stage,
    lore,
    shelf,
    present,
    hero,
    folk: stage.folk,
    now: () => stage.now(),
    draft: new Draft(),
    story: story && { ...story },
    lines: null,
    turn: null,
    conjured: {},
  };
}

export function storyOf({ story }: Telling): Story {
  if (!story) throw new Error("This can be done only in a quest.");
  return story;
}

/** The time by which the story's timers run. */
export function playedTicksOf({ folk, hero, story }: Telling): number {
  const { clockOf = hero, clockShift = 0 } = story?.sharing ?? {};
  return folk.heroes.get(clockOf).playedTicks + clockShift;
}

/** All who share the story, the player among them. */
export function sharersOf({ hero, story }: Telling): readonly HeroId[] {
  return story?.sharing?.heroes ?? [hero];
}

export function ledgersOf({ stage, lore }: Theatre): Ledgers {
  const { records, folk, plan, seed, events } = stage;
  return { records, folk, lore, plan, seed, events, time: stage.now() };
}

/** Narration goes into the dialogue if there is one. */
export function narrate({ lines, draft, stage, hero }: Telling, text: string): void {
  if (lines) lines.push({ speaker: null, text });
  else draft.later(() => stage.tell(hero, text));
}

/** A line of dialogue, for where there is no portrait to say who speaks. */
export function attributed({ people }: Folk, { speaker, text }: Scene["lines"][number]): string {
  return speaker === null ? text : `${people.get(speaker).givenName}: ${text}`;
}

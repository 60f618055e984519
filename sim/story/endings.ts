import { type Amount, countOf, type HeroId } from "../core/mod.ts";
import { refund, releasePledge, takeBackProps } from "./dealings.ts";
import { type Story, withCount } from "./shelf.ts";
import type { JournalEntry } from "./stage.ts";
import { beginTelling, playedTicksOf, storyOf, type Telling, type Theatre } from "./telling.ts";
import { narration } from "./vocabulary/declarations.ts";

/** How many ended quests a journal keeps. */
const JOURNAL_LENGTH = 20;

export interface Ending {
  succeeded: boolean;
  text: string;
  /** What the player was paid. */
  paid: Amount[];
  /** If it was cut short, no cooldown keeps the player from trying again. */
  cutShort?: "abandoned" | "withdrawn";
}

/** Settles a story's goods, in the draft. */
export function settle(
  telling: Telling,
  { succeeded, text }: { succeeded: boolean; text: string | null },
): Ending {
  takeBackProps(telling);
  const released = releasePledge(telling, succeeded ? "player" : "payer");
  return {
    succeeded,
    text: text ?? narration(telling.lore, succeeded ? "done" : "failed"),
    paid: succeeded ? released : [],
  };
}

/** Takes a settled story off the shelf. Nothing of it is left that could change again. */
export function file(telling: Telling, { succeeded, text, paid, cutShort }: Ending): void {
  const isCutShort = cutShort !== undefined;
  const { shelf, stage, hero } = telling, { id, template, title, about } = storyOf(telling);
  const past = shelf.pastOf(hero), state = succeeded ? "done" : "failed";
  const entry: JournalEntry = {
    id,
    title,
    about,
    state: cutShort === "withdrawn" ? "ended" : state,
    aim: text,
    progress: null,
    hoursLeft: null,
    pointer: null,
    reward: paid,
  };
  shelf.close(hero, id, {
    ...past,
    journal: [entry, ...past.journal].slice(0, JOURNAL_LENGTH),
    [state]: withCount(past[state], template, countOf(past[state], template) + 1),
    endedAt: isCutShort ? past.endedAt : { ...past.endedAt, [template]: playedTicksOf(telling) },
  });
  stage.events.emit({ kind: "quest_ended", hero, quest: id, template, succeeded, isCutShort });
}

export function abandon(theatre: Theatre, hero: HeroId, story: Readonly<Story>): void {
  const telling = beginTelling(theatre, hero, story);
  const ending = settle(telling, { succeeded: false, text: narration(theatre.lore, "abandoned") });
  telling.draft.commit();
  file(telling, { ...ending, cutShort: "abandoned" });
}

/**
 * Ends a story that cannot go on, through no fault of its player. They get back what they handed
 * over, and the reward as well if some of that is gone.
 */
export function withdraw(theatre: Theatre, hero: HeroId, story: Readonly<Story>): void {
  const telling = beginTelling(theatre, hero, story), text = narration(theatre.lore, "withdrawn");
  takeBackProps(telling);
  const isWhole = refund(telling), released = releasePledge(telling, isWhole ? "payer" : "player");
  telling.draft.commit();
  file(telling, { succeeded: false, text, paid: isWhole ? [] : released, cutShort: "withdrawn" });
  theatre.stage.tell(hero, `${story.title}: ${text}`);
}

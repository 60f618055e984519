import { type Amount, countOf, type HeroId } from "../core/mod.ts";
import { payPledge, refund, returnPledge, shareOf, takeBackProps } from "./dealings.ts";
import { chronicleEnding } from "./deeds.ts";
import { closeChapter } from "./destiny/closing.ts";
import { reasonsFor } from "./needs.ts";
import { giverOf, kindOf, type Story, withCount } from "./shelf.ts";
import type { JournalEntry } from "./stage.ts";
import { beginTelling, sharersOf, storyOf, type Telling, type Theatre } from "./telling.ts";
import { narration } from "./vocabulary/declarations.ts";

/** How many ended quests a journal keeps. */
const JOURNAL_LENGTH = 20;

export interface Ending {
  succeeded: boolean;
  text: string;
  /** What was paid, to all the sharers together. */
  paid: Amount[];
  /** If it was cut short, no cooldown keeps the player from trying again. */
  cutShort?: "abandoned" | "withdrawn";
}

function takeBackAllProps(telling: Telling): void {
  for (const hero of sharersOf(telling)) takeBackProps(telling, hero);
}

/** Settles a story's goods, in the draft. */
export function settle(
  telling: Telling,
  { succeeded, text }: { succeeded: boolean; text: string | null },
): Ending {
  takeBackAllProps(telling);
  if (succeeded && text !== null && kindOf(storyOf(telling)) === "quest") {
    chronicleEnding(telling, text);
  }
  return {
    succeeded,
    text: text ?? narration(telling.lore, succeeded ? "done" : "failed"),
    paid: succeeded ? payPledge(telling) : returnPledge(telling),
  };
}

/**
 * Settles a story that cannot go on, through no fault of its players. They get back what they handed
 * over, and the reward as well if some of that is gone.
 */
export function callOff(telling: Telling, reason: string | null): Ending {
  takeBackAllProps(telling);
  const paid = refund(telling) ? returnPledge(telling) : payPledge(telling);
  const text = [reason ?? [], narration(telling.lore, "withdrawn")].flat().join(" ");
  return { succeeded: false, text, paid, cutShort: "withdrawn" };
}

/** Moves a story from one player's open quests to their past, where nothing changes it again. */
export function shelve(telling: Telling, hero: HeroId, ending: Ending): void {
  const { shelf, folk } = telling, story = storyOf(telling), { id, template, title, about } = story;
  const { succeeded, text, paid, cutShort } = ending;
  const past = shelf.pastOf(hero), state = succeeded ? "done" : "failed";
  const entry: JournalEntry = {
    id,
    title,
    about,
    reasons: reasonsFor(telling, story),
    giver: folk.people.get(giverOf(story)).givenName,
    sharers: [],
    state: cutShort === "withdrawn" ? "ended" : state,
    aim: text,
    progress: null,
    good: null,
    hoursLeft: null,
    pointer: null,
    reward: shareOf(paid, hero, sharersOf(telling)),
  };
  const { playedTicks } = folk.heroes.get(hero);
  shelf.close(hero, id, {
    ...past,
    journal: [entry, ...past.journal].slice(0, JOURNAL_LENGTH),
    [state]: withCount(past[state], template, countOf(past[state], template) + 1),
    endedAt: cutShort ? past.endedAt : { ...past.endedAt, [template]: playedTicks },
  });
}

/** Takes a settled story off the shelf, for all who share it. */
export function file(telling: Telling, ending: Ending): void {
  const { stage } = telling, story = storyOf(telling), { id: quest, template, title } = story;
  if (story.chapter) return closeChapter(telling, ending);
  if (story.form === "encounter") {
    telling.shelf.close(telling.hero, quest, telling.shelf.pastOf(telling.hero));
    return stage.events.emit({ kind: "encounter_ended", hero: telling.hero, quest });
  }
  const outcome = {
    succeeded: ending.succeeded,
    isCutShort: ending.cutShort !== undefined,
    isAbandoned: ending.cutShort === "abandoned",
  };
  for (const hero of sharersOf(telling)) {
    shelve(telling, hero, ending);
    const giver = giverOf(story);
    stage.events.emit({ kind: "quest_ended", hero, quest, template, giver, title, ...outcome });
    if (hero !== telling.hero) stage.tell(hero, `${title}: ${ending.text}`);
  }
}

export function abandon(theatre: Theatre, hero: HeroId, story: Readonly<Story>): void {
  const telling = beginTelling(theatre, hero, story);
  const ending = settle(telling, { succeeded: false, text: narration(theatre.lore, "abandoned") });
  telling.draft.commit();
  file(telling, { ...ending, cutShort: "abandoned" });
}

/** Calls a story off from outside it. */
export function withdraw(
  theatre: Theatre,
  { hero, story }: { hero: HeroId; story: Readonly<Story> },
  reason: string | null = null,
): void {
  const telling = beginTelling(theatre, hero, story), ending = callOff(telling, reason);
  telling.draft.commit();
  file(telling, ending);
  if (story.form !== "encounter") theatre.stage.tell(hero, `${story.title}: ${ending.text}`);
}

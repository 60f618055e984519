import type { HeroId } from "../core/mod.ts";
import { lendProp, takeBackProps } from "./dealings.ts";
import { shelve } from "./endings.ts";
import type { Thread } from "./handlers.ts";
import { MOST_OPEN } from "./offers.ts";
import { kindOf, type Sharing, type Story } from "./shelf.ts";
import { beginTelling, storyOf, type Theatre } from "./telling.ts";
import { narration } from "./vocabulary/declarations.ts";

/** The most who can share one story, however their parties change. */
const MOST_SHARERS = 6;

export type Hindrance = "has_it" | "has_its_like" | "has_too_many" | "is_full";

function sharingOf({ hero, story }: Thread): Sharing {
  return story.sharing ?? { heroes: [hero], clockOf: hero, clockShift: 0 };
}

/** The same time on the story's clock, from now on kept by that player's. */
function clockedBy({ stage }: Theatre, sharing: Sharing, hero: HeroId): Sharing {
  const played = (id: HeroId): number => stage.folk.heroes.get(id).playedTicks;
  const now = played(sharing.clockOf) + sharing.clockShift;
  return { ...sharing, clockOf: hero, clockShift: now - played(hero) };
}

export function hindranceTo({ shelf }: Theatre, thread: Thread, guest: HeroId): Hindrance | null {
  const open = shelf.openOf(guest), { id, template } = thread.story;
  if (open.some((story) => story.id === id)) return "has_it";
  if (open.some((story) => story.template === template)) return "has_its_like";
  if (open.length >= MOST_OPEN) return "has_too_many";
  // All but a quest are one player's alone.
  return kindOf(thread.story) !== "quest" || sharingOf(thread).heroes.length >= MOST_SHARERS
    ? "is_full"
    : null;
}

export function share({ shelf }: Theatre, thread: Thread, guest: HeroId): void {
  const sharing = sharingOf(thread), heroes = [...sharing.heroes, guest];
  shelf.put(thread.hero, { ...thread.story, sharing: { ...sharing, heroes } });
}

/** A story's timers run while any of its sharers plays. */
export function takeOverClock(theatre: Theatre, { hero, story }: Thread): void {
  const { sharing } = story;
  if (!sharing || sharing.clockOf === hero || theatre.present?.has(sharing.clockOf)) return;
  theatre.shelf.put(hero, { ...story, sharing: clockedBy(theatre, sharing, hero) });
}

/** One player gives up a story, and leaves it and its props to the others. False if there are none. */
export function dropOut(theatre: Theatre, thread: Thread): boolean {
  const { hero } = thread, sharing = sharingOf(thread);
  const heroes = sharing.heroes.filter((each) => each !== hero), [heir] = heroes;
  if (heir === undefined) return false;
  const telling = beginTelling(theatre, hero, thread.story);
  for (const prop of takeBackProps(telling, hero)) lendProp(telling, heir, prop);
  telling.draft.commit();
  const text = narration(theatre.lore, "abandoned");
  shelve(telling, hero, { succeeded: false, text, paid: [], cutShort: "abandoned" });
  const left: Story = {
    ...storyOf(telling),
    sharing: { ...clockedBy(theatre, sharing, heir), heroes },
  };
  theatre.shelf.put(heir, left);
  return true;
}

import type { HeroId, QuestId } from "../../core/mod.ts";
import type { Hindrance, Stories, Thread } from "../../story/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { Company } from "./company.ts";

interface Sources {
  company: Company;
  parties: { playingWith(hero: HeroId): HeroBody[] };
  stories: Stories;
}

const HINDRANCES: Record<Hindrance, string> = {
  has_it: "You share that quest already.",
  has_its_like: "You have a quest like that of your own. Finish it or give it up first.",
  has_too_many: "Your journal is full.",
  is_full: "Too many share that quest already.",
};

/** Quests that the members of a party do together. */
export class Shares {
  constructor(private readonly on: Sources) {}

  /** Undefined if the host has no such quest under way. */
  threadOf({ hero }: HeroBody, quest: QuestId): Thread | undefined {
    const story = this.on.stories.theatre.shelf.find(hero, quest);
    return story && { hero, story };
  }

  /** The members of the party who are playing, and could join in. */
  guestsFor(thread: Thread): HeroBody[] {
    return this.on.parties.playingWith(thread.hero)
      .filter(({ hero }) => this.on.stories.hindranceTo(thread, hero) === null);
  }

  /** Throws a `Refusal`, in words for the guest, unless they can join in now. */
  join(host: HeroBody, guest: HeroBody, quest: QuestId): void {
    const { company, parties, stories } = this.on, thread = this.threadOf(host, quest);
    if (!thread) throw new Refusal("That quest is over.");
    if (!parties.playingWith(host.hero).includes(guest)) {
      throw new Refusal(`You are no longer in a party with ${host.name}.`);
    }
    const hindrance = stories.hindranceTo(thread, guest.hero);
    if (hindrance) throw new Refusal(HINDRANCES[hindrance]);
    stories.share(thread, guest.hero);
    company.announce(host, `${guest.name} now shares "${thread.story.title}".`);
  }
}

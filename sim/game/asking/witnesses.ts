import { creaturesOf } from "../../action/vocabulary.ts";
import {
  type HeroId,
  isWithin,
  type PersonId,
  type Spot,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { memoriesOf, type MemoryKind, remember, startNews } from "../../folk/hearsay/mod.ts";
import { withArticle } from "../../lore/mod.ts";
import { recollect } from "../../story/answers.ts";
import type { Stories } from "../../story/mod.ts";
import type { RECOLLECTIONS } from "../../story/vocabulary/hearsay_answers.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { People } from "../wayfarers/people.ts";
import type { World } from "../world.ts";

const SIGHT = 12 * TILE;
/** In a crowd, this many take notice. */
const MOST_WITNESSES = 8;
/** Killing anything that teaches less than this is no news. */
const DANGEROUS_EXPERIENCE = 10;

type Impression = Exclude<keyof typeof RECOLLECTIONS, "gifted">;

const IMPRESSIONS: Record<Impression, { kind: MemoryKind; weight: number }> = {
  helped: { kind: "help", weight: 24 },
  struck: { kind: "wrong", weight: -20 },
  felled: { kind: "wrong", weight: -40 },
  robbed: { kind: "wrong", weight: -60 },
  saw_blow: { kind: "saw", weight: -12 },
  saw_robbery: { kind: "saw", weight: -25 },
  saw_kill: { kind: "saw", weight: 12 },
};

/** Those who are awake, and in sight both of a hero and of where their deed fell. */
export function onlookersOf(people: People, body: HeroBody, where: Spot | null): PersonId[] {
  const seeing = people.near(body, SIGHT)
    .filter((each) => each.act !== "sleep" && isWithin(each, where ?? body, SIGHT));
  return [...new Set(seeing.map(({ person }) => person))].slice(0, MOST_WITNESSES);
}

/** Those who were there remember what a player did, and start the news of it. */
export class Witnesses {
  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; people: People; stories: Stories },
  ) {}

  hear(event: WorldEvent): void {
    const { world } = this;
    switch (event.kind) {
      case "hero_killed": {
        const { hero, creature } = event, kind = creaturesOf(world.lore).get(creature);
        if (!kind || kind.family === "grazer" || kind.experience < DANGEROUS_EXPERIENCE) return;
        const seen = this.#onlookers(event);
        this.#impress("saw_kill", { hero, on: seen, matter: withArticle(kind.name) });
        return startNews(world, { kind: "slaying", hero, creature, count: 1 }, seen);
      }
      case "hero_assaulted":
        return this.#wrong(event, event.isStunned ? "felled" : "struck");
      case "hero_robbed":
        return this.#wrong(event, "robbed");
      case "quest_ended": {
        if (!event.succeeded) return;
        const { hero, giver: person } = event;
        // A quest that has said how it is remembered knows better.
        const own = memoriesOf(world, { person, hero }).find(({ at }) => at === event.time);
        if (!own) this.#impress("helped", { hero, on: [person], matter: event.title });
        if (!own || own.weight > 0) startNews(world, { kind: "deed", hero, person }, [person]);
      }
    }
  }

  #wrong(event: WorldEvent & { hero: HeroId; person: PersonId }, what: Impression): void {
    const { hero, person } = event, isRobbery = what === "robbed";
    const seen = this.#onlookers(event).filter((id) => id !== person);
    const matter = this.world.folk.people.get(person).givenName;
    this.#impress(what, { hero, on: [person], matter });
    this.#impress(isRobbery ? "saw_robbery" : "saw_blow", { hero, on: seen, matter });
    startNews(this.world, { kind: isRobbery ? "robbery" : "assault", hero, person }, [
      person,
      ...seen,
    ]);
  }

  #onlookers({ hero, where }: WorldEvent & { hero: HeroId }): PersonId[] {
    const body = this.on.foreground.heroes.get(hero);
    return body ? onlookersOf(this.on.people, body, where) : [];
  }

  #impress(
    what: Impression,
    { hero, on, matter }: { hero: HeroId; on: PersonId[]; matter: string },
  ): void {
    for (const person of on) {
      const text = recollect(this.on.stories.theatre, what, { hero, person, matter });
      remember(this.world, { person, hero }, { ...IMPRESSIONS[what], text });
    }
  }
}

import type { HeroId, PersonId } from "../../core/mod.ts";
import { interestOf, newsKnownTo, type Rumour } from "../../folk/hearsay/mod.ts";
import { ageOf } from "../../folk/people.ts";
import type { Declaration, Role } from "../../lore/mod.ts";
import { answersTo, type Heard, speak } from "../../story/answers.ts";
import type { Cue } from "../../story/play.ts";
import type { Scene } from "../../story/stage.ts";
import { beginTelling, type Theatre } from "../../story/telling.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import { QUESTIONS } from "../../story/vocabulary/hearsay_answers.ts";
import { hearingOf } from "../../story/vocabulary/hearsay_regard.ts";

export type Lines = Scene["lines"];

const SPEAKING_YEARS = 4;
/** A neighbour's trouble is told before all but the best stories, since a player can act on it. */
const NEAR_TROUBLE_INTEREST = 20;
const MOST_RECALLED = 40;

function isNearTrouble({ kind, from }: Rumour): boolean {
  return kind === "trouble" && from === null;
}

/** What one player has heard from anyone, so that the next villager says something else. */
export class Earful {
  readonly entries: Heard = new Map();
  rumours: number[] = [];
}

/** What one villager says to one player, through one talk. */
export class Replies {
  readonly #given = new Set<Declaration>();
  readonly #told: Rumour[] = [];
  #asked = 0;

  constructor(
    private readonly on: { readonly theatre: Theatre },
    private readonly talk: { hero: HeroId; person: PersonId; earful: Earful },
  ) {}

  get isInfant(): boolean {
    const { stage } = this.on.theatre;
    return ageOf(stage.folk.people.get(this.talk.person), stage.now()) < SPEAKING_YEARS;
  }

  /** Something that has not been said yet in this talk. */
  about(topic: "self" | "family" | "work" | "news"): Lines {
    const fresh = this.cuesOf("answer", { asked: topic })
      .filter(({ declaration }) => !this.#given.has(declaration));
    return this.say(fresh.length > 0 ? fresh : this.cuesOf("answer", { asked: "again" }));
  }

  /** A word to open a list with. */
  prompt(asked: "topics" | "way" | "gift" | "favour"): Lines {
    return this.say(this.cuesOf("answer", { asked }));
  }

  /** `seeker` is a neighbour of whose need it tells. */
  news(): { lines: Lines; seeker?: PersonId } {
    const { earful, person } = this.talk;
    for (const rumour of this.#untold()) {
      const news = { noun: "rumour", value: { ...rumour, teller: person } };
      const cues = this.cuesOf("gossip", { roles: { news } });
      this.#told.push(rumour);
      if (cues.length === 0) continue;
      earful.rumours = [rumour.id, ...earful.rumours].slice(0, MOST_RECALLED);
      const seeker = isNearTrouble(rumour) && !this.isInfant ? rumour.person : undefined;
      return { lines: this.say(cues), seeker };
    }
    return { lines: this.about("news") };
  }

  /** An infant has one answer to everything. */
  cuesOf(
    kind: string,
    { asked, roles }: { asked?: keyof typeof QUESTIONS; roles?: Record<string, Role> } = {},
  ): Cue[] {
    const { theatre } = this.on, { hero, person } = this.talk;
    const moment = `${hero} ${person} ${theatre.shelf.talksOf(hero)} ${this.#asked++}`;
    const meeting = { hero, person, luck: theatre.stage.seed.salt(`asking ${moment}`) };
    return this.isInfant
      ? answersTo(theatre, { ...meeting, kind: "answer", asked: QUESTIONS.young })
      : answersTo(theatre, { ...meeting, kind, asked: asked && QUESTIONS[asked], roles });
  }

  /** Plays the first that the world allows. */
  say(cues: Cue[]): Lines {
    const { theatre } = this.on;
    for (const cue of cues) {
      const lines = speak(theatre, cue, this.talk.earful.entries);
      this.#given.add(cue.declaration);
      if (lines?.length) return lines;
    }
    return [{ speaker: null, text: narration(theatre.lore, "silence") }];
  }

  /** The best first. Neighbours' troubles take turns with other news, and what the player has heard comes last. */
  #untold(): Rumour[] {
    const { hero, person, earful } = this.talk, last = this.#told.at(-1);
    const world = hearingOf(beginTelling(this.on.theatre, hero));
    const troubleInterest = last && isNearTrouble(last) ? 0 : NEAR_TROUBLE_INTEREST;
    const interest = (rumour: Rumour): number =>
      isNearTrouble(rumour) ? troubleInterest : interestOf(rumour, world.time);
    const isStale = ({ id }: Rumour): number => Number(earful.rumours.includes(id));
    // Prose that is written in the third person cannot be spoken by one whom it names.
    const name = world.folk.people.get(person).givenName;
    const isOwn = (rumour: Rumour): boolean =>
      rumour.hero === undefined && rumour.text !== undefined &&
      (rumour.person === person || rumour.text.includes(name));
    return newsKnownTo(world, person)
      .filter((rumour) => !isOwn(rumour) && !this.#told.some(({ id }) => id === rumour.id))
      .sort((a, b) => isStale(a) - isStale(b) || interest(b) - interest(a));
  }
}

import type {
  Amount,
  HeroId,
  PersonId,
  QuestId,
  Records,
  SiteId,
  Spot,
  Stock,
  Table,
} from "../core/mod.ts";
import type { Holder } from "../folk/vocabulary.ts";
import type { Role, Roles } from "../lore/mod.ts";
import type { JournalEntry } from "./stage.ts";

/** The role of whoever offers a quest. */
export const GIVER = "giver";

/** The players who share a story. Each has a copy, alike but for who fills the role `player`. */
export interface Sharing {
  /** In the order of their joining. */
  heroes: HeroId[];
  /** The story's time is this player's `playedTicks`, plus the shift. */
  clockOf: HeroId;
  clockShift: number;
}

/** The kinds of declaration that are played step by step. */
export const STORY_KINDS = ["quest", "chapter", "prologue", "encounter"] as const;

/** Someone who waits at a spot, for one player. */
export interface Tryst {
  person: PersonId;
  spot: Spot;
  /** By the player's `playedTicks`, for one whom the director has sent. */
  until?: number;
}

/** What a story has besides, if it is a chapter of a destiny. */
export interface ChapterState {
  /** What the foes that it spawns are multiplied by. */
  odds: number;
  /** These two go into the saga if it is won. */
  knots: string[];
  fulfilment: string | null;
  guest: HeroId | null;
  /** Who fights at the player's side. */
  ally: PersonId | null;
}

/** A quest or a chapter that a player has under way. It names content by name, so that it outlasts edits. */
export interface Story {
  id: QuestId;
  template: string;
  step: string;
  title: string;
  about: string;
  roles: [name: string, role: Role][];
  /** Its luck, mixed with whatever is being answered. */
  salt: number;
  /** By its player's `playedTicks`. */
  began: number;
  stepBegan: number;
  /** Its counters, and 1 for each flag that is set. */
  tallies: Stock;
  /** How often each timer has run, and 1 for each `when` whose condition still holds. */
  fired: Stock;
  /** The reward, which is in nobody's stock until the story ends. */
  pledged: { from: Holder; amount: Amount }[];
  /** The story's own props in the player's pack, which go when it ends. */
  lent: Stock;
  /** How many creatures and goods it has made from nothing. */
  conjured: Stock;
  /** What players have parted with. `to` is null for what was used up. */
  paidIn: { by: HeroId; to: Holder | null; amount: Amount }[];
  /** Props that lie waiting to be picked up, each with the step that hid it. */
  hidden: { amount: Amount; spot: Spot; step: string }[];
  /** One of its roles is a need, which the world may meet or give up on. */
  hasNeed: boolean;
  /** Those who follow the player until the story ends. */
  company?: PersonId[];
  sharing?: Sharing;
  trysts?: Tryst[];
  /** The present step's, in the order in which they must be touched. */
  stones?: { ring: { sign: string; spot: Spot }[]; lit: number };
  chapter?: ChapterState;
  /** Its declaration's kind, if nobody offered it and it is no chapter. */
  readonly form?: "prologue" | "encounter";
  /** Its player's party go into a copy of this site that is theirs alone. */
  privateSite?: SiteId;
}

/** The id of a story that is in nobody's journal yet. */
export const UNTAKEN = 0 as QuestId;

/** A story that has yet to be given an id, a step or a heading. `now` is by its player's clock. */
export function blankStory(
  { template, roles, salt, now }: { template: string; roles: Roles; salt: number; now: number },
): Story {
  return {
    id: UNTAKEN,
    template,
    step: "",
    title: "",
    about: "",
    roles: [...roles],
    salt,
    began: now,
    stepBegan: now,
    tallies: {},
    conjured: {},
    fired: {},
    pledged: [],
    lent: {},
    paidIn: [],
    hidden: [],
    hasNeed: false,
  };
}

export function kindOf({ chapter, form }: Readonly<Story>): typeof STORY_KINDS[number] {
  return chapter ? "chapter" : form ?? "quest";
}

export function giverOf({ roles }: Readonly<Story>): PersonId {
  return roles.find(([name]) => name === GIVER)?.[1].value as PersonId;
}

/** Whether a story or a saga has a role for someone or somewhere. */
export function casts({ roles }: Pick<Story, "roles">, { noun, value }: Role): boolean {
  return roles.some(([, role]) => role.noun === noun && role.value === value);
}

/** Whether this player's copy is the one that stands for a story, where it must count only once. */
export function isFirstCopy(hero: HeroId, { sharing }: Readonly<Story>): boolean {
  return !sharing || sharing.heroes[0] === hero;
}

function copyFor(hero: HeroId, story: Story): Story {
  const roles = story.roles.map((
    [name, role],
  ): [string, Role] => [name, name === "player" ? { ...role, value: hero } : role]);
  return { ...story, roles };
}

/** What is left of a player's ended quests. */
export interface Past {
  /** The latest first. */
  journal: JournalEntry[];
  /** How often each template has ended so. */
  done: Stock;
  failed: Stock;
  /** When each last ended, by `playedTicks`. */
  endedAt: Stock;
}

const NO_PAST: Past = { journal: [], done: {}, failed: {}, endedAt: {} };

/** The records of every player's stories. */
export class Shelf {
  readonly #open: Table<HeroId, Story[]>;
  readonly #past: Table<HeroId, Past>;
  readonly #talks: Table<HeroId, number>;

  constructor(records: Records) {
    this.#open = records.table("open_stories");
    this.#past = records.table("past_stories");
    this.#talks = records.table("story_talks");
  }

  /** Those with a story under way, in an order that a restart does not change. */
  heroes(): HeroId[] {
    return this.#open.entries().map(([hero]) => hero).toArray().sort((a, b) => a - b);
  }

  openOf(hero: HeroId): readonly Readonly<Story>[] {
    return this.#open.find(hero) ?? [];
  }

  find(hero: HeroId, id: QuestId): Readonly<Story> | undefined {
    return this.openOf(hero).find((story) => story.id === id);
  }

  /** Stores a story for this player and for all who share it. */
  put(hero: HeroId, story: Story): void {
    if (!story.sharing) return this.#putCopy(hero, story);
    for (const sharer of story.sharing.heroes) this.#putCopy(sharer, copyFor(sharer, story));
  }

  /** Tells of each player whose open stories are changing. */
  watch(watcher: (hero: HeroId) => void): void {
    this.#open.watch(watcher);
  }

  #putCopy(hero: HeroId, story: Story): void {
    const open = this.openOf(hero), index = open.findIndex(({ id }) => id === story.id);
    this.#open.put(hero, index < 0 ? [...open, story] : open.with(index, story));
  }

  close(hero: HeroId, id: QuestId, past: Past): void {
    const open = this.openOf(hero).filter((story) => story.id !== id);
    if (open.length > 0) this.#open.put(hero, open);
    else this.#open.delete(hero);
    this.#past.put(hero, past);
  }

  pastOf(hero: HeroId): Readonly<Past> {
    return this.#past.find(hero) ?? NO_PAST;
  }

  /** How many dialogues the player has begun, which gives each its own luck. */
  talksOf(hero: HeroId): number {
    return this.#talks.find(hero) ?? 0;
  }

  countTalk(hero: HeroId): void {
    this.#talks.put(hero, this.talksOf(hero) + 1);
  }

  /** Every reward that has been set aside, for whoever counts the world's goods. */
  pledged(): Amount[] {
    return [...this.#open.entries()]
      .flatMap(([hero, stories]) => stories.filter((story) => isFirstCopy(hero, story)))
      .flatMap(({ pledged }) => pledged.map(({ amount }) => amount));
  }
}

/** A copy with one count changed. Stories are changed by copying, so that a run can be dropped. */
export function withCount(stock: Readonly<Stock>, name: string, count: number): Stock {
  const copy = { ...stock, [name]: count };
  if (count <= 0) delete copy[name];
  return copy;
}

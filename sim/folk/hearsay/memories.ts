import { clamp, type HeroId, type PersonId, type Table, TICKS_PER_DAY } from "../../core/mod.ts";
import type { Ledgers } from "../round.ts";

/** What hearsay reads of a world. */
export type Hearing = Pick<Ledgers, "records" | "folk" | "time">;

export const MOST_ACQUAINTANCES = 80, MOST_MEMORIES = 4, MOST_FAVOURS = 3;
const MOST_MEMORY_LETTERS = 200;
/** A memory loses a point of weight in this time, so the deepest last longest. */
const TICKS_PER_POINT = 2 * TICKS_PER_DAY;

/** `saw` is for what was done to another, and `vouched` for a neighbour's good word. */
export type MemoryKind = "help" | "gift" | "wrong" | "saw" | "vouched";

export interface Memory {
  kind: MemoryKind;
  at: number;
  /** What it added to their regard while it was fresh. */
  weight: number;
  /** In their own mouth: "you gave me a loaf". */
  text: string;
}

export interface Acquaintance {
  person: PersonId;
  memories: Memory[];
  /** How many they owe. */
  favours: number;
}

/** Kept by hero and not by villager, so that storage follows players. */
export interface Repute {
  acquaintances: Acquaintance[];
}

export function reputesIn({ records }: Pick<Hearing, "records">): Table<HeroId, Repute> {
  return records.table("reputes");
}

export function acquaintancesOf(world: Hearing, hero: HeroId): readonly Acquaintance[] {
  return reputesIn(world).find(hero)?.acquaintances ?? [];
}

export function weightNow({ weight, at }: Memory, time: number): number {
  const left = Math.abs(weight) - Math.floor((time - at) / TICKS_PER_POINT);
  return left > 0 ? Math.sign(weight) * left : 0;
}

function deepestFirst(memories: readonly Memory[], time: number): Memory[] {
  const depth = (memory: Memory): number => Math.abs(weightNow(memory, time));
  return memories.filter(depth).sort((a, b) => depth(b) - depth(a) || b.at - a.at);
}

export interface Pair {
  person: PersonId;
  hero: HeroId;
}

function acquaintanceOf(world: Hearing, { person, hero }: Pair): Acquaintance {
  return acquaintancesOf(world, hero).find((each) => each.person === person) ??
    { person, memories: [], favours: 0 };
}

/** The deepest first. */
export function memoriesOf(world: Hearing, pair: Pair): Memory[] {
  return deepestFirst(acquaintanceOf(world, pair).memories, world.time);
}

export function favoursOwed(world: Hearing, pair: Pair): number {
  return acquaintanceOf(world, pair).favours;
}

/** Forgets the dead and the faded, and then, if there are too many, those who care least. */
function withAcquaintance(world: Hearing, hero: HeroId, changed: Acquaintance): Repute {
  const { folk, time } = world;
  const depth = ({ memories }: Acquaintance): number =>
    memories.reduce((sum, memory) => sum + Math.abs(weightNow(memory, time)), 0);
  const isNew = ({ person }: Acquaintance): number => Number(person === changed.person);
  const others = acquaintancesOf(world, hero).filter(({ person }) => person !== changed.person);
  const acquaintances = [changed, ...others]
    .map((each) => ({ ...each, memories: deepestFirst(each.memories, time) }))
    .filter(({ person, memories, favours }) =>
      memories.length + favours > 0 && folk.people.find(person)?.died === null
    )
    .sort((a, b) => isNew(b) - isNew(a) || b.favours - a.favours || depth(b) - depth(a));
  return { acquaintances: acquaintances.slice(0, MOST_ACQUAINTANCES) };
}

/** The hero's repute with one more memory. The same thing done again takes the older one's place. */
export function withMemory(world: Hearing, pair: Pair, memory: Omit<Memory, "at">): Repute {
  const known = acquaintanceOf(world, pair), text = memory.text.slice(0, MOST_MEMORY_LETTERS);
  const older = deepestFirst(known.memories, world.time)
    .filter((each) => each.text !== text || Math.abs(each.weight) > Math.abs(memory.weight));
  const isRepeat = older.some((each) => each.text === text);
  const memories = isRepeat
    ? older
    : [{ ...memory, text, at: world.time }, ...older.slice(0, MOST_MEMORIES - 1)];
  return withAcquaintance(world, pair.hero, { ...known, memories });
}

export function withFavours(world: Hearing, pair: Pair, change: number): Repute {
  const known = acquaintanceOf(world, pair);
  const favours = clamp(known.favours + change, 0, MOST_FAVOURS);
  return withAcquaintance(world, pair.hero, { ...known, favours });
}

export function remember(world: Hearing, pair: Pair, memory: Omit<Memory, "at">): void {
  reputesIn(world).put(pair.hero, withMemory(world, pair, memory));
}

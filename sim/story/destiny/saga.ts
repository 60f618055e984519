import { type HeroId, type PersonId, Records, Table } from "../../core/mod.ts";
import type { Person } from "../../folk/people.ts";
import { keyOf, type Role } from "../../lore/mod.ts";
import { Shelf, type Story } from "../shelf.ts";

/** A paragraph of the story so far. */
export interface Passage {
  act: number;
  /** Both are null for a turn that was no chapter, such as a death. */
  chapter: string | null;
  title: string | null;
  text: string;
}

/** A destiny as one player has lived it. It names content by name, so that it outlasts edits. */
export interface Saga {
  arc: string;
  title: string;
  prophecy: string;
  /** How the prophecy came true. */
  fulfilment: string | null;
  /** The names of its acts. */
  acts: string[];
  roles: [name: string, role: Role][];
  /** The keys of those in its exclusive roles. */
  claims: string[];
  salt: number;
  knots: string[];
  passages: Passage[];
  /** Its prophecy was heard before its first chapter. */
  isForetold?: true;
}

export interface Wyrd {
  saga: Saga | null;
  /** The latest first. */
  told: Saga[];
  /** The last letter from home, a paragraph at a time. */
  letter: string[];
}

const UNWRITTEN: Readonly<Wyrd> = { saga: null, told: [], letter: [] };
const MOST_TOLD = 6;
/** Beside its chapters. Any further turn replaces the last. */
const MOST_TURNS = 12;

export function wyrdsIn(records: Records): Table<HeroId, Wyrd> {
  return records.table("wyrds");
}

export function wyrdOf(records: Records, hero: HeroId): Readonly<Wyrd> {
  return wyrdsIn(records).find(hero) ?? UNWRITTEN;
}

/** The one under way. */
export function sagaOf(records: Records, hero: HeroId): Readonly<Saga> | null {
  return wyrdOf(records, hero).saga;
}

export function putSaga(records: Records, hero: HeroId, saga: Saga): void {
  wyrdsIn(records).put(hero, { ...wyrdOf(records, hero), saga });
}

/** Ends the one under way, which frees its cast. */
export function shelveSaga(records: Records, hero: HeroId, saga: Saga): void {
  const wyrd = wyrdOf(records, hero);
  wyrdsIn(records).put(hero, {
    ...wyrd,
    saga: null,
    told: [saga, ...wyrd.told].slice(0, MOST_TOLD),
  });
}

export function chaptersPlayedIn({ passages }: Readonly<Saga>): string[] {
  return passages.flatMap(({ chapter }) => chapter ?? []);
}

/** Adds a turn that was no chapter to the story so far. */
export function withTurn(saga: Readonly<Saga>, text: string): Saga {
  const { passages } = saga, isTurn = ({ chapter }: Passage): boolean => chapter === null;
  const kept = passages.filter(isTurn).length < MOST_TURNS
    ? passages
    : passages.toSpliced(passages.findLastIndex(isTurn), 1);
  const act = passages.at(-1)?.act ?? 1;
  return { ...saga, passages: [...kept, { act, chapter: null, title: null, text }] };
}

export function personIn({ roles }: Pick<Readonly<Saga>, "roles">, role: string): PersonId {
  return roles.find(([name]) => name === role)?.[1].value as PersonId;
}

export function isKnownRival(records: Records, hero: HeroId, person: Readonly<Person>): boolean {
  const saga = sagaOf(records, hero);
  return !!saga && personIn(saga, "rival") === person.id && isNamedIn(saga, person);
}

/** Whether someone has come into the story so far. */
export function isNamedIn({ passages }: Readonly<Saga>, { givenName }: Readonly<Person>): boolean {
  return passages.some(({ text }) => text.includes(givenName));
}

export function claimOn({ noun, value }: Role): string {
  return `${noun} ${keyOf(value)}`;
}

/** Whom and what the destinies of all other players turn on. */
export function claimsOfOthers(records: Records, hero: HeroId): Set<string> {
  return new Set(
    wyrdsIn(records).entries().flatMap(([other, { saga }]) => other !== hero && saga?.claims || []),
  );
}

/** A player has one at a time. */
export function openChapterOf(shelf: Shelf, hero: HeroId): Readonly<Story> | undefined {
  return shelf.openOf(hero).find(({ chapter }) => chapter);
}

/** The one under way or, between two, the last. */
export function latestSagaOf(records: Records, hero: HeroId): Readonly<Saga> | undefined {
  const { saga, told } = wyrdOf(records, hero);
  return saga ?? told[0];
}

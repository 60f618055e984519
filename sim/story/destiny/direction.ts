import { type HeroId, TICKS_PER_SECOND } from "../../core/mod.ts";
import { Prompter } from "../prompter.ts";
import type { Story } from "../shelf.ts";
import type { JournalEntry } from "../stage.ts";
import type { Theatre } from "../telling.ts";
import type { Headway, Subject } from "./model.ts";
import { decide, type Decision } from "./plots.ts";
import { putSaga, sagaOf, withTurn } from "./saga.ts";
import type { Sent } from "./sending_kind.ts";
import { type Card, compose, type Tidings } from "./sendings.ts";

/** What the game lends to the director. */
export interface Wings {
  show(hero: HeroId, card: Card): void;
  /** In a dialogue, a duel or another's chapter, which nothing should break into. */
  isEngaged(hero: HeroId): boolean;
  /** By some beast, outdoors. */
  isHunted(hero: HeroId): boolean;
  /** The others of their party. */
  matesOf(hero: HeroId): readonly HeroId[];
  /** The rest before their next chapter has been set or shortened. */
  restChanged?(hero: HeroId): void;
}

/** All that the parts of the director work with. */
export interface Direction {
  prompter: Prompter;
  theatre: Theatre;
  wings: Wings;
  subject: Subject;
}

export function note({ theatre, subject }: Direction, decision: Omit<Decision, "at">): void {
  decide(theatre.stage.records, subject, decision);
}

/** Shows a player a sending of the destiny that they have under way. */
export function send(direction: Direction, form: Sent, tidings: Tidings = {}): Card | null {
  const { prompter, theatre, wings, subject: { hero } } = direction;
  const saga = sagaOf(theatre.stage.records, hero);
  const card = saga && compose(prompter, { hero, saga, form, ...tidings });
  if (card) wings.show(hero, card);
  return card;
}

/** The same, and writes it into the story so far. */
export function sendTurn(direction: Direction, form: Sent, tidings: Tidings = {}): void {
  const { theatre: { stage: { records } }, subject: { hero } } = direction;
  const card = send(direction, form, tidings), saga = sagaOf(records, hero);
  if (card && saga) putSaga(records, hero, withTurn(saga, card.lines.join(" ")));
}

/** For the director's reasons: "4 min" or "50 s". */
export function spanText(ticks: number): string {
  const seconds = Math.round(ticks / TICKS_PER_SECOND);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/** The same, while a chapter is open. */
export interface Attendance extends Direction {
  story: Readonly<Story>;
  entry: JournalEntry;
  headway: Headway;
}

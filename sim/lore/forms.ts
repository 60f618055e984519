import type { Range } from "../core/mod.ts";
import type { Draft } from "./draft.ts";
import type { Lore } from "./compiled.ts";

/** The least that an entry of the vocabulary is handed. Each system asks for more. */
export interface Context {
  lore: Lore;
  /** The world's time, in ticks. */
  now(): number;
  draft: Draft;
}

/** Hover text, completion and the reference are made from these. */
export interface Documented {
  doc: string;
  /** Lore, as a writer would type it. */
  example: string;
}

/** How prose speaks of something. */
export interface Wording {
  text: string;
  /** Where it is not the regular one. */
  plural?: string;
  /** Where the text counts one of something, that thing alone: an article stands for the `1`. */
  single?: string;
  /** A name takes no article. */
  isName?: boolean;
  /** `it`, unless it says otherwise. */
  pronoun?: "she" | "he" | "they";
}

/** Only for the compiler: the type of what fills a slot. */
interface Holding<V> {
  readonly holds?: V;
}

/** A type of value. Values are plain data, since stories store them. */
export interface Noun<V = unknown, C extends Context = Context> extends Documented, Holding<V> {
  slot: "noun";
  name: string;
  /** Its values are these words. */
  members?: readonly string[];
  /** Its values are names of declarations of this kind, or of sections of the present one. */
  declared?: "anywhere" | "here";
  /** Without this, prose cannot show it. */
  word?(context: C, value: V): Wording;
  /** Whether a stored value still means anything. */
  exists?(context: C, value: V): boolean;
  /** Without this, no role can be cast as one. */
  all?(context: C): Iterable<V>;
  /** Those that are not usual, where they are so many that `all` leaves them out. */
  allUnusual?(context: C): Iterable<V>;
  /** Casting passes over the others (the dead, say) unless a relation asks for them. */
  isUsual?(context: C, value: V): boolean;
  /** A test is `given` such a one only if no other will do. */
  isAway?(context: C, value: V): boolean;
  /** There are too many to look through: the checker warns of a cast that uses no index. */
  isNumerous?: boolean;
  /** It is a need that a quest may meet. Null while it lasts, and then a sentence on how it ended. */
  lapse?(context: C, value: V): string | null;
  /** Why the need arose, and then what led to that. */
  reasons?(context: C, value: V): string[];
  /** Until the world stops waiting for the need to be met. Null if it waits on. */
  ticksLeft?(context: C, value: V): number | null;
}

export type Figure = "whole" | "decimal" | "range" | "percent" | "ticks";

export type Slot<V = unknown> =
  | Noun<V>
  | Holding<V>
    & (
      /** A figure written out, which must lie within the range. */
      | { slot: "figure"; figure: Figure; range: Range }
      /** Any number. One that can be seen to leave the range is refused. */
      | { slot: "bounded"; range: Range }
      | { slot: "list"; of: Noun }
      /** What follows a colon. `text` may have no slots or choices, and so is fixed. */
      | { slot: "prose" | "text" }
      /** A value of any type, and then one of that same type. */
      | { slot: "anything" | "alike" }
    );

/** A phrase of the language: its fixed words and its slots, in order. */
export type Form = readonly (string | Slot)[];

/** The values that fill a form's slots. */
export type Args<F extends Form> = F extends readonly [infer First, ...infer Rest extends Form]
  ? First extends string ? Args<Rest>
  : First extends Holding<infer V> ? [V, ...Args<Rest>]
  : never
  : [];

const figure = <V>(figure: Figure) => (least: number, most: number): Slot<V> => (
  { slot: "figure", figure, range: { least, most } }
);

export const whole = figure<number>("whole");
export const decimal = figure<number>("decimal");
/** `2` or `2-5`, kept as a range to be rolled later. */
export const range = figure<Range>("range");
/** `2 hours`, as ticks. */
export const ticks = figure<number>("ticks");
/** `30%`, as 0.3. */
export const PERCENT = figure<number>("percent")(0, 100);

export function bounded(least: number, most: number): Slot<number> {
  return { slot: "bounded", range: { least, most } };
}

export function listOf<V>(of: Noun<V>): Slot<V[]> {
  return { slot: "list", of };
}

export const PROSE: Slot<string> = { slot: "prose" };
export const TEXT: Slot<string> = { slot: "text" };
export const ANYTHING: Slot = { slot: "anything" };
export const ALIKE: Slot = { slot: "alike" };

function labelOf(slot: Slot): string {
  switch (slot.slot) {
    case "noun":
      return slot.name;
    case "figure":
      return {
        whole: "number",
        decimal: "number",
        range: "range",
        percent: "percent",
        ticks: "duration",
      }[slot.figure];
    case "bounded":
      return "number";
    case "list":
      return `${slot.of.name}, ...`;
    case "anything":
    case "alike":
      return "value";
    default:
      return slot.slot;
  }
}

/** A form as writers are shown it, such as `tell PLAYER: PROSE`. It is also the entry's id. */
export function usageOf(form: Form): string {
  return form.map((part) => {
    if (typeof part === "string") return ` ${part}`;
    const lead = part.slot === "prose" || part.slot === "text" ? ": " : " ";
    return lead + labelOf(part).toUpperCase();
  }).join("").trim();
}

function withSortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
}

/** Equal values have equal keys, in whatever order a store has handed back their fields. */
export function keyOf(value: unknown): string {
  return typeof value === "object" ? JSON.stringify(value, withSortedKeys) : String(value);
}

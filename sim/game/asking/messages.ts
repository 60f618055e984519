import * as v from "valibot";
import type { Icon } from "../../folk/kinds.ts";
import type { Mark } from "../../story/stage.ts";

export const MOST_NAME_LETTERS = 60;

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Picks one of a turn's topics. `name` is for one that `takesName`. */
export const ASK_REQUEST = v.strictObject({
  kind: v.literal("ask"),
  turn: whole,
  topic: whole,
  name: v.optional(v.pipe(v.string(), v.maxLength(MOST_NAME_LETTERS))),
});

export type AskRequest = v.InferOutput<typeof ASK_REQUEST>;

export interface Topic {
  label: string;
  /** Such as a trade, beside a name. */
  note?: string;
  icon?: Icon;
  mark?: Mark;
  takesName?: true;
}

/** What a player can bring up, beside the answers that a story offers. */
export interface Topics {
  /** A `list` lies within the `main` menu, and its last topic leads back. An `aside` follows a story's answers. */
  form: "main" | "list" | "aside";
  topics: Topic[];
  /** The villager, what they think of the player, from -100 to 100, and how many favours they owe. */
  person: number;
  regard: number;
  favours: number;
}

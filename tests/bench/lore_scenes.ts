/** The insides of a made-up story: prose, conditions and actions, put together at random. */
import { indented, type Pen } from "./lore_prose.ts";

/** What has been declared so far, by kind. */
export type Names = Record<
  "words" | "item" | "trade" | "move" | "creature" | "snippet" | "quest",
  string[]
>;

export interface Cast {
  people: string[];
  amounts?: string[];
  counters?: string[];
  flags?: string[];
}

const COMPARISONS = ["is at least", "is at most", "is more than", "is less than"];
const STATES = ["young", "adult", "old", "married", "female", "male"];
const TIMES = ["morning", "evening", "night", "spring", "summer", "autumn", "winter"];

export function block(head: string, lines: string[]): string[] {
  return [head, ...indented(lines), "end"];
}

export class Scene {
  constructor(readonly pen: Pen, readonly names: Names, readonly cast: Cast) {}

  person(): string {
    return this.pen.pick(this.cast.people);
  }

  amount(): string {
    const { pen, cast: { amounts = [] } } = this;
    if (amounts.length > 0 && pen.chance(0.5)) return pen.pick(amounts);
    return `${pen.between(1, 40)} ${pen.pick(this.names.item)}`;
  }

  prose(): string {
    return this.pen.sentence(() => this.#insert());
  }

  /** What can follow a person's name, or `who`. */
  predicate(): string {
    const { pen, names } = this;
    return pen.oneOf(
      () => `is ${pen.pick(["", "not "])}${pen.pick(STATES)}`,
      () => `${pen.pick(["works", "does not work"])} as ${pen.pick(names.trade)}`,
      () => `${pen.pick(["needs", "does not need", "has no"])} ${pen.pick(names.item)}`,
      () => `has ${pen.pick(["", "at least ", "exactly "])}${this.amount()}`,
      () => `lives in player's settlement`,
    );
  }

  condition(depth = 0): string {
    const { pen } = this;
    if (depth > 1 || pen.chance(0.5 + depth * 0.35)) return this.#clause();
    const joined = pen.times(2, 3, () => this.condition(depth + 1))
      .join(pen.pick([" and ", " or "]));
    return depth > 0 ? `${pen.pick(["", "not "])}(${joined})` : joined;
  }

  action(): string {
    const { pen, names, cast: { counters = [], flags = [] } } = this;
    const speech = () => `say as ${this.person()}: ${this.prose()}`;
    return pen.oneOf(
      speech,
      speech,
      speech,
      () => `tell player: ${this.prose()}`,
      () => `give ${this.amount()} from player to ${this.person()}`,
      () => pen.pick([`take ${this.amount()} from player`, `create ${this.amount()} for player`]),
      () => `spawn ${pen.between(1, 8)} ${pen.pick(names.creature)} near ${this.person()}`,
      ...names.snippet.slice(0, 1).map(() => () =>
        `do ${pen.pick(names.snippet)} with ${this.person()}`
      ),
      ...counters.map((name) => () => `raise ${name} by ${pen.between(1, 5)}`),
      ...flags.map((name) => () => `${pen.pick(["set", "clear"])} ${name}`),
    );
  }

  actions(depth = 0): string[] {
    return this.pen.times(1, 3, () => this.#statement(depth)).flat();
  }

  #statement(depth: number): string[] {
    const { pen } = this;
    if (depth > 1 || pen.chance(0.65)) return [this.action()];
    const inner = () => this.actions(depth + 1);
    return pen.oneOf(
      () => [`${pen.pick(["if", "unless"])} ${this.condition()} then ${this.action()}`],
      () => [`chance ${pen.between(1, 99)}% then ${this.action()}`],
      () => [`say as ${this.person()}: ${this.prose()}`, `  ... ${this.prose()}`],
      () => [`# ${pen.sentence()}`, this.action()],
      () => [`if ${this.condition()}`, ...indented(inner()), ...block("otherwise", inner())],
      () => {
        const kin = pen.name();
        return block(`for each ${kin} as person who lives with ${this.person()}`, [
          `say as ${kin}: ${this.prose()}`,
        ]);
      },
    );
  }

  #clause(): string {
    const { pen, names, cast: { counters = [], flags = [] } } = this;
    const compared = (number: string) => {
      const sum = pen.times(0, 1, () => ` ${pen.pick(["plus", "times"])} ${pen.between(2, 9)}`);
      return `${number} ${pen.pick(COMPARISONS)} ${pen.between(1, 60)}${sum.join("")}`;
    };
    return pen.oneOf(
      () => `${this.person()} ${this.predicate()}`,
      () => `${this.person()} ${this.predicate()}`,
      () => `it is ${pen.pick(["", "not "])}${pen.pick(TIMES)}`,
      () => `player ${pen.pick(["has", "does not have"])} ${this.amount()}`,
      () => compared(pen.pick([`${this.person()}'s age`, "player's health", ...counters])),
      ...names.quest.slice(0, 1).map(() => () => `player has finished ${pen.pick(names.quest)}`),
      ...flags.map((name) => () => `${name} is ${pen.pick(["set", "not set"])}`),
    );
  }

  #insert(): string {
    const { pen, names, cast: { amounts = [] } } = this;
    return pen.oneOf(
      () => `{${this.person()}${pen.pick(["", "'s settlement", "'s full_name"])}}`,
      () => `{${this.person()}:${pen.pick(["they", "them", "their", "counts/count"])}}`,
      () => `{${pen.pick(["", "an ", "the ", "many "])}${pen.pick(names.words)}}`,
      () => `[${pen.times(2, 4, () => pen.words(1, 3)).join("|")}]`,
      () => `{${pen.pick(["player", ...amounts])}}`,
    );
  }
}

import type { Deed, Random } from "../core/mod.ts";
import type { Declaration, Entry } from "./compiled.ts";
import type { Context } from "./forms.ts";
import type { Role, Vocabulary } from "./vocabulary.ts";

/** What one run may use. Each statement, condition, candidate and piece of prose is a step. */
export const BUDGET = {
  steps: 50_000,
  depth: 40,
  proseLength: 4_000,
  number: 1_000_000_000,
} as const;

/** A story has gone past its budget or met something impossible. Nothing else need stop. */
export class StoryFault extends Error {
  constructor(message: string, readonly file: string, readonly line: number) {
    super(message);
  }
}

/** One stretch of running lore: where it is, what it may still spend, and its luck. */
export class Run<C extends Context> {
  readonly context: C;
  readonly vocabulary: Vocabulary<C>;
  random: Random;
  declaration: Declaration;
  line = 0;
  /** Entries that earlier prose has drawn, for a caller who wants none repeated from line to line. */
  drawn: Map<Declaration, Set<Entry>> | null = null;
  /** The event being answered, and the roles that its triggers have named. */
  event: { deed: Deed; named: Map<string, Role> } | null = null;
  #stepsLeft: number;
  #depth = 0;

  constructor(
    declaration: Declaration,
    options: { context: C; vocabulary: Vocabulary<C>; random: Random; steps?: number },
  ) {
    this.declaration = declaration;
    this.context = options.context;
    this.vocabulary = options.vocabulary;
    this.random = options.random;
    this.#stepsLeft = options.steps ?? BUDGET.steps;
  }

  spend(steps = 1): void {
    this.#stepsLeft -= steps;
    if (this.#stepsLeft < 0) throw this.fault("It took too many steps at once.");
  }

  /** Runs something in another declaration: a snippet, or a table of words. */
  visit<T>(declaration: Declaration, act: () => T): T {
    if (++this.#depth > BUDGET.depth) throw this.fault("It went too many calls deep.");
    const { declaration: caller, line } = this;
    this.declaration = declaration;
    const result = act();
    this.declaration = caller;
    this.line = line;
    this.#depth--;
    return result;
  }

  /** Runs something with luck of its own, leaving the run's as it was. */
  withLuck<T>(random: Random, act: () => T): T {
    const before = this.random;
    this.random = random;
    const result = act();
    this.random = before;
    return result;
  }

  /** A fault at the line that was last reached. */
  fault(cause: unknown): StoryFault {
    if (cause instanceof StoryFault) return cause;
    const text = cause instanceof Error ? cause.message : String(cause);
    return new StoryFault(text, this.declaration.file, this.declaration.firstLine + this.line);
  }
}

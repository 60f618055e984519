import type { Block, DeclarationKind } from "../../../sim/lore/mod.ts";
import { isError, nearest } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Passage } from "../reading/passages.ts";
import { foldWord } from "../reading/tokens.ts";
import type { Word } from "../reading/syntax.ts";
import { readHead } from "./blocks.ts";
import { type Compiled, compileDeclaration, signatureOf } from "./declaration.ts";
import type { Directory, Signature } from "./sheet.ts";

/** Each search looks through every name, so a flood of unknown ones gets only so many. */
const SUGGESTIONS_PER_CHECK = 200;
const NAME_LINE = /^\s*name\s*:/;

export interface Compilation extends Compiled {
  /** The declarations that it names, or may have meant to. */
  uses: readonly string[];
  /** What it was told of each name that it asked about. It holds for as long as that does. */
  told: ReadonlyMap<string, string>;
}

const NOTHING: Compilation = {
  block: null,
  flaws: [],
  mentions: [],
  calls: [],
  roles: [],
  uses: [],
  told: new Map(),
};

/** A passage, and what it last compiled to. It lasts for as long as its text does. */
export class Unit {
  readonly kind: DeclarationKind | null;
  readonly name: Word | null;
  readonly signature: Signature | undefined;
  /** Its signature as one string, to be compared. */
  readonly stamp: string;
  /** Cut from its own text, so that they do not keep an old version of the whole file alive. */
  readonly lines: readonly string[];
  /** Null while it is being compiled. */
  latest: Compilation | null = null;
  /** The last without an error, which holds again as soon as a name that was lost is back. */
  sound: Compilation | null = null;

  constructor(readonly text: string, { kind, lines }: Passage) {
    this.kind = kind;
    this.lines = lines.length > 0 ? text.split("\n") : [];
    const name = kind && readHead(lines[0] ?? "", kind).name;
    this.name = name?.text ? name : null;
    this.signature = kind ? signatureOf(kind, lines) : undefined;
    this.stamp = JSON.stringify(this.signature ?? null);
  }
}

export interface Placed {
  unit: Unit;
  file: string;
  /** The line of its head, from 0. */
  start: number;
}

function usesOf({ mentions, flaws }: Compiled, lines: readonly string[]): string[] {
  const uses = new Set<string>();
  for (const { sort, defines, key } of mentions) {
    if (sort === "declaration" && !defines) uses.add(key);
  }
  if (!flaws.some(isError)) return [...uses];
  // A line that was not compiled to its end names nothing, so any word of it might have been a use.
  const whole = new Set(mentions.map(({ line }) => line));
  for (const flaw of flaws) whole.delete(flaw.line);
  const doubtful = lines.filter((_, line) => line > 0 && !whole.has(line)).join("\n");
  return [...uses, ...foldWord(doubtful).split(/[^\p{L}\p{M}\p{N}_]+/u)];
}

/** A question about a declaration's roles, kept apart from one about its name. */
const ROLES_OF = "roles of ";

/** Every passage of every file, for the length of one check. Compiles only what has changed. */
export class Units {
  /** The first declaration of each name. */
  readonly named = new Map<string, Placed>();
  #byKind: Map<string, string[]> | undefined;
  readonly #current = new Set<Unit>();
  readonly #suggestions = new Map<string, string | undefined>();

  constructor(readonly placed: readonly Placed[], readonly lexicon: Lexicon) {
    for (const each of placed) {
      const name = each.unit.name?.text;
      if (name && !this.named.has(name)) this.named.set(name, each);
    }
  }

  compiled(unit: Unit): Compilation {
    if (!this.#current.has(unit)) {
      this.#current.add(unit);
      // One with an error is never kept, since a suggestion depends on every name there is.
      unit.latest = unit.sound;
      if (!unit.sound || !this.#stillHolds(unit.sound)) this.#compile(unit);
    }
    return unit.latest ?? NOTHING;
  }

  #stillHolds({ told }: Compilation): boolean {
    let holds = true;
    told.forEach((answer, question) => holds &&= this.#answer(question) === answer);
    return holds;
  }

  #compile(unit: Unit): void {
    const told = new Map<string, string>();
    const directory: Directory = {
      find: (name) => {
        const named = this.named.get(name)?.unit;
        told.set(name, named?.stamp ?? "");
        return named?.signature;
      },
      rolesOf: (name) => {
        told.set(ROLES_OF + name, this.#answer(ROLES_OF + name));
        return this.#rolesOf(name);
      },
      nearest: (typed, kind) => this.#nearest(typed, kind),
      namesOf: (kind) => this.#namesOf(kind),
    };
    unit.latest = null;
    const compiled = compileDeclaration({ kind: unit.kind, start: 0, lines: unit.lines }, {
      lexicon: this.lexicon,
      directory,
    });
    unit.latest = { ...compiled, uses: usesOf(compiled, unit.lines), told };
    if (!compiled.flaws.some(isError)) unit.sound = unit.latest;
  }

  #answer(question: string): string {
    if (!question.startsWith(ROLES_OF)) return this.named.get(question)?.unit.stamp ?? "";
    return JSON.stringify(this.#rolesOf(question.slice(ROLES_OF.length)));
  }

  #rolesOf(name: string): Block["givens"] {
    const unit = this.named.get(name)?.unit;
    return unit ? this.compiled(unit).roles : [];
  }

  #namesOf(kind: string): readonly string[] {
    this.#byKind ??= Map.groupBy(
      this.named.keys(),
      (name) => this.named.get(name)?.unit.kind?.kind ?? "",
    );
    return this.#byKind.get(kind) ?? [];
  }

  #nearest(typed: string, kind: string | null): string | undefined {
    const key = `${typed} ${kind}`;
    if (!this.#suggestions.has(key) && this.#suggestions.size < SUGGESTIONS_PER_CHECK) {
      const kinds = kind ? [kind] : [...this.lexicon.nouns.keys()];
      const names = kinds.flatMap((each) => this.#namesOf(each));
      const known = kind ? names.find((name) => this.#isShownAs(name, typed)) : undefined;
      this.#suggestions.set(key, known ?? nearest(typed, names));
    }
    return this.#suggestions.get(key);
  }

  /** A writer may well type what players call a thing: `logs` for `timber`. */
  #isShownAs(name: string, typed: string): boolean {
    const line = this.named.get(name)?.unit.lines.find((each) => NAME_LINE.test(each));
    const shown = line?.replace(NAME_LINE, "").trim();
    return shown !== undefined && (typed === shown || typed === `${shown}s`);
  }
}

import type { Block, DeclarationKind } from "../../../sim/lore/mod.ts";
import { isError, nearest } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Passage } from "../reading/passages.ts";
import type { Word } from "../reading/syntax.ts";
import { readHead } from "./blocks.ts";
import { type Compiled, compileDeclaration, signatureOf } from "./declaration.ts";
import type { Directory, Signature } from "./sheet.ts";

/** Each search looks through every name, so a flood of unknown ones gets only so many. */
const SUGGESTIONS_PER_CHECK = 200;

/** A passage, and what it last compiled to. It lasts for as long as its text does. */
export class Unit {
  readonly kind: DeclarationKind | null;
  readonly name: Word | null;
  readonly signature: Signature | undefined;
  /** Its signature as one string, to be compared. */
  readonly stamp: string;
  compiled: Compiled | null = null;
  /** The declarations that it names. */
  uses: string[] = [];
  /** What it was told of each name that it asked about. While that holds, so does `compiled`. */
  told = new Map<string, string>();

  constructor(readonly text: string, { kind, lines }: Passage) {
    this.kind = kind;
    const name = kind && readHead(lines[0] ?? "", kind).name;
    this.name = name?.text ? name : null;
    this.signature = kind ? signatureOf(kind, lines) : undefined;
    this.stamp = JSON.stringify(this.signature ?? null);
  }

  get lines(): string[] {
    return this.text.split("\n");
  }
}

export interface Placed {
  unit: Unit;
  file: string;
  /** The line of its head, from 0. */
  start: number;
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

  compiled(unit: Unit): Compiled {
    if (!this.#current.has(unit)) {
      this.#current.add(unit);
      if (!this.#stillHolds(unit)) this.#compile(unit);
    }
    return unit.compiled ?? { block: null, flaws: [], mentions: [], calls: [], roles: [] };
  }

  #stillHolds({ compiled, told }: Unit): boolean {
    // A suggestion depends on every name there is.
    if (!compiled || compiled.flaws.some(isError)) return false;
    for (const [question, answer] of told) if (this.#answer(question) !== answer) return false;
    return true;
  }

  #compile(unit: Unit): void {
    const told = new Map<string, string>();
    const ask = (question: string): unknown => told.set(question, this.#answer(question));
    const directory: Directory = {
      find: (name) => (ask(name), this.named.get(name)?.unit.signature),
      rolesOf: (name) => (ask(ROLES_OF + name), this.#rolesOf(name)),
      nearest: (typed, kind) => this.#nearest(typed, kind),
      namesOf: (kind) => this.#namesOf(kind),
    };
    unit.compiled = null;
    unit.compiled = compileDeclaration({ kind: unit.kind, start: 0, lines: unit.lines }, {
      lexicon: this.lexicon,
      directory,
    });
    unit.told = told;
    const uses = unit.compiled.mentions.filter(({ sort, defines }) =>
      sort === "declaration" && !defines
    );
    unit.uses = [...new Set(uses.map(({ key }) => key))];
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
      this.#suggestions.set(key, nearest(typed, kinds.flatMap((each) => this.#namesOf(each))));
    }
    return this.#suggestions.get(key);
  }
}

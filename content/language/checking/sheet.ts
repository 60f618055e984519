import type { Block, BlockKind, Noun } from "../../../sim/lore/mod.ts";
import type { Complaint, Flaw, Span } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import { LIMITS } from "../limits.ts";
import type { Word } from "../reading/syntax.ts";

/** All that one declaration needs to know of another in order to name it. */
export interface Signature {
  kind: string;
  givens: Block["givens"];
}

/** The other declarations, as the one being compiled sees them. */
export interface Directory {
  find(name: string): Signature | undefined;
  /** The roles and values that a declaration settles when it starts. */
  rolesOf(name: string): Block["givens"];
  /** The name, of that kind or with null of any, that a mistyped one most likely meant. */
  nearest(typed: string, kind: string | null): string | undefined;
  /** Every name of a kind. */
  namesOf(kind: string): readonly string[];
}

/** A place where something is defined or used. */
export interface Mention extends Span {
  line: number;
  /**
   * The same for every mention of one thing: a declaration's name, `quest/name` for what is inside
   * one, or the id of an entry of the vocabulary.
   */
  key: string;
  sort:
    | "declaration"
    | "section"
    | "role"
    | "member"
    | "noun"
    | "kind"
    | "field"
    | "phrase"
    | "property";
  /** The kind of a declaration or a section, or the type of a role, member or property. */
  type: string;
  defines: boolean;
}

export interface KnownRole {
  /** Null if the line that names it is faulty, so that its uses need not be reported too. */
  noun: Noun | null;
  key: string;
}

/** Where a line stands, and so what it may say. */
export interface Scope {
  roles: ReadonlyMap<string, KnownRole>;
  /** The kinds of the blocks around it, outermost first. */
  blocks: readonly BlockKind[];
  /** `talk`: in a dialogue. `choice`: within one of its choices. */
  dialogue: "none" | "talk" | "choice";
}

/** Where terms are being read. */
export interface Reading {
  sheet: Sheet;
  scope: Scope;
}

/** What is gathered while one declaration is compiled. */
export class Sheet {
  line = 0;
  readonly flaws: Flaw[] = [];
  readonly mentions: Mention[] = [];
  /** Where it draws on a table or does a snippet. */
  readonly calls: (Span & { line: number; name: string })[] = [];
  /** The kind of each of its sections, by name. */
  readonly sections = new Map<string, string>();
  /** Roles that are used without being named, by their keys. */
  readonly implied = new Set<string>();
  readonly #counts = new Map<string, number>();

  constructor(readonly name: string, readonly lexicon: Lexicon, readonly directory: Directory) {}

  error({ from, to }: Span, complaint: Complaint): null {
    this.flaws.push({ ...complaint, severity: "error", line: this.line, from, to });
    return null;
  }

  warn({ from, to }: Span, complaint: Complaint): void {
    this.flaws.push({ ...complaint, severity: "warning", line: this.line, from, to });
  }

  mention(
    { from, to }: Span,
    sort: Mention["sort"],
    { key, type = "", defines = false }: { key: string; type?: string; defines?: boolean },
  ): void {
    this.mentions.push({ line: this.line, from, to, key, sort, type, defines });
  }

  /** The text, with a number after it if it has been asked for before. */
  unique(text: string): string {
    const numbered = this.#numbered(text);
    this.#counts.set(text, (this.#counts.get(text) ?? 0) + 1);
    return numbered;
  }

  /** The key that `define` will give a role, for a use of it on the line that names it. */
  nextKeyOf(role: string): string {
    return this.#numbered(`${this.name}/${role}`);
  }

  #numbered(text: string): string {
    const count = this.#counts.get(text) ?? 0;
    return count > 0 ? `${text}~${count + 1}` : text;
  }

  /** The scope with one more role in it. */
  define(scope: Scope, name: Word, noun: Noun | null): Scope {
    if (scope.roles.has(name.text) || this.sections.has(name.text)) {
      this.error(name, {
        text: `\`${name.text}\` already names something here.`,
        suggestion: "Choose another name.",
      });
      return scope;
    }
    if (scope.roles.size >= LIMITS.roles) {
      this.error(name, { text: `At most ${LIMITS.roles} roles and values can be known at once.` });
      return scope;
    }
    const key = this.unique(`${this.name}/${name.text}`);
    this.mention(name, "role", { key, type: noun?.name, defines: true });
    return { ...scope, roles: new Map(scope.roles).set(name.text, { noun, key }) };
  }
}

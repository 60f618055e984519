import {
  type Declaration,
  type DeclarationKind,
  declarationsOf,
  findDeclaration,
  type Lore,
  loreThrough,
  type Objection,
} from "../../../sim/lore/mod.ts";

/** What a kind's `check` made of each of its declarations, and all that it looked up to do so. */
class Verdict {
  readonly objections: ReadonlyMap<Declaration, readonly Objection[]>;
  readonly #found = new Map<string, Declaration | undefined>();
  readonly #listed = new Map<string, readonly Declaration[]>();
  #all: readonly Declaration[] | undefined;

  constructor({ kind, check }: DeclarationKind, lore: Lore) {
    // A lore of its own, so that no reader answers from what it worked out for another kind.
    const watched = loreThrough({
      all: () => this.#all = lore.declarations,
      find: (name) => this.#found.getOrInsertComputed(name, () => findDeclaration(lore, name)),
      list: (kind) => this.#listed.getOrInsertComputed(kind, () => declarationsOf(lore, kind)),
    });
    this.objections = new Map(
      declarationsOf(watched, kind).map((each) => [each, check?.(each, watched) ?? []]),
    );
  }

  holdsFor(lore: Lore): boolean {
    return (!this.#all || areSame(this.#all, lore.declarations)) &&
      this.#listed.entries().every(([kind, all]) => areSame(all, declarationsOf(lore, kind))) &&
      this.#found.entries().every(([name, found]) => found === findDeclaration(lore, name));
  }
}

function areSame(these: readonly Declaration[], those: readonly Declaration[]): boolean {
  return these.length === those.length && these.every((each, at) => each === those[at]);
}

/** Runs each kind's own `check`, and again only once something that it read has changed. */
export class Objections {
  readonly #verdicts = new Map<DeclarationKind, Verdict>();

  toKind(kind: DeclarationKind, lore: Lore): Verdict["objections"] {
    let verdict = this.#verdicts.get(kind);
    if (!verdict?.holdsFor(lore)) this.#verdicts.set(kind, verdict = new Verdict(kind, lore));
    return verdict.objections;
  }
}

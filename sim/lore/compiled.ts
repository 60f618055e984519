/**
 * Compiled lore is plain data. It names entries of the vocabulary by their ids, and counts every
 * `line` from the head of its declaration, so that a declaration that moves need not be recompiled.
 */
export interface Lore {
  declarations: Declaration[];
}

export interface Declaration extends Block {
  file: string;
  /** The line of its head in the file, from 1. */
  firstLine: number;
}

/** A declaration, or a section of one. Its kind says which of these lists it may fill. */
export interface Block {
  kind: string;
  /** The kind again, where the kind takes no name. */
  name: string;
  line: number;
  /** What a caller hands to it, in order. */
  givens: { name: string; noun: string }[];
  /** Its roles, values and requirements, which are settled in order before anything else. */
  setup: Setup[];
  fields: Call[];
  entries: Entry[];
  body: Statement[];
  handlers: Handler[];
  sections: Block[];
}

/** A use of an entry of the vocabulary. */
export interface Call {
  id: string;
  args: Expression[];
  line: number;
}

export type Expression =
  | { op: "fixed"; value: unknown }
  | { op: "role"; name: string }
  | { op: "roll"; least: number; most: number }
  | { op: "property"; id: string; of: Expression }
  | { op: "amount"; count: Expression; good: Expression }
  | { op: Operator; left: Expression; right: Expression }
  | { op: "prose"; prose: Prose }
  /** In a trigger: whatever the event holds there. */
  | { op: "any"; noun: string; called: string | null };

export type Operator = "plus" | "minus" | "times";

/** `text` is the condition as the writer would read it, for reports. */
export type Condition =
  | { op: "and" | "or"; parts: Condition[]; text: string }
  | { op: "not"; of: Condition; text: string }
  | { op: "chance"; share: number; text: string }
  | { op: "relation" | "trigger"; id: string; args: Expression[]; text: string };

export interface Query {
  /** The role being filled, which is the subject of each condition. */
  name: string;
  noun: string;
  /** All of these must hold. */
  conditions: Condition[];
  prefer: Call | null;
}

export type Setup =
  & { line: number }
  & (
    /** In a test, `given` makes true what it can, instead of looking for it. */
    | { op: "cast" | "given"; query: Query }
    | { op: "let"; name: string; noun: string; value: Expression }
    | { op: "require"; condition: Condition }
  );

export type Statement =
  | Setup
  | { line: number }
    & (
      | { op: "effect"; id: string; args: Expression[] }
      | { op: "if"; condition: Condition; then: Statement[]; otherwise: Statement[] }
      | { op: "each"; query: Query; body: Statement[] }
      | { op: "choice"; text: Prose; body: Statement[] }
      | { op: "snippet"; name: string; args: Expression[] }
      | { op: "expect" | "suppose"; condition: Condition }
    );

export type Handler =
  /** `id` comes from the handler's own first line, so that edits around it do not change it. */
  & { id: string; line: number; body: Statement[] }
  & (
    /** With no `events`, it runs each time that its condition becomes true. */
    | { op: "when"; condition: Condition; events: string[] }
    | { op: "after" | "every"; ticks: Expression }
  );

export interface Entry {
  line: number;
  weight: number;
  condition: Condition | null;
  prose: Prose;
}

export interface Prose {
  /** The declaration's name and a hash of the words: a key for translations. */
  id: string;
  pieces: Piece[];
}

export type Piece =
  | string
  | { op: "vary"; options: Piece[][] }
  | { op: "table"; name: string; args: Expression[]; dress: Dress }
  | { op: "value"; noun: string; value: Expression; dress: Dress };

export const PRONOUNS = ["they", "them", "their", "theirs", "themselves"] as const;
export type Pronoun = typeof PRONOUNS[number];

/** How a slot shows what fills it. */
export type Dress =
  & { capital: boolean }
  & (
    | { as: "bare" | "a" | "the" | "many" | Pronoun }
    | { as: "agreement"; one: string; many: string }
  );

/** Makes a reader that does its work once for each `Lore`. */
export function perLore<T>(read: (lore: Lore) => T): (lore: Lore) => T {
  const known = new WeakMap<Lore, T>();
  return (lore) => {
    if (!known.has(lore)) known.set(lore, read(lore));
    return known.get(lore) as T;
  };
}

/** The ways to a lore's declarations. */
export interface LoreIndex {
  all(): Declaration[];
  find(name: string): Declaration | undefined;
  list(kind: string): readonly Declaration[];
}

const indexes = new WeakMap<Lore, LoreIndex>();

function indexOf(lore: Lore): LoreIndex {
  let index = indexes.get(lore);
  if (!index) {
    const { declarations } = lore, byName = new Map<string, Declaration>();
    for (const each of declarations) byName.set(each.name, each);
    const byKind = Map.groupBy(declarations, ({ kind }) => kind);
    index = {
      all: () => declarations,
      find: (name) => byName.get(name),
      list: (kind) => byKind.get(kind) ?? [],
    };
    indexes.set(lore, index);
  }
  return index;
}

/** A lore that is read only through `index`, which can so tell what a reader depends on. */
export function loreThrough(index: LoreIndex): Lore {
  const lore = {
    get declarations(): Declaration[] {
      return index.all();
    },
  };
  indexes.set(lore, index);
  return lore;
}

/** No two declarations share a name, whatever their kinds. */
export function findDeclaration(lore: Lore, name: string): Declaration | undefined {
  return indexOf(lore).find(name);
}

/** In the order of their files. */
export function declarationsOf(lore: Lore, kind: string): readonly Declaration[] {
  return indexOf(lore).list(kind);
}

/** Makes a reader of every declaration of a kind, by name and in the order of their files. */
export function readerOf<T>(
  kind: string,
  read: (declaration: Declaration) => T,
): (lore: Lore) => ReadonlyMap<string, T> {
  return perLore((lore) =>
    new Map(declarationsOf(lore, kind).map((each) => [each.name, read(each)]))
  );
}

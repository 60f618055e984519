import type { Deed } from "../core/mod.ts";
import type { Block, Call, Declaration, Lore } from "./compiled.ts";
import {
  type Args,
  type Context,
  type Documented,
  type Form,
  type Noun,
  usageOf,
} from "./forms.ts";

/** What fills a role. */
export interface Role {
  noun: string;
  value: unknown;
}

export type Roles = ReadonlyMap<string, Role>;

export function rolesFrom<N extends string>(
  nouns: Record<N, Noun>,
  values: Record<N, unknown>,
): Roles {
  return new Map(
    Object.entries<Noun>(nouns).map((
      [name, noun],
    ) => [name, { noun: noun.name, value: values[name as N] }]),
  );
}

export interface Phrase<F extends Form = Form> extends Documented {
  id: string;
  form: F;
}

/** A line that describes a declaration or a section, such as `worth 2 coin`. */
export interface Field<F extends Form = Form> extends Phrase<F> {
  required?: boolean;
  repeats?: boolean;
  /** It repeats, but not with the same value in this slot: one line would hide the other. */
  oncePer?: Noun;
}

export function field<const F extends Form>(
  form: F,
  entry: Omit<Field, "id" | "form">,
): Field<F> {
  return { ...entry, id: usageOf(form), form };
}

interface RelationEntry<C, A extends unknown[]> extends Documented {
  holds: (context: C, ...args: A) => boolean;
  /** An index: given the other parts, at least every subject of which it holds. */
  narrow?: (
    context: C,
    ...others: A extends [unknown, ...infer Rest] ? Rest : A
  ) => readonly unknown[];
  /** A smaller index, which may leave out those whom casting passes over: see `Noun.isUsual`. */
  narrowUsual?: RelationEntry<C, A>["narrow"];
  /** Makes it true, for tests and previews. */
  arrange?: (context: C, ...args: A) => void;
  /** It asks for subjects that casting would pass over: see `Noun.isUsual`. */
  isUnusual?: boolean;
  /** The only kinds of declaration in which it means anything. */
  within?: readonly string[];
}

/** Something that is so or is not. Its form starts with its subject, and any can be negated. */
export interface Relation<C> extends Phrase, RelationEntry<C, unknown[]> {}

export function relation<const F extends Form, C extends Context>(
  form: F,
  entry: RelationEntry<C, Args<F>>,
): Relation<C> {
  return { ...entry, id: usageOf(form), form } as unknown as Relation<C>;
}

interface TriggerEntry<C, D extends Deed, A extends unknown[]> extends Documented {
  event: D["kind"];
  /** What the event holds for each slot. */
  partsOf: (deed: D) => A;
  /** The event that a test means by `suppose`. */
  deedOf: (context: C, ...args: A) => D;
  /** What it starts is a dialogue, and may offer choices. */
  isConversation?: boolean;
}

/** Something that happens, which `when` can wait for. */
export interface Trigger<C> extends Phrase, TriggerEntry<C, Deed, unknown[]> {}

export function trigger<const F extends Form, K extends Deed["kind"], C extends Context>(
  form: F,
  entry: { event: K } & TriggerEntry<C, Extract<Deed, { kind: K }>, Args<F>>,
): Trigger<C> {
  return { ...entry, id: usageOf(form), form } as unknown as Trigger<C>;
}

/** `refused` undoes the whole run, and `stop` ends it with all that it has done so far. */
export type Halt = "refused" | "stop";

interface EffectEntry<C, A extends unknown[]> extends Documented {
  apply: (context: C, ...args: A) => Halt | Roles | void;
  /** It leads `on` to the section that it names, `back` to the last choices, or to an ending. */
  leads?: "on" | "back" | "success" | "failure";
  /** The only kinds of declaration or section in which it can be used. */
  within?: readonly string[];
  /** It returns the roles of the declaration that it names first, for later lines to use. */
  lendsRoles?: boolean;
}

export interface Effect<C> extends Phrase, EffectEntry<C, unknown[]> {}

export function effect<const F extends Form, C extends Context>(
  form: F,
  entry: EffectEntry<C, Args<F>>,
): Effect<C> {
  return { ...entry, id: usageOf(form), form } as unknown as Effect<C>;
}

/** What follows `prefer`. The candidate with the highest score is cast. */
export interface Preference<C> extends Phrase {
  of: Noun;
  score: (context: C, candidate: unknown, ...args: unknown[]) => number;
}

export function preference<V, const F extends Form, C extends Context>(
  of: Noun<V>,
  form: F,
  entry: Documented & { score: (context: C, candidate: V, ...args: Args<F>) => number },
): Preference<C> {
  const id = `${of.name} ${usageOf(form)}`;
  return { ...entry, id, of, form } as unknown as Preference<C>;
}

/** What follows `'s`. With no name, it is read unasked wherever its type is wanted. */
export interface Property<C> extends Documented {
  id: string;
  of: Noun;
  name: string | null;
  type: Noun;
  read: (context: C, owner: unknown) => unknown;
}

export function property<O, V, C extends Context>(
  [of, name, type]: readonly [Noun<O>, string | null, Noun<V>],
  entry: Documented & { read: (context: C, owner: O) => NoInfer<V> },
): Property<C> {
  const id = name === null ? `${of.name} as ${type.name}` : `${of.name}'s ${name}`;
  return { ...entry, id, of, name, type } as Property<C>;
}

/**
 * What a block may hold besides its fields and sections. `givens`: what a caller hands it. `roles`:
 * `cast`, `let` and `require`, settled when it starts. `entries`: lines that start with a dash.
 * `actions`: what it does. `choices`: it is a dialogue. `handlers`: `when`, `after` and `every`.
 * `claims`: `given`, `suppose` and `expect`.
 */
export type Content =
  | "givens"
  | "roles"
  | "entries"
  | "actions"
  | "choices"
  | "handlers"
  | "claims";

export interface BlockKind extends Documented {
  kind: string;
  /** `none`: there is only one. A list: the only names that it may have. */
  names?: "none" | readonly string[];
  /** It must be there: under each of these names, if it is a list. */
  required?: boolean | readonly string[];
  /** The checker warns of one that nothing names. */
  mustBeUsed?: boolean;
  fields?: readonly Field[];
  holds?: readonly Content[];
  sections?: readonly SectionKind[];
}

export interface SectionKind extends BlockKind {
  /** It is its first line alone, with no `end`. */
  isOneLine?: boolean;
  /** A story begins at the `start`, and rests at each `stop` until an effect leads it on. */
  flow?: "start" | "stop";
}

/** What is wrong with a block, at a `line` counted as in compiled lore. */
export interface Objection {
  line: number;
  text: string;
  /** The lore can run all the same. */
  isWarning?: boolean;
}

export interface DeclarationKind extends BlockKind {
  /** Roles that the game fills, by name. */
  provides?: Readonly<Record<string, Noun>>;
  /** Roles that the writer must cast. The game proposes who fills them, so they need no index. */
  proposes?: Readonly<Record<string, Noun>>;
  /** A field that takes one of a fixed set of words, each of which some declaration must take. */
  covers?: Field;
  /**
   * Rules that no single line shows. Called only for a declaration with no other error, and given
   * only such declarations, so one that it names may be missing.
   */
  check?(declaration: Declaration, lore: Lore): Objection[];
}

/** A system's words. The runtime, the checker, completion and the reference all read these. */
export interface Vocabulary<C> {
  declarations: readonly DeclarationKind[];
  nouns: readonly Noun[];
  properties: readonly Property<C>[];
  relations: readonly Relation<C>[];
  preferences: readonly Preference<C>[];
  triggers: readonly Trigger<C>[];
  effects: readonly Effect<C>[];
}

export function joinVocabularies<C>(...parts: Partial<Vocabulary<C>>[]): Vocabulary<C> {
  return {
    declarations: parts.flatMap((part) => part.declarations ?? []),
    nouns: parts.flatMap((part) => part.nouns ?? []),
    properties: parts.flatMap((part) => part.properties ?? []),
    relations: parts.flatMap((part) => part.relations ?? []),
    preferences: parts.flatMap((part) => part.preferences ?? []),
    triggers: parts.flatMap((part) => part.triggers ?? []),
    effects: parts.flatMap((part) => part.effects ?? []),
  };
}

const indexes = new WeakMap<object, Map<string, unknown>>();

/** The entry that compiled lore names: a noun by its name, and any other by its id. */
export function entryOf<E extends { id: string } | Noun>(table: readonly E[], id: string): E {
  let index = indexes.get(table);
  if (!index) {
    index = new Map(table.map((entry) => ["id" in entry ? entry.id : entry.name, entry]));
    indexes.set(table, index);
  }
  const entry = index.get(id);
  if (!entry) throw new RangeError(`This game has no words for "${id}".`);
  return entry as E;
}

/** The values of each use of a field whose slots are all written out. */
export function everyField<F extends Form>(block: Block, { id }: Field<F>): Args<F>[] {
  return block.fields.filter((use) => use.id === id).map(({ args }) =>
    args.map((arg) => {
      if (arg.op !== "fixed") throw new TypeError(`"${id}" in ${block.name} has no fixed value.`);
      return arg.value;
    }) as Args<F>
  );
}

/** The first value of a field, if the block has that field. */
export function findField<F extends Form>(block: Block, field: Field<F>): Args<F>[0] | undefined {
  return everyField(block, field)[0]?.[0];
}

/** The first value of a required field. */
export function getField<F extends Form>(block: Block, field: Field<F>): Args<F>[0] {
  const value = findField(block, field);
  if (value === undefined) throw new RangeError(`${block.name} has no "${field.id}".`);
  return value;
}

/** The line of a field, or else that of its block. */
export function lineOfField(block: Block, { id }: Field): number {
  return block.fields.find((use) => use.id === id)?.line ?? block.line;
}

/** The arguments of each use of a field, to be evaluated in a run. */
export function usesOfField(block: Block, { id }: Field): Call[] {
  return block.fields.filter((use) => use.id === id);
}

import type {
  BlockKind,
  DeclarationKind,
  Effect,
  Noun,
  Phrase,
  Property,
  Relation,
  SectionKind,
  Trigger,
  Vocabulary,
} from "../../sim/lore/mod.ts";

/** The checker calls no entry's functions, so a vocabulary for any context will do. */
export type AnyVocabulary = Vocabulary<never>;

/** The first fixed word of a phrase, by which it is looked up. */
export function verbOf({ form }: Phrase): string {
  return form.find((part) => typeof part === "string") ?? "";
}

function sectionsIn(kind: BlockKind): SectionKind[] {
  return (kind.sections ?? []).flatMap((section) => [section, ...sectionsIn(section)]);
}

/** A vocabulary, indexed for the checker and the editors. */
export class Lexicon {
  readonly declarations: ReadonlyMap<string, DeclarationKind>;
  readonly nouns: ReadonlyMap<string, Noun>;
  /** The first noun that has each word among its members. */
  readonly members = new Map<string, Noun>();
  /** Triggers and relations, by verb. */
  readonly clauses: ReadonlyMap<string, (Relation<never> | Trigger<never>)[]>;
  readonly effects: ReadonlyMap<string, Effect<never>[]>;
  readonly properties: ReadonlyMap<string, Property<never>>;
  /** Every word with which a line inside a declaration can start, keywords aside. */
  readonly leads: ReadonlySet<string>;
  /** Every fixed word of every form. */
  readonly words: ReadonlySet<string>;
  readonly #conversions: ReadonlyMap<string, Property<never>[]>;

  constructor(readonly vocabulary: AnyVocabulary) {
    const { declarations, nouns, triggers, relations, effects, properties } = vocabulary;
    this.declarations = new Map(declarations.map((each) => [each.kind, each]));
    this.nouns = new Map(nouns.map((noun) => [noun.name, noun]));
    for (const noun of nouns.toReversed()) {
      for (const member of noun.members ?? []) this.members.set(member, noun);
    }
    this.clauses = Map.groupBy([...triggers, ...relations], verbOf);
    this.effects = Map.groupBy(effects, verbOf);
    this.properties = new Map(properties.map((property) => [property.id, property]));
    this.#conversions = Map.groupBy(properties.filter(({ name }) => !name), ({ of }) => of.name);
    const sections = declarations.flatMap(sectionsIn);
    const fields = [...declarations, ...sections].flatMap((kind) => kind.fields ?? []);
    const forms = [...fields, ...effects, ...relations, ...triggers].flatMap(({ form }) => form);
    this.words = new Set(forms.filter((part) => typeof part === "string"));
    this.leads = new Set([
      "do",
      ...sections.map(({ kind }) => kind),
      ...[...fields, ...effects].map(verbOf),
    ]);
  }

  /** What is read unasked to turn one type into another. */
  conversion(from: Noun, to: Noun): Property<never> | undefined {
    return this.#conversions.get(from.name)?.find(({ type }) => type.name === to.name);
  }

  /** The triggers and relations whose verb is one of these words. */
  clausesAmong(words: readonly (string | undefined)[]): (Relation<never> | Trigger<never>)[] {
    let found: (Relation<never> | Trigger<never>)[] = [];
    for (const word of words) {
      const entries = word && this.clauses.get(word);
      if (entries) found = found.length > 0 ? found.concat(entries) : entries;
    }
    return found;
  }

  fits(noun: Noun, wanted: Noun): boolean {
    return noun === wanted || !!this.conversion(noun, wanted);
  }
}

/** The kind of section that a head opens. One kept for that very name comes first. */
export function sectionKindOf(
  parent: BlockKind,
  kind: string,
  name?: string,
): SectionKind | undefined {
  const kinds = (parent.sections ?? []).filter((section) => section.kind === kind);
  return kinds.find(({ names }) => Array.isArray(names) && names.includes(name)) ??
    kinds.find(({ names }) => !Array.isArray(names)) ?? kinds[0];
}

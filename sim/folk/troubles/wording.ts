import { hashText, type PersonId, Random } from "../../core/mod.ts";
import {
  AMOUNT,
  BASIC_VOCABULARY,
  type Declaration,
  Draft,
  evaluateField,
  type Field,
  findDeclaration,
  joinVocabularies,
  type Noun,
  NUMBER,
  PHRASE,
  type PROSE,
  type Role,
  type Roles,
  Run,
  type Vocabulary,
} from "../../lore/mod.ts";
import type { Ledgers } from "../round.ts";
import { FOLK_VOCABULARY, PERSON, SETTLEMENT } from "../vocabulary.ts";
import { ANNALIST_FIELDS } from "./declarations.ts";
import type { Trouble } from "./trouble.ts";
import { PLIGHT, PLIGHT_WORDS, type PlightContext } from "./words/plights.ts";

/** What a `trouble` is run in. There is no player. */
export interface Backstage extends PlightContext {
  stage: Ledgers;
}

/** All that a `trouble` can ask or show. */
export const PROSE_VOCABULARY = joinVocabularies<Backstage>(
  BASIC_VOCABULARY,
  FOLK_VOCABULARY,
  PLIGHT_WORDS,
);

export const TROUBLE_ROLES = {
  matter: PLIGHT,
  here: SETTLEMENT,
  there: SETTLEMENT,
  sufferer: PERSON,
  seeker: PERSON,
  other: PERSON,
  rival: PERSON,
  witness: PERSON,
  second_witness: PERSON,
  deceased: PERSON,
  amount: AMOUNT,
  thing: PHRASE,
  depth: NUMBER,
  /** The title of the annal behind it. */
  cause: PHRASE,
  hero: PHRASE,
} satisfies Record<string, Noun>;

export const ANNALIST_ROLES = { who: PERSON, other: PERSON };

export function rolesOf(
  trouble: Readonly<Trouble>,
  { cause = "", hero = "" }: { cause?: string; hero?: string } = {},
): Map<string, Role> {
  const { id: matter, settlement: here, witnesses: [witness, second_witness] } = trouble;
  const values = { ...trouble, matter, here, witness, second_witness, cause, hero };
  const roles = new Map(trouble.roles);
  for (const [name, noun] of Object.entries(TROUBLE_ROLES)) {
    roles.set(name, { noun: noun.name, value: values[name as keyof typeof TROUBLE_ROLES] });
  }
  return roles;
}

export function backstageOf(ledgers: Ledgers): Backstage {
  const { lore, folk, time } = ledgers;
  return { lore, folk, stage: ledgers, now: () => time, draft: new Draft() };
}

/** Like the prompter's: what has gone wrong once is left out until the lore is reloaded. */
const barred = new WeakSet<Declaration>();

export function isBarred(declaration: Declaration): boolean {
  return barred.has(declaration);
}

/** Runs part of a declaration. A fault undoes it, bars the declaration and is reported. */
export function runBackstage<C extends Backstage, T>(
  declaration: Declaration,
  options: { context: C; vocabulary: Vocabulary<C>; random: Random },
  act: (run: Run<C>) => T,
): T | undefined {
  if (barred.has(declaration)) return;
  const run = new Run(declaration, options), { draft, stage } = options.context;
  try {
    return act(run);
  } catch (cause) {
    const { file, line, message } = run.fault(cause);
    draft.discard();
    barred.add(declaration);
    const text = `${declaration.name} was stopped. ${message}`;
    stage.events.emit({ kind: "trouble_faulted", file, line, text });
  }
}

/** One line of a declaration's prose. The same line of the same trouble always reads the same. */
export function proseOf(
  ledgers: Ledgers,
  field: Field<readonly [...string[], typeof PROSE]>,
  { name, roles, luck }: { name: string; roles: Roles; luck: number },
): string {
  const block = findDeclaration(ledgers.lore, name), random = new Random(hashText(field.id, luck));
  const options = { context: backstageOf(ledgers), vocabulary: PROSE_VOCABULARY, random };
  return block && runBackstage(
        block,
        options,
        (run) =>
          evaluateField(run, field as Field<readonly [typeof PROSE]>, { block, roles })[0]?.[0],
      ) || "";
}

/** What is written of any trouble, whatever its kind. */
export function annalistSays(
  ledgers: Ledgers,
  occasion: keyof typeof ANNALIST_FIELDS,
  { who, other = who }: { who: PersonId; other?: PersonId },
): string {
  const roles = new Map(
    Object.entries({ who, other }).map(([name, value]) => [name, { noun: PERSON.name, value }]),
  );
  return proseOf(ledgers, ANNALIST_FIELDS[occasion], { name: "annalist", roles, luck: who });
}

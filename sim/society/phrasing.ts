// How society's declarations are described to writers, and how their prose is drawn.
import type { Ledgers } from "../folk/round.ts";
import { proseOf } from "../folk/troubles/wording.ts";
import { type Field, field, type Form, type Noun, PROSE, rolesFrom } from "../lore/mod.ts";

interface Options extends Pick<Field, "repeats" | "oncePer"> {
  /** A line that the declaration's own example lacks, and so one that is optional. */
  example?: string;
  isOptional?: boolean;
}

/** Makes the fields of a declaration, each with the line of its example that starts as it does. */
export function fieldsShownIn(
  example: string,
): <const F extends Form>(form: F, doc: string, options?: Options) => Field<F> {
  const lines = example.split("\n").slice(1).map((line) => line.trim());
  return (form, doc, { isOptional, ...options } = {}) => {
    const end = form.findIndex((part) => typeof part !== "string");
    const lead = new RegExp(`^${(end < 0 ? form : form.slice(0, end)).join(" ")}([ :]|$)`);
    const shown = options.example ?? lines.find((line) => lead.test(line));
    if (!shown) throw new RangeError(`No line of this starts as ${lead.source}: ${example}`);
    return field(form, {
      ...options,
      doc,
      example: shown,
      required: !isOptional && !options.example,
    });
  };
}

export type ProseField = Field<readonly [...string[], typeof PROSE]>;

/** A field of prose for each entry, whose key is its words. Each is a doc and an example. */
export function proseFields<K extends string>(
  entries: Record<K, readonly [doc: string, example: string]>,
): Record<K, ProseField> {
  const fields = Object.entries<readonly [string, string]>(entries).map(([key, [doc, text]]) => {
    const words = key.split("_"), example = `${words.join(" ")}: ${text}`;
    return [key, field([...words, PROSE], { doc, example, required: true })];
  });
  return Object.fromEntries(fields);
}

export function exampleOf(head: string, fields: Record<string, Field>): string {
  return [head, ...Object.values(fields).map(({ example }) => `  ${example}`), "end"].join("\n");
}

/** Draws the prose of a kind of declaration. A role that is not given reads as nothing. */
export function speakerOf<R extends string>(
  nouns: Record<R, Noun>,
): (
  ledgers: Ledgers,
  line: { name: string; field: ProseField; luck?: number },
  values: Partial<Record<R, unknown>>,
) => string {
  const blanks = Object.fromEntries(Object.keys(nouns).map((role) => [role, ""]));
  return (ledgers, { name, field, luck = ledgers.time }, values) => {
    const roles = rolesFrom(nouns, { ...blanks, ...values } as Record<R, unknown>);
    return proseOf(ledgers, field, { name, roles, luck });
  };
}

import type { DeclarationKind } from "../../../../sim/lore/mod.ts";
import { describe } from "../keywords.ts";
import type { Shelf } from "../shelf.ts";
import type { Completion } from "./offers.ts";

/** The names left for a kind that has only so many. Null if a writer may make one up. */
function namesLeft({ symbols }: Shelf, { kind, names }: DeclarationKind): string[] | null {
  if (!names) return null;
  if (names === "none") return symbols.occurrencesOf({ key: kind, sort: "kind" })[0] ? [] : [""];
  return names.filter((key) => !symbols.definitionOf({ key, sort: "declaration" }));
}

function freshName({ symbols }: Shelf, kind: string): string {
  const taken = new Set(symbols.declarations().map(({ key }) => key));
  let name = `new_${kind}`;
  for (let count = 2; taken.has(name); count++) name = `new_${kind}_${count}`;
  return name;
}

/** Each kind of declaration: with `whole`, as its example under a name that is free. */
export function declarationsToOffer(shelf: Shelf, { whole }: { whole: boolean }): Completion[] {
  return [...shelf.lexicon.declarations.values()].flatMap((about): Completion[] => {
    const { kind, example } = about, left = namesLeft(shelf, about);
    const shared = { label: kind, doc: describe(about) };
    if (left?.length === 0) return [];
    if (!whole) return [{ ...shared, insert: kind, kind: "keyword", detail: "declaration" }];
    const name = left?.[0] ?? freshName(shelf, kind), head = `${kind} ${name}`.trim();
    return [{
      ...shared,
      insert: example.replace(/^.*/, head),
      kind: "skeleton",
      detail: `a whole ${kind}, to change`,
      select: { from: head.length - name.length, to: head.length },
    }];
  });
}

/** What can follow a declaration's first word. */
export function headNamesToOffer(shelf: Shelf, about: DeclarationKind): Completion[] {
  return (namesLeft(shelf, about) ?? []).filter((name) => name).map((label) => (
    { label, insert: label, kind: "member", detail: about.kind, doc: describe(about) }
  ));
}

import {
  type Block,
  type Declaration,
  declarationsOf,
  findField,
  type Lore,
  usageOf,
} from "../../../sim/lore/mod.ts";
import { type Flaw, isError } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import { flawOf } from "./declaration.ts";
import type { Objections } from "./objections.ts";
import { checkRecursion } from "./recursion.ts";
import type { Placed, Units } from "./units.ts";

/** Takes a flaw in a passage, or with null one in the lore as a whole. */
export type Report = (placed: Placed | null, flaw: Flaw) => void;

function warnOfUnused(units: Units, report: Report): void {
  const used = new Set<string>();
  for (const { unit } of units.placed) for (const name of units.compiled(unit).uses) used.add(name);
  for (const [name, placed] of units.named) {
    const { kind, name: span } = placed.unit;
    const isRequired = Array.isArray(kind?.required) && kind.required.includes(name);
    if (!kind?.mustBeUsed || !span || isRequired || used.has(name)) continue;
    report(placed, {
      severity: "warning",
      line: 0,
      from: span.from,
      to: span.to,
      text: `\`${name}\` is never used.`,
    });
  }
}

function checkRequired(
  lore: Lore,
  { lexicon, report }: { lexicon: Lexicon; report: Report },
  faulty: ReadonlySet<string>,
): void {
  const lacks = (text: string): void =>
    report(null, { severity: "error", line: 0, from: 0, to: 0, text });
  for (const { kind, required, covers } of lexicon.declarations.values()) {
    const present = declarationsOf(lore, kind);
    for (const name of required === true ? [kind] : required || []) {
      if (present.some((each) => each.name === name)) continue;
      lacks(
        `The game cannot run without \`${
          name === kind ? kind : `${kind} ${name}`
        }\`, and no file declares it.`,
      );
    }
    const noun = covers?.form.find((part) => typeof part === "object");
    if (!covers || noun?.slot !== "noun" || faulty.has(kind)) continue;
    const taken = new Set<unknown>(present.map((each) => findField(each, covers)));
    for (const member of noun.members?.filter((member) => !taken.has(member)) ?? []) {
      const line = usageOf(covers.form.map((part) => part === noun ? member : part));
      lacks(`The game cannot run without some ${kind} that says \`${line}\`.`);
    }
  }
}

const declarations = new WeakMap<Block, Declaration>();

/** The same object for as long as its text and its place are, which is how a change is told. */
function declarationAt({ file, start }: Placed, block: Block): Declaration {
  const known = declarations.get(block), firstLine = start + 1;
  if (known?.file === file && known.firstLine === firstLine) return known;
  const declaration = { ...block, file, firstLine };
  declarations.set(block, declaration);
  return declaration;
}

/** Puts the declarations together, and checks what no one of them shows alone. */
export function checkWhole(
  units: Units,
  { lexicon, report, objections }: { lexicon: Lexicon; report: Report; objections: Objections },
): Lore {
  const sound: Declaration[] = [], lore: Lore = { declarations: [] }, faulty = new Set<string>();
  for (const placed of units.named.values()) {
    const { block, flaws } = units.compiled(placed.unit);
    if (!block) continue;
    const declaration = declarationAt(placed, block);
    lore.declarations.push(declaration);
    if (flaws.some(isError)) faulty.add(block.kind);
    else sound.push(declaration);
  }
  // A faulty declaration may lack lines that its readers count on, so no check is shown one.
  const readable = faulty.size > 0 ? { declarations: sound } : lore;
  for (const kind of lexicon.declarations.values()) {
    if (!kind.check) continue;
    for (const [{ name }, found] of objections.toKind(kind, readable)) {
      for (const objection of found) {
        // What seems to be unwanted may be wanted by a faulty one.
        if (objection.isWarning && faulty.size > 0) continue;
        const placed = units.named.get(name) as Placed;
        report(placed, flawOf(objection, placed.unit.lines));
      }
    }
  }
  checkRequired(lore, { lexicon, report }, faulty);
  const callable = units.named.entries().filter(([, { unit }]) =>
    unit.kind?.holds?.includes("givens")
  );
  checkRecursion(
    new Map(callable.map(([name, { unit }]) => [name, units.compiled(unit)])),
    (name, flaw) => report(units.named.get(name) ?? null, { ...flaw, severity: "error" }),
  );
  warnOfUnused(units, report);
  return lore;
}

import type { Block, DeclarationKind, Objection } from "../../../sim/lore/mod.ts";
import { didYouMean, type Flaw, isError } from "../faults.ts";
import type { Lexicon } from "../lexicon.ts";
import { parseLine } from "../reading/line.ts";
import { outlineOf } from "../reading/outline.ts";
import type { Passage } from "../reading/passages.ts";
import { indentOf, withoutTrailingBlanks } from "../reading/tokens.ts";
import { BlockCompiler, readHead } from "./blocks.ts";
import { checkFlow, isFlowKnown } from "./flow.ts";
import { findHiddenDialogues, warnOfUnchanged } from "./idle.ts";
import { type Directory, type Mention, Sheet, type Signature } from "./sheet.ts";

export interface Compiled {
  /** Null for the lines before a file's first declaration. Fit to run only if nothing is an error. */
  block: Block | null;
  flaws: Flaw[];
  mentions: Mention[];
  calls: Sheet["calls"];
  /** The roles and values that it settles when it starts. One whose line is faulty has no noun. */
  roles: Block["givens"];
}

/** What others need to know of a declaration, read without compiling it. */
export function signatureOf(kind: DeclarationKind, lines: readonly string[]): Signature {
  const givens = !kind.holds?.includes("givens") ? [] : lines.flatMap((line) => {
    const syntax = /given/i.test(line) ? parseLine(line) : null;
    return syntax?.kind === "given"
      ? [{ name: syntax.query.name.text, noun: syntax.query.noun.text }]
      : [];
  });
  return { kind: kind.kind, givens };
}

/** A flaw that marks a whole line. */
export function flawOf({ line, text, isWarning }: Objection, lines: readonly string[]): Flaw {
  const source = lines[line] ?? "";
  return {
    severity: isWarning ? "warning" : "error",
    line,
    from: indentOf(source),
    to: withoutTrailingBlanks(source).length,
    text,
  };
}

function warnOfUnused(sheet: Sheet, block: Block): void {
  // A clause of a query has an unspoken subject, which takes up no room.
  const used = new Set(
    sheet.mentions.filter(({ defines, from, to }) => !defines && to > from).map(({ key }) => key),
  );
  for (const mention of sheet.mentions) {
    const { defines, sort, key, line } = mention;
    if (!defines || sort === "declaration" || used.has(key) || sheet.implied.has(key)) continue;
    sheet.line = line;
    sheet.warn(mention, { text: `\`${key.replace(/^.*\/|~.*$/g, "")}\` is never used.` });
  }
  warnOfUnchanged(sheet, block, used);
}

export function compileDeclaration(
  passage: Passage,
  { lexicon, directory }: { lexicon: Lexicon; directory: Directory },
): Compiled {
  const { kind, lines } = passage;
  const { root, flaws } = outlineOf(passage, lexicon);
  if (!kind || !root) return { block: null, flaws, mentions: [], calls: [], roles: [] };
  const { lead, name, flaw } = readHead(lines[0] ?? "", kind);
  const sheet = new Sheet(name.text, lexicon, directory);
  for (const each of flaws) sheet.flaws.push(each);
  if (lead.text !== kind.kind) {
    sheet.error(lead, {
      text: `No declaration starts with \`${lead.text}\`.`,
      ...didYouMean(kind.kind),
    });
  }
  if (flaw) sheet.error(flaw, flaw);
  else if (root.syntax.kind === "broken") sheet.error(root.syntax, root.syntax.complaint);
  if (kind.names !== "none") {
    sheet.mention(name, "declaration", { key: name.text, type: kind.kind, defines: true });
  }
  const roles = new Map(
    Object.entries(kind.provides ?? {}).map(([role, noun]) => [role, { noun, key: role }]),
  );
  const { block, scope } = new BlockCompiler(sheet, root, {
    kind,
    lines,
    scope: { roles, blocks: [], dialogue: "none" },
  });
  const errors = sheet.flaws.filter(isError);
  if (
    errors.length === 0 || (flaws.length === 0 && isFlowKnown(block, { lines, errors, lexicon }))
  ) {
    for (const objection of checkFlow(block, kind, lexicon)) {
      sheet.flaws.push(flawOf(objection, lines));
    }
  }
  if (!sheet.flaws.some(isError)) {
    warnOfUnused(sheet, block);
    for (const objection of findHiddenDialogues(block, kind, lexicon)) {
      sheet.flaws.push({ ...flawOf(objection, lines), severity: "warning" });
    }
  }
  const mentions = sheet.mentions.filter(({ from, to }) => to > from);
  const settled = [...scope.roles].filter(([name]) => !roles.has(name))
    .map(([name, { noun }]) => ({ name, noun: noun?.name ?? "" }));
  return { block, flaws: sheet.flaws, mentions, calls: sheet.calls, roles: settled };
}

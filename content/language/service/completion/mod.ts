import { capitalised } from "../../../../sim/lore/mod.ts";
import { signatureOf } from "../../checking/declaration.ts";
import { LIMITS } from "../../limits.ts";
import { findExcess } from "../../reading/mismatch.ts";
import { indentOf, type Token, tokensOf } from "../../reading/tokens.ts";
import type { Page } from "../page.ts";
import { rolesNamedIn, type Setting, settingAt } from "../setting.ts";
import type { Shelf } from "../shelf.ts";
import { declarationsToOffer, headNamesToOffer } from "./declarations.ts";
import { type Completion, type Completions, Trail } from "./offers.ts";
import { readProse } from "./prose.ts";
import { readStatement } from "./statements.ts";

const WORD_SO_FAR = /(?<![\p{L}\p{M}\p{N}_])[\p{L}\p{M}\p{N}_]*$/u;

function givensOf(shelf: Shelf, key: string): string[] {
  const head = shelf.symbols.definitionOf({ key, sort: "declaration" });
  const { kind, lines = [] } = head ? shelf.passageAt(head.file, head.line - 1) : {};
  return kind ? signatureOf(kind, lines).givens.map(({ noun }) => noun) : [];
}

function itemsWithin(shelf: Shelf, setting: Setting, tokens: readonly Token[]): Completion[] {
  const { lexicon, symbols } = shelf;
  // A role is known on the rest of its own line, where one being cast is the least likely to be meant.
  const own = rolesNamedIn(tokens, lexicon),
    isCast = ["cast", "given"].includes(tokens[0]?.text ?? "");
  const roles = new Map(isCast ? [...own, ...setting.roles] : [...setting.roles, ...own]);
  const trail = new Trail(tokens, {
    lexicon,
    setting: { ...setting, roles },
    declarations: new Map(symbols.declarations().filter(({ key }) => key).map((d) => [d.key, d])),
    givensOf: (name) => givensOf(shelf, name),
  });
  if (tokens.some(({ inProse }) => inProse)) readProse(trail);
  else readStatement(trail);
  return trail.items;
}

/** Whether a declaration begun here would have no lines yet. */
function standsAlone({ lines }: Page, { line, column }: { line: number; column: number }): boolean {
  const below = lines.slice(line + 1).find((each) => each.trim()) ?? "";
  return !lines[line]?.slice(column).trim() && indentOf(below) === 0;
}

/** A slot that starts with a capital is shown with one, so the capital must not be typed over. */
function withCapitals(item: Completion): Completion {
  return { ...item, label: capitalised(item.label), insert: capitalised(item.insert) };
}

export function completionsAt(shelf: Shelf, path: string, offset: number): Completions {
  const page = shelf.page(path), caret = page.locate(offset), { line, column } = caret;
  const none = { from: page.offsetOf(line, column), items: [] };
  if (column > LIMITS.lineLength) return none;
  const typed = page.lines[line]?.slice(0, column) ?? "";
  const partial = /['\u2018\u2019\u02BC\u00B4]s$/i.test(typed)
    ? ""
    : WORD_SO_FAR.exec(typed)?.[0] ?? "";
  const before = typed.slice(0, column - partial.length), from = none.from - partial.length;
  const tokens = tokensOf(before), last = tokens.at(-1);
  if (/^\p{N}/u.test(partial) || last?.shape === "#" || findExcess(before, tokens)) return none;
  const { kind, start } = shelf.passageAt(path, line);
  if (kind && start === line && last) {
    return { from, items: tokens.length === 1 ? headNamesToOffer(shelf, kind) : [] };
  }
  const setting = settingAt(shelf, path, line);
  if (!setting) {
    return last
      ? none
      : { from, items: declarationsToOffer(shelf, { whole: standsAlone(page, caret) }) };
  }
  let items = itemsWithin(shelf, setting, tokens);
  if (last?.inProse && /^\p{Lu}/u.test(partial)) items = items.map(withCapitals);
  if (last?.to === before.length && ["'s", ",", ")", "%"].includes(last.shape) && !partial) {
    items = items.map((item) => ({ ...item, insert: ` ${item.insert}` }));
  }
  return { from, items };
}

import {
  type Content,
  type Effect,
  entryOf,
  PHRASE,
  type Setup,
  SNIPPET,
  type Statement,
  withArticle,
} from "../../../sim/lore/mod.ts";
import { alternatives, didYouMean, nearest } from "../faults.ts";
import { verbOf } from "../lexicon.ts";
import { LIMITS } from "../limits.ts";
import { KEYWORD_USAGES } from "../reading/mismatch.ts";
import type { Node } from "../reading/outline.ts";
import { type PhraseSyntax, spanOf, type Syntax, wordOf } from "../reading/syntax.ts";
import { compileArguments } from "./calls.ts";
import { canBeSupposed, compileCondition, compileQuery } from "./conditions.ts";
import { matchPhrase } from "./phrases.ts";
import { compilePieces, compileProse, proseOf } from "./prose.ts";
import type { Reading, Scope, Sheet } from "./sheet.ts";
import { compileValue } from "./values.ts";

/** A compiled line, or null for a faulty one, and the scope of the lines that follow it. */
export interface Outcome<S> {
  statement: S | null;
  scope: Scope;
}

export function allows({ blocks }: Scope, content: Content): boolean {
  return !!blocks.at(-1)?.holds?.includes(content);
}

export function blockName({ blocks }: Scope): string {
  const { kind = "", names } = blocks.at(-1) ?? {};
  if (Array.isArray(names) && names.length === 1) return `\`${kind} ${names[0]}\``;
  return kind === "words" ? "a table of words" : withArticle(kind);
}

function isAllowed({ within }: Effect<never>, { blocks }: Scope): boolean {
  return !within ||
    blocks.some(({ kind, names }) => within.includes(kind) || within.includes(`${kind} ${names}`));
}

/** `cast`, `given`, `let` or `require`. */
export function compileSetup(
  reading: Reading,
  { syntax, more, line }: Node,
  { needsIndex }: { needsIndex: boolean },
): Outcome<Setup> {
  const { sheet, scope } = reading;
  if (syntax.kind === "cast" || syntax.kind === "given") {
    const { query, scope } = compileQuery(reading, syntax.query, { needsIndex });
    return { statement: query && { op: syntax.kind, query, line }, scope };
  }
  if (syntax.kind === "let") {
    const { name, prose, terms } = syntax;
    const typed = prose
      ? { noun: PHRASE, node: compileProse(reading, { prose, more }) }
      : compileValue(reading, terms, null);
    return {
      statement: typed &&
        { op: "let", name: name.text, noun: typed.noun.name, value: typed.node, line },
      scope: sheet.define(scope, name, typed?.noun ?? null),
    };
  }
  const { test, prose } = syntax as Syntax & { kind: "require" };
  const condition = compileCondition({ ...reading, paragraph: { prose, more } }, test);
  return { statement: condition && { op: "require", condition, line }, scope };
}

function compileSnippetCall(reading: Reading, phrase: PhraseSyntax): Statement | null {
  const { sheet } = reading, [, name, ...tail] = phrase.terms;
  if (!name || phrase.prose) {
    return sheet.error(phrase, { text: "It is written `do SNIPPET with VALUE, VALUE`." });
  }
  const node = compileValue(reading, [name], SNIPPET)?.node;
  if (!node) return null;
  if (node.op !== "fixed") return sheet.error(name, { text: "A snippet is done by its own name." });
  const callee = { from: name.from, to: name.to, text: node.value as string };
  const args = compileArguments(reading, callee, tail.length > 0 ? tail : null);
  return args && { op: "snippet", name: callee.text, args, line: sheet.line };
}

export function reportUnknownLead({ sheet, scope }: Reading, phrase: PhraseSyntax): null {
  const lead = spanOf(phrase.terms.slice(0, 1)), typed = wordOf(phrase.terms[0]);
  const block = scope.blocks.at(-1);
  const own = [
    ...(block?.fields ?? []).map(verbOf),
    ...(block?.sections ?? []).map(({ kind }) => kind),
  ];
  if (typed && own.includes(typed)) {
    return sheet.error(lead, {
      text: `\`${typed}\` belongs directly in ${blockName(scope)}, outside any other block.`,
    });
  }
  if (allows(scope, "entries")) {
    return sheet.error(phrase, {
      text: "Each entry of a table starts with a dash.",
      suggestion: "Write `- ` before it.",
    });
  }
  if (typed && scope.roles.has(typed) && phrase.prose) {
    return sheet.error(lead, {
      text: "A line starts with what is done, and not with who does it.",
      suggestion: `For speech, write \`say as ${typed}:\`.`,
    });
  }
  const acts = allows(scope, "actions") || allows(scope, "handlers");
  const effects = sheet.lexicon.vocabulary.effects.filter((entry) =>
    acts && isAllowed(entry, scope)
  );
  const known = [...own, ...effects.map(verbOf)];
  const meant = typed && nearest(typed, [...known, ...acts ? KEYWORD_USAGES.keys() : []]);
  const advice = meant
    ? didYouMean(meant)
    : { suggestion: `A line here can start with ${alternatives(known.sort())}.` };
  return sheet.error(lead, {
    text: `${typed ? `\`${typed}\`` : "This"} means nothing in ${blockName(scope)}.`,
    ...advice,
  });
}

function lendRoles(sheet: Sheet, scope: Scope, lender: string): Scope {
  const roles = new Map(scope.roles);
  for (const { name, noun } of sheet.directory.rolesOf(lender)) {
    roles.set(name, { noun: sheet.lexicon.nouns.get(noun) ?? null, key: `${lender}/${name}` });
  }
  return { ...scope, roles };
}

function compileAction(
  reading: Reading,
  phrase: PhraseSyntax,
  more: Node["more"],
): Outcome<Statement> {
  const { sheet, scope } = reading, verb = wordOf(phrase.terms[0]) ?? "";
  if (verb === "do") return { statement: compileSnippetCall(reading, phrase), scope };
  const entries = sheet.lexicon.effects.get(verb);
  if (!entries) return { statement: reportUnknownLead(reading, phrase), scope };
  const match = matchPhrase(reading, entries, { terms: phrase.terms, prose: phrase.prose, more });
  if (!match) return { statement: null, scope };
  const { entry, args } = match, [first] = args;
  if (!isAllowed(entry, scope)) {
    sheet.error(phrase, {
      text: `\`${verb}\` can be used only in ${alternatives(entry.within ?? [])}.`,
    });
  } else if (entry.leads === "back" && scope.dialogue !== "choice") {
    sheet.error(phrase, { text: "This can be used only inside a `choice`." });
  }
  return {
    statement: { op: "effect", id: entry.id, args, line: sheet.line },
    scope: entry.lendsRoles && first?.op === "fixed"
      ? lendRoles(sheet, scope, first.value as string)
      : scope,
  };
}

/** What follows `then`, or else the lines of the block. */
export function compileConsequence(reading: Reading, { syntax, body, more }: Node): Statement[] {
  if (syntax.kind !== "guarded" || !syntax.then) return compileBody(reading, body ?? []);
  const { statement } = compileAction(reading, syntax.then, more);
  return statement ? [statement] : [];
}

function compileBranches(reading: Reading, node: Node): Statement[] {
  const { syntax, line } = node;
  reading.sheet.line = line;
  const guard = syntax.kind === "guarded" ? syntax.guard : syntax;
  const test = "test" in guard ? guard.test : null;
  const asked = test && compileCondition(reading, test);
  const then = compileConsequence(reading, node);
  const otherwise = node.otherwise ? compileBranches(reading, node.otherwise) : [];
  if (!asked) return test ? [] : then;
  const condition = guard.kind === "unless"
    ? { op: "not" as const, of: asked, text: `not (${asked.text})` }
    : asked;
  return [{ op: "if", condition, then, otherwise, line }];
}

function compileClaim(reading: Reading, { syntax, more, line }: Node): Statement | null {
  const { sheet, scope } = reading,
    { kind, test, prose } = syntax as Syntax & { kind: "expect" | "suppose" };
  if (!allows(scope, "claims")) {
    return sheet.error(syntax, { text: `\`${kind}\` belongs in a test.` });
  }
  const named = kind === "suppose" ? [] : undefined;
  const condition = compileCondition({ ...reading, named, paragraph: { prose, more } }, test);
  if (condition && kind === "suppose" && !canBeSupposed(condition, sheet.lexicon)) {
    const known = sheet.lexicon.vocabulary.relations.filter(({ arrange }) => arrange).map((
      { id },
    ) => id);
    return sheet.error(test, {
      text: "A test cannot bring this about.",
      suggestion: `It can suppose one event, or ${alternatives(known)}.`,
    });
  }
  return condition && { op: kind, condition, line };
}

function compileChoice(reading: Reading, node: Node): Statement | null {
  const { sheet, scope } = reading, { prose } = node.syntax as Syntax & { kind: "choice" };
  if (scope.dialogue === "none") {
    sheet.error(node.syntax, {
      text: "A choice needs a dialogue that the player can come back to.",
      suggestion: "Put it inside `when player talks to ...`.",
    });
  }
  const text = proseOf(reading, { prose, more: node.more });
  const body = compileBody({ sheet, scope: { ...scope, dialogue: "choice" } }, node.body ?? []);
  return { op: "choice", text, body, line: node.line };
}

function compileStatement(reading: Reading, node: Node): Outcome<Statement> {
  const { sheet, scope } = reading, { syntax, line } = node;
  const only = (statement: Statement | null): Outcome<Statement> => ({ statement, scope });
  const needsIndex = !allows(scope, "claims");
  switch (syntax.kind) {
    case "phrase":
      return compileAction(reading, syntax, node.more);
    case "given":
      if (needsIndex) {
        sheet.error(syntax, {
          text: "`given` belongs at the top of a snippet or a table, or in a test.",
          suggestion: "Use `cast` to find someone.",
        });
      }
      return compileSetup(reading, node, { needsIndex: false });
    case "cast":
    case "let":
    case "require":
      return compileSetup(reading, node, { needsIndex });
    case "expect":
    case "suppose":
      return only(compileClaim(reading, node));
    case "choice":
      return only(compileChoice(reading, node));
    case "guarded": {
      if (syntax.guard.kind === "each") {
        const { query, scope } = compileQuery(reading, syntax.guard.query, { needsIndex });
        const body = compileConsequence({ sheet, scope }, node);
        return only(query && { op: "each", query, body, line });
      }
      if (!isHandler(node)) return only(compileBranches(reading, node)[0] ?? null);
      return only(sheet.error(syntax, {
        text:
          `\`${syntax.guard.kind}\` waits, so it belongs directly in a quest or in a step after its offer.`,
        suggestion: "To ask what is so now, use `if`.",
      }));
    }
    case "entry":
      return only(sheet.error(syntax, { text: "A line with a dash belongs in a table of words." }));
    default:
      checkBrokenBlock(reading, node);
      return { statement: null, scope: withBrokenRole(scope, syntax) };
  }
}

/** A faulty line still names its role, so that each use is not reported as well. */
export function withBrokenRole(scope: Scope, syntax: Syntax): Scope {
  const words = syntax.kind === "broken" ? syntax.words : [];
  const link = words.findIndex(({ text }) =>
    ["cast", "given", "let", "each", "called"].includes(text)
  );
  const name = link >= 0 && words[link + 1];
  return name && scope.roles.size < LIMITS.roles
    ? { ...scope, roles: new Map(scope.roles).set(name.text, { noun: null, key: "" }) }
    : scope;
}

/** The lines under a faulty head are checked too, with the benefit of every doubt. */
export function checkBrokenBlock({ sheet, scope }: Reading, node: Node): void {
  const inside = { ...withBrokenRole(scope, node.syntax), dialogue: "choice" as const };
  if (node.syntax.kind === "broken") {
    compilePieces({ sheet, scope: inside }, node.syntax.slots ?? []);
  }
  if (!allows(scope, "actions") && !allows(scope, "handlers")) return;
  for (let branch: Node | null = node; branch; branch = branch.otherwise) {
    compileBody({ sheet, scope: inside }, (branch.body ?? []).filter((line) => !isHandler(line)));
  }
}

export function compileBody({ sheet, scope }: Reading, nodes: readonly Node[]): Statement[] {
  const body: Statement[] = [];
  for (const node of nodes) {
    sheet.line = node.line;
    const last = body.at(-1);
    if (last?.op === "effect" && entryOf(sheet.lexicon.vocabulary.effects, last.id).leads) {
      sheet.warn(node.syntax, {
        text: "This is never reached, since the line before it leads away.",
        suggestion: "Move it up.",
      });
    }
    const outcome = compileStatement({ sheet, scope }, node);
    if (outcome.statement) body.push(outcome.statement);
    scope = outcome.scope;
  }
  return body;
}

export function isHandler({ syntax }: Node): boolean {
  return syntax.kind === "guarded" && ["when", "after", "every"].includes(syntax.guard.kind);
}

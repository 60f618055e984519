import {
  type Block,
  type BlockKind,
  type Call,
  type DeclarationKind,
  type Entry,
  usageOf,
} from "../../../sim/lore/mod.ts";
import { alternatives, didYouMean, type Flaw, isError, nearest } from "../faults.ts";
import { verbOf } from "../lexicon.ts";
import { LIMITS } from "../limits.ts";
import { hasStartingValue } from "../reading/habits.ts";
import { spacedName } from "../reading/mismatch.ts";
import { leadingWords, type Node } from "../reading/outline.ts";
import { type PhraseSyntax, spanOf, type Syntax, type Word, wordOf } from "../reading/syntax.ts";
import { compileCondition, readNoun } from "./conditions.ts";
import { compileHandler } from "./handlers.ts";
import { matchPhrase } from "./phrases.ts";
import { proseOf } from "./prose.ts";
import type { Reading, Scope, Sheet } from "./sheet.ts";
import {
  allows,
  blockName,
  checkBrokenBlock,
  compileBody,
  compileSetup,
  isHandler,
  reportUnknownLead,
  withBrokenRole,
} from "./statements.ts";
import { aNoun } from "./values.ts";

/** The first line of a declaration or a section. */
export interface Head {
  lead: Word;
  name: Word;
  flaw: Omit<Flaw, "line" | "severity"> | null;
}

const RESERVED = ["and", "or", "then", "prefer", "plus", "minus", "times", "not", "any"];

export function readHead(line: string, { kind, names }: BlockKind): Head {
  const [lead = { from: 0, to: 0, text: kind }, ...rest] = leadingWords(line), [first] = rest;
  const flawed = (name: Word, flaw: Head["flaw"]): Head => ({ lead, name, flaw });
  const unnamed = { ...lead, text: kind };
  if (names === "none") {
    return flawed(unnamed, first ? { ...spanOf(rest), text: `\`${kind}\` takes no name.` } : null);
  }
  if (!first) {
    return flawed({ ...lead, text: "" }, { ...spanOf([lead]), text: `This ${kind} needs a name.` });
  }
  const name = { from: first.from, to: first.to, text: first.text };
  // The outline reports the value.
  if (hasStartingValue([lead, ...rest])) return flawed(name, null);
  if (rest.length > 1 && /^\p{L}/u.test(rest.at(-1)?.text ?? "")) {
    const flaw = spacedName(rest);
    return flawed({ ...name, text: flaw.replacement ?? "" }, flaw);
  }
  if (rest.length > 1 || !/^\p{L}/u.test(name.text) || RESERVED.includes(name.text)) {
    const text =
      "A name is one word, of letters, digits and `_`. It starts with a letter, and is not a word of the language.";
    return flawed(name, { ...spanOf(rest), text });
  }
  if (!names || names.includes(name.text)) return flawed(name, null);
  const meant = nearest(name.text, names);
  const advice = meant ? didYouMean(meant) : { suggestion: `It can be ${alternatives(names)}.` };
  return flawed(name, {
    ...spanOf(rest),
    text: `The game has no ${kind} named \`${name.text}\`.`,
    ...advice,
  });
}

function compileEntry(reading: Reading, { syntax, more, line }: Node): Entry {
  const { weight, test, prose } = syntax as Syntax & { kind: "entry" };
  const condition = test && compileCondition(reading, test);
  return { line, weight: weight?.value ?? 1, condition, prose: proseOf(reading, { prose, more }) };
}

/** Compiles one declaration or section from its lines. */
export class BlockCompiler {
  readonly block: Block;
  readonly #actions: Node[] = [];
  /** The verbs of fields that were tried, so that a faulty one is not also called missing. */
  readonly #tried = new Set<string>();
  /** With all of the block's own roles. */
  scope: Scope;

  constructor(
    readonly sheet: Sheet,
    readonly node: Node,
    readonly place: { kind: BlockKind; lines: readonly string[]; scope: Scope },
  ) {
    const { kind, lines, scope } = place, { line } = node;
    const { name, lead } = readHead(lines[line] ?? "", kind);
    sheet.line = line;
    sheet.mention(lead, "kind", { key: kind.kind });
    this.block = {
      kind: kind.kind,
      name: name.text,
      line,
      givens: [],
      setup: [],
      fields: [],
      entries: [],
      body: [],
      handlers: [],
      sections: [],
    };
    const dialogue = kind.holds?.includes("choices") ? "talk" : "none";
    this.scope = { roles: scope.roles, blocks: [...scope.blocks, kind], dialogue };
    const nodes = node.body ?? [];
    for (const each of nodes) if (each.section) this.#nameSection(each);
    // Roles come first, so that a title above them can use them.
    for (const each of nodes.filter((each) => !this.#settle(each))) this.#add(each);
    this.block.body = compileBody(this.#reading, this.#actions);
    sheet.line = line;
    this.#checkWhole(name);
  }

  get #reading(): Reading {
    return { sheet: this.sheet, scope: this.scope };
  }

  #nameSection({ line, section, syntax }: Node): void {
    const { sheet } = this, kind = section as BlockKind;
    const { name, flaw } = readHead(this.place.lines[line] ?? "", kind);
    sheet.line = line;
    if (flaw) {
      if (syntax.kind !== "broken") sheet.error(flaw, flaw);
    } else if (sheet.sections.has(name.text)) {
      sheet.error(name, { text: `\`${name.text}\` already names something here.` });
    }
    // One with a fixed name is run by the game, and is not for a writer to point at.
    sheet.sections.set(name.text, kind.names ? "" : kind.kind);
    if (!kind.names) {
      sheet.mention(name, "section", {
        key: `${sheet.name}/${name.text}`,
        type: kind.kind,
        defines: true,
      });
    }
  }

  /** Takes the line if it is one of the block's givens or roles, and says whether it was. */
  #settle(node: Node): boolean {
    const { sheet, block } = this, { syntax } = node, scope = this.scope;
    sheet.line = node.line;
    if (syntax.kind === "given" && allows(scope, "givens")) {
      const { name, noun, test, prefer } = syntax.query;
      if (test || prefer) {
        sheet.error(test ?? spanOf(prefer ?? []), { text: "What is given has no conditions." });
      }
      block.givens.push({ name: name.text, noun: noun.text });
      this.scope = sheet.define(scope, name, readNoun(sheet, noun));
      return true;
    }
    if (syntax.kind === "broken") this.scope = withBrokenRole(scope, syntax);
    if (!allows(scope, "roles") || !["cast", "let", "require"].includes(syntax.kind)) return false;
    if (block.setup.length >= LIMITS.roles) {
      sheet.error(syntax, {
        text: `There can be at most ${LIMITS.roles} \`cast\`, \`let\` and \`require\` lines here.`,
      });
    }
    const { proposes = {} } = this.place.kind as DeclarationKind;
    const needsIndex = syntax.kind === "cast" && !Object.hasOwn(proposes, syntax.query.name.text);
    const outcome = compileSetup(this.#reading, node, { needsIndex });
    if (outcome.statement) block.setup.push(outcome.statement);
    this.scope = outcome.scope;
    return true;
  }

  #add(node: Node): void {
    const { sheet, block, place } = this, { syntax } = node, scope = this.scope;
    sheet.line = node.line;
    const lead = syntax.kind === "phrase"
      ? wordOf(syntax.terms[0])
      : syntax.kind === "broken"
      ? syntax.words[0]?.text
      : "";
    const fields = (place.kind.fields ?? []).filter((field) => verbOf(field) === lead);
    if (node.section) {
      block.sections.push(
        new BlockCompiler(sheet, node, { ...place, kind: node.section, scope }).block,
      );
    } else if (syntax.kind === "broken") {
      this.#tried.add(lead ?? "");
      // Its slots may name what the actions above it have made.
      if (syntax.slots?.length && allows(scope, "actions")) this.#actions.push(node);
      else checkBrokenBlock(this.#reading, node);
    } else if (syntax.kind === "phrase" && fields.length > 0) this.#addField(node, fields);
    else if (syntax.kind === "entry" && allows(scope, "entries")) {
      block.entries.push(compileEntry(this.#reading, node));
    } else if (isHandler(node) && allows(scope, "handlers")) {
      const handler = compileHandler(this.#reading, node);
      if (handler) block.handlers.push(handler);
    } else if (allows(scope, "actions")) this.#addAction(node);
    else if (syntax.kind === "phrase" && !sheet.lexicon.effects.has(lead ?? "")) {
      reportUnknownLead(this.#reading, syntax);
      this.#tried.add(sheet.flaws.at(-1)?.replacement ?? "");
    } else {
      const suggestion = allows(scope, "handlers")
        ? "Put it in a step, or after a `when`."
        : undefined;
      sheet.error(syntax, {
        text: `This line cannot stand directly in ${blockName(scope)}.`,
        suggestion,
      });
    }
  }

  #addAction(node: Node): void {
    const { syntax } = node, scope = this.scope;
    if ((syntax.kind === "cast" || syntax.kind === "let") && allows(scope, "handlers")) {
      this.sheet.error(syntax, {
        text: `A name made here would be forgotten while ${blockName(scope)} waits.`,
        suggestion: `Move it to the top of the ${scope.blocks[0]?.kind}.`,
      });
      this.scope = compileSetup(this.#reading, node, { needsIndex: false }).scope;
    } else this.#actions.push(node);
  }

  #addField({ syntax, more, line }: Node, fields: NonNullable<BlockKind["fields"]>): void {
    const { sheet, block } = this,
      { terms, prose } = syntax as PhraseSyntax,
      before = sheet.mentions.length;
    const match = matchPhrase(this.#reading, fields, { terms, prose, more });
    if (!match) return void this.#tried.add(wordOf(terms[0]) ?? "");
    for (const mention of sheet.mentions.slice(before)) {
      if (mention.sort === "phrase") Object.assign(mention, { sort: "field", type: block.kind });
    }
    const { id, form, repeats, oncePer } = match.entry;
    const slot = form.filter((part) => typeof part === "object").findIndex((part) =>
      part === oncePer
    );
    const topicOf = ({ args }: Pick<Call, "args">): unknown => {
      const arg = args[slot];
      return arg?.op === "fixed" ? arg.value : undefined;
    };
    const topic = topicOf(match);
    if (
      (!repeats || topic !== undefined) &&
      block.fields.some((use) => use.id === id && topicOf(use) === topic)
    ) {
      const about = topic === undefined ? "" : ` of \`${topic}\``;
      sheet.error(syntax, {
        text: `\`${id}\` is said twice${about} in ${blockName(this.scope)}.`,
        suggestion: "Keep one.",
      });
    }
    block.fields.push({ id, args: match.args, line });
  }

  #checkWhole(name: Word): void {
    const { sheet, block } = this, kind: DeclarationKind = this.place.kind;
    const lacks = (what: string, example?: string): void =>
      void sheet.error(name, {
        text: `\`${block.name}\` needs ${what}.`,
        suggestion: example && `For example, \`${example}\`.`,
      });
    for (const field of kind.fields ?? []) {
      const isThere = this.#tried.has(verbOf(field)) ||
        block.fields.some(({ id }) => id === field.id);
      if (field.required && !isThere) lacks(`a line \`${usageOf(field.form)}\``, field.example);
    }
    for (const section of kind.sections ?? []) {
      const names = section.required === true ? [section.kind] : section.required || [];
      for (const each of names.filter((each) => !sheet.sections.has(each))) {
        lacks(each === section.kind ? `\`${each}\`` : `\`${section.kind} ${each}\``);
      }
    }
    for (const [role, noun] of Object.entries(kind.proposes ?? {})) {
      const known = this.scope.roles.get(role);
      const isCast = block.setup.some((line) => line.op === "cast" && line.query.name === role);
      if (known) sheet.implied.add(known.key);
      if (!known || known.noun && (known.noun !== noun || !isCast && !sheet.flaws.some(isError))) {
        lacks(`${aNoun(noun)} cast as \`${role}\``, `cast ${role} as ${noun.name}`);
      }
    }
    if (
      allows(this.scope, "entries") && !sheet.flaws.some(isError) &&
      block.entries.every(({ condition }) => condition)
    ) {
      lacks("at least one entry with no condition, so that there is always one to draw");
    }
  }
}

import type { BlockKind, SectionKind } from "../../../sim/lore/mod.ts";
import {
  alternatives,
  type Complaint,
  didYouMean,
  type Flaw,
  nearest,
  type Span,
} from "../faults.ts";
import { type Lexicon, sectionKindOf } from "../lexicon.ts";
import { LIMITS } from "../limits.ts";
import { type Broken, findHabit, findMissingThen, mayBeHabit } from "./habits.ts";
import { parseLine } from "./line.ts";
import { Memo } from "./memo.ts";
import type { Passage } from "./passages.ts";
import { type ProseSyntax, spanOf, type Syntax, type Word } from "./syntax.ts";
import { indentOf, tokensOf } from "./tokens.ts";

/** A line, with all that belongs to it. */
export interface Node {
  /** Counted from the head of its declaration. */
  line: number;
  syntax: Syntax;
  /** The lines on which its prose goes on. */
  more: { line: number; prose: ProseSyntax }[];
  /** Null if it opens no block. */
  body: Node[] | null;
  /** The `otherwise` that follows its body. */
  otherwise: Node | null;
  /** Present if it is the head of a section. */
  section: SectionKind | null;
}

export interface Outline {
  root: Node | null;
  flaws: Flaw[];
  /** How deep each line lies, for the formatter. Blank lines and comments have no depth. */
  depths: (number | undefined)[];
}

const OPENERS = new Set(["when", "if", "unless", "chance", "after", "every", "for", "choice"]);

const heads = new Memo(
  (line) => tokensOf(line).filter(({ inProse, shape }) => !inProse && shape !== "#"),
  4_000,
);

/** The words of a line up to its prose or comment, even if the line is broken. */
export function leadingWords(line: string): readonly Word[] {
  return heads.get(line.slice(0, LIMITS.lineLength));
}

function leadOf(syntax: Syntax, index = 0): string | undefined {
  if (syntax.kind === "broken") return syntax.words[index]?.text;
  const term = syntax.kind === "phrase" ? syntax.terms[index] : undefined;
  return term?.kind === "word" ? term.text : undefined;
}

function opensBlock(syntax: Syntax): boolean {
  if (syntax.kind === "guarded") return syntax.then === null;
  if (syntax.kind !== "broken") return syntax.kind === "choice";
  return OPENERS.has(leadOf(syntax) ?? "") && !syntax.words.some(({ text }) => text === "then");
}

function indentWidth(line: string): number {
  return line.slice(0, indentOf(line)).replace(/\p{Cf}/gu, "").replaceAll("\t", "    ").length;
}

/** By line, the heads that lack a `then`. One with deeper lines under it is meant as a block. */
function findRunOn({ lines }: Passage, lexicon: Lexicon): Map<number, Broken> {
  const found = new Map<number, Broken>();
  let below = 0;
  for (let line = lines.length - 1; line > 0; line--) {
    const text = lines[line] ?? "", syntax = parseLine(text);
    if (syntax.kind === "blank" || syntax.kind === "more") continue;
    const isLone = opensBlock(syntax) && indentWidth(lines[below] ?? "") <= indentWidth(text);
    const slip = isLone && findMissingThen(leadingWords(text), lexicon);
    if (slip) found.set(line, slip);
    below = line;
  }
  return found;
}

interface Open {
  head: Node;
  /** The head, or its latest `otherwise`. */
  branch: Node;
  branches: number;
  kind: BlockKind | null;
}

/** Nests a passage's lines. Indentation means nothing, but can show where an `end` went missing. */
class Nesting implements Outline {
  root: Node | null = null;
  readonly flaws: Flaw[] = [];
  readonly depths: (number | undefined)[] = [];
  isBalanced = true;
  readonly #open: Open[] = [];
  #previous: Node | null = null;
  #isInStray = false;
  #closedEarly = false;

  readonly heedsIndents: boolean;

  constructor(
    readonly passage: Passage,
    readonly lexicon: Lexicon,
    { heedsIndents = false, runOn }: {
      heedsIndents?: boolean;
      runOn?: ReadonlyMap<number, Broken>;
    } = {},
  ) {
    this.heedsIndents = heedsIndents;
    for (let line = 0; line < passage.lines.length; line++) {
      const syntax = runOn?.get(line) ?? this.#read(passage.lines[line] ?? "");
      if (syntax.kind === "blank") continue;
      const node: Node = { line, syntax, more: [], body: null, otherwise: null, section: null };
      const isHead = line === 0 && passage.kind !== null;
      if (syntax.kind === "broken" && !isHead) this.#fault(node, syntax.complaint);
      if (this.#open.length > LIMITS.blockDepth) {
        this.#fault(node, {
          text: `Blocks nest more than ${LIMITS.blockDepth} deep here.`,
          suggestion: "Move the inner ones into a snippet.",
        });
        return;
      }
      this.#place(node);
    }
    while (this.#open.length > 0) this.#abandon();
  }

  #read(line: string): Syntax {
    const syntax = parseLine(line), lead = leadOf(syntax), { lexicon } = this;
    const open = this.#open.at(-1);
    if (!open || !lead || !mayBeHabit(lead, lexicon)) return syntax;
    return findHabit(leadingWords(line), open.kind) ?? syntax;
  }

  #place(node: Node): void {
    const { syntax, line } = node;
    if (line === 0 && this.passage.kind) {
      this.depths[line] = 0;
      return this.#begin(this.root = node, this.passage.kind);
    }
    const kind = syntax.kind === "broken" ? leadOf(syntax) : syntax.kind;
    const closes = kind === "end" || kind === "otherwise";
    if (this.heedsIndents && kind !== "more") this.#closeOutdented(line, closes);
    const open = this.#open.at(-1);
    this.depths[line] = this.#open.length + (closes ? -1 : kind === "more" ? 1 : 0);
    if (!open) return this.#stray(node);
    if (syntax.kind === "more") return this.#continue(node, syntax.prose);
    this.#previous = node;
    if (kind === "end") return this.#end(node, open);
    if (kind === "otherwise") return this.#branch(node, open);
    open.branch.body?.push(node);
    node.section = open.kind && sectionKindOf(open.kind, leadOf(syntax) ?? "", leadOf(syntax, 1)) ||
      null;
    if (node.section ? !node.section.isOneLine : opensBlock(syntax)) {
      this.#begin(node, node.section);
    } else if (this.heedsIndents && this.#looksOpen(line)) this.#beginUnknown(node, open);
  }

  #begin(head: Node, kind: BlockKind | null): void {
    head.body = [];
    this.#open.push({ head, branch: head, branches: 0, kind });
  }

  /** A misspelt head is read as what it most likely meant, so that its lines are still checked. */
  #beginUnknown(node: Node, parent: Open): void {
    const [lead, name] = leadingWords(this.passage.lines[node.line] ?? "");
    const sections = (parent.kind?.sections ?? []).map(({ kind }) => kind);
    const meant = nearest(lead?.text ?? "", [...sections, ...OPENERS]);
    node.section = parent.kind && sectionKindOf(parent.kind, meant ?? "", name?.text) || null;
    const complaint = {
      text: `\`${lead?.text}\` does not open a block here.`,
      ...didYouMean(meant),
    };
    if (node.syntax.kind !== "broken") this.#fault(node, complaint, lead);
    node.syntax = { kind: "broken", ...spanOf([node.syntax]), complaint, words: [] };
    this.#begin(node, node.section);
  }

  #end(node: Node, { head }: Open): void {
    const word = node.syntax.kind === "end" ? node.syntax.word : null;
    if (this.heedsIndents && this.#indent(node.line) > this.#indent(head.line)) {
      return this.#fault(node, {
        text: "This `end` closes nothing.",
        suggestion: "A line with `then` needs none.",
      });
    }
    const [lead, name] = word ? leadingWords(this.passage.lines[head.line] ?? "") : [];
    if (word && word.text !== lead?.text && word.text !== name?.text) {
      this.#fault(
        node,
        { text: `This \`end\` closes \`${lead?.text}\`, not \`${word.text}\`.` },
        word,
      );
    }
    this.#open.pop();
    if (this.#open.length === 0 && this.#indent(node.line) > this.#indent(0)) {
      this.#closedEarly = true;
    }
  }

  #branch(node: Node, open: Open): void {
    const { syntax } = open.branch;
    const follows = syntax.kind === "broken" || syntax.kind === "otherwise" && syntax.test ||
      syntax.kind === "guarded" && ["if", "unless"].includes(syntax.guard.kind);
    if (!follows) {
      if (node.syntax.kind === "broken") return;
      return this.#fault(node, {
        text:
          "`otherwise` belongs in a block that starts with `if`, `unless` or `chance`, and a plain one comes last.",
      });
    }
    if (++open.branches > LIMITS.branches) {
      return this.#fault(node, {
        text: `A block can have at most ${LIMITS.branches} \`otherwise\` lines.`,
      });
    }
    node.body = [];
    open.branch = open.branch.otherwise = node;
  }

  #continue(node: Node, prose: ProseSyntax): void {
    const previous = this.#previous, syntax = previous?.syntax;
    const last = syntax?.kind === "guarded" ? syntax.then : syntax;
    if (previous) {
      this.depths[node.line] = (this.depths[previous.line] ?? 0) + (previous.body ? 2 : 1);
    }
    if (last && "prose" in last && last.prose) previous?.more.push({ line: node.line, prose });
    else if (syntax?.kind !== "broken") {
      this.#fault(node, {
        text: "`...` goes on with the prose of the line above, which has none.",
      });
    }
  }

  /** Only the first line of each run of strays is reported. */
  #stray(node: Node): void {
    const { syntax } = node;
    if (this.#closedEarly || syntax.kind === "end" && !this.#isInStray) this.isBalanced = false;
    if (!this.#isInStray && syntax.kind === "end") {
      this.#fault(node, { text: "This `end` closes nothing." });
    } else if (!this.#isInStray && syntax.kind !== "broken") {
      const kinds = [...this.lexicon.declarations.keys()], lead = leadOf(syntax);
      const meant = lead && nearest(lead, kinds);
      const suggestion = meant
        ? `Did you mean \`${meant}\`?`
        : `One starts with ${alternatives(kinds)}.`;
      this.#fault(node, { text: "This line is outside any declaration.", suggestion });
    }
    this.#isInStray = syntax.kind !== "end" || this.#indent(node.line) > 0;
  }

  #closeOutdented(line: number, closes: boolean): void {
    for (let open; this.#open.length > 1 && (open = this.#open.at(-1));) {
      const deeper = this.#indent(line) - this.#indent(open.head.line);
      if (deeper > 0 || deeper === 0 && closes) return;
      this.#abandon();
    }
  }

  /** Deeper lines follow it, and then an `end` level with it. */
  #looksOpen(line: number): boolean {
    const { lines } = this.passage;
    let hasBody = false;
    for (let next = line + 1; next < lines.length; next++) {
      const { kind } = parseLine(lines[next] ?? "");
      if (kind === "blank" || kind === "more") continue;
      const deeper = this.#indent(next) - this.#indent(line);
      if (deeper <= 0) return hasBody && deeper === 0 && (kind === "end" || kind === "otherwise");
      hasBody = true;
    }
    return false;
  }

  #abandon(): void {
    const head = this.#open.pop()?.head as Node;
    const [lead] = leadingWords(this.passage.lines[head.line] ?? "");
    this.isBalanced = false;
    if (head.syntax.kind === "broken" && head.line > 0) return;
    this.#fault(head, {
      text: `This \`${lead?.text}\` has no \`end\`.`,
      suggestion: "Add a line with `end` after its last line.",
    });
  }

  #indent(line: number): number {
    return indentWidth(this.passage.lines[line] ?? "");
  }

  #fault(node: Node, complaint: Complaint, { from, to }: Span = node.syntax): void {
    this.flaws.push({ ...complaint, severity: "error", line: node.line, from, to });
  }
}

export function outlineOf(passage: Passage, lexicon: Lexicon): Outline {
  const written = new Nesting(passage, lexicon);
  if (written.isBalanced) return written;
  // A role may share its name with an action, so a `then` is missed only once an `end` is.
  const runOn = findRunOn(passage, lexicon);
  const plain = runOn.size > 0 ? new Nesting(passage, lexicon, { runOn }) : written;
  if (plain.isBalanced) return plain;
  const isIndented = passage.lines.some((line) => /^\s+[^\s#]/.test(line));
  const hinted = isIndented ? new Nesting(passage, lexicon, { heedsIndents: true, runOn }) : plain;
  return hinted.flaws.length > 0 && hinted.flaws.length <= plain.flaws.length + 2 ? hinted : plain;
}

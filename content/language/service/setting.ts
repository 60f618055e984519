import type { BlockKind, Noun } from "../../../sim/lore/mod.ts";
import type { Lexicon } from "../lexicon.ts";
import { type Node, outlineOf } from "../reading/outline.ts";
import { type Passage, passagesOf } from "../reading/passages.ts";
import { indentOf, type Token } from "../reading/tokens.ts";
import type { Occurrence } from "../symbols.ts";
import { isWord } from "./page.ts";
import type { Shelf } from "./shelf.ts";

/** A role's type is null where the line that names it does not tell. */
export type Roles = ReadonlyMap<string, Noun | null>;

/** Where a line stands, worked out from the lines around it, whatever it says itself. */
export interface Setting {
  /** The declaration and the sections around it, outermost first. */
  blocks: BlockKind[];
  /** The first word of the `if`, `when` or the like that holds it. Null directly in a block. */
  opener: string | null;
  dialogue: "none" | "talk" | "choice";
  roles: Roles;
  /** The kind of each section of the declaration, by name. */
  sections: ReadonlyMap<string, BlockKind>;
  /** The ids of the fields that other lines of its block have given. */
  said: ReadonlySet<string>;
}

const DEEPEST_INDENT = 200;
const SETUP = ["cast", "given", "let", "require"];

/** The roles that a line names as `NAME as KIND` or `KIND called NAME`, however it goes on. */
export function rolesNamedIn(
  tokens: readonly Token[],
  { nouns }: Lexicon,
): [string, Noun | null][] {
  const words = tokens.filter(({ inProse }) => !inProse);
  return words.flatMap(({ text }, at) => {
    const isQuery = at === 0 ? text === "cast" || text === "given" : at === 1 && text === "each";
    const name = words[at + 1], kind = words[isQuery ? at + 3 : at - 1];
    if (!isQuery && text !== "called" || !name || !isWord(name)) return [];
    return [[name.text, nouns.get(kind?.text ?? "") ?? null]];
  });
}

/** The nodes from `node` down to the one that holds a line, or null if none does. */
function pathTo(line: number, node: Node): Node[] | null {
  if (node.line === line) return [];
  for (let branch: Node | null = node; branch; branch = branch.otherwise) {
    const inner = branch.body?.findLast((each) => each.line <= line);
    const path = inner && pathTo(line, inner);
    if (path) return [branch, ...path];
  }
  return null;
}

/** Reads the lines of one declaration, by their nodes. */
class Survey {
  constructor(
    readonly shelf: Shelf,
    readonly path: string,
    readonly lineOf: (node: Node) => number,
  ) {}

  tokens(node: Node): Token[] {
    return this.shelf.page(this.path).tokensOf(this.lineOf(node));
  }

  lead(node: Node): string {
    return this.tokens(node)[0]?.text ?? "";
  }

  occurrences(node: Node): readonly Occurrence[] {
    return this.shelf.occurrencesOn(this.path, this.lineOf(node));
  }

  uses(node: Node, entries: readonly { id: string }[]): boolean {
    return this.occurrences(node).some(({ key }) => entries.some(({ id }) => id === key));
  }

  /** What a `cast`, `given` or `let` names. Only the checker can tell the type of a `let`. */
  settled(node: Node): [string, Noun | null][] {
    const { lexicon } = this.shelf, tokens = this.tokens(node), [lead, name] = tokens;
    if (!SETUP.includes(lead?.text ?? "")) return [];
    if (lead?.text !== "let" || !name || !isWord(name)) return rolesNamedIn(tokens, lexicon);
    const type = this.occurrences(node).find(({ defines }) => defines)?.type;
    return [[name.text, lexicon.nouns.get(type ?? "") ?? null]];
  }

  /** The roles of the quest that a test starts. */
  lent(node: Node): [string, Noun | null][] {
    const { shelf } = this, { effects } = shelf.lexicon.vocabulary;
    if (node.syntax.kind !== "phrase") return [];
    if (!this.uses(node, effects.filter(({ lendsRoles }) => lendsRoles))) return [];
    const named = this.occurrences(node).find(({ sort }) => sort === "declaration");
    const lender = named && shelf.symbols.definitionOf(named);
    if (!lender) return [];
    const passage = shelf.passageAt(lender.file, lender.line - 1);
    const survey = new Survey(shelf, lender.file, ({ line }) => passage.start + line);
    return (outlineOf(passage, shelf.lexicon).root?.body ?? []).flatMap((n) => survey.settled(n));
  }
}

/**
 * The passage with a harmless line put in before the one asked about, so that the checker's own
 * nesting says where that is. It is indented deepest, since a caret's column closes no block.
 */
function probe(lines: readonly string[], line: number, lexicon: Lexicon): Passage {
  const marked = lines.toSpliced(line, 0, "do");
  const passage = passagesOf(marked, lexicon).findLast(({ start }) => start <= line) as Passage;
  const deepest = passage.lines.reduce((most, each) => Math.max(most, indentOf(each)), 0);
  const indented = `${"\t".repeat(Math.min(deepest, DEEPEST_INDENT))}do`;
  return { ...passage, lines: passage.lines.with(line - passage.start, indented) };
}

/** Null outside every declaration. */
export function settingAt(shelf: Shelf, path: string, line: number): Setting | null {
  const { lexicon } = shelf, page = shelf.page(path);
  const passage = probe(page.lines, line, lexicon), at = line - passage.start;
  const { root } = outlineOf(passage, lexicon), around = root && pathTo(at, root);
  if (!passage.kind || !root || !around) return null;
  const survey = new Survey(shelf, path, (node) => passage.start + node.line - +(node.line > at));
  const others = (node: Node): Node[] =>
    (node.body ?? []).filter(({ line }) => line !== at && line !== at + 1);
  const talks = lexicon.vocabulary.triggers.filter(({ isConversation }) => isConversation);
  const roles = new Map<string, Noun | null>(Object.entries(passage.kind.provides ?? {}));
  const sections = new Map<string, BlockKind>(), blocks: BlockKind[] = [];
  let opener: string | null = null, dialogue: Setting["dialogue"] = "none";
  for (const node of around) {
    const kind = node === root ? passage.kind : node.section;
    opener = kind ? null : survey.lead(node);
    if (kind) {
      blocks.push(kind);
      dialogue = kind.holds?.includes("choices") ? "talk" : "none";
    } else if (opener === "choice") dialogue = "choice";
    else if (survey.uses(node, talks)) dialogue = "talk";
    // A block's roles are settled first, so all but another such line can use those below it.
    const isSetup = node === around.at(-1) && SETUP.includes(page.tokensOf(line)[0]?.text ?? "");
    const seesAll = !isSetup && kind?.holds?.some((each) => each === "roles" || each === "givens");
    const named = rolesNamedIn(survey.tokens(node), lexicon);
    for (const other of others(node)) {
      const name = other.section && survey.tokens(other)[1]?.text;
      if (name && other.section) sections.set(name, other.section);
      if (other.line < at || seesAll) named.push(...survey.settled(other), ...survey.lent(other));
    }
    for (const [name, noun] of named) roles.set(name, noun);
  }
  const fields = others(around.at(-1) as Node).flatMap((node) => survey.occurrences(node))
    .filter(({ sort }) => sort === "field");
  return { blocks, opener, dialogue, roles, sections, said: new Set(fields.map(({ key }) => key)) };
}

import {
  type CompletionItem,
  CompletionItemKind,
  type Diagnostic,
  DiagnosticSeverity,
  type DocumentSymbol,
  InsertTextFormat,
  type MarkupContent,
  type Range,
  type SemanticTokens,
  SemanticTokensBuilder,
  type SymbolInformation,
  SymbolKind,
  type TextEdit,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Span } from "../faults.ts";
import type {
  Colour,
  ColourKind,
  Completion,
  CompletionKind,
  Heading,
  Problem,
} from "../service/mod.ts";

/** Only the protocol's standard types, which every theme has a colour for. */
const TOKEN_TYPE_OF: Record<ColourKind, string> = {
  keyword: "keyword",
  field: "property",
  verb: "function",
  type: "type",
  name: "class",
  section: "namespace",
  role: "variable",
  member: "enumMember",
  property: "property",
  number: "number",
  prose: "string",
  mark: "operator",
  comment: "comment",
};

export const TOKEN_TYPES: string[] = [...new Set(Object.values(TOKEN_TYPE_OF))];

const ITEM_KINDS: Record<CompletionKind, CompletionItemKind> = {
  keyword: CompletionItemKind.Keyword,
  skeleton: CompletionItemKind.Snippet,
  field: CompletionItemKind.Field,
  verb: CompletionItemKind.Function,
  type: CompletionItemKind.TypeParameter,
  role: CompletionItemKind.Variable,
  section: CompletionItemKind.Module,
  name: CompletionItemKind.Class,
  member: CompletionItemKind.EnumMember,
  property: CompletionItemKind.Property,
};

const SYMBOL_KINDS: Record<Heading["sort"], SymbolKind> = {
  declaration: SymbolKind.Class,
  section: SymbolKind.Namespace,
  role: SymbolKind.Variable,
};

/** The protocol ends lines in fewer ways than lore does, so positions always go through offsets. */
export function rangeOf(document: TextDocument, { from, to }: Span): Range {
  return { start: document.positionAt(from), end: document.positionAt(to) };
}

export function diagnosticOf(document: TextDocument, problem: Problem): Diagnostic {
  const severity = DiagnosticSeverity[problem.severity === "error" ? "Error" : "Warning"];
  return { range: rangeOf(document, problem), severity, source: "lore", message: problem.message };
}

/** A writer's line or a file's name must never be taken for a link or an image. */
export function markupOf(text: string, { markdown }: { markdown: boolean }): MarkupContent {
  if (!markdown) return { kind: "plaintext", value: text };
  const value = text.split(/((?:^ {4}.*\n?)+)/m).map((part, index) => {
    if (index % 2 === 0) {
      return part.replace(
        /(?<!`)(`[^`\n]+`)(?!`)|[\\`*_[\]<>&!#~|$]/g,
        (mark, code) => code ?? `\\${mark}`,
      );
    }
    const longest = part.match(/`+/g)?.reduce((most, run) => Math.max(most, run.length), 0) ?? 0;
    const fence = "`".repeat(Math.max(3, longest + 1));
    return `${fence}lore\n${part.replace(/^ {4}/gm, "").trimEnd()}\n${fence}\n`;
  });
  return { kind: "markdown", value: value.join("").trimEnd() };
}

function snippetOf(insert: string, { from, to }: Span): string {
  const [before, name, after] = [insert.slice(0, from), insert.slice(from, to), insert.slice(to)]
    .map((part) => part.replace(/[\\$}]/g, "\\$&"));
  return `${before}\${1:${name}}${after}`;
}

export function completionItemsOf(
  items: readonly Completion[],
  { range, snippets, markdown }: { range: Range; snippets: boolean; markdown: boolean },
): CompletionItem[] {
  return items.map(({ label, insert, kind, detail, doc, select }, index) => ({
    label,
    kind: ITEM_KINDS[kind],
    detail,
    documentation: markupOf(doc, { markdown }),
    sortText: String(index).padStart(6, "0"),
    insertTextFormat: InsertTextFormat[snippets && select ? "Snippet" : "PlainText"],
    textEdit: { range, newText: snippets && select ? snippetOf(insert, select) : insert },
  }));
}

export function symbolOf(document: TextDocument, heading: Heading): DocumentSymbol {
  return {
    name: heading.name,
    detail: heading.type,
    kind: SYMBOL_KINDS[heading.sort],
    range: rangeOf(document, heading),
    selectionRange: rangeOf(document, heading.nameSpan),
    children: heading.children.map((child) => symbolOf(document, child)),
  };
}

/** For an editor that cannot show one symbol inside another. */
export function flatSymbolsOf(document: TextDocument, heading: Heading): SymbolInformation[] {
  const { name, sort, children } = heading;
  const location = { uri: document.uri, range: rangeOf(document, heading) };
  const inner = children.flatMap((child) => flatSymbolsOf(document, child));
  return [
    { name, kind: SYMBOL_KINDS[sort], location },
    ...inner.map((symbol) => ({ containerName: name, ...symbol })),
  ];
}

export function semanticTokensOf(
  document: TextDocument,
  colours: readonly Colour[],
): SemanticTokens {
  const builder = new SemanticTokensBuilder();
  for (const { from, to, kind } of colours) {
    const { line, character } = document.positionAt(from);
    builder.push(line, character, to - from, TOKEN_TYPES.indexOf(TOKEN_TYPE_OF[kind]), 0);
  }
  return { data: builder.build().data };
}

/** One edit, over the lines from the first that differs to the last. Line ends stay the editor's. */
export function editsBetween(document: TextDocument, formatted: string): TextEdit[] {
  const text = document.getText(), lineEnd = /\r\n|\n|\r/.exec(text)?.[0] ?? "\n";
  if (formatted === text) return [];
  const [old = [], fresh = []] = [text, formatted.replaceAll("\n", lineEnd)]
    .map((each) => each.split(/(?<=\n|\r(?!\n))/));
  const shortest = Math.min(old.length, fresh.length);
  let head = 0, tail = 0;
  while (head < shortest && old[head] === fresh[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === fresh.at(-1 - tail)) tail++;
  const offsetAfter = (lines: number): number => old.slice(0, lines).join("").length;
  const span = { from: offsetAfter(head), to: offsetAfter(old.length - tail) };
  const newText = fresh.slice(head, fresh.length - tail).join("");
  return span.from === span.to && !newText ? [] : [{ range: rangeOf(document, span), newText }];
}

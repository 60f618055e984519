import {
  type ClientCapabilities,
  type Connection,
  type Location,
  LSPErrorCodes,
  ResponseError,
  type ServerCapabilities,
  type TextDocumentPositionParams,
  TextDocumentSyncKind,
} from "vscode-languageserver";
import type { TextDocument } from "vscode-languageserver-textdocument";
import type { Place, Refused } from "../service/mod.ts";
import type { Library } from "./library.ts";
import {
  completionItemsOf,
  editsBetween,
  flatSymbolsOf,
  markupOf,
  rangeOf,
  semanticTokensOf,
  symbolOf,
  TOKEN_TYPES,
} from "./translation.ts";

export const CAPABILITIES: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
  completionProvider: { triggerCharacters: [" ", "{", ":"] },
  hoverProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  renameProvider: { prepareProvider: true },
  documentSymbolProvider: true,
  documentFormattingProvider: true,
  semanticTokensProvider: { legend: { tokenTypes: TOKEN_TYPES, tokenModifiers: [] }, full: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

interface Asked {
  path: string;
  document: TextDocument;
}

function fileOf(library: Library, { textDocument }: { textDocument: { uri: string } }): Asked {
  const path = library.pathOf(textDocument.uri);
  return { path, document: library.documentOf(path) };
}

function caretOf(library: Library, params: TextDocumentPositionParams): Asked & { offset: number } {
  const file = fileOf(library, params);
  return { ...file, offset: file.document.offsetAt(params.position) };
}

/** The same places, by the URI of their file and with a range. */
function locate<P extends Place>(library: Library, places: readonly P[]): (P & Location)[] {
  return [...Map.groupBy(places, ({ path }) => path)].flatMap(([path, within]) => {
    const document = library.documentOf(path);
    return within.map((place) => ({
      ...place,
      uri: document.uri,
      range: rangeOf(document, place),
    }));
  });
}

function locationsOf(library: Library, places: readonly Place[]): Location[] {
  return locate(library, places).map(({ uri, range }) => ({ uri, range }));
}

function errorOf({ refusal }: Refused): ResponseError<void> {
  return new ResponseError(LSPErrorCodes.RequestFailed, refusal);
}

export function answerAboutWords(
  connection: Connection,
  library: Library,
  client: ClientCapabilities,
): void {
  const { service } = library, { completion, hover } = client.textDocument ?? {};
  connection.onCompletion((params) => {
    const { path, document, offset } = caretOf(library, params);
    const { from, items } = service.completionsAt(path, offset);
    return completionItemsOf(items, {
      range: rangeOf(document, { from, to: offset }),
      snippets: !!completion?.completionItem?.snippetSupport,
      markdown: !!completion?.completionItem?.documentationFormat?.includes("markdown"),
    });
  });
  connection.onHover((params) => {
    const { path, document, offset } = caretOf(library, params);
    const found = service.hoverAt(path, offset),
      markdown = !!hover?.contentFormat?.includes("markdown");
    return found &&
      { contents: markupOf(found.text, { markdown }), range: rangeOf(document, found) };
  });
}

export function answerAboutNames(connection: Connection, library: Library): void {
  const { service } = library;
  connection.onDefinition((params) => {
    const { path, offset } = caretOf(library, params), place = service.definitionAt(path, offset);
    return place && locationsOf(library, [place])[0];
  });
  connection.onReferences((params) => {
    const { path, offset } = caretOf(library, params), { includeDeclaration } = params.context;
    const places = service.referencesAt(path, offset);
    return locationsOf(library, places.filter(({ defines }) => includeDeclaration || !defines));
  });
  connection.onPrepareRename((params) => {
    const { path, document, offset } = caretOf(library, params);
    const named = service.renamableAt(path, offset);
    return "refusal" in named
      ? errorOf(named)
      : { range: rangeOf(document, named), placeholder: named.name };
  });
  connection.onRenameRequest(async (params) => {
    // Edits made for a stale copy of a closed file would land on the wrong words.
    await library.reread();
    const { path, offset } = caretOf(library, params);
    const result = service.renameAt(path, offset, params.newName);
    if ("refusal" in result) return errorOf(result);
    const byFile = [...Map.groupBy(locate(library, result.edits), ({ uri }) => uri)]
      .map(([uri, edits]) => [uri, edits.map(({ range, text }) => ({ range, newText: text }))]);
    return { changes: Object.fromEntries(byFile) };
  });
}

export function answerAboutFiles(
  connection: Connection,
  library: Library,
  client: ClientCapabilities,
): void {
  const { service } = library;
  connection.onDocumentSymbol((params) => {
    const { path, document } = fileOf(library, params), headings = service.headingsIn(path);
    return client.textDocument?.documentSymbol?.hierarchicalDocumentSymbolSupport
      ? headings.map((heading) => symbolOf(document, heading))
      : headings.flatMap((heading) => flatSymbolsOf(document, heading));
  });
  connection.onDocumentFormatting((params) => {
    const { path, document } = fileOf(library, params);
    return editsBetween(document, service.formatted(path));
  });
  connection.languages.semanticTokens.on((params) => {
    const { path, document } = fileOf(library, params);
    return semanticTokensOf(document, service.coloursIn(path));
  });
}

import process from "node:process";
import {
  createConnection,
  DidChangeWorkspaceFoldersNotification,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { Diagnostics } from "./diagnostics.ts";
import { Library, localPathOf } from "./library.ts";
import { answerAboutFiles, answerAboutNames, answerAboutWords, CAPABILITIES } from "./requests.ts";

function pathsOf(folders: readonly { uri: string }[]): string[] {
  return folders.flatMap(({ uri }) => localPathOf(uri) ?? []);
}

/** Serves one editor on standard input and output. The process ends when the editor leaves. */
export function serveEditor(): void {
  const connection = createConnection(process.stdin, process.stdout), warned = new Set<string>();
  // The protocol lets a server say nothing of files until the editor has heard its first answer.
  let isHeard = false;
  const library: Library = new Library({
    changed: () => isHeard && diagnostics.schedule(),
    warn(message): void {
      if (warned.has(message)) return;
      warned.add(message);
      connection.sendNotification(ShowMessageNotification.type, {
        type: MessageType.Warning,
        message,
      });
    },
  });
  const diagnostics = new Diagnostics(connection, library);

  connection.onInitialize(async ({ capabilities, workspaceFolders, rootUri }) => {
    answerAboutWords(connection, library, capabilities);
    answerAboutNames(connection, library);
    answerAboutFiles(connection, library, capabilities);
    library.roots = pathsOf(workspaceFolders ?? (rootUri ? [{ uri: rootUri }] : []));
    await library.reread();
    return { capabilities: CAPABILITIES, serverInfo: { name: "lore" } };
  });
  connection.onInitialized(() => {
    isHeard = true;
    diagnostics.schedule();
    connection.onNotification(DidChangeWorkspaceFoldersNotification.type, ({ event }) => {
      const kept = library.roots.filter((root) => !pathsOf(event.removed).includes(root));
      library.roots = [...kept, ...pathsOf(event.added)];
      library.reread();
    });
  });
  connection.onDidChangeWatchedFiles(() => void library.reread());

  const documents = new TextDocuments(TextDocument);
  documents.onDidChangeContent(({ document }) => library.edit(document));
  documents.onDidClose(({ document }) => library.close(document.uri));
  documents.listen(connection);
  connection.listen();
}

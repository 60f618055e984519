import type { Connection, PublishDiagnosticsParams } from "vscode-languageserver";
import type { Problem } from "../service/mod.ts";
import type { Library } from "./library.ts";
import { diagnosticOf } from "./translation.ts";

/** Keys that are pressed faster than this share one check. */
const PAUSE_MS = 25;
export const MOST_PROBLEMS = 500;

function abridged(problems: Problem[]): Problem[] {
  const next = problems[MOST_PROBLEMS];
  if (!next) return problems;
  const message = `${problems.length - MOST_PROBLEMS} more from here on are not shown.`;
  return [...problems.slice(0, MOST_PROBLEMS), { ...next, message }];
}

/** Tells the editor of the problems of every file in which they have changed, open or not. */
export class Diagnostics {
  /** What the editor was last told, by URI. A closed file with no problems has no entry. */
  #told = new Map<string, string>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly connection: Connection, readonly library: Library) {}

  schedule(): void {
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.#publish();
    }, PAUSE_MS);
  }

  #publish(): void {
    const { connection, library } = this, told = new Map<string, string>();
    const changed: PublishDiagnosticsParams[] = [];
    for (const path of library.service.paths) {
      const problems = library.service.problemsIn(path), version = library.bufferOf(path)?.version;
      if (problems.length === 0 && version === undefined) continue;
      const document = library.documentOf(path), { uri } = document;
      const diagnostics = abridged(problems).map((problem) => diagnosticOf(document, problem));
      const message = { uri, version, diagnostics };
      told.set(uri, JSON.stringify(message));
      if (told.get(uri) !== this.#told.get(uri)) changed.push(message);
    }
    // Clearing comes first, since an editor may take two spellings of a URI for the same file.
    const stale = [...this.#told.keys()].filter((uri) => !told.has(uri));
    for (const uri of stale) connection.sendDiagnostics({ uri, diagnostics: [] });
    for (const message of changed) connection.sendDiagnostics(message);
    this.#told = told;
  }
}

import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { Complaint } from "../faults.ts";
import { type LoreFile, readLoreFiles, SHIPPED_LORE } from "../files.ts";
import { decode } from "../reading/decoding.ts";
import { LanguageService } from "../service/mod.ts";
import { Folders } from "./folders.ts";

type Saved = { uri: string } & ({ text: string } | { refusal: Complaint });

/** Links are followed as far as the path exists, so that a file has one name before it is saved too. */
function realPathOf(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
  }
}

export function localPathOf(uri: string): string | null {
  try {
    return fileURLToPath(uri);
  } catch {
    return null;
  }
}

function savedOf(file: LoreFile): Saved {
  const content = "bytes" in file ? decode(file.bytes) : file;
  return { ...content, uri: pathToFileURL(file.path).href };
}

/** A world's data holds copies of lore, which would declare everything a second time. */
const WORLD_DATA = realPathOf(join(SHIPPED_LORE, "../../data"));

/**
 * Keeps a language service holding the shipped content, the lore in the editor's folders and, in
 * place of what is saved, its buffers. A file goes by its real path, however it was reached.
 */
export class Library {
  readonly service = new LanguageService();
  readonly #folders: Folders;
  #saved = new Map<string, Saved>();
  /** By URI, with the one edited last at the end. */
  readonly #buffers = new Map<string, { path: string; document: TextDocument }>();
  #reading: Promise<void> = Promise.resolve();
  #isRereadDue = false;
  roots: readonly string[] = [];

  constructor(readonly events: { changed(): void; warn(text: string): void }) {
    this.#folders = new Folders({ changed: () => void this.reread(), warn: events.warn });
  }

  /** Reads the disk again. Calls that come while one is waiting its turn share that one. */
  reread(): Promise<void> {
    if (this.#isRereadDue) return this.#reading;
    this.#isRereadDue = true;
    return this.#reading = this.#reading.then(async () => {
      this.#isRereadDue = false;
      const paths = await this.#folders.survey([SHIPPED_LORE, ...this.roots], [WORLD_DATA]);
      const files = await readLoreFiles(paths);
      this.#saved = new Map(files.map((file) => [realPathOf(file.path), savedOf(file)]));
      for (const path of new Set([...this.service.paths, ...this.#saved.keys()])) this.#load(path);
      this.events.changed();
    });
  }

  /** Other kinds of URI, such as a version control's old copy of a file, are no part of the lore. */
  edit(document: TextDocument): void {
    const { uri } = document;
    if (!localPathOf(uri) && !uri.startsWith("untitled:")) return;
    const path = this.pathOf(uri);
    this.#buffers.delete(uri);
    this.#buffers.set(uri, { path, document });
    this.#load(path);
    this.events.changed();
  }

  close(uri: string): void {
    const path = this.pathOf(uri);
    this.#buffers.delete(uri);
    this.#load(path);
    this.events.changed();
  }

  pathOf(uri: string): string {
    const local = localPathOf(uri);
    return this.#buffers.get(uri)?.path ?? (local ? realPathOf(local) : uri);
  }

  /** The editor's own document if it has the file open, and so under the URI that it knows. */
  documentOf(path: string): TextDocument {
    return this.bufferOf(path) ??
      TextDocument.create(this.#saved.get(path)?.uri ?? path, "lore", 0, this.service.textOf(path));
  }

  bufferOf(path: string): TextDocument | undefined {
    return [...this.#buffers.values()].findLast((buffer) => buffer.path === path)?.document;
  }

  #load(path: string): void {
    const buffer = this.bufferOf(path), saved = this.#saved.get(path);
    if (buffer) this.service.set(path, buffer.getText());
    else if (!saved) this.service.remove(path);
    else if ("text" in saved) this.service.set(path, saved.text);
    else this.service.refuse(path, saved.refusal);
  }
}

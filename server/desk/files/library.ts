import { Buffer } from "node:buffer";
import { join } from "node:path";
import {
  type Change,
  DESK_LIMITS,
  type DeskFile,
  type Edition,
  faultInFileName,
  type Listing,
  type Rival,
  TOO_LONG,
} from "../../../content/language/desk/mod.ts";
import { type LoreFile, readLoreFiles } from "../../../content/language/files.ts";
import { fingerprintOf, isPresent } from "../../lore/fingerprint.ts";
import { type LoreFolder, withDeskPaths } from "../../lore/folders.ts";
import { revisionOf, textOf } from "../../lore/revision.ts";
import { linkInfoOf, writeWhole } from "./disk.ts";
import type { History } from "./history.ts";

export type Outcome =
  | { kind: "done"; revision: string | null }
  | { kind: "conflict"; rival: Rival }
  | { kind: "refused"; status: 400 | 403 | 409 | 413; reason: string };

const NOT_TEXT = "This file is not plain text. The host must mend it on the server's disk.";

function refused(status: 400 | 403 | 409 | 413, reason: string): Outcome {
  return { kind: "refused", status, reason };
}

/** The lore folders as the desk sees them: all to read, and one to write. */
export class Library {
  #shelved: { fingerprint: string; files: Required<DeskFile>[] } | null = null;

  constructor(readonly folders: LoreFolder[], readonly history: History) {}

  async list(known: readonly string[]): Promise<Listing> {
    const files = await this.#files(), present = new Set(files.map(({ path }) => path));
    const had = new Set(known);
    return {
      folders: this.folders.map(({ id, title, isWritable }) => ({ id, title, isWritable })),
      files: files.map((file) => had.has(file.revision) ? { ...file, text: undefined } : file),
      deleted: this.history.paths.filter((path) => !present.has(path) && !this.#barTo(path)),
    };
  }

  /** Saves or deletes a file, unless it has changed since the writer saw it. */
  async change({ path, text, base, by }: Change & { by: string }): Promise<Outcome> {
    const bar = this.#barTo(path) ?? faultInText(text) ??
      (text === null ? null : await this.#barToNew(path));
    if (bar) return bar;
    const place = this.#placeOf(path), before = this.#stateOf(path);
    if (before.revision !== null && before.text === null) return refused(403, NOT_TEXT);
    const revision = text === null ? null : revisionOf(text);
    // A save whose answer was lost can be sent again.
    if (before.revision === revision) return { kind: "done", revision };
    if (before.revision !== base) return { kind: "conflict", rival: before };

    // What is about to be replaced is kept first, so that a failure here costs nothing.
    const [latest] = this.history.versionsOf(path);
    if (before.text !== null && latest?.revision !== base) this.history.add(path, before);
    const isUnchanged = (): boolean => this.#stateOf(path).revision === base;
    if (text === null ? !isUnchanged() : !writeWhole(place, text, isUnchanged)) {
      return { kind: "conflict", rival: this.#stateOf(path) };
    }
    if (text === null) Deno.removeSync(place);
    this.history.add(path, { text, revision, by, at: Date.now() });
    return { kind: "done", revision };
  }

  async #files(): Promise<Required<DeskFile>[]> {
    const paths = this.folders.map(({ path }) => path).filter(isPresent);
    const fingerprint = fingerprintOf(paths);
    if (this.#shelved?.fingerprint !== fingerprint) {
      const files = (await readLoreFiles(paths)).map((file) => this.#describe(file));
      this.#shelved = { fingerprint, files };
    }
    return this.#shelved.files;
  }

  #describe(file: LoreFile): Required<DeskFile> {
    const path = withDeskPaths(file.path, this.folders);
    const bytes = "bytes" in file ? file.bytes : null, text = bytes && textOf(bytes);
    const revision = revisionOf(bytes ?? path);
    const bar = text === null ? refused(403, NOT_TEXT) : this.#barTo(path) ?? faultInText(text);
    const lock = bar?.kind === "refused" ? bar.reason : null;
    return {
      ...this.#editionOf(path, revision, file.path),
      path,
      revision,
      text: text ?? "",
      lock,
    };
  }

  #editionOf(path: string, revision: string | null, place: string): Edition {
    const [latest] = this.history.versionsOf(path);
    if (latest?.revision === revision) return { revision, by: latest.by, at: latest.at };
    const changed = isPresent(place) ? Deno.statSync(place).mtime : null;
    return { revision, by: null, at: changed?.getTime() ?? Date.now() };
  }

  #stateOf(path: string): Rival {
    const place = this.#placeOf(path), bytes = linkInfoOf(place) && Deno.readFileSync(place);
    return {
      ...this.#editionOf(path, bytes && revisionOf(bytes), place),
      text: bytes && textOf(bytes),
    };
  }

  #folderOf(path: string): LoreFolder | undefined {
    return this.folders.find(({ id }) => path.startsWith(`${id}/`));
  }

  /** Only for a path that nothing bars. */
  #placeOf(path: string): string {
    return join(this.#folderOf(path)?.path ?? "", ...path.split("/").slice(1));
  }

  #barTo(path: string): Outcome | null {
    const folder = this.#folderOf(path), names = path.split("/").slice(1);
    if (!folder) return refused(400, "The path is in none of the desk's folders.");
    if (!folder.isWritable) {
      return refused(403, "This file can be read here, but not changed.");
    }
    const fault = faultInFileName(names.join("/"));
    if (fault) return refused(400, fault);
    for (let depth = 0; depth <= names.length; depth++) {
      const info = linkInfoOf(join(folder.path, ...names.slice(0, depth)));
      if (!info) break;
      if (info.isSymlink) return refused(403, "The desk does not write through a link.");
      if (depth === names.length ? !info.isFile : !info.isDirectory) {
        return refused(409, `Something else is called ${names[depth - 1] ?? folder.id} already.`);
      }
      if (info.isFile && info.size > DESK_LIMITS.fileBytes) return refused(413, TOO_LONG);
    }
    return null;
  }

  async #barToNew(path: string): Promise<Outcome | null> {
    const folder = this.#folderOf(path);
    const others = (await this.#files()).map((file) => file.path)
      .filter((other) => this.#folderOf(other) === folder);
    if (others.includes(path)) return null;
    // On Windows and macOS the two would be one file.
    const twin = others.find((other) => other.toLowerCase() === path.toLowerCase());
    if (twin) return refused(409, `${twin} differs from that name only in its capitals.`);
    if (others.length < DESK_LIMITS.files) return null;
    return refused(409, `The desk keeps up to ${DESK_LIMITS.files} files. Delete or join some.`);
  }
}

function faultInText(text: string | null): Outcome | null {
  if (text === null) return null;
  if (Buffer.byteLength(text) > DESK_LIMITS.fileBytes) return refused(413, TOO_LONG);
  // Such a file would be read back as something else, and might then be locked to its own writer.
  const readBack = textOf(new TextEncoder().encode(text));
  if (readBack === text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")) return null;
  return refused(
    400,
    "This is not plain text. Take out what was pasted from another kind of file.",
  );
}

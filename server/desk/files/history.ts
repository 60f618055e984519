import { join } from "node:path";
import * as v from "valibot";
import { DESK_LIMITS, type Rival, type Version } from "../../../content/language/desk/mod.ts";
import { linkInfoOf, writeWhole } from "./disk.ts";

const STORED = v.object({
  path: v.string(),
  text: v.nullable(v.string()),
  revision: v.nullable(v.string()),
  by: v.nullable(v.string()),
  at: v.number(),
});

type Limits = Record<"versionsOfAFile" | "versions" | "versionBytes", number>;

interface Entry {
  path: string;
  bytes: number;
  version: Version;
}

/** Every state that the desk has written or replaced, a numbered file each. The oldest go first. */
export class History {
  /** The oldest comes first. */
  #entries: Entry[] = [];
  #lastId = 0;

  constructor(readonly folder: string, readonly limits: Limits = DESK_LIMITS) {
    const names = linkInfoOf(folder) ? [...Deno.readDirSync(folder)].map(({ name }) => name) : [];
    const ids = names.filter((name) => /^\d+\.json$/.test(name)).map((name) => parseInt(name));
    for (const id of ids.sort((a, b) => a - b)) {
      const stored = this.#read(this.#lastId = id);
      if (stored) this.#index(id, stored);
    }
  }

  get paths(): string[] {
    return [...new Set(this.#entries.map(({ path }) => path))];
  }

  /** The latest comes first. */
  versionsOf(path: string): Version[] {
    return this.#entries.filter((each) => each.path === path).map(({ version }) => version)
      .reverse();
  }

  /** Null for a deletion, and for a version that is not kept. */
  textOf(id: number): string | null {
    return this.#read(id)?.text ?? null;
  }

  add(path: string, { text, revision, by, at }: Rival): void {
    const id = ++this.#lastId, stored = { path, text, revision, by, at };
    writeWhole(this.#fileOf(id), JSON.stringify(stored));
    this.#index(id, stored);
    const { versionsOfAFile, versions, versionBytes } = this.limits;
    for (const { id } of this.versionsOf(path).slice(versionsOfAFile)) this.#drop(id);
    let bytes = this.#entries.reduce((sum, entry) => sum + entry.bytes, 0);
    for (const oldest of [...this.#entries]) {
      if (this.#entries.length <= versions && bytes <= versionBytes) break;
      bytes -= oldest.bytes;
      this.#drop(oldest.version.id);
    }
  }

  #fileOf(id: number): string {
    return join(this.folder, `${id}.json`);
  }

  #read(id: number): v.InferOutput<typeof STORED> | null {
    try {
      return v.parse(STORED, JSON.parse(Deno.readTextFileSync(this.#fileOf(id))));
    } catch {
      return null;
    }
  }

  #index(id: number, { path, revision, by, at }: v.InferOutput<typeof STORED>): void {
    const bytes = linkInfoOf(this.#fileOf(id))?.size ?? 0;
    this.#entries.push({ path, bytes, version: { id, revision, by, at } });
  }

  #drop(id: number): void {
    this.#entries = this.#entries.filter(({ version }) => version.id !== id);
    if (linkInfoOf(this.#fileOf(id))) Deno.removeSync(this.#fileOf(id));
  }
}

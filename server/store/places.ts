import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { IS_PACKAGED } from "../layout.ts";
import { filesIn } from "./data_folder.ts";

export const USUAL_REALM = "main";

/** The flags by which every hosting command is told where things are. */
export interface PlaceFlags {
  data?: string;
  realm?: string;
  accounts?: string;
  files?: string;
}

/** Where one realm keeps things. A database is an absolute path or a URL. */
export interface Places {
  realm: string;
  /** The realm's own folder, for its lore and backups and, unless that is remote, its world. */
  data: string;
  world: string;
  accounts: string;
}

export const isRemote = (database: string): boolean => /^https?:\/\//i.test(database);

/** A file holds one world. A remote database may hold many, and the accounts beside them. */
export function prefixOf({ world, realm }: Pick<Places, "world" | "realm">): Deno.KvKey {
  return isRemote(world) ? ["worlds", realm] : [];
}

export function placesOf({ data, accounts, files, realm = USUAL_REALM }: PlaceFlags): Places {
  const url = data !== undefined && isRemote(data) ? data : null;
  const root = realPathOf((url ? files : data) ?? usualFolder());
  const own = realm === USUAL_REALM ? root : realPathOf(join(root, "realms", realm));
  return {
    realm,
    data: own,
    world: url ?? filesIn(own).world,
    accounts: accountsAt(accounts ?? url ?? root, { isFolder: accounts === undefined }),
  };
}

function accountsAt(given: string, { isFolder }: { isFolder: boolean }): string {
  if (isRemote(given)) return given;
  const path = realPathOf(given);
  return isFolder || statSync(path, { throwIfNoEntry: false })?.isDirectory()
    ? filesIn(path).accounts
    : path;
}

/** An installed command opens the same world from wherever it is run. */
function usualFolder(): string {
  if (!IS_PACKAGED) return "data";
  if (Deno.build.os === "windows") {
    return join(Deno.env.get("LOCALAPPDATA") ?? homedir(), "wyrdmarch");
  }
  if (Deno.build.os === "darwin") {
    return join(homedir(), "Library", "Application Support", "wyrdmarch");
  }
  return join(Deno.env.get("XDG_DATA_HOME") || join(homedir(), ".local", "share"), "wyrdmarch");
}

/** A permission is for a path as it is written, and KV follows links before it asks. */
export function realPathOf(given: string): string {
  const path = resolve(given);
  return existsSync(path) ? realpathSync(path) : join(realPathOf(dirname(path)), basename(path));
}

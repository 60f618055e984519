import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { Accounts } from "../accounts/accounts.ts";
import { causeOf, Failure } from "../failure.ts";
import { filesIn } from "../store/data_folder.ts";
import { openDatabase } from "../store/database.ts";
import { isRemote, type Places, prefixOf } from "../store/places.ts";
import { readWorld } from "../store/units.ts";
import { type Backup, packBackup } from "./file.ts";

/** Reads a realm as of its last whole save. It writes nothing there, so the realm may be running. */
export async function readRealm(places: Places): Promise<Backup> {
  const { world, data } = places,
    lacking = new Failure(`There is no world in ${world}. Check --data and --realm.`);
  if (!isRemote(world) && !existsSync(world)) throw lacking;
  using store = await openDatabase(world, "the world");
  const stored = await readWorld(store, prefixOf(places));
  if (!stored) throw lacking;
  // After the world, so that every character in it has its account.
  using users = await openDatabase(places.accounts, "the accounts");
  const accounts = await Array.fromAsync(new Accounts(users).stored());
  return { madeAt: Date.now(), ...stored, accounts, lore: loreIn(filesIn(data).lore) };
}

function loreIn(folder: string): Backup["lore"] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.lore$/i.test(entry.name))
    .map(({ parentPath, name }) => join(parentPath, name))
    .map((path) => [relative(folder, path).replaceAll(sep, "/"), Deno.readFileSync(path)]);
}

/** The file appears whole or not at all. Gives its size. */
export async function writeBackup(backup: Backup, path: string): Promise<number> {
  const bytes = await packBackup(backup), draft = `${path}.part`;
  try {
    await Deno.writeFile(draft, bytes, { mode: 0o600 });
    {
      using file = await Deno.open(draft, { write: true });
      await file.sync();
    }
    await Deno.rename(draft, path);
  } catch (error) {
    await Deno.remove(draft).catch(() => {});
    throw new Failure(`Cannot write ${path}: ${causeOf(error)}.`);
  }
  return bytes.length;
}

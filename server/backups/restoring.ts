import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { Accounts } from "../accounts/accounts.ts";
import { Failure, reportOf } from "../failure.ts";
import { consoleSink, createLog, type Log } from "../log/mod.ts";
import { filesIn, lockFolder, writeLabelCopy } from "../store/data_folder.ts";
import { commit, openDatabase } from "../store/database.ts";
import { outwaitOwner } from "../store/heartbeat.ts";
import { Journal } from "../store/journal.ts";
import { isRemote, type Places, prefixOf } from "../store/places.ts";
import type { Backup } from "./file.ts";
import { readRealm, writeBackup } from "./making.ts";
import { stampOf } from "./schedule.ts";

export interface Restored {
  accountsAdded: number;
  /** Those whose names other accounts have now. */
  accountsLeftOut: string[];
  /** The folder that holds whatever was overwritten. */
  replaced: string | null;
}

const log: Log = createLog(consoleSink);

/** Accounts are only ever added, since other realms may share them. */
export async function restoreRealm(
  backup: Backup,
  { overwrite, ...places }: Places & { overwrite: boolean },
): Promise<Restored> {
  using _lock = await lockFolder(places.data);
  const files = filesIn(places.data), prefix = prefixOf(places);
  const aside = join(places.data, `replaced-${stampOf(Date.now())}`);
  const inTheWay = ["", "-wal", "-shm"].map((end) => files.world + end).concat(
    files.lore,
    files.desk,
  ).filter((path) => existsSync(path));
  using remote = isRemote(places.world) ? await openDatabase(places.world, "the world") : null;
  const hasRemoteWorld = !!remote &&
    (await Array.fromAsync(remote.list({ prefix }, { limit: 1 }))).length > 0;
  const isReplacing = hasRemoteWorld || inTheWay.length > 0;
  if (isReplacing && !overwrite) {
    throw new Failure(
      `There is a world in ${
        hasRemoteWorld ? places.world : places.data
      } already. Add --overwrite to replace it, or use another --data.`,
    );
  }
  if (isReplacing) await Deno.mkdir(aside, { mode: 0o700 });
  if (remote && hasRemoteWorld) await clearRemote(remote, { places, aside });
  for (const path of inTheWay) await Deno.rename(path, aside + path.slice(places.data.length));

  using local = remote ? null : await openDatabase(places.world, "the world");
  const journal = await Journal.open(remote ?? local as Deno.Kv, { log, prefix });
  await journal.create(backup.label, backup.entries);
  await writeLabelCopy(places.data, backup.label);
  for (const [path, bytes] of backup.lore) {
    await Deno.mkdir(dirname(join(files.lore, path)), { recursive: true });
    await Deno.writeFile(join(files.lore, path), bytes);
  }
  return { ...await addAccounts(backup, places), replaced: isReplacing ? aside : null };
}

/** Its keys cannot be moved aside as a file can, so they are backed up. A damaged world cannot be. */
async function clearRemote(
  kv: Deno.Kv,
  { places, aside }: { places: Places; aside: string },
): Promise<void> {
  const prefix = prefixOf(places);
  await outwaitOwner(kv, { prefix, log });
  const before = await readRealm(places).catch((error) =>
    void log({ level: "warn", source: "store", text: `No copy is kept. ${reportOf(error).text}` })
  );
  if (before) await writeBackup(before, join(aside, "world.backup"));
  for await (const { key } of kv.list({ prefix })) await commit(kv.atomic().delete(key));
}

async function addAccounts(backup: Backup, places: Places): Promise<Omit<Restored, "replaced">> {
  using kv = await openDatabase(places.accounts, "the accounts");
  const accounts = new Accounts(kv),
    outcome = { accountsAdded: 0, accountsLeftOut: [] as string[] };
  for (const stored of backup.accounts) {
    if (await accounts.adopt(stored)) outcome.accountsAdded++;
    else if (!await accounts.find(stored.id) && await accounts.named(stored.name)) {
      outcome.accountsLeftOut.push(stored.name);
    }
  }
  return outcome;
}

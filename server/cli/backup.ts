import { type Command, Option } from "commander";
import { existsSync } from "node:fs";
import type { Backup } from "../backups/file.ts";
import { causeOf, Failure } from "../failure.ts";
import { type PlaceFlags, placesOf } from "../store/places.ts";
import { addPlaceFlags } from "./place_flags.ts";

type Flags = PlaceFlags & { json?: boolean; overwrite?: boolean; check?: boolean };

export function addBackupCommands(program: Command): void {
  addPlaceFlags(
    program.command("backup").description(
      "write a realm, its lore and the accounts to one file, while it runs or not",
    ),
  )
    .argument("<file>", "a new file")
    .option("--json", "print what it holds as one JSON object")
    .action(backUp);
  addPlaceFlags(
    program.command("restore").description("verify a backup, and make a stopped realm from it"),
  )
    .argument("<file>", "made by `backup`, or on a schedule")
    .addOption(new Option("--check", "only verify it").conflicts("overwrite"))
    .option("--overwrite", "replace the world that is there, which is moved aside")
    .option("--json", "print the outcome as one JSON object")
    .action(restore);
}

function contentsOf(
  { madeAt, label, entries, accounts, lore }: Backup,
): { figures: object; words: string } {
  const characters = entries.filter(([table]) => table === "heroes").length,
    made = new Date(madeAt).toISOString();
  return {
    figures: {
      madeAt: made,
      ...label,
      records: entries.length,
      characters,
      accounts: accounts.length,
      loreFiles: lore.length,
    },
    words: `the world ${
      JSON.stringify(label.seed)
    } as of ${made} (characters: ${characters}, accounts: ${accounts.length}, lore files: ${lore.length})`,
  };
}

async function backUp(file: string, flags: Flags): Promise<void> {
  const { readRealm, writeBackup } = await import("../backups/making.ts");
  if (existsSync(file)) throw new Failure(`${file} already exists. Name a new file.`);
  const backup = await readRealm(placesOf(flags)),
    bytes = await writeBackup(backup, file),
    { figures, words } = contentsOf(backup);
  console.log(flags.json ? JSON.stringify({ ...figures, bytes }) : `${file} holds ${words}.`);
}

async function verified(file: string): Promise<Backup> {
  const { MAX_BACKUP_BYTES, unpackBackup } = await import("../backups/file.ts");
  try {
    if ((await Deno.stat(file)).size > MAX_BACKUP_BYTES) {
      throw new Failure("A backup is at most 2 GiB.");
    }
    return unpackBackup(await Deno.readFile(file));
  } catch (error) {
    const why = error instanceof Failure ? `. ${error.message}` : `: ${causeOf(error)}.`;
    throw new Failure(`Cannot restore ${file}${why} Nothing was changed.`);
  }
}

async function restore(file: string, flags: Flags): Promise<void> {
  const backup = await verified(file), { figures, words } = contentsOf(backup);
  if (flags.check) {
    return console.log(
      flags.json ? JSON.stringify(figures) : `${file} is sound, and holds ${words}.`,
    );
  }
  const { restoreRealm } = await import("../backups/restoring.ts");
  const outcome = await restoreRealm(backup, {
    ...placesOf(flags),
    overwrite: flags.overwrite ?? false,
  });
  if (flags.json) return console.log(JSON.stringify({ ...figures, ...outcome }));
  console.log(
    `Restored ${words}. Accounts that were missing, and have been added: ${outcome.accountsAdded}.`,
  );
  if (outcome.accountsLeftOut.length > 0) {
    console.log(`Left out, since their names are taken: ${outcome.accountsLeftOut.join(", ")}`);
  }
  if (outcome.replaced) console.log(`What was there before is in ${outcome.replaced}.`);
}

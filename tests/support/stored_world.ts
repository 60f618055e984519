import { filesIn } from "../../server/store/data_folder.ts";
import { encodeChange } from "../../server/store/encoding.ts";
import { Journal } from "../../server/store/journal.ts";
import type { Change } from "../../sim/core/mod.ts";
import { SAVE_FORMAT } from "../../sim/game/host.ts";

interface Made {
  seed: string;
  size: number;
  created: Change[];
  changes?: Change[];
}

/** Puts a world in a data folder, as the server that made it would have. */
export async function storeWorld(folder: string, { created, changes, ...land }: Made) {
  await Deno.mkdir(folder, { recursive: true });
  using store = await Deno.openKv(filesIn(folder).world);
  const journal = await Journal.open(store, { log: ({ text }) => console.error(text) });
  await journal.create({ format: SAVE_FORMAT, ...land }, created.map(encodeChange));
  if (changes) await journal.append(changes.map(encodeChange));
}

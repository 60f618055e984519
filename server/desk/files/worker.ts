import { join } from "node:path";
import type { Change, Listing, Version } from "../../../content/language/desk/mod.ts";
import { causeOf, Failure } from "../../failure.ts";
import type { LoreFolder } from "../../lore/folders.ts";
import type { Source } from "../../lore/messages.ts";
import { runErrands } from "../../errands.ts";
import { History } from "./history.ts";
import { keepLastGood } from "./last_good.ts";
import { Library, type Outcome } from "./library.ts";

export interface FileErrands {
  /** Comes first. `kept` is the desk's own folder, which is never compiled. */
  open(places: { folders: LoreFolder[]; kept: string }): void;
  keepLastGood(sources: Source[]): void;
  list(known: string[]): Promise<Listing>;
  change(change: Change & { by: string }): Promise<Outcome>;
  versionsOf(path: string): Version[];
  textOf(version: number): string | null;
}

let places: Parameters<FileErrands["open"]>[0], library: Library | undefined;

/** Not before a writer comes, since it reads every version. */
function openLibrary(): Library {
  return library ??= new Library(places.folders, new History(join(places.kept, "versions")));
}

runErrands<FileErrands>({
  open: (given) => void (places = given),
  keepLastGood: (sources) => keepLastGood(places.kept, sources),
  list: (known) => openLibrary().list(known),
  change: (change) =>
    openLibrary().change(change).catch((error) => {
      if (!("code" in Object(error))) throw error;
      throw new Failure(`The server could not write it: ${causeOf(error)}.`);
    }),
  versionsOf: (path) => openLibrary().history.versionsOf(path),
  textOf: (version) => openLibrary().history.textOf(version),
});

import { join, sep } from "node:path";
import type { DeskFolder } from "../../content/language/desk/mod.ts";
import { ROOT } from "../layout.ts";
import type { Settings } from "../settings.ts";
import { filesIn } from "../store/data_folder.ts";

export interface LoreFolder extends DeskFolder {
  path: string;
}

/**
 * In the order of compiling. The desk writes to one alone, and never to a `--lore` folder, which may
 * be a checkout or be shared between worlds.
 */
export function loreFoldersOf({ lore, data, isDev }: Settings): LoreFolder[] {
  const added = lore.map((path, index) => {
    const number = lore.length > 1 ? ` ${index + 1}` : "";
    return { id: `added${number}`, title: `Added by the host${number}`, path, isWritable: false };
  });
  return [
    {
      id: "game",
      title: "In content/lore",
      path: join(ROOT, "content", "lore"),
      isWritable: isDev,
    },
    ...added,
    { id: "world", title: "This world's", path: filesIn(data).lore, isWritable: !isDev },
  ];
}

/** Puts the desk's paths in place of the machine's, in a path or in a message that names some. */
export function withDeskPaths(text: string, folders: readonly LoreFolder[]): string {
  const longestFirst = folders.toSorted((a, b) => b.path.length - a.path.length);
  return longestFirst.reduce((shown, { id, path }) => shown.replaceAll(path + sep, `${id}/`), text)
    .replaceAll(sep, "/");
}

/** What the desk takes. The page checks these early, and the server has the last word. */
export const DESK_LIMITS = {
  fileBytes: 256 * 1024,
  files: 200,
  /** Characters in the name of a file or a folder. */
  nameLength: 60,
  folderDepth: 2,
  versionsOfAFile: 30,
  versions: 2000,
  versionBytes: 32 * 1024 * 1024,
  /** In one run through a preview. */
  moves: 100,
  /** Characters in a search for a player, here and at the host's console. */
  soughtLength: 120,
} as const;

export const TOO_LONG = `The desk takes files of up to ${DESK_LIMITS.fileBytes / 1024} kB.`;

const NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ -]*$/u;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Why the desk may not write a file of this name, such as `quests/lost_ring.lore`. Null if it may. */
export function faultInFileName(name: string): string | null {
  const { nameLength, folderDepth } = DESK_LIMITS;
  if (!name.endsWith(".lore")) return "The name of a file ends in .lore.";
  const parts = name.slice(0, -".lore".length).split("/");
  if (parts.length > folderDepth + 1) return `A file can lie at most ${folderDepth} folders deep.`;
  if (parts.some((part) => [...part].length > nameLength)) {
    return `A name has at most ${nameLength} characters.`;
  }
  if (parts.some((part) => !NAME.test(part) || part.endsWith(" ") || part !== part.normalize())) {
    return "A name starts with a letter or a digit, and has only those, spaces, _ and -.";
  }
  const device = parts.find((part) => DEVICE.test(part));
  return device ? `Windows keeps the name "${device}" for itself. Choose another.` : null;
}

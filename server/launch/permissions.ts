import { dirname, join } from "node:path";
import { ROOT } from "../layout.ts";
import { loreFoldersOf } from "../lore/folders.ts";
import { hostAndPort, type Settings } from "../settings.ts";
import { TOKEN_VARIABLE } from "../store/database.ts";
import { isRemote } from "../store/places.ts";
import { CAN_GIVE_WAY, PRIORITY_CALLS } from "../threads.ts";

const CODE = ["server", "sim", "content"].map((folder) => join(ROOT, folder));

/** oak needs the whole environment, so the server is given one with nothing else in it. */
const KEPT_VARIABLES = [
  ...["NO_COLOR", "TZ", "LANG", "DENO_DIR", "DENO_COVERAGE_DIR", "XDG_CACHE_HOME", "HOME"],
  ...["USERPROFILE", "LOCALAPPDATA", "SYSTEMROOT", "DENO_V8_FLAGS"],
];

const REMOTE_VARIABLES = [
  TOKEN_VARIABLE,
  "DENO_CERT",
  "DENO_TLS_CA_STORE",
  "HTTPS_PROXY",
  "NO_PROXY",
];

const hasRemote = ({ world, accounts }: Settings): boolean => [world, accounts].some(isRemote);

export function environmentOf(
  all: Record<string, string>,
  settings: Settings,
): Record<string, string> {
  const names = [...KEPT_VARIABLES, ...hasRemote(settings) ? REMOTE_VARIABLES : []];
  const kept = Object.entries(all).filter(([name]) => names.includes(name.toUpperCase()));
  // Or glibc would keep for good the room of each large buffer that a start has used.
  return {
    ...Object.fromEntries(kept),
    DENO_NO_UPDATE_CHECK: "1",
    MALLOC_MMAP_THRESHOLD_: "262144",
  };
}

export function permissionFlags(settings: Settings): string[] {
  const { address, port, data, lore, record } = settings;
  const desk = loreFoldersOf(settings).filter(({ isWritable }) => isWritable).map(({ path }) =>
    path
  );
  const accounts = isRemote(settings.accounts) ? [] : [dirname(settings.accounts)];
  const written = [data, ...accounts, ...desk, ...record ? [record] : []];
  return [
    "--no-prompt",
    "--unstable-worker-options",
    "--allow-env",
    ...CAN_GIVE_WAY ? [`--allow-sys=${PRIORITY_CALLS.join()}`] : [],
    hasRemote(settings) ? "--allow-net" : `--allow-net=${hostAndPort(address, port)}`,
    `--allow-read=${[...CODE, data, ...accounts, ...lore].map(withoutCommas).join()}`,
    `--allow-write=${written.map(withoutCommas).join()}`,
  ];
}

/**
 * Deno's flags cannot name a path with a comma in it, so the nearest folder above stands in. That
 * lasts only until the server has given its workers their exact paths and dropped its own.
 */
function withoutCommas(path: string): string {
  return path.includes(",") ? withoutCommas(dirname(path)) : path;
}

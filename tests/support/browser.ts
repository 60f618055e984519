import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import type { Browser } from "playwright-core";
import { hasPermissions } from "./permissions.ts";
import { V8_FLAGS } from "./v8_flags.ts";

/** The headless shell is the same engine without the browser around it, and costs much less. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "chrome",
];
const QUIET = ["background-networking", "component-update", "sync", "quic", "gpu"];
const HOW_TO_GET_IT = "install Chromium (apt install chromium), or set CHROMIUM to its path";

/** A name that leads to loopback. Unlike there, a page at it is not a secure context. */
export const ELSEWHERE = "wyrdmarch.test";

function findChromium(): string | undefined {
  const folders = Deno.env.get("PATH")?.split(delimiter) ?? [];
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return Deno.env.get("CHROMIUM") || onPath.find((path) => existsSync(path));
}

export async function launchChromium(v8Flags: string[] = []) {
  const executablePath = findChromium();
  if (!executablePath) throw new Error(`This needs a browser: ${HOW_TO_GET_IT}.`);
  const { chromium } = await import("playwright-core");
  const args = [
    ...QUIET.map((feature) => `--disable-${feature}`),
    `--host-resolver-rules=MAP ${ELSEWHERE} 127.0.0.1`,
    `--js-flags=${v8Flags.join(" ")}`,
  ];
  return await chromium.launch({ executablePath, args });
}

/** A test with a headless Chromium of its own. Without one it is skipped, unless FORBID_SKIPS is set. */
export function testInBrowser(
  name: string,
  fn: (browser: Browser, t: Deno.TestContext) => void | Promise<void>,
) {
  const lacksBrowser = hasPermissions && !findChromium();
  Deno.test({
    name: lacksBrowser ? `${name} [to run this, ${HOW_TO_GET_IT}]` : name,
    ignore: !hasPermissions || (lacksBrowser && !Deno.env.get("FORBID_SKIPS")),
    async fn(t) {
      await using browser = await launchChromium(V8_FLAGS);
      await fn(browser, t);
    },
  });
}

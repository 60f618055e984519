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

/** A test with a headless Chromium of its own. Without one it is skipped, unless FORBID_SKIPS is set. */
export function testInBrowser(
  name: string,
  fn: (browser: Browser, t: Deno.TestContext) => void | Promise<void>,
) {
  const executablePath = hasPermissions ? findChromium() : undefined;
  const lacksBrowser = hasPermissions && !executablePath;
  Deno.test({
    name: lacksBrowser ? `${name} [to run this, ${HOW_TO_GET_IT}]` : name,
    ignore: !hasPermissions || (lacksBrowser && !Deno.env.get("FORBID_SKIPS")),
    async fn(t) {
      if (!executablePath) throw new Error(`No test may be skipped: ${HOW_TO_GET_IT}.`);
      const { chromium } = await import("playwright-core");
      const args = [
        ...QUIET.map((feature) => `--disable-${feature}`),
        `--host-resolver-rules=MAP ${ELSEWHERE} 127.0.0.1`,
        `--js-flags=${V8_FLAGS.join(" ")}`,
      ];
      await using browser = await chromium.launch({ executablePath, args });
      await fn(browser, t);
    },
  });
}

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "playwright-core";

/** What axe-core finds wrong with a page as it stands, by all of its usual rules. */
export async function faultsOfAccess(page: Page): Promise<string[]> {
  // The page's policy lets no script be added to it, but the debugger may run one.
  if (!await page.evaluate(() => "axe" in globalThis)) {
    const path = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
    await page.evaluate(readFileSync(path, "utf8"));
  }
  return page.evaluate(async () => {
    const { violations } = await Reflect.get(globalThis, "axe")
      .run({ resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`)
    );
  });
}

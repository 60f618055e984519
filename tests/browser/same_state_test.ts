import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { digestOf } from "../../sim/game/digest.ts";
import { createWorld } from "../../sim/game/mod.ts";
import { recordAnAfternoon } from "../support/afternoon.ts";
import { testInBrowser } from "../support/browser.ts";
import { shippedLore } from "../support/lore.ts";

testInBrowser(
  "Chromium makes the same world as Deno, and replays to the same hash",
  async (browser) => {
    const esbuild = await import("esbuild");
    const { outputFiles: [bundle] } = await esbuild.build({
      stdin: {
        contents: `export * from "./mod.ts"; export * from "./digest.ts";`,
        resolveDir: fileURLToPath(new URL("../../sim/game", import.meta.url)),
      },
      bundle: true,
      globalName: "sim",
      write: false,
    }).finally(() => esbuild.stop());
    const { bytes, hash } = await recordAnAfternoon();
    const world = { seed: "Глеб's acre", size: 512, lore: await shippedLore() };

    const page = await browser.newPage();
    await page.addScriptTag({ content: bundle.text });
    const found = await page.evaluate(({ bytes, world }) => {
      const { createWorld, digestOf, replay } = Reflect.get(globalThis, "sim");
      const { hash, missed } = replay(bytes);
      return { hash, missed, world: digestOf(createWorld(world)) };
    }, { bytes, world });
    assert.deepEqual(found, { hash, missed: null, world: digestOf(createWorld(world)) });
  },
);

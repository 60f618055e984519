// Builds `dist/`, which is all that the npm package holds beside its `bin`.
import * as esbuild from "esbuild";
import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { ENTRIES, PACKAGED_CLIENT, ROOT } from "../layout.ts";
import { buildClient, stopBuilding } from "./bundle.ts";

const DIST = join(ROOT, "dist");

/** Packages that were written for `require` expect these. */
const BANNER = `import { createRequire as requireFrom } from "node:module";
const require = requireFrom(import.meta.url);
const __filename = import.meta.filename, __dirname = import.meta.dirname;`;

/** Only a checkout builds or watches, so those modules are left out. */
const CHECKOUT_ONLY = /\/(build\/bundle|launch\/dev)\.ts$/;

rmSync(DIST, { recursive: true, force: true });
await esbuild.build({
  absWorkingDir: ROOT,
  entryPoints: Object.fromEntries(
    ENTRIES.map((entry) => [`server/${entry}`, `server/${entry}.ts`]),
  ),
  outdir: DIST,
  // Shared code lies as deep as `layout.ts` does, so that it finds the root in the same way.
  chunkNames: "server/[name]-[hash]",
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "esnext",
  jsx: "automatic",
  jsxImportSource: "preact",
  banner: { js: BANNER },
  logLevel: "warning",
  plugins: [{
    name: "checkout only",
    setup: (build) => build.onLoad({ filter: CHECKOUT_ONLY }, () => ({ contents: "export {};" })),
  }],
});
await Deno.writeTextFile(
  join(DIST, PACKAGED_CLIENT),
  JSON.stringify(await buildClient({ root: ROOT, isDev: false })),
);
cpSync(join(ROOT, "content", "lore"), join(DIST, "content", "lore"), { recursive: true });
await stopBuilding();

// Runs `deno test -A` with any further arguments, and ends on one line of totals.
// Types are left to `deno check`, which saves half a minute.
import { existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { batchesOf, sourceOf } from "./support/batches.ts";
import { LARDER_VARIABLE } from "./support/larder.ts";
import { totalsOf } from "./support/totals.ts";
import { V8_FLAGS } from "./support/v8_flags.ts";

/** Most of a browser test is waiting, so two files at once pay even on one core. */
const JOBS = Math.max(2, Math.min(4, navigator.hardwareConcurrency));

function writeBatches(folder: string): string[] {
  const paths = readdirSync(import.meta.dirname!, { recursive: true, encoding: "utf8" });
  return batchesOf(paths.map((path) => path.replaceAll(sep, "/"))).map((batch) => {
    const module = join(folder, `${batch.name}.js`);
    Deno.writeTextFileSync(module, sourceOf(batch));
    return module;
  });
}

const larder = await Deno.makeTempDir({ prefix: "wyrdmarch-" });
const batches = Deno.args.some((arg) => existsSync(arg)) ? [] : writeBatches(larder);
const jobs = Deno.env.get("DENO_JOBS") ?? String(batches.length || JOBS);
const child = new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--parallel", "--no-check", "--config=deno.json", ...batches, ...Deno.args],
  env: {
    DENO_JOBS: jobs,
    DENO_V8_FLAGS: Deno.env.get("DENO_V8_FLAGS") ?? V8_FLAGS.join(),
    [LARDER_VARIABLE]: larder,
  },
  stdout: "piped",
}).spawn();
const [shown, kept] = child.stdout.tee();
const [{ success }, output] = await Promise.all([
  child.status,
  new Response(kept).text(),
  shown.pipeTo(Deno.stdout.writable, { preventClose: true }),
]);
await Deno.remove(larder, { recursive: true });

const { line, hasPassed } = totalsOf(stripVTControlCharacters(output), {
  success,
  forbidSkips: !!Deno.env.get("FORBID_SKIPS"),
});
console.log(line);
Deno.exit(hasPassed ? 0 : 1);

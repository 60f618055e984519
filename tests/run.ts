// Runs `deno test -A` with any further arguments, and ends on one line of totals.
// Types are left to `deno check`, which saves half a minute.
import { stripVTControlCharacters } from "node:util";
import { LARDER_VARIABLE } from "./support/larder.ts";
import { totalsOf } from "./support/totals.ts";

/** Most of a browser test is waiting, so two files at once pay even on one core. */
const JOBS = Math.max(2, Math.min(4, navigator.hardwareConcurrency));

const larder = await Deno.makeTempDir({ prefix: "wyrdmarch-larder-" });
const child = new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--parallel", "--no-check", ...Deno.args],
  env: { DENO_JOBS: Deno.env.get("DENO_JOBS") ?? String(JOBS), [LARDER_VARIABLE]: larder },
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

// Runs `deno test -A` with any further arguments, and ends on one line of totals.
import { stripVTControlCharacters } from "node:util";
import { totalsOf } from "./support/totals.ts";

/** Most of a browser test is waiting, so it pays to run one more file than there are cores. */
const JOBS = Math.min(4, navigator.hardwareConcurrency + 1);

const child = new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", "--parallel", ...Deno.args],
  env: { DENO_JOBS: Deno.env.get("DENO_JOBS") ?? String(JOBS) },
  stdout: "piped",
}).spawn();
const [shown, kept] = child.stdout.tee();
const [{ success }, output] = await Promise.all([
  child.status,
  new Response(kept).text(),
  shown.pipeTo(Deno.stdout.writable, { preventClose: true }),
]);

const { line, hasPassed } = totalsOf(stripVTControlCharacters(output), {
  success,
  forbidSkips: !!Deno.env.get("FORBID_SKIPS"),
});
console.log(line);
Deno.exit(hasPassed ? 0 : 1);

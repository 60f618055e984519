// Runs `deno test -A` with any further arguments, and ends on one line of totals.
import { stripVTControlCharacters } from "node:util";
import { totalsOf } from "./support/totals.ts";

const child = new Deno.Command(Deno.execPath(), {
  args: ["test", "-A", ...Deno.args],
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

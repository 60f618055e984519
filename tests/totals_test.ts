import assert from "node:assert/strict";
import { hasPermissions } from "./support/permissions.ts";
import { totalsOf } from "./support/totals.ts";

if (!hasPermissions) {
  console.log("Tests that need files, sockets or a browser are skipped. Run all: deno task test");
}

Deno.test("the totals count tests, not steps, and a run passes only if nothing went wrong", () => {
  const good = "ok | 12 passed (30 steps) | 0 failed | 2 ignored (1s)";
  const cases = [
    [good, true, false, "12 passed, 0 failed, 2 skipped", true],
    [good, true, true, "12 passed, 2 failed", false],
    ["ok | 3 passed | 0 failed | 9 filtered out (4ms)", true, true, "3 passed, 0 failed", true],
    ["FAILED | 5 passed | 2 failed (1 step) (2s)", false, false, "5 passed, 2 failed", false],
    ["ok | 0 passed | 0 failed | 9 filtered out (4ms)", true, false, "0 passed, 1 failed", false],
    ["", false, false, "0 passed, 1 failed", false],
  ] as const;
  for (const [output, success, forbidSkips, line, hasPassed] of cases) {
    assert.deepEqual(totalsOf(`\n${output}\n`, { success, forbidSkips }), { line, hasPassed });
  }
});

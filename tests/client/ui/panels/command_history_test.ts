import assert from "node:assert/strict";
import { CommandHistory } from "../../../../client/ui/panels/command_history.ts";

Deno.test("stepping back through commands and forward again restores the unsent line", () => {
  const history = new CommandHistory();
  for (const command of ["pause", "step", "step"]) history.add(command);
  let line = "give wo";
  const lines = (["older", "older", "older", "newer", "newer", "newer"] as const)
    .map((way) => line = history.step(way, line));
  assert.deepEqual(lines, ["step", "pause", "pause", "step", "give wo", "give wo"]);
});

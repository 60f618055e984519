import assert from "node:assert/strict";
import { testWithPermissions } from "../support/permissions.ts";
import { runCli } from "../support/program.ts";

testWithPermissions("--help lists the commands and their flags, and exits 0", async () => {
  const [all, start] = await Promise.all([runCli("--help"), runCli("start", "--help")]);
  assert.deepEqual([all.code, start.code], [0, 0]);
  assert.match(all.stdout, /start[^]*dev/);
  assert.match(start.stdout, /--port[^]*--data[^]*--record/);
});

testWithPermissions("a wrong call exits 2 with a line that names the flag", async () => {
  const calls = [
    ["start", "--port", "65536"],
    ["start", "--port", "8e3"],
    ["start", "--port"],
    ["start", "--size", "511"],
    ["start", "--seed", ""],
    ["start", "--data", "--seed"],
    ["start", "--colour"],
    ["dev", "--host", "192.0.2.1"],
    ["dev", "--host", "127.0.0.1.invalid"],
  ];
  await Promise.all(calls.map(async (call) => {
    const { code, stdout, stderr } = await runCli(...call);
    assert.deepEqual([code, stdout], [2, ""], call.join(" "));
    assert.match(stderr, new RegExp(`^error: .*${call[1]}.*\n$`));
  }));
});

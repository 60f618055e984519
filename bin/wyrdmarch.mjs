#!/usr/bin/env node
// Runs the packaged command line on the Deno that npm installed for this machine.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const { platform, arch } = process;
const name = `@deno/${platform}-${arch}${platform === "linux" ? "-glibc" : ""}`;
const main = fileURLToPath(new URL("../dist/server/cli/main.js", import.meta.url));

function fail(why) {
  console.error(`Wyrdmarch runs on Deno, from the package ${name}, and ${why}`);
  process.exit(1);
}

let folder;
try {
  folder = dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));
} catch {
  fail(
    "that is not installed. Install again without --omit=optional, on 64-bit Linux (glibc), macOS or Windows.",
  );
}

const flags = ["--allow-all", "--no-config", "--unstable-kv", "--quiet"];
const child = spawn(join(folder, platform === "win32" ? "deno.exe" : "deno"), [
  "run",
  ...flags,
  main,
  ...process.argv.slice(2),
], {
  stdio: "inherit",
  env: { ...process.env, DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" },
});
// On Windows the console tells both, and passing a signal on would end the server before it had saved.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, () => platform === "win32" || child.kill(signal));
}
child.on("error", (error) => fail(`that cannot be run: ${error.message}`));
child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));

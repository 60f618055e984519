import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { testWithPermissions as test } from "./support/permissions.ts";

const RELEASES = new URL("fixtures/releases/", import.meta.url);

test("every command, flag, engine export and lore word of a release is still there", async () => {
  const { surface } = await import("./support/surface.ts");
  const today = new Set(surface()), releases = readdirSync(RELEASES);
  assert.ok(releases.length > 0);
  for (const release of releases) {
    const promised = readFileSync(new URL(release, RELEASES), "utf8").trim().split(/\r?\n/);
    assert.deepEqual(promised.filter((line) => !today.has(line)), [], `Gone since ${release}`);
  }
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { keptOrBuilt } from "../../server/build/kept_build.ts";
import { testWithPermissions } from "../support/permissions.ts";
import { tempFolder } from "../support/program.ts";

testWithPermissions("a build is kept until what it read changes, and is never stale", async () => {
  await using folder = await tempFolder();
  const root = folder.path, source = join(root, "a.txt"), kept = join(root, "build", "a.json");
  let builds = 0;
  async function saveLongAgo(text: string) {
    await Deno.writeTextFile(source, text);
    await Deno.utime(source, 1, 1);
  }
  const build = (meanwhile?: () => Promise<void>) =>
    keptOrBuilt({ root, name: "a" }, async () => {
      const made = await Deno.readTextFile(source);
      builds++;
      await meanwhile?.();
      return { made, inputs: ["a.txt"] };
    });

  await saveLongAgo("one");
  assert.deepEqual([await build(), await build(), builds], ["one", "one", 1]);
  await saveLongAgo("two");
  assert.equal(await build(() => Deno.writeTextFile(source, "six")), "two");
  assert.equal(await build(), "six");

  await saveLongAgo("ten");
  await Deno.writeTextFile(kept, '{"made": "te');
  assert.deepEqual([await build(), await build(), builds], ["ten", "ten", 4]);

  await Deno.remove(join(root, "build"), { recursive: true });
  await Deno.writeTextFile(join(root, "build"), "in the folder's way");
  assert.equal(await build(), "ten");
});

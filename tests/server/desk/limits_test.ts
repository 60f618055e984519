import assert from "node:assert/strict";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DESK_LIMITS } from "../../../content/language/desk/mod.ts";
import { Accounts } from "../../../server/accounts/accounts.ts";
import { INVITATION_MS, Invitations } from "../../../server/accounts/invitations.ts";
import { writeWhole } from "../../../server/desk/files/disk.ts";
import { History } from "../../../server/desk/files/history.ts";
import { Library } from "../../../server/desk/files/library.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { tempFolder } from "../../support/program.ts";

testWithPermissions("versions are bounded by file, in number and in bytes", async () => {
  await using folder = await tempFolder();
  const limits = { versionsOfAFile: 2, versions: 3, versionBytes: 2000 };
  const history = new History(folder.path, limits);
  const add = (path, text) => history.add(path, { text, revision: "r", by: "Anna", at: 0 });
  const kept = () => {
    const reopened = new History(folder.path, limits);
    return reopened.paths.flatMap((path) => reopened.versionsOf(path))
      .map(({ id }) => reopened.textOf(id)![0]).sort().join("");
  };
  for (const text of "123") add("a", text);
  assert.equal(kept(), "23");
  for (const text of "45") add(text, text);
  assert.equal(kept(), "345");
  for (const text of "67") add(text, text.repeat(1500));
  assert.equal(kept(), "7");
  assert.equal(readdirSync(folder.path).length, 1);
});

testWithPermissions("a full folder takes no new file, and its own can still be saved", async () => {
  await using folder = await tempFolder();
  for (let at = 0; at < DESK_LIMITS.files; at++) writeFileSync(join(folder.path, `${at}.lore`), "");
  const world = { id: "world", title: "", path: folder.path, isWritable: true };
  const library = new Library([world], new History(join(folder.path, ".versions")));
  const { files: [{ path, revision }] } = await library.list([]),
    change = { text: "#", by: "Anna" };
  const refusal = await library.change({ ...change, path: "world/more.lore", base: null });
  assert.match(refusal.kind === "refused" ? refusal.reason : "", /up to 200 files/);
  assert.equal((await library.change({ ...change, path, base: revision })).kind, "done");
});

testWithPermissions("a write that is called off leaves the file, and nothing else", async () => {
  await using folder = await tempFolder();
  const path = join(folder.path, "a.lore");
  writeWhole(path, "kept");
  assert.equal(writeWhole(path, "late", () => false), false);
  assert.deepEqual([readdirSync(folder.path), await Deno.readTextFile(path)], [["a.lore"], "kept"]);
});

Deno.test("an invitation is spent once, survives a failed grant, and runs out", async () => {
  let now = 0;
  using kv = await Deno.openKv(":memory:");
  const invitations = new Invitations(kv, () => now), grant = () => Promise.resolve();
  const [one, other, printed] = await Promise.all(
    [false, false, true].map(async (isPassing) =>
      (await invitations.issue({ role: "writer", isPassing })).split("=")[1]
    ),
  );
  const nextRun = new Invitations(kv, () => now);
  assert.deepEqual([
    await nextRun.roleOf(one),
    await nextRun.roleOf(printed),
    await invitations.roleOf(printed),
  ], ["writer", null, "writer"]);
  await assert.rejects(invitations.redeem(one, () => Promise.reject(new Error("full disk"))));
  const together = [invitations.redeem(one, grant), invitations.redeem(one, grant)];
  assert.deepEqual((await Promise.all(together)).sort(), [false, true]);
  const first = (await invitations.issue({ role: "admin", isPassing: true })).split("=")[1];
  assert.equal(await invitations.roleOf(first), "admin");
  await new Accounts(kv).adopt({ id: "a", name: "Anna", roles: ["admin"] } as never);
  assert.equal(await invitations.roleOf(first), null);
  now = INVITATION_MS;
  assert.equal(await invitations.redeem(other, grant), false);
});

import assert from "node:assert/strict";
import { Accounts } from "../../../server/accounts/accounts.ts";
import { newToken } from "../../../server/accounts/tokens.ts";
import { faultInPassword } from "../../../sim/game/credentials.ts";
import { SIGN_IN_MS, SignIns } from "../../../server/accounts/sign_ins.ts";

const password = "a caf\u00e9 at dawn";

Deno.test("of those who ask for one name at once, one gets it", async () => {
  using kv = await Deno.openKv(":memory:");
  const accounts = new Accounts(kv);
  const results = await Promise.allSettled(
    ["Straße", "STRASSE", "strasse"].map((name) => accounts.create({ name, password })),
  );
  const outcomes = results.map((result) => "reason" in result ? result.reason.reason : "made");
  assert.deepEqual(outcomes.sort(), ["made", "taken", "taken"]);
  assert.equal((await Array.fromAsync(kv.list({ prefix: ["accounts"] }))).length, 1);
});

Deno.test("an account opens to its password in any form, and keeps its first spelling", async () => {
  using kv = await Deno.openKv(":memory:");
  const accounts = new Accounts(kv), made = await accounts.create({ name: "Глеб", password });
  assert.deepEqual(
    await accounts.verify({ name: "ГЛЕБ", password: password.normalize("NFD") }),
    made,
  );
  await assert.rejects(accounts.verify({ name: "Глеб", password: "" }), { field: "password" });
  for (const name of ["Борис", "", "\ud800", "ﷺ".repeat(500)]) {
    await assert.rejects(accounts.verify({ name, password }), { reason: "wrong", field: "name" });
  }
});

Deno.test("the name that grows most when it is folded still fits a key", async () => {
  using kv = await Deno.openKv(":memory:");
  const accounts = new Accounts(kv), name = Array(24).fill(`ﷺ${"\u0f77".repeat(4)}`).join("-");
  const made = await accounts.create({ name, password });
  assert.deepEqual(await accounts.named(name), made);
});

Deno.test("a password has 8 to 256 characters, however many bytes they take", () => {
  const lengths = [7, 8, 256, 257].map((length) => faultInPassword("😀".repeat(length)) === null);
  assert.deepEqual(lengths, [false, true, true, false]);
});

Deno.test("a sign-in lasts until it is ended or expires, and no secret is stored", async () => {
  using kv = await Deno.openKv(":memory:");
  let now = 0;
  const signIns = new SignIns(kv, () => now), browser = newToken();
  const { id } = await new Accounts(kv).create({ name: "Anna", password });
  const first = await signIns.begin(id, browser), second = await signIns.begin(id, browser);
  const stored = JSON.stringify(await Array.fromAsync(kv.list({ prefix: [] })));
  for (const secret of [first, browser, password]) assert.ok(!stored.includes(secret));

  await signIns.end((await signIns.find(first))!);
  assert.equal(await signIns.find(first), null);
  now = SIGN_IN_MS - 1;
  assert.equal((await signIns.find(second))?.account, id);
  now = SIGN_IN_MS;
  assert.equal(await signIns.find(second), null);
});

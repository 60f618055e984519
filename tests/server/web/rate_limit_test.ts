import assert from "node:assert/strict";
import { callerAt, RateLimit, WorkQueue } from "../../../server/web/rate_limit.ts";

Deno.test("a limit allows a burst, says how long to wait, and keeps callers apart", () => {
  const limit = new RateLimit({ burst: 2, perSecond: 0.1 }, "Slow down.");
  limit.spend("a", 0);
  limit.spend("a", 0);
  assert.throws(() => limit.spend("a", 3000), { status: 429, message: /in 7 seconds/ });
  limit.spend("b", 3000);
  limit.spend("a", 10_001);
  for (let i = 0; i < 2; i++) limit.spend("a", 1e9);
  assert.throws(() => limit.spend("a", 1e9), { status: 429 });
});

Deno.test("an IPv6 network counts as one caller, and IPv4 as itself in either spelling", () => {
  assert.equal(callerAt("2001:db8::1"), callerAt("2001:db8:0:0:ffff:1:2:3"));
  assert.notEqual(callerAt("2001:db8::1"), callerAt("2001:db8::1:0:0:0:1"));
  assert.equal(callerAt("::ffff:192.0.2.1"), callerAt("192.0.2.1"));
  assert.notEqual(callerAt("::ffff:192.0.2.1"), callerAt("::ffff:192.0.2.2"));
});

Deno.test("a full queue turns work away, and a failed job frees its place", async () => {
  const queue = new WorkQueue({ running: 1, waiting: 1 }), gate = Promise.withResolvers();
  let hasStarted = false;
  const first = queue.run(() => gate.promise);
  const second = queue.run(() => Promise.resolve(hasStarted = true));
  await assert.rejects(queue.run(() => Promise.resolve()), { status: 503 });
  assert.equal(hasStarted, false);
  gate.reject(new Error("failed"));
  await assert.rejects(first, /failed/);
  assert.equal(await second, true);
});

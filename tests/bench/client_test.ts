import assert from "node:assert/strict";
import { framesIn } from "./client_trace.ts";

Deno.test("a traced frame is charged with every task of its thread until the next frame", () => {
  const task = (ts: number, tid = 1) => ({
    name: "RunTask",
    pid: 1,
    tid,
    ts,
    dur: 3000,
    tdur: 1000,
  });
  const frame = (ts: number) => [task(ts), { ...task(ts + 10), name: "FireAnimationFrame" }];
  const second = { ...task(20_020), name: "FireAnimationFrame" }, worker = task(25_000, 2);
  const events = [0, 20_000, 40_000, 60_000].flatMap(frame);
  assert.deepEqual(framesIn([task(30_000), second, worker, ...events]), [
    { atMs: 20, cpuMs: 2, wallMs: 6 },
    { atMs: 40, cpuMs: 1, wallMs: 3 },
  ]);
});

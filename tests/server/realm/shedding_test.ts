import assert from "node:assert/strict";
import { MOST_SLACK, Shedding } from "../../../server/realm/shedding.ts";
const second = (ms: number, worst = ms) => [...Array(57).fill(ms), worst, worst, worst];

Deno.test("a strained realm sheds more up to a limit, and takes work up again slowly", () => {
  const shedding = new Shedding(),
    slacks = (count: number, ticks: number[]) =>
      Array.from({ length: count }, () => (shedding.judge(ticks), shedding.slack));
  assert.deepEqual(slacks(2, second(1, 40)), [1, 1], "a pause of the machine's is no strain");
  assert.deepEqual(slacks(5, second(12, 20)), [2, 3, 4, MOST_SLACK, MOST_SLACK]);
  assert.equal(slacks(30, second(8, 12)).at(-1), MOST_SLACK);
  assert.deepEqual(slacks(30, second(4, 6)).filter((_, at) => at % 10 >= 8), [4, 3, 3, 2, 2, 1]);
});

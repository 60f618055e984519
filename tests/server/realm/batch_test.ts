import assert from "node:assert/strict";
import fc from "fast-check";
import { BatchWriter, type Frame, framesIn } from "../../../server/realm/batch.ts";

Deno.test("frames cross in a batch in order, and a later batch leaves them alone", () => {
  const frame = fc.tuple(
    fc.constantFrom<Frame["kind"]>("connect", "bytes", "close"),
    fc.integer({ min: 0, max: 2 ** 32 - 1 }),
    fc.uint8Array({ maxLength: 3000, size: "max" }),
  ).map(([kind, link, bytes]) => ({ kind, link, bytes }));
  fc.assert(
    fc.property(fc.array(fc.array(frame), { maxLength: 3 }), (rounds) => {
      const writer = new BatchWriter();
      const batches = rounds.map((frames) => (frames.forEach((f) => writer.add(f)), writer.take()));
      assert.deepEqual(batches.map((batch) => [...framesIn(batch)]), rounds);
    }),
    { seed: 7, numRuns: 20 },
  );
});

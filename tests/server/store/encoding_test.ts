import assert from "node:assert/strict";
import { decodeEntry, encodeChange } from "../../../server/store/encoding.ts";

Deno.test("a stored record holds on to no more memory than its own bytes", () => {
  for (const letters of [20, 200, 2000]) {
    const change = { table: "notes", key: 1, value: { text: "x".repeat(letters) } };
    const entry = encodeChange(change), bytes = entry[2]!;
    assert.equal(bytes.buffer.byteLength, bytes.length);
    assert.deepEqual(decodeEntry(entry), change);
  }
});

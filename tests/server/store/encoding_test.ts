import assert from "node:assert/strict";
import fc from "fast-check";
import {
  decodeEntry,
  decodeUnit,
  encodeChange,
  encodeUnit,
} from "../../../server/store/encoding.ts";

const roundTrip = (changes) => decodeUnit(encodeUnit(changes.map(encodeChange)))!.map(decodeEntry);

Deno.test("any plain data comes back from a save as it went in, with its keys in order", () => {
  const value = fc.anything({
    withTypedArray: true,
    withMap: true,
    withSet: true,
    withBigInt: true,
    stringUnit: "binary",
  });
  const key = fc.oneof(fc.string({ unit: "binary" }), fc.maxSafeInteger());
  const change = fc.tuple(key, value).map(([key, value]) => ({ table: "t", key, value: [value] }));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 4 }), (changes) => {
      const back = roundTrip(changes);
      assert.deepEqual(back, structuredClone(changes));
      assert.equal(Deno.inspect(back, { depth: 9 }), Deno.inspect(changes, { depth: 9 }));
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("values that are easily mistaken for a deletion or for each other are kept", () => {
  const values = [0, -0, "", false, NaN, 2 ** 53, "\ufeffa", JSON.parse('{"__proto__":1}'), null];
  const changes = values.map((value, key) => ({ table: "t", key, value }));
  assert.deepEqual(roundTrip(changes), changes);
});

Deno.test("the bytes of a stored unit never change", () => {
  const changes = [
    { table: "t", key: 7, value: { b: 1.5, a: new Int16Array([-2]), c: "é" } },
    { table: "t", key: "k", value: null },
  ];
  const value = "a3" + "6162f93e00" + "6161d84d42feff" + "616362c3a9";
  const unit = "6e43bbd6" + "82" + `8361740752${value}` + "836174616bf6";
  assert.equal(encodeUnit(changes.map(encodeChange)).toHex(), unit);
  assert.deepEqual(decodeUnit(Uint8Array.fromHex(unit))!.map(decodeEntry), changes);
});

Deno.test("a unit with any bit flipped or any end cut off is found out", () => {
  const unit = encodeUnit([encodeChange({ table: "people", key: 1, value: { name: "Anna" } })]);
  for (let bit = 0; bit < unit.length * 8; bit++) {
    assert.equal(decodeUnit(unit.with(bit >> 3, unit[bit >> 3] ^ (1 << (bit & 7)))), null);
    assert.equal(decodeUnit(unit.subarray(0, bit >> 3)), null);
  }
});

Deno.test("a stored record holds on to no more memory than its own bytes", () => {
  for (const letters of [20, 200, 2000]) {
    const change = { table: "notes", key: 1, value: { text: "x".repeat(letters) } };
    const entry = encodeChange(change), bytes = entry[2]!;
    assert.equal(bytes.buffer.byteLength, bytes.length);
    assert.deepEqual(decodeEntry(entry), change);
  }
});

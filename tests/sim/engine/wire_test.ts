import assert from "node:assert/strict";
import fc from "fast-check";
import { between, flag, int, MalformedError, oneOf, text, uint } from "../../../sim/engine/mod.ts";
import { BitReader, BitWriter, low16, unwrap16 } from "../../../sim/engine/wire/bits.ts";
import { Layout } from "../../../sim/engine/wire/layout.ts";
import { decodeUtf8, encodeUtf8 } from "../../../sim/engine/wire/utf8.ts";
import { Arena, HOME } from "./arena.ts";

const SEEDED = { seed: 1, numRuns: 300 };

Deno.test("any run of values is read back as it was written", () => {
  const value = fc.oneof(
    fc.record({ kind: fc.constant("count"), value: fc.integer({ min: 0, max: 2 ** 52 - 1 }) }),
    fc.record({ kind: fc.constant("signed"), value: fc.integer() }),
    fc.integer({ min: 0, max: 32 }).chain((bits) =>
      fc.record({
        kind: fc.constant("uint"),
        bits: fc.constant(bits),
        value: fc.integer({ min: 0, max: 2 ** bits - 1 }),
      })
    ),
  );
  fc.assert(
    fc.property(fc.array(value, { size: "medium" }), (values) => {
      const out = new BitWriter();
      for (const item of values) {
        const mark = out.length;
        out.uint(0xffff_ffff, 32);
        out.truncate(mark);
        if ("bits" in item) out.uint(item.value, item.bits);
        else out[item.kind](item.value);
      }
      const from = new BitReader(out.bytes());
      for (const item of values) {
        assert.equal("bits" in item ? from.uint(item.bits) : from[item.kind](), item.value);
      }
      from.finish();
    }),
    SEEDED,
  );
});

Deno.test("a counter is recovered from its low bits on either side of a wrap", () => {
  const gap = fc.integer({ min: -32768, max: 32767 });
  fc.assert(
    fc.property(fc.integer({ min: 32768, max: 2 ** 45 }), gap, (near, gap) => {
      assert.equal(unwrap16(low16(near + gap), near), near + gap);
    }),
    SEEDED,
  );
});

Deno.test("text is the same UTF-8 as the platform's, and no other bytes are taken for it", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary" }), fc.string(), (wide, ascii) => {
      const words = `${wide}%41${ascii}`;
      assert.deepEqual(encodeUtf8(words), new TextEncoder().encode(words));
      assert.equal(decodeUtf8(encodeUtf8(words)), words);
    }),
    SEEDED,
  );
  for (const bytes of [[0x80], [0xc0, 0x80], [0xed, 0xa0, 0x80], [0xe2, 0x82]]) {
    assert.throws(() => decodeUtf8(Uint8Array.from(bytes)), MalformedError);
  }
});

Deno.test("every kind of field survives a chain of deltas, and both matchers agree", () => {
  const table = {
    wide: uint(32),
    signed: int(32),
    'odd "name"': between(-3, 2000),
    only: oneOf(["one"]),
    choice: oneOf(["a", null, 3]),
    lit: flag(),
    name: text(40),
  };
  const state = fc.record({
    wide: fc.oneof(fc.nat(70), fc.integer({ min: 0, max: 2 ** 32 - 1 })),
    signed: fc.integer(),
    'odd "name"': fc.integer({ min: -3, max: 2000 }),
    only: fc.constant("one"),
    choice: fc.constantFrom("a", null, 3),
    lit: fc.boolean(),
    name: fc.string({ unit: "binary", maxLength: 10 }),
  });
  const layout = new Layout("thing", table), compiled = new Layout("thing", table);
  compiled.compile();
  fc.assert(
    fc.property(fc.array(state), (states) => {
      let sent = layout.initial;
      for (const next of states) {
        const values = layout.valuesOf(next, sent), out = new BitWriter();
        assert.equal(compiled.matches(next, sent), layout.matches(next, sent));
        assert.ok(compiled.matches(next, [0, ...values], 1));
        layout.writeChanges(out, values, sent);
        sent = layout.readChanges(new BitReader(out.bytes()), sent);
        assert.deepEqual(layout.fill({}, sent), { ...next });
      }
    }),
    SEEDED,
  );
});

Deno.test("a field that cannot be made says why", () => {
  assert.throws(() => uint(33), /from 1 to 32 bits, not 33/);
  assert.throws(() => between(2, 1), /cannot run from 2 to 1/);
  assert.throws(() => oneOf([]), /at least one choice/);
  assert.throws(() => text(0), /from 1 to 4096 bytes/);
});

Deno.test("the bytes of a short session are those that docs/protocol.md gives", () => {
  const hex = (bytes: Uint8Array) =>
    [...bytes].map((b) => b.toString(16).padStart(2, "0")).join(" ");
  const arena = new Arena(), up: string[] = [], down: string[] = [];
  arena.onSend = (_, bytes) => down.push(hex(bytes));
  const guest = arena.join({}, arena.addRunner({ x: HOME, y: HOME }));
  guest.tamper = (bytes) => (up.push(hex(bytes)), [bytes]);
  arena.run(300);
  assert.deepEqual([up[0], down[0], down.at(-1)], ["00 01 21 06", "00 04", "00 00"]);
});

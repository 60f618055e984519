import assert from "node:assert/strict";
import fc from "fast-check";
import { createLog, formatRecord, type LogRecord } from "../../server/log/mod.ts";

Deno.test("a record reaches every sink whole, and reads as one line", () => {
  const records: LogRecord[] = [], lines: string[] = [];
  const log = createLog((record) => records.push(record), (r) => lines.push(formatRecord(r)));
  log({
    level: "warn",
    source: "web",
    text: "Left\n\x1b[2J",
    fields: { player: 'Глеб"', link: 3 },
  });
  assert.equal(records[0].text, "Left\n\x1b[2J");
  assert.equal(lines[0].slice(9), 'warn  web: Left\\u{a}\\u{1b}[2J player="Глеб\\"" link=3');
});

Deno.test("no text of a user's can start a line, steer the terminal or fill it", () => {
  const unit = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(..."\n\r\x1b\x9b\u2028\u202e"),
  );
  fc.assert(
    fc.property(fc.string({ unit }), fc.nat(300), (words, times) => {
      const text = words.repeat(times), fields = { player: words };
      const line = formatRecord({ time: 0, level: "info", source: "realm", text, fields });
      assert.doesNotMatch(line, /[\p{Cc}\u2028\u2029\u202e]/u);
      assert.ok(line.length < 20_000);
    }),
    { seed: 5 },
  );
});

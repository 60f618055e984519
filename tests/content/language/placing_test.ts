import assert from "node:assert/strict";
import fc from "fast-check";
import { placeUnits } from "../../../content/language/checking/placing.ts";
import type { Placed } from "../../../content/language/checking/units.ts";
import { Workspace } from "../../../content/language/portable.ts";

const { lexicon } = new Workspace();
const place = (lines: string[], before: Placed[] = []) =>
  placeUnits(lines, { file: "a.lore", before, lexicon });
const shown = (placed: Placed[]) =>
  placed.map(({ unit, start }) => [start, unit.kind?.kind, unit.lines]);

Deno.test("a file read again after any edit has the passages of one read afresh", () => {
  // Few lines, so that neighbours are often alike. `qeust` is a head only after an `end`.
  const lines = fc.array(fc.constantFrom("words a", "qeust b", "end", "", "# c", "- d"));
  const edit = fc.tuple(fc.nat(30), fc.nat(6), lines);
  fc.assert(
    fc.property(lines, fc.array(edit), (text, edits) => {
      let placed = place(text);
      for (const [at, removed, added] of edits) {
        text = text.toSpliced(at, removed, ...added);
        placed = place(text, placed);
        assert.deepEqual(shown(placed), shown(place(text)));
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

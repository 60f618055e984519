import assert from "node:assert/strict";
import fc from "fast-check";
import { matchTokens } from "../../../content/language/reading/abridging.ts";
import { matchShapes } from "../../../content/language/reading/shapes.ts";
import { tokensOf } from "../../../content/language/reading/tokens.ts";
import { writeLore } from "../../bench/lore_corpus.ts";

const LINES = writeLore(800, 7).flatMap((text) => text.split("\n"));
const SLIPS = [
  ..."()[]{}|:,%-#/",
  "'s",
  " x ",
  " 2 ",
  " plus ",
  " times ",
  " not ",
  " as ",
  " or ",
];

function assertSameMatch(line: string) {
  const tokens = tokensOf(line);
  assert.deepEqual(matchTokens(tokens), matchShapes(tokens.map(({ shape }) => shape)), line);
}

Deno.test("a line matched in parts has the tree, or the failure, of the line matched whole", () => {
  for (const line of [...LINES, "give (2 fang) now", "cast old man as person"]) {
    assertSameMatch(line);
  }
  const slip = fc.tuple(fc.nat(), fc.constantFrom(...SLIPS));
  fc.assert(
    fc.property(fc.constantFrom(...LINES), fc.array(slip, { maxLength: 3 }), (line, slips) => {
      for (const [place, text] of slips) {
        const at = place % (line.length + 1);
        line = line.slice(0, at) + text + line.slice(at);
      }
      assertSameMatch(line);
    }),
    { seed: 1, numRuns: 500 },
  );
});

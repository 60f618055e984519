import assert from "node:assert/strict";
import { GridFile } from "../../../../client/paint/figures/grids.ts";
import { readerOf } from "../../../../client/paint/figures/layers.ts";

const read = (...lines) => new GridFile(lines.join("\n"), { file: "hats.txt", letters: "ab" });

Deno.test("grids side by side take their names and their corner from the heading", () => {
  const file = read("# A comment.", "cap: front side @ -1,-5", "a. bbb", ".b ...");
  assert.deepEqual(file.get("cap.front"), [
    { x: -1, y: -5, letter: "a" },
    { x: 0, y: -4, letter: "b" },
  ]);
  assert.deepEqual(file.get("cap.side").map(({ x }) => x), [-1, 0, 1]);
});

Deno.test("a grid placed at bottom stands centred on its origin, with either line ending", () => {
  assert.deepEqual(read("pin: @ bottom\r", ".a.\r", "..b\r", "\r").get("pin"), [
    { x: 0, y: -2, letter: "a" },
    { x: 1, y: -1, letter: "b" },
  ]);
});

Deno.test("a recipe lays its parts in order, and a plus draws a line where they meet", () => {
  const parts = ["bar: @ 0,0", "aaaa", "", "dot: @ 0,0", "b", ""];
  const file = read(...parts, "plain = bar dot@1,0", "lined = bar +dot@1,0");
  const rowOf = (name) => [-1, 0, 1, 2, 3].map((x) => readerOf(file.get(name))(x, 0) ?? ".");
  assert.equal(rowOf("plain").join(""), ".abaa");
  assert.equal(rowOf("lined").join(""), ".kbka");
});

Deno.test("a recipe can mirror a part, or upend it, about the origin", () => {
  const file = read("dot: @ 2,-3", "a", "", "flips = dot< dot^ dot<^@1,0");
  assert.deepEqual(file.get("flips").map(({ x, y }) => [x, y]), [[-3, -3], [2, 2], [-2, 2]]);
});

Deno.test("a shared text fills in only what a file leaves out, from the file's own parts", () => {
  const file = read("dot: @ 0,0", "a", "", "rest = dot");
  file.fillFrom("dot: @ 0,0\nb\n\nrest = unknown\nhop = dot@0,-2", "gait.txt");
  assert.deepEqual(file.get("rest"), [{ x: 0, y: 0, letter: "a" }]);
  assert.deepEqual(file.get("hop"), [{ x: 0, y: -2, letter: "a" }]);
});

const FAULTS: [string, string[], string][] = [
  ["a ragged row", ["cap: @ 0,0", "aa", "a"], '3: "cap" is 2 wide, but this row is 1'],
  ["a stray letter", ["# A comment.", "cap: @ 0,0", "az"], '3: "z" in "cap" names no role'],
  ["a missing column", ["cap: a b @ 0,0", "a a", "a"], "3: 1 grids side by side, but 2 named"],
  ["a heading without rows", ["", "cap: @ 0,0"], '2: "cap" has no rows'],
  ["a name used twice", ["cap: @ 0,0", "a", "", "cap = cap"], '4: "cap" is drawn twice'],
  ["an unknown part", ["cap = brim@0,1"], '1: no grid named "brim" comes before this line'],
  ["rows without a heading", ["aa"], '1: expected a heading such as "hat: front side @ -8,-22"'],
  ["an empty recipe", ["cap ="], '1: expected a recipe such as "pup = body head@0,1"'],
];

for (const [fault, lines, words] of FAULTS) {
  Deno.test(`${fault} is refused with its file and line`, () => {
    assert.throws(() => read(...lines), { message: `hats.txt:${words}` });
  });
}

Deno.test("asking for a grid that is not drawn names the file and the grid", () => {
  assert.throws(() => read().get("cap"), { message: 'hats.txt has no grid named "cap"' });
});

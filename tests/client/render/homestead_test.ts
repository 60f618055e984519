import assert from "node:assert/strict";
import { Layout } from "../../../client/render/homestead/layout.ts";
import type { Shape } from "../../../sim/action/homestead/designs.ts";

const SHAPES: Record<string, Shape> = {
  "#": "masonry",
  D: "door",
  "=": "fence",
  _: "boards",
  "~": "soil",
};

function roofsOver(...rows: string[]) {
  const pieces = rows.flatMap((row, y) =>
    [...row].flatMap((letter, x) =>
      SHAPES[letter] ? [{ x: 10 + x, y: 12 + y, shape: SHAPES[letter], design: "", since: 0 }] : []
    )
  );
  return new Layout({ owner: 1, centre: [16, 16], pieces }).houses.map(({ roof }) =>
    `${roof.fabric} ${roof.tiles.length}`
  );
}

Deno.test("a walled floor has a roof, which the next room shares and a garden wall does not", () => {
  assert.deepEqual(roofsOver("########", "#_D_#~~#", "#D####D#"), ["masonry 15"]);
});

Deno.test("there is no roof over a floor that a gap or a fence leaves open, or over bare grass", () => {
  for (const south of ["#.##", "#=##"]) assert.deepEqual(roofsOver("####", "#__#", south), []);
  assert.deepEqual(roofsOver("####", "#..#", "#D##"), []);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { findPath, openSpotNear } from "../../../sim/action/paths.ts";
import { followPath } from "../../../sim/action/walking.ts";
import { centreOf } from "../../../sim/core/mod.ts";
import { OPEN_GROUND, yard } from "../../support/yard.ts";

const SIDE = 9;

function canFlood(obstacles, [goalX, goalY]) {
  const reached = new Set(["0,0"]);
  for (const key of reached) {
    const [x, y] = key.split(",").map(Number);
    for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      if (!obstacles.isSolid(0, x + dx, y + dy)) reached.add(`${x + dx},${y + dy}`);
    }
  }
  return reached.has(`${goalX},${goalY}`);
}

Deno.test("a path is found wherever there is one, and a body can walk it", () => {
  const row = fc.array(fc.constantFrom(".", ".", ".", "#"), { minLength: SIDE, maxLength: SIDE });
  const rows = fc.array(row.map((tiles) => tiles.join("")), { minLength: SIDE, maxLength: SIDE });
  fc.assert(
    fc.property(rows, fc.nat(SIDE - 1), fc.nat(SIDE - 1), (rows, x, y) => {
      const obstacles = yard(...rows.with(0, `.${rows[0].slice(1)}`)), goal = centreOf([x, y]);
      const path = findPath(centreOf([0, 0]), goal, { obstacles, mostTiles: SIDE * SIDE });
      assert.equal(path !== null, canFlood(obstacles, [x, y]));
      if (!path) return;
      const walker = { ...centreOf([0, 0]), facing: "south" as const, path };
      while (walker.path.length > 0) followPath(walker, 19, obstacles);
      assert.deepEqual([walker.x, walker.y], [goal.x, goal.y]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

Deno.test("a search gives up when it has tried as many tiles as it may", () => {
  const search = { obstacles: OPEN_GROUND, mostTiles: 50 };
  assert.equal(findPath(centreOf([0, 0]), centreOf([60, 0]), search), null);
  assert.equal(findPath(centreOf([0, 0]), centreOf([40, 0]), search)?.length, 40);
});

Deno.test("the nearest open tile is found from inside a wall", () => {
  assert.deepEqual(openSpotNear(centreOf([1, 1]), yard("####.", "###.#")), centreOf([3, 1]));
  assert.equal(openSpotNear(centreOf([1, 1]), yard()), null);
});

import assert from "node:assert/strict";
import { landmarkAt, placeOnMap, sideBySide } from "../../../../client/ui/hud/places.ts";
import { centreOf } from "../../../../sim/core/mod.ts";
import type { Landmark } from "../../../../sim/game/messages.ts";

const LANDMARKS: Landmark[] = [
  { name: "Home", kind: "home", spot: centreOf([102, 100]), radiusTiles: 3 },
  { name: "Ashford", kind: "settlement", spot: centreOf([100, 100]), radiusTiles: 10 },
  { name: "Hollow Wood", kind: "wood", spot: centreOf([140, 100]), radiusTiles: 10 },
];

function namesAlong(path: [x: number, space?: number][]) {
  let before: Landmark | null = null;
  return path.map(([x, space]) => {
    before = landmarkAt(centreOf([x, 100], space), { landmarks: LANDMARKS, before });
    return before?.name ?? null;
  });
}

Deno.test("a landmark is entered at its edge, and left only some way beyond it", () => {
  assert.deepEqual(
    namesAlong([[111], [110], [113], [115], [113], [131]]),
    [null, "Ashford", "Ashford", null, null, "Hollow Wood"],
  );
});

Deno.test("a hero at home or indoors is still in their village", () => {
  assert.deepEqual(namesAlong([[102], [3, 9], [102]]), ["Ashford", "Ashford", "Ashford"]);
});

Deno.test("a spot falls on the map by its offset, or at the edge along its bearing", () => {
  const view = { centre: centreOf([100, 100]), width: 96, height: 60, pixelsPerTile: 2 };
  assert.deepEqual(placeOnMap(view.centre, view), { x: 48, y: 30, isBeyond: false });
  assert.deepEqual(placeOnMap(centreOf([110, 95]), view), { x: 68, y: 20, isBeyond: false });
  assert.deepEqual(placeOnMap(centreOf([20, 120]), view), { x: 8, y: 40, isBeyond: true });
  assert.equal(placeOnMap(centreOf([100, 100], 4), view), null);
});

Deno.test("marks on one spot stand side by side, and stay on the map", () => {
  const marks = [{ x: 92, y: 8 }, { x: 92, y: 8 }, { x: 90, y: 10 }, { x: 92, y: 40 }];
  assert.deepEqual(sideBySide(marks, { apart: 7, width: 100 }).map(({ x }) => x), [92, 85, 78, 92]);
});

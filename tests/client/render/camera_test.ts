import assert from "node:assert/strict";
import { aimCamera } from "../../../client/render/camera.ts";
import { Framing } from "../../../client/render/framing.ts";
import { sampleBuildings } from "../../../client/paint/scenery/gallery.ts";
import { Terrain } from "../../../sim/action/terrain.ts";
import { PIXEL } from "../../../sim/core/mod.ts";
import { type Chunk, Ground, spaceOfFloor } from "../../../sim/land/mod.ts";
import { bareChunk } from "../paint/scenery/pixels.ts";

function cameraIn(chunk: Chunk, [x, y]: number[], height = 216) {
  const terrain = new Terrain();
  terrain.add(chunk);
  return aimCamera({ space: chunk.space, x: x * PIXEL, y: y * PIXEL }, {
    terrain,
    width: 384,
    height,
  });
}

Deno.test("the camera holds still on a small room, and stops just past a large one's walls", () => {
  const roomOf = (side: number): Chunk => (
    {
      ...bareChunk(Ground.floor),
      space: 1,
      room: { width: side, height: side, kind: "keep", style: "west" },
    }
  );
  assert.deepEqual(cameraIn(roomOf(10), [24, 40]), cameraIn(roomOf(10), [130, 130]));
  const first = cameraIn(roomOf(32), [24, 40]), last = cameraIn(roomOf(32), [488, 488]);
  assert.deepEqual([first.left, first.top, last.left + 384, last.top + 216], [-24, -24, 536, 536]);
});

Deno.test("a small screen looks up at a minster by degrees, and never at a house", () => {
  const townWith = (kind: string): Chunk => (
    {
      ...bareChunk(Ground.grass),
      buildings: [sampleBuildings().find((sample) => sample.kind === kind)!],
    }
  );
  const [minster, house] = [townWith("minster"), townWith("house")];
  const liftAt = (y: number, height?: number) =>
    cameraIn(house, [72, y], height).top - cameraIn(minster, [72, y], height).top;
  const lifts = Array.from({ length: 240 }, (_, step) => liftAt(88 + step));
  assert.deepEqual([lifts[0], lifts.at(-1), liftAt(88, 368)], [36, 0, 0]);
  assert.ok(lifts.slice(1).every((lift, n) => Math.abs(lift - lifts[n]) <= 1));
});

Deno.test("in a site the camera leans into the room, never jumps, and shows no more than is sent", () => {
  const space = spaceOfFloor(1, 0), framing = new Framing();
  const rooms = [{ id: 0, floor: 0, room: { x: 10, y: 10, width: 16, height: 9 } }];
  const leanAt = (x, y, { width = 384, height = 216 } = {}) => {
    const camera = { space, left: x - width / 2, top: y - height / 2, width, height };
    const hero = { space, x: x * PIXEL, y: y * PIXEL };
    const { left, top } = framing.frame(camera, { hero, rooms, elapsedMs: 16 });
    return [left - camera.left, top - camera.top];
  };
  assert.deepEqual([leanAt(410, 300), leanAt(300, 240)], [[-57, -32], [-12, -8]]);
  assert.deepEqual(leanAt(410, 300, { width: 560, height: 368 }), [0, 0]);
  const leans = Array.from({ length: 200 }, (_, step) => leanAt(350 + step, 232)[0]);
  assert.ok(leans.slice(1).every((lean, n) => Math.abs(lean - leans[n]) <= 7));
  assert.equal(leans.at(-1), 0);
});

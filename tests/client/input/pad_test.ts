import assert from "node:assert/strict";
import { Pads } from "../../../client/input/pad.ts";

function heard(readings: { axes?: number[]; down?: number; atMs?: number }[], isInMenu = false) {
  const strokes: string[] = [],
    pads = new Pads((code, stroke) => strokes.push(`${code} ${stroke}`));
  for (const { axes = [], down, atMs = 0 } of readings) {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: index === down }));
    pads.read([{ axes, buttons }], { nowMs: atMs, isInMenu: () => isInMenu });
  }
  return strokes;
}

Deno.test("a worn stick does not walk, and one at the edge of its dead zone does not chatter", () => {
  assert.deepEqual(heard([{ axes: [0.2, -0.2] }]), []);
  assert.deepEqual(heard([0.4, 0.3, 0.4, 0.1].map((x) => ({ axes: [x, 0] }))), [
    "PadStickRight down",
    "PadStickRight up",
  ]);
});

Deno.test("a stick walks on a diagonal, but moves a menu one way", () => {
  const lean = [{ axes: [-0.6, 0.7] }];
  assert.deepEqual(heard(lean), ["PadStickLeft down", "PadStickDown down"]);
  assert.deepEqual(heard(lean, true), ["PadStickDown down"]);
});

Deno.test("a held D-pad repeats after a pause, and a held A never does", () => {
  const hold = (down: number) => heard([0, 200, 400, 450].map((atMs) => ({ down, atMs })));
  assert.deepEqual(hold(13), ["PadDown down", "PadDown repeat"]);
  assert.deepEqual(hold(0), ["PadA down"]);
});

import assert from "node:assert/strict";
import { paintVeil, Sketch } from "../../../client/paint/sprite.ts";
import { Atlas } from "../../../client/render/atlas.ts";
import { pictureOf, Raster } from "../../../client/render/raster.ts";
import { drawRipples, packRipple } from "../../../client/render/ripples.ts";

const KEY = { r: 0xff0000, g: 0x00ff00, b: 0x0000ff, ".": 0 };
const LETTERS = new Map(Object.entries(KEY).map(([letter, colour]) => [colour, letter]));
const FLAG = pictureOf(new Sketch().grid(["rg", "b "], { x: 0, y: 0, key: KEY }).bake());

const colourAt = ({ rgba }: Raster, at: number) =>
  new DataView(rgba.buffer).getUint32(4 * at) >>> 8;

function drawn(draw: (on: Raster) => void) {
  const on = new Raster(3, 3);
  draw(on);
  return Array.from(on.pixels, (_, at) => LETTERS.get(colourAt(on, at)) ?? "?").join("").match(
    /.../g,
  );
}

Deno.test("a picture is clipped at every edge, and wraps round none", () => {
  assert.deepEqual(drawn((on) => on.draw(FLAG, 2, 0)), ["..r", "..b", "..."]);
  assert.deepEqual(drawn((on) => on.draw(FLAG, -1, 2)), ["...", "...", "g.."]);
  assert.deepEqual(drawn((on) => on.draw(FLAG, 0, -1)), ["b..", "...", "..."]);
  assert.deepEqual(drawn((on) => on.draw(FLAG, 3, 1)), ["...", "...", "..."]);
  assert.deepEqual(drawn((on) => on.pen(KEY.g)(2, -4, 9, 6)), ["..g", "..g", "..."]);
  const ripple = (on: Raster) =>
    drawRipples(on, [packRipple(FLAG)], { at: { x: 2, y: 1 }, nowMs: 0 });
  assert.deepEqual(drawn(ripple), ["...", "..r", "..b"]);
  const fallen = { x: 2, y: 0, lean: Math.PI / 2, alpha: 1 };
  assert.deepEqual(drawn((on) => on.drawLeaning(FLAG, fallen)), ["br.", ".g.", "..."]);
});

Deno.test("veils blend, shadows do not add, and light adds up to white and no further", () => {
  const dot = (colour: number, depth = 1) =>
    pictureOf(paintVeil({ width: 1, height: 1, colour }, () => depth));
  const on = new Raster(1, 1), light = new Raster(1, 1), shaded = new Uint8Array(1);
  on.cover(0xf0a060);
  on.draw(dot(0x102040, 0.498), 0, 0);
  assert.equal(colourAt(on, 0), 0x806050);
  for (const _ of [1, 2]) on.shade(dot(0), { x: 0, y: 0, alpha: 0.5, shaded });
  assert.equal(colourAt(on, 0), 0x403028);
  light.cover(0xc07f3f);
  light.add(dot(0xff0000), 0, 0);
  on.multiply(light);
  assert.equal(colourAt(on, 0), 0x40180a);
});

Deno.test("the atlas keeps what is still drawn, and lets go of the rest", () => {
  const atlas = new Atlas();
  for (const name of ["oak", "wolf"]) atlas.get(name, () => FLAG);
  for (let second = 0; second < 90; second++) {
    atlas.beginFrame(1000 * second);
    atlas.get("oak", () => assert.fail("It was painted again."));
  }
  assert.equal(atlas.find("wolf"), undefined);
});

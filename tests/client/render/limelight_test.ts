import assert from "node:assert/strict";
import { Atlas } from "../../../client/render/atlas.ts";
import { Frame } from "../../../client/render/frame.ts";
import { Limelight } from "../../../client/render/limelight.ts";
import { SOLES } from "../../../client/render/studio.ts";
import { Sketch } from "../../../client/paint/sprite.ts";

function stage() {
  const atlas = new Atlas(), limelight = new Limelight(atlas), hero = { x: 100, y: 100 };
  const personAt = (x: number, y: number) => ({
    picture: atlas.get(
      `${x} ${y}`,
      () => new Sketch().fill([-7, -22, 14, 22], () => 0x808080).bake(),
    ),
    x,
    y: y + SOLES,
    feet: y + SOLES,
  });
  const own = personAt(hero.x, hero.y);
  return (nowMs: number, { others = [] as number[][], neighbours = others.length }) => {
    const frame = new Frame(
      { space: 0, left: 0, top: 0, width: 384, height: 216 },
      { nowMs, darkness: 0, season: "spring", isWet: false, hero, watched: [hero] },
    );
    limelight.addTo(frame, {
      own: [own],
      others: others.map(([x, y]) => personAt(x, y)),
      neighbours,
    });
    const top = frame.overhead.at(-1);
    return {
      shown: top?.picture === own.picture ? top.alpha : 0,
      isPointedAt: frame.signs.length > 0,
    };
  };
}

Deno.test("the hero shows through a body in front of them, and not through one behind", () => {
  const draw = stage();
  assert.deepEqual(draw(1000, { others: [[100, 94]] }), { shown: 0, isPointedAt: false });
  assert.deepEqual(draw(2000, { others: [[102, 106]] }), { shown: 0.6, isPointedAt: false });
});

Deno.test("in a throng the hero is drawn over all and pointed at, until a while after it parts", () => {
  const draw = stage();
  assert.deepEqual(draw(1000, { neighbours: 8 }), { shown: 1, isPointedAt: true });
  assert.ok(draw(1300, { neighbours: 0 }).isPointedAt);
  assert.deepEqual(draw(3000, { neighbours: 0 }), { shown: 0, isPointedAt: false });
});

import assert from "node:assert/strict";
import {
  paintSwing,
  SWING_FRAMES,
  SWING_LIFT_PIXELS,
} from "../../../client/paint/figures/swing.ts";
import { Jolts } from "../../../client/render/jolts.ts";
import { poseOfHero, swingFrameOf, weightOf } from "../../../client/render/poses.ts";
import { movesetsOf, movesOf } from "../../../sim/action/move_vocabulary.ts";
import { covers, phaseOf, sweepOf, ticksOf } from "../../../sim/action/moves.ts";
import { movesIn } from "../../../sim/action/prowess.ts";
import { FACINGS, PIXEL } from "../../../sim/core/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { hasPermissions } from "../../support/permissions.ts";
import { pixelsOf, upTo } from "../paint/figures/pictures.ts";

const WITH_LORE = { ignore: !hasPermissions };

async function blows() {
  return [...movesetsOf(await shippedLore()).values()].flatMap(movesIn).filter(({ missile }) =>
    !missile
  );
}

Deno.test(
  "a trail lies on the ground that its blow covers, and goes to the end of its reach",
  WITH_LORE,
  async () => {
    for (const move of await blows()) {
      for (const facing of FACINGS) {
        // From the side, a blow from above is drawn in the air as it falls.
        const falling = move.gesture === "overhead" && (facing === "east" || facing === "west")
          ? 2
          : 0;
        const trail = upTo(SWING_FRAMES).slice(falling)
          .flatMap((frame) => pixelsOf(paintSwing(move, { facing, frame })))
          .map(({ x, y }) => ({
            space: 0,
            x: (x + 0.5) * PIXEL,
            y: (y + 0.5 + SWING_LIFT_PIXELS) * PIXEL,
          }));
        const sweep = sweepOf({ space: 0, x: 0, y: 0, facing }, move),
          what = `${move.id} ${facing}`;
        assert.ok(trail.every((spot) => covers(sweep, spot, { x: 1, y: 1 })), what);
        const furthest = Math.max(...trail.map(({ x, y }) => Math.hypot(x, y))) / PIXEL;
        assert.ok(furthest >= move.reachPixels - 1, what);
      }
    }
  },
);

Deno.test(
  "a hero winds up, and shows no trail, until the very tick that the blow can land",
  WITH_LORE,
  async () => {
    for (const move of await blows()) {
      for (const actTick of upTo(ticksOf(move))) {
        const hero = {
          act: "attack",
          actTick,
          posture: "open",
          impact: "hit",
          isStepping: false,
        } as const;
        const { pose, gesture } = poseOfHero(hero, { move, nowMs: 0 }),
          phase = phaseOf(move, actTick);
        assert.deepEqual([pose, gesture], [phase === "windUp" ? "windUp" : "attack", move.gesture]);
        if (phase !== "recover") {
          assert.equal(
            swingFrameOf(move, actTick) !== null,
            phase === "active",
          );
        }
      }
      assert.equal(swingFrameOf(move, ticksOf(move) - 1), null, move.id);
    }
  },
);

Deno.test("the three rolls are drawn as light, medium and heavy", WITH_LORE, async () => {
  const moves = movesOf(await shippedLore());
  const weights = ["light_roll", "roll", "heavy_roll"].map((id) => weightOf(moves.get(id)!));
  assert.deepEqual(weights, ["light", "medium", "heavy"]);
});

Deno.test("a struck foe recoils at once, and settles when the server bears the blow out or fails to", () => {
  for (const [impacts, atMs] of [[1, 200], [0, 460]]) {
    const jolts = new Jolts(), foe = { id: 7, impacts: 0 };
    jolts.add(foe.id, { flashes: true, flinches: true, recoil: { x: 6, y: 0 } }, 0);
    assert.ok(jolts.of(foe, 0).flashes);
    assert.deepEqual(jolts.of(foe, 150), {
      flashes: false,
      flinches: true,
      connects: false,
      recoil: { x: 6, y: 0 },
    });
    assert.equal(jolts.of({ ...foe, impacts }, atMs).flinches, false);
    assert.deepEqual(jolts.of({ ...foe, impacts }, atMs + 130).recoil, { x: 0, y: 0 });
  }
});

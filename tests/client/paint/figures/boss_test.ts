import assert from "node:assert/strict";
import { paintBoss } from "../../../../client/paint/figures/boss.ts";
import { BOSS_FRAMES, type BossPose } from "../../../../client/paint/figures/mod.ts";
import { BOSS_ART } from "../../../../sim/action/kinds.ts";
import { creaturesOf } from "../../../../sim/action/vocabulary.ts";
import { shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { boxOf, pixelsOf } from "./pictures.ts";

const picture = (art, more = {}) =>
  paintBoss(art, { pose: "idle", frame: 0, facing: "south", isChanged: false, ...more });
const shapeOf = (art, more = {}) =>
  new Set(pixelsOf(picture(art, more)).map(({ x, y }) => y * 256 + x));
const unlikeness = (one, other) => one.symmetricDifference(other).size / one.union(other).size;

test("each boss is big, has a shape of its own, and changes shape with its phase", () => {
  const shapes = BOSS_ART.map((art) => shapeOf(art));
  for (const [at, art] of BOSS_ART.entries()) {
    const { width, top } = boxOf(picture(art));
    assert.ok(width >= 32 && top <= -40, art);
    assert.ok(
      unlikeness(shapes[at], shapeOf(art, { isChanged: true })) > 0.08,
      `${art} is unchanged`,
    );
    for (const other of shapes.slice(0, at)) assert.ok(unlikeness(shapes[at], other) > 0.2, art);
    const [pose, frame] = ["death" as BossPose, BOSS_FRAMES.death - 1];
    assert.ok(boxOf(picture(art, { pose, frame })).top > top * 0.6, `${art} does not fall`);
  }
});

test("within a phase, no two of a boss's attacks begin with the same wind-up, nor like rest", async () => {
  const alike: string[] = [];
  for (const { art, tier, phases } of creaturesOf(await shippedLore()).values()) {
    for (const [at, { attacks }] of tier === 4 ? phases.entries() : []) {
      for (const facing of ["south", "east"]) {
        const look = { facing, isChanged: at > 0 },
          shapes = [["rest" as string, shapeOf(art, look)] as const];
        for (const { moves: [{ id, gesture }] } of attacks) {
          const shape = shapeOf(art, { ...look, pose: "windUp", frame: 2, gesture });
          for (const [other, its] of shapes) {
            if (unlikeness(shape, its) < 0.15) alike.push(`${id} and ${other}, ${facing}`);
          }
          shapes.push([id, shape]);
        }
      }
    }
  }
  assert.deepEqual(alike, []);
});

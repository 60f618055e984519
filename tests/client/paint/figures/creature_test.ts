import assert from "node:assert/strict";
import {
  bulkOf,
  CREATURE_FRAMES,
  type CreaturePose,
  hasPose,
  isDuellist,
  loadEveryCreature,
  paintCreature,
} from "../../../../client/paint/figures/mod.ts";
import { MATERIAL_KEY } from "../../../../client/paint/figures/roles.ts";
import { isBossArt } from "../../../../sim/action/creatures/mod.ts";
import { CREATURE_ART } from "../../../../sim/action/kinds.ts";
import { FACINGS } from "../../../../sim/core/mod.ts";
import { assertAllDiffer, boxOf, entriesOf, pixelsOf, upTo } from "./pictures.ts";

await loadEveryCreature();

const ARTS = CREATURE_ART.filter((art) => !isDuellist(art) && !isBossArt(art));
const HARMLESS = ["deer", "hare", "grouse", "fox"];
const FOES = ARTS.filter((art) => !HARMLESS.includes(art));
/** West is east in a mirror. */
const DRAWN_FACINGS = FACINGS.filter((facing) => facing !== "west");

const framesOf = (art, pose, facing) =>
  upTo(CREATURE_FRAMES[pose]).map((frame) => paintCreature(art, { pose, facing, frame }));

const silhouetteOf = (sprite) => new Set(pixelsOf(sprite).map(({ x, y }) => y * 256 + x));

/** The share of what either of two silhouettes covers that only one of them does. */
const unlikeness = (one, other) => one.symmetricDifference(other).size / one.union(other).size;

Deno.test("every creature has a picture of its own, near its origin, for every frame", () => {
  for (const art of ARTS) {
    const poses = entriesOf(CREATURE_FRAMES).filter(([pose]) => hasPose(art, pose));
    for (const facing of DRAWN_FACINGS) {
      const frames = poses.flatMap(([pose]) => framesOf(art, pose, facing));
      assertAllDiffer(frames, `${art} ${facing}`);
      for (const { left, right, top, bottom } of frames.map(boxOf)) {
        assert.ok(left >= -34 && right <= 34 && top >= -56 && bottom <= 12, `${art} ${facing}`);
      }
    }
  }
});

Deno.test("every foe has the poses of a fight, and the harmless graze", () => {
  const fight = ["notice", "windUp", "attack", "recover", "stagger"];
  for (const art of ARTS) {
    const needed = ["idle", "walk", "hurt", "death", ...FOES.includes(art) ? fight : ["graze"]];
    assert.deepEqual(needed.filter((pose) => !hasPose(art, pose as CreaturePose)), [], art);
  }
});

Deno.test("a pose that a creature lacks is shown as a near one", () => {
  assert.deepEqual(framesOf("hare", "stagger", "west")[1], framesOf("hare", "hurt", "west")[0]);
  assert.deepEqual(framesOf("wolf", "hidden", "north"), framesOf("wolf", "idle", "north"));
});

Deno.test("from any side, a wind-up's silhouette is neither that of rest nor that of the blow", () => {
  const alike: string[] = [];
  for (const art of FOES) {
    for (const facing of DRAWN_FACINGS) {
      const tells = framesOf(art, "windUp", facing).map(silhouetteOf);
      for (const pose of ["idle", "attack"]) {
        const others = framesOf(art, pose, facing).map(silhouetteOf);
        const least = Math.min(...tells.flatMap((tell) => others.map((o) => unlikeness(tell, o))));
        if (least < 0.2) alike.push(`${art} ${facing} ${pose}: ${least.toFixed(2)}`);
      }
    }
  }
  assert.deepEqual(alike, []);
});

Deno.test("no creature is another in new colours", () => {
  for (const facing of DRAWN_FACINGS) {
    const shapes = ARTS.map((art) => silhouetteOf(framesOf(art, "idle", facing)[0]));
    const twins = ARTS.flatMap((art, at) =>
      ARTS.filter((_, other) => other < at && unlikeness(shapes[at], shapes[other]) < 0.1)
        .map((twin) => `${art} and ${twin}, facing ${facing}`)
    );
    assert.deepEqual(twins, []);
  }
});

Deno.test("a creature's bulk is as tall as it stands, with a shadow that it can cover", () => {
  for (const art of ARTS) {
    const boxes = ["east", "south"].map((facing) => boxOf(framesOf(art, "idle", facing)[0]));
    const { height, shadowWidth, shadowHeight } = bulkOf(art);
    assert.equal(height, Math.max(...boxes.map(({ top }) => -top)), art);
    assert.ok(shadowWidth <= Math.max(...boxes.map(({ width }) => width)), art);
    assert.ok(shadowHeight < shadowWidth, art);
  }
});

Deno.test("from any side, a wolf about to leap is crouched and shows red", () => {
  for (const facing of FACINGS) {
    const wolf = (pose) => paintCreature("wolf", { pose, facing, frame: 0 });
    const showsRed = (pose) => pixelsOf(wolf(pose)).some(({ colour }) => colour === MATERIAL_KEY.R);
    assert.deepEqual(["idle", "walk", "notice", "windUp"].filter(showsRed), ["windUp"], facing);
    assert.ok(boxOf(wolf("windUp")).top > boxOf(wolf("notice")).top, facing);
  }
});

import assert from "node:assert/strict";
import { paintVillager, VILLAGER_FRAMES } from "../../../../client/paint/figures/villager.ts";
import { FACINGS } from "../../../../sim/core/mod.ts";
import type { Look } from "../../../../sim/folk/look.ts";
import { HANDFULS } from "../../../../sim/folk/handfuls.ts";
import { VILLAGER_ACTS } from "../../../../sim/game/bodies/villagers.ts";
import { assertAllDiffer, boxOf, upTo } from "./pictures.ts";

const FEATURES = { sex: "female", skin: 0, hair: 0, hairColour: 0, beard: 0, cloth: 0 } as const;
const WEAVER: Look = { ...FEATURES, build: "adult", outfit: "weaver", style: "west" };
const STANDING = { perch: "ground", held: "tool", facing: "south", frame: 2 } as const;

Deno.test("each thing that a villager does, or holds, has a picture of its own", () => {
  const acts = VILLAGER_ACTS.filter((act) => act !== "run");
  assertAllDiffer(acts.map((act) => paintVillager(WEAVER, { ...STANDING, act })), "acts");
  for (const act of ["walk", "work"] as const) {
    assertAllDiffer(HANDFULS.map((held) => paintVillager(WEAVER, { ...STANDING, act, held })), act);
  }
});

Deno.test("a child can be drawn at anything, from any side, and a sleeper fits the bed", () => {
  const child: Look = { ...WEAVER, build: "child", outfit: "plain" };
  for (const act of VILLAGER_ACTS) {
    for (const frame of upTo(VILLAGER_FRAMES)) {
      const { bottom } = boxOf(
        paintVillager(child, { ...STANDING, act, frame, facing: FACINGS[frame] }),
      );
      assert.ok(bottom > -5 && bottom < 14, `${act} ${frame} ends at ${bottom}`);
    }
  }
  assert.ok(boxOf(paintVillager(WEAVER, { ...STANDING, act: "sleep", perch: "bed" })).width <= 18);
});

import assert from "node:assert/strict";
import { loadEveryCreature, paintCreature } from "../../../../client/paint/figures/mod.ts";
import { paintProp } from "../../../../client/paint/scenery/mod.ts";
import { PAINTERS } from "../../../../client/paint/scenery/props/mod.ts";
import { FACINGS } from "../../../../sim/core/mod.ts";
import { Prop } from "../../../../sim/land/mod.ts";
import { boxOf, pixelsOf, upTo } from "./pictures.ts";

await loadEveryCreature();

const DISGUISES = [["vodyanik", "reeds"], ["stump_mimic", "stump"], [
  "rock_troll",
  "boulder",
]] as const;

/** Each pixel's colour and its place from the picture's top left corner. */
function marksOf(sprite) {
  const { left, top } = boxOf(sprite);
  return new Set(pixelsOf(sprite).map(({ x, y, colour }) => [x - left, y - top, colour].join()));
}

Deno.test("a hidden ambusher is a piece of scenery but for a few pixels, whichever way it faces", () => {
  for (const [art, prop] of DISGUISES) {
    const looks = upTo(PAINTERS[prop].variants)
      .map((variant) => marksOf(paintProp(Prop[prop], variant)?.frames[0]));
    for (const facing of FACINGS) {
      for (const frame of [0, 1]) {
        const marks = marksOf(paintCreature(art, { pose: "hidden", facing, frame }));
        const giveAway = Math.min(...looks.map((look) => marks.difference(look).size));
        assert.ok(giveAway > 0 && giveAway <= 10, `${art} ${facing} ${frame}: ${giveAway} pixels`);
      }
    }
  }
});

import assert from "node:assert/strict";
import { paintBuilding, paintGround, paintProp } from "../../../../client/paint/scenery/mod.ts";
import { inSeason } from "../../../../client/paint/scenery/seasons.ts";
import type { Sprite } from "../../../../client/paint/sprite.ts";
import { borderVillage } from "../../../../client/ui/front/border_village.ts";
import { type Season, SEASONS } from "../../../../sim/core/mod.ts";
import { type Biome, Prop } from "../../../../sim/land/mod.ts";

/** The mean red, green and blue of what is opaque. */
function tintOf({ rgba }: Sprite) {
  const sums = [0, 0, 0, 0];
  for (let at = 0; at < rgba.length; at++) sums[at % 4] += rgba[at];
  const [red, green, blue] = sums.map((sum) => 255 * sum / sums[3]);
  return { red, green, blue };
}

const propIn = (prop: Prop, season: Season, biome: Biome = "meadow") =>
  inSeason(paintProp(prop, 0)!.frames[0], { prop, variant: 0, season, biome });

Deno.test("an oak turns in autumn and whitens in winter, and a fir stays green until the snow", () => {
  const [spring, , autumn, winter] = SEASONS.map((season) => tintOf(propIn(Prop.oak, season)));
  assert.ok(spring.green > spring.red && autumn.red > autumn.green && winter.blue > winter.green);
  assert.deepEqual(propIn(Prop.fir, "autumn"), propIn(Prop.fir, "spring"));
  assert.notDeepEqual(propIn(Prop.fir, "winter"), propIn(Prop.fir, "spring"));
});

Deno.test("no snow lies in the barrens, or on what an ambusher passes for", () => {
  assert.deepEqual(propIn(Prop.rock, "winter", "barrens"), propIn(Prop.rock, "spring"));
  for (const prop of [Prop.reeds, Prop.stump, Prop.boulder]) {
    for (const season of SEASONS) assert.deepEqual(propIn(prop, season), propIn(prop, "spring"));
  }
});

Deno.test("a village's ground and roofs are under snow in winter", () => {
  const village = borderVillage(), [house] = village.buildings;
  const { base } = paintGround(village, "winter");
  assert.ok(tintOf(base).blue > tintOf(paintGround(village).base).blue + 80);
  const roof = (isSnowy: boolean) => tintOf(paintBuilding(house, { isSnowy }).sprite).blue;
  assert.ok(roof(true) > roof(false) + 30);
});

import { GROUND_TURNINGS } from "../../../../content/art/scenery/seasons.ts";
import { OVERWORLD, type Season } from "../../../../sim/core/mod.ts";
import type { Chunk } from "../../../../sim/land/mod.ts";
import type { Sprite } from "../../sprite.ts";
import { paintSiteFloor } from "../sites/ground/mod.ts";
import { biomesOf } from "./borders.ts";
import { paintCliffs, ranksOf } from "./cliffs.ts";
import { paintCrags } from "./crags.ts";
import { paintDrifts } from "./drifts.ts";
import { paintEarth } from "./earth.ts";
import { Easel } from "./easel.ts";
import { strewLitter } from "./litter.ts";
import { paintPits } from "./pits.ts";
import { paintRoom } from "./room.ts";
import { paintStairs } from "./stairs.ts";
import { paintTurf } from "./turf.ts";
import { paintRipples, paintWater } from "./water.ts";
import { paintWorks, shadeWideProps } from "./works.ts";

export interface GroundArt {
  /** Opaque, with the chunk's north-west corner as its origin. */
  base: Sprite;
  /** Mostly clear frames to lay over the base in turn. None where there is no water. */
  ripples: Sprite[];
}

export function paintGround(chunk: Chunk, season: Season = "spring"): GroundArt {
  const easel = new Easel(chunk);
  if (chunk.site) {
    const ripples = paintSiteFloor(easel, chunk.site).map((layer) => layer.sprite());
    shadeWideProps(easel);
    return { base: easel.bake(), ripples };
  }
  if (chunk.space !== OVERWORLD) {
    paintRoom(easel, chunk.room);
    shadeWideProps(easel);
    return { base: easel.bake(), ripples: [] };
  }
  const biomes = biomesOf(chunk), ranks = ranksOf(easel);
  paintTurf(easel, biomes);
  paintEarth(easel, biomes);
  strewLitter(easel, season);
  if (ranks) paintCliffs(easel, { ranks, biomes });
  const waters = paintWater(easel, { ranks, biomes });
  paintCrags(easel, biomes);
  paintPits(easel, biomes);
  paintStairs(easel);
  paintWorks(easel);
  if (season === "winter") paintDrifts(easel, biomes);
  shadeWideProps(easel);
  const ripples = waters ? paintRipples(easel, { ...waters, ranks }) : [];
  return {
    base: easel.bake(GROUND_TURNINGS[season]),
    ripples: ripples.map((layer) => layer.sprite()),
  };
}

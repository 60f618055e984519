/** Dresses a picture for the time of year, and for the wind. */
import { INK } from "../../../content/art/palette.ts";
import { SNOW } from "../../../content/art/scenery/biomes.ts";
import {
  HERB_TURNINGS,
  isSnowbound,
  LEAF_TURNINGS,
  NEEDLES_UNDER_SNOW,
  type Turning,
} from "../../../content/art/scenery/seasons.ts";
import { hashPoint, type Season } from "../../../sim/core/mod.ts";
import { type Biome, Prop } from "../../../sim/land/mod.ts";
import type { Sprite } from "../sprite.ts";

/** `mimicked` is what an ambusher passes for, and must look the same all year. */
export type Growth =
  | "tree"
  | "conifer"
  | "shrub"
  | "evergreen"
  | "herb"
  | "flower"
  | "crop"
  | "mimicked";

const GROWTHS: Readonly<Record<Growth, readonly (keyof typeof Prop)[]>> = {
  tree: ["oak", "birch", "willow", "appleTree", "thornTree", "elderOak"],
  conifer: ["fir", "pine", "snowFir"],
  shrub: ["bush", "berryBush", "thornBush"],
  evergreen: ["juniper", "gorse"],
  herb: ["tallGrass", "fern", "heather", "featherGrass", "cottonGrass", "dryTuft", "stubble"],
  flower: ["flowers", "lily"],
  crop: ["wheat", "flax", "sunflower"],
  mimicked: ["reeds", "stump", "boulder"],
};
const GROWTH_OF = new Map(
  Object.entries(GROWTHS).flatMap(([growth, names]) =>
    names.map((name) => [Prop[name] as Prop, growth as Growth])
  ),
);
/** Snow does not lie on what is warm. */
const WARM: readonly Prop[] = [Prop.sheep, Prop.cow, Prop.campfire];

export function growthOf(prop: Prop): Growth | undefined {
  return GROWTH_OF.get(prop);
}

function redrawn(sprite: Sprite, paint: (from: DataView, to: DataView) => void): Sprite {
  const rgba = sprite.rgba.slice();
  paint(new DataView(sprite.rgba.buffer), new DataView(rgba.buffer));
  return { ...sprite, rgba };
}

const opaque = (colour: number): number => colour * 256 + 255;

export function turned(sprite: Sprite, turnings: readonly Turning[]): Sprite {
  if (turnings.length === 0) return sprite;
  const colours = new Map(
    turnings.flatMap(([from, to]) =>
      from.map((was, step) => [opaque(was), opaque(to[step] ?? was)])
    ),
  );
  return redrawn(sprite, (from, to) => {
    for (let at = 0; at < from.byteLength; at += 4) {
      const colour = colours.get(from.getUint32(at));
      if (colour !== undefined) to.setUint32(at, colour);
    }
  });
}

/** Snow on whatever has open sky above it, inside its outline. */
export function capped(sprite: Sprite, depthPixels: number): Sprite {
  const { width, height, originX } = sprite;
  return redrawn(sprite, (from, to) => {
    for (let x = 0; x < width; x++) {
      const depth = depthPixels + +(hashPoint(x - originX >> 1, depthPixels) > 0.6);
      for (let y = 0, left = depth; y < height; y++) {
        const at = 4 * (y * width + x), was = from.getUint32(at);
        if (was === 0) left = depth;
        else if (was === opaque(INK)) left = left === depth ? depth : 0;
        else if (left > 0) to.setUint32(at, opaque(SNOW[--left === 0 ? 2 : 4]));
      }
    }
  });
}

/** A prop in the open. `variant` picks among the colours that its leaves may turn. */
export function inSeason(
  sprite: Sprite,
  { prop, variant, season, biome }: { prop: Prop; variant: number; season: Season; biome: Biome },
): Sprite {
  const growth = growthOf(prop), isSnowy = isSnowbound(season, biome);
  if (growth === "mimicked" || WARM.includes(prop)) return sprite;
  if (growth === "crop") return isSnowy ? capped(turned(sprite, HERB_TURNINGS.winter), 3) : sprite;
  if (season === "winter" && !isSnowy) return sprite;
  if (growth === "herb") return turned(sprite, HERB_TURNINGS[season]);
  if (growth === "tree" || growth === "shrub") {
    const choices = LEAF_TURNINGS[season];
    sprite = turned(sprite, choices[variant % choices.length] ?? []);
  }
  if (!isSnowy) return sprite;
  const isNeedled = growth === "conifer" || growth === "evergreen";
  return capped(isNeedled ? turned(sprite, NEEDLES_UNDER_SNOW) : sprite, 2);
}

/** A plant in a gust: its upper part leans a pixel east. */
export function swayed(sprite: Sprite): Sprite {
  const { width, height } = sprite, rgba = new Uint8ClampedArray((width + 1) * height * 4);
  for (let y = 0; y < height; y++) {
    const row = sprite.rgba.subarray(4 * y * width, 4 * (y + 1) * width);
    rgba.set(row, 4 * (y * (width + 1) + +(y < height * 0.55)));
  }
  return { ...sprite, width: width + 1, rgba };
}

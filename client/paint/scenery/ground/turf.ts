import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import {
  type Biome,
  BIOMES,
  type Chunk,
  fillNoise,
  type Grain,
  Ground,
  Prop,
  PROP_RULES,
} from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { CHUNK_PIXELS, type Easel, pixelOf } from "./easel.ts";
import { AROUND, eachRun, type Mask, spread } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";
import { type WeaveName, weaveOf } from "./weaves.ts";

interface Turf {
  weave: WeaveName;
  patchWeave: WeaveName;
  /** Patches lie where their noise, from 0 to 1, is above this. */
  patchAbove: number;
  /** How thick the wind's ridges grow, in pixels. */
  ridges: number;
}

const TURFS: Readonly<Record<Biome, Turf>> = {
  meadow: { weave: "smooth", patchWeave: "stems", patchAbove: 0.74, ridges: 0 },
  forest: { weave: "smooth", patchWeave: "leaves", patchAbove: 0.7, ridges: 0 },
  taiga: { weave: "smooth", patchWeave: "needles", patchAbove: 0.64, ridges: 0 },
  marsh: { weave: "smooth", patchWeave: "gleams", patchAbove: 0.58, ridges: 0 },
  highland: { weave: "smooth", patchWeave: "grit", patchAbove: 0.65, ridges: 0 },
  steppe: { weave: "stems", patchWeave: "stems", patchAbove: 0.66, ridges: 0 },
  moor: { weave: "stems", patchWeave: "sprigs", patchAbove: 0.5, ridges: 0 },
  tundra: { weave: "smooth", patchWeave: "leaves", patchAbove: 0.76, ridges: 26 },
  barrens: { weave: "cracks", patchWeave: "gleams", patchAbove: 0.68, ridges: 0 },
};

/** These are too broad to repeat unseen, so they are made for each chunk, at every second pixel. */
const SUN: Grain = { salt: 20, span: 21, spanY: 13, shearX: 0.5 };
const PATCHES: Grain = { salt: 21, span: 27, spanY: 17, shearX: -0.4, octaves: 2 };
const HALF = CHUNK_PIXELS / 2;

/** How sunny the noise must be for bright grass: on a cliff top, in the open, and in shade. */
const SUN_NEEDED = Float32Array.of(-1, 0.47, 0.8, 2);
const PATCH_RIM = 0.08;
const RIDGE_EVERY_PIXELS = 32;

/** An index in `SUN_NEEDED` for each tile. Light above a cliff and shade below tell up from down. */
function gloomOf({ ground, prop, level }: Chunk): Uint8Array {
  const isTree = prop.map((kind) => +(PROP_RULES[kind as Prop].cut?.leaves === Prop.stump));
  return ground.map((_, cell) => {
    const cliff = AROUND.find((step) => ground[cell + step] === Ground.cliff);
    if (ground[cell] === Ground.cliff) return 1;
    if (cliff !== undefined) return (level[cell + cliff] ?? 0) < (level[cell] ?? 0) ? 0 : 3;
    if (prop[cell] === Prop.tallGrass) return 3;
    return Math.min(3, AROUND.reduce((trees, step) => trees + (isTree[cell + step] ?? 0), 1));
  });
}

/** The step of wind-blown ground: a bright crest, and a shadow that swells and thins beneath it. */
function ridgeStep(down: number, thickness: number): number {
  const below = Math.floor(down) & (RIDGE_EVERY_PIXELS - 1);
  if (thickness < 0.5 || below > thickness + 3) return 3;
  return below < 3 ? 4 : below === 3 && thickness > 3 ? 1 : 2;
}

/** Each biome's own turf, in sunny drifts, and darker among trees. All else is painted over it. */
export function paintTurf({ paint, chunk }: Easel, biomes: Mask): void {
  const { fine, medium } = groundTextures();
  const grasses = pigmentsOf("grass"), patches = pigmentsOf("patch");
  const turfs = BIOMES.map((biome, index) => {
    const { weave, patchWeave, patchAbove, ridges } = TURFS[biome];
    const grass = grasses[index] ?? 0, patch = patches[index] ?? 0;
    return {
      grass,
      patch,
      patchAbove,
      ridges,
      weave: weaveOf(weave),
      patchWeave: weaveOf(patchWeave),
    };
  });
  const gloom = spread(gloomOf(chunk), { fray: 0.5, wander: 0.4 });
  const area = { x: chunk.x * HALF, y: chunk.y * HALF, width: HALF, height: HALF };
  const suns = fillNoise(area, SUN), covers = fillNoise(area, PATCHES);
  const isSeen = (cell: number): boolean =>
    AROUND.some((step) => chunk.ground[cell + step] !== Ground.water);
  eachRun(isSeen, (left, y) => {
    const start = pixelOf(left, y),
      firstTexel = texelOf(left, y),
      row = (y >> 1) * HALF + (left >> 1);
    // Biomes change seldom, so a stretch of one is painted without asking again.
    for (let u = 0; u < TILE_PIXELS;) {
      const biome = biomes[start + u] ?? 0, turf = turfs[biome];
      if (!turf) return;
      const { grass, patch, patchAbove, ridges, weave, patchWeave } = turf;
      for (; u < TILE_PIXELS && biomes[start + u] === biome; u++) {
        const at = start + u, texel = firstTexel + u, shade = gloom[at] ?? 0;
        const rough = (fine[texel] ?? 0) * 0.13 + (medium[texel] ?? 0) * 0.15;
        const sun = suns[row + (u >> 1)] ?? 0, cover = covers[row + (u >> 1)] ?? 0;
        const depth = cover + rough * 0.6 - patchAbove,
          isSunny = sun + rough > (SUN_NEEDED[shade] ?? 0);
        if (depth > 0) {
          const step = (depth > PATCH_RIM && isSunny ? 3 : 2) + (patchWeave[texel] ?? 0);
          paint[at] = patch + Math.max(1, step);
        } else if (ridges > 0 && shade < 3) {
          const down = y + sun * 20 + (medium[texel] ?? 0) * 5;
          paint[at] = grass + ridgeStep(down, (0.56 - cover) * ridges);
        } else paint[at] = grass + Math.max(1, 2 + +isSunny + (weave[texel] ?? 0));
      }
    }
  });
}

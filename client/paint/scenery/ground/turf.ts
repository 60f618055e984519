import {
  type Biome,
  BIOMES,
  type Chunk,
  CHUNK_SPAN,
  fillNoise,
  type Grain,
  Ground,
  Prop,
  PROP_RULES,
} from "../../../../sim/land/mod.ts";
import { pigmentsOf } from "./borders.ts";
import { CHUNK_PIXELS, type Easel, pixelOf } from "./easel.ts";
import { type Mask, spread } from "./masks.ts";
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
const SUN_NEEDED = [-1, 0.47, 0.8, 2];
const PATCH_RIM = 0.08;
const RIDGE_EVERY_PIXELS = 32;
const NEIGHBOURS = [-CHUNK_SPAN, 0, CHUNK_SPAN].flatMap((row) => [row - 1, row, row + 1]);

/** An index in `SUN_NEEDED` for each tile. Light above a cliff and shade below tell up from down. */
function gloomOf({ ground, prop, level }: Chunk): Uint8Array {
  const isTree = prop.map((kind) => +(PROP_RULES[kind as Prop].cut?.harvest === "tree"));
  return ground.map((_, cell) => {
    const cliff = NEIGHBOURS.find((step) => ground[cell + step] === Ground.cliff);
    if (ground[cell] === Ground.cliff) return 1;
    if (cliff !== undefined) return (level[cell + cliff] ?? 0) < (level[cell] ?? 0) ? 0 : 3;
    if (prop[cell] === Prop.tallGrass) return 3;
    return Math.min(3, NEIGHBOURS.reduce((trees, step) => trees + (isTree[cell + step] ?? 0), 1));
  });
}

/** The step of wind-blown ground: a bright crest, and a shadow that swells and thins beneath it. */
function ridgeStep(down: number, thickness: number): number {
  const below = down & (RIDGE_EVERY_PIXELS - 1);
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
  for (let y = 0; y < CHUNK_PIXELS; y++) {
    for (let x = 0, at = pixelOf(0, y); x < CHUNK_PIXELS; x++, at++) {
      const turf = turfs[biomes[at] ?? 0];
      if (!turf) continue;
      const texel = texelOf(x, y), broad = (y >> 1) * HALF + (x >> 1), shade = gloom[at] ?? 0;
      const rough = (fine[texel] ?? 0) * 0.13 + (medium[texel] ?? 0) * 0.15;
      const sun = suns[broad] ?? 0, cover = covers[broad] ?? 0;
      const depth = cover + rough * 0.6 - turf.patchAbove;
      let step = sun + rough > (SUN_NEEDED[shade] ?? 0) ? 3 : 2;
      if (depth > 0) {
        step = (depth > PATCH_RIM && step === 3 ? 3 : 2) + (turf.patchWeave[texel] ?? 0);
        paint[at] = turf.patch + Math.max(1, Math.min(4, step));
        continue;
      }
      if (turf.ridges > 0) {
        const down = y + sun * 30 + (medium[texel] ?? 0) * 6;
        step = shade === 3 ? 2 : ridgeStep(down, (0.56 - cover) * turf.ridges);
      }
      paint[at] = turf.grass + Math.max(1, step + (turf.weave[texel] ?? 0));
    }
  }
}

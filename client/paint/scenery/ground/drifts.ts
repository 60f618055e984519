import { STONE } from "../../../../content/art/palette.ts";
import { BLEACHED } from "../../../../content/art/scenery/building_ramps.ts";
import { COBBLE } from "../../../../content/art/scenery/ramps.ts";
import { isSnowbound, SNOWFIELD } from "../../../../content/art/scenery/seasons.ts";
import { BIOMES, fillNoise, type Grain } from "../../../../sim/land/mod.ts";
import { CHUNK_PIXELS, type Easel, pigmentOf, pixelOf } from "./easel.ts";
import type { Mask } from "./masks.ts";
import { groundTextures, texelOf } from "./textures.ts";

const DRIFTS: Grain = { salt: 22, span: 34, spanY: 17, shearX: 0.4, octaves: 2 };
/** By the noise: where snow fills the joints, and where it covers the stones too. */
const LIES_ABOVE = { joints: 0.4, stones: 0.56 };

/** Winter's snow on paving and planks, where feet have not worn it away. */
export function paintDrifts({ chunk, paint }: Easel, biomes: Mask): void {
  const paved = [COBBLE, STONE, BLEACHED].map(pigmentOf), snow = pigmentOf(SNOWFIELD);
  const isSnowy = BIOMES.map((biome) => isSnowbound("winter", biome)), { fine } = groundTextures();
  const side = CHUNK_PIXELS,
    area = { x: chunk.x * side, y: chunk.y * side, width: side, height: side };
  const depths = fillNoise(area, DRIFTS);
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const at = pixelOf(x, y), was = paint[at] ?? 0;
      if (!paved.includes(was & ~7) || !isSnowy[biomes[at] ?? 0]) continue;
      const depth = (depths[y * side + x] ?? 0) + (fine[texelOf(x, y)] ?? 0) * 0.1;
      if (depth > LIES_ABOVE.stones) paint[at] = snow + (depth > LIES_ABOVE.stones + 0.04 ? 3 : 2);
      else if (depth > LIES_ABOVE.joints && (was & 7) < 3) paint[at] = snow + 2;
    }
  }
}

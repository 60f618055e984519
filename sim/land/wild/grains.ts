import type { Grain } from "../kernel/mod.ts";
import type { Wilds } from "../plan.ts";

type GroundGrain = "terraceX" | "terraceY" | "crags" | "bays" | "pools" | "biomeX" | "biomeY";
type Grains = Record<GroundGrain | "woods" | "cover" | "clumps" | "floor", Grain>;

/** The noises that tiles are made from. Spans are in tiles, but for the terraces', in blocks. */
function grainsFrom({ cliffs, shores, ponds, biomes, plants }: Wilds["salts"]): Grains {
  return {
    terraceX: { salt: cliffs, span: 5.5 },
    terraceY: { salt: cliffs + 1, span: 5.5 },
    crags: { salt: cliffs + 2, span: 7, spanY: 5.5, shearX: 0.4, shearY: -0.3 },
    bays: { salt: shores, span: 8, shearX: 0.5, shearY: -0.5 },
    pools: { salt: ponds, span: 6, spanY: 5, shearX: 0.5, shearY: -0.5 },
    biomeX: { salt: biomes, span: 13, octaves: 2 },
    biomeY: { salt: biomes + 2, span: 13, octaves: 2 },
    woods: { salt: plants + 3, span: 19, spanY: 16, shearX: 0.5, shearY: -0.5, octaves: 2 },
    cover: { salt: plants + 6, span: 4.5, spanY: 4, shearX: 0.5, shearY: -0.3 },
    clumps: { salt: plants + 7, span: 2.8, shearX: -0.5, shearY: 0.5 },
    floor: { salt: plants + 10, span: 8, spanY: 6, shearX: -0.4, shearY: 0.3, octaves: 2 },
  };
}

/** The kernel prepares a grain once for each object, so the same objects are handed out. */
const known = new WeakMap<Wilds["salts"], Grains>();

export function grainsOf({ salts }: Wilds): Grains {
  let grains = known.get(salts);
  if (grains === undefined) known.set(salts, grains = grainsFrom(salts));
  return grains;
}

import {
  Ground,
  isSolid,
  isWay,
  type LandPlan,
  type Prop,
  PROP_RULES,
} from "../../sim/land/mod.ts";
import { outdoors } from "../../sim/land/make_chunk.ts";

export const Going = { solid: 0, water: 1, open: 2, road: 3 } as const;

/** The land is made in squares of this side, so that a large world need not be held whole. */
const SHEET_TILES = 128;

/** What a hero with a sword finds on a tile. */
export function goingOf(ground: Ground, prop: Prop): number {
  if (ground === Ground.water || ground === Ground.falls) return Going.water;
  if (isSolid(ground, PROP_RULES[prop].cut?.leaves ?? prop)) return Going.solid;
  return isWay(ground) ? Going.road : Going.open;
}

/** A binary PGM of the open air, with a `Going` for each tile. */
export function tilesOf(plan: LandPlan, progress?: (share: number) => void): Uint8Array {
  const { size } = plan, header = new TextEncoder().encode(`P5\n${size} ${size}\n${Going.road}\n`);
  const bytes = new Uint8Array(header.length + size * size);
  bytes.set(header);
  for (let y = 0; y < size; y += SHEET_TILES) {
    progress?.(y / size);
    for (let x = 0; x < size; x += SHEET_TILES) {
      const width = Math.min(SHEET_TILES, size - x), height = Math.min(SHEET_TILES, size - y);
      const patch = outdoors(plan, { x, y, width, height });
      patch.each(0, (x, y) => {
        bytes[header.length + y * size + x] = goingOf(patch.groundAt(x, y), patch.propAt(x, y));
      });
    }
  }
  return bytes;
}

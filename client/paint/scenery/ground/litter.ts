import { DIRT, GOLD, PLASTER, type Ramp } from "../../../../content/art/palette.ts";
import { LITTER } from "../../../../content/art/scenery/litter.ts";
import { AUTUMN_LEAF, COBBLE, VIOLET } from "../../../../content/art/scenery/ramps.ts";
import { TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { type Biome, BIOMES, cellOf, Ground } from "../../../../sim/land/mod.ts";
import { type Easel, pigmentOf, shifted } from "./easel.ts";

type Scrap = readonly [kind: keyof typeof LITTER, ramp?: Ramp];

const TUFTS: readonly Scrap[] = [["tuft"], ["tuft"], ["blades"], ["blades"], ["litTuft"], [
  "sprig",
]];
const ON_GRASS: Readonly<Record<Biome, readonly Scrap[]>> = {
  meadow: [...TUFTS, ...TUFTS, ...TUFTS, ["clover"], ["daisy", PLASTER], ["specks", GOLD]],
  forest: [...TUFTS, ...TUFTS, ["clover"], ["leaves", AUTUMN_LEAF], ["twig", DIRT]],
  taiga: [...TUFTS, ...TUFTS, ["needles", DIRT], ["needles", DIRT], ["pebble", COBBLE]],
  marsh: [...TUFTS, ["puddle"], ["puddle"], ["clover"], ["blades"]],
  highland: [...TUFTS, ["pebble", COBBLE], ["grit", COBBLE], ["specks", VIOLET]],
  steppe: TUFTS,
  moor: TUFTS,
  tundra: TUFTS,
  barrens: TUFTS,
};
const ON_EARTH: readonly Scrap[] = [["grit"], ["grit"], ["dent"], ["dent"], ["pebble"]];
const SCRAPS_A_TILE = 2;
const SHARE = { grass: 0.55, earth: 0.3 };

/** Tufts, petals and grit, so that no ground is bare. */
export function strewLitter(easel: Easel): void {
  easel.eachTile((column, row) => {
    const ground = easel.groundAt(column, row), isGrass = ground === Ground.grass;
    if (!isGrass && ground !== Ground.road && ground !== Ground.sand) return;
    const biome = BIOMES[easel.chunk.biome[cellOf(column, row)] ?? 0] ?? "meadow";
    const scraps = isGrass ? ON_GRASS[biome] : ON_EARTH;
    for (let n = 0; n < SCRAPS_A_TILE; n++) {
      const roll = (salt: number): number => easel.roll(column, row, n * 4 + salt);
      const scrap = scraps[Math.floor(roll(1) * scraps.length)];
      if (!scrap || roll(0) > (isGrass ? SHARE.grass : SHARE.earth)) continue;
      const x = column * TILE_PIXELS + 1 + Math.floor(roll(2) * 9);
      drop(easel, scrap, { x, y: row * TILE_PIXELS + 1 + n * 7 + Math.floor(roll(3) * 4) });
    }
  });
}

function drop(easel: Easel, [kind, ramp]: Scrap, { x, y }: { x: number; y: number }): void {
  const rows = LITTER[kind];
  easel.fill([x, y, rows[0].length, rows.length], (u, v, was) => {
    const letter = rows[v]?.[u] ?? ".";
    if (letter === ".") return undefined;
    if (letter === "-" || letter === "+") return shifted(was, letter === "+" ? 1 : -1);
    if (letter === "o") return pigmentOf(GOLD) + 3;
    return (ramp ? pigmentOf(ramp) : was & ~7) + Number(letter);
  });
}

import { DIRT, GOLD, PLASTER, type Ramp, WOOD } from "../../../../content/art/palette.ts";
import { PUDDLE, SAGE, STRAW } from "../../../../content/art/scenery/biomes.ts";
import { LITTER } from "../../../../content/art/scenery/litter.ts";
import {
  AUTUMN_LEAF,
  AZURE,
  COBBLE,
  CRIMSON,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { isSnowbound, RUSSET } from "../../../../content/art/scenery/seasons.ts";
import { type Season, TILE_PIXELS } from "../../../../sim/core/mod.ts";
import { type Biome, BIOMES, cellOf, Ground } from "../../../../sim/land/mod.ts";
import { type Easel, pigmentOf, shifted } from "./easel.ts";

type Scrap = readonly [kind: keyof typeof LITTER, ramp?: Ramp];

const TUFTS: readonly Scrap[] = [["tuft"], ["tuft"], ["blades"], ["blades"], ["litTuft"], [
  "sprig",
]];
const WINDBLOWN: readonly Scrap[] = [["bent"], ["bent"], ["litTuft"]];
const NOTHING = [null, null, null];
const PARCHED: readonly (Scrap | null)[] = [
  ...NOTHING,
  ...NOTHING,
  ...NOTHING,
  ["grit"],
  ["pebble"],
  ["slab"],
  ["dent"],
  ["stalks", STRAW],
];
const ON_GRASS: Readonly<Record<Biome, readonly (Scrap | null)[]>> = {
  meadow: [...TUFTS, ...TUFTS, ["clover"], ["daisy", PLASTER], ["specks", GOLD], [
    "specks",
    PLASTER,
  ]],
  forest: [...TUFTS, ...TUFTS, ["clover"], ["leaves", AUTUMN_LEAF], ["twig", DIRT]],
  taiga: [...TUFTS, ...TUFTS, ["needles", DIRT], ["needles", DIRT], ["cone", WOOD], [
    "berries",
    CRIMSON,
  ]],
  marsh: [...TUFTS, ["sedge"], ["sedge"], ["sedge"], ["clover"], ["puddle", PUDDLE]],
  highland: [...TUFTS, ...TUFTS, ["pebble", COBBLE], ["grit", COBBLE], ["specks", AZURE], [
    "daisy",
    PLASTER,
  ]],
  steppe: [...TUFTS, ...WINDBLOWN, ...WINDBLOWN, ...WINDBLOWN, ["poppy", CRIMSON]],
  moor: [...TUFTS, ["sedge"], ["specks", VIOLET], ["specks", VIOLET], ["grit", COBBLE]],
  tundra: [...NOTHING, ...NOTHING, ["dent"], ["sparkle"], ["sparkle"], ["tracks"]],
  barrens: [
    ...PARCHED,
    ...PARCHED,
    ...PARCHED,
    ...PARCHED,
    ["ribs", PLASTER],
    ["horns", PLASTER],
    ["driftwood", DIRT],
    ["bloom", CRIMSON],
    ["rosette", SAGE],
    ["rosette", SAGE],
    ["rosette", SAGE],
  ],
};
const ON_SCREE: readonly (Scrap | null)[] = [
  ...NOTHING,
  ["slab"],
  ["slab"],
  ["pebble"],
  ["lichen", SAGE],
  ["lichen", STRAW],
  ["rosette", SAGE],
];
const ON_EARTH: readonly Scrap[] = [["grit"], ["grit"], ["dent"], ["dent"], ["pebble"]];
const EARTHS: readonly Ground[] = [Ground.road, Ground.sand, Ground.path, Ground.mud];
const SCRAPS_A_TILE = 2;
const SHARE = { grass: 0.55, earth: 0.3 };

const FALLEN: readonly Scrap[] = [["leaves", AUTUMN_LEAF], ["leaves", RUSSET]];
const ON_SNOW: readonly (Scrap | null)[] = [...ON_GRASS.tundra, ["stalks", STRAW], ["tuft"]];
const IN_AUTUMN: Partial<typeof ON_GRASS> = {
  meadow: [...TUFTS, ...FALLEN],
  forest: [...TUFTS, ...FALLEN, ...FALLEN, ...FALLEN, ["twig", DIRT]],
};

function onGrass(biome: Biome, season: Season): readonly (Scrap | null)[] {
  if (isSnowbound(season, biome)) return ON_SNOW;
  return season === "autumn" && IN_AUTUMN[biome] || ON_GRASS[biome];
}

/** Tufts, petals and grit, so that no ground is bare. */
export function strewLitter(easel: Easel, season: Season): void {
  easel.eachTile((column, row) => {
    const ground = easel.groundAt(column, row), isGrass = ground === Ground.grass;
    if (!isGrass && ground !== Ground.scree && !EARTHS.includes(ground)) return;
    const biome = BIOMES[easel.chunk.biome[cellOf(column, row)] ?? 0] ?? "meadow";
    const isStony = ground === Ground.scree && biome !== "tundra" && !isSnowbound(season, biome);
    const scraps = isGrass ? onGrass(biome, season) : isStony ? ON_SCREE : ON_EARTH;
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

import type { Random } from "../../core/mod.ts";
import { type Biome, BIOMES } from "../plan.ts";
import { cellTowards, type CoarseMap, Water } from "./coarse_map.ts";
import { blurred, massesOf, noiseField, topOf } from "./fields.ts";
import { within } from "./strokes.ts";

type Climate = Pick<CoarseMap, "side" | "height" | "water" | "heat" | "rain" | "mainland">;

/** What plants feel of a cell, each from about 0 to 1. */
interface Habitat {
  heat: number;
  rain: number;
  height: number;
  /** The height of the country round about. */
  lie: number;
  /** How much of the ground nearby is river or lake. */
  soak: number;
  /** What the map does not model: the lie of the rock, and old fires. */
  whim: number;
  /** Which half of the mainland it is in, if either. */
  half: "west" | "east" | null;
}

interface Niche {
  biome: Biome;
  /** Of the land, give or take `SHARE_PLAY`. */
  share: number;
  suits: (habitat: Habitat) => number;
}

/**
 * Each takes the land that suits it best of what those before it have left, and the rest is meadow.
 * Shares, not fixed bounds, so that a dry continent still has marshes and a wet one barrens.
 */
const NICHES: readonly Niche[] = [
  { biome: "tundra", share: 0.08, suits: ({ heat }) => -heat },
  { biome: "highland", share: 0.12, suits: ({ height }) => height },
  // Even the half that lies in the lee has its mildest vale, so both nations have land to plough.
  ...["west", "east"].map((side): Niche => ({
    biome: "meadow",
    share: 0.045,
    suits: ({ half, heat, rain, lie }) =>
      half === side ? -Math.abs(heat - 0.6) - 2 * Math.abs(rain - 0.5) - 2 * lie : -Infinity,
  })),
  { biome: "barrens", share: 0.065, suits: ({ heat, rain, soak }) => heat - 2 * rain - soak / 3 },
  {
    biome: "marsh",
    share: 0.055,
    suits: ({ rain, lie, soak, whim }) => rain / 3 + soak - 2.5 * lie + whim,
  },
  { biome: "taiga", share: 0.14, suits: ({ heat, rain }) => rain / 4 - heat },
  { biome: "steppe", share: 0.12, suits: ({ heat, rain }) => heat / 5 - rain },
  {
    biome: "moor",
    share: 0.07,
    suits: ({ heat, rain, height, whim }) => 1.5 * height + rain / 3 - heat - whim / 2,
  },
  { biome: "forest", share: 0.17, suits: ({ rain, height, whim }) => rain + height + whim / 2 },
];
const SHARE_PLAY = [0.82, 1.18] as const;
/** A patch smaller than this, in cells for each cell of the map's side, joins its neighbour. */
const LEAST_PATCH = 0.09;
const UNCLAIMED = 255;

export function spreadBiomes(map: Climate, random: Random): Uint8Array {
  const habitats = habitatsOf(map, random), biome = new Uint8Array(map.water.length);
  biome.fill(UNCLAIMED);
  let open = [...biome.keys()].filter((cell) => map.water[cell] !== Water.sea);
  const land = open.length;
  for (const { biome: name, share, suits } of NICHES) {
    const fit = new Float32Array(open.map((cell) => suits(habitats(cell))));
    const least = topOf(fit, share * within(random, SHARE_PLAY) * land / open.length);
    const index = BIOMES.indexOf(name);
    open.forEach((cell, n) => {
      if ((fit[n] ?? 0) > least) biome[cell] = index;
    });
    open = open.filter((cell) => biome[cell] === UNCLAIMED);
  }
  for (const cell of open) biome[cell] = BIOMES.indexOf("meadow");
  for (const index of BIOMES.keys()) {
    for (const patch of massesOf(map.side, (cell) => biome[cell] === index).slice(1)) {
      if (patch.length >= LEAST_PATCH * map.side) continue;
      for (const cell of patch) biome[cell] = UNCLAIMED;
    }
  }
  fillGaps(biome, map.side);
  return biome;
}

function habitatsOf(map: Climate, random: Random): (cell: number) => Habitat {
  const passes = map.side < 64 ? 1 : 2, height = blurred(map.height, passes);
  const isFresh = (water: number): boolean => water === Water.river || water === Water.lake;
  const fresh = new Float32Array(map.water).map((water) => Number(isFresh(water)));
  const wide = Math.min(14, map.side / 8), soak = blurred(fresh, wide), lie = blurred(height, wide);
  const salt = random.next() * 0x7fffffff | 0;
  const whim = noiseField(map.side, { salt, span: 1.6 * Math.sqrt(map.side), octaves: 3 });
  return (cell) => ({
    heat: map.heat[cell] ?? 0,
    rain: map.rain[cell] ?? 0,
    height: height[cell] ?? 0,
    lie: lie[cell] ?? 0,
    soak: Math.min(0.22, soak[cell] ?? 0),
    whim: whim[cell] ?? 0,
    half: !map.mainland[cell] ? null : cell % map.side < map.side / 2 ? "west" : "east",
  });
}

/** Gives each unclaimed cell the nearest biome: the sea's too, so that a shore is all of a piece. */
function fillGaps(biome: Uint8Array, side: number): void {
  const queue = [...biome.keys()].filter((cell) => biome[cell] !== UNCLAIMED);
  for (const cell of queue) {
    for (let towards = 0; towards < 4; towards++) {
      const next = cellTowards(side, cell, towards);
      if (biome[next] !== UNCLAIMED) continue;
      biome[next] = biome[cell] ?? 0;
      queue.push(next);
    }
  }
}

export function biomeOf(map: Pick<CoarseMap, "biome">, cell: number): Biome {
  return BIOMES[map.biome[cell] ?? 0] ?? "meadow";
}

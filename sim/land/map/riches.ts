import { clamp } from "../../core/mod.ts";
import type { Biome, Riches } from "../plan.ts";
import { biomeOf } from "./biomes.ts";
import { cellTowards, type CoarseMap, isOpenWater, Water } from "./coarse_map.ts";
import { terracesOf } from "./terraces.ts";

/** What each biome yields on level, dry ground over barren rock. */
const YIELDS: Readonly<Record<Biome, Omit<Riches, "fish">>> = {
  meadow: { timber: 0.3, stone: 0.1, ore: 0.05, game: 0.35, soil: 0.8 },
  forest: { timber: 0.95, stone: 0.1, ore: 0.1, game: 0.8, soil: 0.5 },
  taiga: { timber: 0.9, stone: 0.25, ore: 0.3, game: 0.9, soil: 0.25 },
  marsh: { timber: 0.3, stone: 0, ore: 0.25, game: 0.55, soil: 0.25 },
  highland: { timber: 0.3, stone: 0.8, ore: 0.9, game: 0.35, soil: 0.1 },
  steppe: { timber: 0.05, stone: 0.1, ore: 0.1, game: 0.55, soil: 0.65 },
  moor: { timber: 0.1, stone: 0.5, ore: 0.5, game: 0.45, soil: 0.25 },
  tundra: { timber: 0.15, stone: 0.45, ore: 0.5, game: 0.5, soil: 0.02 },
  barrens: { timber: 0.05, stone: 0.7, ore: 0.8, game: 0.1, soil: 0.05 },
};
/** By the kind of water in a cell or beside it. */
const FISH = { [Water.none]: 0, [Water.river]: 0.5, [Water.lake]: 0.85, [Water.sea]: 1 };
/** The rise to a neighbour, in terraces, at which no soil is left. */
const BARE_SLOPE = 1.4;
const SILT = 0.25;

/** What one cell offers: its biome's yield, changed by its rock, its water and its slope. */
export function richesOf(map: CoarseMap, cell: number): Riches {
  let fish = fishIn(map, cell), rise = 0, isWatered = map.water[cell] === Water.river;
  if (isOpenWater(map, cell)) return { timber: 0, stone: 0, ore: 0, fish, game: 0, soil: 0 };
  for (let towards = 0; towards < 4; towards++) {
    const next = cellTowards(map.side, cell, towards);
    fish = Math.max(fish, fishIn(map, next));
    rise = Math.max(rise, Math.abs((map.height[next] ?? 0) - (map.height[cell] ?? 0)));
    isWatered ||= map.water[next] === Water.river || map.water[next] === Water.lake;
  }
  const { timber, stone, ore, game, soil } = YIELDS[biomeOf(map, cell)];
  const steep = Math.min(1, rise * terracesOf(map.side) / BARE_SLOPE),
    vein = (map.veins[cell] ?? 0) / 255;
  return {
    timber: clamp(timber * (0.75 + 0.5 * (map.rain[cell] ?? 0)), 0, 1),
    stone: clamp(stone + steep / 2, 0, 1),
    ore: clamp((ore + steep / 2) * vein * 1.5, 0, 1),
    fish,
    game: clamp(game + (isWatered ? 0.1 : 0), 0, 1),
    soil: clamp((soil + (isWatered ? SILT : 0)) * (1 - steep), 0, 1),
  };
}

function fishIn(map: CoarseMap, cell: number): number {
  return FISH[map.water[cell] as keyof typeof FISH];
}

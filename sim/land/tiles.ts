import type { Tile } from "../core/mod.ts";

/** Stored chunks hold these numbers: add new kinds at the end, and never renumber. */
export const Ground = {
  void: 0,
  grass: 1,
  road: 2,
  water: 3,
  cliff: 4,
  stairs: 5,
  /** Crossed from west to east. */
  bridge: 6,
  /** Under a building. */
  built: 7,
  /** Whoever steps here passes to another space. */
  doorway: 8,
  floor: 9,
  wall: 10,
  /** Crossed from south to north. */
  bridgeNorth: 11,
  sand: 12,
  /** Water shallow enough to wade. */
  ford: 13,
  /** Where a river goes over a cliff. */
  falls: 14,
  cobbles: 15,
  boardwalk: 16,
  soil: 17,
  rug: 18,
} as const;
export type Ground = typeof Ground[keyof typeof Ground];

/** What stands on a tile. Stored like `Ground`. */
export const Prop = {
  none: 0,
  tallGrass: 1,
  stubble: 2,
  bush: 3,
  oak: 4,
  fir: 5,
  stump: 6,
  pot: 7,
  shards: 8,
  /** Taken up by something drawn from elsewhere: a wide prop, or a household's stack. */
  part: 9,
  birch: 10,
  willow: 11,
  pine: 12,
  appleTree: 13,
  deadTree: 14,
  rock: 15,
  boulder: 16,
  fallenLog: 17,
  flowers: 18,
  reeds: 19,
  fern: 20,
  heather: 21,
  mushrooms: 22,
  lily: 23,
  fence: 24,
  wattle: 25,
  well: 26,
  sweepWell: 27,
  stall: 28,
  barrel: 29,
  crate: 30,
  sacks: 31,
  lamp: 32,
  headstone: 33,
  woodenCross: 34,
  signpost: 35,
  choppingBlock: 36,
  logs: 37,
  anvil: 38,
  trough: 39,
  haystack: 40,
  cart: 41,
  wheat: 42,
  cabbage: 43,
  sunflower: 44,
  scarecrow: 45,
  beehive: 46,
  bench: 47,
  banner: 48,
  bed: 49,
  table: 50,
  stool: 51,
  hearth: 52,
  shelf: 53,
  chest: 54,
  altar: 55,
  pew: 56,
  counter: 57,
  forge: 58,
  candles: 59,
  campfire: 60,
  bones: 61,
  flotsam: 62,
} as const;
export type Prop = typeof Prop[keyof typeof Prop];

/** The lore's `harvest` declarations of these names say what each takes and yields. */
export const HARVESTS = ["grass", "bush", "tree", "pot"] as const;
export type HarvestName = typeof HARVESTS[number];

export interface PropRule {
  solid: boolean;
  /** Present where a blade can clear it. */
  cut?: { harvest: HarvestName; leaves: Prop };
  /** Present where it covers more than a tile. It stands on the south-west one of them. */
  span?: readonly [width: number, height: number];
}

const OPEN: PropRule = { solid: false };
const SOLID: PropRule = { solid: true };
const GRASS: PropRule = { solid: false, cut: { harvest: "grass", leaves: Prop.stubble } };
const TREE: PropRule = { solid: true, cut: { harvest: "tree", leaves: Prop.stump } };

export const PROP_RULES: Readonly<Record<Prop, PropRule>> = {
  [Prop.none]: OPEN,
  [Prop.tallGrass]: GRASS,
  [Prop.stubble]: OPEN,
  [Prop.bush]: { solid: true, cut: { harvest: "bush", leaves: Prop.stubble } },
  [Prop.oak]: TREE,
  [Prop.fir]: TREE,
  [Prop.stump]: OPEN,
  [Prop.pot]: { solid: true, cut: { harvest: "pot", leaves: Prop.shards } },
  [Prop.shards]: OPEN,
  [Prop.part]: SOLID,
  [Prop.birch]: TREE,
  [Prop.willow]: TREE,
  [Prop.pine]: TREE,
  [Prop.appleTree]: TREE,
  [Prop.deadTree]: TREE,
  [Prop.rock]: SOLID,
  [Prop.boulder]: { solid: true, span: [2, 2] },
  [Prop.fallenLog]: { solid: true, span: [2, 1] },
  [Prop.flowers]: OPEN,
  [Prop.reeds]: GRASS,
  [Prop.fern]: GRASS,
  [Prop.heather]: GRASS,
  [Prop.mushrooms]: OPEN,
  [Prop.lily]: OPEN,
  [Prop.fence]: SOLID,
  [Prop.wattle]: SOLID,
  [Prop.well]: { solid: true, span: [2, 2] },
  [Prop.sweepWell]: { solid: true, span: [2, 2] },
  [Prop.stall]: { solid: true, span: [3, 1] },
  [Prop.barrel]: SOLID,
  [Prop.crate]: SOLID,
  [Prop.sacks]: SOLID,
  [Prop.lamp]: SOLID,
  [Prop.headstone]: SOLID,
  [Prop.woodenCross]: SOLID,
  [Prop.signpost]: SOLID,
  [Prop.choppingBlock]: SOLID,
  [Prop.logs]: SOLID,
  [Prop.anvil]: SOLID,
  [Prop.trough]: SOLID,
  [Prop.haystack]: SOLID,
  [Prop.cart]: { solid: true, span: [2, 1] },
  [Prop.wheat]: GRASS,
  [Prop.cabbage]: OPEN,
  [Prop.sunflower]: SOLID,
  [Prop.scarecrow]: SOLID,
  [Prop.beehive]: SOLID,
  [Prop.bench]: { solid: true, span: [2, 1] },
  [Prop.banner]: SOLID,
  [Prop.bed]: { solid: true, span: [1, 2] },
  [Prop.table]: { solid: true, span: [2, 1] },
  [Prop.stool]: SOLID,
  [Prop.hearth]: { solid: true, span: [2, 1] },
  [Prop.shelf]: { solid: true, span: [2, 1] },
  [Prop.chest]: SOLID,
  [Prop.altar]: { solid: true, span: [3, 1] },
  [Prop.pew]: { solid: true, span: [3, 1] },
  [Prop.counter]: { solid: true, span: [3, 1] },
  [Prop.forge]: { solid: true, span: [2, 1] },
  [Prop.candles]: SOLID,
  [Prop.campfire]: SOLID,
  [Prop.bones]: OPEN,
  [Prop.flotsam]: OPEN,
};

const SOLID_GROUND: ReadonlySet<Ground> = new Set(
  [Ground.void, Ground.water, Ground.cliff, Ground.built, Ground.wall, Ground.falls],
);

export function isSolid(ground: Ground, prop: Prop): boolean {
  return SOLID_GROUND.has(ground) || PROP_RULES[prop].solid;
}

const WAYS: ReadonlySet<Ground> = new Set([
  Ground.road,
  Ground.cobbles,
  Ground.boardwalk,
  Ground.stairs,
  Ground.bridge,
  Ground.bridgeNorth,
]);

/** Whether this is ground made for walking on: a road, street, stair or bridge. */
export function isWay(ground: Ground): boolean {
  return WAYS.has(ground);
}

/** Every tile that a prop standing on x, y covers, with what each of them holds. */
export function partsOf(prop: Prop, [x, y]: Tile): [x: number, y: number, prop: Prop][] {
  const [width, height] = PROP_RULES[prop].span ?? [1, 1];
  return Array.from(
    { length: width * height },
    (_, n) => [x + n % width, y - Math.floor(n / width), n === 0 ? prop : Prop.part],
  );
}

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
  /** Bare, stony ground. */
  scree: 19,
  /** A trail that feet have worn, and nobody built. */
  path: 20,
  mud: 21,
  /** A mountain's naked rock, too steep to climb. */
  crag: 22,
  /** A stone town wall, two tiles thick. */
  rampart: 23,
  /** A log town wall, two tiles thick. */
  palisade: 24,
  /** Dressed paving, as in a gate or before a keep. */
  flagstones: 25,
  /** Where a building once stood. */
  rubble: 26,
  /** A hole that nobody walks into, but anybody can be thrown into. */
  pit: 27,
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
  snowFir: 63,
  juniper: 64,
  thornTree: 65,
  thornBush: 66,
  featherGrass: 67,
  gorse: 68,
  cottonGrass: 69,
  berryBush: 70,
  dryTuft: 71,
  oreRock: 72,
  snowRock: 73,
  rockSpire: 74,
  elderOak: 75,
  standingStone: 76,
  cairn: 77,
  cache: 78,
  tower: 79,
  timberTower: 80,
  statue: 81,
  memorial: 82,
  tomb: 83,
  mound: 84,
  ruinWall: 85,
  charredBeams: 86,
  brokenArms: 87,
  borderStone: 88,
  wayShrine: 89,
  eastBanner: 90,
  netRack: 91,
  boat: 92,
  hideFrame: 93,
  kiln: 94,
  oreCart: 95,
  stoneBlocks: 96,
  target: 97,
  washing: 98,
  flax: 99,
  sheep: 100,
  cow: 101,
  loom: 102,
  millstone: 103,
  oven: 104,
  stove: 105,
  workbench: 106,
  vat: 107,
  throne: 108,
  weaponRack: 109,
  bookshelf: 110,
  herbRack: 111,
  longTable: 112,
  pillar: 113,
  iconStand: 114,
  dryWell: 115,
  fountain: 116,
  marketCross: 117,
  maypole: 118,
  bellFrame: 119,
  beacon: 120,
  gateArch: 121,
  timberArch: 122,
  rails: 123,
  pitProp: 124,
  /** A bed as it is shown to the player who wakes in it. The land itself holds none. */
  ownBed: 125,
  noticeBoard: 126,
} as const;
export type Prop = typeof Prop[keyof typeof Prop];

/** No arch spans a wider gate than this. */
export const WIDEST_ARCH_TILES = 4;

/** The flag that each style of building flies. */
export const BANNERS = { west: Prop.banner, east: Prop.eastBanner } as const;

/** The lore's `harvest` declarations of these names say what each takes and yields. */
export const HARVESTS = [
  "grass",
  "bush",
  "tree",
  "pot",
  "cache",
  "reeds",
  "wheat",
  "berry_bush",
  "toadstools",
  "apple_tree",
  "rock",
  "vein",
] as const;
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
const BUSH: PropRule = { solid: true, cut: { harvest: "bush", leaves: Prop.stubble } };
const TREE: PropRule = { solid: true, cut: { harvest: "tree", leaves: Prop.stump } };
const REEDS: PropRule = { solid: false, cut: { harvest: "reeds", leaves: Prop.stubble } };
const ROCK: PropRule = { solid: true, cut: { harvest: "rock", leaves: Prop.none } };

export const PROP_RULES: Readonly<Record<Prop, PropRule>> = {
  [Prop.none]: OPEN,
  [Prop.tallGrass]: GRASS,
  [Prop.stubble]: OPEN,
  [Prop.bush]: BUSH,
  [Prop.oak]: TREE,
  [Prop.fir]: TREE,
  [Prop.stump]: OPEN,
  [Prop.pot]: { solid: true, cut: { harvest: "pot", leaves: Prop.shards } },
  [Prop.shards]: OPEN,
  [Prop.part]: SOLID,
  [Prop.birch]: TREE,
  [Prop.willow]: TREE,
  [Prop.pine]: TREE,
  [Prop.appleTree]: { solid: true, cut: { harvest: "apple_tree", leaves: Prop.stump } },
  [Prop.deadTree]: TREE,
  [Prop.rock]: ROCK,
  [Prop.boulder]: { solid: true, span: [2, 2] },
  [Prop.fallenLog]: { solid: true, span: [2, 1] },
  [Prop.flowers]: OPEN,
  [Prop.reeds]: REEDS,
  [Prop.fern]: GRASS,
  [Prop.heather]: GRASS,
  [Prop.mushrooms]: { solid: false, cut: { harvest: "toadstools", leaves: Prop.none } },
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
  [Prop.noticeBoard]: SOLID,
  [Prop.choppingBlock]: SOLID,
  [Prop.logs]: SOLID,
  [Prop.anvil]: SOLID,
  [Prop.trough]: SOLID,
  [Prop.haystack]: SOLID,
  [Prop.cart]: { solid: true, span: [2, 1] },
  [Prop.wheat]: { solid: false, cut: { harvest: "wheat", leaves: Prop.stubble } },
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
  [Prop.snowFir]: TREE,
  [Prop.juniper]: BUSH,
  [Prop.thornTree]: TREE,
  [Prop.thornBush]: BUSH,
  [Prop.featherGrass]: GRASS,
  [Prop.gorse]: BUSH,
  [Prop.cottonGrass]: GRASS,
  [Prop.berryBush]: { solid: true, cut: { harvest: "berry_bush", leaves: Prop.stubble } },
  [Prop.dryTuft]: GRASS,
  [Prop.oreRock]: { solid: true, cut: { harvest: "vein", leaves: Prop.none } },
  [Prop.snowRock]: ROCK,
  [Prop.rockSpire]: { solid: true, span: [2, 2] },
  [Prop.elderOak]: { solid: true, span: [2, 2] },
  [Prop.standingStone]: SOLID,
  [Prop.cairn]: SOLID,
  [Prop.cache]: { solid: true, cut: { harvest: "cache", leaves: Prop.shards } },
  [Prop.tower]: { solid: true, span: [3, 3] },
  [Prop.timberTower]: { solid: true, span: [3, 3] },
  [Prop.statue]: { solid: true, span: [2, 2] },
  [Prop.memorial]: SOLID,
  [Prop.tomb]: { solid: true, span: [2, 1] },
  [Prop.mound]: { solid: true, span: [3, 2] },
  [Prop.ruinWall]: SOLID,
  [Prop.charredBeams]: SOLID,
  [Prop.brokenArms]: OPEN,
  [Prop.borderStone]: SOLID,
  [Prop.wayShrine]: SOLID,
  [Prop.eastBanner]: SOLID,
  [Prop.netRack]: { solid: true, span: [2, 1] },
  [Prop.boat]: { solid: true, span: [2, 1] },
  [Prop.hideFrame]: SOLID,
  [Prop.kiln]: { solid: true, span: [2, 2] },
  [Prop.oreCart]: SOLID,
  [Prop.stoneBlocks]: SOLID,
  [Prop.target]: SOLID,
  [Prop.washing]: { solid: true, span: [3, 1] },
  [Prop.flax]: REEDS,
  [Prop.sheep]: SOLID,
  [Prop.cow]: { solid: true, span: [2, 1] },
  [Prop.loom]: { solid: true, span: [2, 1] },
  [Prop.millstone]: { solid: true, span: [2, 2] },
  [Prop.oven]: { solid: true, span: [2, 1] },
  [Prop.stove]: { solid: true, span: [2, 2] },
  [Prop.workbench]: { solid: true, span: [2, 1] },
  [Prop.vat]: SOLID,
  [Prop.throne]: SOLID,
  [Prop.weaponRack]: { solid: true, span: [2, 1] },
  [Prop.bookshelf]: { solid: true, span: [2, 1] },
  [Prop.herbRack]: { solid: true, span: [2, 1] },
  [Prop.longTable]: { solid: true, span: [4, 1] },
  [Prop.pillar]: SOLID,
  [Prop.iconStand]: SOLID,
  [Prop.dryWell]: { solid: true, span: [2, 2] },
  [Prop.fountain]: { solid: true, span: [2, 2] },
  [Prop.marketCross]: { solid: true, span: [2, 2] },
  [Prop.maypole]: { solid: true, span: [2, 2] },
  [Prop.bellFrame]: { solid: true, span: [2, 2] },
  [Prop.beacon]: { solid: true, span: [2, 2] },
  [Prop.gateArch]: OPEN,
  [Prop.timberArch]: OPEN,
  [Prop.rails]: OPEN,
  [Prop.pitProp]: SOLID,
  [Prop.ownBed]: { solid: true, span: [1, 2] },
};

const SOLID_GROUND: ReadonlySet<Ground> = new Set(
  [
    Ground.void,
    Ground.water,
    Ground.cliff,
    Ground.built,
    Ground.wall,
    Ground.falls,
    Ground.crag,
    Ground.rampart,
    Ground.palisade,
    Ground.pit,
  ],
);

export function isSolid(ground: Ground, prop: Prop): boolean {
  return SOLID_GROUND.has(ground) || PROP_RULES[prop].solid;
}

const WAYS: ReadonlySet<Ground> = new Set([
  Ground.road,
  Ground.cobbles,
  Ground.boardwalk,
  Ground.flagstones,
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

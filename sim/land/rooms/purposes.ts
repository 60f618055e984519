import type { BuildingKind, Tool } from "../plan.ts";
import { Prop } from "../tiles.ts";

/** What a room is for, as the furniture that it needs. */
export interface Purpose {
  /** What the middle of the floor is given to. */
  middle: "table" | "counter" | "taproom" | "nave" | "throne" | "mess" | "gallery";
  /** The least floor of the main room, in tiles. */
  width: number;
  height: number;
  /** What stands against the walls. */
  fittings: readonly Prop[];
  /** What is heaped in the corners. */
  stores: readonly Prop[];
}

const { barrel, bookshelf, candles, chest, crate, logs, pot, sacks, shelf, weaponRack } = Prop;
const HOME = { middle: "table", width: 7, height: 6, fittings: [], stores: [pot, pot] } as const;
const SHOP = { ...HOME, middle: "counter", width: 10, height: 7 } as const;

export const PURPOSES: Readonly<Record<BuildingKind, Purpose>> = {
  hut: { ...HOME, width: 6, height: 5, stores: [pot, logs] },
  house: { ...HOME, fittings: [shelf] },
  lodge: { ...HOME, fittings: [logs], stores: [logs, logs, logs, pot] },
  farm: { ...HOME, width: 9, fittings: [shelf], stores: [sacks, sacks, barrel, pot] },
  smithy: { ...HOME, width: 10, fittings: [Prop.forge, Prop.trough], stores: [barrel, crate] },
  mill: { ...HOME, width: 10, height: 7, stores: [sacks, sacks, sacks, sacks] },
  workshop: { ...HOME, width: 9, fittings: [shelf], stores: [crate, crate, pot] },
  tannery: { ...HOME, width: 9, fittings: [Prop.vat], stores: [barrel, Prop.vat] },
  fishery: { ...HOME, stores: [barrel, barrel, crate] },
  mine: {
    middle: "gallery",
    width: 9,
    height: 8,
    fittings: [],
    stores: [Prop.rock, crate, Prop.oreRock],
  },
  bakery: { ...SHOP, fittings: [shelf], stores: [sacks, sacks, logs] },
  shop: { ...SHOP, fittings: [shelf, shelf], stores: [crate, barrel, sacks, pot] },
  apothecary: { ...SHOP, fittings: [bookshelf, Prop.herbRack], stores: [pot, pot, pot] },
  inn: {
    middle: "taproom",
    width: 12,
    height: 8,
    fittings: [shelf, barrel, barrel],
    stores: [barrel, barrel, crate],
  },
  barracks: {
    middle: "mess",
    width: 11,
    height: 7,
    fittings: [weaponRack, weaponRack],
    stores: [barrel, crate, Prop.target],
  },
  hall: { middle: "mess", width: 13, height: 8, fittings: [bookshelf, candles], stores: [chest] },
  keep: {
    middle: "throne",
    width: 17,
    height: 13,
    fittings: [weaponRack],
    stores: [chest, barrel],
  },
  chapel: { middle: "nave", width: 11, height: 8, fittings: [], stores: [pot, candles] },
  minster: { middle: "nave", width: 17, height: 17, fittings: [], stores: [candles, candles] },
};

export const ALEHOUSE: Purpose = {
  ...SHOP,
  width: 9,
  fittings: [barrel, shelf],
  stores: [barrel, barrel],
};

/** The tool itself, which stands against a wall, and what is kept for it. */
export const TOOLINGS: Readonly<Record<Tool, readonly [Prop, ...Prop[]]>> = {
  anvil: [Prop.anvil, crate],
  chopping_block: [Prop.choppingBlock, logs],
  crops: [sacks, sacks],
  flock: [Prop.haystack, sacks],
  herd: [Prop.trough, Prop.haystack],
  hives: [Prop.beehive, pot, pot],
  loom: [Prop.loom, sacks],
  millstone: [Prop.millstone, sacks],
  oven: [Prop.oven, logs],
  workbench: [Prop.workbench, logs],
  vat: [Prop.vat, barrel],
  kiln: [Prop.kiln, pot, pot, pot],
  hides: [Prop.hideFrame, Prop.hideFrame],
  nets: [Prop.netRack, barrel],
  ore: [Prop.oreCart, crate],
  stone: [Prop.stoneBlocks, Prop.stoneBlocks],
  arms: [weaponRack, crate],
  books: [bookshelf, candles],
  herbs: [Prop.herbRack, pot],
  wares: [shelf, crate, barrel],
};

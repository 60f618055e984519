import type { BuildingId, Facing, Tile } from "../../../sim/core/mod.ts";
import type { Look } from "../../../sim/folk/look.ts";
import { APRON, cellOf, CHUNK, type Chunk, CHUNK_SPAN } from "../../../sim/land/chunk.ts";
import type { Building } from "../../../sim/land/plan.ts";
import { Ground, Prop } from "../../../sim/land/tiles.ts";

/** The front page's picture: the two nations' houses, facing each other across a river. */
const TILES = `
  O.O.O.O.O.O.O.~~~.F.F.F.F.F.F.F.
  .O.O.O.O.O.O..~~~..F.F.F.F.F.F.F
  O.O.O.O.O.O.O.~~~.F.F.F.F.F.F.F.
  .O.O.O.O.O.b..~~~~.F.F.F.F.F.F.F
  O.O.O.O.O..O...~~~..F.F.F.F.F.F.
  .O.O.O..O....b.~~~.F..F....F.F.F
  O.O.O..b..O....~~~..b.......F.F.
  .O.b..*....""..~~~.""..F.....F.F
  O...A...*.."".~~~~.""......b..F.
  .O........*...~~~....*.......F.F
  O.O...........~~~.............F.
  .b............~~~..............F
  O..o..........~~~...........oBF.
  ..b*..=.*L....~~~....L.*.=.*....
  ......=.......~~~........=......
  ==============HHH===============
  ==============HHH===============
  ..fwwww..."...~~~....*...c.l"...
  O.fwwwwwf"".b.~~~~..b..*..""".F.
  ..fwwwwwf..*...~~~....B...""...F
  O.fffffff.O....~~~..B...F...F.F.
  .O.......O..O..~~~.F..F...F..F.F
  O.O.O.O.O.O...~~~~..F..F.F.F..F.
  .O.O.O.O.O.O..~~~..F.F..F.F.F..F`.trim().split(/\s+/);

const GROUNDS: Readonly<Record<string, Ground>> = {
  "~": Ground.water,
  "=": Ground.road,
  H: Ground.bridge,
  w: Ground.soil,
};

const PROPS: Readonly<Record<string, Prop>> = {
  O: Prop.oak,
  A: Prop.appleTree,
  F: Prop.fir,
  B: Prop.birch,
  b: Prop.bush,
  '"': Prop.tallGrass,
  "*": Prop.flowers,
  f: Prop.fence,
  w: Prop.wheat,
  o: Prop.barrel,
  L: Prop.lamp,
  c: Prop.choppingBlock,
  l: Prop.logs,
};

export const VILLAGE_TILES = { width: CHUNK, height: TILES.length };

const BUILDINGS: Building[] = ([
  { kind: "house", style: "west", x: 4, y: 10, width: 5, height: 3, door: [6, 13], variant: 1 },
  { kind: "chapel", style: "east", x: 23, y: 10, width: 5, height: 3, door: [25, 13], variant: 0 },
] as const).map((building, index) => ({
  ...building,
  id: index + 1 as BuildingId,
  waterside: null,
  fashion: { fabric: "tile", paint: "blue" },
  isAlehouse: false,
}));

export interface Villager {
  look: Look;
  tile: Tile;
  /** Walks east this far and back again, or stands facing this way. */
  does: { walksTiles: number } | { faces: Facing; works?: boolean };
}

const ANYONE = { build: "adult", skin: 0, hair: 0, hairColour: 0, beard: 0, cloth: 0 } as const;

export const VILLAGERS: readonly Villager[] = [
  {
    look: { ...ANYONE, sex: "female", style: "west", outfit: "adventurer", hair: 4, hairColour: 3 },
    tile: [3, 16],
    does: { walksTiles: 25 },
  },
  {
    look: { ...ANYONE, sex: "male", style: "west", outfit: "guard", skin: 2, cloth: 1, beard: 1 },
    tile: [10, 14],
    does: { faces: "south" },
  },
  {
    look: { ...ANYONE, sex: "male", style: "east", outfit: "priest", build: "elder", beard: 2 },
    tile: [26, 13],
    does: { faces: "south" },
  },
  {
    look: { ...ANYONE, sex: "female", style: "east", outfit: "plain", build: "child", cloth: 1 },
    tile: [22, 15],
    does: { walksTiles: 5 },
  },
  {
    look: {
      ...ANYONE,
      sex: "male",
      style: "west",
      outfit: "farmer",
      skin: 1,
      hairColour: 2,
      cloth: 2,
    },
    tile: [7, 17],
    does: { faces: "west", works: true },
  },
  {
    look: { ...ANYONE, sex: "male", style: "east", outfit: "woodsman", beard: 2, hairColour: 1 },
    tile: [24, 17],
    does: { faces: "east", works: true },
  },
];

export function borderVillage(): Chunk {
  const layer = (): Uint8Array => new Uint8Array(CHUNK_SPAN * CHUNK_SPAN);
  const ground = layer(), prop = layer();
  for (let y = -APRON; y < CHUNK + APRON; y++) {
    for (let x = -APRON; x < CHUNK + APRON; x++) {
      const row = TILES[Math.max(0, Math.min(y, TILES.length - 1))];
      const letter = row?.[Math.max(0, Math.min(x, CHUNK - 1))] ?? ".";
      ground[cellOf(x, y)] = isBuiltOn(x, y) ? Ground.built : GROUNDS[letter] ?? Ground.grass;
      prop[cellOf(x, y)] = PROPS[letter] ?? Prop.none;
    }
  }
  const place = { space: 0, x: 0, y: 0 };
  return {
    ...place,
    ground,
    prop,
    level: layer(),
    biome: layer(),
    buildings: BUILDINGS,
    room: null,
  };
}

function isBuiltOn(tileX: number, tileY: number): boolean {
  return BUILDINGS.some(({ x, y, width, height }) =>
    tileX >= x && tileX < x + width && tileY >= y && tileY < y + height
  );
}

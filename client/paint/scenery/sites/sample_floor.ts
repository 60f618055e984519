import { cellOf, type Chunk, CHUNK_SPAN, Ground, Prop } from "../../../../sim/land/mod.ts";
import type { Built } from "./masonry.ts";

const PLAN = `
  ##########################
  ######..##################
  ###s##LL#h#s######s#XX####
  #w......p...K###u......t.#
  #.A.....rr...###..mmmm...#
  #....a..rr.I.P....moOm...#
  #.......rr...P....mmmm.g.#
  #.S.k...rr...###.1.2....f#
  #.+.....rr.c.###.l..gggg.#
  #....__..b...###..R.BQ...#
  ##...__..^v.#####......C.#
  ###.......,,#######TT#####
  ####FF#####,#######..#####
  ####FF####s,###h###..##s##
  #........,,,,......=====.#
  #.~~~~.d..#..U.D.e.=W=%=.#
  #.~~~~..x.....y....=====.#
  ############E#############`.trim().split(/\s+/);

const SECRET = { x: 4, y: 12, width: 2, height: 2 };

const GROUNDS: Readonly<Record<string, Ground>> = {
  "#": Ground.wall,
  s: Ground.wall,
  h: Ground.wall,
  r: Ground.rug,
  m: Ground.mosaic,
  o: Ground.mosaic,
  O: Ground.mosaic,
  g: Ground.glaze,
  _: Ground.pit,
  ",": Ground.rubble,
  "~": Ground.water,
  "=": Ground.basin,
  W: Ground.basin,
  "%": Ground.basin,
  E: Ground.doorway,
};

// deno-fmt-ignore
const PROPS: Readonly<Record<string, Prop>> = {
  s: Prop.sconce, h: Prop.hanging, L: Prop.lockedDoor, P: Prop.portcullis, X: Prop.crackedWall,
  F: Prop.falseWall, T: Prop.thicket, w: Prop.cobweb, A: Prop.armourStand, I: Prop.pillar,
  S: Prop.sarcophagus, "+": Prop.part, k: Prop.skulls, K: Prop.bombKeg, p: Prop.tablet,
  a: Prop.brazier, b: Prop.brokenPillar, c: Prop.siteChest, "^": Prop.spikes, v: Prop.vent,
  u: Prop.urn, t: Prop.torch, f: Prop.litTorch, o: Prop.plate, O: Prop.block, 1: Prop.oneMark,
  2: Prop.twoMarks, l: Prop.lever, R: Prop.redPegs, B: Prop.bluePegsDown, Q: Prop.redOrb,
  C: Prop.idol, d: Prop.debris, U: Prop.stairsUp, D: Prop.stairsDown, e: Prop.sluice,
  W: Prop.flood, "%": Prop.sump, x: Prop.glowcaps, y: Prop.stalagmite,
};

export const SAMPLE_TILES = { width: PLAN[0]?.length ?? 0, height: PLAN.length };

/** Three rooms with something of everything in them. */
export function sampleFloor(built: Built): Chunk {
  const layer = (): Uint8Array => new Uint8Array(CHUNK_SPAN * CHUNK_SPAN);
  const ground = layer(), prop = layer();
  PLAN.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      ground[cellOf(x, y)] = GROUNDS[letter] ?? Ground.floor;
      prop[cellOf(x, y)] = PROPS[letter] ?? Prop.none;
    })
  );
  const site = { ...built, kind: "dungeon" as const, dark: [], secrets: [[SECRET]] };
  const place = { space: 1, x: 0, y: 0 };
  return {
    ...place,
    ground,
    prop,
    level: layer(),
    biome: layer(),
    buildings: [],
    room: null,
    site,
  };
}

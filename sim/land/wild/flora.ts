import { type Biome, BIOMES } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";

/**
 * What a biome looks like. Each `above` is a bound on a noise from 0 to 1, so a higher one gives
 * fewer and smaller patches. A prop listed twice is twice as common.
 */
export interface Flora {
  woodsAbove: number;
  trees: readonly Prop[];
  /** Fills the gaps between trunks, and so makes a wood a wall. */
  thicket: Prop;
  /** Scattered along the edge of a wood and in its glades. */
  undergrowth: readonly Prop[];
  /** Of the places in open country where a tree could stand. */
  loneTrees: number;
  /** Grows in patches that a blade can clear. */
  cover: Prop;
  coverAbove: number;
  /** Grows in small drifts between the patches of cover. */
  drift: Prop;
  /** Stand in tight clumps, each of one kind. */
  clumps: readonly Prop[];
  /** Grows in long, broken lines across open country. */
  hedge: Prop;
  /** Scattered thinly over open ground. */
  strewn: readonly Prop[];
  /** What shows where the turf is gone. */
  floor: Ground;
  floorAbove: number;
  rock: Prop;
  /** Wide things that lie about. */
  hulks: readonly Prop[];
}

const { oak, birch, fir, pine, willow, deadTree, appleTree, snowFir, thornTree } = Prop;
const { bush, berryBush, juniper, thornBush, gorse, flowers, fern, mushrooms, stump } = Prop;
const { tallGrass, reeds, heather, featherGrass, cottonGrass, dryTuft, bones, none } = Prop;
const { rock, snowRock, boulder, fallenLog, rockSpire } = Prop;

export const FLORA: Readonly<Record<Biome, Flora>> = {
  meadow: {
    woodsAbove: 0.62,
    trees: [oak, oak, oak, birch, appleTree],
    thicket: bush,
    undergrowth: [flowers, flowers, tallGrass, berryBush],
    loneTrees: 0.06,
    cover: tallGrass,
    coverAbove: 0.68,
    drift: flowers,
    clumps: [bush, bush, berryBush, rock],
    hedge: bush,
    strewn: [flowers, flowers, flowers, tallGrass],
    floor: Ground.grass,
    floorAbove: 1,
    rock,
    hulks: [boulder, fallenLog],
  },
  forest: {
    woodsAbove: 0.36,
    trees: [oak, oak, oak, oak, birch],
    thicket: bush,
    undergrowth: [fern, fern, fern, mushrooms, flowers, berryBush],
    loneTrees: 0.2,
    cover: fern,
    coverAbove: 0.66,
    drift: mushrooms,
    clumps: [bush, berryBush],
    hedge: none,
    strewn: [flowers, flowers, fern, mushrooms, stump],
    floor: Ground.grass,
    floorAbove: 1,
    rock,
    hulks: [fallenLog, fallenLog, boulder],
  },
  taiga: {
    woodsAbove: 0.42,
    trees: [fir, fir, fir, fir, pine, birch],
    thicket: juniper,
    undergrowth: [fern, mushrooms, mushrooms, berryBush],
    loneTrees: 0.22,
    cover: fern,
    coverAbove: 0.72,
    drift: mushrooms,
    clumps: [rock, juniper, berryBush],
    hedge: none,
    strewn: [mushrooms, tallGrass, stump],
    floor: Ground.mud,
    floorAbove: 0.79,
    rock,
    hulks: [fallenLog, boulder],
  },
  marsh: {
    woodsAbove: 0.64,
    trees: [willow, willow, willow, deadTree],
    thicket: reeds,
    undergrowth: [fern, reeds, mushrooms],
    loneTrees: 0.12,
    cover: reeds,
    coverAbove: 0.6,
    drift: cottonGrass,
    clumps: [reeds, bush],
    hedge: none,
    strewn: [tallGrass, cottonGrass, mushrooms, stump],
    floor: Ground.mud,
    floorAbove: 0.56,
    rock,
    hulks: [fallenLog],
  },
  highland: {
    woodsAbove: 0.64,
    trees: [pine, pine, pine, fir],
    thicket: juniper,
    undergrowth: [heather, tallGrass],
    loneTrees: 0.08,
    cover: tallGrass,
    coverAbove: 0.75,
    drift: flowers,
    clumps: [rock, rock, juniper],
    hedge: none,
    strewn: [rock, heather, flowers, tallGrass],
    floor: Ground.scree,
    floorAbove: 0.6,
    rock,
    hulks: [boulder, boulder, boulder, rockSpire],
  },
  steppe: {
    woodsAbove: 0.75,
    trees: [birch],
    thicket: thornBush,
    undergrowth: [featherGrass, flowers],
    loneTrees: 0.015,
    cover: featherGrass,
    coverAbove: 0.55,
    drift: flowers,
    clumps: [thornBush, thornBush, rock],
    hedge: thornBush,
    strewn: [dryTuft, dryTuft, dryTuft, featherGrass, flowers],
    floor: Ground.grass,
    floorAbove: 1,
    rock,
    hulks: [boulder],
  },
  moor: {
    woodsAbove: 0.73,
    trees: [pine, birch, deadTree],
    thicket: gorse,
    undergrowth: [fern, heather],
    loneTrees: 0.02,
    cover: heather,
    coverAbove: 0.54,
    drift: cottonGrass,
    clumps: [gorse, gorse, rock],
    hedge: gorse,
    strewn: [heather, heather, cottonGrass, rock],
    floor: Ground.mud,
    floorAbove: 0.73,
    rock,
    hulks: [boulder],
  },
  tundra: {
    woodsAbove: 0.6,
    trees: [snowFir],
    thicket: juniper,
    undergrowth: [dryTuft],
    loneTrees: 0.09,
    cover: dryTuft,
    coverAbove: 0.76,
    drift: cottonGrass,
    clumps: [snowRock, snowRock, juniper],
    hedge: none,
    strewn: [dryTuft, dryTuft, dryTuft, snowRock],
    floor: Ground.scree,
    floorAbove: 0.69,
    rock: snowRock,
    hulks: [boulder],
  },
  barrens: {
    woodsAbove: 0.72,
    trees: [thornTree, thornTree, deadTree],
    thicket: thornBush,
    undergrowth: [dryTuft],
    loneTrees: 0.05,
    cover: dryTuft,
    coverAbove: 0.74,
    drift: none,
    clumps: [thornBush, rock, rock],
    hedge: none,
    strewn: [...new Array<Prop>(11).fill(dryTuft), rock, rock, rock, bones],
    floor: Ground.scree,
    floorAbove: 0.66,
    rock,
    hulks: [rockSpire, rockSpire, boulder],
  },
};

const BY_INDEX = BIOMES.map((biome) => FLORA[biome]);

/** By an index in `BIOMES`. */
export function floraOf(biome: number | undefined): Flora {
  return BY_INDEX[biome ?? 0] ?? FLORA.meadow;
}

/** Trunks stand a knight's move apart: crowns overlap, no rows show, and a body fits between. */
export function isTreeTile(x: number, y: number): boolean {
  return (x + 2 * y) % 5 === 0;
}

/** One of the items, by a roll from 0 to 1. */
export function pickFrom(props: readonly Prop[], roll: number): Prop {
  return props[Math.floor(roll * props.length)] ?? Prop.none;
}

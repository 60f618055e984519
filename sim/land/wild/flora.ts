import type { Biome } from "../plan.ts";
import { Prop } from "../tiles.ts";

/** What grows in a biome. A prop listed twice is twice as common. */
export interface Flora {
  /** Woods stand where their noise, from 0 to 1, is above this. */
  woodsAbove: number;
  trees: readonly Prop[];
  /** Grows in patches that a blade can clear. */
  cover: Prop;
  /** Scattered over open ground. */
  strewn: readonly Prop[];
  /** Scattered under trees and along their edge. */
  undergrowth: readonly Prop[];
  /** The share of clumps that are of rocks, not bushes. */
  stony: number;
}

const { oak, birch, fir, pine, willow, deadTree, appleTree } = Prop;
const { flowers, rock, bush, fern, mushrooms, tallGrass, reeds, heather, stump } = Prop;

export const FLORA: Readonly<Record<Biome, Flora>> = {
  meadow: {
    woodsAbove: 0.63,
    trees: [oak, oak, oak, birch, appleTree],
    cover: tallGrass,
    strewn: [flowers, flowers, flowers, flowers, tallGrass, bush, rock],
    undergrowth: [bush, flowers, tallGrass, fern],
    stony: 0.2,
  },
  forest: {
    woodsAbove: 0.42,
    trees: [oak, oak, oak, oak, birch, fir],
    cover: tallGrass,
    strewn: [flowers, flowers, fern, mushrooms, stump, bush],
    undergrowth: [fern, fern, bush, mushrooms],
    stony: 0.15,
  },
  taiga: {
    woodsAbove: 0.44,
    trees: [fir, fir, fir, fir, birch, pine],
    cover: fern,
    strewn: [mushrooms, tallGrass, rock, stump, flowers],
    undergrowth: [fern, mushrooms, bush],
    stony: 0.4,
  },
  marsh: {
    woodsAbove: 0.55,
    trees: [willow, willow, willow, deadTree, birch],
    cover: reeds,
    strewn: [tallGrass, tallGrass, mushrooms, flowers, stump],
    undergrowth: [fern, reeds, mushrooms],
    stony: 0.05,
  },
  highland: {
    woodsAbove: 0.62,
    trees: [pine, pine, fir],
    cover: heather,
    strewn: [rock, rock, heather, flowers, tallGrass],
    undergrowth: [rock, heather, bush],
    stony: 0.75,
  },
  steppe: {
    woodsAbove: 0.75,
    trees: [birch],
    cover: Prop.featherGrass,
    strewn: [rock, Prop.featherGrass, Prop.thornBush],
    undergrowth: [Prop.thornBush, Prop.featherGrass],
    stony: 0.5,
  },
  moor: {
    woodsAbove: 0.75,
    trees: [birch, pine],
    cover: heather,
    strewn: [rock, heather, Prop.gorse],
    undergrowth: [Prop.gorse, heather],
    stony: 0.5,
  },
  tundra: {
    woodsAbove: 0.66,
    trees: [Prop.snowFir],
    cover: Prop.dryTuft,
    strewn: [rock, Prop.dryTuft, Prop.juniper],
    undergrowth: [Prop.juniper, Prop.dryTuft],
    stony: 0.5,
  },
  barrens: {
    woodsAbove: 0.75,
    trees: [Prop.thornTree],
    cover: Prop.dryTuft,
    strewn: [rock, Prop.dryTuft, Prop.thornBush],
    undergrowth: [Prop.thornBush, Prop.dryTuft],
    stony: 0.5,
  },
};

/** Trunks stand a knight's move apart: crowns overlap, no rows show, and a body fits between. */
export function isTreeTile(x: number, y: number): boolean {
  return (x + 2 * y) % 5 === 0;
}

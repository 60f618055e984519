import { hashPoint, type Tile } from "../../core/mod.ts";
import { around, tilesIn } from "../area.ts";
import type { BuildingPlan } from "../plan.ts";
import { build, type Design, fits, type Placing } from "./buildings.ts";
import { ringOf } from "./rings.ts";
import { type Site, Use } from "./site.ts";

const LANE_COST = { usual: 60, desperate: 400 };
/** A door round the corner from a street that runs north is nearly as good as one on it. */
const CORNER_COST = 3;
const SET_BACK_COST = { urban: 5, rural: 0.5 };
const RECLAIM_STEP_TILES = 6;

export interface Wish {
  /** How far from the middle it would rather stand. */
  outTiles: number;
  /** What else it has against a door's place, in tiles. Never below zero. */
  dislike?: (x: number, y: number) => number;
}

/** The places round a middle where a door could be, ring by ring. */
export class Lots {
  readonly #rings: Tile[][] = [];
  /** By key: doors that no lane could reach. */
  readonly #cutOff = new Set<number>();
  readonly #salt: number;

  constructor(private readonly site: Site, private readonly middle: Tile) {
    this.#salt = site.random.below(0x10000);
  }

  /** Raises a building on the best lot that is left. Where none is, it makes one. */
  raise(design: Design, wish: Wish): BuildingPlan {
    const { site } = this, modest = { ...design, gap: 0 };
    let plan = this.#settle(design, wish, LANE_COST.usual);
    for (let out = 0; plan === null; out += RECLAIM_STEP_TILES) {
      if (out > site.bounds.width) throw new Error(`Settlement ${site.charter.id} has no ground.`);
      for (const tile of tilesIn(around(site.centre, out))) site.reclaim(tile);
      this.#rings.length = 0;
      this.#cutOff.clear();
      plan = this.#settle(modest, { outTiles: 0 }, LANE_COST.desperate);
    }
    return plan;
  }

  #settle(design: Design, wish: Wish, mostCost: number): BuildingPlan | null {
    for (let lot = this.#best(design, wish); lot; lot = this.#best(design, wish)) {
      const plan = build(this.site, design, { ...lot, mostCost });
      if (plan) return plan;
      for (const [x, y] of tilesIn(around(lot.door, 3))) this.#cutOff.add(this.site.keyOf(x, y));
    }
    return null;
  }

  #best(design: Design, { outTiles, dislike }: Wish): Placing | null {
    const { site } = this, furthest = site.bounds.width >> 1, wanted = Math.round(outTiles);
    let best: Placing | null = null, least = Infinity;
    for (let off = 0; off < least && off <= furthest; off++) {
      for (const out of off === 0 ? [wanted] : [wanted - off, wanted + off]) {
        for (const door of out < 0 || out > furthest ? [] : this.#ring(out)) {
          const x = door[0], y = door[1];
          let cost = off + hashPoint(x, y, this.#salt) + this.#frontageCost(x, y);
          if (cost >= least || (cost += dislike?.(x, y) ?? 0) >= least) continue;
          // A yard faces the square if it can, where its work will be seen.
          const inward = x < site.centre[0] ? 1 : -1;
          let placing = { door, side: inward };
          if (!fits(site, design, placing)) {
            placing = { door, side: -inward };
            if (design.yard === null || !fits(site, design, placing)) continue;
          }
          if (!this.#cutOff.has(site.keyOf(x, y))) [best, least] = [placing, cost];
        }
      }
    }
    return best;
  }

  /** Forgets, each time, the doors that not even a hut has room behind. */
  #ring(out: number): Tile[] {
    const { site } = this, ring = this.#rings[out] ??= ringOf(this.middle, out, site.form.flatness);
    let kept = 0;
    for (const door of ring) {
      const x = door[0], y = door[1];
      const isLot = site.useAt(x, y) <= Use.street && site.isFree(x, y - 1) &&
        site.isFree(x - 1, y - 3) && site.isFree(x + 1, y - 3) && site.isFree(x - 1, y - 1) &&
        site.isFree(x + 1, y - 1) && !site.isStreet(x, y - 4) && !site.isStreet(x, y - 5);
      if (isLot) ring[kept++] = door;
    }
    ring.length = kept;
    return ring;
  }

  #frontageCost(x: number, y: number): number {
    const { site } = this, { backLaneCost, strayCost, isUrban } = site.form;
    const here = site.useAt(x, y), south = site.useAt(x, y + 1);
    const setBack = SET_BACK_COST[isUrban ? "urban" : "rural"];
    if (here === Use.street) return 0;
    if (here === Use.planned) return backLaneCost;
    if (south === Use.street) return setBack;
    if (south === Use.planned) return backLaneCost + setBack;
    const isByCorner = site.isStreet(x - 3, y) || site.isStreet(x + 3, y) ||
      site.isStreet(x, y + 2);
    return isByCorner ? CORNER_COST + setBack : strayCost;
  }
}

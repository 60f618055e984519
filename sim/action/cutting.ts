import { centreOf, distance, PIXEL, type Point, TICKS_PER_SECOND, tileOf } from "../core/mod.ts";
import { type HarvestName, PROP_RULES } from "../land/tile_rules.ts";
import type { Prop } from "../land/tiles.ts";
import { type HeroState, type Prowess, strikeOf } from "./hero.ts";
import { covers, sweepOf } from "./moves.ts";
import { type Square, squareKey, type Terrain } from "./terrain.ts";

/** What one swing did to one tile. */
export interface Cut {
  square: Square;
  harvest: HarvestName;
  /** What stood there. */
  prop: Prop;
  /** What it became, or null if it still stands. */
  leaves: Prop | null;
}

export interface CuttingRules extends Prowess {
  blowsToClear: Readonly<Record<HarvestName, number>>;
}

const PROP_TARGET: Readonly<Point> = { x: 2 * PIXEL, y: 2 * PIXEL };

/** A notched tree that is left alone for this long is whole again. */
const NOTCH_TICKS = 20 * TICKS_PER_SECOND;

/** Works out what swings clear. Both sides keep one, so that a felled tree is never a surprise. */
export class Cutting {
  readonly #notches = new Map<number, { blows: number; time: number }>();

  constructor(readonly terrain: Terrain) {}

  /** The cuts of a hero's tick: none unless their blade has just come round. Changes no tile. */
  swing(hero: HeroState, { rules, time }: { rules: CuttingRules; time: number }): Cut[] {
    const { blowsToClear } = rules, swing = strikeOf(hero, rules);
    if (hero.actTick !== swing?.windUpTicks) return [];
    for (const [key, notch] of this.#notches) {
      if (time - notch.time > NOTCH_TICKS) this.#notches.delete(key);
    }
    const sweep = sweepOf(hero, swing), inReach: Cut[] = [];
    for (let y = tileOf(sweep.top); y <= tileOf(sweep.bottom); y++) {
      for (let x = tileOf(sweep.left); x <= tileOf(sweep.right); x++) {
        const square = { space: hero.space, x, y }, prop = this.terrain.propAt(square);
        const { cut } = PROP_RULES[prop];
        if (cut && covers(sweep, centreOf([x, y], hero.space), PROP_TARGET)) {
          inReach.push({ square, prop, ...cut });
        }
      }
    }
    const isStout = ({ harvest }: Cut): boolean => blowsToClear[harvest] > 1;
    const away = ({ square: { x, y } }: Cut): number => distance(hero, centreOf([x, y]));
    // The blade goes through all that is light, and lodges in the nearest thing that is not.
    const [stout] = inReach.filter(isStout).sort((a, b) => away(a) - away(b));
    const cuts = inReach.filter((cut) => !isStout(cut));
    if (!stout) return cuts;
    const key = squareKey(stout.square), blows = (this.#notches.get(key)?.blows ?? 0) + swing.chops;
    if (blows >= blowsToClear[stout.harvest]) {
      this.#notches.delete(key);
      return [...cuts, stout];
    }
    this.#notches.set(key, { blows, time });
    return [...cuts, { ...stout, leaves: null }];
  }
}

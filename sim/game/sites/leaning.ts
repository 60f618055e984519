import { type HeroState, isFree, type Keys } from "../../action/hero.ts";
import { HALF_BODY } from "../../action/movement.ts";
import { type Square, squareAt, squareKey, type Terrain } from "../../action/terrain.ts";
import { AHEAD, TICKS_PER_SECOND } from "../../core/mod.ts";
import { Ground, Prop } from "../../land/tiles.ts";
import { workOn } from "./handles.ts";
import type { SiteRequest } from "./messages.ts";

/** Long enough that brushing past a block does not move it. */
const LEAN_TICKS = 12;

/** The longest that a push waits for its answer. */
const ANSWER_TICKS = TICKS_PER_SECOND;

/** What may give way. */
const YIELDING: readonly Prop[] = [
  Prop.block,
  Prop.blockOnPlate,
  Prop.lockedDoor,
  Prop.greatDoor,
  Prop.barredDoor,
];

/** What will not, though the player may be told why. */
const BAFFLING: readonly Prop[] = [Prop.portcullis, Prop.crackedWall, Prop.flood, Prop.sump];

/**
 * Turns walking against a block or a door into a request. Until that is answered the direction is
 * left out of the inputs, or the hero would be eased round the block as round any corner, and the
 * server would walk them on while their screen still showed a wall.
 */
export class Leaning {
  #lean: { square: Square; prop: Prop; x: number; y: number; ticks: number } | null = null;

  constructor(private readonly terrain: Terrain) {}

  /** Call once a tick, and send the keys that it returns. */
  follow(keys: Keys, { hero, ask }: { hero: HeroState; ask(request: SiteRequest): void }): Keys {
    const x = Math.sign(keys.x), y = Math.sign(keys.y), before = this.#lean;
    const square = isFree(hero) && Math.abs(x) + Math.abs(y) === 1 &&
      squareAt({
        space: hero.space,
        x: hero.x + x * (HALF_BODY.x + 1),
        y: hero.y + y * (HALF_BODY.y + 1),
      });
    this.#lean = null;
    if (!square) return keys;
    const prop = this.terrain.propAt(square), mayYield = YIELDING.includes(prop);
    const isWorthAsking = mayYield || BAFFLING.includes(prop) ||
      this.terrain.groundAt(square) === Ground.pit;
    if (!isWorthAsking) return keys;
    const isSame = before && squareKey(before.square) === squareKey(square) &&
      before.prop === prop && before.x === x && before.y === y;
    const ticks = isSame ? before.ticks + 1 : 1;
    this.#lean = { square, prop, x, y, ticks };
    if (ticks === LEAN_TICKS) ask(workOn([square.x, square.y]));
    const isFacing = AHEAD[hero.facing].x === x && AHEAD[hero.facing].y === y;
    const isWaiting = mayYield && isFacing && ticks < LEAN_TICKS + ANSWER_TICKS;
    return isWaiting ? { ...keys, x: 0, y: 0 } : keys;
  }
}

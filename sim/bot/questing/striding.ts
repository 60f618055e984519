import { NO_KEYS } from "../../action/hero.ts";
import { squareAt } from "../../action/terrain.ts";
import {
  centreOf,
  isWithin,
  OVERWORLD,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../../core/mod.ts";
import type { Way } from "../../game/boards/messages.ts";
import { around, tilesIn } from "../../land/area.ts";
import { Ground } from "../../land/tiles.ts";
import type { Plan } from "../bot.ts";
import { hold } from "../footwork.ts";
import type { Quester } from "./quester.ts";
import { keepAlive } from "./skirmishing.ts";

/** It looks about it, and thinks again, this often. */
export const STRIDE_TICKS = 10;

const ARRIVAL_REACH = 2.5 * TILE;

/** The middle of a wood may lie in a thicket or a pond, so it settles for these in turn. */
const REACHES = [1.5 * TILE, 5 * TILE] as const;

/** The pointer is this stale at most, so it may still be that of the room just left. */
const POINTER_TICKS = TICKS_PER_SECOND;

const DITHERING = { reach: 8 * TILE, strides: 90 };
const WIDEST_ROOM_TILES = 24;

/** A few steps towards a point in the hero's own space. False if it knows no way there. */
export function* stride(quester: Quester, goal: Point, reach = 0): Plan<boolean> {
  const { bot, traveller } = quester, { space } = bot.hero;
  for (let left = STRIDE_TICKS; left > 0 && bot.hero.space === space; left--) {
    const keys = traveller.towards(goal, reach);
    yield keys ?? NO_KEYS;
    if (keys) continue;
    quester.hindrance = `it found no way to tile ${tileOf(goal.x)} ${tileOf(goal.y)}`;
    return false;
  }
  yield* keepAlive(quester);
  return true;
}

/** A stride towards any spot outdoors, by way of the door if it is under a roof. */
export function* strideOutTo(quester: Quester, goal: Spot, reach: number): Plan<boolean> {
  const { hero, view: { land: { terrain } } } = quester.bot, { space } = hero;
  if (space === OVERWORLD) return yield* stride(quester, goal, reach);
  const doorway = tilesIn(around([tileOf(hero.x), tileOf(hero.y)], WIDEST_ROOM_TILES))
    .find(([x, y]) => terrain.groundAt({ space, x, y }) === Ground.doorway);
  return yield* stride(quester, doorway ? centreOf(doorway) : hero);
}

/** Walks to a spot outdoors, fighting as it must, and says whether it got there in time. */
export function* journeyTo(
  quester: Quester,
  goal: Spot,
  { reach, mostTicks }: { reach: number; mostTicks: number },
): Plan<boolean> {
  for (const until = quester.now + mostTicks; quester.now < until;) {
    if (isWithin(quester.bot.hero, goal, reach + TILE / 2)) return true;
    if (!(yield* strideOutTo(quester, goal, reach))) return false;
  }
  return false;
}

/** Follows the pointer on one errand, and keeps in mind what it has learnt of the way. */
export class Pointing {
  /** Once the pointer has led straight to this, going round a cliff is not undone by the road. */
  #sighted: Spot | null = null;
  #tried = 0;
  /** Where it has lately been, and for how long. */
  #anchor: { spot: Spot; strides: number } | null = null;

  constructor(private readonly quester: Quester) {}

  /** True where the pointer ends, or as near as anyone can get. */
  get hasArrived(): boolean {
    const { hero, view: { guide: { way } } } = this.quester.bot;
    if (!way) return true;
    const reach = Math.max(ARRIVAL_REACH, (REACHES[this.#tried] ?? 0) + TILE);
    return way.leg === "goal" && isWithin(hero, way.next, reach);
  }

  *stride(): Plan {
    const { quester } = this, { hero, view } = quester.bot, { way } = view.guide;
    const isOnSill = view.land.terrain.groundAt(squareAt(hero)) === Ground.doorway;
    if (way?.next.space !== hero.space || isOnSill) return yield* hold({}, POINTER_TICKS / 10);
    const isDoor = way.leg === "way_in" || way.leg === "way_out";
    const reach = isDoor ? 0 : REACHES[this.#tried] ?? 0;
    if (!this.#anchor || !isWithin(hero, this.#anchor.spot, DITHERING.reach)) {
      this.#anchor = { spot: { space: hero.space, x: hero.x, y: hero.y }, strides: 0 };
    }
    // Between two streets the pointer can swing from one to the other. A player would just go on.
    if (way.leg === "road" && ++this.#anchor.strides > DITHERING.strides) this.#sighted = way.goal;
    if (yield* stride(quester, this.#headingOn(way), reach)) return;
    // Without a new anchor it would make straight for the same far goal again, and never move.
    this.#sighted = this.#anchor = null;
    this.#tried = (this.#tried + 1) % REACHES.length;
    if (this.#tried === 0) yield* hold({}, STRIDE_TICKS);
  }

  #headingOn({ goal, next, leg }: Way): Spot {
    if (leg === "goal" || leg === "way_in") this.#sighted = goal;
    const isSighted = this.#sighted && isWithin(this.#sighted, goal, 10 * TILE);
    return leg === "road" && isSighted ? goal : next;
  }
}

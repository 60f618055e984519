import { MIGHT } from "../action/creatures/mod.ts";
import type { Move } from "../action/kinds.ts";
import {
  type Flight,
  isDoused,
  isLobbed,
  isMissileMove,
  lob,
  shoot,
  spanOf,
  stopsMissiles,
} from "../action/tools/flight.ts";
import { ageOf, launchAt } from "../action/tools/incoming.ts";
import { type Point, type Spot, TILE } from "../core/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { MissileView } from "./protocol.ts";
import type { World } from "./world.ts";

/** A foe's missile, with what it takes to judge it. */
export interface HostileMissile extends MissileView {
  attack: Move;
  creature: string;
  /** The time after which no screen shows it. */
  goneAt: number;
}

/** Snapshots come every third tick, so by this much later every screen has heard of a change. */
const NOTICE_TICKS = 2;

/** A spent missile is seen lying for this long, which also outlasts any screen's delay. */
const LYING_TICKS = 45;

/** Beyond its range, as far as a hero could run while it flies. */
const RUN_REACH = 8 * TILE;

const NONE: readonly HostileMissile[] = [];

/** All that is in the air. Nothing steps a missile: it is judged on each hero's own inputs. */
export class Missiles {
  readonly #shown = new Set<MissileView>();
  readonly #threats = new WeakMap<HeroBody, HostileMissile[]>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  /** A creature lets fly at a point. */
  loose(
    from: Spot & { id: number },
    { move, target, creature, might = MIGHT.usual }: {
      move: Move;
      target: Point;
      creature: string;
      might?: number;
    },
  ): void {
    if (!isMissileMove(move)) throw new RangeError(`The move ${move.id} looses nothing.`);
    const { terrain } = this.world.land;
    const flight = isLobbed(move)
      ? lob(from, { move, target })
      : shoot(from, { move, target, stops: (square) => stopsMissiles(square, terrain) });
    const isHarmless = isDoused(flight, terrain);
    const view = this.show(flight, { by: from.id, move: isHarmless ? 0 : move.tag, might });
    if (isHarmless) return;
    const missile = Object.assign(view, { attack: move, creature, goneAt: Infinity });
    for (
      const hero of this.foreground.heroesNear(from, move.missile.rangeTiles * TILE + RUN_REACH)
    ) {
      this.#threats.set(hero, [...this.#threats.get(hero) ?? [], missile]);
    }
  }

  /** Puts a flight on every screen near it. */
  show(flight: Flight, whose: Pick<MissileView, "by" | "move"> & { might?: number }): MissileView {
    const launch = launchAt(this.foreground.net.time + NOTICE_TICKS);
    const view = this.foreground.add({
      type: "missile" as const,
      ...flight,
      might: MIGHT.usual as number,
      ...whose,
      launch,
    });
    this.#shown.add(view);
    return view;
  }

  /** Ends a flight early. Those whose screens still show it are still in its way. */
  stop(view: MissileView & { goneAt?: number }): void {
    if (!this.#shown.delete(view)) return;
    view.goneAt = this.foreground.net.time + NOTICE_TICKS / 2;
    this.foreground.remove(view);
  }

  threatens(hero: HeroBody): boolean {
    return this.#threats.has(hero);
  }

  /** The foes' missiles that a hero's screen showed at a time. */
  threatsTo(hero: HeroBody, seenTime: number): readonly HostileMissile[] {
    const threats = this.#threats.get(hero)?.filter(({ goneAt }) => seenTime < goneAt);
    if (threats?.length) this.#threats.set(hero, threats);
    else if (threats) this.#threats.delete(hero);
    return threats ?? NONE;
  }

  rest(): void {
    this.#shown.clear();
  }

  tick(): void {
    const { time } = this.foreground.net;
    for (const view of this.#shown) {
      if (ageOf(view, time) > spanOf(view) + LYING_TICKS) this.stop(view);
    }
  }
}

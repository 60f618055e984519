import { distance, PIXEL, type Spot, TILE } from "../../core/mod.ts";
import { girthOf } from "../creatures/bosses/phases.ts";
import { type HeroState, type Keys, releaseOf } from "../hero.ts";
import type { Move } from "../kinds.ts";
import { type Blow, blowOf, covers } from "../moves.ts";
import type { Square } from "../terrain.ts";
import { aheadOf, partlyDrawn, targetOf } from "./aiming.ts";
import {
  blowAt,
  type Flight,
  isDoused,
  isLobbed,
  isMissileMove,
  landingOf,
  lob,
  type MissileMove,
  shoot,
  spanOf,
  spotAt,
  stopsHooks,
  stopsMissiles,
} from "./flight.ts";
import { haulOf } from "./grapple.ts";
import type { Footing, Usage } from "./stride.ts";

/** A missile of the hero's own. It ages with their inputs, and not with the world. */
export interface Shot {
  flight: Flight;
  move: Move;
  age: number;
  kind: "arrow" | "thrown" | "hook";
  /** The item that an arrow was. */
  good: string | null;
}

/** Something that a hero's bow or tool has done on one tick. */
export type Doing<Foe> =
  | { kind: "dry" }
  | { kind: "loosed"; shot: Shot }
  /** With no shot, it is the tool in hand that strikes. */
  | { kind: "struck"; shot: Shot | null; foe: Foe; blow: Blow }
  /** The blow is the one that its thrower must bear, if they are in it. */
  | { kind: "burst"; shot: Shot; blow: Blow }
  | { kind: "hauled"; shot: Shot; to: Spot }
  | { kind: "ended"; shot: Shot; spot: Spot; hasStruck: boolean };

export interface Workplace<Foe> extends Footing {
  /** The hero's body. */
  id: number;
  keys: Keys;
  usage: Usage | null;
  /** Those within so many units of the hero whom a blow could land on, as the player sees them. */
  foesWithin(units: number): Foe[];
}

/** A thing that is set down lies this far ahead. */
const SET_DOWN_TILES = 0.8;

/** Of a blast's harm, the share that falls on whoever threw it. */
const OWN_SHARE = 1 / 2;

/** Covers a foe's own size, and how far a hero may be from where their missile left them. */
const SEARCH_MARGIN = 2 * TILE;

/** What one hero has shot and thrown. Both sides keep one, and step it on the same inputs. */
export class Handiwork {
  shots: Shot[] = [];
  #drawnTicks = 0;
  /** No direction was held as the item key was pressed. */
  #isStanding = false;

  /** A step would do nothing, as on most ticks, and can be left out. */
  isIdle({ act }: HeroState): boolean {
    return this.shots.length === 0 && this.#drawnTicks === 0 && act !== "charge" &&
      act !== "attack" && act !== "use";
  }

  /** Call after each of the hero's ticks. It changes neither the hero nor any foe. */
  step<Foe extends Spot & { id: number }>(
    hero: HeroState,
    at: Workplace<Foe>,
  ): Doing<Foe>[] {
    const doings: Doing<Foe>[] = [];
    if (hero.act === "charge") this.#drawnTicks = hero.actTick;
    else if (hero.act !== "attack") this.#drawnTicks = 0;
    if (hero.act === "use" && hero.actTick === 0) {
      this.#isStanding = at.keys.x === 0 && at.keys.y === 0;
    }
    const move = hero.act === "use" && at.usage !== "used" ? null : releaseOf(hero, at.prowess);
    if (move) doings.push(...this.#release(hero, move, at));
    if (this.shots.length === 0) return doings;
    for (const shot of this.shots) doings.push(...fly(shot, hero, at));
    this.shots = this.shots.filter((shot) =>
      !doings.some((doing) => doing.kind === "ended" && doing.shot === shot)
    );
    return doings;
  }

  #release<Foe extends Spot & { id: number }>(
    hero: HeroState,
    move: Move,
    at: Workplace<Foe>,
  ): Doing<Foe>[] {
    const isTool = hero.act === "use";
    if (!isMissileMove(move)) {
      if (!isTool || move.reachPixels === 0) return [];
      const blow = blowOf({ ...hero, id: at.id }, move);
      return foesUnder(blow, at.foesWithin(move.reachPixels * PIXEL + SEARCH_MARGIN))
        .map((foe) => ({ kind: "struck", shot: null, foe, blow }));
    }
    const { use, ammunition } = at.prowess, good = isTool ? null : ammunition?.find(at.has) ?? null;
    if (!isTool && ammunition && good === null) return [{ kind: "dry" }];
    const kind = !isTool ? "arrow" : use?.isGrapple ? "hook" : "thrown";
    const isSetDown = isTool && isLobbed(move) && this.#isStanding;
    const drawn = isTool || hero.isWinded
      ? move
      : partlyDrawn(move, { weapon: at.prowess.weapon, ticks: this.#drawnTicks });
    const shot: Shot = {
      flight: launch(hero, { move, kind, isSetDown }, at),
      move: drawn,
      age: 0,
      kind,
      good,
    };
    this.shots.push(shot);
    return [{ kind: "loosed", shot }];
  }
}

function launch<Foe extends Spot>(
  hero: HeroState,
  { move, kind, isSetDown }: { move: MissileMove; kind: Shot["kind"]; isSetDown: boolean },
  { terrain, foesWithin }: Workplace<Foe>,
): Flight {
  const { rangeTiles } = move.missile;
  const stops = (square: Square): boolean =>
    (kind === "hook" ? stopsHooks : stopsMissiles)(square, terrain);
  const foes = isSetDown ? [] : foesWithin(rangeTiles * TILE);
  const target = isSetDown
    ? aheadOf(hero, SET_DOWN_TILES)
    : targetOf(hero, { foes, rangeTiles, terrain });
  const straight = shoot(hero, { move, target, stops });
  if (!isLobbed(move)) return straight;
  // A hero throws low, so that a bomb drops at the foot of the wall that it is meant for.
  const end = landingOf(straight);
  return lob(hero, { move, target: distance(hero, end) < distance(hero, target) ? end : target });
}

function foesUnder<Foe extends Spot & { id: number }>({ sweep }: Blow, foes: Foe[]): Foe[] {
  return foes.filter((foe) => covers(sweep, foe, girthOf(foe))).sort((a, b) => a.id - b.id);
}

function fly<Foe extends Spot & { id: number }>(
  shot: Shot,
  hero: HeroState,
  { id, terrain, foesWithin }: Workplace<Foe>,
): Doing<Foe>[] {
  const { flight, move } = shot, age = ++shot.age, spot = spotAt(flight, age);
  const ended: Doing<Foe> = { kind: "ended", shot, spot, hasStruck: false };
  const isLetGo = shot.kind === "hook" && hero.act !== "use";
  if (isLetGo || (age >= flight.flightTicks && isDoused(flight, terrain))) return [ended];
  const isOver = age >= spanOf(flight), isBursting = flight.burstPixels > 0;
  if (isBursting && !isOver) return [];
  const blow = blowAt(flight, { move, age, by: id });
  const reach = distance(hero, spot) + flight.burstPixels * PIXEL + SEARCH_MARGIN;
  const struck = (spot.space === hero.space ? foesUnder(blow, foesWithin(reach)) : [])
    .map((foe): Doing<Foe> => ({ kind: "struck", shot, foe, blow }));
  if (isBursting) return [...struck, { kind: "burst", shot, blow: softened(blow) }, ended];
  if (struck[0]) return [struck[0], { ...ended, hasStruck: true }];
  if (!isOver) return [];
  const to = shot.kind === "hook" && hero.pushTicks === 0 ? haulOf(flight, terrain) : null;
  return to ? [{ kind: "hauled", shot, to }, ended] : [ended];
}

function softened({ move, ...blow }: Blow): Blow {
  const part = (damage: number): number => Math.round(damage * OWN_SHARE);
  const added = move.added && { ...move.added, damage: part(move.added.damage) };
  return { ...blow, move: { ...move, damage: part(move.damage), added } };
}

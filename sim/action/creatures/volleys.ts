import { isWithin, type Point, stepTowards, TILE } from "../../core/mod.ts";
import type { Missile, Move } from "../kinds.ts";
import { targetOf } from "./attacks.ts";
import type { Creature, Surroundings } from "./creature.ts";

/** The tangent of half the angle between two missiles of a fan, which is 22.5 degrees. */
const FAN_SPREAD = 0.199;

const SHOWER_TILES = 4;
const SIGHTING = 8 * TILE;

/** Lets fly all that a move looses. One of them always goes straight at its mark. */
export function looseVolley(creature: Creature, move: Move, around: Surroundings): void {
  if (!move.missile) return;
  for (const at of marksOf(creature, move.missile, around)) around.loose(creature, { move, at });
}

function marksOf(creature: Creature, { volley }: Missile, { random }: Surroundings): Point[] {
  const target = targetOf(creature);
  if (!volley) return [target];
  const { count, pattern } = volley, places = Array.from({ length: count }, (_, place) => place);
  if (pattern === "shower") {
    const stray = (): number => random.between(-SHOWER_TILES * TILE, SHOWER_TILES * TILE);
    const others = creature.reign?.assailants
      .filter((hero) => hero !== creature.prey && isWithin(creature, hero, 2 * SIGHTING)) ?? [];
    return [
      ...[target, ...others].map(({ x, y }) => ({ x, y })),
      ...places.slice(1).map(() => ({ x: target.x + stray(), y: target.y + stray() })),
    ];
  }
  const halfTangent = pattern === "fan" ? FAN_SPREAD : tangentOf(Math.PI / count);
  const ahead = stepTowards(creature, target, SIGHTING);
  return places.map((place) => {
    let way = ahead;
    const hand = place % 2 === 0 ? 1 : -1;
    for (let turns = Math.ceil(place / 2); turns > 0; turns--) {
      way = turned(way, hand * halfTangent);
    }
    return { x: creature.x + Math.round(way.x), y: creature.y + Math.round(way.y) };
  });
}

/** By a Padé approximant, since `Math.tan` differs between engines. */
function tangentOf(radians: number): number {
  const square = radians * radians;
  return radians * (15 - square) / (15 - 6 * square);
}

function turned({ x, y }: Point, halfTangent: number): Point {
  const square = halfTangent * halfTangent;
  const cos = (1 - square) / (1 + square), sin = 2 * halfTangent / (1 + square);
  return { x: x * cos - y * sin, y: y * cos + x * sin };
}

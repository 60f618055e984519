import { PIXEL, type Point } from "../../../core/mod.ts";
import { BOSS_ART, type BossArt, type Move } from "../../kinds.ts";
import { CREATURE_TARGET } from "../../moves.ts";

/** A snapshot has two bits for the phase. */
export const MOST_PHASES = 4;

/** In percent. */
export const MIGHT = { usual: 100, most: 500 } as const;

/** The roar that opens a phase, and the tick of it at which the boss changes and its helpers come. */
export const ROAR = { ticks: 84, peakTick: 36 } as const;

/** Long enough to cross a room to one that has run into the far wall. */
export const BOSS_REEL_TICKS = 110;
export const BOSS_DEATH_TICKS = 170;

const BOSS_TARGET: Readonly<Point> = { x: 14 * PIXEL, y: 11 * PIXEL };

export function isBossArt(art: string): art is BossArt {
  return (BOSS_ART as readonly string[]).includes(art);
}

/** Half the size of the box in which a hero's blow finds a body. */
export function girthOf(body: Point & { art?: string }): Readonly<Point> {
  return body.art && isBossArt(body.art) ? BOSS_TARGET : CREATURE_TARGET;
}

/** A move as a greater or lesser creature makes it. It keeps its tag, so both sides reckon this. */
export function withMight(move: Move, might: number = MIGHT.usual): Move {
  if (might === MIGHT.usual) return move;
  const scaled = (amount: number): number => Math.round(amount * might / MIGHT.usual);
  return {
    ...move,
    damage: scaled(move.damage),
    added: move.added && { ...move.added, damage: scaled(move.added.damage) },
    guardDamage: scaled(move.guardDamage),
  };
}

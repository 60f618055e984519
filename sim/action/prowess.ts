import type { Defence } from "./fighter.ts";
import type { Move, Moveset } from "./kinds.ts";
import type { Warp } from "./weird/warp_state.ts";

/** All that a hero's tick needs to know of who they are and what they carry. */
export interface Prowess {
  maxHealth: number;
  maxStamina: number;
  weapon: Moveset;
  roll: Move;
  /** What the item key does, if anything. */
  tool: Move | null;
  defence: Defence;
  /** For how long a wound keeps further blows off. A duellist has no such mercy. */
  mercyTicks: number;
  warp?: Warp | null;
  /** Of the usual, by a boon. */
  pacePercent?: number;
  /** A god will not let a blow take their last point of health. */
  isWatchedOver?: boolean;
}

export const MERCY_TICKS = 40;

export function movesIn({ combo, charged, guarded }: Moveset): Move[] {
  return [...combo, charged, guarded].filter((move) => move !== null);
}

/** The same moveset with each move changed, as by a keener blade or a stronger arm. */
export function reforge(moveset: Moveset, change: (move: Move) => Move): Moveset {
  const { combo: [opener, ...rest], charged, guarded } = moveset;
  return {
    ...moveset,
    combo: [change(opener), ...rest.map(change)],
    charged: charged && change(charged),
    guarded: guarded && change(guarded),
  };
}

export function moveTagged(tag: number, { weapon, roll, tool }: Prowess): Move | null {
  if (tag === roll.tag) return roll;
  if (tag === tool?.tag) return tool;
  if (tag === weapon.charged?.tag) return weapon.charged;
  if (tag === weapon.guarded?.tag) return weapon.guarded;
  return weapon.combo.find((move) => move.tag === tag) ?? null;
}

/** What is left of a move that there was no stamina for. */
export function feebleOf(move: Move): Move {
  return {
    ...move,
    damage: Math.ceil(move.damage / 2),
    added: null,
    poise: 0,
    bracing: 0,
    guardDamage: Math.ceil(move.guardDamage / 4),
    critical: 1,
    buildUp: {},
  };
}

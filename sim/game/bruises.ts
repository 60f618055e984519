import { facingTowards, type Point, TICKS_PER_SECOND } from "../core/mod.ts";
import type { VillagerView } from "./protocol.ts";

/** The blows that a villager has had in a row, and when they get over the last. */
export interface Bruises {
  count: number;
  smartsUntil: number;
}

type Bruised = VillagerView & { bruises?: Bruises };

export const BLOWS_TO_STUN = 4;
export const STUNNED_TICKS = 6 * TICKS_PER_SECOND;

/** Shorter than any swing but a dagger's, so that each blow is seen as a flinch of its own. */
const SMARTING_TICKS = 16;
const FORGIVING_TICKS = 10 * TICKS_PER_SECOND;

/** A villager flinches from a blow. Says whether it was one too many, and has laid them out. */
export function bruise(body: Bruised, { by, time }: { by: Point; time: number }): boolean {
  const { bruises } = body;
  const count = 1 + (bruises && time < bruises.smartsUntil + FORGIVING_TICKS ? bruises.count : 0);
  const isStunned = count >= BLOWS_TO_STUN;
  body.act = isStunned ? "stunned" : "hurt";
  body.facing = facingTowards(body, by);
  body.bruises = {
    count: isStunned ? 0 : count,
    smartsUntil: time + (isStunned ? STUNNED_TICKS : SMARTING_TICKS),
  };
  return isStunned;
}

/** Whether a blow still keeps a villager from their doings. It gets them up when it no longer does. */
export function isSmarting(body: Bruised, time: number): boolean {
  if (body.act !== "hurt" && body.act !== "stunned") return false;
  if (time < (body.bruises?.smartsUntil ?? 0)) return true;
  body.act = "idle";
  return false;
}

import fc from "fast-check";
import { Seed } from "../../../sim/core/mod.ts";
import { type LandPlan, raiseWilds, type Wilds } from "../../../sim/land/mod.ts";

const raised = new Map<string, Wilds>();

export function wildsOf(seed: string, size: number): Wilds {
  const key = `${size} ${seed}`;
  if (!raised.has(key)) raised.set(key, raiseWilds(new Seed(seed), { size }));
  return raised.get(key)!;
}

/** Checks a property on lands from any seed text. Every property gets the same few, made once. */
export function forAnyWilds(size: number, check: (wilds: Wilds) => void): void {
  const property = fc.property(fc.string(), (seed) => check(wildsOf(seed, size)));
  fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
}

/** The plan of a land where nobody has landed. */
export function unsettled(wilds: Wilds): LandPlan {
  const works = { tiles: new Uint32Array(), ground: new Uint8Array(), prop: new Uint8Array() };
  return { ...wilds, settlements: [], roads: [], remains: [], sites: [], inscriptions: [], works };
}

import { type PersonId, type SettlementId, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/mod.ts";
import { settlementOf } from "../people.ts";
import { bend, newsKnownTo } from "./grapevine.ts";
import type { Hearing } from "./memories.ts";
import { addRumours, interestOf, type Rumour, rumoursIn, satchelsIn } from "./rumours.ts";

/** A traveller passes on only the best of what they know. */
export const MOST_CARRIED = 6;
/** Only news this old has reached the market, where a visitor hears it. */
const MARKET_HEARS_TICKS = TICKS_PER_HOUR;
/** No journey is longer, so a satchel this old belongs to one that was cut short. */
const LONGEST_JOURNEY_TICKS = 7 * TICKS_PER_DAY;

interface Leg {
  person: PersonId;
  settlement: SettlementId;
}

function heardInPassing(world: Hearing, { person, settlement }: Leg): Rumour[] {
  return rumoursIn(world, settlement)
    .filter(({ heardAt }) => heardAt + MARKET_HEARS_TICKS <= world.time)
    .map((rumour) => bend(rumour, person));
}

/** Someone leaves a settlement, with what they have heard so far and no more. */
export function setOut(world: Hearing, leg: Leg): void {
  const { folk, time } = world, { person, settlement: from } = leg, satchels = satchelsIn(world);
  const isHome = settlementOf(folk, folk.people.get(person)).id === from;
  if (isHome) satchels.delete(person);
  const kept = satchels.find(person)?.rumours ?? [];
  const heard = (isHome ? newsKnownTo(world, person) : heardInPassing(world, leg))
    .filter((rumour) => !kept.some(({ id }) => id === rumour.id))
    .map((rumour) => ({ ...rumour, from, sources: [person] }));
  const rumours = [...kept, ...heard].sort((a, b) => interestOf(b, time) - interestOf(a, time));
  satchels.put(person, { from, at: time, rumours: rumours.slice(0, MOST_CARRIED) });
}

/** They come to a settlement, in so many ticks from now, and begin to talk. */
export function arrive(world: Hearing, { person, settlement }: Leg, inTicks = 0): void {
  const { folk, time } = world, satchels = satchelsIn(world);
  const rumours = (satchels.find(person)?.rumours ?? [])
    .filter(({ origin }) => origin !== settlement)
    .map((rumour) => ({ ...rumour, heardAt: time + inTicks }));
  addRumours(world, settlement, rumours);
  if (settlementOf(folk, folk.people.get(person)).id === settlement) satchels.delete(person);
}

export function dropLostSatchels(world: Hearing, settlement: SettlementId): void {
  const satchels = satchelsIn(world);
  for (const [person, { from, at }] of satchels.entries()) {
    if (from === settlement && world.time - at > LONGEST_JOURNEY_TICKS) satchels.delete(person);
  }
}

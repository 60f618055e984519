import { type PersonId, type SettlementId, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/mod.ts";
import { settlementOf } from "../people.ts";
import { asToldBy, bend, hearsAt } from "./grapevine.ts";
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

/** Someone leaves a settlement, with what they have heard so far and no more. */
export function setOut(world: Hearing, { person, settlement: from }: Leg): void {
  const { folk, time } = world, satchels = satchelsIn(world), who = folk.people.get(person);
  const isHome = settlementOf(folk, who).id === from;
  const kept = isHome ? [] : satchels.find(person)?.rumours ?? [];
  const isHeard = (rumour: Rumour): boolean =>
    (isHome ? hearsAt(world, rumour, who) : rumour.heardAt + MARKET_HEARS_TICKS) <= time;
  const rumours = [
    ...kept,
    ...rumoursIn(world, from).filter((rumour) => !kept.some(({ id }) => id === rumour.id)),
  ]
    .map((rumour) => ({ rumour, interest: interestOf(rumour, time) }))
    .sort((a, b) => b.interest - a.interest).values().map(({ rumour }) => rumour)
    .filter((rumour) => kept.includes(rumour) || isHeard(rumour)).take(MOST_CARRIED)
    .map((rumour) => {
      if (kept.includes(rumour)) return rumour;
      const told = isHome ? asToldBy(world, rumour, who) : bend(rumour, person);
      return { ...told, from, sources: [person] };
    });
  satchels.put(person, { from, at: time, rumours: rumours.toArray() });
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

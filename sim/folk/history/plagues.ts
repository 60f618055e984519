import { leave, mourn, record, victimsIn } from "./chronicle.ts";
import { blameSomeone } from "./feuds.ts";
import type { Entry, Past, Plague, Stead } from "./past.ts";
import { adultsOf, bestOf, livingSteads, masterOf, notedFor } from "./reckoning.ts";

/** Until a new generation has grown up, too many have had the last sickness for another to take. */
const IMMUNE_YEARS = 22;
const CROWD_MOUTHS = 110;
const OUTBREAK_CHANCE = 0.05;
const SPREAD_CHANCE = { inRealm: 0.42, overBorder: 0.25 } as const;
/** It is a little less catching for each settlement that it has reached, as word runs ahead. */
const WARNED_STEADS = 18;
const TOLL = { least: 0.06, most: 0.2, withHealer: 0.7 } as const;
const NURSING_CHANCE = 0.2;
const PIT_DEATHS = 25;

function strike(
  past: Past,
  here: Stead,
  source: { name: string; from: Entry | null },
): Entry | null {
  const { random } = past, { name: thing, from } = source;
  const healer = masterOf(past, here, "apothecary");
  const toll = TOLL.least + (TOLL.most - TOLL.least) * random.next() + here.woe / 2;
  const share = healer ? toll * TOLL.withHealer : toll;
  const victims = victimsIn(past, here, { share, reaches: () => true }), [who] = victims;
  if (!who || victims.length < 2) return null;
  const cast = { here, who, thing, victims, count: victims.length };
  const entry = from
    ? record(past, "contagion", { ...cast, there: from.cast.here, after: [from], weight: 2 })
    : record(past, "plague", { ...cast, after: [here.woe > 0.02 ? here.sorrow : null], weight: 3 });
  mourn(entry);
  if (victims.length >= PIT_DEATHS) leave(past, entry, { kind: "barrow" });
  const nurse = random.chance(NURSING_CHANCE) &&
    (masterOf(past, here, "apothecary") ?? notedFor(past, adultsOf(past, here), "warmth"));
  if (nurse) record(past, "nursing", { here, who: nurse, thing, after: [entry] });
  blameSomeone(past, entry);
  return entry;
}

/** Sickness starts in a crowd, and soonest in a port or where people are already weak. */
function breakOut(past: Past): Plague | null {
  const { random } = past;
  const risk = ({ woe, prospect }: Stead): number =>
    1 + 12 * woe + (prospect.water === "sea" ? 0.5 : 0);
  const crowded = livingSteads(past).filter(({ mouths }) => mouths >= CROWD_MOUTHS);
  const here = bestOf(crowded, (stead) => risk(stead) * random.next());
  if (!here || !random.chance(OUTBREAK_CHANCE * risk(here))) return null;
  const name = past.namer.fresh("plagues"), began = strike(past, here, { name, from: null });
  return began && { name, raging: [began], visited: new Set([here]) };
}

/** Each year it leaves where it has been, for some of the settlements next to those. */
function spread(past: Past, { name, raging, visited }: Plague): Entry[] {
  return raging.flatMap((from) => {
    const { here: source } = from.cast;
    return source.near.flatMap((stead) => {
      const chance = SPREAD_CHANCE[stead.realm === source.realm ? "inRealm" : "overBorder"] *
        (1.5 - visited.size / WARNED_STEADS);
      if (visited.has(stead) || !past.random.chance(chance)) return [];
      visited.add(stead);
      return strike(past, stead, { name, from }) ?? [];
    });
  });
}

export function sicken(past: Past): void {
  const { plague, year } = past;
  if (plague) {
    plague.raging = spread(past, plague);
    past.lastPlagueYear = year;
    if (plague.raging.length === 0) past.plague = null;
  } else if (year - past.lastPlagueYear > IMMUNE_YEARS) past.plague = breakOut(past);
}

import type { Pair } from "../../folk/hearsay/mod.ts";
import { settlementOf } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { liegemenIn } from "./faction.ts";
import { holdingAt } from "./holdings.ts";
import { areAtWar } from "./relations.ts";
import { serviceOf } from "./service.ts";

/** What a player's faction makes them to a villager, by the villager's own or their lord's. */
export function tieBetween(ledgers: Ledgers, { person, hero }: Pair): "comrade" | "enemy" | null {
  const { records, folk } = ledgers, { faction: own } = serviceOf(records, hero);
  if (own === null) return null;
  const lord = holdingAt(records, settlementOf(folk, folk.people.get(person)).id)?.holder;
  const theirs = liegemenIn(records).find(person) ?? lord;
  if (theirs === own || lord === own) return "comrade";
  return theirs && areAtWar(ledgers, [own, theirs]) ? "enemy" : null;
}

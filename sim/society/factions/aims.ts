import type { Ledgers } from "../../folk/round.ts";
import { cheapestFirst } from "../../land/area.ts";
import { type Faction, factionsIn } from "./faction.ts";
import { heraldSays } from "./herald.ts";
import { opinionOf, otherIn, pactOf, relationsOf, WARLIKE } from "./relations.ts";

/** To win its war, or to humble its worst enemy; and with neither, what it was founded for. */
export function aimOf(ledgers: Ledgers, { id, aim }: Readonly<Faction>): string {
  const relations = cheapestFirst(
    relationsOf(ledgers.records, id),
    ({ pair }) => opinionOf(ledgers, pair),
  );
  const war = relations.find(({ pair }) => pactOf(ledgers, pair) === "war");
  const worst = war ?? relations.find(({ pair }) => opinionOf(ledgers, pair) <= WARLIKE);
  const them = worst && factionsIn(ledgers.records).get(otherIn(worst, id)).name;
  return them ? heraldSays(ledgers, war ? "victory" : "vengeance", { them }) : aim;
}

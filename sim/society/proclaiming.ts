import { type AnnalId, OPENING_TIME, yearOf } from "../core/mod.ts";
import { type Annal, openAnnals } from "../folk/annals.ts";
import { residentsOf, startNews } from "../folk/hearsay/mod.ts";
import type { Ledgers } from "../folk/round.ts";
import { type Account, recordDeed } from "../folk/troubles/deeds.ts";

/**
 * Writes an event in the chronicle, and starts it on the roads. What the world does by itself is
 * rare, and is kept for good. What a player does (`by`) takes its turn among that settlement's deeds.
 */
export function proclaim(ledgers: Ledgers, account: Account & Pick<Annal, "weight">): AnnalId {
  const { records, folk, time } = ledgers, { events } = openAnnals(records);
  const { kind, title, text, weight, settlement, by = null, cause = null } = account;
  const person = residentsOf(folk, settlement)[0]?.id;
  if (person) startNews(ledgers, { kind: "outcome", person, text }, [person]);
  const actors = [...new Set(account.actors)].filter((id) => folk.people.get(id).died === null);
  if (by !== null) return recordDeed(ledgers, { ...account, actors, cause: null });
  const id = records.nextId<AnnalId>("annals"),
    before = cause === null ? undefined : events.find(cause);
  events.put(id, {
    ...{ id, year: yearOf(time), kind, title, text, weight, actors, relic: null },
    settlements: [settlement],
    families: [...new Set(actors.map((actor) => folk.people.get(actor).family))],
    // A slight event of play is forgotten in time, and must leave no link hanging.
    causes: before && (before.weight > 1 || before.year < yearOf(OPENING_TIME)) ? [before.id] : [],
  });
  ledgers.events.emit({ kind: "annal_written", annal: id, settlement, by });
  return id;
}

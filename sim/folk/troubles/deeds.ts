import {
  type AnnalId,
  type HeroId,
  OPENING_TIME,
  type PersonId,
  Records,
  type RelicId,
  type SettlementId,
  Table,
  yearOf,
} from "../../core/mod.ts";
import { openAnnals } from "../annals.ts";
import type { Ledgers } from "../round.ts";
import { forgetGrudgesOver } from "./grudges.ts";

/** How many annals written in play each settlement keeps, of players' deeds and of all else. */
export const MOST_KEPT = { deeds: 200, happenings: 30 } as const;

export interface Account {
  /** `deed` for a player's, and otherwise a word for what happened. */
  kind: string;
  title: string;
  /** In the third person. A player stands in it by name. */
  text: string;
  settlement: SettlementId;
  actors: readonly PersonId[];
  by?: HeroId | null;
  cause?: AnnalId | null;
  relic?: RelicId | null;
}

type Scribe = Pick<Ledgers, "records" | "folk" | "events" | "time">;

function shelvesIn(
  records: Records,
): Table<SettlementId, Record<keyof typeof MOST_KEPT, AnnalId[]>> {
  return records.table("annals_of_play");
}

/** Whatever cited a forgotten annal lets go of it, and a grudge goes with its cause. */
function forget({ records }: Scribe, id: AnnalId, later: readonly AnnalId[]): void {
  const { events } = openAnnals(records);
  events.delete(id);
  for (const each of later) {
    if (events.find(each)?.causes.includes(id)) events.edit(each).causes = [];
  }
  forgetGrudgesOver(records, id);
}

/** Those of one settlement that are still kept, the earliest first. */
export function annalsOfPlayIn(records: Records, settlement: SettlementId): AnnalId[] {
  const { deeds = [], happenings = [] } = shelvesIn(records).find(settlement) ?? {};
  return [...deeds, ...happenings].sort((a, b) => a - b);
}

/** Writes an annal in play. A settlement's oldest such annal makes way once it has enough. */
export function recordDeed(ledgers: Scribe, account: Account): AnnalId {
  const { records, folk, time } = ledgers, { events } = openAnnals(records);
  const { kind, title, text, settlement, by = null, cause = null, relic = null } = account;
  const id = records.nextId<AnnalId>("annals"), actors = [...new Set(account.actors)];
  const shelves = shelvesIn(records);
  const before = cause === null ? undefined : events.find(cause);
  // A cause that is itself of play must be of this settlement, or forgetting it would miss this one.
  const isCited = before &&
    (before.year < yearOf(OPENING_TIME) || before.settlements[0] === settlement);
  events.put(id, {
    id,
    year: yearOf(time),
    kind,
    title,
    text,
    weight: 1,
    actors,
    settlements: [settlement],
    families: [...new Set(actors.map((actor) => folk.people.get(actor).family))],
    relic,
    causes: isCited ? [before.id] : [],
  });
  if (!shelves.find(settlement)) shelves.put(settlement, { deeds: [], happenings: [] });
  const kept = shelves.edit(settlement), shelf = by === null ? "happenings" : "deeds";
  kept[shelf].push(id);
  for (const oldest of kept[shelf].splice(0, kept[shelf].length - MOST_KEPT[shelf])) {
    forget(ledgers, oldest, [...kept.deeds, ...kept.happenings]);
  }
  ledgers.events.emit({ kind: "annal_written", annal: id, settlement, by });
  return id;
}

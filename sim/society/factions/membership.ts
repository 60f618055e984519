// Which villagers belong to which faction, and who leads each.
import type { PersonId, SettlementId } from "../../core/mod.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { reignIn } from "../../folk/lifetimes/titles.ts";
import { buildOf, type Person } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { cheapestFirst } from "../../land/area.ts";
import {
  type Faction,
  type FactionId,
  factionsIn,
  liegemenIn,
  liegemenOf,
  livingFactionsIn,
} from "./faction.ts";
import { holdingAt } from "./holdings.ts";
import { kindOf } from "./kinds.ts";

const BAND_SIZE = 6;

function enlistOutlaws(ledgers: Ledgers, band: Readonly<Faction>, grown: Readonly<Person>[]): void {
  const liegemen = liegemenIn(ledgers.records),
    lack = BAND_SIZE - liegemenOf(ledgers.records, band.id).length;
  if (lack <= 0) return;
  const free = grown.filter(({ id, title }) => title === null && liegemen.find(id) === undefined);
  for (
    const { id } of cheapestFirst(free, ({ traits }) => traits.warmth - traits.boldness).slice(
      0,
      lack,
    )
  ) {
    liegemen.put(id, band.id);
  }
}

/**
 * Brings a settlement's people into line: by blood in a house, by office with its holder, and by
 * trade with the rest. Outlaws and a company's recruits stay as they are.
 */
export function callRoll(ledgers: Ledgers, settlement: SettlementId): void {
  const { records, folk, lore, time } = ledgers, liegemen = liegemenIn(records);
  const { nation, lord } = folk.settlements.get(settlement), all = livingFactionsIn(records);
  const holder = all.find(({ id, charter }) =>
    id === holdingAt(records, settlement)?.holder && !charter
  );
  const houses = new Map(all.map(({ id, family }) => [family, id])),
    byTrade = new Map<string, FactionId>();
  for (const faction of all) {
    const isOpen = faction.nature === "guild" || faction.nature === "order";
    if (faction !== holder && !(isOpen && faction.nation === nation)) continue;
    for (const trade of kindOf(lore, faction)?.trades ?? []) {
      if (!byTrade.has(trade)) byTrade.set(trade, faction.id);
    }
  }
  const grown = residentsOf(folk, settlement).filter((person) => buildOf(person, time) !== "child");
  for (const { id, family, trade } of grown) {
    const before = liegemen.find(id), { nature } = before ? factionsIn(records).get(before) : {};
    if (nature === "band" || nature === "company") continue;
    const isSeated = holder?.seat === settlement && id === lord;
    const after = isSeated ? holder.id : byTrade.get(trade ?? "") ?? houses.get(family) ??
      (id === lord ? holder?.id : undefined);
    if (after === before) continue;
    if (after === undefined) liegemen.delete(id);
    else liegemen.put(id, after);
  }
  for (const band of all) {
    if (band.nature === "band" && band.seat === settlement) enlistOutlaws(ledgers, band, grown);
  }
}

function leaderFor({ records, folk }: Ledgers, faction: Readonly<Faction>): PersonId | null {
  const { id, nature, nation, seat, leader } = faction, { lord } = folk.settlements.get(seat);
  const isMember = (person: PersonId | null): boolean =>
    person !== null && liegemenIn(records).find(person) === id;
  if (nature === "crown") return reignIn(records, nation)?.[1].ruler ?? null;
  if (nature === "house" && isMember(lord)) return lord;
  if (isMember(leader)) return leader;
  const worth = (person: PersonId): number => {
    const { traits, title } = folk.people.get(person);
    return (title ? 100 : 0) +
      traits[nature === "band" ? "boldness" : nature === "order" ? "piety" : "wit"];
  };
  return cheapestFirst(liegemenOf(records, id), (person) => -worth(person))[0] ?? null;
}

/** Sees that a faction of villagers has a living leader, if it has anyone at all. */
export function fillLeadership(ledgers: Ledgers, faction: Readonly<Faction>): void {
  const leader = faction.charter ? null : leaderFor(ledgers, faction);
  if (leader !== faction.leader) factionsIn(ledgers.records).edit(faction.id).leader = leader;
}

/** Those for whom someone in a settlement can speak. A band keeps out of sight. */
export function factionsAt({ records, folk }: Ledgers, settlement: SettlementId): FactionId[] {
  const factions = factionsIn(records), holder = holdingAt(records, settlement)?.holder;
  const liege = holder && factions.get(holder).liege;
  const others = residentsOf(folk, settlement).map(({ id }) => liegemenIn(records).find(id))
    .filter((id) => id !== undefined && !["band", "company"].includes(factions.get(id).nature));
  return [...new Set([holder, liege, ...others])].filter((id) => id !== undefined && id !== null);
}

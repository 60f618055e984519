import { TICKS_PER_DAY, type WorldEvent } from "../core/mod.ts";
import type { Ledgers, Round } from "../folk/round.ts";
import { underArmsIn } from "../folk/under_arms.ts";
import { keepCompany } from "./factions/companies.ts";
import { factionsIn, liegemenIn, livingFactionsIn } from "./factions/faction.ts";
import { holdingsIn } from "./factions/holdings.ts";
import { callRoll, fillLeadership } from "./factions/membership.ts";
import { dismiss } from "./factions/recruits.ts";
import { husband, keepHouse } from "./factions/upkeep.ts";
import { worshipLeak } from "./faiths/cults.ts";
import { faithHour, passOnFaith } from "./faiths/flocks.ts";
import { campaignsIn, FLANKS } from "./war/campaign.ts";
import { holdCouncils } from "./war/councils.ts";
import { campaignHour, fall } from "./war/sieges.ts";

const HOURS = { roll: 2, upkeep: 6, council: 7 } as const;
const ROLL_DAYS = 7;

function keepUp(round: Round): void {
  const { records, settlement } = round;
  const holdings = [...holdingsIn(records).values()].filter((it) => it.settlement === settlement);
  for (const holding of holdings.sort((a, b) => (a.site ?? 0) - (b.site ?? 0))) {
    husband(round, holding);
  }
  for (const faction of livingFactionsIn(records)) {
    if (faction.seat !== settlement) continue;
    fillLeadership(round, faction);
    if (faction.charter) keepCompany(round, faction);
    else keepHouse(round, faction);
  }
}

/** An hour of a settlement's factions, wars and faiths. */
export function societyHour(round: Round): void {
  const { records, plan, settlement, hour, time } = round, campaigns = campaignsIn(records);
  faithHour(round);
  if (hour === HOURS.upkeep) keepUp(round);
  else if (hour === HOURS.council && settlement === plan.settlements[0]?.id) holdCouncils(round);
  else if (
    hour === HOURS.roll && (Math.floor(time / TICKS_PER_DAY) + settlement) % ROLL_DAYS === 0
  ) {
    callRoll(round, settlement);
  }
  if (campaigns.size === 0) return;
  for (const { id, target } of [...campaigns.values()]) {
    if (holdingsIn(records).get(target).settlement === settlement) campaignHour(round, id);
  }
}

/** What factions and faiths make of the events of the background. */
export function heedEvent(ledgers: Ledgers, event: WorldEvent): void {
  const { records } = ledgers;
  passOnFaith(ledgers, event);
  if (event.kind === "leak_lifted" && event.by === null) worshipLeak(ledgers, event.settlement);
  if (event.kind !== "person_died") return;
  const { person } = event, faction = liegemenIn(records).find(person);
  for (const campaign of underArmsIn(records).find(person) ? campaignsIn(records).values() : []) {
    if (FLANKS.some((flank) => campaign[flank].soldiers.includes(person))) {
      fall(ledgers, campaign.id, person);
    }
  }
  dismiss(records, person);
  if (faction) fillLeadership(ledgers, factionsIn(records).get(faction));
}

import { type Random, seasonOf, type SettlementId } from "../../core/mod.ts";
import { Draft, pickWeighted } from "../../lore/mod.ts";
import { settlementOf } from "../people.ts";
import type { Ledgers, Round } from "../round.ts";
import { REMEDIES } from "./causes/mod.ts";
import { troubleKindsOf } from "./declarations.ts";
import { isAttended } from "./holds.ts";
import { playOutcome } from "./outcomes.ts";
import { raiseTrouble } from "./raising.ts";
import { settleTrouble } from "./settling.ts";
import { openTroublesIn, principalsOf, type Trouble, troublesIn, type Upshot } from "./trouble.ts";
import { annalistSays, isBarred } from "./wording.ts";

/** How many troubles that nobody has taken on a settlement has, by its rank. */
export const USUAL_TROUBLES = { hamlet: 5, village: 7, town: 9, capital: 10 };

/** How much each case of a kind that is open counts against another. */
const CROWDING = 8;

const HOURS_BETWEEN_REVIEWS = 6;

/** How many causes are looked for in one round, which bounds its cost; and in a new world. */
const SEARCHES = { hourly: 9, opening: 60 };

/** How often half of a new world's troubles are played out, and the least that is left of the rest. */
const OPENING_TURNS = 2, LEAST_LEFT_SHARE = 0.25;

function close(ledgers: Ledgers, { id }: Readonly<Trouble>, upshot: Upshot, text: string): void {
  const draft = new Draft();
  settleTrouble(ledgers, id, { draft, upshot, text });
  draft.commit();
}

function review(round: Round, trouble: Readonly<Trouble>): void {
  const { folk, lore, time } = round;
  for (const who of principalsOf(trouble)) {
    if (folk.people.get(who).died === null) continue;
    return close(round, trouble, "overtaken", annalistSays(round, "died", { who }));
  }
  if (isAttended(round, trouble)) return;
  const kind = troubleKindsOf(lore).get(trouble.kind), who = trouble.sufferer;
  if (kind && REMEDIES[kind.cause]?.(round, trouble)) {
    return close(round, trouble, "mended", annalistSays(round, "met", { who }));
  }
  const isAtHome = settlementOf(folk, folk.people.get(who)).id === trouble.settlement;
  if (kind && isAtHome && time < trouble.due) return;
  if (kind && isAtHome) playOutcome(round, trouble, kind.declaration);
  if (!trouble.ending) close(round, trouble, "overtaken", annalistSays(round, "left", { who }));
}

function roomIn({ records, folk }: Ledgers, settlement: SettlementId): number {
  let room: number = USUAL_TROUBLES[folk.settlements.get(settlement).rank];
  for (const { holds } of openTroublesIn(records, settlement)) if (holds.length === 0) room--;
  return room;
}

/** A kind of which the settlement already has a case is far less likely, so that they vary. */
function replenish(
  ledgers: Ledgers,
  { settlement, luck, searches }: { settlement: SettlementId; luck: Random; searches: number },
): void {
  let room = roomIn(ledgers, settlement);
  const season = seasonOf(ledgers.time), open = openTroublesIn(ledgers.records, settlement);
  const odds = [...troubleKindsOf(ledgers.lore)].map(([kind, { weights, declaration }]) => {
    const cases = open.reduce((count, each) => count + Number(each.kind === kind), 0);
    return { kind, weight: isBarred(declaration) ? 0 : weights[season] / (1 + CROWDING * cases) };
  });
  for (let count = 0; count < searches && room > 0; count++) {
    const drawn = pickWeighted(luck.next(), odds.filter(({ weight }) => weight > 0));
    if (!drawn) return;
    drawn.weight /= 1 + CROWDING;
    if (raiseTrouble(ledgers, { kind: drawn.kind, settlement, luck })) room--;
    else drawn.weight = 0;
  }
}

export function troubleHour(round: Round): void {
  const { records, settlement, luck, hour } = round;
  if ((hour + settlement) % HOURS_BETWEEN_REVIEWS === 0) {
    for (const trouble of openTroublesIn(records, settlement)) {
      if (!trouble.ending) review(round, trouble);
    }
  }
  if (roomIn(round, settlement) > 0) {
    replenish(round, { settlement, luck, searches: SEARCHES.hourly });
  }
}

/**
 * Gives a new world its troubles. Some have already run their course, sparing every life, so that
 * others have a past; and each is part of the way to its end.
 */
export function openTroubles(ledgers: Ledgers): void {
  const { records, plan, time } = ledgers, luck = ledgers.seed.stream("troubles");
  for (const { id: settlement } of plan.settlements) {
    const round = { ...ledgers, settlement, luck, hour: 0, isCast: () => true };
    const search = { settlement, luck, searches: SEARCHES.opening };
    replenish(ledgers, search);
    for (let turn = 0; turn < OPENING_TURNS; turn++) {
      for (const trouble of openTroublesIn(records, settlement)) {
        const kind = troubleKindsOf(ledgers.lore).get(trouble.kind);
        if (kind && luck.chance(1 / 2)) playOutcome(round, trouble, kind.declaration);
      }
      replenish(ledgers, search);
    }
    for (const { id, due } of openTroublesIn(records, settlement)) {
      const share = LEAST_LEFT_SHARE + (1 - LEAST_LEFT_SHARE) * luck.next();
      troublesIn(records).edit(id).due = time + Math.round((due - time) * share);
    }
  }
}

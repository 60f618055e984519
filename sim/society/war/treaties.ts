import { TICKS_PER_DAY } from "../../core/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { cheapestFirst } from "../../land/area.ts";
import { factionsIn } from "../factions/faction.ts";
import { heraldSays, titled } from "../factions/herald.ts";
import {
  addCause,
  areAtWar,
  editRelation,
  type Pact,
  type Pair,
  relationOf,
  weightOf,
} from "../factions/relations.ts";
import { proclaim } from "../proclaiming.ts";
import { callOff } from "./sieges.ts";

/** After a peace that a company has made. */
export const SHORT_TRUCE_TICKS = 7 * TICKS_PER_DAY;
const WEIGHTS = { war: -15, alliance: 20, betrayal: -40 };
const TITLES = { war: "the war of", peace: "the peace of", alliance: "the alliance of" };

function seal(
  ledgers: Ledgers,
  pair: Pair,
  { pact, tiding, matter = "" }: { pact: Pact; tiding: keyof typeof TITLES; matter?: string },
): string {
  const { records, folk, time } = ledgers, factions = factionsIn(records);
  const [us, them] = [factions.get(pair[0]), factions.get(pair[1])],
    relation = editRelation(records, pair);
  const place = folk.settlements.get(us.seat).name, roles = { us: us.name, them: them.name, place };
  const text = heraldSays(ledgers, tiding, { ...roles, matter });
  const annal = proclaim(ledgers, {
    kind: tiding,
    title: titled(TITLES[tiding], tiding === "peace" ? place : `${us.name} with ${them.name}`),
    text,
    settlement: us.seat,
    actors: [us.leader, them.leader].filter((leader) => leader !== null),
    cause: relation.annal,
    by: (us.charter ?? them.charter)?.captain,
    weight: us.nature === "crown" ? 3 : 2,
  });
  Object.assign(relation, { pact, annal, since: time, offer: null, conquests: 0 });
  if (tiding !== "peace") {
    addCause(ledgers, pair, {
      text: heraldSays(ledgers, tiding, roles),
      weight: WEIGHTS[tiding],
      annal,
    });
  }
  return text;
}

/** The first of the pair declares it, over the worst that has passed between them. */
export function declareWar(ledgers: Ledgers, pair: Pair): void {
  const causes = relationOf(ledgers.records, pair)?.causes.filter(({ weight }) => weight < 0) ?? [];
  const [worst] = cheapestFirst(causes, (cause) => weightOf(cause, ledgers.time));
  const text = seal(ledgers, pair, {
    pact: "war",
    tiding: "war",
    matter: worst && `Its grounds: ${worst.text}`,
  });
  ledgers.events.emit({ kind: "war_declared", by: pair[0], against: pair[1], text });
}

/** It wipes out the old wrongs that the war was fought over, and none of the new. */
export function makePeace(ledgers: Ledgers, pair: Pair, truceTicks: number): void {
  const text = seal(ledgers, pair, { pact: "truce", tiding: "peace" }),
    relation = editRelation(ledgers.records, pair);
  relation.until = ledgers.time + truceTicks;
  relation.causes = relation.causes.filter(({ weight, isLasting }) => weight > 0 || !isLasting);
  endIdleCampaigns(ledgers);
  ledgers.events.emit({ kind: "peace_made", by: pair[0], against: pair[1], text });
}

export function endIdleCampaigns(ledgers: Ledgers): void {
  callOff(ledgers, ({ attack, defence }) => !areAtWar(ledgers, [attack.faction, defence.faction]));
}

export function makeAlliance(ledgers: Ledgers, pair: Pair): void {
  seal(ledgers, pair, { pact: "alliance", tiding: "alliance" });
}

/** The first of the pair ends an alliance, or an oath. */
export function breakFaith(ledgers: Ledgers, pair: Pair): void {
  const [us, them] = pair.map((id) => factionsIn(ledgers.records).get(id).name);
  const relation = editRelation(ledgers.records, pair);
  Object.assign(relation, {
    pact: null,
    offer: null,
    causes: relation.causes.filter(({ weight }) => weight < 0),
  });
  addCause(ledgers, pair, {
    text: heraldSays(ledgers, "betrayal", { us, them }),
    weight: WEIGHTS.betrayal,
  });
}

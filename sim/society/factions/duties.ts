import {
  type Amount,
  centreOf,
  countOf,
  type HeroId,
  isWithin,
  type SettlementId,
  TILE,
  type WorldEvent,
} from "../../core/mod.ts";
import { move } from "../../folk/economy/coinage.ts";
import { rateOf, shortagesOf } from "../../folk/economy/mod.ts";
import { fullNameOf, settlementOf } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { sitePastsIn } from "../../folk/sites/pasts.ts";
import { openTroublesIn } from "../../folk/troubles/trouble.ts";
import { itemsOf } from "../../folk/vocabulary.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import { inWords } from "../../lore/mod.ts";
import { doingIn } from "../faiths/conduct.ts";
import { DUTY_FIELDS, dutyKindsOf, dutySays } from "./duty_words.ts";
import { type Faction, factionsIn, liegemenOf, livingFactionsIn } from "./faction.ts";
import { heraldSays } from "./herald.ts";
import { domainOf, holdingAt, holdingsIn } from "./holdings.ts";
import { kindOf } from "./kinds.ts";
import { addCause, areAtWar, opinionOf, relationOf, weightOf } from "./relations.ts";
import {
  type Duty,
  editService,
  type Need,
  serviceOf,
  shiftStanding,
  type Want,
} from "./service.ts";
import { coinOf, treasuriesIn, withdraw } from "./treasury.ts";
import { HOARDS, PATROL_TICKS } from "./upkeep.ts";

const MOST_CARRIED = 8;
const MOST_STORES = 2;
const COUNTS = { patrol: 3, battle: 2 };
const PATROL_TILES = 150;
const NEAR_SITE_TILES = 220;
/** Besides the worth of what is brought. */
const FEES: Record<Need, number> = {
  stores: 4,
  relief: 5,
  patrol: 18,
  dispatch: 16,
  delving: 60,
  aid: 12,
  battle: 40,
  plunder: 15,
};
const DISPATCH_WEIGHT = 3;
export const DUTY_RENOWN = 2;

interface Asker {
  faction: Readonly<Faction>;
  /** Where the player asks. */
  here: SettlementId;
}

function nearestFirst<T>(
  { folk }: Ledgers,
  here: SettlementId,
  all: T[],
  at: (item: T) => SettlementId,
): T[] {
  const { centre } = folk.settlements.get(here);
  return cheapestFirst(all, (item) => apart(centre, folk.settlements.get(at(item)).centre));
}

/** Each reads the faction's present state, and finds nothing where there is no need. */
const WANTS: Record<Need, (ledgers: Ledgers, asker: Asker) => Omit<Want, "need">[]> = {
  stores: ({ records, lore }, { faction, here }) =>
    (kindOf(lore, faction)?.stores ?? []).flatMap(({ good, count: kept }) => {
      const count = Math.min(
        MOST_CARRIED,
        kept - countOf(treasuriesIn(records).get(faction.id).stock, good),
      );
      return count >= Math.min(MOST_CARRIED, kept / 4)
        ? { settlement: here, count: 0, amount: { good, count } }
        : [];
    }).slice(0, MOST_STORES),
  relief(ledgers, { faction, here }): Omit<Want, "need">[] {
    const { records, folk } = ledgers;
    return liegemenOf(records, faction.id).values().map((id) => folk.people.get(id))
      .filter((person) => settlementOf(folk, person).id === here).flatMap(({ household }) =>
        shortagesOf(ledgers, household).slice(0, 1).map(({ good, count }) => (
          {
            settlement: here,
            count: 0,
            household,
            amount: { good, count: Math.min(count, MOST_CARRIED) },
          }
        ))
      ).take(1).toArray();
  },
  patrol(ledgers, { faction, here }): Omit<Want, "need">[] {
    const { records, time } = ledgers, own = domainOf(records, faction.id);
    const kept = own.length > 0 ? own : [holdingAt(records, here)].filter((it) => it !== undefined);
    const unsafe = kept.filter(({ site, patrolledAt }) =>
      !site && time - patrolledAt >= PATROL_TICKS / 3
    );
    return nearestFirst(ledgers, here, unsafe, ({ settlement }) => settlement).slice(0, 1)
      .map(({ settlement }) => ({ settlement, count: COUNTS.patrol }));
  },
  dispatch(ledgers, { faction: { id }, here }): Omit<Want, "need">[] {
    const { records, time } = ledgers;
    const strangers = livingFactionsIn(records).filter((other) =>
      other.id !== id && other.seat !== here && other.nature !== "band" && !other.charter &&
      !areAtWar(ledgers, [id, other.id]) && opinionOf(ledgers, [id, other.id]) >= 0 &&
      !relationOf(records, [id, other.id])?.causes.some((it) =>
        it.weight === DISPATCH_WEIGHT && weightOf(it, time)
      )
    );
    return nearestFirst(ledgers, here, strangers, ({ seat }) => seat).slice(0, 1)
      .map(({ id: other, seat }) => ({ settlement: seat, count: 0, other }));
  },
  delving({ records, folk, plan }, { here }): Omit<Want, "need">[] {
    const { centre } = folk.settlements.get(here);
    const near = plan.sites.filter(({ id, entrance }) =>
      apart(entrance, centre) <= NEAR_SITE_TILES && !sitePastsIn(records).get(id).isQuiet
    );
    return cheapestFirst(near, ({ entrance }) => apart(entrance, centre)).slice(0, 1)
      .map(({ id: site }) => ({ settlement: here, count: 1, site }));
  },
  aid: ({ records }, { here }) =>
    openTroublesIn(records, here).length > 0 ? [{ settlement: here, count: 1 }] : [],
  battle(ledgers, { faction: { id }, here }): Omit<Want, "need">[] {
    const foe = livingFactionsIn(ledgers.records).find((other) =>
      areAtWar(ledgers, [id, other.id])
    );
    return foe ? [{ settlement: here, count: COUNTS.battle, other: foe.id }] : [];
  },
  plunder: ({ records }, { faction: { id, nature }, here }) =>
    coinOf(records, id) < 2 * HOARDS[nature] ? [{ settlement: here, count: 1 }] : [],
};

function matterOf({ records, folk }: Ledgers, { household, site, other }: Want): string {
  const [head] = household ? folk.households.get(household).members : [];
  if (head) return fullNameOf(folk.people.get(head));
  return site
    ? sitePastsIn(records).get(site).name
    : other
    ? factionsIn(records).get(other).name
    : "";
}

export function amountInWords({ lore }: Pick<Ledgers, "lore">, { good, count }: Amount): string {
  const item = itemsOf(lore).get(good);
  return `${count} ${(count === 1 ? item?.name : item?.plural) ?? good}`;
}

/** All that a faction needs now, and can pay for. The key of each tells it from the others. */
export function dutiesOf(ledgers: Ledgers, asker: Asker): { key: string; duty: Duty }[] {
  const { records, lore } = ledgers, { faction } = asker;
  const kinds = (kindOf(lore, faction)?.duties ?? []).flatMap((name) =>
    dutyKindsOf(lore).get(name) ?? []
  );
  return kinds.flatMap(({ id: name, need, merit }) =>
    WANTS[need](ledgers, asker).map((found, at) => {
      const want = { need, ...found }, { amount, settlement: here } = want;
      const load = amount ? amountInWords(ledgers, amount) : inWords(want.count);
      const roles = { us: faction.name, here, load, matter: matterOf(ledgers, want) };
      const say = (line: "title" | "why" | "aim"): string =>
        dutySays(ledgers, { name, field: DUTY_FIELDS[line], luck: here + at }, roles);
      const worth = amount ? Math.ceil(amount.count * rateOf(ledgers, here, amount.good)) : 0;
      const told = { title: say("title"), why: say("why"), aim: say("aim") };
      const duty = {
        ...want,
        ...told,
        faction: faction.id,
        coin: FEES[need] + worth,
        merit,
        done: 0,
      };
      return { key: `${name} ${amount?.good ?? here}`, duty };
    })
  ).filter(({ duty }) => duty.coin <= coinOf(records, faction.id));
}

function isServedBy(ledgers: Ledgers, duty: Readonly<Duty>, event: WorldEvent): boolean {
  const { folk, lore } = ledgers, { need, settlement, site, faction } = duty;
  switch (event.kind) {
    case "hero_killed":
      return need === "patrol" && doingIn(event, lore)?.act === "slaying" && event.where !== null &&
        isWithin(
          event.where,
          centreOf(folk.settlements.get(settlement).centre),
          PATROL_TILES * TILE,
        );
    case "site_cleared":
      return need === "delving" && event.site === site;
    case "quest_ended":
      return need === "aid" && event.succeeded &&
        settlementOf(folk, folk.people.get(event.giver)).id === settlement;
    case "soldier_felled":
      return need === "battle" && areAtWar(ledgers, [faction, event.faction]);
    case "hero_robbed":
      return need === "plunder";
    default:
      return false;
  }
}

/** Counts a player's deed towards their duty, and says whether it did. */
export function serve(ledgers: Ledgers, event: WorldEvent & { hero: HeroId }): boolean {
  const { duty } = serviceOf(ledgers.records, event.hero);
  if (!duty || duty.done >= duty.count || !isServedBy(ledgers, duty, event)) return false;
  editService(ledgers.records, event.hero).duty = { ...duty, done: duty.done + 1 };
  return true;
}

/** Meets the need, and pays as much of the fee as the treasury still holds, which it gives. */
export function handIn(ledgers: Ledgers, hero: HeroId, duty: Readonly<Duty>): number {
  const { records, folk, time, events } = ledgers,
    { faction, amount, household, other, need } = duty;
  const { stock: pack, name: who } = folk.heroes.edit(hero), factions = factionsIn(records);
  const holding = holdingAt(records, duty.settlement);
  if (amount) {
    move(
      amount,
      pack,
      (household ? folk.households.edit(household) : treasuriesIn(records).edit(faction)).stock,
    );
  } else if (need === "patrol" && holding) holdingsIn(records).edit(holding.key).patrolledAt = time;
  else if (need === "dispatch" && other) {
    const text = heraldSays(ledgers, "dispatch", {
      who,
      us: factions.get(faction).name,
      them: factions.get(other).name,
    });
    addCause(ledgers, [faction, other], { text, weight: DISPATCH_WEIGHT });
  }
  const coin = Math.min(duty.coin, coinOf(records, faction)), service = editService(records, hero);
  withdraw(ledgers, faction, { to: pack, coin, text: `${who}, for a duty` });
  service.duty = null;
  service.renown += DUTY_RENOWN;
  shiftStanding(records, { hero, faction }, duty.merit);
  events.emit({ kind: "duty_done", hero, faction });
  return coin;
}

import {
  type HeroId,
  type HouseholdId,
  type PersonId,
  type Records,
  type SettlementId,
  type Table,
  TICKS_PER_HOUR,
} from "../../core/mod.ts";
import { pay } from "../../folk/economy/coinage.ts";
import { regardFor } from "../../folk/hearsay/mod.ts";
import type { Ledgers } from "../../folk/round.ts";
import { crownOf, liegemenIn } from "../factions/faction.ts";
import { holdingAt } from "../factions/holdings.ts";
import { factionOf, shiftStanding } from "../factions/service.ts";
import { deposit } from "../factions/treasury.ts";
import { codeOf } from "./code.ts";

/** A witness who thinks this well of a player holds their tongue. */
const LOYAL_REGARD = 30;
/** The same crime again within this time is one crime. */
const SAME_CRIME_TICKS = TICKS_PER_HOUR / 2;
const COIN_PER_STANDING = 4;
const MOST_CHARGES = 12;

export interface Charge {
  /** In words. */
  crime: string;
  /** What is still owed for it. */
  coin: number;
  /** Whose law it broke. */
  nation: string;
  settlement: SettlementId;
  victim: PersonId | null;
  at: number;
  /** Those who saw it, and when they will have reached someone to tell. Empty once one has. */
  witnesses: PersonId[];
  toldAt: number;
}

export function chargesIn(records: Records): Table<HeroId, Charge[]> {
  return records.table("charges");
}

/** Those that have been reported. */
export function chargesOf(records: Records, { hero, nation }: Subject): Readonly<Charge>[] {
  return chargesIn(records).find(hero)
    ?.filter((charge) => charge.nation === nation && charge.witnesses.length === 0) ?? [];
}

export interface Subject {
  hero: HeroId;
  nation: string;
}

export function bountyOf(records: Records, subject: Subject): number {
  return chargesOf(records, subject).reduce((sum, { coin }) => sum + coin, 0);
}

function keep(records: Records, hero: HeroId, charges: Charge[]): void {
  // Past the limit the two oldest of a nation become one, so that nothing is forgiven by sinning on.
  const isTold = ({ witnesses }: Charge): boolean => witnesses.length === 0;
  const [first, second] = charges.length <= MOST_CHARGES
    ? []
    : charges.filter((charge, _, all) =>
      isTold(charge) && charge.nation === all.find(isTold)?.nation
    );
  if (first && second) second.coin += first.coin;
  const kept = charges.filter((charge) => !second || charge !== first);
  if (kept.length > 0) chargesIn(records).put(hero, kept);
  else chargesIn(records).delete(hero);
}

/** Somebody has seen a crime. Says whether it is a new one. With no witnesses, it is reported at once. */
export function accuse(
  { records, time }: Ledgers,
  hero: HeroId,
  charge: Omit<Charge, "at">,
): boolean {
  const charges = chargesIn(records).find(hero) ?? [];
  const isSame = ({ crime, victim, at }: Charge): boolean =>
    crime === charge.crime && victim === charge.victim && time - at < SAME_CRIME_TICKS;
  if (charges.some(isSame)) return false;
  keep(records, hero, [...charges, { ...charge, at: time }]);
  return true;
}

/** The first who is alive, no great friend of the player's, and no comrade unless it was done to them. */
function informerOf(
  ledgers: Ledgers,
  hero: HeroId,
  { witnesses, victim }: Charge,
): PersonId | undefined {
  const { records, folk } = ledgers, own = factionOf(records, hero)?.id;
  return witnesses.find((person) =>
    folk.people.get(person).died === null && regardFor(ledgers, { person, hero }) < LOYAL_REGARD &&
    (own === undefined || person === victim || liegemenIn(records).find(person) !== own)
  );
}

/** Settles what witnesses have had time to tell. One with no `informer` has been hushed up. */
export function hearWitnesses(
  ledgers: Ledgers,
  hero: HeroId,
): { charge: Charge; informer: PersonId | undefined }[] {
  const { records, time, events } = ledgers, charges = chargesIn(records).find(hero) ?? [];
  const heard = charges.filter(({ witnesses, toldAt }) => witnesses.length > 0 && time >= toldAt)
    .map((charge) => ({ charge, informer: informerOf(ledgers, hero, charge) }));
  for (const { charge, informer: witness } of heard) {
    const { crime, nation, settlement, victim, coin } = charge;
    if (witness === undefined) continue;
    charge.witnesses = [];
    const wronged = [
      crownOf(records, nation)?.id,
      holdingAt(records, settlement)?.holder,
      victim === null ? undefined : liegemenIn(records).find(victim),
    ];
    for (const faction of new Set(wronged)) {
      if (faction) shiftStanding(records, { hero, faction }, -Math.ceil(coin / COIN_PER_STANDING));
    }
    events.emit({ kind: "crime_reported", hero, crime, nation, witness });
  }
  const isHushed = (charge: Charge): boolean =>
    heard.some((each) => each.charge === charge && each.informer === undefined);
  if (heard.length > 0) keep(records, hero, charges.filter((charge) => !isHushed(charge)));
  return heard;
}

function wrongedHouseOf(
  { folk, lore }: Ledgers,
  { nation, victim }: Charge,
): HouseholdId | undefined {
  const person = victim !== null && codeOf(lore, nation)?.isWergild && folk.people.get(victim);
  return person && person.died === null ? person.household : undefined;
}

/** Takes so much off a bounty, the oldest charge first. Unless it `isWorkedOff`, from their purse. */
export function makeAmends(
  ledgers: Ledgers,
  { hero, nation }: Subject,
  { coin, isWorkedOff = false }: { coin: number; isWorkedOff?: boolean },
): void {
  const { records, folk } = ledgers, { name, stock } = folk.heroes.edit(hero);
  for (const charge of chargesOf(records, { hero, nation }) as Charge[]) {
    const paid = Math.min(coin, charge.coin), house = wrongedHouseOf(ledgers, charge);
    const lord = holdingAt(records, charge.settlement)?.holder;
    coin -= paid;
    charge.coin -= paid;
    if (isWorkedOff || paid === 0) continue;
    if (house) pay(paid, stock, folk.households.restock(house).stock);
    else if (lord) deposit(ledgers, lord, { from: stock, coin: paid, text: `${name}'s fine` });
  }
  keep(records, hero, chargesIn(records).find(hero)?.filter(({ coin }) => coin > 0) ?? []);
}

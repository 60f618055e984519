// What faith does among villagers: how it passes from one to another, and what it does for them.
import {
  hashPoint,
  type PersonId,
  type SettlementId,
  TICKS_PER_DAY,
  type WorldEvent,
  yearOf,
} from "../../core/mod.ts";
import { blessingsIn } from "../../folk/blessings.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { buildOf, type Person } from "../../folk/people.ts";
import type { Ledgers, Round } from "../../folk/round.ts";
import { tradesOf } from "../../folk/vocabulary.ts";
import { isHunted } from "../law/code.ts";
import { deitiesOf } from "./deities.ts";
import {
  believersIn,
  convert,
  type Faith,
  type FaithId,
  faithOfPerson,
  faithsIn,
  shrinesIn,
} from "./faith.ts";
import { hasRoomForShrine, raiseShrine } from "./founding.ts";

const RECKONING = { hour: 4, everyDays: 7 };
/** So many followers raise a shrine of their own, and no fewer fall away at a faith's seat. */
const CONGREGATION = 8;
/** A minor faith makes a place devout with this share of its people, and spreads there up to twice it. */
const DEVOUT_SHARE = 0.2;
/** A state religion has the numbers everywhere, so it takes this much piety, on average. */
const DEVOUT_PIETY = 54;
/** A minor faith has no paid clergy. Any of its people who is this pious serves. */
const ORDAINED_PIETY = 55;
const CHANCES = { birth: 0.85, wedding: 0.4, carter: 0.06, lapse: 0.002, huntedLapse: 0.008 };

export function isClergy({ lore }: Pick<Ledgers, "lore">, trade: string | null): boolean {
  const worksAt = tradesOf(lore).get(trade ?? "")?.worksAt;
  return worksAt === "chapel" || worksAt === "minster";
}

/** Whether someone is a priest of their faith. */
export function isOrdained(ledgers: Ledgers, person: Readonly<Person>): boolean {
  const faith = faithOfPerson(ledgers.records, person);
  return !!faith && buildOf(person, ledgers.time) !== "child" &&
    (faith.nation === null
      ? person.traits.piety >= ORDAINED_PIETY
      : isClergy(ledgers, person.trade));
}

/** Whether someone could be won over to a faith. */
export function isOpenTo(
  ledgers: Ledgers,
  person: Readonly<Person>,
  faith: Readonly<Faith>,
): boolean {
  return person.title === null && !isClergy(ledgers, person.trade) &&
    buildOf(person, ledgers.time) !== "child" && faithOfPerson(ledgers.records, person) !== faith;
}

/** Raises a shrine where a congregation has none, and settles what the gods bless. */
export function tendFlocks(ledgers: Ledgers, settlement: SettlementId): void {
  const { records, folk, lore, time } = ledgers, residents = residentsOf(folk, settlement);
  const flocks = Map.groupBy(residents, (person) => faithOfPerson(records, person)?.id);
  for (const [faith, { length }] of flocks) {
    if (faith === undefined || length < CONGREGATION || !hasRoomForShrine(records, settlement)) {
      continue;
    }
    raiseShrine(records, { settlement, faith, raised: yearOf(time) });
  }
  const isZealous = (faith: FaithId): boolean => {
    const flock = flocks.get(faith) ?? [],
      piety = flock.reduce((sum, it) => sum + it.traits.piety, 0);
    return flock.length >= DEVOUT_SHARE * residents.length && flock.length > 0 &&
      (faithsIn(records).get(faith).nation === null || piety >= DEVOUT_PIETY * flock.length);
  };
  const before = shrinesIn(records).find(settlement) ?? [];
  const shrines = before.map((shrine) => (
    { ...shrine, isDevout: time < shrine.ferventUntil || isZealous(shrine.faith) }
  ));
  if (shrines.some(({ isDevout }, at) => isDevout !== before[at]?.isDevout)) {
    shrinesIn(records).put(settlement, shrines);
  }
  const goods = shrines.filter(({ isDevout }) => isDevout)
    .flatMap(({ faith }) => deitiesOf(lore).get(faithsIn(records).get(faith).deity)?.goods ?? []);
  const blessings = blessingsIn(records);
  if (goods.join() !== (blessings.find(settlement) ?? []).join()) blessings.put(settlement, goods);
}

/** A few fall away, and more where they are hunted. */
function winnow(round: Round): void {
  const { records, folk, settlement, luck } = round, believers = believersIn(records);
  const flocks = Map.groupBy(residentsOf(folk, settlement), ({ id }) => believers.find(id));
  for (const [id, flock] of flocks) {
    const faith = id && faithsIn(records).get(id);
    if (!faith || faith.seat === settlement && flock.length <= CONGREGATION) continue;
    const { nation } = folk.settlements.get(settlement);
    const chance = isHunted(round.lore, { faith, nation }) ? CHANCES.huntedLapse : CHANCES.lapse;
    for (const person of flock) {
      const isWavering = luck.chance(chance * (100 - person.traits.piety) / 50);
      if (isWavering && person.id !== faith.founder) believers.delete(person.id);
    }
  }
}

export function faithHour(round: Round): void {
  const { hour, time, settlement } = round;
  if (hour !== RECKONING.hour) return;
  if ((Math.floor(time / TICKS_PER_DAY) + settlement) % RECKONING.everyDays !== 0) return;
  winnow(round);
  tendFlocks(round, settlement);
}

function preachOnTheRoad(ledgers: Ledgers, carter: PersonId, settlement: SettlementId): void {
  const { records, folk, time } = ledgers, id = believersIn(records).find(carter);
  if (id === undefined || hashPoint(carter, time) >= CHANCES.carter) return;
  const faith = faithsIn(records).get(id), residents = residentsOf(folk, settlement);
  const flock = residents.filter((person) => faithOfPerson(records, person) === faith);
  const hearer = residents[Math.floor(hashPoint(carter, time, 1) * residents.length)];
  if (flock.length >= 2 * DEVOUT_SHARE * residents.length) return;
  if (hearer && isOpenTo(ledgers, hearer, faith)) convert(records, hearer, faith);
}

/** Faith passes from parent to child, from the more devout of a couple, and with carters. */
export function passOnFaith(ledgers: Ledgers, event: WorldEvent): void {
  const { records, folk: { people }, time } = ledgers;
  if (event.kind === "caravan_arrived") preachOnTheRoad(ledgers, event.carter, event.to);
  else if (event.kind === "person_born") {
    const child = people.get(event.person), luck = hashPoint(child.id, time);
    const parent = luck < CHANCES.birth ? child.mother : child.father;
    const faith = parent && faithOfPerson(records, people.get(parent));
    if (faith) convert(records, child, faith);
  } else if (event.kind === "persons_wed" && hashPoint(event.person, time) < CHANCES.wedding) {
    const [keener, other] = [event.person, event.spouse].map((id) => people.get(id))
      .sort((a, b) => b.traits.piety - a.traits.piety);
    const faith = keener && faithOfPerson(records, keener);
    if (faith && other && isOpenTo(ledgers, other, faith)) convert(records, other, faith);
  }
}

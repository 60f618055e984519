import { type PersonId, type Range, TICKS_PER_DAY, yearOf } from "../../core/mod.ts";
import { isAlive, isMale } from "../life/life.ts";
import { isOfAgeToMarry, LOCAL_SUITORS, mayMarry, SUITORS } from "../life/marriage.ts";
import type { Ledgers, Round } from "../round.ts";
import { betrothalsIn, breakBetrothal } from "./betrothals.ts";
import { doorOf, headOf, homeOf, housesIn, isGrown, realmAround, spareBedsIn } from "./houses.ts";
import { lifeOf, type StoredLife } from "./living.ts";
import { isDetained, isFree, isRooted, type Party, partyOf, rehouse, roomFor } from "./moving.ts";

type Couple = readonly [bride: StoredLife, groom: StoredLife];

const BETROTHAL_DAYS: Range = { least: 3, most: 12 };
const MOURNING_YEARS = 0.5;
/** Suitors come from this many of the nearest settlements. */
const COURTING_REACH = 4;

/** Unmarried, of an age to marry, promised to nobody and not in mourning. */
export function isSingle({ folk, records, time }: Ledgers, id: PersonId): boolean {
  const { spouse, died, marriages } = folk.people.get(id), year = yearOf(time);
  if (spouse !== null || died !== null || !isOfAgeToMarry(lifeOf(folk, id), year)) return false;
  const last = marriages.at(-1), widowed = last && folk.people.get(last.spouse).died;
  return !betrothalsIn(records).find(id) && year - (widowed ?? 0) >= MOURNING_YEARS;
}

/**
 * How a couple can come to share a roof: at his house, or at hers if she heads it or has more room,
 * or else as lodgers nearby. Null if there are no beds for them, or neither may leave.
 */
function homeFor(
  ledgers: Ledgers,
  [bride, groom]: Couple,
  mayGo: (party: Party) => boolean,
): (() => void) | null {
  if (bride.person.household === groom.person.household) return () => {};
  const isHead = (life: StoredLife): boolean => headOf(ledgers, homeOf(ledgers, life)) === life;
  const ways = ([[bride, groom], [groom, bride]] as const).map(([guest, host]) => {
    const party = partyOf(ledgers, guest), house = homeOf(ledgers, host);
    return { party, house, left: spareBedsIn(ledgers, house) - party.length };
  }).filter(({ party }) => mayGo(party));
  if (isHead(bride) && !isHead(groom)) ways.reverse();
  // A bed is kept for a child, where that can be done.
  const way = ways.find(({ left }) => left > 0) ?? ways.find(({ left }) => left === 0);
  if (way) return () => rehouse(ledgers, way.party, way.house);
  const [first, second] = ways;
  if (!first || !second || isHead(bride) || isHead(groom)) return null;
  const lodging = roomFor(ledgers, [...first.party, ...second.party], first.house.settlement);
  if (!lodging) return null;
  return () => [second, first].forEach(({ party }) => rehouse(ledgers, party, lodging));
}

function marry(ledgers: Ledgers, couple: Couple, mayGo: (party: Party) => boolean): boolean {
  const { folk, events, time } = ledgers, [bride, groom] = couple;
  const moveIn = homeFor(ledgers, couple, mayGo);
  if (!moveIn) return false;
  moveIn();
  for (const [{ id }, { id: spouse }] of [couple, [groom, bride]]) {
    breakBetrothal(ledgers, id);
    const person = folk.people.edit(id);
    person.spouse = spouse;
    person.marriages = [...person.marriages, { spouse, year: yearOf(time) }];
  }
  const door = doorOf(homeOf(ledgers, bride));
  events.emit({ kind: "persons_wed", person: bride.id, spouse: groom.id }, door);
  return true;
}

function coupleOf(ledgers: Ledgers, ids: readonly [PersonId, PersonId]): Couple | null {
  const one = lifeOf(ledgers.folk, ids[0]), other = lifeOf(ledgers.folk, ids[1]);
  const couple: Couple = isMale(one) ? [other, one] : [one, other];
  const isLawful = isMale(one) !== isMale(other) && mayMarry(...couple, yearOf(ledgers.time)) &&
    couple.every((life) => isAlive(life) && !life.spouse && isGrown(ledgers, life));
  return isLawful ? couple : null;
}

/** Whether `wed` would marry them now. */
export function canWed(ledgers: Ledgers, one: PersonId, other: PersonId): boolean {
  const couple = coupleOf(ledgers, [one, other]);
  return !!couple && !!homeFor(ledgers, couple, (party) => !isRooted(ledgers, party));
}

/** Marries two, if the law allows and they can share a roof, and says whether it did. */
export function wed(ledgers: Ledgers, one: PersonId, other: PersonId): boolean {
  const couple = coupleOf(ledgers, [one, other]);
  return !!couple && marry(ledgers, couple, (party) => !isRooted(ledgers, party));
}

/** Suitors call on a single woman, and she is promised to the first who will do. */
export function court(round: Round, bride: StoredLife): void {
  const { folk, records, events, luck, time, settlement } = round;
  const near = realmAround(round, settlement).slice(0, COURTING_REACH + 1);
  for (let suit = luck.below(LOCAL_SUITORS + 1); suit < SUITORS; suit++) {
    const bachelors = housesIn(round, suit < LOCAL_SUITORS ? settlement : luck.pick(near))
      .flatMap(({ id }) => folk.households.get(id).members).filter((id) => {
        const man = folk.people.get(id);
        return man.spouse === null && man.features.sex === "male" &&
          isSingle(round, id);
      });
    const couple = bachelors.length > 0 && coupleOf(round, [bride.id, luck.pick(bachelors)]);
    if (!couple || !homeFor(round, couple, (party) => isFree(round, party))) continue;
    const suitor = couple[1].id, due = time + luck.within(BETROTHAL_DAYS) * TICKS_PER_DAY;
    betrothalsIn(records).put(bride.id, { sweetheart: suitor, due });
    betrothalsIn(records).put(suitor, { sweetheart: bride.id, due });
    const door = doorOf(homeOf(round, bride));
    return events.emit({ kind: "persons_betrothed", person: bride.id, suitor }, door);
  }
}

/** Holds a wedding that is due. It waits while either is detained, and is off if the beds have been taken. */
export function keepPromise(round: Round, bride: PersonId): void {
  const betrothal = betrothalsIn(round.records).find(bride);
  if (!betrothal || round.time < betrothal.due) return;
  if (isDetained(round, bride) || isDetained(round, betrothal.sweetheart)) return;
  const couple = coupleOf(round, [bride, betrothal.sweetheart]);
  if (couple) marry(round, couple, (party) => isFree(round, party));
  breakBetrothal(round, bride);
}

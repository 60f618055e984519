import {
  addGoods,
  COIN,
  countOf,
  type HouseholdId,
  type PersonId,
  type SettlementId,
  takeGoods,
} from "../../core/mod.ts";
import { followersOf, guardiansOf, kinWorkOf } from "../life/household.ts";
import { nextHead } from "../life/inheritance.ts";
import { isAlive } from "../life/life.ts";
import type { Ledgers, Round } from "../round.ts";
import { isUnderArms } from "../under_arms.ts";
import { absenceOf, isLaidUp } from "../troubles/trouble.ts";
import {
  apprenticeshipsIn,
  doorOf,
  headOf,
  homeOf,
  type House,
  houseOf,
  housesIn,
  isGrown,
  membersOf,
  nationAt,
  realmAround,
  spareBedsIn,
  tradeOf,
  vacanciesIn,
} from "./houses.ts";
import { lifeOf, type StoredLife } from "./living.ts";
import { isProtected } from "./protection.ts";
import { holdsOffice } from "./titles.ts";

/** Those who move together, all from one house. The first leads. */
export type Party = readonly [StoredLife, ...StoredLife[]];

export function partyOf(ledgers: Ledgers, leader: StoredLife): Party {
  return [leader, ...followersOf(leader, membersOf(ledgers, homeOf(ledgers, leader)))];
}

/** Whether nothing can make one of them leave their house. */
export function isRooted(ledgers: Ledgers, party: Party): boolean {
  return party.some((life) => holdsOffice(ledgers, life) || isProtected(ledgers, life.id));
}

/** Ill, lost or held captive, or in the middle of a player's quest. */
export function isDetained(round: Round, person: PersonId): boolean {
  const { records } = round;
  return round.isCast(person) || isLaidUp(records, person) || !!absenceOf(records, person) ||
    isUnderArms(records, person);
}

/** Whether they may go of their own accord. */
export function isFree(round: Round, party: Party): boolean {
  return !isRooted(round, party) && !party.some(({ id }) => isDetained(round, id));
}

export function handOverCoin(
  { folk: { households } }: Ledgers,
  { from, to, share }: { from: HouseholdId; to: HouseholdId; share: number },
): void {
  const count = Math.floor(countOf(households.get(from).stock, COIN) * share);
  takeGoods(households.edit(from).stock, { good: COIN, count });
  addGoods(households.edit(to).stock, { good: COIN, count });
}

/** Gives a member who is not the head the work that goes with the house. */
export function setToWork(ledgers: Ledgers, life: StoredLife): void {
  const trade = isGrown(ledgers, life) && tradeOf(ledgers, homeOf(ledgers, life));
  ledgers.folk.people.edit(life.id).trade = trade ? kinWorkOf(life.person, trade) : null;
}

/** Puts one of a house's members at its head and to its trade. */
export function makeHead(ledgers: Ledgers, heir: StoredLife): void {
  const { folk, records, events } = ledgers, house = homeOf(ledgers, heir);
  const former = headOf(ledgers, house), trade = tradeOf(ledgers, house)?.id ?? null;
  if (former === heir) return;
  const late = former?.id ?? vacanciesIn(records).get(house.id).late;
  const household = folk.households.edit(house.id);
  household.members = [heir.id, ...household.members.filter((id) => id !== heir.id)];
  folk.people.edit(heir.id).trade = trade;
  vacanciesIn(records).delete(house.id);
  apprenticeshipsIn(records).delete(heir.id);
  if (former) setToWork(ledgers, former);
  if (trade) events.emit({ kind: "person_succeeded", person: heir.id, late, trade }, doorOf(house));
}

/** Strikes someone off one household's roll and onto another's. `passOn` must follow. */
export function transfer(ledgers: Ledgers, life: StoredLife, to: HouseholdId): void {
  const { folk, records, time } = ledgers, { id } = life, house = homeOf(ledgers, life);
  if (headOf(ledgers, house) === life) {
    vacanciesIn(records).put(house.id, { trade: life.person.trade, late: id, since: time });
  }
  const left = folk.households.edit(house.id);
  left.members = left.members.filter((member) => member !== id);
  folk.households.edit(to).members.push(id);
  folk.people.edit(id).household = to;
  apprenticeshipsIn(records).delete(id);
}

/** Moves a party, with their share of the purse. The goods belong to the trade, and stay. */
export function rehouse(ledgers: Ledgers, party: Party, to: House): void {
  const { folk, events } = ledgers, from = homeOf(ledgers, party[0]);
  if (from.id === to.id) return;
  const share = party.length / folk.households.get(from.id).members.length;
  handOverCoin(ledgers, { from: from.id, to: to.id, share });
  for (const life of party) {
    transfer(ledgers, life, to.id);
    setToWork(ledgers, life);
    const person = life.id, door = doorOf(to);
    events.emit({ kind: "person_rehoused", person, from: from.id, to: to.id }, door);
    if (from.settlement === to.settlement) continue;
    events.emit({ kind: "person_moved", person, from: from.settlement, to: to.settlement }, door);
  }
  if (!headOf(ledgers, to) && isGrown(ledgers, party[0])) makeHead(ledgers, party[0]);
  passOn(ledgers, from);
}

/** A lord's or a king's house takes in nobody but its own. */
export function isSeat({ building: { kind } }: House): boolean {
  return kind === "keep" || kind === "hall";
}

/** The house in a settlement with most room for a party: one of their own, if one stands empty. */
export function roomFor(ledgers: Ledgers, party: Party, place: SettlementId): House | undefined {
  const [leader] = party;
  let best: House | undefined, most = -1;
  for (const house of housesIn(ledgers, place)) {
    const left = spareBedsIn(ledgers, house) - party.length, isEmpty = !headOf(ledgers, house);
    if (left < 0 || isSeat(house) || house.id === leader.person.household) continue;
    if (isEmpty && !isGrown(ledgers, leader)) continue;
    const room = isEmpty ? Infinity : left;
    if (room > most) [best, most] = [house, room];
  }
  return best;
}

/** Finds a party beds as near to their house as there are any, and says whether it did. */
export function lodge(ledgers: Ledgers, party: Party): boolean {
  for (const place of realmAround(ledgers, homeOf(ledgers, party[0]).settlement)) {
    const house = roomFor(ledgers, party, place);
    if (house) rehouse(ledgers, party, house);
    if (house) return true;
  }
  return false;
}

function fosterOut(ledgers: Ledgers, orphan: StoredLife): void {
  const guardian = guardiansOf(orphan).find((kin) =>
    isAlive(kin) && isGrown(ledgers, kin) && spareBedsIn(ledgers, homeOf(ledgers, kin)) > 0
  );
  const from = orphan.person.household;
  const house = guardian
    ? homeOf(ledgers, guardian)
    : roomFor(ledgers, [orphan], homeOf(ledgers, orphan).settlement);
  if (house && house.id !== from) rehouse(ledgers, [orphan], house);
}

/**
 * Gives a house that has lost its head to the heir among its members. An apprentice comes before
 * any but the late head's own children and brothers. With nobody grown, the children go to kin.
 */
export function passOn(ledgers: Ledgers, house: House): void {
  const { folk, records } = ledgers, vacancy = vacanciesIn(records).find(house.id);
  if (!vacancy) return;
  const members = membersOf(ledgers, house), late = lifeOf(folk, vacancy.late);
  const adults = members.filter((life) => isGrown(ledgers, life));
  const law = nationAt(ledgers, house.settlement)?.law ?? "primogeniture";
  const lawful = nextHead(late, { law, adults });
  const isBlood = lawful && (late.children.includes(lawful) || lawful.father === late.father);
  const pupil = adults.find(({ id }) => apprenticeshipsIn(records).find(id));
  const heir = adults.find((life) => holdsOffice(ledgers, life)) ??
    (isBlood ? lawful : pupil ?? lawful);
  if (heir) return makeHead(ledgers, heir);
  // Each who leaves brings the next one's turn, by way of `rehouse`.
  const orphan = members.find((life) => !isRooted(ledgers, [life]));
  if (orphan) fosterOut(ledgers, orphan);
}

/**
 * Moves someone, with their spouse and children, into a household or to wherever a settlement has
 * beds. It is refused for the dead, for a lord, for a player's close kin, and for want of beds.
 */
export function moveTo(
  ledgers: Ledgers,
  person: PersonId,
  to: { household: HouseholdId } | { settlement: SettlementId },
): boolean {
  const { folk } = ledgers, life = lifeOf(folk, person);
  if (!isAlive(life) || "household" in to && folk.households.get(to.household).home === null) {
    return false;
  }
  const party = partyOf(ledgers, life);
  const house = "household" in to
    ? houseOf(ledgers, to.household)
    : roomFor(ledgers, party, to.settlement);
  if (!house || isRooted(ledgers, party) || spareBedsIn(ledgers, house) < party.length) {
    return false;
  }
  rehouse(ledgers, party, house);
  return true;
}

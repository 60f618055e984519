import { followersOf, guardiansOf } from "../life/household.ts";
import { nextHead } from "../life/inheritance.ts";
import { type Hearth, MOST_UNDER_A_ROOF, type Past, type Soul, type Stead } from "./past.ts";
import { bestOf, isAdult, isInOffice, walkBetween } from "./reckoning.ts";
import { chooseTrade } from "./trades.ts";

export function leaveHearth(soul: Soul): void {
  const { hearth } = soul, place = hearth.members.indexOf(soul);
  if (place < 0) return;
  if (place === 0) hearth.late ??= soul;
  hearth.members.splice(place, 1);
  hearth.stead.mouths--;
}

export function moveIn(souls: readonly Soul[], hearth: Hearth): void {
  for (const soul of souls) {
    leaveHearth(soul);
    soul.hearth = hearth;
    hearth.members.push(soul);
    hearth.stead.mouths++;
  }
}

export function hasRoomFor({ members }: Hearth, count: number): boolean {
  return members.length + count <= MOST_UNDER_A_ROOF;
}

/** Someone, their spouse, and the unmarried and childless children who live with them. */
export function partyOf(soul: Soul): Soul[] {
  const followers = followersOf(soul, soul.hearth.members)
    .filter((each) => each === soul.spouse || !isInOffice(each));
  return [soul, ...followers];
}

export function raiseHearth(past: Past, stead: Stead, party: readonly Soul[]): Hearth {
  const trade = chooseTrade(past, stead, party[0]?.hearth.trade ?? null);
  const hearth: Hearth = { stead, members: [], late: null, trade };
  stead.hearths.push(hearth);
  moveIn(party, hearth);
  return hearth;
}

/** The smallest groups that a party can be parted into. */
function couplesIn(party: readonly Soul[]): Soul[][] {
  return party.flatMap((soul, place) => {
    if (!soul.spouse) return [[soul]];
    return party.indexOf(soul.spouse) > place ? [[soul, soul.spouse]] : [];
  });
}

/** Finds a party a place under someone else's roof, as near to a settlement as there is one. */
function lodge(past: Past, party: readonly Soul[], near: Stead): void {
  const isOpen = (hearth: Hearth): boolean =>
    hearth !== party[0]?.hearth && hasRoomFor(hearth, party.length) &&
    hearth.members.some((member) => isAdult(past, member));
  const host = bestOf(
    near.realm.steads.filter(({ hearths }) => hearths.some(isOpen)),
    (stead) => -walkBetween(near, stead),
  );
  const hearth = bestOf(host?.hearths.filter(isOpen) ?? [], ({ members }) => -members.length);
  if (hearth) moveIn(party, hearth);
  else if (party.length > 2) couplesIn(party).forEach((few) => lodge(past, few, near));
}

/** Moves a party to a settlement: into a house of their own if its land can feed one more. */
export function resettle(past: Past, party: readonly Soul[], stead: Stead): void {
  const [head] = party;
  if (head && isAdult(past, head) && stead.hearths.length < stead.roofs) {
    raiseHearth(past, stead, party);
  } else lodge(past, party, stead);
}

/** Gives someone a house of their own in a settlement, even if its newest household must make way. */
export function install(past: Past, soul: Soul, stead: Stead): Hearth {
  const { hearth } = soul;
  if (hearth.stead === stead && hearth.members.includes(soul)) {
    hearth.members = [soul, ...hearth.members.filter((member) => member !== soul)];
    hearth.late = null;
    return hearth;
  }
  const ousted = stead.hearths.length >= stead.prospect.room ? stead.hearths.pop() : null;
  if (ousted) lodge(past, [...ousted.members], stead);
  return raiseHearth(past, stead, partyOf(soul));
}

function fosterOut(past: Past, orphan: Soul): void {
  const guardian = guardiansOf(orphan).find((each) =>
    each.person.died === null && isAdult(past, each) && hasRoomFor(each.hearth, 1)
  );
  if (guardian) moveIn([orphan], guardian.hearth);
  else lodge(past, [orphan], orphan.hearth.stead);
}

/** Someone left alone goes to live with a married child or a sibling, if one has room. */
function joinKin(soul: Soul): void {
  const host = [...soul.children, ...soul.father?.children ?? []].find((kin) =>
    kin.spouse && kin.hearth.stead.realm === soul.hearth.stead.realm && hasRoomFor(kin.hearth, 3)
  );
  if (host && !isInOffice(soul)) moveIn([soul], host.hearth);
}

const LONELY_CHANCE = 0.25;

function passOn(past: Past, hearth: Hearth, late: Soul): void {
  const adults = hearth.members.filter((member) => isAdult(past, member));
  const heir = adults.find(isInOffice) ??
    nextHead(late, { law: hearth.stead.realm.nation.law, adults });
  if (heir) install(past, heir, hearth.stead);
  else for (const orphan of [...hearth.members]) fosterOut(past, orphan);
}

/** Passes on each house whose head has gone, and gives up those that stand empty. */
export function settleEstates(past: Past, stead: Stead): void {
  for (const hearth of stead.hearths) {
    const [head] = hearth.members;
    if (hearth.late) passOn(past, hearth, hearth.late);
    else if (head && hearth.members.length === 1 && past.random.chance(LONELY_CHANCE)) {
      joinKin(head);
    }
  }
  stead.hearths = stead.hearths.filter(({ members }) => members.length > 0);
}

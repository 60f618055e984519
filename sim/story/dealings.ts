import {
  type Amount,
  baseOf,
  COIN,
  countOf,
  countOfItem,
  type HeroId,
  type HouseholdId,
  type PersonId,
} from "../core/mod.ts";
import { noteCoin } from "../folk/economy/coinage.ts";
import { sparesOf } from "../folk/kit.ts";
import { changeStock, type Holder, stockOf, takeItems } from "../folk/vocabulary.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import { keyOf } from "../lore/mod.ts";
import { giverOf, withCount } from "./shelf.ts";
import { sharersOf, storyOf, type Telling } from "./telling.ts";

function lentTo({ folk }: Telling, hero: HeroId, good: string): number {
  return countOf(folk.heroes.get(hero).kit.lent ?? {}, good);
}

/** Marks goods in a pack as a story's props, or with a negative count as props no longer. */
function bind(telling: Telling, hero: HeroId, { good, count }: Amount): void {
  const { folk, draft } = telling, { kit } = folk.heroes.get(hero), story = storyOf(telling);
  const lent = withCount(kit.lent ?? {}, good, lentTo(telling, hero, good) + count);
  draft.amend(folk.heroes, hero, { kit: { ...kit, lent } });
  story.lent = withCount(story.lent, good, countOf(story.lent, good) + count);
}

/** Books what a story makes from nothing or, with a negative count, uses up. */
export function account({ draft, stage }: Telling, { good, count }: Amount): void {
  if (good === COIN) draft.later(() => noteCoin(stage.records, "stories", count));
}

export function lendProp(telling: Telling, hero: HeroId, amount: Amount): void {
  account(telling, amount);
  changeStock(telling, { hero }, amount);
  bind(telling, hero, amount);
}

/** Takes the story's props out of one pack, and says what they were. */
export function takeBackProps(telling: Telling, hero: HeroId): Amount[] {
  return Object.entries(storyOf(telling).lent).flatMap(([good, total]) => {
    const lent = Math.min(total, lentTo(telling, hero, good));
    if (lent === 0) return [];
    const count = Math.min(lent, countOf(stockOf(telling, { hero }), good));
    changeStock(telling, { hero }, { good, count: -count });
    account(telling, { good, count: -count });
    bind(telling, hero, { good, count: -lent });
    return [{ good, count }];
  });
}

/** Keeps track of what a player parts with, in case the story has to be undone. */
function notePayment(
  telling: Telling,
  { good, count }: Amount,
  { by, to }: { by: HeroId; to: Holder | null },
): void {
  const { story } = telling;
  if (!story) return;
  const lent = Math.min(count, countOf(story.lent, good), lentTo(telling, by, good));
  if (lent > 0) bind(telling, by, { good, count: -lent });
  if (lent === count) return;
  const earlier = story.paidIn.find((each) =>
    each.amount.good === good && each.by === by && keyOf(each.to) === keyOf(to)
  );
  const amount = { good, count: count - lent + (earlier?.amount.count ?? 0) };
  story.paidIn = [...story.paidIn.filter((each) => each !== earlier), { by, to, amount }];
}

/** What the others who share a story can put towards it: never what they wear, nor their own coin. */
export function poolOf(telling: Telling, item: string): { hero: HeroId; count: number }[] {
  return sharersOf(telling).filter((hero) => hero !== telling.hero).map((hero) => {
    const count = item === COIN
      ? Math.min(lentTo(telling, hero, COIN), countOf(stockOf(telling, { hero }), COIN))
      : sparesOf(telling.folk.heroes.get(hero))
        .reduce((sum, { good, count }) => baseOf(good) === item ? sum + count : sum, 0);
    return { hero, count };
  });
}

function move(telling: Telling, amount: Amount, way: { from: Holder; to: Holder | null }): boolean {
  const { from, to } = way, pieces = takeItems(telling, from, amount);
  for (const piece of pieces ?? []) {
    if (to) changeStock(telling, to, piece);
    else account(telling, { good: piece.good, count: -piece.count });
    const isSharer = "hero" in from && sharersOf(telling).includes(from.hero);
    if (isSharer) notePayment(telling, piece, { by: from.hero, to });
  }
  return pieces !== null;
}

/**
 * Moves goods, or with `to` null uses them up. What the player lacks comes from those who share the
 * story. False, with nothing changed, if there are too few.
 */
export function handOver(
  telling: Telling,
  amount: Amount,
  { from, to }: { from: Holder; to: Holder | null },
): boolean {
  if (move(telling, amount, { from, to })) return true;
  if (!("hero" in from) || from.hero !== telling.hero) return false;
  const { good } = amount, own = countOfItem(stockOf(telling, from), good);
  const packs = [{ hero: from.hero, count: own }, ...poolOf(telling, good)];
  if (packs.reduce((sum, { count }) => sum + count, 0) < amount.count) return false;
  let left = amount.count;
  for (const { hero, count: held } of packs) {
    const count = Math.min(left, held);
    move(telling, { good, count }, { from: { hero }, to });
    left -= count;
  }
  return true;
}

/** Takes a reward out of its payer's stock, so that nothing else can spend it. */
export function pledge(telling: Telling, amount: Amount, from: Holder): boolean {
  const pieces = takeItems(telling, from, amount), story = storyOf(telling);
  if (!pieces) return false;
  story.pledged = [...story.pledged, ...pieces.map((amount) => ({ from, amount }))];
  return true;
}

/** One player's part of a reward. What will not divide goes to the first of the sharers. */
export function shareOf(
  reward: readonly Amount[],
  hero: HeroId,
  sharers: readonly HeroId[],
): Amount[] {
  const place = sharers.indexOf(hero), ways = sharers.length;
  return reward.map(({ good, count }) => (
    { good, count: Math.floor(count / ways) + Number(place < count % ways) }
  )).filter(({ count }) => count > 0);
}

function emptyPledge(telling: Telling): { from: Holder; amount: Amount }[] {
  const story = storyOf(telling), { pledged } = story;
  story.pledged = [];
  return pledged;
}

function pay(telling: Telling, reward: Amount[]): Amount[] {
  const sharers = sharersOf(telling);
  for (const hero of sharers) {
    for (const amount of shareOf(reward, hero, sharers)) changeStock(telling, { hero }, amount);
  }
  return reward;
}

/** Empties what was set aside into the players' packs, and says what it came to. */
export function payPledge(telling: Telling): Amount[] {
  return pay(telling, emptyPledge(telling).map(({ amount }) => amount));
}

/** The household that paid or, if nobody is left in it, the one that the giver has gone to. */
function successorOf({ folk }: Telling, payer: HouseholdId, giver: PersonId): Holder | null {
  const isLivedIn = (id: HouseholdId): boolean =>
    censusOf(folk).livingByHousehold.having(id).length > 0;
  const household = [payer, folk.people.get(giver).household].find(isLivedIn);
  return household === undefined ? null : { household };
}

/** Returns what was set aside. What nobody is left to take is paid to the players, and given here. */
export function returnPledge(telling: Telling): Amount[] {
  const giver = giverOf(storyOf(telling));
  const unclaimed = emptyPledge(telling).filter(({ from, amount }) => {
    const owner = "hero" in from ? from : successorOf(telling, from.household, giver);
    if (owner) changeStock(telling, owner, amount);
    return !owner;
  });
  return pay(telling, unclaimed.map(({ amount }) => amount));
}

/** Returns what the players have parted with. False if some of it has since been used. */
export function refund(telling: Telling): boolean {
  const { households } = telling.folk;
  const shortfalls = storyOf(telling).paidIn.filter(({ by, to, amount: { good, count } }) => {
    if (to && "household" in to && !households.find(to.household)) return true;
    const left = to ? Math.min(count, countOf(stockOf(telling, to), good)) : count;
    if (to) changeStock(telling, to, { good, count: -left });
    else account(telling, { good, count: left });
    changeStock(telling, { hero: by }, { good, count: left });
    return left < count;
  });
  return shortfalls.length === 0;
}

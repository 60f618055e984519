import {
  type Amount,
  amountsIn,
  COIN,
  type HeroId,
  Records,
  Table,
  takeGoods,
} from "../../core/mod.ts";
import { type Slot, SLOTS } from "../../folk/kit.ts";
import type { Hero } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { changeStock } from "../../folk/vocabulary/goods.ts";
import type { Lore } from "../../lore/mod.ts";
import type { Telling, Theatre } from "../telling.ts";
import { openingOf } from "./declarations.ts";

/** A player who came by the opening. */
export interface Newcomer {
  /** The next of its parts to be played. Null once it is over. */
  part: number | null;
  /** What they lack of their birthright, and the slot in which each is to be worn. */
  owed: { amount: Amount; slot: Slot | null }[];
}

export function newcomersIn(records: Records): Table<HeroId, Newcomer> {
  return records.table("newcomers");
}

/** Puts a character who has just been born at the start of the opening, if the lore has one. */
export function enrol({ records, lore }: { records: Records; lore: Lore }, hero: Hero): void {
  const opening = openingOf(lore), { stock, kit: { worn } } = hero;
  if (!opening) return;
  const owed = amountsIn(stock).filter(({ good }) =>
    good !== COIN && opening.withheld.includes(good)
  )
    .map((amount) => ({ amount, slot: SLOTS.find((slot) => worn[slot] === amount.good) ?? null }));
  for (const { amount, slot } of owed) {
    takeGoods(stock, amount);
    if (slot) worn[slot] = null;
  }
  newcomersIn(records).put(hero.id, { part: 0, owed });
}

/** Gives a newcomer what they are owed of an item, or of all. They put it on unless they wear another. */
export function handDown(telling: Telling, item?: string): void {
  const { stage: { records }, folk: { heroes }, draft, hero } = telling;
  const newcomers = newcomersIn(records), { owed = [] } = newcomers.find(hero) ?? {};
  const given = owed.filter(({ amount }) => amount.good === (item ?? amount.good));
  for (const { amount, slot } of given) {
    const { kit } = heroes.get(hero);
    changeStock(telling, { hero }, amount);
    if (!slot || kit.worn[slot] !== null) continue;
    draft.amend(heroes, hero, { kit: { ...kit, worn: { ...kit.worn, [slot]: amount.good } } });
  }
  if (given.length > 0) {
    draft.amend(newcomers, hero, { owed: owed.filter((each) => !given.includes(each)) });
  }
}

/** Whether the opening keeps other stories, and the law, from breaking in on a player. */
export function isOnStage(
  { records, folk, lore }: Pick<Ledgers, "records" | "folk" | "lore">,
  hero: HeroId,
): boolean {
  return isInOpening(records, hero) &&
    folk.heroes.get(hero).playedTicks < (openingOf(lore)?.holdsTicks ?? 0);
}

export function isInOpening(records: Records, hero: HeroId): boolean {
  return (newcomersIn(records).find(hero)?.part ?? null) !== null;
}

/** How long a player may go with nothing new before somebody is sent. Null if nobody is. */
export function lullFor({ stage: { records, folk }, lore }: Theatre, hero: HeroId): number | null {
  const lulls = newcomersIn(records).find(hero) && openingOf(lore)?.lulls;
  return lulls && folk.heroes.get(hero).playedTicks < lulls.untilTicks ? lulls.ticks : null;
}

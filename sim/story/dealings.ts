import { type Amount, countOf } from "../core/mod.ts";
import { changeStock, type Holder, stockOf, takeItems } from "../folk/vocabulary.ts";
import { keyOf } from "../lore/mod.ts";
import { withCount } from "./shelf.ts";
import { storyOf, type Telling } from "./telling.ts";

/** Keeps track of what the player parts with, in case the story has to be undone. */
function notePayment({ story }: Telling, to: Holder | null, { good, count }: Amount): void {
  if (!story) return;
  const lent = countOf(story.lent, good), own = Math.max(0, count - lent);
  story.lent = withCount(story.lent, good, lent - count);
  if (own === 0) return;
  const earlier = story.paidIn.find((each) =>
    each.amount.good === good && keyOf(each.to) === keyOf(to)
  );
  const amount = { good, count: own + (earlier?.amount.count ?? 0) };
  story.paidIn = [...story.paidIn.filter((each) => each !== earlier), { to, amount }];
}

/** Moves goods, or with `to` null uses them up. False, with nothing changed, if there are too few. */
export function handOver(
  telling: Telling,
  amount: Amount,
  { from, to }: { from: Holder; to: Holder | null },
): boolean {
  const pieces = takeItems(telling, from, amount);
  for (const piece of pieces ?? []) {
    if (to) changeStock(telling, to, piece);
    if ("hero" in from && from.hero === telling.hero) notePayment(telling, to, piece);
  }
  return pieces !== null;
}

/** Takes a reward out of its payer's stock, so that nothing else can spend it. */
export function pledge(telling: Telling, amount: Amount, from: Holder): boolean {
  const pieces = takeItems(telling, from, amount), story = storyOf(telling);
  if (!pieces) return false;
  story.pledged = [...story.pledged, ...pieces.map((amount) => ({ from, amount }))];
  return true;
}

/** Empties what was set aside, into the player's pack or back where it came from. */
export function releasePledge(telling: Telling, to: "player" | "payer"): Amount[] {
  const story = storyOf(telling), { pledged } = story;
  story.pledged = [];
  for (const { from, amount } of pledged) {
    changeStock(telling, to === "player" ? { hero: telling.hero } : from, amount);
  }
  return pledged.map(({ amount }) => amount);
}

export function takeBackProps(telling: Telling): void {
  const player = { hero: telling.hero };
  for (const [good, lent] of Object.entries(storyOf(telling).lent)) {
    changeStock(telling, player, {
      good,
      count: -Math.min(lent, countOf(stockOf(telling, player), good)),
    });
  }
}

/** Returns what the player has parted with. False if some of it has since been used. */
export function refund(telling: Telling): boolean {
  const shortfalls = storyOf(telling).paidIn.filter(({ to, amount: { good, count } }) => {
    const left = to ? Math.min(count, countOf(stockOf(telling, to), good)) : count;
    if (to) changeStock(telling, to, { good, count: -left });
    changeStock(telling, { hero: telling.hero }, { good, count: left });
    return left < count;
  });
  return shortfalls.length === 0;
}

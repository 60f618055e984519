// A smith makes what a player wears one quality better, for coin.
import { betteredFrom, type Thing, thingOf } from "../../action/things/things.ts";
import { addGoods, takeGoods } from "../../core/mod.ts";
import { pay, purseOf } from "../../folk/economy/coinage.ts";
import { type Slot, SLOTS } from "../../folk/kit.ts";
import { tradesOf } from "../../folk/vocabulary/declarations.ts";
import { capitalised, withArticle } from "../../lore/mod.ts";
import type { PatterKind } from "../../story/vocabulary/patter.ts";
import type { Option, Turn } from "../asking/interview.ts";
import { catalogueOf } from "../catalogue.ts";
import type { Polity } from "../polity.ts";
import type { Audience } from "../talks.ts";
import type { World } from "../world.ts";
import { counterOf } from "./counters.ts";
import { patterOf } from "./patter.ts";
import { begrudged, isShunned, type Pair } from "./regard.ts";

interface Job {
  from: Thing;
  to: Thing;
  coin: number;
  /** The best quality of all is beyond the smith of a village. */
  isBeyond: boolean;
}

/** It costs what it adds to the piece's worth, which is more than it adds to any bid. */
function jobOn(world: World, pair: Pair, slot: Slot): Job | null {
  const catalogue = catalogueOf(world.lore), counter = counterOf(world, pair);
  const good = world.folk.heroes.get(pair.hero).kit.worn[slot];
  const to = good === null ? null : betteredFrom(catalogue, good);
  if (!counter || good === null || !to) return null;
  const from = thingOf(catalogue, good), coin = Math.max(1, to.worthCoin - from.worthCoin);
  const { rank } = world.folk.settlements.get(counter.settlement);
  return {
    from,
    to,
    coin: counter.hasGrudge ? begrudged(coin, "buy") : coin,
    isBeyond: (rank === "hamlet" || rank === "village") && !betteredFrom(catalogue, to.good),
  };
}

function improve(
  { folk }: World,
  { hero, person }: Pair,
  slot: Slot,
  { from, to, coin }: Job,
): void {
  const { stock, kit } = folk.heroes.edit(hero);
  pay(coin, stock, folk.households.edit(folk.people.get(person).household).stock);
  takeGoods(stock, { good: from.good, count: 1 });
  addGoods(stock, { good: to.good, count: 1 });
  kit.worn[slot] = to.good;
}

/** In percent. */
function gainOf({ from, to }: Job): number {
  return Math.round(100 * ((to.quality?.potency ?? 1) / (from.quality?.potency ?? 1) - 1));
}

function wordsForGain(job: Job): string {
  const gain = gainOf(job), slot = job.to.piece?.slot;
  return `+${gain}% ${slot === "weapon" ? "damage" : slot === "shield" ? "steadiness" : "armour"}`;
}

function showJobs(polity: Polity, audience: Audience, occasion: PatterKind): Turn {
  const { world, stories } = polity, { body, person, interview } = audience;
  const pair = { hero: body.hero, person };
  const options = SLOTS.flatMap((slot): Option[] => {
    const shown = jobOn(world, pair, slot);
    if (!shown) return [];
    const pick = (): Turn => {
      // The pack or the lore may have changed while the player chose.
      const job = jobOn(world, pair, slot);
      if (job?.to.good !== shown.to.good || job.coin > shown.coin) {
        return showJobs(polity, audience, "appraisal");
      }
      if (job.isBeyond) return showJobs(polity, audience, "modesty");
      if (purseOf(world.folk.heroes.get(body.hero)) < job.coin) {
        return showJobs(polity, audience, "no_credit");
      }
      improve(world, pair, slot, job);
      polity.tell(
        body,
        `You pay ${job.coin} coin, and have ${withArticle(job.to.name)}: ${wordsForGain(job)}.`,
      );
      return showJobs(polity, audience, "pride");
    };
    const note = shown.isBeyond ? "only in a town" : `+${gainOf(shown)}% for ${shown.coin} coin`;
    return [{ label: capitalised(shown.to.name), icon: shown.to.icon, note, pick }];
  });
  return interview.offer([{ speaker: person, text: patterOf(stories, occasion, pair) }], options);
}

export function smithTopics(polity: Polity, audience: Audience): Option[] {
  const { world } = polity, pair = { hero: audience.body.hero, person: audience.person };
  const trade = tradesOf(world.lore).get(world.folk.people.get(pair.person).trade ?? "");
  const isWanted = trade?.worksOnArms && !isShunned(world, pair) &&
    SLOTS.some((slot) => jobOn(world, pair, slot));
  return isWanted
    ? [{ label: "Improve", pick: () => showJobs(polity, audience, "appraisal") }]
    : [];
}

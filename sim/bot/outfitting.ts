import { delvingOf } from "../action/sites/words.ts";
import { itemIn } from "../action/things/things.ts";
import { birthrightOf } from "../action/vocabulary.ts";
import { type Amount, COIN } from "../core/mod.ts";
import { SLOTS } from "../folk/kit.ts";
import { catalogueOf } from "../game/catalogue.ts";
import type { Lore } from "../lore/mod.ts";
import type { Bot, Plan } from "./bot.ts";
import { command } from "./errands.ts";
import { waitFor } from "./footwork.ts";

/** What a sensible player takes into a site of a tier: the birthright, bettered as `delving` says. */
export function gearFor(lore: Lore, tier: number): Amount[] {
  const slotOf = ({ good }: Amount): string | undefined =>
    itemIn(catalogueOf(lore), good)?.piece?.slot;
  const called = delvingOf(lore).outfit
    .filter(({ tiers }) => tiers.least <= tier && tier <= tiers.most).map(({ amount }) => amount);
  const isBettered = (born: Amount): boolean =>
    called.some((each) => each.good === born.good || slotOf(each) && slotOf(each) === slotOf(born));
  const kept = birthrightOf(lore).carries.filter((born) => born.good !== COIN && !isBettered(born));
  return [...kept, ...called];
}

/** Has the console make up what the bot lacks of a tier's gear, and wears that and nothing else. */
export function* outfit(bot: Bot, tier: number, lore: Lore): Plan {
  const gear = gearFor(lore, tier);
  for (const { good, count } of gear) {
    const lacking = count - bot.holds(good);
    if (lacking <= 0) continue;
    yield* command(bot, `give ${lacking} ${good}`);
    yield* insist(() => bot.holds(good) >= count, `was not given ${good}, or had no room for it`);
  }
  for (const slot of SLOTS) {
    const piece = gear.find(({ good }) => itemIn(bot.rules.catalogue, good)?.piece?.slot === slot);
    const good = piece?.good ?? null, { edition } = bot.rules;
    if (bot.view.kit.worn[slot] === good) continue;
    bot.view.ask(good === null ? { kind: "take_off", slot } : { kind: "wear", good });
    const isDressed = (): boolean =>
      bot.view.kit.worn[slot] === good && bot.rules.edition !== edition;
    yield* insist(isDressed, `could not change its ${slot}`);
  }
  yield* command(bot, "heal");
}

function* insist(isSo: () => boolean, failure: string): Plan {
  if (!(yield* waitFor(isSo))) throw new Error(`The bot ${failure}.`);
}

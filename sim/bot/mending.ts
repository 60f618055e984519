import { isFree, NO_KEYS } from "../action/hero.ts";
import { itemIn } from "../action/things/things.ts";
import type { Bot, Plan } from "./bot.ts";
import { hold, waitFor } from "./footwork.ts";

/** Of what it carries that heals, what comes nearest to making it whole. */
export function remedyFor({ hero, rules, view }: Bot): string | undefined {
  const wanted = rules.maxHealth - hero.health;
  const remedies = (view.goods ?? []).flatMap(({ good, count }) => {
    const heals = itemIn(rules.catalogue, good)?.use?.heals ?? 0;
    return count > 0 && heals > 0 ? { good, miss: Math.abs(wanted - heals) } : [];
  });
  return remedies.sort((a, b) => a.miss - b.miss)[0]?.good;
}

/** Eats or drinks until it has this share of its health, and says whether it has. */
export function* mend(bot: Bot, share: number): Plan<boolean> {
  while (bot.hero.health < share * bot.rules.maxHealth) {
    const good = remedyFor(bot);
    if (!good || bot.hero.act === "fallen") return false;
    if (bot.rules.held !== good) bot.view.ask({ kind: "hold", good });
    if (!(yield* waitFor(() => bot.rules.held === good && isFree(bot.hero)))) return false;
    const count = bot.holds(good);
    yield { ...NO_KEYS, item: true };
    yield* hold({}, 1);
    if (!(yield* waitFor(() => isFree(bot.hero) && bot.holds(good) < count))) return false;
  }
  return true;
}

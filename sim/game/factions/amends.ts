import { addGoods, takeGoods } from "../../core/mod.ts";
import { purseOf } from "../../folk/economy/mod.ts";
import { spareOf } from "../../folk/kit.ts";
import { nationsOf } from "../../folk/vocabulary.ts";
import { amountInWords } from "../../society/factions/duties.ts";
import { holdingAt } from "../../society/factions/holdings.ts";
import { treasuriesIn } from "../../society/factions/treasury.ts";
import { codeOf } from "../../society/law/code.ts";
import { bountyOf, chargesOf, makeAmends } from "../../society/law/crimes.ts";
import { firstOf, type Part, type Row } from "../scrolls/mod.ts";
import type { Visit } from "./visit.ts";

/** Each nation's bounty on a player, and the ways to be rid of it. */
export function amendsPart({ world, hero, holding, here }: Visit): Part {
  const { records, lore, folk } = world, bearer = folk.heroes.get(hero);
  const rows = [...nationsOf(lore).values()].flatMap(({ id: nation, name }): Row[] => {
    const subject = { hero, nation },
      owed = bountyOf(records, subject),
      code = codeOf(lore, nation);
    if (owed === 0 || !code) return [];
    const absence = (!holding || folk.settlements.get(here).nation !== nation) &&
      `Go to any banner in ${name}.`;
    const coin = Math.min(owed, purseOf(bearer)), { good, count: rate } = code.labour;
    const wanted = Math.ceil(owed / rate),
      load = { good, count: Math.min(wanted, spareOf(bearer, good)) };
    const settle = (coin: number, isWorkedOff: boolean): string => {
      makeAmends(world, subject, { coin, isWorkedOff });
      const left = bountyOf(records, subject);
      return left > 0 ? `You still owe ${left} coin.` : `You are clear with the law of ${name}.`;
    };
    const work = (): string => {
      const lord = holdingAt(records, here)?.holder;
      if (takeGoods(folk.heroes.edit(hero).stock, load) && lord) {
        addGoods(treasuriesIn(records).edit(lord).stock, load);
      }
      return settle(load.count * rate, true);
    };
    return [{
      text: `You owe ${owed} coin in ${name}, for ${
        [...new Set(chargesOf(records, subject).map(({ crime }) => crime))].join(", ")
      }.`,
      note: `Guards come for anyone who owes ${code.pursuitCoin}.`,
      tone: "fault",
      acts: [{
        key: `fine ${nation}`,
        label: `Pay ${coin || owed} coin`,
        hindrance: firstOf(absence, coin === 0 && "You have no coin."),
        run: () => settle(coin, false),
      }, {
        key: `labour ${nation}`,
        label: load.count > 0 && load.count < wanted
          ? `Work off ${load.count * rate} coin with ${amountInWords(world, load)}`
          : `Bring ${amountInWords(world, { good, count: wanted })}`,
        hindrance: firstOf(
          absence,
          load.count === 0 && `You have none. Each works off ${rate} coin.`,
        ),
        run: work,
      }],
    }];
  });
  return { title: "The law", rows };
}

// A company's coin, stores and ledger.
import { amountsIn, COIN } from "../../core/mod.ts";
import { move, purseOf } from "../../folk/economy/coinage.ts";
import { roomFor, spareOf } from "../../folk/kit.ts";
import { amountInWords } from "../../society/factions/duties.ts";
import { recruitsBy } from "../../society/factions/recruits.ts";
import { deposit, treasuriesIn, withdraw } from "../../society/factions/treasury.ts";
import { Refusal } from "../refusal.ts";
import { type Act, firstOf, type Part, type Row } from "../scrolls/mod.ts";
import { dateOf } from "../scrolls/wording.ts";
import { lackOf } from "./rights.ts";
import type { Visit } from "./visit.ts";
import type { Company } from "./company.ts";

export function treasuryParts(visit: Visit, { id }: Company): Part[] {
  const { world, hero, holding } = visit,
    { records, folk } = world,
    treasury = treasuriesIn(records).get(id);
  const { name } = folk.heroes.get(hero), form = { coin: "Coin" };
  const payIn: Act["run"] = ({ coin = 0 }) => {
    if (coin === 0 || spareOf(folk.heroes.get(hero), COIN) < coin) {
      throw new Refusal("You have not so much coin.");
    }
    deposit(world, id, { from: folk.heroes.edit(hero).stock, coin, text: `${name} paid in` });
  };
  const draw: Act["run"] = ({ coin = 0 }) => {
    if (withdraw(world, id, { to: folk.heroes.edit(hero).stock, coin, text: `${name} drew` })) {
      return;
    }
    throw new Refusal(`The treasury holds only ${purseOf(treasury)} coin.`);
  };
  const wages = recruitsBy(records, "faction", id).reduce((sum, { wage }) => sum + wage, 0),
    lack = lackOf(visit, "spend");
  const stores = amountsIn(treasury.stock).filter(({ good }) => good !== COIN).sort((a, b) =>
    a.good < b.good ? -1 : 1
  ).map((held): Row => {
    const amount = {
      good: held.good,
      count: Math.min(held.count, roomFor(folk.heroes.get(hero), held.good)),
    };
    const hindrance = firstOf(
      lack,
      holding?.holder !== id && "Go to one of your banners.",
      amount.count === 0 && "Your pack is full.",
    );
    const take = (): void =>
      move(amount, treasuriesIn(records).edit(id).stock, folk.heroes.edit(hero).stock);
    return {
      text: amountInWords(world, held),
      acts: [{ key: `stores ${held.good}`, label: "Take", hindrance, run: take }],
    };
  });
  const purse: Row = {
    text: `${purseOf(treasury)} coin`,
    note: `Wages are ${wages} coin a day, on days when any of you plays.`,
    acts: [{ key: "deposit", label: "Pay in", form, run: payIn }, {
      key: "withdraw",
      label: "Draw",
      form,
      hindrance: lack,
      run: draw,
    }],
  };
  const ledger = treasury.ledger.toReversed().map(({ at, text, coin, balance }): Row => (
    {
      text: `${coin > 0 ? "+" : ""}${coin}: ${text}`,
      note: `${dateOf(at)}. ${balance} left.`,
      tone: coin > 0 ? "good" : undefined,
    }
  ));
  return [{ title: "Treasury", rows: [purse, ...stores] }, { title: "Ledger", rows: ledger }];
}

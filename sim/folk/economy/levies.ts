/** The well-off pay wages, tithes and taxes, and so coin goes round instead of piling up. */
import { addGoods, COIN, type Stock } from "../../core/mod.ts";
import { LEVIES, type Levy } from "../kinds.ts";
import type { Round } from "../round.ts";
import { censusOf } from "../vocabulary/census.ts";
import { tradesOf } from "../vocabulary/declarations.ts";
import { budgetOf, type Worker } from "./budgets.ts";
import { noteCoin, pay, purseOf } from "./coinage.ts";
import type { House } from "./houses.ts";

/** Of the coin that a household has beyond its reserve, each day. */
const RATES: Record<Levy, number> = { wages: 0.1, tithes: 0.012, taxes: 0.012 };
const ALMS_RATE = 0.036;
const ALL_RATES = RATES.wages + RATES.tithes + RATES.taxes + ALMS_RATE;

/** A settlement whose purses hold less than so many reserves is paid by the crown to mend its roads. */
const POOR_RESERVES = 2;
/** And one with more than so many sends the crown its due. */
const RICH_RESERVES = 2.8;
const CROWN_RATE = 0.1;
/** The crown strikes coin when it has less than a quarter of its reserve, and spends abroad above so many. */
const HOARD_RESERVES = 20;
const MINTED_PER_DAY = 100;

function treasuryOf(round: Round): House | null {
  const { folk, lore, settlement } = round, { nation } = folk.settlements.get(settlement);
  for (const { id, worksAt } of tradesOf(lore).values()) {
    for (const ruler of worksAt === "keep" ? censusOf(folk).livingByTrade.having(id) : []) {
      const { household } = folk.people.get(ruler);
      if (folk.settlements.get(folk.households.get(household).settlement).nation !== nation) {
        continue;
      }
      return {
        budget: budgetOf(round, household),
        stock: folk.households.restock(household).stock,
      };
    }
  }
  return null;
}

/** Players bring coin to the villages and carry it off, and the crown makes good the difference. */
function mint({ records }: Round, treasury: House): void {
  const { reserve } = treasury.budget, purse = purseOf(treasury);
  const count = purse < reserve / 4
    ? MINTED_PER_DAY
    : Math.min(0, HOARD_RESERVES * reserve - purse);
  addGoods(treasury.stock, { good: COIN, count });
  noteCoin(records, count > 0 ? "mint" : "spent_abroad", count);
}

/** Each gets their share, and fractions are carried on to the next so that the purse is emptied. */
function shareOut(
  purse: Stock,
  coin: number,
  takers: readonly { stock: Stock; share: number }[],
): void {
  const shares = takers.reduce((sum, { share }) => sum + share, 0);
  let counted = 0, paid = 0;
  for (const { stock, share } of takers) {
    const due = Math.floor(coin * (counted += share) / shares) - paid;
    pay(due, purse, stock);
    paid += due;
  }
}

export function levy(
  round: Round,
  houses: readonly House[],
  busy: readonly { house: House; worker: Worker }[],
): void {
  const treasury = treasuryOf(round), common = { stock: {} };
  const homes = houses.filter(({ stock }) => stock !== treasury?.stock);
  const needy = homes.filter((house) => purseOf(house) < house.budget.reserve)
    .map(({ stock, budget }) => ({ stock, share: budget.mouths }));
  let purses = 0, reserves = 0;
  for (const house of homes) {
    const purse = purseOf(house), { reserve } = house.budget;
    purses += purse;
    reserves += reserve;
    pay(Math.floor((purse - reserve) * ALL_RATES + round.luck.next()), house.stock, common.stock);
  }
  if (treasury) {
    if (homes.length < houses.length) mint(round, treasury);
    const due = Math.floor((purses - RICH_RESERVES * reserves) * CROWN_RATE);
    pay(Math.min(due, purseOf(common)), common.stock, treasury.stock);
    const relief = Math.floor((POOR_RESERVES * reserves - purses) * CROWN_RATE);
    pay(
      Math.min(relief, purseOf(treasury) - (treasury.budget.reserve >> 3)),
      treasury.stock,
      common.stock,
    );
  }
  const raised = purseOf(common);
  for (const name of LEVIES) {
    const takers = busy.filter(({ worker }) => worker.trade.shares[name] > 0)
      .map(({ house, worker }) => ({ stock: house.stock, share: worker.trade.shares[name] }));
    shareOut(common.stock, Math.floor(raised * RATES[name] / ALL_RATES), takers);
  }
  // What is left, or has nobody to claim it, is alms.
  const everyone = houses.map(({ stock, budget }) => ({ stock, share: budget.mouths + 1 }));
  shareOut(common.stock, purseOf(common), needy.length > 0 ? needy : everyone);
}

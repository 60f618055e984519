export { type Books, budgetOf, homesIn } from "./budgets.ts";
export { type Caravan, caravanOf, caravansIn, delayCaravan, spotOfCaravan } from "./caravans.ts";
export { coinageIn, coinAmong, noteCoin, purseOf } from "./coinage.ts";
export { tradeHour } from "./day.ts";
export { forgiveLoan, hardshipOf, lend, loanOf, loansIn } from "./hardship.ts";
export { openMarkets } from "./opening.ts";
export { marketsIn, priceAt, priceOf, rateOf, supplyOf } from "./prices.ts";
export { blockRoad, isBlocked, roadsOf } from "./roads.ts";
export * from "./stores.ts";

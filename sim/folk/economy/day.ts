import type { Round } from "../round.ts";
import { receiveCaravans, sendCaravans } from "./carriage.ts";
import { borrowAndRepay } from "./hardship.ts";
import { openHouses } from "./houses.ts";
import { levy } from "./levies.ts";
import { holdMarket } from "./market.ts";
import { sup } from "./supper.ts";
import { workOneDay } from "./work.ts";

const HOURS = { market: 9, work: 15, supper: 19 } as const;

export function tradeHour(round: Round): void {
  const { hour, settlement, luck } = round;
  receiveCaravans(round);
  if (hour !== HOURS.market && hour !== HOURS.work && hour !== HOURS.supper) return;
  const homes = openHouses(round, settlement), first = luck.below(homes.length);
  // A different household is first in every queue each day.
  const houses = homes.slice(first).concat(homes.slice(0, first));
  if (hour === HOURS.market) sendCaravans(round, houses, holdMarket(round, settlement, houses));
  else if (hour === HOURS.work) levy(round, houses, workOneDay(round, houses));
  else {
    sup(round, houses);
    borrowAndRepay(round, houses);
  }
}

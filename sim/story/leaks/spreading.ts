/** How a leak goes from one settlement to the next, whether or not anyone watches. */
import { type SettlementId, TICKS_PER_HOUR, type WorldEvent } from "../../core/mod.ts";
import { bitingBlightOn, blightOn } from "../../folk/blights.ts";
import { routesFrom } from "../../folk/economy/roads.ts";
import type { Ledgers, Round } from "../../folk/round.ts";
import { CELL, cellAt } from "../../land/map/coarse_map.ts";
import type { Spread } from "./declaration.ts";
import { befall, lift, liveOutbreakOf } from "./outbreaks.ts";

const DREAMING_HOUR = 2;

/** Water takes this long to carry it on, from when it bites. */
const SEEPING_HOURS = 8;

/** Of the settlements along the roads, it looks at no more than these. */
const NEIGHBOURS = 3;

function passOn(
  ledgers: Ledgers,
  { from, to, by }: { from: SettlementId; to: () => SettlementId[]; by: readonly Spread[] },
): void {
  const site = bitingBlightOn(ledgers, from)?.site, live = site && liveOutbreakOf(ledgers, site);
  if (!site || !live || !live.kind.spreads.some((way) => by.includes(way))) return;
  to().some((settlement) => befall(ledgers, site, settlement));
}

function heightOf({ plan }: Ledgers, id: SettlementId): number {
  const [x = 0, y = 0] = plan.settlements.find((each) => each.id === id)?.centre ?? [];
  return plan.map.height[cellAt(plan.map.side, Math.floor(x / CELL), Math.floor(y / CELL))] ?? 0;
}

export function leakHour(round: Round): void {
  const { records, settlement: from, time, hour, luck } = round, blight = blightOn(records, from);
  if (!blight) return;
  if (time >= blight.until) return lift(round, from, null);
  const near = (): SettlementId[] =>
    routesFrom(round, from).slice(0, NEIGHBOURS).map(({ to }) => to);
  if (hour === DREAMING_HOUR) {
    passOn(round, {
      from,
      to: () => luck.shuffled(near()),
      by: ["dream"],
    });
  }
  if (Math.floor((time - blight.bitesAt) / TICKS_PER_HOUR) !== SEEPING_HOURS) return;
  const below = (): SettlementId[] =>
    near().filter((to) => heightOf(round, to) <= heightOf(round, from));
  passOn(round, { from, to: below, by: ["water"] });
}

/** Whoever takes to the road may take a leak along. */
export function carryLeaks(ledgers: Ledgers, event: WorldEvent): void {
  if (event.kind === "caravan_arrived") {
    passOn(ledgers, { from: event.from, to: () => [event.to], by: ["trade", "touch"] });
  }
}

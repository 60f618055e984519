import { type Point, type Records, type Table, TILE } from "../core/mod.ts";
import { naturalWeather, type Weather } from "../core/weather.ts";
import { CELL, cellAt } from "../land/map/coarse_map.ts";
import type { SettlementPlan } from "../land/plan.ts";
import { bitingBlightOn } from "./blights.ts";
import type { Ledgers } from "./round.ts";

type Sky = Pick<Ledgers, "records" | "plan" | "seed" | "time">;

/** Weather that has been ordered for the whole land, in place of nature's. */
export function orderedWeatherIn(
  records: Records,
): Table<"world", { weather: Weather; until: number }> {
  return records.table("ordered_weather");
}

export function weatherOver({ records, plan, seed, time }: Sky, town: SettlementPlan): Weather {
  const ordered = orderedWeatherIn(records).find("world");
  if (ordered && time < ordered.until) return ordered.weather;
  const brought = bitingBlightOn({ records, time }, town.id)?.weather;
  if (brought) return brought;
  const { centre: tile } = town, { side, heat, rain } = plan.map;
  const cell = cellAt(side, Math.floor(tile[0] / CELL), Math.floor(tile[1] / CELL));
  const climate = { tile, heat: heat[cell] ?? 0, rain: rain[cell] ?? 0 };
  return naturalWeather(time, climate, seed.salt("weather"));
}

/**
 * At a point in the open air. The country shares the weather of its nearest settlement, so that it
 * never rains on half a village.
 */
export function weatherAt(sky: Sky, { x, y }: Point): Weather {
  let nearest: SettlementPlan | undefined, least = Infinity;
  for (const town of sky.plan.settlements) {
    const east = town.centre[0] - x / TILE, south = town.centre[1] - y / TILE;
    const squared = east * east + south * south;
    if (squared >= least) continue;
    nearest = town;
    least = squared;
  }
  return nearest ? weatherOver(sky, nearest) : "clear";
}

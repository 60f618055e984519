import {
  addGoods,
  type Amount,
  centreOf,
  type HeroId,
  type Records,
  type Stock,
  TILE,
} from "../core/mod.ts";
import type { SettlementPlan } from "../land/plan.ts";
import type { Features } from "./look.ts";
import { type Hero, openFolk } from "./people.ts";

export interface Birth {
  account: string;
  name: string;
  nation: string;
  features: Features;
  health: number;
  carries: readonly Amount[];
  /** The village that they are born in. */
  village: SettlementPlan;
}

/** Newcomers stand side by side, so that friends who join together do not hide each other. */
const STANDING_PLACES = [0, 1.25, -1.25];

/** Gives a new player a family, the village's houses in turn, and stands them in the square. */
export function bearHero(records: Records, { village, carries, ...birth }: Birth): Hero {
  const { heroes, households } = openFolk(records);
  const id = records.nextId<HeroId>("heroes");
  const houses = village.buildings.filter(({ kind }) => kind === "house");
  const home = houses[id % houses.length];
  const family = households.values().find((household) => household.home === home?.id);
  if (!family) throw new Error(`Settlement ${village.id} has no house to be born in.`);

  const spot = centreOf(village.centre);
  spot.x += (STANDING_PLACES[(id - 1) % STANDING_PLACES.length] ?? 0) * TILE;
  const stock: Stock = {};
  for (const amount of carries) addGoods(stock, amount);
  const hero = { ...birth, id, household: family.id, spot, stock, lostPurse: null, playedTicks: 0 };
  heroes.put(id, hero);
  return hero;
}

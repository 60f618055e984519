import type { Seed } from "../core/mod.ts";
import type { LandPlan } from "./plan.ts";
import { buildRoads } from "./roads.ts";
import { settle } from "./settle.ts";
import { Survey } from "./survey.ts";
import { type Progress, raiseWilds } from "./wilds.ts";

export function planLand(seed: Seed, options: { size: number; progress?: Progress }): LandPlan {
  const wilds = raiseWilds(seed, options), survey = new Survey(wilds);
  const settlements = settle(survey, seed);
  const roads = buildRoads(survey, { settlements, salt: seed.salt("roads") });
  return { ...wilds, settlements, roads, remains: [], inscriptions: [], works: survey.works() };
}

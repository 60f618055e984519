import type { Seed } from "../core/mod.ts";
import type { Legacy } from "./charter.ts";
import { dangerMapOf } from "./danger.ts";
import type { LandPlan, Wilds } from "./plan.ts";
import { countrysideOf } from "./remains/countryside.ts";
import { leaveRemains } from "./remains/mod.ts";
import { raiseSites } from "./sites/outside/mod.ts";
import { Survey } from "./survey.ts";
import { gradeGround, layOutTown } from "./town/mod.ts";
import { buildRoads } from "./ways/roadworks.ts";
import { raiseSignposts } from "./ways/signposts.ts";
import type { Progress } from "./wilds.ts";

/** The share of the work that is done when each stage starts. */
const DONE = { roads: 0, towns: 0.35, remains: 0.8, sites: 0.9 };

/** Puts on the land all that the centuries left. The roads come first, and streets grow from them. */
export function settleLand(
  wilds: Wilds,
  { legacy, seed, progress }: { legacy: Legacy; seed: Seed; progress?: Progress },
): LandPlan {
  const { charters } = legacy;
  progress?.("Laying roads", DONE.roads);
  gradeGround(wilds, charters);
  const survey = new Survey(wilds);
  const { roads, network } = buildRoads(survey, { charters, salt: seed.salt("roads") });
  const towns = charters.map((charter, n) => {
    progress?.("Building towns", DONE.towns + (DONE.remains - DONE.towns) * n / charters.length);
    const random = seed.stream(`town ${charter.id}`);
    return layOutTown(survey, charter, { random, neighbours: charters });
  });
  progress?.("Leaving ruins", DONE.remains);
  const settlements = towns.map(({ plan }) => plan);
  const signposts = raiseSignposts(survey, { network, roads, settlements });
  const country = countrysideOf(survey, { settlements, network });
  const left = leaveRemains(country, { remains: legacy.remains, seed });
  progress?.("Raising sites", DONE.sites);
  const danger = dangerMapOf({ ...wilds.map, settlements, roads, remains: left.remains });
  const raised = raiseSites(country, { charters: legacy.sites, danger, seed });
  return {
    ...wilds,
    settlements,
    roads,
    remains: left.remains,
    sites: raised.sites,
    inscriptions: [
      ...towns.flatMap((town) => town.inscriptions),
      ...signposts,
      ...left.inscriptions,
      ...raised.inscriptions,
    ],
    works: survey.works(),
  };
}

import { Seed } from "../../../sim/core/mod.ts";
import {
  BUILDING_KINDS,
  type Charter,
  type LandPlan,
  prospectsOf,
  raiseWilds,
  settleLand,
} from "../../../sim/land/mod.ts";

const TOOLS_OF = {
  lodge: ["chopping_block"],
  smithy: ["anvil"],
  farm: ["crops", "crops", "crops", "flock", "herd", "hives"],
  mill: ["millstone"],
  bakery: ["oven"],
  workshop: ["loom", "workbench", "vat", "kiln", "stone"],
  tannery: ["hides"],
  shop: ["wares"],
  barracks: ["arms"],
  fishery: ["nets"],
  mine: ["ore"],
  apothecary: ["herbs"],
  chapel: ["books"],
};
const FIRST = [
  "farm",
  "house",
  "lodge",
  "hut",
  "house",
  "farm",
  "house",
  "smithy",
  "house",
  "farm",
];
const USUAL = ["house", "house", "house", "house", "house", "farm", "farm", "hut", "workshop"];

/** Settles a land with no history: each prospect gets the number of homes that it is given. */
export function settleWith(
  text: string,
  { size, homesAt }: { size: number; homesAt: (prospect: { id: number; room: number }) => number },
): { plan: LandPlan; charters: Charter[] } {
  const seed = new Seed(text), wilds = raiseWilds(seed, { size }), random = seed.stream("charters");
  let lastId = 0;
  const charters = prospectsOf(wilds, seed).flatMap((prospect) => {
    const count = homesAt(prospect), isCapital = prospect.id < 2;
    const rank = isCapital ? "capital" : count >= 45 ? "town" : count >= 15 ? "village" : "hamlet";
    const rare = BUILDING_KINDS.filter((kind) =>
      isCapital || kind !== "keep" && kind !== "minster"
    );
    const kinds = [...FIRST, "inn", "chapel", "mill", ...rank === "village" ? ["bakery"] : rare];
    const homes = Array.from({ length: count }, (_, n) => {
      const kind = kinds[n] ?? random.pick(USUAL);
      const tools = kind in TOOLS_OF ? [random.pick(TOOLS_OF[kind])] : [];
      return { id: ++lastId, kind, sleepers: random.between(1, 8), tools };
    });
    return count === 0 ? [] : [{
      id: prospect.id + 1,
      prospect,
      style: prospect.centre[0] < size / 2 ? "west" : "east",
      rank,
      ageYears: random.between(20, 300),
      isWalled: isCapital || rank === "town" && random.chance(0.4),
      homes,
      graves: Array.from({ length: count }, () => ++lastId),
      monuments: Array.from({ length: isCapital ? 3 : random.below(2) }, () => ++lastId),
    } as unknown as Charter];
  });
  return {
    plan: settleLand(wilds, { legacy: { charters, remains: [], sites: [] }, seed }),
    charters,
  };
}

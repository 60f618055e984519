import type { Random } from "../../core/mod.ts";
import type { Charter } from "../charter.ts";

/** The habits that give a settlement its shape. Costs are in tiles of walking from its heart. */
export interface Form {
  name: "street" | "green" | "waterside" | "hill" | "huddle";
  /** Houses stand wall to wall on paved streets, two tiles wide. */
  isUrban: boolean;
  /** What builders dislike about a lane that is yet to be laid, and about having none. */
  backLaneCost: number;
  strayCost: number;
  /** How much further a step north or south counts than one east or west. */
  flatness: number;
  /** Out to here, the houses are old and close. */
  coreTiles: number;
}

const HILL_DEFENCE = 0.6;
/** By this age, a core has spread as far as it will. */
const RIPE_YEARS = 250;
const GREEN_LEAST_HOMES = 12;

/** About how far from the centre the last roof will stand. */
export function reachOf({ homes }: Charter): number {
  return Math.round(7 + 4.2 * Math.sqrt(homes.length));
}

export function isHillside({ prospect }: Charter): boolean {
  return prospect.defence >= HILL_DEFENCE;
}

export function formOf(charter: Charter, random: Random): Form {
  const isUrban = charter.isWalled || charter.rank === "town" || charter.rank === "capital";
  const name = nameOf(charter, { isUrban, random });
  const ripeness = Math.min(1, charter.ageYears / RIPE_YEARS);
  return {
    name,
    isUrban,
    backLaneCost: name === "street" ? 12 : isUrban ? 1 : 3,
    strayCost: name === "street" ? 18 : isUrban ? 14 : 6,
    flatness: name === "street" ? 1 : 1 + random.next() * 0.45,
    coreTiles: reachOf(charter) * (isUrban ? 0.5 + 0.35 * ripeness : 0.3 + 0.3 * ripeness),
  };
}

function nameOf(
  charter: Charter,
  { isUrban, random }: { isUrban: boolean; random: Random },
): Form["name"] {
  const { prospect, homes } = charter;
  if (prospect.water !== null && (isUrban || random.chance(0.55))) return "waterside";
  if (isHillside(charter)) return "hill";
  if (isUrban) return "huddle";
  if (homes.length < GREEN_LEAST_HOMES) return random.pick(["street", "huddle"]);
  return random.pick(["street", "street", "green", "green", "green", "huddle"]);
}

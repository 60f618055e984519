import { leave, mourn, record, victimsIn } from "./chronicle.ts";
import { blameSomeone } from "./feuds.ts";
import { type Past, type Stead, YEARS } from "./past.ts";
import {
  adultsOf,
  bent,
  bestOf,
  headsOf,
  isAtLeast,
  livingSteads,
  lordOf,
  masterOf,
  notedFor,
} from "./reckoning.ts";
import { desert, refugeFrom } from "./steads.ts";

const FIRE_CHANCE = { anywhere: 0.002, perHome: 0.00005 } as const;
const FLOOD_CHANCE = 0.004;
/** For a small settlement on land that is all game. */
const WOLVES_CHANCE = 0.005;
const HUNT_CHANCE = 0.5;
const ACCIDENT_TOLL = 0.03;
const WOE_KEPT = 0.7;
/** The chance of being given up in a year, for each whole share of woe. */
const DESPAIR = { hamlet: 0.55, village: 0.08, town: 0, capital: 0 } as const;
const VOW_CHANCE = 0.45;

function strikeHomes(past: Past, here: Stead, kind: "fire" | "flood"): void {
  const { random } = past, heads = headsOf(past, here);
  const who = kind === "flood"
    ? notedFor(past, heads, "boldness")
    : bestOf(heads, (soul) => random.next() - bent(soul, "diligence"));
  if (!who) return;
  const count = Math.max(2, Math.round(here.hearths.length * (0.15 + 0.35 * random.next())));
  const victims = victimsIn(past, here, { share: ACCIDENT_TOLL }).filter((soul) => soul !== who);
  const entry = record(past, kind, { here, who, count, victims });
  here.stores = 0;
  mourn(entry);
  blameSomeone(past, entry);
}

function loseToWolves(past: Past, here: Stead): void {
  const [taken] = victimsIn(past, here, { share: 0.1 });
  if (!taken) return;
  const count = past.random.between(7, 40), after = [here.woe > 0.02 ? here.sorrow : null];
  const cause = record(past, "wolves", { here, who: taken, count, victims: [taken], after });
  const kin = adultsOf(past, here).filter(({ hearth }) => hearth === taken.hearth);
  const who = notedFor(past, kin, "boldness") ?? masterOf(past, here, "hut");
  if (who && past.random.chance(HUNT_CHANCE * bent(who, "boldness"))) {
    record(past, "hunt", { here, who, other: taken, cause });
  }
}

/** A realm needs these, for its capital and for a village to be born in. */
const FEWEST_STEADS = 4;
const LAST_LOSS_YEAR = YEARS - 12;

/** Whether its realm could do without it, and would still hold its share of the land. */
export function canBeLost(past: Past, { realm, settlement }: Stead): boolean {
  const left = realm.steads.length - 1, share = left / livingSteads(past).length;
  return settlement.rank !== "capital" && left >= FEWEST_STEADS && share >= 0.4 &&
    past.year <= LAST_LOSS_YEAR;
}

/** Nobody builds on a ruin, so there must be land enough left for the settlements still to come. */
export function canBeRuined(past: Past, stead: Stead): boolean {
  const toCome = past.fullSteads * past.realms.length - livingSteads(past).length;
  return canBeLost(past, stead) && !isAtLeast(stead, "town") && past.unsettled.size > toCome;
}

/** Fresh woe moves some to pray, and may move a small place to give up. */
function bearWoe(past: Past, here: Stead): void {
  const { random } = past, { sorrow: cause, woe } = here;
  here.woe *= WOE_KEPT;
  if (!cause) return;
  if (random.chance(woe * DESPAIR[here.settlement.rank]) && canBeRuined(past, here)) {
    const who = lordOf(here), there = refugeFrom(here), years = past.year - here.settlement.founded;
    if (!who || !there) return;
    desert(past, record(past, "abandonment", { here, there, who, years, cause, weight: 2 }), there);
  } else if (random.chance(woe * VOW_CHANCE)) {
    const who = notedFor(past, adultsOf(past, here), "piety");
    if (who) leave(past, record(past, "vow", { here, who, cause }), { kind: "shrine" });
  }
}

/** Fire where roofs stand close, flood by water, and wolves where the wild is near. */
export function runRisks(past: Past): void {
  const { random } = past;
  for (const here of livingSteads(past)) {
    const { water, riches, defence } = here.prospect;
    if (random.chance(FIRE_CHANCE.anywhere + FIRE_CHANCE.perHome * here.hearths.length)) {
      strikeHomes(past, here, "fire");
    } else if (water && random.chance(FLOOD_CHANCE * (1 - defence))) {
      strikeHomes(past, here, "flood");
    } else if (!isAtLeast(here, "town") && random.chance(WOLVES_CHANCE * riches.game)) {
      loseToWolves(past, here);
    }
    bearWoe(past, here);
  }
}

import { isAlive } from "../life/life.ts";
import { record } from "./chronicle.ts";
import type { Past, Soul, Stead } from "./past.ts";
import { adultsOf, bestOf, isInOffice, livingSteads, masterOf, notedFor } from "./reckoning.ts";

/** That a settlement is looked over, in a year, for someone out of the common run. */
const NOTICE_CHANCE = 0.012;
const RARE_TRAIT = 82;
const GREAT_AGE_YEARS = 86;
const RICH_ORE = 0.35;
/** Each kind is told of at most once in this many years, or it would be no wonder. */
const WONDER_YEARS = { lode: 30, invention: 24, voyage: 60, longevity: 40 } as const;

function descendantsOf({ children }: Soul): Soul[] {
  return children.flatMap((child) => [child, ...descendantsOf(child)]);
}

function notice(past: Past, here: Stead): void {
  const isDue = (kind: keyof typeof WONDER_YEARS): boolean =>
    past.year - (past.entries.findLast((entry) => entry.kind === kind)?.year ?? 0) >
      WONDER_YEARS[kind];
  const adults = adultsOf(past, here).filter((soul) => !isInOffice(soul));
  const eldest = bestOf(adults, ({ person }) => -person.born),
    years = past.year - (eldest?.person.born ?? past.year);
  const wit = notedFor(past, adults, "wit"), rover = notedFor(past, adults, "boldness");
  const miner = here.prospect.riches.ore >= RICH_ORE && masterOf(past, here, "mine");
  const count = eldest ? new Set(descendantsOf(eldest).filter(isAlive)).size : 0;
  if (eldest && years >= GREAT_AGE_YEARS && count > 1 && isDue("longevity")) {
    record(past, "longevity", { here, who: eldest, years: Math.floor(years), count });
  } else if (miner && isDue("lode") && !here.entries.some(({ kind }) => kind === "lode")) {
    record(past, "lode", { here, who: miner, after: [here.entries[0]] });
  } else if (wit && wit.person.traits.wit >= RARE_TRAIT && isDue("invention")) {
    record(past, "invention", { here, who: wit });
  } else if (rover && here.prospect.water === "sea" && isDue("voyage")) {
    record(past, "voyage", { here, who: rover, victims: [rover] });
  }
}

/** The lives that are remembered for what they were, and not for what befell them. */
export function noticeWorthies(past: Past): void {
  for (const stead of livingSteads(past)) {
    if (past.random.chance(NOTICE_CHANCE)) notice(past, stead);
  }
}

import type { StageName } from "../../core/deeds/weird.ts";
import {
  type HeroId,
  type Records,
  type SiteId,
  type Table,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import type { WeirdKind } from "../../story/weird/kinds.ts";

/**
 * In a lull no rule is changed. It is why no weird, whatever a writer puts in it, can make a site
 * unsolvable: any puzzle can be done in one.
 */
export const LULL_TICKS = { site: 45 * TICKS_PER_SECOND, carried: 90 * TICKS_PER_SECOND };

/** The first that a hero has is the one in force, and the others wait. */
export const HOLDS = ["trial", "site", "carried"] as const;
export type Hold = typeof HOLDS[number];

/** A weird's hold on a hero. */
export interface Spell {
  weird: string;
  /** Where it has its home. */
  site: SiteId | null;
  stage: StageName | "lull";
  /** When the stage began, by the hero's `playedTicks`. Null until it has. */
  since: number | null;
  /** The console has asked for this one stage, for as long as it likes. */
  isHeld: boolean;
}

export type Spells = Partial<Record<Hold, Spell>>;

export function spellsIn(records: Records): Table<HeroId, Spells> {
  return records.table("spells");
}

export function ticksOf({ stage, isHeld }: Spell, hold: Hold, weird: WeirdKind): number {
  if (isHeld) return Infinity;
  return stage === "lull"
    ? LULL_TICKS[hold === "carried" ? "carried" : "site"]
    : weird.stages[stage].ticks;
}

/** Null when it has run its course, as a trial does. */
export function stageAfter({ stage }: Spell, hold: Hold): Spell["stage"] | null {
  if (stage === "hint" || stage === "lull") return hold === "carried" ? "carried" : "turn";
  if (stage === "turn") return "shock";
  return hold === "trial" ? null : "lull";
}

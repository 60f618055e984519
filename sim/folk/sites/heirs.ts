import type { PersonId } from "../../core/mod.ts";
import type { Folk } from "../people.ts";
import { childrenOf } from "../vocabulary/census.ts";
import type { SitePast } from "./pasts.ts";

/** Who has the best claim to a site's relic today. It passes down from whoever had it at the opening. */
export function heirOf(folk: Folk, { heir }: Pick<SitePast, "heir">): PersonId | null {
  const line = heir === null ? [] : [folk.people.get(heir)];
  for (const claimant of line) {
    if (claimant.died === null) return claimant.id;
    line.push(...childrenOf(folk, claimant.id));
  }
  return null;
}

import type { Playtest } from "./playtest.ts";
import { countRulesChanged } from "./weird_rules/mod.ts";

/** What the weird does to the rules. */
export const WEIRD: Playtest = {
  play: (trials) => ({ ...countRulesChanged(trials) }),
};

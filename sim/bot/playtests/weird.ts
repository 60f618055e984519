import { playLeaks } from "./leaks.ts";
import type { Playtest } from "./playtest.ts";
import { countRulesChanged } from "./weird_rules/mod.ts";

/** What the weird does to the rules, and what it does once it is out. */
export const WEIRD: Playtest = {
  play: (trials) => ({ ...countRulesChanged(trials), ...playLeaks(trials) }),
};

import type { Use } from "../../../../sim/action/tools/uses.ts";
import { TICKS_PER_SECOND } from "../../../../sim/core/mod.ts";
import { wordsForHearts } from "../../goods.ts";

const LIST = new Intl.ListFormat("en-GB");

/** What the item key would do with a thing, a sentence for each effect. */
export function linesOfUse(
  { move, heals, stamina, cures, ward, isLight, isGrapple, isMap }: Use,
): string[] {
  return [
    heals > 0 && `Heals ${wordsForHearts(heals)}.`,
    stamina > 0 && "Gives back stamina.",
    cures.length > 0 && `Cures ${LIST.format(cures)}.`,
    ward && `Wards off ${ward.percent}% of harm for ${ward.ticks / TICKS_PER_SECOND} seconds.`,
    isLight && "[item] lights it or puts it out, and scorches whatever is close.",
    isGrapple && "Hauls you to a tree, post or rock, and small foes and loot to you.",
    isMap && "Read it to put a place that you do not know on your map.",
    (move.missile?.fuseTicks ?? 0) > 0 && "[item] sets it down, or throws it while you move.",
  ].filter((line) => typeof line === "string");
}

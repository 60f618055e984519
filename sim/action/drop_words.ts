import { type Block, everyField, field, ITEM, PERCENT, range } from "../lore/mod.ts";
import type { Drop } from "./kinds.ts";

export const DROPS = field(["drops", range(1, 99), ITEM], {
  doc: "What it always leaves.",
  example: "drops 1-2 pelt",
  repeats: true,
});

export const MAY_DROP = field(["drops", range(1, 99), ITEM, PERCENT, "of", "the", "time"], {
  doc: "What it sometimes leaves.",
  example: "drops 1 fang 30% of the time",
  repeats: true,
});

export function dropsOf(block: Block): Drop[] {
  return [
    ...everyField(block, DROPS).map(([count, good]) => ({ good, count, chance: 1 })),
    ...everyField(block, MAY_DROP).map(([count, good, chance]) => ({ good, count, chance })),
  ];
}

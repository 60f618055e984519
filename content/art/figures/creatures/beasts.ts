import type { Design } from "./design.ts";
import wolf from "./wolf.txt" with { type: "text" };

/** Packs, chargers, swarms, fliers and the harmless. */
export const BEASTS = {
  wolf: { text: wolf, ramps: { "12345": [0x2c2840, 0x484864, 0x70748c, 0x9ca0b0, 0xc8ccd0] } },
} as const satisfies Record<string, Design>;

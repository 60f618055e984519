import { GOLD, PLASTER, type Ramp, RED_TILE, VERDIGRIS } from "../palette.ts";

/** A chestnut with a flaxen mane in the west, and a grey with a dark one in the east. */
export const HORSE_COATS: Readonly<Record<"west" | "east", { coat: Ramp; mane: Ramp }>> = {
  west: {
    coat: [0x3c2028, 0x64302c, 0x904830, 0xb46838, 0xd8904c],
    mane: [0x806450, 0xa88858, 0xd0b478, 0xf0dca0, 0xfff8d8],
  },
  east: {
    coat: [0x44405c, 0x6c6c84, 0x9c9cac, 0xc8c8cc, 0xf0ece0],
    mane: [0x201c30, 0x2c2840, 0x403c58, 0x585878, 0x8488a4],
  },
};

export const CART_PAINTS: Readonly<Record<"west" | "east", { rail: Ramp; stud: number }>> = {
  west: { rail: RED_TILE, stud: PLASTER[4] },
  east: { rail: VERDIGRIS, stud: GOLD[3] },
};

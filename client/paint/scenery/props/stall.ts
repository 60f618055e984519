import {
  GOLD,
  LEAF,
  PLASTER,
  type Ramp,
  STONE,
  tone,
  WOOD,
} from "../../../../content/art/palette.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  IRON,
  SLATE,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { HIDE } from "../../../../content/art/scenery/building_ramps.ts";
import { PAINTS, type Ware, WARES } from "../../../../sim/land/mod.ts";
import { Sketch } from "../../sprite.ts";
import { PAINT_RAMPS } from "../fashions.ts";
import { artOf, keyOf, nth, type PropPainter } from "./painter.ts";

/** What fills one of a stall's three trays, in the steps of that tray's ramp. */
interface Display {
  rows: readonly string[];
  ramps: readonly Ramp[];
}

const FRUIT = [
  "..433433433.",
  "..332332332.",
  "..321321321.",
  "433433433433",
  "332332332332",
  "321321321321",
];
const DISPLAYS: Readonly<Record<Ware, Display>> = {
  fruit: { rows: FRUIT, ramps: [CRIMSON, GOLD, LEAF] },
  pots: {
    rows: [
      ".4433.......",
      "..32...4433.",
      ".4332...32..",
      "443322.4332.",
      "433321443321",
      ".2211..2211.",
    ],
    ramps: [BRICK, PLASTER, AZURE],
  },
  cloth: {
    rows: [
      "432.432.432.",
      "432.432.432.",
      "432.432.432.",
      "432.432.432.",
      "333.333.333.",
      "303.303.303.",
    ],
    ramps: [VIOLET, PLASTER, CRIMSON],
  },
  fish: {
    rows: [
      ".44444..3...",
      "4#3333333...",
      ".22222..2...",
      "...4..44444.",
      "...3333333#4",
      "...2..22222.",
    ],
    ramps: [SLATE, PLASTER, SLATE],
  },
  bread: {
    rows: [
      "...434343...",
      "..43333332..",
      "...222211...",
      ".4343..4343.",
      "433332433332",
      ".2211..2211.",
    ],
    ramps: [THATCH, BRICK, THATCH],
  },
  greens: { rows: FRUIT, ramps: [LEAF, BRICK, VIOLET] },
  cheese: {
    rows: [
      "...444444...",
      "..43333332..",
      "..32222221..",
      ".4444..4444.",
      "433332433332",
      "322221322221",
    ],
    ramps: [GOLD, PLASTER, GOLD],
  },
  iron: {
    rows: [
      ".4...444..4.",
      ".3...333.43.",
      ".3....2..43.",
      ".3....2..43.",
      "222...2.2222",
      ".1....1..1..",
    ],
    ramps: [STONE, IRON, STONE],
  },
  pelts: {
    rows: [
      "4..44..4....",
      ".433334.4..4",
      ".333332.3333",
      ".333322.3332",
      ".322222.3222",
      "2..22..22..2",
    ],
    ramps: [HIDE, PLASTER, BRICK],
  },
};

function stall(cloth: Ramp, { rows, ramps }: Display): Sketch {
  const sketch = new Sketch();
  for (const x of [-6, 36]) sketch.fill([x, -34, 2, 40], (u) => WOOD[u ? 1 : 3]);
  sketch.fill([-7, -7, 46, 14], (u, v) => {
    if (v < 7) return WOOD[v === 6 ? 4 : u % 15 === 0 || v === 0 ? 3 : 1];
    return tone(WOOD, v === 7 || v === 13 ? 0.8 : u % 5 === 0 ? 1 : 2.4);
  });
  ramps.forEach((ramp, tray) =>
    sketch.grid(rows, { x: -5 + tray * 15, y: -8, key: keyOf([ramp]) })
  );
  // High enough to show whoever keeps the stall.
  return sketch.fill([-8, -45, 48, 12], (u, v) => {
    const stripe = Math.floor(u / 6), isScallop = v === 11 && (u % 6 === 0 || u % 6 === 5);
    if (isScallop || Math.min(u, 47 - u) < 2 - v) return undefined;
    return tone(
      stripe % 2 ? PLASTER : cloth,
      (v > 7 ? 1.4 : v < 2 || v === 7 ? 3.2 : 2.4) + stripe % 2,
    );
  }).outline();
}

export const STALL: PropPainter = {
  variants: PAINTS.length * WARES.length,
  choose: ({ roll, market: { paint, wares } = { paint: "red", wares: [...WARES] } }) =>
    PAINTS.indexOf(paint) * WARES.length +
    WARES.indexOf(nth(wares, Math.floor(roll * wares.length))),
  paint: (variant) => {
    const cloth = PAINT_RAMPS[nth(PAINTS, Math.floor(variant / WARES.length))];
    return artOf(stall(cloth, DISPLAYS[nth(WARES, variant)]), { canopy: true });
  },
};

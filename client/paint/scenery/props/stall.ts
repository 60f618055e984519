import {
  GOLD,
  LEAF,
  PLASTER,
  type Ramp,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  SLATE,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { Sketch } from "../../sprite.ts";
import { artOf, keyOf, nth, type PropPainter } from "./painter.ts";

/** What fills one of a stall's three trays, in the steps of that tray's ramp. */
interface Ware {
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
const WARES: readonly Ware[] = [
  { rows: FRUIT, ramps: [CRIMSON, GOLD, LEAF] },
  {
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
  {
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
  {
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
  {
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
  { rows: FRUIT, ramps: [LEAF, BRICK, VIOLET] },
];
const CLOTHS = [CRIMSON, AZURE, VERDIGRIS, GOLD];

function stall(cloth: Ramp, { rows, ramps }: Ware): Sketch {
  const sketch = new Sketch();
  for (const x of [-6, 36]) sketch.fill([x, -18, 2, 24], (u) => WOOD[u ? 1 : 3]);
  sketch.fill([-7, -7, 46, 14], (u, v) => {
    if (v < 7) return WOOD[v === 6 ? 4 : u % 15 === 0 || v === 0 ? 3 : 1];
    return tone(WOOD, v === 7 || v === 13 ? 0.8 : u % 5 === 0 ? 1 : 2.4);
  });
  ramps.forEach((ramp, tray) =>
    sketch.grid(rows, { x: -5 + tray * 15, y: -8, key: keyOf([ramp]) })
  );
  return sketch.fill([-8, -28, 48, 15], (u, v) => {
    const stripe = Math.floor(u / 6), isScallop = v === 14 && (u % 6 === 0 || u % 6 === 5);
    if (isScallop || Math.min(u, 47 - u) < 2 - v) return undefined;
    return tone(
      stripe % 2 ? PLASTER : cloth,
      (v > 10 ? 1.4 : v < 3 || v === 10 ? 3.2 : 2.4) + stripe % 2,
    );
  }).outline();
}

export const STALL: PropPainter = {
  variants: 2 * WARES.length,
  paint: (variant) => artOf(stall(nth(CLOTHS, variant), nth(WARES, variant)), { canopy: true }),
};

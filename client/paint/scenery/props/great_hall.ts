import {
  DIRT,
  GOLD,
  LEAF,
  PLASTER,
  STONE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import { LIMESTONE } from "../../../../content/art/scenery/building_ramps.ts";
import { ICON_STAND, THRONE } from "../../../../content/art/scenery/livelihood.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  IRON,
  OCHRE,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { STYLES } from "../../../../sim/land/mod.ts";
import { Sketch } from "../../sprite.ts";
import { ARMS, type Arms, shield } from "../heraldry.ts";
import { addPart } from "../parts.ts";
import { MASONRIES, masonryNumberOf, masonryOf } from "../sites/masonry.ts";
import { column } from "../sites/props/column.ts";
import { board, byStyle } from "./furniture.ts";
import { artOf, keyOf, nth, type PropPainter, sketchOf } from "./painter.ts";
import { still } from "./village.ts";

/** A roast, a loaf, a bowl of greens and a goblet, in the letters of `FEAST_RAMPS`. */
const DISHES = [
  ["..ddc..4.", ".dedccb4.", "4dccbb343", ".3333332."],
  [".EDED.", "EDCDCB", ".CBBB."],
  [".zyzy.", "4yxyx3", ".3332."],
  ["EDC", "DCB", ".C.", "DCB"],
];
const FEAST_RAMPS = [PLASTER, BRICK, THATCH, LEAF];

function longTable(isEast: boolean): Sketch {
  const cloth = isEast ? VERDIGRIS : CRIMSON, key = keyOf(FEAST_RAMPS);
  const sketch = board(4).fill([-7, -7, 62, 6], (u, v) => v % 5 ? cloth[2] : GOLD[2 + u % 2]);
  for (let n = 0; n < 6; n++) {
    const dish = nth(DISHES, n + 2 + +isEast);
    addPart(
      sketch,
      (part) => part.grid(dish, { x: -4 + n * 10, y: -8 + n % 2 * 2, key }),
      cloth[0],
    );
  }
  return sketch.outline();
}

function weaponRack(arms: Arms): Sketch {
  const sketch = new Sketch().fill([-7, -12, 30, 19], (u, v) => {
    if (u < 2 || u > 27) return WOOD[u % 2 ? 2 : 3];
    return v === 2 || v === 15 ? WOOD[4] : v === 3 || v > 15 ? WOOD[2] : undefined;
  }).outline();
  for (const x of [-3, 2]) {
    addPart(
      sketch,
      (part) =>
        part.fill(
          [x - 1, -22, 3, 26],
          (u, v) =>
            v < 6 && (u === 1 || v > 1 && v < 5)
              ? IRON[u < 2 ? 4 : 3]
              : u === 1
              ? DIRT[3]
              : undefined,
        ),
    );
  }
  addPart(
    sketch,
    (part) =>
      part.fill(
        [5, -16, 6, 19],
        (u, v) =>
          v === 4
            ? GOLD[3]
            : u !== 2 && u !== 3
            ? undefined
            : v < 4
            ? GOLD[v ? 0 : 3]
            : IRON[6 - u],
      ),
  );
  return addPart(sketch, (part) => shield(part, { x: 16, y: -10, arms }));
}

function bookshelf(variant: number): Sketch {
  return new Sketch().fill([-7, -25, 30, 31], (u, v) => {
    if (v < 4) return WOOD[v < 3 ? 4 - +(v > 0) : 1];
    if (u < 2 || u > 27) return WOOD[u < 2 ? 3 - u : 1];
    const shelf = Math.floor((v - 4) / 9),
      down = (v - 4) % 9,
      roll = hashPoint(u >> 1, shelf, variant);
    if (down > 6) return WOOD[down === 7 ? 4 : 2];
    if (roll > 0.88 || down < 1 + roll * 50 % 3 - 1) return WOOD[0];
    const binding = nth([CRIMSON, AZURE, VERDIGRIS, OCHRE, VIOLET, BRICK], Math.floor(roll * 97));
    return down === 4 && u % 2 === 0 ? GOLD[3] : binding[2 - u % 2];
  }).outline();
}

/** Fluted stone in the west, and in the east whitewash with a painted band. */
function pillar(isEast: boolean): Sketch {
  const stone = isEast ? LIMESTONE : STONE, height = 42;
  return new Sketch().fill([-7, 7 - height, 14, height], (u, v) => {
    const end = Math.min(v - 4, height - 1 - v), light = 4.2 - Math.abs(u - 4.5) * 0.33;
    if (v < 5) return stone[4];
    if (Math.abs(u - 6.5) > (end < 4 ? 7 : end < 6 ? 6 : 5)) return undefined;
    if (end < 6) return tone(isEast && end > 3 ? GOLD : stone, light - (end === 4 ? 1.4 : 0.6));
    if (isEast && end > 9) {
      const leaf = Math.abs(u - 6.5) + Math.abs(v % 6 - 1.5 - (v % 6 > 4 ? 6 : 0));
      return tone(leaf < 2.5 || end === 10 ? GOLD : CRIMSON, light - 1.5);
    }
    return tone(stone, light - (!isEast && u % 3 === 1 || v < 13 ? 1 : 0));
  }).outline();
}

export const GREAT_HALL = {
  throne: byStyle((east) => {
    const ramps = THRONE.ramps.with(1, east ? ARMS.east.field : CRIMSON);
    return artOf(sketchOf({ ...THRONE, ramps }).outline(), { shadow: 9 });
  }),
  longTable: byStyle((east) => artOf(longTable(east === 1))),
  weaponRack: byStyle((east) => artOf(weaponRack(east ? ARMS.east : ARMS.west))),
  bookshelf: { variants: 3, paint: (variant) => artOf(bookshelf(variant)) },
  pillar: {
    variants: STYLES.length + MASONRIES,
    shown: [0, 1, 2, 5, 11, 12],
    choose: ({ site, style }) => site ? STYLES.length + masonryNumberOf(site) : +(style === "east"),
    paint: (variant) => {
      const masonry = variant - STYLES.length;
      const sketch = masonry < 0 ? pillar(variant === 1) : column(masonryOf(masonry));
      return artOf(sketch, { shadow: 9, canopy: true });
    },
  },
  iconStand: still([ICON_STAND]),
} satisfies Record<string, PropPainter>;

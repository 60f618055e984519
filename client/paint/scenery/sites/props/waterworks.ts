import { INK, STONE, tone, VERDIGRIS } from "../../../../../content/art/palette.ts";
import { ABYSS, PLANK, THATCH } from "../../../../../content/art/scenery/ramps.ts";
import { BRONZE, DEEP_WATER } from "../../../../../content/art/scenery/sites/masonries.ts";
import { Ground, Prop } from "../../../../../sim/land/mod.ts";
import { Sketch } from "../../../sprite.ts";
import { addPart } from "../../parts.ts";
import { artOf, type PropPainter, type Setting } from "../../props/painter.ts";
import { BANK_PIXELS, WATER_FRAMES, waterAt } from "../water.ts";
import { insetFrom, SIDE, sidesWhere, sidesWith, single } from "./painters.ts";

const PATTERNS = 4;

function flowing(sketch: (frame: number) => Sketch): Sketch[] {
  return Array.from({ length: WATER_FRAMES }, (_, frame) => sketch(frame));
}

function shoresOf({ propAt, groundAt }: Setting): number {
  return sidesWhere((dx, dy) =>
    propAt(dx, dy) !== Prop.flood && propAt(dx, dy) !== Prop.raft &&
    groundAt(dx, dy) !== Ground.water
  );
}

/** It leaves the basin's own lip and the top of its north bank showing. */
function flood(shores: number, pattern: number, frame: number): Sketch {
  return new Sketch().fill([-8, -8, 16, 16], (u, v) => {
    const fromBank = shores & SIDE.north ? v - BANK_PIXELS : Infinity;
    const fromShore = Math.min(insetFrom(shores, u, v) - 1, fromBank);
    return fromShore < 0 ? undefined : DEEP_WATER[waterAt([u, v], { pattern, frame, fromShore })];
  });
}

function raft(shores: number, frame: number): Sketch {
  return addPart(flood(shores, 0, frame), (part) =>
    part.fill([-7, -7, 14, 13], (u, v) => {
      if (v === 12) return PLANK[0];
      if (u === 2 || u === 11) return THATCH[v % 4 === 3 ? 1 : 4 - v % 2];
      return PLANK[[4, 3, 2, 0][v % 4] ?? 0];
    }), DEEP_WATER[frame < 2 ? 0 : 2]);
}

/** A shaft, with its raft small and dim at the bottom. */
function sump(joins: number): Sketch {
  return new Sketch().fill([-8, -8, 16, 16], (u, v) => {
    const out = insetFrom(15 - joins, u, v);
    if (out < 2) return out === 0 ? STONE[1] : INK;
    if (!(joins & SIDE.north) && v < 7) {
      return tone(ABYSS, (u + (v >> 1) * 2) % 5 ? 6 - v * 0.7 : 1);
    }
    const isRaft = u > 3 && u < 12 && v > 7 && v < 14;
    return isRaft ? (v % 2 ? ABYSS[2] : PLANK[u === 5 || u === 10 ? 1 : 0]) : ABYSS[0];
  });
}

/** A wheel over a spout. Turned, it has sunk on its screw and gone an eighth round, and the spout runs. */
function sluice(isTurned: boolean, frame: number): Sketch {
  const hub = isTurned ? -9 : -15, metal = isTurned ? VERDIGRIS : BRONZE;
  const sketch = new Sketch().fill([-7, -7, 14, 14], (u, v) => {
    if (v < 5) return STONE[v === 4 || u === 0 ? 4 : 3];
    const isMouth = u > 3 && u < 10 && v > 6 && (v > 7 || u > 4 && u < 9);
    if (!isMouth) return STONE[v === 5 || v === 13 || u > 11 ? 1 : 2];
    if (!isTurned) return u % 2 ? INK : STONE[0];
    return DEEP_WATER[(v - frame + u % 3 * 2 + 8) % 4 === 0 || v === 13 ? 4 : 2 + u % 2];
  }).fill([-1, hub, 2, -4 - hub], (u, v) => STONE[v % 2 ? 0 : 2 - u]).outline();
  return addPart(sketch, (part) =>
    part.fill([-8, hub - 7, 16, 14], (u, v) => {
      const dx = u - 7.5, dy = (v - 6.5) * 1.12, out = Math.hypot(dx, dy);
      const across = Math.abs(dx), down = Math.abs(dy);
      const isSpoke = isTurned ? Math.abs(across - down) < 0.9 : Math.min(across, down) < 1;
      if (out > (isSpoke ? 8 : 6.6) || out < 4.6 && !isSpoke) return undefined;
      return tone(metal, out < 1.5 ? 4 : 2.8 - (dx + dy) * 0.14);
    }));
}

export const WATERWORKS = {
  sluice: single(() => artOf(sluice(false, 0), { shadow: 8 })),
  turnedSluice: single(() => artOf(flowing((frame) => sluice(true, frame)), { shadow: 8 })),
  flood: {
    variants: 16 * PATTERNS,
    shown: [0, 15],
    choose: (setting) => shoresOf(setting) + 16 * Math.floor(setting.roll * PATTERNS),
    paint: (variant) =>
      artOf(flowing((frame) => flood(variant & 15, variant >> 4, frame)), { flat: true }),
  },
  raft: {
    variants: 16,
    shown: [0],
    choose: shoresOf,
    paint: (shores) => artOf(flowing((frame) => raft(shores, frame)), { flat: true }),
  },
  sump: {
    variants: 16,
    shown: [0],
    choose: (setting) => sidesWith(setting, Prop.sump),
    paint: (joins) => artOf(sump(joins), { flat: true }),
  },
} satisfies Record<string, PropPainter>;

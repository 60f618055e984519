import {
  DIRT,
  GOLD,
  INK,
  PLASTER,
  type Ramp,
  RED_TILE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  PLANK,
  SHINGLE,
  THATCH,
  WILLOW_LEAF,
} from "../../../../content/art/scenery/ramps.ts";
import { ANVIL_SIGN, AXE, HORSE_HEAD, TANKARD } from "../../../../content/art/scenery/signs.ts";
import type { BuildingKind } from "../../../../sim/land/mod.ts";
import { boards, daub, logs, scales, slates, straw } from "../materials.ts";
import { keyOf } from "../props/painter.ts";
import type { Facade, WindowStyle } from "./facade.ts";
import { EAVES, gableRoof, hipRoof, logWall, type Roofing, type Storey } from "./shell.ts";

const GROUND_FLOOR: Storey = { foot: 0, head: 28 };
const WINDOW_TOP = -16;
/** Half the width of an onion dome, row by row from its tip, as a share of its widest. */
const ONION = [
  0.1,
  0.1,
  0.12,
  0.2,
  0.28,
  0.4,
  0.55,
  0.7,
  0.83,
  0.93,
  1,
  1,
  1,
  0.97,
  0.9,
  0.8,
  0.62,
];

function shingled(ramp: Ramp): Roofing {
  return { ramp, material: scales(ramp) };
}

function windowsOf({ random }: Facade): WindowStyle {
  return { frame: PLASTER, carved: true, shutters: random.pick([AZURE, VERDIGRIS, CRIMSON]) };
}

/** Carved windows are wider than a bay, so they are spaced along the wall each side of the door. */
function baysOf({ doorX, width }: Facade): number[] {
  return [[4, doorX - 8], [doorX + 8, width - 4]].flatMap(([from = 0, to = 0]) => {
    const count = Math.max(1, Math.floor((to - from) / 19));
    return Array.from(
      { length: count },
      (_, n) => Math.round(from + (to - from) * (n + 0.5) / count),
    );
  });
}

/** A log house with its gable to the street, a horse on its ridge and fretted boards. */
function izba(facade: Facade, { roofing, timber }: { roofing: Roofing; timber: Ramp }): number {
  const { width, depth, random } = facade, x = width / 2, half = x + EAVES + 1;
  const eaves = 24, rise = Math.min(22, Math.round(half * 0.66));
  logWall(facade, GROUND_FLOOR, timber);
  const face = random.chance(0.5) ? boards(PLANK) : logs(timber);
  gableRoof(facade, {
    ...roofing,
    x,
    half,
    eaves,
    rise,
    length: depth - eaves + 2,
    face,
    trim: PLASTER,
    fretted: true,
  });
  facade.fill([4, -23, width - 8, 3], (u, v) => v === 2 && u % 2 ? timber[0] : tone(DIRT, 4 - v));
  facade.part((sketch) =>
    sketch.grid(HORSE_HEAD.rows, { x: x - 5, y: -eaves - rise - 9, key: keyOf(HORSE_HEAD.ramps) })
  );
  facade.chimney(x + Math.round(half * 0.35), -depth - rise + 8, {
    ramp: random.pick([BRICK, PLASTER]),
    width: 7,
    height: 12,
  });
  return x;
}

function house(facade: Facade): void {
  const { random } = facade, style = windowsOf(facade);
  const roofing = shingled(random.pick([SHINGLE, DIRT, VERDIGRIS, RED_TILE, DIRT]));
  const middle = izba(facade, { roofing, timber: random.pick([WOOD, WOOD, PLANK]) });
  facade.window(middle, -34, { frame: PLASTER });
  for (const x of baysOf(facade)) facade.window(x, WINDOW_TOP, style);
  facade.door({ frame: PLASTER, height: 19 });
}

function lodge(facade: Facade): void {
  const middle = izba(facade, {
    roofing: { ramp: WILLOW_LEAF, material: straw(WILLOW_LEAF) },
    timber: WOOD,
  });
  for (const x of baysOf(facade)) facade.window(x, WINDOW_TOP, { frame: DIRT, carved: true });
  facade.door({ frame: DIRT, height: 19 });
  facade.sign(middle, -36, AXE);
}

function porch(facade: Facade, roofing: Roofing): void {
  const { doorX: x } = facade, face = boards(PLANK);
  gableRoof(facade, {
    ...roofing,
    x,
    half: 17,
    eaves: 24,
    rise: 13,
    length: 13,
    face,
    trim: PLASTER,
    fretted: true,
  });
  for (const side of [-13, 10]) {
    facade.part(
      (sketch) =>
        sketch.fill([x + side, -22, 3, 21], (u, v) => tone(v % 7 === 3 ? CRIMSON : DIRT, 4 - u)),
      WOOD[0],
    );
  }
}

function farm(facade: Facade): void {
  const thatched: Roofing = { ramp: THATCH, material: straw(THATCH) }, style = windowsOf(facade);
  logWall(facade, GROUND_FLOOR, WOOD);
  hipRoof(facade, { foot: 25, head: facade.depth + 14 }, thatched);
  facade.chimney(facade.width - 24, -facade.depth - 18, { ramp: PLASTER });
  for (const x of baysOf(facade)) {
    if (Math.abs(x - facade.doorX) > 16) facade.window(x, WINDOW_TOP, style);
  }
  porch(facade, thatched);
  facade.door({ frame: PLASTER, height: 19 });
}

function smithy(facade: Facade): void {
  const { width, depth, doorX, random } = facade, forge = random.chance(0.5) ? 3 : width - 31;
  logWall(facade, GROUND_FLOOR, SHINGLE);
  hipRoof(facade, { foot: 25, head: depth + 10 }, { ramp: WOOD, material: slates(WOOD) });
  facade.chimney(forge + 7, -depth - 20, { width: 14, height: 38 });
  facade.forgeMouth(forge);
  facade.window(forge < doorX ? width - 18 : 18, WINDOW_TOP, windowsOf(facade));
  facade.door({ frame: DIRT, height: 19 });
  facade.sign(doorX, -34, ANVIL_SIGN);
}

function inn(facade: Facade): void {
  const { width, depth, doorX: x, random } = facade, style = windowsOf(facade);
  const roofing = shingled(random.pick([RED_TILE, VERDIGRIS]));
  logWall(facade, { foot: 0, head: 48 }, WOOD);
  hipRoof(facade, { foot: 45, head: depth + 22 }, roofing);
  const face = boards(PLANK);
  gableRoof(facade, {
    ...roofing,
    x,
    half: 20,
    eaves: 45,
    rise: 16,
    length: 11,
    face,
    trim: PLASTER,
    fretted: true,
  });
  facade.chimney(width - 22, -depth - 23, { ramp: PLASTER, height: 12 });
  for (const bay of baysOf(facade)) {
    facade.window(bay, -38, { frame: PLASTER, carved: true });
    if (Math.abs(bay - x) > 16) facade.window(bay, WINDOW_TOP + 1, style);
  }
  facade.part(
    (sketch) =>
      sketch.fill(
        [-1, -29, width + 2, 8],
        (u, v) =>
          v === 0 || v > 5
            ? DIRT[v === 7 ? 1 : 4]
            : u % 3 === 0
            ? WOOD[0]
            : tone(CRIMSON, v === 3 ? 3 : 2),
      ),
    WOOD[0],
  );
  facade.window(x, -53, { frame: PLASTER });
  facade.door({ frame: PLASTER, leaf: CRIMSON, height: 19 });
  for (const side of [-1, 1]) facade.lantern(x + side * 14, -16);
  facade.sign(x, -38, TANKARD, AZURE[1]);
}

/** An onion dome on a white drum, by its middle and the foot of the drum. */
function dome(
  facade: Facade,
  { x, foot, radius, ramp }: { x: number; foot: number; radius: number; ramp: Ramp },
): void {
  const half = Math.round(radius * 0.55), drum = radius + 1, height = Math.round(radius * 1.7);
  const top = foot - drum - height + 1;
  facade.part((sketch) => {
    sketch.fill(
      [x - half, foot - drum, 2 * half, drum],
      (u, v) =>
        v > 3 && v < drum - 2 && Math.abs(u - half + 0.5) < 1
          ? INK
          : tone(PLASTER, v < 3 ? 1 : 4.4 - u / half * 1.4),
    );
    sketch.fill([x - radius, top, 2 * radius, height], (u, v) => {
      const wide = Math.max(1, (ONION[Math.floor(v / height * ONION.length)] ?? 0) * radius),
        dx = u - radius + 0.5;
      if (Math.abs(dx) > wide) return undefined;
      return tone(ramp, 4.5 - Math.hypot(dx / wide + 0.4, (v / height - 0.55) * 1.7) * 2.6);
    });
    sketch.fill([x - 1, top - 6, 2, 6], (u) => GOLD[u ? 2 : 4]).fill(
      [x - 3, top - 4, 6, 1],
      () => GOLD[3],
    );
  });
}

function chapel(facade: Facade): void {
  const { width, depth, doorX: x, random } = facade, isWhite = random.chance(0.5);
  const roofing = shingled(VERDIGRIS), face = isWhite ? daub(PLASTER) : logs(WOOD);
  if (isWhite) {
    facade.fill([0, -28, width, 28], (u, v) => face(u, v, v < 6 || v > 24 || u % 26 < 2 ? 2 : 3.4));
  } else logWall(facade, GROUND_FLOOR, WOOD);
  hipRoof(facade, { foot: 26, head: depth + 4 }, roofing);
  const lesser = random.pick([AZURE, GOLD]);
  for (const side of [-1, 1]) {
    dome(facade, { x: x + side * 27, foot: -40, radius: 7, ramp: lesser });
  }
  gableRoof(facade, {
    ...roofing,
    x,
    half: 20,
    eaves: 27,
    rise: 17,
    length: 14,
    face,
    trim: GOLD,
    fretted: true,
  });
  dome(facade, { x, foot: -50, radius: 12, ramp: GOLD });
  facade.window(x, -35, { frame: GOLD });
  for (const bay of [15, width - 15]) {
    facade.lancet(bay, -20, { frame: isWhite ? BRICK : PLASTER, glass: [GOLD, AZURE] });
  }
  facade.door({ frame: GOLD, leaf: CRIMSON, height: 22 });
}

export const EAST: Readonly<Record<BuildingKind, (facade: Facade) => void>> = {
  house,
  lodge,
  farm,
  smithy,
  inn,
  chapel,
};

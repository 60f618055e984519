import { DIRT, GOLD, PLASTER, type Ramp, tone, WOOD } from "../../../../../content/art/palette.ts";
import { LIMESTONE, MOSS, TARRED } from "../../../../../content/art/scenery/building_ramps.ts";
import {
  BRICK,
  CRIMSON,
  PLANK,
  SHINGLE,
  THATCH,
} from "../../../../../content/art/scenery/ramps.ts";
import { HORSE_HEAD } from "../../../../../content/art/scenery/signs.ts";
import { boards, logs, scales, straw } from "../../materials.ts";
import { castShadow } from "../../parts.ts";
import { keyOf } from "../../props/painter.ts";
import type { Facade, Span, WindowStyle } from "../facade.ts";
import type { Manner } from "../manner.ts";
import { EAVES, gableRoof, hipRoof, logWall, type Roofing, type Storey, wall } from "../shell.ts";
import { keelGable } from "../towers.ts";

export const GROUND_FLOOR: Storey = { foot: 0, head: 28 };
export const WINDOW_TOP = -16;

export function shingled(ramp: Ramp): Roofing {
  return { ramp, material: ramp === THATCH || ramp === MOSS ? straw(ramp) : scales(ramp) };
}

export function localRoofing({ random, stuff }: Facade): Roofing {
  return shingled(random.pick(stuff.roofs));
}

export function windowsOf({ paint, random }: Facade): WindowStyle {
  return {
    frame: random.pick([PLASTER, PLASTER, DIRT]),
    carved: true,
    shutters: random.pick([paint, paint, paint, PLANK]),
  };
}

/** Carved windows are wider than a bay, so they are spaced along the wall each side of the door. */
export function baysOf({ doorX, width }: Facade): number[] {
  return [[4, doorX - 8], [doorX + 8, width - 4]].flatMap(([from = 0, to = 0]) => {
    const count = Math.max(1, Math.floor((to - from) / 19));
    return Array.from(
      { length: count },
      (_, n) => Math.round(from + (to - from) * (n + 0.5) / count),
    );
  });
}

/** A log house with its gable to the street, a horse on its ridge and fretted boards. */
export function izba(
  facade: Facade,
  { roofing, timber }: { roofing: Roofing; timber: Ramp },
): number {
  const { width, depth, random } = facade, x = width / 2, half = x + EAVES + 1;
  const eaves = 24, rise = Math.min(22, Math.round(half * 0.66));
  logWall(facade, GROUND_FLOOR, timber);
  const face = random.pick([boards(PLANK), logs(timber), boards(facade.paint)]);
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
  facade.window(x, -34, { frame: PLASTER });
  return x;
}

/** Two turned posts beside the door. */
export function porchPosts(facade: Facade, head: number): void {
  for (const side of [-13, 10]) {
    facade.part(
      (sketch) =>
        sketch.fill(
          [facade.doorX + side, -head, 3, head - 1],
          (u, v) => tone(v % 7 === 3 ? CRIMSON : DIRT, 4 - u),
        ),
      WOOD[0],
    );
  }
}

export function porch(facade: Facade, roofing: Roofing): void {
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
  porchPosts(facade, 22);
}

/** A painted rail before an upper storey whose floor is at `foot`. */
export function balcony(
  facade: Facade,
  { x, width }: Span,
  { foot, paint }: { foot: number; paint: Ramp },
): void {
  castShadow(facade.sketch, [x, -foot, width, 3]);
  facade.part((sketch) =>
    sketch.fill([x, -foot - 6, width, 6], (u, v) => {
      if (v === 0 || v === 5) return DIRT[v ? 3 : 4];
      return u % 3 === 0 && v !== 2 ? WOOD[0] : tone(paint, v === 2 ? 3 : 2);
    }), WOOD[0]);
}

function chimney(facade: Facade, top: number): void {
  const { doorX, width, random } = facade, ramp = random.pick([BRICK, PLASTER]);
  facade.chimney(doorX > width / 2 ? 8 : width - 15, -top, { ramp, width: 7, height: 12 });
}

/** A long log house with a gable or a keel over its door. */
function cottage(facade: Facade, roof: Ramp): void {
  const { random, depth, doorX: x } = facade, roofing = shingled(roof);
  logWall(facade, GROUND_FLOOR, random.pick(facade.stuff.logs));
  hipRoof(facade, { foot: 25, head: depth + 12 }, roofing);
  chimney(facade, depth + 17);
  const face = boards(random.pick([PLANK, facade.paint, facade.paint])), trim = PLASTER;
  if (random.chance(0.5)) {
    keelGable(facade.sketch, { x, half: 15, foot: 22, head: 48 }, {
      roofing,
      face,
      trim,
      length: 8,
    });
  } else {gableRoof(facade, {
      ...roofing,
      x,
      half: 18,
      eaves: 26,
      rise: 16,
      length: 12,
      face,
      trim,
      fretted: true,
    });}
  facade.window(x, -34, { frame: PLASTER });
}

/** Living rooms over a storey of stores, which the well-off build in stone. */
function townhouse(facade: Facade, roof: Ramp): void {
  const { random, width, depth } = facade, roofing = shingled(roof), x = width / 2;
  logWall(facade, { foot: 0, head: 48 }, random.pick(facade.stuff.logs));
  if (random.chance(0.4)) {
    facade.fill(
      [-1, -24, width + 2, 24],
      (u, v) => tone(LIMESTONE, v > 20 || u > width - 2 ? 2 : 3),
    );
  }
  hipRoof(facade, { foot: 45, head: depth + 20 }, roofing);
  chimney(facade, depth + 24);
  const face = boards(random.pick([PLANK, facade.paint, facade.paint])),
    trim = random.pick([PLASTER, GOLD]);
  if (random.chance(0.5)) {
    keelGable(facade.sketch, { x, half: 13, foot: 44, head: 67 }, {
      roofing,
      face,
      trim,
      length: 5,
    });
  } else {gableRoof(facade, {
      ...roofing,
      x,
      half: 18,
      eaves: 46,
      rise: 15,
      length: 10,
      face,
      trim,
      fretted: true,
    });}
  facade.window(x, -55, { frame: PLASTER });
  const count = width / 16 - 1;
  for (let n = 0; n < count; n++) facade.window(16 + n * 16, -38, { frame: PLASTER, carved: true });
  balcony(facade, { x: -1, width: width + 2 }, { foot: 22, paint: facade.paint });
}

/** Clay-washed walls under a deep roof, as they build towards the steppe. */
function whitewashed(facade: Facade, roof: Ramp): void {
  const { paint } = facade, roofing = shingled(roof);
  wall(facade, GROUND_FLOOR, facade.random.pick(facade.stuff.walls));
  facade.fill([0, -3, facade.width, 3], (u, v) => v === 0 && u % 2 ? undefined : paint[2]);
  hipRoof(facade, { foot: 24, head: facade.depth + 14 }, roofing);
  chimney(facade, facade.depth + 18);
  if (facade.random.chance(0.5)) return;
  const gable = { x: facade.doorX, half: 16, eaves: 26, rise: 14, length: 11, face: boards(paint) };
  gableRoof(facade, { ...roofing, ...gable, trim: DIRT });
  facade.window(gable.x, -33, { frame: PLASTER });
}

function gableHouse(facade: Facade, roof: Ramp): void {
  izba(facade, { roofing: shingled(roof), timber: facade.random.pick(facade.stuff.logs) });
}

export function house(facade: Facade): void {
  const { random, width } = facade;
  const logged = [gableHouse, gableHouse, gableHouse, cottage, cottage, townhouse, townhouse];
  const form = random.chance(facade.stuff.timberShare) ? random.pick(logged) : whitewashed;
  form(facade, random.pick(facade.stuff.roofs));
  MANNER.windows(facade, { x: 0, width });
  MANNER.door(facade);
}

export function hut(facade: Facade): void {
  const { random, width, depth } = facade, timber = random.pick([WOOD, SHINGLE]), x = width / 2;
  const roofing = shingled(random.pick([MOSS, ...facade.stuff.roofs])), face = logs(timber);
  logWall(facade, { foot: 0, head: 20 }, timber);
  gableRoof(facade, {
    ...roofing,
    x,
    half: x + 4,
    eaves: 15,
    rise: 17,
    length: depth - 17,
    face,
    trim: SHINGLE,
  });
  facade.chimney(x + 8, -depth - 8, { ramp: BRICK, width: 6, height: 10 });
  facade.window(random.pick([10, width - 10]), -13, { frame: DIRT });
  facade.door({ frame: DIRT, height: 18 });
}

export const MANNER: Manner = {
  cottage,
  townhouse,
  windows(facade, { x, width }): void {
    const style = windowsOf(facade);
    for (const bay of baysOf(facade)) {
      if (bay > x && bay < x + width) facade.window(bay, WINDOW_TOP, style);
    }
  },
  door: (facade) =>
    facade.door({
      frame: PLASTER,
      leaf: facade.random.pick([WOOD, WOOD, facade.paint, facade.paint]),
      height: 19,
    }),
  roofing: shingled,
  towerWall: logs(WOOD),
  weatherboard: logs(TARRED),
};

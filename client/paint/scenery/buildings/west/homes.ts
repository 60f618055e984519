import {
  GOLD,
  LEAF,
  PLASTER,
  type Ramp,
  RED_TILE,
  STONE,
  tone,
  WOOD,
} from "../../../../../content/art/palette.ts";
import { ASPEN, MOSS } from "../../../../../content/art/scenery/building_ramps.ts";
import {
  BRICK,
  COBBLE,
  CRIMSON,
  OCHRE,
  SHINGLE,
  SLATE,
  THATCH,
  VIOLET,
} from "../../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { boards, daub, masonry, type Material, scales, slates, straw } from "../../materials.ts";
import { castShadow } from "../../parts.ts";
import type { Facade, WindowStyle } from "../facade.ts";
import type { Manner } from "../manner.ts";
import { gableRoof, hipRoof, plinth, type Roofing, type Storey, timbers, wall } from "../shell.ts";

export const TILED = roofingOf(RED_TILE);
export const SLATED = roofingOf(SLATE);
export const GROUND_FLOOR: Storey = { foot: 0, head: 27 };
export const WINDOW_TOP = -18;
const UPPER_FLOOR: Storey = { foot: 23, head: 45 };

function roofingOf(ramp: Ramp): Roofing {
  if (ramp === THATCH || ramp === MOSS) return { ramp, material: straw(ramp) };
  return { ramp, material: [SLATE, SHINGLE, ASPEN].includes(ramp) ? slates(ramp) : scales(ramp) };
}

export function localRoofing({ random, stuff }: Facade): Roofing {
  return roofingOf(random.pick(stuff.roofs));
}

export function roofOver({ depth }: Facade): Storey {
  return { foot: GROUND_FLOOR.head - 2, head: depth + 12 };
}

export function windowsOf({ random, paint }: Facade): WindowStyle {
  return {
    frame: WOOD,
    shutters: random.pick([paint, paint, paint, undefined]),
    flowers: random.pick([CRIMSON, GOLD, VIOLET, undefined]),
  };
}

/** Plaster between two posts, for the triangle of a gable. */
export function framed(plaster: Material, middle: number): Material {
  return (u, v, light) =>
    Math.abs(Math.abs(u - middle + 0.5) % 16 - 7) < 1
      ? WOOD[light < 2 ? 0 : 1]
      : plaster(u, v, light);
}

export function dormer(
  facade: Facade,
  x: number,
  { roofing, eaves }: { roofing: Roofing; eaves: number },
): void {
  const face = daub(PLASTER);
  facade.part(
    (sketch) => sketch.fill([x - 6, -eaves, 12, 8], (u, v) => face(u, v, 3)),
    roofing.ramp[0],
  );
  gableRoof(facade, { ...roofing, x, half: 9, eaves, rise: 7, length: 8, face, trim: WOOD });
  facade.window(x, -eaves - 2, { frame: WOOD });
}

/** A half-timbered gable that breaks the eaves. */
function crossGable(
  facade: Facade,
  { x, eaves, roofing, plaster }: { x: number; eaves: number; roofing: Roofing; plaster: Material },
): void {
  const face = framed(plaster, x);
  gableRoof(facade, { ...roofing, x, half: 19, eaves, rise: 16, length: 12, face, trim: WOOD });
  facade.fill([x - 16, 2 - eaves, 32, 2], (_, v) => WOOD[v ? 1 : 2]);
  facade.window(x, -eaves - 8, { frame: WOOD });
}

function groundFloor(facade: Facade, plaster: Material, stoneShare: number): void {
  const { random } = facade,
    isStone = random.chance(stoneShare * 2 * (1 - facade.stuff.timberShare));
  wall(
    facade,
    GROUND_FLOOR,
    isStone ? masonry(random.pick([STONE, STONE, COBBLE])) : plaster,
  );
  if (!isStone) timbers(facade, { ...GROUND_FLOOR, foot: 4 }, []);
  plinth(facade);
}

function chimney(facade: Facade, top: number): void {
  const { doorX, width, random } = facade;
  const ramp = random.pick([STONE, BRICK]);
  facade.chimney(doorX > width / 2 ? 7 : width - 14, -top, { ramp, height: 12 });
}

function cottage(facade: Facade, roof: Ramp): void {
  const roofing = roofingOf(roof), plaster = facade.random.pick(facade.stuff.walls);
  groundFloor(facade, plaster, 0.25);
  hipRoof(facade, roofOver(facade), roofing);
  crossGable(facade, { x: facade.doorX, eaves: 26, roofing, plaster });
  chimney(facade, facade.depth + 16);
}

/** A low house under one long roof, with a dormer or two. */
function longhouse(facade: Facade, roof: Ramp): void {
  const { random, width, doorX } = facade, roofing = roofingOf(roof);
  groundFloor(facade, random.pick(facade.stuff.walls), 0.35);
  hipRoof(facade, roofOver(facade), roofing);
  const dormers = random.pick([[], [doorX], width > 48 ? [width / 2 - 11, width / 2 + 11] : []]);
  for (const x of dormers) dormer(facade, x, { roofing, eaves: 38 });
  chimney(facade, facade.depth + 19);
}

/** A house with its steep gable to the street, and rooms in it. */
function gableHouse(facade: Facade, roof: Ramp): void {
  const { random, width } = facade, x = width / 2, plaster = random.pick(facade.stuff.walls);
  const face = random.chance(0.8) ? framed(plaster, x) : boards(SHINGLE);
  groundFloor(facade, plaster, 0.5);
  gableRoof(facade, {
    ...roofingOf(roof),
    x,
    half: x + 3,
    eaves: 25,
    rise: 25,
    length: 22,
    face,
    trim: WOOD,
  });
  facade.fill(
    [0, -24, width, 3],
    (u, v) => v < 2 ? WOOD[v ? 1 : 3] : u % 6 < 2 ? WOOD[0] : undefined,
  );
  facade.window(x, -37, windowsOf(facade));
  chimney(facade, 63);
}

/** Two storeys, the upper jutting over the street on its joists. */
function townhouse(facade: Facade, roof: Ramp): void {
  const { random, width, depth, doorX } = facade, roofing = roofingOf(roof);
  const plaster = random.pick(facade.stuff.walls), style = windowsOf(facade);
  groundFloor(facade, plaster, 0.7);
  wall(facade, UPPER_FLOOR, plaster);
  const braced = width > 48 ? [8, width - 8] : [width / 2];
  timbers(facade, UPPER_FLOOR, braced);
  for (const x of [-2, width]) facade.fill([x, -45, 2, 22], (u) => WOOD[x < 0 ? 2 : u ? 0 : 1]);
  castShadow(facade.sketch, [0, -23, width, 3]);
  facade.fill([-2, -23, width + 4, 2], (u, v) => u % 8 < 3 ? WOOD[v ? 1 : 3] : undefined);
  hipRoof(facade, { foot: 43, head: depth + 20 }, roofing);
  const feature = random.below(3);
  if (feature === 0) crossGable(facade, { x: doorX, eaves: 44, roofing, plaster });
  if (feature === 1) dormer(facade, width / 2, { roofing, eaves: 54 });
  for (let x = 8; x < width; x += 16) if (!braced.includes(x)) facade.window(x, -38, style);
  chimney(facade, depth + 24);
}

function ivy(facade: Facade): void {
  const isWest = facade.random.chance(0.5), salt = facade.random.below(99);
  facade.fill([isWest ? 0 : facade.width - 12, -22, 12, 22], (u, v) => {
    const out = isWest ? u : 11 - u, leaf = hashPoint(u >> 1, (v + (u >> 1)) >> 1, salt);
    return out > leaf * 7 + v * 0.2 - 1 ? undefined : tone(LEAF, 1 + leaf * 2 + (u + v) % 2 * 0.7);
  });
}

function door(facade: Facade): void {
  facade.door({ frame: WOOD, leaf: facade.random.pick([WOOD, facade.paint, facade.paint]) });
}

export function house(facade: Facade): void {
  const { random, width } = facade;
  const form = random.pick([cottage, longhouse, gableHouse, townhouse, townhouse]);
  form(facade, random.pick(facade.stuff.roofs));
  if (random.chance(0.25)) ivy(facade);
  MANNER.windows(facade, { x: 0, width });
  door(facade);
}

export function hut(facade: Facade): void {
  const { random, depth } = facade;
  wall(facade, { foot: 0, head: 22 }, random.pick([daub(OCHRE), masonry(COBBLE), boards(SHINGLE)]));
  hipRoof(
    facade,
    { foot: 19, head: depth + 4 },
    roofingOf(random.pick([THATCH, MOSS, ...facade.stuff.roofs])),
  );
  facade.chimney(random.pick([12, 29]), -depth - 7, { ramp: COBBLE, width: 6, height: 10 });
  facade.window(random.pick(facade.bays()), -14, { frame: WOOD });
  facade.door({ frame: WOOD, leaf: SHINGLE, height: 18 });
}

export const MANNER: Manner = {
  cottage,
  townhouse,
  windows(facade, { x, width }): void {
    const style = windowsOf(facade);
    for (const bay of facade.bays()) {
      if (bay > x && bay < x + width) facade.window(bay, WINDOW_TOP, style);
    }
  },
  door,
  roofing: roofingOf,
  towerWall: masonry(STONE),
  weatherboard: boards(SLATE),
};

import { GOLD, INK, PLASTER, STONE, tone, WOOD } from "../../../../../content/art/palette.ts";
import { LIMESTONE } from "../../../../../content/art/scenery/building_ramps.ts";
import { AZURE, CRIMSON, IRON } from "../../../../../content/art/scenery/ramps.ts";
import { SWORDS } from "../../../../../content/art/scenery/signs.ts";
import { ARMS, hanging, shield } from "../../heraldry.ts";
import { ashlar, daub, masonry } from "../../materials.ts";
import type { Facade } from "../facade.ts";
import { hoist, loophole, portal, roseWindow } from "../fittings.ts";
import { gableRoof, hipRoof, plinth, timbers, wall } from "../shell.ts";
import { battlements, cross, opening, shaft, tentRoof, turret } from "../towers.ts";
import { dormer, localRoofing, SLATED, TILED } from "./homes.ts";

const arms = ARMS.west;
const DRESSED = ashlar(STONE);
const PALE = ashlar(LIMESTONE);
const GLASS = [AZURE, CRIMSON, GOLD];

/** A moulding across a wall. */
function course(
  facade: Facade,
  { x, half, height }: { x: number; half: number; height: number },
): void {
  facade.fill([x - half, -height, 2 * half, 3], (_, v) => STONE[v === 0 ? 4 : v === 1 ? 3 : 1]);
}

function bell(facade: Facade, x: number, y: number): void {
  opening(facade.sketch, x, y, [10, 12]);
  facade.fill(
    [x - 4, y + 3, 8, 7],
    (u, v) => Math.abs(u - 3.5) < 1.2 + v * 0.4 ? tone(GOLD, 4.4 - u / 2.6) : undefined,
  );
}

export function barracks(facade: Facade): void {
  const { width, depth, doorX: x, sketch } = facade;
  wall(facade, { foot: 0, head: 30 }, masonry(STONE));
  plinth(facade);
  battlements(sketch, { x: width / 2, half: width / 2 + 1, foot: 27, head: depth + 12 });
  facade.chimney(width - 22, -depth - 8);
  shaft(sketch, { x, half: 16, foot: 0, head: 48 }, DRESSED);
  tentRoof(sketch, { x, half: 20, foot: 46, head: 78 }, TILED);
  hoist(facade, { x, foot: 77, arms });
  for (const [n, bay] of facade.bays().filter((bay) => Math.abs(bay - x) > 16).entries()) {
    if (n % 2 === 0) loophole(facade, bay, -19);
    else facade.part((part) => shield(part, { x: bay, y: -19, arms }));
  }
  facade.door({ frame: STONE, leaf: IRON, height: 22 });
  facade.sign(x, -37, SWORDS, CRIMSON[1]);
}

/** A town hall: a timber chamber over a stone arcade, and a belfry with a dial. */
export function hall(facade: Facade): void {
  const { width, depth, doorX: x, sketch, random } = facade, upper = { foot: 25, head: 49 };
  const roofing = localRoofing(facade);
  wall(facade, { foot: 0, head: 27 }, DRESSED);
  wall(facade, upper, random.pick(facade.stuff.walls));
  timbers(facade, upper, [8, width - 8]);
  hipRoof(facade, { foot: 47, head: depth + 18 }, roofing);
  for (const at of [10, width - 18]) facade.chimney(at, -depth - 21);
  for (const side of [-1, 1]) dormer(facade, x + side * 31, { roofing, eaves: 60 });
  for (const bay of facade.bays().filter((bay) => Math.abs(bay - x) > 16)) {
    facade.lancet(bay, -20, { frame: STONE, glass: [GOLD] });
    if (bay > 8 && bay < width - 8) facade.window(bay, -41, { frame: WOOD, flowers: CRIMSON });
  }
  shaft(sketch, { x, half: 14, foot: 0, head: 76 }, DRESSED);
  tentRoof(sketch, { x, half: 17, foot: 75, head: 99 }, roofing);
  hoist(facade, { x, foot: 98, arms });
  bell(facade, x, -69);
  course(facade, { x, half: 14, height: 54 });
  facade.part((part) =>
    part.fill([x - 7, -48, 14, 14], (u, v) => {
      const out = Math.hypot(u - 6.5, v - 6.5),
        isHand = u === 6 && v > 2 && v < 8 || v === 7 && u > 6 && u < 10;
      return out > 7.1
        ? undefined
        : out > 5.6
        ? GOLD[u + v < 13 ? 3 : 2]
        : isHand
        ? INK
        : PLASTER[4];
    })
  );
  portal(facade, { rings: [STONE], isPointed: true });
  facade.door({ frame: STONE, leaf: CRIMSON, height: 23 });
}

/** A round tower with a pointed cap and a pennant. */
function roundTower(
  facade: Facade,
  { x, half, foot, head }: { x: number; half: number; foot: number; head: number },
): void {
  const peak = head + Math.round(half * 2.1);
  turret(facade.sketch, { x, half, foot, head }, DRESSED);
  tentRoof(facade.sketch, { x, half: half + 3, foot: head - 1, head: peak }, TILED);
  hoist(facade, { x, foot: peak - 1, arms });
  for (let top = head - 10; top > foot + 12; top -= 21) loophole(facade, x, -top);
}

export function keep(facade: Facade): void {
  const { width, depth, doorX: x, sketch } = facade, half = width > 150 ? 38 : 30;
  for (const at of [20, width - 20]) roundTower(facade, { x: at, half: 10, foot: 70, head: 108 });
  wall(facade, { foot: 0, head: 42 }, DRESSED);
  battlements(sketch, { x: width / 2, half: width / 2, foot: 38, head: depth + 10 });
  for (const side of [-1, 1]) {
    const wing = { x: x + side * (half + 12), half: 15, eaves: 56, rise: 12, length: 20 };
    gableRoof(facade, { ...TILED, ...wing, face: daub(PLASTER), trim: WOOD });
    facade.window(wing.x, -62, { frame: WOOD });
  }
  facade.chimney(x - half - 11, -depth - 10);
  shaft(sketch, { x, half, foot: 0, head: 84 }, DRESSED);
  battlements(sketch, { x, half: half + 2, foot: 82, head: 116 });
  shaft(sketch, { x, half: 12, foot: 96, head: 118 }, DRESSED);
  tentRoof(sketch, { x, half: 16, foot: 116, head: 139 }, TILED);
  loophole(facade, x, -110);
  hoist(facade, { x, foot: 138, arms, isGreat: true });
  for (const height of [6, 54]) course(facade, { x, half, height });
  for (const side of [-1, 1]) {
    facade.lancet(x + side * 12, -74, { frame: STONE, glass: [GOLD], height: 17 });
    loophole(facade, x + side * (half - 7), -70);
    facade.part((part) => hanging(part, { x: x + side * (half - 8), y: -49, height: 28, arms }));
    facade.lantern(x + side * 19 - +(side < 0), -16);
    const wallMiddle = x + side * Math.round((half + width / 2 - 28) / 2);
    loophole(facade, wallMiddle, -27);
  }
  facade.lancet(x, -77, { frame: STONE, glass: [GOLD], height: 20 });
  for (const at of [13, width - 13]) roundTower(facade, { x: at, half: 15, foot: 0, head: 54 });
  portal(facade, { rings: [STONE, STONE], isPointed: false });
  facade.door({ frame: IRON, leaf: CRIMSON, height: 24 });
  facade.part((part) => shield(part, { x, y: -45, arms }));
}

/** A buttress that ends in a pinnacle. */
function buttress(facade: Facade, x: number, head: number): void {
  facade.part((part) =>
    part.fill([x - 3, -head, 6, head - 1], (u, v) => {
      if (Math.abs(u - 2.5) > 0.6 + v * 0.3) return undefined;
      return tone(
        LIMESTONE,
        (u < 2 ? 4 : u < 4 ? 3 : 2) - (v % 16 === 10 ? 2 : v % 16 === 11 ? 1 : 0),
      );
    }), LIMESTONE[0]);
}

function spiredTower(facade: Facade, x: number): void {
  shaft(facade.sketch, { x, half: 14, foot: 0, head: 96 }, PALE);
  tentRoof(facade.sketch, { x, half: 15, foot: 95, head: 147 }, SLATED);
  cross(facade.sketch, x, 146);
  for (const height of [38, 68]) course(facade, { x, half: 14, height });
  bell(facade, x, -86);
  for (const side of [-1, 1]) {
    facade.lancet(x + side * 5, -61, { frame: LIMESTONE, glass: GLASS, height: 19 });
    buttress(facade, x + side * 13, 108);
  }
  facade.lancet(x, -30, { frame: LIMESTONE, glass: GLASS, height: 22 });
}

export function minster(facade: Facade): void {
  const { width, depth, doorX: x, sketch } = facade;
  wall(facade, { foot: 0, head: 46 }, PALE);
  hipRoof(facade, { foot: 44, head: depth + 6 }, SLATED);
  for (const side of [-1, 1]) {
    facade.lancet(width / 2 + side * 60, -35, { frame: LIMESTONE, glass: GLASS, height: 26 });
    buttress(facade, width / 2 + side * (width / 2 - 1), 58);
  }
  tentRoof(sketch, { x, half: 7, foot: 108, head: 136 }, TILED);
  facade.fill([x - 24, -74, 48, 74], (u, v) => PALE(u, v, 3));
  gableRoof(facade, {
    ...SLATED,
    x,
    half: 27,
    eaves: 72,
    rise: 22,
    length: 20,
    face: PALE,
    trim: LIMESTONE,
  });
  cross(sketch, x, 95);
  loophole(facade, x, -85, LIMESTONE);
  roseWindow(facade, { x, y: -58, radius: 15 });
  for (let dx = -18; dx <= 18; dx += 6) opening(sketch, x + dx, -41, [2, 5]);
  for (const side of [-1, 1]) spiredTower(facade, x + side * 37);
  portal(facade, { rings: [LIMESTONE, STONE, LIMESTONE], isPointed: true });
  facade.door({ frame: GOLD, leaf: CRIMSON, height: 25 });
}

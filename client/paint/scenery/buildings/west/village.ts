import { GOLD, INK, PLASTER, STONE, tone, WOOD } from "../../../../../content/art/palette.ts";
import {
  AZURE,
  BRICK,
  CRAG,
  CRIMSON,
  SHINGLE,
  THATCH,
} from "../../../../../content/art/scenery/ramps.ts";
import { ANVIL_SIGN, AXE, TANKARD } from "../../../../../content/art/scenery/signs.ts";
import { boards, masonry } from "../../materials.ts";
import type { Facade } from "../facade.ts";
import { gableRoof, hipRoof, plinth, type Storey, timbers, wall } from "../shell.ts";
import { roseWindow } from "../fittings.ts";
import { framed, GROUND_FLOOR, localRoofing, roofOver, WINDOW_TOP, windowsOf } from "./homes.ts";

export function lodge(facade: Facade): void {
  const roof = roofOver(facade);
  wall(facade, GROUND_FLOOR, boards(WOOD));
  plinth(facade);
  const roofing = localRoofing(facade);
  hipRoof(facade, roof, roofing);
  const { doorX: x } = facade, face = boards(WOOD);
  gableRoof(facade, { ...roofing, x, half: 17, eaves: 26, rise: 15, length: 13, face, trim: WOOD });
  facade.chimney(x > facade.width / 2 ? 8 : facade.width - 15, -roof.head - 4);
  for (const x of facade.bays()) {
    facade.window(x, WINDOW_TOP, { frame: PLASTER, shutters: facade.paint });
  }
  facade.door({ frame: SHINGLE });
  facade.sign(x, -34, AXE);
}

export function farm(facade: Facade): void {
  const { width, doorX } = facade, roof = roofOver(facade), barn = width - 32;
  const roofing = localRoofing(facade);
  wall(facade, GROUND_FLOOR, facade.random.pick(facade.stuff.walls));
  timbers(facade, { ...GROUND_FLOOR, foot: 4 }, []);
  plinth(facade);
  hipRoof(facade, roof, roofing);
  const x = doorX < barn ? barn + 16 : 16, planks = boards(BRICK);
  gableRoof(facade, {
    ...roofing,
    x,
    half: 19,
    eaves: 26,
    rise: 16,
    length: 15,
    face: planks,
    trim: WOOD,
  });
  facade.fill([x - 16, -24, 32, 24], (u, v) => {
    const side = Math.min(u, 31 - u), isBrace = Math.abs(side - 3 - (v - 3) * 0.6) < 0.9;
    if (side < 2 || v < 2) return planks(u, v, 2);
    return side < 4 || side > 14 || v < 4 || v > 21 || isBrace
      ? PLASTER[u === 16 ? 0 : 2]
      : planks(u, v, 2.4);
  });
  facade.fill([x - 4, -34, 8, 8], (u, v) => v > 3 + u % 2 ? THATCH[u % 3 ? 4 : 2] : INK);
  facade.chimney(x > doorX ? 12 : width - 20, -roof.head - 4, { ramp: BRICK });
  const style = windowsOf(facade);
  for (const bay of facade.bays()) {
    if (Math.abs(bay - x) > 16) facade.window(bay, WINDOW_TOP, style);
  }
  facade.door({ frame: WOOD });
}

export function smithy(facade: Facade): void {
  const { width, doorX } = facade, roof = roofOver(facade);
  const forge = facade.random.chance(0.5) ? 2 : width - 30;
  wall(facade, GROUND_FLOOR, masonry(CRAG));
  hipRoof(facade, roof, localRoofing(facade));
  facade.chimney(forge + 7, -roof.head - 9, { ramp: BRICK, width: 14, height: 38 });
  facade.forgeMouth(forge);
  facade.window(forge < doorX ? width - 16 : 16, WINDOW_TOP, { frame: WOOD, shutters: WOOD });
  facade.door({ frame: STONE });
  facade.sign(doorX, -34, ANVIL_SIGN);
}

export function inn(facade: Facade): void {
  const { width, depth, doorX, random } = facade, upper: Storey = { foot: 23, head: 45 };
  const plaster = random.pick(facade.stuff.walls),
    roofing = localRoofing(facade),
    bays = facade.bays();
  wall(facade, { foot: 0, head: 25 }, masonry(STONE));
  wall(facade, upper, plaster);
  const braced = [8, width - 8];
  timbers(facade, upper, braced);
  hipRoof(facade, { foot: 43, head: depth + 22 }, roofing);
  const face = framed(plaster, doorX);
  gableRoof(facade, {
    ...roofing,
    x: doorX,
    half: 19,
    eaves: 44,
    rise: 15,
    length: 12,
    face,
    trim: WOOD,
  });
  for (const x of [12, width - 20]) facade.chimney(x, -depth - 23, { height: 12 });
  facade.window(doorX, -52, { frame: WOOD });
  for (const x of bays) {
    if (!braced.includes(x)) facade.window(x, -38, { frame: WOOD, flowers: CRIMSON });
    if (Math.abs(x - doorX) > 16) facade.window(x, -16, { frame: WOOD, shutters: facade.paint });
  }
  facade.door({ frame: WOOD });
  facade.part((sketch) =>
    sketch.fill(
      [doorX - 15, -26, 30, 7],
      (u, v) =>
        v === 6 && u % 5 % 4 === 0
          ? undefined
          : tone(Math.floor(u / 5) % 2 ? PLASTER : facade.paint, v < 4 ? 3 : 2),
    )
  );
  for (const side of [-1, 1]) facade.lantern(doorX + side * 14, -15);
  facade.sign(doorX, -39, TANKARD, AZURE[1]);
}

export function chapel(facade: Facade): void {
  const { depth, doorX } = facade, stone = masonry(STONE), glass = [AZURE, CRIMSON, GOLD];
  const roofing = localRoofing(facade);
  wall(facade, { foot: 0, head: 29 }, stone);
  hipRoof(facade, { foot: 27, head: depth + 8 }, roofing);
  for (const x of [-1, facade.width - 4]) {
    facade.part(
      (sketch) =>
        sketch.fill([x, -18, 5, 17], (u, v) => v < 2 ? STONE[4] : stone(u, v, 3.4 - u / 4)),
      STONE[0],
    );
  }
  for (const x of [15, facade.width - 15]) facade.lancet(x, -21, { frame: STONE, glass });
  facade.part((sketch) => {
    sketch.fill(
      [doorX - 13, -56, 26, 55],
      (u, v) =>
        v === 15 || v === 16
          ? STONE[v === 15 ? 4 : 1]
          : stone(u, v, v < 3 ? 1.8 : u > 22 ? 2.2 : u < 2 ? 4 : 3.2),
    );
    sketch.fill([doorX - 15, -82, 30, 27], (u, v) => {
      const dx = u - 14.5, half = 1 + v * 0.42 + Math.max(0, v - 21) * 0.7;
      if (Math.abs(dx) > half) return undefined;
      return v > 25
        ? roofing.ramp[0]
        : roofing.material(u, v, dx < -half / 3 ? 3.2 : dx > half / 3 ? 1.4 : 2.2);
    });
    sketch.fill([doorX - 1, -89, 2, 8], (u) => GOLD[u ? 2 : 4]).fill(
      [doorX - 3, -87, 6, 2],
      (_, v) => GOLD[v ? 2 : 4],
    );
  });
  facade.fill([doorX - 5, -53, 10, 11], (u, v) => {
    const aside = Math.abs(u - 4.5);
    if (aside - v > 2) return undefined;
    return v > 2 && v < 9 && aside < 1 + v * 0.3 ? tone(GOLD, 4.6 - u / 2.4) : INK;
  });
  roseWindow(facade, { x: doorX, y: -31, radius: 7 });
  facade.door({ frame: STONE, leaf: CRIMSON, height: 22 });
}

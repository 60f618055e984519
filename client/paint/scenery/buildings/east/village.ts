import { DIRT, GOLD, PLASTER, tone, VERDIGRIS, WOOD } from "../../../../../content/art/palette.ts";
import { AZURE, BRICK, CRIMSON, PLANK, SHINGLE } from "../../../../../content/art/scenery/ramps.ts";
import { ANVIL_SIGN, AXE, TANKARD } from "../../../../../content/art/scenery/signs.ts";
import { boards, daub, logs } from "../../materials.ts";
import type { Facade } from "../facade.ts";
import { gableRoof, hipRoof, logWall } from "../shell.ts";
import { dome } from "../towers.ts";
import {
  baysOf,
  GROUND_FLOOR,
  izba,
  localRoofing,
  porch,
  shingled,
  WINDOW_TOP,
  windowsOf,
} from "./homes.ts";

export function lodge(facade: Facade): void {
  const middle = izba(facade, {
    roofing: localRoofing(facade),
    timber: WOOD,
  });
  for (const x of baysOf(facade)) facade.window(x, WINDOW_TOP, { frame: DIRT, carved: true });
  facade.door({ frame: DIRT, height: 19 });
  facade.sign(middle, -36, AXE);
}

export function farm(facade: Facade): void {
  const roofing = localRoofing(facade), style = windowsOf(facade);
  logWall(facade, GROUND_FLOOR, facade.random.pick(facade.stuff.logs));
  hipRoof(facade, { foot: 25, head: facade.depth + 14 }, roofing);
  facade.chimney(facade.width - 24, -facade.depth - 18, { ramp: PLASTER });
  for (const x of baysOf(facade)) {
    if (Math.abs(x - facade.doorX) > 16) facade.window(x, WINDOW_TOP, style);
  }
  porch(facade, roofing);
  facade.door({ frame: PLASTER, height: 19 });
}

export function smithy(facade: Facade): void {
  const { width, depth, doorX, random } = facade, forge = random.chance(0.5) ? 3 : width - 31;
  logWall(facade, GROUND_FLOOR, SHINGLE);
  hipRoof(facade, { foot: 25, head: depth + 10 }, localRoofing(facade));
  facade.chimney(forge + 7, -depth - 20, { width: 14, height: 38 });
  facade.forgeMouth(forge);
  facade.window(forge < doorX ? width - 18 : 18, WINDOW_TOP, windowsOf(facade));
  facade.door({ frame: DIRT, height: 19 });
  facade.sign(doorX, -34, ANVIL_SIGN);
}

export function inn(facade: Facade): void {
  const { width, depth, doorX: x, random } = facade, style = windowsOf(facade);
  const roofing = localRoofing(facade);
  logWall(facade, { foot: 0, head: 48 }, random.pick(facade.stuff.logs));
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

export function chapel(facade: Facade): void {
  const { width, depth, doorX: x, random } = facade, isWhite = random.chance(0.5);
  const roofing = shingled(VERDIGRIS), face = isWhite ? daub(PLASTER) : logs(WOOD);
  if (isWhite) {
    facade.fill([0, -28, width, 28], (u, v) => face(u, v, v < 6 || v > 24 || u % 26 < 2 ? 2 : 3.4));
  } else logWall(facade, GROUND_FLOOR, WOOD);
  hipRoof(facade, { foot: 26, head: depth + 4 }, roofing);
  const lesser = random.pick([AZURE, GOLD]);
  for (const side of [-1, 1]) {
    dome(facade.sketch, { x: x + side * 27, foot: 40, radius: 7, ramp: lesser });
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
  dome(facade.sketch, { x, foot: 50, radius: 12, ramp: GOLD });
  facade.window(x, -35, { frame: GOLD });
  for (const bay of [15, width - 15]) {
    facade.lancet(bay, -20, { frame: isWhite ? BRICK : PLASTER, glass: [GOLD, AZURE] });
  }
  facade.door({ frame: GOLD, leaf: CRIMSON, height: 22 });
}

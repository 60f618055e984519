import {
  DIRT,
  GOLD,
  PLASTER,
  RED_TILE,
  tone,
  VERDIGRIS,
  WOOD,
} from "../../../../../content/art/palette.ts";
import { ASPEN, LIMESTONE } from "../../../../../content/art/scenery/building_ramps.ts";
import { AZURE, CRIMSON, IRON, PLANK } from "../../../../../content/art/scenery/ramps.ts";
import { SWORDS } from "../../../../../content/art/scenery/signs.ts";
import { ARMS, hanging, shield } from "../../heraldry.ts";
import { ashlar, boards, chequers, daub, logs } from "../../materials.ts";
import { castShadow } from "../../parts.ts";
import type { Facade } from "../facade.ts";
import { hoist, loophole, portal } from "../fittings.ts";
import { hipRoof, logWall, type Roofing, wall } from "../shell.ts";
import { type Block, dome, keelGable, opening, shaft, tentRoof } from "../towers.ts";
import { balcony, baysOf, porchPosts, shingled } from "./homes.ts";

const arms = ARMS.east;
const GREEN = shingled(VERDIGRIS);
const GILT = shingled(GOLD);
const CHEQUERED: Roofing = { ramp: VERDIGRIS, material: chequers(VERDIGRIS, GOLD) };
const ROYAL: Roofing = { ramp: RED_TILE, material: chequers(RED_TILE, GOLD) };
const WHITE = daub(LIMESTONE);
const CARVED = { frame: PLASTER, carved: true };

/** A log tower under a tent roof that rises so far above it, with a flag. */
function tentTower(
  facade: Facade,
  block: Block,
  { roofing, rise }: { roofing: Roofing; rise: number },
): void {
  const { x, half, head } = block;
  shaft(facade.sketch, block, logs(PLANK));
  tentRoof(facade.sketch, { x, half: half + 4, foot: head - 1, head: head + rise }, roofing);
  facade.fill([x - half, 3 - head, 2 * half, 2], (u, v) => v && u % 2 ? undefined : PLASTER[3]);
  hoist(facade, { x, foot: head + rise - 1, arms, isGreat: half > 17 });
}

export function barracks(facade: Facade): void {
  const { width, depth, doorX: x, sketch } = facade, roofing = shingled(ASPEN);
  logWall(facade, { foot: 0, head: 30 }, WOOD);
  hipRoof(facade, { foot: 27, head: depth + 10 }, roofing);
  facade.chimney(width - 22, -depth - 13, { ramp: PLASTER });
  tentTower(facade, { x, half: 15, foot: 0, head: 56 }, { roofing: GREEN, rise: 26 });
  for (const dx of [-8, 0, 8]) opening(sketch, x + dx, -49, [4, 6]);
  for (const [n, bay] of facade.bays().filter((bay) => Math.abs(bay - x) > 16).entries()) {
    if (n % 2 === 0) loophole(facade, bay, -18, DIRT);
    else facade.part((part) => shield(part, { x: bay, y: -18, arms }));
  }
  facade.door({ frame: DIRT, leaf: IRON, height: 21 });
  facade.sign(x, -36, SWORDS, arms.field[1]);
}

/** Where the elders meet: two keeled wings, and a tower for the bell that calls them. */
export function hall(facade: Facade): void {
  const { width, depth, doorX: x, sketch, random } = facade;
  const roofing = shingled(random.pick(facade.stuff.roofs)), face = boards(PLANK);
  logWall(facade, { foot: 0, head: 50 }, WOOD);
  hipRoof(facade, { foot: 47, head: depth + 16 }, roofing);
  facade.chimney(x + 18, -depth - 20, { ramp: PLASTER });
  for (const at of [19, width - 19]) {
    keelGable(sketch, { x: at, half: 17, foot: 46, head: 75 }, {
      roofing,
      face,
      trim: PLASTER,
      length: 9,
    });
    facade.window(at, -59, CARVED);
  }
  for (const bay of baysOf(facade)) {
    facade.window(bay, -39, CARVED);
    facade.window(bay, -15, { ...CARVED, shutters: VERDIGRIS });
  }
  balcony(facade, { x: -1, width: width + 2 }, { foot: 23, paint: CRIMSON });
  tentTower(facade, { x, half: 12, foot: 0, head: 70 }, { roofing: CHEQUERED, rise: 29 });
  facade.window(x, -61, { frame: GOLD, carved: true });
  keelGable(sketch, { x, half: 16, foot: 22, head: 47 }, {
    roofing,
    face: boards(CRIMSON),
    trim: GOLD,
    length: 2,
  });
  facade.part((part) => shield(part, { x, y: -35, arms }));
  porchPosts(facade, 22);
  facade.door({ frame: GOLD, leaf: VERDIGRIS, height: 20 });
}

/** A terem: log chambers in tiers on a white stone floor, each under a roof of its own. */
export function keep(facade: Facade): void {
  const { width, depth, doorX: x, sketch } = facade,
    red = shingled(RED_TILE),
    half = width > 150 ? 36 : 30;
  const ends = [16, width - 16], stone = ashlar(LIMESTONE);
  logWall(facade, { foot: 26, head: 54 }, WOOD);
  wall(facade, { foot: 0, head: 28 }, stone);
  hipRoof(facade, { foot: 51, head: depth + 10 }, ROYAL);
  facade.chimney(x - half - 10, -depth - 13, { ramp: PLASTER });
  tentTower(facade, { x, half: 18, foot: 80, head: 108 }, { roofing: GILT, rise: 31 });
  shaft(sketch, { x, half, foot: 26, head: 78 }, logs(PLANK));
  for (const side of [-1, 1, 0]) {
    const gable = {
      x: x + side * (half - 10),
      half: side ? 13 : 16,
      foot: 75,
      head: side ? 97 : 103,
    };
    keelGable(sketch, gable, {
      roofing: side ? GREEN : red,
      face: boards(side ? CRIMSON : VERDIGRIS),
      trim: GOLD,
      length: 3,
    });
    facade.window(gable.x, -87, { frame: GOLD });
    facade.window(gable.x, -67, { ...CARVED, shutters: VERDIGRIS });
  }
  balcony(facade, { x: x - half - 2, width: 2 * half + 4 }, { foot: 49, paint: VERDIGRIS });
  for (const side of [-1, 1]) {
    for (let dx = half + 9; dx < width / 2 - 36; dx += 14) {
      facade.window(x + side * dx, -42, CARVED);
      loophole(facade, x + side * dx, -18, CRIMSON);
    }
  }
  balcony(facade, { x: 0, width }, { foot: 24, paint: CRIMSON });
  for (const at of ends) {
    tentTower(facade, { x: at, half: 15, foot: 0, head: 70 }, { roofing: GREEN, rise: 40 });
    shaft(sketch, { x: at, half: 17, foot: 0, head: 30 }, stone);
    balcony(facade, { x: at - 17, width: 34 }, { foot: 28, paint: VERDIGRIS });
    for (const dx of [-7, 7]) facade.window(at + dx, -58, { frame: GOLD, carved: true });
    loophole(facade, at, -19, CRIMSON);
  }
  for (const side of [-1, 1]) {
    facade.part((part) => hanging(part, { x: x + side * 25, y: -44, height: 28, arms }));
  }
  keelGable(sketch, { x, half: 17, foot: 24, head: 52 }, {
    roofing: GILT,
    face: boards(CRIMSON),
    trim: GOLD,
    length: 2,
  });
  facade.part((part) => shield(part, { x, y: -38, arms }));
  porchPosts(facade, 24);
  facade.door({ frame: GOLD, leaf: VERDIGRIS, height: 22 });
}

/** One bay of a white church: a wall between pilasters, whose top is an arch under a gilt edge. */
function archedBay(facade: Facade, { x, half, foot, head }: Block): void {
  facade.part((part) =>
    part.fill([x - half, -head, 2 * half, head - foot - 1], (u, v) => {
      const dx = u - half + 0.5, inward = half - Math.hypot(dx, Math.max(0, half - v));
      if (inward < 0) return undefined;
      if (v < half && inward < 2) return tone(GOLD, dx < 0 ? 3.6 : 2.4);
      if (inward < 4) return LIMESTONE[dx < half - 2 ? 4 : 2];
      if (inward < 6 && (dx < 0 || v < half) || v > head - foot - 6) return LIMESTONE[2];
      return WHITE(u, v, 3);
    }), LIMESTONE[0]);
}

/** A belt of little blind arches. */
function arcade(facade: Facade, { x, half, head }: Omit<Block, "foot">): void {
  facade.fill([x - half, -head, 2 * half, 9], (u, v) => {
    const across = u % 5;
    if (v < 2) return v ? LIMESTONE[1] : LIMESTONE[4];
    if (across === 0 || v === 2 || v === 3 && across % 3 === 1) return LIMESTONE[4];
    return v === 8 ? undefined : LIMESTONE[across === 1 || v < 5 ? 1 : 2];
  });
}

export function minster(facade: Facade): void {
  const { width, depth, doorX: x, sketch, random } = facade,
    lesser = random.pick([AZURE, VERDIGRIS]);
  const glass = { frame: LIMESTONE, glass: [GOLD, AZURE] };
  wall(facade, { foot: 0, head: 38 }, WHITE);
  hipRoof(facade, { foot: 34, head: depth + 3 }, GREEN);
  for (const at of [13, width - 13]) {
    dome(sketch, { x: at, foot: 52, radius: 9, ramp: GOLD, drum: 13 });
    archedBay(facade, { x: at, half: 14, foot: 0, head: 48 });
    facade.lancet(at, -32, { ...glass, height: 20 });
  }
  castShadow(sketch, [x + 45, -depth - 3, 5, depth + 3]);
  facade.part((part) =>
    part.fill(
      [x - 45, -98, 90, 40],
      (u, v) =>
        Math.min(u, 89 - u) < 10 - v
          ? undefined
          : GREEN.material(u, v, u < 14 ? 3 : u > 75 ? 1.4 : 2.2),
    )
  );
  for (const side of [-1, 1]) {
    dome(sketch, { x: x + side * 22, foot: 92, radius: 9, ramp: lesser, drum: 17 });
  }
  dome(sketch, { x, foot: 82, radius: 18, ramp: GOLD, drum: 28 });
  for (const side of [-1, 1]) {
    dome(sketch, { x: x + side * 33, foot: 72, radius: 12, ramp: lesser, drum: 17 });
    archedBay(facade, { x: x + side * 31, half: 14, foot: 0, head: 73 });
    facade.lancet(x + side * 31, -62, { ...glass, height: 18 });
    arcade(facade, { x: x + side * 31, half: 10, head: 40 });
    loophole(facade, x + side * 31, -22, GOLD);
  }
  archedBay(facade, { x, half: 18, foot: 0, head: 80 });
  facade.fill([x - 9, -71, 18, 24], (u, v) => {
    const dx = u - 8.5, inward = Math.min(9 - Math.hypot(dx, Math.max(0, 9 - v)), 23.5 - v);
    const halo = Math.hypot(dx, v - 9);
    if (inward < 1.5) return inward < 0 ? undefined : GOLD[dx < 0 ? 3 : 2];
    if (halo < 2.6) return DIRT[4];
    if (v > 11 && Math.abs(dx) < (v - 9) * 0.8 && Math.abs(dx) < 5) return CRIMSON[dx < 1 ? 2 : 1];
    return halo < 5 ? GOLD[3] : AZURE[1];
  });
  arcade(facade, { x, half: 13, head: 43 });
  portal(facade, { rings: [LIMESTONE, CRIMSON, LIMESTONE], isPointed: false });
  facade.door({ frame: GOLD, leaf: GOLD, height: 23 });
}

import {
  GOLD,
  INK,
  LEAF,
  PLASTER,
  type Ramp,
  tone,
  VERDIGRIS,
  WATER,
  WOOD,
} from "../../../../content/art/palette.ts";
import { HIDE, PLUM, TARRED } from "../../../../content/art/scenery/building_ramps.ts";
import { HERBS } from "../../../../content/art/scenery/furniture.ts";
import {
  AZURE,
  BRICK,
  CRIMSON,
  FLAME,
  IRON,
  PLANK,
  SHINGLE,
  THATCH,
  VIOLET,
} from "../../../../content/art/scenery/ramps.ts";
import { FISH, FLASK, PELT, PRETZEL, SAW, SCALES } from "../../../../content/art/scenery/signs.ts";
import { boards, masonry } from "../materials.ts";
import { keyOf } from "../props/painter.ts";
import { driedFish, net, pelt, spokedWheel } from "../wares.ts";
import type { Facade, Span } from "./facade.ts";
import { awning } from "./fittings.ts";
import type { Manner } from "./manner.ts";
import { gableRoof, hipRoof, plinth, wall } from "./shell.ts";
import { tentRoof, turret } from "./towers.ts";

type Trade = "bakery" | "workshop" | "tannery" | "shop" | "fishery" | "apothecary";

function middleOf({ x, width }: Span): number {
  return x + width / 2;
}

/** An open hatch in the wall, lit from within, with a row of wares on its sill. */
function hatch(facade: Facade, { x, width }: Span, wares: readonly Ramp[]): void {
  facade.part((sketch) => {
    sketch.fill(
      [x + 3, -18, width - 6, 15],
      (u, v) =>
        v < 10
          ? facade.light(x + 3 + u, v - 18, WOOD[0], FLAME[3])
          : tone(PLANK, v < 12 ? 4 : u % 4 ? 2 : 1),
    );
    for (let n = 0; n < (width - 10) / 5; n++) {
      const ware = wares[n % wares.length] ?? GOLD;
      sketch.fill(
        [x + 4 + n * 5, -12, 4, 5],
        (u, v) => v === 0 && u % 3 === 0 ? undefined : tone(ware, 4.3 - (u + v) * 0.45),
      );
    }
  }, WOOD[0]);
}

/** A beehive of brick that bulges from the wall, under a tall stack. */
function breadOven(facade: Facade, x: number): void {
  const brick = masonry(BRICK);
  facade.chimney(x - 5, -facade.depth - 22, { ramp: BRICK, width: 10, height: 46 });
  facade.part((sketch) =>
    sketch.fill([x - 14, -30, 28, 29], (u, v) => {
      const dx = u - 13.5, mouth = Math.hypot(dx / 6, Math.max(0, 20 - v) / 6);
      if (Math.hypot(dx / 14, Math.max(0, 15 - v) / 15) > 1) return undefined;
      if (v > 22 || mouth > 1.35) return brick(u, v, 3.8 - Math.hypot(dx + 5, v - 8) / 11);
      if (mouth > 1 || v === 22) return PLASTER[v === 22 ? 4 : 2];
      const glow = tone(FLAME, v - 17 - Math.abs(dx) / 3);
      return v < 17 ? INK : facade.light(x - 14 + u, v - 30, glow, glow);
    })
  );
}

function bakery(facade: Facade, manner: Manner): void {
  const [wide, narrow] = facade.wings();
  manner.cottage(facade, facade.random.pick(facade.stuff.roofs));
  breadOven(facade, middleOf(wide) + (wide.x ? 2 : -2));
  hatch(facade, narrow, [THATCH, HIDE]);
  awning(facade, narrow, facade.paint);
  manner.door(facade);
  facade.sign(facade.doorX, -35, PRETZEL);
}

function workshop(facade: Facade, manner: Manner): void {
  const [wide, narrow] = facade.wings(), x = middleOf(wide), planks = boards(PLANK);
  manner.cottage(facade, facade.random.pick([SHINGLE, ...facade.stuff.roofs]));
  facade.part((sketch) =>
    sketch.fill([x - 14, -21, 28, 20], (u, v) => {
      if (u < 2 || u > 25) return WOOD[u % 2 ? 2 : 3];
      if (v > 11 && v < 15 || v > 14 && u % 9 < 2) return PLANK[v === 12 ? 4 : 2];
      if (v > 5 && v < 11 && u % 4 === 1) return v < 8 ? IRON[4] : WOOD[3];
      return facade.light(x - 14 + u, v - 21, WOOD[0], FLAME[2]);
    })
  );
  facade.part((sketch) => spokedWheel(sketch, { x: x + 6, y: -8, radius: 7, spokes: 6 }));
  facade.part((sketch) =>
    sketch.fill(
      [x - 16, -29, 32, 10],
      (u, v) => v > 8 - (u >> 2) % 2 ? undefined : planks(u, v, v < 2 ? 2.6 : 3.8),
    )
  );
  manner.windows(facade, narrow);
  manner.door(facade);
  facade.sign(facade.doorX, -35, SAW);
}

/** The loft is open to the wind, and hides dry along it. */
function tannery(facade: Facade, manner: Manner): void {
  const { width, depth, random } = facade;
  wall(facade, { foot: 0, head: 27 }, manner.towerWall);
  facade.fill([-1, -47, width + 2, 25], (u, v) => {
    if (u % 16 < 2 || v > 21) return tone(WOOD, v === 22 || u % 16 === 0 ? 3 : 1.6);
    return v % 4 === 3 && v > 4 ? TARRED[2] : TARRED[0];
  });
  hipRoof(facade, { foot: 44, head: depth + 20 }, manner.roofing(SHINGLE));
  facade.chimney(width - 20, -depth - 24, { height: 12 });
  for (const x of facade.bays()) {
    const ramp = random.pick([HIDE, HIDE, BRICK, PLASTER]);
    facade.part((sketch) => pelt(sketch, { x, y: -40, ramp }));
  }
  manner.windows(facade, { x: 0, width });
  manner.door(facade);
  facade.sign(facade.doorX, -36, PELT);
}

function shop(facade: Facade, manner: Manner): void {
  const { random, paint } = facade;
  manner.townhouse(facade, random.pick(facade.stuff.roofs));
  for (const wing of facade.wings()) {
    hatch(facade, wing, random.shuffled([CRIMSON, GOLD, AZURE, LEAF, PLASTER]));
    awning(facade, { x: wing.x + (wing.x ? 1 : -2), width: wing.width + 1 }, paint);
  }
  manner.door(facade);
  facade.sign(facade.doorX, -33, SCALES, AZURE[0]);
}

function fishery(facade: Facade, manner: Manner): void {
  const [wide, narrow] = facade.wings(), x = facade.width / 2, face = manner.weatherboard;
  const roofing = manner.roofing(facade.random.pick(facade.stuff.roofs));
  wall(facade, { foot: 0, head: 27 }, face);
  plinth(facade);
  gableRoof(facade, {
    ...roofing,
    x,
    half: x + 4,
    eaves: 23,
    rise: 24,
    length: 24,
    face,
    trim: PLASTER,
  });
  facade.chimney(x + 13, -64, { width: 7, height: 12 });
  net(facade.sketch, { x: wide.x + 2, y: -21, width: 28, height: 17 });
  for (const dx of [-7, 0, 7]) {
    facade.part((sketch) => driedFish(sketch, middleOf(wide) + dx, -19));
  }
  manner.windows(facade, narrow);
  manner.door(facade);
  facade.sign(x, -35, FISH, WATER[1]);
}

function apothecary(facade: Facade, manner: Manner): void {
  const [wide, narrow] = facade.wings(), x = middleOf(wide) + (wide.x ? 4 : -4);
  manner.cottage(facade, PLUM);
  turret(facade.sketch, { x, half: 12, foot: 0, head: 45 }, manner.towerWall);
  tentRoof(facade.sketch, { x, half: 15, foot: 43, head: 72 }, manner.roofing(PLUM));
  facade.lancet(x, -38, { frame: WOOD, glass: [LEAF, VERDIGRIS], height: 13 });
  hatch(facade, { x: x - 13, width: 26 }, [LEAF, CRIMSON, AZURE, VIOLET]);
  manner.windows(facade, narrow);
  facade.sketch.grid(HERBS.rows, { x: narrow.x + 1, y: -24, key: keyOf(HERBS.ramps) });
  manner.door(facade);
  facade.sign(facade.doorX, -35, FLASK, PLUM[1]);
}

export function tradesIn(manner: Manner): Record<Trade, (facade: Facade) => void> {
  return {
    bakery: (facade) => bakery(facade, manner),
    workshop: (facade) => workshop(facade, manner),
    tannery: (facade) => tannery(facade, manner),
    shop: (facade) => shop(facade, manner),
    fishery: (facade) => fishery(facade, manner),
    apothecary: (facade) => apothecary(facade, manner),
  };
}

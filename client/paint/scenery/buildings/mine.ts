import { GOLD, INK, tone, WOOD } from "../../../../content/art/palette.ts";
import { MOSS } from "../../../../content/art/scenery/building_ramps.ts";
import { CRAG, IRON, SHINGLE, THATCH } from "../../../../content/art/scenery/ramps.ts";
import { PICK } from "../../../../content/art/scenery/signs.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { boards } from "../materials.ts";
import { spokedWheel } from "../wares.ts";
import type { Facade } from "./facade.ts";
import type { Manner } from "./manner.ts";
import { gableRoof } from "./shell.ts";

const WHEEL_HEIGHT = 76;

/** Boulders heaped from the back to the front, mossy on top and flecked with ore. */
function knoll(facade: Facade): void {
  const { width, depth, random } = facade;
  facade.fill([1, -depth + 2, width - 2, depth - 2], () => CRAG[0]);
  for (let y = 6 - depth; y < 0; y += 11) {
    for (const column of random.shuffled([0, 1, 2, 3, 4])) {
      const x = 8 + column * (width - 16) / 4,
        top = y - 9 - random.below(4),
        salt = random.below(99);
      facade.part((sketch) =>
        sketch.fill([x - 10, top, 20, Math.min(18, -1 - top)], (u, v) => {
          const dx = u - 9.5, dy = v - 8.5, fleck = hashPoint(u >> 1, v >> 1, salt);
          if (Math.abs(dx) + Math.abs(dy) > 13 + salt % 3) return undefined;
          if (y < -25 && v < 3 + fleck * 4) return MOSS[v < 3 ? 3 : 2];
          if (fleck > 0.975) return GOLD[(u + v) % 2 ? 2 : 4];
          return tone(CRAG, v < 6 - dx * 0.3 ? 3.7 : dx > 3 + (salt % 4) - dy * 0.3 ? 1.3 : 2.4);
        }), CRAG[0]);
    }
  }
}

/** A trestle over the shaft, whose wheel winds a rope. */
function headframe(facade: Facade, x: number): void {
  facade.part((sketch) =>
    sketch.fill([x - 12, -WHEEL_HEIGHT, 24, 42], (u, v) => {
      const aside = Math.abs(u - 11.5), leg = 3 + v * 0.2;
      if (aside > leg + 1) return undefined;
      if (aside > leg - 2) return WOOD[u < 12 ? 3 : 2];
      if (v % 14 > 11) return WOOD[v % 14 === 12 ? 4 : 2];
      return u === 11 ? THATCH[v % 2 ? 2 : 3] : undefined;
    })
  );
  facade.moving((sketch, turn) =>
    spokedWheel(sketch, { x, y: -WHEEL_HEIGHT, radius: 9, spokes: 4, turn })
  );
}

export function mine(facade: Facade, manner: Manner): void {
  const { doorX: x } = facade, [wide] = facade.wings();
  knoll(facade);
  headframe(facade, wide.x + wide.width / 2);
  facade.part((sketch) =>
    sketch.fill([x - 12, -25, 24, 24], (u, v) => {
      const side = Math.min(u, 23 - u);
      if (v < 4 || side < 4) return tone(WOOD, v === 4 ? 0 : 3.6 - (v < 4 ? v : u % 4) * 0.7);
      if (side + v < 11) return WOOD[1];
      if (v > 15 && side === 7) return IRON[v > 19 ? 4 : 2];
      return v > 16 && v % 3 === 1 && side > 4 ? WOOD[v > 20 ? 2 : 1] : INK;
    })
  );
  const face = boards(WOOD);
  gableRoof(facade, {
    ...manner.roofing(SHINGLE),
    x,
    half: 17,
    eaves: 27,
    rise: 11,
    length: 11,
    face,
    trim: WOOD,
  });
  facade.sign(x, -34, PICK);
  facade.lantern(x + (wide.x ? 17 : -18), -17);
}

import { GOLD, INK, type Ramp, STONE, tone } from "../../../../content/art/palette.ts";
import { LIMESTONE } from "../../../../content/art/scenery/building_ramps.ts";
import { CRAG } from "../../../../content/art/scenery/ramps.ts";
import type { Sketch } from "../../sprite.ts";
import { ashlar, type Material } from "../materials.ts";
import { addPart, castShadow } from "../parts.ts";
import type { Roofing, Storey } from "./shell.ts";

/** An upright mass, by its middle, half its width, and two heights above the ground. */
export interface Block extends Storey {
  x: number;
  half: number;
}

/** Half the width of an onion, row by row from its tip, as a share of its widest. */
const ONION = [.04, .08, .12, .2, .28, .4, .55, .7, .83, .93, 1, 1, 1, .97, .9, .8, .62];

function onionAt(share: number): number {
  const at = share * (ONION.length - 1), row = Math.floor(at), above = ONION[row] ?? 0;
  return above + ((ONION[row + 1] ?? above) - above) * (at - row);
}

/** A square tower's face, which shades what lies east of it. */
export function shaft(sketch: Sketch, { x, half, foot, head }: Block, material: Material): void {
  castShadow(sketch, [x + half, -head, 5, head - foot]);
  addPart(
    sketch,
    (part) =>
      part.fill(
        [x - half, -head, 2 * half, head - foot - 1],
        (u, v) => material(x + u, v, v < 4 ? 1.8 : u < 2 ? 3.8 : u > 2 * half - 4 ? 2.2 : 3),
      ),
  );
}

/** A round tower, lit on its west side. */
export function turret(sketch: Sketch, { x, half, foot, head }: Block, material: Material): void {
  castShadow(sketch, [x + half, -head, 4, head - foot]);
  addPart(sketch, (part) =>
    part.fill([x - half, -head, 2 * half, head - foot - 1], (u, v) => {
      const aside = (u + 0.5) / half - 1, bow = Math.round(aside * aside * 3);
      if (v + bow > head - foot - 1) return undefined;
      return material(u, v + bow, 3.7 - Math.abs(aside + 0.4) * 1.6 - (v + bow < 7 ? 1 : 0));
    }));
}

/** A flat roof behind a parapet, jutting on corbels over a wall whose top is at `foot`. */
export function battlements(sketch: Sketch, { x, half, foot, head }: Block): void {
  const width = 2 * half, depth = head - foot, stone = ashlar(STONE);
  const pitch = (width - 6) / Math.round((width - 6) / 9);
  const parapet = (top: number, light: number) => (part: Sketch) =>
    part.fill([x - half, top, width, 10], (u, v) => {
      const along = u - Math.round(Math.floor((u + 0.5) / pitch) * pitch), isMerlon = along < 6;
      const down = isMerlon ? v : v - 4;
      if (down < 0) return undefined;
      if (down < 2) return tone(STONE, isMerlon ? 4 : light);
      return isMerlon && along === 5 && v < 6 ? STONE[2] : stone(u, v + 1, light);
    });
  addPart(
    sketch,
    (part) =>
      part.fill(
        [x - half, -head + 6, width, depth - 6],
        (u, v) =>
          tone(CRAG, (u < 8 || v < 8 ? 1.4 : 3) - +(v % 8 === 7 || (u + (v >> 3) * 4) % 8 === 7)),
      ),
  );
  addPart(sketch, parapet(-head, 2.4), STONE[0]);
  for (const left of [x - half, x + half - 4]) {
    addPart(
      sketch,
      (part) =>
        part.fill(
          [left, -head + 5, 4, depth - 12],
          (u, v) => tone(STONE, v % 8 < 4 ? 4 - +(u === 3) : v % 8 < 6 ? 1.6 : 3),
        ),
      STONE[0],
    );
  }
  addPart(
    sketch,
    (part) =>
      parapet(-foot - 10, 3)(part).fill(
        [x - half, -foot, width, 2],
        (u, v) => u % 5 < 3 ? STONE[v ? 2 : 3] : undefined,
      ),
    STONE[0],
  );
}

/** A pointed roof with three faces showing, which flares at its eaves. */
export function tentRoof(sketch: Sketch, { x, half, foot, head }: Block, roofing: Roofing): void {
  const { ramp, material } = roofing, height = head - foot;
  addPart(sketch, (part) =>
    part.fill([x - half, -head, 2 * half, height + 2], (u, v) => {
      const share = v / height, dx = u - half + 0.5;
      const wide = 1 + (half - 1) * Math.min(1, share * 0.84 + Math.max(0, share - 0.8) * 0.9);
      const aside = Math.abs(dx) / wide, hem = height + 1 - Math.max(0, aside - 0.45) * 5;
      if (aside > 1 || v > hem) return undefined;
      if (v > hem - 2) return tone(ramp, v > hem - 1 ? 1 : dx < half * 0.45 ? 4 : 2);
      if (Math.abs(Math.abs(dx) - wide * 0.45) < 0.55) return ramp[dx < 0 ? 4 : 1];
      return material(u - half, v, aside < 0.45 ? 2.3 : dx < 0 ? 3.2 : 1.3);
    }));
}

/** A gilt cross, by its middle and the height of its foot. */
export function cross(sketch: Sketch, x: number, foot: number): void {
  addPart(sketch, (part) =>
    part.fill([x - 1, -foot - 8, 2, 8], (u) => GOLD[u ? 2 : 4])
      .fill([x - 3, -foot - 6, 6, 2], (u, v) => GOLD[v && u !== 2 ? 2 : 4]));
}

/** An onion dome on a white drum, by its middle and the height of the drum's foot. */
export function dome(
  sketch: Sketch,
  { x, foot, radius, ramp, drum = radius + 1 }: {
    x: number;
    foot: number;
    radius: number;
    ramp: Ramp;
    drum?: number;
  },
): void {
  const half = Math.round(radius * 0.62), height = Math.round(radius * 1.8);
  const top = -foot - drum - height + 1;
  addPart(sketch, (part) => {
    part.fill([x - half, -foot - drum, 2 * half, drum], (u, v) => {
      const aside = Math.abs(u - half + 0.5), isSlit = aside % 6 < 1 && aside < half - 2;
      if (isSlit && v > 4 && v < drum - 2) return INK;
      if (v < 2) return GOLD[v ? 2 : 0];
      return tone(LIMESTONE, v === 2 || v === 3 && u % 2 ? 1 : 4.6 - u / half * 1.5);
    });
    part.fill([x - radius, top, 2 * radius, height], (u, v) => {
      const wide = Math.max(1, onionAt(v / (height - 1)) * radius), dx = u - radius + 0.5;
      if (Math.abs(dx) > wide) return undefined;
      const isStar = ramp !== GOLD && v % 4 === 1 && (u + (v >> 2) * 2) % 4 === 1 && v > 4;
      const light = 4.5 - Math.hypot(dx / wide + 0.4, (v / height - 0.55) * 1.7) * 2.4;
      return isStar ? tone(GOLD, light + 1) : tone(ramp, Math.max(1, light));
    });
  });
  cross(sketch, x, -top - 1);
}

/** A barrel roof with a keel, whose onion-shaped end faces south. It runs `length` back. */
export function keelGable(
  sketch: Sketch,
  { x, half, foot, head }: Block,
  { roofing, face, trim, length }: { roofing: Roofing; face: Material; trim: Ramp; length: number },
): void {
  const height = head - foot;
  const wideAt = (v: number): number => v < 0 ? 0 : onionAt(0.1 + v / height * 0.76) * half;
  addPart(
    sketch,
    (part) =>
      part.fill([x - half, -head - length, 2 * half, height + length], (u, v) => {
        const dx = u - half + 0.5, aside = Math.abs(dx), down = v - length;
        const inward = Math.min(wideAt(down) - aside + 1, wideAt(down - 2) - aside + 2);
        if (aside <= wideAt(down)) {
          if (inward < 3 || down > height - 3) return tone(trim, dx < 0 ? 3.6 : 2.6);
          return face(u, v, wideAt(down - 5) - aside < 1 ? 1.6 : 3);
        }
        if (down > height * 0.75 || aside > wideAt(Math.min(v, height * 0.7))) return undefined;
        if (aside < 1) return roofing.ramp[4];
        return roofing.material(v, Math.floor(aside) + 2, dx < 0 ? 3 : 1.6);
      }),
  );
}

/** A dark opening with a round head, by its middle and its top. */
export function opening(
  sketch: Sketch,
  x: number,
  y: number,
  [width, height]: [number, number],
): void {
  sketch.fill([x - width / 2, y, width, height + 1], (u, v) => {
    if (width > 2 && Math.min(u, width - 1 - u) + v < width / 4) return undefined;
    return v === height ? STONE[4] : INK;
  });
}

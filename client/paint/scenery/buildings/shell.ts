import { DIRT, type Ramp, STONE, tone, WOOD } from "../../../../content/art/palette.ts";
import { SNOW } from "../../../../content/art/scenery/biomes.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import { logs, masonry, type Material } from "../materials.ts";
import type { Facade } from "./facade.ts";

/** How far eaves reach past the walls. */
export const EAVES = 3;

export interface Roofing {
  ramp: Ramp;
  material: Material;
}

/** A storey of the front wall, between two heights above the ground. */
export interface Storey {
  foot: number;
  head: number;
}

/** The light on a wall: dim under the eaves and at the east end. */
function lightOf(facade: Facade, u: number, v: number): number {
  return 3 - (v < 4 ? 1.6 : v < 6 ? 0.8 : 0) - (u > facade.width - 3 ? 0.7 : 0);
}

export function wall(facade: Facade, { foot, head }: Storey, material: Material): void {
  facade.fill(
    [0, -head, facade.width, head - foot],
    (u, v) => material(u, v, lightOf(facade, u, v)),
  );
}

export function plinth(facade: Facade): void {
  const stone = masonry(STONE);
  facade.fill([0, -4, facade.width, 4], (u, v) => stone(u, v, v === 0 ? 3.4 : 2.6));
}

/** Posts between the bays, rails above and below, and braces across the bays given. */
export function timbers(facade: Facade, { foot, head }: Storey, braced: readonly number[]): void {
  const height = head - foot;
  facade.fill([0, -head, facade.width, height], (u, v) => {
    const across = u % 16,
      isPost = across === 0 || across === 15 || u === 1 || u === facade.width - 2;
    const lean = u < facade.doorX ? across : 15 - across;
    const isBrace = braced.includes(u - across + 8) &&
      Math.abs(lean - (height - 2 - v) * 16 / height) < 1.1;
    if (!isPost && !isBrace && v < height - 2) return undefined;
    return tone(WOOD, v < 5 ? 0 : across === 15 || v === height - 2 ? 2 : 1);
  });
}

/** A log wall, with the sawn ends of the side walls showing at its corners. */
export function logWall(facade: Facade, storey: Storey, ramp: Ramp): void {
  wall(facade, storey, logs(ramp));
  for (const x of [-1, facade.width - 4]) {
    facade.fill([x, -storey.head, 5, storey.head - storey.foot], (u, v) => {
      const ring = v & 3;
      if (ring === 3 || (u === 0 || u === 4) && ring !== 1) return ramp[0];
      return tone(DIRT, (u === 2 && ring === 1 ? 1.4 : x < 0 ? 4 : 3) - (v < 6 ? 2 : 0));
    });
  }
}

/** Snow that lies `down` pixels from a roof's top, and ends in a wavy hem short of its `height`. */
function snowOn(
  { isSnowy }: Facade,
  { along, down, height, light }: Record<"along" | "down" | "height" | "light", number>,
): number | undefined {
  const hem = height * 0.78 + Math.sin(along * 0.31) * 1.6 + Math.sin(along * 0.13 + height) * 1.8;
  if (!isSnowy || down > hem) return undefined;
  if (down > hem - 1.2) return SNOW[1];
  const isDented = down % 6 === 4 && hashPoint(along + down * 3 >> 2, down) > 0.72;
  return tone(SNOW, light - +(isDented || down > hem - 2.4));
}

/** A roof whose ridge runs west to east, hipped at both ends, from the eaves up to `top`. */
export function hipRoof(facade: Facade, { foot, head }: Storey, { ramp, material }: Roofing): void {
  const width = facade.width + 2 * EAVES, height = head - foot, ridge = 8;
  facade.part((sketch) =>
    sketch.fill([-EAVES, -head, width, height], (u, v) => {
      const side = Math.min(u, width - 1 - u), isWest = u < width / 2;
      if (side < (ridge - v) * 0.8) return undefined;
      if (v > height - 3) return v === height - 2 ? ramp[3] : ramp[1];
      const hip = Math.min(13, (height - v) * 0.42);
      const light = side > hip ? v < 3 ? 4 : 3 : isWest ? 4 : 2;
      const snow = snowOn(facade, { along: u, down: v, height, light });
      if (snow !== undefined) return snow;
      if (v < 3 && side > 10) return tone(ramp, v === 2 ? 1 : u % 5 === 0 ? 3 : 4);
      if (Math.abs(side - hip) < 0.8) return ramp[isWest ? 4 : 2];
      return material(u, v + 1, side > hip ? 2 : isWest ? 3 : 1.2);
    }), ramp[0]);
}

export interface Gable extends Roofing {
  /** Its middle, and half its width at the eaves. */
  x: number;
  half: number;
  /** The height of the eaves above the ground, and of the peak above them. */
  eaves: number;
  rise: number;
  /** How far back the roof runs. */
  length: number;
  /** What fills the triangle. */
  face: Material;
  /** The boards along its edge. */
  trim: Ramp;
  fretted?: boolean;
}

/** A roof whose ridge runs away from the viewer, with its triangle of wall facing south. */
export function gableRoof(facade: Facade, gable: Gable): void {
  const { x, half, eaves, rise, length, ramp, material, face, trim, fretted } = gable;
  const edgeAt = (u: number): number =>
    -eaves - Math.round(rise * (1 - Math.abs(u - half + 0.5) / half));
  for (let u = EAVES; u < 2 * half - EAVES; u++) {
    const top = edgeAt(u), left = x - half + u;
    facade.fill(
      [left, top, 1, -eaves - top + 4],
      (_, v) => face(left, top + v + 200, v < 4 ? 1.5 : v < 6 ? 2.3 : 3),
    );
  }
  facade.part((sketch) => {
    for (let u = 0; u < 2 * half; u++) {
      const out = Math.floor(Math.abs(u - half + 0.5)), isWest = u < half;
      const hem = fretted && u % 3 !== 0 ? 1 : 0;
      sketch.fill([x - half + u, edgeAt(u) - length, 1, length + hem], (_, v) => {
        if (v >= length - 3) {
          const isHole = fretted && v === length - 1 && u % 3 === 0;
          return tone(trim, isHole ? 1 : (isWest ? 4 : 3) - +(v > length - 2));
        }
        const snow = snowOn(facade, {
          along: v * 2,
          down: out,
          height: half + 3,
          light: isWest ? 4 : 2.4,
        });
        if (snow !== undefined) return v === length - 4 ? SNOW[1] : snow;
        if (out === 0) return ramp[isWest ? 4 : 3];
        if (v === length - 4) return ramp[1];
        return v === 0 ? ramp[isWest ? 4 : 2] : material(v, out + 3, isWest ? 3 : 1.7);
      });
    }
  }, ramp[0]);
}

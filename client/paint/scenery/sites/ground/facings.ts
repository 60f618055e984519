import { STONE, WOOD } from "../../../../../content/art/palette.ts";
import { BONE, type Facing } from "../../../../../content/art/scenery/sites/masonries.ts";
import { hashPoint } from "../../../../../sim/core/mod.ts";
import { type Pigment, pigmentOf, stepOf } from "../../ground/easel.ts";
import { type Stones, stonesOf, texelOf } from "../../ground/textures.ts";
import type { Masonry } from "../masonry.ts";

/** A place on a wall's face, in pixels: along it, down from its top, and how tall it is there. */
export type Face = (along: number, down: number, tall: number) => Pigment;

/** A face at least this tall is seen from the front, and any other from steeply above. */
const FRONTAL_PIXELS = 18;
const SKULL = [".3443..", "344432.", "303302.", "333221.", ".2121..", "......."];
const MEANDER = ["111110", "100010", "101110", "101000", "101111"];

let boulders: Stones | undefined;

/** The step of a wall of bevelled blocks, laid in courses `high` and about `long`. */
function course(along: number, down: number, [long, high]: readonly [number, number]): number {
  const row = Math.floor(down / high), v = down - row * high;
  const at = along + long * 8 + (row & 1) * (long >> 1), u = at % long;
  const age = hashPoint(Math.floor(at / long), row, 3);
  if (v === high - 1 || u === long - 1) return high > 4 && (age > 0.5 || u === long - 1) ? 0 : 1;
  if (age > 0.86) return v === 0 ? 2 : 1 + (u + v & 1) * +(u < 4);
  if (v === 0 || u === 0 && high > 4) return age < 0.2 && u < 5 ? 4 : 3;
  if (high > 5 && (v === high - 2 && u > 2 || u === long - 2)) return 1;
  return age < 0.2 && u + v * 2 < 9 ? 3 : 2;
}

/** The step of a projecting footing, so many pixels above the floor. */
function plinth(along: number, up: number, high: number): number {
  return up === high - 1 ? 4 : (along & 15) === 7 ? 0 : up === high - 2 ? 2 : 1;
}

export const FACINGS: Readonly<Record<Facing, (masonry: Masonry) => Face>> = {
  ashlar: ({ wall }) => {
    const stone = pigmentOf(wall);
    return (along, down, tall) => {
      const up = tall - 1 - down;
      if (tall < FRONTAL_PIXELS) return stone + course(along, down, [16, 5]);
      if (up < 5) return stone + plinth(along, up, 5);
      if (down < 4) {
        return stone + (down < 3 && (along & 7) < 4 ? 3 - (along & 7) / 3 | 0 : +(down > 1));
      }
      return stone + course(along, down - 4, [16, 6]);
    };
  },

  bricks: ({ wall }) => {
    const brick = pigmentOf(wall), stone = pigmentOf(STONE);
    return (along, down, tall) => {
      const up = tall - 1 - down;
      if (tall < FRONTAL_PIXELS) return brick + course(along, down, [8, 3]);
      if (up < 4) return stone + Math.max(0, plinth(along, up, 4) - 1);
      if (down < 4) return brick + (down === 3 ? 0 : (along & 3) + down < 4 ? 4 - down : 0);
      return brick + course(along, down - 4, [8, 4]);
    };
  },

  /** Great uprights, with dry walling packed above them. */
  megaliths: ({ wall }) => {
    const stone = pigmentOf(wall);
    return (along, down, tall) => {
      const slab = along >> 4,
        lean = Math.round((hashPoint(slab, 2) - 0.5) * (down / tall - 0.5) * 3);
      const u = (along & 15) + lean,
        v = down - Math.floor(tall * (0.12 + hashPoint(slab, 1) * 0.2));
      const side = Math.min(u, 14 - u), inward = Math.min(side, v, (side + v - 3) * 0.7);
      if (inward < -1) return stone + Math.max(0, course(along, down, [7, 3]) - 1);
      if (inward < 0) return stone;
      if (inward < 1.4) return stone + (u > 11 ? 1 : v < 3 ? 4 : 3);
      const pock = hashPoint(along >> 1, down + (along >> 2) >> 1, 5);
      return stone + (u > 11 && pock > 0.3 || pock > 0.93 ? 1 : v < 6 && pock < 0.4 ? 3 : 2);
    };
  },

  /** Living rock, held up every four tiles by a timber. */
  rock: ({ wall }) => {
    const stone = pigmentOf(wall), timber = pigmentOf(WOOD);
    const { crack, relief } = boulders ??= stonesOf(22, 30, 0.9);
    return (along, down, tall) => {
      const post = along + 3 & 63, isFrontal = tall >= FRONTAL_PIXELS;
      if (post < 6) {
        return timber + (down % 13 === 6 ? post % 5 && 1 : [0, 3, 2, 2, 1, 0][post] ?? 0);
      }
      const brace = Math.min(post - 5, 64 - post) + down;
      if (isFrontal && brace > 5 && brace < 11) return timber + ([0, 3, 2, 1, 0][brace - 6] ?? 0);
      const at = texelOf(along, isFrontal ? down : down * 2 + 64);
      return stone +
        (crack[at] ? 0 : stepOf(Math.max(1, 2.5 + (relief[at] ?? 0) * 1.3 - down / tall)));
    };
  },

  /** Rows of skulls and of the ends of long bones, in bays between piers. */
  bones: ({ wall, isEast }) => {
    const stone = pigmentOf(wall), bone = pigmentOf(BONE);
    return (along, down, tall) => {
      const u = along + 3 & (isEast ? 31 : 63), up = tall - 1 - down, bay = u - 7;
      if (tall < FRONTAL_PIXELS) {
        if (u < 7 || down < 3 || up < 3) return stone + course(along, down, [8, 4]);
        return along % 3 === 2 || down % 3 === 2 ? stone : bone + 3 - along % 3 - down % 3;
      }
      if (u < 7) return stone + (down % 7 === 6 ? 1 : [0, 4, 3, 2, 2, 1, 0][u] ?? 0);
      if (up < 4) return stone + plinth(along, up, 4);
      if (down < 3 || isEast && Math.abs(bay - 12) > down * 1.6 + 1) {
        return stone + course(along, down, [8, 3]);
      }
      const v = (down - 3) % 12;
      if (v > 5) return along % 3 === 2 || v % 3 === 2 ? stone : bone + 2 - (along % 3 & v % 3);
      const step = hashPoint(Math.floor(bay / 6) + along - u, down - v) > 0.1 &&
        SKULL[v]?.[bay % 6];
      return step && step !== "." ? bone + Number(step) : stone;
    };
  },

  logs: ({ wall, trim }) => {
    const wood = pigmentOf(wall), stone = pigmentOf(STONE), paint = pigmentOf(trim);
    return (along, down, tall) => {
      const isFrontal = tall >= FRONTAL_PIXELS, up = tall - 1 - down, post = along + 3 & 63;
      if (isFrontal && up < 5) return stone + Math.max(0, course(along, 4 - up, [9, 5]) - 1);
      if (isFrontal && down < 5 - Math.abs((along & 3) - 1.5)) {
        return paint + (down === 1 ? 3 : down && 2 - (down >> 2));
      }
      const ring = isFrontal ? (down + 3) % 5 : [1, 2, 3, 4][down & 3] ?? 0;
      if (post < 6) {
        return wood + (ring === 4 || post % 5 === 0 ? 0 : ring % 3 && post % 3 === 2 ? 2 : 4);
      }
      const grain = hashPoint(along + down * 5 >> 2, down) > 0.86 && ring < 3 ? 1 : 0;
      return wood + ([2, 3, 2, 1, 0][ring] ?? 0) - grain;
    };
  },

  /** Smooth bays under a painted frieze: a meander in the west, and in the east a row of keels. */
  pilasters: ({ wall, trim, isEast }) => {
    const stone = pigmentOf(wall), paint = pigmentOf(trim);
    return (along, down, tall) => {
      const up = tall - 1 - down, u = (along + 4) % 48;
      if (tall < FRONTAL_PIXELS) {
        if (u < 8) return stone + ([0, 4, 3, 2, 3, 2, 1, 0][u] ?? 0);
        if (down > 0 && down < 4) return paint + (down === 2 && along & 2 ? 3 : 1);
        return stone + (down === 4 || up === 2 ? 3 : up < 2 || (along & 15) === 0 ? 1 : 2);
      }
      if (down < 7) {
        const isMotif = isEast
          ? Math.abs(Math.abs((along & 7) - 3.5) - down * 0.7 + 0.4) < 0.7
          : MEANDER[down - 1]?.[along % 6] === "1";
        return down === 6 ? stone + 4 : isMotif ? stone + 4 : paint + 1;
      }
      if (up < 4) return stone + plinth(along, up, 4);
      if (u < 8) {
        if (down < 10 || up < 6) return stone + (down === 9 ? 1 : u === 7 ? 2 : 4);
        return stone + ([1, 4, 3, 2, 4, 2, 1, 0][isEast && u % 7 ? (u + down) % 4 + 2 : u] ?? 0);
      }
      return stone +
        (down === 7 || u === 8
          ? 1
          : Math.max(2, course(along, down - 7, [16, 8])) - +((down - 7 & 7) === 7));
    };
  },
};

import {
  DIRT,
  GOLD,
  PLASTER,
  type Ramp,
  STONE,
  VERDIGRIS,
  WOOD,
} from "../../../../content/art/palette.ts";
import { LIMESTONE, ROSE_WASH, SKY_WASH } from "../../../../content/art/scenery/building_ramps.ts";
import {
  AZURE,
  COBBLE,
  CRAG,
  CRIMSON,
  FLOORBOARD,
  OCHRE,
  SHINGLE,
  THATCH,
} from "../../../../content/art/scenery/ramps.ts";
import { hashPoint } from "../../../../sim/core/mod.ts";
import type { Room } from "../../../../sim/land/mod.ts";
import { type Pigment, pigmentOf, stepOf } from "./easel.ts";
import type { Ornament } from "./ornaments.ts";

/** A wall by the way along it and down its face of 26 pixels, or a floor by x and y. */
type Surface = (along: number, down: number) => Pigment;

interface Walling {
  /** What the top of the wall is made of. */
  cap: Ramp;
  face: Surface;
  /** For the walls that are seen too steeply to show courses so fine. `line` is from 0 to 9. */
  steep?: (along: number, line: number) => Pigment;
}

/** How a room is finished. */
export interface Decor extends Walling {
  floor: Surface;
  /** What is on its north wall, in turn. */
  ornaments: readonly Ornament[];
}

function stoneWalls(ramp: Ramp): Walling {
  const stone = pigmentOf(ramp);
  return {
    cap: ramp,
    face: (along, down) => {
      const course = Math.floor(down / 5), at = along + course * 5;
      const isDim = down < 3 || hashPoint(Math.floor(at / 11), course) > 0.7;
      return stone + (down % 5 === 4 || at % 11 === 0 ? 1 : 3 - +isDim);
    },
    steep: (along, line) =>
      stone + (line % 3 === 0 || (along + (line / 3 | 0) * 5) % 11 === 0 ? 1 : 3),
  };
}

function logWalls(ramp: Ramp): Walling {
  const wood = pigmentOf(ramp);
  return {
    cap: ramp,
    face: (along, down) =>
      wood +
      stepOf(
        ([3, 3, 2, 2, 1][down % 5] ?? 0) - +(hashPoint(along >> 2, down) > 0.93) - +(down < 3),
      ),
    steep: (_, line) => wood + ([1, 3, 2][line % 3] ?? 0),
  };
}

function plasterWalls(wash: Ramp): Walling {
  const wood = pigmentOf(WOOD), plaster = pigmentOf(wash);
  return {
    cap: WOOD,
    face: (along, down) => {
      if (down > 17) return wood + (down === 18 ? 3 : down > 24 ? 0 : along % 4 ? 2 : 1);
      const post = (along + 17) % 32;
      return post < 3 ? wood + (post === 0 ? 2 : 1) : plaster + 3 - +(post === 3 || down < 3);
    },
  };
}

function plankWalls(): Walling {
  const wood = pigmentOf(SHINGLE);
  return {
    cap: WOOD,
    face: (along, down) =>
      wood +
      (along % 6 === 0 || down > 24
        ? 0
        : 3 - +(hashPoint(Math.floor(along / 6), 1) > 0.5) - +(down < 3)),
  };
}

/** Living rock, shored with timber. */
function rockWalls(): Walling {
  const rock = pigmentOf(CRAG), wood = pigmentOf(WOOD), ore = pigmentOf(GOLD);
  return {
    cap: CRAG,
    face: (along, down) => {
      const prop = (along + 18) % 48;
      if (prop < 4 || down < 3) return wood + (prop === 0 || down === 1 ? 3 : prop === 3 ? 1 : 2);
      const sag = down + Math.floor(hashPoint(along >> 3, 4) * 5),
        bed = Math.floor(sag / 7),
        at = along + bed * 4;
      if (sag % 7 === 6 || at % 10 === 0) return rock;
      if (hashPoint(along >> 1, down >> 1) > 0.975) return ore + 3;
      return rock + 1 + +(sag % 7 < 2) + +(hashPoint(Math.floor(at / 10), bed) > 0.5);
    },
  };
}

/** A painted field under a gilt border, above a white dado. */
function paintedWalls(field: Ramp): Walling {
  const paint = pigmentOf(field), gold = pigmentOf(GOLD), white = pigmentOf(LIMESTONE);
  return {
    cap: LIMESTONE,
    face: (along, down) => {
      if (down > 19) return white + (down > 24 ? 1 : along % 8 === 0 ? 2 : 3);
      if (down === 19 || down < 2) return gold + 2 + (along >> 1 & 1);
      const vine = Math.abs(along % 8 - 4) + Math.abs(down % 8 - 6);
      return vine === 0 ? gold + 3 : paint + (vine === 3 ? 2 : 1);
    },
  };
}

function floorboards(ramp: Ramp): Surface {
  const wood = pigmentOf(ramp);
  return (x, y) => {
    const board = Math.floor(y / 6), at = x + Math.floor(hashPoint(board, 1) * 40);
    if (y % 6 === 5 || at % 40 === 0) return wood + 1;
    const isDark = hashPoint(Math.floor(at / 40), board) > 0.65;
    return wood + (isDark !== hashPoint(at >> 2, y) > 0.93 ? 2 : 3);
  };
}

function flagged(): Surface {
  const stone = pigmentOf(COBBLE);
  return (x, y) => {
    const at = x + (y >> 4) % 2 * 8, worn = hashPoint(at >> 4, y >> 4) > 0.6;
    if (at % 16 === 15 || y % 16 === 15) return stone + 1;
    const isLit = at % 16 === 0 || y % 16 === 0, chip = hashPoint(x >> 1, y) > 0.97;
    return stone + (worn !== chip ? 2 : 3) + +isLit;
  };
}

/** Pale tiles with a coloured lozenge where four meet. */
function inlaid(ramp: Ramp, inlay: Ramp): Surface {
  const tile = pigmentOf(ramp), lozenge = pigmentOf(inlay);
  return (x, y) => {
    const corner = Math.abs((x + 8) % 16 - 8) + Math.abs((y + 8) % 16 - 8);
    if (corner < 3) return lozenge + 2;
    if (corner === 3 || x % 16 === 0 || y % 16 === 0) return tile + 1;
    return tile + 2 + ((x >> 4) + (y >> 4) & 1);
  };
}

/** Trodden earth, with something dropped on it. */
function earthen(ramp: Ramp, litter: Ramp): Surface {
  const earth = pigmentOf(ramp), dropped = pigmentOf(litter);
  return (x, y) => {
    if (hashPoint((x + y * 3) >> 2, y, 1) > 0.985) return dropped + 3;
    return earth + 2 + +(hashPoint((x + (y >> 1) * 3) >> 3, y >> 1) > 0.93);
  };
}

/** `space` tells one house from the next. */
export function decorOf({ kind, style }: Room, space: number): Decor {
  const isWest = style === "west", boards = floorboards(FLOORBOARD);
  const wash = [PLASTER, PLASTER, OCHRE, ROSE_WASH, SKY_WASH][space % 5] ?? PLASTER;
  const homely = isWest ? plasterWalls(wash) : logWalls(WOOD),
    sturdy = isWest ? stoneWalls(STONE) : logWalls(WOOD);
  switch (kind) {
    case "keep":
      return {
        ...isWest ? stoneWalls(STONE) : paintedWalls(CRIMSON),
        floor: isWest ? flagged() : inlaid(FLOORBOARD, VERDIGRIS),
        ornaments: ["hanging", "tallWindow", "hanging", "torch"],
      };
    case "minster":
    case "chapel":
      return {
        ...isWest
          ? stoneWalls(kind === "chapel" ? STONE : LIMESTONE)
          : kind === "chapel"
          ? homely
          : paintedWalls(AZURE),
        floor: kind === "minster"
          ? inlaid(COBBLE, isWest ? AZURE : CRIMSON)
          : isWest
          ? flagged()
          : boards,
        ornaments: isWest ? ["stainedGlass"] : ["icon", "tallWindow", "icon"],
      };
    case "hall":
      return { ...homely, floor: boards, ornaments: ["tallWindow", "hanging"] };
    case "barracks":
      return { ...sturdy, floor: flagged(), ornaments: ["hanging", "window", "torch"] };
    case "smithy":
    case "bakery":
    case "tannery":
    case "mill":
      return {
        ...sturdy,
        floor: kind === "mill" ? boards : flagged(),
        ornaments: ["window", kind === "tannery" ? "pelt" : "torch"],
      };
    case "mine":
      return { ...rockWalls(), floor: earthen(SHINGLE, CRAG), ornaments: ["torch"] };
    case "hut":
      return {
        ...isWest ? plankWalls() : logWalls(SHINGLE),
        floor: earthen(DIRT, THATCH),
        ornaments: ["window", "herbs"],
      };
    case "fishery":
      return { ...plankWalls(), floor: boards, ornaments: ["window", "net"] };
    case "lodge":
      return { ...logWalls(WOOD), floor: boards, ornaments: ["window", "pelt"] };
    default:
      return {
        ...homely,
        floor: boards,
        ornaments: ["window", isWest || kind === "apothecary" ? "herbs" : "towel"],
      };
  }
}

// What each form of site is built of, in the west and in the east.
import { GOLD, type Ramp, VERDIGRIS, WOOD } from "../../palette.ts";
import { MOSS, PLUM } from "../building_ramps.ts";
import { AZURE, BOG, CRIMSON } from "../ramps.ts";

export type Facing = "megaliths" | "ashlar" | "bricks" | "rock" | "bones" | "logs" | "pilasters";
export type Paving =
  | "crazy"
  | "slabs"
  | "herringbone"
  | "earth"
  | "bond"
  | "planks"
  | "diamonds"
  | "octagons";
export type Carving = "spiral" | "stag" | "niche" | "grave" | "vein" | "slit" | "saint" | "eye";

export interface Recipe {
  facing: Facing;
  paving: Paving;
  carvings: readonly Carving[];
  /** The middle colours of the walls and the floor, and what both lean to on each further floor. */
  colours: readonly [wall: number, floor: number, deep: number];
  /** Of inlay, ore and paint. */
  trim: Ramp;
  cloth: Ramp;
  /** Of what creeps out from the walls. */
  growth: Ramp;
}

export const BONE: Ramp = [0x3c3040, 0x7c6c68, 0xb0a088, 0xd8ccac, 0xf4ecd0];
export const BRONZE: Ramp = [0x40282c, 0x74482c, 0xa87438, 0xd0a050, 0xf0d888];
export const DEEP_WATER: Ramp = [0x182858, 0x20448c, 0x2c64b0, 0x58a0dc, 0xc0e8f4];
export const GLAZE: Ramp = [0x4878a0, 0x78b0cc, 0x98cce0, 0xb4e0ec, 0xf0fcfc];
export const GHOSTLIGHT: Ramp = [0x1c3c58, 0x207888, 0x30b8b0, 0x80ecd0, 0xe0fff0];
export const OXBLOOD: Ramp = [0x281828, 0x481c30, 0x6c2434, 0x8c3438, 0xac5044];
export const BASALT: Ramp = [0x201c30, 0x3c384c, 0x585468, 0x787484, 0xa09ca0];
export const BOG_OAK: Ramp = [0x2c2030, 0x4c383c, 0x6c5448, 0x887058, 0xac9470];
const DUST: Ramp = [0x403438, 0x584c48, 0x70645c, 0x9c9494, 0xb8b0a4];

// deno-fmt-ignore
export const RECIPES = {
  barrow: {
    west: { facing: "megaliths", paving: "crazy", carvings: ["spiral", "spiral", "niche"],
      colours: [0x74847c, 0x6c6450, 0x384878], trim: BRONZE, cloth: OXBLOOD, growth: MOSS },
    east: { facing: "megaliths", paving: "earth", carvings: ["stag", "stag", "spiral"],
      colours: [0xa87050, 0x7c6454, 0x682c48], trim: GOLD, cloth: OXBLOOD, growth: MOSS },
  },
  vault: {
    west: { facing: "ashlar", paving: "slabs", carvings: ["grave", "niche", "grave"],
      colours: [0x68749c, 0x566078, 0x50306c], trim: BRONZE, cloth: PLUM, growth: BOG },
    east: { facing: "bricks", paving: "herringbone", carvings: ["niche", "grave", "saint"],
      colours: [0x9c5448, 0x6c6068, 0x383060], trim: BRONZE, cloth: VERDIGRIS, growth: MOSS },
  },
  mine: {
    west: { facing: "rock", paving: "earth", carvings: ["vein"],
      colours: [0x8c6848, 0x74604c, 0x582838], trim: GOLD, cloth: WOOD, growth: DUST },
    east: { facing: "rock", paving: "earth", carvings: ["vein"],
      colours: [0x5c7088, 0x5c6068, 0x205058], trim: VERDIGRIS, cloth: WOOD, growth: BOG },
  },
  charnel: {
    west: { facing: "bones", paving: "bond", carvings: [],
      colours: [0x745c78, 0x60546c, 0x701c30], trim: BONE, cloth: PLUM, growth: DUST },
    east: { facing: "bones", paving: "crazy", carvings: [],
      colours: [0x6c7c60, 0x586458, 0x204858], trim: BONE, cloth: OXBLOOD, growth: MOSS },
  },
  castle: {
    west: { facing: "ashlar", paving: "bond", carvings: ["slit"],
      colours: [0x94949c, 0x787470, 0x985850], trim: CRIMSON, cloth: CRIMSON, growth: MOSS },
    east: { facing: "logs", paving: "planks", carvings: ["slit"],
      colours: [0x94643c, 0x806c58, 0x783038], trim: VERDIGRIS, cloth: VERDIGRIS, growth: MOSS },
  },
  sanctum: {
    west: { facing: "pilasters", paving: "diamonds", carvings: ["saint", "eye"],
      colours: [0xb4b4a4, 0x54848c, 0x385098], trim: AZURE, cloth: PLUM, growth: VERDIGRIS },
    east: { facing: "pilasters", paving: "octagons", carvings: ["eye", "saint"],
      colours: [0xc09860, 0x845860, 0x583078], trim: VERDIGRIS, cloth: VERDIGRIS, growth: BOG },
  },
} as const satisfies Record<string, Record<"west" | "east", Recipe>>;

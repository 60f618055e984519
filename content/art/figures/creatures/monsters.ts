import { DIRT, GRASS, INK, type Ramp, VERDIGRIS, WOOD } from "../../palette.ts";
import { BIOME_COLOURS } from "../../scenery/biomes.ts";
import { AZURE, BRICK, CRAG, CRIMSON, FLAME, SAND, SLATE, SOIL } from "../../scenery/ramps.ts";
import type { Design, Gait } from "./design.ts";
import ambushers from "./gaits/ambushers.txt" with { type: "text" };
import archers from "./gaits/archers.txt" with { type: "text" };
import bearers from "./gaits/bearers.txt" with { type: "text" };
import burrowers from "./gaits/burrowers.txt" with { type: "text" };
import casters from "./gaits/casters.txt" with { type: "text" };
import boneWarden from "./bone_warden.txt" with { type: "text" };
import drownedGuard from "./drowned_guard.txt" with { type: "text" };
import frostWraith from "./frost_wraith.txt" with { type: "text" };
import graveMole from "./grave_mole.txt" with { type: "text" };
import hobArcher from "./hob_archer.txt" with { type: "text" };
import hobFirebrand from "./hob_firebrand.txt" with { type: "text" };
import hobSlinger from "./hob_slinger.txt" with { type: "text" };
import kikimora from "./kikimora.txt" with { type: "text" };
import rockTroll from "./rock_troll.txt" with { type: "text" };
import sandWorm from "./sand_worm.txt" with { type: "text" };
import stumpMimic from "./stump_mimic.txt" with { type: "text" };
import vodyanik from "./vodyanik.txt" with { type: "text" };
import wisp from "./wisp.txt" with { type: "text" };

const SHROUD: Ramp = [0x2c1c48, 0x482868, 0x6c3c90, 0x9460b4, 0xc498d8];
const DROWNED_FLESH: Ramp = [0x303858, 0x486c80, 0x70a0a4, 0xa0ccc0, 0xd8f0dc];
const SALLOW_SKIN: Ramp = [0x3c4428, 0x6c7c2c, 0xa4b038, 0xd0d858, 0xf4f49c];
const TAWNY_SKIN: Ramp = [0x542834, 0x94482c, 0xd07834, 0xf0a448, 0xfcd884];
const SCORCHED_SKIN: Ramp = [0x40142c, 0x7c2034, 0xb83038, 0xe45440, 0xfc946c];
const TOAD_SKIN: Ramp = [0x142844, 0x1c4c68, 0x247c88, 0x3cb0a4, 0x8ce4c4];
const MARSH_FIRE: Ramp = [0x1c5040, 0x38943c, 0x78d440, 0xc0f860, 0xf8ffd0];
const GHOST_FIRE: Ramp = [0x2c3c9c, 0x2c78d4, 0x38c0ec, 0x98f4f4, 0xf4fff8];
const NIGHT_CLOTH: Ramp = [0x1c1c40, 0x28306c, 0x3c50a0, 0x6080cc, 0x9cbcec];
const ICE: Ramp = [0x3060a8, 0x48a0dc, 0x84d8f4, 0xc8f4fc, 0xffffff];
const WORM_HIDE: Ramp = [0x441c44, 0x7c2c54, 0xb44c60, 0xdc7c74, 0xf8b898];
const VELVET: Ramp = [0x1c1830, 0x302848, 0x4c4068, 0x6c608c, 0x9c90b4];
const BARE_PAW: Ramp = [0x6c2c48, 0xac5068, 0xe08088, 0xf8b0a8, 0xffe0d0];
const REED: Ramp = BIOME_COLOURS.marsh.leaf;

const BEARERS: Gait = { name: "bearers", text: bearers };
const ARCHERS: Gait = { name: "archers", text: archers };
const AMBUSHERS: Gait = { name: "ambushers", text: ambushers };
const CASTERS: Gait = { name: "casters", text: casters };
const BURROWERS: Gait = { name: "burrowers", text: burrowers };

/** Shield bearers, archers, ambushers, casters and burrowers. */
export const MONSTERS = {
  bone_warden: { text: boneWarden, gait: BEARERS, ramps: { "12345": VERDIGRIS, xdcCD: SHROUD } },
  drowned_guard: {
    text: drownedGuard,
    gait: BEARERS,
    ramps: { "12345": DROWNED_FLESH, xdcCD: SLATE, jghHJ: BRICK },
  },
  hob_archer: { text: hobArcher, gait: ARCHERS, ramps: { "12345": SALLOW_SKIN, xdcCD: CRIMSON } },
  hob_slinger: { text: hobSlinger, gait: ARCHERS, ramps: { "12345": TAWNY_SKIN, xdcCD: AZURE } },
  hob_firebrand: {
    text: hobFirebrand,
    gait: ARCHERS,
    ramps: { "12345": SCORCHED_SKIN, jghHJ: FLAME },
  },
  vodyanik: {
    text: vodyanik,
    gait: AMBUSHERS,
    ramps: { "12345": TOAD_SKIN, jghHJ: REED, xdcCD: SALLOW_SKIN },
    disguiseOutline: REED[1],
  },
  stump_mimic: {
    text: stumpMimic,
    gait: AMBUSHERS,
    ramps: { "12345": WOOD, jghHJ: DIRT },
    disguiseOutline: WOOD[0],
  },
  rock_troll: {
    text: rockTroll,
    gait: AMBUSHERS,
    ramps: { "12345": CRAG, jghHJ: GRASS, xdcCD: FLAME },
    disguiseOutline: INK,
  },
  kikimora: {
    text: kikimora,
    gait: CASTERS,
    ramps: { "12345": SHROUD, jghHJ: MARSH_FIRE, xdcCD: CRIMSON },
  },
  wisp: { text: wisp, gait: CASTERS, ramps: { "12345": GHOST_FIRE } },
  frost_wraith: { text: frostWraith, gait: CASTERS, ramps: { "12345": NIGHT_CLOTH, jghHJ: ICE } },
  sand_worm: { text: sandWorm, gait: BURROWERS, ramps: { "12345": WORM_HIDE, jghHJ: SAND } },
  grave_mole: {
    text: graveMole,
    gait: BURROWERS,
    ramps: { "12345": VELVET, jghHJ: SOIL, xdcCD: BARE_PAW },
  },
} as const satisfies Record<string, Design>;

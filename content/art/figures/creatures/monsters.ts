import { DIRT, INK, type Ramp, VERDIGRIS, WOOD } from "../../palette.ts";
import { BIOME_COLOURS } from "../../scenery/biomes.ts";
import { BRICK, CRAG, CRIMSON, FLAME, SAND, SLATE, SOIL } from "../../scenery/ramps.ts";
import type { Design, Gait } from "./design.ts";

const SHROUD: Ramp = [0x2c1c48, 0x482868, 0x6c3c90, 0x9460b4, 0xc498d8];
const DROWNED_FLESH: Ramp = [0x303858, 0x486c80, 0x70a0a4, 0xa0ccc0, 0xd8f0dc];
const SALLOW_SKIN: Ramp = [0x3c4428, 0x6c7c2c, 0xa4b038, 0xd0d858, 0xf4f49c];
const ASHEN_SKIN: Ramp = [0x282c58, 0x484c90, 0x6c78bc, 0x94a8dc, 0xc8dcf4];
const SCORCHED_SKIN: Ramp = [0x40142c, 0x7c2034, 0xb83038, 0xe45440, 0xfc946c];
const TOAD_SKIN: Ramp = [0x142844, 0x1c4c68, 0x247c88, 0x3cb0a4, 0x8ce4c4];
const MARSH_FIRE: Ramp = [0x1c5040, 0x38943c, 0x78d440, 0xc0f860, 0xf8ffd0];
const NIGHT_CLOTH: Ramp = [0x1c1c40, 0x28306c, 0x3c50a0, 0x6080cc, 0x9cbcec];
const ICE: Ramp = [0x3060a8, 0x48a0dc, 0x84d8f4, 0xc8f4fc, 0xffffff];
const WORM_PLATE: Ramp = [0x281c48, 0x482c78, 0x7048a0, 0x9c70c0, 0xd0acdc];
const VELVET: Ramp = [0x1c1826, 0x302c3c, 0x4c4454, 0x6c6070, 0x988890];
const BARE_PAW: Ramp = [0x6c2c48, 0xac5068, 0xe08088, 0xf8b0a8, 0xffe0d0];
const REED: Ramp = BIOME_COLOURS.marsh.leaf;

const BEARERS: Gait = {
  name: "bearers",
  file: () => import("./gaits/bearers.txt", { with: { type: "text" } }),
};
const ARCHERS: Gait = {
  name: "archers",
  file: () => import("./gaits/archers.txt", { with: { type: "text" } }),
};
const AMBUSHERS: Gait = {
  name: "ambushers",
  file: () => import("./gaits/ambushers.txt", { with: { type: "text" } }),
};
const CASTERS: Gait = {
  name: "casters",
  file: () => import("./gaits/casters.txt", { with: { type: "text" } }),
};
const BURROWERS: Gait = {
  name: "burrowers",
  file: () => import("./gaits/burrowers.txt", { with: { type: "text" } }),
};

/** Shield bearers, archers, ambushers, casters and burrowers. */
export const MONSTERS = {
  bone_warden: {
    file: () => import("./bone_warden.txt", { with: { type: "text" } }),
    gait: BEARERS,
    ramps: { "12345": VERDIGRIS, xdcCD: SHROUD },
  },
  drowned_guard: {
    file: () => import("./drowned_guard.txt", { with: { type: "text" } }),
    gait: BEARERS,
    ramps: { "12345": DROWNED_FLESH, xdcCD: SLATE, jghHJ: BRICK },
  },
  hob_archer: {
    file: () => import("./hob_archer.txt", { with: { type: "text" } }),
    gait: ARCHERS,
    ramps: { "12345": SALLOW_SKIN, xdcCD: CRIMSON },
  },
  hob_slinger: {
    file: () => import("./hob_slinger.txt", { with: { type: "text" } }),
    gait: ARCHERS,
    ramps: { "12345": ASHEN_SKIN, xdcCD: BRICK },
  },
  hob_firebrand: {
    file: () => import("./hob_firebrand.txt", { with: { type: "text" } }),
    gait: ARCHERS,
    ramps: { "12345": SCORCHED_SKIN, jghHJ: FLAME },
  },
  vodyanik: {
    file: () => import("./vodyanik.txt", { with: { type: "text" } }),
    gait: AMBUSHERS,
    ramps: { "12345": TOAD_SKIN, jghHJ: REED, xdcCD: SALLOW_SKIN },
    disguiseOutline: REED[1],
  },
  stump_mimic: {
    file: () => import("./stump_mimic.txt", { with: { type: "text" } }),
    gait: AMBUSHERS,
    ramps: { "12345": WOOD, jghHJ: DIRT },
    disguiseOutline: WOOD[0],
  },
  rock_troll: {
    file: () => import("./rock_troll.txt", { with: { type: "text" } }),
    gait: AMBUSHERS,
    ramps: { "12345": CRAG, jghHJ: BIOME_COLOURS.highland.grass, xdcCD: FLAME },
    disguiseOutline: INK,
  },
  kikimora: {
    file: () => import("./kikimora.txt", { with: { type: "text" } }),
    gait: CASTERS,
    ramps: { "12345": SHROUD, jghHJ: MARSH_FIRE, xdcCD: CRIMSON },
  },
  wisp: {
    file: () => import("./wisp.txt", { with: { type: "text" } }),
    gait: CASTERS,
    ramps: { "12345": FLAME },
  },
  frost_wraith: {
    file: () => import("./frost_wraith.txt", { with: { type: "text" } }),
    gait: CASTERS,
    ramps: { "12345": NIGHT_CLOTH, jghHJ: ICE },
  },
  sand_worm: {
    file: () => import("./sand_worm.txt", { with: { type: "text" } }),
    gait: BURROWERS,
    ramps: { "12345": WORM_PLATE, jghHJ: SAND, xdcCD: FLAME },
  },
  grave_mole: {
    file: () => import("./grave_mole.txt", { with: { type: "text" } }),
    gait: BURROWERS,
    ramps: { "12345": VELVET, jghHJ: SOIL, xdcCD: BARE_PAW },
  },
} as const satisfies Record<string, Design>;

import type { Design, Gait } from "./design.ts";

const PACKS: Gait = {
  name: "packs",
  file: () => import("./gaits/packs.txt", { with: { type: "text" } }),
};
const CHARGERS: Gait = {
  name: "chargers",
  file: () => import("./gaits/chargers.txt", { with: { type: "text" } }),
};
const SWARMS: Gait = {
  name: "swarms",
  file: () => import("./gaits/swarms.txt", { with: { type: "text" } }),
};
const FLIERS: Gait = {
  name: "fliers",
  file: () => import("./gaits/fliers.txt", { with: { type: "text" } }),
};
const HARMLESS: Gait = {
  name: "harmless",
  file: () => import("./gaits/harmless.txt", { with: { type: "text" } }),
};

/** Packs, chargers, swarms, fliers and the harmless. */
export const BEASTS = {
  wolf: {
    file: () => import("./wolf.txt", { with: { type: "text" } }),
    gait: PACKS,
    ramps: { "12345": [0x2c2840, 0x484864, 0x70748c, 0x9ca0b0, 0xc8ccd0] },
  },
  warg: {
    file: () => import("./warg.txt", { with: { type: "text" } }),
    gait: PACKS,
    ramps: {
      "12345": [0x241c2c, 0x3c2c3c, 0x584450, 0x7c6064, 0xa88880],
      "jghHJ": [0x3c3454, 0x605c7c, 0x9090a8, 0xc4c4cc, 0xf4f4e8],
    },
  },
  jackal: {
    file: () => import("./jackal.txt", { with: { type: "text" } }),
    gait: PACKS,
    ramps: {
      "12345": [0x5c2c2c, 0x944c2c, 0xc87830, 0xeca844, 0xfcd878],
      "jghHJ": [0x201c30, 0x34304c, 0x504c68, 0x84849c, 0xc8ccd0],
    },
  },
  boar: {
    file: () => import("./boar.txt", { with: { type: "text" } }),
    gait: CHARGERS,
    ramps: {
      "12345": [0x2c1c28, 0x4c2c30, 0x704434, 0x986440, 0xc08c54],
      "jghHJ": [0x241824, 0x5c2428, 0xa0442c, 0xdc8440, 0xf8c070],
      "xdcCD": [0x5c2840, 0x944858, 0xc87078, 0xeca098, 0xfcd0b8],
    },
  },
  aurochs: {
    file: () => import("./aurochs.txt", { with: { type: "text" } }),
    gait: CHARGERS,
    ramps: {
      "12345": [0x282034, 0x3c3044, 0x544458, 0x786470, 0xa08c8c],
      "jghHJ": [0x341c28, 0x5c2c2c, 0x8c4430, 0xbc6c3c, 0xe4a058],
    },
  },
  ram: {
    file: () => import("./ram.txt", { with: { type: "text" } }),
    gait: CHARGERS,
    ramps: {
      "12345": [0x585070, 0x8c84a0, 0xc0b8b8, 0xe8e0cc, 0xfffcec],
      "jghHJ": [0x201c30, 0x342c40, 0x504454, 0x746470, 0xa09090],
    },
  },
  rat: {
    file: () => import("./rat.txt", { with: { type: "text" } }),
    gait: SWARMS,
    ramps: {
      "12345": [0x342838, 0x585060, 0x847884, 0xb0a4a4, 0xdcd0c0],
      "xdcCD": [0x5c2840, 0x944858, 0xc87078, 0xeca098, 0xfcd0b8],
    },
  },
  wasp: {
    file: () => import("./wasp.txt", { with: { type: "text" } }),
    gait: SWARMS,
    ramps: {
      "12345": [0x1c1826, 0x302840, 0x484060, 0x686484, 0x9494ac],
      "jghHJ": [0x4c6898, 0x7ca0c8, 0xa8d0e8, 0xd8f0f8, 0xffffff],
    },
  },
  fire_beetle: {
    file: () => import("./fire_beetle.txt", { with: { type: "text" } }),
    gait: SWARMS,
    ramps: {
      "12345": [0x341428, 0x6c1c34, 0xa82c34, 0xdc4c38, 0xf8905c],
      "jghHJ": [0xa02c24, 0xe05820, 0xf89428, 0xfcd048, 0xfffcc0],
    },
  },
  raven: {
    file: () => import("./raven.txt", { with: { type: "text" } }),
    gait: FLIERS,
    ramps: { "12345": [0x1c1830, 0x282444, 0x383860, 0x545890, 0x8c98cc] },
  },
  sirin: {
    file: () => import("./sirin.txt", { with: { type: "text" } }),
    gait: FLIERS,
    ramps: {
      "12345": [0x281c50, 0x3c3484, 0x4c58b8, 0x6c8ce0, 0xa8ccf8],
      "jghHJ": [0x301428, 0x581c34, 0x8c2c3c, 0xc04c48, 0xe88460],
      "xdcCD": [0x7c4040, 0xb86c58, 0xe4a47c, 0xfcd4ac, 0xffecd0],
      "lwaeL": [0x143444, 0x1c6c74, 0x24a098, 0x58d0b4, 0xb0f4d4],
    },
  },
  wyvern: {
    file: () => import("./wyvern.txt", { with: { type: "text" } }),
    gait: FLIERS,
    ramps: {
      "12345": [0x3c1430, 0x701c38, 0xa82c38, 0xd8503c, 0xf89058],
      "jghHJ": [0x5c2c30, 0x9c5030, 0xd88838, 0xf4bc58, 0xfce898],
      "xdcCD": [0x28142c, 0x48204c, 0x743468, 0xa85080, 0xd88098],
    },
  },
  deer: {
    file: () => import("./deer.txt", { with: { type: "text" } }),
    gait: HARMLESS,
    ramps: { "12345": [0x48242c, 0x7c3c2c, 0xb0622c, 0xd88c44, 0xf4bc70] },
  },
  hare: {
    file: () => import("./hare.txt", { with: { type: "text" } }),
    gait: HARMLESS,
    ramps: {
      "12345": [0x40282c, 0x6c4838, 0x9c7048, 0xc49c68, 0xe8cc98],
      "xdcCD": [0x5c2840, 0x944858, 0xc87078, 0xeca098, 0xfcd0b8],
    },
  },
  grouse: {
    file: () => import("./grouse.txt", { with: { type: "text" } }),
    gait: HARMLESS,
    ramps: { "12345": [0x201c34, 0x2c3050, 0x3c5078, 0x5080a0, 0x88bcc4] },
  },
  fox: {
    file: () => import("./fox.txt", { with: { type: "text" } }),
    gait: HARMLESS,
    ramps: {
      "12345": [0x5c2028, 0x9c3424, 0xd85824, 0xf48834, 0xfcbc68],
      "jghHJ": [0x38202c, 0x54303c, 0x744848, 0x946858, 0xb89078],
    },
  },
} as const satisfies Record<string, Design>;

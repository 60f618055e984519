import type { Gear } from "../../../sim/folk/gear.ts";
import type { Look } from "../../../sim/folk/look.ts";
import type { Cut, DYES, SLEEVES } from "./wardrobes.ts";

interface Armour {
  /** In armour.txt. */
  grid: string;
  sleeve: keyof typeof SLEEVES;
  /** Of a body that is curled up in it. */
  dye: keyof typeof DYES;
}

export const ARMOURS: Readonly<Record<NonNullable<Gear["armour"]>, Armour>> = {
  gambeson: { grid: "gambeson", sleeve: "linen", dye: "linen" },
  jerkin: { grid: "studded", sleeve: "cloth", dye: "leather" },
  fur_coat: { grid: "fur_coat", sleeve: "leather", dye: "leather" },
  mail: { grid: "mail", sleeve: "mail", dye: "grey" },
  lamellar: { grid: "lamellar", sleeve: "cloth", dye: "grey" },
  plate: { grid: "plate", sleeve: "mail", dye: "grey" },
  robe: { grid: "robe", sleeve: "cloth", dye: "cloth" },
};

/** Each helm's grid in hats.txt. */
export const HELMS: Readonly<Record<NonNullable<Gear["helm"]>, string>> = {
  leather_cap: "leather_cap",
  kettle_hat: "kettle",
  spired_helm: "spire",
  great_helm: "great_helm",
};

export interface Duellist {
  look: Look;
  cut: Cut;
  /** What they fight with, unless their lore says otherwise. */
  arms: Pick<Gear, "weapon" | "shield">;
  isTowering: boolean;
}

const MAN: Look = {
  sex: "male",
  build: "adult",
  style: "west",
  outfit: "adventurer",
  skin: 0,
  hair: 1,
  hairColour: 2,
  beard: 0,
  cloth: 7,
};

export const DUELLISTS = {
  black_knight: {
    look: MAN,
    cut: ["black_plate", "cloth", "horned"],
    arms: { weapon: "longsword", shield: "kite_shield" },
    isTowering: true,
  },
  bogatyr: {
    look: { ...MAN, style: "east", hairColour: 3, cloth: 0 },
    cut: ["bogatyr", "mail", "gilded"],
    arms: { weapon: "mace", shield: "round_shield" },
    isTowering: true,
  },
  cutthroat: {
    look: { ...MAN, skin: 1, cloth: 7 },
    cut: ["rags", "cloth", "masked"],
    arms: { weapon: "dagger", shield: null },
    isTowering: false,
  },
} as const satisfies Record<string, Duellist>;
export type DuellistArt = keyof typeof DUELLISTS;

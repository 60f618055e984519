import type { Outfit, Sex } from "../../../sim/folk/look.ts";
import type { Style } from "../../../sim/land/plan.ts";

/** The letters, dark to light, that take the place of a piece's cloth. */
export const DYES = {
  cloth: "xdcCD",
  trim: "12345",
  linen: "qpPWW",
  leather: "NnbBA",
  black: "kUUum",
  grey: "UumMI",
  red: "TTtRE",
  green: "vvfFV",
  blue: "yyzzZ",
  gold: "OOoGY",
};

/** Letters for an arm: its lit side, its shaded side, and the line that parts it from the body. */
export const SLEEVES = {
  cloth: "Ccx",
  linen: "Ppq",
  leather: "BbN",
  bare: "Ssk",
  mail: "MmU",
  black: "uUk",
  red: "RtT",
  green: "Ffv",
};

/** How a tool is moved in work. */
export type Labour = "chop" | "sweep" | "thrust" | "ply";

/** Clothes and hat are grids laid in order, each as NAME or NAME:DYE. */
export type Cut = readonly [clothes: string, sleeve: keyof typeof SLEEVES, hat: string];

export interface Kit {
  tool: string;
  labour: Labour;
  /** In hand while standing and walking. */
  carries?: string;
  /** On the other arm. */
  bearsShield?: boolean;
}

interface Wardrobe extends Kit, Record<Style, Record<Sex, Cut> & Partial<Kit>> {}

/** What each nation fights with. */
export const ARMS: Readonly<Record<Style, { weapon: string; shield: string }>> = {
  west: { weapon: "sword", shield: "heater" },
  east: { weapon: "axe", shield: "roundel" },
};

function holding(tool: string, labour: Labour): Kit {
  return { tool, labour, carries: tool };
}

function both(cut: Cut): Record<Sex, Cut> {
  return { male: cut, female: cut };
}

export const WARDROBES: Readonly<Record<Outfit, Wardrobe>> = {
  plain: {
    tool: "broom",
    labour: "sweep",
    west: { male: ["tunic", "cloth", ""], female: ["plain.west.female", "linen", "biggin:linen"] },
    east: { male: ["rubakha", "cloth", "kolpak"], female: ["sarafan", "linen", "kerchief"] },
  },
  adventurer: {
    tool: "axe",
    labour: "chop",
    west: both(["adventurer.west", "cloth", ""]),
    east: both(["adventurer.east", "cloth", ""]),
  },
  woodsman: {
    ...holding("axe", "chop"),
    west: both(["woodsman.west", "linen", "hood"]),
    east: both(["woodsman.east", "leather", "fur"]),
  },
  farmer: {
    ...holding("hoe", "chop"),
    west: {
      male: ["farmer.west", "linen", "straw"],
      female: ["farmer.west.female", "linen", "straw"],
    },
    east: {
      male: ["rubakha:linen sash", "linen", "felt"],
      female: ["farmer.east.female", "linen", "platok:red"],
    },
  },
  smith: {
    ...holding("hammer", "chop"),
    west: both(["smith.west", "bare", "band"]),
    east: {
      male: ["smith.east", "bare", "kolpak:black"],
      female: ["smith.east", "bare", "platok:black"],
    },
  },
  host: {
    tool: "broom",
    labour: "sweep",
    carries: "tankard",
    west: { male: ["host.west", "linen", ""], female: ["host.west.female", "cloth", "coif"] },
    east: {
      male: ["host.east", "cloth", "kolpak:red"],
      female: ["host.east.female", "linen", "crest"],
    },
  },
  priest: {
    tool: "censer",
    labour: "sweep",
    west: {
      male: ["priest.west", "linen", "mitre"],
      female: ["priest.west", "linen", "wimple:black"],
    },
    east: both(["priest.east", "black", "cowl"]),
  },
  guard: {
    ...holding("spear", "thrust"),
    bearsShield: true,
    west: both(["guard.west tabard", "mail", "kettle"]),
    east: { ...both(["guard.east:green sash", "mail", "spire"]), ...holding("bardiche", "chop") },
  },
  ruler: {
    ...holding("sceptre", "ply"),
    west: {
      male: ["gown mantle:red chain", "red", "crown"],
      female: ["gown mantle:red chain", "red", "wimple:linen crown"],
    },
    east: {
      male: ["kaftan:gold shuba:green sash", "green", "diadem"],
      female: ["sarafan:gold shuba:green sash", "green", "platok:linen diadem"],
    },
  },
  noble: {
    ...holding("goblet", "ply"),
    west: {
      male: ["gown chain", "cloth", "chaperon:red"],
      female: ["gown chain", "cloth", "hennin"],
    },
    east: {
      male: ["kaftan shuba", "cloth", "boyar"],
      female: ["sarafan shuba", "cloth", "kokoshnik:green"],
    },
  },
  miller: {
    ...holding("sack", "ply"),
    west: {
      male: ["tunic:linen sash", "linen", "stocking:linen"],
      female: ["kirtle:linen sash", "linen", "wimple:linen"],
    },
    east: {
      male: ["rubakha:linen jerkin", "linen", "kolpak:linen"],
      female: ["sarafan:linen sash", "linen", "platok:linen"],
    },
  },
  baker: {
    ...holding("peel", "thrust"),
    west: {
      male: ["tunic apron:linen", "bare", "toque:linen"],
      female: ["kirtle apron:linen", "bare", "toque:linen"],
    },
    east: {
      male: ["rubakha apron:linen", "bare", "skufia:linen"],
      female: ["sarafan apron:linen", "bare", "kichka:linen"],
    },
  },
  fisher: {
    ...holding("rod", "ply"),
    west: {
      male: ["tunic jerkin:blue", "cloth", "stocking:blue"],
      female: ["kirtle pinny:blue", "cloth", "biggin:blue"],
    },
    east: {
      male: ["rubakha jerkin:blue", "cloth", "treukh:blue"],
      female: ["sarafan pinny:blue", "linen", "platok:blue"],
    },
  },
  hunter: {
    ...holding("bow", "ply"),
    west: both(["tunic jerkin:leather baldric:black", "leather", "bycocket:leather feather:red"]),
    east: both(["kaftan baldric:leather", "green", "treukh:green feather:gold"]),
  },
  herder: {
    ...holding("crook", "ply"),
    west: {
      male: ["tunic jerkin:linen", "cloth", "slouch:leather"],
      female: ["kirtle jerkin:linen", "cloth", "biggin:linen slouch:leather"],
    },
    east: {
      male: ["rubakha jerkin:linen", "cloth", "papakha:linen"],
      female: ["sarafan jerkin:linen", "cloth", "papakha:linen"],
    },
  },
  miner: {
    ...holding("pick", "chop"),
    west: {
      male: ["tunic:black sash", "black", "hood:grey candle"],
      female: ["kirtle:black sash", "black", "hood:grey candle"],
    },
    east: {
      male: ["rubakha:black sash", "black", "treukh:black candle"],
      female: ["sarafan:black sash", "black", "platok:black candle"],
    },
  },
  mason: {
    ...holding("mallet", "chop"),
    west: {
      male: ["tunic apron:grey", "cloth", "biggin:linen skullcap:grey"],
      female: ["kirtle apron:grey", "cloth", "wimple:linen skullcap:grey"],
    },
    east: {
      male: ["rubakha apron:grey", "cloth", "kolpak:grey"],
      female: ["sarafan apron:grey", "linen", "platok:grey"],
    },
  },
  carpenter: {
    ...holding("saw", "thrust"),
    west: {
      male: ["tunic pinny:leather", "linen", "skullcap:leather"],
      female: ["kirtle pinny:leather", "linen", "biggin:leather"],
    },
    east: {
      male: ["rubakha pinny:leather", "linen", "kolpak:gold"],
      female: ["sarafan pinny:leather", "linen", "platok:gold"],
    },
  },
  weaver: {
    ...holding("distaff", "ply"),
    west: {
      male: ["tunic jerkin:trim", "cloth", "hood:trim"],
      female: ["kirtle pinny:trim", "cloth", "wimple:linen skullcap:trim"],
    },
    east: {
      male: ["kaftan jerkin:trim", "cloth", "fur:trim"],
      female: ["sarafan pinny:trim", "linen", "kichka:trim"],
    },
  },
  tanner: {
    ...holding("scraper", "thrust"),
    west: {
      male: ["tunic apron:leather stains:black", "bare", "hood:leather"],
      female: ["kirtle apron:leather stains:black", "bare", "hood:leather"],
    },
    east: {
      male: ["rubakha apron:leather stains:black", "bare", "papakha:leather"],
      female: ["sarafan apron:leather stains:black", "bare", "platok:leather"],
    },
  },
  merchant: {
    ...holding("scales", "ply"),
    west: {
      male: ["gown satchel:leather", "cloth", "beret feather:linen"],
      female: ["gown satchel:leather", "cloth", "hennin:blue"],
    },
    east: {
      male: ["kaftan satchel:leather", "cloth", "fur:green"],
      female: ["sarafan satchel:leather", "cloth", "kokoshnik:red"],
    },
  },
  healer: {
    ...holding("herbs", "ply"),
    west: {
      male: ["gown:linen satchel", "linen", "hood:red"],
      female: ["kirtle:linen satchel", "linen", "wimple:linen hood:red"],
    },
    east: {
      male: ["kaftan:linen satchel", "linen", "skufia:green"],
      female: ["sarafan:linen satchel", "linen", "platok:green"],
    },
  },
  scribe: {
    ...holding("quill", "ply"),
    west: {
      male: ["gown:black sash", "black", "skullcap:black"],
      female: ["gown:black sash", "black", "wimple:linen skullcap:black"],
    },
    east: {
      male: ["kaftan:black sash", "black", "skufia:black"],
      female: ["sarafan:black sash", "black", "kichka:black"],
    },
  },
  brewer: {
    ...holding("paddle", "thrust"),
    west: {
      male: ["tunic apron:gold", "linen", "beret:leather"],
      female: ["kirtle apron:gold", "linen", "slouch:black"],
    },
    east: {
      male: ["rubakha apron:gold", "cloth", "papakha:black"],
      female: ["sarafan apron:gold", "linen", "kichka:red"],
    },
  },
  potter: {
    ...holding("jug", "ply"),
    west: {
      male: ["tunic apron:linen stains:leather", "bare", "biggin:red"],
      female: ["kirtle apron:linen stains:leather", "bare", "biggin:red"],
    },
    east: {
      male: ["rubakha apron:linen stains:leather", "bare", "skufia:leather"],
      female: ["sarafan apron:linen stains:leather", "bare", "kichka:leather"],
    },
  },
  minstrel: {
    ...holding("lute", "ply"),
    west: {
      male: ["tunic motley:linen", "red", "coxcomb"],
      female: ["kirtle motley:red", "red", "coxcomb"],
    },
    east: {
      male: ["rubakha motley:gold", "green", "kolpak:green feather:red"],
      female: ["sarafan motley:gold", "green", "kokoshnik feather:gold"],
      ...holding("domra", "ply"),
    },
  },
  beekeeper: {
    ...holding("skep", "ply"),
    west: {
      male: ["gown:linen sash", "linen", "net straw"],
      female: ["kirtle:linen sash", "linen", "net straw"],
    },
    east: {
      male: ["kaftan:linen sash", "linen", "net kolpak:gold"],
      female: ["sarafan:linen sash", "linen", "net felt"],
    },
  },
};

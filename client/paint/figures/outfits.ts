import type { Look, Outfit } from "../../../sim/folk/look.ts";
import type { Style } from "../../../sim/land/plan.ts";

/** Letters for an arm: its lit side, its shaded side, and the line that parts it from the body. */
const SLEEVES = {
  cloth: "Ccx",
  linen: "Ppq",
  leather: "BbN",
  bare: "Ssk",
  mail: "MmU",
  black: "uUk",
};
type Sleeve = keyof typeof SLEEVES;

/** How a tool is moved in work. */
export type Labour = "chop" | "sweep" | "thrust";

/** Names are those of grids in hats.txt and tools.txt. */
interface Cut {
  sleeve: Sleeve;
  hat?: string;
}

interface Wardrobe extends Record<Style, Cut & { female?: Partial<Cut> }> {
  tool: string;
  labour: Labour;
  /** In hand while standing and walking. */
  carries?: string;
}

const WORKADAY: Wardrobe = {
  tool: "broom",
  labour: "sweep",
  west: { sleeve: "cloth" },
  east: { sleeve: "cloth", hat: "fur" },
};

export const WARDROBES: Readonly<Record<Outfit, Wardrobe>> = {
  plain: {
    tool: "broom",
    labour: "sweep",
    west: { sleeve: "cloth", female: { sleeve: "linen" } },
    east: { sleeve: "cloth", female: { sleeve: "linen", hat: "kerchief" } },
  },
  adventurer: {
    tool: "axe",
    labour: "chop",
    west: { sleeve: "cloth" },
    east: { sleeve: "cloth" },
  },
  woodsman: {
    tool: "axe",
    labour: "chop",
    carries: "axe",
    west: { sleeve: "linen", hat: "hood" },
    east: { sleeve: "leather", hat: "fur" },
  },
  farmer: {
    tool: "hoe",
    labour: "chop",
    carries: "hoe",
    west: { sleeve: "linen", hat: "straw" },
    east: { sleeve: "linen", hat: "felt", female: { hat: "kerchief" } },
  },
  smith: {
    tool: "hammer",
    labour: "chop",
    carries: "hammer",
    west: { sleeve: "bare", hat: "band" },
    east: { sleeve: "bare", hat: "band" },
  },
  host: {
    tool: "broom",
    labour: "sweep",
    carries: "tankard",
    west: { sleeve: "linen", female: { sleeve: "cloth", hat: "coif" } },
    east: { sleeve: "cloth", female: { sleeve: "linen", hat: "crest" } },
  },
  priest: {
    tool: "censer",
    labour: "sweep",
    west: { sleeve: "linen", hat: "mitre" },
    east: { sleeve: "black", hat: "cowl" },
  },
  guard: {
    tool: "spear",
    labour: "thrust",
    carries: "spear",
    west: { sleeve: "mail", hat: "kettle" },
    east: { sleeve: "cloth", hat: "spire" },
  },
  ruler: WORKADAY,
  noble: WORKADAY,
  miller: WORKADAY,
  baker: WORKADAY,
  fisher: WORKADAY,
  hunter: WORKADAY,
  herder: WORKADAY,
  miner: WORKADAY,
  mason: WORKADAY,
  carpenter: WORKADAY,
  weaver: WORKADAY,
  tanner: WORKADAY,
  merchant: WORKADAY,
  healer: WORKADAY,
  scribe: WORKADAY,
  brewer: WORKADAY,
  potter: WORKADAY,
  minstrel: WORKADAY,
  beekeeper: WORKADAY,
};

function cutOf({ outfit, style, sex }: Look): Cut {
  const cut = WARDROBES[outfit][style];
  return sex === "female" ? { ...cut, ...cut.female } : cut;
}

export function hatOf(look: Look): string | undefined {
  return cutOf(look).hat;
}

export function sleeveOf(look: Look): string {
  return SLEEVES[cutOf(look).sleeve];
}

export function carriedBy({ outfit, build }: Look): string | undefined {
  if (build === "child") return undefined;
  const leansOnCane = build === "elder" && outfit !== "adventurer";
  return WARDROBES[outfit].carries ?? (leansOnCane ? "cane" : undefined);
}

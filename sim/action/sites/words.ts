import { type Amount, type Range, TICKS_PER_HOUR, TICKS_PER_YEAR } from "../../core/mod.ts";
import { ANNAL_ROLES } from "../../folk/annal_kinds.ts";
import { type FolkContext, MOVE } from "../../folk/vocabulary.ts";
import { SITE_KINDS, type SiteKind } from "../../land/sites/site_plan.ts";
import {
  declaredNoun,
  everyField,
  field,
  findDeclaration,
  findField,
  getField,
  ITEM,
  joinVocabularies,
  listedNoun,
  listOf,
  NAME,
  namesOf,
  perLore,
  range,
  readerOf,
  TEXT,
  ticks,
  whole,
} from "../../lore/mod.ts";
import { CREATURE } from "../creatures/vocabulary.ts";
import { DROPS, dropsOf, MAY_DROP } from "../drop_words.ts";
import type { Drop, Move } from "../kinds.ts";
import { moveCalled } from "../move_vocabulary.ts";

const MOST_TIER = 4;
/** A chest's richness is its site's tier, and up to two more for lying deep or being hidden. */
export const MOST_RICHNESS = MOST_TIER + 2;

const TENANTS_EXAMPLE = "tenants squatters\n  name: the squatters\n  move into fortress\n" +
  "  field rat at tiers 1-4\n  follow cutthroat at tiers 1-4\n" +
  "  sign: Somebody has hung out washing.\n  ending: were turned out\nend";
const HOARD_EXAMPLE = "hoard petty_cash\n  lies in fortress\n  richness 1-2\n  drops 5-9 coin\nend";

export const SITE_KIND = listedNoun("site_kind", SITE_KINDS, {
  doc: "One of the three kinds of site.",
  example: HOARD_EXAMPLE,
});

export const ORIGIN = listedNoun("origin", Object.keys(ANNAL_ROLES), {
  doc: "The kind of annal that made a site, or followed from its making.",
  example: "hoard war_chest\n  lies in fortress\n  left by fortifying\n  drops 20 coin\nend",
});

const TENANTS = declaredNoun("tenants", {
  doc: "Those who hold a site.",
  example: "hoard toll_box\n  lies in fortress\n  left by tenants hob_warband\n  drops 9 coin\nend",
});

const ORIGINS = field(["left", "by", listOf(ORIGIN)], {
  doc: "Only in a site that one of these kinds of annal made.",
  example: "left by burial, vaulting",
});

const TENANT_FIELDS = {
  first: field(["haunt", listOf(SITE_KIND)], {
    doc: "The kinds of site that they may have held from the first.",
    example: "haunt dungeon, temple",
  }),
  later: field(["move", "into", listOf(SITE_KIND)], {
    doc: "The kinds of site that they may take over once it has been cleared.",
    example: "move into fortress",
  }),
  origins: ORIGINS,
  foes: field(["field", CREATURE, "at", "tiers", range(1, MOST_TIER)], {
    doc: "What is met in the rooms of a site of these tiers.",
    example: "field rat at tiers 1-2",
    repeats: true,
    required: true,
  }),
  bosses: field(["follow", CREATURE, "at", "tiers", range(1, MOST_TIER)], {
    doc: "What may stand before the goal. They hold no site of a tier that has none.",
    example: "follow cutthroat at tiers 1-4",
    repeats: true,
    required: true,
  }),
  sign: field(["sign", TEXT], {
    doc: "What a player notices on coming in. Each site has one of them.",
    example: "sign: Somebody has hung out washing.",
    repeats: true,
    required: true,
  }),
  ending: field(["ending", TEXT], {
    doc: "What the chronicle says after their name, once they are beaten.",
    example: "ending: were turned out",
    required: true,
  }),
};

export interface Muster {
  creature: string;
  tiers: Range;
}

export interface Tenants {
  id: string;
  name: string;
  haunts: SiteKind[];
  movesInto: SiteKind[];
  /** Kinds of annal. Null for any. */
  origins: string[] | null;
  foes: Muster[];
  bosses: Muster[];
  signs: string[];
  ending: string;
}

export const tenantsOf = readerOf("tenants", (block): Tenants => {
  const muster = ([creature, tiers]: [string, Range]): Muster => ({ creature, tiers });
  return {
    id: block.name,
    name: namesOf(block).name,
    haunts: findField(block, TENANT_FIELDS.first) ?? [],
    movesInto: findField(block, TENANT_FIELDS.later) ?? [],
    origins: findField(block, ORIGINS) ?? null,
    foes: everyField(block, TENANT_FIELDS.foes).map(muster),
    bosses: everyField(block, TENANT_FIELDS.bosses).map(muster),
    signs: everyField(block, TENANT_FIELDS.sign).flat(),
    ending: getField(block, TENANT_FIELDS.ending),
  };
});

const HOARD_FIELDS = {
  kinds: field(["lies", "in", listOf(SITE_KIND)], {
    doc: "The kinds of site whose chests may hold it.",
    example: "lies in dungeon, temple",
    required: true,
  }),
  richness: field(["richness", range(1, MOST_RICHNESS)], {
    doc: "The site's tier, with 1 more in its deeper half, and 1 more in a secret or at the goal.",
    example: "richness 1-2",
  }),
  origins: ORIGINS,
  tenants: field(["left", "by", "tenants", listOf(TENANTS)], {
    doc: "Only while these hold the site.",
    example: "left by tenants hob_warband",
  }),
  sight: field(["sight", TEXT], {
    doc: "What the player sees as the lid comes up.",
    example: "sight: A year's pay, never paid.",
  }),
};

export interface Hoard {
  kinds: SiteKind[];
  richness: Range;
  /** Each is null for any. */
  origins: string[] | null;
  tenants: string[] | null;
  sight: string | null;
  drops: Drop[];
}

export const hoardsOf = readerOf("hoard", (block): Hoard => ({
  kinds: getField(block, HOARD_FIELDS.kinds),
  richness: findField(block, HOARD_FIELDS.richness) ?? { least: 1, most: MOST_RICHNESS },
  origins: findField(block, ORIGINS) ?? null,
  tenants: findField(block, HOARD_FIELDS.tenants) ?? null,
  sight: findField(block, HOARD_FIELDS.sight) ?? null,
  drops: dropsOf(block),
}));

const DELVING_FIELDS = {
  spikes: field(["spikes", "strike", "with", MOVE], {
    doc: "The blow of a timed trap.",
    example: "spikes strike with spike_thrust",
    required: true,
  }),
  light: field(["lights", "with", ITEM], {
    doc: "What a site lends for its braziers and dark rooms.",
    example: "lights with lantern",
    required: true,
  }),
  hook: field(["crosses", "with", ITEM], {
    doc: "What a site lends for its gaps.",
    example: "crosses with grappling_hook",
    required: true,
  }),
  bombs: field(["blasts", "with", whole(1, 9), ITEM], {
    doc: "What a site lends for its cracked walls, as often as they run out.",
    example: "blasts with 3 bomb",
    required: true,
  }),
  outfit: field(["calls", "for", whole(1, 99), ITEM, "at", "tiers", range(1, MOST_TIER)], {
    doc: "What sites of these tiers are balanced for, beyond the birthright. Bots take it in.",
    example: "calls for 1 longsword at tiers 2-4",
    repeats: true,
  }),
  vacancy: field(["stands", "empty", "for", ticks(TICKS_PER_HOUR, TICKS_PER_YEAR)], {
    doc: "How long a cleared site waits for new tenants.",
    example: "stands empty for 3 days",
    required: true,
  }),
};

export interface Delving {
  spikes: Move;
  tools: Record<"lantern" | "hook" | "bombs", Amount>;
  vacancyTicks: number;
  outfit: { amount: Amount; tiers: Range }[];
}

export const delvingOf = perLore((lore): Delving => {
  const block = findDeclaration(lore, "delving");
  const [bombs] = block ? everyField(block, DELVING_FIELDS.bombs) : [];
  if (!block || !bombs) throw new RangeError("The lore does not declare `delving`.");
  return {
    spikes: moveCalled(lore, getField(block, DELVING_FIELDS.spikes)),
    tools: {
      lantern: { good: getField(block, DELVING_FIELDS.light), count: 1 },
      hook: { good: getField(block, DELVING_FIELDS.hook), count: 1 },
      bombs: { good: bombs[1], count: bombs[0] },
    },
    vacancyTicks: getField(block, DELVING_FIELDS.vacancy),
    outfit: everyField(block, DELVING_FIELDS.outfit)
      .map(([count, good, tiers]) => ({ amount: { good, count }, tiers })),
  };
});

/** What writers can say of who holds a site, and what lies in it. */
export const DELVING_WORDS = joinVocabularies<FolkContext>({
  nouns: [SITE_KIND, ORIGIN, TENANTS],
  declarations: [{
    kind: "tenants",
    doc: "Those who hold a dungeon, a fortress or a temple. One that fits the site is drawn.",
    example: TENANTS_EXAMPLE,
    fields: [NAME, ...Object.values(TENANT_FIELDS)],
  }, {
    kind: "hoard",
    doc: "What a site's chest may hold. One that fits is drawn, by choice one `left by` something.",
    example: HOARD_EXAMPLE,
    fields: [...Object.values(HOARD_FIELDS), DROPS, MAY_DROP],
  }, {
    kind: "delving",
    doc: "What all sites have in common.",
    example: ["delving", ...Object.values(DELVING_FIELDS).map(({ example }) => `  ${example}`)]
      .join("\n") + "\nend",
    names: "none",
    required: true,
    fields: Object.values(DELVING_FIELDS),
  }],
});

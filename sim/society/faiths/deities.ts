import { CREATURE } from "../../action/creatures/fields.ts";
import { ORIGIN } from "../../action/sites/words.ts";
import { PERSON, SETTLEMENT } from "../../folk/vocabulary.ts";
import {
  type DeclarationKind,
  everyField,
  findField,
  getField,
  ITEM,
  listOf,
  PHRASE,
  PROSE,
  readerOf,
  TEXT,
} from "../../lore/mod.ts";
import type { Charge, Tincture } from "../banners.ts";
import { fieldsShownIn, speakerOf } from "../phrasing.ts";
import { CHARGE, PURSUIT, type Pursuit, SUITS, THEME, TINCTURE } from "./nouns.ts";

const EXAMPLE = `deity the_kettle
  stands for the_flame, the_hearth
  favours warding
  blesses ale, bread
  bears flame
  colours red, black
  sends fire_beetle
  clergy: Pourer
  feast: First Boil
  god: [Old Kettle|the Singer on the Hob]
  faithful: the Pourers of {here}
  myth: {God} sang before there was anyone to hear.
  sign: Somewhere, a lid rattles.
  dream: You dream that you are nearly ready.
  omen: Every fire near you sinks.
  mercy: Steam hides you, and the blow goes wide.
end`;

const line = fieldsShownIn(EXAMPLE);

export const DEITY_FIELDS = {
  themes: line(
    ["stands", "for", listOf(THEME)],
    "Its faith is made of parts that suit these, and most of all the first.",
  ),
  pursuit: line(["favours", PURSUIT], "What its faith is good for. No taboo of it hinders this."),
  goods: line(["blesses", listOf(ITEM)], "A devout settlement makes half as much again of these."),
  charges: line(["bears", listOf(CHARGE)], "Its faith's symbol has one of these."),
  fields: line(["colours", listOf(TINCTURE)], "And is of one of these."),
  scourge: line(["sends", CREATURE], "What comes for those who go on angering it."),
  clergy: line(["clergy", TEXT], "What one of its priests is called."),
  feasts: line(["feast", TEXT], "The name of a holy day.", { repeats: true }),
  god: line(["god", PROSE], "Its name in one world."),
  faithful: line(["faithful", PROSE], "The name of its faith, which arose `here`."),
  myth: line(["myth", PROSE], "What its people tell of it."),
  sign: line(["sign", PROSE], "What a player notices who has pleased it."),
  dream: line(["dream", PROSE], "What it sends to one who is in its favour."),
  omen: line(["omen", PROSE], "What follows at once on a broken taboo."),
  mercy: line(["mercy", PROSE], "How it turns a killing blow."),
  isWeird: line(["comes", "of", "the", "weird"], "It is worshipped only after a leak.", {
    example: "comes of the weird",
  }),
};

/** `cause` is the title of the event that the faith came of. */
const ROLES = { god: PHRASE, here: SETTLEMENT, founder: PERSON, cause: PHRASE };

export const faithSays = speakerOf(ROLES);

export interface Deity {
  id: string;
  themes: string[];
  pursuit: Pursuit;
  goods: string[];
  charges: Charge[];
  fields: Tincture[];
  scourge: string;
  clergy: string;
  feasts: string[];
  isWeird: boolean;
}

export const deitiesOf = readerOf("deity", (block): Deity => ({
  id: block.name,
  themes: getField(block, DEITY_FIELDS.themes),
  pursuit: getField(block, DEITY_FIELDS.pursuit),
  goods: getField(block, DEITY_FIELDS.goods),
  charges: getField(block, DEITY_FIELDS.charges),
  fields: getField(block, DEITY_FIELDS.fields),
  scourge: getField(block, DEITY_FIELDS.scourge),
  clergy: getField(block, DEITY_FIELDS.clergy),
  feasts: everyField(block, DEITY_FIELDS.feasts).map(([name]) => name),
  isWeird: everyField(block, DEITY_FIELDS.isWeird).length > 0,
}));

const GENESIS_EXAMPLE = `genesis the_dry_loft
  suits the_deep
  follows flood
  story: {Founder's full_name} sat out {cause} in a loft in {here}, and {god} kept {founder:them} company.
end`;

const genesisLine = fieldsShownIn(GENESIS_EXAMPLE);

export const GENESIS_FIELDS = {
  events: genesisLine(
    ["follows", listOf(ORIGIN)],
    "The kinds of annal that it comes of. Without this, it is for a faith that no other fits.",
    { isOptional: true },
  ),
  isLeak: genesisLine(["comes", "of", "a", "leak"], "Its `cause` is a leak, during play.", {
    example: "comes of a leak",
  }),
  story: genesisLine(["story", PROSE], "How it began. The `founder` lived through the `cause`."),
};

export interface Genesis {
  id: string;
  themes: string[];
  events: string[];
  isLeak: boolean;
}

export const genesesOf = readerOf("genesis", (block): Genesis => ({
  id: block.name,
  themes: getField(block, SUITS),
  events: findField(block, GENESIS_FIELDS.events) ?? [],
  isLeak: everyField(block, GENESIS_FIELDS.isLeak).length > 0,
}));

export const DEITY_KINDS: readonly DeclarationKind[] = [{
  kind: "theme",
  doc:
    "Something that gods stand for. A faith is made only of parts that share one with its deity.",
  example: "theme the_loom\nend",
}, {
  kind: "deity",
  doc: "A god round which a faith can be generated. One that a `faith` worships is kept for that.",
  example: EXAMPLE,
  provides: ROLES,
  fields: Object.values(DEITY_FIELDS),
}, {
  kind: "genesis",
  doc: "A way for a faith to begin.",
  example: GENESIS_EXAMPLE,
  provides: ROLES,
  fields: [SUITS, ...Object.values(GENESIS_FIELDS)],
}];

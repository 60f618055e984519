import {
  type Declaration,
  type DeclarationKind,
  field,
  listedNoun,
  type Lore,
  NUMBER,
  type Objection,
  PHRASE,
  PROSE,
} from "../../lore/mod.ts";
import type { AnnalKind } from "../annal_kinds.ts";
import { PROSE_VOCABULARY } from "../troubles/wording.ts";
import { PERSON, SETTLEMENT } from "../vocabulary.ts";
import { foreignPhraseIn, phrasesOf } from "../vocabulary/annals.ts";

const DOWNFALLS = [
  "barrow_breaking",
  "entombment",
  "cave_in",
  "shutting",
  "storming",
  "slighting",
  "purge",
  "vigil",
] as const satisfies AnnalKind[];

export const DOWNFALL = listedNoun("site_ending", DOWNFALLS, {
  doc: "The kind of annal that left a site to the dead.",
  example:
    "inscriptions plain_mine\n  cut before cave_in\n  outside: {Site}.\n  tablet: Mind your head.\n" +
    "  of the relic: {Relic}.\n  of the dead: {deceased}.\n  by the goal: Too deep.\nend",
});

/** What any words about a site may speak of. */
export const SITE_ROLES = {
  site: PHRASE,
  here: SETTLEMENT,
  founder: PERSON,
  foe: PERSON,
  built: NUMBER,
  fell: NUMBER,
  idol: PHRASE,
  relic: PHRASE,
  donor: PERSON,
};

export const INSCRIPTION_ROLES = { deceased: PERSON, fate: PHRASE };
export const TIDING_ROLES = { hero: PHRASE, heir: PERSON, bearing: PHRASE, paces: NUMBER };

const prose = (words: string, doc: string, example: string, repeats = false) =>
  field([...words.split(" "), PROSE] as [string, typeof PROSE], {
    doc,
    example: `${words}: ${example}`,
    required: true,
    repeats,
  });

export const CUT_BEFORE = field(["cut", "before", DOWNFALL], {
  doc: "They are for the sites that ended so. Of several that are, each site has one.",
  example: "cut before cave_in",
  required: true,
});

export const INSCRIPTION_FIELDS = {
  outside: prose("outside", "On the stone by the door.", "{Site}. Sunk in {built}."),
  tablet: prose("tablet", "Each is the next that is come to inside.", "Mind your head.", true),
  relic: prose("of the relic", "After the first tablet, if it has one.", "{Relic} is below."),
  dead: prose(
    "of the dead",
    "Once the tablets run out, these take turns at naming each `deceased`, who died by their `fate`.",
    "{deceased's full_name} died {fate}.",
    true,
  ),
  goal: prose("by the goal", "The lines of the last tablet.", "We dug too deep.", true),
};

export const TIDING_FIELDS = {
  clearing: prose("clearing", "The title of the annal of its first clearing.", "{Site} Is Cleared"),
  cleared: prose("cleared", "That annal's text.", "{hero} cleared {site}."),
  finding: prose("finding", "The title of the annal of its relic's finding.", "{Relic} Is Found"),
  found: prose("found", "That annal's text.", "{hero} found {relic}."),
  taken: prose("taken", "What the first finder knows of the relic.", "It was {founder}'s."),
  fetch: prose("taken again", "What a later one knows. The first was `hero`.", "It is a copy."),
  heir: prose("wanted", "After either, while it has an `heir`.", "{heir} would want it."),
  map: prose("mapped", "When a map shows it, so many `paces` off on a `bearing`.", "It is {site}."),
  blank: prose("unmapped", "When a map has nothing new to show.", "You know all this."),
  signpost: prose("scratched", "On a signpost near it.", "{Site}, {paces} paces {bearing}."),
  scrawl: prose(
    "scrawled",
    "What a later visitor left. These take turns on the tablets that a site's own words do not reach.",
    "{founder} snores.",
    true,
  ),
  memorial: prose("added", "On the memorial of an event that led to it.", "See {site}."),
};

const KNOWN_PHRASES = phrasesOf(PROSE_VOCABULARY);

function checkPlayerless({ fields }: Declaration, lore: Lore): Objection[] {
  return fields.flatMap((use) => {
    const foreign = foreignPhraseIn(use, lore, KNOWN_PHRASES);
    const text = `These words are the same for every player, so they cannot ask \`${foreign}\`.`;
    return foreign ? [{ line: use.line, text }] : [];
  });
}

const blockOf = (heading: string, fields: readonly { example: string }[]): string =>
  [heading, ...fields.map(({ example }) => `  ${example}`), "end"].join("\n");

const CUT = [CUT_BEFORE, ...Object.values(INSCRIPTION_FIELDS)];

export const SITE_PROSE_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "inscriptions",
  doc: "What is written on a site's stones. It was `built` for its `founder` by the people of " +
    "`here`, and `fell` to its `foe`. Its `relic` came from the `donor`. A site with no foe or " +
    "donor has the founder in their place.",
  example: blockOf("inscriptions plain_mine", CUT),
  covers: CUT_BEFORE,
  provides: { ...SITE_ROLES, ...INSCRIPTION_ROLES },
  fields: CUT,
  check: checkPlayerless,
}, {
  kind: "site_tidings",
  doc: "What the game says of a site as players find, clear and rob it. It has the roles of " +
    "`inscriptions`, and `hero` is the players' names.",
  example: blockOf("site_tidings", Object.values(TIDING_FIELDS)),
  names: "none",
  required: true,
  provides: { ...SITE_ROLES, ...TIDING_ROLES },
  fields: Object.values(TIDING_FIELDS),
  check: checkPlayerless,
}];

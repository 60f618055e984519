import { STAGES } from "../../core/deeds/weird.ts";
import { PLAYER } from "../../folk/vocabulary.ts";
import { SITE_KINDS } from "../../land/sites/site_plan.ts";
import {
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  field,
  listedNoun,
  listOf,
  NAME,
  type Objection,
  PROSE,
  type SectionKind,
  TEXT,
  type Vocabulary,
  whole,
} from "../../lore/mod.ts";
import { HUE, SENSE_FIELDS, SIGHT, SOUND } from "./senses.ts";
import { TWIST_WORDS, twistingsIn } from "./twists.ts";

export const WEIRD = declaredNoun("weird", {
  doc: "A weird event, by the name of its declaration.",
  example: "let dread be the_latecomer",
  isName: true,
});

const SITE_KIND = listedNoun("site_kind", SITE_KINDS, {
  doc: "One of the three kinds of site.",
  example: "let haunt be fortress",
});

export const WEIRD_FIELDS = {
  about: field(["about", TEXT], {
    doc: "What it does, in a line, for writers and hosts. No player is shown it.",
    example: "about: A double repeats all that you do.",
    required: true,
  }),
  suits: field(["suits", listOf(SITE_KIND)], {
    doc: "The kinds of site that it is placed in. Without this, any.",
    example: "suits dungeon, temple",
  }),
  gentle: field(["gentle"], {
    doc: "It may be placed in the small sites that new players find first.",
    example: "gentle",
  }),
  hue: field(["colour", HUE], {
    doc: "The colour of its sights. Without this, violet.",
    example: "colour ashen",
  }),
  sign: field(["sign", PROSE], {
    doc: "What the journal notes when the player first meets it.",
    example: "sign: I heard one footstep too many.",
    required: true,
  }),
  rule: field(["rule", PROSE], {
    doc: "What the journal notes once its rule has been seen at work.",
    example: "rule: It does whatever I did three seconds ago.",
    required: true,
  }),
  knack: field(["knack", PROSE], {
    doc: "What the journal notes once the player has turned it to use.",
    example: "knack: Swing at nothing, and lead them to the spot.",
    required: true,
  }),
};

export const MOST_STAGE_SECONDS = 180;

export const WEIRD_STAGE_FIELDS = {
  lasts: field(["lasts", whole(5, MOST_STAGE_SECONDS), "seconds"], {
    doc: "Its length in seconds of play. Without this, a hint takes 20, a turn 70, a shock 25, " +
      "and what is carried 30.",
    example: "lasts 40 seconds",
  }),
  ...SENSE_FIELDS,
};

const STAGE: SectionKind = {
  kind: "stage",
  names: STAGES,
  required: ["hint", "turn", "shock"],
  doc: "A part of a weird's course: `hint`, `turn`, `shock`, and after a lull the turn again. " +
    "`carried` takes the place of those two outside. Its actions are done as it begins, and its " +
    "other lines hold while it lasts.",
  example: "stage turn\n  tell player: It has caught up.\n  send double 3 seconds behind\nend",
  fields: [...Object.values(WEIRD_STAGE_FIELDS), ...Object.values(TWIST_WORDS)],
  holds: ["actions"],
};

function objectionsTo({ sections, line }: Declaration): Objection[] {
  if (sections.some((section) => twistingsIn(section).length > 0)) return [];
  const text = `This weird changes no rule. Give a stage a line such as ` +
    `\`${TWIST_WORDS.double.example}\`.`;
  return [{ line, text, isWarning: true }];
}

const WEIRD_KIND: DeclarationKind = {
  kind: "weird",
  doc: "Something that lives in a site and changes the rules there.",
  example: "weird wet_paint\n  about: Footprints bite.\n  sign: The floor is tacky.\n" +
    "  rule: My footprints bite.\n  knack: They bite what follows me.\n" +
    "  stage hint\n    sounds like dripping\n  end\n" +
    "  stage turn\n    leave footprints for 6 seconds with 5 damage\n  end\n" +
    "  stage shock\n    leave footprints for 15 seconds with 10 damage\n  end\nend",
  provides: { player: PLAYER },
  fields: [NAME, ...Object.values(WEIRD_FIELDS)],
  holds: ["roles"],
  sections: [STAGE],
  check: objectionsTo,
};

export const WEIRD_WORDS = {
  declarations: [WEIRD_KIND],
  nouns: [WEIRD, SITE_KIND, HUE, SIGHT, SOUND],
} satisfies Partial<Vocabulary<unknown>>;

import { SITE_KIND } from "../../action/sites/words.ts";
import { STAGES } from "../../core/deeds/weird.ts";
import { PLAYER } from "../../folk/vocabulary.ts";
import {
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  field,
  listOf,
  NAME,
  type Objection,
  PROSE,
  type SectionKind,
  TEXT,
  type Vocabulary,
  whole,
} from "../../lore/mod.ts";
import { SITE } from "../vocabulary/sites.ts";
import { APPARITION, APPARITION_KIND } from "./apparitions.ts";
import { HUE, SENSE_FIELDS, SIGHT, SOUND } from "./senses.ts";
import { TWIST_WORDS, twistingsIn, UNCARRIED, wordingOf } from "./twists.ts";

export const WEIRD = declaredNoun("weird", {
  doc: "A weird event, by the name of its declaration.",
  example: "let dread be the_latecomer",
  isName: true,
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
    doc: "Its length in seconds of play. Without this, a hint takes 15, a turn 55, a shock 20, " +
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
    "other lines hold while it lasts. The first rule that it changes is the one that the journal " +
    "is about.",
  example: "stage turn\n  tell player: It has caught up.\n  send double 3 seconds behind\nend",
  fields: [...Object.values(WEIRD_STAGE_FIELDS), ...Object.values(TWIST_WORDS)],
  holds: ["actions"],
};

function objectionsTo({ sections, line }: Declaration): Objection[] {
  const all = sections.flatMap(twistingsIn), objections: Objection[] = [];
  const carried = sections.filter(({ name }) => name === "carried").flatMap(twistingsIn);
  for (const twisting of carried.filter(({ name }) => UNCARRIED.includes(name))) {
    const text = `\`${wordingOf(twisting)}\` cannot be carried outside, where it would bring ` +
      "a foe into a village. Move it to the turn or the shock.";
    objections.push({ line: twisting.line, text });
  }
  const exodus = all.find(({ name }) => name === "exodus");
  if (exodus && !all.some(({ name }) => name === "breed")) {
    const text = "No coin is bred here, so none would leave. Give an earlier stage a line such " +
      `as \`${TWIST_WORDS.breed.example}\`.`;
    objections.push({ line: exodus.line, text });
  }
  if (all.length === carried.length) {
    const text = "This weird changes no rule in its site. Give its turn a line such as " +
      `\`${TWIST_WORDS.double.example}\`.`;
    objections.push({ line, text, isWarning: true });
  }
  return objections;
}

const WEIRD_KIND: DeclarationKind = {
  kind: "weird",
  doc: "Something that lives in a site and changes the rules there. `lair` is that site.",
  example: "weird pin_money\n  about: Coin breeds, and has weight.\n  sign: My purse is warm.\n" +
    "  rule: The richer I get, the slower.\n  knack: It all goes into the blow.\n" +
    "  stage hint\n    breed coin every 5 seconds up to 20\n  end\n" +
    "  stage turn\n    weigh purse at 20 coin\n  end\n" +
    "  stage shock\n    weigh purse at 5 coin\n  end\nend",
  provides: { player: PLAYER, lair: SITE },
  fields: [NAME, ...Object.values(WEIRD_FIELDS)],
  holds: ["roles"],
  sections: [STAGE],
  check: objectionsTo,
};

export const WEIRD_WORDS = {
  declarations: [WEIRD_KIND, APPARITION_KIND],
  nouns: [WEIRD, APPARITION, HUE, SIGHT, SOUND],
} satisfies Partial<Vocabulary<unknown>>;

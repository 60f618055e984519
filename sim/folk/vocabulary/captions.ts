import {
  type Declaration,
  type DeclarationKind,
  field,
  findDeclaration,
  findField,
  lineOfField,
  type Objection,
  perLore,
  TEXT,
} from "../../lore/mod.ts";
import { MOST_CAPTION_LETTERS } from "../handfuls.ts";

const DOINGS = [
  "at_home",
  "resting",
  "sweeping",
  "playing",
  "going_home",
  "asleep",
  "off_to_bed",
  "woken",
  "sick_in_bed",
  "feeling_ill",
  "eating",
  "off_to_eat",
  "going_to_work",
  "on_guard",
  "keeping_the_stall",
  "keeping_the_watch",
  "waiting_out_the_rain",
  "getting_out_of_the_rain",
  "off_to_play",
  "playing_tag",
  "playing_ball",
  "hopping",
  "drinking",
  "off_to_the_inn",
  "at_market",
  "marketing",
  "drawing_water",
  "fetching_water",
  "passing_the_time",
  "out_for_a_walk",
  "praying",
  "going_to_pray",
  "going_to_the_shrine",
  "off_to_the_feast",
  "dancing",
  "feasting",
  "singing",
  "hiding",
  "fleeing",
  "fighting",
  "held_captive",
  "far_from_home",
  "waiting_for_you",
  "with_you",
] as const;

export type Captions = Readonly<Record<typeof DOINGS[number], string>>;

const FIELDS = DOINGS.map((doing) => {
  const words = doing.replaceAll("_", " ");
  return [
    doing,
    field([doing, TEXT], { doc: `Over one who is ${words}.`, example: `${doing}: ${words}` }),
  ] as const;
});

export const captionsOf = perLore((lore) => {
  const declaration = findDeclaration(lore, "captions");
  return Object.fromEntries(
    FIELDS.map(([doing, line]) => [doing, declaration ? findField(declaration, line) ?? "" : ""]),
  ) as Captions;
});

export function objectionsToCaption(caption: string, line: number): Objection[] {
  const text = `This is too long to show over a head: ${MOST_CAPTION_LETTERS} letters is the most.`;
  return caption.length > MOST_CAPTION_LETTERS ? [{ line, text }] : [];
}

export const CAPTIONS: DeclarationKind = {
  kind: "captions",
  doc:
    "What a passer-by reads over a villager who is not at their trade. A line that is left out shows nothing.",
  example: "captions\n  resting: with their feet up\nend",
  names: "none",
  fields: FIELDS.map(([, line]) => line),
  check: (declaration: Declaration) =>
    FIELDS.flatMap(([, line]) =>
      objectionsToCaption(findField(declaration, line) ?? "", lineOfField(declaration, line))
    ),
};

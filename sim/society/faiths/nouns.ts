import { MANNERS } from "../../folk/blights.ts";
import { ABOUT } from "../../folk/vocabulary/declarations.ts";
import {
  type Block,
  declaredNoun,
  field,
  getField,
  listedNoun,
  listOf,
  NAME,
  namesOf,
} from "../../lore/mod.ts";
import { CHARGES, TINCTURES } from "../banners.ts";

/** What a faith can be good for. */
export const PURSUITS = ["war", "warding", "gathering", "hunting", "wayfaring"] as const;
export type Pursuit = typeof PURSUITS[number];

export const FAITH_EXAMPLE = `faith the_lamplighters
  name: the Lamplighters
  worships last_ember
  asks face_the_foe, be_tempered
  forbids no_hiding
  keeps feeding_the_fire
  grants firebrand, flare_up, hearthlight
  celebrates day 9 of autumn: Wick Night
  myth: Somebody has to stay up.
end`;

const about = (doc: string): { doc: string; example: string } => ({ doc, example: FAITH_EXAMPLE });
const part = (kind: string) =>
  declaredNoun(kind, about(`A ${kind}, by the name of its declaration.`));

export const THEME = part("theme");
export const DEITY = part("deity");
export const TENET = part("tenet");
export const TABOO = part("taboo");
export const RITE = part("rite");
export const BOON = part("boon");
export const PURSUIT = listedNoun("pursuit", PURSUITS, about("What a faith can be good for."));
export const CHARGE = listedNoun("charge", CHARGES, about("A device that the art can draw."));
export const TINCTURE = listedNoun("tincture", TINCTURES, about("A colour of a banner."));
export const MANNER = listedNoun("manner", MANNERS, about("What a crowd can be seen to do."));

export const SUITS = field(["suits", listOf(THEME)], {
  doc: "It is given only to a deity that stands for one of these.",
  example: "suits the_flame, the_hearth",
  required: true,
});

/** What every part of a faith has. */
export const PART_FIELDS = [NAME, ABOUT, SUITS];

export interface Part {
  id: string;
  name: string;
  about: string;
  themes: string[];
}

export function partOf(block: Block): Part {
  const { name } = namesOf(block);
  return { id: block.name, name, about: getField(block, ABOUT), themes: getField(block, SUITS) };
}

import type { Ledgers } from "../../folk/round.ts";
import { type DeclarationKind, PHRASE } from "../../lore/mod.ts";
import { exampleOf, proseFields, speakerOf } from "../phrasing.ts";
import { DEITY_FIELDS, faithSays } from "./deities.ts";
import type { Faith } from "./faith.ts";

const ROLES = { god: PHRASE, faith: PHRASE, matter: PHRASE, clergy: PHRASE };

const FIELDS = proseFields({
  professed: ["A villager names their faith.", "I am of {faith}."],
  whispered: ["They name one that is hunted there.", "Hush. I am of {faith}."],
  ordained: ["One of its `clergy` names it.", "I am {a clergy} of {faith}."],
  directed: ["They tell the way to a shrine, in the `matter`.", "Go to {matter}."],
  unknown: ["How a follower stands whom the god has yet to notice.", "{God} does not know you."],
  noticed: ["One who is nearing their next boon.", "{God} has noticed you."],
  heard: ["One who has a boon.", "{God} hears you."],
  beloved: ["One who may raise shrines and found a sect.", "{God} loves you."],
  accursed: ["One who is under wrath.", "{God} has turned from you."],
  joined: ["The player takes up the faith.", "You gave yourself to {god}."],
  renounced: ["They give it up.", "You turned your back on {god}."],
  prayed: ["They pray.", "You prayed."],
  offered: ["They give the `matter`.", "You left {matter}."],
  journeyed: [
    "They pray at a shrine that is new to them, in the `matter`.",
    "You came to {matter}.",
  ],
  feasted: ["They attend the feast that is the `matter`.", "You kept {matter}."],
  regaled: ["What a feast does for them.", "You are fed, and feel whole."],
  preached: ["They preach in the `matter`.", "You preached in {matter}."],
  raised: ["They raise a shrine in the `matter`.", "You raised a shrine in {matter}."],
  repented: ["They do penance with the `matter`.", "You paid {matter}."],
  unanswered: ["Nothing follows.", "No sign came."],
  granted: ["The boon that is the `matter` follows.", "{God} gave you {matter}."],
  withheld: ["Wrath follows.", "Your boons are gone until you atone."],
  scourged: ["Wrath on wrath: the `matter` are sent.", "{God} has sent {matter}."],
  softened: ["Wrath lessens.", "{God} is a little less cold."],
  forgiven: ["Wrath ends.", "{God} has forgiven you."],
  endangered: ["They are about to be killed.", "A blow should have killed you."],
  beggared: ["They have fallen, and lost their purse.", "You lost your purse."],
  restored: ["The god gives it back.", "It was on your pillow."],
  slept: ["They sleep.", "You slept."],
  troubled: ["The dream of one under wrath.", "You dream of a turned back."],
  schism: ["A player, the `matter`, founds a sect.", "{Matter} began {faith}."],
});

export type Verse = keyof typeof FIELDS;

export const LITANY_KIND: DeclarationKind = {
  kind: "litany",
  doc: "What is said of any faith, by its people and in a player's journal.",
  example: exampleOf("litany", FIELDS),
  names: "none",
  provides: ROLES,
  fields: Object.values(FIELDS),
};

const say = speakerOf(ROLES);

export function recite(
  ledgers: Ledgers,
  verse: Verse,
  { faith, ...roles }: { faith: Readonly<Faith>; matter?: string; clergy?: string },
): string {
  const line = { name: LITANY_KIND.kind, field: FIELDS[verse] };
  return say(ledgers, line, { god: faith.god, faith: faith.name, ...roles });
}

/** In the god's own voice. */
export function utter(
  ledgers: Ledgers,
  what: "sign" | "dream" | "omen" | "mercy",
  { deity: name, god, seat: here, founder }: Readonly<Faith>,
): string {
  return faithSays(ledgers, { name, field: DEITY_FIELDS[what] }, { god, here, founder });
}

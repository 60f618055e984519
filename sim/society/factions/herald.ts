import type { Ledgers } from "../../folk/round.ts";
import { capitalised, type DeclarationKind, PHRASE } from "../../lore/mod.ts";
import { exampleOf, proseFields, speakerOf } from "../phrasing.ts";

/** `us` did it, and `them` had it done to them. */
const ROLES = { us: PHRASE, them: PHRASE, place: PHRASE, who: PHRASE, matter: PHRASE };

const FIELDS = proseFields({
  fealty: ["Why a house stands by its crown, `them`.", "{Us} holds its land of {them}."],
  chartered: ["Why a guild or an order does.", "{Us} has its charter from {them}."],
  grudge: ["An old wrong, the `matter`.", "{Us} has not forgiven {them} for {matter}."],
  banditry: ["Why a lord hates a band, `us`.", "{Us} prey on the roads of {place}."],
  incident: ["Something sours the border.", "Men of {us} burnt a barn at {place}."],
  slight: ["Something sours two houses.", "{Who} of {us} insulted {them}."],
  dispatch: ["A player, `who`, carries word.", "{Who} carried word from {us} to {them}."],
  vengeance: ["The aim of one that has an enemy.", "To humble {them}."],
  victory: ["The aim of one that is at war.", "To win its war with {them}."],
  war: ["A declaration, over the `matter`.", "{Us} declared war on {them}. {Matter}"],
  peace: ["A peace.", "{Us} and {them} made peace."],
  alliance: ["An alliance.", "{Us} and {them} swore to stand together."],
  betrayal: ["An alliance or an oath is broken.", "{Us} broke faith with {them}."],
  homage: ["A company swears to a crown.", "{Who} swore {us} to {them}."],
  coronation: ["A company makes itself a crown.", "{Who} took a crown at {place}."],
  conquest: ["A holding falls.", "{Us} took {place} from {them}."],
  repulse: ["A siege fails.", "{Place} held out against {us}."],
  helped: ["Follows either, if players, `who`, were on the winning side.", "{Who} fought there."],
  slain: ["How a soldier died, as words that follow `died`.", "at the siege of {place}"],
  founding: ["A player founds a company.", "{Who} raised the banner of {us} at {place}."],
  claim: ["A company claims a fortress.", "{Us} took up {place}."],
  grant: ["A player is granted a village.", "{Us} granted {place} to {who}."],
  treason: ["A player turns coat, to `us`.", "{Who} went over from {them} to {us}."],
  succession: [
    "`who` takes the place of the `matter`.",
    "{Who} followed {matter} as head of {us}.",
  ],
  disbanding: ["A company ends.", "The banner of {us} came down."],
  hail: ["A member, `who`, is asked about their faction.", "I belong to {us}."],
  halt: ["A guard, `who`, comes for a wanted player.", "Stand, in the name of {us}!"],
  barred: ["A door is shut to an enemy or an outlaw.", "The door of {us} is barred to you."],
  curfew: ["A lord's door is shut for the night.", "It opens only to {us} before dawn."],
  deserted: ["A recruit, `who`, leaves for want of wages.", "{Who} has gone home unpaid."],
});

export type Tiding = keyof typeof FIELDS;

export const HERALD_KIND: DeclarationKind = {
  kind: "herald",
  doc:
    "What is said of any faction. `us` did it, `them` had it done to them, and `place` is where.",
  example: exampleOf("herald", FIELDS),
  names: "none",
  provides: ROLES,
  fields: Object.values(FIELDS),
};

const say = speakerOf(ROLES);

export function heraldSays(
  ledgers: Ledgers,
  tiding: Tiding,
  roles: Partial<Record<keyof typeof ROLES, string>>,
): string {
  return say(ledgers, { name: HERALD_KIND.kind, field: FIELDS[tiding] }, roles);
}

/** A heading such as "The Siege of Ashford". */
export function titled(what: string, name: string): string {
  return capitalised(`${what} ${name}`);
}

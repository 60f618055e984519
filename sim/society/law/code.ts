import type { Amount } from "../../core/mod.ts";
import { NATION } from "../../folk/vocabulary.ts";
import { ABOUT } from "../../folk/vocabulary/declarations.ts";
import {
  type DeclarationKind,
  declaredNoun,
  everyField,
  findField,
  getField,
  ITEM,
  listOf,
  type Lore,
  NAME,
  namesOf,
  readerOf,
  whole,
} from "../../lore/mod.ts";
import type { Conduct } from "../faiths/conduct.ts";
import { CONDUCT_FIELDS, conductOf, objectionsToConduct } from "../faiths/conduct_words.ts";
import { deitiesOf } from "../faiths/deities.ts";
import type { Faith } from "../faiths/faith.ts";
import { THEME } from "../faiths/nouns.ts";
import { fieldsShownIn } from "../phrasing.ts";

const EXAMPLE = `lawcode forest_law
  name: the Forest Law
  about: The deer are the crown's, and so are you.
  binds aldmark
  fines 20 coin for poaching
  pursues from 40 coin
  hunts the_dark
  fines heretics 15 coin
  takes timber for 3 coin
end`;

export const CRIME = declaredNoun("crime", {
  doc: "A crime, by the name of its declaration.",
  example: EXAMPLE,
});

const line = fieldsShownIn(EXAMPLE), isOptional = true;

const FIELDS = {
  nation: line(["binds", NATION], "Where it holds. Of two for one nation, the first counts."),
  fines: line(["fines", whole(1, 1000), "coin", "for", CRIME], "What is not listed is lawful.", {
    repeats: true,
    oncePer: CRIME,
  }),
  pursuit: line(
    ["pursues", "from", whole(1, 10_000), "coin"],
    "The bounty at which guards attack.",
  ),
  hunted: line(["hunts", listOf(THEME)], "A minor faith of one of these is banned.", {
    isOptional,
  }),
  heresy: line(["fines", "heretics", whole(1, 1000), "coin"], "For worship of a banned faith.", {
    isOptional,
    example: "fines heretics 15 coin",
  }),
  labour: line(
    ["takes", ITEM, "for", whole(1, 100), "coin"],
    "What can be brought in place of coin.",
  ),
  isWergild: line(
    ["pays", "the", "victim"],
    "A fine goes to the wronged house, and not to the lord.",
    {
      example: "pays the victim",
    },
  ),
};

export interface Code {
  name: string;
  about: string;
  nation: string;
  fines: { crime: string; coin: number }[];
  pursuitCoin: number;
  hunted: string[];
  heresyCoin: number;
  /** One of its good works off its `count` of coin. */
  labour: Amount;
  isWergild: boolean;
}

const codesOf = readerOf("lawcode", (block): Code => {
  const [[good, count] = ["", 1] as const] = everyField(block, FIELDS.labour);
  return {
    name: namesOf(block).name,
    about: getField(block, ABOUT),
    nation: getField(block, FIELDS.nation),
    fines: everyField(block, FIELDS.fines).map(([coin, crime]) => ({ crime, coin })),
    pursuitCoin: getField(block, FIELDS.pursuit),
    hunted: findField(block, FIELDS.hunted) ?? [],
    heresyCoin: findField(block, FIELDS.heresy) ?? 0,
    labour: { good, count },
    isWergild: everyField(block, FIELDS.isWergild).length > 0,
  };
});

export function codeOf(lore: Lore, nation: string): Code | undefined {
  return codesOf(lore).values().find((code) => code.nation === nation);
}

export const crimesOf = readerOf("crime", (block): { name: string; conduct: Conduct } => (
  { name: namesOf(block).name, conduct: conductOf(block) }
));

/** Whether a nation's law bans a faith. Neither bans the other's state religion. */
export function isHunted(
  lore: Lore,
  { faith, nation }: { faith: Readonly<Faith>; nation: string },
): boolean {
  const themes = faith.nation === null && deitiesOf(lore).get(faith.deity)?.themes || [];
  return codeOf(lore, nation)?.hunted.some((theme) => themes.includes(theme)) ?? false;
}

export const LAW_KINDS: readonly DeclarationKind[] = [{
  kind: "lawcode",
  doc: "A nation's law.",
  example: EXAMPLE,
  fields: [NAME, ABOUT, ...Object.values(FIELDS)],
}, {
  kind: "crime",
  doc: "Conduct that a `lawcode` can fine, if it is seen and reported.",
  example: "crime hawking\n  name: hawking without leave\n  on selling\nend",
  fields: [NAME, ...Object.values(CONDUCT_FIELDS)],
  check: objectionsToConduct,
}];

import { type Season, SEASONS, TICKS_PER_HOUR } from "../../core/mod.ts";
import {
  AMOUNT,
  BASIC_VOCABULARY,
  decimal,
  type Declaration,
  declaredNoun,
  DURATION,
  entryOf,
  everyField,
  field,
  findField,
  getField,
  listedNoun,
  listOf,
  type Noun,
  PROSE,
  readerOf,
} from "../../lore/mod.ts";
import { TRADE } from "../vocabulary/nouns.ts";

/** Each is a search of the ledgers, in causes.ts. */
export const CAUSES = [
  "bare_larder",
  "bare_shelf",
  "frailty",
  "thin_purse",
  "straying",
  "outlaws",
  "envy",
  "longing",
  "grudge",
  "death",
  "pawning",
  "carelessness",
  "den",
  "far_kin",
  "dealings",
] as const;
export type Cause = typeof CAUSES[number];

export const CAUSE = listedNoun("cause", CAUSES, {
  doc: "What a trouble can arise from. The page on troubles says whom each one picks.",
  example: "let origin be envy",
});

export const TROUBLE = declaredNoun("trouble", {
  doc: "A kind of trouble, by the name of its declaration. One case of it is a `plight`.",
  example: "require giver is troubled by debt",
});

const SEASON = entryOf(BASIC_VOCABULARY.nouns, "season") as Noun<Season>;
const share = decimal(0, 1_000);

export const TROUBLE_FIELDS = {
  cause: field(["arises", "from", CAUSE], {
    doc: "What must really be so for it to arise, and so whom it strikes.",
    example: "arises from thin_purse",
    required: true,
  }),
  strikes: field(["strikes", listOf(TRADE)], {
    doc: "The sufferer must have one of these trades.",
    example: "strikes farmer, shepherd",
  }),
  involves: field(["involves", listOf(TRADE)], {
    doc: "In a trouble that arises from `dealings`, the other must have one of these trades.",
    example: "involves innkeeper",
  }),
  weight: field(["weight", share], {
    doc: "How common it is beside the others. Without this, 1. With 0 it comes only by `raise`.",
    example: "weight 3",
  }),
  seasonWeight: field(["weight", share, "in", SEASON], {
    doc: "Its weight in one season.",
    example: "weight 6 in winter",
    repeats: true,
    oncePer: SEASON,
  }),
  lasts: field(["lasts", DURATION], {
    doc: "How long until its `outcome`, if no player has taken it on.",
    example: "lasts 4-8 days",
    required: true,
  }),
  amount: field(["over", AMOUNT], {
    doc: "Its `amount`: the loan, the ransom or the cure. Of a theft, an estate or what beasts " +
      "take, the most that it is worth.",
    example: "over 10-20 coin",
  }),
  thing: field(["thing", PROSE], {
    doc: "What it is about, in a few words, drawn once.",
    example: "thing: a [silver thimble|horn cup]",
  }),
  title: field(["title", PROSE], {
    doc: "Its heading in the chronicle.",
    example: "title: {sufferer}'s Debt",
    required: true,
  }),
  helped: field(["helped", PROSE], {
    doc: "What the chronicle says after a plain `settle`. The player's name is `hero`.",
    example: "helped: {hero} saw {sufferer} clear of debt.",
    required: true,
  }),
};

/** However a writer reckons it, a trouble lasts at least this long. */
export const SHORTEST_TICKS = TICKS_PER_HOUR;

export interface TroubleKind {
  declaration: Declaration;
  cause: Cause;
  strikes: readonly string[] | null;
  involves: readonly string[] | null;
  weights: Record<Season, number>;
}

export const troubleKindsOf = readerOf("trouble", (declaration): TroubleKind => {
  const usual = findField(declaration, TROUBLE_FIELDS.weight) ?? 1;
  const seasonal = everyField(declaration, TROUBLE_FIELDS.seasonWeight);
  const weightIn = (season: Season): number =>
    seasonal.find(([, each]) => each === season)?.[0] ?? usual;
  return {
    declaration,
    cause: getField(declaration, TROUBLE_FIELDS.cause),
    strikes: findField(declaration, TROUBLE_FIELDS.strikes) ?? null,
    involves: findField(declaration, TROUBLE_FIELDS.involves) ?? null,
    weights: Object.fromEntries(SEASONS.map((each) => [each, weightIn(each)])) as Record<
      Season,
      number
    >,
  };
});

export const ANNALIST_FIELDS = {
  died: field(["died", PROSE], {
    doc: "How a trouble ends when `who`, one of its people, has died.",
    example: "died: {who} died, and the matter with {who:them}.",
    required: true,
  }),
  left: field(["left", PROSE], {
    doc: "How a trouble ends when `who` has moved away, or has married or joined another house.",
    example: "left: {who} has moved on.",
    required: true,
  }),
  met: field(["met", PROSE], {
    doc: "How a shortage ends when the house of `who` has come by enough.",
    example: "met: {who} came by enough.",
    required: true,
  }),
  grudge: field(["grudge", PROSE], {
    doc: "The title of the annal in which `who` first resents `other`.",
    example: "grudge: The Quarrel of {who} and {other}",
    required: true,
  }),
  wronged: field(["wronged", PROSE], {
    doc: "The last words of that annal.",
    example: "wronged: {who's full_name} has not forgiven {other's full_name}.",
    required: true,
  }),
};

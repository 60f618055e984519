import {
  type Declaration,
  type DeclarationKind,
  declarationsOf,
  everyField,
  field,
  findField,
  getField,
  lineOfField,
  listedNoun,
  listOf,
  type Lore,
  type Objection,
  perLore,
  TEXT,
  whole,
} from "../../lore/mod.ts";
import { type Handful, HANDFULS, MOST_CAPTION_LETTERS } from "../handfuls.ts";
import { CAPTIONS, objectionsToCaption } from "./captions.ts";
import { TRADE } from "./nouns.ts";

export const WORKPLACES = ["yard", "room", "fields", "square", "streets"] as const;
export type Workplace = typeof WORKPLACES[number];

export { type Handful, MOST_CAPTION_LETTERS };

/** When and where a trade is plied. */
export interface Routine {
  from: number;
  /** Over 24 for work that runs past midnight. */
  until: number;
  workplace: Workplace;
  holds: Handful | null;
  caption: string;
  /** They stand and fight, and no weather sends them in. */
  keepsPeace: boolean;
}

const USUAL: Routine = {
  from: 7,
  until: 17,
  workplace: "yard",
  holds: null,
  caption: "at work",
  keepsPeace: false,
};

const LONGEST_SHIFT_HOURS = 16;

function exampleWith(line: string): string {
  return `routine pie_hours\n  kept by pieman\n  ${line}\nend\n\n` +
    "trade pieman\n  wears baker\n  works at bakery\n  serves 300 people\nend";
}

const WORKPLACE = listedNoun("workplace", WORKPLACES, {
  doc: "Where a trade is plied. One who works in the `streets` goes from place to place.",
  example: exampleWith("works in the square"),
});

const HANDFUL = listedNoun("handful", HANDFULS, {
  doc: "Something that the art can put in a villager's hand.",
  example: exampleWith("holds basket"),
});

const FIELDS = {
  trades: field(["kept", "by", listOf(TRADE)], {
    doc: "The trades whose day this is.",
    example: "kept by farmer, farmhand",
    required: true,
  }),
  hours: field(["works", "from", whole(0, 23), "to", whole(0, 23)], {
    doc: `The hours of work, ${LONGEST_SHIFT_HOURS} at most, which may run past midnight. Meals ` +
      `and sleep fit around them. Without this, from ${USUAL.from} to ${USUAL.until}.`,
    example: "works from 6 to 17",
  }),
  workplace: field(["works", "in", "the", WORKPLACE], {
    doc: "Where the work is done. Without this, in the yard.",
    example: "works in the fields",
  }),
  holds: field(["holds", HANDFUL], {
    doc: "What they work with, in place of the tool that goes with their outfit.",
    example: "holds net",
  }),
  caption: field(["seen", TEXT], {
    doc:
      `What a passer-by reads over one who is at work, in ${MOST_CAPTION_LETTERS} letters at most.`,
    example: "seen: hoeing the rows",
  }),
  peace: field(["keeps", "the", "peace"], {
    doc: "They fight what comes near, stay out in any weather, and one in three works by night.",
    example: "keeps the peace",
  }),
};

function routineFrom(routine: Declaration): Routine {
  const [from, to] = everyField(routine, FIELDS.hours)[0] ?? [USUAL.from, USUAL.until];
  return {
    from,
    until: to > from ? to : to + 24,
    workplace: findField(routine, FIELDS.workplace) ?? USUAL.workplace,
    holds: findField(routine, FIELDS.holds) ?? null,
    caption: findField(routine, FIELDS.caption) ?? USUAL.caption,
    keepsPeace: everyField(routine, FIELDS.peace).length > 0,
  };
}

const routinesByTrade = perLore((lore) =>
  new Map(
    declarationsOf(lore, "routine").flatMap((routine) =>
      getField(routine, FIELDS.trades).map((trade) => [trade, routineFrom(routine)] as const)
    ),
  )
);

export function routineOf(lore: Lore, trade: string): Routine {
  return routinesByTrade(lore).get(trade) ?? USUAL;
}

function checkRoutine(routine: Declaration, lore: Lore): Objection[] {
  const { from, until, caption } = routineFrom(routine), objections: Objection[] = [];
  if (until - from > LONGEST_SHIFT_HOURS) {
    const text = `That is ${until - from} hours of work, and ${LONGEST_SHIFT_HOURS} is the most.`;
    objections.push({ line: lineOfField(routine, FIELDS.hours), text });
  }
  objections.push(...objectionsToCaption(caption, lineOfField(routine, FIELDS.caption)));
  for (const trade of getField(routine, FIELDS.trades)) {
    const other = declarationsOf(lore, "routine")
      .find((each) => each.name !== routine.name && getField(each, FIELDS.trades).includes(trade));
    if (!other) continue;
    const text = `\`${trade}\` keeps the routine \`${other.name}\` too, and can keep only one.`;
    objections.push({ line: lineOfField(routine, FIELDS.trades), text });
  }
  return objections;
}

const ROUTINE: DeclarationKind = {
  kind: "routine",
  doc: "When and where some trades are plied.",
  example: exampleWith("works from 4 to 13"),
  fields: Object.values(FIELDS),
  check: checkRoutine,
};

export const ROUTINE_WORDS = { declarations: [ROUTINE, CAPTIONS], nouns: [WORKPLACE, HANDFUL] };

/** How writers say what a trade makes and lives on, and what everybody uses up. */
import { type Amount, type Season, TICKS_PER_DAY, TICKS_PER_YEAR } from "../../core/mod.ts";
import {
  BASIC_VOCABULARY,
  type Declaration,
  type DeclarationKind,
  entryOf,
  everyField,
  type Field,
  field,
  findField,
  getField,
  ITEM,
  listOf,
  type Noun,
  readerOf,
  ticks,
  usesOfField,
  whole,
} from "../../lore/mod.ts";
import { type Job, LEVIES, type Levy, type Trade, type Want } from "../kinds.ts";

const SEASONS = listOf(entryOf(BASIC_VOCABULARY.nouns, "season") as Noun<Season>);
const SOME = [whole(1, 1_000), ITEM] as const;
const LIFETIME = ticks(TICKS_PER_DAY, 10 * TICKS_PER_YEAR);

const INPUTS = [
  { form: [], example: "6 fish" },
  { form: ["from", ...SOME], example: "8 bread from 4 grain" },
  { form: ["from", ...SOME, "with", ...SOME], example: "1 spear from 1 iron with 1 boards" },
] as const;

function jobFields(verb: readonly string[], doc: string): Field[] {
  return INPUTS.map(({ form, example }) =>
    field([...verb, ...SOME, ...form], {
      doc,
      example: `${verb.join(" ")} ${example}`,
      repeats: true,
    })
  );
}

const USUAL_JOBS = jobFields(
  ["makes"],
  "A day's work. Each worker takes the job whose shelf is barest. The first is the main one.",
);
const RARE_JOBS = jobFields(["may", "make"], "A job that one household in three knows.");

const FIELDS = {
  harvests: field(["makes", ...SOME, "in", SEASONS], {
    doc: "A harvest. In season it comes before other jobs, and it is stored for the year.",
    example: "makes 16 grain in summer, autumn",
    repeats: true,
  }),
  fetches: field(["fetches", ...SOME], {
    doc: "What a worker spends the day getting, when the household lacks what the trade `needs`.",
    example: "fetches 6 timber",
    repeats: true,
  }),
  wearsOut: field(["wears", "out", ITEM, "every", LIFETIME], {
    doc: "Each worker uses one up in that time, and makes a third less without it.",
    example: "wears out tools every 40 days",
    repeats: true,
  }),
  deals: field(["deals", "in", ...SOME], {
    doc: "It buys up to so many cheaply, to sell on.",
    example: "deals in 6 iron",
    repeats: true,
  }),
  buys: field(["buys", "anything"], {
    doc: "It buys from players even what it has no use for.",
    example: "buys anything",
  }),
  armours: field(["works", "on", "arms"], {
    doc: "It buys any weapon, shield, armour or helm, and improves those that a player wears.",
    example: "works on arms",
  }),
  drives: field(["drives", "carts"], {
    doc: "Its workers are the first to be sent with a caravan.",
    example: "drives carts",
  }),
};

const DRAWS = LEVIES.map((levy) =>
  field(["draws", whole(1, 1_000), "from", levy], {
    doc: `So many shares of the ${levy} that the settlement's households pay each day.`,
    example: `draws 5 from ${levy}`,
  })
);

export const LIVING_FIELDS = [...USUAL_JOBS, ...RARE_JOBS, ...Object.values(FIELDS), ...DRAWS];

/** A count, a good, a count, a good and so on. */
function amountsOf(values: readonly unknown[]): Amount[] {
  return values.flatMap((good, at) =>
    typeof good === "string" ? [{ good, count: Number(values[at - 1]) }] : []
  );
}

function jobsOf(trade: Declaration): Job[] {
  return [...USUAL_JOBS, ...RARE_JOBS, FIELDS.harvests].flatMap((kind: Field) =>
    everyField(trade, kind).flatMap((values: unknown[], at) => {
      const [makes, ...from] = amountsOf(values), line = usesOfField(trade, kind)[at]?.line ?? 0;
      const seasons = kind === FIELDS.harvests ? values[2] as Season[] : null;
      return makes
        ? [{ line, job: { makes, from, seasons, isRare: RARE_JOBS.includes(kind) } }]
        : [];
    })
  ).sort((a, b) => a.line - b.line).map(({ job }) => job);
}

type Living =
  | "fetches"
  | "jobs"
  | "wearsOut"
  | "dealsIn"
  | "buysAnything"
  | "worksOnArms"
  | "drivesCarts"
  | "shares";

export function livingOf(trade: Declaration): Pick<Trade, Living> {
  const shares = DRAWS.map((draws, at) => [LEVIES[at], findField(trade, draws) ?? 0]);
  return {
    fetches: everyField(trade, FIELDS.fetches).flatMap(amountsOf),
    jobs: jobsOf(trade),
    wearsOut: everyField(trade, FIELDS.wearsOut)
      .map(([good, life]) => ({ good, lastsDays: life / TICKS_PER_DAY })),
    dealsIn: everyField(trade, FIELDS.deals).flatMap(amountsOf),
    buysAnything: everyField(trade, FIELDS.buys).length > 0,
    worksOnArms: everyField(trade, FIELDS.armours).length > 0,
    drivesCarts: everyField(trade, FIELDS.drives).length > 0,
    shares: Object.fromEntries(shares) as Record<Levy, number>,
  };
}

const WANT_FIELDS = {
  goods: field(["met", "by", listOf(ITEM)], {
    doc: "Any of these will do. Each household has its favourite.",
    example: "met by fish, meat",
    required: true,
  }),
  lasts: field(["one", "lasts", LIFETIME], {
    doc: "How long one lasts one person.",
    example: "one lasts 4 days",
    required: true,
  }),
  seasons: field(["felt", "in", SEASONS], {
    doc: "Without this, it is felt all year.",
    example: "felt in winter",
  }),
  food: field(["is", "food"], {
    doc: "Any food stands in for it at a pinch, and to go without is to go hungry.",
    example: "is food",
  }),
};

export const wantsOf = readerOf("want", (want): Want => ({
  id: want.name,
  goods: getField(want, WANT_FIELDS.goods),
  lastsDays: getField(want, WANT_FIELDS.lasts) / TICKS_PER_DAY,
  seasons: findField(want, WANT_FIELDS.seasons) ?? null,
  isFood: everyField(want, WANT_FIELDS.food).length > 0,
}));

export const WANT_DECLARATION: DeclarationKind = {
  kind: "want",
  doc: "Something that everybody uses up, whatever their trade.",
  example: "want a_sweet_tooth\n  met by honey, apple\n  one lasts 30 days\nend",
  fields: Object.values(WANT_FIELDS),
};

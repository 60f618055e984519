// The `director` declaration: all that the director goes by.
import { CREATURE } from "../../action/creatures/fields.ts";
import { type Range, TICKS_PER_SECOND } from "../../core/mod.ts";
import {
  type Args,
  decimal,
  type Declaration,
  type DeclarationKind,
  declarationsOf,
  everyField,
  type Field,
  field,
  type Form,
  getField,
  listedNoun,
  type Lore,
  PERCENT,
  perLore,
  range,
  whole,
} from "../../lore/mod.ts";
import { CHAPTER_KINDS } from "./declarations.ts";

export const GAUGES = ["tension", "involvement", "skill", "haste", ...CHAPTER_KINDS] as const;
export type Gauge = typeof GAUGES[number];

export const SIGNALS = [
  ...["calm", "strife", "wound", "near_death", "death", "kill", "parry"],
  ...["hook_followed", "hook_ignored", "promptness", "dawdling", "nearing", "wandering"],
  ...["reading", "skipping", "solving", "fumbling"],
  ...["hunting", "roving", "chatting", "tinkering", "foraging"],
] as const;
export type Signal = typeof SIGNALS[number];

export const GAUGE = listedNoun("gauge", GAUGES, {
  doc: "A part of the director's model of a player, from 0 to 100. The last five are their taste.",
  example: "let measure be tension",
});

export const SIGNAL = listedNoun("signal", SIGNALS, {
  doc:
    "Something that the director notices. `calm` and `strife` come once a second, and a `wound` " +
    "counts once for each tenth of full health. The last five are what a player does unbidden.",
  example: "let sign be near_death",
});

const LEVEL = whole(0, 100), SECONDS = whole(1, 100_000), FACTOR = decimal(0, 100);

function setting<const F extends Form>(form: F, doc: string, example: string): Field<F> {
  return field(form, { doc, example, required: true });
}

const FIELDS = {
  pull: field(["on", SIGNAL, "pull", GAUGE, "to", LEVEL, "by", PERCENT], {
    doc: "Each time, the gauge goes this share of the way to that level.",
    example: "on death pull skill to 0 by 35%",
    repeats: true,
  }),
  start: field(["starts", GAUGE, "at", LEVEL], {
    doc: "What it takes a newcomer for. Without this, 0.",
    example: "starts skill at 55",
    repeats: true,
    oncePer: GAUGE,
  }),
  first: setting(
    ["begins", "after", SECONDS, "seconds"],
    "The play before a first destiny. All its seconds are of the player's own play.",
    "begins after 240 seconds",
  ),
  anew: setting(
    ["begins", "anew", "after", SECONDS, "seconds"],
    "The play between one destiny and the next.",
    "begins anew after 1200 seconds",
  ),
  chapters: setting(
    ["tells", range(1, 40), "chapters"],
    "Interludes make up the number: the least for the hastiest, and the most for the idlest.",
    "tells 8-12 chapters",
  ),
  rest: setting(
    ["rests", "for", range(1, 100_000), "seconds"],
    "Between chapters: the least for the hastiest, and the most for the idlest.",
    "rests for 240-600 seconds",
  ),
  eagerness: field(["rests", PERCENT, "less", "after", "the", "first", whole(1, 20), "chapters"], {
    doc: "A story must take hold before it can be left to wait.",
    example: "rests 50% less after the first 3 chapters",
  }),
  deed: field(["rests", SECONDS, "seconds", "less", "for", "each", "deed"], {
    doc:
      "Each quest that a player finishes between chapters, and each site that they clear, takes this off the rest.",
    example: "rests 120 seconds less for each deed",
  }),
  respite: setting(
    ["rests", PERCENT, "longer", "after", "intensity", whole(1, 5)],
    "A chapter of this intensity or more is a peak, and a quiet one follows it.",
    "rests 25% longer after intensity 4",
  ),
  peak: setting(["peaks", "at", LEVEL], "The tension that is a peak.", "peaks at 65"),
  calm: setting(
    ["waits", "for", SECONDS, "seconds", "of", "calm", "below", LEVEL],
    "It starts nothing until this long after any blow or peak, with tension below that level.",
    "waits for 45 seconds of calm below 35",
  ),
  drift: setting(
    ["calls", "after", SECONDS, "seconds"],
    "How long a chapter stands still before it is brought to the player. One who is making for " +
      "its aim gets twice as long. A hook that is taken up in half of it is `promptness`.",
    "calls after 240 seconds",
  ),
  patience: setting(
    ["backs", "off", "after", whole(1, 20), "calls", "to", SECONDS, "seconds"],
    "Once so many are ignored, the wait doubles with each, up to this.",
    "backs off after 3 calls to 3600 seconds",
  ),
  hint: setting(
    ["hints", "after", SECONDS, "seconds"],
    "Spent at the aim to no purpose. A struggler waits half as long, here and for another way.",
    "hints after 70 seconds",
  ),
  way: setting(
    ["shows", "another", "way", "after", SECONDS, "seconds"],
    "Spent at the aim to no purpose. A struggler who falls twice in a step is shown one at once.",
    "shows another way after 180 seconds",
  ),
  struggler: setting(
    ["eases", "below", LEVEL, "skill", "to", PERCENT, "of", "foes"],
    "Who is a struggler. They also get an ally in a chapter's fights, and gentler chapters.",
    "eases below 40 skill to 50% of foes",
  ),
  rescue: setting(
    ["rescues", "below", PERCENT, "health", "once", "in", SECONDS, "seconds"],
    "When the helper comes to a struggler whom beasts have found in the open, and for how long.",
    "rescues below 60% health once in 90 seconds",
  ),
  ally: setting(
    ["arms", "an", "ally", "as", CREATURE],
    "How a villager fights who comes to a player's side. It must be a duellist, to have their face.",
    "arms an ally as levy",
  ),
  rusher: setting(
    ["presses", "above", LEVEL, "haste", "with", PERCENT, "more", "foes"],
    "Who is a rusher, unless they are a struggler. They also get fiercer chapters.",
    "presses above 70 haste with 50% more foes",
  ),
  taste: setting(
    ["weighs", "taste", "by", FACTOR],
    "A chapter's weight is raised by this, times its kind's share of the player's taste.",
    "weighs taste by 12",
  ),
  fit: setting(
    ["weighs", "intensity", "by", decimal(1, 100)],
    "A chapter's weight is divided by this, for each step from the intensity that is wanted.",
    "weighs intensity by 2",
  ),
  sameness: setting(
    ["weighs", "sameness", "by", FACTOR],
    "Multiplies the weight of a chapter of the last one's kind, or that the player has had before.",
    "weighs sameness by 0.4",
  ),
  letter: setting(
    ["writes", "after", whole(1, 1000), "real", "hours"],
    "How long a player must have been away to find a letter from home.",
    "writes after 40 real hours",
  ),
};

export const DIRECTOR: DeclarationKind = {
  kind: "director",
  doc: "How each player is read, and how their destiny is paced. Without it, no destiny begins.",
  example: ["director", ...Object.values(FIELDS).map(({ example }) => `  ${example}`), "end"]
    .join("\n"),
  names: "none",
  fields: Object.values(FIELDS),
};

export interface Weights {
  pulls: ReadonlyMap<Signal, { gauge: Gauge; level: number; share: number }[]>;
  starts: Readonly<Record<Gauge, number>>;
  firstTicks: number;
  anewTicks: number;
  chapters: Range;
  restSeconds: Range;
  eagerness: { share: number; chapters: number };
  deedTicks: number;
  respite: { share: number; intensity: number };
  peak: number;
  calm: { ticks: number; below: number };
  driftTicks: number;
  patience: { calls: number; longestTicks: number };
  hintTicks: number;
  wayTicks: number;
  struggler: { below: number; odds: number };
  rusher: { above: number; odds: number };
  rescue: { share: number; everyTicks: number };
  ally: string;
  taste: number;
  fit: number;
  sameness: number;
  letterMs: number;
}

export const MS_PER_HOUR = 3_600_000;

function readWeights(director: Declaration): Weights {
  const all = <F extends Form>(field: Field<F>): Args<F> =>
    everyField(director, field)[0] as Args<F>;
  const ticksOf = (seconds: number): number => seconds * TICKS_PER_SECOND;
  const starts = new Map(everyField(director, FIELDS.start));
  const pulls = everyField(director, FIELDS.pull)
    .map(([signal, gauge, level, share]) => ({ signal, gauge, level, share }));
  const [respite, intensity] = all(FIELDS.respite), [calm, below] = all(FIELDS.calm);
  const [sooner, eagerChapters] = everyField(director, FIELDS.eagerness)[0] ?? [0, 0];
  const [calls, longest] = all(FIELDS.patience), [skill, eased] = all(FIELDS.struggler);
  const [haste, more] = all(FIELDS.rusher), [health, every] = all(FIELDS.rescue);
  return {
    pulls: Map.groupBy(pulls, ({ signal }) => signal),
    starts: Object.fromEntries(
      GAUGES.map((gauge) => [gauge, starts.get(gauge) ?? 0]),
    ) as Weights["starts"],
    firstTicks: ticksOf(getField(director, FIELDS.first)),
    anewTicks: ticksOf(getField(director, FIELDS.anew)),
    chapters: getField(director, FIELDS.chapters),
    restSeconds: getField(director, FIELDS.rest),
    eagerness: { share: sooner, chapters: eagerChapters },
    deedTicks: ticksOf(everyField(director, FIELDS.deed)[0]?.[0] ?? 0),
    respite: { share: respite, intensity },
    peak: getField(director, FIELDS.peak),
    calm: { ticks: ticksOf(calm), below },
    driftTicks: ticksOf(getField(director, FIELDS.drift)),
    patience: { calls, longestTicks: ticksOf(longest) },
    hintTicks: ticksOf(getField(director, FIELDS.hint)),
    wayTicks: ticksOf(getField(director, FIELDS.way)),
    struggler: { below: skill, odds: eased },
    rusher: { above: haste, odds: 1 + more },
    rescue: { share: health, everyTicks: ticksOf(every) },
    ally: getField(director, FIELDS.ally),
    taste: getField(director, FIELDS.taste),
    fit: getField(director, FIELDS.fit),
    sameness: getField(director, FIELDS.sameness),
    letterMs: getField(director, FIELDS.letter) * MS_PER_HOUR,
  };
}

export const weightsOf = perLore((lore): Weights | null => {
  const [director] = declarationsOf(lore, DIRECTOR.kind);
  return director ? readWeights(director) : null;
});

/** The same lore with a director that notices nothing, for a trial of what it is worth. */
export function withBlindDirector({ declarations }: Lore): Lore {
  const blinded = (each: Declaration): Declaration =>
    each.kind === DIRECTOR.kind
      ? { ...each, fields: each.fields.filter(({ id }) => id !== FIELDS.pull.id) }
      : each;
  return { declarations: declarations.map(blinded) };
}

import { type Amount, TICKS_PER_DAY, TICKS_PER_HOUR } from "../../core/mod.ts";
import { type Weather, WEATHERS } from "../../core/weather.ts";
import type { Antic } from "../../folk/blights.ts";
import { SETTLEMENT } from "../../folk/vocabulary.ts";
import { MOST_CAPTION_LETTERS } from "../../folk/vocabulary/routines.ts";
import { Prop } from "../../land/tiles.ts";
import {
  AMOUNT,
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  everyField,
  field,
  findField,
  getField,
  ITEM,
  lineOfField,
  listedNoun,
  listOf,
  NAME,
  namesOf,
  type Objection,
  PERCENT,
  PHRASE,
  PROSE,
  readerOf,
  TEXT,
  ticks,
  usesOfField,
  whole,
} from "../../lore/mod.ts";
import { MANNER } from "../../society/faiths/nouns.ts";
import { WEIRD } from "../weird/declaration.ts";

/** Each can be walked over, so that no leak bars a way. */
export const GROWTHS = {
  toadstools: Prop.mushrooms,
  glowcaps: Prop.glowcaps,
  bones: Prop.bones,
  cobwebs: Prop.cobweb,
  ashes: Prop.ashes,
  rubble: Prop.debris,
  chains: Prop.chains,
  reeds: Prop.reeds,
  heather: Prop.heather,
  cotton_grass: Prop.cottonGrass,
  flotsam: Prop.flotsam,
  shards: Prop.shards,
  old_arms: Prop.brokenArms,
} as const;

export const RIDES = ["player", "relic", "seal"] as const;
export type Ride = typeof RIDES[number];

export const SPREADS = ["touch", "trade", "water", "dream"] as const;
export type Spread = typeof SPREADS[number];

const EXAMPLE = `leak the_damp
  name: the Damp
  comes from the_lees
  rides out on player
  spreads by water
  reaches 2 settlements
  lasts 1 day
  brings rain
  strews reeds
  raises candle by 100%
  has 30% sit: wringing things out
  cured by 2 timber
  riding: Your boots squelch.
  omen: The walls of {here} are sweating.
  talk: It came out of {source}, on {bearer}'s boots.
  clue: It wants drying out: {remedy} would do it.
  rite: You light a fire, and it steams away.
  leaves scar: Reeds still grow in the square of {here}.
end`;

const about = (doc: string): { doc: string; example: string } => ({ doc, example: EXAMPLE });

export const LEAK = declaredNoun("leak", about("A leak, by the name of its declaration."));
const RIDE = listedNoun("leak_ride", RIDES, about("What a leak can get out of a site on."));
const SPREAD = listedNoun("leak_spread", SPREADS, about("How a leak can pass on."));

const SKY = listedNoun("leak_weather", WEATHERS, about("What weather a leak can bring."));
const GROWTH = listedNoun(
  "leak_growth",
  Object.keys(GROWTHS) as (keyof typeof GROWTHS)[],
  about("What a leak can strew over a settlement."),
);

function line<const F extends Parameters<typeof field>[0]>(
  form: F,
  doc: string,
  { isOptional = false } = {},
): ReturnType<typeof field<F>> {
  const lead = form.slice(0, form.findIndex((part) => typeof part !== "string")).join(" ");
  const example = EXAMPLE.split("\n").map((each) => each.trim()).find((it) => it.startsWith(lead));
  return field(form, { doc, example: example ?? `${lead}: So it is done.`, required: !isOptional });
}

export const LEAK_FIELDS = {
  weird: line(
    ["comes", "from", WEIRD],
    "The weird that gets out. Its `carried` stage is what carriers feel.",
  ),
  ride: line(
    ["rides", "out", "on", RIDE],
    "A `player` who has lived through its shock, one who takes the `relic` from the last chest, " +
      "or the `seal` that breaks with its master's death, which lets it go to a settlement by itself.",
  ),
  spreads: line(
    ["spreads", "by", listOf(SPREAD)],
    "Standing beside someone, a deal or a caravan, a well or the nearest settlement downhill, or the night.",
  ),
  reach: line(["reaches", whole(1, 5), "settlements"], "Its ceiling."),
  lasts: line(
    ["lasts", ticks(4 * TICKS_PER_HOUR, 3 * TICKS_PER_DAY)],
    "How long it bites in each, unless it is cured.",
  ),
  weather: line(["brings", SKY], "The weather while it bites.", { isOptional: true }),
  growth: line(["strews", GROWTH], "What covers the ground round the square, further by the hour."),
  dear: {
    ...line(["raises", ITEM, "by", PERCENT], "What shops ask more for.", { isOptional: true }),
    repeats: true,
    oncePer: ITEM,
  },
  antic: line(
    ["has", PERCENT, MANNER, TEXT],
    `So many leave their work, and do this in the streets. The caption has up to ${MOST_CAPTION_LETTERS} letters.`,
  ),
  remedy: line(
    ["cured", "by", whole(1, 20), ITEM],
    "Offered in the square, it cures the settlement. At the door of the source, it cures all.",
  ),
  riding: line(["riding", PROSE], "What a player is told as it takes hold of them."),
  omen: line(["omen", PROSE], "What is noticed in a settlement, two hours before it bites."),
  talk: line(["talk", PROSE], "What the people there say of it."),
  clue: line(["clue", PROSE], "What a close look tells of its cure."),
  rite: line(["rite", PROSE], "What happens as the remedy is offered."),
  scar: line(
    ["leaves", "scar", PROSE],
    "If nobody cures it, some of what it strewed stays for good. With no scar or custom, it burns out.",
    { isOptional: true },
  ),
  custom: line(
    ["leaves", "custom", PROSE],
    "If nobody cures it, people do for an hour each evening what it had them do.",
    { isOptional: true },
  ),
};

export const LEAK_ROLES = { here: SETTLEMENT, source: PHRASE, bearer: PHRASE, remedy: AMOUNT };

export interface LeakKind {
  id: string;
  name: string;
  weird: string;
  ride: Ride;
  spreads: Spread[];
  mostSettlements: number;
  ticks: number;
  weather: Weather | null;
  growth: Prop;
  dear: [good: string, share: number][];
  antic: Antic;
  share: number;
  remedy: Amount;
  legacy: "scar" | "custom" | null;
}

export const leaksOf = readerOf("leak", (block): LeakKind => {
  const [[share, manner, caption] = [0, "stand", ""] as const] = everyField(
    block,
    LEAK_FIELDS.antic,
  );
  const [[count, good] = [0, ""] as const] = everyField(block, LEAK_FIELDS.remedy);
  return {
    id: block.name,
    name: namesOf(block).name,
    weird: getField(block, LEAK_FIELDS.weird),
    ride: getField(block, LEAK_FIELDS.ride),
    spreads: getField(block, LEAK_FIELDS.spreads),
    mostSettlements: getField(block, LEAK_FIELDS.reach),
    ticks: getField(block, LEAK_FIELDS.lasts),
    weather: findField(block, LEAK_FIELDS.weather) ?? null,
    growth: GROWTHS[getField(block, LEAK_FIELDS.growth)],
    dear: everyField(block, LEAK_FIELDS.dear).map(([good, share]) => [good, share]),
    antic: { manner, caption },
    share,
    remedy: { good, count },
    legacy: (["scar", "custom"] as const).find((is) => usesOfField(block, LEAK_FIELDS[is])[0]) ??
      null,
  };
});

function objectionsTo(block: Declaration): Objection[] {
  const { antic, scar, custom } = LEAK_FIELDS, caption = everyField(block, antic)[0]?.[2] ?? "";
  return [
    ...caption.length > MOST_CAPTION_LETTERS
      ? [{
        line: lineOfField(block, antic),
        text:
          `A caption has at most ${MOST_CAPTION_LETTERS} letters, and this has ${caption.length}.`,
      }]
      : [],
    ...usesOfField(block, scar)[0] && usesOfField(block, custom)[0]
      ? [{
        line: lineOfField(block, custom),
        text: "A leak leaves a scar or a custom, and not both.",
      }]
      : [],
  ];
}

export const LEAK_KIND: DeclarationKind = {
  kind: "leak",
  doc: "How a weird carries on outside its site: what it does to a settlement, and what cures it.",
  example: EXAMPLE,
  provides: LEAK_ROLES,
  fields: [NAME, ...Object.values(LEAK_FIELDS)],
  check: objectionsTo,
};

export const LEAK_NOUNS = [LEAK, RIDE, SPREAD, SKY, GROWTH];

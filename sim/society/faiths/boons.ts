import { CREATURE } from "../../action/creatures/fields.ts";
import { HARVEST } from "../../action/things/item_words.ts";
import { type Amount, COIN, TICKS_PER_SECOND } from "../../core/mod.ts";
import type { DamageType } from "../../folk/harm.ts";
import { DAMAGE_TYPE } from "../../folk/vocabulary/harm.ts";
import {
  type Declaration,
  type DeclarationKind,
  everyField,
  type Field,
  findField,
  getField,
  ITEM,
  listedNoun,
  listOf,
  type Objection,
  PERCENT,
  readerOf,
  type Slot,
  whole,
} from "../../lore/mod.ts";
import { fieldsShownIn } from "../phrasing.ts";
import { type Part, PART_FIELDS, partOf, PURSUIT, type Pursuit } from "./nouns.ts";

const CUES = ["call", "kill", "parry", "wound", "sight"] as const;
export type Cue = typeof CUES[number];

export const MOST_DEPTH = 3;

const EXAMPLE = `boon cold_shoulder
  name: Cold Shoulder
  about: All who are near you freeze.
  suits the_deep
  serves warding
  depth 1
  wakes on call
  rests 30 seconds
  reaches 5 tiles
  lasts 4 seconds
  stills foes
end`;

export const CUE = listedNoun("boon_cue", CUES, {
  doc:
    "What sets off a boon: the player's `call` by its key, or their `kill`, `parry` or `wound`. " +
    "One that wakes on `sight` is always at work.",
  example: EXAMPLE,
});

const line = fieldsShownIn(EXAMPLE), isOptional = true;
const power = <const F extends Field["form"]>(form: F, example: string, doc: string): Field<F> =>
  line(form, doc, { example });

const TERMS = {
  pursuit: line(["serves", PURSUIT], "A faith's first boon serves what its deity favours."),
  depth: line(["depth", whole(1, MOST_DEPTH)], "Whether it is a faith's first, second or third."),
  cue: line(["wakes", "on", CUE], "What sets it off."),
  rest: line(["rests", whole(1, 3600), "seconds"], "Of play, before it can again.", { isOptional }),
  reach: line(["reaches", whole(1, 12), "tiles"], "How far round. Without this, 4.", {
    isOptional,
  }),
  lasts: line(["lasts", whole(1, 120), "seconds"], "For how long. Without this, 5.", {
    isOptional,
  }),
};

const POWERS = {
  smites: power(
    ["smites", whole(1, 200), DAMAGE_TYPE],
    "smites 40 fire",
    "Wounds and staggers every foe in reach.",
  ),
  fells: power(["fells", "game"], "fells game", "What it smites is game, and not foes."),
  scatters: power(["scatters", "foes"], "scatters foes", "All in reach but a boss run away."),
  stills: power(
    ["stills", "foes"],
    "stills foes",
    "All creatures in reach but a boss stand still.",
  ),
  veils: power(["veils"], "veils", "No creature but a boss can find or fear the player."),
  heals: power(["heals", whole(1, 500)], "heals 40", "Points of health, of which a heart is 20."),
  wards: power(["wards", PERCENT], "wards 60%", "So much of all harm is turned aside."),
  refreshes: power(["refreshes"], "refreshes", "Restores stamina, and ends every ailment."),
  hastens: power(["hastens", PERCENT], "hastens 60%", "The player walks so much faster."),
  kindles: power(
    ["kindles", whole(1, 100), DAMAGE_TYPE],
    "kindles 15 fire",
    "Every blow of the player's does this besides.",
  ),
  calls: power(["calls", whole(1, 4), CREATURE], "calls 2 wolf", "They fight for the player."),
  lures: power(
    ["lures", whole(1, 4), CREATURE],
    "lures 2 deer",
    "Outdoors, they come to be hunted.",
  ),
  befriends: power(
    ["befriends", listOf(CREATURE)],
    "befriends wolf, warg",
    "They leave the player alone until struck.",
  ),
  reaps: power(
    ["reaps", listOf(HARVEST)],
    "reaps grass, bush",
    "Outdoors, all of these in reach fall, and twice their goods come to the player.",
  ),
  conjures: power(["conjures", whole(1, 20), ITEM], "conjures 2 bread", "It falls at their feet."),
  leaps: power(
    ["leaps", whole(2, 16), "tiles"],
    "leaps 8 tiles",
    "Outdoors, the player is set down so far ahead, over water or trees.",
  ),
  carries: power(["carries", "home"], "carries home", "Outdoors, to the faith's nearest shrine."),
  reveals: power(
    ["reveals", "a", "site"],
    "reveals a site",
    "The nearest unknown goes on the map.",
  ),
};

type Harm = { damage: number; type: DamageType };
type Summons = { count: number; creature: string };

export interface Boon extends Part {
  pursuit: Pursuit;
  depth: number;
  cue: Cue;
  restTicks: number;
  reachTiles: number;
  ticks: number;
  smites: Harm | null;
  fells: boolean;
  scatters: boolean;
  stills: boolean;
  veils: boolean;
  heals: number;
  /** These two are shares. */
  wards: number;
  hastens: number;
  refreshes: boolean;
  kindles: Harm | null;
  calls: Summons | null;
  lures: Summons | null;
  befriends: string[];
  reaps: string[];
  conjures: Amount | null;
  leapTiles: number;
  carries: boolean;
  reveals: boolean;
}

function has({ fields }: Declaration, { id }: Field): boolean {
  return fields.some((use) => use.id === id);
}

function boonOf(block: Declaration): Boon {
  const harm = (field: Field<readonly [string, Slot<number>, typeof DAMAGE_TYPE]>): Harm | null =>
    everyField(block, field).map(([damage, type]) => ({ damage, type }))[0] ?? null;
  const summons = (
    field: Field<readonly [string, Slot<number>, typeof CREATURE]>,
  ): Summons | null =>
    everyField(block, field).map(([count, creature]) => ({ count, creature }))[0] ?? null;
  const [conjured] = everyField(block, POWERS.conjures);
  return {
    ...partOf(block),
    pursuit: getField(block, TERMS.pursuit),
    depth: getField(block, TERMS.depth),
    cue: getField(block, TERMS.cue),
    restTicks: (findField(block, TERMS.rest) ?? 0) * TICKS_PER_SECOND,
    reachTiles: findField(block, TERMS.reach) ?? 4,
    ticks: (findField(block, TERMS.lasts) ?? 5) * TICKS_PER_SECOND,
    smites: harm(POWERS.smites),
    fells: has(block, POWERS.fells),
    scatters: has(block, POWERS.scatters),
    stills: has(block, POWERS.stills),
    veils: has(block, POWERS.veils),
    heals: findField(block, POWERS.heals) ?? 0,
    wards: findField(block, POWERS.wards) ?? 0,
    hastens: findField(block, POWERS.hastens) ?? 0,
    refreshes: has(block, POWERS.refreshes),
    kindles: harm(POWERS.kindles),
    calls: summons(POWERS.calls),
    lures: summons(POWERS.lures),
    befriends: findField(block, POWERS.befriends) ?? [],
    reaps: findField(block, POWERS.reaps) ?? [],
    conjures: conjured ? { count: conjured[0], good: conjured[1] } : null,
    leapTiles: findField(block, POWERS.leaps) ?? 0,
    carries: has(block, POWERS.carries),
    reveals: has(block, POWERS.reveals),
  };
}

export const boonsOf = readerOf("boon", boonOf);

function objectionsTo(block: Declaration): Objection[] {
  const { cue, restTicks, conjures } = boonOf(block);
  return [
    !Object.values(POWERS).some((field) => has(block, field)) &&
    "A boon needs a power, such as `heals 40` or `stills foes`.",
    cue === "call" && restTicks === 0 &&
    "A boon that wakes on call needs a line such as `rests 30 seconds`.",
    conjures?.good === COIN && "No god mints coin. Conjure something else.",
  ].flatMap((text) => text ? { line: block.line, text } : []);
}

export const BOON_KIND: DeclarationKind = {
  kind: "boon",
  doc: "A power that a god grants. It does all that its lines say, at once.",
  example: EXAMPLE,
  fields: [...PART_FIELDS, ...Object.values(TERMS), ...Object.values(POWERS)],
  check: objectionsTo,
};

import { SHIELD_ART, WEAPON_ART } from "../../folk/gear.ts";
import { BIOME, MOVE } from "../../folk/vocabulary.ts";
import { AILMENT, DAMAGE_TYPE, MOVESET } from "../../folk/vocabulary/harm.ts";
import { HAUNTS } from "../../land/plan.ts";
import {
  decimal,
  declaredNoun,
  field,
  listedNoun,
  listOf,
  PERCENT,
  range,
  whole,
} from "../../lore/mod.ts";
import { CREATURE_ART } from "../kinds.ts";
import { MIGHT } from "./bosses/phases.ts";
import { FAMILIES, HOURS, SHORTEST_TELL_TICKS, TIERS } from "./kinds.ts";

const HOUND = "creature hound\n  looks like wolf\n  health 40\n  runs 5 tiles per second\n" +
  "  sees 6 tiles\n  attacks with wolf_bite\n";

export const CREATURE_EXAMPLE = `${HOUND}end`;

export const CREATURE = declaredNoun("creature", {
  doc: "A kind of beast, by the name of its `creature` declaration.",
  example: "spawn 2 wolf near wood",
});

export const PHASE_EXAMPLE =
  "phase sulking\n  attacks with troll_fist\n  answers with stump_roots\nend";

export const PHASE = declaredNoun("phase", {
  doc: "A part of a boss's fight, by the name of its `phase` declaration.",
  example: "creature pretender\n  looks like barrow_king\n  behaves as boss\n  health 300\n" +
    "  runs 3 tiles per second\n  sees 6 tiles\n  begins in king_enthroned\nend",
});

const ART = listedNoun("art", CREATURE_ART, {
  doc: "A creature that the art can draw.",
  example: CREATURE_EXAMPLE,
});

const BEHAVIOUR = listedNoun("behaviour", FAMILIES, {
  doc: "A way of fighting. A grazer never fights.",
  example: `${HOUND}  behaves as swarm\nend`,
});

const HAUNT = listedNoun("haunt", HAUNTS, {
  doc: "A place that has creatures of its own. A den is the one beyond each settlement's wood.",
  example: `${HOUND}  haunts ruin\nend`,
});

export const WATCH = listedNoun("watch", HOURS, {
  doc: "A part of the day. Night is from 21:00 to 5:00.",
  example: `${HOUND}  comes out by night\nend`,
});

const ARM = listedNoun("arm", [...WEAPON_ART, ...SHIELD_ART], {
  doc: "A weapon or a shield that the art can put in a duellist's hand.",
  example: "creature squire\n  looks like black_knight\n  behaves as duellist\n  health 90\n" +
    "  runs 4 tiles per second\n  sees 5 tiles\n  duels with swords\n  bears sabre, buckler\nend",
});

export const CREATURE_NOUNS = [ART, BEHAVIOUR, HAUNT, WATCH, ARM, PHASE];

const TELL =
  `It must wind up for at least ${SHORTEST_TELL_TICKS} ticks, as must any that it leads to.`;

export const CREATURE_FIELDS = {
  art: field(["looks", "like", ART], {
    doc: "How it is drawn.",
    example: "looks like wolf",
    required: true,
  }),
  family: field(["behaves", "as", BEHAVIOUR], {
    doc: "How it fights. Without this, as a pack does.",
    example: "behaves as charger",
  }),
  tier: field(["tier", whole(TIERS.firstHour, TIERS.elite)], {
    doc: "It lives only where the danger is at least this: 1 is for a player's first hour, and " +
      "4 is an elite. Without this, 1.",
    example: "tier 2",
  }),
  health: field(["health", whole(1, 5_000)], {
    doc: "A heart is 20.",
    example: "health 55",
    required: true,
  }),
  stamina: field(["stamina", whole(10, 500)], {
    doc: "What its guard can bear, and what a duellist's moves are paid from. Without this, 100.",
    example: "stamina 70",
  }),
  poise: field(["poise", whole(1, 250)], {
    doc: "The poise damage that it takes to make it flinch. Without this, any blow does.",
    example: "poise 45",
  }),
  armour: field(["stops", PERCENT, "of", DAMAGE_TYPE], {
    doc: "Its armour against a type of damage.",
    example: "stops 40% of cut",
    repeats: true,
    oncePer: DAMAGE_TYPE,
  }),
  weakness: field(["takes", PERCENT, "more", "from", DAMAGE_TYPE], {
    doc: "Its weakness to a type of damage.",
    example: "takes 50% more from holy",
    repeats: true,
    oncePer: DAMAGE_TYPE,
  }),
  resistance: field(["resists", PERCENT, "of", AILMENT], {
    doc: "How much of a build-up it shrugs off.",
    example: "resists 100% of poison",
    repeats: true,
    oncePer: AILMENT,
  }),
  speed: field(["runs", decimal(0.5, 10), "tiles", "per", "second"], {
    doc: "Its speed in a chase. A player walks at about 5.5.",
    example: "runs 4.5 tiles per second",
    required: true,
  }),
  flies: field(["flies"], {
    doc: "It crosses water, cliffs and trees. One that behaves as a flier always does.",
    example: "flies",
  }),
  swims: field(["swims"], { doc: "It does not drown when thrown into water.", example: "swims" }),
  sight: field(["sees", whole(1, 12), "tiles"], {
    doc: "How far ahead it sees by day.",
    example: "sees 7 tiles",
    required: true,
  }),
  hearing: field(["hears", whole(0, 12), "tiles"], {
    doc: "How far off it hears footsteps. A fight carries further. Without this, 3.",
    example: "hears 5 tiles",
  }),
  flight: field(["flees", "below", PERCENT], {
    doc: "It runs, once, when its health falls below this.",
    example: "flees below 25%",
  }),
  plain: field(["attacks", "with", MOVE], {
    doc: `One of its attacks. ${TELL}`,
    example: "attacks with wolf_bite",
    repeats: true,
  }),
  marked: field(["marks", "ground", "with", MOVE], {
    doc: `An attack that lands where its prey stood. ${TELL}`,
    example: "marks ground with wraith_rime",
    repeats: true,
  }),
  sprung: field(["springs", "with", MOVE], {
    doc: `What an ambusher does from hiding, and a burrower or a boss from underground. ${TELL}`,
    example: "springs with mole_burst",
    repeats: true,
  }),
  moveset: field(["duels", "with", MOVESET], {
    doc: "A duellist's blows, which may be as quick as a player's.",
    example: "duels with swords",
  }),
  stance: field(["takes", "a", "stance", "for", whole(SHORTEST_TELL_TICKS, 120), "ticks"], {
    doc: "A duellist's tell before each string of blows. Without this, 30.",
    example: "takes a stance for 36 ticks",
  }),
  arms: field(["bears", listOf(ARM)], {
    doc: "What a duellist holds. With a shield it blocks and parries; without one it rolls.",
    example: "bears longsword, kite_shield",
  }),
  opening: field(["begins", "in", PHASE], {
    doc: "A boss's first phase.",
    example: "begins in king_enthroned",
  }),
  might: field(["might", decimal(0.5, MIGHT.most / MIGHT.usual)], {
    doc: "What multiplies the damage of a boss's moves. Without this, 1.",
    example: "might 1.5",
  }),
  livesIn: field(["lives", "in", listOf(BIOME)], {
    doc: "Where it has lairs. With neither this nor a haunt, it comes only when a story calls it.",
    example: "lives in forest, taiga",
  }),
  haunts: field(["haunts", listOf(HAUNT)], {
    doc: "Where it is found whatever the biome.",
    example: "haunts barrow, battlefield",
  }),
  hours: field(["comes", "out", "by", WATCH], {
    doc: "Without this, it is about at all hours. One of the night sees well in the dark.",
    example: "comes out by night",
  }),
  band: field(["comes", "in", "bands", "of", range(1, 8)], {
    doc: "How many share a lair: more in worse country, and at night. Without this, one.",
    example: "comes in bands of 1-4",
  }),
  experience: field(["experience", whole(0, 10_000)], {
    doc: "What killing it teaches. Without this, a fifth of its health.",
    example: "experience 12",
  }),
};

import type { SoundName } from "../../content/art/sounds.ts";
import type { Family } from "../../sim/action/creatures/mod.ts";
import type { Defence, Impact } from "../../sim/action/fighter.ts";
import type { Move } from "../../sim/action/kinds.ts";
import type { Gesture } from "../../sim/folk/gear.ts";
import type { Ailment, DamageType } from "../../sim/folk/harm.ts";
import type { Effect } from "../paint/figures/mod.ts";

/** How one outcome of a blow is seen, heard and felt. */
export interface Cue {
  effect: Effect;
  sound: SoundName;
  /** Only for those who dealt or bore it, as is the shake. */
  pauseFrames: 3 | 4 | 5;
  shakes: boolean;
  /** The body flashes white. */
  wounds: boolean;
}

const CUES: Readonly<Record<Impact | "weakness" | "resisted", Cue>> = {
  hit: { effect: "spark", sound: "hit", pauseFrames: 3, shakes: false, wounds: true },
  heavy: { effect: "crash", sound: "crash", pauseFrames: 5, shakes: true, wounds: true },
  weakness: { effect: "weakness", sound: "weakness", pauseFrames: 4, shakes: false, wounds: true },
  resisted: { effect: "dull", sound: "dull", pauseFrames: 3, shakes: false, wounds: true },
  blocked: { effect: "clank", sound: "clank", pauseFrames: 3, shakes: false, wounds: false },
  parried: { effect: "parry", sound: "parry", pauseFrames: 5, shakes: false, wounds: false },
  guard_broken: { effect: "shatter", sound: "shatter", pauseFrames: 5, shakes: true, wounds: true },
  backstab: { effect: "backstab", sound: "backstab", pauseFrames: 5, shakes: true, wounds: true },
  riposte: { effect: "riposte", sound: "riposte", pauseFrames: 5, shakes: true, wounds: true },
  slam: { effect: "slam", sound: "slam", pauseFrames: 4, shakes: true, wounds: true },
};

const HIT_SOUNDS: Readonly<Record<DamageType, SoundName>> = {
  cut: "hit",
  pierce: "stab",
  blunt: "bonk",
  fire: "ignite",
  frost: "frost",
  holy: "chime",
};

/** The armour, in percent, from which a blow is shown as resisted. Any weakness is shown. */
const RESISTING = 35;

/** A blow that costs this much poise is felt as heavy, even if its target stands up to it. */
const WEIGHTY_POISE = 40;

/** `move` and `defence` are given where they are known. */
export function cueOf(impact: Impact, { move, defence }: { move?: Move; defence?: Defence }): Cue {
  if (!move || (impact !== "hit" && impact !== "heavy")) return CUES[impact];
  const armours = [move.damageType, move.added?.type ?? move.damageType]
    .map((type) => defence?.armour[type] ?? 0);
  const least = Math.min(...armours), shakes = impact === "heavy" || move.poise >= WEIGHTY_POISE;
  if (least < 0) return { ...CUES.weakness, shakes };
  if (impact === "heavy") return CUES.heavy;
  if (least >= RESISTING) return CUES.resisted;
  return { ...CUES.hit, sound: HIT_SOUNDS[move.damageType], pauseFrames: shakes ? 4 : 3, shakes };
}

const GESTURE_SOUNDS: Readonly<Partial<Record<Gesture, SoundName>>> = {
  thrust: "thrust",
  spin: "spin",
  shoot: "twang",
  throw: "shove",
  bash: "shove",
  drink: "gulp",
  roll: "roll",
};

/** The wind-ups, in ticks, that tell a dagger from a sword, and a sword from an axe. */
const LIGHT_TICKS = 4, HEAVY_TICKS = 12;

/** What is heard as a move's wind-up ends. */
export function soundOfMove({ gesture, damageType, windUpTicks }: Move): SoundName {
  const byWeight = windUpTicks <= LIGHT_TICKS
    ? "swingLight"
    : windUpTicks < HEAVY_TICKS
    ? "swing"
    : "swingHeavy";
  return GESTURE_SOUNDS[gesture] ?? (damageType === "blunt" ? "swingBlunt" : byWeight);
}

export const VOICES: Readonly<Record<Family, Record<"notice" | "tell" | "death", SoundName>>> = {
  pack: { notice: "howl", tell: "growl", death: "yelp" },
  charger: { notice: "snort", tell: "bellow", death: "groan" },
  swarm: { notice: "chitter", tell: "buzz", death: "squeak" },
  flier: { notice: "caw", tell: "screech", death: "squawk" },
  shield_bearer: { notice: "rattle", tell: "scrape", death: "clatter" },
  archer: { notice: "cackle", tell: "creak", death: "shriek" },
  ambusher: { notice: "croak", tell: "heave", death: "crumble" },
  caster: { notice: "whisper", tell: "chant", death: "wail" },
  burrower: { notice: "rumble", tell: "quake", death: "hiss" },
  duellist: { notice: "challenge", tell: "unsheathe", death: "knell" },
  boss: { notice: "challenge", tell: "rumble", death: "knell" },
  grazer: { notice: "bolt", tell: "snort", death: "squeak" },
};

/** What is heard as an ailment takes hold. */
export const AILMENT_SOUNDS: Readonly<Record<Ailment, SoundName>> = {
  bleeding: "bleed",
  poison: "sicken",
  burning: "ignite",
};

import type { SoundName } from "../../content/art/sounds.ts";
import type { HeroState } from "../../sim/action/hero.ts";
import { ticksToSpan, type Warp } from "../../sim/action/weird/warp_state.ts";
import { distance, type Spot, TILE } from "../../sim/core/mod.ts";
import type { Omen, SpellView, WeirdNews } from "../../sim/game/weird/messages.ts";
import type { Sound } from "../../sim/story/weird/senses.ts";
import type { Scene } from "../render/scene.ts";
import { AJAR_TICKS } from "../render/weird/warnings.ts";
import { playSound } from "../sound/mod.ts";

const EARSHOT = 18 * TILE;

/** What is played for each of a weird's sounds, and the fewest and most seconds between playings. */
const AMBIENCE: Record<Sound, [SoundName, number, number]> = {
  drone: ["weirdDrone", 2.2, 2.2],
  whispers: ["weirdWhispers", 1.2, 3.5],
  footsteps: ["weirdFootsteps", 0.45, 1.6],
  heartbeat: ["weirdHeartbeat", 1.1, 1.1],
  tolling: ["knell", 3.5, 3.5],
  grinding: ["weirdGrinding", 2, 4.5],
  ticking: ["weirdTicking", 1, 1],
  dripping: ["weirdDripping", 0.9, 2.4],
  humming: ["weirdHumming", 2.2, 4],
  clinking: ["weirdClinking", 0.6, 2.2],
  breathing: ["weirdBreathing", 3.2, 3.6],
  creaking: ["weirdCreaking", 2, 4.5],
  scratching: ["weirdScratching", 1.2, 3],
  chewing: ["weirdChewing", 1.4, 3],
  fiddling: ["weirdFiddling", 1.8, 1.8],
};

const LOUDNESS: Record<SpellView["stage"], number> = {
  hint: 0.4,
  turn: 0.6,
  shock: 0.9,
  carried: 0.35,
};

const OMEN_SOUNDS: Record<Omen["is"], SoundName | null> = {
  looped: "weirdSlip",
  swapped: "weirdSlip",
  rewound: "weirdSlip",
  tilted: "weirdCreaking",
  crushed: "crumble",
  footprint: null,
  toothprint: null,
  bitten: "weirdChewing",
  conjured: "whisper",
  reprieved: "chant",
  rung: "clank",
  billed: "weirdScratching",
  dodged: "chime",
  smitten: "wail",
  shared: "weirdHeartbeat",
  bled: "weirdDripping",
  bred: "weirdClinking",
  stamped: "thunk",
};

/** Turns the weird into sounds, and hands the picture what it has to show. */
export class WeirdCues {
  readonly #dueAtMs = new Map<Sound, number>();
  #before: HeroState | null = null;

  constructor(private readonly scene: Scene) {}

  hear(news: WeirdNews): void {
    const { scene } = this;
    if (news.kind === "spell") scene.weird.omens.lift();
    if (news.kind === "utterance") scene.labels.say(news.body, news.text, scene.nowMs);
    else if (news.kind === "spell" && news.spell?.stage === "turn") playSound("weirdTurn");
    else if (news.kind === "spell" && news.spell?.stage === "shock") {
      playSound("weirdShock");
      scene.shake();
    } else if (news.kind === "omen") {
      const { omen } = news, sound = OMEN_SOUNDS[omen.is];
      scene.weird.omens.show(omen, scene.nowMs);
      if (sound) playSound(sound, { loudness: this.#loudnessOf(omen.at) });
    }
  }

  /** Call once a frame. */
  watch(hero: HeroState, { spell, warp }: { spell: SpellView | null; warp?: Warp | null }): void {
    const { nowMs } = this.scene, before = this.#before;
    this.#before = hero;
    for (const sound of spell?.sounds ?? []) {
      if (!spell || nowMs < (this.#dueAtMs.get(sound) ?? 0)) continue;
      const [name, least, most] = AMBIENCE[sound];
      playSound(name, { loudness: LOUDNESS[spell.stage] });
      this.#dueAtMs.set(sound, nowMs + 1000 * (least + (most - least) * Math.random()));
    }
    if (warp && before && before.take === hero.take) this.#keepTime(warp, { before, hero });
  }

  /** What a player times a key by is sounded from their own prediction, and not from the server's word. */
  #keepTime(
    { beat, gaze, recall }: Warp,
    { before, hero }: { before: HeroState; hero: HeroState },
  ): void {
    const passes = (left: (pulse: number) => number, ticks: number): boolean =>
      left(before.pulse) > ticks && left(hero.pulse) <= ticks;
    const beats = ({ pulse }: HeroState): number => Math.floor(pulse / (beat?.periodTicks ?? 1));
    if (beat && beats(hero) > beats(before)) {
      playSound("weirdBell", { loudness: beat.isStrict ? 1 : 0.4 });
    }
    if (gaze && passes((pulse) => ticksToSpan(pulse, gaze), AJAR_TICKS)) playSound("heave");
    if (recall && passes((pulse) => ticksToSpan(pulse, recall), 0)) {
      playSound("chime", { loudness: 0.5 });
    }
    if (hero.din > before.din) playSound("weirdGrinding");
  }

  #loudnessOf(from: Spot): number {
    const ears = this.#before;
    return ears?.space === from.space ? 1 - distance(ears, from) / EARSHOT : 0;
  }
}

import { BLOOD, GLEAM } from "../../content/art/figures/lights.ts";
import type { SoundName } from "../../content/art/sounds.ts";
import { isBossArt } from "../../sim/action/creatures/mod.ts";
import { ailmentsOf, type Bearing } from "../../sim/action/fighter.ts";
import type { HeroState } from "../../sim/action/hero.ts";
import { AHEAD, PIXEL, type Spot, stepTowards } from "../../sim/core/mod.ts";
import type { Clash } from "../../sim/game/foreseen_fights.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { BodyView, CreatureView, HeroView } from "../../sim/game/protocol.ts";
import { lightOf } from "../paint/figures/mod.ts";
import { sizeOf } from "../render/creatures.ts";
import { weightOf } from "../render/poses.ts";
import { breedOf, seenMoveOf } from "../render/repertoire.ts";
import type { Scene } from "../render/scene.ts";
import { BOSS_VOICES, watchBoss } from "./bosses.ts";
import { AILMENT_SOUNDS, cueOf, soundOfMove, VOICES } from "./cues.ts";

const FRAME_MS = 1000 / 60;
const CHEST_PIXELS = 8;

/** A guard meets a blow this far before the body. */
const GUARD_REACH = 7 * PIXEL;

/** A picture is thrown back no further than this ahead of its body. */
const MOST_RECOIL_PIXELS = 6;

/** The sights and sounds of a fight. */
export class Fray {
  #gaspTicks = 0;
  /** The body whose blow the player has just parried, until its reeling has been told. */
  #parried: number | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly sound: (name: SoundName, from: Spot) => void,
  ) {}

  /** `body` is the one that it befell, as last drawn. */
  clash(
    { impact, at, part, blow, ...clash }: Clash,
    { body, rules }: { body?: BodyView; rules: Rules },
  ): void {
    // The server tells that reeling as a heavy blow, which would hide the parry's own flash.
    const isEcho = impact === "heavy" && part === "none" && clash.body === this.#parried;
    if (clash.body === this.#parried) this.#parried = null;
    if (impact === "parried" && part === "borne") this.#parried = blow?.by ?? null;
    if (isEcho) return;
    const { scene } = this, foe = body?.type === "creature" ? body : undefined, move = blow?.move;
    const cue = cueOf(impact, { move, defence: foe && breedOf(foe, rules)?.defence });
    const ahead = !cue.wounds && body && "facing" in body ? AHEAD[body.facing] : { x: 0, y: 0 };
    const spot = {
      space: at.space,
      x: at.x + ahead.x * GUARD_REACH,
      y: at.y + ahead.y * GUARD_REACH,
    };
    const liftPixels = foe ? foe.lift + (sizeOf(foe).height >> 1) : CHEST_PIXELS;
    scene.effects.burst(cue.effect, spot, liftPixels);
    this.sound(cue.sound, at);
    const ramp = move ? lightOf(move) : GLEAM;
    if (ramp !== GLEAM || !cue.wounds) scene.effects.scatter(spot, { ramp, count: 5, liftPixels });

    const isForeseen = part === "dealt" && blow !== null;
    const flinches = isForeseen && cue.wounds && foe !== undefined && !isBossArt(foe.art) &&
      blow.move.poise >= foe.poise;
    const pixels = flinches ? Math.min(MOST_RECOIL_PIXELS, blow.move.knockbackPixels) : 2;
    const recoil = isForeseen ? stepTowards(blow.from, at, pixels) : { x: 0, y: 0 };
    scene.actors.jolts.add(clash.body, { flashes: cue.wounds, flinches, recoil }, scene.nowMs);

    if (part === "none") return;
    if (isForeseen && !blow.move.missile) {
      scene.actors.jolts.add(blow.by, { connects: true }, scene.nowMs);
    }
    const isHurt = part === "borne" && cue.wounds;
    if (isHurt) this.sound("hurt", at);
    if (isHurt || cue.shakes) scene.shake();
    scene.pause(cue.pauseFrames * FRAME_MS);
  }

  /** Call once a frame with the player's own hero. */
  watchSelf(hero: HeroState): void {
    if (hero.gaspTicks > 0 && this.#gaspTicks === 0) this.sound("gasp", hero);
    this.#gaspTicks = hero.gaspTicks;
  }

  /** Call once a frame for each body that was in the last frame too. */
  watch(body: BodyView, { before, rules }: { before: BodyView; rules: Rules }): void {
    if (body.type === "hero" && before.type === "hero") this.#watchHero(body, { before, rules });
    else if (body.type === "creature" && before.type === "creature") {
      this.#watchAilments(body, before);
      if (body.act !== before.act) this.#creatureBegan(body, { before, rules });
      const { art } = body, { scene, sound } = this;
      if (isBossArt(art)) {
        watchBoss(body, { before, art, move: seenMoveOf(body, rules) }, { scene, sound });
      }
    } else if (body.type === "villager" && before.type === "villager" && body.act !== before.act) {
      if (body.act !== "hurt" && body.act !== "stunned") return;
      this.scene.actors.jolts.add(body.id, { flashes: true }, this.scene.nowMs);
      this.scene.effects.burst("spark", body, CHEST_PIXELS);
      this.sound(body.act === "hurt" ? "cry" : "bonk", body);
    }
  }

  #watchAilments(body: Spot & Bearing, before: Bearing): void {
    if (body.ailing === before.ailing) return;
    for (const ailment of ailmentsOf({ ailing: body.ailing & ~before.ailing })) {
      this.sound(AILMENT_SOUNDS[ailment], body);
      if (ailment !== "bleeding") continue;
      this.scene.effects.scatter(body, { ramp: BLOOD, count: 14, liftPixels: CHEST_PIXELS });
    }
  }

  #watchHero(body: HeroView, { before, rules }: { before: HeroView; rules: Rules }): void {
    const { act, actTick } = body, { effects } = this.scene;
    this.#watchAilments(body, before);
    if (act !== before.act && act === "fallen") this.sound("fall", body);
    if (act !== before.act && act === "guard") this.sound("raise", body);
    if (body.isCharged && !before.isCharged) {
      this.sound("chime", body);
      effects.burst("ready", body, CHEST_PIXELS);
    }
    const move = seenMoveOf(body, rules);
    if (!move) return;
    // A correction may take a move back by a tick or two, which is not a new move.
    const isSame = act === before.act && body.move === before.move &&
      actTick > before.actTick - move.windUpTicks - 3;
    const reaches = (tick: number): boolean =>
      actTick >= tick && !(isSame && before.actTick >= tick);
    if (act === "charge") {
      if (act !== before.act) this.sound(move.gesture === "shoot" ? "creak" : "charge", body);
      return;
    }
    if (reaches(move.windUpTicks)) {
      this.sound(soundOfMove(move), body);
      if (act === "roll" || move.lungePixels > MOST_RECOIL_PIXELS) effects.burst("dust", body);
    }
    if (
      act === "roll" && weightOf(move) === "heavy" && reaches(move.windUpTicks + move.activeTicks)
    ) {
      this.sound("land", body);
      effects.burst("clods", body);
    }
  }

  #creatureBegan(
    body: CreatureView,
    { before, rules }: { before: CreatureView; rules: Rules },
  ): void {
    const { act } = body, { effects } = this.scene, move = seenMoveOf(body, rules);
    const family = breedOf(body, rules)?.family ?? "pack";
    const voice = isBossArt(body.art) ? BOSS_VOICES[body.art] : VOICES[family];
    if (act === "notice" || act === "emerge") this.sound(voice.notice, body);
    if (act === "emerge" || act === "burrow") effects.burst("clods", body);
    if (act === "blink" || before.act === "blink") effects.burst("hex", body, CHEST_PIXELS);
    if (act === "blink") this.sound("whisper", body);
    if (act === "roll") this.sound("roll", body);
    // A duellist's stance is the tell for its whole string.
    if (act === (family === "duellist" ? "stance" : "windUp")) {
      this.sound(voice.tell, body);
      this.sound(move?.isBlockable === false ? "peril" : "tell", body);
    }
    if (act === "attack" && move) {
      this.sound(soundOfMove(move), body);
      if (before.posture === "beyond") effects.burst("clods", body);
      else if (move.lungePixels > 0 && body.lift === 0) effects.burst("dust", body);
    }
    if (act !== "dead") return;
    this.sound(voice.death, body);
    effects.burst("kill", body, body.lift + (sizeOf(body).height >> 1));
  }
}

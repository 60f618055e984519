import { LEAF, RED_TILE, WOOD } from "../content/art/palette.ts";
import type { SoundName } from "../content/art/sounds.ts";
import type { Cut } from "../sim/action/cutting.ts";
import { thingOf } from "../sim/action/things/things.ts";
import { type Amount, centreOf, distance, type Spot, TILE } from "../sim/core/mod.ts";
import type { PlayerView } from "../sim/game/player_view.ts";
import type { BodyView, CreatureView, HeroView } from "../sim/game/protocol.ts";
import type { JournalEntry } from "../sim/story/stage.ts";
import type { Scene } from "./render/scene.ts";
import type { Sounds } from "./sound/sounds.ts";

/** Four frames. */
const HIT_PAUSE_MS = 66;
const EARSHOT = 18 * TILE;

/** A wound that the server reports this soon after the player's own hit was that hit. */
const ECHO_MS = 900;

/** Turns what happens into sparks, flashes and sounds. The player's own blows show at once. */
export class Feedback {
  /** When each body in view first came into it. */
  readonly seenAtMs = new Map<number, number>();
  #before = new Map<number, BodyView>();
  #ears: Spot | null = null;
  #goods: Amount[] | null = null;
  #questStates: string | null = null;
  readonly #foreseenAtMs = new Map<number, number>();

  constructor(private readonly scene: Scene, private readonly sounds: Sounds) {}

  /** The player's own hit, before the server has confirmed it. */
  hit(foe: CreatureView): void {
    this.#foreseenAtMs.set(foe.id, this.scene.nowMs);
    this.#wound(foe, "hit");
    this.scene.pause(HIT_PAUSE_MS);
  }

  cut({ square, prop, harvest, leaves }: Cut, { land: { terrain } }: PlayerView): void {
    const { effects, scenery, nowMs } = this.scene;
    const spot = centreOf([square.x, square.y], square.space);
    if (this.#loudnessOf(spot) <= 0) return;
    if (harvest !== "tree" && leaves !== null) {
      const isPot = harvest === "pot";
      effects.scatter(spot, { ramp: isPot ? RED_TILE : LEAF, count: 7, liftPixels: 4 });
      return this.#sound(isPot ? "smash" : "rustle", spot);
    }
    scenery.shake(square, nowMs);
    effects.scatter(spot, { ramp: WOOD, count: 5, liftPixels: 6 });
    effects.scatter(spot, { ramp: LEAF, count: leaves === null ? 4 : 14, liftPixels: 26 });
    this.#sound("chop", spot);
    const tree = leaves !== null && scenery.look(prop, { terrain, square });
    if (!tree) return;
    effects.topple(tree.picture, spot, spot.x < (this.#ears?.x ?? 0) ? -1 : 1);
    this.#sound("timber", spot);
  }

  packed(goods: Amount[], { rules }: PlayerView): void {
    const before = this.#goods ?? goods;
    this.#goods = goods;
    for (const { good, count } of goods) {
      const gain = count - (before.find((amount) => amount.good === good)?.count ?? 0);
      if (gain <= 0) continue;
      const item = rules && thingOf(rules.catalogue, good);
      const name = (gain === 1 ? item?.name : item?.plural) ?? good;
      this.scene.labels.gain(`+${gain} ${name}`, this.scene.nowMs);
      this.sounds.play("gain");
    }
  }

  noted(entries: JournalEntry[]): void {
    const states = entries.map(({ id, state }) => `${id} ${state}`).join();
    if ((this.#questStates ?? states) !== states) this.sounds.play("quest");
    this.#questStates = states;
  }

  /** Call once a frame, with the bodies about to be drawn. */
  watch(bodies: readonly BodyView[], { hero, playerId }: { hero: Spot; playerId: number }): void {
    if (this.#ears && this.#ears.space !== hero.space) this.sounds.play("door");
    this.#ears = hero;
    const now = new Map(bodies.map((body) => [body.id, body]));
    for (const body of bodies) {
      const before = this.#before.get(body.id);
      if (!before) this.seenAtMs.set(body.id, this.scene.nowMs);
      if (body.type === "creature" && before?.type === "creature") {
        this.#watchCreature(body, before);
      }
      if (body.type === "hero" && before?.type === "hero" && body.act !== before.act) {
        this.#heroBegan(body, body.id === playerId);
      }
    }
    for (const [id, body] of this.#before) {
      if (now.has(id)) continue;
      this.seenAtMs.delete(id);
      this.#foreseenAtMs.delete(id);
      if (body.type === "creature" && body.act === "dead") {
        this.scene.effects.burst("puff", body, 4);
      }
    }
    this.#before = now;
  }

  #watchCreature(body: CreatureView, before: CreatureView): void {
    if (body.health < before.health) {
      const sinceMs = this.scene.nowMs - (this.#foreseenAtMs.get(body.id) ?? -Infinity);
      if (sinceMs > ECHO_MS) this.#wound(body, "hit");
    }
    if (body.act === before.act) return;
    if (body.act === "notice" || body.act === "windUp") this.#sound("growl", body);
    if (body.act === "windUp") this.scene.effects.burst("glint", body, 12);
    if (body.act === "attack") this.scene.effects.burst("dust", body);
    if (body.act === "dead") this.#sound("yelp", body);
  }

  #heroBegan(body: HeroView, isPlayer: boolean): void {
    if (body.act === "attack") this.#sound("swing", body);
    if (body.act === "roll") {
      this.#sound("roll", body);
      this.scene.effects.burst("dust", body);
    }
    if (body.act !== "hurt" && body.act !== "fallen") return;
    this.#wound(body, body.act === "hurt" ? "hurt" : "fall");
    if (!isPlayer) return;
    this.scene.pause(HIT_PAUSE_MS);
    this.scene.shake();
  }

  #wound(body: BodyView, sound: SoundName): void {
    this.scene.actors.flash(body.id, this.scene.nowMs);
    this.scene.effects.burst("spark", body, 6);
    this.#sound(sound, body);
  }

  #sound(name: SoundName, from: Spot): void {
    this.sounds.play(name, this.#loudnessOf(from));
  }

  #loudnessOf(from: Spot): number {
    return this.#ears?.space === from.space ? 1 - distance(this.#ears, from) / EARSHOT : 0;
  }
}

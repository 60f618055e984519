import { LEAF, RED_TILE, STONE, WOOD } from "../content/art/palette.ts";
import type { SoundName } from "../content/art/sounds.ts";
import { HUE_RAMPS } from "../content/art/weird.ts";
import type { Cut } from "../sim/action/cutting.ts";
import type { HeroState } from "../sim/action/hero.ts";
import { groupOf } from "../sim/action/homestead/designs.ts";
import { thingOf } from "../sim/action/things/things.ts";
import {
  type Amount,
  centreOf,
  clamp,
  distance,
  seasonOf,
  type Spot,
  TILE,
} from "../sim/core/mod.ts";
import type { Clash } from "../sim/game/foreseen_fights.ts";
import type { PlotView } from "../sim/game/homestead/messages.ts";
import type { Piece } from "../sim/game/homestead/plot.ts";
import type { LeakNews } from "../sim/game/leaks/messages.ts";
import type { News, Request, Rules } from "../sim/game/messages.ts";
import type { Fellowship } from "../sim/game/fellows/messages.ts";
import type { PlayerView } from "../sim/game/player_view.ts";
import type { BodyView } from "../sim/game/protocol.ts";
import type { SiteNews } from "../sim/game/sites/messages.ts";
import { Doings } from "./fray/doings.ts";
import { Fray } from "./fray/mod.ts";
import { showSiteCue } from "./fray/sites.ts";
import { stepOn, Strides } from "./fray/steps.ts";
import { ToolCues } from "./fray/tools.ts";
import type { Wonder } from "../sim/game/faiths/messages.ts";
import { showWonder } from "./fray/wonders.ts";
import { WeirdCues } from "./fray/weird.ts";
import type { Scene } from "./render/scene.ts";
import { playSound } from "./sound/mod.ts";

const EARSHOT = 18 * TILE;

/** Nothing is heard in one ear alone. */
const WIDEST_PAN = 0.7;

/** Turns what happens into sparks, flashes and sounds. The player's own blows show at once. */
export class Feedback {
  /** When each body in view first came into it. */
  readonly seenAtMs = new Map<number, number>();
  #before = new Map<number, BodyView>();
  #ears: Spot | null = null;
  #goods: Amount[] | null = null;
  #level: number | null = null;
  #wasInSite = false;
  #hasFallen = false;
  readonly #doings = new Doings();
  readonly #strides = new Strides();
  readonly tools: ToolCues;
  readonly weird: WeirdCues;
  readonly #fray: Fray;
  /** The pieces that each owner's plot last had. */
  readonly #pieces = new Map<number, PlotView["pieces"]>();
  #lastInvitation = 0;
  #countdown = 0;

  constructor(private readonly scene: Scene) {
    this.tools = new ToolCues(scene, (name, from) => this.#sound(name, from));
    this.weird = new WeirdCues(scene);
    this.#fray = new Fray(scene, (name, from) => this.#sound(name, from));
  }

  clash(clash: Clash, rules: Rules): void {
    this.#fray.clash(clash, { body: this.#before.get(clash.body), rules });
  }

  cut({ square, prop, harvest, leaves }: Cut, { land: { terrain } }: PlayerView): void {
    const { effects, scenery, nowMs } = this.scene;
    const spot = centreOf([square.x, square.y], square.space);
    if (this.#loudnessOf(spot) <= 0) return;
    if (harvest === "rock" || harvest === "vein") {
      scenery.shake(square, nowMs);
      effects.scatter(spot, { ramp: STONE, count: leaves === null ? 5 : 14, liftPixels: 6 });
      effects.burst(leaves === null ? "clank" : "slam", spot, 6);
      return this.#sound(leaves === null ? "clank" : "smash", spot);
    }
    if (harvest !== "tree" && harvest !== "apple_tree" && leaves !== null) {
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
    }
  }

  wondered(wonder: Wonder): void {
    this.#sound(showWonder(this.scene, wonder), wonder.at);
  }

  /** A puff of chips where a piece has gone up or come down. */
  built(plot: PlotView | null): void {
    if (!plot) return;
    const before = this.#pieces.get(plot.owner) ?? plot.pieces;
    this.#pieces.set(plot.owner, plot.pieces);
    const missingFrom = (pieces: PlotView["pieces"]) => (piece: Piece): boolean =>
      !pieces.some(({ x, y, design }) => x === piece.x && y === piece.y && design === piece.design);
    const added = plot.pieces.find(missingFrom(before));
    const piece = added ?? before.find(missingFrom(plot.pieces));
    if (!piece) return;
    const spot = centreOf([piece.x, piece.y]);
    if (this.#loudnessOf(spot) <= 0) return;
    const isSoft = piece.shape === "soil" || groupOf(piece.shape) === "crops";
    this.scene.effects.scatter(spot, { ramp: isSoft ? LEAF : WOOD, count: 6, liftPixels: 4 });
    this.#sound(isSoft ? "rustle" : added ? "thunk" : "chop", spot);
  }

  grown(level: number): void {
    if (level > (this.#level ?? level) && this.#ears) {
      this.scene.effects.burst("ready", this.#ears, 8);
    }
    this.#level = level;
  }

  cued(news: SiteNews & { kind: "site_cue" }): void {
    showSiteCue(news, this.scene);
  }

  cured({ at, hue }: LeakNews & { kind: "leak_cured" }): void {
    this.scene.effects.burst("ready", at, 10);
    this.scene.effects.scatter(at, { ramp: HUE_RAMPS[hue], count: 40, liftPixels: 30 });
    playSound("solved");
  }

  /** Nobody watches the edges of the screen, where other players' doings show. */
  approached({ invitations, duel }: Partial<Fellowship>): void {
    const newest = invitations?.at(-1)?.id ?? 0;
    if (newest > this.#lastInvitation) playSound("chime");
    if (invitations) this.#lastInvitation = newest;
    if (!duel || duel.countdown === this.#countdown) return;
    this.#countdown = duel.countdown;
    playSound(duel.countdown > 0 ? "thunk" : "challenge");
  }

  asked(request: Request): void {
    this.#doings.asked(request, performance.now());
  }

  hear(news: News): void {
    for (const sound of this.#doings.hear(news, performance.now())) playSound(sound);
  }

  /** Call once a frame, before `watch`. */
  tread(hero: HeroState, { view, time }: { view: PlayerView; time: number }): void {
    const { land: { terrain }, weather, site } = view;
    const isInSite = site.view !== null, hasFallen = hero.act === "fallen";
    const from = this.#hasFallen ? hero : this.#ears ?? hero;
    if (from.space !== hero.space) playSound(isInSite || this.#wasInSite ? "stairs" : "door");
    else if (!isInSite && distance(from, hero) > EARSHOT) playSound("journey");
    if (hasFallen && !this.#hasFallen) playSound("fallen");
    this.#wasInSite = isInSite;
    this.#hasFallen = hasFallen;
    if (this.#strides.follow(hero)) {
      playSound(stepOn(hero, { terrain, weather, season: seasonOf(time) }));
    }
  }

  /** Call once a frame, with the bodies about to be drawn. */
  watch(bodies: readonly BodyView[], { hero, rules }: { hero: HeroState; rules: Rules }): void {
    this.#ears = hero;
    this.#fray.watchSelf(hero);
    const now = new Map(bodies.map((body) => [body.id, body]));
    for (const body of bodies) {
      const before = this.#before.get(body.id);
      if (!before) this.seenAtMs.set(body.id, this.scene.nowMs);
      else {
        this.#fray.watch(body, { before, rules });
        this.tools.watch(body, before);
      }
    }
    for (const [id, body] of this.#before) {
      if (now.has(id)) continue;
      this.seenAtMs.delete(id);
      if (body.type === "creature" && body.act === "dead") {
        this.scene.effects.burst("puff", body, 4);
        this.#sound("kill", body);
      }
    }
    this.#before = now;
  }

  #sound(name: SoundName, from: Spot): void {
    const pan = clamp((from.x - (this.#ears ?? from).x) / EARSHOT, -WIDEST_PAN, WIDEST_PAN);
    playSound(name, { loudness: this.#loudnessOf(from), pan });
  }

  #loudnessOf(from: Spot): number {
    return this.#ears?.space === from.space ? 1 - distance(this.#ears, from) / EARSHOT : 0;
  }
}

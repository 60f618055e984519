import { weatherOver } from "../../content/art/scenery/seasons.ts";
import { FALLEN_TICKS, type HeroState } from "../../sim/action/hero.ts";
import { squareAt } from "../../sim/action/terrain.ts";
import { clamp, isWithin, OVERWORLD, seasonOf, type Spot, TILE } from "../../sim/core/mod.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { Addressee, PlayerView } from "../../sim/game/player_view.ts";
import type { BodyView } from "../../sim/game/protocol.ts";
import { type Biome, Ground } from "../../sim/land/mod.ts";
import type { Sign } from "../paint/figures/mod.ts";
import type { HomeState } from "../ui/homestead/state.ts";
import { Actors } from "./actors.ts";
import type { Airborne } from "./airborne.ts";
import { addLine } from "./angling.ts";
import { Atlas } from "./atlas.ts";
import { addBuilding } from "./buildings.ts";
import { aimCamera } from "./camera.ts";
import { daylightAt } from "./daylight.ts";
import { Detour } from "./detour.ts";
import { Effects } from "./effects.ts";
import { type Camera, Frame, inPixels } from "./frame.ts";
import { Framing } from "./framing.ts";
import { GroundLayer } from "./ground.ts";
import { addGuide } from "./guide.ts";
import { Homesteads } from "./homestead/mod.ts";
import { Labels } from "./labels.ts";
import { lamplightAt } from "./lamplight.ts";
import { addLeaks } from "./leaks.ts";
import { addMissiles } from "./missiles.ts";
import { isMotionReduced } from "../comfort.ts";
import { fitScreen } from "./scale.ts";
import { biomeAt, Scenery } from "./scenery.ts";
import { Screen } from "./screen.ts";
import { Secrets } from "./secrets.ts";
import { gloomOf, unlitIn } from "./site_light.ts";
import { addStandards } from "./standards.ts";
import { addToolMarks } from "./tool_marks.ts";
import { Unseen } from "./unseen.ts";
import { Sky } from "./weather.ts";
import { WeirdLayer } from "./weird/mod.ts";

/** What there is to draw at one moment. */
export interface Sight {
  view: PlayerView;
  rules: Rules;
  hero: HeroState;
  playerId: number;
  /** The player's own among them, as predicted. */
  bodies: BodyView[];
  airborne: Airborne[];
  seenAtMs: ReadonlyMap<number, number>;
  time: number;
  /** The hero is free to notice what villagers are about. */
  isAtLeisure: boolean;
  /** What to prompt the talk key for. */
  inReach?: Addressee;
  home: HomeState;
  showsGhosts: boolean;
}

const FADE_MS = 160;
const SHAKE_MS = 180;
const SHAKE_PIXELS = 2;
const FADING_FALL_TICKS = 30;
const WATCHED_REACH = 8 * TILE;

/** Draws the world around the hero. */
export class Scene {
  readonly #detour = new Detour();
  readonly #atlas = new Atlas();
  readonly scenery = new Scenery(this.#atlas);
  readonly actors = new Actors(this.#atlas);
  readonly effects = new Effects(this.#atlas);
  readonly weird = new WeirdLayer(this.#atlas, this.effects);
  readonly #homesteads = new Homesteads(this.#atlas, this.scenery);
  readonly labels: Labels;
  /** Where the pointer leads while no aim is followed. */
  suggested: Spot | null = null;
  /** The clock of all that is only for show. It stops when the world does. */
  nowMs = 0;
  hasDrawn = false;
  isLandAwaited = false;
  readonly #screen: Screen;
  #fit = fitScreen();
  readonly #ground: GroundLayer;
  readonly #sky = new Sky();
  readonly #framing = new Framing();
  readonly #unseen = new Unseen();
  readonly #secrets = new Secrets();
  #space: number | null = null;
  /** Of the last place out of doors. */
  #biome: Biome = "meadow";
  #hasMoved = false;
  #veil = 1;
  #pauseMs = 0;
  #isPausing = false;
  #shakenAtMs = -Infinity;

  constructor(
    { stage, canvas, signal }: {
      stage: HTMLElement;
      canvas: HTMLCanvasElement;
      signal: AbortSignal;
    },
  ) {
    this.#screen = new Screen(canvas);
    const fillWindow = (): void => {
      const { width, height, cssScale } = this.#fit = fitScreen();
      this.#screen.resize({ width, height });
      Object.assign(canvas.style, {
        width: `${width * cssScale}px`,
        height: `${height * cssScale}px`,
        imageRendering: "pixelated",
      });
    };
    fillWindow();
    addEventListener("resize", fillWindow, { signal });
    this.#ground = new GroundLayer(signal);
    this.labels = new Labels(stage);
    signal.addEventListener("abort", () => this.labels.clear());
  }

  /** Holds the next picture for a moment, which gives a blow its weight. The game runs on. */
  pause(ms: number): void {
    this.#pauseMs = ms;
    this.#isPausing = false;
  }

  shake(): void {
    if (!isMotionReduced.value) this.#shakenAtMs = this.nowMs;
  }

  draw(sight: Sight, { elapsedMs, worldMs }: { elapsedMs: number; worldMs: number }): void {
    const { view: { land }, hero } = sight;
    this.#ground.tend(land, { hero, season: seasonOf(sight.time) });
    if (this.#isPausing && (this.#pauseMs -= elapsedMs) > 0) return;
    this.#isPausing = this.#pauseMs > 0;
    this.nowMs += worldMs;
    this.#atlas.beginFrame(this.nowMs);

    const focus = this.#homesteads.focusOf(sight, elapsedMs);
    const aimed = aimCamera(focus, { ...this.#fit, terrain: land.terrain });
    const rooms = isMotionReduced.value ? [] : sight.view.site.rooms;
    const camera = this.#shaken(this.#framing.frame(aimed, { hero, rooms, elapsedMs }));
    if (hero.space !== this.#space) this.#veil = 1;
    this.#space = hero.space;
    this.isLandAwaited = !this.#ground.isReady(land, camera);
    if (this.isLandAwaited) {
      // The last picture stays, dimming, which is kinder than a hole in the ground.
      this.#veil = Math.min(1, this.#veil + elapsedMs / FADE_MS);
      this.labels.clear();
      return this.#screen.cover(Math.min(1, elapsedMs / FADE_MS));
    }
    const isLeaving = land.terrain.groundAt(squareAt(hero)) === Ground.doorway ||
      (hero.act === "fallen" && hero.actTick > FALLEN_TICKS - FADING_FALL_TICKS);
    this.#veil = clamp(this.#veil + (isLeaving ? 1 : -1) * elapsedMs / FADE_MS, 0, 1);
    this.#compose(sight, camera);
    this.hasDrawn = true;
  }

  #compose(sight: Sight, camera: Camera): void {
    const { view, hero, bodies } = sight, { land } = view, { nowMs } = this;
    const marks = new Map<number, Sign>(view.marks);
    // In a crowd, a player who has just arrived cannot tell which one they are.
    this.#hasMoved ||= hero.act !== "idle";
    if (!this.#hasMoved) marks.set(sight.playerId, "pointer");
    const isOutdoors = hero.space === OVERWORLD;
    const square = squareAt(hero),
      floor = land.terrain.chunkAt(hero.space, square.x, square.y)?.site;
    if (isOutdoors) this.#biome = biomeAt(land.terrain, square);
    const biome = this.#biome, season = seasonOf(sight.time);
    if (view.weather) this.#sky.follow(weatherOver(view.weather, season, biome), nowMs);
    const seals = floor ? this.#secrets.sealsAbout(hero, { terrain: land.terrain, nowMs }) : [];
    const unlit = floor && unlitIn(land.terrain, { space: hero.space, seals });
    const { colour, darkness } = floor
      ? gloomOf(floor)
      : isOutdoors
      ? daylightAt(sight.time, this.#sky.gloom)
      : lamplightAt(sight.time);
    const sought = bodies.filter(({ type }) => type === "creature" || type === "loot")
      .filter((body) => isWithin(body, hero, WATCHED_REACH));
    const watched = [hero, ...sought].map(inPixels);
    const frame = new Frame(camera, {
      nowMs,
      darkness,
      isWet: this.#sky.isWet,
      season: isOutdoors ? season : null,
      hero: inPixels(hero),
      watched,
      unlit,
      seals,
    });
    const cold = bodies.filter((body) => body.type === "stack").filter(({ isCold }) => isCold);
    this.scenery.addTo(frame, land.terrain, cold);
    for (const built of this.#ground.buildingsIn(land, camera)) {
      addBuilding(frame, this.#atlas, { ...built, cold });
    }
    addStandards(frame, this.#atlas, view.standards);
    const up = this.#homesteads.addTo(frame, { ...sight, cssScale: this.#fit.cssScale });
    const bewitching = {
      known: view.weird,
      hero,
      playerId: sight.playerId,
      warp: sight.rules.warp,
    };
    this.actors.addTo(frame, {
      ...sight,
      bodies: up,
      marks,
      bewitching,
      sides: view.sides,
      isVeiled: this.#veil > 0,
    });
    this.weird.addTo(frame, bewitching);
    if (view.line) addLine(frame, this.#atlas, view.line);
    addMissiles(frame, this.#atlas, sight);
    addToolMarks(frame, this.#atlas, { bodies, ropes: view.tools.ropes });
    addLeaks(frame, this.#atlas, sight);
    this.effects.addTo(frame);
    this.#sky.addTo(frame, this.#atlas, { time: sight.time, biome });
    if (sight.showsGhosts) this.actors.addGhosts(frame, view.net.latestWorldState());
    const site = this.#homesteads.aimOf(sight) ?? (view.guide.way ? null : this.suggested);
    const way = site
      ? { goal: site, next: site, leg: "goal" } as const
      : view.guide.shortcut?.way ?? view.guide.way;
    const turning = way && this.#detour.between(hero, way.next, { obstacles: land.terrain, nowMs });
    addGuide(frame, this.#atlas, { guide: { ...view.guide, way }, bodies, marks, turning });
    this.#screen.show(frame, {
      drawGround: (on) => {
        this.#ground.draw(on, { land, camera, nowMs, seals });
        this.#sky.drawLying(on, frame);
      },
      drawWeather: (on) => {
        this.weird.drawWalls(this.#screen.rework);
        this.#sky.drawFalling(on, camera);
        this.#unseen.draw(on, { rooms: view.site.rooms, terrain: land.terrain, camera, nowMs });
      },
      drawSights: () => this.weird.drawSights(this.#screen.rework),
      daylight: colour,
      veil: this.#veil,
    });
    this.labels.show(frame, {
      ...sight,
      // In a throng they would cover the pointer, and none could be matched to its villager.
      showsCaptions: sight.isAtLeisure && !this.actors.limelight.isLit,
      kin: view.kin,
      fellows: view.fellows,
      cssScale: this.#fit.cssScale,
    });
  }

  #shaken(camera: Camera): Camera {
    const sinceMs = this.nowMs - this.#shakenAtMs;
    const shake = sinceMs < SHAKE_MS ? Math.round(Math.cos(sinceMs / 16) * SHAKE_PIXELS) : 0;
    return { ...camera, left: camera.left + shake };
  }
}

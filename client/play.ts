import { signal } from "@preact/signals";
import { type HeroState, isFree, type Keys } from "../sim/action/hero.ts";
import { levelOf } from "../sim/action/things/growth.ts";
import { centreOf, OVERWORLD, type Spot, TICKS_PER_SECOND } from "../sim/core/mod.ts";
import { ALONE } from "../sim/game/fellows/messages.ts";
import type { News, Request } from "../sim/game/messages.ts";
import type { PlayerView } from "../sim/game/player_view.ts";
import { isWeirdNews } from "../sim/game/weird/messages.ts";
import { Bulletin } from "./bulletin.ts";
import { Feedback } from "./feedback.ts";
import { engagementOf } from "./fray/elite.ts";
import { Reins } from "./input/reins.ts";
import { fetchChunk } from "./net/chunks.ts";
import { Gauges } from "./net/gauges.ts";
import { Link } from "./net/link.ts";
import { airborneIn } from "./render/airborne.ts";
import { Chart } from "./render/chart.ts";
import { Scene, type Sight } from "./render/scene.ts";
import { lightningAt } from "./render/weather.ts";
import { surround } from "./sound/mod.ts";
import { Surveyor } from "./sound/surroundings.ts";
import { Peril } from "./ui/hud/peril.ts";
import { type NetworkSwitches, type Play, PlayState } from "./ui/play_state.ts";

/** A frame that comes later than this follows a hidden tab, and what is for show does not catch up. */
const LONGEST_FRAME_MS = 100;

export function startPlay(stage: HTMLElement, canvas: HTMLCanvasElement): Play {
  return new BrowserPlay(stage, canvas);
}

/** Joins the link, the keys, the picture and the interface's signals, once a frame. */
class BrowserPlay implements Play {
  readonly state = new PlayState();
  readonly keysTaken = signal(false);
  readonly aim = signal<Spot | null>(null);
  readonly switches = signal<NetworkSwitches>(
    { prediction: true, smoothing: true, ghosts: false, fakeLagMs: 0 },
  );
  readonly #ending = new AbortController();
  readonly #bulletin = new Bulletin(this.state);
  readonly #gauges = new Gauges(this.state.network);
  readonly #peril = new Peril();
  readonly #chart = new Chart();
  readonly #surveyor = new Surveyor();
  readonly #scene: Scene;
  readonly #feedback: Feedback;
  readonly #link: Link;
  /** The world's time, less the engine's. */
  #calendar = 0;
  #last = { atMs: 0, tick: 0 };
  /** The fake lag that each link has been asked for. */
  readonly #fakeLagMs = new WeakMap<PlayerView, number>();

  constructor(stage: HTMLElement, canvas: HTMLCanvasElement) {
    const { signal } = this.#ending;
    surround(() => undefined);
    this.#scene = new Scene({ stage, canvas, signal });
    this.#feedback = new Feedback(this.#scene);
    const reins = new Reins({
      isTaken: this.keysTaken,
      isLent: (code) => this.state.takes(code),
      onTalk: () => this.#talk(),
      signal,
    });
    this.#link = new Link({
      keys: (): Keys => reins.take(),
      needsChunk: (address, view) => void this.#fetch(address, view),
      heard: (news, view) => this.#hear(news, view),
      sawClash: (clash) => {
        const rules = this.#link.view?.rules;
        if (rules) this.#feedback.clash(clash, rules);
      },
      sawDoing: (doing, terrain) => this.#feedback.tools.did(doing, terrain),
      sawUse: (use) => this.#feedback.tools.used(use),
      sawMeeting: (meeting) => this.#feedback.tools.met(meeting),
      sawCut: (cut, view) => this.#feedback.cut(cut, view),
    }, { state: this.state.link, place: this.state.place, signal });
    signal.addEventListener(
      "abort",
      this.state.link.subscribe((link) => {
        if (link === "playing") return;
        this.state.dialogue.value = null;
        this.state.fellows.value = ALONE;
        this.state.shop.value = null;
        this.state.spell.value = null;
        this.state.site.view.value = null;
      }),
    );
    const onFrame = (atMs: number): void => {
      if (signal.aborted) return;
      requestAnimationFrame(onFrame);
      if (this.#link.view) this.#frame(this.#link.view, atMs);
    };
    requestAnimationFrame(onFrame);
  }

  ask(request: Request): void {
    this.#feedback.asked(request);
    this.#link.view?.ask(request);
  }

  use(good: string): void {
    this.#link.view?.tools.use(good);
  }

  suggest(spot: Spot | null): void {
    this.#scene.suggested = spot;
  }

  reclaim(): void {
    this.#link.open();
  }

  drawMap(canvas: HTMLCanvasElement, view: { centre: Spot; pixelsPerTile: number }): void {
    this.#chart.draw(canvas, view);
  }

  stop(): void {
    this.#ending.abort();
    surround(null);
  }

  #frame(view: PlayerView, atMs: number): void {
    const { net, rules } = view,
      { prediction, smoothing, ghosts, fakeLagMs } = this.switches.peek();
    Object.assign(net.switches, { prediction, smoothing });
    if ((this.#fakeLagMs.get(view) ?? 0) !== fakeLagMs) net.setFakeLag(fakeLagMs);
    this.#fakeLagMs.set(view, fakeLagMs);
    net.update(atMs);
    this.#gauges.read(net, atMs);
    const seen = net.getWorldState();
    if (!seen || !rules) return;

    const { player: hero, playerId } = seen, tick = Math.floor(seen.time);
    const bodies = seen.objects.filter(({ id }) => !view.veiled.includes(id)).map((body) =>
      body.type === "hero" && body.id === playerId ? { ...body, ...hero } : body
    );
    const time = this.#calendar + tick, self = bodies.find(({ id }) => id === playerId);
    if (self?.type === "hero") this.state.look.value = self.look;
    this.#bulletin.lookAround(view, tick);
    this.#bulletin.follow(hero, {
      outdoors: view.site.view ? centreOf(view.site.view.entrance) : view.land.outdoorsOf(hero),
      time,
      tick,
      paused: net.held,
    });
    this.#feedback.tread(hero, { view, time });
    this.#feedback.watch(bodies, { hero, rules });
    this.#feedback.weird.watch(hero, { spell: view.weird.spell, warp: rules.warp });
    const airborne = airborneIn(view, seen);
    this.#feedback.tools.watchAir(airborne, { hero, terrain: view.land.terrain });
    this.state.elite.value = engagementOf(bodies, { hero, rules, before: this.state.elite.peek() });
    const elite = this.state.elite.peek(), lightning = lightningAt(this.#scene.nowMs);
    surround(() => this.#surveyor.survey(view, { hero, bodies, time, elite, lightning }));

    this.state.isFighting.value = this.#peril.judge(bodies, { hero, rules, tick });

    const elapsedMs = Math.min(atMs - this.#last.atMs, LONGEST_FRAME_MS);
    const steppedMs = Math.max(0, tick - this.#last.tick) * 1000 / TICKS_PER_SECOND;
    this.#last = { atMs, tick };
    this.#scene.draw({
      view,
      rules,
      hero,
      playerId,
      bodies,
      airborne,
      seenAtMs: this.#feedback.seenAtMs,
      time,
      home: this.state.home,
      ...this.#promptFor(view, hero),
      showsGhosts: ghosts,
    }, { elapsedMs, worldMs: net.held ? steppedMs : elapsedMs });
    this.state.isDrawn.value = this.#scene.hasDrawn;
    this.state.isLandAwaited.value = this.#scene.isLandAwaited;
  }

  /** In a fight only a way out or a site's own works are worth a prompt. The key still talks. */
  #promptFor(view: PlayerView, hero: HeroState): Pick<Sight, "inReach" | "isAtLeisure"> {
    if (!isFree(hero) || this.keysTaken.peek() || this.state.home.takesTalk) {
      return { isAtLeisure: false };
    }
    const inReach = view.inReach(), request = inReach?.request;
    if (this.state.isFighting.peek()) {
      const isWorks = request?.kind === "site" || request?.kind === "climb";
      return { isAtLeisure: false, inReach: isWorks ? inReach : undefined };
    }
    // A friend needs no introducing, and the names of a crowd would flicker as one ran through it.
    const isPassedBy = request?.kind === "fellows" && request.to === "greet" &&
      (hero.act === "walk" || this.state.fellows.peek().party?.others.includes(request.name));
    return { isAtLeisure: true, inReach: isPassedBy ? undefined : inReach };
  }

  #hear(news: News, view: PlayerView): void {
    if (news.kind === "calendar") this.#calendar = news.time - news.tick;
    if (news.kind === "chat" && news.line.body !== null && news.line.channel === "near") {
      this.#scene.labels.say(news.line.body, news.line.text, this.#scene.nowMs);
    }
    if (news.kind === "pack") this.#feedback.packed(news.goods, view);
    if (news.kind === "pack") this.#feedback.grown(levelOf(news.kit));
    if (news.kind === "home") this.state.home.holding.value = view.land.homes.holding;
    if (news.kind === "site_cue") this.#feedback.cued(news);
    if (news.kind === "wonder") this.#feedback.wondered(news.wonder);
    if (news.kind === "leak_cured") this.#feedback.cured(news);
    if (news.kind === "site_rooms") this.state.site.rooms.value = view.site.rooms;
    if (news.kind === "plot") this.#feedback.built(news.plot);
    if (news.kind === "fellows") this.#feedback.approached(news.part);
    if (isWeirdNews(news)) this.#feedback.weird.hear(news);
    this.#feedback.hear(news);
    this.#bulletin.hear(news);
  }

  #talk(): void {
    const addressee = this.#link.view?.inReach();
    if (addressee) this.ask(addressee.request);
  }

  async #fetch(address: string, view: PlayerView): Promise<void> {
    const isWanted = (): boolean => view === this.#link.view && view.land.wants(address);
    const bytes = await fetchChunk(address, isWanted);
    const chunk = bytes && view.land.deliver(bytes);
    if (chunk?.space === OVERWORLD) this.#chart.add(chunk);
  }
}

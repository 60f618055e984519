import type { Cut } from "../action/cutting.ts";
import type { HeroState, Keys } from "../action/hero.ts";
import type { CastLine } from "../action/things/angling.ts";
import { AHEAD, type Amount, centreOf, distance, isWithin, type Spot, TILE } from "../core/mod.ts";
import { type ClientTransport, NetClient, type Settings } from "../engine/mod.ts";
import type { Weather } from "../core/weather.ts";
import { bareKit, type Kit } from "../folk/kit.ts";
import { BLANK_DESTINY, type DestinyPage } from "../story/destiny/page.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";
import { type BoardPage, type Guide, UNGUIDED, withPointers } from "./boards/messages.ts";
import { boardsInReach } from "./boards/reach.ts";
import { choresInReach } from "./chores.ts";
import { Editions } from "./editions.ts";
import type { FamilyPage } from "./family_pages.ts";
import { Explored } from "./explored.ts";
import { greetingsInReach } from "./fellows/greetings.ts";
import { ALONE, type Fellowship } from "./fellows/messages.ts";
import { type FightWatcher, ForeseenFights } from "./foreseen_fights.ts";
import { ForeseenTools, type ToolWatcher } from "./foreseen_tools.ts";
import type { Banner } from "../society/banners.ts";
import { type Allegiance, UNSWORN } from "./factions/messages.ts";
import type { BoonView } from "./faiths/messages.ts";
import type { ScrollView } from "./scrolls/messages.ts";
import { standardsInReach, type StandardView } from "./standards/messages.ts";
import { KnownLand } from "./known_land.ts";
import { type LeakView, ritesInReach } from "./leaks/messages.ts";
import { NO_SITE_LORE } from "./legends/messages.ts";
import type { ShopView } from "./market/messages.ts";
import type { Dialogue, Landmark, News, Request, Rules } from "./messages.ts";
import {
  type Input,
  protocolOf,
  READ_REACH,
  ROPE_REACH,
  TALK_REACH,
  type Wire,
} from "./protocol.ts";
import { handlesInReach } from "./sites/handles.ts";
import { KnownSite } from "./sites/known_site.ts";
import { cartsInReach } from "./wayfarers/carts_in_reach.ts";
import { KnownWeird } from "./weird/messages.ts";

/** Whoever sits at a view: a person at a browser, or a bot. */
export interface Viewer extends FightWatcher, ToolWatcher {
  /** Asked once a tick. */
  keys(): Keys;
  /** Fetch `/land/ADDRESS` and hand the bytes to `land.deliver`, at once or later. */
  needsChunk(address: string, view: PlayerView): void;
  heard?(news: News, view: PlayerView): void;
  /** Anyone's blade has struck the land. */
  sawCut?(cut: Cut, view: PlayerView): void;
}

/** Someone to talk to, or something to read. */
export interface Addressee {
  spot: Spot;
  label: string;
  request: Request;
}

/** All that one player knows of the game, over one link. It is the whole of a client but its senses. */
export class PlayerView {
  readonly net: NetClient<Wire>;
  readonly land = new KnownLand();
  readonly site = new KnownSite(this.land.terrain);
  readonly explored = new Explored();
  readonly weird = new KnownWeird();
  goods: Amount[] | null = null;
  kit: Kit = bareKit();
  line: CastLine | null = null;
  lostPurse: Spot | null = null;
  journal: JournalEntry[] = [];
  guide: Guide = UNGUIDED;
  destiny: DestinyPage = BLANK_DESTINY;
  /** The notice board that was last read. */
  board: BoardPage | null = null;
  dialogue: Dialogue | null = null;
  landmarks: Landmark[] = [];
  siteLore = NO_SITE_LORE;
  /** Where the hero is, or outside if they are indoors. Null until the server has said. */
  weather: Weather | null = null;
  marks = new Map<number, Mark>();
  /** The tie of each other player in sight who is kin, by their body. */
  kin = new Map<number, string>();
  family: FamilyPage | null = null;
  fellows: Fellowship = ALONE;
  shop: ShopView | null = null;
  standards: readonly StandardView[] = [];
  /** The banner of each side that has soldiers in sight. */
  sides = new Map<number, Banner>();
  /** The page of factions or of faiths that was last read. */
  scroll: ScrollView | null = null;
  allegiance: Allegiance = UNSWORN;
  boons: readonly BoonView[] = [];
  leaks: readonly LeakView[] = [];
  /** The bodies in sight that carry one. */
  carriers = new Map<number, LeakView["hue"]>();
  /** Bodies to be left out of the picture, since the hero is leading those very people. */
  veiled: readonly number[] = [];
  readonly fights: ForeseenFights;
  readonly tools: ForeseenTools;
  readonly #viewer: Viewer;
  #editions: Editions | null = null;
  /** The rules that each tick was played by, for when it is replayed. */
  readonly #playedBy = new WeakMap<Keys, Rules>();

  constructor(
    viewer: Viewer,
    { build, transport, settings }: {
      build: string;
      transport: ClientTransport;
      settings?: Partial<Settings>;
    },
  ) {
    this.#viewer = viewer;
    this.fights = new ForeseenFights(viewer);
    this.tools = new ForeseenTools({
      land: this.land,
      fights: this.fights,
      watcher: viewer,
      has: (good) => this.goods?.some((amount) => amount.good === good) ?? false,
      sawCut: (cut) => this.#witness(cut),
      hold: (good) => this.ask({ kind: "hold", good }),
    });
    this.net = new NetClient(protocolOf(build, settings), {
      gatherInputState: () => this.#gather(),
      gameLoop: (keys, hero, { replaying }) => this.#predict({ ...hero }, keys, replaying),
      receivedMessage: (news) => {
        this.#learn(news);
        viewer.heard?.(news, this);
      },
    }, transport);
  }

  get rules(): Rules | null {
    return this.#editions?.inForce ?? null;
  }

  ask(request: Request): void {
    if (request.kind === "hold") this.tools.expect(request.good);
    this.net.sendMessage(request);
  }

  /** What the talk key would address: someone with business first, and then the nearest. */
  inReach(): Addressee | undefined {
    const seen = this.net.getWorldState();
    if (!seen || this.fellows.duel) return undefined;
    const { player } = seen, { x, y } = AHEAD[player.facing];
    // Of two graves side by side, it is the one that the hero faces.
    const ahead = { x: player.x + x * TILE / 2, y: player.y + y * TILE / 2 };
    const villagers = seen.objects.filter((body) => body.type === "villager")
      .filter((body) => isWithin(player, body, TALK_REACH) && !this.veiled.includes(body.id)).map((
        body,
      ) => ({
        spot: body,
        label: `Talk to ${body.name}`,
        request: { kind: "talk", body: body.id } as const,
        rank: distance(ahead, body) - TALK_REACH * claimOf(this.marks.get(body.id)),
      }));
    const isPointedAt = (spot: Spot): boolean =>
      !!this.guide.way && isWithin(this.guide.way.goal, spot, TILE / 2);
    const carvings = this.land.readablesNear(player, READ_REACH).map(([x, y, kind]) => ({
      spot: centreOf([x, y]),
      label: `Read the ${kind}`,
      request: { kind: "read", x, y } as const,
      rank: distance(ahead, centreOf([x, y])) - (isPointedAt(centreOf([x, y])) ? TALK_REACH : 0),
    }));
    const chores = choresInReach(this, { player, ahead });
    const ropes = this.tools.ropes.filter(({ peg }) => isWithin(player, peg, ROPE_REACH))
      .map(({ peg }) => ({
        spot: peg,
        label: "Climb back",
        request: { kind: "climb" } as const,
        rank: distance(ahead, peg),
      }));
    const { rules } = this;
    const players = rules ? greetingsInReach(seen, { ahead, rules }) : [];
    return [
      ...ropes,
      ...villagers,
      ...cartsInReach(seen, ahead),
      ...carvings,
      ...boardsInReach(this.guide, { player, ahead }),
      ...handlesInReach(this.land.terrain, { player, ahead }),
      ...ritesInReach(this, { player, ahead }),
      ...standardsInReach(this.standards, { player, ahead }),
      ...chores,
      ...players,
    ].sort((a, b) => a.rank - b.rank)[0];
  }

  #gather(): Input {
    const hero = this.net.playerState;
    if (hero) this.#editions?.turn(hero);
    const pressed = this.site.lean(this.#viewer.keys(), { hero, ask: (what) => this.ask(what) });
    const keys = this.tools.timed(pressed, { hero, held: this.rules?.held ?? null });
    return { ...keys, edition: this.rules?.edition ?? 0 };
  }

  #predict(hero: HeroState, keys: Keys, isReplay: boolean): HeroState {
    const edition = this.#playedBy.get(keys) ?? this.rules;
    if (!edition) return hero;
    this.#playedBy.set(keys, edition);
    const rules = this.tools.step(hero, { keys, rules: edition });
    if (isReplay) {
      this.fights.replay(hero, { keys, rules });
      this.tools.replay(hero, { keys, rules });
    } else this.#foresee(hero, { keys, rules });
    return hero;
  }

  #foresee(hero: HeroState, { keys, rules }: { keys: Keys; rules: Rules }): void {
    for (const cut of this.land.predict(hero, rules)) this.#viewer.sawCut?.(cut, this);
    const screen = this.net.getWorldState();
    if (!screen) return;
    const sprung = this.site.spring(hero, { time: screen.time, rules });
    if (sprung) this.fights.expect(sprung);
    this.fights.foresee(hero, { keys, rules, screen });
    this.tools.foresee(hero, { keys, rules, screen });
  }

  #learn(news: News): void {
    this.land.homes.learn(news);
    this.weird.learn(news);
    this.site.learn(news);
    switch (news.kind) {
      case "rules":
        this.#editions = new Editions(news.rules);
        return;
      case "own_rules":
        return this.#editions?.add(news.own);
      case "line":
        this.line = news.line;
        return;
      case "blow":
        return this.fights.expect(news);
      case "ropes":
        this.tools.ropes = news.ropes;
        return;
      case "pack":
        this.goods = news.goods;
        this.kit = news.kit;
        this.lostPurse = news.lostPurse;
        return;
      case "journal":
        this.journal = news.entries;
        return;
      case "guide":
        this.guide = news.guide;
        this.journal = withPointers(this.journal, news.guide);
        return;
      case "destiny":
        this.destiny = news.page;
        return;
      case "board":
        this.board = news.page;
        return;
      case "dialogue":
        this.dialogue = news.dialogue;
        return;
      case "weather":
        this.weather = news.weather;
        return;
      case "landmarks":
        this.landmarks = news.landmarks;
        return;
      case "site_lore":
        this.siteLore = news.lore;
        return;
      case "marks":
        this.marks = new Map(news.marks);
        return;
      case "kin":
        this.kin = new Map(news.tags);
        return;
      case "family":
        this.family = news.page;
        return;
      case "fellows":
        this.fellows = { ...this.fellows, ...news.part };
        return this.#nameRivals();
      case "allegiance":
        this.allegiance = news.allegiance;
        return this.#nameRivals();
      case "standards":
        this.standards = news.standards;
        this.sides = new Map(news.sides);
        return;
      case "scroll":
        this.scroll = news.scroll;
        return;
      case "boons":
        this.boons = news.boons;
        return;
      case "shop":
        this.shop = news.shop;
        return;
      case "leaks":
        this.leaks = news.leaks;
        this.carriers = new Map(news.carriers);
        return;
      case "veiled":
        this.veiled = news.bodies;
        return;
      case "more_land":
        this.land.isMoreComing = news.isComing;
        return;
      case "chunk":
        this.land.promise(news, news);
        return this.#viewer.needsChunk(news.address, this);
      case "explored":
        return this.explored.add(news.sheet);
      case "forget_chunk":
        return this.land.forget(news);
      case "prop":
        return this.#witness(this.land.change(news.space, news.change));
      case "prop_struck":
        if (news.by !== this.net.getWorldState()?.playerId) this.#witness(this.land.blowOn(news));
    }
  }

  #nameRivals(): void {
    const { rivals } = this.fights, { duel } = this.fellows;
    rivals.clear();
    for (const body of duel ? duel.countdown === 0 ? [duel.body] : [] : this.allegiance.enemies) {
      rivals.add(body);
    }
  }

  #witness(cut: Cut | null): void {
    if (cut) this.#viewer.sawCut?.(cut, this);
  }
}

/** One who is waiting for the player has the talk key before one who merely has work. */
function claimOf(mark: Mark | undefined): number {
  return !mark ? 0 : mark === "offer" ? 1 : 2;
}

import type { Cut } from "../action/cutting.ts";
import { type HeroState, type Keys, stepHero } from "../action/hero.ts";
import { AHEAD, type Amount, centreOf, distance, isWithin, type Spot, TILE } from "../core/mod.ts";
import { type ClientTransport, NetClient, type Settings } from "../engine/mod.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";
import type { FamilyPage } from "./family_pages.ts";
import { Explored } from "./explored.ts";
import { type FightWatcher, ForeseenFights } from "./foreseen_fights.ts";
import { KnownLand } from "./known_land.ts";
import type { Dialogue, Landmark, News, Request, Rules } from "./messages.ts";
import { protocolOf, READ_REACH, TALK_REACH, type Wire } from "./protocol.ts";

/** Whoever sits at a view: a person at a browser, or a bot. */
export interface Viewer extends FightWatcher {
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
  readonly explored = new Explored();
  rules: Rules | null = null;
  goods: Amount[] | null = null;
  lostPurse: Spot | null = null;
  journal: JournalEntry[] = [];
  dialogue: Dialogue | null = null;
  landmarks: Landmark[] = [];
  marks = new Map<number, Mark>();
  /** The tie of each other player in sight who is kin, by their body. */
  kin = new Map<number, string>();
  family: FamilyPage | null = null;
  readonly fights: ForeseenFights;
  readonly #viewer: Viewer;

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
    this.net = new NetClient(protocolOf(build, settings), {
      gatherInputState: () => viewer.keys(),
      gameLoop: (keys, hero, { replaying }) => this.#predict({ ...hero }, keys, replaying),
      receivedMessage: (news) => {
        this.#learn(news);
        viewer.heard?.(news, this);
      },
    }, transport);
  }

  ask(request: Request): void {
    this.net.sendMessage(request);
  }

  /** What the talk key would address: someone with business first, and then the nearest. */
  inReach(): Addressee | undefined {
    const seen = this.net.getWorldState();
    if (!seen) return undefined;
    const { player } = seen, { x, y } = AHEAD[player.facing];
    // Of two graves side by side, it is the one that the hero faces.
    const ahead = { x: player.x + x * TILE / 2, y: player.y + y * TILE / 2 };
    const villagers = seen.objects.filter((body) => body.type === "villager")
      .filter((body) => isWithin(player, body, TALK_REACH)).map((body) => ({
        spot: body,
        label: `Talk to ${body.name}`,
        request: { kind: "talk", body: body.id } as const,
        rank: distance(ahead, body) - (this.marks.has(body.id) ? TALK_REACH : 0),
      }));
    const carvings = this.land.readablesNear(player, READ_REACH).map(([x, y, kind]) => ({
      spot: centreOf([x, y]),
      label: `Read the ${kind}`,
      request: { kind: "read", x, y } as const,
      rank: distance(ahead, centreOf([x, y])),
    }));
    return [...villagers, ...carvings].sort((a, b) => a.rank - b.rank)[0];
  }

  #predict(hero: HeroState, keys: Keys, isReplay: boolean): HeroState {
    const { rules } = this;
    if (!rules) return hero;
    stepHero(hero, keys, { prowess: rules, obstacles: this.land.terrain });
    if (isReplay) this.fights.replay(hero, { keys, rules });
    else this.#foresee(hero, { keys, rules });
    return hero;
  }

  #foresee(hero: HeroState, { keys, rules }: { keys: Keys; rules: Rules }): void {
    for (const cut of this.land.predict(hero, rules)) this.#viewer.sawCut?.(cut, this);
    const screen = this.net.getWorldState();
    if (screen) this.fights.foresee(hero, { keys, rules, screen });
  }

  #learn(news: News): void {
    switch (news.kind) {
      case "rules":
        this.rules = news.rules;
        return;
      case "blow":
        return this.fights.expect(news);
      case "pack":
        this.goods = news.goods;
        this.lostPurse = news.lostPurse;
        return;
      case "journal":
        this.journal = news.entries;
        return;
      case "dialogue":
        this.dialogue = news.dialogue;
        return;
      case "landmarks":
        this.landmarks = news.landmarks;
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

  #witness(cut: Cut | null): void {
    if (cut) this.#viewer.sawCut?.(cut, this);
  }
}

import type { Cut } from "../action/cutting.ts";
import { type HeroState, type Keys, stepHero, sufferBlow } from "../action/hero.ts";
import type { Blow } from "../action/moves.ts";
import { type Amount, distance, isWithin, type Spot } from "../core/mod.ts";
import { type ClientTransport, NetClient, type Settings } from "../engine/mod.ts";
import type { JournalEntry, Mark } from "../story/stage.ts";
import { Foresight } from "./foresight.ts";
import { KnownLand } from "./known_land.ts";
import type { Dialogue, Landmark, News, Request, Rules } from "./messages.ts";
import {
  type CreatureView,
  protocolOf,
  TALK_REACH,
  type VillagerView,
  type Wire,
} from "./protocol.ts";

/** Whoever sits at a view: a person at a browser, or a bot. */
export interface Viewer {
  /** Asked once a tick. */
  keys(): Keys;
  /** Fetch `/land/ADDRESS` and hand the bytes to `land.deliver`, at once or later. */
  needsChunk(address: string, view: PlayerView): void;
  heard?(news: News, view: PlayerView): void;
  /** The player's own swing has hit a creature, as they see it. */
  sawHit?(foe: CreatureView): void;
  /** Anyone's blade has struck the land. */
  sawCut?(cut: Cut, view: PlayerView): void;
}

/** All that one player knows of the game, over one link. It is the whole of a client but its senses. */
export class PlayerView {
  readonly net: NetClient<Wire>;
  readonly land = new KnownLand();
  rules: Rules | null = null;
  goods: Amount[] | null = null;
  lostPurse: Spot | null = null;
  journal: JournalEntry[] = [];
  dialogue: Dialogue | null = null;
  landmarks: Landmark[] = [];
  marks = new Map<number, Mark>();
  readonly #viewer: Viewer;
  readonly #foresight = new Foresight();
  /** The blows on screen when each tick's keys were pressed, for when that tick is replayed. */
  readonly #threats = new WeakMap<Keys, Blow[]>();

  constructor(
    viewer: Viewer,
    { build, transport, settings }: {
      build: string;
      transport: ClientTransport;
      settings?: Partial<Settings>;
    },
  ) {
    this.#viewer = viewer;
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

  /** Whom the talk key would address: someone with business first, and then the nearest. */
  villagerInReach(): VillagerView | undefined {
    const seen = this.net.getWorldState();
    if (!seen) return undefined;
    const rank = (body: VillagerView): number =>
      distance(seen.player, body) - (this.marks.has(body.id) ? TALK_REACH : 0);
    return seen.objects
      .filter((body) => body.type === "villager")
      .filter((body) => isWithin(seen.player, body, TALK_REACH))
      .sort((a, b) => rank(a) - rank(b))[0];
  }

  #predict(hero: HeroState, keys: Keys, isReplay: boolean): HeroState {
    const { rules } = this;
    if (!rules) return hero;
    stepHero(hero, keys, { prowess: rules, obstacles: this.land.terrain });
    if (!isReplay) this.#foresee(hero, { keys, rules });
    for (const blow of this.#threats.get(keys) ?? []) sufferBlow(hero, blow, rules);
    return hero;
  }

  #foresee(hero: HeroState, { keys, rules }: { keys: Keys; rules: Rules }): void {
    for (const cut of this.land.predict(hero, rules)) this.#viewer.sawCut?.(cut, this);
    const foes = this.net.getWorldState()?.objects.filter((body) => body.type === "creature") ?? [];
    for (const foe of this.#foresight.strike(hero, { rules, foes })) this.#viewer.sawHit?.(foe);
    this.#threats.set(keys, this.#foresight.threats({ rules, foes }));
  }

  #learn(news: News): void {
    switch (news.kind) {
      case "rules":
        this.rules = news.rules;
        return;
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
      case "chunk":
        this.land.promise(news, news);
        return this.#viewer.needsChunk(news.address, this);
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

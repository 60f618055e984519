import { type HeroState, type Keys, NO_KEYS } from "../action/hero.ts";
import type { ClientTransport, Settings } from "../engine/mod.ts";
import type { ChatLine, Rules } from "../game/messages.ts";
import { PlayerView } from "../game/player_view.ts";
import type { BodyView, CreatureView } from "../game/protocol.ts";

/** Something that a bot does, a tick at a time: it yields the keys to hold. */
export type Plan<Result = void> = Generator<Keys, Result, void>;

export interface BotOptions {
  build: string;
  transport: ClientTransport;
  settings?: Partial<Settings>;
  /** Stands in for the browser's request to `/land/ADDRESS`. */
  fetchChunk(address: string, deliver: (bytes: Uint8Array) => void): void;
}

/** A headless player. It sees only what a browser is sent, and sends only what a browser can. */
export class Bot {
  readonly view: PlayerView;
  readonly chat: ChatLine[] = [];
  readonly consoleAnswers: string[] = [];
  readonly tidings: string[] = [];
  /** Called when its own swing hits a creature on its screen. */
  onHit: ((foe: CreatureView) => void) | null = null;
  #plan: Plan<unknown> | null = null;

  constructor({ fetchChunk, ...link }: BotOptions) {
    this.view = new PlayerView({
      keys: () => this.#nextKeys(),
      needsChunk: (address, { land }) => fetchChunk(address, (bytes) => land.deliver(bytes)),
      sawHit: (foe) => this.onHit?.(foe),
      heard: (news) => {
        if (news.kind === "chat") this.chat.push(news.line);
        if (news.kind === "tiding") this.tidings.push(news.text);
        if (news.kind === "console") this.consoleAnswers.push(news.text);
      },
    }, link);
  }

  /** True once it knows its hero, the rules, its pack and the land around. */
  get isReady(): boolean {
    const { net, rules, goods, land } = this.view;
    return net.playerState !== null && rules !== null && goods !== null && !land.isAwaiting;
  }

  get isBusy(): boolean {
    return this.#plan !== null;
  }

  get hero(): HeroState {
    return known(this.view.net.playerState);
  }

  get rules(): Rules {
    return known(this.view.rules);
  }

  /** The others of a type on its screen, at the moment being drawn. */
  sees<Type extends BodyView["type"]>(type: Type): Extract<BodyView, { type: Type }>[] {
    const { objects, playerId } = known(this.view.net.getWorldState());
    return objects.filter((body): body is Extract<BodyView, { type: Type }> =>
      body.type === type && body.id !== playerId && !this.view.veiled.includes(body.id)
    );
  }

  holds(good: string): number {
    return this.view.goods?.find((amount) => amount.good === good)?.count ?? 0;
  }

  /** Drops whatever it was doing. */
  follow(plan: Plan<unknown>): void {
    this.#plan = plan;
  }

  receive(bytes: Uint8Array, nowMs: number): void {
    this.view.net.receive(bytes, nowMs);
  }

  update(nowMs: number): void {
    this.view.net.update(nowMs);
  }

  #nextKeys(): Keys {
    if (!this.#plan || !this.isReady) return NO_KEYS;
    const next = this.#plan.next();
    if (!next.done) return next.value;
    this.#plan = null;
    return NO_KEYS;
  }
}

function known<T>(value: T | null): T {
  if (value === null) throw new Error("The bot has not been told that yet: wait for `isReady`.");
  return value;
}

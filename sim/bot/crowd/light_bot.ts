import { type HeroState, isFree, stepAlong, WALK_SPEED } from "../../action/hero.ts";
import { distance, type Spot, TILE } from "../../core/mod.ts";
import { type ClientTransport, NetClient } from "../../engine/mod.ts";
import type { Dialogue, News, Request } from "../../game/messages.ts";
import { type BodyView, type Input, NO_INPUT, type Wire } from "../../game/protocol.ts";
import type { Plan } from "../bot.ts";
import type { Commons } from "./commons.ts";

const SNAPSHOTS_A_LOOK = 4;
/** Anything further between two snapshots was a door or a fall, and not a walk. */
const LONGEST_STRIDE = 3 * TILE;

/**
 * A player cheap enough to run in hundreds. It speaks the whole protocol, but it neither predicts
 * nor interpolates: it knows what the server last said, and reckons where its keys lead from there.
 */
export class LightBot {
  /** Where it should be once the server has had its newest keys. */
  readonly at: Spot = { space: 0, x: 0, y: 0 };
  /** The others that it was last sent. */
  others: BodyView[] = [];
  dialogue: Dialogue | null = null;
  tilesWalked = 0;
  readonly #net: NetClient<Wire>;
  #plan: Plan | null = null;
  #edition = 0;
  #snapshots = 0;

  constructor(readonly commons: Commons, transport: ClientTransport) {
    this.#net = new NetClient<Wire>(commons.protocol, {
      gatherInputState: () => this.#nextInput(),
      gameLoop: (input, hero) => this.#reckon(input, hero),
      reconcilePlayerState: (hero) => this.#correct(hero),
      receivedMessage: (news) => this.#learn(news),
    }, transport);
  }

  /** As the server last had it. Null until the first snapshot. */
  get hero(): HeroState | null {
    return this.#net.playerState;
  }

  follow(plan: Plan): void {
    this.#plan = plan;
  }

  ask(request: Request): void {
    this.#net.sendMessage(request);
  }

  receive(bytes: Uint8Array, nowMs: number): void {
    const { deeds } = this.commons, isFirst = this.hero === null;
    this.#net.receive(bytes, nowMs);
    deeds.bytes += bytes.length;
    if (!this.hero) return;
    if (isFirst) this.#standAt(this.hero);
    deeds.snapshots++;
    if (this.#snapshots++ % SNAPSHOTS_A_LOOK === 0) this.#look();
  }

  update(nowMs: number): void {
    this.#net.update(nowMs);
  }

  #nextInput(): Input {
    return { ...this.#plan?.next().value ?? NO_INPUT, edition: this.#edition };
  }

  #reckon(input: Input, hero: HeroState): HeroState {
    if (isFree(hero)) {
      const { x, y } = stepAlong(input, WALK_SPEED);
      this.at.x += x;
      this.at.y += y;
    }
    return hero;
  }

  /** The engine then replays the keys that the server has yet to use. */
  #correct(hero: HeroState): void {
    const before = this.hero ?? hero, { deeds } = this.commons;
    const stride = before.space === hero.space ? distance(before, hero) : Infinity;
    if (stride <= LONGEST_STRIDE) {
      this.tilesWalked += stride / TILE;
      deeds.tilesWalked += stride / TILE;
    }
    if (hero.act === "fallen" && before.act !== "fallen") deeds.falls++;
    this.#standAt(hero);
  }

  #standAt({ space, x, y }: Spot): void {
    Object.assign(this.at, { space, x, y });
  }

  #look(): void {
    const { commons } = this, { deeds } = commons, { time, playerId } = this.#net.latest;
    this.others = this.#net.latestWorldState().filter(({ id }) => id !== playerId);
    deeds.looks++;
    for (const body of this.others) {
      if (body.type === "creature") commons.watch(body, time);
      if (body.type === "creature" || body.type === "hero" || body.type === "villager") {
        deeds.actorsSeen++;
      }
    }
  }

  #learn(news: News): void {
    const { commons } = this;
    switch (news.kind) {
      case "chunk":
        return commons.learn(news);
      case "prop": {
        const [x, y, prop] = news.change;
        return commons.terrain.setProp({ space: news.space, x, y }, prop);
      }
      case "own_rules":
        return void (this.#edition = news.own.edition);
      case "dialogue":
        if (news.dialogue && !this.dialogue) commons.deeds.talks++;
        return void (this.dialogue = news.dialogue);
      case "chat":
        if (news.line.channel === "near") commons.deeds.chatHeard++;
    }
  }
}

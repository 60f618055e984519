import { chunkKey, Terrain } from "../../action/terrain.ts";
import { compileProtocol, type Protocol } from "../../engine/mod.ts";
import { freshImpacts } from "../../game/foreseen_fights.ts";
import type { News } from "../../game/messages.ts";
import { type CreatureView, protocolOf, type Wire } from "../../game/protocol.ts";
import { decodeChunk } from "../../land/mod.ts";
import type { BotOptions } from "../bot.ts";

/** Nothing is drawn, so they keep the fewest snapshots that the engine allows. */
const SETTINGS = { worldHistoryMs: 150 };

/** What a crowd has done so far, all of it as the server told it. */
export class Deeds {
  tilesWalked = 0;
  blowsLanded = 0;
  /** Conversations that a villager answered. */
  talks = 0;
  chatHeard = 0;
  falls = 0;
  snapshots = 0;
  bytes = 0;
  /** How often a bot counted the actors that it is sent, and the sum of those counts. */
  looks = 0;
  actorsSeen = 0;
}

/** What the bots of a crowd share: one copy of the land that any of them was sent, and one tally. */
export class Commons {
  readonly protocol: Protocol<Wire>;
  readonly terrain = new Terrain();
  readonly deeds = new Deeds();
  readonly #asked = new Set<number>();
  readonly #impacts = new Map<number, { count: number; time: number }>();

  constructor(build: string, private readonly fetchChunk: BotOptions["fetchChunk"]) {
    this.protocol = protocolOf(build, SETTINGS);
    compileProtocol(this.protocol);
  }

  learn(news: Extract<News, { kind: "chunk" }>): void {
    if (this.#asked.has(chunkKey(news))) return;
    this.#asked.add(chunkKey(news));
    this.fetchChunk(news.address, (bytes) => {
      this.terrain.add(decodeChunk(bytes));
      for (const [x, y, prop] of news.changes) {
        this.terrain.setProp({ space: news.space, x, y }, prop);
      }
    });
  }

  /** Counts the blows that a creature has taken since anyone last looked, however many see it. */
  watch(foe: CreatureView, time: number): void {
    const last = this.#impacts.get(foe.id);
    if (last && last.time >= time) return;
    if (last) this.deeds.blowsLanded += freshImpacts(foe, last.count);
    this.#impacts.set(foe.id, { count: foe.impacts, time });
  }
}

import { type Change, copyOf, type WorldEvent } from "../core/mod.ts";
import {
  type ClientTransport,
  type Conditions,
  type Seat,
  type ServerTransport,
  type SteppedServer,
  Stepper,
} from "../engine/mod.ts";
import type { Features } from "../folk/look.ts";
import { Game, type GameInput, type GameOptions, type LogLine, Recorder } from "../game/mod.ts";
import type { Lore } from "../lore/mod.ts";
import { Bot, type Plan } from "./bot.ts";
import { Entry, MemoryStore } from "./memory_store.ts";

export interface SandboxOptions extends Partial<GameOptions> {
  lore: Lore;
  /** Of the links' jitter. */
  seed?: number;
  /** Takes the run's recording, a frame at a time. */
  record?(bytes: Uint8Array): void;
}

export interface Joining extends Conditions {
  nation: string;
  /** The name of the player whose invitation a new character comes by. */
  inviter: string;
  /** A new character is led through the opening. */
  isGuided: boolean;
  /** Stands between the bot and its link, as a cheat would. */
  tamper(honest: ClientTransport): ClientTransport;
}

const PLAIN_LOOK: Features = { sex: "female", skin: 0, hair: 0, hairColour: 0, beard: 0, cloth: 0 };
const JOINING_MS = 5000;
const PLAN_MS = 10 * 60_000;
const MARK_TICKS = 600;

/** The real game, a store in memory and any number of bots, in one process on manual time. */
export class Sandbox {
  readonly game: Game;
  readonly events: WorldEvent[] = [];
  readonly log: LogLine[] = [];
  /** While this is false, saves wait as they would for a slow disk. */
  isStoring = true;
  readonly #options: GameOptions;
  readonly #stepper: Stepper<SteppedServer>;
  readonly #recorder: Recorder | undefined;
  readonly #accounts = new Map<number, string>();
  readonly #store: MemoryStore;
  readonly #unstored: { number: number; entries: Entry[] }[] = [];
  #ticks = 0;

  /** Plays on a copy of `records`, which must not be changed once they have opened a sandbox. */
  constructor(records: readonly Change[], { lore, seed, record, ...options }: SandboxOptions) {
    this.#options = { build: "sandbox", console: false, ...options };
    this.#store = new MemoryStore(records);
    const opening = { records: this.storedRecords().map(copyOf), lore, options: this.#options };
    this.#recorder = record && new Recorder(opening, record);
    let transport: ServerTransport;
    this.#stepper = new Stepper((given) => {
      transport = given;
      return {
        connect: (link) =>
          this.apply({ kind: "connect", link, account: this.#accounts.get(link) ?? "" }),
        receive: (link, bytes) => this.apply({ kind: "bytes", link, bytes }),
        disconnect: (link) => this.apply({ kind: "disconnect", link }),
        tick: () => this.#tick(),
      };
    }, { seed });
    this.game = new Game(opening.records, {
      ...opening,
      host: {
        send: (link, bytes) => transport.send(link, bytes),
        close: (link, ending) => transport.close(link, ending),
        log: (line) => this.log.push(line),
        save: ({ number, changes }) =>
          this.#unstored.push({ number, entries: changes.map((change) => new Entry(change)) }),
      },
    });
    this.game.world.events.listen((event) => this.events.push(event));
  }

  get nowMs(): number {
    return this.#stepper.nowMs;
  }

  /** What a server would find if this one were killed now. Change only a copy. */
  storedRecords(): readonly Change[] {
    return this.#store.records;
  }

  apply(input: GameInput): void {
    this.#recorder?.input(input);
    this.game.apply(input);
  }

  /** Seats a bot, as a new character unless the name has one, and runs until it can play. */
  join(
    name: string,
    { nation, inviter, isGuided, tamper, ...conditions }: Partial<Joining> = {},
  ): Seat<Bot> {
    if (!this.game.sheetOf(name)) {
      nation ??= this.game.nations()[0]?.id ?? "";
      this.apply({
        kind: "begin",
        account: name,
        name,
        nation,
        inviter,
        isGuided,
        features: PLAIN_LOOK,
      });
    }
    const seat = this.#stepper.join((transport, link) => {
      this.#accounts.set(link, name);
      return new Bot({
        ...this.#options,
        transport: tamper?.(transport) ?? transport,
        fetchChunk: (address, deliver) => {
          const bytes = this.game.chunkAt(address);
          if (bytes) deliver(bytes);
        },
      });
    }, conditions);
    if (!this.runUntil(() => seat.client.isReady, JOINING_MS)) {
      throw new Error(`${name} could not join: ${seat.ending?.reason ?? "no answer came"}`);
    }
    return seat;
  }

  run(ms: number): void {
    this.#stepper.run(ms);
  }

  runUntil(isSo: () => unknown, limitMs: number): boolean {
    return this.#stepper.runUntil(() => Boolean(isSo()), limitMs);
  }

  /** Runs until a bot has carried out a plan, and gives the plan's result. */
  play<Result>(bot: Bot, plan: Plan<Result>, limitMs: number = PLAN_MS): Result {
    const results: Result[] = [];
    bot.follow((function* (): Plan {
      results.push(yield* plan);
    })());
    if (!this.runUntil(() => !bot.isBusy, limitMs)) {
      throw new Error(`The plan had not ended after ${limitMs} ms.`);
    }
    return results[0] as Result;
  }

  /** Brings the recording up to now, and gives the state's hash. */
  mark(): string {
    const hash = this.game.hash();
    this.#recorder?.mark(hash);
    return hash;
  }

  #tick(): void {
    for (const { number, entries } of this.isStoring ? this.#unstored.splice(0) : []) {
      this.#store.write(entries);
      this.apply({ kind: "stored", save: number });
    }
    this.#recorder?.tick();
    this.game.tick();
    if (this.#recorder && ++this.#ticks % MARK_TICKS === 0) this.mark();
  }
}

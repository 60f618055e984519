import { setTimeout as delay } from "node:timers/promises";
import { Bot } from "../../sim/bot/bot.ts";
import { type Answered, Quester } from "../../sim/bot/questing/quester.ts";
import { Random } from "../../sim/core/mod.ts";
import type { CharacterSheet } from "../../sim/game/host.ts";
import { botName, Caller } from "../bots/caller.ts";
import { type Calling, gatherer, quester, trader } from "./callings.ts";
import { Claims, type Pair } from "./claims.ts";

const FRAME_MS = 33;
const NEWCOMER_MS = 700;

export interface Cast {
  pairs: number;
  gatherers: number;
  questers: number;
}

interface Member {
  name: string;
  caller: Caller;
  calling: Calling;
  answered: Answered;
}

/** Bots that come back after every crash, as players would. */
export class Troupe {
  readonly claims = new Claims();
  readonly #members: Member[] = [];
  #enrolled = 0;
  #sittings = 0;

  constructor(private readonly on: { url: string; token: string; random: Random }) {}

  async gather({ pairs, gatherers, questers }: Cast): Promise<void> {
    const { claims } = this,
      add = (member: Pick<Member, "name" | "caller">, calling: Calling): number =>
        this.#members.push({ ...member, calling, answered: new Map() });
    for (let left = pairs; left > 0; left--) {
      const first = await this.#enrol(),
        { token } = await first.caller.json<{ token: string }>("/api/kin-link");
      const second = await this.#enrol(token);
      const [share = 0, rest = 0] = await Promise.all(
        [first, second].map(async ({ caller }) =>
          (await caller.json<{ character: CharacterSheet }>("/api/me")).character.coin
        ),
      );
      const pair: Pair = {
        names: [first.name, second.name],
        coin: share + rest,
        balances: [share],
        pending: null,
      };
      claims.pairs.push(pair);
      add(first, trader(pair, { side: 0, claims }));
      add(second, trader(pair, { side: 1, claims }));
    }
    for (const [count, calling] of [[gatherers, gatherer], [questers, quester]] as const) {
      for (let left = count; left > 0; left--) {
        const member = await this.#enrol();
        add(member, calling(member.name, claims));
      }
    }
  }

  /** Plays until every socket has closed. Newcomers sign up all the while. */
  async play(build: string): Promise<void> {
    let isOver = false;
    const seated = this.#members.map((member) => this.#seat(member, build));
    const frames = setInterval(() => seated.forEach(({ frame }) => frame()), FRAME_MS);
    const arrivals = (async () => {
      // One whose request is cut off was told nothing, and claims nothing.
      while (await delay(NEWCOMER_MS * this.on.random.next()), !isOver) {
        await this.#enrol().catch(() => {});
      }
    })();
    await Promise.all(seated.map(({ closed }) => closed));
    isOver = true;
    clearInterval(frames);
    await arrivals;
  }

  async #enrol(invitation?: string): Promise<Pick<Member, "name" | "caller">> {
    const { url, token, random } = this.on,
      caller = new Caller(url),
      name = botName("Player", this.#enrolled++);
    await caller.signUp(name, token);
    this.claims.accounts.add(name);
    await caller.begin(random, invitation);
    this.claims.characters.add(name);
    return { name, caller };
  }

  #seat(
    { name, caller, calling, answered }: Member,
    build: string,
  ): { frame(): void; closed: Promise<unknown> } {
    const { socket, transport } = caller.connect((bytes) => {
      bot.receive(bytes, performance.now());
      calling.note(bot);
      const { playerId } = bot.view.net.latest,
        seen = bot.isReady && bot.view.net.latestWorldState().find(({ id }) => id === playerId);
      if (seen) this.claims.spots.set(name, { space: seen.space, x: seen.x, y: seen.y });
    });
    const bot = new Bot({
      build,
      transport,
      fetchChunk: (address, deliver) => void caller.land(address).then(deliver, () => {}),
    });
    bot.follow(calling.plan(new Quester(bot, { whim: `${name} ${this.#sittings++}`, answered })));
    return {
      frame: () => socket.readyState === WebSocket.OPEN && bot.update(performance.now()),
      closed: new Promise((resolve) => socket.onclose = resolve),
    };
  }
}

import { setTimeout as delay } from "node:timers/promises";
import { Commons } from "../../sim/bot/crowd/mod.ts";
import { Deeds } from "../../sim/bot/crowd/commons.ts";
import { LightBot } from "../../sim/bot/crowd/light_bot.ts";
import { roam } from "../../sim/bot/crowd/roaming.ts";
import { Seed, type Spot, TICKS_PER_SECOND } from "../../sim/core/mod.ts";
import { escapeText } from "../log/mod.ts";
import { KEPT_SECONDS, type TickSummary } from "../realm/tick_times.ts";
import { Caller } from "./caller.ts";

/** A bot has a frame on every third tick, so it sends about as many packets as a browser does. */
const FRAME_TICKS = 3;
const JOINING_GAP_MS = 20;

/** A bot that covers less ground than this, in tiles a second, is stuck or starved. */
const IDLE_PACE = 0.25;

const rounded = (value: number): number => Number(value.toFixed(2));

/** Light bots on real sockets. */
export class Crowd {
  readonly #members: { bot: LightBot; socket: WebSocket }[] = [];
  readonly #frames: ReturnType<typeof setInterval>;
  readonly #commons: Commons;
  #dropped = 0;

  /** `caller` asks what belongs to no one bot. */
  constructor(
    private readonly caller: Caller,
    private readonly on: { build: string; note(line: string): void },
  ) {
    this.#commons = new Commons(
      on.build,
      (address, deliver) =>
        void caller.land(address).then(deliver, (error) => on.note(error.message)),
    );
    let tick = 0;
    this.#frames = setInterval(() => {
      for (const [at, { bot, socket }] of this.#members.entries()) {
        if (at % FRAME_TICKS === tick && socket.readyState === WebSocket.OPEN) {
          bot.update(performance.now());
        }
      }
      tick = (tick + 1) % FRAME_TICKS;
    }, 1000 / TICKS_PER_SECOND);
  }

  /** `round` lists the stops that it walks between. With none it strolls. */
  async seat(caller: Caller, round: Spot[] = []): Promise<void> {
    const index = this.#members.length;
    const { socket, transport } = caller.connect((bytes) => bot.receive(bytes, performance.now()));
    const bot = new LightBot(this.#commons, transport);
    bot.follow(roam(bot, round, new Seed("crowd").stream(String(index))));
    socket.onclose = ({ code, reason }) => {
      this.#dropped++;
      this.on.note(`Bot ${index} lost its connection: ${code} ${escapeText(reason)}`);
    };
    this.#members.push({ bot, socket });
    await delay(JOINING_GAP_MS);
  }

  /** Lets them play, and gives what they did meanwhile and what the server said of its ticks. */
  async time(wanted: number, eachMinute?: (ticks: TickSummary) => void): Promise<CrowdFigures> {
    const { deeds } = this.#commons, members = this.#members, minutes: TickSummary[] = [];
    const before = members.map(({ bot }) => bot.tilesWalked), startMs = performance.now();
    Object.assign(deeds, new Deeds());
    for (let left = wanted; left > 0; left -= KEPT_SECONDS) {
      const span = Math.min(left, KEPT_SECONDS);
      await delay(1000 * span);
      const { ticks } = await this.caller.json<{ ticks: TickSummary }>(`/healthz?seconds=${span}`);
      minutes.push(ticks);
      eachMinute?.(ticks);
    }
    const seconds = (performance.now() - startMs) / 1000, botSeconds = members.length * seconds;
    const ticks = minutes.reduce((sum, { count }) => sum + count, 0);
    const open = members.filter(({ socket }) => socket.readyState === WebSocket.OPEN);
    const players = open.filter(({ bot }) => bot.hero).length,
      { blowsLanded, falls, talks, chatHeard } = deeds;
    return {
      players,
      queued: open.length - players,
      dropped: this.#dropped,
      tickMeanMs: rounded(
        minutes.reduce((sum, { meanMs, count }) => sum + meanMs * count / ticks, 0),
      ),
      tickP99Ms: Math.max(...minutes.map(({ p99Ms }) => p99Ms)),
      tickWorstMs: Math.max(...minutes.map(({ worstMs }) => worstMs)),
      ticksPerSecond: rounded(ticks / wanted),
      meanActorsInView: rounded(deeds.actorsSeen / Math.max(1, deeds.looks)),
      bytesPerClientSecond: Math.round(deeds.bytes / botSeconds),
      snapshotsPerClientSecond: rounded(deeds.snapshots / botSeconds),
      tilesWalked: Math.round(deeds.tilesWalked),
      idleBots:
        members.filter(({ bot }, at) => bot.tilesWalked - (before[at] ?? 0) < IDLE_PACE * seconds)
          .length,
      blowsLanded,
      falls,
      talks,
      chatHeard,
    };
  }

  disperse(): void {
    clearInterval(this.#frames);
    for (const { socket } of this.#members) {
      socket.onclose = socket.onmessage = null;
      socket.close();
    }
  }
}

export type CrowdFigures = Record<
  | "players"
  | "queued"
  | "dropped"
  | "tickMeanMs"
  | "tickP99Ms"
  | "tickWorstMs"
  | "ticksPerSecond"
  | "meanActorsInView"
  | "bytesPerClientSecond"
  | "snapshotsPerClientSecond"
  | "tilesWalked"
  | "idleBots"
  | "blowsLanded"
  | "falls"
  | "talks"
  | "chatHeard",
  number
>;

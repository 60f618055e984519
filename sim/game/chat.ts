import { TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { ChatLine } from "./messages.ts";

const EARSHOT = 24 * TILE;

/** A player may say this many lines in a rush, and then one a second. */
const BURST_LINES = 6;
const LINE_TICKS = TICKS_PER_SECOND;

/** Control characters, and the marks that would turn the rest of a line back to front. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu;

export class Chat {
  /** The time by which each speaker will have paid off all that they have said. */
  readonly #breathless = new WeakMap<HeroBody, number>();

  constructor(private readonly foreground: Foreground) {}

  say(body: HeroBody, typed: string): void {
    const cleaned = typed.toWellFormed().replace(UNPRINTABLE, " ").trim();
    const [, command = "", text = ""] = /^(\/\S*)?\s*(.*)$/.exec(cleaned) ?? [];
    const isToAll = command.toLowerCase() === "/all";
    if (command && (!isToAll || !text)) {
      return this.notice(body, "Type /all and then your words to be heard by everyone.");
    }
    if (!text) return;
    const now = this.foreground.net.time;
    const paidAt = Math.max(now, this.#breathless.get(body) ?? 0) + LINE_TICKS;
    if (paidAt - now > BURST_LINES * LINE_TICKS) {
      return this.notice(body, `Too fast. Nobody heard: ${text}`);
    }
    this.#breathless.set(body, paidAt);
    const channel = isToAll ? "all" : "near";
    const line: ChatLine = { channel, from: body.name, body: body.id, text };
    const near = [body, ...this.foreground.heroesNear(body, EARSHOT)];
    for (const hearer of isToAll ? this.foreground.heroes.values() : new Set(near)) {
      this.foreground.tell(hearer, { kind: "chat", line });
    }
  }

  notice(body: HeroBody, text: string): void {
    const line: ChatLine = { channel: "notice", from: null, body: null, text };
    this.foreground.tell(body, { kind: "chat", line });
  }
}

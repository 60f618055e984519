import type { SoundName } from "../../content/art/sounds.ts";
import { type Amount, COIN } from "../../sim/core/mod.ts";
import { levelOf } from "../../sim/action/things/growth.ts";
import { ATTRIBUTES, type Kit, SLOTS } from "../../sim/folk/kit.ts";
import type { ChatLine, News, Request } from "../../sim/game/messages.ts";
import type { JournalEntry } from "../../sim/story/stage.ts";

type Heard<Kind> = Extract<News, { kind: Kind }>;

/** News that comes later than this after a request is not taken for its answer. */
const ANSWER_MS = 2000;

const CHAT: Readonly<Record<ChatLine["channel"], SoundName | null>> = {
  near: "chat",
  party: "chat",
  faction: "chat",
  whispered: "chat",
  whisper: "chatWhisper",
  // A full realm would never be quiet.
  all: null,
  tale: null,
  notice: null,
};

const ENDINGS: Readonly<Record<JournalEntry["state"], SoundName>> = {
  open: "questTaken",
  done: "questDone",
  failed: "questFailed",
  ended: "page",
};

/** Gives a sound to what the player does outside a fight, once the server says that it is done. */
export class Doings {
  #asked: { request: Request; atMs: number } | null = null;
  #pack: { goods: Amount[]; kit: Kit } | null = null;
  #journal: JournalEntry[] | null = null;
  #line: Heard<"line">["line"] = null;
  #home: Heard<"home">["part"] = {};
  #isReading = false;

  asked(request: Request, nowMs: number): void {
    this.#asked = { request, atMs: nowMs };
  }

  hear(news: News, nowMs: number): SoundName[] {
    const asked = this.#asked && nowMs - this.#asked.atMs < ANSWER_MS ? this.#asked.request : null;
    return this.#soundsOf(news, asked).filter((sound) => typeof sound === "string");
  }

  #soundsOf(news: News, asked: Request | null): (SoundName | false | null)[] {
    switch (news.kind) {
      case "pack":
        return this.#packed(news, asked);
      case "journal":
        return this.#noted(news.entries);
      case "line":
        return this.#angled(news.line);
      case "home":
        return this.#housed(news.part, asked);
      case "chat":
        return [CHAT[news.line.channel]];
      case "wonder":
        return [news.wonder.is === "sign" && asked?.kind === "scroll" && "prayer"];
      case "dialogue": {
        const wasReading = this.#isReading;
        this.#isReading = news.dialogue !== null;
        return [this.#isReading && !wasReading && (news.dialogue?.carving ? "page" : "menuOpen")];
      }
      case "tiding":
        return ["tiding"];
      case "board":
      case "card":
        return ["page"];
      case "site_find":
        return [news.find.isRelic || news.find.key ? "treasure" : "chime"];
      case "duel_ended":
        return [news.verdict === "won" ? "victory" : news.verdict === "lost" && "questFailed"];
      default:
        return [];
    }
  }

  #packed({ goods, kit }: Heard<"pack">, asked: Request | null): (SoundName | false)[] {
    const before = this.#pack;
    this.#pack = { goods, kit };
    if (!before) return [];
    const countIn = (stock: Amount[], good: string): number =>
      stock.find((amount) => amount.good === good)?.count ?? 0;
    const hasMore = (stock: Amount[], than: Amount[]): boolean =>
      stock.some(({ good, count }) => good !== COIN && count > countIn(than, good));
    const coin = countIn(goods, COIN) - countIn(before.goods, COIN);
    const gains = hasMore(goods, before.goods), loses = hasMore(before.goods, goods);
    const isPutAway = asked?.kind === "drop" || (asked?.kind === "home" && asked.to === "put");
    return [
      coin !== 0 && (coin > 0 ? "coin" : "pay"),
      gains && (asked?.kind === "make" ? "craft" : "gain"),
      loses && isPutAway && "drop",
      SLOTS.some((slot) => kit.worn[slot] !== before.kit.worn[slot]) && "wear",
      kit.held !== before.kit.held && asked?.kind === "hold" && "hold",
      ATTRIBUTES.some((name) => kit.raised[name] > before.kit.raised[name]) && "raised",
      levelOf(kit) > levelOf(before.kit) && "levelGained",
    ];
  }

  #noted(entries: JournalEntry[]): (SoundName | false)[] {
    const before = this.#journal ?? entries;
    this.#journal = entries;
    return entries.map(({ id, state, progress }) => {
      const was = before.find((entry) => entry.id === id);
      if (was?.state !== state) return ENDINGS[state];
      const isMet = (count: typeof progress): boolean => count !== null && count.have >= count.need;
      return isMet(progress) && !isMet(was.progress) && "solved";
    });
  }

  #angled(line: Heard<"line">["line"]): (SoundName | false)[] {
    const before = this.#line;
    this.#line = line;
    if (!line) return [before !== null && "reel", before?.state === "bite" && "splash"];
    if (!before) return ["swingLight", "plop"];
    return [line.state !== "still" && (line.state === "bite" ? "splash" : "plop")];
  }

  #housed(part: Heard<"home">["part"], asked: Request | null): (SoundName | false)[] {
    const before = this.#home;
    this.#home = { ...before, ...part };
    return [
      Boolean(part.isAsleep) && !before.isAsleep && "slumber",
      Boolean(part.chest) && !before.chest && "creak",
      Boolean(part.own) && !before.own && asked?.kind === "home" && "questDone",
    ];
  }
}

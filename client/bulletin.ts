import { batch } from "@preact/signals";
import type { HeroState } from "../sim/action/hero.ts";
import { centreOf, distance, type Spot, TICKS_PER_SECOND, tileOf } from "../sim/core/mod.ts";
import { Explored } from "../sim/game/explored.ts";
import type { News } from "../sim/game/messages.ts";
import type { PlayerView } from "../sim/game/player_view.ts";
import type { PlayState } from "./ui/play_state.ts";

const LINES_KEPT = 100;
const NEIGHBOURS_KEPT = 12;
const LOOK_TICKS = TICKS_PER_SECOND / 2;
const TIDINGS_KEPT = 3;

/** Keeps the interface's signals in step with what the player knows. */
export class Bulletin {
  #lastLine = 0;
  #lookedAt = -Infinity;

  constructor(private readonly state: PlayState) {}

  hear(news: News): void {
    const { state } = this, console = state.console.peek();
    state.society.hear(news);
    state.destiny.hear(news);
    switch (news.kind) {
      case "rules":
        state.rules.value = news.rules;
        state.console.value = news.console
          ? console ?? { lines: [], paused: false, tick: 0 }
          : null;
        return;
      case "own_rules": {
        const rules = state.rules.peek();
        state.rules.value = rules && { ...rules, ...news.own };
        return;
      }
      case "pack":
        return batch(() => {
          state.goods.value = news.goods;
          state.kit.value = news.kit;
          state.lostPurse.value = news.lostPurse;
        });
      case "station":
        state.workplace.value = { station: news.station };
        return;
      case "tiding":
        state.tidings.value = [
          ...state.tidings.peek().filter(({ text }) => text !== news.text),
          { id: ++this.#lastLine, text: news.text },
        ].slice(-TIDINGS_KEPT);
        return;
      case "journal":
        state.journal.value = news.entries;
        return;
      case "spell":
        state.spell.value = news.spell;
        return;
      case "weird_notes":
        state.weirdNotes.value = news.notes;
        return;
      case "guide":
        state.guide.value = news.guide;
        return;
      case "board":
        state.board.value = news.page;
        return;
      case "dialogue":
        state.dialogue.value = news.dialogue;
        return;
      case "family":
        state.family.value = news.page;
        return;
      case "fellows":
        state.fellows.value = { ...state.fellows.peek(), ...news.part };
        return;
      case "shop":
        state.shop.value = news.shop;
        return;
      case "site":
        state.site.view.value = news.site;
        return;
      case "leaks":
        state.leaks.value = news.leaks;
        return;
      case "site_find":
        state.site.find.value = { ...news.find, id: ++this.#lastLine };
        return;
      case "greeting":
        state.greeting.value = news.greeting;
        return;
      case "duel_ended":
        state.duelEnding.value = news;
        return;
      case "standards":
        state.waystone.value = news.standards.find(({ is }) => is === "waystone")?.spot ?? null;
        return;
      case "landmarks":
        state.landmarks.value = news.landmarks;
        return;
      case "site_lore":
        state.siteLore.value = news.lore;
        return;
      case "explored":
        state.explored.value = new Explored([...state.explored.peek().sheets(), news.sheet]);
        return;
      case "chat":
        return this.#addToChat(news.line);
      case "console":
        state.console.value = console &&
          { ...console, lines: [...console.lines, ...news.text.split("\n")].slice(-LINES_KEPT) };
    }
  }

  lookAround(view: PlayerView, tick: number): void {
    const seen = Math.abs(tick - this.#lookedAt) >= LOOK_TICKS && view.net.getWorldState();
    if (!seen) return;
    this.#lookedAt = tick;
    const neighbours = seen.objects.filter((body) => body.type === "hero")
      .filter(({ id, name }) => id !== seen.playerId && name !== "")
      .sort((a, b) => distance(seen.player, a) - distance(seen.player, b)).slice(0, NEIGHBOURS_KEPT)
      .map(({ id, name }) => ({ name, tie: view.kin.get(id) ?? null }))
      .sort((a, b) => a.name.localeCompare(b.name));
    const isSame = JSON.stringify(neighbours) === JSON.stringify(this.state.neighbours.peek());
    if (!isSame) this.state.neighbours.value = neighbours;
  }

  /** What the narrator says again is moved to the end, and not shown twice. */
  #addToChat(line: Extract<News, { kind: "chat" }>["line"]): void {
    const { chat } = this.state;
    const others = chat.peek().filter(({ channel, text }) =>
      channel !== "tale" || text !== line.text
    );
    chat.value = [...others, { ...line, id: ++this.#lastLine }].slice(-LINES_KEPT);
  }

  /** Call once a frame. A signal changes only when what it shows does. */
  follow(
    hero: HeroState,
    { outdoors, time, tick, paused }: {
      outdoors?: Spot;
      time: number;
      tick: number;
      paused: boolean;
    },
  ): void {
    const { state } = this, was = state.spot.peek(), console = state.console.peek();
    const spot = outdoors && centreOf([tileOf(outdoors.x), tileOf(outdoors.y)]);
    batch(() => {
      state.health.value = hero.health;
      state.stamina.value = hero.stamina;
      state.isGasping.value = hero.gaspTicks > 0;
      state.fallen.value = hero.act === "fallen";
      state.time.value = time - time % TICKS_PER_SECOND;
      if (spot && (spot.x !== was?.x || spot.y !== was.y)) {
        state.spot.value = spot;
      }
      const [x, y] = state.site.tile.peek();
      if (x !== tileOf(hero.x) || y !== tileOf(hero.y)) {
        state.site.tile.value = [tileOf(hero.x), tileOf(hero.y)];
      }
      if (console && (console.paused !== paused || (paused && console.tick !== tick))) {
        state.console.value = { ...console, paused, tick };
      }
    });
  }
}

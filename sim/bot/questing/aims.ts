import {
  type Amount,
  distance,
  isWithin,
  type QuestId,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../../core/mod.ts";
import { breedOf } from "../../game/foresight.ts";
import type { CreatureView, VillagerView } from "../../game/protocol.ts";
import type { JournalEntry, Mark } from "../../story/stage.ts";
import type { Bot, Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { foesOf, nearestFoe } from "../swordplay.ts";
import { accost, answerAll, bringUp } from "./conversing.ts";
import { procure } from "./procuring.ts";
import { heedPrompt } from "./prompts.ts";
import type { Quester } from "./quester.ts";
import { keepAlive, pickUp, slay } from "./skirmishing.ts";
import { journeyTo, Pointing, STRIDE_TICKS } from "./striding.ts";

/** It gives up after this long with nothing to show, and after that long whatever it has to show. */
const PATIENCE_TICKS = 4 * 60 * TICKS_PER_SECOND;
const MOST_TICKS = 25 * 60 * TICKS_PER_SECOND;

/** Getting this much nearer, or being led on this far, is something to show. */
const HEADWAY = 8 * TILE;

/** Within this of where the pointer ends, it sets about whatever the aim asks. */
const SCENE_REACH = 12 * TILE;

/** With nothing else to do, it tries a word or a look round this often. */
const FIDGET_TICKS = 8 * TICKS_PER_SECOND;
const RAMBLE_TILES = 14;

function mentions(aim: string, words: string): boolean {
  return ` ${aim.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `
    .includes(` ${words.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `);
}

/** The goods that the journal counts, or else any that the aim names with a number. */
function wantIn(bot: Bot, { aim, good, progress }: JournalEntry): Amount | undefined {
  if (good && progress) {
    return progress.have < progress.need ? { good, count: progress.need } : undefined;
  }
  const counts = aim.match(/\d+/g) ?? [];
  return counts.flatMap((count) =>
    bot.rules.catalogue.items
      .filter(({ name, plural }) => [name, plural].some((it) => mentions(aim, `${count} ${it}`)))
      .map(({ id }) => ({ good: id, count: Number(count) }))
  ).find(({ good, count }) => bot.holds(good) < count);
}

/** Plays one quest by what the journal and the pointer say of it. */
class Pursuit {
  #pointing: Pointing;
  /** Where the pointer ended when it got there. It works around that spot until either moves on. */
  #scene: Spot | null = null;
  #aim = "";
  #fidgetAt = 0;
  #headway = { at: 0, of: "", away: Infinity, goal: null as Spot | null };

  /** `mark` is what stands over whoever moves it on. */
  constructor(private readonly quester: Quester, private readonly mark: Mark) {
    this.#pointing = new Pointing(quester);
  }

  /** False once it has had nothing to show for too long. */
  isHopeful({ aim, progress }: JournalEntry): boolean {
    const { now, bot: { hero, view } } = this.quester, goal = view.guide.way?.goal ?? null;
    const of = `${aim} ${progress?.have}`, last = this.#headway;
    const away = goal?.space === hero.space ? distance(hero, goal) : Infinity;
    const isLedOn = goal && last.goal && distance(goal, last.goal) > 8 * HEADWAY;
    if (of !== last.of || away < last.away - HEADWAY || isLedOn) {
      this.#headway = { at: now, of, away, goal };
    }
    return now - this.#headway.at < PATIENCE_TICKS;
  }

  /** Always takes a tick at least. */
  *step(entry: JournalEntry): Plan {
    const { quester } = this, { bot } = quester, { way } = bot.view.guide;
    if (entry.aim !== this.#aim) this.#turnTo(entry.aim);
    if (this.#scene && way && !isWithin(way.goal, this.#scene, 2 * TILE)) this.#scene = null;
    if (this.#pointing.hasArrived) this.#scene = way?.goal ?? bot.hero;
    const ticked = this.#ticked();
    if (ticked) return yield* this.#speakTo(ticked, entry);
    if (yield* heedPrompt(quester, entry)) return yield* hold({}, 1);
    const isNear = !way || (way.leg === "goal" && isWithin(bot.hero, way.next, SCENE_REACH));
    const quarry = isNear || this.#scene ? this.#quarry(entry) : undefined;
    if (quarry) {
      if (!(yield* slay(quester, quarry))) {
        quester.hindrance = `it could not kill what is on tile ${tileOf(quarry.x)} ${
          tileOf(quarry.y)
        }`;
      }
      return yield* hold({}, STRIDE_TICKS);
    }
    const want = this.#scene && wantIn(bot, entry);
    if (want && (yield* procure(quester, want))) return yield* hold({}, 1);
    if (this.#scene && (yield* pickUp(quester))) return yield* hold({}, 1);
    if (!this.#pointing.hasArrived) return yield* this.#pointing.stride();
    if (want) quester.hindrance = `it found no way to get ${want.good}`;
    quester.lack = want || null;
    yield* this.#fidget(entry);
  }

  #turnTo(aim: string): void {
    this.#aim = aim;
    this.#scene = null;
    this.#pointing = new Pointing(this.quester);
    this.#fidgetAt = this.quester.now + FIDGET_TICKS;
    this.quester.hindrance = null;
  }

  /** Whoever in sight has a tick over their head, and stands where the pointer ends. */
  #ticked(): VillagerView | undefined {
    const { bot, now } = this.quester, { marks, guide: { way } } = bot.view;
    if (!marks.values().some((mark) => mark === this.mark)) return undefined;
    const isLost = !way || (this.#scene !== null && now >= this.#fidgetAt);
    return bot.sees("villager")
      .filter((body) => marks.get(body.id) === this.mark && isWithin(bot.hero, body, SCENE_REACH))
      .find((body) => isLost || (way?.leg === "goal" && isWithin(body, way.next, 6 * TILE)));
  }

  /** A creature that the aim names or, if it counts anything but a harvest, any foe on the scene. */
  #quarry({ aim, good, progress }: JournalEntry): CreatureView | undefined {
    const { bot } = this.quester, { way } = bot.view.guide;
    const isCut = bot.rules.catalogue.sources.find(({ item }) => item === good)?.harvests.length;
    const isNamed = (foe: CreatureView): boolean =>
      mentions(aim, breedOf(foe, bot.rules)?.name ?? "");
    const isOnScene = (foe: CreatureView): boolean =>
      foe.act !== "dead" && (!way || isWithin(foe, way.next, SCENE_REACH));
    const all = bot.sees("creature").filter(isOnScene);
    const isHunt = progress !== null && progress.have < progress.need && !isCut;
    return nearestFoe(bot, all.filter(isNamed)) ??
      (isHunt ? nearestFoe(bot, foesOf(bot).filter(isOnScene)) ?? nearestFoe(bot, all) : undefined);
  }

  *#speakTo({ id }: VillagerView, { id: quest, title }: JournalEntry): Plan {
    const { quester } = this, { bot } = quester, isTicked = bot.view.marks.get(id) === this.mark;
    if (yield* accost(quester, id)) {
      // If the quest ended on the way over, whatever they now ask is the offer of another.
      const isOpen = bot.view.journal.some(({ id, state }) => id === quest && state === "open");
      if (isOpen && (isTicked || (yield* bringUp(bot, ({ label }) => label === title)))) {
        yield* answerAll(quester, { isOffer: false });
      }
      yield* takeLeave(bot);
    } else yield* this.#pointing.stride();
    yield* hold({}, STRIDE_TICKS);
  }

  /** Where the pointer ends there is nothing plain to do: it waits, and tries what it can. */
  *#fidget(entry: JournalEntry): Plan {
    const { quester } = this, { bot, whim } = quester, { way } = bot.view.guide;
    yield* keepAlive(quester, { mustStay: true });
    if (quester.now < this.#fidgetAt) return yield* hold({}, STRIDE_TICKS);
    const villagers = bot.sees("villager");
    const person = villagers.find((body) => way && isWithin(body, way.next, TILE)) ??
      villagers.find(({ name }) => !way && mentions(entry.aim, name));
    const place = bot.view.landmarks.find(({ name }) => !way && mentions(entry.aim, name));
    const stray = (): number => whim.between(-RAMBLE_TILES, RAMBLE_TILES) * TILE;
    const { space, x, y } = place?.spot ?? way?.goal ?? bot.hero;
    if (person && person.act !== "walk") yield* this.#speakTo(person, entry);
    else if (!person) {
      const going = { reach: 3 * TILE, mostTicks: (place ? 8 : 1) * FIDGET_TICKS };
      yield* journeyTo(quester, { space, x: x + stray(), y: y + stray() }, going);
    }
    this.#fidgetAt = quester.now + FIDGET_TICKS;
    yield* hold({}, 1);
  }
}

/**
 * Plays a quest until it ends, and says whether it did. It leaves one that it cannot finish open, with
 * the aim at which it stopped still in the journal.
 */
export function* pursue(quester: Quester, quest: QuestId): Plan<boolean> {
  const { view } = quester.bot, isChapter = view.journal.find(({ id }) => id === quest)?.isChapter;
  const pursuit = new Pursuit(quester, isChapter ? "wyrd" : "hand_in");
  if (view.guide.tracked !== quest || view.guide.waymark) {
    view.ask({ kind: "quests", to: "track", quest });
    yield* waitFor(() => view.guide.tracked === quest && !view.guide.waymark);
  }
  for (const until = quester.now + MOST_TICKS;;) {
    const entry = view.journal.find(({ id }) => id === quest);
    if (entry?.state !== "open") return true;
    if (quester.now > until || !pursuit.isHopeful(entry)) return false;
    yield* pursuit.step(entry);
  }
}

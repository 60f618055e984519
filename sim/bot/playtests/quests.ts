/** Bots find work, take it and finish it, with no console and by what their screens show alone. */
import { type Amount, type QuestId, TICKS_PER_SECOND, tileOf } from "../../core/mod.ts";
import type { JournalEntry } from "../../story/stage.ts";
import { narration } from "../../story/vocabulary/declarations.ts";
import type { Bot, Plan } from "../bot.ts";
import { doQuests, moveOn, Quester } from "../questing/mod.ts";
import type { Sandbox } from "../sandbox.ts";
import type { Playtest } from "./playtest.ts";

const QUESTS_TAKEN = 210;
const BOTS = 10;

/** Far beyond any sound run. What is still open then is stuck. */
const LIMIT_MS = 3 * 60 * 60_000;

/** What one bot's screen showed as each of its quests ended. */
class Receipts {
  readonly #endings = new Map<QuestId, JournalEntry & { isPaid: boolean }>();
  #goods: readonly Amount[];
  #journal: readonly JournalEntry[] = [];

  constructor(private readonly bot: Bot) {
    this.#goods = bot.view.goods ?? [];
  }

  of(quest: QuestId): JournalEntry & { isPaid: boolean } | undefined {
    return this.#endings.get(quest);
  }

  /** Call every tick. A pack comes with the journal that tells of its pay. */
  look(): void {
    const { bot } = this, { journal, goods } = bot.view, before = this.#goods;
    const hasCome = ({ good, count }: Amount): boolean =>
      bot.holds(good) >= count + (before.find((held) => held.good === good)?.count ?? 0);
    for (const entry of journal === this.#journal ? [] : journal) {
      if (entry.state === "open" || this.#endings.has(entry.id)) continue;
      this.#endings.set(entry.id, { ...entry, isPaid: entry.reward.every(hasCome) });
    }
    this.#journal = journal;
    this.#goods = goods ?? [];
  }
}

export interface Questing {
  bots: number;
  /** No bot looks for more work once this many have been taken. */
  quests: number;
  note(line: string): void;
}

/** Has bots play quests in a sandbox, and counts what came of them. */
export function playQuests(
  sandbox: Sandbox,
  { bots, quests, note }: Questing,
): Record<string, number> {
  const { world } = sandbox.game, nations = sandbox.game.nations(), began = world.time;
  let takenSoFar = 0;
  world.events.listen(({ kind }) => takenSoFar += Number(kind === "quest_taken"));
  const players = Array.from({ length: bots }, (_, at) => {
    const name = `Quester${at}`, nation = nations[at % nations.length]?.id;
    const bot = sandbox.join(name, { nation }).client;
    return { name, bot, receipts: new Receipts(bot) };
  });
  players.forEach(({ name, bot }, at) => {
    const quester = new Quester(bot, { whim: name });
    const onStuck = ({ title, aim }: JournalEntry): void =>
      note(
        `${name} gave up "${title}" at "${aim}", on tile ${tileOf(bot.hero.x)} ` +
          `${tileOf(bot.hero.y)}: ${quester.hindrance ?? "nothing that it tried led on"}.`,
      );
    bot.follow((function* (): Plan {
      // Newcomers of one nation are born in one village, and most leave it to those who came first.
      for (let left = Math.floor(at / nations.length / 2); left > 0; left--) yield* moveOn(quester);
      yield* doQuests(quester, { wantsMore: () => takenSoFar < quests, onStuck });
    })());
  });
  sandbox.runUntil(() => {
    for (const { receipts } of players) receipts.look();
    return players.every(({ bot }) =>
      takenSoFar >= quests
        ? !bot.view.journal.some(({ state, isChapter }) => state === "open" && !isChapter) &&
          !bot.view.dialogue
        : false
    );
  }, LIMIT_MS);

  const taken = sandbox.events.filter((event) => event.kind === "quest_taken");
  const ended = sandbox.events.filter((event) => event.kind === "quest_ended");
  const unexplained = ["", narration(world.lore, "withdrawn"), narration(world.lore, "failed")];
  const fates = taken.map(({ quest, template }) => {
    const ending = ended.find((event) => event.quest === quest);
    const shown = players.map(({ receipts }) => receipts.of(quest)).find(Boolean);
    if (ending?.succeeded && shown?.isPaid) return "finished";
    note(`${template}: ${ending?.succeeded ? "The pay never came." : shown?.aim ?? "Still open."}`);
    const isExplained = shown && !unexplained.includes(shown.aim);
    return ending && !ending.succeeded && !ending.isAbandoned && isExplained ? "ended" : "stuck";
  });
  const byTemplate = [...Map.groupBy(taken, ({ template }) => template)]
    .sort(([, a], [, b]) => b.length - a.length);
  note(byTemplate.map(([template, { length }]) => `${template} ${length}`).join(", "));
  note("The bots pass over notices whose shape is `delve`, so no quest inside a site was tried.");
  const count = (fate: string): number => fates.filter((each) => each === fate).length;
  return {
    taken: taken.length,
    finishedShare: count("finished") / Math.max(1, taken.length),
    endedWithReason: count("ended"),
    stuck: count("stuck"),
    templatesSeen: byTemplate.length,
    largestTemplateShare: (byTemplate[0]?.[1].length ?? 0) / Math.max(1, taken.length),
    deaths: sandbox.events.filter(({ kind }) => kind === "hero_died").length,
    minutesPlayed: (world.time - began) / TICKS_PER_SECOND / 60,
  };
}

export const QUESTS: Playtest = {
  play: ({ run, length, note }) =>
    run("careers", (sandbox) =>
      playQuests(sandbox, {
        bots: Math.ceil(BOTS * Math.sqrt(length)),
        quests: Math.ceil(QUESTS_TAKEN * length),
        note,
      })),
};

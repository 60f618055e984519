// A bot plays the whole opening in the real game, and each encounter is laid on a stage.
import { playOpening, prologueIn } from "../../../sim/bot/newcomer.ts";
import { Quester } from "../../../sim/bot/questing/quester.ts";
import { Sandbox } from "../../../sim/bot/sandbox.ts";
import { TICKS_PER_DAY, TICKS_PER_SECOND, type WorldEvent } from "../../../sim/core/mod.ts";
import type { Declaration, Lore } from "../../../sim/lore/mod.ts";
import { openingOf } from "../../../sim/story/opening/declarations.ts";
import { TestPlayer } from "./player.ts";
import { smallWorld } from "./playhouse.ts";
import type { TestResult } from "./tests.ts";
import { loggedFaultIn, type WalkOptions } from "./walkthrough.ts";

const LIMIT_MS = 40 * 60_000;
/** A world may have no part for an encounter. */
const WORLDS = 3;

function resultOf({ name, file, firstLine: line }: Declaration, text: string | null): TestResult {
  return { name, file, line, failure: text === null ? null : { file, line, text } };
}

/** One result for each prologue that the opening plays. The bot is healed, and shown a site's plan. */
export function walkOpening(
  lore: Lore,
  { seed, worldOf = (seed) => smallWorld(lore, seed) }: WalkOptions,
): TestResult[] {
  const parts = openingOf(lore)?.parts ?? [];
  if (parts.length === 0) return [];
  const sandbox = new Sandbox(worldOf(seed), { lore, console: true });
  const bot = sandbox.join("Wren", { isGuided: true }).client,
    quester = new Quester(bot, { whim: seed });
  bot.follow(playOpening(quester, sandbox));
  sandbox.runUntil(() => {
    const isWeak = sandbox.game.world.time % TICKS_PER_SECOND === 0 &&
      bot.hero.health < bot.rules.maxHealth / 2;
    if (isWeak) bot.view.ask({ kind: "command", text: "heal" });
    return !bot.isBusy;
  }, LIMIT_MS);
  const eventOf = (
    kind: "quest_taken" | "quest_ended",
    { name }: Declaration,
  ): WorldEvent | undefined =>
    sandbox.events.find((event) => event.kind === kind && event.template === name);
  const results: TestResult[] = [], logged = loggedFaultIn(sandbox);
  for (const prologues of parts) {
    const prologue = prologues.find((each) => eventOf("quest_taken", each)), [first] = prologues;
    const ending = prologue && eventOf("quest_ended", prologue);
    if (!prologue) {
      results.push(
        ...first
          ? [resultOf(first, "It could not be cast, and nor could any that stands in for it.")]
          : [],
      );
    } else if (ending) {
      results.push(resultOf(
        prologue,
        "succeeded" in ending && ending.succeeded
          ? null
          : logged?.text ?? "The bot's answers did not win it.",
      ));
    } else {
      const hindrance = quester.hindrance ?? "nothing it tried led on";
      return [
        ...results,
        resultOf(prologue, `The bot is stuck at "${prologueIn(bot)?.aim}": ${hindrance}.`),
      ];
    }
  }
  return results;
}

export function layOnStage(
  lore: Lore,
  encounter: Declaration,
  { seed, isFull }: WalkOptions,
): TestResult {
  for (let index = 0;; index++) {
    const player = new TestPlayer(lore, { seed: index ? `${seed} ${index}` : seed, isFull });
    // The hour is a different one in each, for what is met only by night.
    player.stage.time += index * Math.floor(TICKS_PER_DAY / WORLDS);
    try {
      player.begin(encounter.name);
      return resultOf(encounter, null);
    } catch (fault) {
      const text = player.stage.reported[0]?.text ?? (fault as Error).message;
      if (index === WORLDS - 1) return resultOf(encounter, text);
    }
  }
}

// A bot plays each chapter in the real game, at the point of an arc where it would come.
import { Bot, type Plan } from "../../../sim/bot/bot.ts";
import { chapterIn, playChapter, solutionFor } from "../../../sim/bot/destiny/chapters.ts";
import { waitFor } from "../../../sim/bot/footwork.ts";
import { Quester } from "../../../sim/bot/questing/quester.ts";
import { Sandbox } from "../../../sim/bot/sandbox.ts";
import { type HeroId, isWithin, TICKS_PER_SECOND, TILE, tileOf } from "../../../sim/core/mod.ts";
import type { Declaration, Lore } from "../../../sim/lore/mod.ts";
import { type Arc, chaptersOf, looseKnotsOf } from "../../../sim/story/destiny/arcs.ts";
import { castChapter } from "../../../sim/story/destiny/chapters.ts";
import { routesOf, waysTo } from "../../../sim/story/destiny/routes.ts";
import { openChapterOf, sagaOf } from "../../../sim/story/destiny/saga.ts";
import { findStep } from "../../../sim/story/script.ts";
import type { Change } from "../../../sim/core/records.ts";
import { smallWorld } from "./playhouse.ts";
import type { TestResult } from "./tests.ts";
import { type Failure, loggedFaultIn, type WalkOptions } from "./walkthrough.ts";

const NAME = "Wren";
/** A world may be unable to cast it. */
const WORLDS = 3;
const LIMIT_MS = 30 * 60_000;
/** The bot is set down this far from an aim that is further than twice as far. */
const APPROACH_TILES = 6;

function faultOf({ file, firstLine }: Declaration, text: string, line = 0): Failure {
  return { file, line: firstLine + line, text };
}

/** The chapter is on trial and not the bot, so it is kept alive and spared the walking. */
export function spare(bot: Bot): void {
  const { view, hero, rules } = bot, goal = view.guide.way?.goal, here = view.land.outdoorsOf(hero);
  if (hero.health < rules.maxHealth / 2) view.ask({ kind: "command", text: "heal" });
  if (!goal || !here || view.dialogue || isWithin(here, goal, 3 * APPROACH_TILES * TILE)) return;
  view.ask({ kind: "command", text: `teleport ${tileOf(goal.x)} ${tileOf(goal.y) + 1}` });
}

function attempt(
  lore: Lore,
  chapter: Declaration,
  { records, allowances }: { records: readonly Change[]; allowances: Set<string> },
): Failure | "uncast" | null {
  const sandbox = new Sandbox(records, { lore, console: true }), { game } = sandbox;
  const bot = sandbox.join(NAME).client, quester = new Quester(bot);
  const hero = [...game.world.folk.heroes.values()].at(-1)?.id as HeroId;
  sandbox.apply({ kind: "try_quest", account: NAME, quest: chapter.name });
  if (!openChapterOf(game.theatre.shelf, hero)) return loggedFaultIn(sandbox) ?? "uncast";
  const saga = sagaOf(game.world.records, hero), written = chaptersOf(lore).get(chapter.name);
  const unmet = saga && written &&
    castChapter(game.theatre, { hero, saga, chapter: written }).stuck;
  if (unmet) {
    allowances.add(
      `It was started by force, since no newcomer meets line ${chapter.firstLine + unmet.line}.`,
    );
  }
  bot.follow((function* (): Plan {
    yield* waitFor(() => chapterIn(bot));
    const solution = (): string[] => solutionFor(game, hero);
    yield* playChapter(quester, {
      manner: { reads: false, fights: "plainly" },
      solution,
      mayTrek: () => false,
    });
  })());
  sandbox.runUntil(() => {
    if (game.world.time % (TICKS_PER_SECOND / 2) === 0) spare(bot);
    return !bot.isBusy;
  }, LIMIT_MS);
  const ending = sandbox.events.find((event) => event.kind === "chapter_ended");
  const logged = loggedFaultIn(sandbox);
  if (logged || ending?.succeeded) return logged ?? null;
  if (ending) return faultOf(chapter, "The bot's answers did not win it.");
  const step = findStep(chapter, openChapterOf(game.theatre.shelf, hero)?.step ?? "");
  const text = `The bot is stuck at "${chapterIn(bot)?.aim}": ${
    quester.hindrance ?? "nothing it tried led on"
  }.`;
  return faultOf(chapter, text, step?.line);
}

export interface ReadThrough extends TestResult {
  /** The arcs that come to it. */
  arcs: string[];
  /** What a newcomer was let off. */
  allowances: string[];
}

export function readThrough(
  lore: Lore,
  chapter: Declaration,
  { seed, isFull, worldOf = (seed) => smallWorld(lore, seed) }: WalkOptions,
): ReadThrough {
  const arcs = waysTo(lore, chapter.name).map(({ arc }) => arc.id);
  const result = {
    name: chapter.name,
    file: chapter.file,
    line: chapter.firstLine,
    arcs,
    allowances: [],
  };
  const allowances = new Set<string>();
  if (arcs.length === 0) {
    return {
      ...result,
      failure: faultOf(chapter, "No destiny comes to it. Look at its `needs` and `barred by`."),
    };
  }
  let isCast = false;
  for (let index = 0; index < WORLDS && (isFull || !isCast); index++) {
    const failure = attempt(lore, chapter, {
      records: worldOf(index ? `${seed} ${index}` : seed),
      allowances,
    });
    if (failure && failure !== "uncast") return { ...result, failure };
    isCast ||= failure === null;
  }
  const uncast =
    `None of ${WORLDS} worlds could cast it for a newcomer. \`lore preview ${chapter.name}\` says why.`;
  return {
    ...result,
    allowances: [...allowances],
    failure: isCast ? null : faultOf(chapter, uncast),
  };
}

/** Whatever a player chooses, some chapter must lead on to the end. */
export function traceArc(lore: Lore, arc: Arc): TestResult {
  const { id: name, declaration } = arc, deadEnd = routesOf(lore).get(arc)?.deadEnd;
  const text = deadEnd && `No chapter settles \`${looseKnotsOf(arc, deadEnd.knots)[0]}\` ` +
      (deadEnd.path.length > 0
        ? `after ${deadEnd.path.join(", ")}, with these tied: ${deadEnd.knots.join(", ")}.`
        : "at its start.");
  return {
    name,
    file: declaration.file,
    line: declaration.firstLine,
    failure: text ? faultOf(declaration, text) : null,
  };
}

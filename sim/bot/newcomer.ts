// A bot plays the opening, and what follows it, by its journal and its pointer.
import { NO_KEYS } from "../action/hero_state.ts";
import { isWithin, type QuestId, type Spot, TICKS_PER_SECOND, TILE } from "../core/mod.ts";
import type { Dialogue } from "../game/messages.ts";
import type { JournalEntry } from "../story/stage.ts";
import type { Bot, Plan } from "./bot.ts";
import { delverOf } from "./delving/expedition.ts";
import { chapterIn, playChapter } from "./destiny/chapters.ts";
import { takeLeave } from "./errands.ts";
import { hold, waitFor } from "./footwork.ts";
import { pursue } from "./questing/aims.ts";
import type { Quester } from "./questing/quester.ts";
import { STRIDE_TICKS } from "./questing/striding.ts";
import { findWork } from "./questing/work.ts";
import type { Sandbox } from "./sandbox.ts";
import { foesOf } from "./swordplay.ts";

/** The next prologue comes sooner than this, if there is one. */
const INTERVAL_TICKS = 3 * TICKS_PER_SECOND;
const DOORSTEP = 3 * TILE;
/** It does not go into a site more often than this for one prologue. */
const MOST_DESCENTS = 8;
/** An unhurried reader's pace. */
const LETTERS_PER_SECOND = 18;

export function prologueIn({ view }: Bot): JournalEntry | undefined {
  return view.journal.find(({ isPrologue, state }) => isPrologue && state === "open");
}

/** The same plan, stopping to read each line of dialogue and each aim that it has not read before. */
export function* unhurried<Result>(bot: Bot, plan: Plan<Result>): Plan<Result> {
  const known = new Set<string>();
  for (let read: Dialogue | null = null, aim = "";;) {
    const { dialogue } = bot.view, shown = prologueIn(bot)?.aim ?? "";
    const texts = dialogue && dialogue !== read
      ? [...dialogue.lines.map(({ text }) => text), ...dialogue.choices]
      : shown !== aim && foesOf(bot).length === 0
      ? [shown]
      : [];
    [read, aim] = [dialogue, shown];
    if (texts.length > 0) {
      const letters = texts.filter((text) => !known.has(text)).join("").length;
      for (const text of texts) known.add(text);
      yield* hold({}, Math.floor(letters / LETTERS_PER_SECOND * TICKS_PER_SECOND));
    }
    const next = plan.next();
    if (next.done) return next.value;
    yield next.value;
  }
}

/** The doorway of the site before which both the bot and its pointer stand. */
export function doorwayAhead({ hero, view: { guide: { way }, landmarks } }: Bot): Spot | undefined {
  const site = way && isWithin(hero, way.goal, DOORSTEP) &&
    landmarks.find(({ kind, spot }) => kind === "site" && isWithin(spot, way.goal, TILE / 2));
  return site ? { ...site.spot, y: site.spot.y - TILE } : undefined;
}

/** It is shown the plan of a site that it has gone into, and nothing else. False if it is stuck. */
function* playPrologue(quester: Quester, sandbox: Sandbox, id: QuestId): Plan<boolean> {
  const { bot } = quester, { sites } = sandbox.game.world.land;
  for (let descents = 0, pursuit = pursue(quester, id); descents <= MOST_DESCENTS;) {
    const site = sites.siteOf(bot.hero.space), doorway = doorwayAhead(bot);
    if (site) {
      quester.hindrance = `its last descent ended "${yield* delverOf(bot, sandbox, site, false)
        .delve()}"`;
      yield* hold({}, TICKS_PER_SECOND);
      pursuit = pursue(quester, id);
      descents++;
    } else if (doorway) yield quester.traveller.towards(doorway, 0) ?? NO_KEYS;
    else {
      const next = pursuit.next();
      if (next.done) return next.value;
      yield next.value;
    }
  }
  return false;
}

/** Plays every prologue. Gives the one at which it is stuck, if any. */
export function* playOpening(quester: Quester, sandbox: Sandbox): Plan<JournalEntry | undefined> {
  const { bot } = quester;
  while (true) {
    if (bot.view.dialogue) yield* takeLeave(bot);
    yield* waitFor(() => prologueIn(bot), INTERVAL_TICKS);
    const entry = prologueIn(bot);
    if (!entry || !(yield* playPrologue(quester, sandbox, entry.id))) return prologueIn(bot);
  }
}

/** Follows its destiny when a chapter is open, and otherwise looks for work. */
export function* makeOwnWay(
  quester: Quester,
  solution: () => string[],
  /** Whatever else it does between one piece of work and the next. */
  between?: () => Plan,
): Plan {
  const { bot } = quester, manner = { reads: false, fights: "plainly" } as const;
  while (true) {
    if (between) yield* between();
    const [quest] = quester.openQuests, entry = quest ?? chapterIn(bot);
    if (!entry) yield* findWork(quester);
    else if (
      !(yield* quest
        ? pursue(quester, quest.id)
        : playChapter(quester, { manner, solution, mayTrek: () => false }))
    ) bot.view.ask({ kind: "give_up", quest: entry.id });
    yield* hold({}, STRIDE_TICKS);
  }
}

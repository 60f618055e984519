// A bot plays the open chapter by its journal and its pointer, in some manner.
import { hasLine } from "../../action/creatures/senses.ts";
import { isFree, NO_KEYS } from "../../action/hero_state.ts";
import { type HeroId, isWithin, type Spot, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { Game } from "../../game/game.ts";
import type { Dialogue, Request } from "../../game/messages.ts";
import type { CreatureView } from "../../game/protocol.ts";
import { openChapterOf } from "../../story/destiny/saga.ts";
import type { JournalEntry } from "../../story/stage.ts";
import { Bot, type Plan } from "../bot.ts";
import { fight } from "../fighting.ts";
import { hold, waitFor } from "../footwork.ts";
import { pursue } from "../questing/aims.ts";
import { address } from "../questing/conversing.ts";
import { Quester } from "../questing/quester.ts";
import { STRIDE_TICKS } from "../questing/striding.ts";
import { foesOf } from "../swordplay.ts";

/** Nearer than this, the rest of the way is walked. */
const TREKKED_TILES = 60;
const ROADSIDE = 11 * TILE;
const FIGHTING_REACH = 6 * TILE;
const READING_LETTERS_PER_SECOND = 55;
/** A fumbler acts in one spell of this length out of so many, and stands and stares in the rest. */
const FUMBLING = { spellTicks: 20, oneIn: 7 } as const;

export interface Manner {
  reads: boolean;
  /** A `fumbler` neither dodges nor eats, and is slow to swing. */
  fights: "well" | "plainly" | "fumbler";
}

export interface Playing {
  manner: Manner;
  /** The signs of the stones, in order. */
  solution(): readonly string[];
  /** Whether it would leave off to cross a road at the background rate. */
  mayTrek(): boolean;
}

export function chapterIn({ view }: Bot): JournalEntry | undefined {
  return view.journal.find(({ isChapter }) => isChapter);
}

function* touch(quester: Quester, sign: string): Plan {
  const { view } = quester.bot, { standards } = view;
  const stone = standards.find((each) => each.is === "stone" && each.charge === sign);
  const isWanted = (request: Request): boolean =>
    request.kind === "standard" && request.key === stone?.key;
  if (stone && (yield* address(quester, { find: () => stone.spot, isWanted }))) {
    yield* waitFor(() => view.standards !== standards, TICKS_PER_SECOND);
  }
  yield* hold({}, STRIDE_TICKS);
}

/** Where the pointer ends, if that is a long way along the road that the bot is on. */
function farGoalOf(bot: Bot): Spot | null {
  const { hero, view: { guide: { way }, dialogue } } = bot;
  const isOnRoad = way?.leg === "road" && isWithin(hero, way.next, ROADSIDE);
  if (!isOnRoad || dialogue || !isFree(hero) || isWithin(hero, way.goal, TREKKED_TILES * TILE)) {
    return null;
  }
  return foesOf(bot).some((foe) => isWithin(hero, foe, 2 * FIGHTING_REACH)) ? null : way.goal;
}

/** Gives a spot to trek to, or else whether the chapter came to an end. */
export function* playChapter(quester: Quester, playing: Playing): Plan<Spot | boolean> {
  const { bot, whim } = quester, { view } = bot, { manner } = playing, entry = chapterIn(bot);
  if (!entry) return true;
  const pursuit = pursue(quester, entry.id);
  const isNear = (foe: CreatureView): boolean => isWithin(bot.hero, foe, FIGHTING_REACH);
  let read: Dialogue | null = null, isBeset = false, isStaring = false;
  for (let tick = 0;; tick++) {
    if (view.dialogue && view.dialogue !== read && manner.reads) {
      const letters = (read = view.dialogue).lines.reduce((sum, { text }) => sum + text.length, 0);
      yield* hold({}, Math.ceil(letters / READING_LETTERS_PER_SECOND * TICKS_PER_SECOND));
    }
    if (tick % FUMBLING.spellTicks === 0 && !view.dialogue) {
      const goal = playing.mayTrek() && farGoalOf(bot);
      if (goal) return goal;
      isBeset = foesOf(bot).some((foe) => isNear(foe) && hasLine(bot.hero, foe, view.land.terrain));
      isStaring = isBeset && manner.fights === "fumbler" && whim.below(FUMBLING.oneIn) > 0;
      if (isBeset && manner.fights === "well") {
        yield* atMost(fight(bot, { among: isNear }), 30 * TICKS_PER_SECOND);
      }
      const stones = view.standards.filter((each) => each.is === "stone");
      const isAtStones = stones.some(({ spot }) => isWithin(bot.hero, spot, 2 * FIGHTING_REACH));
      const sign = isAtStones && !isBeset &&
        playing.solution()[stones.filter(({ isLit }) => isLit).length];
      if (sign) yield* touch(quester, sign);
    }
    const next = pursuit.next();
    if (next.done) return next.value;
    yield isStaring
      ? NO_KEYS
      : manner.fights === "fumbler"
      ? { ...next.value, item: false }
      : next.value;
  }
}

export function* atMost(plan: Plan<unknown>, ticks: number): Plan {
  for (let next = plan.next(); !next.done && ticks-- > 0; next = plan.next()) yield next.value;
}

/** What a bot may read, as the one thing that its screen does not show. */
export function solutionFor({ theatre }: Game, hero: HeroId): string[] {
  return openChapterOf(theatre.shelf, hero)?.stones?.ring.map(({ sign }) => sign) ?? [];
}

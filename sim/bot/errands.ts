import type { Square } from "../action/terrain.ts";
import { findPath } from "../action/paths.ts";
import { AHEAD, centreOf, distance, FACINGS, TILE, tileOf } from "../core/mod.ts";
import type { Dialogue } from "../game/messages.ts";
import { type HarvestName, PROP_RULES } from "../land/mod.ts";
import type { Bot, Plan } from "./bot.ts";
import { face, hold, waitFor, walkTo } from "./footwork.ts";
import { swing } from "./swordplay.ts";

const SEARCH_TILES = 14;
const PATH_TILES = 1500;
const TALK_TRIES = 5;

/** Loot takes a round trip to appear, and a moment more to land. */
const LOOT_TICKS = 50;

/** Cuts down the nearest thing of a kind that it can walk to, and says where that was. */
export function* harvest(bot: Bot, kind: HarvestName): Plan<Square | null> {
  const { terrain } = bot.view.land, { space } = bot.hero;
  const isStanding = (square: Square): boolean =>
    PROP_RULES[terrain.propAt(square)].cut?.harvest === kind;
  const approaches = squaresAround(bot).filter(isStanding).flatMap((square) =>
    FACINGS.map((facing) => {
      const stand = [square.x - AHEAD[facing].x, square.y - AHEAD[facing].y] as const;
      return { square, facing, stand: centreOf(stand, space) };
    })
  );
  const approach = approaches
    .filter(({ stand }) => !terrain.isSolid(space, tileOf(stand.x), tileOf(stand.y)))
    .sort((a, b) => distance(bot.hero, a.stand) - distance(bot.hero, b.stand))
    .find(({ stand }) => findPath(bot.hero, stand, { obstacles: terrain, mostTiles: PATH_TILES }));
  if (!approach || !(yield* walkTo(bot, approach.stand))) return null;
  yield* face(bot, approach.facing);
  for (let blows = bot.rules.blowsToClear[kind]; blows > 0; blows--) yield* swing(bot);
  return isStanding(approach.square) ? null : approach.square;
}

function squaresAround({ hero: { space, x, y } }: Bot): Square[] {
  const offsets = Array.from({ length: 2 * SEARCH_TILES + 1 }, (_, index) => index - SEARCH_TILES);
  return offsets.flatMap((dy) =>
    offsets.map((dx) => ({ space, x: tileOf(x) + dx, y: tileOf(y) + dy }))
  );
}

export function* gatherLoot(bot: Bot): Plan {
  yield* hold({}, LOOT_TICKS);
  for (const loot of bot.sees("loot")) yield* walkTo(bot, loot, TILE / 2);
  yield* hold({}, LOOT_TICKS);
}

/** Walks up to a villager in view and talks. */
export function* talkTo(bot: Bot, body: number): Plan<Dialogue | null> {
  for (let tries = TALK_TRIES; tries > 0 && !bot.view.dialogue; tries--) {
    const villager = bot.sees("villager").find(({ id }) => id === body);
    if (!villager || !(yield* walkTo(bot, villager, 1.25 * TILE))) return null;
    bot.view.ask({ kind: "talk", body });
    yield* waitFor(() => bot.view.dialogue);
  }
  return bot.view.dialogue;
}

/** Picks an answer in the open dialogue, and gives the next turn if there is one. */
export function* answer(bot: Bot, choice: number): Plan<Dialogue | null> {
  const { dialogue } = bot.view;
  if (!dialogue) return null;
  bot.view.ask({ kind: "choose", turn: dialogue.turn, choice });
  yield* waitFor(() => bot.view.dialogue !== dialogue);
  return bot.view.dialogue;
}

export function* takeLeave(bot: Bot): Plan {
  bot.view.ask({ kind: "leave" });
  yield* waitFor(() => !bot.view.dialogue);
}

/** Types a line into the developers' console, and gives its answer. */
export function* command(bot: Bot, text: string): Plan<string | undefined> {
  const count = bot.consoleAnswers.length;
  bot.view.ask({ kind: "command", text });
  yield* waitFor(() => bot.consoleAnswers.length > count);
  return bot.consoleAnswers[count];
}

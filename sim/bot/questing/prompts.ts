// An aim may show a key, as "[roll]". A bot presses it, as a player who is told to would.
import { squareAt } from "../../action/terrain.ts";
import { isWithin, type Spot, TILE, tileOf } from "../../core/mod.ts";
import type { Request } from "../../game/messages.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import type { JournalEntry } from "../../story/stage.ts";
import type { Plan } from "../bot.ts";
import { takeLeave } from "../errands.ts";
import { hold, waitFor } from "../footwork.ts";
import { address } from "./conversing.ts";
import { cutNearest } from "./procuring.ts";
import { Quester } from "./quester.ts";

const PRESS_TICKS = 20;

function* readAt(quester: Quester, spot: Spot): Plan<boolean> {
  const { bot } = quester, [x, y] = [tileOf(spot.x), tileOf(spot.y)];
  const isWanted = (request: Request): boolean =>
    request.kind === "read" && request.x === x && request.y === y;
  if (!bot.view.land.readablesNear(spot, TILE / 2).length) return false;
  if (yield* address(quester, { find: () => spot, isWanted })) {
    yield* waitFor(() => bot.view.dialogue);
  }
  yield* takeLeave(bot);
  return true;
}

/** Does what an aim's key or the thing under the pointer plainly asks. False if nothing does. */
export function* heedPrompt(quester: Quester, { aim, progress }: JournalEntry): Plan<boolean> {
  const { bot } = quester, { view } = bot, { way } = view.guide;
  const shows = (control: string): boolean => !progress && aim.includes(`[${control}]`);
  const near = way?.leg === "goal" && isWithin(bot.hero, way.next, 5 * TILE) ? way.next : null;
  const harvest = near && PROP_RULES[view.land.terrain.propAt(squareAt(near))].cut?.harvest;
  if (shows("roll")) yield* hold({ roll: true }, 1);
  else if (shows("block")) yield* hold({ guard: true }, PRESS_TICKS);
  else if (shows("family")) view.ask({ kind: "family", view: "tree", of: null });
  else if (near && shows("talk")) return yield* readAt(quester, near);
  else if (!harvest || !/\b(cut|break)\b/i.test(aim)) return false;
  else return yield* cutNearest(quester, (prop) => PROP_RULES[prop].cut?.harvest === harvest);
  yield* hold({}, PRESS_TICKS);
  return true;
}

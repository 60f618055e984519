import { isWayClear } from "../../action/movement.ts";
import { isWithin, TILE, tileOf } from "../../core/mod.ts";
import type { CreatureView } from "../../game/protocol.ts";
import { contains, grown } from "../../land/area.ts";
import type { RoomLayout } from "../../land/sites/layout.ts";
import type { Bot, Plan } from "../bot.ts";
import { fight } from "../fighting.ts";
import { hold } from "../footwork.ts";
import { mend } from "../mending.ts";
import { foesOf } from "../swordplay.ts";

const MENACE_REACH = 5 * TILE;

/** Of its health, below which it heals between fights. */
const RESTED = 0.6;

/** A room's guards are at their posts within this long of its being seen. */
const MUSTER_TICKS = 20;

function isMenace({ hero, view }: Bot, foe: CreatureView): boolean {
  return isWithin(hero, foe, MENACE_REACH) && isWayClear(hero, foe, view.land.terrain);
}

/** Fights whoever could come straight at it, and says whether there was anyone. */
export function* fendOff(bot: Bot): Plan<boolean> {
  const met = new Set<number>();
  const among = (foe: CreatureView): boolean => {
    if (isMenace(bot, foe)) met.add(foe.id);
    return met.has(foe.id) && isWithin(bot.hero, foe, 2 * MENACE_REACH);
  };
  if (bot.hero.act === "fallen" || !foesOf(bot).some(among)) return false;
  yield* fight(bot, { among });
  yield* mend(bot, RESTED);
  return true;
}

export function* clearRoom(bot: Bot, { area }: RoomLayout): Plan {
  const among = (foe: CreatureView): boolean =>
    contains(grown(area, 1), tileOf(foe.x), tileOf(foe.y)) || isMenace(bot, foe);
  yield* hold({}, MUSTER_TICKS);
  yield* fight(bot, { among });
  yield* mend(bot, RESTED);
}

import { isFree, NO_KEYS } from "../../action/hero.ts";
import { AHEAD, centreOf, facingTowards, TICKS_PER_SECOND, type Tile } from "../../core/mod.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import type { GraphDoor } from "../../land/sites/graph.ts";
import type { Gate, SiteLayout } from "../../land/sites/layout.ts";
import type { Delving } from "../../action/sites/words.ts";
import type { Bot, Plan } from "../bot.ts";
import { face, hold, waitFor } from "../footwork.ts";
import { march, operate, propOn } from "./marching.ts";

const FUSE_TICKS = 3 * TICKS_PER_SECOND;
const BACKING_TICKS = 40;

export interface Kit {
  layout: SiteLayout;
  tools: Delving["tools"];
}

export function isOpen(bot: Bot, { changes: [change] }: Gate): boolean {
  return !change || propOn(bot, change.tile) === change.after;
}

/** Opens a door of the graph if need be, and goes through it from the room that the bot is in. */
export function* cross(bot: Bot, door: GraphDoor, { from, ...kit }: Kit & { from: number }): Plan {
  const { stairs, gates, rooms } = kit.layout, near = door.from === from ? 0 : 1;
  const stair = stairs.find((each) => each.door === door.id && each.room === from);
  const gate = gates.find((each) => each.door === door.id);
  if (gate?.kind === "gap" && gate.posts) {
    if (yield* march(bot, gate.sides[near])) yield* use(bot, kit.tools.hook.good, gate.posts[near]);
    yield* waitFor(() => bot.hero.transit !== "none", TICKS_PER_SECOND);
    yield* waitFor(() => bot.hero.transit === "none" && isFree(bot.hero));
  } else if (gate && gate.floor === rooms[from]?.floor && !isOpen(bot, gate)) {
    yield* force(bot, gate, { ...kit, side: gate.sides[near] });
  }
  if (stair) {
    if (yield* march(bot, stair.tile)) yield* waitFor(() => bot.view.site.view?.room !== from);
  }
  const beyond = rooms[near === 0 ? door.to : door.from];
  if (beyond?.floor === bot.view.site.view?.floor && beyond) yield* march(bot, beyond.haven);
}

function* force(bot: Bot, gate: Gate, { side, tools }: Kit & { side: Tile }): Plan {
  const [tile = side] = cheapestFirst(
    gate.changes.map(({ tile }) => tile),
    (it) => apart(it, side),
  );
  if (!(yield* march(bot, side)) || isOpen(bot, gate)) return;
  if (gate.kind !== "cracked") return void (yield* operate(bot, tile));
  yield* use(bot, tools.bombs.good, tile);
  const { x, y } = AHEAD[bot.hero.facing];
  yield* hold({ x: 0 - x, y: 0 - y }, BACKING_TICKS);
  yield* waitFor(() => isOpen(bot, gate), FUSE_TICKS);
}

function* use(bot: Bot, good: string, at: Tile): Plan {
  if (bot.holds(good) === 0) return;
  bot.view.ask({ kind: "hold", good });
  yield* waitFor(() => bot.rules.held === good && isFree(bot.hero));
  yield* face(bot, facingTowards(bot.hero, centreOf(at)));
  yield NO_KEYS;
  yield { ...NO_KEYS, item: true };
  yield* hold({}, 2);
  yield* waitFor(() => isFree(bot.hero) || bot.hero.transit !== "none");
}

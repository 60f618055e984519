/** A bot may read a puzzle's solution, but must perform it. */
import { TICKS_PER_SECOND, type Tile } from "../../core/mod.ts";
import { isTrodden } from "../../game/sites/trials.ts";
import type { BlockTrial, RoomLayout, ToggleTrial, Trial } from "../../land/sites/layout.ts";
import { Prop } from "../../land/mod.ts";
import type { Bot, Plan } from "../bot.ts";
import { waitFor } from "../footwork.ts";
import { march, operate, propOn } from "./marching.ts";

const SETTLING_TICKS = TICKS_PER_SECOND;

/** Makes one attempt at the trial of the room that the bot is in. */
export function* attempt(bot: Bot, trial: Trial, { haven }: RoomLayout): Plan {
  if (trial.kind === "blocks") yield* pushBlocks(bot, trial);
  else if (trial.kind === "toggle") yield* throwSwitches(bot, trial);
  else if (trial.kind === "torches") yield* kindle(bot, trial);
  else if (trial.kind !== "fight") {
    const isDown = (tile: Tile): boolean =>
      [Prop.pressedPlate, Prop.pulledLever].some((prop) => prop === propOn(bot, tile));
    const [first = haven] = trial.tiles;
    // Treading one again is the way to have them all up.
    const spoilt = trial.kind === "tread" && trial.tiles.find(isDown);
    if (spoilt) { for (const tile of [haven, spoilt, haven]) yield* march(bot, tile); }
    if (trial.kind === "race") yield* waitFor(() => !trial.tiles.some(isDown), trial.ticks);
    for (const tile of trial.tiles) {
      if (isDown(tile)) continue;
      if (isTrodden(trial)) yield* march(bot, tile);
      else yield* operate(bot, tile);
      if (tile !== first && trial.kind !== "race" && !isDown(first)) break;
    }
  }
  yield* waitFor(() => !bot.view.site.view?.task, SETTLING_TICKS);
}

/** From any state, it tries each set of torches in its head until one would light them all. */
function* kindle(bot: Bot, { tiles, turns, solution }: Trial & { kind: "torches" }): Plan {
  const lit = tiles.reduce(
    (all, tile, at) => all | +(propOn(bot, tile) === Prop.litTorch) << at,
    0,
  );
  const orders = new Map<number, number[]>([[lit, []]]), all = (1 << tiles.length) - 1;
  for (const [state, order] of lit === 0 ? [] : orders) {
    for (const at of tiles.keys().filter((at) => !(state & 1 << at))) {
      const next = [at, ...turns[at] ?? []].reduce((bits, turned) => bits ^ 1 << turned, state);
      if (!orders.has(next)) orders.set(next, [...order, at]);
    }
  }
  for (const at of orders.get(all) ?? solution) yield* operate(bot, tiles[at] as Tile);
}

function* pushBlocks(bot: Bot, { blocks, resetStone, solution }: BlockTrial): Plan {
  const isBlock = (tile: Tile): boolean =>
    [Prop.block, Prop.blockOnPlate].some((prop) => prop === propOn(bot, tile));
  if (!blocks.every(isBlock)) yield* operate(bot, resetStone);
  for (const { block, step } of solution) {
    if (!(yield* operate(bot, block, [block[0] - step[0], block[1] - step[1]]))) return;
  }
}

function* throwSwitches(bot: Bot, trial: ToggleTrial): Plan {
  const [change] = trial.changes, [first] = trial.solution;
  if (change && first && propOn(bot, change.tile) !== change.before) {
    yield* operate(bot, first.tile, first.stand);
  }
  for (const { tile, stand } of trial.solution) yield* operate(bot, tile, stand);
  yield* operate(bot, trial.prize);
  for (const { tile, stand } of trial.wayBack) yield* operate(bot, tile, stand);
}

/** Works any switch that it can reach, for one whom pegs or water have shut in. */
export function* workFree(bot: Bot, trial: Trial, { haven }: RoomLayout): Plan {
  const handles = trial.kind === "toggle" ? trial.switches : [];
  for (
    const tile of [...trial.kind === "blocks" ? [trial.resetStone] : [], ...handles, ...handles]
  ) {
    if (yield* march(bot, haven)) return;
    yield* operate(bot, tile);
  }
}

/** The trials of a site's rooms, as they are played. `trials.ts` has their rules. */
import { centreOf, type Tile, tileOf } from "../../core/mod.ts";
import { isCarried } from "../../land/sites/graph.ts";
import type { BlockTrial, ToggleTrial, Trial } from "../../land/sites/layout.ts";
import type { HeroBody } from "../foreground.ts";
import { tellTiding } from "../tidings.ts";
import type { Delve } from "./delve.ts";
import { hasFire } from "./locks.ts";
import type { Cue } from "./messages.ts";
import type { Progress } from "./state.ts";
import {
  hasLapsed,
  hasTile,
  isSameTile,
  isTrodden,
  platesCovered,
  restOf,
  tilesOf,
  unbegun,
  work,
} from "./trials.ts";

interface Attempt<T extends Trial = Trial> {
  trial: T;
  body: HeroBody;
  tile: Tile;
}

export function progressOf({ state }: Delve, { room }: Trial): Readonly<Progress> {
  return state.progress[room] ?? unbegun();
}

function advance(delve: Delve, { room }: Trial, change: (progress: Progress) => void): void {
  delve.amend(({ progress }) => change(progress[room] ??= unbegun()));
}

export function pass(delve: Delve, trial: Trial, by: HeroBody | undefined): void {
  const { room, floor, gives } = trial, haven = delve.layout.rooms[room]?.haven;
  if (delve.state.passed.includes(room)) return;
  delve.amend(({ passed }) => void passed.push(room));
  if (haven) delve.cue("solved", delve.spotOf({ floor, tile: haven }));
  const hasChest = delve.layout.chests.some((chest) => chest.room === room && chest.isSealed);
  for (const [body, where] of delve.visitors) {
    delve.showChests(body);
    if (hasChest && where === room) tellTiding(delve.on.foreground, body, "The chest is unsealed.");
  }
  if (gives && !isCarried(gives)) delve.give(gives, by);
}

/** Works whatever part of a trial is on a tile beside a hero. False if there is none. */
export function workTrial(delve: Delve, body: HeroBody, tile: Tile): boolean {
  const floor = delve.floorOf(body);
  return delve.layout.trials.some((trial) => {
    if (trial.floor !== floor) return false;
    if (trial.kind === "toggle") return toggle(delve, { trial, body, tile });
    if (delve.state.passed.includes(trial.room)) return false;
    if (trial.kind === "blocks") return shove(delve, { trial, body, tile });
    if (isTrodden(trial) || !hasTile(tilesOf(trial), tile)) return false;
    if (trial.kind !== "torches") operate(delve, { trial, body, tile }, "lever");
    else if (hasFire(delve, body)) operate(delve, { trial, body, tile }, "lit");
    else delve.refuse(body, "You have nothing to light it with.");
    return true;
  });
}

/** A hero has just stepped onto a tile. */
export function tread(delve: Delve, body: HeroBody, tile: Tile): void {
  const floor = delve.floorOf(body);
  const trial = delve.layout.trials.find((each) =>
    each.floor === floor && isTrodden(each) && hasTile(tilesOf(each), tile)
  );
  if (trial && !delve.state.passed.includes(trial.room)) {
    operate(delve, { trial, body, tile }, "plate");
  }
}

/** Lets what is timed run out, and puts back a puzzle that everyone has walked away from. */
export function lapse(delve: Delve): void {
  const { time } = delve.world, { progress, passed } = delve.state;
  for (const trial of delve.layout.trials) {
    const { room, floor } = trial, worked = progress[room]?.worked;
    if (!worked || passed.includes(room)) continue;
    if (!delve.visitors.values().some((each) => each === room)) {
      delve.amend(({ progress }) => void delete progress[room]);
      continue;
    }
    const tile = tilesOf(trial)[worked.find((each) => hasLapsed(each, time))?.index ?? -1];
    if (!tile) continue;
    advance(delve, trial, (it) => it.worked = worked.filter((each) => !hasLapsed(each, time)));
    delve.cue("botched", delve.spotOf({ floor, tile }));
  }
}

function operate(delve: Delve, { trial, body, tile }: Attempt, cue: Cue): void {
  const index = tilesOf(trial).findIndex((each) => isSameTile(each, tile));
  const before = progressOf(delve, trial);
  const progress = { ...before, worked: before.worked.map((each) => ({ ...each })) };
  const verdict = work(trial, progress, { index, time: delve.world.time });
  if (verdict === "nothing") return;
  advance(delve, trial, (it) => Object.assign(it, progress));
  delve.cue(verdict === "botched" ? verdict : cue, centreOf(tile, body.space));
  if (verdict === "passed") pass(delve, trial, body);
  if (verdict !== "botched") return;
  const why = trial.kind === "tread" ? "That one was down already." : "That one was out of turn.";
  tellTiding(delve.on.foreground, body, `${why} They all spring back.`);
}

function shove(delve: Delve, { trial, body, tile }: Attempt<Trial & BlockTrial>): boolean {
  if (isSameTile(tile, trial.resetStone)) {
    advance(delve, trial, (it) => it.blocks = null);
    delve.cue("botched", centreOf(tile, body.space));
    return true;
  }
  const progress = progressOf(delve, trial), blocks = progress.blocks ?? trial.blocks;
  if (!hasTile(blocks, tile)) return false;
  const from = centreOf(tile), dx = from.x - body.x, dy = from.y - body.y;
  const step: Tile = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  // A shoulder that only brushes a corner would send a block where nobody meant it to go.
  const isSquare = step[0] === 0 ? tileOf(body.x) === tile[0] : tileOf(body.y) === tile[1];
  const rest = isSquare ? restOf(trial, progress, { block: tile, step }) : tile;
  if (isSameTile(rest, tile)) return true;
  advance(delve, trial, (it) => it.blocks = blocks.map((at) => isSameTile(at, tile) ? rest : at));
  delve.cue("shoved", centreOf(rest, body.space), from);
  if (platesCovered(trial, progressOf(delve, trial)) === trial.plates.length) {
    pass(delve, trial, body);
  }
  return true;
}

/** The switches still work once the trial is passed, since they are also the way back. */
function toggle(delve: Delve, { trial, body, tile }: Attempt<Trial & ToggleTrial>): boolean {
  const at = centreOf(tile, body.space);
  if (isSameTile(tile, trial.prize)) {
    delve.cue("lever", at);
    pass(delve, trial, body);
    return true;
  }
  if (!hasTile(trial.switches, tile)) return false;
  advance(delve, trial, (it) => it.isSwapped = !it.isSwapped);
  delve.cue(trial.by === "sluice" ? "water" : "lever", at);
  return true;
}

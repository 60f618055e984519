import type { Tile } from "../../core/mod.ts";
import type { BlockTrial, Trial } from "../../land/sites/layout.ts";
import { Prop } from "../../land/tiles.ts";
import type { Progress } from "./state.ts";

export type Verdict = "nothing" | "nearer" | "botched" | "passed";

export function unbegun(): Progress {
  return { worked: [], blocks: null, isSwapped: false };
}

export function isSameTile(a: Tile, b: Tile): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

export function hasTile(tiles: readonly Tile[], tile: Tile): boolean {
  return tiles.some((each) => isSameTile(each, tile));
}

/** The plates, levers or torches of a trial that is made of them. */
export function tilesOf(trial: Trial): readonly Tile[] {
  return "tiles" in trial ? trial.tiles : [];
}

export function isTrodden(trial: Trial): boolean {
  return trial.kind === "race" || trial.kind === "tread" ||
    (trial.kind === "order" && trial.by === "plate");
}

/** Treads on a trial's plate, pulls its lever or lights its torch. */
export function work(
  trial: Trial,
  progress: Progress,
  { index, time }: { index: number; time: number },
): Verdict {
  const isWorked = (at: number): boolean => progress.worked.some((each) => each.index === at);
  const isBotched = isWorked(index)
    ? trial.kind === "tread"
    : trial.kind === "order" && index !== progress.worked.length;
  if (isBotched) {
    progress.worked = [];
    return "botched";
  }
  if (isWorked(index)) return "nothing";
  let until: number | null = null;
  if (trial.kind === "race") until = progress.worked[0]?.until ?? time + trial.ticks;
  if (trial.kind === "torches" && trial.burnTicks !== null) until = time + trial.burnTicks;
  for (const turned of [index, ...trial.kind === "torches" ? trial.turns[index] ?? [] : []]) {
    progress.worked = isWorked(turned)
      ? progress.worked.filter((each) => each.index !== turned)
      : [...progress.worked, { index: turned, until }];
  }
  if (progress.worked.length < tilesOf(trial).length) return "nearer";
  for (const each of progress.worked) each.until = null;
  return "passed";
}

export function hasLapsed({ until }: Progress["worked"][number], time: number): boolean {
  return until !== null && until <= time;
}

/** Where a block that is pushed comes to rest. No body stops one, or a player could bar the way. */
export function restOf(
  trial: BlockTrial,
  { blocks }: Readonly<Progress>,
  { block, step }: { block: Tile; step: Tile },
): Tile {
  let rest = block;
  do {
    const next: Tile = [rest[0] + step[0], rest[1] + step[1]];
    if (!hasTile(trial.yard, next) || hasTile(blocks ?? trial.blocks, next)) break;
    rest = next;
  } while (trial.slides);
  return rest;
}

export function platesCovered(trial: BlockTrial, { blocks }: Readonly<Progress>): number {
  return trial.plates.filter((plate) => hasTile(blocks ?? trial.blocks, plate)).length;
}

/** What stands on each tile that a trial has changed. */
export function propsOf(trial: Trial, progress: Readonly<Progress>): [Tile, Prop][] {
  if (trial.kind === "toggle") {
    return progress.isSwapped ? trial.changes.map(({ tile, after }) => [tile, after]) : [];
  }
  if (trial.kind === "blocks") {
    const { plates } = trial, blocks = progress.blocks ?? trial.blocks;
    return [
      ...trial.blocks.map((tile): [Tile, Prop] => [
        tile,
        hasTile(plates, tile) ? Prop.plate : Prop.none,
      ]),
      ...blocks.map((tile): [Tile, Prop] => [
        tile,
        hasTile(plates, tile) ? Prop.blockOnPlate : Prop.block,
      ]),
    ];
  }
  const prop = trial.kind === "torches"
    ? Prop.litTorch
    : isTrodden(trial)
    ? Prop.pressedPlate
    : Prop.pulledLever;
  return tilesOf(trial).filter((_, at) => progress.worked.some(({ index }) => index === at))
    .map((tile) => [tile, prop]);
}

import { WALK_SPEED } from "../../../../sim/action/hero.ts";
import { TILE, type Tile } from "../../../../sim/core/mod.ts";
import { SIDES } from "../../../../sim/land/area.ts";
import { Prop } from "../../../../sim/land/mod.ts";
import type {
  BlockTrial,
  OrderTrial,
  RaceTrial,
  SiteLayout,
  ToggleTrial,
  TorchTrial,
  TreadTrial,
} from "../../../../sim/land/sites/mod.ts";
import { isAt, shutUp, sidesOf, type Survey, tilesOf } from "./survey.ts";

const SCREEN = [24, 13];

/** Someone who walks about one room. A step that they cannot take is thrown as a fault. */
class Solver {
  steps = 0;

  constructor(readonly survey: Survey, public at: Tile) {}

  get ticks() {
    return this.steps * TILE / WALK_SPEED;
  }

  /** Goes to the nearest of some tiles. */
  goTo(tiles: Tile[], shuns: Tile[] = []) {
    const steps = this.survey.walk(this.at, { shuns });
    const far = (tile: Tile) => steps.get(this.survey.indexOf(tile)) ?? Infinity;
    const [nearest] = tiles.toSorted((a, b) => far(a) - far(b));
    insist(far(nearest) < Infinity, `no way to ${nearest}`);
    this.steps += far(nearest);
    this.at = nearest;
  }

  find(tiles: Tile[], prop: Prop) {
    insist(tiles.every((tile) => this.survey.propAt(tile) === prop), `prop ${prop} is missing`);
  }
}

function insist(isSo: unknown, fault: string) {
  if (!isSo) throw new Error(fault);
}

function order({ by, tiles }: OrderTrial, solver: Solver) {
  solver.find(tiles, Prop[by]);
  const marks = tiles.map(([x, y]) => solver.survey.propAt([x, y + 1]) - Prop.oneMark);
  insist(
    marks.filter((mark, turn) => mark !== turn).length <= 1,
    "the marks do not tell the order",
  );
  for (const tile of tiles) {
    solver.goTo(by === "lever" ? sidesOf(tile) : [tile], tiles.filter((other) => other !== tile));
  }
}

function race({ tiles, ticks }: RaceTrial, solver: Solver) {
  solver.find(tiles, Prop.plate);
  solver.goTo([tiles[0]], tiles.slice(1));
  solver.steps = 0;
  for (const tile of tiles) solver.goTo([tile]);
  insist(solver.ticks + 20 < ticks && ticks < 2 * solver.ticks + 40, "the time is unfair");
}

function tread({ tiles }: TreadTrial, solver: Solver) {
  solver.find(tiles, Prop.plate);
  insist(new Set(tiles.map(String)).size === tiles.length && tiles.length >= 8, "too few plates");
  const outside = solver.survey.walk(solver.at, { shuns: tiles });
  const edges = tiles.filter((tile) =>
    sidesOf(tile).some((at) => outside.has(solver.survey.indexOf(at)))
  );
  insist(edges.length === 1, "the plates can be stepped off");
  for (const tile of tiles) solver.goTo([tile], tiles.filter((other) => other !== tile));
}

function blocks(trial: BlockTrial, solver: Solver) {
  const { survey } = solver, { yard, plates, slides } = trial;
  const isCovered = () => plates.every((plate) => survey.propAt(plate) === Prop.block);
  const isYard = (tile: Tile) => yard.some(isAt(tile));
  solver.find(trial.blocks, Prop.block);
  solver.find(plates, Prop.plate);
  solver.find([trial.resetStone], Prop.resetStone);
  solver.goTo(sidesOf(trial.resetStone), yard);
  insist(
    trial.blocks.length <= 3 && trial.solution.length >= 3,
    "too many blocks or too few pushes",
  );
  for (const [x, y] of yard) {
    const loose = SIDES.filter(([dx, dy]) => isYard([x + dx, y + dy]));
    const canBeBoxed = loose.length <= trial.blocks.length &&
      sidesOf([x, y]).every((side) => isYard(side) || !survey.isOpen(side));
    const canPushOut = loose.some(([dx, dy]) => isYard([x + 2 * dx, y + 2 * dy]));
    insist(!canBeBoxed || (loose.length === 3 && canPushOut), `${[x, y]} can be boxed in`);
  }
  for (const { block, step: [dx, dy] } of trial.solution) {
    insist(!isCovered(), "passed early");
    solver.find([block], Prop.block);
    solver.goTo([[block[0] - dx, block[1] - dy]]);
    let rest = block;
    do {
      const next: Tile = [rest[0] + dx, rest[1] + dy];
      if (!isYard(next) || survey.propAt(next) === Prop.block) break;
      rest = next;
    } while (slides);
    survey.set(block, Prop.none);
    survey.set(rest, Prop.block);
  }
  insist(isCovered(), "a plate is bare");
}

function torches({ tiles, turns, solution, burnTicks }: TorchTrial, solver: Solver) {
  const light = (lit: number, torch: number) =>
    [torch, ...turns[torch]].reduce((bits, each) => bits ^ 1 << each, lit);
  const statesFrom = (start: number) => {
    const states = new Set([start]);
    for (const lit of states) tiles.forEach((_, n) => lit & 1 << n || states.add(light(lit, n)));
    return states;
  };
  const allLit = (1 << tiles.length) - 1;
  solver.find(tiles, Prop.torch);
  let lit = 0;
  for (const torch of solution) {
    insist(!(lit & 1 << torch), "a lit torch is lit again");
    solver.goTo(sidesOf(tiles[torch]));
    if (lit === 0) solver.steps = 0;
    lit = light(lit, torch);
  }
  insist(lit === allLit, "a torch is left dark");
  insist(solver.ticks + 20 * tiles.length < (burnTicks ?? Infinity), "they burn down too soon");
  const winning = new Set([allLit]);
  for (const lit of winning) tiles.forEach((_, n) => lit & 1 << n && winning.add(light(lit, n)));
  insist(statesFrom(0).isSubsetOf(winning), "the torches can be muddled for good");
}

function toggle(trial: ToggleTrial, solver: Solver) {
  const { survey } = solver, { changes, switches, prize } = trial, haven = solver.at;
  let isSwapped = false;
  const swapTo = (state: boolean) => {
    for (const { tile, before, after } of changes) survey.set(tile, state ? after : before);
    isSwapped = state;
  };
  const follow = (workings: ToggleTrial["solution"]) => {
    for (const { tile, stand } of workings) {
      insist(switches.some(isAt(tile)) && sidesOf(tile).some(isAt(stand)), "no switch is there");
      solver.goTo([stand]);
      swapTo(!isSwapped);
    }
  };
  for (const { tile, before } of changes) solver.find([tile], before);
  solver.find([prize], Prop.lever);
  const isBeside = (reached: Map<number, number>, tile: Tile) =>
    sidesOf(tile).some((side) => reached.has(survey.indexOf(side)));
  insist(!isBeside(survey.walk(haven), prize), "the prize needs no switch");
  follow(trial.solution);
  solver.goTo(sidesOf(prize));
  follow(trial.wayBack);
  solver.goTo([haven]);
  const canLeave = (from: Tile, state: boolean, tried = new Set<string>()): boolean => {
    swapTo(state);
    const reached = survey.walk(from);
    return reached.has(survey.indexOf(haven)) ||
      switches.filter((tile) => isBeside(reached, tile)).some(([x, y]) =>
        !tried.has(`${[x, y, state]}`) &&
        canLeave([x, y + 1], !state, tried.add(`${[x, y, state]}`))
      );
  };
  // Another player may swap the ways while one stands on either side of any of them, or in it.
  const ways = changes.map(({ tile }) => tile).filter((tile) => !switches.some(isAt(tile)));
  for (const tile of [...ways, ...ways.flatMap(sidesOf).filter(survey.isOpen)]) {
    insist(canLeave(tile, false) && canLeave(tile, true), `one can be shut in at ${tile}`);
  }
}

const SOLVERS = { fight() {}, order, race, tread, blocks, torches, toggle };

/** Plays each trial's solution by the rules that `layout.ts` states, on foot from the room's haven. */
export function* trialFaults(layout: SiteLayout): Generator<string> {
  for (const trial of layout.trials) {
    const solver = new Solver(shutUp(layout, trial.floor), layout.rooms[trial.room].haven);
    try {
      SCREEN.forEach((most, axis) => {
        const lines = tilesOf(trial).map((tile) => tile[axis]);
        insist(Math.max(...lines) - Math.min(...lines) < most - 2, "it does not fit the screen");
      });
      SOLVERS[trial.kind](trial as never, solver);
    } catch (fault) {
      yield `${trial.kind} in room ${trial.room}: ${fault}`;
    }
  }
}

import type { Tile } from "../../../../sim/core/mod.ts";
import { SIDES } from "../../../../sim/land/area.ts";
import { Ground, isSolid, Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import type { Gate, SiteLayout, Trial } from "../../../../sim/land/sites/mod.ts";

const CORNERS: Tile[] = [[1, 1], [1, -1], [-1, 1], [-1, -1]];

export const sidesOf = ([x, y]: Tile): Tile[] => SIDES.map(([dx, dy]) => [x + dx, y + dy]);
export const isAt = (a: Tile) => (b: Tile) => a[0] === b[0] && a[1] === b[1];

/** A copy of one floor, which a test may change and walk about. */
export class Survey {
  readonly width: number;
  readonly ground: Uint8Array;
  readonly prop: Uint8Array;

  constructor(layout: SiteLayout, floor: number) {
    const { width, ground, prop } = layout.floors[floor];
    [this.width, this.ground, this.prop] = [width, ground, prop.slice()];
  }

  indexOf = ([x, y]: Tile) => y * this.width + x;
  groundAt = (tile: Tile) => (this.ground[this.indexOf(tile)] ?? Ground.void) as Ground;
  propAt = (tile: Tile) => (this.prop[this.indexOf(tile)] ?? Prop.none) as Prop;
  set = (tile: Tile, prop: Prop) => void (this.prop[this.indexOf(tile)] = prop);

  /** Whether one can stand here and stay on this floor. */
  isOpen = (tile: Tile) =>
    !isSolid(this.groundAt(tile), this.propAt(tile)) && this.groundAt(tile) !== Ground.doorway;

  /** Clears all that a blade or a blast could. */
  raze() {
    this.prop.forEach((prop, at) => this.prop[at] = PROP_RULES[prop].cut?.leaves ?? prop);
    return this;
  }

  /** Blocks a door that needs nothing, so that it too parts its rooms. */
  plug({ needs, sides: [a, b] }: Gate) {
    if (needs !== null) return;
    const [x, y] = [a[0] + Math.sign(b[0] - a[0]), a[1] + Math.sign(b[1] - a[1])];
    this.set([x, y], Prop.pillar);
    this.set(a[0] === b[0] ? [x + 1, y] : [x, y + 1], Prop.pillar);
  }

  /** The steps to each tile that can be walked to, by its index. */
  walk(from: Tile, { cutsCorners = false, shuns = [] as Tile[] } = {}): Map<number, number> {
    const steps = new Map([[this.indexOf(from), 0]]), shunned = new Set(shuns.map(this.indexOf));
    const strides = (cutsCorners ? [...SIDES, ...CORNERS] : SIDES).map(this.indexOf);
    for (const [at, far] of steps) {
      for (const stride of strides) {
        const next = at + stride, ground = this.ground[next] as Ground;
        if (steps.has(next) || shunned.has(next) || ground === Ground.doorway) continue;
        if (!isSolid(ground, this.prop[next] as Prop)) steps.set(next, far + 1);
      }
    }
    return steps;
  }
}

/** A floor with every door shut, the open ones too. */
export function shutUp(layout: SiteLayout, floor: number): Survey {
  const survey = new Survey(layout, floor);
  for (const gate of layout.gates) if (gate.floor === floor) survey.plug(gate);
  return survey;
}

/** The tiles that a trial changes, or that must not be blundered onto. */
export function tilesOf(trial: Trial): Tile[] {
  if (trial.kind === "fight") return [];
  if (trial.kind === "toggle") return [...trial.changes.map(({ tile }) => tile), trial.prize];
  return trial.kind === "blocks" ? trial.yard : trial.tiles;
}

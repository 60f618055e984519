import { hashPoint, type Tile } from "../../core/mod.ts";
import { SIDES } from "../area.ts";
import {
  CELL,
  cellAt,
  cellTowards,
  downstreamOf,
  isOpenWater,
  placeOf,
  Water,
} from "../map/coarse_map.ts";
import type { Wilds } from "../plan.ts";
import { hasPond } from "./waters.ts";

/** Cells along the side of a parish: a square of country with one landmark. */
const PARISH_CELLS = 4;
/** Of the borders between parishes. */
const LINKED_SHARE = 0.55;

interface Parish {
  landmark: number | undefined;
  /** For each cell that a path crosses, a bit for each of the `SIDES` that it leaves by. */
  sides: Map<number, number>;
}

/** A step out of a cell, by an index in `SIDES`. */
type Step = [cell: number, towards: number];

/** The middle of a cell's glade, where its trails meet. */
export function gladeOf({ map, salts }: Wilds, cell: number): Tile {
  const [column, row] = placeOf(map.side, cell);
  const offset = (n: number): number =>
    CELL / 2 - 2 + Math.floor(4 * hashPoint(cell, n, salts.plants + 30));
  return [column * CELL + offset(0), row * CELL + offset(1)];
}

/** Whether a cell's glade is dry ground that can be walked to from the rest of the world. */
export function hasDryGlade(wilds: Wilds, cell: number): boolean {
  const { water, mainland } = wilds.map;
  return water[cell] === Water.none && mainland[cell] === 1 && !hasPond(wilds, cell);
}

/** The worn paths, cell by cell. Each runs from one parish's landmark to the next one's. */
export class Footpaths {
  readonly #parishes = new Map<number, Parish>();
  readonly #salt: number;

  constructor(readonly wilds: Wilds) {
    this.#salt = wilds.salts.plants + 40;
  }

  hasLandmark(cell: number): boolean {
    return this.#parishOf(cell).landmark === cell;
  }

  /** A bit for each of the `SIDES` by which a path leaves a cell. */
  sidesOf(cell: number): number {
    return this.#parishOf(cell).sides.get(cell) ?? 0;
  }

  #parishOf(cell: number): Parish {
    const { side } = this.wilds.map;
    const x = Math.floor(cell % side / PARISH_CELLS), y = Math.floor(cell / side / PARISH_CELLS);
    let parish = this.#parishes.get(y * side + x);
    if (parish !== undefined) return parish;
    parish = { landmark: this.#landmarkOf([x, y]), sides: new Map() };
    for (let towards = 0; towards < 4; towards++) {
      for (const [from, way] of this.#link([x, y], towards)) {
        parish.sides.set(from, (parish.sides.get(from) ?? 0) | 1 << way);
      }
    }
    this.#parishes.set(y * side + x, parish);
    return parish;
  }

  /** One of the four middle cells, so that no two landmarks are neighbours. */
  #landmarkOf([x, y]: Tile): number | undefined {
    const first = Math.floor(hashPoint(x, y, this.#salt) * 4);
    for (let place = first; place < first + 4; place++) {
      const column = x * PARISH_CELLS + 1 + (place & 1);
      const row = y * PARISH_CELLS + 1 + (place >> 1 & 1);
      const cell = cellAt(this.wilds.map.side, column, row);
      if (hasDryGlade(this.wilds, cell)) return cell;
    }
  }

  /** This parish's half of the path to a neighbour, if both halves can be walked. */
  #link([x, y]: Tile, towards: number): Step[] {
    const [dx, dy] = SIDES[towards] ?? [0, 0], { side } = this.wilds.map;
    const roll = hashPoint(2 * x + dx, 2 * y + dy, this.#salt - 1) / LINKED_SHARE;
    if (roll >= 1) return [];
    const within = (step: number): number =>
      step === 0 ? Math.floor(roll * PARISH_CELLS) : step > 0 ? PARISH_CELLS - 1 : 0;
    const gate = cellAt(side, x * PARISH_CELLS + within(dx), y * PARISH_CELLS + within(dy));
    if (!this.#mayStep([gate, towards])) return [];
    const ours = this.#walk(this.#landmarkOf([x, y]), gate);
    const beyond = cellTowards(side, gate, towards);
    const theirs = ours && this.#walk(this.#landmarkOf([x + dx, y + dy]), beyond);
    return ours && theirs ? [...ours, [gate, towards]] : [];
  }

  /** Each step is given from both of its ends. */
  #walk(from: number | undefined, to: number): Step[] | null {
    if (from === undefined) return null;
    const { side } = this.wilds.map, steps: Step[] = [];
    for (let cell = from; cell !== to;) {
      const east = to % side - cell % side, south = Math.floor(to / side) - Math.floor(cell / side);
      const ways = [east > 0 ? 0 : east < 0 ? 2 : -1, south > 0 ? 1 : south < 0 ? 3 : -1];
      if (hashPoint(cell, 0, this.#salt - 2) < 0.5) ways.reverse();
      const towards = ways.find((way) => way >= 0 && this.#mayStep([cell, way]));
      if (towards === undefined) return null;
      steps.push([cell, towards]);
      cell = cellTowards(side, cell, towards);
      steps.push([cell, (towards + 2) % 4]);
    }
    return steps;
  }

  /** A path may cross a river, but not run along its bed. */
  #mayStep([cell, towards]: Step): boolean {
    const { map } = this.wilds, next = cellTowards(map.side, cell, towards);
    if (isOpenWater(map, cell) || isOpenWater(map, next)) return false;
    return map.water[cell] === Water.none || map.water[next] === Water.none ||
      downstreamOf(map, cell) !== next && downstreamOf(map, next) !== cell;
  }
}

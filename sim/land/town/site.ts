import type { Random, Tile } from "../../core/mod.ts";
import { apart, type Area, around, contains, lengthOf, SIDES } from "../area.ts";
import type { Charter } from "../charter.ts";
import type { Inscription, Style } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { isSolid, isWay, partsOf, PROP_RULES } from "../tile_rules.ts";
import { Ground, Prop } from "../tiles.ts";
import { type Character, characterOf } from "./character.ts";
import { type Form, formOf, reachOf } from "./form.ts";

/** What a tile is to those who lay out a settlement. */
export const Use = {
  free: 1,
  /** Left open for a street, which is laid only if somebody needs it. */
  planned: 2,
  /** A way that is joined to the square, and is never blocked. */
  street: 3,
  /** Open, but behind a roof or a wall. */
  hidden: 4,
  /** Open, and to stay so. */
  kept: 5,
  taken: 6,
  water: 7,
  cliff: 8,
} as const;
export type Use = typeof Use[keyof typeof Use];

const NATURAL_USES: Readonly<Partial<Record<Ground, Use>>> = {
  [Ground.grass]: Use.free,
  [Ground.sand]: Use.free,
  [Ground.scree]: Use.free,
  [Ground.mud]: Use.free,
  [Ground.path]: Use.free,
  [Ground.water]: Use.water,
  [Ground.ford]: Use.water,
  [Ground.cliff]: Use.cliff,
  [Ground.stairs]: Use.cliff,
};

/** A site is far larger than its settlement, so that there is room for it on the worst ground. */
const BOUNDS = { tiles: 50, reaches: 1.9 };

export interface Founding {
  random: Random;
  /** Other settlements, whose ground is left for them. */
  neighbours?: readonly Charter[];
}

/** A settlement while it is being laid out: the survey, and what each tile is promised to. */
export class Site {
  readonly random: Random;
  readonly centre: Tile;
  readonly style: Style;
  readonly form: Form;
  readonly character: Character;
  readonly reach: number;
  readonly bounds: Area;
  /** In the order in which they were laid. */
  readonly streets: Tile[] = [];
  readonly haunts: Tile[] = [];
  /** Behind each stall, where its keeper stands. */
  readonly pitches: Tile[] = [];
  /** The runs of every wall, with their gates. */
  readonly walls: Area[] = [];
  readonly inscriptions: Inscription[] = [];
  /** Zero until a tile is first asked about, since making terrain is the dearest thing here. */
  readonly #uses: Uint8Array;
  readonly #claims: { centre: Tile; tiles: number }[];

  constructor(readonly survey: Survey, readonly charter: Charter, founding: Founding) {
    this.random = founding.random;
    this.centre = charter.prospect.centre;
    this.style = charter.style;
    this.form = formOf(charter, this.random);
    this.character = characterOf(charter, this.random);
    this.reach = reachOf(charter);
    this.bounds = around(this.centre, Math.round(BOUNDS.tiles + BOUNDS.reaches * this.reach));
    this.#uses = new Uint8Array(this.bounds.width * this.bounds.height);
    this.#claims = (founding.neighbours ?? []).flatMap((other) => {
      const { centre } = other.prospect, between = apart(centre, this.centre);
      const theirs = reachOf(other), share = between * theirs / (theirs + this.reach);
      const isNear = other.id !== charter.id && between - theirs < this.bounds.width * 0.75;
      return isNear ? [{ centre, tiles: Math.min(theirs + 4, share) }] : [];
    });
    this.#traceRoads();
  }

  keyOf(x: number, y: number): number {
    return (y - this.bounds.y) * this.bounds.width + x - this.bounds.x;
  }

  useAt(x: number, y: number): Use {
    const { bounds } = this, u = x - bounds.x, v = y - bounds.y, side = bounds.width;
    if (u < 0 || v < 0 || u >= side || v >= side) return Use.taken;
    return (this.#uses[v * side + u] ||= this.#read(x, y)) as Use;
  }

  isFree(x: number, y: number): boolean {
    return this.useAt(x, y) === Use.free;
  }

  isStreet(x: number, y: number): boolean {
    return this.useAt(x, y) === Use.street;
  }

  /** Whether a body could stand here, whoever the tile is promised to. */
  isOpen(x: number, y: number): boolean {
    return !isSolid(this.survey.groundAt(x, y), this.survey.propAt(x, y));
  }

  isAll({ x, y, width, height }: Area, use: Use): boolean {
    for (let v = y; v < y + height; v++) {
      for (let u = x; u < x + width; u++) if (this.useAt(u, v) !== use) return false;
    }
    return true;
  }

  promise(tile: Tile, use: Use): void {
    if (!contains(this.bounds, tile[0], tile[1])) return;
    const key = this.keyOf(tile[0], tile[1]);
    if (use === Use.street && this.#uses[key] !== use) this.streets.push(tile);
    this.#uses[key] = use;
  }

  /** Makes a street of a tile that touches one. A way that is there already keeps its ground. */
  pave(tile: Tile, ground: Ground = Ground.road): void {
    if (!this.survey.isStreet(tile[0], tile[1])) this.survey.lay(tile, ground);
    this.promise(tile, Use.street);
  }

  take(tile: Tile, ground: Ground, prop: Prop = Prop.none): void {
    this.survey.lay(tile, ground, prop);
    this.promise(tile, Use.taken);
  }

  /** Stands a prop, however wide, on the ground that is there. */
  stand(tile: Tile, prop: Prop): void {
    if (!PROP_RULES[prop].span) {
      return this.take(tile, this.survey.groundAt(tile[0], tile[1]), prop);
    }
    for (const [x, y, part] of partsOf(prop, tile)) {
      this.take([x, y], this.survey.groundAt(x, y), part);
    }
  }

  /** Frees the ground of every street that was planned and not laid. */
  dropPlans(): void {
    const uses = this.#uses;
    for (let n = uses.indexOf(Use.planned); n >= 0; n = uses.indexOf(Use.planned, n)) {
      uses[n] = Use.free;
    }
  }

  /** The last resort: water and rock are filled in, and neighbours' claims are overruled. */
  reclaim([x, y]: Tile): void {
    const { size } = this.survey.wilds;
    if (this.survey.isWorked(x, y) || Math.min(x, y) < 0 || Math.max(x, y) >= size) return;
    if (NATURAL_USES[this.survey.groundAt(x, y)] !== Use.free) {
      this.survey.lay([x, y], Ground.grass);
    }
    this.promise([x, y], Use.free);
  }

  #read(x: number, y: number): Use {
    const { survey } = this, ground = survey.groundAt(x, y);
    if (survey.isWorked(x, y)) return isWay(ground) && this.isOpen(x, y) ? Use.kept : Use.taken;
    for (const { centre, tiles } of this.#claims) {
      if (lengthOf(x - centre[0], y - centre[1]) < tiles) return Use.taken;
    }
    return NATURAL_USES[ground] ?? Use.taken;
  }

  #traceRoads(): void {
    this.pave(this.centre);
    for (const [x, y] of this.streets) {
      for (const [dx, dy] of SIDES) {
        const isRoad = contains(this.bounds, x + dx, y + dy) &&
          this.survey.isStreet(x + dx, y + dy);
        if (isRoad) this.promise([x + dx, y + dy], Use.street);
      }
    }
  }
}

import type { PersonId, Random, Tile } from "../../core/mod.ts";
import { apart, type Area, areaUnder, around, contains, everyTile, grown, SIDES } from "../area.ts";
import type { Remains } from "../charter.ts";
import { noise } from "../noise.ts";
import type { Inscription } from "../plan.ts";
import type { Survey } from "../survey.ts";
import { isSolid, PROP_RULES } from "../tile_rules.ts";
import { Ground, Prop } from "../tiles.ts";
import { isSoil, isUntouched } from "../ways/going.ts";
import { FLORA } from "../wild/flora.ts";

/** How far in the edge of a site may bend, as a share of its radius. */
const RAGGED_SHARE = 0.25;
const RAGGED_SPAN_TILES = 6;
const PATCH_SPAN_TILES = 3.5;
const GRAVES_APART_TILES = 2;

export interface Siting {
  remains: Remains;
  centre: Tile;
  radius: number;
  random: Random;
}

/**
 * The ground that can be walked to from a centre, while remains are put on it. Whatever is solid
 * keeps an open tile on every side, so nothing that is added can shut anything else in.
 */
export class Site {
  readonly inscriptions: Inscription[] = [];
  readonly remains: Remains;
  readonly centre: Tile;
  readonly radius: number;
  readonly random: Random;
  readonly #tiles = new Map<number, Tile>();
  readonly #salt: number;

  constructor(readonly survey: Survey, { remains, centre, radius, random }: Siting) {
    this.remains = remains;
    this.centre = centre;
    this.radius = radius;
    this.random = random;
    this.#salt = random.below(0x10000);
    this.#tiles.set(survey.keyOf(...centre), centre);
    for (const [x, y] of this.#tiles.values()) {
      for (const [dx, dy] of SIDES) {
        const key = survey.keyOf(x + dx, y + dy);
        if (!this.#tiles.has(key) && this.#reaches(x + dx, y + dy)) {
          this.#tiles.set(key, [x + dx, y + dy]);
        }
      }
    }
  }

  /** Whether a tile is the site's, and nothing has been done to it yet. */
  isLoose(x: number, y: number): boolean {
    return this.#tiles.has(this.survey.keyOf(x, y)) && isUntouched(this.survey, x, y);
  }

  looseTiles(): Tile[] {
    return [...this.#tiles.values()].filter(([x, y]) => this.isLoose(x, y));
  }

  /** The loose tiles, from those nearest to some tiles to the furthest. */
  *outwardFrom(starts: readonly Tile[]): Generator<Tile> {
    const reached = new Map(starts.map((tile) => [this.survey.keyOf(...tile), tile]));
    const bounds = around(this.centre, this.radius);
    for (const tile of reached.values()) {
      const [x, y] = tile;
      if (this.isLoose(x, y)) yield tile;
      for (const [dx, dy] of SIDES) {
        const key = this.survey.keyOf(x + dx, y + dy);
        if (!reached.has(key) && contains(bounds, x + dx, y + dy)) {
          reached.set(key, [x + dx, y + dy]);
        }
      }
    }
  }

  /** Whether an area is loose, with room to walk all round it. */
  hasRoom(area: Area): boolean {
    const { survey } = this;
    return everyTile(area, (x, y) => this.isLoose(x, y)) &&
      everyTile(
        grown(area, 1),
        (x, y) =>
          this.#tiles.has(survey.keyOf(x, y)) &&
          !isSolid(survey.groundAt(x, y), survey.propAt(x, y)),
      );
  }

  /** Stands a prop on a tile if it has room there, and says whether it had. */
  stand(tile: Tile, prop: Prop): boolean {
    const fits = this.hasRoom(areaUnder(prop, tile));
    if (fits) this.survey.put(tile, prop);
    return fits;
  }

  /** Stands a prop as near to a tile as there is room, and says where. */
  standNear(tile: Tile, prop: Prop): Tile | null {
    return this.outwardFrom([tile]).find((other) => this.stand(other, prop)) ?? null;
  }

  /** Stands some of these props here and there, but not where they would hide an inscription. */
  scatter(props: readonly Prop[], count: number): void {
    const tiles = this.looseTiles().filter(([x, y]) =>
      this.inscriptions.every(({ tile }) =>
        Math.abs(x - tile[0]) > 2 || Math.abs(y - tile[1] - 2) > 2
      )
    );
    for (let tries = count * 4; tries > 0 && count > 0 && tiles.length > 0; tries--) {
      if (this.stand(this.random.pick(tiles), this.random.pick(props))) count--;
    }
  }

  /** A tile so far from the centre, on any side. */
  somewhere(tiles: number): Tile {
    const dx = this.random.next() - 0.5, dy = this.random.next() - 0.5;
    const scale = tiles / Math.max(apart([dx, dy], [0, 0]), 0.01);
    return [this.centre[0] + Math.round(dx * scale), this.centre[1] + Math.round(dy * scale)];
  }

  /** Raises the stone that tells what happened here, and says whether there was room. */
  commemorate(near: Tile): boolean {
    const tile = this.standNear(near, Prop.memorial);
    if (tile) this.inscriptions.push({ kind: "memorial", tile, annal: this.remains.annal });
    return tile !== null;
  }

  /** Buries the dead in rows about a tile, as many of them as there is room for. */
  bury(dead: readonly PersonId[], near: Tile): void {
    const marker = this.remains.style === "west" ? Prop.headstone : Prop.woodenCross;
    const plots = this.outwardFrom([near, [near[0] + GRAVES_APART_TILES, near[1]]])
      .filter(([x, y]) =>
        (x - near[0]) % GRAVES_APART_TILES === 0 && (y - near[1]) % GRAVES_APART_TILES === 0
      ).filter((plot) => this.stand(plot, marker));
    for (const person of dead) {
      const { value: tile } = plots.next();
      if (tile) this.inscriptions.push({ kind: "grave", tile, person });
    }
  }

  /** From 0 to 1, in patches a few tiles across. */
  patchAt([x, y]: Tile): number {
    return noise(x / PATCH_SPAN_TILES, y / PATCH_SPAN_TILES, this.#salt + 1);
  }

  /** Gives what is left to the weeds. No tree seeds itself there, to bar the way or hide a stone. */
  overgrow(weedsAbove: number): void {
    const { survey, random } = this;
    for (const tile of this.looseTiles()) {
      const { cover, strewn } = FLORA[survey.biomeAt(...tile)];
      const stray = random.chance(0.07) ? random.pick(strewn) : Prop.none;
      const isWeedy = this.patchAt(tile) > weedsAbove && survey.groundAt(...tile) === Ground.grass;
      const prop = isWeedy ? cover : stray;
      survey.put(tile, PROP_RULES[prop].solid ? Prop.none : prop);
    }
  }

  #reaches(x: number, y: number): boolean {
    const bend = noise(x / RAGGED_SPAN_TILES, y / RAGGED_SPAN_TILES, this.#salt) * RAGGED_SHARE;
    if (apart([x, y], this.centre) > this.radius * (1 - bend)) return false;
    const ground = this.survey.groundAt(x, y);
    return !isSolid(ground, this.survey.propAt(x, y)) &&
      (isSoil(ground) || ground === Ground.stairs || this.survey.isWorked(x, y));
  }
}

import { type HeroId, type Table, type Tile, tileOf } from "../core/mod.ts";
import { Explored, type ExploredSheet, SEEN_TILES } from "./explored.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { World } from "./world.ts";

/** Everyone knows the country in which they grew up. */
const HOME_COUNTRY_TILES = 72;
const LOOK_TICKS = 30;

/** Fills in each hero's map as they go, and keeps it with their record. */
export class Exploring {
  /** A record for each sheet, so that a step into new country saves a few bytes and not a map. */
  readonly #sheets: Table<string, ExploredSheet & { hero: HeroId }>;
  readonly #maps = new Map<HeroId, Explored>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#sheets = world.records.table("explored");
    for (const sheet of this.#sheets.values()) this.#mapOf(sheet.hero).add(sheet);
  }

  open(body: HeroBody): void {
    for (const { x, y, rows } of this.#mapOf(body.hero).sheets()) {
      this.foreground.tell(body, { kind: "explored", sheet: { x, y, rows } });
    }
    this.#reveal(body, this.world.homeOf(body.hero).door, HOME_COUNTRY_TILES);
    this.#look(body);
  }

  #look(body: HeroBody): void {
    const { x, y } = this.world.land.outdoorsOf(body);
    this.#reveal(body, [tileOf(x), tileOf(y)], SEEN_TILES);
  }

  tick(): void {
    for (const body of this.foreground.routine(this.world.time, LOOK_TICKS)) this.#look(body);
  }

  #reveal(body: HeroBody, centre: Tile, radiusTiles: number): void {
    const { hero } = body;
    for (const sheet of this.#mapOf(hero).reveal(centre, radiusTiles)) {
      this.#sheets.put(`${hero} ${sheet.x} ${sheet.y}`, { ...sheet, hero });
      this.foreground.tell(body, { kind: "explored", sheet });
    }
  }

  #mapOf(hero: HeroId): Explored {
    const map = this.#maps.get(hero) ?? new Explored();
    this.#maps.set(hero, map);
    return map;
  }
}

import { findEscape, findPath } from "../../action/paths.ts";
import { followPath } from "../../action/walking.ts";
import {
  centreOf,
  distance,
  isWithin,
  OVERWORLD,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import type { Foreground } from "../foreground.ts";
import type { Villagers } from "../villagers.ts";
import type { World } from "../world.ts";
import type { Figure, Figures } from "./figures.ts";

const FAREWELL_TICKS = 2 * TICKS_PER_SECOND;
const LONGEST_TICKS = 40 * TICKS_PER_SECOND;
const THINKING_TICKS = TICKS_PER_SECOND / 2;
const SEEN_REACH = 18 * TILE;
const DOOR_REACH = { x: 16 * TILE, y: 16 * TILE };
const PATH_TILES = 400;
const PACE = 14;

/** Those whom nothing keeps away any longer. They walk in at a door or out of sight, and are gone. */
export class Partings {
  /** When each was let go. */
  readonly #since = new Map<Figure, number>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; figures: Figures; villagers: Villagers },
  ) {}

  add(figure: Figure): void {
    this.#since.set(
      Object.assign(figure, { path: [], act: "idle" as const, caption: "" }),
      this.world.time,
    );
  }

  /** Takes one back who is wanted after all, and says whether they had been leaving. */
  recall(figure: Figure): boolean {
    return this.#since.delete(figure);
  }

  tick(): void {
    const { time, land } = this.world, { figures } = this.on;
    for (const [figure, since] of this.#since) {
      if (figures.isDetained(figure)) {
        this.#since.set(figure, time);
        continue;
      }
      if (time - since < FAREWELL_TICKS) continue;
      if ((time + figure.id) % THINKING_TICKS === 0) {
        if (time - since < LONGEST_TICKS && this.#headOff(figure)) continue;
        this.#since.delete(figure);
        figures.remove(figure);
      } else {
        figure.act = figure.path.length > 0 ? "walk" : "idle";
        followPath(figure, PACE, land.openGround);
      }
    }
  }

  /** Finds them a way to go, and says whether there is any need of one. */
  #headOff(figure: Figure): boolean {
    const watcher = this.on.foreground.heroesNear(figure, SEEN_REACH)
      .find((hero) => hero === (figure.onlyFor ?? hero));
    if (!watcher) return false;
    if (figure.path.length > 0) return true;
    const goal = this.#goalOf(figure);
    if (goal && isWithin(figure, goal, TILE)) return false;
    const search = { obstacles: this.world.land.openGround, mostTiles: PATH_TILES };
    figure.path = (goal && findPath(figure, goal, search)) ?? findEscape(figure, watcher, search);
    return true;
  }

  /** Where everyone else sees them already, or their own door, or the nearest. */
  #goalOf(figure: Figure): Spot | undefined {
    const { land, folk } = this.world;
    const self = this.on.villagers.near(figure, SEEN_REACH)
      .find(({ person }) => person === figure.person);
    if (self) return self;
    if (land.sites.siteOf(figure.space)) return undefined;
    if (figure.space !== OVERWORLD) return land.waysIn(land.building(figure.space))[1];
    const { home } = folk.households.get(folk.people.get(figure.person).household);
    const houses = land.doorsNear(figure, DOOR_REACH)
      .sort((a, b) => distance(figure, centreOf(a.door)) - distance(figure, centreOf(b.door)));
    const house = houses.find(({ id }) => id === home) ?? houses[0];
    return house && centreOf(house.door);
  }
}

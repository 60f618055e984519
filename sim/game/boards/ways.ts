import { centreOf, OVERWORLD, type Spot, TILE, tileOf } from "../../core/mod.ts";
import { floorOfSpace, furnish } from "../../land/mod.ts";
import type { LivingLand } from "../living_land.ts";
import type { Way } from "./messages.ts";
import { RoadMap } from "./road_map.ts";

/** The middle of a spot's tile, so that someone who shuffles about is not news. */
export function roughly({ space, x, y }: Spot): Spot {
  return centreOf([tileOf(x), tileOf(y)], space);
}

/** Finds the next leg of the way from anywhere to anywhere. */
export class Ways {
  readonly roads: RoadMap;
  readonly #doorways = new Map<number, Spot>();

  constructor(private readonly land: LivingLand) {
    this.roads = new RoadMap(land.plan);
  }

  between(here: Spot, target: Spot): Way {
    const goal = roughly(this.land.outdoorsOf(target));
    if (here.space !== OVERWORLD) {
      return here.space === target.space
        ? { goal, next: roughly(target), leg: "goal" }
        : { goal, next: this.#doorwayOf(here.space), leg: "way_out" };
    }
    const stretch = this.roads.stretchTowards(here, goal);
    if (stretch) {
      const paces = Math.round(stretch.units / TILE / 10) * 10;
      return { goal, next: stretch.next, leg: "road", paces };
    }
    if (target.space === OVERWORLD) return { goal, next: goal, leg: "goal" };
    return { goal, next: { ...goal, y: goal.y - TILE }, leg: "way_in" };
  }

  #doorwayOf(space: number): Spot {
    const floor = floorOfSpace(space);
    if (floor) return this.land.sites.wayOutOf(floor);
    const doorway = this.#doorways.get(space) ??
      centreOf(furnish(this.land.building(space)).doorway, space);
    this.#doorways.set(space, doorway);
    return doorway;
  }
}

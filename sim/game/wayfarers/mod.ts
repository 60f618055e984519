import type { Foreground } from "../foreground.ts";
import type { Villagers } from "../villagers.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import { Carts } from "./carts.ts";
import { Followers } from "./followers.ts";
import { Partings } from "./partings.ts";
import { People } from "./people.ts";
import { Strays } from "./strays.ts";

/** The bodies of all who are away from home: carters, the lost, the captive and players' followers. */
export class Wayfarers {
  readonly people: People;
  readonly carts: Carts;
  readonly #partings: Partings;
  readonly #strays: Strays;
  readonly #followers: Followers;

  constructor(world: World, on: { foreground: Foreground; villagers: Villagers; wilds: Wilds }) {
    const people = this.people = new People(world, on), { figures } = people;
    const partings = this.#partings = new Partings(world, { ...on, figures });
    this.carts = new Carts(world, { ...on, figures, partings });
    this.#strays = new Strays(world, { ...on, figures, partings });
    this.#followers = new Followers(world, { ...on, figures, partings, people });
  }

  tick(): void {
    this.carts.tick();
    this.#strays.tick();
    this.#followers.tick();
    this.#partings.tick();
    this.people.tick();
  }
}

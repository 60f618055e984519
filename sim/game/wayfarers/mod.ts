import type { PersonId, Spot } from "../../core/mod.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Villagers } from "../villagers.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import { Carts } from "./carts.ts";
import { Followers } from "./followers.ts";
import { Partings } from "./partings.ts";
import { People } from "./people.ts";
import { Strays } from "./strays.ts";
import { Trysts } from "./trysts.ts";

/** The bodies of all who are away from home: carters, the lost, the captive and players' followers. */
export class Wayfarers {
  readonly people: People;
  readonly carts: Carts;
  readonly #partings: Partings;
  readonly #strays: Strays;
  readonly #followers: Followers;
  readonly #trysts: Trysts;

  constructor(world: World, on: { foreground: Foreground; villagers: Villagers; wilds: Wilds }) {
    const people = this.people = new People(world, on), { figures } = people;
    const partings = this.#partings = new Partings(world, { ...on, figures });
    this.carts = new Carts(world, { ...on, figures, partings });
    this.#strays = new Strays(world, { ...on, figures, partings });
    this.#trysts = new Trysts(world, { ...on, figures, partings, people });
    this.#followers = new Followers(world, { ...on, figures, partings, people });
  }

  /** Has someone who was with a hero in some other shape walk away from a spot. */
  seeOff(person: PersonId, { from, hero }: { from: Spot; hero: HeroBody }): void {
    const { figures } = this.people;
    if (figures.all().some((each) => each.person === person && each.onlyFor === hero)) return;
    this.#partings.add(figures.embody(person, from, hero));
    this.people.veil(hero);
  }

  rest(): void {
    const { figures } = this.people;
    this.carts.rest();
    this.#strays.rest();
    for (const figure of figures.all()) {
      this.#partings.recall(figure);
      figures.remove(figure);
    }
  }

  tick(): void {
    this.carts.tick();
    this.#strays.tick();
    this.#trysts.tick();
    this.#followers.tick();
    this.#partings.tick();
    this.people.tick();
  }
}

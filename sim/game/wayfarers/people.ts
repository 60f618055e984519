import { isWithin, type PersonId, type Spot, TILE } from "../../core/mod.ts";
import { isOnStage } from "../../story/opening/newcomers.ts";
import { spotAway } from "../../story/whereabouts.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Villagers } from "../villagers.ts";
import type { World } from "../world.ts";
import { type Approachable, Figures } from "./figures.ts";

const VEILING_TICKS = 5;

/** Beyond the view, so that a body is veiled before it can be seen. */
const VEILING_REACH = 30 * TILE;

/** Everyone with a body who can be talked to: villagers at home, and those who are away. */
export class People {
  readonly figures: Figures;
  /** For each hero who has a double of someone, the bodies of the same people that others see. */
  readonly #veiled = new Map<HeroBody, { bodies: number[]; toldTo: HeroBody["player"] }>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; villagers: Villagers },
  ) {
    this.figures = new Figures(world, on.foreground);
  }

  withId(body: number): Approachable | undefined {
    return this.on.villagers.withId(body) ?? this.figures.withId(body);
  }

  /** Those whom a hero can see. */
  near(hero: HeroBody, units: number): Approachable[] {
    const veiled = this.#veiled.get(hero)?.bodies, near = this.#around(hero, units);
    return veiled ? near.filter(({ id }) => !veiled.includes(id)) : near;
  }

  spotOf(person: PersonId): Spot {
    const away = spotAway(this.world, person);
    if (!away) return this.on.villagers.spotOf(person);
    const { space, x, y } =
      this.figures.all().find((each) => each.person === person && !each.onlyFor) ?? away;
    return { space, x, y };
  }

  strike(body: number, by: HeroBody): void {
    if (this.#veiled.get(by)?.bodies.includes(body)) return;
    // One who has been told to swing at things in a crowded square must not be fined for it.
    if (isOnStage(this.world, by.hero)) return;
    const figure = this.figures.withId(body);
    if (figure) this.figures.strike(figure, by);
    else this.on.villagers.strike(body, by);
  }

  tick(): void {
    const { time } = this.world;
    for (const hero of this.#veiled.keys()) {
      if ((time + hero.id) % VEILING_TICKS === 0) this.veil(hero);
    }
  }

  /** Hides from a hero whoever they have a double of, from now until the double is gone. */
  veil(hero: HeroBody): void {
    const doubles = this.figures.all().filter(({ onlyFor }) => onlyFor === hero).toArray();
    const bodies = this.#around(hero, VEILING_REACH).filter((body) =>
      doubles.some(({ person }) => person === body.person) && !doubles.some((own) => own === body)
    ).map(({ id }) => id);
    const known = this.#veiled.get(hero);
    if (known?.toldTo !== hero.player || known.bodies.join() !== bodies.join()) {
      this.on.foreground.tell(hero, { kind: "veiled", bodies });
    }
    if (doubles.length > 0) this.#veiled.set(hero, { bodies, toldTo: hero.player });
    else this.#veiled.delete(hero);
  }

  #around(hero: HeroBody, units: number): Approachable[] {
    const near: Approachable[] = this.on.villagers.near(hero, units);
    for (const figure of this.figures.all()) {
      if ((figure.onlyFor ?? hero) === hero && isWithin(figure, hero, units)) near.push(figure);
    }
    return near;
  }
}

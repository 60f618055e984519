import type { Walker } from "../../action/walking.ts";
import { facingTowards, type PersonId, type Point, type Spot } from "../../core/mod.ts";
import { packLook } from "../../folk/look.ts";
import { buildOf } from "../../folk/people.ts";
import { bruise, type Bruises, isSmarting } from "../bruises.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { UNOCCUPIED, type VillagerView } from "../bodies/villagers.ts";
import { lookOf } from "../looks.ts";
import type { World } from "../world.ts";

/** Someone with a body who can be talked to, at home or away. */
export interface Approachable extends VillagerView {
  person: PersonId;
  /** Those who are talking with them. */
  company: Set<Point>;
}

export interface Figure extends Approachable, Walker {
  /** The one hero who can see it, or null if all can. */
  onlyFor: HeroBody | null;
  bruises?: Bruises;
}

/** The bodies of people who are away from home. */
export class Figures {
  readonly #byId = new Map<number, Figure>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  withId(body: number): Figure | undefined {
    return this.#byId.get(body);
  }

  all(): IteratorObject<Figure> {
    return this.#byId.values();
  }

  embody(id: PersonId, { space, x, y }: Spot, onlyFor: HeroBody | null = null): Figure {
    const person = this.world.folk.people.get(id);
    const figure: Figure = this.foreground.add({
      type: "villager" as const,
      ...UNOCCUPIED,
      held: "nothing" as const,
      space,
      x,
      y,
      name: person.givenName,
      look: packLook(lookOf(this.world, person)),
      facing: "south" as const,
      act: "idle" as const,
      path: [],
      person: id,
      company: new Set<Point>(),
      onlyFor,
    }, onlyFor ?? undefined);
    this.#byId.set(figure.id, figure);
    return figure;
  }

  remove(figure: Figure): void {
    this.#byId.delete(figure.id);
    this.foreground.remove(figure);
  }

  /** Sets it down somewhere else, with no slide between. */
  whisk(figure: Figure, { space, x, y }: Spot): void {
    this.foreground.net.teleported(Object.assign(figure, { space, x, y, path: [] }));
  }

  /** A blade passes over a child, over one who is down, and over the hero's own follower. */
  strike(figure: Figure, by: HeroBody): void {
    const { folk, time, events } = this.world, { person } = figure;
    if (figure.onlyFor || figure.act === "stunned" || figure.act === "cower") return;
    if (buildOf(folk.people.get(person), time) === "child") return;
    const isStunned = bruise(figure, { by, time });
    events.emit({ kind: "hero_assaulted", hero: by.hero, person, isStunned }, figure);
  }

  /** Whether a blow or a talk keeps it from all else on this tick. */
  isDetained(figure: Figure): boolean {
    if (isSmarting(figure, this.world.time)) return true;
    if (figure.company.size === 0) return false;
    const [guest = figure] = figure.company;
    figure.act = "idle";
    figure.facing = facingTowards(figure, guest);
    return true;
  }
}

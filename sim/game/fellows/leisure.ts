import { isWithin, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";

/** A fight with creatures is over this long after its last blow, unless one still gives chase. */
const LULL_TICKS = 4 * TICKS_PER_SECOND;
const HUNTING_REACH = 10 * TILE;

type Pursuit = "trading" | "duelling" | "travelling";

interface Sources {
  foreground: Foreground;
  wilds: Wilds;
}

/** Who is free to trade, duel or travel. A hero does one of them at a time, and none in a fight. */
export class Leisure {
  readonly #pursuits = new Map<HeroBody, Pursuit>();
  readonly #foughtAt = new WeakMap<HeroBody, number>();

  constructor(private readonly world: World, private readonly on: Sources) {
    world.events.listen((event) => {
      const isBlow = event.kind === "hero_struck" || event.kind === "hero_hurt";
      const body = isBlow && on.foreground.heroes.get(event.hero);
      if (body) this.#foughtAt.set(body, event.time);
    });
  }

  isFighting(body: HeroBody): boolean {
    return this.world.time - (this.#foughtAt.get(body) ?? -Infinity) < LULL_TICKS ||
      this.on.wilds.creaturesNear(body, HUNTING_REACH)
        .some(({ mood, prey, health }) => mood === "hunting" && prey?.id === body.id && health > 0);
  }

  engage(body: HeroBody, pursuit: Pursuit): void {
    this.#pursuits.set(body, pursuit);
  }

  release(body: HeroBody): void {
    this.#pursuits.delete(body);
  }

  /** Throws a `Refusal`, in words for the `asker`, unless the hero is at leisure. */
  check(body: HeroBody, asker: HeroBody): void {
    const hindrance = body.act === "fallen"
      ? "fallen"
      : this.#pursuits.get(body) ?? (this.isFighting(body) ? "in a fight" : null);
    if (!hindrance) return;
    throw new Refusal(`${body === asker ? "You are" : `${body.name} is`} ${hindrance}.`);
  }

  /** The same for two, who must also be within `reach` of each other. */
  checkMeeting(asker: HeroBody, other: HeroBody, reach: number): void {
    this.check(asker, asker);
    if (!isWithin(asker, other, reach)) throw new Refusal(`${other.name} is too far away.`);
    this.check(other, asker);
  }
}

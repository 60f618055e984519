import { TICKS_PER_SECOND } from "../core/mod.ts";
import type { Weather } from "../core/weather.ts";
import { weatherAt } from "../folk/weather.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { World } from "./world.ts";

const GLANCE_TICKS = TICKS_PER_SECOND;

/** Tells each player the weather where they are, and never what is coming. */
export class Skies {
  readonly #told = new WeakMap<HeroBody, Weather>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  open(body: HeroBody): void {
    this.#told.delete(body);
    this.glance(body);
  }

  tick(): void {
    for (const body of this.foreground.routine(this.world.time, GLANCE_TICKS)) this.glance(body);
  }

  glance(body: HeroBody): void {
    const weather = weatherAt(this.world, this.world.land.outdoorsOf(body));
    if (this.#told.get(body) === weather) return;
    this.#told.set(body, weather);
    this.foreground.tell(body, { kind: "weather", weather });
  }
}

import { TICKS_PER_SECOND, tileOf } from "../core/mod.ts";
import { DANGER, DANGER_NAMES, dangerAt } from "../land/danger.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { tellTiding } from "./tidings.ts";
import type { World } from "./world.ts";

const LOOK_TICKS = TICKS_PER_SECOND;

/** One who walks along the edge of worse country is not warned of it more often than this. */
const REMINDER_TICKS = 60 * TICKS_PER_SECOND;

/** Tells a hero when they cross into worse country. */
export class Warnings {
  /** The danger that each has in mind, and when they last stood in it. */
  readonly #known = new WeakMap<HeroBody, { level: number; time: number }>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  tick(): void {
    for (const body of this.foreground.routine(this.world.time, LOOK_TICKS)) this.#look(body);
  }

  #look(body: HeroBody): void {
    const { land, time } = this.world, { x, y } = land.outdoorsOf(body);
    if (land.sites.siteOf(body.space)) return;
    const level = dangerAt(land.danger, [tileOf(x), tileOf(y)]);
    const known = this.#known.get(body) ?? { level: DANGER.quiet, time };
    if (level < known.level && time - known.time < REMINDER_TICKS) return;
    this.#known.set(body, { level, time });
    if (level <= known.level) return;
    tellTiding(this.foreground, body, `You are in ${DANGER_NAMES[level]} country.`);
  }
}

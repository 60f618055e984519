import { isWithin, type Spot, TILE } from "../../core/mod.ts";
import { breedOf } from "../../game/foresight.ts";
import { IN_VIEW } from "../../game/journeys/lulls.ts";
import { isInBox } from "../../game/lairs.ts";
import type { Bot } from "../bot.ts";
import { foesOf } from "../swordplay.ts";

/** All that a bot's screen shows now of people, places, kinds of foe and offers, each by a name. */
function sightsOf(bot: Bot): string[] {
  const { hero, view, rules } = bot, site = view.site.view;
  const isInView = (spot: Spot): boolean => isInBox(hero, spot, IN_VIEW);
  const places = view.landmarks.filter(({ spot, radiusTiles }) =>
    isWithin(hero, spot, radiusTiles * TILE)
  );
  return [
    ...bot.sees("villager").filter(isInView).map(({ name, look }) => `person ${name} ${look}`),
    ...foesOf(bot).filter(isInView).map((foe) => `foe ${breedOf(foe, rules)?.name}`),
    ...places.map(({ name }) => `place ${name}`),
    site ? `room ${site.id} ${site.room}` : `space ${hero.space}`,
    ...view.journal.map(({ title, giver }) => `offer ${title} ${giver}`),
    ...(view.board?.notices ?? []).map(({ title, giver }) =>
      `offer ${title} ${giver.name.split(" ")[0]}`
    ),
  ];
}

/** Times the stretches in which a bot meets nothing that it has not met before. */
export class Novelty {
  /** With the aim that it had at the end of it. */
  longestLull = { ticks: 0, from: 0, aim: "" };
  readonly #met = new Set<string>();
  #lastAt: number;

  constructor(private readonly bot: Bot, now: number) {
    this.#lastAt = now;
  }

  look(now: number): void {
    const { size } = this.#met, { view } = this.bot, ticks = now - this.#lastAt;
    if (ticks > this.longestLull.ticks) {
      const aim = view.journal.find(({ id }) => id === view.guide.tracked)?.aim ?? "no aim";
      this.longestLull = { ticks, from: this.#lastAt, aim };
    }
    for (const sight of sightsOf(this.bot)) this.#met.add(sight);
    if (this.#met.size > size) this.#lastAt = now;
  }
}

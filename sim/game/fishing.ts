import { rollDrops } from "../action/drops.ts";
import { isFree } from "../action/hero.ts";
import type { Drop } from "../action/kinds.ts";
import { type CastLine, rodIn, waterAhead } from "../action/things/angling.ts";
import { isWithin, PIXEL, type Spot, TICKS_PER_SECOND } from "../core/mod.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Loot } from "./loot.ts";
import { Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

/** The stillness before each touch on the line. */
const STILL_TICKS = { least: TICKS_PER_SECOND, most: 2.5 * TICKS_PER_SECOND };
const MOST_NIBBLES = 3;
const NIBBLE_TICKS = 18;

/** Time for the news to arrive, a player to answer it, and the answer to come back. */
const BITE_TICKS = 54;
const SHUFFLE = 6 * PIXEL;

interface Cast extends CastLine {
  from: Spot;
  nibblesLeft: number;
  changesAt: number;
}

/** A float lies still, twitches a few times, and goes under. Only then does a strike land a fish. */
export class Fishing {
  readonly #casts = new Map<HeroBody, Cast>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; loot: Loot },
  ) {}

  cast(body: HeroBody): void {
    const { land, luck, time } = this.world, float = waterAhead(body, land.terrain);
    this.#catchesOf(body);
    if (!float || !isFree(body)) throw new Refusal("Stand facing the water to fish.");
    const from = { space: body.space, x: body.x, y: body.y };
    const nibblesLeft = luck.between(0, MOST_NIBBLES), changesAt = time + luck.within(STILL_TICKS);
    this.#show(body, { float, state: "still", from, nibblesLeft, changesAt });
  }

  strike(body: HeroBody): void {
    const cast = this.#casts.get(body);
    if (!cast) return;
    this.#show(body, null);
    if (cast.state !== "bite") throw new Refusal("Too soon. Wait until the float goes under.");
    const amounts = rollDrops(this.#catchesOf(body), this.world.luck);
    this.on.loot.drop(body.hero, { amounts, at: body });
  }

  tick(): void {
    const { time, luck } = this.world;
    for (const [body, cast] of this.#casts) {
      if (!body.player || !isFree(body) || !isWithin(body, cast.from, SHUFFLE)) {
        this.#show(body, null);
      } else if (time < cast.changesAt) continue;
      else if (cast.state !== "still") {
        const nibblesLeft = cast.state === "bite"
          ? luck.between(0, MOST_NIBBLES)
          : cast.nibblesLeft;
        const changesAt = time + luck.within(STILL_TICKS);
        this.#show(body, { ...cast, state: "still", nibblesLeft, changesAt });
      } else if (cast.nibblesLeft > 0) {
        const nibblesLeft = cast.nibblesLeft - 1;
        this.#show(body, { ...cast, state: "nibble", nibblesLeft, changesAt: time + NIBBLE_TICKS });
      } else this.#show(body, { ...cast, state: "bite", changesAt: time + BITE_TICKS });
    }
  }

  #catchesOf({ hero }: HeroBody): Drop[] {
    const rod = rodIn(catalogueOf(this.world.lore), this.world.folk.heroes.get(hero).stock);
    if (!rod) throw new Refusal("You have nothing to fish with.");
    return rod.catches;
  }

  #show(body: HeroBody, cast: Cast | null): void {
    if (cast) this.#casts.set(body, cast);
    else this.#casts.delete(body);
    const line = cast && { float: cast.float, state: cast.state };
    this.on.foreground.tell(body, { kind: "line", line });
  }
}

import type { Stories } from "../../story/mod.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { Saves } from "../saves.ts";
import { tellTiding } from "../tidings.ts";
import type { Carts } from "../wayfarers/carts.ts";
import type { People } from "../wayfarers/people.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import { counterOf } from "./counters.ts";
import type { MarketRequest } from "./messages.ts";
import type { Pair } from "./regard.ts";
import { Robberies } from "./robberies.ts";
import { Visits } from "./visits.ts";

interface Parts {
  foreground: Foreground;
  saves: Saves;
  stories: Stories;
  people: People;
  carts: Carts;
  wilds: Wilds;
}

/** Players' dealings with households and caravans, fair and foul. */
export class Market {
  readonly #visits: Visits;
  readonly #robberies: Robberies;

  constructor(private readonly world: World, private readonly on: Parts) {
    this.#visits = new Visits(world, on);
    this.#robberies = new Robberies(world, on);
  }

  /** Whether someone has a counter at all, whatever they think of this hero. */
  dealsWith(pair: Pair): boolean {
    return counterOf(this.world, pair) !== null;
  }

  answer(body: HeroBody, request: MarketRequest): void {
    try {
      this.#grant(body, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tellTiding(this.on.foreground, body, error.message);
    }
  }

  tick(): void {
    this.#visits.tick();
    this.#robberies.tick();
  }

  #grant(body: HeroBody, request: MarketRequest): void {
    const { people, carts } = this.on;
    switch (request.to) {
      case "browse": {
        const keeper = carts.teamOf(request.body)?.carter ?? people.withId(request.body);
        return keeper && this.#visits.open(body, keeper);
      }
      case "leave":
        return this.#visits.close(body);
      case "rob": {
        const keeper = this.#visits.keeperOf(body);
        this.#robberies.begin(body, keeper && carts.teamOf(keeper.id));
        return this.#visits.close(body);
      }
      default:
        return this.#visits.deal(body, request);
    }
  }
}

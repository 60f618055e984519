import { Belongings } from "./belongings.ts";
import { Crafting } from "./crafting.ts";
import { Fishing } from "./fishing.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Loot } from "./loot.ts";
import type { Request } from "./messages.ts";
import { Refusal } from "./refusal.ts";
import { tellTiding } from "./tidings.ts";
import type { World } from "./world.ts";

type Kind =
  | "wear"
  | "take_off"
  | "hold"
  | "drop"
  | "raise"
  | "approach"
  | "make"
  | "cast"
  | "strike";

/** Takes what players ask about their things to whichever system decides it. */
export class Things {
  readonly belongings: Belongings;
  readonly fishing: Fishing;
  readonly #crafting: Crafting;

  constructor(world: World, private readonly on: { foreground: Foreground; loot: Loot }) {
    this.belongings = new Belongings(world, on);
    this.fishing = new Fishing(world, on);
    this.#crafting = new Crafting(world, on.foreground);
  }

  answer(body: HeroBody, request: Extract<Request, { kind: Kind }>): void {
    try {
      this.#grant(body, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      tellTiding(this.on.foreground, body, error.message);
    }
  }

  #grant(body: HeroBody, request: Extract<Request, { kind: Kind }>): void {
    switch (request.kind) {
      case "wear":
        return this.belongings.wear(body, request.good);
      case "take_off":
        return this.belongings.takeOff(body, request.slot);
      case "hold":
        return this.belongings.hold(body, request.good);
      case "drop":
        return this.belongings.drop(body, { good: request.good, count: request.count });
      case "raise":
        return this.belongings.raise(body, request.attribute);
      case "approach":
        return this.#crafting.approach(body, request.station);
      case "make":
        return this.#crafting.make(body, request.recipe);
      case "cast":
        return this.fishing.cast(body);
      case "strike":
        return this.fishing.strike(body);
    }
  }
}

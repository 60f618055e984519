import type { Station } from "../action/things/kinds.ts";
import { followRecipe, stationsNear, WORK_REACH } from "../action/things/making.ts";
import { TILE } from "../core/mod.ts";
import { noteCoin, purseOf } from "../folk/economy/coinage.ts";
import { catalogueOf } from "./catalogue.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { Refusal } from "./refusal.ts";
import type { World } from "./world.ts";

/** A hero may have slid on a little since their screen showed them in reach. */
const REACH = WORK_REACH + TILE / 2;

/** Making things at a forge or a hearth. Whatever cannot be done throws a `Refusal`. */
export class Crafting {
  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  /** Shows a player what can be made where they stand. */
  approach(body: HeroBody, station: Station): void {
    this.#requireAt(body, station);
    this.foreground.tell(body, { kind: "station", station });
  }

  make(body: HeroBody, id: string): void {
    const { lore, folk, events } = this.world, catalogue = catalogueOf(lore);
    const recipe = catalogue.recipes.find((each) => each.id === id);
    if (!recipe) throw new Refusal("There is no such recipe.");
    this.#requireAt(body, recipe.station);
    const outcome = followRecipe(catalogue, { recipe, bearer: folk.heroes.get(body.hero) });
    if ("hindrance" in outcome) throw new Refusal(outcome.hindrance);
    const hero = folk.heroes.edit(body.hero);
    noteCoin(this.world.records, "recipes", purseOf(outcome) - purseOf(hero));
    Object.assign(hero, outcome);
    events.emit({ kind: "hero_made", hero: body.hero, recipe: id }, body);
  }

  #requireAt(body: HeroBody, station: Station): void {
    const near = stationsNear(body, { terrain: this.world.land.terrain, reach: REACH });
    if (body.act === "fallen" || !near.some((each) => each.station === station)) {
      throw new Refusal(`You must stand at a ${station} for that.`);
    }
  }
}

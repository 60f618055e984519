import { thingOf } from "../../action/things/things.ts";
import { keyOf } from "../../lore/mod.ts";
import type { Shelf } from "../../story/mod.ts";
import { catalogueOf } from "../catalogue.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { LootView } from "../protocol.ts";
import type { World } from "../world.ts";

/** Gives bodies to what quests have hidden, which only their own players see. */
export class HiddenThings {
  readonly #shown = new Map<HeroBody, Map<string, LootView>>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; shelf: Shelf },
  ) {}

  show(body: HeroBody): void {
    const { foreground, shelf } = this.on, before = this.#shown.get(body);
    const things = shelf.openOf(body.hero).flatMap(({ hidden }) => hidden);
    if (things.length === 0) return this.hide(body);
    const after = new Map<string, LootView>();
    for (const thing of things) {
      const key = keyOf(thing), { icon } = thingOf(catalogueOf(this.world.lore), thing.amount.good);
      const view = after.get(key) ?? before?.get(key) ??
        foreground.add({ ...thing.spot, type: "loot" as const, icon }, body);
      after.set(key, view);
    }
    for (const [key, view] of before ?? []) if (!after.has(key)) foreground.remove(view);
    this.#shown.set(body, after);
  }

  hide(body: HeroBody): void {
    for (const view of this.#shown.get(body)?.values() ?? []) this.on.foreground.remove(view);
    this.#shown.delete(body);
  }
}

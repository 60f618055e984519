import { type Cut, Cutting } from "../action/cutting.ts";
import { rollDrops } from "../action/drops.ts";
import { harvestsOf } from "../action/vocabulary.ts";
import { centreOf } from "../core/mod.ts";
import type { HeroBody } from "./foreground.ts";
import type { Loot } from "./loot.ts";
import type { Rules } from "./messages.ts";
import type { Sights } from "./sights.ts";
import type { World } from "./world.ts";

/** What a hero's blade does to the land, and what the land gives for it. */
export class Harvests {
  readonly #cutting: Cutting;

  constructor(private readonly world: World, private readonly on: { sights: Sights; loot: Loot }) {
    this.#cutting = new Cutting(world.land.terrain);
  }

  /** Call after each of a hero's ticks. */
  reap(body: HeroBody, rules: Rules): void {
    if (body.act !== "attack") return;
    this.clear(body, this.#cutting.swing(body, { rules, time: this.world.time }));
  }

  clear(body: HeroBody, cuts: readonly Cut[], { yields = 1 } = {}): void {
    const { time, land, lore, luck, events } = this.world, { sights, loot } = this.on;
    const { hero, id: by } = body;
    for (const { square, harvest, leaves } of cuts) {
      const { space, x, y } = square, kind = harvestsOf(lore).get(harvest);
      if (leaves === null || !kind) {
        sights.announce(square, { kind: "prop_struck", ...square, by });
        continue;
      }
      const at = centreOf([x, y], space);
      land.scar(square, { prop: leaves, healsAt: time + kind.regrowTicks });
      sights.announce(square, { kind: "prop", space, change: [x, y, leaves], by });
      const amounts = rollDrops(kind.drops, luck).map((it) => ({
        ...it,
        count: it.count * yields,
      }));
      loot.drop(hero, { amounts, at });
      events.emit({ kind: "hero_harvested", hero, harvest }, at);
    }
  }
}

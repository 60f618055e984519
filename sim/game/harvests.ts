import { type Cut, Cutting } from "../action/cutting.ts";
import { rollDrops } from "../action/drops.ts";
import { strikeOf } from "../action/hero.ts";
import { harvestsOf } from "../action/vocabulary.ts";
import { AHEAD, centreOf, tileOf } from "../core/mod.ts";
import { tilesIn } from "../land/area.ts";
import { Prop } from "../land/tiles.ts";
import { narration } from "../story/vocabulary/declarations.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Loot } from "./loot.ts";
import type { Rules } from "./messages.ts";
import type { Sights } from "./sights.ts";
import { tellTiding } from "./tidings.ts";
import type { World } from "./world.ts";

/** What a hero's blade does to the land, and what the land gives for it. */
export class Harvests {
  readonly #cutting: Cutting;
  /** Those who have been told in this sitting that a boulder will not break. */
  readonly #warned = new WeakSet<HeroBody>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; sights: Sights; loot: Loot },
  ) {
    this.#cutting = new Cutting(world.land.terrain);
  }

  /** Call after each of a hero's ticks. */
  reap(body: HeroBody, rules: Rules): void {
    if (body.act !== "attack") return;
    this.clear(body, this.#cutting.swing(body, { rules, time: this.world.time }));
    if (body.actTick !== strikeOf(body, rules)?.windUpTicks || this.#warned.has(body)) return;
    if (!this.#facesBoulder(body)) return;
    this.#warned.add(body);
    tellTiding(this.on.foreground, body, narration(this.world.lore, "boulder"));
  }

  /** A boulder covers four tiles, and stands on the south-west one. */
  #facesBoulder(body: HeroBody): boolean {
    const { terrain } = this.world.land, { space } = body, step = AHEAD[body.facing];
    const x = tileOf(body.x) + step.x, y = tileOf(body.y) + step.y;
    return tilesIn({ x: x - 1, y, width: 2, height: 2 })
      .some(([x, y]) => terrain.propAt({ space, x, y }) === Prop.boulder);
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

import { creaturesOf } from "../../action/vocabulary.ts";
import { AHEAD, centreOf, FACINGS, OVERWORLD, type Spot, TILE, type Tile } from "../../core/mod.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import { heartOf, holdingsIn } from "../../society/factions/holdings.ts";
import { kindOf } from "../../society/factions/kinds.ts";
import {
  MENDING_TICKS,
  type Order,
  type Recruit,
  recruitsBy,
  recruitsIn,
} from "../../society/factions/recruits.ts";
import { campaignAgainst } from "../../society/war/campaign.ts";
import { fitsAt } from "../../action/movement.ts";
import { footingOf } from "../../action/tools/transit.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import { groundAbout } from "../standards/sockets.ts";
import type { World } from "../world.ts";
import type { Melee, Posting } from "./melee.ts";

/** From their post, within which they go for a foe. */
const REACH: Record<Order, number> = { follow: 5 * TILE, hold: 5 * TILE, attack: 13 * TILE };
const GARRISON_REACH = 24 * TILE;

/** Two abreast behind a hero; or on whichever other side there is room, so as not to hide them. */
export function placeBehind(world: World, leader: HeroBody, place: number): Spot {
  const at = footingOf(leader), ahead = AHEAD[leader.facing];
  const back = (1.75 + (place >> 1) * 1.25) * TILE, aside = (place % 2 ? 0.75 : -0.75) * TILE;
  return [ahead, ...FACINGS.map((facing) => AHEAD[facing])].map(({ x, y }) => ({
    space: at.space,
    x: at.x - x * back + y * aside,
    y: at.y - y * back + x * aside,
  })).find((spot) => fitsAt(spot, world.land.openGround)) ?? at;
}

/** A company's recruits: those who go with a player, and those who keep a holding. */
export class Retinues {
  readonly #yards = new Map<string, Tile[]>();

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; melee: Melee },
  ) {}

  /** Throws a `Refusal` if nobody goes with them. */
  order(leader: HeroBody, order: Order): void {
    const { world } = this, retinue = recruitsBy(world.records, "leader", leader.hero);
    if (retinue.length === 0) throw new Refusal("Nobody follows you.");
    if (leader.space !== OVERWORLD) throw new Refusal("Your people are waiting outside.");
    for (const [place, { person }] of retinue.entries()) {
      const post = order === "hold" ? placeBehind(world, leader, place) : null;
      Object.assign(recruitsIn(world.records).edit(person), { order, post });
    }
  }

  beat(): void {
    const { world, on: { foreground } } = this, { records } = world;
    if (recruitsIn(records).size === 0) return;
    for (const leader of foreground.heroes.values()) {
      for (const [place, recruit] of recruitsBy(records, "leader", leader.hero).entries()) {
        if (!recruit.post && (leader.space !== OVERWORLD || leader.act === "fallen")) continue;
        const post = recruit.post ?? placeBehind(world, leader, place);
        this.#post(recruit, { post, reach: REACH[recruit.order], leader, isAtHeel: !recruit.post });
      }
    }
    for (const holding of holdingsIn(records).values()) {
      const garrison = recruitsBy(records, "garrison", holding.key);
      if (garrison.length === 0 || campaignAgainst(records, holding.key)?.phase === "assault") {
        continue;
      }
      const heart = heartOf(world, holding);
      if (foreground.heroesNear(centreOf(heart), GARRISON_REACH).length === 0) continue;
      const yard = this.#yards.getOrInsertComputed(
        holding.key,
        () => groundAbout(world, heart, 60),
      );
      for (const [place, recruit] of garrison.entries()) {
        this.#post(recruit, { post: centreOf(yard[15 + 7 * place] ?? heart), reach: REACH.hold });
      }
    }
  }

  #post(
    { person, faction, downUntil }: Readonly<Recruit>,
    orders: Omit<Posting, "kind" | "side">,
  ): void {
    const { world } = this, { records, lore, time, events } = world;
    const kind = creaturesOf(lore).get(
      kindOf(lore, factionsIn(records).get(faction))?.soldier ?? "",
    );
    const fell: Posting["fell"] = (by) => {
      if (recruitsIn(records).find(person)) {
        recruitsIn(records).edit(person).downUntil = world.time + MENDING_TICKS;
      }
      for (const hero of by) events.emit({ kind: "soldier_felled", hero, faction });
    };
    if (kind && time >= downUntil) {
      this.on.melee.post(`person ${person}`, { kind, side: faction, person, ...orders, fell });
    }
  }
}

import { staggerCreature } from "../action/creatures/mod.ts";
import type { Keys } from "../action/hero.ts";
import { KNOCKBACK_TICKS } from "../action/moves.ts";
import { squareAt } from "../action/terrain.ts";
import { blastCuts } from "../action/tools/blasting.ts";
import { spotAt } from "../action/tools/flight.ts";
import { type Doing, Handiwork, type Shot } from "../action/tools/handiwork.ts";
import { Incoming } from "../action/tools/incoming.ts";
import { stride, type Usage } from "../action/tools/stride.ts";
import { beginHaul } from "../action/tools/transit.ts";
import { usesOf } from "../action/tools/use_words.ts";
import {
  countOf,
  distance,
  type Spot,
  stepTowards,
  takeGoods,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { itemsOf } from "../folk/vocabulary.ts";
import type { Fights } from "./fights.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { isMark, type Mark } from "./foreseen_tools.ts";
import type { Harvests } from "./harvests.ts";
import type { Heroes } from "./heroes.ts";
import type { Loot } from "./loot.ts";
import type { Rules } from "./messages.ts";
import type { Missiles } from "./missiles.ts";
import type { MissileView } from "./protocol.ts";
import { Ropes } from "./ropes.ts";
import { tellTiding } from "./tidings.ts";
import type { Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

const BLAST_HEARD_TILES = 20;

/** That an arrow is whole where it ends. */
const ARROW_KEPT = { missed: 0.6, struck: 0.3 } as const;

/** A hook drags in a creature with no more health than this, to within a sword's reach. */
export const MOST_DRAGGED_HEALTH = 80;
const DRAGGED_TO = 1.25 * TILE;

/** A hook gathers the loot that it passes this near to. */
const SNATCH_REACH = 0.75 * TILE;

/** A player who drums on a key is told why it does nothing no more often than this. */
const REMINDER_TICKS = 2 * TICKS_PER_SECOND;

interface Parties {
  foreground: Foreground;
  heroes: Heroes;
  fights: Fights;
  missiles: Missiles;
  harvests: Harvests;
  loot: Loot;
  wilds: Wilds;
}

interface Hands {
  handiwork: Handiwork;
  incoming: Incoming;
  has(good: string): boolean;
  /** As of the hero's last tick. */
  usage: Usage | null;
  reminded: { text: string; time: number };
}

/** The server's half of bows, the item key and foes' missiles. `ForeseenTools` is the client's. */
export class Toolwork {
  readonly ropes: Ropes;
  readonly #hands = new WeakMap<HeroBody, Hands>();
  /** What others see of each shot. */
  readonly #shown = new WeakMap<Shot, MissileView>();

  constructor(private readonly world: World, private readonly on: Parties) {
    this.ropes = new Ropes(world, on);
  }

  /** Moves a hero by one input. */
  step(body: HeroBody, { keys, rules }: { keys: Keys; rules: Rules }): void {
    const hands = this.#handsOf(body), { terrain } = this.world.land;
    hands.usage = stride(body, keys, { prowess: rules, has: hands.has, terrain });
  }

  /** Call after a hero's tick, once its blows have been judged. */
  judge(body: HeroBody, { keys, rules }: { keys: Keys; rules: Rules }): void {
    const hands = this.#handsOf(body);
    if (hands.usage || !hands.handiwork.isIdle(body)) this.#work(body, { keys, rules });
    if (!hands.incoming.isEmpty || this.on.missiles.threatens(body)) this.#face(body, rules);
    this.ropes.follow(body);
    if (body.isLit && (this.world.time + body.id) % TICKS_PER_SECOND === 0) this.#checkLight(body);
  }

  #checkLight(body: HeroBody): void {
    const { has } = this.#handsOf(body);
    body.isLit = [...usesOf(this.world.lore)].some(([id, use]) => use.isLight && has(id));
  }

  #work(body: HeroBody, { keys, rules }: { keys: Keys; rules: Rules }): void {
    const { handiwork, usage, has } = this.#handsOf(body);
    const doings = handiwork.step(body, {
      id: body.id,
      prowess: rules,
      has,
      terrain: this.world.land.terrain,
      keys,
      usage,
      foesWithin: (radius) => this.#marksWithin(body, radius),
    });
    if (usage) this.#account(body, usage, rules);
    for (const doing of doings) this.#carryOut(body, doing);
    for (const { kind, flight, age } of handiwork.shots) {
      if (kind === "hook") {
        this.on.loot.fetch(body, { at: spotAt(flight, age), reach: SNATCH_REACH });
      }
    }
  }

  #handsOf(body: HeroBody): Hands {
    return this.#hands.get(body) ?? this.#newHands(body);
  }

  #newHands(body: HeroBody): Hands {
    const hands: Hands = {
      handiwork: new Handiwork(),
      incoming: new Incoming(),
      has: (good) => countOf(this.world.folk.heroes.get(body.hero).stock, good) > 0,
      usage: null,
      reminded: { text: "", time: 0 },
    };
    this.#hands.set(body, hands);
    return hands;
  }

  #marksWithin(body: HeroBody, radius: number): Mark[] {
    const { foreground, fights } = this.on, { net } = foreground, { player } = body;
    if (!player) return [];
    const isRival = (id: number): boolean =>
      foreground.heroesNear(body, radius + 4 * TILE)
        .some((other) => other.id === id && fights.mayHurt(body, other));
    return net.getWorldStateForPlayerAtTime(player, net.timeSeenBy(player), { radius })
      .filter((seen): seen is Mark => seen.id !== body.id && isMark(seen, isRival));
  }

  #account(body: HeroBody, usage: Usage, { held, use }: Rules): void {
    const item = itemsOf(this.world.lore).get(held ?? "");
    if (!item || usage === "empty_handed") {
      return this.#remind(body, "You have nothing to use.");
    }
    if (usage === "none_left") return this.#remind(body, `You have no ${item.plural} left.`);
    if (usage === "not_needed") {
      const why = use?.heals ? "You are not hurt" : "You have no need of it now";
      return this.#remind(body, `${why}, so you keep the ${item.name} for later.`);
    }
    if (use?.isSpent) this.#spend(body, item.id);
  }

  #spend(body: HeroBody, good: string): void {
    const { folk, events } = this.world, { hero } = body;
    takeGoods(folk.heroes.edit(hero).stock, { good, count: 1 });
    events.emit({ kind: "hero_spent", hero, item: good }, body);
  }

  #remind(body: HeroBody, text: string): void {
    const hands = this.#handsOf(body), { time } = this.world;
    if (hands.reminded.text === text && time - hands.reminded.time < REMINDER_TICKS) return;
    hands.reminded = { text, time };
    tellTiding(this.on.foreground, body, text);
  }

  #carryOut(body: HeroBody, doing: Doing<Mark>): void {
    const { missiles, fights, harvests, wilds } = this.on;
    switch (doing.kind) {
      case "dry":
        return this.#remind(body, "You have no arrows.");
      case "loosed": {
        const { shot } = doing, view = missiles.show(shot.flight, { by: body.id, move: 0 });
        if (shot.good) this.#spend(body, shot.good);
        return void this.#shown.set(shot, view);
      }
      case "struck":
        return this.#strike(body, doing);
      case "burst": {
        const { blow } = doing, spot = { space: blow.sweep.space, ...blow.from };
        fights.suffer(body, { blow, creature: null });
        harvests.clear(body, blastCuts(blow, this.world.land.terrain));
        wilds.alarm(spot, BLAST_HEARD_TILES);
        return this.world.events.emit({ kind: "hero_blasted", hero: body.hero }, spot);
      }
      case "hauled":
        this.ropes.tie(body, doing.to);
        return beginHaul(body, doing.to);
      case "ended":
        return this.#end(body, doing);
    }
  }

  #strike(body: HeroBody, { foe, blow, shot }: Doing<Mark> & { kind: "struck" }): void {
    const { fights, wilds } = this.on;
    if (foe.type === "hero") {
      if (shot?.kind !== "thrown") fights.landOnRival(body, foe, blow);
      return;
    }
    const impact = fights.land(body, foe, blow)?.impact, creature = wilds.creatures.get(foe.id);
    if (shot?.kind !== "hook" || !impact || !creature || creature.health === 0) return;
    if (creature.kind.defence.isUnflinching) return;
    if (impact === "blocked") staggerCreature(creature);
    else if (impact !== "guard_broken" && creature.maxHealth <= MOST_DRAGGED_HEALTH) {
      const units = Math.max(0, distance(creature, body) - DRAGGED_TO);
      const { x, y } = stepTowards(creature, body, units / KNOCKBACK_TICKS);
      Object.assign(creature, { pushX: x, pushY: y, pushTicks: KNOCKBACK_TICKS });
    }
  }

  #end(body: HeroBody, { shot, spot, hasStruck }: Doing<Mark> & { kind: "ended" }): void {
    const view = this.#shown.get(shot);
    if (view && (hasStruck || shot.age < shot.flight.flightTicks)) this.on.missiles.stop(view);
    if (!shot.good || !this.#isFirm(spot)) return;
    if (this.world.luck.next() >= ARROW_KEPT[hasStruck ? "struck" : "missed"]) return;
    this.on.loot.drop(body.hero, { amounts: [{ good: shot.good, count: 1 }], at: spot });
  }

  #isFirm(spot: Spot): boolean {
    const { space, x, y } = squareAt(spot);
    return !this.world.land.terrain.isSolid(space, x, y);
  }

  #face(body: HeroBody, prowess: Rules): void {
    const { foreground: { net }, missiles, fights } = this.on;
    const seenTime = body.player ? net.timeSeenBy(body.player) : net.time;
    const meetings = this.#handsOf(body).incoming.judge(body, missiles.threatsTo(body, seenTime), {
      prowess,
      seenTime,
      moveOf: ({ attack }) => attack,
      suffer: (blow, { creature }) => fights.suffer(body, { blow, creature }),
    });
    for (const { missile } of meetings) missiles.stop(missile);
  }
}

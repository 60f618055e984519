import { WALK_SPEED } from "../../action/hero.ts";
import { turnTowards, type Walker } from "../../action/walking.ts";
import { isWithin, type PersonId, stepTowards, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { type Caravan, caravansIn, delayCaravan } from "../../folk/economy/mod.ts";
import { isGuarding } from "../../story/guards.ts";
import { Shelf } from "../../story/shelf.ts";
import { BRIDLE, spotAhead } from "../../story/whereabouts.ts";
import type { CartView } from "../bodies/wayfarers.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { lookOf } from "../looks.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import type { Figure, Figures } from "./figures.ts";
import { isThreatened } from "./heeling.ts";
import { lookOfLoad } from "./loads.ts";
import type { Partings } from "./partings.ts";

const SURVEY_TICKS = TICKS_PER_SECOND / 2;
const WAKING_REACH = 30 * TILE;
const SLEEPING_REACH = 36 * TILE;
const SEEN_REACH = 20 * TILE;
const BERTH = 3 * TILE;

/** A carter waits for a guard who is further off than this, but still about. */
const STRAGGLING = 8 * TILE;

/** Or whoever had a carter's ear could keep a village from its bread for good. */
const PATIENCE_TICKS = 120 * TICKS_PER_SECOND;

/** A carter stops for whoever stands this near to the horse's head. */
const HAILING_REACH = 1.5 * TILE;

/** A caravan with a body. */
export interface Team {
  caravan: Caravan["id"];
  person: PersonId;
  cart: CartView & Walker;
  /** Null while they are fighting a robber. */
  carter: Figure | null;
  stop: "fear" | "waiting" | null;
  waitedTicks: number;
}

interface Parts {
  foreground: Foreground;
  figures: Figures;
  partings: Partings;
  wilds: Wilds;
}

/** Shows the caravans that are near a hero. The ledger alone says where each is and what it bears. */
export class Carts {
  readonly #teams = new Map<Caravan["id"], Team>();
  /** Unloaded, and left standing until nobody is looking. */
  readonly #spent = new Set<CartView>();
  readonly #shelf: Shelf;

  constructor(private readonly world: World, private readonly on: Parts) {
    this.#shelf = new Shelf(world.records);
  }

  /** The team of which a body is the cart or the carter. */
  teamOf(body: number): Team | undefined {
    return this.#teams.values().find(({ cart, carter }) => cart.id === body || carter?.id === body);
  }

  guardsOf({ cart, person: carter }: Team): HeroBody[] {
    const ledgers = { records: this.world.records, shelf: this.#shelf };
    return this.on.foreground.heroesNear(cart, WAKING_REACH)
      .filter(({ hero, player }) => player && isGuarding(ledgers, { hero, carter }));
  }

  tick(): void {
    const { records, time } = this.world, caravans = caravansIn(records);
    if (time % SURVEY_TICKS === 0) this.#survey();
    for (const team of this.#teams.values()) {
      const caravan = caravans.find(team.caravan);
      if (caravan) this.#drive(team, caravan);
      else this.#unhitch(team);
    }
  }

  rest(): void {
    this.#teams.clear();
    this.#spent.clear();
  }

  #survey(): void {
    const { world, on: { foreground, figures } } = this;
    for (const caravan of caravansIn(world.records).values()) {
      const team = this.#teams.get(caravan.id), spot = spotAhead(world, caravan, 0);
      const isWanted = foreground.heroesNear(spot, team ? SLEEPING_REACH : WAKING_REACH).length > 0;
      if (isWanted) this.#look(team ?? this.#hitch(caravan), caravan);
      else if (team) {
        if (team.carter) figures.remove(team.carter);
        foreground.remove(team.cart);
        this.#teams.delete(caravan.id);
      }
    }
    this.#haulAway((cart) => foreground.heroesNear(cart, SEEN_REACH).length === 0);
  }

  #haulAway(isUnwanted: (cart: CartView) => boolean): void {
    for (const cart of this.#spent.values().filter(isUnwanted)) {
      this.on.foreground.remove(cart);
      this.#spent.delete(cart);
    }
  }

  #hitch(caravan: Readonly<Caravan>): Team {
    const { world, on: { foreground, figures } } = this, { id, carter: person } = caravan;
    const cart = foreground.add({
      ...spotAhead(world, caravan, 0),
      ...lookOfLoad(world.lore, caravan.load),
      type: "cart" as const,
      style: lookOf(world, world.folk.people.get(person)).style,
      facing: "south" as const,
      isRolling: false,
      path: [],
    });
    const carter = figures.embody(person, spotAhead(world, caravan, BRIDLE));
    const team = { caravan: id, person, cart, carter, stop: null, waitedTicks: 0 };
    this.#teams.set(id, team);
    return team;
  }

  #unhitch({ caravan, cart, carter }: Team): void {
    this.#teams.delete(caravan);
    // Every cart is unloaded at the same spot, so one takes the place of the last.
    this.#haulAway((other) => isWithin(other, cart, BERTH));
    this.#spent.add(Object.assign(cart, { fill: 0, isRolling: false }));
    if (carter) this.on.partings.add(carter);
  }

  /** What need not be asked on every tick. */
  #look(team: Team, caravan: Readonly<Caravan>): void {
    const { cart, carter } = team, { foreground, wilds } = this.on, { lore, folk } = this.world;
    Object.assign(cart, lookOfLoad(lore, caravan.load));
    if (!carter) return;
    carter.caption = `bound for ${folk.settlements.get(caravan.to).name}`.slice(0, 32);
    const guards = this.guardsOf(team);
    const isAwaiting = guards.length > 0
      ? !guards.some((guard) => isWithin(guard, carter, STRAGGLING))
      : foreground.heroesNear(carter, HAILING_REACH).length > 0;
    team.stop = isThreatened(carter, wilds) ? "fear" : isAwaiting ? "waiting" : null;
  }

  #drive(team: Team, caravan: Readonly<Caravan>): void {
    const { world, on: { figures, foreground } } = this, { cart, carter, stop } = team;
    const isDetained = !carter || figures.isDetained(carter);
    const isForced = !carter || stop === "fear" || carter.act === "stunned";
    const isHalted = isForced ||
      ((isDetained || stop === "waiting") && team.waitedTicks++ < PATIENCE_TICKS);
    if (isHalted) delayCaravan(world.records, caravan.id, 1);
    const at = spotAhead(world, caravan, 0), head = spotAhead(world, caravan, BRIDLE);
    // The calendar leaps when all sleep.
    const hasLeapt = !isWithin(cart, at, TILE);
    cart.isRolling = !isHalted && !isWithin(cart, head, 0) && !isWithin(cart, at, 0);
    turnTowards(Object.assign(cart, at), head);
    if (hasLeapt) foreground.net.teleported(cart);
    if (!carter) return;
    if (hasLeapt) figures.whisk(carter, head);
    if (isHalted && isDetained) return;
    const isWalking = !isWithin(carter, head, 0);
    if (isWithin(carter, head, TILE / 4)) Object.assign(carter, head, { facing: cart.facing });
    else {
      // They are making their way back from a fight.
      turnTowards(carter, head);
      const { x, y } = stepTowards(carter, head, WALK_SPEED);
      Object.assign(carter, { x: carter.x + x, y: carter.y + y });
    }
    carter.act = isWalking ? "walk" : stop === "fear" ? "cower" : "idle";
  }
}

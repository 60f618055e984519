import { hourOf, Random, scramble, type SettlementId, TICKS_PER_HOUR } from "../core/mod.ts";
import { tradeHour } from "../folk/economy/mod.ts";
import { lifeHour } from "../folk/lifetimes/mod.ts";
import { hearOf, hearsayHour } from "../folk/hearsay/mod.ts";
import type { Round } from "../folk/round.ts";
import { troubleHour } from "../folk/troubles/hour.ts";
import { carryLeaks, leakHour } from "../story/leaks/spreading.ts";
import { heedEvent, societyHour } from "../society/hour.ts";
import { castIn } from "./players_cast.ts";
import type { World } from "./world.ts";

/** What each settlement does with an hour, in this order. */
const STEPS: ((round: Round) => void)[] = [
  tradeHour,
  lifeHour,
  troubleHour,
  leakHour,
  societyHour,
  hearsayHour,
];

/**
 * Advances every settlement by the game hour, whether or not anyone is near. Each has a tick of the
 * hour to itself, so that no one tick bears them all.
 */
export class Background {
  /** In the order of their ticks. */
  readonly #turns: Map<number, SettlementId>;
  readonly #salt: number;
  readonly #isCast: Round["isCast"];

  constructor(private readonly world: World) {
    const { settlements } = world.plan, ticksApart = TICKS_PER_HOUR / settlements.length;
    this.#turns = new Map(
      settlements.map(({ id }, at) => [Math.floor((at + 0.5) * ticksApart), id]),
    );
    this.#salt = world.seed.salt("rounds");
    world.events.listen((event) => hearOf(world, event));
    world.events.listen((event) => carryLeaks(world, event));
    world.events.listen((event) => heedEvent(world, event));
    this.#isCast = castIn(world.records);
  }

  /** Call once after each tick that the world passes. */
  tick(): void {
    const settlement = this.#turns.get(this.world.time % TICKS_PER_HOUR);
    if (settlement !== undefined) this.#live(settlement);
  }

  /** Passes time at once, with every round and event that would have come in it. */
  runTicks(ticks: number): void {
    const { world } = this, end = world.time + ticks;
    for (let hour = world.time - world.time % TICKS_PER_HOUR; hour <= end; hour += TICKS_PER_HOUR) {
      for (const [tick, settlement] of this.#turns) {
        if (hour + tick <= world.time || hour + tick > end) continue;
        world.pass(hour + tick - world.time);
        this.#live(settlement);
        world.events.deliver();
      }
    }
    world.pass(end - world.time);
  }

  runHours(hours: number): void {
    this.runTicks(hours * TICKS_PER_HOUR);
  }

  #live(settlement: SettlementId): void {
    const { records, folk, lore, plan, seed, events, time } = this.world;
    const hour = Math.floor(hourOf(time)), hoursGone = Math.floor(time / TICKS_PER_HOUR);
    const luck = new Random(scramble(scramble(this.#salt + settlement) + hoursGone));
    const round = {
      records,
      folk,
      lore,
      plan,
      seed,
      events,
      time,
      settlement,
      hour,
      luck,
      isCast: this.#isCast,
    };
    for (const step of STEPS) step(round);
  }
}

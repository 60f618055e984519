import {
  type Change,
  EventStream,
  type HeroId,
  Random,
  Records,
  Seed,
  type Table,
} from "../core/mod.ts";
import { pedigreeOf } from "../folk/kinship/mod.ts";
import { type Folk, openFolk } from "../folk/people.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import type { Ledgers } from "../folk/round.ts";
import type { BuildingPlan, LandPlan } from "../land/mod.ts";
import type { Lore } from "../lore/mod.ts";
import { type Clock, clocksIn, originOf } from "./creation.ts";
import { LivingLand } from "./living_land.ts";

/** What lasts between runs, opened for play. Bodies, which do not last, are in the `Foreground`. */
export class World implements Ledgers {
  readonly records: Records;
  readonly seed: Seed;
  readonly folk: Folk;
  readonly land: LivingLand;
  readonly events: EventStream;
  readonly luck: Random;
  readonly #clocks: Table<"world", Clock>;

  constructor(stored: Change[], public lore: Lore) {
    this.records = new Records(stored);
    const origin = originOf(this.records);
    this.seed = new Seed(origin.seed);
    this.folk = openFolk(this.records);
    censusOf(this.folk).take();
    pedigreeOf(this.folk);
    this.land = new LivingLand(this.records, origin.land);
    this.#clocks = clocksIn(this.records);
    this.luck = new Random(this.#clocks.get("world").luck);
    this.events = new EventStream(() => ({ id: this.records.nextId("events"), time: this.time }));
  }

  get time(): number {
    return this.#clocks.get("world").time;
  }

  get plan(): LandPlan {
    return this.land.plan;
  }

  /** The building under whose roof a hero wakes. */
  homeOf(hero: HeroId): BuildingPlan {
    const { heroes, households } = this.folk;
    const { home } = households.get(heroes.get(hero).household);
    if (home === null) throw new RangeError(`The household of hero ${hero} has no home.`);
    return this.land.building(home);
  }

  /** Call before a save, or a loaded world would draw the last tick's luck again. */
  keepLuck(): void {
    if (this.#clocks.get("world").luck !== this.luck.state) this.pass(0);
  }

  pass(ticks: number): void {
    this.#clocks.put("world", { time: this.time + ticks, luck: this.luck.state });
  }
}

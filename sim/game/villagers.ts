import {
  centreOf,
  isWithin,
  OVERWORLD,
  type PersonId,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { underArmsIn } from "../folk/under_arms.ts";
import { buildOf, settlementOf } from "../folk/people.ts";
import type { BuildingPlan, SettlementPlan } from "../land/mod.ts";
import { bruise } from "./bruises.ts";
import { defend, LOOKOUT_TICKS } from "./days/defence.ts";
import { dwellerOf } from "./days/duties.ts";
import { doingOf } from "./days/mod.ts";
import type { VillagerBody } from "./days/resident.ts";
import { callRoll, type RollCall } from "./days/roll_call.ts";
import { type Commons, Town } from "./days/town.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import type { Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

export { lookOf } from "./looks.ts";
export type { VillagerBody };

/** Beyond a settlement's edge. It wakes well before any of its people could come on screen. */
const WAKING_TILES = 34;
const SURVEY_TICKS = TICKS_PER_SECOND / 2;
const DROWSY_TICKS = 5 * TICKS_PER_SECOND;
/** For all settlements together: houses given bodies, and walks planned. */
const WAKINGS_PER_TICK = 3;
const PLANS_PER_TICK = 6;

/** People have bodies only while a hero is near their settlement. */
export class Villagers {
  readonly #towns = new Map<SettlementPlan, Town>();
  readonly #commons: Commons;
  /** Those whose records have changed since the last tick. */
  readonly #changed = { people: new Set<PersonId>(), homes: new Set<BuildingPlan>() };
  #plansLeft = 0;
  #lastTime: number;

  constructor(
    private readonly world: World,
    private readonly foreground: Foreground,
    private readonly wilds: Wilds,
  ) {
    const mayPlan = (): boolean => this.#plansLeft-- > 0;
    this.#commons = { world, foreground, byPerson: new Map(), byBody: new Map(), mayPlan };
    this.#lastTime = world.time;
    const { people, households } = world.folk;
    people.watch((id) => this.#towns.size > 0 && this.#changed.people.add(id));
    underArmsIn(world.records).watch((id) => this.#towns.size > 0 && this.#changed.people.add(id));
    households.watch((id) => {
      const home = this.#towns.size > 0 && households.find(id)?.home;
      if (home) this.#changed.homes.add(world.land.building(home));
    });
  }

  withId(body: number): VillagerBody | undefined {
    return this.#commons.byBody.get(body)?.body;
  }

  /** A hero's blade has reached a villager. It passes over a child, and over one who is down. */
  strike(id: number, by: HeroBody): void {
    const resident = this.#commons.byBody.get(id), { time, events } = this.world;
    if (!resident || resident.body.act === "stunned" || resident.body.perch === "bed") return;
    const { body, dweller: { person } } = resident;
    if (buildOf(person, time) === "child") return;
    const isStunned = bruise(body, { by, time });
    resident.rethink();
    events.emit({ kind: "hero_assaulted", hero: by.hero, person: person.id, isStunned }, body);
  }

  near(spot: Spot, units: number): VillagerBody[] {
    const near: VillagerBody[] = [];
    for (const plan of this.#settlementsBy(spot)) {
      for (const { body, isShown } of this.#towns.get(plan)?.residents ?? []) {
        if (isShown && isWithin(spot, body, units)) near.push(body);
      }
    }
    return near;
  }

  /** An open tile on which someone can be talked to now, which may be indoors. */
  spotOf(id: PersonId): Spot {
    const { folk } = this.world;
    return this.#commons.byPerson.get(id)?.spot ?? doingOf(this.world, id)?.spot ??
      centreOf(settlementOf(folk, folk.people.get(id)).centre);
  }

  rollCall(): RollCall {
    return callRoll(this.world, [...this.#commons.byPerson.values()]);
  }

  tick(): void {
    const { time } = this.world;
    this.#noticeLeap();
    this.#plansLeft = Math.ceil(PLANS_PER_TICK / this.foreground.slack);
    for (const hero of this.foreground.due(time, SURVEY_TICKS)) this.#survey(hero);
    for (const town of this.#towns.values()) {
      if ((time + town.plan.id) % LOOKOUT_TICKS === 0) defend(town, this.wilds);
      for (const beat of this.foreground.beats(time, town.plan.id % 2)) town.tick(beat);
      if (time - town.wantedAt > DROWSY_TICKS) this.#close(town);
    }
  }

  rest(): void {
    for (const town of this.#towns.values()) this.#close(town);
    this.#changed.people.clear();
    this.#changed.homes.clear();
  }

  /** A hero has joined, passed a door or been carried off. */
  arrived(hero: HeroBody): void {
    this.#noticeLeap();
    this.#survey(hero);
  }

  /** Follows what has changed in the records, and wakes a few of the houses that heroes are near. */
  catchUp(): void {
    const { world } = this, { people, homes } = this.#changed;
    for (const id of people) {
      const person = world.folk.people.find(id);
      for (
        const dweller of [
          this.#commons.byPerson.get(id)?.dweller,
          person && dwellerOf(world, person),
        ]
      ) {
        if (dweller) homes.add(dweller.home);
      }
    }
    people.clear();
    let left = WAKINGS_PER_TICK;
    for (const home of homes) {
      homes.delete(home);
      const town = this.#townOf(centreOf(home.door));
      town?.muster(home);
      if (town && --left === 0) break;
    }
    left = WAKINGS_PER_TICK;
    for (const town of this.#towns.values()) while (left > 0 && town.wakeNext()) left--;
  }

  /** When the calendar leaps, nobody walks the hours that were skipped: all are placed afresh. */
  #noticeLeap(): void {
    const isLeap = this.world.time - this.#lastTime > 1;
    this.#lastTime = this.world.time;
    if (!isLeap) return;
    for (const town of this.#towns.values()) this.#close(town);
    for (const hero of this.foreground.heroes.values()) this.#survey(hero);
  }

  #settlementsBy(spot: Spot): SettlementPlan[] {
    const { land } = this.world, here = land.outdoorsOf(spot), reach = WAKING_TILES * TILE;
    return land.settlements.around(here, { x: reach, y: reach })
      .filter(({ centre, radiusTiles }) =>
        isWithin(here, centreOf(centre), radiusTiles * TILE + reach)
      );
  }

  #townOf(door: Spot): Town | undefined {
    const plan = this.world.land.settlementAround(door);
    return plan && this.#towns.get(plan);
  }

  #survey(hero: HeroBody): void {
    const { land, time } = this.world;
    if (land.sites.siteOf(hero.space)) return;
    const { space, x, y } = land.outdoorsOf(hero), here = { space, x, y };
    for (const plan of this.#settlementsBy(here)) {
      const town = this.#towns.get(plan) ?? new Town(plan, here, this.#commons);
      this.#towns.set(plan, town);
      town.wantedAt = time;
    }
    if (hero.space !== OVERWORLD) this.#townOf(here)?.showRoom(hero.space);
  }

  #close(town: Town): void {
    town.close();
    this.#towns.delete(town.plan);
  }
}

import { isWayClear } from "../action/movement.ts";
import { findPath } from "../action/paths.ts";
import { followPath, turnTowards, type Walker } from "../action/walking.ts";
import {
  centreOf,
  distance,
  facingTowards,
  isNight,
  isWithin,
  type PersonId,
  type Point,
  type SettlementId,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { type Look, packLook } from "../folk/look.ts";
import { buildOf, type Person } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import type { BuildingPlan, SettlementPlan } from "../land/mod.ts";
import type { Foreground } from "./foreground.ts";
import type { VillagerView } from "./protocol.ts";
import { fillOf, type Stack, stackOf } from "./stacks.ts";
import type { World } from "./world.ts";

export interface VillagerBody extends VillagerView, Walker {
  person: PersonId;
  home: BuildingPlan;
  village: SettlementPlan;
  /** Units a tick. */
  pace: number;
  isWorker: boolean;
  restTicks: number;
  /** Those who are talking with them. */
  company: Set<Point>;
}

const WAKING_REACH_TILES = 28;
const SLEEPING_REACH_TILES = 40;
const SURVEY_TICKS = TICKS_PER_SECOND / 2;
const REST_TICKS = { least: 3 * TICKS_PER_SECOND, most: 12 * TICKS_PER_SECOND };
const PACES = { child: 13, adult: 9, elder: 6 };
const PATH_TILES = 600;
const OUTING_CHANCE = 0.3;
const STROLL_TRIES = 8;
const ELBOW_ROOM = 1.5 * TILE;

export function lookOf({ time, lore, land, folk }: World, person: Readonly<Person>): Look {
  const { style } = land.building(folk.households.get(person.household).home);
  const outfit = tradesOf(lore).get(person.trade ?? "")?.outfit ?? "plain";
  return { ...person.features, build: buildOf(person, time), outfit, style };
}

/** A village's people have bodies only while a hero is near it. */
export class Villagers {
  readonly bodies = new Map<PersonId, VillagerBody>();
  readonly #stacks = new Map<SettlementId, Stack[]>();

  constructor(private readonly world: World, private readonly foreground: Foreground) {}

  spotOf(person: PersonId): Spot {
    const { folk, land } = this.world, record = folk.people.get(person);
    const { space, x, y } = this.bodies.get(person) ??
      this.#placeOf(record, land.building(folk.households.get(record.household).home));
    return { space, x, y };
  }

  tick(): void {
    if (this.world.time % SURVEY_TICKS === 0) this.survey();
    for (const body of this.bodies.values()) this.#step(body);
  }

  /** Wakes the villages that heroes have come to, and lets those sleep that all have left. */
  survey(): void {
    const { land } = this.world;
    const visitors = [...this.foreground.heroes.values()].map((hero) => land.outdoorsOf(hero));
    for (const village of land.plan.settlements) {
      const isAwake = this.#stacks.has(village.id), centre = centreOf(village.centre);
      const reach = village.radiusTiles + (isAwake ? SLEEPING_REACH_TILES : WAKING_REACH_TILES);
      const isVisited = visitors.some((spot) => isWithin(spot, centre, reach * TILE));
      if (isVisited && !isAwake) this.#wake(village);
      else if (isAwake && !isVisited) this.#sleep(village);
      for (const stack of this.#stacks.get(village.id) ?? []) {
        stack.fill = fillOf(this.world, stack);
      }
    }
  }

  #wake(village: SettlementPlan): void {
    const { folk, land, luck, time } = this.world;
    const households = [...folk.households.values()]
      .filter(({ settlement }) => settlement === village.id);
    const stacks = households.flatMap((household) => stackOf(this.world, household) ?? []);
    this.#stacks.set(village.id, stacks.map((stack) => this.foreground.add(stack)));
    for (const { members, home: id } of households) {
      for (const person of members.map((member) => folk.people.get(member))) {
        if (person.died !== null) continue;
        const home = land.building(id), place = this.#placeOf(person, home);
        const isWorker = person.trade !== null;
        const strolls = !isWorker && place.space !== id;
        const body: VillagerBody = this.foreground.add({
          ...strolls ? this.#strollFrom({ home, village }) : place,
          type: "villager" as const,
          name: person.givenName,
          look: packLook(lookOf(this.world, person)),
          facing: "south" as const,
          act: "idle" as const,
          path: [],
          person: person.id,
          home,
          village,
          pace: PACES[buildOf(person, time)],
          isWorker,
          restTicks: luck.below(REST_TICKS.most),
          company: new Set(),
        });
        this.bodies.set(person.id, body);
      }
    }
  }

  #sleep(village: SettlementPlan): void {
    for (const stack of this.#stacks.get(village.id) ?? []) this.foreground.remove(stack);
    this.#stacks.delete(village.id);
    for (const body of this.bodies.values()) {
      if (body.village !== village) continue;
      this.bodies.delete(body.person);
      this.foreground.remove(body);
    }
  }

  /** Workers keep to their yards, the mistress of the house to her hearth, and the rest go about. */
  #placeOf(person: Readonly<Person>, home: BuildingPlan): Spot {
    if (person.trade !== null) return centreOf(home.yard);
    const keepsHouse = person.spouse !== null && person.features.sex === "female";
    return keepsHouse ? centreOf(home.hearthside, home.id) : centreOf(home.door);
  }

  /** Somewhere to go: mostly about their own door, and never where another is or is going. */
  #strollFrom({ home, village }: Pick<VillagerBody, "home" | "village">): Spot {
    const { luck, land } = this.world;
    const others = this.bodies.values().map((body) => body.path.at(-1) ?? body);
    const taken = [...others, ...this.foreground.heroes.values()];
    for (let tries = STROLL_TRIES; tries > 0; tries--) {
      const [x, y] = luck.chance(OUTING_CHANCE) ? luck.pick(village.haunts) : home.door;
      const tile = [x + luck.between(-2, 2), y + luck.between(0, 2)] as const,
        spot = centreOf(tile);
      const isFree = taken.every((other) => distance(spot, other) > ELBOW_ROOM);
      if (isFree && isWayClear(centreOf([x, y]), spot, land.terrain)) return spot;
    }
    return centreOf(home.door);
  }

  #step(body: VillagerBody): void {
    const { land, luck, time } = this.world, [guest] = body.company;
    if (guest) {
      body.act = "idle";
      body.facing = facingTowards(body, guest);
    } else if (body.path.length > 0) {
      body.act = "walk";
      followPath(body, body.pace, land.terrain);
    } else if (--body.restTicks > 0) {
      if (body.act === "walk") body.act = "idle";
    } else {
      body.restTicks = luck.within(REST_TICKS);
      if (body.isWorker) {
        body.act = body.act === "work" || isNight(time) ? "idle" : "work";
        if (body.act === "idle") body.restTicks >>= 2;
        this.#faceWork(body);
      } else if (body.space === body.home.id) {
        body.facing = luck.pick(["south", "south", "west", "east"]);
      } else {
        const search = { obstacles: land.terrain, mostTiles: PATH_TILES };
        body.path = findPath(body, this.#strollFrom(body), search) ?? [];
      }
    }
  }

  /** A worker turns to the block, anvil or crop beside them, and to the street to rest. */
  #faceWork(body: VillagerBody): void {
    const [x, y] = body.home.yard, { terrain } = this.world.land;
    const work = ([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] as const)
      .find((tile) => terrain.isSolid(body.space, ...tile));
    if (work && body.act === "work") turnTowards(body, centreOf(work));
    else body.facing = "south";
  }
}

import { birthrightOf } from "../../../sim/action/vocabulary.ts";
import {
  centreOf,
  type Change,
  copyOf,
  EventStream,
  type HeroId,
  OPENING_TIME,
  type PersonId,
  Records,
  Seed,
  type Spot,
  TILE,
  yearOf,
} from "../../../sim/core/mod.ts";
import { bearHero } from "../../../sim/folk/birth.ts";
import { type Folk, openFolk } from "../../../sim/folk/people.ts";
import { absenceOf } from "../../../sim/folk/troubles/trouble.ts";
import { nationsOf } from "../../../sim/folk/vocabulary.ts";
import { createWorld, ORIGIN_TABLE, originOf } from "../../../sim/game/creation.ts";
import type { LandPlan } from "../../../sim/land/plan.ts";
import { type Lore, perLore } from "../../../sim/lore/mod.ts";
import { type Stage, summonsesIn } from "../../../sim/story/mod.ts";
import type { Scenery } from "../../../sim/story/scenery.ts";
import type { Spawning } from "../../../sim/story/stage.ts";

const SMALL_WORLD = 512;

/** Worlds kept for each `Lore`. Any more are made anew each time. */
const MOST_KEPT = 100;

const worldsOf = perLore(() => new Map<string, Change[]>());

/** The records of a small new world. They are shared, and must not be changed. */
export function smallWorld(lore: Lore, seed: string): readonly Change[] {
  const worlds = worldsOf(lore);
  const world = worlds.get(seed) ?? createWorld({ seed, size: SMALL_WORLD, lore });
  if (worlds.size < MOST_KEPT) worlds.set(seed, world);
  return world;
}

/** The land never changes, and a story only ever replaces a person's fields. They are most of a world. */
function copyOfRow(row: Change): Change {
  if (row.table === ORIGIN_TABLE) return row;
  return row.table === "people" ? { ...row, value: { ...row.value as object } } : copyOf(row);
}

/** A stage on a copy of a world's records, where nothing moves but the stories. */
export class Playhouse implements Stage {
  readonly records: Records;
  readonly folk: Folk;
  readonly plan: LandPlan;
  readonly seed: Seed;
  readonly events: EventStream;
  readonly told: { hero: HeroId; text: string }[] = [];
  readonly spawned: { creature: string; count: number; around: Spot }[] = [];
  readonly scenery: Scenery[] = [];
  readonly reported: { file: string; line: number; text: string }[] = [];

  constructor(readonly lore: Lore, stored: readonly Change[], public time: number = OPENING_TIME) {
    this.records = new Records(stored.map(copyOfRow));
    this.folk = openFolk(this.records);
    this.seed = new Seed(originOf(this.records).seed);
    this.events = new EventStream(() => ({ id: this.records.nextId("events"), time: this.time }));
    this.plan = originOf(this.records).land;
    this.events.listen((event) => event.kind === "hero_killed" && this.#fell(event.creature));
  }

  /** A new player of the first nation. */
  bear(name = "Wren"): HeroId {
    const [nation] = nationsOf(this.lore).values();
    if (!nation) throw new RangeError("This lore has no nation.");
    return bearHero(this.records, {
      ...birthrightOf(this.lore),
      account: name,
      name,
      nation,
      features: { sex: "female", skin: 0, hair: 0, hairColour: 0, beard: 0, cloth: 0 },
      inviter: null,
      settlements: this.plan.settlements,
      sites: this.plan.sites,
      year: yearOf(this.time),
    }).id;
  }

  now(): number {
    return this.time;
  }

  spotOf(person: PersonId): Spot {
    const absence = absenceOf(this.records, person);
    if (absence) return absence.spot;
    const { home, settlement } = this.folk.households.get(this.folk.people.get(person).household);
    const plan = this.plan.settlements.find(({ id }) => id === settlement);
    const building = plan?.buildings.find(({ id }) => id === home);
    return centreOf(building?.yard ?? this.folk.settlements.get(settlement).centre);
  }

  tell(hero: HeroId, text: string): void {
    this.told.push({ hero, text });
  }

  spawn(creature: string, options: Spawning): void {
    this.spawned.push({ creature, ...options });
    const { around: spot, quest = null, person } = options;
    const summons = { creature, spot, quest, ...person && { person } };
    for (let left = options.count; left > 0; left--) {
      summonsesIn(this.records).put(this.records.nextId("summonses"), summons);
    }
  }

  /** A stage has no roofs. */
  outdoorsOf(spot: Spot): Spot {
    return spot;
  }

  /** Nothing stands in the way on a stage. */
  hidingPlaceNear(around: Spot, luck: number): Spot {
    return { ...around, x: around.x + (luck % 3 - 1) * 3 * TILE, y: around.y + 3 * TILE };
  }

  growthNear(around: Spot): Spot {
    return this.hidingPlaceNear(around, 0);
  }

  setOut(things: readonly Scenery[]): void {
    this.scenery.push(...things);
  }

  /** A creature that is killed is taken to be the first of its kind that a story spawned. */
  #fell(killed: string): void {
    const summonses = summonsesIn(this.records);
    const found = summonses.entries().find(([, { creature }]) => creature === killed);
    if (found) summonses.delete(found[0]);
  }

  heal(id: HeroId, health: number): void {
    const hero = this.folk.heroes.edit(id);
    hero.health = Math.min(birthrightOf(this.lore).health, hero.health + health);
  }

  report(fault: { file: string; line: number; text: string }): void {
    this.reported.push(fault);
  }
}

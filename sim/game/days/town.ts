import {
  centreOf,
  distance,
  OVERWORLD,
  type PersonId,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import { packLook } from "../../folk/look.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { BuildingPlan, SettlementPlan } from "../../land/mod.ts";
import { UNOCCUPIED } from "../bodies/villagers.ts";
import type { Foreground } from "../foreground.ts";
import { lookOf } from "../looks.ts";
import { Stacks } from "../stacks.ts";
import { isAway } from "../wayfarers/away.ts";
import type { World } from "../world.ts";
import { type Dweller, dwellerOf, peopleOf } from "./duties.ts";
import { Claims } from "./places.ts";
import { BEAT_TICKS, Resident, type Surroundings } from "./resident.ts";
import { type Streets, streetsOf } from "./streets.ts";

/** What all the towns that are awake share. */
export interface Commons {
  world: World;
  foreground: Foreground;
  byPerson: Map<PersonId, Resident>;
  /** Those who are shown, by their bodies' ids. */
  byBody: Map<number, Resident>;
  mayPlan(): boolean;
}

/** A room is shown for this long after the last hero has left it. */
const ROOM_KEPT_TICKS = 2 * TICKS_PER_SECOND;
/** Each house in turn is looked over, for what no change to its own records tells of. */
const ROUNDS_TICKS = 60;
/** Those who are settled are looked at only this often, to see who has something to do. */
const ROUSING_TICKS = 4 * BEAT_TICKS;

/** Those who are talking with someone. It tells of each who joins, so that nobody has to keep looking. */
class Company extends Set<Point> {
  constructor(private readonly joined: () => void) {
    super();
  }

  override add(guest: Point): this {
    this.joined();
    return super.add(guest);
  }
}

/** A settlement that a hero is near. All its people live their day, and those in sight have bodies. */
export class Town implements Surroundings {
  readonly world: World;
  readonly streets: Streets;
  readonly claims = new Claims();
  readonly residents: Resident[] = [];
  /** When a hero was last near. */
  wantedAt: number;
  /** The houses whose people have yet to be given bodies, the nearest last. */
  readonly #unwoken: BuildingPlan[];
  /** When each room that is shown last had a hero in it. */
  readonly #rooms = new Map<number, number>();
  readonly #stacks: Stacks;
  /** Those who are walking, talking or about to think. */
  readonly #busy = new Set<Resident>();
  /** Those who live here but are away, and their homes. */
  readonly #absent = new Map<PersonId, BuildingPlan>();

  constructor(readonly plan: SettlementPlan, caller: Spot, private readonly on: Commons) {
    this.world = on.world;
    this.wantedAt = on.world.time;
    this.streets = streetsOf(plan, on.world.plan);
    this.#stacks = new Stacks(on.world, on.foreground);
    this.#unwoken = cheapestFirst(plan.buildings, ({ door }) => -distance(centreOf(door), caller));
  }

  mayPlan(): boolean {
    return this.on.mayPlan();
  }

  /** Wakes the nearest house that is left, and says if there was one. */
  wakeNext(): boolean {
    const home = this.#unwoken.pop();
    if (home) this.muster(home);
    return home !== undefined;
  }

  /** A hero is in one of its rooms. */
  showRoom(space: number): void {
    const isNew = !this.#rooms.has(space);
    this.#rooms.set(space, this.world.time);
    if (!isNew) return;
    for (const resident of this.residents) if (resident.body.space === space) this.#show(resident);
    this.muster(this.world.land.building(space));
  }

  /** Brings the bodies of a house's people, and its stack, into line with the records. */
  muster(home: BuildingPlan): void {
    const { world, on: { byPerson } } = this;
    const people = peopleOf(world, home);
    for (const { id } of people) if (isAway(world, id)) this.#absent.set(id, home);
    const dwellers = people.filter(({ id }) => !isAway(world, id))
      .flatMap((person) => dwellerOf(world, person) ?? []);
    for (const resident of this.residents.filter(({ dweller }) => dweller.home === home)) {
      const { id } = resident.dweller.person, person = world.folk.people.find(id);
      const dweller = person && !isAway(world, id) && dwellerOf(world, person);
      if (!dweller || dweller.town !== this.plan) this.#dismiss(resident);
      else {
        resident.dweller = dweller;
        resident.body.look = packLook(lookOf(world, dweller.person));
        if (dweller.home !== home) resident.rethink();
      }
    }
    for (const dweller of dwellers) if (!byPerson.has(dweller.person.id)) this.#admit(dweller);
    if (!this.#stacks.tend(home, { isEntered: this.#rooms.has(home.id) })) return;
    for (const { person } of dwellers) byPerson.get(person.id)?.rethink();
  }

  passedDoor(resident: Resident): void {
    const { space } = resident.body, isSeen = space === OVERWORLD || this.#rooms.has(space);
    if (isSeen && resident.isShown) this.on.foreground.net.teleported(resident.body);
    else if (!isSeen) this.#hide(resident);
    else if (this.on.byPerson.has(resident.body.person)) this.#show(resident);
  }

  /** `beat` is the time whose turn this is, which may be a tick or two ago. */
  tick(beat: number): void {
    const { time } = this.world, ownTime = beat + this.plan.id;
    if (ownTime % BEAT_TICKS !== 0) return;
    if (ownTime % ROUSING_TICKS === 0) {
      for (const resident of this.residents) if (time >= resident.dueAt) this.#busy.add(resident);
    }
    for (const resident of this.#busy) {
      const { person, home } = resident.dweller;
      if (resident.dueAt > 0 && isAway(this.world, person.id)) this.muster(home);
      else resident.step();
      if (resident.dueAt > time) this.#busy.delete(resident);
    }
    if (ownTime % ROUNDS_TICKS === 0 && this.#unwoken.length === 0) this.#makeRounds();
  }

  #makeRounds(): void {
    const { time } = this.world, { buildings } = this.plan;
    const next = buildings[Math.floor(time / ROUNDS_TICKS) % buildings.length];
    if (next) this.muster(next);
    for (const [person, home] of this.#absent) {
      if (isAway(this.world, person)) continue;
      this.#absent.delete(person);
      this.muster(home);
    }
    for (const [space, wantedAt] of this.#rooms) {
      if (time - wantedAt < ROOM_KEPT_TICKS) continue;
      this.#rooms.delete(space);
      for (const resident of this.residents) {
        if (resident.body.space === space) this.#hide(resident);
      }
      this.#stacks.tend(this.world.land.building(space), { isEntered: false });
    }
  }

  close(): void {
    for (const resident of [...this.residents]) this.#dismiss(resident);
    this.#stacks.clear();
  }

  #admit(dweller: Dweller): void {
    const { person, home } = dweller;
    const resident: Resident = new Resident(dweller, {
      id: 0,
      ...centreOf(home.door),
      type: "villager",
      name: person.givenName,
      look: packLook(lookOf(this.world, person)),
      facing: "south",
      act: "idle",
      ...UNOCCUPIED,
      path: [],
      person: person.id,
      company: new Company(() => resident.rethink()),
      bruises: undefined,
    }, this);
    this.residents.push(resident);
    this.on.byPerson.set(person.id, resident);
    this.passedDoor(resident);
  }

  #dismiss(resident: Resident): void {
    this.#hide(resident);
    resident.leave();
    this.#busy.delete(resident);
    this.residents.splice(this.residents.indexOf(resident), 1);
    this.on.byPerson.delete(resident.body.person);
  }

  #show(resident: Resident): void {
    if (resident.isShown) return;
    resident.body = this.on.foreground.add(resident.body);
    resident.isShown = true;
    this.on.byBody.set(resident.body.id, resident);
  }

  #hide(resident: Resident): void {
    if (!resident.isShown) return;
    this.on.foreground.remove(resident.body);
    this.on.byBody.delete(resident.body.id);
    resident.isShown = false;
    // The engine may still hold the old one, to tell players that it has gone.
    resident.body = { ...resident.body };
  }
}

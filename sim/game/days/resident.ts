import { turnTowards, type Walker } from "../../action/walking.ts";
import {
  centreOf,
  distance,
  facingTowards,
  hashPoint,
  OVERWORLD,
  type PersonId,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
} from "../../core/mod.ts";
import { buildOf } from "../../folk/people.ts";
import { captionsOf } from "../../folk/vocabulary/captions.ts";
import type { BuildingPlan } from "../../land/mod.ts";
import type { VillagerView } from "../bodies/villagers.ts";
import { type Bruises, isSmarting } from "../bruises.ts";
import { idlenessOf } from "../stacks.ts";
import type { World } from "../world.ts";
import type { Dweller } from "./duties.ts";
import { journey, tileAt, waysOf } from "./journeys.ts";
import type { Claims, Place } from "./places.ts";
import type { Streets } from "./streets.ts";
import type { Task } from "./task.ts";
import { hidingIn, taskFor } from "./tasks.ts";
import { type Doing, doingNow, feelsRain } from "./timetable.ts";

export interface VillagerBody extends VillagerView, Walker {
  person: PersonId;
  /** The last first. */
  path: Spot[];
  /** Those who are talking with them. */
  company: Set<Point>;
  bruises?: Bruises;
}

/** What a resident needs of their town. */
export interface Surroundings {
  world: World;
  streets: Streets;
  claims: Claims;
  /** Whether this tick can still afford to plan a walk. Asking uses one up. */
  mayPlan(): boolean;
  /** Their body is now in another space. */
  passedDoor(resident: Resident): void;
}

/** Villagers are stepped once for each snapshot, since no player could see them move between. */
export const BEAT_TICKS = 3;

/** Units a tick. */
const PACES = { child: 11, adult: 10, elder: 7 };
const RUNNING = 1.7;
const THINK_TICKS = 4 * TICKS_PER_SECOND;
/** A sleeper who has been talked to lies awake this long. */
const WAKEFUL_TICKS = 4 * TICKS_PER_SECOND;
/** The share of spells of work that are spent catching breath. */
const BREATHERS = 0.15;
const LOOSE_ACTS: readonly string[] = ["idle", "chat", "drink", "toss", "skip"];

/** One person of a town that a hero is near. They live their day whether or not they can be seen. */
export class Resident {
  doing: Doing | "flight" | "fight" = "rest";
  /** Whether the body is among those that players are shown. */
  isShown = false;
  /** Nothing is left to do before this tick. It is 0 while they walk or talk. */
  dueAt = 0;
  #task: Task | null = null;
  #place: Place | null = null;
  /** All that the task was chosen for, so that it is chosen again only if any of that changes. */
  #reasons = "";
  #turn = 0;
  #thinkAt = 0;
  #movesOnAt = Infinity;
  #alarm: { task: Task; doing: "flight" | "fight"; until: number } | null = null;
  #pace = 0;

  constructor(
    public dweller: Dweller,
    public body: VillagerBody,
    private readonly on: Surroundings,
  ) {
    this.#think({ isThere: true });
  }

  /** Where one stands to talk with them. */
  get spot(): Spot {
    const { space, x, y, perch } = this.body;
    return perch !== "ground" && this.#place ? centreOf(this.#place.step, space) : { space, x, y };
  }

  get isSettled(): boolean {
    return this.body.path.length === 0;
  }

  /** Something has happened to them, or to their household. */
  rethink(): void {
    this.#thinkAt = this.dueAt = 0;
  }

  flee(refuge: BuildingPlan, until: number): void {
    if (this.#alarm?.doing === "flight") this.#alarm.until = until;
    else this.#raise({ task: hidingIn(refuge, this.on.world), doing: "flight", until });
  }

  /** Runs to one of some places, and lays about them there. */
  fight(places: Iterable<Place>, until: number): void {
    const caption = captionsOf(this.on.world.lore).fighting;
    this.#raise({
      task: { act: "fight", held: "tool", caption, going: caption, places, isRun: true },
      doing: "fight",
      until,
    });
  }

  leave(): void {
    if (this.#place) this.on.claims.release(this.#place);
    this.#place = null;
  }

  step(): void {
    const { body } = this, { time } = this.on.world;
    if (isSmarting(body, time)) return this.rethink();
    if (body.company.size > 0) return this.#attend();
    if (time >= this.#thinkAt) this.#think({ isThere: false });
    if (!this.isSettled) this.#walk();
    this.dueAt = this.isSettled ? this.#thinkAt : 0;
  }

  #raise(alarm: { task: Task; doing: "flight" | "fight"; until: number }): void {
    this.#alarm = alarm;
    this.#reasons = "";
    this.rethink();
  }

  #attend(): void {
    const { body } = this, [guest = body] = body.company;
    const isAbed = body.act === "sleep" || body.act === "ail";
    if (body.act !== "ail" && body.act !== "sit") {
      body.act = isAbed || body.perch !== "ground" ? "sit" : "idle";
    }
    if (body.perch !== "bed") body.facing = facingTowards(body, guest);
    const { lore, time } = this.on.world, { woken } = captionsOf(lore);
    if (isAbed && body.act === "sit") body.caption = woken;
    this.#thinkAt = time + (body.caption === woken ? WAKEFUL_TICKS : 0);
    this.dueAt = 0;
  }

  /** One who `isThere` has only now been given a body, and is put where the day has them. */
  #think({ isThere }: { isThere: boolean }): void {
    const { world } = this.on, { time } = world, { dweller } = this;
    if (this.#alarm && time >= this.#alarm.until) this.#alarm = null;
    const doing = this.#alarm?.doing ?? doingNow(world, dweller);
    const reasons = doing === "work"
      ? `${dweller.person.trade} ${feelsRain(world, dweller)} ${
        idlenessOf(world, dweller.person.household)
      }`
      : doing;
    const movesOn = reasons === this.#reasons && time >= this.#movesOnAt;
    if (movesOn || reasons !== this.#reasons) {
      if (!isThere && !(this.#canSetOut() && this.on.mayPlan())) return;
      this.#turn = movesOn ? this.#turn + 1 : 0;
      this.#reasons = reasons;
      this.doing = doing;
      const task = doing === "flight" || doing === "fight"
        ? this.#alarm?.task
        : taskFor(world, dweller, { doing, turn: this.#turn });
      if (task) this.#setOut(task, { isThere, movesOn });
    }
    // Out of step with the others, so that no tick has all the thinking to do.
    this.#thinkAt = time + THINK_TICKS - (time + dweller.person.id * 37) % THINK_TICKS;
    if (this.isSettled) this.#settle();
  }

  /** A walk cannot be planned from a doorway, nor from half way onto a stool. */
  #canSetOut(): boolean {
    const { body, on: { world: { land }, streets } } = this;
    return this.isSettled || waysOf(body.space, { land, streets }).has(tileAt(body));
  }

  #setOut(task: Task, { isThere, movesOn }: { isThere: boolean; movesOn: boolean }): void {
    const { claims, world: { land, time }, streets } = this.on, { body } = this;
    const from = this.spot, before = this.#place, wasSettled = this.isSettled;
    this.leave();
    const place = this.#place = claims.take(task.places) ?? claims.take(before ? [before] : []);
    this.#task = task;
    this.#movesOnAt = Infinity;
    if (
      !place || (wasSettled && place.spot.space === body.space && distance(place.spot, body) === 0)
    ) return;
    const path = isThere ? null : journey(from, place, { land, streets });
    body.path = path ?? [];
    if (!path) return this.#jumpTo(place.spot);
    const isIndoors = body.space !== OVERWORLD && place.spot.space === body.space;
    const pace = PACES[buildOf(this.dweller.person, time)] + body.person % 3 - 1;
    this.#pace = Math.round(task.isRun && !isIndoors ? pace * RUNNING : pace);
    body.perch = "ground";
    body.held = task.held;
    body.caption = movesOn ? task.caption : task.going;
  }

  #walk(): void {
    const { body } = this, { path } = body;
    body.act = this.#pace > PACES.child + 1 ? "run" : "walk";
    for (
      let stride = this.#pace * BEAT_TICKS, next = path.at(-1);
      next && stride > 0;
      next = path.at(-1)
    ) {
      if (next.space !== body.space) {
        path.pop();
        return this.#jumpTo(next);
      }
      const left = distance(body, next), share = left > stride ? stride / left : 1;
      turnTowards(body, next);
      body.x += Math.round((next.x - body.x) * share);
      body.y += Math.round((next.y - body.y) * share);
      stride -= left;
      if (stride >= 0) path.pop();
    }
    if (path.length === 0) this.#settle();
  }

  #jumpTo({ space, x, y }: Spot): void {
    Object.assign(this.body, { space, x, y });
    this.on.passedDoor(this);
  }

  #settle(): void {
    const { body } = this, task = this.#task, place = this.#place, { time } = this.on.world;
    if (!task || !place) return;
    const spell = hashPoint(body.person, Math.floor(time / THINK_TICKS));
    const isBreather = task.act === "work" && spell < BREATHERS;
    const looksRound = LOOSE_ACTS.includes(task.act) && place.perch === "ground" && spell < 0.3;
    body.act = isBreather ? "idle" : task.act;
    if (task.act !== "fight") body.facing = isBreather || looksRound ? "south" : place.facing;
    body.perch = place.perch;
    body.held = task.held;
    body.caption = task.caption;
    if (this.#movesOnAt === Infinity) this.#movesOnAt = time + (task.staysTicks ?? Infinity);
    this.#thinkAt = Math.min(this.#thinkAt, this.#movesOnAt);
  }
}

import { fitsAt, isWayClear } from "../../action/movement.ts";
import { openSpotNear } from "../../action/paths.ts";
import { squareAt } from "../../action/terrain.ts";
import {
  AHEAD,
  centreOf,
  type HeroId,
  isWithin,
  type Spot,
  type Table,
  TICKS_PER_SECOND,
  TILE,
  tileOf,
} from "../../core/mod.ts";
import { Ground } from "../../land/mod.ts";
import type { HeroBody } from "../foreground.ts";
import { Refusal } from "../refusal.ts";
import type { World } from "../world.ts";
import type { Company } from "./company.ts";
import type { Leisure } from "./leisure.ts";
import type { Parties } from "./parties.ts";

const WAIT_TICKS = 4 * TICKS_PER_SECOND;
const COOLDOWN_TICKS = 30 * TICKS_PER_SECOND;
const WALKABLE_REACH = 8 * TILE;

interface Travels {
  /** By the hero's `playedTicks`. */
  readyAt: number;
  /** Where they last set out from. It is the way back, should a friend lead them somewhere shut. */
  origin: Spot | null;
}

interface Journey {
  /** Null on the way back. */
  friend: HeroBody | null;
  from: Spot;
  ticksLeft: number;
}

interface Sources {
  company: Company;
  leisure: Leisure;
  parties: Parties;
  carry(body: HeroBody, to: Spot): void;
}

/** Travelling to the side of a member of one's party, and back. */
export class Journeys {
  readonly #travels: Table<HeroId, Travels>;
  readonly #underWay = new Map<HeroBody, Journey>();

  constructor(private readonly world: World, private readonly on: Sources) {
    this.#travels = world.records.table("travels");
    // One who has fallen need not keep their friends waiting.
    world.events.listen((event) => {
      if (event.kind !== "hero_died" || !this.#travels.find(event.hero)) return;
      this.#travels.edit(event.hero).readyAt = 0;
    });
  }

  join(body: HeroBody, typed: string): void {
    this.on.parties.memberNamed(body, typed);
    const friend = this.on.company.other(typed, body);
    const { playedTicks } = this.world.folk.heroes.get(body.hero);
    const ticks = (this.#travels.find(body.hero)?.readyAt ?? 0) - playedTicks;
    if (isWithin(body, friend, WALKABLE_REACH)) throw new Refusal(`${friend.name} is right here.`);
    if (ticks > 0) {
      throw new Refusal(`You can travel again in ${Math.ceil(ticks / TICKS_PER_SECOND)} s.`);
    }
    this.#setOut(body, friend);
  }

  goBack(body: HeroBody): void {
    if (!this.#travels.find(body.hero)?.origin) {
      throw new Refusal("You have not travelled to a friend, so there is no way back.");
    }
    this.#setOut(body, null);
  }

  joined(body: HeroBody): void {
    if (this.#travels.find(body.hero)?.origin) this.on.company.show(body, { canGoBack: true });
  }

  left(body: HeroBody): void {
    if (this.#underWay.has(body)) this.#stop(body);
  }

  tick(): void {
    for (const [body, journey] of this.#underWay) {
      const hindrance = this.#hindranceTo(body, journey);
      if (hindrance) {
        this.#stop(body);
        this.on.company.announce(body, `${hindrance}, so the journey is off.`);
      } else if (--journey.ticksLeft === 0) this.#arrive(body, journey);
      else if (journey.ticksLeft % TICKS_PER_SECOND === 0) this.#show(body, journey);
    }
  }

  #setOut(body: HeroBody, friend: HeroBody | null): void {
    const { space, x, y } = body,
      journey = { friend, from: { space, x, y }, ticksLeft: WAIT_TICKS };
    this.on.leisure.check(body, body);
    this.on.leisure.engage(body, "travelling");
    this.#underWay.set(body, journey);
    this.#show(body, journey);
  }

  #hindranceTo(body: HeroBody, { friend, from }: Journey): string | null {
    if (this.on.leisure.isFighting(body)) return "You are in a fight";
    if (body.act !== "idle" || !isWithin(body, from, TILE)) return "You moved";
    const isGone = friend && !this.on.parties.playingWith(body.hero).includes(friend);
    return isGone ? `${friend.name} has gone` : null;
  }

  #arrive(body: HeroBody, { friend, from }: Journey): void {
    const { company } = this.on, before = this.#travels.find(body.hero);
    const goal = friend ?? before?.origin, spot = goal && this.#landingBy(goal);
    this.#stop(body);
    if (!spot) return company.announce(body, "There is nowhere to stand there. Try again.");
    const { playedTicks } = this.world.folk.heroes.get(body.hero);
    const readyAt = friend ? playedTicks + COOLDOWN_TICKS : before?.readyAt ?? 0;
    this.#travels.put(body.hero, { readyAt, origin: friend && from });
    this.on.carry(body, spot);
    company.show(body, { canGoBack: friend !== null });
    if (friend) company.notify(friend, `${body.name} has come to your side.`);
  }

  /** Beside a spot and on the same side of any wall, or failing that on it. */
  #landingBy({ space, x, y }: Spot): Spot | null {
    const { terrain } = this.world.land, spot = { space, x, y };
    if (!fitsAt(spot, terrain)) return openSpotNear(spot, terrain);
    return [AHEAD.west, AHEAD.east, AHEAD.south, AHEAD.north]
      .map((way) => centreOf([tileOf(x) + way.x, tileOf(y) + way.y], space))
      .find((beside) =>
        isWayClear(spot, beside, terrain) && terrain.groundAt(squareAt(beside)) !== Ground.doorway
      ) ?? spot;
  }

  #stop(body: HeroBody): void {
    this.#underWay.delete(body);
    this.on.leisure.release(body);
    this.on.company.show(body, { journey: null });
  }

  #show(body: HeroBody, { friend, ticksLeft }: Journey): void {
    const secondsLeft = ticksLeft / TICKS_PER_SECOND;
    this.on.company.show(body, { journey: { towards: friend?.name ?? null, secondsLeft } });
  }
}

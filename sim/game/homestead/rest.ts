import { isFree } from "../../action/hero.ts";
import {
  centreOf,
  isWithin,
  OVERWORLD,
  type Point,
  type Spot,
  TICKS_PER_HOUR,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { Prop } from "../../land/tiles.ts";
import type { Background } from "../background.ts";
import type { Briefings } from "../briefings.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import type { Heroes } from "../heroes.ts";
import { Refusal } from "../refusal.ts";
import { tellTiding } from "../tidings.ts";
import type { World } from "../world.ts";
import { BED_HOURS, isBedtime, ticksToMorning } from "./bedtime.ts";
import { HAND_REACH } from "./chores.ts";
import type { Night, Sleeper } from "./messages.ts";
import { standingOn } from "./plot.ts";

/** To the foot of the bed, from beside its head, for a hero who has slid on a little. */
const REACH = HAND_REACH + 1.5 * TILE;
const SEEN_REACH = 26 * TILE;

/** Time to see that everyone is abed, before the night begins to fly. */
const DROWSE_TICKS = TICKS_PER_SECOND;

/** What passes in each tick of a night that all sleep through: about three settlements' rounds. */
const FLYING_TICKS = TICKS_PER_HOUR / 15;
const TELL_TICKS = 10;
const MOST_AWAITED = 3;
const MOST_SEEN = 24;

interface Sleep {
  bed: Spot;
  /** Where their body stays. */
  spot: Spot;
  health: number;
}

interface Sources {
  foreground: Foreground;
  heroes: Heroes;
  briefings: Briefings;
  background: Background;
}

/** Who is abed, and the night that passes quickly when everyone is. */
export class Rest {
  readonly #sleeps = new Map<HeroBody, Sleep>();
  /** What each player was last told, as text. Those who were told of no sleepers are left out. */
  readonly #told = new Map<HeroBody, string>();
  #drowsedTicks = 0;

  constructor(private readonly world: World, private readonly on: Sources) {}

  /** Throws a `Refusal` if they cannot. */
  sleep(body: HeroBody, { x, y }: Point): void {
    const { space, health } = body, bed = { space, x, y };
    if (
      !isWithin(body, centreOf([x, y], space), REACH) ||
      this.world.land.terrain.propAt(bed) !== Prop.bed
    ) {
      throw new Refusal("You must stand at a bed for that.");
    }
    if (!this.#isWelcome(body, bed)) throw new Refusal("That bed is not yours.");
    const isTaken = this.on.foreground.bodies()
      .some((other) =>
        other.type === "villager" && isWithin(other, centreOf([x, y], space), TILE / 2)
      );
    if (isTaken) throw new Refusal("Someone is in that bed. Try another.");
    if (!isBedtime(this.world.time)) {
      throw new Refusal(`It is too early to sleep. Come back at ${BED_HOURS.from}:00.`);
    }
    if (!isFree(body)) throw new Refusal("You cannot sleep just now.");
    this.#sleeps.set(body, { bed, spot: { space, x: body.x, y: body.y }, health });
  }

  wake(body: HeroBody): void {
    this.#sleeps.delete(body);
  }

  left(body: HeroBody): void {
    this.wake(body);
    this.#told.delete(body);
  }

  tick(): void {
    if (this.#sleeps.size === 0 && this.#told.size === 0) return void (this.#drowsedTicks = 0);
    const { foreground, briefings, background } = this.on;
    for (const [body, sleep] of this.#sleeps) {
      if (this.#isDisturbed(body, sleep)) this.wake(body);
      sleep.health = body.health;
    }
    const wasFlying = this.#drowsedTicks > DROWSE_TICKS;
    const isAllAbed = this.#sleeps.size > 0 &&
      foreground.heroes.values().every((body) => !body.player || this.#sleeps.has(body));
    this.#drowsedTicks = isAllAbed ? this.#drowsedTicks + 1 : 0;
    if (this.#drowsedTicks > DROWSE_TICKS && isBedtime(this.world.time)) {
      background.runTicks(Math.min(FLYING_TICKS, ticksToMorning(this.world.time)));
    }
    if (!isBedtime(this.world.time)) this.#dawn();
    const isDue = foreground.net.time % TELL_TICKS === 0;
    if (wasFlying && (isDue || !isAllAbed)) {
      for (const body of foreground.heroes.values()) briefings.tellTime(body);
    }
    if (isDue) this.#tell();
  }

  /** An inn's beds are free, so that nobody need keep the others from the morning. */
  #isWelcome({ hero }: HeroBody, { space, x, y }: Spot): boolean {
    const { land } = this.world;
    if (space === OVERWORLD) {
      const claim = land.plots.of(hero);
      return claim !== undefined && standingOn(claim, [x, y])?.shape === "bed";
    }
    if (land.sites.siteOf(space)) return false;
    const house = land.building(space), [ownX, ownY] = land.ownBedIn(house);
    return house.kind === "inn" || house.isAlehouse ||
      (house === this.world.homeOf(hero) && x === ownX && y === ownY);
  }

  #isDisturbed(body: HeroBody, { bed, spot, health }: Sleep): boolean {
    return body.health < health || !isFree(body) || !isWithin(body, spot, TILE / 2) ||
      this.world.land.terrain.propAt(bed) !== Prop.bed;
  }

  #dawn(): void {
    for (const body of this.#sleeps.keys()) {
      this.on.heroes.heal(body, Infinity);
      this.world.events.emit({ kind: "hero_slept", hero: body.hero }, body);
      tellTiding(this.on.foreground, body, "Good morning. You wake rested.");
    }
    this.#sleeps.clear();
  }

  #tell(): void {
    const { foreground } = this.on,
      playing = [...foreground.heroes.values()].filter(({ player }) => player);
    const awake = playing.filter((body) => !this.#sleeps.has(body)), asleep = this.#sleeps.size;
    const awaited = awake.slice(0, MOST_AWAITED).map(({ name }) => name);
    const night: Night | null = asleep > 0 ? { asleep, awake: awake.length, awaited } : null;
    const seen = new Map<HeroBody, Sleeper[]>();
    for (const [body, { bed }] of this.#sleeps) {
      for (const onlooker of foreground.heroesNear(body, SEEN_REACH)) {
        const sleepers = seen.get(onlooker) ?? [];
        if (sleepers.length < MOST_SEEN || onlooker === body) {
          sleepers.push([body.id, bed.x, bed.y]);
        }
        seen.set(onlooker, sleepers);
      }
    }
    for (const body of playing) {
      const part = { night, isAsleep: this.#sleeps.has(body), sleepers: seen.get(body) ?? [] };
      const text = night ? JSON.stringify(part) : undefined;
      if (text === this.#told.get(body)) continue;
      if (text) this.#told.set(body, text);
      else this.#told.delete(body);
      foreground.tell(body, { kind: "home", part });
    }
  }
}

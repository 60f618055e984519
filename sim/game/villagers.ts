import { chunkPlaceOf, squareAt } from "../action/terrain.ts";
import {
  centreOf,
  distance,
  isWithin,
  OVERWORLD,
  type PersonId,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { type Look, packLook } from "../folk/look.ts";
import { buildOf, type Person, settlementOf } from "../folk/people.ts";
import { tradesOf } from "../folk/vocabulary.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import { type BuildingPlan, Prop } from "../land/mod.ts";
import { bruise } from "./bruises.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { isInReach } from "./gazetteer.ts";
import { fillOf, type Stack, stackOf } from "./stacks.ts";
import { keepOf, presentAt, Standings, stationsIn } from "./stations.ts";
import { REST_TICKS, Strolls, type VillagerBody } from "./strolls.ts";
import type { World } from "./world.ts";

/** A house wakes well off screen, and sleeps only when all who have strayed from it are too. */
const WAKING_REACH = { x: 29 * TILE, y: 23 * TILE };
const SEEN_REACH = 27 * TILE;
const HAUNT_REACH = 20 * TILE;
const SURVEY_TICKS = TICKS_PER_SECOND / 3;
const DROWSY_TICKS = 5 * TICKS_PER_SECOND;
const WAKINGS_PER_TICK = 3;
/** Whoever serves stands close up to the counter, within reach of those across it. */
const LEAN = TILE / 4;
const PACES = { child: 13, adult: 9, elder: 6 };

/** The people of one house who have bodies: either those outdoors, or those in its room. */
interface Company {
  bodies: VillagerBody[];
  stack: Stack | null;
  /** When a hero was last near. */
  wantedAt: number;
}

export function lookOf({ time, lore, land, folk }: World, person: Readonly<Person>): Look {
  const { home } = folk.households.get(person.household);
  const { style } = home === null ? settlementOf(folk, person) : land.building(home);
  const outfit = tradesOf(lore).get(person.trade ?? "")?.outfit ?? "plain";
  return { ...person.features, build: buildOf(person, time), outfit, style };
}

/** People have bodies only while a hero is near their house, or for those indoors, inside it. */
export class Villagers {
  readonly #bodies = new Map<PersonId, VillagerBody>();
  readonly #byId = new Map<number, VillagerBody>();
  readonly #outdoors = new Map<BuildingPlan, Company>();
  readonly #indoors = new Map<BuildingPlan, Company>();
  /** Houses to wake. For a hero who has only just appeared, nobody can be seen to pop up. */
  readonly #called = new Map<BuildingPlan, { units: number; isUnwatched: boolean }>();
  readonly #standings: Standings;
  readonly #strolls: Strolls;

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    const standings = this.#standings = new Standings(world.land.openGround);
    const heroesNear = (spot: Spot, units: number): HeroBody[] =>
      foreground.heroesNear(spot, units);
    this.#strolls = new Strolls(world, { standings, heroesNear });
  }

  withId(body: number): VillagerBody | undefined {
    return this.#byId.get(body);
  }

  /** A hero's blade has reached a villager. It passes over a child, and over one who is down. */
  strike(id: number, by: HeroBody): void {
    const body = this.#byId.get(id), { folk, time, events } = this.world;
    if (!body || body.act === "stunned") return;
    const { person } = body;
    if (buildOf(folk.people.get(person), time) === "child") return;
    const isStunned = bruise(body, { by, time });
    events.emit({ kind: "hero_assaulted", hero: by.hero, person, isStunned }, body);
  }

  near(spot: Spot, units: number): VillagerBody[] {
    const { land } = this.world, reach = { x: units + HAUNT_REACH, y: units + HAUNT_REACH };
    const companies = spot.space === OVERWORLD
      ? land.housesAround(spot, reach).map((home) => this.#outdoors.get(home))
      : [this.#indoors.get(land.building(spot.space))];
    const near: VillagerBody[] = [];
    for (const company of companies) {
      for (const body of company?.bodies ?? []) if (isWithin(spot, body, units)) near.push(body);
    }
    return near;
  }

  spotOf(id: PersonId): Spot {
    const { folk, land } = this.world, person = folk.people.get(id), body = this.#bodies.get(id);
    if (body) return { space: body.space, x: body.x, y: body.y };
    const { home } = folk.households.get(person.household);
    if (home === null) return centreOf(settlementOf(folk, person).centre);
    const building = land.building(home), station = stationsIn(this.world, building).get(person);
    const keep = station === "court" && keepOf(land.settlement(settlementOf(folk, person).id));
    const [hearthside] = keep || station === "hearth" ? land.standsIn(keep || building) : [];
    return hearthside ?? centreOf(station === "yard" ? building.yard : building.door);
  }

  tick(): void {
    const { time } = this.world;
    for (const hero of this.foreground.heroes.values()) {
      if ((time + hero.id) % SURVEY_TICKS === 0) this.#survey(hero, { isUnwatched: false });
    }
    for (const companies of [this.#outdoors, this.#indoors]) {
      for (const [home, company] of companies) {
        if ((time + home.id) % SURVEY_TICKS !== 0) continue;
        if (company.stack) company.stack.fill = fillOf(this.world, company.stack);
        if (this.#dismiss(company)) companies.delete(home);
      }
    }
    this.#strolls.tick(this.#bodies.values());
  }

  /** A hero has joined, passed a door or been carried off. */
  arrived(hero: HeroBody): void {
    this.#survey(hero, { isUnwatched: true });
  }

  /** Wakes a few of the houses that heroes have come near, the nearest first. */
  catchUp(): void {
    const { land, time } = this.world;
    const isOpen = (spot: Spot): boolean => land.isOpen(chunkPlaceOf(squareAt(spot)));
    const due = [...this.#called].sort(([, a], [, b]) => a.units - b.units).values()
      .filter(([{ door, yard }]) => isOpen(centreOf(door)) && isOpen(centreOf(yard)));
    for (const [home, { isUnwatched }] of due.take(WAKINGS_PER_TICK)) {
      this.#called.delete(home);
      this.#outdoors.set(home, this.#wake(home, { isIndoors: false, isUnwatched }));
    }
    // Whoever called for the rest may have gone, and will otherwise call again.
    if (time % DROWSY_TICKS === 0 && this.#called.size > 0) {
      for (const [home] of this.#called) {
        if (!isOpen(centreOf(home.door))) this.#called.delete(home);
      }
    }
  }

  #survey(hero: HeroBody, { isUnwatched }: { isUnwatched: boolean }): void {
    const { land, time } = this.world, { space, x, y } = land.outdoorsOf(hero);
    const here = { space, x, y };
    for (const home of land.housesAround(here, WAKING_REACH)) {
      const company = this.#outdoors.get(home), door = centreOf(home.door);
      const isNear = isInReach(door, here, WAKING_REACH) ||
        isInReach(centreOf(home.yard), here, WAKING_REACH);
      if (!isNear) continue;
      if (company) company.wantedAt = time;
      else if (!this.#called.has(home)) {
        this.#called.set(home, { units: distance(here, door), isUnwatched });
      }
    }
    if (hero.space === OVERWORLD || !land.isOpen({ space: hero.space, x: 0, y: 0 })) return;
    const home = land.building(hero.space);
    const company = this.#indoors.get(home) ?? this.#wake(home, { isIndoors: true, isUnwatched });
    this.#indoors.set(home, Object.assign(company, { wantedAt: time }));
  }

  #wake(
    home: BuildingPlan,
    { isIndoors, isUnwatched }: { isIndoors: boolean; isUnwatched: boolean },
  ): Company {
    const { world, foreground } = this, { folk, land, time } = world, bodies: VillagerBody[] = [];
    const [id] = censusOf(folk).householdsByHome.having(home.id);
    if (id === undefined) return { bodies, stack: null, wantedAt: time };
    const haunts = land.settlement(folk.households.get(id).settlement).haunts
      .map((tile) => centreOf(tile))
      .filter((haunt) => isWithin(haunt, centreOf(home.door), HAUNT_REACH));
    const [x, y] = home.door;
    const shunned = isIndoors ? land.waysIn(home) : [centreOf([x, y]), centreOf([x, y - 1])];
    const stands = isIndoors ? land.standsIn(home) : [];
    for (const [person, station] of presentAt(world, home)) {
      if (isIndoors !== (station === "hearth")) continue;
      const aim = station === "street" &&
        this.#strolls.aimFor({ home, haunts: isUnwatched ? haunts : [] });
      const post = stands[bodies.length % stands.length] ??
        centreOf(station === "yard" ? home.yard : home.door);
      const standing = aim || this.#standings.nearest(post, shunned);
      if (standing) bodies.push(this.#embody(person, { home, station, haunts, standing }));
    }
    const pile = isIndoors ? null : stackOf(home, id), stack = pile && foreground.add(pile);
    if (stack) stack.fill = fillOf(world, stack);
    return { bodies, stack, wantedAt: time };
  }

  #embody(
    person: Readonly<Person>,
    place: Pick<VillagerBody, "home" | "station" | "haunts" | "standing">,
  ): VillagerBody {
    const { luck, time } = this.world;
    const body: VillagerBody = this.foreground.add({
      ...place.standing,
      ...place,
      y: place.standing.y + (this.#isBehindCounter(place.standing) ? LEAN : 0),
      type: "villager" as const,
      name: person.givenName,
      look: packLook(lookOf(this.world, person)),
      facing: "south" as const,
      act: "idle" as const,
      path: [],
      person: person.id,
      pace: PACES[buildOf(person, time)],
      restTicks: luck.below(REST_TICKS.most),
      company: new Set(),
    });
    this.#standings.take(body.standing);
    this.#bodies.set(person.id, body);
    this.#byId.set(body.id, body);
    return body;
  }

  #isBehindCounter(spot: Spot): boolean {
    const { space, x, y } = squareAt(spot);
    const prop = this.world.land.terrain.propAt({ space, x: x - 1, y: y + 1 });
    return prop === Prop.stall || prop === Prop.counter;
  }

  /** Takes away the bodies of a company that nobody has wanted for a while, and says if it did. */
  #dismiss({ bodies, stack, wantedAt }: Company): boolean {
    if (this.world.time - wantedAt < DROWSY_TICKS) return false;
    if (bodies.some((body) => this.foreground.heroesNear(body, SEEN_REACH).length > 0)) {
      return false;
    }
    if (stack) this.foreground.remove(stack);
    for (const body of bodies) {
      this.#standings.release(body.standing);
      this.#bodies.delete(body.person);
      this.#byId.delete(body.id);
      this.foreground.remove(body);
    }
    return true;
  }
}

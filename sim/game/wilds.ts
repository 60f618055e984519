import type { Outcome } from "../action/blows.ts";
import {
  alarm,
  type Creature,
  type CreatureKind,
  forceAt,
  grownBy,
  hasVanished,
  hurtCreature,
  type Quarry,
  type Surroundings,
  TIERS,
  wakeCreature,
} from "../action/creatures/mod.ts";
import { dismissHelpers } from "../action/creatures/bosses/court.ts";
import { provoke } from "../action/creatures/moods.ts";
import { stepAmongHazards } from "../action/creatures/plunging.ts";
import { hasLine } from "../action/creatures/senses.ts";
import { isWayClear } from "../action/movement.ts";
import { chunkKey, chunkPlaceOf, squareAt } from "../action/terrain.ts";
import { creaturesOf } from "../action/vocabulary.ts";
import {
  FACINGS,
  facingTowards,
  type HeroId,
  isNight,
  isWithin,
  type Point,
  type Spot,
  type Table,
  TILE,
  tileOf,
} from "../core/mod.ts";
import { packGear } from "../folk/gear.ts";
import { packLook } from "../folk/look.ts";
import { type Area, contains } from "../land/area.ts";
import { type Summons, summonsesIn } from "../story/foes.ts";
import type { Spawning } from "../story/stage.ts";
import { footingOn } from "./footing.ts";
import { chunksAround, type Foreground, type HeroBody } from "./foreground.ts";
import { isInBox, Lairs, WAKING_REACH } from "./lairs.ts";
import { lookOf } from "./looks.ts";
import type { Missiles } from "./missiles.ts";
import { type CreatureView, SIDES } from "./protocol.ts";
import { dismissSummonses, putSummonses } from "./summoning.ts";
import type { World } from "./world.ts";

export interface CreatureBody extends Creature, CreatureView {
  /** A lair's square, a summons's id as a negative number, or `NO_ORIGIN`. */
  origin: number;
  /** No screen shows it, and it has nothing to do, so it is not stepped. */
  isDormant: boolean;
  /** Each who has wounded it gets a share of their own. */
  woundedBy: HeroId[];
  /** It is a person who has a quarrel with this hero, and with no other who leaves it alone. */
  enemy: HeroId | null;
  /** The tiles that it keeps to until it is wounded, or for good if it is a boss. Null if it may roam. */
  ward: Area | null;
  /** The creatures that it is at blows with, or would be. `Melee` keeps this up. */
  rivals: readonly CreatureBody[];
}

const STIRRING_REACH: Readonly<Point> = { x: 19 * TILE, y: 13 * TILE };
const SLEEPING_REACH: Readonly<Point> = { x: 32 * TILE, y: 26 * TILE };

/** Of a guard, a helper or a person in arms: the square in the corner of the sea, which has no lair. */
const NO_ORIGIN = 0;

const SURVEY_TICKS = 20;

/** For lairs and dormant creatures, which are further off than a hero can come in this time. */
export const FAR_SURVEY_TICKS = 40;

const SEARCHES_PER_TICK = 4;
const SUMMONS_REACH = 7 * TILE;
const BAND_SCATTER = 2 * TILE;

/** Creatures are sorted by chunk no more often than this, in which none can go `SORTING_SLACK`. */
const SORTING_TICKS = 15;
const SORTING_SLACK = 6 * TILE;

/** Creatures have bodies only while a hero is near. */
export class Wilds {
  readonly creatures = new Map<number, CreatureBody>();
  /** Those whose blow is falling on this tick. */
  readonly striking: CreatureBody[] = [];
  /** Those that a fall has killed on this tick. */
  readonly drowned: CreatureBody[] = [];
  /** Each says whether it keeps a creature from taking this tick, as a weird or a boon may. */
  readonly holds: ((creature: CreatureBody) => boolean)[] = [];
  /** Each says whether it keeps a creature from sensing a hero. */
  readonly veils: ((hero: HeroBody, creature: CreatureBody) => boolean)[] = [];
  /** Is told of each creature that has been expelled. */
  report: (creature: string, fault: unknown) => void = () => {};
  /** How many bodies each origin has. */
  readonly #awake = new Map<number, number>();
  readonly #lairs: Lairs;
  readonly #summonses: Table<number, Summons>;
  readonly #around: Surroundings;
  #sorted = { until: -Infinity, byChunk: new Map<number, CreatureBody[]>() };

  constructor(
    private readonly world: World,
    private readonly foreground: Foreground,
    missiles: Missiles,
  ) {
    const { land } = world;
    this.#lairs = new Lairs(world, foreground);
    this.#summonses = summonsesIn(world.records);
    this.#around = {
      ...footingOn(land),
      random: world.luck,
      isNight: false,
      searchesLeft: 0,
      frays: new WeakMap(),
      isBarred: (creature, spot) => this.#isBarred(creature as CreatureBody, spot),
      creaturesNear: (spot, units) => this.creaturesNear(spot, units),
      loose: (body, { move, at }) =>
        missiles.loose(body as CreatureBody, {
          move,
          target: at,
          creature: body.kind.id,
          might: body.kind.might,
        }),
      call: (name, { at, master }) => {
        const kind = creaturesOf(this.world.lore).get(name);
        if (!kind) return null;
        const { ward } = master as CreatureBody;
        return Object.assign(this.#wake(kind, { home: at, origin: NO_ORIGIN }), { master, ward });
      },
      whisk(body, to): void {
        foreground.net.teleported(Object.assign(body as CreatureBody, to));
      },
    };
    world.events.listen((event) => dismissSummonses(world, event));
  }

  summon(creature: string, summoning: Spawning): void {
    putSummonses(this.world, creature, summoning);
    this.#answerSummonses();
  }

  /** Has a person fight a hero as a kind of creature does. Nothing of it is stored. */
  arm(
    kind: CreatureKind,
    { at: { space, x, y }, look, against }: { at: Spot; look: number; against: HeroBody },
  ): CreatureBody {
    const body = this.#wake(kind, { home: { space, x, y }, origin: NO_ORIGIN });
    Object.assign(body, {
      guise: look + 1,
      enemy: against.hero,
      facing: facingTowards(body, against),
    });
    this.#survey(body);
    provoke(body, against, this.#around);
    return body;
  }

  /** Sets a creature to guard a room. Nothing of it is stored. */
  post(kind: CreatureKind, { at, ward }: { at: Spot; ward: Area }): CreatureBody {
    const body = Object.assign(this.#wake(kind, { home: at, origin: NO_ORIGIN }), { ward });
    this.#survey(body);
    return body;
  }

  /** Puts a soldier in the field. Nothing of it is stored. */
  muster(
    kind: CreatureKind,
    { at, ...colours }: { at: Spot; side: number; guise: number },
  ): CreatureBody {
    const body = Object.assign(this.#wake(kind, { home: at, origin: NO_ORIGIN }), colours);
    this.#survey(body);
    return body;
  }

  /** Has a creature look round now, and gives the land as it must reckon with it. */
  stir(body: CreatureBody): Surroundings {
    this.#survey(body);
    body.isDormant = false;
    return this.#around;
  }

  disarm(body: CreatureBody): void {
    if (this.creatures.has(body.id)) this.#remove(body);
  }

  /** Sends away the creatures around a spot, but for those of a quest, and says how many. */
  banish(spot: Spot): number {
    const bodies = [...this.creatures.values()]
      .filter((body) => isInBox(body, spot, SLEEPING_REACH) && !this.isOfQuest(body));
    for (const body of bodies) {
      this.killed(body);
      this.#remove(body);
    }
    // One that is out of sight would otherwise be waiting on a later visit.
    for (const [id, { quest }] of this.#summonses.entries()) {
      if (quest === null && !this.#awake.has(-id)) this.#summonses.delete(id);
    }
    return bodies.length;
  }

  isOfQuest({ origin }: CreatureBody): boolean {
    return Boolean(this.#summonses.find(-origin)?.quest);
  }

  /** Has a creature bear what came of a blow. `by` is null for a villager's. */
  hurt(body: CreatureBody, outcome: Outcome, by: Quarry | null): void {
    this.#survey(body);
    hurtCreature(body, outcome, { by, around: this.#around });
    body.isDormant = false;
  }

  killed({ origin, kind }: CreatureBody): void {
    if (origin < 0) this.#summonses.delete(-origin);
    else if (origin !== NO_ORIGIN) this.#lairs.empty(origin, kind.tier);
  }

  /** A noise that carries this far. */
  alarm(spot: Spot, tiles: number): void {
    for (const body of this.creaturesNear(spot, tiles * TILE)) alarm(body, spot, this.#around);
  }

  creaturesNear({ space, x, y }: Spot, units: number): CreatureBody[] {
    const { time } = this.world, spot = { space, x, y }, reach = units + SORTING_SLACK;
    if (time >= this.#sorted.until) {
      this.#sorted = { until: time + SORTING_TICKS, byChunk: new Map() };
      for (const body of this.creatures.values()) this.#sort(body);
    }
    return chunksAround(spot, { x: reach, y: reach })
      .flatMap((place) => this.#sorted.byChunk.get(chunkKey(place)) ?? [])
      .filter((body) => isWithin(body, spot, units) && this.creatures.has(body.id));
  }

  tick(): void {
    const { time } = this.world, around = this.#around;
    around.isNight = isNight(time);
    around.searchesLeft = SEARCHES_PER_TICK;
    this.striking.length = this.drowned.length = 0;
    if (time % SURVEY_TICKS === 0) this.#answerSummonses();
    for (const hero of this.foreground.due(time, FAR_SURVEY_TICKS)) this.#wakeLairsAround(hero);
    const land = { around, terrain: this.world.land.terrain };
    for (const body of this.creatures.values()) {
      try {
        this.#step(body, land);
      } catch (fault) {
        this.expel(body, fault);
      }
    }
  }

  /** A creature that the game cannot step or show is taken out as if it were dead, but pays nothing. */
  expel(body: CreatureBody, fault: unknown): void {
    this.killed(body);
    this.disarm(body);
    this.report(body.kind.id, fault);
  }

  rest(): void {
    for (const body of this.creatures.values()) this.#remove(body);
    this.#sorted = { until: -Infinity, byChunk: new Map() };
  }

  #step(body: CreatureBody, land: Parameters<typeof stepAmongHazards>[1]): void {
    const isStepped = !body.isDormant && !this.holds.some((isHeld) => isHeld(body));
    if (isStepped && stepAmongHazards(body, land)) this.drowned.push(body);
    if (body.act === "attack") this.striking.push(body);
    const isDue =
      (this.world.time + body.id) % (body.isDormant ? FAR_SURVEY_TICKS : SURVEY_TICKS) === 0;
    if (hasVanished(body)) {
      if (body.act !== "dead" && body.origin > 0) this.#lairs.empty(body.origin, 0);
      this.#remove(body);
    } else if (isDue && !this.#survey(body)) this.#remove(body);
  }

  #sort(body: CreatureBody): void {
    const { byChunk } = this.#sorted, key = chunkKey(chunkPlaceOf(squareAt(body)));
    const listed = byChunk.get(key);
    if (listed) listed.push(body);
    else byChunk.set(key, [body]);
  }

  /** A settlement is safe from all but what a story has set loose inside it. */
  #isBarred({ home, ward, woundedBy, kind, side }: CreatureBody, spot: Spot): boolean {
    if (side !== SIDES.wild) return false;
    const isHeld = woundedBy.length === 0 || kind.family === "boss";
    if (ward) return isHeld && !contains(ward, tileOf(spot.x), tileOf(spot.y));
    const { land } = this.world, refuge = land.settlementAround(spot);
    return refuge !== undefined && refuge !== land.settlementAround(home);
  }

  /** Tells a creature who is near, and says whether it is still wanted. */
  #survey(body: CreatureBody): boolean {
    const near = this.foreground.heroesNear(body, SLEEPING_REACH.x)
      .filter((hero) => isInBox(body, hero, SLEEPING_REACH));
    const watchers = near.filter((hero) => isInBox(body, hero, STIRRING_REACH));
    const heroes = watchers.filter((hero) =>
      !this.#isBarred(body, hero) && !this.veils.some((hides) => hides(hero, body)) &&
      ((body.enemy ?? hero.hero) === hero.hero || body.woundedBy.includes(hero.hero))
    );
    body.quarry = body.rivals.length > 0 ? [...heroes, ...body.rivals] : heroes;
    body.isDormant = watchers.length === 0 && body.mood === "calm" && body.path.length === 0;
    const isDismissed = body.origin < 0 && body.act !== "dead" &&
      !this.#summonses.find(-body.origin);
    if (body.reign && body.mood === "calm") body.woundedBy = [];
    return near.length > 0 && !isDismissed;
  }

  #wakeLairsAround(hero: HeroBody): void {
    const { ground, random } = this.#around,
      isAwake = (origin: number): boolean => this.#awake.has(origin);
    const stray = (): number => random.between(-BAND_SCATTER, BAND_SCATTER);
    for (const { kind, count, home, origin } of this.#lairs.stirredBy(hero, isAwake)) {
      for (let member = 0; member < count; member++) {
        const beside = { space: home.space, x: home.x + stray(), y: home.y + stray() };
        const isApart = member > 0 && isWayClear(home, beside, ground);
        this.#wake(kind, { home: isApart ? beside : home, origin }).facing = random.pick(FACINGS);
      }
    }
  }

  #answerSummonses(): void {
    for (const [id, summons] of this.#summonses.entries()) {
      if (this.#awake.has(-id)) continue;
      const { creature, spot, person, enemy = null, stature = 1 } = summons;
      const kind = creaturesOf(this.world.lore).get(creature);
      const [hero] = this.foreground.heroesNear(spot, WAKING_REACH.x);
      if (!kind || !hero) continue;
      const body = this.#wake(grownBy(kind, stature, summons.force ?? forceAt(stature)), {
          home: spot,
          origin: -id,
        }),
        around = this.#around;
      body.facing = facingTowards(spot, hero);
      body.enemy = enemy;
      if (person) body.guise = packLook(lookOf(this.world, this.world.folk.people.get(person))) + 1;
      if (enemy !== null) this.#survey(body);
      // A foe that was called to someone, and came down behind a house, goes round to look for them.
      const isScreened = isWithin(spot, hero, SUMMONS_REACH) && !hasLine(spot, hero, around.walls);
      if (isScreened && kind.tier !== TIERS.harmless) alarm(body, hero, around);
    }
  }

  #wake(kind: CreatureKind, { home, origin }: { home: Spot; origin: number }): CreatureBody {
    const body: CreatureBody = this.foreground.add({
      ...wakeCreature(kind, home, this.world.luck),
      type: "creature" as const,
      breed: kind.tag,
      might: kind.might,
      art: kind.art,
      gear: packGear(kind.gear),
      origin,
      isDormant: false,
      woundedBy: [],
      guise: 0,
      side: SIDES.wild as number,
      rivals: [],
      enemy: null,
      ward: null,
    });
    this.creatures.set(body.id, body);
    this.#awake.set(origin, (this.#awake.get(origin) ?? 0) + 1);
    this.#sort(body);
    this.#survey(body);
    return body;
  }

  #remove(body: CreatureBody): void {
    const left = (this.#awake.get(body.origin) ?? 0) - 1;
    if (left > 0) this.#awake.set(body.origin, left);
    else this.#awake.delete(body.origin);
    body.mood = "gone";
    if (body.reign) dismissHelpers({ reign: body.reign });
    this.creatures.delete(body.id);
    this.foreground.remove(body);
  }
}

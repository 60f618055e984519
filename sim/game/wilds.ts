import { type Creature, DYING_TICKS, stepCreature, wakeCreature } from "../action/creature.ts";
import type { CreatureKind } from "../action/kinds.ts";
import { openSpotNear } from "../action/paths.ts";
import { chunkKey, squareAt, squareKey } from "../action/terrain.ts";
import { creaturesOf } from "../action/vocabulary.ts";
import {
  centreOf,
  hashPoint,
  type HeroId,
  isWithin,
  OVERWORLD,
  type QuestId,
  type Spot,
  type Table,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { type Lair, lairsIn } from "../land/mod.ts";
import { chunksAround, type Foreground, type HeroBody } from "./foreground.ts";
import type { CreatureView } from "./protocol.ts";
import { moveNamed } from "./rules.ts";
import type { World } from "./world.ts";

export interface CreatureBody extends Creature, CreatureView {
  /** A lair's square, or a summons's id as a negative number. */
  origin: number;
  quarry: HeroBody[];
  /** Each who has wounded it gets a share of their own. */
  woundedBy: HeroId[];
}

/** A creature that a story has called for. It waits until someone comes, and stays until killed or dismissed. */
interface Summons {
  creature: string;
  spot: Spot;
  quest: QuestId | null;
}

/** Further than anyone can see, so that creatures come and go unwatched. */
const WAKING_REACH = 26 * TILE;
const SLEEPING_REACH = 36 * TILE;

/** A lair stays empty while a hero stands this close. */
const SHY_REACH = 8 * TILE;
const EMPTY_TICKS = 90 * TICKS_PER_SECOND;
const SURVEY_TICKS = 20;
const SEARCHES_PER_SURVEY = 3;
const MOST_SUMMONSES = 200;
const SUMMONS_SCATTER_TILES = 3;

/** Creatures have bodies only while a hero is near. */
export class Wilds {
  readonly creatures = new Map<number, CreatureBody>();
  readonly #awake = new Set<number>();
  readonly #lairs = new Map<number, Lair[]>();
  readonly #emptyUntil: Table<number, number>;
  readonly #summonses: Table<number, Summons>;

  constructor(private readonly world: World, private readonly foreground: Foreground) {
    this.#emptyUntil = world.records.table("empty_lairs");
    this.#summonses = world.records.table("summonses");
    world.events.listen((event) => {
      if (event.kind === "quest_ended" && event.isCutShort) this.#dismiss(event.quest);
    });
  }

  summon(
    creature: string,
    { count, around, quest = null }: { count: number; around: Spot; quest?: QuestId | null },
  ): void {
    const { luck, land, records } = this.world;
    const stray = (): number => luck.between(-SUMMONS_SCATTER_TILES, SUMMONS_SCATTER_TILES) * TILE;
    for (let left = Math.min(count, MOST_SUMMONSES); left > 0; left--) {
      const aim = { space: around.space, x: around.x + stray(), y: around.y + stray() };
      const spot = openSpotNear(aim, land.terrain);
      if (spot) this.#summonses.put(records.nextId("summonses"), { creature, spot, quest });
    }
    for (const [id] of this.#summonses.entries()) {
      if (this.#summonses.size > MOST_SUMMONSES) this.#summonses.delete(id);
    }
    this.#answerSummonses();
  }

  killed({ origin }: CreatureBody): void {
    if (origin < 0) this.#summonses.delete(-origin);
    else this.#emptyUntil.put(origin, this.world.time + EMPTY_TICKS);
  }

  tick(): void {
    const { time, luck, land } = this.world;
    if (time % SURVEY_TICKS === 0) this.#answerSummonses();
    for (const hero of this.foreground.heroes.values()) {
      if ((time + hero.id) % SURVEY_TICKS === 0) this.#wakeLairsAround(hero);
    }
    for (const body of this.creatures.values()) {
      stepCreature(body, { obstacles: land.openGround, random: luck, quarry: body.quarry });
      if (body.act === "dead" && body.actTick >= DYING_TICKS) this.#remove(body);
      else if ((time + body.id) % SURVEY_TICKS === 0) this.#survey(body);
    }
  }

  #dismiss(quest: QuestId): void {
    for (const [id, summons] of this.#summonses.entries()) {
      if (summons.quest === quest) this.#summonses.delete(id);
    }
  }

  #survey(body: CreatureBody): void {
    const { land } = this.world, near = this.foreground.heroesNear(body, SLEEPING_REACH);
    const refuge = (spot: Spot): unknown => land.settlementAround(spot);
    // A village is safe from all but what a story has set loose inside it.
    body.quarry = near.filter((hero) =>
      hero.act !== "fallen" && (!refuge(hero) || refuge(hero) === refuge(body.home))
    );
    const isDismissed = body.origin < 0 && body.act !== "dead" &&
      !this.#summonses.find(-body.origin);
    if (near.length === 0 || isDismissed) this.#remove(body);
  }

  #wakeLairsAround(hero: HeroBody): void {
    if (hero.space !== OVERWORLD) return;
    const places = chunksAround(hero, { x: WAKING_REACH, y: WAKING_REACH })
      .filter((place) => this.world.land.isOpen(place));
    // Finding a chunk's lairs costs a good part of making it.
    const unsearched = places.filter((place) => !this.#lairs.has(chunkKey(place)));
    for (const place of unsearched.slice(0, SEARCHES_PER_SURVEY)) {
      this.#lairs.set(chunkKey(place), lairsIn(this.world.land.plan, place));
    }
    const lairs = places.flatMap((place) => this.#lairs.get(chunkKey(place)) ?? []);
    for (const { tile, biome } of lairs) {
      const home = centreOf(tile), origin = squareKey(squareAt(home));
      if (this.#awake.has(origin) || !isWithin(hero, home, WAKING_REACH)) continue;
      if ((this.#emptyUntil.find(origin) ?? 0) > this.world.time) continue;
      if (this.foreground.heroesNear(home, SHY_REACH).length > 0) continue;
      this.#emptyUntil.delete(origin);
      const kinds = [...creaturesOf(this.world.lore).values()]
        .filter(({ livesIn }) => livesIn.includes(biome));
      const kind = kinds[Math.floor(hashPoint(...tile) * kinds.length)];
      if (kind) this.#wake(kind, { home, origin });
    }
  }

  #answerSummonses(): void {
    for (const [id, { creature, spot }] of this.#summonses.entries()) {
      if (this.#awake.has(-id)) continue;
      const kind = creaturesOf(this.world.lore).get(creature);
      if (kind && this.foreground.heroesNear(spot, WAKING_REACH).length > 0) {
        this.#wake(kind, { home: spot, origin: -id });
      }
    }
  }

  #wake(kind: CreatureKind, { home, origin }: { home: Spot; origin: number }): void {
    const attack = moveNamed(this.world.lore, kind.attack);
    const body: CreatureBody = this.foreground.add({
      ...wakeCreature(kind, { attack, home }),
      type: "creature" as const,
      art: kind.art,
      move: attack.tag,
      maxHealth: kind.health,
      origin,
      quarry: [],
      woundedBy: [],
    });
    this.creatures.set(body.id, body);
    this.#awake.add(origin);
    this.#survey(body);
  }

  #remove(body: CreatureBody): void {
    this.creatures.delete(body.id);
    this.#awake.delete(body.origin);
    this.foreground.remove(body);
  }
}

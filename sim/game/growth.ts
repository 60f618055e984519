import { chunkPlaceOf, squareAt } from "../action/terrain.ts";
import { creaturesOf } from "../action/vocabulary.ts";
import {
  centreOf,
  type HeroId,
  isWithin,
  type SettlementId,
  type Table,
  TICKS_PER_SECOND,
  TILE,
  type Tile,
  type WorldEvent,
} from "../core/mod.ts";
import { discoveriesIn, keyOfTown } from "../folk/discoveries.ts";
import { regionsIn } from "../folk/regions.ts";
import { CELL } from "../land/map/coarse_map.ts";
import type { RemainsKind } from "../land/plan.ts";
import type { Briefings } from "./briefings.ts";
import type { Foreground, HeroBody } from "./foreground.ts";
import { Gazetteer } from "./gazetteer.ts";
import type { World } from "./world.ts";

const EXPERIENCE = {
  cure: 40,
  duty: 30,
  soldier: 10,
  quest: 60,
  chapter: 90,
  part: 60,
  cache: 30,
  settlement: 30,
  remains: 25,
  site: 25,
  region: 20,
} as const;

const LOOK_TICKS = TICKS_PER_SECOND;
const LEAST_RADIUS_TILES = 8;
const RIVER_RADIUS_TILES = 24;

const REMAINS_NAMES: Record<RemainsKind, string> = {
  ruin: "a ruin",
  battlefield: "an old battlefield",
  barrow: "a barrow",
  shrine: "a shrine",
  border: "a border stone",
};

interface Sight {
  key: string;
  name: string;
  centre: Tile;
  radiusTiles: number;
  experience: number;
}

/** Experience, from fights, from quests, and from coming to a place for the first time. */
export class Growth {
  readonly #sights = new Gazetteer<Sight>();
  readonly #seen: Table<HeroId, string[]>;

  constructor(
    private readonly world: World,
    private readonly on: { foreground: Foreground; briefings: Briefings },
  ) {
    this.#seen = discoveriesIn(world.records);
    for (const sight of sightsIn(world)) this.#sights.add(sight, sight.centre, sight.radiusTiles);
    world.events.listen((event) => {
      if ("hero" in event) this.award(event.hero, this.#worthOf(event));
      else if (event.kind === "leak_lifted" && event.by !== null) {
        this.#cured(event.by, event.settlement);
      }
    });
  }

  award(hero: HeroId, points: number): void {
    if (points > 0) this.world.folk.heroes.edit(hero).kit.experience += points;
  }

  /** Nobody discovers the place where they were born. */
  open(body: HeroBody): void {
    if (this.#seen.find(body.hero)) return;
    this.#seen.put(body.hero, this.#sightsAt(body).map(({ key }) => key));
  }

  tick(): void {
    for (const body of this.on.foreground.routine(this.world.time, LOOK_TICKS)) {
      if (body.player) this.#look(body);
    }
  }

  #cured(hero: HeroId, settlement: SettlementId): void {
    const body = this.on.foreground.heroes.get(hero),
      { name } = this.world.folk.settlements.get(settlement);
    const text = `You have cured ${name}. +${EXPERIENCE.cure} experience`;
    this.award(hero, EXPERIENCE.cure);
    if (body) this.on.briefings.confirm(body, { kind: "tiding", text });
  }

  #look(body: HeroBody): void {
    for (const { key, name, experience } of this.#sightsAt(body)) {
      if (this.#seen.get(body.hero).includes(key)) continue;
      this.#seen.edit(body.hero).push(key);
      this.award(body.hero, experience);
      this.world.events.emit({ kind: "hero_discovered", hero: body.hero }, body);
      const text = `You have found ${name}. +${experience} experience`;
      this.on.briefings.confirm(body, { kind: "tiding", text });
      this.on.briefings.hasten(body);
    }
  }

  #sightsAt(body: HeroBody): Sight[] {
    const here = this.world.land.outdoorsOf(body);
    return this.#sights.in(chunkPlaceOf(squareAt(here)))
      .filter(({ centre, radiusTiles }) => isWithin(here, centreOf(centre), radiusTiles * TILE));
  }

  #worthOf(event: WorldEvent): number {
    switch (event.kind) {
      case "hero_killed":
        return creaturesOf(this.world.lore).get(event.creature)?.experience ?? 0;
      case "duty_done":
        return EXPERIENCE.duty;
      case "soldier_felled":
        return EXPERIENCE.soldier;
      case "quest_ended":
        return event.succeeded ? EXPERIENCE.quest : 0;
      case "chapter_ended":
        return event.succeeded ? EXPERIENCE.chapter : 0;
      case "part_played":
        return EXPERIENCE.part;
      case "hero_harvested":
        return event.harvest === "cache" ? EXPERIENCE.cache : 0;
      default:
        return 0;
    }
  }
}

function sightsIn({ land, folk, records }: World): Sight[] {
  const settlements = land.plan.settlements.map(({ id, centre, radiusTiles }): Sight => ({
    key: keyOfTown(id),
    name: folk.settlements.get(id).name,
    centre,
    radiusTiles,
    experience: EXPERIENCE.settlement,
  }));
  const remains = land.plan.remains.map(({ kind, centre, radiusTiles }, index): Sight => ({
    key: `remains ${index}`,
    name: REMAINS_NAMES[kind],
    centre,
    radiusTiles: Math.max(radiusTiles, LEAST_RADIUS_TILES),
    experience: EXPERIENCE.remains,
  }));
  const sites = land.plan.sites.map(({ id, kind, entrance, radiusTiles }): Sight => ({
    key: `site ${id}`,
    name: `a ${kind}`,
    centre: entrance,
    radiusTiles,
    experience: EXPERIENCE.site,
  }));
  const regions = regionsIn(records).entries().map(([id, { name, kind, centre, size }]): Sight => {
    // A lake is found from its shore, and any other tract from well inside it.
    const share = kind === "lake" ? 0.75 : 0.4, across = Math.sqrt(size) * CELL;
    const radiusTiles = kind === "river" ? RIVER_RADIUS_TILES : Math.ceil(across * share);
    return { key: `region ${id}`, name, centre, radiusTiles, experience: EXPERIENCE.region };
  });
  return [...settlements, ...remains, ...sites, ...regions];
}

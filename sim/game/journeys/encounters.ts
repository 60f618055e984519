import { squareAt } from "../../action/terrain.ts";
import {
  AHEAD,
  distance,
  isNight,
  isWithin,
  OVERWORLD,
  type SettlementId,
  type Spot,
  stepTowards,
  TICKS_PER_SECOND,
  TILE,
  type Tile,
} from "../../core/mod.ts";
import { bestOf } from "../../folk/history/reckoning.ts";
import { apart } from "../../land/area.ts";
import { dangerAt } from "../../land/danger.ts";
import type { Declaration } from "../../lore/mod.ts";
import type { Going } from "../../story/encounters/declarations.ts";
import {
  drawEncounter,
  encounterOf,
  endEncounter,
  keepEncounter,
  lay,
  type Wayside,
} from "../../story/encounters/mod.ts";
import { hasFoesNear } from "../../story/foes.ts";
import { isOnStage } from "../../story/opening/newcomers.ts";
import { roughly, type Ways } from "../boards/ways.ts";
import { isHunted } from "../hunted.ts";
import type { HeroBody } from "../foreground.ts";
import { isInOpenCountry } from "../hiding_places.ts";
import type { Polity } from "../polity.ts";
import { Lulls } from "./lulls.ts";

const LOOK_TICKS = TICKS_PER_SECOND;
/** How far a player goes outside any settlement between two encounters. A road's is under half a minute's walk. */
const BETWEEN_TILES: Readonly<Record<Going, number>> = { road: 110, wild: 220 };
/** Beyond the edge of the widest screen. */
const AHEAD_REACH = 20 * TILE;
/** A look finds less of one who is not travelling, and more of one who has been carried. */
const STRIDE = { least: 3 * TILE, most: 30 * TILE } as const;
/** One who waits at a door leaves room to come out. */
const DOORSTEP_BERTH = 2 * TILE;
/** Beyond a settlement's radius, or a site's. */
const BERTH_TILES = 8;
/** One who has company this near shares what they come upon. */
const COMPANY_REACH = 24 * TILE;
/** Between two in the whole realm, since each is cast on the tick's thread. */
const BREATHER_TICKS = 15;

/** Where a hero was at the last look, and how far they have travelled since their last encounter. */
interface Walk {
  from: Spot;
  units: number;
  /** Where they were when a stranger was last sent. */
  lulledAt?: Spot;
  /** They are in a house, and one has been sent to its door. */
  isAwaited?: boolean;
}

function isStriding(from: Spot, to: Spot): boolean {
  return to.space === OVERWORLD && isWithin(from, to, STRIDE.most) &&
    distance(from, to) >= STRIDE.least;
}

function aheadOf(from: Spot, to: Spot): Spot {
  const { x, y } = stepTowards(from, to, AHEAD_REACH);
  return { space: to.space, x: to.x + x, y: to.y + y };
}

/** Sees that whoever travels comes upon something. */
export class Encounters {
  readonly #walks = new WeakMap<HeroBody, Walk>();
  readonly #lulls: Lulls;
  #lastAt = -Infinity;

  constructor(private readonly polity: Polity, private readonly ways: Ways) {
    this.#lulls = new Lulls(polity);
    polity.world.events.listen((event) => {
      if (event.kind === "hero_left") endEncounter(polity.stories.theatre, event.hero);
    });
  }

  tick(): void {
    const { world, foreground, stories: { theatre } } = this.polity;
    for (const body of foreground.routine(world.time, LOOK_TICKS)) {
      if (!body.player) continue;
      const { space, x, y } = body, walk = this.#walks.get(body) ?? { from: body, units: 0 };
      if (!keepEncounter(theatre, body.hero, world.land.doorstepOf(body))) this.#look(body, walk);
      if (space === OVERWORLD) walk.isAwaited = false;
      if (this.#lulls.isDue(body)) this.#fillLull(body, walk);
      walk.from = { space, x, y };
      this.#walks.set(body, walk);
    }
  }

  end({ hero }: HeroBody): void {
    endEncounter(this.polity.stories.theatre, hero);
  }

  rest(): void {
    this.#lastAt = -Infinity;
  }

  /** For a writer: lays one by its name, close by. False if it cannot be cast there. */
  try(body: HeroBody, declaration: Declaration): boolean {
    return !!lay(this.polity.stories.prompter, declaration, {
      ...this.#waysideBefore(body),
      hero: body.hero,
    });
  }

  #fillLull(body: HeroBody, walk: Walk): void {
    const { world, foreground, stories: { prompter, theatre }, talks } = this.polity;
    const here = world.land.doorstepOf(body), isIndoors = body.space !== OVERWORLD;
    const isLeftAlone = here.space !== OVERWORLD || foreground.slack > 1 ||
      (isIndoors ? walk.isAwaited : talks.dialogueOf(body)) || isOnStage(world, body.hero);
    const story = encounterOf(theatre.shelf, body.hero);
    if (
      isLeftAlone ||
      story && hasFoesNear(world.records, story.id, { spot: here, reach: AHEAD_REACH / 2 })
    ) return;
    const wayside = isIndoors
      ? this.#waysideAt({ ...here, y: here.y + DOORSTEP_BERTH })
      : this.#waysideInLull(body, walk);
    walk.isAwaited = isIndoors;
    this.#lulls.noteStranger(body);
    drawEncounter(prompter, body.hero, { ...wayside, going: "lull" });
  }

  #waysideInLull(body: HeroBody, walk: Walk): Omit<Wayside, "going"> {
    const { from, lulledAt } = walk, isPacing = lulledAt && isWithin(body, lulledAt, AHEAD_REACH);
    walk.lulledAt = { space: body.space, x: body.x, y: body.y };
    // One who came running up would never catch a traveller, so they stand in the way. But a hero
    // who only goes to and fro would never get that far.
    return isStriding(from, body) && !isPacing
      ? this.#waysideAt(this.#placeAhead(body, from).spot)
      : this.#waysideBefore(body);
  }

  /** Out of sight on a traveller's way, which bends with the road if they are on one. */
  #placeAhead(body: HeroBody, from: Spot): { spot: Spot; going: Going } {
    const ahead = aheadOf(from, body), road = this.ways.roads.pointAhead(body, ahead);
    return road ? { spot: road, going: "road" } : { spot: roughly(ahead), going: "wild" };
  }

  /** In sight, on the side that a hero faces. */
  #waysideBefore(body: HeroBody): Omit<Wayside, "going"> {
    const here = this.polity.world.land.outdoorsOf(body), { x, y } = AHEAD[body.facing];
    return this.#waysideAt(
      roughly({ space: OVERWORLD, x: here.x + x * 4 * TILE, y: here.y + y * 2 * TILE }),
    );
  }

  #look(body: HeroBody, walk: Walk): void {
    const { world: { land, time }, foreground, stories } = this.polity;
    if (!isStriding(walk.from, body) || land.settlementAround(body)) return;
    walk.units += distance(walk.from, body);
    if (walk.units < BETWEEN_TILES.road * TILE) return;
    if (foreground.slack > 1 || time < this.#lastAt + BREATHER_TICKS || this.#isBusy(body)) return;
    const { spot, going } = this.#placeAhead(body, walk.from);
    if (walk.units < BETWEEN_TILES[going] * TILE || !this.#isOpenCountry(spot)) return;
    this.#lastAt = time;
    const wayside = { ...this.#waysideAt(spot), going };
    if (drawEncounter(stories.prompter, body.hero, wayside)) walk.units = 0;
  }

  #isBusy(body: HeroBody): boolean {
    const { foreground, stories: { theatre } } = this.polity;
    return isOnStage(this.polity.world, body.hero) || isHunted(this.polity, body) ||
      foreground.heroesNear(body, COMPANY_REACH).some(({ hero }) =>
        encounterOf(theatre.shelf, hero)
      );
  }

  #isOpenCountry(spot: Spot): boolean {
    const { land, plan } = this.polity.world, { x, y } = squareAt(spot);
    const isClear = (tile: Tile, radiusTiles: number): boolean =>
      apart(tile, [x, y]) > radiusTiles + BERTH_TILES;
    return plan.settlements.every(({ centre, radiusTiles }) => isClear(centre, radiusTiles)) &&
      plan.sites.every(({ entrance, radiusTiles }) => isClear(entrance, radiusTiles)) &&
      isInOpenCountry(spot, land.terrain);
  }

  #waysideAt(spot: Spot): Omit<Wayside, "going"> {
    const { land, plan, time } = this.polity.world, { x, y } = squareAt(spot);
    const town = bestOf(plan.settlements, ({ centre }) => -apart(centre, [x, y]))
      ?.id as SettlementId;
    return { spot, town, danger: dangerAt(land.danger, [x, y], isNight(time)) };
  }
}

import { isWayClear } from "../action/movement.ts";
import { findPath } from "../action/paths.ts";
import { squareAt } from "../action/terrain.ts";
import { followPath, turnTowards, type Walker } from "../action/walking.ts";
import {
  centreOf,
  distance,
  facingTowards,
  isNight,
  type PersonId,
  type Point,
  type Spot,
  TICKS_PER_SECOND,
  TILE,
} from "../core/mod.ts";
import { type BuildingPlan, Ground } from "../land/mod.ts";
import { type Bruises, isSmarting } from "./bruises.ts";
import type { VillagerView } from "./protocol.ts";
import type { Standings, Station } from "./stations.ts";
import type { World } from "./world.ts";

export interface VillagerBody extends VillagerView, Walker {
  person: PersonId;
  home: BuildingPlan;
  station: Station;
  /** The places near home where people linger. */
  haunts: readonly Spot[];
  /** Where they stand or are going, which nobody else will take. */
  standing: Spot;
  /** Units a tick. */
  pace: number;
  restTicks: number;
  /** Those who are talking with them. */
  company: Set<Point>;
  bruises?: Bruises;
}

export const REST_TICKS = { least: 3 * TICKS_PER_SECOND, most: 12 * TICKS_PER_SECOND };
const PATH_TILES = 300;
const PATHS_PER_TICK = 2;
const OUTING_CHANCE = 0.35;
const STROLL_TRIES = 10;
const ELBOW_ROOM = 1.5 * TILE;

/** What villagers do from tick to tick. */
export class Strolls {
  #pathsLeft = 0;

  constructor(
    private readonly world: World,
    private readonly on: { standings: Standings; heroesNear(spot: Spot, units: number): unknown[] },
  ) {}

  tick(bodies: Iterable<VillagerBody>): void {
    this.#pathsLeft = PATHS_PER_TICK;
    for (const body of bodies) this.#step(body);
  }

  /** Somewhere to go: mostly about their own door, and never where another is or is going. */
  aimFor({ home, haunts }: Pick<VillagerBody, "home" | "haunts">): Spot | null {
    const { luck, land } = this.world;
    for (let tries = STROLL_TRIES; tries > 0; tries--) {
      const isOuting = haunts.length > 0 && luck.chance(OUTING_CHANCE);
      const from = isOuting ? luck.pick(haunts) : centreOf(home.door);
      const x = from.x + luck.between(-3, 3) * TILE, y = from.y + luck.between(0, 2) * TILE;
      const spot = { ...from, x, y };
      const isFree = this.on.standings.hasElbowRoom(spot) &&
        isWayClear(from, spot, land.openGround) && this.#isFitToStandOn(spot);
      if (isFree && this.on.heroesNear(spot, ELBOW_ROOM).length === 0) return spot;
    }
    return null;
  }

  /** Not in anyone's door, nor hidden behind a roof, a wall or a tree. */
  #isFitToStandOn(spot: Spot): boolean {
    const { land } = this.world, square = squareAt(spot), { space, x, y } = square;
    return land.terrain.groundAt(square) !== Ground.doorway &&
      land.doorsNear(spot, { x: 0, y: 0 }).length === 0 &&
      !land.openGround.isSolid(space, x, y + 1) && !land.openGround.isSolid(space, x, y + 2);
  }

  #step(body: VillagerBody): void {
    const { land, luck } = this.world;
    if (isSmarting(body, this.world.time)) return;
    if (body.company.size > 0) {
      const [guest = body] = body.company;
      body.act = "idle";
      body.facing = facingTowards(body, guest);
    } else if (body.path.length > 0) {
      body.act = "walk";
      followPath(body, body.pace, land.openGround);
    } else if (--body.restTicks > 0) {
      if (body.act === "walk") body.act = "idle";
    } else if (body.station !== "street" || this.#pathsLeft-- > 0) {
      body.restTicks = luck.within(REST_TICKS);
      if (body.station === "yard") this.#work(body);
      else if (body.station === "street") this.#setOut(body);
      else body.facing = luck.pick(["south", "south", "west", "east"]);
    }
  }

  #setOut(body: VillagerBody): void {
    const { standings } = this.on, { openGround } = this.world.land;
    // Someone who was stopped on the way first finishes their walk.
    const aim = distance(body, body.standing) > TILE / 2 ? body.standing : this.aimFor(body);
    const path = aim && findPath(body, aim, { obstacles: openGround, mostTiles: PATH_TILES });
    if (!aim || !path) return;
    standings.release(body.standing);
    standings.take(aim);
    Object.assign(body, { path, standing: aim });
  }

  /** A worker turns to the block, anvil or crop beside them, and to the street to rest. */
  #work(body: VillagerBody): void {
    const { space, x, y } = squareAt(body), { land, time } = this.world;
    body.act = body.act === "work" || isNight(time) ? "idle" : "work";
    if (body.act === "idle") body.restTicks >>= 2;
    const work = ([[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]] as const)
      .find((tile) => land.openGround.isSolid(space, ...tile));
    if (work && body.act === "work") turnTowards(body, centreOf(work));
    else body.facing = "south";
  }
}

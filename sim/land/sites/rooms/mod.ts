import type { Tile } from "../../../core/mod.ts";
import { grown, tilesIn } from "../../area.ts";
import { Ground, Prop } from "../../tiles.ts";
import type { Mouth } from "../floors/passages.ts";
import { explore, type GraphDoor, isCarried, type SiteGraph, type Token } from "../graph.ts";
import type { Chest, Fitting, SiteLayout, TrialRules } from "../layout.ts";
import { TASTES } from "../plot/tastes.ts";
import type { SitePlan } from "../site_plan.ts";
import type { Puzzle } from "../trials/mod.ts";
import { type Brief, PUZZLE_WALK_TILES } from "./briefs.ts";
import type { Chamber } from "./chamber.ts";
import { byNorthWall, enthrone, install, openDoorway, type Placing } from "./fittings.ts";
import { onWalls } from "./furniture.ts";
import { MANNERS } from "./manners/mod.ts";
import { postFoes } from "./posts.ts";
import { setTraps } from "./traps.ts";

/** A room that has its floor, walls and passages, and nothing in it. */
export interface Shell {
  brief: Brief;
  chamber: Chamber;
  mouths: Mouth[];
}

type Kinds = "levers" | "trials" | "traps" | "chests" | "kegs" | "tablets" | "posts";

/** All that one room adds to its site's layout. */
export interface Contents extends Pick<SiteLayout, Kinds> {
  haven: Tile;
  /** Its stairs and holes, by their doors. */
  doorways: Map<number, Placing>;
}

interface Job extends Shell {
  site: SitePlan;
  graph: SiteGraph;
}

/** Fits a room out: first what must be there, and then whatever furniture still finds a place. */
export function fitOut(shell: Shell, of: { site: SitePlan; graph: SiteGraph }): Contents {
  const job = { ...shell, ...of }, { brief, chamber, mouths, graph } = job, { room } = brief;
  const manner = MANNERS[of.site.form], here = { room: room.id, floor: room.floor };
  chamber.claim(mouths.flatMap(({ way }) => way), "way");
  const rules = brief.puzzle ? setPuzzle(chamber, brief.puzzle) : room.trial && FIGHT;
  const doorways = new Map(
    graph.doors.filter((door) => isDoorwayIn(door, room.id))
      .map((door) => [door.id, openStairs(door, job)]),
  );
  // A bar is lifted at its door, and the boss gives way by dying.
  const worked = room.gives.find((token) => /^(switch|sluice)/.test(token)) ?? null;
  const levers = worked && !rules ? [{ ...here, ...setLever(chamber, worked) }] : [];
  const { chests, tablets } = setPrizes(job);
  const kegs = hasKeg(job) ? [install(chamber, Prop.bombKeg, byNorthWall(chamber, -5)).tile] : [];
  const arrivals = [
    ...mouths.map(({ inside }) => inside),
    ...[...doorways.values()].map(({ front }) => front),
  ];

  const traps = !room.isTrapped ? [] : setTraps(chamber, {
    hardness: brief.hardness,
    flameShare: manner.flameShare,
    isGuarding: chests.length > 0,
    mouths,
  });
  const ornaments = manner.ornaments.filter((prop) => !room.isDark || prop !== Prop.sconce);
  for (const arrange of [...brief.furniture, ...manner.finish]) arrange(chamber);
  if (ornaments.length > 0) onWalls(ornaments)(chamber);
  if (room.isDark) douse(chamber);
  const fitting = (tile: Tile): Fitting => ({ ...here, tile });
  return {
    haven: arrivals[0] ?? chamber.middle,
    doorways,
    levers,
    trials: rules ? [{ ...here, gives: worked, ...rules }] : [],
    traps: traps.map((trap) => ({ ...here, ...trap })),
    chests,
    kegs: kegs.map(fitting),
    tablets: tablets.map(fitting),
    posts: postFoes(chamber, { brief, graph, arrivals }).map((post) => ({ ...here, ...post })),
  };
}

const FIGHT: TrialRules = { kind: "fight" };

function setPuzzle(chamber: Chamber, puzzle: Puzzle): TrialRules {
  const { sheet } = chamber, area = chamber.centred(puzzle.width, puzzle.height);
  const at = ([x, y]: Tile): Tile => [area.x + x, area.y + y];
  chamber.pave(area, Ground.mosaic);
  chamber.claim(tilesIn(grown(area, PUZZLE_WALK_TILES)), "way");
  chamber.claim(tilesIn(area), "puzzle");
  return puzzle.setOn({
    at,
    lay: (tile, ground) => sheet.lay(at(tile), ground),
    set: (tile, prop) => sheet.set(at(tile), prop),
  });
}

function isDoorwayIn({ kind, from, to }: GraphDoor, room: number): boolean {
  return kind === "stairs" ? from === room || to === room : kind === "drop" && from === room;
}

/**
 * Stairs onward are at the north wall and stairs back at the south, so that a key that is still held
 * on arrival carries nobody straight back.
 */
function openStairs(door: GraphDoor, { site, graph, brief: { room }, chamber }: Job): Placing {
  const { area, middle } = chamber, flank = MANNERS[site.form].pillar;
  const isOnward = door.kind === "stairs" && door.from === room.id;
  const prop = isOnward === TASTES[site.kind].climbs ? Prop.stairsUp : Prop.stairsDown;
  if (isOnward) return openDoorway(chamber, prop, { ...byNorthWall(chamber, -1), flank });
  if (room.id === graph.goal) {
    return openDoorway(chamber, prop, { ...byNorthWall(chamber, 3), flank });
  }
  if (door.kind === "drop") {
    return openDoorway(chamber, Prop.hole, {
      near: [area.x + area.width - 2, area.y + 1],
      flank: null,
    });
  }
  const near: Tile = [middle[0] - 1, area.y + area.height];
  return openDoorway(chamber, prop, { near, faces: [0, -1], isBacked: true, flank });
}

function setLever(
  chamber: Chamber,
  gives: Token,
): { tile: Tile; before: Prop; after: Prop; gives: Token } {
  const [before, after] = gives.startsWith("sluice")
    ? [Prop.sluice, Prop.turnedSluice]
    : [Prop.lever, Prop.pulledLever];
  return { tile: install(chamber, before, byNorthWall(chamber, -1)).tile, before, after, gives };
}

function setPrizes(job: Job): { chests: Chest[]; tablets: Tile[] } {
  const { site, brief: { room, puzzle }, chamber } = job;
  const light = room.isDark ? Prop.urn : MANNERS[site.form].light;
  const chest = (tile: Tile, worth: Chest["worth"]): Chest => {
    const holds = room.gives.find(isCarried) ?? null, isSealed = room.trial !== null;
    return { room: room.id, floor: room.floor, tile, holds, worth, isSealed };
  };
  if (room.role === "goal") {
    const tiles = enthrone(chamber, [Prop.greatChest, Prop.tablet], light);
    return { chests: tiles.slice(0, 1).map((at) => chest(at, "goal")), tablets: tiles.slice(1) };
  }
  const prop = room.trial ? Prop.sealedChest : Prop.siteChest, isSecret = room.role === "secret";
  const tiles = room.role !== "vault" && !isSecret
    ? []
    : puzzle
    ? [install(chamber, prop, byNorthWall(chamber, -1)).tile]
    : enthrone(chamber, [prop], light);
  return {
    chests: tiles.map((tile) => chest(tile, isSecret ? "secret" : "common")),
    tablets: hasTablet(job) ? [install(chamber, Prop.tablet, byNorthWall(chamber, -4)).tile] : [],
  };
}

/** In the entrance, at the foot of each stair, in each secret, and before a large site's lair. */
function hasTablet({ graph, brief: { room } }: Job): boolean {
  const isBeforeLair = graph.doors.some(({ from, to }) => from === room.id && to === graph.lair);
  const isLanding = graph.doors.some(({ kind, to }) => kind === "stairs" && to === room.id);
  return room.role === "entrance" || room.role === "secret" || isLanding ||
    (isBeforeLair && graph.floors > 1);
}

/** Where bombs are found, and beside cracked walls: but never where a keg would give them early. */
function hasKeg({ graph, brief: { room } }: Job): boolean {
  if (room.gives.includes("bombs")) return true;
  return graph.doors.some(({ kind, from }) => kind === "cracked" && from === room.id) &&
    !explore(graph, { without: "bombs" }).reached.has(room.id);
}

/** Nothing burns in a dark room. An urn takes the place of each light, and so closes no way. */
function douse({ sheet, tiles }: Chamber): void {
  for (const [x, y] of tiles) {
    const prop = sheet.propAt(x, y);
    if (prop === Prop.brazier || prop === Prop.candles) sheet.set([x, y], Prop.urn);
  }
}

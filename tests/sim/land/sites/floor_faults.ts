import type { Tile } from "../../../../sim/core/mod.ts";
import { around, contains, everyTile, tilesIn } from "../../../../sim/land/area.ts";
import { Ground, Prop, PROP_RULES } from "../../../../sim/land/mod.ts";
import { explore, isCarried, type SiteLayout } from "../../../../sim/land/sites/mod.ts";
import { isAt, shutUp, sidesOf, Survey, tilesOf } from "./survey.ts";

/** Whatever lets someone into a room that the graph keeps them out of, or the other way about. */
export function* doorFaults(layout: SiteLayout): Generator<string> {
  const { graph, rooms, gates, stairs } = layout;
  for (const { id, kind, needs, from, to } of graph.doors) {
    const own = gates.filter((gate) =>
      gate.door === id && gate.kind === kind && gate.needs === needs
    );
    const ends = stairs.filter(({ door }) => door === id).map(({ room }) => room);
    const wanted = kind === "stairs" ? [from, to] : kind === "drop" ? [from] : [];
    if (`${ends}` !== `${wanted}` || own.length !== Number(ends.length === 0)) {
      yield `door ${id} is not built`;
    }
  }
  for (let floor = 0; floor < graph.floors; floor++) {
    // With all razed and corners cut, this errs on the side of a leak.
    const survey = shutUp(layout, floor).raze(), owners = new Map<number, number>();
    const here = rooms.filter((room) => room.floor === floor);
    for (const { id, haven } of here) {
      for (const at of survey.walk(haven, { cutsCorners: true }).keys()) {
        if (owners.has(at)) return yield `room ${id} leaks into ${owners.get(at)}`;
        owners.set(at, id);
      }
    }
    const ownerOf = (tile: Tile) => owners.get(survey.indexOf(tile));
    for (const { door, kind, needs, sides, changes } of gates.filter((g) => g.floor === floor)) {
      const { from, to } = graph.doors[door];
      if (needs === null) {
        if (!new Survey(layout, floor).walk(sides[0]).has(survey.indexOf(sides[1]))) {
          yield `door ${door} is blocked`;
        }
      }
      if (`${sides.map(ownerOf)}` !== `${[from, to]}`) yield `door ${door} joins the wrong rooms`;
      if (needs === null || kind === "gap") continue;
      if (!sides.every((side) => changes.some(({ tile }) => sidesOf(side).some(isAt(tile))))) {
        yield `door ${door} is out of reach`;
      }
      if (changes.some(({ tile, before }) => survey.propAt(tile) !== before)) {
        yield `door ${door} is not as it says`;
      }
      for (const { tile, after } of changes) survey.set(tile, after);
      const reached = survey.walk(sides[0]);
      const opened = here.filter(({ haven }) => reached.has(survey.indexOf(haven)));
      if (`${opened.map(({ id }) => id)}` !== `${[from, to].sort((a, b) => a - b)}`) {
        yield `door ${door} opens ${opened.length} rooms`;
      }
      for (const { tile, before } of changes) survey.set(tile, before);
    }
    for (const { door, room, to } of stairs.filter((stair) => stair.to.floor === floor)) {
      const other = graph.doors[door].from + graph.doors[door].to - room;
      if (ownerOf(to.tile) !== other) yield `stair ${door} leads astray`;
    }
  }
}

/** Walls that are missing or too thin, and doorways that lead nowhere. */
export function* wallFaults(layout: SiteLayout): Generator<string> {
  for (const [floor, { width, height }] of layout.floors.entries()) {
    if (width > 160 || height > 160) yield `floor ${floor} is ${width} by ${height}`;
    const survey = new Survey(layout, floor);
    const isWall = (x, y) => survey.ground[y * width + x] === Ground.wall;
    const isBuilt = (x, y) => (survey.ground[y * width + x] ?? Ground.void) !== Ground.void;
    const doorways = layout.stairs.filter((stair) => stair.floor === floor).map(({ tile }) => tile);
    const marks: Prop[] = [Prop.stairsUp, Prop.stairsDown, Prop.hole];
    if (!doorways.every((tile) => marks.includes(survey.propAt(tile)))) yield "a stair is unmarked";
    if (floor === 0) doorways.push(layout.wayOut.doorway);
    const count = survey.ground.filter((ground) => ground === Ground.doorway).length;
    if (
      count !== doorways.length || doorways.some((at) => survey.groundAt(at) !== Ground.doorway)
    ) {
      yield `floor ${floor} has a stray doorway`;
    }
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        if (!isBuilt(x, y) || isWall(x, y) || survey.groundAt([x, y]) === Ground.doorway) continue;
        if (!everyTile(around([x, y], 1), isBuilt)) yield `${[floor, x, y]} touches the void`;
        if (isWall(x, y - 1) && !isWall(x, y - 2)) yield `${[floor, x, y]} has a thin north wall`;
      }
    }
  }
}

/** Whatever cannot be reached from its room's haven without touching the room's puzzle. */
export function* fittingFaults(layout: SiteLayout): Generator<string> {
  const { graph, wayOut } = layout, surveys = layout.floors.map((_, at) => shutUp(layout, at));
  for (const { id, floor, haven, area } of layout.rooms) {
    const survey = surveys[floor];
    const own = <T extends { room: number }>(all: T[]) => all.filter(({ room }) => room === id);
    const puzzle = own(layout.trials).flatMap(tilesOf);
    const traps = own(layout.traps), harmful = [...puzzle, ...traps.map(({ tile }) => tile)];
    const reached = survey.walk(haven, { shuns: puzzle });
    const isSafe = (tile: Tile) =>
      survey.isOpen(tile) && reached.has(survey.indexOf(tile)) && !harmful.some(isAt(tile));
    const stands = [
      haven,
      ...id === graph.entrance ? [wayOut.inside] : [],
      ...layout.gates.flatMap(({ door, sides }) =>
        graph.doors[door].from === id ? [sides[0]] : graph.doors[door].to === id ? [sides[1]] : []
      ),
      ...layout.stairs.filter(({ to }) => to.floor === floor && contains(area, ...to.tile))
        .map(({ to }) => to.tile),
      ...own(layout.posts).map(({ tile }) => tile),
    ];
    for (const tile of stands) if (!isSafe(tile)) yield `room ${id}: nobody can stand at ${tile}`;
    const handled: [Tile, Prop][] = [
      ...own(layout.levers).map(({ tile, before }): [Tile, Prop] => [tile, before]),
      ...own(layout.kegs).map(({ tile }): [Tile, Prop] => [tile, Prop.bombKeg]),
      ...own(layout.tablets).map(({ tile }): [Tile, Prop] => [tile, Prop.tablet]),
      ...own(layout.stairs).map(({ tile }): [Tile, Prop] => [tile, survey.propAt(tile)]),
      ...own(layout.chests).map(({ tile, isSealed, worth }): [Tile, Prop] => [
        tile,
        isSealed ? Prop.sealedChest : worth === "goal" ? Prop.greatChest : Prop.siteChest,
      ]),
    ];
    for (const [tile, prop] of handled) {
      const isThere = survey.propAt(tile) === prop && contains(area, ...tile);
      if (!isThere || !sidesOf(tile).some(isSafe)) yield `room ${id}: ${tile} is out of reach`;
    }
    for (const { tile, before, periodTicks, activeTicks } of traps) {
      if (survey.propAt(tile) !== before || periodTicks - activeTicks < 60) yield `trap ${tile}`;
    }
  }
}

/** Whatever a room should hold by the graph and does not, or holds too early. */
export function* contentFaults(layout: SiteLayout): Generator<string> {
  const { graph } = layout, unarmed = explore(graph, { without: "bombs" }).reached;
  for (const { id, gives, trial, role, isTrapped } of graph.rooms) {
    const own = <T extends { room: number }>(all: T[]) => all.filter(({ room }) => room === id);
    const chests = own(layout.chests), ranks = own(layout.posts).map(({ rank }) => rank);
    const carried = chests.flatMap(({ holds }) => holds ?? []);
    const worked = [...own(layout.levers), ...own(layout.trials)].flatMap((by) => by.gives ?? []);
    const claims = {
      "holds what it gives": `${carried}` === `${gives.filter(isCarried)}`,
      "works what it gives": `${worked}` === `${gives.filter((token) => /^s/.test(token))}`,
      "has its trial": own(layout.trials).length === Number(trial !== null),
      "rewards its trial": !trial || chests.length + worked.length > 0,
      "seals chests for a trial": chests.every(({ isSealed }) => isSealed === (trial !== null)),
      "has foes for a fight": trial !== "fight" || ranks.length > 0,
      "has its traps": own(layout.traps).length >= 6 === isTrapped,
      "has the boss if it is the lair": ranks.filter((rank) => rank === "boss").length ===
        Number(role === "lair"),
      "is safe if it is the entrance": role !== "entrance" || ranks.length === 0,
      "has a tablet at either end": !["entrance", "goal"].includes(role) ||
        own(layout.tablets).length > 0,
      "has a chest if it is a prize": !["secret", "goal"].includes(role) ||
        chests[0]?.worth === role,
      "gives no bombs early": own(layout.kegs).length === 0 || gives.includes("bombs") ||
        !unarmed.has(id),
      "has a keg with its bombs": !gives.includes("bombs") || own(layout.kegs).length > 0,
    };
    for (const [claim, isTrue] of Object.entries(claims)) if (!isTrue) yield `room ${id}: ${claim}`;
  }
}

/** The lair needs a clear 13 by 10, and a body three tiles across must reach all of its floor. */
export function* lairFaults(layout: SiteLayout): Generator<string> {
  const { floor, area } = layout.rooms[layout.graph.lair], survey = new Survey(layout, floor);
  const isClear = (x, y) => contains(area, x, y) && survey.isOpen([x, y]);
  const tiles = tilesIn(area);
  if (!tiles.some(([x, y]) => everyTile({ x, y, width: 13, height: 10 }, isClear))) {
    yield "no arena";
  }
  for (const tile of tiles.filter(([x, y]) => isClear(x, y))) {
    const isReached = tilesIn(around(tile, 1)).some((at) => everyTile(around(at, 1), isClear));
    if (!isReached) yield `a nook at ${tile}`;
  }
  if (tiles.filter((tile) => PROP_RULES[survey.propAt(tile)].solid).length > 4) yield "clutter";
}

import { findPath } from "../../action/paths.ts";
import { nameOfRoom } from "../../action/sites/room_names.ts";
import { squareAt } from "../../action/terrain.ts";
import { centreOf } from "../../core/mod.ts";
import { sitePastsIn } from "../../folk/sites/mod.ts";
import { floorOfSpace, Prop } from "../../land/mod.ts";
import { explore, type Token, TOOLS } from "../../land/sites/graph.ts";
import type { Gate, Stair, Trial } from "../../land/sites/layout.ts";
import type { HeroBody } from "../foreground.ts";
import { hasTool } from "./chests.ts";
import type { Delve } from "./delve.ts";
import type { Garrison } from "./garrison.ts";
import { isAtHand } from "./handles.ts";
import { keyNamed } from "./keys.ts";
import type { ChartMark, SiteView, Task } from "./messages.ts";
import { progressOf } from "./puzzles.ts";
import { platesCovered, tilesOf } from "./trials.ts";

const SEARCHED_TILES = 1200;

const GATE_MARKS: Partial<Record<Gate["kind"], ChartMark["kind"]>> = {
  locked: "lock",
  great: "great_lock",
  portcullis: "gate",
  barred: "gate",
  thicket: "gate",
  flooded: "gate",
  channel: "gate",
  cracked: "crack",
  gap: "gap",
};

/** The site as one who is in it knows it. */
export function viewOf(delve: Delve, body: HeroBody, garrison: Garrison): SiteView {
  const { plan: { id, kind, entrance }, layout, state, world } = delve,
    { room } = delve.about(body);
  const trial = layout.trials.find((each) => each.room === room);
  const isWanted = (key: Token): boolean =>
    layout.gates.some(({ needs, door }) => needs === key && !state.opened.includes(door));
  return {
    id,
    name: sitePastsIn(world.records).get(id).name,
    kind,
    entrance,
    floors: layout.floors.length,
    rooms: layout.rooms.length,
    floor: delve.floorOf(body),
    room,
    roomName: nameOfRoom(world.lore, { site: id, rooms: layout.rooms, room }),
    isCleared: state.clearedAt !== null,
    isShutIn: isShutIn(delve, body),
    keys: delve.delver(body).keys.filter(isWanted).map(keyNamed),
    task: trial && !state.passed.includes(room) ? taskOf(delve, trial, garrison) : null,
    marks: marksFor(delve, body),
  };
}

/**
 * No plan shuts anyone in. But a hero may have lost their key by logging out beyond a drop, have
 * joined a friend beyond a gap, or have had pegs raised round them by somebody else.
 */
export function isShutIn(delve: Delve, body: HeroBody): boolean {
  const { layout: { graph, rooms, trials, chests }, state, world } = delve,
    { room } = delve.about(body);
  const { keys, looted } = delve.delver(body),
    tools = TOOLS.filter((it) => hasTool(delve, body, it));
  const held: Token[] = [...keys, ...tools, ...state.given];
  const taken = looted.map((index) => chests[index]?.holds);
  const asItStands = {
    entrance: graph.entrance,
    rooms: graph.rooms.map((each) => ({
      ...each,
      gives: each.gives.filter((it) => !taken.includes(it)),
    })),
    doors: graph.doors.map((door) =>
      state.opened.includes(door.id) || held.some((it) => it === door.needs)
        ? { ...door, needs: null }
        : door
    ),
  };
  if (!explore(asItStands, { from: room }).reached.has(graph.entrance)) return true;
  const trial = trials.find((each) => each.room === room), haven = rooms[room]?.haven;
  const isInRoom = world.land.sites.roomAt(body)?.id === room;
  if (!haven || !isInRoom || trial?.kind !== "toggle" && trial?.kind !== "blocks") return false;
  const handles = trial.kind === "toggle" ? trial.switches : [trial.resetStone];
  return !findPath(body, centreOf(haven), {
    obstacles: world.land.terrain,
    mostTiles: SEARCHED_TILES,
    isNearEnough: (tile) => handles.some((handle) => isAtHand(centreOf(tile), handle)),
  });
}

function taskOf(delve: Delve, trial: Trial, garrison: Garrison): Task {
  const progress = progressOf(delve, trial), { worked } = progress;
  const done: Task["done"] = [worked.length, tilesOf(trial).length];
  const until = Math.min(...worked.map((each) => each.until ?? Infinity));
  const timed = (ticks: number | null): Partial<Task> =>
    ticks === null || until === Infinity ? {} : { clock: [until - ticks, until] };
  switch (trial.kind) {
    case "fight": {
      const hint = garrison.isLurkingIn(trial.room) ? " Something here is only keeping still." : "";
      return { text: `Beat all who guard this room.${hint}`, done: garrison.tollOf(trial.room) };
    }
    case "order": {
      const verb = trial.by === "lever" ? "Pull the levers" : "Tread the plates";
      return { text: `${verb} in the order of their marks.`, done };
    }
    case "race":
      return { text: "Tread every plate before the first one rises.", done, ...timed(trial.ticks) };
    case "tread":
      return { text: "Tread every plate, and none twice.", done };
    case "torches": {
      const isLinked = trial.turns.some(({ length }) => length > 0);
      const text = isLinked
        ? "Light every torch. Each lights or puts out those that it is joined to."
        : "Have every torch burning at once.";
      return { text, done, ...timed(trial.burnTicks) };
    }
    case "blocks":
      return {
        text: "Push a block onto every plate.",
        done: [platesCovered(trial, progress), trial.plates.length],
      };
    case "toggle":
      return {
        text: `Reach the lever. The ${trial.by === "orb" ? "orbs" : "wheels"} change the way.`,
      };
  }
}

function marksFor(delve: Delve, body: HeroBody): ChartMark[] {
  const { layout, state, world } = delve, { graph } = layout, { seen, looted } = delve.delver(body);
  const mark = (kind: ChartMark["kind"], { floor, tile }: Omit<ChartMark, "kind">): ChartMark => (
    { kind, floor, tile }
  );
  const isSeen = ({ room }: { room: number }): boolean => seen.includes(room);
  const isClimb = ({ floor, tile: [x, y] }: Stair): boolean => {
    const tiles = layout.floors[floor];
    return tiles?.prop[y * tiles.width + x] === Prop.stairsUp;
  };
  const gates = layout.gates.flatMap(({ door, kind, floor, needs, changes, sides }) => {
    const { from = -1, to = -1 } = graph.doors[door] ?? {}, shown = GATE_MARKS[kind];
    // The way to a secret is for the eye to find.
    const isKnown = [from, to].some((room) => seen.includes(room)) &&
      [from, to].every((room) => graph.rooms[room]?.role !== "secret" || seen.includes(room));
    if (!shown || !isKnown || state.opened.includes(door)) return [];
    const key = needs && kind === "locked" ? keyNamed(needs).key : null;
    const tile = changes[0]?.tile ?? sides[seen.includes(from) ? 0 : 1];
    return { ...mark(shown, { floor, tile }), ...key !== null && { key } };
  });
  const purse = world.folk.heroes.get(body.hero).lostPurse?.spot;
  const lying = purse && floorOfSpace(purse.space);
  const { x = 0, y = 0 } = purse ? squareAt(purse) : {};
  return [
    mark("way_out", { floor: 0, tile: layout.wayOut.doorway }),
    ...gates,
    ...layout.stairs.filter(isSeen)
      .map((stair) => mark(isClimb(stair) ? "stairs_up" : "stairs_down", stair)),
    ...layout.chests.filter((chest, index) => isSeen(chest) && !looted.includes(index))
      .map((chest) => mark("chest", chest)),
    ...layout.levers.filter((lever) => isSeen(lever) && !state.given.includes(lever.gives))
      .map((lever) => mark("lever", lever)),
    ...layout.posts.filter((post) =>
      post.rank === "boss" && isSeen(post) && state.clearedAt === null
    )
      .map((post) => mark("boss", post)),
    ...lying?.delve === delve.id ? [mark("purse", { floor: lying.floor, tile: [x, y] })] : [],
  ];
}

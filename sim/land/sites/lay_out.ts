import { hashText, Random, type Tile } from "../../core/mod.ts";
import { Ground } from "../tiles.ts";
import { digFloor } from "./floors/mod.ts";
import type { GraphDoor, SiteGraph } from "./graph.ts";
import type { SiteLayout, Stair } from "./layout.ts";
import { graphOf } from "./plot/mod.ts";
import { briefsOf } from "./rooms/briefs.ts";
import { type Contents, fitOut, type Shell } from "./rooms/mod.ts";
import type { SitePlan } from "./site_plan.ts";

/** A site's floors and all that is on them. It follows from the plan alone, and realises `graphOf`. */
export function layOut(site: SitePlan): SiteLayout {
  const graph = graphOf(site), random = new Random(hashText("layout", site.salt));
  const briefs = briefsOf(site, graph, random);
  const floors = Array.from({ length: graph.floors }, (_, floor) =>
    digFloor({
      kind: site.kind,
      floor,
      briefs: briefs.filter(({ room }) => room.floor === floor),
      doors: graph.doors.filter((door) =>
        isPassage(door) && graph.rooms[door.from]?.floor === floor
      ),
    }, random));
  const shells = floors.flatMap(({ shells }) => shells)
    .sort((a, b) => a.brief.room.id - b.brief.room.id);
  const wayOut = cutWayOut(shells[graph.entrance]);
  const rooms = shells.map((shell) => ({ ...shell, ...fitOut(shell, { site, graph }) }));
  return {
    graph,
    floors: floors.map(({ sheet }) => sheet.tiles),
    rooms: rooms.map(({ brief: { room: { id, floor }, purpose }, chamber: { area }, haven }) => (
      { id, floor, purpose, area, haven }
    )),
    wayOut,
    gates: floors.flatMap(({ gates }) => gates),
    stairs: stairsOf(graph, rooms),
    levers: rooms.flatMap(({ levers }) => levers),
    trials: rooms.flatMap(({ trials }) => trials),
    traps: rooms.flatMap(({ traps }) => traps),
    chests: rooms.flatMap(({ chests }) => chests),
    kegs: rooms.flatMap(({ kegs }) => kegs),
    tablets: rooms.flatMap(({ tablets }) => tablets),
    posts: rooms.flatMap(({ posts }) => posts),
  };
}

function isPassage({ kind }: GraphDoor): boolean {
  return kind !== "stairs" && kind !== "drop";
}

/** In the middle of the entrance's south wall, beyond which no room lies. */
function cutWayOut(entrance: Shell | undefined): SiteLayout["wayOut"] {
  if (!entrance) throw new RangeError("A site has no entrance.");
  const { chamber: { sheet, middle }, mouths } = entrance, x = middle[0] - 1;
  let y = middle[1];
  while (sheet.isDug(x, y + 1)) y++;
  sheet.lay([x, y + 1], Ground.doorway);
  const way = [0, 1, 2].flatMap((up): Tile[] => [[x, y - up], [x + 1, y - up]]);
  mouths.unshift({ way, inside: [x, y - 2], isNorthSouth: true });
  return { doorway: [x, y + 1], inside: [x, y] };
}

/** Stairs lead to the front of their other end. A drop has none, and leads to a room's haven. */
function stairsOf(graph: SiteGraph, rooms: readonly Contents[]): Stair[] {
  return graph.doors.flatMap(({ id: door, from, to }) =>
    [[from, to] as const, [to, from] as const].flatMap(([room, other]): Stair[] => {
      const tile = rooms[room]?.doorways.get(door)?.tile, there = rooms[other];
      if (!tile || !there) return [];
      const floorOf = (id: number): number => graph.rooms[id]?.floor ?? 0;
      const landing = there.doorways.get(door)?.front ?? there.haven;
      return [{
        door,
        room,
        floor: floorOf(room),
        tile,
        to: { floor: floorOf(other), tile: landing },
      }];
    })
  );
}

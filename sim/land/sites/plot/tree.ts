import { hashPoint, type Random, type Tile } from "../../../core/mod.ts";
import type { DoorKind, GraphDoor, GraphRoom, Role, SiteGraph, Token } from "../graph.ts";
import { MOST_FLOORS, type SiteKind, type SitePlan } from "../site_plan.ts";
import { FOOTPRINTS, isBeside } from "./footprints.ts";
import { bestOf } from "./tastes.ts";

const MOST_ROOMS_ON_ONE_FLOOR = 11;
const ROOMS_A_FLOOR = 9;
/** Fewer rooms than this cannot both mirror each other and make a ring. */
const ROOMS_FOR_A_LOOP = 6;

/** A room while its site is being plotted. */
export interface Node {
  room: GraphRoom;
  /** The room before it on the first way from the entrance, and the door from there. */
  above: { node: Node; door: GraphDoor } | null;
  below: Node[];
}

/** A site whose doors make a tree, until loops are added to it. */
export class Plot {
  readonly nodes: Node[] = [];
  readonly doors: GraphDoor[] = [];
  readonly lair: Node;
  readonly goal: Node;
  readonly entrance: Node;
  readonly floors: number;

  constructor({ kind, rooms }: Pick<SitePlan, "kind" | "rooms">, random: Random) {
    this.floors = rooms <= MOST_ROOMS_ON_ONE_FLOOR
      ? 1
      : Math.min(MOST_FLOORS, Math.max(2, Math.round(rooms / ROOMS_A_FLOOR + random.next() - 0.5)));
    let last = this.entrance = this.#add(null, { floor: 0, cell: [0, 0], role: "entrance" });
    for (let floor = 0, left = rooms - 2; floor < this.floors; floor++) {
      const share = Math.ceil(left / (this.floors - floor));
      const count = floor === 0 ? Math.min(left, Math.max(share, ROOMS_FOR_A_LOOP)) : share;
      left -= count;
      if (floor > 0) {
        last.room.role = "stairs";
        last = this.#add(last, { floor, cell: [0, 0], role: "stairs" });
      }
      last = this.#spread(last, { cells: FOOTPRINTS[kind](count, random), kind, random });
    }
    const { floor, cell: [x, y] } = last.room;
    this.lair = this.#add(last, { floor, cell: [x, y - 1], role: "lair" });
    this.goal = this.#add(this.lair, { floor, cell: [x, y - 2], role: "goal" });
  }

  join(from: Node, to: Node, { kind, needs }: { kind: DoorKind; needs: Token | null }): GraphDoor {
    const ends = { from: from.room.id, to: to.room.id };
    const door = { id: this.doors.length, ...ends, kind, needs, oneWay: kind === "drop" };
    this.doors.push(door);
    return door;
  }

  graph(): SiteGraph {
    this.#measureDepths();
    return {
      floors: this.floors,
      rooms: this.nodes.map(({ room }) => room),
      doors: this.doors,
      entrance: this.entrance.room.id,
      lair: this.lair.room.id,
      goal: this.goal.room.id,
    };
  }

  /** While it is plotted a room's depth is that in the tree, which an open loop may cut short. */
  #measureDepths(): void {
    const depths = new Map([[this.entrance.room.id, 0]]);
    const ways = this.doors.filter((door) =>
      door.kind === "open" || this.nodes[door.to]?.above?.door === door
    );
    for (const [id, depth] of depths) {
      for (const { from, to } of ways) {
        const other = from + to - id;
        if ((from === id || to === id) && !depths.has(other)) depths.set(other, depth + 1);
      }
    }
    for (const { room } of this.nodes) room.depth = depths.get(room.id) ?? room.depth;
  }

  #add(parent: Node | null, place: { floor: number; cell: Tile; role: Role }): Node {
    const room: GraphRoom = {
      id: this.nodes.length,
      floor: place.floor,
      cell: [place.cell[0], place.cell[1]],
      role: place.role,
      depth: parent ? parent.room.depth + 1 : 0,
      gives: [],
      trial: null,
      isDark: false,
      isTrapped: false,
    };
    const node: Node = { room, above: null, below: [] };
    this.nodes.push(node);
    if (!parent) return node;
    const kind = parent.room.floor === room.floor ? "open" : "stairs";
    node.above = { node: parent, door: this.join(parent, node, { kind, needs: null }) };
    parent.below.push(node);
    return node;
  }

  /** Joins a floor's cells by Prim's rule, and returns the one from which the way goes on, northwards. */
  #spread(
    first: Node,
    { cells, kind, random }: { cells: Tile[]; kind: SiteKind; random: Random },
  ): Node {
    const joined = [first], salt = random.below(1 << 30), { floor } = first.room;
    // A temple's doors mirror each other, and its way runs straight up the middle.
    const ease = ([x, y]: Tile): number =>
      kind !== "temple" ? hashPoint(x, y, salt) : x === 0 ? 2 : hashPoint(Math.abs(x), y, salt);
    for (let left = cells.slice(1); left.length > 0;) {
      const ways = joined.flatMap((node) =>
        left.filter((cell) => isBeside(cell, node.room.cell)).map((cell) => ({ node, cell }))
      );
      const way = bestOf(
        ways,
        ({ node: { room }, cell }) => ease([cell[0] + room.cell[0], cell[1] + room.cell[1]]),
      );
      if (!way) throw new RangeError("A floor's cells must touch.");
      joined.push(this.#add(way.node, { floor, cell: way.cell, role: "passage" }));
      left = left.filter((cell) => cell !== way.cell);
    }
    if (kind !== "dungeon") {
      return bestOf(joined, ({ room: { cell: [x, y] } }) => -100 * y - Math.abs(x)) ?? first;
    }
    const tops = joined.slice(1).filter(({ room: { cell: [x, y] } }) =>
      !cells.some((cell) => cell[0] === x && cell[1] < y)
    );
    // With rooms beyond it, the way on is seen on the way to its key.
    return bestOf(tops, ({ room, below }) => room.depth + (below.length > 0 ? 3 : 0)) ?? first;
  }
}

/** A room, and each before it back to the entrance. */
export function lineOf(node: Node): Node[] {
  const line = [node];
  for (let at = node; at.above; at = at.above.node) line.push(at.above.node);
  return line;
}

/** The doors of the tree between two rooms. */
export function wayBetween(a: Node, b: Node): GraphDoor[] {
  const doors: GraphDoor[] = [];
  while (a !== b) {
    if (a.room.depth < b.room.depth) [a, b] = [b, a];
    if (!a.above) break;
    doors.push(a.above.door);
    a = a.above.node;
  }
  return doors;
}

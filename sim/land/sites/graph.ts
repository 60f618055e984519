/** A site as rooms and doors, before it has any tiles. */
export interface SiteGraph {
  floors: number;
  /** A room's id is its index, and so is a door's. */
  rooms: GraphRoom[];
  doors: GraphDoor[];
  entrance: number;
  /** The boss's room, which is the only way to the goal. */
  lair: number;
  goal: number;
}

export const TOOLS = ["hook", "bombs", "fire"] as const;
export type Tool = typeof TOOLS[number];

/** What a room gives and a door needs. Each is given once in a site, and none is used up. */
export type Token =
  | Tool
  | "great key"
  | "boss"
  | `${"key" | "switch" | "sluice" | "bar"} ${number}`;

export type DoorKind =
  | "open"
  /** A false wall. */
  | "hidden"
  | "locked"
  | "great"
  /** Raised by a lever, a trial or the boss's death. */
  | "portcullis"
  /** A shortcut, unbarred from the room that gives its bar. */
  | "barred"
  | "cracked"
  | "thicket"
  | "gap"
  /** Drained by a sluice. */
  | "flooded"
  /** Bridged by rafts once a sluice fills it. */
  | "channel"
  | "stairs"
  /** A hole in the floor, or the back stair from the goal: the only doors that go one way. */
  | "drop";

export interface GraphDoor {
  id: number;
  /** The room from which it is usually first seen. */
  from: number;
  to: number;
  kind: DoorKind;
  needs: Token | null;
  oneWay: boolean;
}

/** What must be done in a room before it gives anything. */
export type TrialKind = "fight" | "levers" | "pegs" | "blocks" | "plates" | "torches" | "tides";

export type Role = "entrance" | "passage" | "stairs" | "vault" | "secret" | "lair" | "goal";

export interface GraphRoom {
  id: number;
  floor: number;
  /** Its column and row in its floor's grid. Rooms that share a door are side by side in it. */
  cell: [column: number, row: number];
  role: Role;
  /** Doors passed on the shortest way from the entrance, with no shortcut open. */
  depth: number;
  gives: Token[];
  trial: TrialKind | null;
  isDark: boolean;
  isTrapped: boolean;
}

export function isTool(token: Token): token is Tool {
  return TOOLS.some((tool) => tool === token);
}

/** Whether it lies in a chest and is carried. Any other token is a change to the site itself. */
export function isCarried(token: Token): boolean {
  return isTool(token) || token.includes("key");
}

/** The rooms in reach of someone who picks up all that they find but `without`, and what they hold. */
export function explore(
  { rooms, doors, entrance }: Pick<SiteGraph, "rooms" | "doors" | "entrance">,
  { without, from = entrance }: { without?: Token; from?: number } = {},
): { reached: Set<number>; held: Set<Token> } {
  const reached = new Set([from]), held = new Set<Token>();
  for (let known = 0; known < reached.size + held.size;) {
    known = reached.size + held.size;
    for (const id of reached) {
      for (const token of rooms[id]?.gives ?? []) if (token !== without) held.add(token);
    }
    for (const door of doors) {
      if (door.needs !== null && !held.has(door.needs)) continue;
      if (reached.has(door.from)) reached.add(door.to);
      if (reached.has(door.to) && !door.oneWay) reached.add(door.from);
    }
  }
  return { reached, held };
}

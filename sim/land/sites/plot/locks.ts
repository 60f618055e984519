import type { Random } from "../../../core/mod.ts";
import { type DoorKind, isTool, type Token, type Tool, TOOLS } from "../graph.ts";
import { SITE_ROOMS } from "../site_plan.ts";
import { bestOf, draw, type LockKind, type Taste } from "./tastes.ts";
import { lineOf, type Node, type Plot, wayBetween } from "./tree.ts";

export const DOOR_OF_TOOL = { hook: "gap", bombs: "cracked", fire: "thicket" } as const;

const ROOMS_A_SECRET = 7;
/** How many rooms a lock should open. */
const ROOMS_A_LOCK = 3;
/** Further than this, nobody could tell what a switch had done. */
const SWITCH_REACH_DOORS = 3;

/** A locked door, by the room behind it, and the room that opens it. */
export interface Lock {
  behind: Node;
  giver: Node;
}

/** The door into a room, and the rooms that locking it would shut off. */
interface Cut {
  node: Node;
  shut: Node[];
}

/** Whether the way to the key leads through the room where the lock is seen. */
function isOnTheWay({ behind, giver }: Lock): boolean {
  return lineOf(giver).some((node) => node === behind.above?.node);
}

/** Whether a lock is met, and left for later, before its key can be had. */
export function isSeenFirst(lock: Lock, dues: Dues): boolean {
  const seenFrom = lock.behind.above?.node;
  if (!seenFrom || seenFrom === lock.giver) return false;
  return isOnTheWay(lock) || dues(seenFrom).size < dues(lock.giver).size;
}

export function hideSecrets(plot: Plot, random: Random): void {
  const ends = plot.nodes.filter(({ room, below }) => room.role === "passage" && !below.length);
  // Half of the dead ends are left for keys.
  const count = Math.min(Math.round(plot.nodes.length / ROOMS_A_SECRET), ends.length >> 1);
  for (const { room } of random.shuffled(ends).slice(0, count)) room.role = "secret";
}

/**
 * Works back from the lair: hides the last lock's key, shuts off a few rooms with another lock, and
 * repeats in what is left. So every key lies before its lock. Returned in the order they are opened.
 */
export function chainLocks(plot: Plot, random: Random): Lock[] {
  const locks: Lock[] = [];
  let open = plot.nodes.filter(({ room }) => !["lair", "goal", "secret"].includes(room.role));
  for (let behind: Node | undefined = plot.lair; behind;) {
    const givers = open.filter((node) => isFree(node, locks));
    const giver = chooseGiver(behind, { givers, open, random });
    if (!giver) break;
    const lock: Lock = { behind, giver };
    locks.unshift(lock);
    if (plot.nodes.length === SITE_ROOMS.fewest) break;
    const shutBy = (node: Node): Node[] => open.filter((other) => lineOf(other).includes(node));
    // Shutting off either the key or the lock makes the new lock one that must be opened.
    const cuts: Cut[] = [...lineOf(giver), ...lineOf(behind).slice(1)]
      .filter(({ above }) => above?.door.kind === "open")
      .map((node) => ({ node, shut: shutBy(node) }))
      .filter(({ shut }) => open.some((node) => !shut.includes(node) && isFree(node, locks)));
    const cut: Cut | undefined = bestOf(
      cuts,
      ({ shut }) =>
        Number(shut.includes(giver)) - Math.abs(shut.length - ROOMS_A_LOCK) + 2 * random.next(),
    );
    open = open.filter((node) => !cut?.shut.includes(node));
    behind = cut?.node;
  }
  return locks;
}

function isFree(node: Node, locks: readonly Lock[]): boolean {
  return node.room.role === "passage" && !locks.some(({ giver }) => giver === node);
}

function chooseGiver(
  behind: Node,
  { givers, open, random }: { givers: Node[]; open: Node[]; random: Random },
): Node | undefined {
  return bestOf(givers, (giver) =>
    4 * Number(isOnTheWay({ behind, giver })) +
    3 * Number(!giver.below.some((node) => open.includes(node))) -
    5 * Math.abs(giver.room.floor - behind.room.floor) -
    8 * Number(giver === behind.above?.node) -
    Math.abs(wayBetween(giver, behind).length - 4) / 2 + 2 * random.next());
}

/** Gives each lock its kind and its token, and shuts the secrets and the goal. */
export function forgeLocks(
  plot: Plot,
  { locks, taste, random }: { locks: Lock[]; taste: Taste; random: Random },
): void {
  const drawn: LockKind[] = [];
  const shut = ({ above }: Node, kind: DoorKind, needs: Token | null): void => {
    if (above) Object.assign(above.door, { kind, needs });
  };
  for (const { behind, giver } of locks) {
    const isNear = giver.room.floor === behind.room.floor &&
      wayBetween(giver, behind).length <= SWITCH_REACH_DOORS + 1;
    const allows = (kind: LockKind): boolean =>
      isToolLock(kind) ? !drawn.includes(kind) : kind === "locked" || isNear;
    const [kind, token]: [DoorKind, Token] = behind === plot.lair
      ? ["great", "great key"]
      : lockOf(draw(taste.locks, { random, drawn, allows }), plot);
    shut(behind, kind, token);
    giver.room.gives.push(token);
  }
  shut(plot.goal, "portcullis", "boss");
  plot.lair.room.gives.push("boss");
  const tools = drawn.filter(isToolLock);
  for (const node of plot.nodes.filter(({ room }) => room.role === "secret")) {
    const tool = tools.includes("bombs") && random.chance(0.35)
      ? "bombs"
      : random.pick([null, null, ...tools]);
    shut(node, tool ? DOOR_OF_TOOL[tool] : "hidden", tool);
  }
}

function isToolLock(kind: LockKind): kind is Tool {
  return TOOLS.some((tool) => tool === kind);
}

function lockOf(kind: LockKind, plot: Plot): [DoorKind, Token] {
  if (isToolLock(kind)) return [DOOR_OF_TOOL[kind], kind];
  const word = kind === "locked" ? "key" : kind === "portcullis" ? "switch" : "sluice";
  return [kind, nextToken(word, plot)];
}

export function nextToken(word: "key" | "switch" | "sluice" | "bar", { doors }: Plot): Token {
  return `${word} ${doors.filter(({ needs }) => needs?.startsWith(`${word} `)).length + 1}`;
}

/** For each room, every token that someone standing in it must have found. */
export type Dues = (node: Node) => ReadonlySet<Token>;

export function duesOf({ nodes }: Plot): Dues {
  const known = new Map<Node, Set<Token>>();
  const dues = (node: Node): Set<Token> => {
    let owed = known.get(node);
    if (owed) return owed;
    owed = new Set(node.above ? dues(node.above.node) : []);
    const needs = node.above?.door.needs;
    const giver = needs && nodes.find(({ room }) => room.gives.includes(needs));
    if (giver) owed = owed.add(needs).union(dues(giver));
    known.set(node, owed);
    return owed;
  };
  return dues;
}

export function toolsOf({ nodes }: Plot): { tool: Tool; giver: Node }[] {
  return nodes.flatMap((giver) => giver.room.gives.filter(isTool).map((tool) => ({ tool, giver })));
}

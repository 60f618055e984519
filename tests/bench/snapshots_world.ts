/** The seeded world that every codec is asked to send. */
import { Random } from "../../sim/core/random.ts";

export const ROUNDS_PER_SECOND = 20;

/** Positions are in 1/16 px and a tile is 16 px, so 256 tiles fill a uint16 exactly. */
const TILE = 256;
export const HALF_VIEW_WIDTH = 24 * TILE;
export const HALF_VIEW_HEIGHT = 16 * TILE;

const SEED = 1;
const TURN_CHANCE = 0.05;
const HP_CHANCE = 0.02;
const ACTION_CHANCE = 0.01;

export interface Workload {
  players: number;
  npcs: number;
  width: number;
  height: number;
}

export const WORKLOADS = {
  world: { players: 500, npcs: 2000, width: 256 * TILE, height: 256 * TILE },
  // Half a view across, so that every player sees all the others.
  crowd: { players: 200, npcs: 0, width: 24 * TILE, height: 16 * TILE },
} satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;

const FIELDS = ["breed", "x", "y", "facing", "action", "hp"] as const;

export type Sent = Record<"id" | typeof FIELDS[number], number>;

export interface Actor extends Sent {
  type: "actor";
  space: number;
}

export type Send = (player: number, payload: Uint8Array) => void;

export interface Codec {
  /** Sends each player one payload. The world has been stepped since the last call. */
  round(send: Send): void;
}

/** A codec with real clients, whose beliefs can be compared with the truth. */
export interface Rehearsal {
  round(): void;
  /** Null for a player who has no client. */
  viewOf(player: number): Sent[] | null;
}

/** An actor's id is its index. Players come first, then walking NPCs, then standing NPCs. */
export class World {
  readonly actors: Actor[] = [];
  readonly #walkers: { x: number; y: number; vx: number; vy: number }[] = [];
  readonly #random = new Random(SEED);

  constructor(readonly workload: Workload) {
    const { players, npcs, width, height } = workload, random = this.#random;
    for (let id = 0; id < players + npcs; id++) {
      const x = random.below(width), y = random.below(height);
      const breed = id < players ? 0 : 1 + random.below(15), facing = random.below(8);
      this.actors.push({ id, type: "actor", space: 0, breed, x, y, facing, action: 0, hp: 100 });
      if (id >= players + npcs / 2) continue;
      this.#walkers.push({ x, y, vx: 0, vy: 0 });
      this.#turn(id);
    }
  }

  step() {
    const { width, height } = this.workload, random = this.#random;
    this.#walkers.forEach((walker, id) => {
      const x = walker.x + walker.vx, y = walker.y + walker.vy;
      const blocked = x < 0 || y < 0 || x >= width || y >= height;
      if (!blocked) {
        this.actors[id].x = (walker.x = x) | 0;
        this.actors[id].y = (walker.y = y) | 0;
      }
      if (blocked || random.chance(TURN_CHANCE)) this.#turn(id);
    });
    for (const actor of this.actors) {
      if (random.chance(HP_CHANCE)) actor.hp = random.below(256);
      if (random.chance(ACTION_CHANCE)) actor.action = random.below(8);
    }
  }

  /** Whether a view holds exactly what a player should see. */
  isTrueView(player: number, view: Sent[]): boolean {
    const { x, y } = this.actors[player];
    const truth = this.actors.filter((actor) =>
      actor.x >= x - HALF_VIEW_WIDTH && actor.x < x + HALF_VIEW_WIDTH &&
      actor.y >= y - HALF_VIEW_HEIGHT && actor.y < y + HALF_VIEW_HEIGHT
    );
    const believed = new Map(view.map((sent) => [sent.id, sent]));
    return view.length === truth.length &&
      truth.every((actor) =>
        FIELDS.every((name) => believed.get(actor.id)?.[name] === actor[name])
      );
  }

  #turn(id: number) {
    const turns = this.#random.next();
    const speed = (4 + this.#random.next()) * TILE / ROUNDS_PER_SECOND;
    this.#walkers[id].vx = speed * Math.cos(turns * 2 * Math.PI);
    this.#walkers[id].vy = speed * Math.sin(turns * 2 * Math.PI);
    this.actors[id].facing = Math.round(turns * 8) & 7;
  }
}

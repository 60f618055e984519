/** The real server and real clients, through the interface that any game uses. */
import { flag, NetClient, NetServer, type Protocol, slide, uint } from "../../sim/engine/mod.ts";
import {
  type Actor,
  type Codec,
  HALF_VIEW_HEIGHT,
  HALF_VIEW_WIDTH,
  type Rehearsal,
  ROUNDS_PER_SECOND,
  type Send,
  type World,
} from "./snapshots_world.ts";

const TICKS_PER_ROUND = 3;
const ROUND_MS = 1000 / ROUNDS_PER_SECOND;

interface BenchShapes {
  object: Actor;
  player: Pick<Actor, "space" | "x" | "y" | "facing" | "action" | "hp">;
  input: { facing: number; walking: boolean };
  toServer: unknown;
  toClient: unknown;
}

const PROTOCOL: Protocol<BenchShapes> = {
  version: "bench",
  types: {
    actor: {
      fields: { breed: uint(4), facing: uint(3), action: uint(3), hp: uint(8) },
      interpolate: slide,
    },
  },
  player: { facing: uint(3), action: uint(3), hp: uint(8) },
  input: { facing: uint(3), walking: flag() },
  idleInput: { facing: 0, walking: false },
  parseMessage: (value) => value,
  settings: {
    tickRate: ROUNDS_PER_SECOND * TICKS_PER_ROUND,
    snapshotRate: ROUNDS_PER_SECOND,
    viewHalfWidth: HALF_VIEW_WIDTH,
    viewHalfHeight: HALF_VIEW_HEIGHT,
  },
};

/** What the clients sent before one round. */
export type Batch = { link: number; bytes: Uint8Array }[];

/** Each round reads a batch from `uplink`, and runs three ticks. */
export function engineCodec({ actors, workload }: World, uplink: Batch[]): Codec {
  let send: Send, round = 0;
  // The workload moves the actors, and its cost is left out for every codec.
  const game = { processInputState() {}, gameLoop() {}, receivedMessage() {} };
  const server = new NetServer<BenchShapes, Actor>(PROTOCOL, game, {
    send: (link, bytes) => send(link, bytes),
    close(link, { reason }) {
      throw new Error(`Link ${link} was closed: ${reason}`);
    },
  });
  for (const actor of actors) server.add(actor);
  // So that each round's first tick is the one that takes a snapshot.
  for (let tick = 1; tick < TICKS_PER_ROUND; tick++) server.tick();
  for (let player = 0; player < workload.players; player++) server.connect(player, actors[player]);
  return {
    round(to) {
      send = to;
      for (const { link, bytes } of uplink[round++]) server.receive(link, bytes);
      for (let tick = 0; tick < TICKS_PER_ROUND; tick++) server.tick();
    },
  };
}

/** Fills `uplink`. The server is deterministic, so a timed run can be fed it with no clients. */
export function engineRehearsal(world: World, uplink: Batch[]): Rehearsal {
  const codec = engineCodec(world, uplink);
  const packets: Batch = [];
  const clients = world.actors.slice(0, world.workload.players).map((actor) =>
    new NetClient(PROTOCOL, {
      gatherInputState: () => ({ facing: actor.facing, walking: true }),
      gameLoop: (_, state) => ({ ...state }),
      receivedMessage() {},
    }, { send: (bytes) => packets.push({ link: actor.id, bytes }) })
  );
  return {
    round() {
      const nowMs = uplink.length * ROUND_MS;
      for (const client of clients) client.update(nowMs);
      uplink.push(packets.splice(0));
      codec.round((player, payload) => clients[player].receive(payload, nowMs));
    },
    viewOf: (player) => clients[player].latestWorldState(),
  };
}

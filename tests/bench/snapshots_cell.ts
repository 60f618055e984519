/**
 * One pass over one codec and workload: `snapshots_cell.ts verify|time WORKLOAD CODEC FILE` prints
 * its figures as JSON. `verify` leaves in FILE what the clients sent, and `time` reads it.
 */
import process from "node:process";
import { deserialize, serialize } from "node:v8";
import type { Batch } from "./snapshots_engine.ts";
import {
  type Codec,
  type Rehearsal,
  ROUNDS_PER_SECOND,
  type Workload,
  type WorkloadName,
  WORKLOADS,
  World,
} from "./snapshots_world.ts";

const WARM_UP_ROUNDS = 100;
const TIMED_ROUNDS = 100;
const REPEATS = 3;
const ROUNDS = WARM_UP_ROUNDS + REPEATS * TIMED_ROUNDS;
/** Each round checks a different share of the players, as finding the truth is slow. */
const CHECK_EVERY = 7;

export type Checks = ReturnType<typeof verify>;
export type Costs = ReturnType<typeof time>;

interface Contender {
  rehearsal(world: World, uplink: Batch[]): Rehearsal;
  codec(world: World, uplink: Batch[]): Codec;
}

async function colyseus(options: { views: boolean }): Promise<Contender> {
  const { colyseusCodec, colyseusRehearsal } = await import("./snapshots_colyseus.ts");
  return {
    rehearsal: (world) => colyseusRehearsal(world, options),
    codec: (world) => colyseusCodec(world, options),
  };
}

export const CONTENDERS = {
  async engine(): Promise<Contender> {
    const { engineCodec, engineRehearsal } = await import("./snapshots_engine.ts");
    return { rehearsal: engineRehearsal, codec: engineCodec };
  },
  colyseus: () => colyseus({ views: true }),
  colyseusBroadcast: () => colyseus({ views: false }),
};

export type CodecName = keyof typeof CONTENDERS;

export function verify(
  workload: Workload,
  contender: Contender,
  { rounds = ROUNDS, uplink = [] as Batch[] },
) {
  const world = new World(workload), rehearsal = contender.rehearsal(world, uplink);
  let checkedStates = 0, wrongStates = 0, inView = 0;
  for (let round = 0; round < rounds; round++) {
    world.step();
    rehearsal.round();
    for (let player = round % CHECK_EVERY; player < workload.players; player += CHECK_EVERY) {
      const view = rehearsal.viewOf(player);
      if (!view) continue;
      checkedStates++;
      inView += view.length;
      if (!world.isTrueView(player, view)) wrongStates++;
    }
  }
  return { checkedStates, wrongStates, meanInView: inView / checkedStates };
}

/** CPU time of the whole process, so garbage collection counts and waiting for a core does not. */
function cpuMsPerRound(rounds: number, round: () => void): number {
  const start = process.cpuUsage();
  for (let i = 0; i < rounds; i++) round();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / rounds;
}

function time(workload: Workload, contender: Contender, uplink: Batch[]) {
  const world = new World(workload), codec = contender.codec(world, uplink);
  let bytes = 0;
  const send = (_: number, payload: Uint8Array) => bytes += payload.length;
  const round = () => {
    world.step();
    codec.round(send);
  };
  cpuMsPerRound(WARM_UP_ROUNDS, round);
  bytes = 0;
  const totals = Array.from({ length: REPEATS }, () => cpuMsPerRound(TIMED_ROUNDS, round));
  // The CPU clock is too coarse to start and stop each round, so the workload is subtracted.
  const workloadMs = cpuMsPerRound(REPEATS * TIMED_ROUNDS, () => world.step());
  const clientSeconds = workload.players * REPEATS * TIMED_ROUNDS / ROUNDS_PER_SECOND;
  return {
    msPerRound: totals.map((ms) => ms - workloadMs),
    bytesPerClientSecond: bytes / clientSeconds,
  };
}

/** Each round's packets share one buffer, as they do when they cross from a server's web thread. */
function packUplink(uplink: Batch[]): Uint8Array {
  return serialize(uplink.map((batch) => ({
    sizes: batch.map(({ link, bytes }) => [link, bytes.length]),
    bytes: Uint8Array.from(batch.flatMap(({ bytes }) => [...bytes])),
  })));
}

function unpackUplink(packed: Uint8Array): Batch[] {
  return deserialize(packed).map(({ sizes, bytes }) => {
    let end = 0;
    return sizes.map(([link, length]) => ({ link, bytes: bytes.subarray(end, end += length) }));
  });
}

if (import.meta.main) {
  const [pass, workloadName, codecName, file] = Deno.args;
  const workload = WORKLOADS[workloadName as WorkloadName];
  const contender = await CONTENDERS[codecName as CodecName]();
  if (pass === "verify") {
    const uplink: Batch[] = [];
    console.log(JSON.stringify(verify(workload, contender, { uplink })));
    await Deno.writeFile(file, packUplink(uplink));
  } else {
    console.log(JSON.stringify(time(workload, contender, unpackUplink(await Deno.readFile(file)))));
  }
}

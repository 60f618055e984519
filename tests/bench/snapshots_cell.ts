/** Measures one codec on one workload: `snapshots_cell.ts WORKLOAD CODEC` prints a `Cell`. */
import process from "node:process";
import {
  type Codec,
  type Rehearsal,
  ROUNDS_PER_SECOND,
  type Workload,
  type WorkloadName,
  WORKLOADS,
  World,
} from "./snapshots_world.ts";

const WARM_UP_ROUNDS = 40;
const TIMED_ROUNDS = 100;
const REPEATS = 5;
const ROUNDS = WARM_UP_ROUNDS + REPEATS * TIMED_ROUNDS;
/** Each round checks a different share of the players, as finding the truth is slow. */
const CHECK_EVERY = 7;

export interface Cell {
  msPerRound: number;
  bytesPerClientSecond: number;
  meanInView: number;
  checkedStates: number;
  wrongStates: number;
}

interface Contender {
  rehearsal(world: World): Rehearsal;
  codec(world: World): Codec;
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
    const uplink = [];
    return {
      rehearsal: (world) => engineRehearsal(world, uplink),
      codec: (world) => engineCodec(world, uplink),
    };
  },
  colyseus: () => colyseus({ views: true }),
  colyseusBroadcast: () => colyseus({ views: false }),
};

export type CodecName = keyof typeof CONTENDERS;

export function verify(workload: Workload, contender: Contender, rounds: number) {
  const world = new World(workload), rehearsal = contender.rehearsal(world);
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

function time(workload: Workload, contender: Contender) {
  const world = new World(workload), codec = contender.codec(world);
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
    msPerRound: totals.sort((a, b) => a - b)[REPEATS >> 1] - workloadMs,
    bytesPerClientSecond: bytes / clientSeconds,
  };
}

if (import.meta.main) {
  const workload = WORKLOADS[Deno.args[0] as WorkloadName];
  const contender = await CONTENDERS[Deno.args[1] as CodecName]();
  const cell: Cell = { ...verify(workload, contender, ROUNDS), ...time(workload, contender) };
  console.log(JSON.stringify(cell));
}

/** Plays a crowd of light bots against a server, and prints what the timed part of that cost. */
import { setPriority } from "node:os";
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { Caller } from "../../server/bots/caller.ts";
import { Crowd } from "../../server/bots/crowd.ts";
import { median, rounded, usageOfGroup } from "./measures.ts";
import type { Member } from "./realm_folder.ts";

export interface Outing {
  url: string;
  /** The process group of the server and its launcher. */
  group: number;
  members: Member[];
  warmUpSeconds: number;
  seconds: number;
  givesWay?: boolean;
}

const { url, group, members, warmUpSeconds, seconds, givesWay }: Outing = JSON.parse(
  await Deno.readTextFile(Deno.args[0]),
);

// Real players bring their own cores. `snapshotsPerClientSecond` and `idleBots` show if these are starved.
if (givesWay) {
  setPriority(19);
  // Where Linux shares the cores between sessions first, it is the session's priority that counts.
  await Deno.writeTextFile("/proc/self/autogroup", "19").catch(() => {});
}
const anyone = new Caller(url),
  crowd = new Crowd(anyone, { build: await anyone.build(), note: console.error });
for (const { token, round } of members) await crowd.seat(new Caller(url, token), round);
await sleep(1000 * warmUpSeconds);

const before = usageOfGroup(group), ownBefore = process.cpuUsage(), residentMb: number[] = [];
const played = await crowd.time(seconds, ({ p99Ms }) => {
  const minute = residentMb.push(Math.round(usageOfGroup(group).residentMb));
  if (seconds > 60) {
    console.error(`Minute ${minute}: ${residentMb.at(-1)} MB, 99% of ticks in ${p99Ms} ms`);
  }
});
const after = usageOfGroup(group), { user, system } = process.cpuUsage(ownBefore);
const cpuSeconds = after.cpuSeconds - before.cpuSeconds, quarter = Math.ceil(residentMb.length / 4);
const figures = {
  ...played,
  peakMb: Math.round(after.peakMb),
  // The first quarter is left out, since in it the crowd is still waking the world.
  memoryGrowth: rounded(
    median(residentMb.slice(-quarter)) / median(residentMb.slice(0, 2 * quarter).slice(-quarter)),
  ),
  serverCores: rounded(cpuSeconds / seconds),
  cpuMsPerPlayerSecond: rounded(1000 * cpuSeconds / seconds / members.length),
  botsCores: rounded((user + system) / 1e6 / seconds),
};

export type Figures = typeof figures;

console.log(JSON.stringify(figures));
Deno.exit();

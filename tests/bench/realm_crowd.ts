/** Plays a crowd of light bots against a server, and prints what the timed part of that cost. */
import process from "node:process";
import { setTimeout as sleep } from "node:timers/promises";
import { KEPT_SECONDS, type TickSummary } from "../../server/realm/tick_times.ts";
import { SIGN_IN_COOKIE } from "../../server/web/visitors.ts";
import { Commons, Deeds, LightBot, roam } from "../../sim/bot/crowd/mod.ts";
import { Seed, TICKS_PER_SECOND } from "../../sim/core/mod.ts";
import { usageOfGroup } from "./measures.ts";
import type { Member } from "./realm_folder.ts";

export interface Outing {
  url: string;
  /** The process group of the server and its launcher. */
  group: number;
  members: Member[];
  warmUpSeconds: number;
  seconds: number;
}

/** A bot has a frame on every third tick, so it sends about as many packets as a browser does. */
const FRAME_TICKS = 3;
const JOINING_GAP_MS = 20;

const { url, group, members, warmUpSeconds, seconds }: Outing = JSON.parse(
  await Deno.readTextFile(Deno.args[0]),
);

async function get(path: string) {
  const response = await fetch(url + path);
  if (!response.ok) throw new Error(`${path} gave ${response.status}: ${await response.text()}`);
  return response;
}

const [, build] = /name="build" content="([^"]+)"/.exec(await (await get("/")).text())!;
const commons = new Commons(build, async (address, deliver) => {
  deliver(await (await get(`/land/${address}`)).bytes());
});
const bots: LightBot[] = [], playing = new Set<LightBot>();
let dropped = 0;

function join({ token, round }: Member, index: number) {
  const headers = { origin: url, cookie: `${SIGN_IN_COOKIE.name}=${token}` };
  // Deno's sockets take headers. The DOM's types, under which this is checked, do not know it.
  const socket = new WebSocket(`${url.replace("http", "ws")}/ws`, { headers } as never);
  const send = (bytes: Uint8Array) => socket.send(bytes as Uint8Array<ArrayBuffer>);
  const bot = new LightBot(commons, { send });
  bot.follow(roam(bot, round, new Seed("crowd").stream(String(index))));
  bots.push(bot);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => playing.add(bot);
  socket.onmessage = ({ data }) => bot.receive(new Uint8Array(data), performance.now());
  socket.onclose = ({ code, reason }) => {
    playing.delete(bot);
    dropped++;
    console.error(`Bot ${index} lost its connection: ${code} ${reason}`);
  };
}

let tick = 0;
setInterval(() => {
  for (let at = tick++ % FRAME_TICKS; at < bots.length; at += FRAME_TICKS) {
    if (playing.has(bots[at])) bots[at].update(performance.now());
  }
}, 1000 / TICKS_PER_SECOND);

for (const [index, member] of members.entries()) {
  join(member, index);
  await sleep(JOINING_GAP_MS);
}
await sleep(1000 * warmUpSeconds);

const before = usageOfGroup(group), ownBefore = process.cpuUsage(), startMs = performance.now();
const walkedBefore = bots.map(({ tilesWalked }) => tilesWalked), minutes: TickSummary[] = [];
Object.assign(commons.deeds, new Deeds());
for (let left = seconds; left > 0; left -= KEPT_SECONDS) {
  const span = Math.min(left, KEPT_SECONDS);
  await sleep(1000 * span);
  minutes.push((await (await get(`/healthz?seconds=${span}`)).json()).ticks);
}
const after = usageOfGroup(group), { user, system } = process.cpuUsage(ownBefore);

const tally = {
  ...commons.deeds,
  seconds: (performance.now() - startMs) / 1000,
  players: bots.filter((bot) => playing.has(bot) && bot.hero).length,
  walked: bots.map(({ tilesWalked }, at) => tilesWalked - walkedBefore[at]),
  dropped,
  minutes,
  serverCpuSeconds: after.cpuSeconds - before.cpuSeconds,
  botsCpuSeconds: (user + system) / 1e6,
  peakMb: after.peakMb,
};
export type Tally = typeof tally;
console.log(JSON.stringify(tally));
Deno.exit();

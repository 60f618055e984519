import assert from "node:assert/strict";
import { join } from "node:path";
import { Bot, harvest } from "../../sim/bot/mod.ts";
import { Ending } from "../../sim/engine/mod.ts";
import { testWithPermissions } from "../support/permissions.ts";
import { until } from "../support/pilot.ts";
import { runCli, tempFolder } from "../support/program.ts";
import { startServer } from "../support/server.ts";
import { newPlayer } from "../support/visitor.ts";

/** The bot of the sandbox, on a real socket and real time. */
async function seatBot(url: string, name: string) {
  const visitor = await newPlayer(url, name), fetches: Promise<void>[] = [];
  const [, build] = /name="build" content="([^"]+)"/.exec((await visitor.get("/")).text)!;
  const socket = await visitor.connect();
  const bot = new Bot({
    build,
    transport: { send: (bytes) => socket.send(bytes) },
    fetchChunk: (address, deliver) =>
      fetches.push(visitor.get(`/land/${address}`).then(({ bytes }) => deliver(bytes))),
  });
  socket.on("message", (bytes: Uint8Array) => bot.receive(bytes, performance.now()));
  const frames = setInterval(() => bot.update(performance.now()), 16);
  async function dispose() {
    clearInterval(frames);
    socket.terminate();
    await Promise.allSettled([socket.closed, ...fetches]);
  }
  await until(`${name} to be ready`, () => bot.isReady);
  return { bot, socket, [Symbol.asyncDispose]: dispose };
}

testWithPermissions(
  "bad links end alone while a bot plays, and the whole run replays",
  async () => {
    await using folder = await tempFolder();
    const recording = join(folder.path, "run.recording");
    await using server = await startServer({ flags: ["--record", recording] });
    await using anna = await seatBot(server.url, "Anna");
    await using boris = await seatBot(server.url, "Boris");
    await using vera = await seatBot(server.url, "Vera");
    anna.bot.follow(harvest(anna.bot, "tree"));

    boris.socket.send(Uint8Array.of(255, 255, 255));
    assert.equal(await boris.socket.closed, Ending.malformed);

    // Ten seconds by the server's own count, during which Vera goes on sending but reads nothing.
    vera.socket.pause();
    const { net } = anna.bot.view, deadline = net.stats.snapshots + 200;
    await until("ten seconds of play", () => net.stats.snapshots >= deadline && !anna.bot.isBusy);
    vera.socket.resume();
    await until(
      "the stalled link to end",
      () => vera.socket.readyState === vera.socket.CLOSED,
      5000,
    );

    assert.equal(await server.stop("SIGINT"), 0);
    const { code, stdout } = await runCli("replay", recording, "--json");
    const outcome = JSON.parse(stdout);
    assert.deepEqual([code, outcome.missed, outcome.events.hero_began], [0, null, 3]);
    assert.ok(outcome.ticks > 600 && outcome.events.hero_harvested > 0);
  },
);

import assert from "node:assert/strict";
import { NetClient } from "../../../sim/engine/mod.ts";
import {
  Arena,
  fidget,
  type Guest,
  HOME,
  IDLE,
  LAGGY,
  move,
  type Sign,
  SPEED,
  TICK_MS,
} from "./arena.ts";

function delayMs(arena: Arena, guest: Guest): number {
  return (arena.server.time - guest.net.getWorldState()!.time) * TICK_MS;
}

function stepsOf(values: number[]): number[] {
  return values.slice(1).map((value, i) => value - values[i]);
}

/** The x that is drawn on each frame for a while. */
function film(arena: Arena, guest: Guest, ms: number, id?: number): number[] {
  const xs: number[] = [];
  guest.onFrame = () => xs.push(id ? guest.drawn(id)!.x : guest.net.getWorldState()!.player.x);
  arena.run(ms);
  guest.onFrame = () => {};
  return xs;
}

Deno.test("a key moves the player within two frames, even with 200 ms of fake lag", () => {
  const arena = new Arena(), guest = arena.join(LAGGY);
  guest.net.setFakeLag(200);
  arena.run(3000);
  guest.keys.x = 1;
  assert.ok(film(arena, guest, 100)[1] > HOME);
  assert.equal(guest.runner.x, HOME);
});

Deno.test("at 240 frames a second, the player and the world move a little on every frame", () => {
  const arena = new Arena(), ball = arena.addBall();
  const guest = arena.join({ ...LAGGY, framesPerSecond: 240 });
  arena.onLoop = () => ball.x += SPEED;
  guest.keys.x = 1;
  arena.run(2000);
  for (const id of [undefined, ball.id]) {
    const steps = stepsOf(film(arena, guest, 3000, id));
    assert.ok(steps.every((step) => Math.abs(step - SPEED / 4) <= 2), `${new Set(steps).values()}`);
  }
});

Deno.test("a type with no interpolation shows the nearest state", () => {
  const arena = new Arena(), guest = arena.join({ framesPerSecond: 240 });
  const sign = arena.add<Sign>({ type: "sign", words: "", lit: false, colour: "red" });
  arena.onLoop = () => sign.x = HOME + arena.server.time;
  arena.run(500);
  guest.onFrame = () => {
    const { time } = guest.net.getWorldState()!;
    assert.equal(guest.drawn(sign.id)!.x, HOME + Math.round(time / 3) * 3);
  };
  arena.run(500);
});

Deno.test("a late snapshot is extrapolated, for a bounded time", () => {
  const arena = new Arena(), guest = arena.join(), ball = arena.addBall();
  arena.onLoop = () => ball.x += 10;
  arena.run(1000);
  guest.seat.stall(2000);
  arena.run(1000);
  const last = guest.net.latestWorldState().find(({ id }) => id === ball.id)!;
  assert.equal(guest.drawn(ball.id)!.x, last.x + 10 * 6);
  assert.ok(guest.net.stats.silenceMs > 900 && guest.net.stats.snapshotBufferMs < 0);
});

Deno.test("a correction is smoothed unless that is switched off, and a teleport never is", () => {
  function shove({ teleport = false, smoothing = true }) {
    const arena = new Arena(), guest = arena.join(LAGGY);
    guest.net.switches.smoothing = smoothing;
    arena.run(1000);
    guest.runner.x += 300;
    if (teleport) arena.server.teleported(guest.runner);
    const xs = film(arena, guest, 1500);
    assert.equal(xs.at(-1), HOME + 300);
    return { leap: Math.max(...stepsOf(xs)), corrections: guest.net.stats.corrections };
  }
  const smoothed = shove({});
  assert.ok(smoothed.leap < 60 && smoothed.corrections === 1);
  assert.deepEqual(shove({ smoothing: false }), { leap: 300, corrections: 1 });
  assert.deepEqual(shove({ teleport: true }), { leap: 300, corrections: 0 });
});

Deno.test("a player who goes to another space is never shown among the things of the last", () => {
  const arena = new Arena(), guest = arena.join(LAGGY);
  arena.addBall();
  arena.addBall({ space: 9 });
  arena.run(1000);
  guest.runner.space = 9;
  guest.onFrame = () => {
    const { player, objects } = guest.net.getWorldState()!;
    assert.deepEqual(objects.map(({ space }) => space), [player.space, player.space]);
  };
  arena.run(1000);
  assert.equal(guest.net.playerState!.space, 9);
});

Deno.test("with prediction off, the player is drawn where the server had them", () => {
  const arena = new Arena(), guest = arena.join(LAGGY);
  guest.keys.x = 1;
  arena.run(2000);
  assert.ok(guest.net.getWorldState()!.player.x > guest.runner.x);
  guest.net.switches.prediction = false;
  assert.equal(guest.net.getWorldState()!.player.x, guest.drawn(guest.runner.id)!.x);
});

Deno.test("a game can reconcile in its own way", () => {
  const arena = new Arena(), { runner } = arena.join(), calls: number[][] = [];
  let replays = 0;
  const { client } = arena.stepper.join((transport) =>
    new NetClient(arena.protocol, {
      gatherInputState: () => IDLE,
      gameLoop: (keys, state, { replaying }) => (replays += +replaying, move(state, keys)),
      receivedMessage() {},
      reconcilePlayerState: (state, time) => (calls.push([state.x, time]), state),
    }, transport), LAGGY);
  arena.run(1000);
  runner.x += 5;
  arena.run(1000);
  assert.deepEqual([calls[0], replays, client.playerState!.x], [[HOME + 5, 63], 0, HOME + 5]);
});

Deno.test("the delay recovers after a 3 s stall, a jump of the clock or a change of lag", () => {
  const upsets: ((guest: Guest, arena: Arena) => void)[] = [
    (guest, arena) => (guest.seat.stall(3000), arena.run(3000)),
    (guest) => guest.seat.clockOffsetMs += 3_600_000,
    (guest) => guest.seat.clockOffsetMs -= 3_600_000,
    (guest) => guest.seat.clockOffsetMs -= 400,
    (guest, arena) => (guest.net.setFakeLag(900), arena.run(4000), guest.net.setFakeLag(0)),
  ];
  for (const upset of upsets) {
    const arena = new Arena(), guest = arena.join(LAGGY);
    fidget(guest);
    arena.run(2000);
    const usual = delayMs(arena, guest);
    upset(guest, arena);
    arena.run(3000);
    assert.ok(Math.abs(delayMs(arena, guest) - usual) < 20, `${upset}: ${delayMs(arena, guest)}`);
    assert.ok(guest.net.stats.inputBufferTicks <= 3, `${upset}`);
    const { corrections } = guest.net.stats;
    arena.run(3000);
    // One input may still be dropped as the buffer settles.
    assert.ok(guest.net.stats.corrections <= corrections + 1, `${upset}`);
  }
});

Deno.test("after ten hidden minutes, play resumes at once from the present", () => {
  const arena = new Arena(), guest = arena.join(LAGGY), ball = arena.addBall();
  arena.onLoop = () => ball.spin = arena.server.time;
  arena.run(1000);
  const usual = delayMs(arena, guest);
  guest.seat.hidden = true;
  arena.run(600_000);
  assert.equal(guest.seat.ending, null);

  const { gathered } = guest, { corrections } = guest.net.stats;
  guest.seat.hidden = false;
  guest.keys.x = 1;
  arena.stepper.tick();
  assert.equal(guest.gathered, gathered + 1);
  assert.ok(Math.abs(delayMs(arena, guest) - usual) < 25);
  const steps = stepsOf(film(arena, guest, 1000));
  assert.ok(steps.every((step) => Math.abs(step - SPEED) <= 2));
  assert.equal(guest.net.stats.corrections, corrections);
});

Deno.test("play is right with every counter started just below its wrap", () => {
  function play(startTime: number, clockOffsetMs: number) {
    const arena = new Arena({ startTime }), guest = arena.join({ ...LAGGY, clockOffsetMs });
    const trail: number[][] = [];
    fidget(guest);
    arena.onLoop = () => {
      const { server } = arena, seen = server.timeSeenBy(guest.player);
      const [drawn] = server.getWorldStateForPlayerAtTime(guest.player, seen);
      if (server.time > startTime + 30) trail.push([guest.runner.x, server.time - seen, drawn.x]);
    };
    arena.run(12_000);
    const { corrections, roundTripMs } = guest.net.stats;
    assert.deepEqual([corrections, guest.seat.ending], [0, null]);
    assert.ok(Math.abs(roundTripMs - 150) < 25);
    return trail;
  }
  const usual = play(0, 0);
  for (const wrap of [2 ** 12, 2 ** 16, 2 ** 27, 2 ** 31, 2 ** 32]) {
    assert.deepEqual(play(wrap - 100, 2 ** 16 - 2000), usual, `${wrap}`);
  }
});

Deno.test("other rates of ticks and snapshots work too", () => {
  for (const [tickRate, snapshotRate] of [[30, 30], [120, 12], [20, 10]]) {
    const arena = new Arena({ settings: { tickRate, snapshotRate } });
    const guest = arena.join({ roundTripMs: 60, jitterMs: 10 });
    fidget(guest);
    arena.run(5000);
    const { corrections, snapshots } = guest.net.stats;
    assert.ok(Math.abs(guest.gathered / tickRate - 5) < 0.3 && snapshots > 4.7 * snapshotRate);
    assert.equal(corrections, 0);
  }
});

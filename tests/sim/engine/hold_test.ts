import assert from "node:assert/strict";
import { Arena, HOME, IDLE, LAGGY, SPEED } from "./arena.ts";

function heldArena() {
  const arena = new Arena(), guest = arena.join(LAGGY), ball = arena.addBall();
  arena.onLoop = () => Object.assign(ball, { x: ball.x + 1, y: guest.runner.y });
  guest.keys.x = 1;
  arena.run(1010);
  arena.server.hold(true);
  arena.run(500);
  return { arena, server: arena.server, guest, ball };
}

Deno.test("while held nothing moves, and the client draws the newest state", () => {
  const { arena, server, guest, ball } = heldArena();
  const before = [server.time, ball.x, guest.runner.x, guest.gathered];
  arena.run(20_000);
  assert.deepEqual([server.time, ball.x, guest.runner.x, guest.gathered], before);
  const { time, player } = guest.net.getWorldState()!;
  assert.deepEqual([time, guest.drawn(ball.id)!.x, player.x], before.slice(0, 3));
  assert.equal(guest.net.playerState!.x, guest.runner.x);
  assert.deepEqual([guest.net.held, guest.seat.ending], [true, null]);
});

Deno.test("while held, messages, spawns and teleports still get through", () => {
  const { arena, server, guest } = heldArena();
  guest.net.sendMessage("go");
  server.sendMessage(guest.player, "gone");
  guest.runner.space = 4;
  server.teleported(guest.runner);
  const spawned = arena.addBall({ space: 4 });
  arena.run(300);
  assert.deepEqual([arena.heard, guest.news, guest.drawn(spawned.id)], [["go"], ["gone"], spawned]);
  assert.equal(guest.net.getWorldState()!.player.space, 4);
});

Deno.test("a step takes exactly that many inputs from the keys then held", () => {
  const { arena, server, guest, ball } = heldArena();
  for (const [ticks, y] of [[1, 1], [2, -1], [7, 1], [600, -1]]) {
    const { time } = server, { gathered } = guest, { y: startY } = guest.runner;
    guest.keys = { ...IDLE, y };
    server.step(ticks);
    arena.run(400 + ticks * 17);
    assert.deepEqual([server.time - time, guest.gathered - gathered], [ticks, ticks]);
    assert.equal(guest.runner.y - startY, y * ticks * SPEED);
    assert.equal(guest.net.getWorldState()!.player.y, guest.runner.y);
    assert.equal(guest.drawn(ball.id)!.x, HOME + server.time);
  }
  assert.throws(() => server.step(601), /from 1 to 600 ticks, not 601/);
});

Deno.test("a step from a running world uses none of the inputs still on their way", () => {
  const arena = new Arena(), guest = arena.join(LAGGY);
  guest.keys.x = 1;
  arena.run(1000);
  const { x } = guest.runner;
  arena.server.step(3);
  guest.onSnapshot = () => guest.keys = guest.net.held ? { ...IDLE, y: 1 } : guest.keys;
  arena.run(600);
  assert.deepEqual([guest.runner.x, guest.runner.y], [x, HOME + 3 * SPEED]);
});

Deno.test("a step does not wait long for a silent client", () => {
  const { arena, server, guest } = heldArena(), { time } = server;
  guest.seat.hidden = true;
  server.step(5);
  arena.run(1200);
  assert.equal(server.time, time + 5);
});

Deno.test("releasing resumes with no burst, no correction and no step back in time", () => {
  const { arena, server, guest } = heldArena();
  server.step(4);
  arena.run(5000);
  const { corrections } = guest.net.stats, { x } = guest.runner, { time } = server;
  let drawnTime = time, drawnX = x;
  guest.onFrame = () => {
    const world = guest.net.getWorldState()!;
    assert.ok(world.time >= drawnTime && world.time <= drawnTime + 3);
    assert.ok(world.player.x >= drawnX && world.player.x <= drawnX + 1.2 * SPEED);
    [drawnTime, drawnX] = [world.time, world.player.x];
  };
  server.hold(false);
  arena.run(2000);
  assert.ok(guest.runner.x - x <= (server.time - time) * SPEED && guest.runner.x - x > 100 * SPEED);
  assert.equal(guest.net.stats.corrections, corrections);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { Schema } from "../../../sim/engine/schema.ts";
import { decodeClientPacket, encodeClientPacket } from "../../../sim/engine/wire/client_packets.ts";
import { Arena, byId, fidget, type Guest, HOME, IDLE, LAGGY, type Thing } from "./arena.ts";
import { Churn, VIEW } from "./churn.ts";

/** Calls `judge` as the server uses each input, with what was on the screen when it was made. */
function watchScreen(
  arena: Arena,
  guest: Guest,
  judge: (screen: { time: number; objects: Thing[] }) => void,
) {
  const screens: { time: number; objects: Thing[] }[] = [], press = guest.onGather;
  guest.onGather = () => {
    press();
    screens.push(guest.net.getWorldState()!);
  };
  arena.onInput = (keys, runner) => {
    if (runner === guest.runner && keys !== IDLE) judge(screens.shift()!);
  };
}

Deno.test("the server rebuilds exactly what was on the screen, under a byte budget too", () => {
  const frameRate = fc.constantFrom(30, 60, 144), budget = fc.constantFrom(60, 4096);
  fc.assert(
    fc.property(fc.nat(), frameRate, budget, (seed, framesPerSecond, snapshotBudgetBytes) => {
      const arena = new Arena({ seed, settings: { ...VIEW, snapshotBudgetBytes } }),
        { server } = arena;
      const conditions = { ...LAGGY, framesPerSecond };
      const churn = new Churn(arena, { seed, guests: 2, conditions }), [guest] = churn.guests;
      let judged = 0, exact = 0;
      watchScreen(arena, guest, ({ time, objects }) => {
        const whole = ({ id }: Thing) => !(churn.brokenAt.get(id)! > time - 3);
        if (!whole(guest.runner)) return;
        judged++;
        if (server.timeSeenBy(guest.player) !== time) return;
        exact++;
        const rebuilt = byId(server.getWorldStateForPlayerAtTime(guest.player, time));
        assert.deepEqual(rebuilt.filter(whole), byId(objects).filter(whole));
        const near = server.getWorldStateForPlayerAtTime(guest.player, time, { radius: 400 });
        const { x, y } = guest.runner;
        assert.deepEqual(byId(near), rebuilt.filter((it) => Math.hypot(it.x - x, it.y - y) <= 400));
      });
      arena.run(4000);
      assert.ok(judged > 100 && exact >= 0.98 * judged, `${exact} of ${judged}`);
    }),
    { seed: 3, numRuns: 12 },
  );
});

Deno.test("at 150 ms with 30 of jitter, every input is used within the rewind cap", () => {
  for (const framesPerSecond of [30, 60, 240]) {
    const arena = new Arena(), guest = arena.join({ ...LAGGY, framesPerSecond });
    fidget(guest);
    const lags: number[] = [];
    watchScreen(arena, guest, ({ time }) => lags.push(arena.server.time - time));
    arena.run(30_000);
    assert.ok(lags.length > 1700 && Math.max(...lags) <= 18, `${Math.max(...lags)} ticks`);
  }
});

Deno.test("a dash that was in time on the screen beats a blow deferred to that screen", () => {
  const arena = new Arena(), { server } = arena, guest = arena.join(LAGGY);
  const BLOW_EVERY = 47;
  let answered = 0, landing = BLOW_EVERY, dodged = 0, blows = 0;
  guest.onGather = () => {
    const { time } = guest.net.getWorldState()!, next = Math.ceil(time / BLOW_EVERY) * BLOW_EVERY;
    // At the last moment: on the frame or two before the blow is drawn.
    guest.keys.dash = next - time < 2 && answered !== next;
    if (guest.keys.dash) answered = next;
  };
  arena.onLoop = () => {
    if (server.timeSeenBy(guest.player) < landing) return;
    landing += BLOW_EVERY;
    blows++;
    if (guest.runner.dash > 0) dodged++;
  };
  arena.run(40_000);
  assert.deepEqual({ dodged, blows }, { dodged: 50, blows: 50 });
});

/** The most, and the least, by which the server looks back for a client that shifts its claims. */
function rewindsOfLiar(roundTripMs: number, shiftTicks: number) {
  const arena = new Arena(),
    guest = arena.join({ roundTripMs }),
    schema = Schema.of(arena.protocol);
  const [read, written] = [0, 1].map(() => ({ schema, values: schema.input.initial }));
  guest.tamper = (bytes) => {
    const packet = decodeClientPacket(bytes, read);
    if (packet.kind === "inputs") {
      for (const input of packet.inputs) {
        input.seen += shiftTicks * 16;
      }
    }
    return [encodeClientPacket(packet, written)];
  };
  arena.run(2000);
  const rewinds: number[] = [];
  arena.onInput = () => rewinds.push(arena.server.time - arena.server.timeSeenBy(guest.player));
  arena.run(2000);
  return { most: Math.max(...rewinds), least: Math.min(...rewinds) };
}

Deno.test("a claimed time is held to what latency explains, to the cap and to the present", () => {
  const honest = rewindsOfLiar(0, 0).most;
  const liar = rewindsOfLiar(0, -100).most;
  assert.ok(liar <= honest + 6 && liar < 18, `${liar} against ${honest}`);
  assert.equal(rewindsOfLiar(600, -100).most, 18);
  assert.ok(rewindsOfLiar(0, 100).least >= 0);
});

Deno.test("a hidden player is never more than the cap behind", () => {
  const arena = new Arena(), guest = arena.join();
  arena.run(500);
  guest.seat.hidden = true;
  arena.run(2000);
  assert.equal(arena.server.timeSeenBy(guest.player), arena.server.time - 18);
});

Deno.test("nothing is drawn or hit between the ends of a teleport", () => {
  const arena = new Arena(), { server } = arena, guest = arena.join(LAGGY), ball = arena.addBall();
  arena.run(1000);
  const drawn = new Set<number | undefined>(), hit = new Set<number | undefined>();
  guest.onFrame = () => drawn.add(guest.drawn(ball.id)?.x);
  ball.x += 500;
  server.teleported(ball);
  arena.onLoop = () => {
    const world = server.getWorldStateForPlayerAtTime(
      guest.player,
      server.timeSeenBy(guest.player),
    );
    hit.add(world.find(({ id }) => id === ball.id)?.x);
  };
  arena.run(1000);
  assert.deepEqual([...drawn], [HOME, HOME + 500]);
  assert.deepEqual([...hit], [undefined, HOME + 500]);
});

Deno.test("despawn and spawn in one tick give a new entity, though the id is reused", () => {
  const arena = new Arena(), guest = arena.join(LAGGY), old = arena.addBall();
  old.spin = 7;
  arena.run(1000);
  const drawn = new Set<string>();
  guest.onFrame = () => drawn.add(JSON.stringify(guest.drawn(old.id)));
  arena.server.remove(old);
  const fresh = { ...old, x: old.x + 300, spin: 0 };
  arena.server.add(fresh);
  arena.server.remove(old);
  arena.run(1000);
  assert.deepEqual([...drawn].map((json) => JSON.parse(json)), [old, fresh]);
});

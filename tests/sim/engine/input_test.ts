import assert from "node:assert/strict";
import fc from "fast-check";
import { Schema } from "../../../sim/engine/schema.ts";
import { encodeClientPacket } from "../../../sim/engine/wire/client_packets.ts";
import { Arena, DASH_TICKS, fidget, HOME, IDLE, LAGGY, SPEED } from "./arena.ts";

const EAST = { ...IDLE, x: 1 };

Deno.test("clients at 30, 60 and 240 frames a second cover the same ground", () => {
  const arena = new Arena();
  const guests = [30, 60, 240].map((framesPerSecond) => arena.join({ ...LAGGY, framesPerSecond }));
  arena.run(1000);
  for (const guest of guests) guest.keys = EAST;
  arena.run(10_000);
  for (const guest of guests) guest.keys = IDLE;
  arena.run(1000);
  for (const { runner } of guests) assert.ok(Math.abs((runner.x - HOME) / SPEED - 600) <= 2);
});

Deno.test("a lone player is never corrected, whatever the frame rate, clock or link", () => {
  const conditions = fc.record({
    roundTripMs: fc.integer({ min: 0, max: 180 }),
    jitterMs: fc.integer({ min: 0, max: 60 }),
    framesPerSecond: fc.integer({ min: 20, max: 240 }),
    clockRate: fc.constantFrom(0.995, 1, 1.005),
    clockOffsetMs: fc.integer({ min: 0, max: 1e9 }),
  });
  fc.assert(
    fc.property(fc.nat(), conditions, (seed, conditions) => {
      const arena = new Arena({ seed }), guest = arena.join(conditions);
      arena.run(1000);
      fidget(guest);
      arena.run(20_000);
      assert.ok(guest.net.stats.snapshots > 400);
      assert.equal(guest.net.stats.corrections, 0);
    }),
    { seed: 1, numRuns: 25 },
  );
});

Deno.test("a hiccup of 150 ms is caught up with, and corrects nobody", () => {
  const arena = new Arena(), guest = arena.join(LAGGY);
  fidget(guest);
  for (let i = 0; i < 10; i++) {
    arena.run(2000);
    guest.seat.stall(150);
  }
  assert.equal(guest.net.stats.corrections, 0);
});

Deno.test("flooded, replayed and future inputs gain nothing, and the queue stays short", () => {
  let fastest = 0;
  const packet = fc.record({ leap: fc.integer({ min: -40, max: 4000 }), count: fc.nat(31) });
  fc.assert(
    fc.property(fc.array(packet, { minLength: 1, maxLength: 20 }), (packets) => {
      const arena = new Arena(), guest = arena.join(), schema = Schema.of(arena.protocol);
      const baseline = { schema, values: schema.input.initial },
        values = schema.input.valuesOf(EAST);
      guest.tamper = (bytes) => bytes[0] === 1 ? [] : [bytes];
      arena.run(1000);
      let firstTick = 0;
      for (let tick = 1; tick <= 300; tick++) {
        const { leap, count } = packets[tick % packets.length];
        const inputs = Array.from({ length: count + 1 }, () => ({ values, seen: 0 }));
        firstTick += leap;
        guest.transport.send(
          encodeClientPacket({ kind: "inputs", heard: 0, firstTick, inputs }, baseline),
        );
        arena.stepper.tick();
        // All that can be gained is the quarter second that was first spent waiting.
        assert.ok(guest.runner.x - HOME <= (tick + 15) * SPEED);
        assert.ok(guest.net.stats.inputBufferTicks <= 20);
      }
      assert.equal(guest.seat.ending, null);
      fastest = Math.max(fastest, (guest.runner.x - HOME) / SPEED);
    }),
    { seed: 1, numRuns: 40 },
  );
  assert.ok(fastest >= 300, "the forged inputs were used");
});

Deno.test("a client whose clock runs ten times too fast is no faster", () => {
  const arena = new Arena(), honest = arena.join(), cheat = arena.join({ clockRate: 10 });
  honest.keys = cheat.keys = EAST;
  arena.run(20_000);
  assert.ok(cheat.gathered > 5 * honest.gathered);
  assert.ok((cheat.runner.x - HOME) / (honest.runner.x - HOME) <= 1.01);
});

Deno.test("nobody can freeze or stretch a dash by more than the starvation bound", () => {
  for (const trickleEvery of [Infinity, 14, 5, 2]) {
    const arena = new Arena(), guest = arena.join({ roundTripMs: 200 });
    arena.run(3000);
    guest.keys.dash = true;
    const withheld: Uint8Array<ArrayBuffer>[] = [];
    let sent = 0, dashingTicks = 0;
    guest.tamper = (bytes) => {
      guest.keys.dash = false;
      withheld.push(bytes);
      return sent++ === 0 || sent % trickleEvery === 0 ? [withheld.shift()!] : [];
    };
    arena.onLoop = () => dashingTicks += guest.runner.dash > 0 ? 1 : 0;
    arena.run(2000);
    assert.ok(dashingTicks > DASH_TICKS && dashingTicks <= DASH_TICKS + 17, `${dashingTicks}`);
  }
});

Deno.test("the input buffer grows with jitter, and shrinks when the link calms", () => {
  const arena = new Arena({ settings: { inputBatchTicks: 1 } });
  const guest = arena.join({ roundTripMs: 100 });
  let used = 0;
  arena.onInput = () => used++;
  /** How many inputs are on their way or waiting, and on what share of ticks exactly one is used. */
  function measure() {
    arena.run(3000);
    let backlog = 0, even = 0;
    for (let tick = 0; tick < 600; tick++) {
      const before = used;
      arena.stepper.tick();
      backlog += guest.gathered - used;
      if (used === before + 1) even++;
    }
    return { backlog: backlog / 600, even: even / 600 };
  }
  const calm = measure();
  guest.seat.jitterMs = 80;
  const rough = measure();
  guest.seat.jitterMs = 0;
  assert.ok(rough.backlog > calm.backlog + 1 && rough.even > 0.95, JSON.stringify(rough));
  assert.ok(measure().backlog <= calm.backlog + 0.1);
});

Deno.test("an input leaves at once when it changes, and is otherwise batched", () => {
  const arena = new Arena(), guest = arena.join({ roundTripMs: 20 });
  let packets = 0;
  arena.run(1000);
  guest.tamper = (bytes) => (packets += bytes[0] === 1 ? 1 : 0, [bytes]);
  arena.run(1000);
  assert.equal(packets, 20);
  guest.onGather = () => guest.keys.x = guest.gathered % 2;
  arena.run(1000);
  assert.ok(packets >= 20 + 59);
});

Deno.test("an input that its fields cannot carry is refused by name, on the client", () => {
  const arena = new Arena(), guest = arena.join();
  guest.keys.x = Infinity;
  assert.throws(() => arena.run(500), /input\.x is Infinity, not a whole number from -1 to 1/);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import {
  Ending,
  MalformedError,
  MAX_COORDINATE,
  NetClient,
  type Settings,
} from "../../../sim/engine/mod.ts";
import { Arena, arenaProtocol, fidget, HOME, IDLE, LAGGY, move } from "./arena.ts";
import { Churn, VIEW } from "./churn.ts";

Deno.test("messages arrive whole and in order both ways, in any script", () => {
  const arena = new Arena(), guest = arena.join(LAGGY);
  const lines = ["early", "𐌰".repeat(240), "\u0000".repeat(240), "\ud800".repeat(240), "50%"];
  const news = [null, { list: [1.5, "é"] }, "ж".repeat(30_000)];
  for (const line of lines) guest.net.sendMessage(line);
  for (const message of news) arena.server.sendMessage(guest.player, message);
  arena.run(1000);
  assert.deepEqual([arena.heard, guest.news], [lines, news]);
});

Deno.test("a message over the limit is refused where it is sent", () => {
  const arena = new Arena(), { net, player } = arena.join();
  assert.throws(() => net.sendMessage("x".repeat(2047)), /2049 bytes is over the limit of 2048/);
  assert.throws(() => arena.server.sendMessage(player, "x".repeat(2 ** 18)), /over the limit/);
  assert.throws(() => arena.server.sendMessage(player, undefined), /must be JSON/);
  assert.throws(() => net.setFakeLag(NaN), /from 0 to 1000 ms, not to NaN/);
  assert.throws(() => net.update(NaN), /NaN is not a time/);
});

Deno.test("a client that breaks a rule is closed for that reason, and alone", () => {
  type Offence = (guest: ReturnType<Arena["join"]>) => void;
  const times = (count: number, act: () => void) => Array.from({ length: count }, act);
  const offences: [number, Offence][] = [
    [Ending.malformed, ({ net }) => net.sendMessage(42 as never)],
    [Ending.malformed, ({ transport }) => transport.send(new Uint8Array(100_000))],
    [Ending.malformed, ({ transport }) => transport.send(new Uint8Array())],
    // A second hello, and a ping that acknowledges a snapshot from the future.
    [Ending.malformed, ({ transport }) => transport.send(Uint8Array.of(0, 1, 0x21, 0x06))],
    [Ending.malformed, ({ transport }) => transport.send(Uint8Array.of(4, 0, 9, 0, 0))],
    [Ending.flooding, ({ net }) => times(200, () => net.sendMessage("hi"))],
    [Ending.flooding, ({ net }) => times(2000, () => net.setFakeLag(1000))],
  ];
  for (const [code, offend] of offences) {
    const arena = new Arena(), bystander = arena.join(), offender = arena.join();
    arena.run(500);
    offend(offender);
    arena.run(500);
    assert.equal(offender.seat.ending?.code, code, `${offend}`);
    assert.deepEqual([bystander.seat.ending, arena.departures], [null, [offender.seat.link]]);
  }
});

Deno.test("a client of another version or revision is told to reload", () => {
  const arena = new Arena(), runner = () => arena.addRunner();
  const old = arena.join({}, runner(), { ...arena.protocol, version: "0" }), older = arena.join();
  older.tamper = () => [Uint8Array.of(0, 99, 255, 255)];
  arena.run(200);
  for (const { seat } of [old, older]) assert.equal(seat.ending?.code, Ending.outdated);
});

Deno.test("a new socket takes over while the old one lingers, and one character remains", () => {
  const arena = new Arena(), first = arena.join(LAGGY), onlooker = arena.join();
  first.keys.x = -1;
  arena.run(1000);
  first.seat.stall(60_000);
  const { x } = first.runner, second = arena.join(LAGGY, first.runner);
  arena.server.sendMessage(first.player, "too late");
  arena.server.disconnect(first.seat.link);
  second.keys.x = 1;
  arena.run(1000);
  assert.equal(first.seat.ending?.code, Ending.replaced);
  assert.deepEqual([arena.departures, second.news], [[first.seat.link], []]);
  assert.ok(first.runner.x > x && second.net.stats.corrections === 0);
  assert.equal(onlooker.net.latestWorldState().length, 2);
});

Deno.test("a reader that has stalled, or that never says hello, is dropped within 10 s", () => {
  const arena = new Arena(),
    deaf = arena.join(),
    cut = arena.join(),
    mute = arena.join({ hidden: true });
  const patient = arena.join(LAGGY);
  fidget(patient);
  arena.run(200);
  deaf.seat.deaf = true;
  deaf.onFrame = () => deaf.net.setFakeLag(0);
  cut.seat.stall(Infinity);
  patient.seat.stall(8000);
  arena.run(9800);
  for (const { seat } of [deaf, cut, mute]) assert.equal(seat.ending?.code, Ending.stalled);
  assert.equal(patient.seat.ending, null);
  assert.ok(cut.gathered < 140, "a client that hears nothing stops predicting");
});

Deno.test("fake lag slows one player alone, and pings measure it", () => {
  const arena = new Arena(), slow = arena.join({ roundTripMs: 40 });
  const other = arena.join({ roundTripMs: 40 }), rough = arena.join(LAGGY);
  slow.net.setFakeLag(200);
  arena.run(10_000);
  assert.ok(Math.abs(slow.net.stats.roundTripMs - 240) < 10, `${slow.net.stats.roundTripMs}`);
  assert.ok(Math.abs(other.net.stats.roundTripMs - 40) < 10);
  assert.ok(rough.net.stats.jitterMs > other.net.stats.jitterMs + 2);
});

Deno.test("the same calls give the same bytes, fake lag included", () => {
  const calls: ((arena: Arena) => void)[] = [];
  function play(drive: (arena: Arena) => void) {
    const arena = new Arena({ settings: VIEW }), sent: string[] = [];
    const ball = arena.addBall();
    arena.onLoop = () => ball.x += arena.server.time % 7 - 3;
    arena.onSend = (link, bytes) => sent.push(`${arena.server.time} ${link} ${bytes}`);
    drive(arena);
    return sent;
  }
  const live = play((arena) => {
    const host = arena.stepper.server, { receive, tick } = host;
    host.receive = (link, bytes) => {
      calls.push(({ server }) => server.receive(link, bytes));
      receive(link, bytes);
    };
    host.tick = () => (calls.push(({ server }) => server.tick()), tick());
    const guests = [arena.join(LAGGY), arena.join(LAGGY)];
    guests.forEach(fidget);
    guests[0].net.setFakeLag(130);
    arena.run(3000);
  });
  const replayed = play((arena) => {
    for (const link of [1, 2]) arena.server.connect(link, arena.addRunner());
    for (const call of calls) call(arena);
  });
  assert.ok(live.length > 100);
  assert.deepEqual(replayed, live);
});

/** Flips bits of, cuts short or replaces a real packet, so that decoding gets well into it. */
const damage = fc.record({
  flips: fc.array(fc.nat(), { maxLength: 3 }),
  keep: fc.option(fc.nat(12), { freq: 2 }),
  extra: fc.oneof(fc.constant(new Uint8Array()), fc.uint8Array({ maxLength: 40 })),
}).map(({ flips, keep, extra }) => (bytes: Uint8Array) => {
  const damaged = Uint8Array.from([...bytes.subarray(0, keep ?? Infinity), ...extra]);
  for (const flip of flips) damaged[(flip >> 3) % damaged.length] ^= 1 << (flip & 7);
  return damaged;
});

Deno.test("no bytes from a client crash the server or make its state invalid", () => {
  const outcomes = new Set<number | undefined>();
  fc.assert(
    fc.property(fc.nat(25), damage, (spared, spoil) => {
      const arena = new Arena(), guest = arena.join(), bystander = arena.join();
      fidget(guest);
      let sent = 0;
      guest.tamper = (bytes) => [sent++ < spared ? bytes : spoil(bytes)];
      guest.onFrame = () => guest.gathered % 9 || guest.net.sendMessage("héllo");
      arena.onInput = ({ x, y, dash }) => {
        assert.ok([x, y].every((axis) => [-1, 0, 1].includes(axis)) && typeof dash === "boolean");
        const rewound = arena.server.time - arena.server.timeSeenBy(guest.player);
        assert.ok(rewound >= 0 && rewound <= 18);
      };
      arena.run(1000);
      outcomes.add(guest.seat.ending?.code);
      assert.deepEqual([bystander.seat.ending, bystander.runner.x], [null, HOME]);
    }),
    { seed: 1, numRuns: 400 },
  );
  assert.ok(outcomes.has(undefined) && outcomes.has(Ending.malformed));
});

Deno.test("no bytes from a server crash a client, or make more objects than they have bits", () => {
  const arena = new Arena({ settings: { ...VIEW, snapshotBudgetBytes: 80 } }),
    stream: Uint8Array[] = [];
  const [guest] = new Churn(arena, { seed: 5, guests: 1 }).guests;
  arena.onSend = (_, bytes) => stream.push(bytes.slice());
  guest.onSnapshot = () => arena.server.sendMessage(guest.player, ["é"]);
  arena.run(1000);
  let refused = 0;
  fc.assert(
    fc.property(fc.nat(stream.length - 1), damage, (spoilt, spoil) => {
      const client = new NetClient(arena.protocol, {
        gatherInputState: () => IDLE,
        gameLoop: (keys, state) => move(state, keys),
        receivedMessage() {},
      }, { send() {} });
      let faults = 0;
      stream.forEach((bytes, i) => {
        try {
          client.receive(i === spoilt ? spoil(bytes) : bytes, i * 50);
        } catch (error) {
          assert.ok(error instanceof MalformedError, String(error));
          assert.equal(++faults, 1);
          refused++;
        }
        client.update(i * 50);
        assert.ok(client.getWorldState()?.objects.every(({ x }) => Number.isInteger(x)) ?? true);
        const latest = client.latestWorldState();
        assert.ok(latest.length <= client.stats.bytesIn);
        assert.ok(
          latest.every(({ x, y }) => Math.min(x, y) >= 0 && Math.max(x, y) <= MAX_COORDINATE),
        );
      });
    }),
    { seed: 1, numRuns: 600 },
  );
  assert.ok(refused > 100);
});

Deno.test("settings that are out of range or disagree are refused by name", () => {
  const cases: [Partial<Settings>, RegExp][] = [
    [{ tickRate: 0 }, /tickRate is 0, not a whole number from 1 to 240/],
    [{ snapshotRate: 25 }, /snapshotRate \(25\) must divide tickRate \(60\)/],
    [{ interpolationOffsetMs: 30 }, /interpolationOffsetMs is 30, but must be at least 50/],
    [{ worldHistoryMs: 120 }, /worldHistoryMs is 120, but must be at least 150/],
    [{ serverHistoryMs: 300 }, /serverHistoryMs is 300, but must be at least 350/],
    [{ playerHistoryMs: 100 }, /playerHistoryMs is 100, but must be at least 350/],
    [{ tickrate: 60 } as object, /no setting called tickrate/],
  ];
  for (const [settings, message] of cases) assert.throws(() => new Arena({ settings }), message);
  const protocol = arenaProtocol();
  Object.assign(protocol.player, { x: protocol.player.dash });
  const arena = new Arena();
  assert.throws(() => arena.join({}, arena.addRunner(), protocol), /player\.x needs no field/);
});

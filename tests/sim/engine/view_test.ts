import assert from "node:assert/strict";
import fc from "fast-check";
import { Random } from "../../../sim/core/random.ts";
import { MAX_COORDINATE } from "../../../sim/engine/mod.ts";
import { Arena, byId, HOME, type Sign, type Thing } from "./arena.ts";
import { Churn, VIEW } from "./churn.ts";

Deno.test("a decoded view always equals the truth", () => {
  const corner = fc.constantFrom(0, HOME, MAX_COORDINATE - 3000);
  fc.assert(
    fc.property(
      fc.nat(),
      corner,
      fc.integer({ min: 1, max: 4 }),
      (seed, corner, clientsPerTick) => {
        const arena = new Arena({ seed, settings: { ...VIEW, clientsPerTick } });
        const churn = new Churn(arena, { seed, corner, guests: 4 });
        let compared = 0;
        for (const guest of churn.guests) {
          guest.onSnapshot = () => {
            assert.deepEqual(byId(guest.net.latestWorldState()), churn.truthFor(guest));
            compared++;
          };
        }
        arena.run(2000);
        assert.ok(compared > 4 * 35);
      },
    ),
    { seed: 1, numRuns: 30 },
  );
});

Deno.test("what is read seldom while it is far off is exact from the moment that it is seen", () => {
  const arena = new Arena({ settings: { ...VIEW, farRounds: 8 } }), guest = arena.join();
  const balls = Array.from(
    { length: 24 },
    (_, at) => arena.addBall({ space: 0, x: HOME + 2500 + 17 * at, y: HOME }),
  );
  const truths: number[][] = [];
  arena.onLoop = () => {
    for (const ball of balls) Object.assign(ball, { x: ball.x - 7, spin: arena.server.time });
    if (arena.server.time % 3 === 0) {
      truths.push(
        balls.filter(({ x }) => x < guest.runner.x + VIEW.viewHalfWidth).flatMap((
          { x, spin },
        ) => [x, spin]),
      );
    }
  };
  guest.onSnapshot = () => {
    const seen = byId(guest.net.latestWorldState()).flatMap((thing) =>
      "spin" in thing ? [(thing as Thing).x, thing.spin] : []
    );
    assert.deepEqual(seen, truths[guest.net.stats.snapshots - 1]);
  };
  arena.run(6000);
  assert.equal(truths.at(-1)!.length, 48);
});

Deno.test("under any budget nothing unseen is shown, and the view comes true at rest", () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 16, max: 120 }), (seed, snapshotBudgetBytes) => {
      const arena = new Arena({ seed, settings: { ...VIEW, snapshotBudgetBytes } });
      const churn = new Churn(arena, { seed, guests: 2 });
      for (const guest of churn.guests) {
        guest.onSnapshot = () => {
          const visible = new Set(churn.truthFor(guest).map(({ id }) => id));
          const shown = guest.net.latestWorldState().map(({ id }) => id);
          assert.ok(shown.every((id) => visible.has(id)));
          assert.equal(new Set(shown).size, shown.length);
        };
      }
      arena.run(2000);
      churn.resting = true;
      arena.run(4000);
      for (const guest of churn.guests) {
        assert.deepEqual(byId(guest.net.latestWorldState()), churn.truthFor(guest));
      }
    }),
    { seed: 2, numRuns: 15 },
  );
});

Deno.test("a view ends just short of its far edges, and at its own space", () => {
  const arena = new Arena({ settings: VIEW }), guest = arena.join();
  const { viewHalfWidth: w, viewHalfHeight: h } = VIEW;
  const seen = [[-w, -h], [w - 1, h - 1]].map(([x, y]) =>
    arena.addBall({ x: HOME + x, y: HOME + y })
  );
  for (const [x, y] of [[-w - 1, 0], [w, 0], [0, -h - 1], [0, h]]) {
    arena.addBall({ x: HOME + x, y: HOME + y });
  }
  arena.addBall({ space: 1 });
  arena.run(200);
  assert.deepEqual(byId(guest.net.latestWorldState()), [guest.runner, ...seen]);
});

Deno.test("what an object holds beyond its fields never leaves the server", () => {
  const arena = new Arena(), guest = arena.join();
  const ball = Object.assign(arena.addBall(), { contents: "gold" });
  arena.run(200);
  assert.deepEqual(Object.keys(guest.drawn(ball.id)!), ["id", "type", "space", "x", "y", "spin"]);
});

Deno.test("under the budget the near and the urgent arrive first", () => {
  const arena = new Arena({ settings: { snapshotBudgetBytes: 40 } });
  const balls = [5000, 1000, 4000, 2000, 3000].map((x) => arena.addBall({ x: HOME + x }));
  const bomb = arena.add({ type: "bomb", spin: 0, x: HOME + 6000 } as Thing);
  const guest = arena.join(), rounds = new Map<number, number>();
  guest.onSnapshot = () => {
    for (const { id } of guest.net.latestWorldState()) {
      if (!rounds.has(id)) rounds.set(id, guest.net.stats.snapshots);
    }
  };
  arena.run(1000);
  const wanted = [guest.runner, bomb, ...balls.toSorted((a, b) => a.x - b.x)];
  const arrived = wanted.map(({ id }) => rounds.get(id)!);
  assert.deepEqual(arrived, arrived.toSorted((a, b) => a - b));
  assert.ok(arrived[1] === 1 && arrived.at(-1)! > 2, `${arrived}`);
});

Deno.test("snapshots keep to the budget, and nothing starves behind a busy crowd", () => {
  const budget = 150, headBytes = 12;
  const arena = new Arena({ settings: { snapshotBudgetBytes: budget } }), random = new Random(1);
  const crowd = Array.from({ length: 80 }, (_, i) => arena.addBall({ x: HOME + i * 70 }));
  arena.onLoop = () => {
    for (const ball of crowd) ball.spin = arena.server.time * 1000 + random.below(1000);
  };
  const guest = arena.join();
  arena.run(200);
  let largest = 0, stalestTicks = 0;
  arena.onSend = (_, bytes) => largest = Math.max(largest, bytes.length);
  arena.run(3000);
  guest.onSnapshot = () => {
    const spins = guest.net.latestWorldState().flatMap((ball) => "spin" in ball ? [ball.spin] : []);
    assert.equal(spins.length, crowd.length);
    stalestTicks = Math.max(stalestTicks, arena.server.time - Math.min(...spins) / 1000);
  };
  arena.run(5000);
  assert.ok(largest <= budget + headBytes, `${largest} bytes`);
  assert.ok(stalestTicks > 6 && stalestTicks < 180, `${stalestTicks} ticks`);
});

Deno.test("an object larger than the whole budget still arrives", () => {
  const arena = new Arena({ settings: { snapshotBudgetBytes: 16 } }), guest = arena.join();
  const sign = arena.add<Sign>({ type: "sign", words: "я".repeat(100), lit: true, colour: "red" });
  arena.run(400);
  assert.deepEqual(guest.drawn(sign.id), sign);
});

Deno.test("clients are spread over a round's ticks, and each gets one message a round", () => {
  const arena = new Arena({ settings: { clientsPerTick: 2 } });
  const guests = Array.from({ length: 6 }, () => arena.join());
  arena.run(500);
  const links: number[] = [];
  arena.onSend = (link) => links.push(link);
  for (const guest of guests) arena.server.sendMessage(guest.player, "news");
  for (let tick = 1; tick <= 3; tick++) {
    arena.stepper.tick();
    assert.equal(links.length, 2 * tick);
  }
  assert.equal(new Set(links).size, 6);
});

Deno.test("an object that the protocol cannot carry is refused by name", () => {
  const spoil = (change: object) => {
    const arena = new Arena();
    Object.assign(arena.addBall(), change);
    arena.run(100);
  };
  assert.throws(() => spoil({ spin: -1 }), /ball\.spin is -1, not a whole number from 0/);
  assert.throws(() => spoil({ x: NaN }), /ball 1 is at NaN, 100000 in space 0/);
  assert.throws(() => spoil({ y: 0.5 }), /must be whole numbers/);
  const arena = new Arena(), ball = arena.addBall();
  assert.throws(() => arena.server.add({ ...ball }), /already an object with id 1/);
  assert.throws(() => arena.server.add({ ...ball, id: -1 }), /An id runs from 0/);
  assert.throws(() => arena.add({ type: "dragon" } as never), /no type called dragon/);
});

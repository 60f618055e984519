import assert from "node:assert/strict";
import fc from "fast-check";
import {
  addGoods,
  copyOf,
  countOf,
  EventStream,
  type HeroId,
  Records,
  Seed,
  takeGoods,
} from "../../../sim/core/mod.ts";

Deno.test("a seed's streams repeat, and differ from each other and from another seed's", () => {
  const draws = (seed: string, name: string) => {
    const random = new Seed(seed).stream(name);
    return Array.from({ length: 4 }, () => random.below(1000)).join();
  };
  assert.equal(draws("oak", "rivers"), draws("oak", "rivers"));
  assert.notEqual(draws("oak", "rivers"), draws("oak", "roads"));
  assert.notEqual(draws("oak", "rivers"), draws("oal", "rivers"));
});

Deno.test("goods that move are conserved, whatever they are called and however many are asked", () => {
  const good = fc.constantFrom("coin", "timber", "constructor", "toString");
  const moves = fc.array(fc.tuple(good, fc.integer({ min: -5, max: 12 }), fc.boolean()));
  fc.assert(
    fc.property(moves, (moves) => {
      const a = { coin: 10, timber: 3 }, b = { coin: 1 };
      for (const [good, count, isBack] of moves) {
        const [from, to] = isBack ? [b, a] : [a, b];
        if (takeGoods(from, { good, count })) addGoods(to, { good, count });
      }
      const total = (good: string) => countOf(a, good) + countOf(b, good);
      assert.deepEqual(["coin", "timber", "constructor"].map(total), [11, 3, 0]);
      assert.ok([a, b].flatMap(Object.values).every((count) => count > 0));
    }),
    { seed: 1 },
  );
});

Deno.test("the changes taken from records, laid one on another, are those records", () => {
  const step = fc.tuple(fc.constantFrom("put", "edit", "delete", "save"), fc.nat(4), fc.nat());
  fc.assert(
    fc.property(fc.array(step, { size: "medium" }), (steps) => {
      const records = new Records(), table = records.table<number, { n: number }>("things");
      const store = new Map();
      for (const [action, key, n] of [...steps, ["save", 0, 0] as const]) {
        if (action === "put") table.put(key, { n });
        if (action === "edit" && table.find(key)) table.edit(key).n = n;
        if (action === "delete") table.delete(key);
        if (action !== "save") continue;
        for (const { key, value } of structuredClone(records.takeChanges())) {
          if (value === null) store.delete(key);
          else store.set(key, value);
        }
      }
      assert.deepEqual(store, new Map(table.entries()));
      assert.deepEqual(records.takeChanges(), []);
    }),
    { seed: 1 },
  );
});

Deno.test("no id is given again after a restart", () => {
  const records = new Records();
  assert.deepEqual([records.nextId("people"), records.nextId("people")], [1, 2]);
  assert.equal(new Records(records.takeChanges()).nextId("people"), 3);
});

Deno.test("an event that answers another waits its turn and names its cause", () => {
  let id = 0;
  const events = new EventStream(() => ({ id: ++id, time: 0 })), heard: unknown[] = [];
  const hero = 1 as HeroId;
  events.listen((event) => {
    heard.push([event.id, event.cause]);
    events.emit({ kind: "hero_arrived", hero });
  });
  events.emit({ kind: "hero_began", hero });
  events.deliver();
  assert.deepEqual(heard, [[1, null]]);
  events.deliver();
  assert.deepEqual(heard, [[1, null], [2, 1]]);
});

Deno.test("a record that has only drifted may wait for a later save, but not once it is edited", () => {
  const records = new Records([1, 2].map((key) => ({ table: "heroes", key, value: { x: 0 } })));
  const heroes = records.table<number, { x: number }>("heroes");
  heroes.drift(1).x = 5;
  heroes.drift(2).x = 6;
  heroes.edit(2);
  const second = { table: "heroes", key: 2, value: { x: 6 } };
  assert.deepEqual(records.takeChanges({ driftOf: () => 0 }), [second]);
  assert.deepEqual(records.takeChanges()[0], { table: "heroes", key: 1, value: { x: 5 } });
  assert.deepEqual(records.takeChanges(), []);
});

Deno.test("a copy of a record equals it, and shares nothing with it", () => {
  const objectsIn = (value: unknown): unknown[] => {
    if (typeof value !== "object" || value === null) return [];
    if (ArrayBuffer.isView(value)) return [value.buffer];
    const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
    return [value, ...parts.flatMap(objectsIn)];
  };
  const record = fc.anything({ withMap: true, withSet: true, withTypedArray: true });
  fc.assert(
    fc.property(record, (value) => {
      const copy = copyOf(value), own = new Set(objectsIn(value));
      assert.deepEqual(copy, structuredClone(value));
      assert.ok(objectsIn(copy).every((each) => !own.has(each)));
    }),
    { seed: 1, numRuns: 300 },
  );
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { SAVE_FORMAT } from "../../../sim/game/host.ts";
import { decodeEntry, encodeChange } from "../../../server/store/encoding.ts";
import { Journal, LIMITS } from "../../../server/store/journal.ts";
import { SaveQueue } from "../../../server/store/save_queue.ts";

const LABEL = { format: SAVE_FORMAT, seed: "oak", size: 512 };
/** So small that most saves take several commits, and checkpoints are always under way. */
const TINY = {
  partBytes: 40,
  commitWrites: 2,
  commitBytes: 1000,
  retryMs: 0,
  unitBytes: 5,
  sliceBytes: 60,
  slackBytes: 50,
};
const log = () => {};

const change = fc.record({
  table: fc.constantFrom("people", "props"),
  key: fc.constantFrom(1, "1", 2, 3, "home"),
  value: fc.option(fc.string({ maxLength: 120, size: "max" }), { freq: 4 }),
});
const saves = fc.array(fc.array(change, { maxLength: 5 }), { minLength: 4, maxLength: 14 });

function worldAfter(changes) {
  const world = {};
  for (const { table, key, value } of changes) {
    if (value === null) delete world[JSON.stringify([table, key])];
    else world[JSON.stringify([table, key])] = value;
  }
  return world;
}

const worldIn = (journal: Journal) => worldAfter(journal.entries().map(decodeEntry));
const dump = (kv: Deno.Kv) => Array.fromAsync(kv.list({ prefix: [] }));

/** The same KV, with each commit handed to `intercept` to make or not. */
function intercepted(kv: Deno.Kv, intercept: (commit: () => Promise<unknown>) => unknown): Deno.Kv {
  return {
    get: kv.get.bind(kv),
    list: kv.list.bind(kv),
    atomic() {
      const operation = kv.atomic(), commit = operation.commit.bind(operation);
      return Object.assign(operation, { commit: () => intercept(commit) });
    },
  } as Deno.Kv;
}

/** Creates a world from the first save unless there is one, and stores the rest up to a crash. */
async function runUntilCrash(kv: Deno.Kv, all, commitsLeft: number) {
  const crash = Promise.withResolvers<void>();
  const mortal = intercepted(kv, (commit) => {
    if (commitsLeft-- > 0) return commit();
    crash.resolve();
    return new Promise(() => {});
  });
  let acknowledged = 0;
  async function run() {
    const journal = await Journal.open(mortal, { log, limits: TINY });
    if (!journal.label) {
      await journal.create(LABEL, all[0].map(encodeChange));
      acknowledged = 1;
    }
    const queue = new SaveQueue(journal, {
      stored: (save) => acknowledged = save,
      failed: assert.ifError,
    });
    for (let number = acknowledged + 1; number <= all.length; number++) {
      queue.add({ number, changes: all[number - 1] });
      // Some saves arrive during a write, and are merged.
      if (number % 3 !== 0) await queue.settled();
    }
    await queue.settled();
    return true;
  }
  const hasFinished = await Promise.race([run(), crash.promise]) === true;
  return { acknowledged, hasFinished };
}

Deno.test("a crash at any write leaves some first saves, whole, and all that were acknowledged", () =>
  fc.assert(
    fc.asyncProperty(saves, saves, async (drawn, later) => {
      const all = drawn.map((save, at) => [...save, { table: "saves", key: 0, value: at + 1 }]);
      for (let commits = 0, hasFinished = false; !hasFinished; commits++) {
        using kv = await Deno.openKv(":memory:");
        const run = await runUntilCrash(kv, all, commits);
        hasFinished = run.hasFinished;

        const journal = await Journal.open(kv, { log, limits: TINY }), world = worldIn(journal);
        const kept = world['["saves",0]'] ?? 0;
        assert.ok(kept >= (hasFinished ? all.length : run.acknowledged));
        assert.deepEqual(world, worldAfter(all.slice(0, kept).flat()));
        assert.deepEqual(journal.label, kept > 0 ? LABEL : null);

        // What the crash left half written must not get into the next save.
        await runUntilCrash(kv, [later[0]], Infinity);
        const expected = worldAfter([...all.slice(0, kept), later[0]].flat());
        assert.deepEqual(worldIn(await Journal.open(kv, { log })), expected);
      }
    }),
    { seed: 2, numRuns: 8 },
  ));

Deno.test("a commit that throws, made or not, is tried again and its cause is logged", () =>
  fc.assert(
    fc.asyncProperty(saves, fc.array(fc.nat(2), { size: "medium" }), async (all, luck) => {
      using kv = await Deno.openKv(":memory:");
      const fates = [0, 1, ...luck], lines: string[] = [];
      const flaky = intercepted(kv, async (commit) => {
        const fate = fates.shift() ?? 0, result = fate === 1 ? null : await commit();
        if (fate !== 0) throw new Error("database or disk is full");
        return result;
      });
      const journal = await Journal.open(flaky, {
        log: ({ text }) => lines.push(text),
        limits: TINY,
      });
      await journal.create(LABEL, []);
      for (const changes of all) {
        await journal.append(changes.map(encodeChange));
        await journal.checkpoint();
      }
      assert.deepEqual(worldIn(await Journal.open(kv, { log })), worldAfter(all.flat()));
      assert.match(lines[0], /Cannot save.*disk is full/);
      assert.equal(lines.at(-1), "Saving works again");
    }),
    { seed: 3, numRuns: 10 },
  ));

Deno.test("a world of large and many records stays within three times its size", async () => {
  using kv = await Deno.openKv(":memory:");
  const bytes = (length: number, fill: number) => new Uint8Array(length).fill(fill);
  const chunk = (key: number, fill: number) => ({ table: "chunks", key, value: bytes(1000, fill) });
  const changes = [
    { table: "plan", key: 0, value: bytes(2_000_000, 1) },
    ...Array.from({ length: 1000 }, (_, key) => chunk(key, 0)),
  ];
  const journal = await Journal.open(kv, { log });
  await journal.create(LABEL, changes.map(encodeChange));
  const queue = new SaveQueue(journal, { stored() {}, failed: assert.ifError });
  for (let number = 1; number <= 60; number++) {
    const save = Array.from({ length: 250 }, (_, at) => chunk((number * 97 + at) % 900, number));
    changes.push(...save);
    queue.add({ number, changes: save });
    await queue.settled();
  }
  const stored = (await dump(kv)).reduce((sum, { value }) => sum + ((value as []).length ?? 0), 0);
  assert.ok(stored < 3 * 3_000_000, `${stored} bytes of the 18 MB written are kept`);
  assert.deepEqual(worldIn(await Journal.open(kv, { log })), worldAfter(changes));
});

Deno.test("tiny saves do not pile up", async () => {
  using kv = await Deno.openKv(":memory:");
  const journal = await Journal.open(kv, { log, limits: { ...LIMITS, slackBytes: 50_000 } });
  await journal.create(LABEL, []);
  const queue = new SaveQueue(journal, { stored() {}, failed: assert.ifError });
  for (let number = 1; number <= 300; number++) {
    queue.add({ number, changes: [{ table: "clock", key: 0, value: number }] });
    await queue.settled();
  }
  assert.ok((await dump(kv)).length < 60);
});

Deno.test("an owner whose lease was taken stores and acknowledges nothing", async () => {
  using kv = await Deno.openKv(":memory:");
  const old = await Journal.open(kv, { log });
  await old.create(LABEL, []);
  await Journal.open(kv, { log });
  const before = await dump(kv), heard: unknown[] = [];
  const queue = new SaveQueue(old, { stored: (n) => heard.push(n), failed: (e) => heard.push(e) });
  queue.add({ number: 1, changes: [{ table: "t", key: 1, value: 1 }] });
  await queue.settled();
  assert.equal(heard.length, 1);
  assert.match(String(heard[0]), /Another server has taken this world/);
  assert.deepEqual(await dump(kv), before);
});

Deno.test("a newer, damaged or different world is refused untouched", async (t) => {
  const cases: [RegExp, (kv: Deno.Kv) => unknown, object?][] = [
    [/save format 99/, (kv) => kv.set(["head"], { format: 99, shape: "unknown" })],
    [/head cannot be read/, (kv) => kv.set(["head"], "garbage")],
    [/head is missing/, (kv) => kv.delete(["head"])],
    [/unit 1 .* missing or altered/, (kv) => kv.delete(["journal", 1, 0])],
    [/unit 0 .* missing or altered/, (kv) => kv.set(["journal", 0, 0], new Uint8Array(9))],
    [/--seed "ash" differs/, () => {}, { seed: "ash" }],
    [/--size 1024 differs/, () => {}, { seed: "oak", size: 1024 }],
  ];
  for (const [complaint, spoil, wanted] of cases) {
    await t.step(complaint.source, async () => {
      using kv = await Deno.openKv(":memory:");
      const journal = await Journal.open(kv, { log });
      await journal.create(LABEL, [encodeChange({ table: "t", key: 1, value: 1 })]);
      await journal.append([encodeChange({ table: "t", key: 2, value: 2 })]);
      await spoil(kv);
      const before = await dump(kv);
      await assert.rejects(Journal.open(kv, { log, wanted }), complaint);
      assert.deepEqual(await dump(kv), before);
    });
  }
});

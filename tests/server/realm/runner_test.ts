import assert from "node:assert/strict";
import { BatchWriter, framesIn } from "../../../server/realm/batch.ts";
import { TICK_MS } from "../../../server/realm/clock.ts";
import { Runner } from "../../../server/realm/runner.ts";
import { createWorld, Game, replay } from "../../../sim/game/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { FEATURES } from "../../support/visitor.ts";

type Posted = ReturnType<typeof JSON.parse>;

let world;

/** The real game under a runner, on manual time, with a store that answers only when told to. */
async function openRealm() {
  const lore = await shippedLore();
  world ??= createWorld({ seed: "runner", size: 512, lore });
  const posted: Posted[] = [], saves: number[] = [];
  let nowMs = 0;
  const runner = new Runner(structuredClone(world), {
    lore,
    options: { build: "test", console: false },
    isRecorded: true,
    parent: { post: (message) => posted.push(structuredClone(message)), log() {} },
    store: (message) => message.kind === "save" && saves.push(message.save.number),
  }, nowMs);
  const all = (kind: string) => posted.filter((message) => message.kind === kind);
  runner.receive({ kind: "ask", id: 0, question: { topic: "nations", about: null } });
  const [{ id: nation }] = posted.pop().answer;
  return {
    runner,
    saves,
    all,
    run(ticks: number) {
      for (let i = 0; i < ticks; i++) {
        nowMs += TICK_MS + 0.001;
        runner.advance(() => nowMs);
      }
    },
    begin(id: number, changes = {}) {
      const about = { account: "anna", name: "Anna", nation, features: FEATURES, ...changes };
      runner.receive({ kind: "ask", id, question: { topic: "begin", about } });
    },
    send(...frames) {
      const writer = new BatchWriter();
      for (const frame of frames) writer.add(frame);
      runner.receive({ kind: "batch", batch: writer.take() });
    },
  };
}

testWithPermissions("a character is confirmed, and a stop ends, once it is stored", async () => {
  const { runner, saves, all, run, begin } = await openRealm();
  const outcomes = () => all("answer").map(({ id, answer }) => `${id} ${answer.kind}`);
  begin(1, { nation: "atlantis" });
  begin(2);
  begin(3);
  run(40);
  assert.deepEqual(outcomes(), ["1 refused", "3 exists"]);
  runner.stored(saves[0]);
  assert.equal(outcomes()[2], "2 begun");

  runner.receive({ kind: "stop" });
  runner.stored(saves.at(-1)! - 1);
  assert.equal(all("stopped").length, 0);
  runner.stored(saves.at(-1)!);
  assert.equal(all("stopped").length, 1);
});

testWithPermissions("a game that throws is reported, and is never saved again", async () => {
  const { runner, saves, all, run, begin } = await openRealm();
  begin(1);
  run(10);
  const before = [...saves], { tick } = Game.prototype;
  try {
    Game.prototype.tick = () => assert.fail("half way through a trade");
    run(1);
  } finally {
    Game.prototype.tick = tick;
  }
  run(60);
  runner.receive({ kind: "stop" });
  assert.deepEqual(all("fault").map(({ report }) => report.text), ["half way through a trade"]);
  assert.deepEqual(saves, before);
  runner.stored(saves.at(-1)!);
  assert.equal(all("stopped").length, 1);
});

testWithPermissions("a recording replays to the same state", async () => {
  const { runner, saves, all, run, begin, send } = await openRealm();
  const account = new TextEncoder().encode("anna");
  begin(1, { nation: "atlantis" });
  begin(2);
  run(20);
  runner.stored(saves[0]);
  send({ kind: "connect", link: 1, bytes: account });
  runner.receive({ kind: "input", input: { kind: "lore", lore: await shippedLore() } });
  run(70);
  send({ kind: "bytes", link: 1, bytes: new Uint8Array([255, 255, 255]) });
  run(10);
  runner.receive({ kind: "stop" });

  const sent = all("batch").flatMap(({ batch }) => [...framesIn(batch)]);
  assert.deepEqual([sent.at(-1)?.kind, sent.at(-1)?.link], ["close", 1]);
  const recording = await new Blob(all("recorded").map(({ bytes }) => bytes)).bytes();
  const { ticks, inputs, marks, missed } = replay(recording);
  assert.deepEqual([ticks, inputs, marks, missed], [100, 6, 3, null]);
});

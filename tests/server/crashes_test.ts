import assert from "node:assert/strict";
import { playCrashes } from "../../server/crashes/mod.ts";
import { Reckoning } from "../../server/crashes/reckoning.ts";
import { Claims } from "../../server/crashes/claims.ts";
import type { Change, QuestId } from "../../sim/core/mod.ts";
import { gathering } from "../support/fellows.ts";
import { testWithPermissions } from "../support/permissions.ts";
testWithPermissions("a server that is killed under bots loses and doubles nothing", async () => {
  const notes: string[] = [],
    ordeal = { kills: 1, playMs: { least: 3000, most: 3000 }, pairs: 1, gatherers: 1, questers: 1 };
  const figures = await playCrashes({ seed: "test", note: (line) => notes.push(line) }, ordeal);
  assert.deepEqual(
    [figures.kills, figures.confirmedLost, figures.duplicated],
    [1, 0, 0],
    notes.join("\n"),
  );
  assert.ok(figures.confirmed >= 4);
});

testWithPermissions(
  "the reckoning counts each kind of loss and doubling that is planted",
  async () => {
    const { sandbox } = await gathering(["Anna", "Boris"]),
      stored = sandbox.storedRecords() as Change[];
    const { coin } = sandbox.game.sheetOf("Anna")!, accounts = new Set(["Anna", "Boris"]);
    function faults(claim: (claims: Claims) => unknown, after = stored) {
      const claims = new Claims(), reckoning = new Reckoning(claims);
      claims.pairs.push({
        names: ["Anna", "Boris"],
        coin: 2 * coin,
        balances: [coin],
        pending: null,
      });
      reckoning.check(stored, accounts);
      claim(claims);
      reckoning.check(after, accounts);
      return [reckoning.lost.size, reckoning.duplicated.size];
    }
    assert.deepEqual(faults(({ pairs }) => pairs[0].pending = 1), [0, 0]);
    assert.deepEqual(faults(({ pairs }) => pairs[0].balances.push(1)), [1, 0]);
    assert.deepEqual(
      faults(({ accounts, characters }) => [accounts.add("Clara"), characters.add("Clara")]),
      [2, 0],
    );
    assert.deepEqual(faults(({ packs }) => packs.set("Anna", new Map([["timber", 3]]))), [1, 0]);
    assert.deepEqual(faults(({ questsDone }) => questsDone.set("Anna", new Set([1 as QuestId]))), [
      1,
      0,
    ]);
    const richer = stored.map((record) =>
      record.table === "heroes" && record.key === 2
        ? { ...record, value: { ...record.value as object, stock: { coin: coin + 3 } } }
        : record
    );
    assert.deepEqual(faults(() => {}, richer), [0, 2]);
  },
);

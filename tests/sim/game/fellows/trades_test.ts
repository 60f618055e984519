import assert from "node:assert/strict";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import type { Bot, Sandbox } from "../../../../sim/bot/mod.ts";
import { parseRequest } from "../../../../sim/game/messages.ts";
import { agreeTo, askTo, gathering, say } from "../../../support/fellows.ts";
import { order, restarted } from "../../../support/sandbox.ts";
import { ask, fillPack, recordOf } from "../../../support/things.ts";

const BLADE = "sabre:fine:flaming";

/** Anna has laid out a sabre, and Gleb 30 of his 50 coin. */
async function bargain() {
  const { sandbox, seats, bots } = await gathering(["Anna", "Gleb"]), [anna, gleb] = bots;
  Object.assign(recordOf(sandbox, "Anna").stock, { [BLADE]: 1, coin: 1 });
  recordOf(sandbox, "Gleb").stock.coin = 50;
  agreeTo(sandbox, bots, "/trade Gleb");
  askTo(sandbox, anna, "lay", { good: BLADE, count: 1 });
  askTo(sandbox, gleb, "lay", { good: "coin", count: 30 });
  return { sandbox, seats, anna, gleb };
}

const confirm = (sandbox: Sandbox, bot: Bot, version = bot.view.fellows.trade!.version) =>
  askTo(sandbox, bot, "agree", { version });
const holdings = (sandbox: Sandbox) =>
  ["Anna", "Gleb"].map((name) => recordOf(sandbox, name).stock)
    .flatMap((stock) => [stock[BLADE] ?? 0, stock.coin]);
const BEFORE = [1, 1, 0, 50], AFTER = [0, 31, 1, 20];

test("a trade is made once both confirm, and shown only once it is stored", async () => {
  const { sandbox, anna, gleb } = await bargain();
  confirm(sandbox, anna);
  assert.deepEqual(gleb.view.fellows.trade!.theirs, {
    goods: [{ good: BLADE, count: 1 }],
    hasAgreed: true,
  });
  assert.deepEqual(holdings(sandbox), BEFORE);
  sandbox.isStoring = false;
  assert.equal(confirm(sandbox, gleb), undefined);
  assert.deepEqual([gleb.holds(BLADE), holdings(restarted(sandbox))], [0, BEFORE]);
  sandbox.isStoring = true;
  sandbox.run(200);
  assert.deepEqual([gleb.holds(BLADE), anna.holds("coin"), anna.view.fellows.trade], [1, 31, null]);
  assert.deepEqual(holdings(restarted(sandbox)), AFTER);
});

test("a change clears both confirmations, and one made for the old offer is refused", async () => {
  const { sandbox, anna, gleb } = await bargain(), seen = anna.view.fellows.trade!.version;
  confirm(sandbox, anna);
  askTo(sandbox, gleb, "take_back", { good: "coin", count: 29 });
  confirm(sandbox, gleb);
  assert.equal(anna.view.fellows.trade!.yours.hasAgreed, false);
  assert.match(confirm(sandbox, anna, seen), /has changed/);
  assert.deepEqual(holdings(sandbox), BEFORE);
});

test("only what is spare can be laid out, and what is then put on leaves the offer", async () => {
  const { sandbox, anna, gleb } = await bargain();
  assert.match(askTo(sandbox, gleb, "lay", { good: "constructor", count: 1 }), /none of that/);
  askTo(sandbox, gleb, "lay", { good: "coin", count: 1000 });
  assert.deepEqual(anna.view.fellows.trade!.theirs.goods, [{ good: "coin", count: 50 }]);
  confirm(sandbox, gleb);
  ask(sandbox, anna, { kind: "wear", good: BLADE });
  const { yours, theirs } = gleb.view.fellows.trade!;
  assert.deepEqual([theirs.goods, yours.hasAgreed], [[], false]);
  for (const count of [0, -1, 0.5, 1e10]) {
    assert.throws(() => parseRequest({ kind: "fellows", to: "lay", good: "coin", count }));
  }
});

test("a full pack refuses a trade, until the trade itself makes room", async () => {
  const { sandbox, anna, gleb } = await bargain();
  fillPack(sandbox, "Gleb");
  assert.equal(confirm(sandbox, anna), "Gleb's pack has no room for all that.");
  assert.equal(confirm(sandbox, gleb), "Your pack has no room for all that.");
  askTo(sandbox, gleb, "lay", { good: "stone", count: 99 });
  confirm(sandbox, anna);
  assert.equal(confirm(sandbox, gleb), "The trade is made.");
  assert.deepEqual(holdings(sandbox), AFTER);
});

test("leaving, going off, a wolf or a dropped link ends a trade with nothing moved", async () => {
  for (const cause of ["left the trade", "too far apart", "in a fight", "link"]) {
    const { sandbox, seats, anna, gleb } = await bargain();
    confirm(sandbox, anna);
    if (cause === "left the trade") askTo(sandbox, gleb, "end_trade");
    else if (cause === "too far apart") order(sandbox, gleb, "teleport wood");
    else if (cause === "in a fight") order(sandbox, gleb, "spawn 1 wolf");
    else seats[1].leave();
    assert.ok(sandbox.runUntil(() => !anna.view.fellows.trade, 8000), cause);
    assert.match(anna.tidings.at(-1)!, RegExp(cause === "link" ? "Gleb has left" : cause));
    assert.deepEqual(holdings(sandbox), BEFORE);
    if (cause === "too far apart") assert.match(say(sandbox, anna, "/trade Gleb")!, /too far/);
  }
});

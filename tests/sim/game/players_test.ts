import assert from "node:assert/strict";
import fc from "fast-check";
import { isFree } from "../../../sim/action/hero.ts";
import { hold } from "../../../sim/bot/mod.ts";
import { distance, TICKS_PER_SECOND, TILE } from "../../../sim/core/mod.ts";
import { Ending } from "../../../sim/engine/mod.ts";
import { Refusal } from "../../../sim/game/mod.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order } from "../../support/sandbox.ts";

testWithPermissions(
  "a player moves at once on their own screen, and a little later on another's",
  async () => {
    const sandbox = await openSandbox();
    const [anna, gleb] = ["Anna", "Глеб"].map((name) =>
      sandbox.join(name, { roundTripMs: 200 }).client
    );
    sandbox.run(1000);
    const { y } = anna.hero, seen = () => gleb.sees("hero")[0];
    anna.follow(hold({ y: 1 }, 30));
    sandbox.run(50);
    assert.deepEqual([anna.hero.y > y, seen().y, seen().name], [true, y, "Anna"]);
    sandbox.run(1000);
    assert.deepEqual([seen().y, anna.hero.y], [y + 30 * 24, y + 30 * 24]);
    anna.follow(hold({ attack: true }, 1));
    assert.ok(sandbox.runUntil(() => seen().act === "attack", 600));
  },
);

testWithPermissions(
  "chat is heard nearby, /all everywhere, and a flood of it by nobody",
  async () => {
    const sandbox = await openSandbox();
    const [anna, near] = ["Anna", "Gleb"].map((name) => sandbox.join(name).client);
    const far = sandbox.join("Vera", { nation: sandbox.game.nations()[1].id }).client;
    const say = (...lines: string[]) => {
      for (const text of lines) anna.view.ask({ kind: "chat", text });
      sandbox.run(300);
    };
    const heardBy = (bot) => bot.chat.filter(({ from }) => from === "Anna").map(({ text }) => text);
    say("<b>hi</b>\u202e\n there", "/all well met", "/dance", "   ");
    assert.deepEqual([heardBy(near), heardBy(far)], [["<b>hi</b>   there", "well met"], [
      "well met",
    ]]);
    assert.match(anna.chat.at(-1)!.text, /no command \/dance/);
    say(..."0123456789");
    assert.equal(heardBy(near).length, 6);
    assert.equal(anna.chat.at(-1)!.text, "Too fast. Nobody heard: 9");
  },
);

testWithPermissions(
  "a dropped link resumes the same body, which otherwise leaves after 10 s",
  async () => {
    const sandbox = await openSandbox(), gleb = sandbox.join("Gleb").client;
    const first = sandbox.join("Anna");
    sandbox.run(500);
    const bodies = () => gleb.sees("hero").map(({ id }) => id), body = bodies();
    first.leave();
    sandbox.run(5000);
    const second = sandbox.join("Anna"), third = sandbox.join("Anna");
    sandbox.run(11_000);
    assert.deepEqual([bodies(), second.ending?.code], [body, Ending.replaced]);
    third.leave();
    sandbox.run(9500);
    assert.deepEqual(bodies(), body);
    sandbox.run(1000);
    assert.deepEqual(bodies(), []);
  },
);

testWithPermissions("a player who comes back just as their body is leaving can play", async () => {
  for (const awayMs of [9700, 9850, 9950, 10_000, 10_050]) {
    const sandbox = await openSandbox();
    sandbox.join("Anna").leave();
    sandbox.run(awayMs);
    const bot = sandbox.join("Anna", { roundTripMs: 400 }).client, { y } = bot.hero;
    sandbox.play(bot, hold({ y: 1 }, 10));
    sandbox.run(1000);
    assert.equal(sandbox.game.sheetOf("Anna")?.y, (y + 10 * 24) / TILE);
  }
});

testWithPermissions("the calendar stands still while nobody is online", async () => {
  const sandbox = await openSandbox(), { world } = sandbox.game, opening = world.time;
  sandbox.run(5000);
  assert.equal(world.time, opening);
  sandbox.join("Anna").leave();
  sandbox.run(60_000);
  assert.ok(Math.abs(world.time - opening - 10 * TICKS_PER_SECOND) < TICKS_PER_SECOND);
});

testWithPermissions("a character needs a real nation and a look that can be drawn", async () => {
  const sandbox = await openSandbox(), [{ id: nation }] = sandbox.game.nations();
  const features = { sex: "male", skin: 0, hair: 0, hairColour: 0, beard: 0, cloth: 0 } as const;
  const begin = (changes) => () =>
    sandbox.apply({ kind: "begin", account: "a", name: "Anna", nation, features, ...changes });
  assert.throws(begin({ nation: "atlantis" }), new Refusal("There is no such nation."));
  assert.throws(begin({ features: { ...features, hair: 8 } }), /no valid hair/);
  assert.equal(sandbox.game.sheetOf("a"), null);
  begin({})();
  assert.throws(begin({}), /already has a character/);
});

testWithPermissions("without the console, a command does nothing", async () => {
  const sandbox = await openSandbox({ console: false }), bot = sandbox.join("Anna").client;
  const purse = bot.holds("coin");
  bot.view.ask({ kind: "command", text: "give 999 coin" });
  sandbox.run(500);
  assert.deepEqual([bot.holds("coin"), bot.chat.at(-1)?.text], [
    purse,
    "This server has no console.",
  ]);
});

testWithPermissions("the console names what is wrong with a command", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  assert.match(order(sandbox, bot, "give 3 tmber")!, /"tmber" is not one of: .*timber/);
  assert.match(order(sandbox, bot, "give -3 timber")!, /"-3" is not a whole number from 1/);
  assert.match(order(sandbox, bot, "teleport 9999 1")!, /from 0 to 511/);
  assert.match(order(sandbox, bot, "constructor")!, /no command "constructor"/);
});

testWithPermissions(
  "after any mix of keys and requests a player can walk within a second",
  async () => {
    const small = fc.nat(60), way = fc.integer({ min: -1, max: 1 });
    const request = fc.oneof(
      fc.record({ kind: fc.constant("talk"), body: small }),
      fc.record({ kind: fc.constant("choose"), turn: fc.nat(4), choice: fc.nat(2) }),
      fc.record({ kind: fc.constant("give_up"), quest: fc.nat(2) }),
      fc.record({ kind: fc.constant("hold"), good: fc.string() }),
      fc.record({ kind: fc.constant("chat"), text: fc.string({ unit: "binary" }) }),
      fc.constant({ kind: "leave" }),
    );
    const keys = fc.record({ x: way, y: way, attack: fc.boolean(), roll: fc.boolean() });
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.tuple(keys, request), { minLength: 20, maxLength: 40 }),
        async (mix) => {
          const sandbox = await openSandbox(), seat = sandbox.join("Anna"), bot = seat.client;
          order(sandbox, bot, "teleport lumberjack");
          for (const [keys, request] of mix) {
            bot.view.ask(structuredClone(request) as never);
            sandbox.play(bot, hold(keys, 8));
          }
          sandbox.run(1000);
          assert.ok(seat.ending === null && isFree(bot.hero));
          const strides = [{ x: 1 }, { y: 1 }, { x: -1 }, { y: -1 }].map((keys) => {
            const from = bot.hero;
            sandbox.play(bot, hold(keys, 12));
            return distance(from, bot.hero);
          });
          assert.ok(Math.max(...strides) > TILE / 2);
        },
      ),
      { seed: 1, numRuns: 12 },
    );
  },
);

import assert from "node:assert/strict";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { landingOf } from "../../../../sim/action/tools/flight.ts";
import { type Bot, face, hold, type Sandbox, swing, walkTo } from "../../../../sim/bot/mod.ts";
import { facingTowards, TILE } from "../../../../sim/core/mod.ts";
import { agreeTo, gathering, say } from "../../../support/fellows.ts";
import { order, restarted } from "../../../support/sandbox.ts";
import { ask, recordOf } from "../../../support/things.ts";

/** Says how much health the blow took. */
function strike(sandbox: Sandbox, bot: Bot, target: Bot) {
  const before = target.hero.health;
  sandbox.play(bot, walkTo(bot, target.hero, TILE));
  sandbox.play(bot, face(bot, facingTowards(bot.hero, target.hero)));
  sandbox.play(bot, swing(bot));
  sandbox.run(400);
  return before - target.hero.health;
}

async function ring(conditions = {}) {
  const met = await gathering(["Anna", "Gleb", "Vera"], conditions);
  met.sandbox.play(
    met.bots[0],
    walkTo(met.bots[0], { x: met.bots[0].hero.x, y: met.bots[0].hero.y + TILE }),
  );
  return met;
}

test("only the two of a duel hurt each other, and only from the countdown to its end", async () => {
  const { sandbox, bots } = await ring({ roundTripMs: 150 }), [anna, gleb, vera] = bots;
  const { health } = gleb.hero, coin = recordOf(sandbox, "Gleb").stock.coin = 9;
  assert.equal(strike(sandbox, anna, gleb), 0);
  agreeTo(sandbox, bots, "/duel Gleb");
  assert.equal(strike(sandbox, anna, gleb), 0);
  assert.ok(anna.view.fellows.duel!.countdown > 0);
  sandbox.run(3000);
  assert.match(say(sandbox, vera, "/duel Anna")!, /Anna is duelling/);
  assert.ok(strike(sandbox, anna, gleb) > 0);
  assert.ok(strike(sandbox, gleb, anna) > 0);
  assert.deepEqual([strike(sandbox, vera, gleb), vera.hero.health], [0, health]);
  assert.equal(anna.view.fellows.duel!.health, gleb.hero.health);
  assert.equal(recordOf(restarted(sandbox), "Gleb").health, health);
  for (let blows = 0; blows < 20 && anna.view.fellows.duel; blows++) strike(sandbox, anna, gleb);
  assert.equal(vera.chat.at(-1)!.text, "Gleb is beaten by Anna in a duel.");
  assert.deepEqual([anna.hero.health, gleb.hero.health, gleb.holds("coin")], [
    health,
    health,
    coin,
  ]);
  assert.equal(strike(sandbox, anna, gleb), 0);
});

test("not even a duellist's own bomb kills them", async () => {
  const { sandbox, bots } = await ring(), [anna, gleb] = bots;
  order(sandbox, gleb, "give 9 bomb");
  ask(sandbox, gleb, { kind: "hold", good: "bomb" });
  agreeTo(sandbox, bots, "/duel Gleb");
  sandbox.run(3000);
  while (gleb.hero.health > 25) assert.ok(strike(sandbox, anna, gleb) > 0);
  sandbox.play(gleb, hold({ item: true }, 1));
  sandbox.run(900);
  const [bomb] = gleb.sees("missile");
  sandbox.play(gleb, walkTo(gleb, landingOf(bomb)));
  sandbox.run(4000);
  assert.equal(anna.chat.at(-1)!.text, "Gleb is beaten by Anna in a duel.");
  assert.deepEqual([gleb.hero.health, gleb.view.lostPurse], [gleb.rules.maxHealth, null]);
});

test("a duel ends, and its wounds with it, when one yields, strays or leaves, or a foe comes", async () => {
  for (const ending of ["Gleb yields", "Gleb has fled", "Gleb has left", "broken off"]) {
    const { sandbox, seats, bots } = await ring(), [anna, gleb] = bots;
    agreeTo(sandbox, bots, "/duel Gleb");
    sandbox.run(3000);
    assert.ok(strike(sandbox, gleb, anna) > 0);
    if (ending === "Gleb yields") say(sandbox, gleb, "/yield");
    else if (ending === "Gleb has fled") order(sandbox, gleb, "teleport capital");
    else if (ending === "Gleb has left") seats[1].leave();
    else order(sandbox, gleb, "spawn 1 wolf");
    assert.ok(sandbox.runUntil(() => !anna.view.fellows.duel, 8000), ending);
    sandbox.run(100);
    assert.match(anna.chat.at(-1)!.text, RegExp(ending));
    assert.equal(anna.hero.health, anna.rules.maxHealth);
  }
});

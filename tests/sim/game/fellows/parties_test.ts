import assert from "node:assert/strict";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { fitsAt } from "../../../../sim/action/movement.ts";
import { brawl, hold } from "../../../../sim/bot/mod.ts";
import { distance, isWithin, TILE } from "../../../../sim/core/mod.ts";
import { accept, agreeTo, askTo, gathering, say } from "../../../support/fellows.ts";
import { order, restarted } from "../../../support/sandbox.ts";
import { pilesOf, recordOf } from "../../../support/things.ts";

async function party(names: string[], strangers: string[] = []) {
  const met = await gathering([...names, ...strangers]), { sandbox, bots } = met;
  for (const [at, name] of names.entries()) {
    if (at > 0) agreeTo(sandbox, [bots[0], bots[at]], `/invite ${name}`);
  }
  return met;
}

test("a party holds six, and its leader alone removes and promotes", async () => {
  const { sandbox, bots } = await party(["Anna", "Gleb", "Vera", "Oleg", "Nina"], ["Ivan", "Yuri"]);
  const [anna, gleb, vera, , , ivan, yuri] = bots;
  say(sandbox, gleb, "/invite Ivan");
  say(sandbox, gleb, "/invite Yuri");
  accept(sandbox, ivan);
  assert.match(accept(sandbox, yuri), /full/);
  assert.match(say(sandbox, yuri, "/invite Vera")!, /Vera is in another party/);
  assert.match(askTo(sandbox, gleb, "remove", { name: "Vera" }), /Only the leader/);
  askTo(sandbox, anna, "promote", { name: "Gleb" });
  askTo(sandbox, gleb, "remove", { name: "Vera" });
  assert.deepEqual([vera.view.fellows.party, vera.view.fellows.mates], [null, []]);
  say(sandbox, gleb, "/leave");
  assert.deepEqual(ivan.view.fellows.party, {
    leader: "Anna",
    isLeading: false,
    others: ["Anna", "Oleg", "Nina"],
  });
});

test("a party outlasts a log-out and a restart, and ends when one is left in it", async () => {
  const { sandbox, seats, bots: [, gleb] } = await party(["Anna", "Gleb"]);
  seats[0].leave();
  sandbox.run(1000);
  assert.deepEqual([gleb.view.fellows.party!.leader, gleb.view.fellows.mates], ["Gleb", []]);
  const next = restarted(sandbox);
  const [second, first] = ["Gleb", "Anna"].map((name) => next.join(name).client);
  next.run(1000);
  assert.deepEqual(first.view.fellows.party, { leader: "Anna", isLeading: true, others: ["Gleb"] });
  assert.equal(second.view.fellows.mates[0].health, first.hero.health);
  say(next, second, "/leave");
  assert.equal(first.view.fellows.party, null);
  assert.match(say(next, first, "/p anyone?")!, /not in a party/);
});

test("members who are near share a kill, each with loot of their own", async () => {
  const names = ["Anna", "Gleb", "Vera"];
  const { sandbox, bots: [anna, , vera] } = await party(names, ["Oleg"]);
  order(sandbox, vera, "teleport wood");
  order(sandbox, anna, "give 1 longsword", "spawn 1 wolf");
  sandbox.play(anna, brawl(anna));
  sandbox.run(300);
  const gains = [...names, "Oleg"].map((name) => {
    const { id, kit } = recordOf(sandbox, name);
    const own = sandbox.events.filter((event) => "hero" in event && event.hero === id);
    const hasLoot = pilesOf(sandbox, name).length > 0 ||
      own.some(({ kind }) => kind === "hero_gathered");
    return [own.filter(({ kind }) => kind === "hero_killed").length, hasLoot, kit.experience];
  });
  assert.deepEqual(gains.map((each) => each.slice(0, 2)), [[1, true], [1, true], [0, false], [
    0,
    false,
  ]]);
  assert.ok(gains[1][2] > gains[3][2]);
});

test("a party has its own chat, and knows where its members are at any distance", async () => {
  const { sandbox, bots: [anna, gleb, oleg] } = await party(["Anna", "Gleb"], ["Oleg"]);
  order(sandbox, gleb, "teleport taiga");
  say(sandbox, anna, "/p this way");
  assert.deepEqual([gleb.chat.at(-1)!.channel, gleb.chat.at(-1)!.text], ["party", "this way"]);
  assert.ok(!oleg.chat.some(({ text }) => text === "this way"));
  assert.ok(isWithin(anna.view.fellows.mates[0].spot, gleb.hero, TILE));
  assert.deepEqual(oleg.view.fellows.mates, []);
});

test("a member who stands still travels to a friend, not again soon, and can go back", async () => {
  const { sandbox, bots: [anna, gleb, oleg] } = await party(["Anna", "Gleb"], ["Oleg"]);
  order(sandbox, gleb, "teleport capital");
  assert.match(say(sandbox, oleg, "/join Gleb")!, /not in a party/);
  say(sandbox, anna, "/join Gleb");
  sandbox.play(anna, hold({ y: 1 }, 3));
  sandbox.run(5000);
  assert.match(anna.tidings.at(-1)!, /You moved/);
  const origin = { ...anna.hero };
  say(sandbox, anna, "/join Gleb");
  sandbox.run(3000);
  assert.equal(distance(anna.hero, origin), 0);
  sandbox.run(1500);
  assert.ok(isWithin(anna.hero, gleb.hero, 2 * TILE));
  assert.ok(fitsAt(anna.hero, sandbox.game.world.land.terrain));

  const next = restarted(sandbox), back = next.join("Anna").client;
  next.join("Gleb");
  askTo(next, back, "go_back");
  next.run(4500);
  assert.ok(isWithin(back.hero, origin, 2 * TILE));
  assert.match(say(next, back, "/join Gleb")!, /again in 2\d s/);
  assert.match(askTo(next, back, "go_back"), /no way back/);
});

test("nobody travels out of a fight", async () => {
  const { sandbox, bots: [anna, gleb] } = await party(["Anna", "Gleb"]);
  order(sandbox, gleb, "teleport capital");
  order(sandbox, anna, "spawn 1 wolf");
  sandbox.runUntil(() => anna.hero.health < anna.rules.maxHealth, 10_000);
  assert.equal(say(sandbox, anna, "/join Gleb"), "You are in a fight.");
});

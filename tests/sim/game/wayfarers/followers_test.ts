import assert from "node:assert/strict";
import { type Bot, hold, type Sandbox, walkTo } from "../../../../sim/bot/mod.ts";
import { centreOf, distance, isWithin, TILE } from "../../../../sim/core/mod.ts";
import { Shelf } from "../../../../sim/story/shelf.ts";
import { loreWith } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";

const WALK = `quest a_walk
  cast giver as person who works as lumberjack
  cast wood as place prefer nearest to giver's settlement
  title: A walk
  about: {giver} wants some air.
  step offer
    say as giver: Walk with me.
    choice: Come, then.
      have giver follow player
      go to walk
    end
  end
  step walk
    aim: Take {giver} to {wood}.
    when giver is near wood then succeed
  end
end
`;

let lore: ReturnType<typeof loreWith> | undefined;

function setOut(sandbox: Sandbox, name: string) {
  const seat = sandbox.join(name), bot = seat.client, { records, folk } = sandbox.game.world;
  sandbox.apply({ kind: "try_quest", account: name, quest: "a_walk" });
  sandbox.run(600);
  const hero = folk.heroes.values().find((each) => each.name === name)!;
  const [story] = new Shelf(records).openOf(hero.id), ward = folk.people.get(story.company![0]);
  return { seat, bot, story, ward };
}

/** Namesakes are told apart by their looks. */
function copiesOf(bot: Bot, { name, look }: { name: string; look: number }) {
  return bot.sees("villager").filter((body) => body.name === name && body.look === look);
}

async function openWalk() {
  const sandbox = await openSandbox({ lore: await (lore ??= loreWith(WALK)) });
  const anna = setOut(sandbox, "Anna");
  sandbox.run(3000);
  const follower = anna.bot.sees("villager").filter(({ name }) => name === anna.ward.givenName)
    .sort((a, b) => distance(a, anna.bot.hero) - distance(b, anna.bot.hero))[0];
  return { sandbox, ...anna, follower };
}

function assertAtHeel(bot: Bot, follower: { name: string; look: number }) {
  const copies = copiesOf(bot, follower);
  assert.equal(copies.length, 1);
  assert.ok(isWithin(copies[0], bot.hero, 3 * TILE));
}

test("a follower keeps up on foot all the way, and goes off when the quest ends", async () => {
  const { sandbox, bot, story, follower } = await openWalk();
  const wood = sandbox.game.world.folk.places.get(new Map(story.roles).get("wood")!.value as never);
  let furthest = 0, longestStep = 0, last = follower;
  bot.follow(walkTo(bot, centreOf(wood.centre), 6 * TILE));
  assert.ok(sandbox.runUntil(() => {
    const [body] = copiesOf(bot, follower);
    furthest = Math.max(furthest, distance(body, bot.hero));
    longestStep = Math.max(longestStep, distance(body, last));
    last = body;
    return bot.view.journal[0].state === "done";
  }, 60_000));
  assert.ok(furthest < 5 * TILE, `${furthest / TILE} tiles behind`);
  assert.ok(longestStep < TILE / 2, "it never had to jump");
  const isGone = () => !bot.sees("villager").some(({ id }) => id === last.id);
  assert.ok(!isGone() && sandbox.runUntil(isGone, 45_000));
});

test("a follower is there after a door, a fall, a lost link and a restart", async () => {
  const { sandbox, seat, bot, follower } = await openWalk(), { world } = sandbox.game;
  const home = world.homeOf([...world.folk.heroes.values()][0].id);
  order(sandbox, bot, `teleport ${home.door[0]} ${home.door[1] + 1}`);
  sandbox.run(3000);
  assertAtHeel(bot, follower);
  sandbox.play(bot, hold({ y: -1 }, 45));
  sandbox.run(600);
  assert.equal(bot.hero.space, home.id);
  assertAtHeel(bot, follower);

  order(sandbox, bot, "teleport meadow", "spawn 6 warg");
  assert.ok(sandbox.runUntil(() => copiesOf(bot, follower)[0]?.act === "cower", 10_000));
  assert.ok(sandbox.runUntil(() => bot.hero.space === home.id, 60_000));
  sandbox.run(600);
  assertAtHeel(bot, follower);

  seat.leave();
  sandbox.run(11_000);
  const back = sandbox.join("Anna").client;
  sandbox.run(600);
  assertAtHeel(back, follower);
  const again = restarted(sandbox), woken = again.join("Anna").client;
  again.run(600);
  assertAtHeel(woken, follower);
});

test("two can lead one person, and each sees just their own", async () => {
  const { sandbox, bot: anna, ward, story, follower } = await openWalk();
  const { bot: boris, ward: his } = setOut(sandbox, "Boris");
  assert.equal(his, ward);
  for (const bot of [anna, boris]) order(sandbox, bot, "teleport lumberjack");
  sandbox.run(1000);
  for (const bot of [anna, boris]) assertAtHeel(bot, follower);
  assert.notEqual(copiesOf(anna, follower)[0].id, copiesOf(boris, follower)[0].id);
  assert.equal(anna.view.veiled.length, 1);

  anna.view.ask({ kind: "give_up", quest: story.id });
  assert.ok(sandbox.runUntil(() => anna.view.veiled.length === 0, 45_000));
  assertAtHeel(boris, follower);
});

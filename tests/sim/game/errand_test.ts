import assert from "node:assert/strict";
import {
  answer,
  type Bot,
  brawl,
  gatherLoot,
  harvest,
  type Plan,
  type Sandbox,
  takeLeave,
  talkTo,
  walkTo,
} from "../../../sim/bot/mod.ts";
import { centreOf, countOf, distance, TILE } from "../../../sim/core/mod.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";
import { loreOfOnly } from "../../support/stories.ts";

async function openLodge(options = {}) {
  return openSandbox({ ...options, lore: await loreOfOnly("short_of_timber") });
}

/** The one whose yard is nearest to the square. */
function lumberjackOf({ game: { world: { folk, land } } }: Sandbox, bot: Bot) {
  const village = settlementOf(folk, [...folk.heroes.values()][0]);
  const away = ({ household }) =>
    distance(
      centreOf(land.building(folk.households.get(household).home!).yard),
      centreOf(village.centre),
    );
  const [person] = [...folk.people.values()]
    .filter((who) =>
      who.died === null && who.trade === "lumberjack" && settlementOf(folk, who) === village
    )
    .sort((a, b) => away(a) - away(b));
  const { stock } = folk.households.get(person.household);
  return {
    body: bot.sees("villager").find(({ name, act }) =>
      name === person.givenName && act !== "walk"
    )!,
    coin: countOf(stock, "coin"),
    timber: countOf(stock, "timber"),
  };
}

function* agree(bot: Bot, body: number): Plan {
  let dialogue = yield* talkTo(bot, body);
  while (dialogue?.choices.length) dialogue = yield* answer(bot, 0);
  yield* takeLeave(bot);
}

function takeQuest(sandbox: Sandbox, bot: Bot) {
  order(sandbox, bot, "teleport lumberjack");
  sandbox.play(bot, agree(bot, lumberjackOf(sandbox, bot).body.id));
  const [{ progress, reward: [pay] }] = bot.view.journal;
  return { logs: progress!.need, pay: pay.count };
}

for (const nation of [0, 1]) {
  testWithPermissions(
    `a newcomer of nation ${nation} earns the lumberjack's coin on foot`,
    async () => {
      const sandbox = await openLodge({ world: `errand ${nation}` });
      const joining = { nation: sandbox.game.nations()[nation].id, roundTripMs: 80, jitterMs: 20 };
      const bot = sandbox.join("Anna", joining).client;
      sandbox.run(1000);
      const before = lumberjackOf(sandbox, bot), purse = bot.holds("coin");
      assert.equal(bot.view.marks.get(before.body.id), "offer");

      sandbox.play(bot, agree(bot, before.body.id));
      const [{ progress, reward: [pay], pointer }] = bot.view.journal;
      assert.ok(sandbox.play(bot, walkTo(bot, pointer!, TILE)));
      for (let trees = 0; bot.holds("timber") < progress!.need && trees < 10; trees++) {
        sandbox.play(bot, brawl(bot));
        sandbox.play(bot, harvest(bot, "tree"));
        sandbox.play(bot, gatherLoot(bot));
      }
      const carried = bot.holds("timber"), found = bot.holds("coin") - purse;
      assert.ok(sandbox.play(bot, walkTo(bot, bot.view.journal[0].pointer!, 2 * TILE)));
      sandbox.run(1000);
      const { body } = lumberjackOf(sandbox, bot);
      assert.equal(bot.view.marks.get(body.id), "hand_in");
      sandbox.play(bot, agree(bot, body.id));

      const after = lumberjackOf(sandbox, bot);
      assert.equal(bot.view.journal[0].state, "done");
      assert.deepEqual(
        [bot.holds("coin"), bot.holds("timber"), after.coin, after.timber],
        [
          purse + found + pay.count,
          carried - progress!.need,
          before.coin - pay.count,
          before.timber + progress!.need,
        ],
      );
    },
  );
}

testWithPermissions(
  "a reward is not shown until it is stored, and a crash before that undoes all of it",
  async () => {
    const sandbox = await openLodge(), bot = sandbox.join("Anna").client;
    const { logs, pay } = takeQuest(sandbox, bot), purse = bot.holds("coin");
    order(sandbox, bot, `give ${logs} timber`);
    const { body, timber } = lumberjackOf(sandbox, bot);
    const dialogue = sandbox.play(bot, talkTo(bot, body.id));

    sandbox.isStoring = false;
    if (dialogue?.choices.length) sandbox.play(bot, answer(bot, 0));
    assert.equal(sandbox.game.sheetOf("Anna")?.coin, purse + pay);
    assert.deepEqual([bot.holds("coin"), bot.view.journal[0].state], [purse, "open"]);

    const crashed = restarted(sandbox), again = crashed.join("Anna").client;
    assert.deepEqual(
      [again.holds("coin"), again.holds("timber"), lumberjackOf(crashed, again).timber],
      [purse, logs, timber],
    );
    crashed.play(again, agree(again, lumberjackOf(crashed, again).body.id));
    assert.equal(again.holds("coin"), purse + pay);

    sandbox.isStoring = true;
    sandbox.run(300);
    assert.deepEqual([bot.holds("coin"), bot.view.journal[0].state], [purse + pay, "done"]);
  },
);

testWithPermissions("two players can both supply the lumberjack, and his stack grows", async () => {
  const sandbox = await openLodge();
  const bots = ["Anna", "Gleb"].map((name) => sandbox.join(name).client);
  const orders = bots.map((bot) => takeQuest(sandbox, bot));
  const fillOf = () => bots[0].sees("stack").find(({ art }) => art === "log")!.fill,
    fill = fillOf();
  bots.forEach((bot, index) => {
    const purse = bot.holds("coin");
    order(sandbox, bot, `give ${orders[index].logs} timber`);
    sandbox.play(bot, agree(bot, lumberjackOf(sandbox, bot).body.id));
    assert.equal(bot.holds("coin"), purse + orders[index].pay);
  });
  sandbox.run(1000);
  assert.ok(fillOf() > fill);
});

testWithPermissions(
  "nobody can be talked to from afar, and an old turn cannot be answered",
  async () => {
    const sandbox = await openLodge(), bot = sandbox.join("Anna").client;
    sandbox.run(500);
    const { body } = lumberjackOf(sandbox, bot);
    bot.view.ask({ kind: "talk", body: body.id });
    sandbox.run(500);
    assert.equal(bot.view.dialogue, null);

    const dialogue = sandbox.play(bot, talkTo(bot, body.id))!;
    bot.view.ask({ kind: "choose", turn: dialogue.turn - 1, choice: 0 });
    bot.view.ask({ kind: "choose", turn: dialogue.turn, choice: 99 });
    sandbox.run(500);
    assert.deepEqual([bot.view.dialogue, bot.view.journal], [dialogue, []]);
  },
);

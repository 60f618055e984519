import assert from "node:assert/strict";
import { pursue, Quester } from "../../../../sim/bot/questing/mod.ts";
import { bringUp } from "../../../../sim/bot/questing/conversing.ts";
import { type Bot, brawl, type Sandbox, talkTo } from "../../../../sim/bot/mod.ts";
import { addGoods, countOf, distance, type Stock, TILE, tileOf } from "../../../../sim/core/mod.ts";
import { caravansIn } from "../../../../sim/folk/economy/mod.ts";
import { remember } from "../../../../sim/folk/hearsay/mod.ts";
import { unpackLook } from "../../../../sim/folk/look.ts";
import { waresOf } from "../../../../sim/game/shops.ts";
import { declarationsOf } from "../../../../sim/lore/mod.ts";
import { findOffer } from "../../../../sim/story/mod.ts";
import { spotAhead } from "../../../../sim/story/whereabouts.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";

const heroNamed = ({ game }: Sandbox, name: string) =>
  game.world.folk.heroes.values().find((hero) => hero.name === name)!;

function sumOf(...stocks: Readonly<Stock>[]) {
  const sum = {};
  for (const [good, count] of stocks.flatMap(Object.entries)) addGoods(sum, { good, count });
  return sum;
}

function browse(sandbox: Sandbox, bot: Bot, body: number) {
  bot.view.ask({ kind: "market", to: "browse", body });
  sandbox.run(300);
  return bot.view.shop!;
}

/** Two players at the counter of the smith. */
async function atTheSmithy() {
  const sandbox = await openSandbox(), { folk } = sandbox.game.world;
  const [anna, boris] = ["Anna", "Boris"].map((name) => sandbox.join(name).client);
  for (const bot of [anna, boris]) order(sandbox, bot, "give 900 coin", "teleport smith");
  const [body] = anna.sees("villager").filter(({ look }) => unpackLook(look).outfit === "smith");
  const { name } = browse(sandbox, anna, body.id).keeper;
  browse(sandbox, boris, body.id);
  const smith = folk.people.values()
    .find((each) =>
      each.died === null && each.trade === "smith" &&
      `${each.givenName} ${each.familyName}` === name
    )!;
  return { sandbox, anna, boris, body, smith, house: folk.households.edit(smith.household) };
}

function deal(bot: Bot, to: "buy" | "sell", good: string, { count = 1, off = 0 } = {}) {
  const listing = bot.view.shop![to === "buy" ? "wares" : "wants"].find((each) =>
    each.good === good
  );
  bot.view.ask({ kind: "market", to, good, count, coin: (listing?.totals[count - 1] ?? 0) + off });
}

test("a shop sells what it has at the price shown, to one buyer, and says so once stored", async () => {
  const { sandbox, anna, boris, house, body } = await atTheSmithy(), { world } = sandbox.game;
  house.stock.gem = 1;
  const { wares } = browse(sandbox, anna, body.id);
  order(sandbox, boris, "give 1 feather");
  assert.match(browse(sandbox, boris, body.id).dealer!, / the (innkeeper|merchant)$/);
  assert.deepEqual(
    wares.map(({ good, stock: count }) => ({ good, count })),
    waresOf(world, { household: house.id }),
  );
  const all = () => sumOf(house.stock, ...world.folk.heroes.values().map(({ stock }) => stock));
  const before = all(), [price] = wares.find(({ good }) => good === "gem")!.totals;

  deal(anna, "buy", "gem", { off: -1 });
  deal(anna, "buy", "gem", { count: 2, off: 900 });
  deal(anna, "sell", "gem");
  sandbox.run(300);
  assert.equal(anna.tidings.length, 3);
  assert.match(anna.tidings[0], /price has changed/);
  assert.equal(house.stock.gem, 1);

  const purse = anna.holds("coin");
  sandbox.isStoring = false;
  for (const bot of [anna, boris]) deal(bot, "buy", "gem");
  sandbox.run(300);
  assert.equal(anna.holds("gem") + boris.holds("gem"), 0);
  assert.equal(anna.tidings.length, 3);
  sandbox.isStoring = true;
  sandbox.run(300);
  assert.deepEqual([anna.holds("gem"), boris.holds("gem")], [1, 0]);
  assert.equal(anna.holds("coin"), purse - price);
  assert.ok(boris.view.shop!.wares.every(({ good }) => good !== "gem"));
  assert.deepEqual(all(), before);
});

test("a shop refuses lent goods, a full pack and the absent, and a grudge tells on it", async () => {
  const { sandbox, anna, boris, house, body, smith } = await atTheSmithy(),
    { world } = sandbox.game;
  const hero = heroNamed(sandbox, "Anna");
  Object.assign(house.stock, { gem: 1, coin: 500 });
  order(sandbox, anna, "give 1 bread");
  const bread = anna.holds("bread"), fair = browse(sandbox, anna, body.id);
  world.folk.heroes.edit(hero.id).kit.lent = { bread };
  deal(anna, "sell", "bread");
  order(sandbox, anna, "give 9999 stone");
  deal(anna, "buy", "gem");
  order(sandbox, boris, "teleport wood");
  assert.equal(boris.view.shop, null);
  boris.view.ask({ kind: "market", to: "buy", good: "gem", count: 1, coin: 900 });
  assert.equal(browse(sandbox, boris, body.id), null);
  assert.match(anna.tidings.join(), /to spare.*no room/);
  assert.deepEqual([house.stock.gem, countOf(hero.stock, "bread")], [1, bread]);

  const wrong = (weight) =>
    remember(world, { person: smith.id, hero: hero.id }, {
      kind: "wrong",
      weight,
      text: "you did",
    });
  const gemIn = ({ wares }) => wares.find(({ good }) => good === "gem").totals[0];
  wrong(-20);
  assert.ok(gemIn(browse(sandbox, anna, body.id)) > gemIn(fair));
  wrong(-80);
  anna.view.ask({ kind: "market", to: "leave" });
  assert.equal(browse(sandbox, anna, body.id), null);
});

/** A player beside a laden cart that has just left its settlement behind. */
async function byTheRoad() {
  const sandbox = await openSandbox(), { world } = sandbox.game, bot = sandbox.join("Anna").client;
  const caravans = caravansIn(world.records);
  const find = () =>
    caravans.values().find((each) =>
      !each.isHomeward && each.arrives - world.time > 50 * 60 &&
      !world.land.settlementAround(spotAhead(world, each, 0))
    );
  for (let hours = 0; !find() && hours < 72; hours++) order(sandbox, bot, "skip 1 hour");
  const caravan = find()!;
  const meet = (who: Bot) => {
    const { x, y } = spotAhead(world, caravan, 3 * TILE);
    order(sandbox, who, `teleport ${tileOf(x)} ${tileOf(y)}`, "clear");
    sandbox.run(700);
    return who.sees("cart").sort((a, b) => distance(a, who.hero) - distance(b, who.hero))[0];
  };
  return { sandbox, bot, caravan, meet, cart: meet(bot) };
}

test("a cart is where the ledger has it, sells from its load, and is robbed only by force", async () => {
  const { sandbox, bot, caravan, cart } = await byTheRoad(), { world } = sandbox.game;
  const hero = heroNamed(sandbox, "Anna");
  assert.ok(distance(cart, spotAhead(world, caravan, 0)) < TILE);
  order(sandbox, bot, "teleport cart");
  assert.ok(distance(bot.hero, cart) < 3 * TILE);
  order(sandbox, bot, "give 200 coin", "give plate", "give longsword");
  for (const good of ["plate", "longsword"]) bot.view.ask({ kind: "wear", good });
  const before = sumOf(hero.stock, caravan.load), [ware] = browse(sandbox, bot, cart.id).wares;
  deal(bot, "buy", ware.good);
  sandbox.run(300);
  assert.equal(countOf(caravan.load, ware.good), ware.stock - 1);
  assert.deepEqual(sumOf(hero.stock, caravan.load), before);

  const load = { ...caravan.load };
  bot.view.ask({ kind: "market", to: "rob" });
  assert.ok(sandbox.runUntil(() => sandbox.events.some(({ kind }) => kind === "hero_hurt"), 9000));
  assert.deepEqual(caravan.load, load);
  sandbox.play(bot, brawl(bot));
  sandbox.run(300);
  assert.deepEqual(sandbox.events.filter(({ kind }) => kind === "hero_robbed").length, 1);
  const again = restarted(sandbox);
  assert.deepEqual(caravansIn(again.game.world.records).get(caravan.id).load, {});
  assert.deepEqual(heroNamed(again, "Anna").stock, before);
});

test("a hired guard keeps robbers off, beats the ambush, and is paid at the far end", async () => {
  const { sandbox, bot, caravan, meet } = await byTheRoad(), { world } = sandbox.game;
  const { givenName } = world.folk.people.get(caravan.carter);
  const carter = () =>
    bot.sees("villager").find(({ name, caption }) =>
      name === givenName && caption.startsWith("bound")
    )!;
  order(sandbox, bot, "give plate", "give longsword");
  for (const good of ["plate", "longsword"]) bot.view.ask({ kind: "wear", good });
  const { theatre } = sandbox.game, part = { hero: heroNamed(sandbox, "Anna").id };
  const offered = declarationsOf(world.lore, "quest")
    .filter((quest) => findOffer(theatre, { ...part, quest, giver: caravan.carter }));
  assert.deepEqual(offered.map(({ name }) => name), ["a_sword_for_the_road"]);
  sandbox.play(bot, talkTo(bot, carter().id));
  sandbox.play(bot, bringUp(bot, ({ label }) => label === "A sword for the road"));
  const { turn, choices } = bot.view.dialogue!;
  bot.view.ask({ kind: "choose", turn, choice: choices.indexOf("I'll walk with you.") });
  bot.view.ask({ kind: "leave" });
  sandbox.run(300);
  const [{ reward }] = bot.view.journal;

  const seat = sandbox.join("Boris"), boris = seat.client;
  browse(sandbox, boris, meet(boris).id);
  boris.view.ask({ kind: "market", to: "rob" });
  sandbox.run(300);
  assert.equal(boris.tidings.at(-1), "Not while Anna is guarding it.");
  seat.leave();

  bot.follow(pursue(new Quester(bot), bot.view.journal[0].id));
  // The road runs through country that is beyond a newcomer.
  while (!sandbox.runUntil(() => !bot.isBusy, 3000)) {
    bot.view.ask({ kind: "command", text: "heal" });
  }
  const escort = bot.view.journal.find(({ isChapter }) => !isChapter)!;
  assert.equal(escort.state, "done", escort.aim);
  assert.deepEqual(escort.reward, reward);
  assert.ok(sandbox.events.some(({ kind }) => kind === "hero_killed"));
});

import assert from "node:assert/strict";
import { brawl, hold, walkTo } from "../../../sim/bot/mod.ts";
import { tapAt } from "../../../sim/bot/swordplay.ts";
import { countOf, distance, PIXEL, TILE } from "../../../sim/core/mod.ts";
import {
  areNearKin,
  favoursOwed,
  memoriesOf,
  regardFor,
  reputesIn,
  residentsOf,
  rumoursIn,
  SPREAD_HOURS,
  talesOf,
  withFavours,
} from "../../../sim/folk/hearsay/mod.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { neighboursOf } from "../../../sim/game/asking/destinations.ts";
import { MOST_NAME_LETTERS } from "../../../sim/game/asking/messages.ts";
import { parseRequest } from "../../../sim/game/messages.ts";
import { guidanceOf } from "../../../sim/story/guidance.ts";
import { talker } from "../../support/asking.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

async function arrival() {
  const sandbox = await openSandbox(), { world } = sandbox.game, bot = sandbox.join("Anna").client;
  order(sandbox, bot, "time 10");
  const [hero] = world.folk.heroes.values(), talk = talker(sandbox, bot);
  const strangers = talk.adultsOf().filter(({ household }) => household !== hero.household);
  const villager = strangers.find(({ spouse }) => spouse)!;
  return {
    sandbox,
    world,
    bot,
    hero,
    talk,
    villager,
    strangers,
    home: settlementOf(world.folk, hero),
  };
}

test("a gift changes hands, is remembered by its taker and their kin, and outlasts a restart", async () => {
  const { sandbox, world, bot, hero, talk, villager } = await arrival();
  const pair = { person: villager.id, hero: hero.id },
    spouse = { ...pair, person: villager.spouse! };
  const larder = () => countOf(world.folk.households.get(villager.household).stock, "pelt");
  order(sandbox, bot, "give 2 pelt");
  talk.meet(villager);
  const before = larder();
  assert.ok(!talk.labels().includes("Favour"));
  assert.match(talk.ask("Give", "Pelt"), /pelt/);
  const regard = talk.menu().regard;
  assert.ok(regard > 0);
  assert.equal(regardFor(world, spouse), Math.trunc(regard / 2));
  talk.ask("Give", "Pelt");
  assert.deepEqual([larder() - before, bot.holds("pelt"), talk.menu().regard], [2, 0, regard]);
  talk.ask("Give");
  assert.ok(
    !talk.labels().some((label) => /pelt|sword/i.test(label)),
    "what is gone or worn is not listed",
  );
  assert.match(memoriesOf(restarted(sandbox).game.world, pair)[0].text, /^you gave me a .*pelt$/);
});

test("a favour buys one real thing, and a good word is heard by the neighbours", async () => {
  const { world, bot, hero, talk, villager, home } = await arrival();
  const pair = { person: villager.id, hero: hero.id };
  reputesIn(world).put(hero.id, withFavours(world, pair, 2));
  const { stock } = world.folk.households.edit(villager.household);
  stock.bread = 90;
  talk.meet(villager);
  const [theirs, ours] = [stock.bread, bot.holds("bread")];
  talk.ask("Favour", "Something to eat");
  assert.deepEqual(
    [
      world.folk.households.get(villager.household).stock.bread,
      bot.holds("bread"),
      favoursOwed(world, pair),
    ],
    [theirs - 2, ours + 2, 1],
  );
  talk.ask("Favour", "A good word");
  const persuaded = residentsOf(world.folk, home.id)
    .filter(({ id }) => regardFor(world, { person: id, hero: hero.id }) >= 15);
  assert.equal(persuaded.length, 10);
  assert.ok(!talk.labels().includes("Favour"));
});

test("the way is pointed to, a name can be typed, and a stale or wild request does nothing", async () => {
  const { sandbox, world, bot, hero, talk, villager, strangers } = await arrival();
  const waymark = () => guidanceOf(world.records, hero.id).waymark;
  const sought = strangers.find(({ household }) => household !== villager.household)!;
  talk.meet(villager);
  assert.match(talk.ask("The way", ["By name", "<b>Nobody</b>"]), /don't know/);
  assert.equal(waymark(), null);
  talk.ask("The way", ["By name", ` ${sought.givenName.toUpperCase()}  ${sought.familyName} `]);
  assert.deepEqual(waymark(), { name: sought.givenName, person: sought.id });
  const { dialogue } = bot.view;
  bot.view.ask({ kind: "ask", turn: dialogue!.turn - 1, topic: 0 });
  bot.view.ask({ kind: "ask", turn: dialogue!.turn, topic: 99 });
  sandbox.run(300);
  assert.equal(bot.view.dialogue, dialogue);
  const name = "a".repeat(MOST_NAME_LETTERS + 1);
  assert.throws(() => parseRequest({ kind: "ask", turn: 1, topic: 1, name }), /length/);
  assert.deepEqual(sandbox.log.filter(({ level }) => level !== "info"), []);
});

test("a kill that nobody saw is no news", async () => {
  const { sandbox, world, bot, hero, home } = await arrival();
  order(sandbox, bot, "teleport wood", "clear", "spawn 1 wolf");
  sandbox.play(bot, brawl(bot));
  sandbox.run(200);
  const kill = sandbox.events.find(({ kind }) => kind === "hero_killed")!;
  assert.ok(bot.sees("villager").every((each) => distance(each, kill.where!) > 12 * TILE));
  assert.deepEqual(rumoursIn(world, home.id).filter((each) => each.hero === hero.id), []);
});

test("a player outruns the news of a blow, until a traveller brings it", async () => {
  const { sandbox, world, bot, hero, talk, villager, home } = await arrival();
  const whoHasHeard = (settlement) =>
    residentsOf(world.folk, settlement).filter(({ id }) =>
      talesOf(world, { person: id, hero: hero.id }).length
    );
  talk.meet(villager);
  const body = bot.sees("villager").find(({ name }) => name === villager.givenName)!;
  talk.leave();
  sandbox.play(
    bot,
    (function* () {
      yield* walkTo(bot, body, 14 * PIXEL);
      yield tapAt(bot, body);
      yield* hold({}, 40);
    })(),
  );
  assert.ok(
    sandbox.runUntil(() => sandbox.events.some(({ kind }) => kind === "hero_assaulted"), 2000),
  );
  const pair = { person: villager.id, hero: hero.id }, everyone = residentsOf(world.folk, home.id);
  assert.ok(regardFor(world, pair) <= -20);
  assert.ok(regardFor(world, { ...pair, person: villager.spouse! }) <= -10);
  const witnesses = whoHasHeard(home.id);
  assert.ok(witnesses.length > 0 && witnesses.length < everyone.length / 4);
  for (const { id } of witnesses) {
    assert.equal(memoriesOf(world, { ...pair, person: id }).length, 1);
  }

  const towns = neighboursOf(world, home.id), from = sandbox.events.length;
  order(sandbox, bot, `teleport ${world.folk.settlements.get(towns[0]).name}`);
  sandbox.game.runHours(2);
  assert.ok(whoHasHeard(home.id).length > witnesses.length);
  assert.deepEqual(towns.flatMap(whoHasHeard).map(({ givenName }) => givenName), []);

  const hasIt = (town) => rumoursIn(world, town).some((each) => each.hero === hero.id);
  for (let hours = 0; hours < 24 * 14 && !towns.some(hasIt); hours++) sandbox.game.runHours(1);
  const town = towns.find(hasIt)!,
    rumour = rumoursIn(world, town).find((each) => each.hero === hero.id)!;
  const travellers = sandbox.events.slice(from).flatMap((event) =>
    event.kind === "caravan_arrived" && event.to === town
      ? [event.carter]
      : event.kind === "person_moved" && event.to === town
      ? [event.person]
      : []
  );
  assert.ok(travellers.includes(rumour.sources[0]));
  sandbox.game.runHours(SPREAD_HOURS.capital);
  order(sandbox, bot, "time 10");
  const hearer = talk.adultsOf(town).find((who) =>
    whoHasHeard(town).includes(who) && !areNearKin(who, villager)
  )!;
  assert.ok(regardFor(world, { ...pair, person: hearer.id }) < 0);
  talk.meet(hearer);
  const carrier = world.folk.people.get(rumour.sources[0]).givenName;
  const told = Array.from({ length: 12 }, () => talk.ask("News"))
    .find((text) => text.includes(`${villager.givenName} of ${home.name}`) && /^You /.test(text));
  assert.match(told!, new RegExp(`${carrier}.* ${world.folk.settlements.get(rumour.from!).name}`));
});

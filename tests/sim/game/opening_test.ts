import assert from "node:assert/strict";
import { runPlaytest } from "../../../sim/bot/playtests/mod.ts";
import { chargesIn } from "../../../sim/society/law/crimes.ts";
import { openingOf } from "../../../sim/story/opening/declarations.ts";
import { takeLeave, talkTo } from "../../../sim/bot/errands.ts";
import { hold, walkTo } from "../../../sim/bot/footwork.ts";
import { prologueIn } from "../../../sim/bot/newcomer.ts";
import { Novelty } from "../../../sim/bot/playtests/novelty.ts";
import { playFirstHours } from "../../../sim/bot/playtests/opening.ts";
import {
  centreOf,
  isWithin,
  OVERWORLD,
  TICKS_PER_SECOND,
  TILE,
  type WorldEvent,
} from "../../../sim/core/mod.ts";
import { sitePastsIn } from "../../../sim/folk/sites/pasts.ts";
import { privateDelvesIn } from "../../../sim/game/sites/private_delves.ts";
import { siteStatesIn } from "../../../sim/game/sites/state.ts";
import { floorOfSpace, spaceOfFloor } from "../../../sim/land/sites/site_plan.ts";
import { declarationsOf } from "../../../sim/lore/mod.ts";
import { faithsKnownTo } from "../../../sim/society/faiths/devotion.ts";
import { outbreaksIn } from "../../../sim/story/leaks/outbreaks.ts";
import { newcomersIn } from "../../../sim/story/opening/newcomers.ts";
import { Prompter } from "../../../sim/story/prompter.ts";
import { agreeTo } from "../../support/fellows.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { leaveTown, openSandbox, order, restarted } from "../../support/sandbox.ts";
import { heroOf } from "../../support/society.ts";

const openOf = (sandbox, name) => sandbox.game.theatre.shelf.openOf(heroOf(sandbox, name).id);
const countOfEvents = (sandbox, kind) =>
  sandbox.events.filter((event) => event.kind === kind).length;

/** A newcomer who has come as far as the barrow, and that site. */
function atBarrow(sandbox, name) {
  const bot = sandbox.join(name, { isGuided: true }).client, { records, lore } = sandbox.game.world;
  const hero = heroOf(sandbox, name).id;
  for (const story of openOf(sandbox, name)) {
    sandbox.game.theatre.shelf.close(hero, story.id, sandbox.game.theatre.shelf.pastOf(hero));
  }
  newcomersIn(records).edit(hero).part = openingOf(lore)!.parts.findIndex(([{ name }]) =>
    name === "down_among_them"
  );
  assert.ok(sandbox.runUntil(() => openOf(sandbox, name)[0]?.privateSite, 3000));
  return { bot, site: sandbox.game.world.land.sites.plan(openOf(sandbox, name)[0].privateSite) };
}

function walkIn(sandbox, bot, { entrance: [x, y] }) {
  order(sandbox, bot, `teleport ${x} ${y}`);
  sandbox.runUntil(() => bot.isReady, 3000);
  sandbox.play(bot, walkTo(bot, centreOf([x, y - 1])));
  assert.ok(sandbox.runUntil(() => bot.view.site.view && bot.isReady, 3000));
  return bot.hero.space;
}

test("newcomers who come by night are armed, paid, foretold, haunted and cured, and leave the barrow as it was", async () => {
  const sandbox = await openSandbox(), { records } = sandbox.game.world;
  const host = sandbox.join("Host");
  order(sandbox, host.client, "time 23");
  host.leave();
  const notes: string[] = [],
    intake = { bots: 1, minutes: 7, gapTicks: 0, note: (line) => notes.push(line) };
  const figures = playFirstHours(sandbox, intake);
  assert.equal(figures.finished, 1, notes.join("\n"));
  assert.ok(
    figures.minutesToFirstReward < figures.minutesToFirstLeak &&
      figures.minutesToFirstLeak < figures.minutesToEnd,
  );

  const kinds = sandbox.events.map(({ kind }) => kind), { id, kit } = heroOf(sandbox, "Newcomer0");
  const inOrder = [
    "hero_rolled",
    "grave_read",
    "destiny_begun",
    "site_cleared",
    "last_chest_opened",
    "leak_caught",
    "opening_ended",
    "chapter_begun",
  ];
  assert.deepEqual([...new Set(kinds.filter((kind) => inOrder.includes(kind)))], inOrder);
  assert.deepEqual([kit.worn.weapon, kit.worn.shield], ["sword", "round_shield"]);
  assert.ok(faithsKnownTo(sandbox.game.world, id).length >= 2);
  assert.deepEqual([countOfEvents(sandbox, "hero_assaulted"), chargesIn(records).size], [0, 0]);
  const { site } = sandbox.events.find(({ kind }) => kind === "site_cleared") as Extract<
    WorldEvent,
    { kind: "site_cleared" }
  >;
  assert.deepEqual([
    siteStatesIn(records).find(site),
    sitePastsIn(records).get(site).isQuiet,
    outbreaksIn(records).size,
  ], [undefined, false, 0]);
  assert.deepEqual(sandbox.log.filter(({ level }) => level !== "info"), []);
});

test("one who gives the opening up has their whole birthright, and one who skips it never lacks it", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna", { isGuided: true }).client;
  const gleb = sandbox.join("Gleb").client;
  assert.ok(sandbox.runUntil(() => prologueIn(anna), 3000));
  assert.deepEqual([anna.holds("sword"), gleb.holds("sword"), gleb.view.journal], [0, 1, []]);
  anna.view.ask({ kind: "give_up", quest: prologueIn(anna)!.id });
  sandbox.run(3000);
  assert.deepEqual(heroOf(sandbox, "Anna").stock, heroOf(sandbox, "Gleb").stock);
  assert.deepEqual(anna.view.kit.worn, gleb.view.kit.worn);
  assert.equal(prologueIn(anna), undefined);
});

test("on whichever tick the lessons are given up, no other begins", async () => {
  const sandbox = await openSandbox();
  // Newcomers are led on in turn, one seat a tick, so that with this many some seat's turn is now.
  const bots = Array.from(
    { length: TICKS_PER_SECOND / 2 },
    (_, at) => sandbox.join(`Truant${at}`, { isGuided: true }).client,
  );
  assert.ok(sandbox.runUntil(() => bots.every(prologueIn), 3000));
  for (const bot of bots) bot.view.ask({ kind: "give_up", quest: prologueIn(bot)!.id });
  sandbox.run(2000);
  assert.deepEqual(bots.flatMap((bot) => prologueIn(bot)?.title ?? []), []);
});

test("nobody with a part in a newcomer's lesson offers them work meanwhile", async () => {
  const sandbox = await openSandbox(), { theatre } = sandbox.game, prompter = new Prompter(theatre);
  const anna = sandbox.join("Anna", { isGuided: true }).client, hero = heroOf(sandbox, "Anna").id;
  assert.ok(sandbox.runUntil(() => prologueIn(anna), 3000));
  const [lesson] = openOf(sandbox, "Anna"), quests = declarationsOf(theatre.lore, "quest");
  const hasWork = (giver) => quests.some((quest) => prompter.offer({ quest, hero, giver }));
  const giver = sandbox.game.world.folk.people.values().filter(({ died }) => died === null)
    .map(({ id }) => id).find(hasWork)!;
  assert.ok(giver);
  lesson.roles.push(["onlooker", { noun: "person", value: giver }]);
  assert.ok(!hasWork(giver));
});

test("a lesson's parting line is followed by no list of topics", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna", { isGuided: true }).client;
  assert.ok(sandbox.runUntil(() => anna.view.guide.way && anna.view.marks.size > 0, 3000));
  sandbox.play(anna, walkTo(anna, anna.view.guide.way!.goal, TILE));
  const [mother] = [...anna.view.marks].find(([, mark]) => mark === "hand_in")!;
  const [parting, later] = [1, 2].map(() => {
    const dialogue = sandbox.play(anna, talkTo(anna, mother))!;
    sandbox.play(anna, takeLeave(anna));
    return dialogue;
  });
  assert.deepEqual([anna.holds("sword"), !!parting.menu, !!later.menu], [1, false, true]);
});

test("the barrow is a party's own, lasts through a restart, and is forgotten once it stands empty", async () => {
  const sandbox = await openSandbox(), { bot: anna, site } = atBarrow(sandbox, "Anna");
  const { bot: rival } = atBarrow(sandbox, "Rival");
  const [friend, stranger] = ["Friend", "Stranger"].map((name) => sandbox.join(name).client);
  agreeTo(sandbox, [anna, friend], "/invite Friend");
  const [ofFriend, ofAnna, ofRival, ofStranger] = [friend, anna, rival, stranger].map((bot) =>
    walkIn(sandbox, bot, site)
  );
  assert.equal(ofFriend, ofAnna);
  assert.equal(ofStranger, spaceOfFloor(site.id, 0));
  assert.equal(new Set([ofAnna, ofRival, ofStranger]).size, 3);
  assert.deepEqual([anna, rival].map((bot) => bot.sees("hero").map(({ name }) => name)), [[
    "Friend",
  ], []]);

  sandbox.run(1000);
  const again = restarted(sandbox),
    { records } = again.game.world,
    back = again.join("Anna").client;
  assert.deepEqual([back.hero.space, privateDelvesIn(records).size], [ofAnna, 2]);
  order(again, back, "skip 4 days");
  assert.deepEqual([
    privateDelvesIn(records).size,
    siteStatesIn(records).find(floorOfSpace(ofRival)!.delve),
  ], [1, undefined]);
  const late = again.join("Rival").client;
  assert.ok(again.runUntil(() => late.view.site.view, 3000));
});

test("a newcomer who stays on spends their points, and is measured as mightier", async () => {
  const lore = await shippedLore();
  const figures = runPlaytest("growth", { seed: "test", lore, size: 512, length: 0.01 });
  assert.ok(figures.level > 2 && figures.mightGain > 1, JSON.stringify(figures));
});

test("a stranger comes into the sight of a new player who only goes to and fro", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Pacer", { isGuided: true }).client;
  assert.ok(sandbox.runUntil(() => prologueIn(anna), 3000));
  anna.view.ask({ kind: "give_up", quest: prologueIn(anna)!.id });
  order(sandbox, anna, "time 2");
  leaveTown(sandbox, anna);
  const novelty = new Novelty(anna, sandbox.game.world.time);
  for (let second = 0; second < 90; second++) {
    sandbox.play(anna, hold({ x: second % 4 < 2 ? 1 : -1 }, TICKS_PER_SECOND));
    novelty.look(sandbox.game.world.time);
  }
  assert.ok(novelty.longestLull.ticks < 65 * TICKS_PER_SECOND, `${novelty.longestLull.ticks}`);
});

test("a new player who has a lull in a house finds one stranger waiting at its door", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna", { isGuided: true }).client;
  const { land } = sandbox.game.world;
  assert.ok(sandbox.runUntil(() => prologueIn(anna), 3000));
  anna.view.ask({ kind: "give_up", quest: prologueIn(anna)!.id });
  const { door } = land.settlementAround(anna.hero)!.buildings[0];
  order(sandbox, anna, "time 2", `teleport ${door.join(" ")}`);
  sandbox.runUntil(() => anna.isReady, 5000);
  sandbox.play(anna, hold({ y: -1 }, 30));
  sandbox.run(80_000);
  assert.notEqual(anna.hero.space, OVERWORLD);
  assert.equal(countOfEvents(sandbox, "encounter_begun"), 1);

  anna.follow(hold({ y: 1 }, 120));
  assert.ok(sandbox.runUntil(() => anna.hero.space === OVERWORLD, 2000));
  sandbox.run(200);
  const stranger = anna.sees("villager").find((each) => isWithin(anna.hero, each, 7 * TILE));
  assert.equal(stranger?.act, "idle");
});

test("a lull is counted, and a stranger is sent to a new player who has one", async () => {
  const sandbox = await openSandbox(), { world } = sandbox.game;
  const [anna, gleb] = [true, false].map((isGuided, at) =>
    sandbox.join(`Idler${at}`, { isGuided }).client
  );
  assert.ok(sandbox.runUntil(() => prologueIn(anna), 3000));
  anna.view.ask({ kind: "give_up", quest: prologueIn(anna)!.id });
  order(sandbox, gleb, "time 2");
  leaveTown(sandbox, anna);
  order(sandbox, gleb, "teleport home");
  const novelties = [anna, gleb].map((bot) => new Novelty(bot, world.time));
  for (let second = 0; second < 75; second++) {
    sandbox.run(1000);
    for (const novelty of novelties) novelty.look(world.time);
  }
  const [sent, left] = novelties.map(({ longestLull }) => longestLull.ticks / TICKS_PER_SECOND);
  assert.ok(sent < 65 && left > 70, `${sent} and ${left}`);
  assert.equal(countOfEvents(sandbox, "encounter_begun"), 1);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { findPath } from "../../../sim/action/paths.ts";
import {
  answer,
  type Bot,
  face,
  hold,
  type Sandbox,
  takeLeave,
  talkTo,
  walkTo,
} from "../../../sim/bot/mod.ts";
import {
  centreOf,
  distance,
  OVERWORLD,
  type QuestId,
  TILE,
  tileOf,
} from "../../../sim/core/mod.ts";
import { fullNameOf } from "../../../sim/folk/people.ts";
import { RoadMap } from "../../../sim/game/boards/road_map.ts";
import { Water } from "../../../sim/land/map/coarse_map.ts";
import { cellUnder } from "../../../sim/land/ways/country.ts";
import { hidingPlaceNear, isInOpenCountry } from "../../../sim/game/hiding_places.ts";
import type { Request } from "../../../sim/game/messages.ts";
import { around, tilesIn } from "../../../sim/land/area.ts";
import { Ground, Prop } from "../../../sim/land/mod.ts";
import { squareAt } from "../../../sim/action/terrain.ts";
import { pointTheWay, Shelf, summonsesIn } from "../../../sim/story/mod.ts";
import { giverOf } from "../../../sim/story/shelf.ts";
import { accept, agreeTo, askTo, gathering } from "../../support/fellows.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";
import { ask, recordOf } from "../../support/things.ts";

const asking = (to: string, rest = {}) => ({ kind: "quests", to, ...rest } as Request);

function begin(sandbox: Sandbox, name: string, quest: string) {
  sandbox.apply({ kind: "try_quest", account: recordOf(sandbox, name).account, quest });
  sandbox.run(400);
}

/** Goes to someone by their full name, and gives their first answer each time. */
function agreeWith(sandbox: Sandbox, bot: Bot, fullName: string) {
  order(sandbox, bot, `teleport ${fullName}`);
  sandbox.run(1000);
  const [body] = bot.sees("villager").filter(({ name }) => fullName.startsWith(`${name} `))
    .sort((a, b) => distance(a, bot.hero) - distance(b, bot.hero));
  let dialogue = sandbox.play(bot, talkTo(bot, body.id));
  while (dialogue?.choices.length) dialogue = sandbox.play(bot, answer(bot, 0));
  sandbox.play(bot, takeLeave(bot));
  return body;
}

/** Goes where the pointer leads, and through any door that it shows. */
function followLeg(sandbox: Sandbox, bot: Bot) {
  const { next, leg } = bot.view.guide.way!, isDoor = leg === "way_in" || leg === "way_out";
  const towards = leg === "way_in" ? -1 : 1;
  sandbox.play(bot, walkTo(bot, isDoor ? { ...next, y: next.y - towards * TILE } : next));
  if (isDoor) sandbox.play(bot, hold({ y: towards }, 20));
  sandbox.run(1200);
}

test("every settlement has a notice board that can be walked up to", async () => {
  const { land } = (await openSandbox()).game.world;
  for (const { board: [x, y], centre } of land.plan.settlements) {
    assert.equal(land.terrain.propAt({ space: OVERWORLD, x, y }), Prop.noticeBoard);
    const search = { obstacles: land.terrain, mostTiles: 2000 };
    assert.ok(findPath(centreOf(centre), centreOf([x, y + 1]), search));
  }
});

test("a notice leads to its giver, who speaks of that very quest, and talking never breaks movement", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { view } = bot;
  sandbox.run(1000);
  const { spot, hasWork } = view.guide.board!;
  assert.ok(hasWork && !view.guide.board!.isRead);
  assert.match(ask(sandbox, bot, asking("seek_giver", { notice: 0 })), /no such notice/);
  order(sandbox, bot, "teleport home");
  assert.match(ask(sandbox, bot, asking("read_board")), /too far/);
  order(sandbox, bot, `teleport ${tileOf(spot.x)} ${tileOf(spot.y) + 1}`);
  sandbox.play(bot, face(bot, "north"));
  ask(sandbox, bot, view.inReach()!.request);
  assert.ok(sandbox.runUntil(() => view.guide.board!.isRead, 2000));
  const notice = view.board!.notices.length - 1, { title, giver } = view.board!.notices[notice];
  ask(sandbox, bot, asking("seek_giver", { notice }));
  assert.ok(giver.name.startsWith(view.guide.waymark!));

  const body = agreeWith(sandbox, bot, giver.name);
  assert.deepEqual([view.journal[0].title, view.guide.waymark], [title, null]);

  for (
    const request of [{ kind: "talk", body: body.id }, asking("read_board"), { kind: "leave" }]
  ) {
    view.ask({ kind: "talk", body: body.id });
    ask(sandbox, bot, request as Request);
    const hasMoved = [1, -1].some((y) => {
      const before = { ...bot.hero };
      sandbox.play(bot, hold({ x: y, y }, 15));
      return distance(before, bot.hero) > TILE / 2;
    });
    assert.ok(hasMoved);
  }
});

test("a notice of an escort tells how far off the other settlement is", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { view } = bot;
  const { plan, folk } = sandbox.game.world, told: [number, number][] = [];
  for (const { board: [x, y] } of plan.settlements) {
    order(sandbox, bot, `teleport ${x} ${y + 1}`);
    ask(sandbox, bot, asking("read_board"));
    for (const { title, journeyPaces } of view.board!.notices) {
      const goal = folk.settlements.values().find(({ name }) => title === `The road to ${name}`);
      if (goal) told.push([journeyPaces, distance(bot.hero, centreOf(goal.centre)) / TILE]);
    }
  }
  assert.ok(told.length > 0 && told.every(([said, is]) => Math.abs(said - is) < 2), `${told}`);
});

test("the pointer leads in at a door and out again, and a chosen quest is tracked through a restart", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { world } = sandbox.game;
  const hero = recordOf(sandbox, "Anna").id, bed = world.land.bedsideOf(world.homeOf(hero));
  for (const quest of ["old_bones", "short_of_timber"]) begin(sandbox, "Anna", quest);
  const [first, second] = bot.view.journal;
  assert.equal(bot.view.guide.tracked, second.id);
  assert.match(ask(sandbox, bot, asking("track", { quest: 999 })), /no such quest/);
  ask(sandbox, bot, asking("track", { quest: first.id }));

  order(sandbox, bot, "teleport home");
  pointTheWay(world.records, hero, { name: "bed", spot: bed });
  sandbox.run(1200);
  const legs = [0, 1, 2].map(() => {
    const { leg } = bot.view.guide.way!;
    followLeg(sandbox, bot);
    return [leg, bot.hero.space];
  });
  assert.deepEqual(legs, [["way_in", bed.space], ["goal", bed.space], ["way_out", OVERWORLD]]);
  const next = restarted(sandbox), again = next.join("Anna").client;
  next.run(500);
  assert.equal(again.view.guide.tracked, first.id);
});

test("the pointer leads from any square to any other along the roads", async () => {
  const { plan, land } = (await openSandbox()).game.world, roads = new RoadMap(plan);
  const squares = plan.settlements.map(({ centre }) => centreOf(centre));
  for (const [from, to] of squares.flatMap((from) => squares.map((to) => [from, to]))) {
    let here = from;
    for (let legs = 0, next; (next = roads.stretchTowards(here, to)?.next); here = next) {
      assert.ok(++legs < 200, "It leads round in circles.");
      if (from !== squares[0]) continue;
      assert.ok(findPath(here, next, { obstacles: land.terrain, mostTiles: 600 }));
    }
    assert.ok(distance(here, to) < 45 * TILE);
  }
});

test("one who turns with the pointer at every step is never led to and fro", async () => {
  const { plan } = (await openSandbox()).game.world, roads = new RoadMap(plan);
  const offset = fc.integer({ min: -30 * TILE, max: 30 * TILE });
  const spot = fc.tuple(fc.constantFrom(...plan.settlements), offset, offset)
    .map(([{ centre }, x, y]) => ({ space: 0, x: centre[0] * TILE + x, y: centre[1] * TILE + y }));
  fc.assert(
    fc.property(spot, spot, (here, goal) => {
      for (let steps = 0; distance(here, goal) > 2 * TILE; steps++) {
        assert.ok(steps < 1500, `It dithers at ${here.x / TILE}, ${here.y / TILE}.`);
        const next = roads.stretchTowards(here, goal)?.next ?? goal;
        const share = 2 * TILE / distance(here, next);
        here = {
          ...here,
          x: here.x + (next.x - here.x) * share,
          y: here.y + (next.y - here.y) * share,
        };
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a hidden thing is seen by its seeker alone, and once picked up cannot be dropped or traded", async () => {
  const { sandbox, bots: [anna, gleb] } = await gathering(["Anna", "Gleb"]);
  const { world } = sandbox.game, { id: hero } = recordOf(sandbox, "Anna");
  begin(sandbox, "Anna", "old_bones");
  const shelf = new Shelf(world.records), [story] = shelf.openOf(hero);
  const spot = hidingPlaceNear(world.land.outdoorsOf(anna.hero), world.land.terrain, 3);
  shelf.put(hero, {
    ...story,
    hidden: [{ amount: { good: "fang", count: 1 }, spot, step: story.step }],
  });
  sandbox.run(600);
  assert.deepEqual([anna.sees("loot").length, gleb.sees("loot").length], [1, 0]);
  sandbox.play(anna, walkTo(anna, anna.view.guide.way!.next));
  sandbox.run(600);
  assert.deepEqual([anna.holds("fang"), anna.sees("loot").length], [1, 0]);
  assert.match(ask(sandbox, anna, { kind: "drop", good: "fang", count: 1 }), /in your keeping/);
  order(sandbox, gleb, "teleport Anna");
  agreeTo(sandbox, [anna, gleb], "/trade Gleb");
  assert.match(askTo(sandbox, anna, "lay", { good: "fang", count: 1 }), /spare/);
  ask(sandbox, anna, { kind: "give_up", quest: story.id });
  assert.equal(anna.holds("fang"), 0);
});

test("a party is offered a share, and one who stays can finish when the other logs out", async () => {
  const { sandbox, seats, bots: [anna, gleb, vera] } = await gathering(["Anna", "Gleb", "Vera"]);
  agreeTo(sandbox, [anna, gleb], "/invite Gleb");
  begin(sandbox, "Anna", "short_of_timber");
  const [{ id, title, progress, reward: [pay] }] = anna.view.journal;
  assert.deepEqual([gleb.view.fellows.invitations[0].title, vera.view.fellows.invitations], [
    title,
    [],
  ]);
  accept(sandbox, gleb);
  assert.deepEqual([gleb.view.guide.tracked, gleb.view.journal[0].sharers], [id, ["Anna"]]);
  assert.match(askTo(sandbox, anna, "share", { quest: id }), /Nobody/);
  order(sandbox, anna, "give 1 timber");
  order(sandbox, gleb, `give ${progress!.need - 1} timber`);
  seats[0].leave();
  sandbox.run(300);

  const next = restarted(sandbox), again = next.join("Gleb").client;
  const wealth = () => ["Anna", "Gleb"].map((name) => recordOf(next, name).stock[pay.good] ?? 0);
  const before = wealth(),
    [story] = new Shelf(next.game.world.records).openOf(recordOf(next, "Gleb").id);
  agreeWith(next, again, fullNameOf(next.game.world.folk.people.get(giverOf(story))));
  next.run(500);
  const halves = [Math.ceil(pay.count / 2), Math.floor(pay.count / 2)];
  assert.deepEqual(wealth().map((count, at) => count - before[at]), halves);
  assert.equal(again.view.journal[0].state, "done");
  assert.ok(["Anna", "Gleb"].every((name) => recordOf(next, name).kit.experience >= 60));
});

test("friends who take up each other's work are pointed the same way", async () => {
  const { sandbox, bots: [anna, gleb] } = await gathering(["Anna", "Gleb"]);
  agreeTo(sandbox, [anna, gleb], "/invite Gleb");
  begin(sandbox, "Anna", "short_of_timber");
  begin(sandbox, "Gleb", "it_knocks");
  for (const friend of [gleb, anna]) accept(sandbox, friend);
  sandbox.run(1000);
  assert.deepEqual([anna.view.journal.length, gleb.view.journal.length], [2, 2]);
  assert.equal(anna.view.guide.tracked, gleb.view.guide.tracked);
});

test("a quest's foes are never summoned into a pocket that nobody can walk to", async () => {
  const { game: { theatre: { stage }, world: { land, records } } } = await openSandbox();
  const pockets = land.plan.settlements.flatMap(({ centre }) => tilesIn(around(centre, 40)))
    .filter(([x, y]) => (x + y) % 7 === 0 && !land.terrain.isSolid(0, x, y)).values()
    .map((tile) => centreOf(tile)).filter((spot) => !isInOpenCountry(spot, land.terrain)).take(5);
  for (const around of pockets) stage.spawn("rat", { count: 8, around, quest: 1 as QuestId });
  const spots = summonsesIn(records).values().map(({ spot }) => spot).toArray();
  assert.ok(spots.length > 0);
  assert.deepEqual(spots.filter((spot) => !isInOpenCountry(spot, land.terrain)), []);
});

test("a long way round by road is taken only where a lake lies on the straight line", async () => {
  const { map } = (await openSandbox()).game.world.plan;
  const corners = [[100, 100], [100, 400], [160, 400], [160, 100]];
  const course = corners.slice(1).flatMap(([x, y], at) => {
    const [fromX, fromY] = corners[at];
    return Array.from(
      { length: 60 },
      (_, n) => [fromX + (x - fromX) * n / 60, fromY + (y - fromY) * n / 60],
    );
  }).flat();
  const stretchOver = (between: number) => {
    const water = map.water.slice().fill(Water.none);
    water[cellUnder(map, [130, 100])] = between;
    return new RoadMap({ roads: [{ course }], map: { ...map, water } } as never)
      .stretchTowards(centreOf([100, 100]), centreOf([160, 100]));
  };
  assert.equal(stretchOver(Water.none), null);
  assert.equal(tileOf(stretchOver(Water.lake)!.next.x), 100);
});

test("nothing is hidden or stood in a doorway, however crowded the street", async () => {
  const { land, plan } = (await openSandbox()).game.world;
  for (const { centre, radiusTiles } of plan.settlements) {
    for (const tile of tilesIn(around(centre, radiusTiles))) {
      if (land.terrain.groundAt({ space: 0, x: tile[0], y: tile[1] }) !== Ground.doorway) continue;
      if (tile[0] % 5 > 0) continue;
      for (let luck = 0; luck < 12; luck++) {
        const spot = hidingPlaceNear(centreOf([tile[0], tile[1] + 3]), land.terrain, luck);
        assert.notEqual(land.terrain.groundAt(squareAt(spot)), Ground.doorway, `by ${tile}`);
      }
    }
  }
});

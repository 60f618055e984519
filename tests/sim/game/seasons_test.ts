import assert from "node:assert/strict";
import { harvest } from "../../../sim/bot/mod.ts";
import {
  OPENING_TIME,
  type PersonId,
  seasonOf,
  TICKS_PER_HOUR,
  TICKS_PER_YEAR,
  type WorldEvent,
} from "../../../sim/core/mod.ts";
import { naturalWeather, WEATHERS } from "../../../sim/core/weather.ts";
import { burialsIn, die, isProtected } from "../../../sim/folk/lifetimes/mod.ts";
import { fullNameOf, settlementOf } from "../../../sim/folk/people.ts";
import type { FamilyPage } from "../../../sim/game/family_pages.ts";
import { Prop } from "../../../sim/land/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

const HOURS = 3 * TICKS_PER_YEAR / TICKS_PER_HOUR;
const timeAt = (hour) => OPENING_TIME + hour * TICKS_PER_HOUR;
const weatherIn = (x, salt, rain = 0.5) =>
  Array.from(
    { length: HOURS },
    (_, hour) => naturalWeather(timeAt(hour), { tile: [x, 900], heat: 0.5, rain }, salt),
  );
const shareOf = (items, holds) => items.filter(holds).length / items.length;

Deno.test("weather opens fair, comes in spells, is mostly dry, and is snow only in winter", () => {
  for (const salt of [1, 2, 3]) {
    const hours = weatherIn(500, salt), falls = (each) => !["clear", "cloud"].includes(each);
    assert.deepEqual(hours.slice(0, 6), Array(6).fill("clear"));
    assert.deepEqual(new Set(hours), new Set(WEATHERS));
    const wet = shareOf(hours, falls);
    assert.ok(wet > 0.1 && wet < 0.3, `${wet}`);
    assert.ok(shareOf(hours, (each, hour) => each !== hours[hour - 1]) < 0.25);
    assert.ok(
      hours.every((each, hour) =>
        !falls(each) || (each === "snow") === (seasonOf(timeAt(hour)) === "winter")
      ),
    );
    const alike = (other) => shareOf(other, (each, hour) => each === hours[hour]);
    assert.ok(alike(weatherIn(540, salt)) > 0.85);
    assert.ok(alike(weatherIn(1900, salt)) < 0.6);
    assert.ok(alike(weatherIn(500, salt + 100)) < 0.6);
    assert.ok(shareOf(weatherIn(500, salt, 0.9), falls) > wet);
  }
});

test("ordered weather reaches the player, outlasts a restart, and then lapses", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  sandbox.run(200);
  assert.equal(bot.view.weather, "clear");
  assert.match(order(sandbox, bot, "weather frogs")!, /"frogs" is no weather/);
  assert.match(order(sandbox, bot, "skip 15 days")!, /from 1 to 14/);
  assert.match(order(sandbox, bot, "skip 2 weeks")!, /neither hours nor days/);
  order(sandbox, bot, "weather snow 2");
  assert.equal(bot.view.weather, "snow");
  sandbox.run(600);
  const later = restarted(sandbox), again = later.join("Anna").client;
  later.run(200);
  assert.equal(again.view.weather, "snow");
  order(later, again, "skip 3 hours");
  assert.equal(again.view.weather, "clear");
});

test("in skipped days a felled tree grows back, across a restart, and families grow", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const stump = sandbox.play(bot, harvest(bot, "tree"))!;
  order(sandbox, bot, "skip 1 day", `teleport ${stump.x + 27} ${stump.y}`);
  sandbox.run(600);
  const later = restarted(sandbox), again = later.join("Anna").client;
  later.run(500);
  assert.equal(again.view.land.terrain.propAt(stump), Prop.stump);
  order(later, again, "skip 14 days");
  later.run(6000);
  const prop = again.view.land.terrain.propAt(stump);
  assert.ok(prop !== Prop.stump && prop !== Prop.none);

  const { person } = later.events.find(({ kind }) => kind === "person_born") as Extract<
    WorldEvent,
    { kind: "person_born" }
  >;
  const mother = later.game.world.folk.people.get(person).mother!;
  again.view.ask({ kind: "family", view: "tree", of: { kind: "person", id: mother } });
  later.run(400);
  assert.ok(
    (again.view.family as Extract<FamilyPage, { view: "tree" }>).children.some(({ id }) =>
      id === person
    ),
  );
});

test("the newly dead can be read of on a stone, above its first owner", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { world } = sandbox.game;
  const [hero] = world.folk.heroes.values(), home = settlementOf(world.folk, hero);
  const late = world.folk.people.values().find((who) =>
    who.died === null && settlementOf(world.folk, who) === home && !isProtected(world, who.id)
  )!;
  die(world, late.id, { text: "of a swallowed bee", annal: null });
  const [[owner]] = burialsIn(world.records).entries();
  const [x, y] =
    world.plan.inscriptions.find((stone) => (stone as { person?: PersonId }).person === owner)!
      .tile;
  order(sandbox, bot, `teleport ${x} ${y + 1}`);
  bot.view.ask({ kind: "read", x, y });
  sandbox.run(400);
  const [newest, first] = bot.view.dialogue!.lines;
  assert.equal(newest.speaker?.name, fullNameOf(late));
  assert.match(newest.text, /of a swallowed bee/);
  assert.equal(first.speaker?.person, owner);
});

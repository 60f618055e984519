import assert from "node:assert/strict";
import { levelOf, pointsToSpend } from "../../../sim/action/things/growth.ts";
import { hoardsOf } from "../../../sim/action/sites/words.ts";
import { creaturesOf, harvestsOf } from "../../../sim/action/vocabulary.ts";
import {
  type Bot,
  brawl,
  gatherLoot,
  harvest,
  hold,
  type Sandbox,
  walkTo,
} from "../../../sim/bot/mod.ts";
import { centreOf, TILE, tileOf } from "../../../sim/core/mod.ts";
import { type HarvestName, PROP_RULES } from "../../../sim/land/tile_rules.ts";
import { Ground, Prop } from "../../../sim/land/tiles.ts";
import { designsOf } from "../../../sim/action/homestead/words.ts";
import { tradesOf } from "../../../sim/folk/vocabulary.ts";
import { declarationsOf } from "../../../sim/lore/mod.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";
import {
  ask,
  catalogueIn,
  fillPack,
  recordOf,
  standAt,
  tilesAround,
} from "../../support/things.ts";

function atAnvil(sandbox: Sandbox, bot: Bot) {
  standAt(sandbox, bot, (square) => sandbox.game.world.land.terrain.propAt(square) === Prop.anvil);
}

test("all gear can be had with no shop, and the rest is made by a trade or given by a quest", async () => {
  const sandbox = await openSandbox(), { lore } = sandbox.game.world;
  const { items, recipes, virtues } = catalogueIn(sandbox);
  const wild = creaturesOf(lore).values().filter(({ livesIn }) => livesIn.length > 0);
  const bosses = creaturesOf(lore).values().filter(({ family }) => family === "boss");
  const had = new Set(
    [...wild, ...bosses, ...hoardsOf(lore).values(), ...harvestsOf(lore).values()].flatMap((
      { drops },
    ) => drops.map(({ good }) => good)),
  );
  for (const { growing, costs } of designsOf(lore).values()) {
    if (costs.every(({ good }) => had.has(good))) {
      growing?.yields.forEach(({ good }) => had.add(good));
    }
  }
  for (let before = 0; before < had.size;) {
    before = had.size;
    for (const { needs, makes } of recipes) {
      if (makes && needs.every(({ good }) => had.has(good))) had.add(makes.good);
    }
    for (const { id, catches } of items) {
      if (had.has(id)) catches.forEach(({ good }) => had.add(good));
    }
  }
  const wares = new Set(
    tradesOf(lore).values().flatMap(({ jobs }) => jobs.map(({ makes }) => makes.good)),
  );
  const props = new Set(
    declarationsOf(lore, "item").filter(({ file }) => /quests|destiny|relics/.test(file)).map((
      { name },
    ) => name),
  );
  const lacking = items.filter(({ id }) => !had.has(id));
  assert.deepEqual(
    lacking.filter(({ id, piece }) => !props.has(id) && (piece || !wares.has(id))),
    [],
  );
  assert.deepEqual(recipes.filter(({ needs }) => needs.some(({ good }) => !had.has(good))), []);
  assert.ok(
    items.length >= 70 && recipes.length >= 25 && virtues.every(({ chance }) => chance > 0),
  );
});

test("on foot and in a quarter of an hour, a newcomer makes a bow and every tool", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const { terrain } = sandbox.game.world.land, tried = new Set<string>();
  const home = [tileOf(bot.hero.x), tileOf(bot.hero.y)] as const;
  /** Walks up to the nearest that it has not been to, as one who has looked around would. */
  const goTo = (
    isWanted: (prop: Prop) => boolean,
    from = [tileOf(bot.hero.x), tileOf(bot.hero.y)] as const,
  ) => {
    for (const square of tilesAround(from, 120)) {
      if (!isWanted(terrain.propAt(square)) || tried.has(`${square.x} ${square.y}`)) continue;
      tried.add(`${square.x} ${square.y}`);
      const beside = [...tilesAround([square.x, square.y], 1)]
        .find(({ x, y }) => (x === square.x || y === square.y) && !terrain.isSolid(0, x, y));
      if (beside && sandbox.play(bot, walkTo(bot, centreOf([beside.x, beside.y]), TILE / 4))) {
        return;
      }
    }
    throw new Error("There is none near.");
  };
  const gather = (kinds: HarvestName[], wants: Record<string, number>) => {
    while (Object.entries(wants).some(([good, count]) => bot.holds(good) < count)) {
      let kind: HarvestName | undefined;
      goTo((prop) => kinds.includes(kind = PROP_RULES[prop].cut?.harvest!));
      sandbox.play(bot, harvest(bot, kind!));
      sandbox.play(bot, gatherLoot(bot));
      assert.ok(sandbox.nowMs < 15 * 60_000, `still short of ${Object.keys(wants)}`);
    }
  };
  gather(["tree"], { timber: 10 });
  gather(["grass", "reeds"], { flax: 8 });
  gather(["rock", "vein"], { ore: 3, saltpetre: 1, stone: 1 });
  const make = (at: Prop, wants: Record<string, number>) => {
    goTo((prop) => prop === at, home);
    for (const [item, times] of Object.entries(wants)) {
      for (let made = 0; made < times; made++) {
        assert.equal(ask(sandbox, bot, { kind: "make", recipe: `making_${item}` }), undefined);
      }
    }
  };
  make(Prop.campfire, { coal: 5, rope: 4, shortbow: 1, arrow: 1, fishing_rod: 1, bomb: 1 });
  make(Prop.anvil, { iron: 3, lantern: 1, grappling_hook: 1, pickaxe: 1 });
  for (const tool of ["shortbow", "arrow", "fishing_rod", "bomb", "lantern", "grappling_hook"]) {
    assert.ok(bot.holds(tool) > 0, tool);
  }
  assert.equal(bot.rules.blowsToClear.rock, 2);
  assert.ok(sandbox.nowMs < 15 * 60_000);
});

test("a forge says what is missing, needs room, and imbues the weapon in hand once", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const make = (recipe: string) => ask(sandbox, bot, { kind: "make", recipe });
  atAnvil(sandbox, bot);
  assert.deepEqual(bot.view.inReach()?.request, { kind: "approach", station: "forge" });
  assert.equal(make("making_hatchet"), "You are short of 1 bar of iron and 2 logs.");
  order(sandbox, bot, "give 6 ember", "give 9 coal", "give 2 ore");
  assert.equal(make("kindling_a_blade"), undefined);
  assert.deepEqual([bot.holds("sword"), bot.rules.weapon.combo[0].added?.type], [0, "fire"]);
  assert.match(make("kindling_a_blade"), /flaming sword in your hand has a virtue already/);
  fillPack(sandbox, "Anna");
  assert.match(make("making_iron"), /no room/);
  assert.deepEqual([bot.holds("ore"), bot.holds("ember")], [2, 3]);
});

test("a fish is landed by a strike while the float is under, and by no other", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna", { roundTripMs: 150 }).client;
  const { view } = bot, press = () => ask(sandbox, bot, view.inReach()!.request);
  standAt(
    sandbox,
    bot,
    (square) => sandbox.game.world.land.terrain.groundAt(square) === Ground.water,
  );
  order(sandbox, bot, "give fishing_rod");
  press();
  assert.match(press(), /Too soon/);
  press();
  assert.ok(sandbox.runUntil(() => view.line?.state === "bite", 20_000));
  sandbox.run(300);
  press();
  sandbox.run(1000);
  assert.ok(bot.holds("fish") > 0);
  press();
  sandbox.play(bot, hold({ attack: true }, 2));
  sandbox.run(400);
  assert.equal(view.line, null);
});

test("fights and first visits teach, once, and a level buys a point that lasts", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  const learnt = () => bot.view.kit.experience, { settlements } = sandbox.game.world.land.plan;
  sandbox.run(2000);
  assert.equal(learnt(), 0);
  order(sandbox, bot, "teleport wood", "spawn wolf");
  sandbox.run(1500);
  const before = learnt();
  sandbox.play(bot, brawl(bot));
  sandbox.run(400);
  assert.ok(learnt() > before);

  const tour = () => {
    for (const { centre: [x, y] } of settlements.slice(0, 4)) {
      order(sandbox, bot, `teleport ${x} ${y}`);
      sandbox.run(1200);
    }
    return learnt();
  };
  assert.equal(tour(), tour());
  assert.match(bot.tidings.join(), /You have found/);
  const points = pointsToSpend(bot.view.kit), { maxHealth } = bot.rules;
  assert.ok(points > 0 && points === levelOf(bot.view.kit) - 1);
  for (let spent = 0; spent <= points; spent++) {
    ask(sandbox, bot, { kind: "raise", attribute: "vigour" });
  }
  order(sandbox, bot, "heal");
  sandbox.run(600);
  assert.equal(recordOf(sandbox, "Anna").kit.raised.vigour, points);
  assert.equal(restarted(sandbox).join("Anna").client.hero.health, maxHealth + 10 * points);
});

import assert from "node:assert/strict";
import { runTest } from "../../../../content/language/rehearsal/mod.ts";
import { findDeclaration } from "../../../../sim/lore/mod.ts";
import { decode, encode } from "cborg/extended";
import fc from "fast-check";
import { brawl } from "../../../../sim/bot/mod.ts";
import { followRecipe } from "../../../../sim/action/things/making.ts";
import {
  addGoods,
  type Amount,
  type Change,
  type HouseholdId,
  Random,
  TICKS_PER_DAY,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
} from "../../../../sim/core/mod.ts";
import {
  budgetOf,
  caravansIn,
  coinageIn,
  homesIn,
  priceOf,
  purseOf,
  supplyOf,
} from "../../../../sim/folk/economy/mod.ts";
import { Audit } from "../../../../sim/game/audit.ts";
import { Background } from "../../../../sim/game/background.ts";
import { catalogueOf } from "../../../../sim/game/catalogue.ts";
import { deal, totalsOf, waresOf } from "../../../../sim/game/shops.ts";
import { World } from "../../../../sim/game/world.ts";
import { loreWith, shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, smallWorld } from "../../../support/sandbox.ts";

const HOUR_MS = 60_000;

async function open(records?: Change[]) {
  const world = new World(decode(encode(records ?? await smallWorld())), await shippedLore());
  return { world, background: new Background(world) };
}

function rowsOf({ records }: World, isKept = (_table: string) => true) {
  return Object.fromEntries(
    records.all().filter(({ table }) => isKept(table))
      .map(({ table, key, value }) => [`${table} ${key}`, value]),
  );
}

const allHomes = (world: World) => world.plan.settlements.flatMap(({ id }) => homesIn(world, id));

test("a watched village and an unwatched one fare alike", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { world } = sandbox.game;
  const unwatched = await open(world.records.all());
  const isLedger = (table: string) =>
    ["households", "people", "markets", "hardships", "loans", "caravans"].includes(table);
  const { settlement } = world.folk.households.get([...world.folk.heroes.values()][0].household);
  const stocks = () =>
    encode(homesIn(world, settlement).map((id) => world.folk.households.get(id)));
  // The hours of the market, of the day's work and of supper, among the people's bodies.
  for (const hour of [9, 15, 19]) {
    order(sandbox, bot, `time ${hour}`);
    const before = stocks();
    sandbox.run(HOUR_MS);
    assert.ok(sandbox.game.rollCall().people > 10);
    assert.notDeepEqual(stocks(), before);
  }
  unwatched.background.runTicks(world.time - unwatched.world.time);
  assert.deepEqual(rowsOf(world, isLedger), rowsOf(unwatched.world, isLedger));
});

test("saving, loading and going on is the same as never having stopped", async () => {
  const steady = await open(), luck = new Random(7);
  const stored = new Map<string, Uint8Array>();
  const store = (changes: Change[]) => {
    for (const change of changes) {
      const key = `${change.table} ${change.key}`;
      if (change.value === null) stored.delete(key);
      else stored.set(key, encode(change));
    }
  };
  store(await smallWorld());
  let broken = await open(), wasOnTheRoad = false;
  for (let stops = 0; stops < 6; stops++) {
    const ticks = luck.between(TICKS_PER_HOUR, 5 * TICKS_PER_DAY);
    for (const { background } of [steady, broken]) background.runTicks(ticks);
    // Only what was marked as changed is kept, so a ledger written behind the store's back is lost.
    store(broken.world.records.takeChanges());
    broken = await open([...stored.values()].map((bytes) => decode(bytes)).reverse());
    wasOnTheRoad ||= caravansIn(broken.world.records).size > 0;
  }
  assert.ok(wasOnTheRoad);
  assert.deepEqual(rowsOf(broken.world), rowsOf(steady.world));
});

test("every chain of trades runs dry without its first good, and runs again with it", async () => {
  const { world, background } = await open(), homes = allHomes(world);
  const heldOf = (good: string) =>
    world.plan.settlements.reduce((sum, { id }) => sum + supplyOf(world, id, good).held, 0);
  const takeAll = (goods: string[]) => {
    const stocks = [
      ...homes.map((id) => world.folk.households.edit(id).stock),
      ...caravansIn(world.records).values().map(({ load }) => load),
    ];
    for (const stock of stocks) for (const good of goods) delete stock[good];
  };
  const jobs = homes.flatMap((id) => budgetOf(world, id).workers).flatMap(({ jobs }) => jobs);
  const wares = ["flour", "bread", "iron", "tools", "boards", "cart"]
    .filter((good) => jobs.some(({ line }) => line.good === good));
  assert.ok(wares.length >= 5, wares.join());
  for (let hours = 0; hours < 48; hours++) {
    takeAll(["grain", "ore", "timber", ...hours === 0 ? wares : []]);
    background.runHours(1);
  }
  assert.deepEqual(wares.filter(heldOf), []);
  // Grain is dear, and the mill idle, until the harvest is in.
  background.runTicks(3 * TICKS_PER_SEASON);
  assert.deepEqual(wares.filter(heldOf), wares);
});

test("a price rises as its stock falls, within bounds", async () => {
  const { world } = await open(), [{ id: settlement }] = world.plan.settlements;
  const homes = homesIn(world, settlement);
  const priceWith = (good: string, count: number) => {
    for (const id of homes) delete world.folk.households.edit(id).stock[good];
    addGoods(world.folk.households.edit(homes[0]).stock, { good, count });
    return priceOf(world, settlement, good);
  };
  const item = fc.constantFrom(
    ...catalogueOf(world.lore).items.filter(({ worthCoin }) => worthCoin),
  );
  fc.assert(
    fc.property(item, fc.nat(3000), fc.nat(300), ({ id, worthCoin }, count, more) => {
      const dear = priceWith(id, count), cheap = priceWith(id, count + more + 1);
      assert.ok(dear <= 2.5 * worthCoin && cheap >= 0.4 * worthCoin);
      assert.ok(cheap < dear || dear === 0.4 * worthCoin);
    }),
    { seed: 1 },
  );
});

test("no round of buying, making and selling in one settlement makes money", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client;
  order(sandbox, bot, "skip 3 days");
  const { world } = sandbox.game, { folk } = world, catalogue = catalogueOf(world.lore);
  const [{ id: hero }] = folk.heroes.values(), PURSE = 100_000;
  const goods = catalogue.items.map(({ id }) => id).filter((good) => good !== "coin");
  const recipes = catalogue.recipes.filter(({ makes }) => makes);
  const opening = allHomes(world).map((id) => [id, { ...folk.households.get(id).stock }] as const);
  const done = { buy: 0, make: 0, sell: 0 };
  /** Each piece at the best price that anyone there will give or take. */
  const trade = (
    homes: HouseholdId[],
    side: "buy" | "sell",
    { good, count }: Amount,
    lot: number,
  ) => {
    for (let left = count; left > 0;) {
      const [best] = homes.map((household) => ({ household }))
        .map((seller) => ({ seller, totals: totalsOf(world, seller, { side, good }) }))
        .filter(({ totals }) => totals.length > 0)
        .sort((a, b) => (a.totals[0] - b.totals[0]) * (side === "buy" ? 1 : -1));
      const amount = { good, count: Math.min(left, lot, best?.totals.length ?? 0) };
      if (!best || "hindrance" in deal(world, side, { ...best.seller, hero, amount })) return;
      left -= amount.count;
      done[side]++;
    }
  };
  const round = fc.record({
    settlement: fc.constantFrom(...world.plan.settlements.map(({ id }) => id)),
    recipes: fc.array(fc.constantFrom(...recipes), { maxLength: 3 }),
    good: fc.constantFrom(...goods),
    // The market has closed at other prices than these stocks would set.
    glut: fc.constantFrom(0, 3, 300),
    count: fc.integer({ min: 1, max: 8 }),
    lots: fc.tuple(fc.constantFrom(1, 20), fc.constantFrom(1, 20)),
  });
  fc.assert(
    fc.property(round, ({ settlement, recipes, good, glut, count, lots }) => {
      for (const [id, stock] of opening) {
        folk.households.restock(id).stock = { ...stock, coin: 9999 };
      }
      const bearer = folk.heroes.edit(hero), homes = homesIn(world, settlement).slice(0, 16);
      Object.assign(bearer, { stock: { coin: PURSE } }).kit.worn.weapon = null;
      for (const each of [{ good }, ...recipes.flatMap(({ needs }) => needs)]) {
        addGoods(folk.households.restock(homes[0]).stock, { good: each.good, count: glut });
      }
      trade(homes, "buy", { good, count }, lots[0]);
      for (const recipe of recipes) {
        for (const need of recipe.needs) {
          trade(homes, "buy", { ...need, count: need.count - (bearer.stock[need.good] ?? 0) }, 20);
        }
        const made = followRecipe(catalogue, { recipe, bearer });
        if ("hindrance" in made) continue;
        bearer.stock = made.stock;
        done.make++;
      }
      for (const [good, count] of Object.entries(bearer.stock)) {
        if (good !== "coin") trade(homes, "sell", { good, count }, lots[1]);
      }
      assert.ok(purseOf(bearer) <= PURSE, `${purseOf(bearer) - PURSE} coin was gained.`);
    }),
    { seed: 1, numRuns: 150 },
  );
  assert.ok(Object.values(done).every((times) => times > 50), JSON.stringify(done));
});

test("no household sells what it lacks, or what it needs for itself", async () => {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna").client, { world } = sandbox.game;
  order(sandbox, bot, "give 9999 coin", "skip 2 days");
  const [{ id: hero }] = world.folk.heroes.values();
  let sales = 0;
  for (const household of allHomes(world)) {
    const { stock } = world.folk.households.get(household), { lineOf } = budgetOf(world, household);
    for (const { good, count } of waresOf(world, { household })) {
      assert.equal(count, stock[good] - (lineOf.get(good)?.keeps ?? 0));
      const amount = { good, count: count + 1 };
      assert.deepEqual(deal(world, "buy", { household, hero, amount }), {
        hindrance: "They do not have so many.",
      });
      sales++;
    }
  }
  assert.ok(sales > 50);
});

test("the audit passes coin from a named source or to a named sink, and counts any other", async () => {
  const sandbox = await openSandbox(), { world } = sandbox.game, audit = new Audit(world);
  const bot = sandbox.join("Anna").client,
    befell = (kind: string) => sandbox.events.filter((event) => event.kind === kind).length;
  order(sandbox, bot, "skip 2 days", "give plate", "give longsword");
  for (const good of ["plate", "longsword"]) bot.view.ask({ kind: "wear", good });
  order(sandbox, bot, "teleport wood");
  for (let bands = 0; bands < 5 && !coinageIn(world.records).find("loot"); bands++) {
    order(sandbox, bot, "heal", "spawn 2 hob_slinger");
    sandbox.play(bot, brawl(bot));
  }
  // The second death loses the purse that the first left lying.
  for (let deaths = 1; deaths <= 2; deaths++) {
    order(sandbox, bot, "give 7 coin", "teleport wood", "spawn 12 wolf");
    assert.ok(sandbox.runUntil(() => befell("hero_died") === deaths, 2 * HOUR_MS));
    sandbox.run(8000);
  }
  for (const source of ["birthright", "console", "loot", "purses_lost"] as const) {
    assert.ok(coinageIn(world.records).find(source), source);
  }
  assert.equal(audit.check(), 0);

  const { stock } = world.folk.households.edit(allHomes(world)[0]);
  addGoods(stock, { good: "coin", count: 5 });
  assert.equal(audit.check(), 5);
  addGoods(stock, { good: "coin", count: -5 });
  assert.equal(audit.check(), 10);
});

test("a writer can ask how a household and its settlement stand", async () => {
  const lore = await loreWith(`test standing
    given anna as person who lives in player's settlement and is rich
    expect anna has 120 coin and anna is not poor
    suppose anna has no coin and anna can spare 3 bread
    expect anna is poor and anna can spare 3 bread
    expect not anna can spare 4 bread
    cast beggar as person who lives in player's settlement prefer poorest
    expect beggar is poor
    suppose anna is in need
    expect anna is in need
    for each neighbour as person who lives in player's settlement
      suppose neighbour has no ale
    end
    expect player's settlement lacks ale and 1 ale costs over 4 coin in player's settlement
  end`);
  const options = { seed: "stories", isFull: false };
  assert.equal(runTest(lore, findDeclaration(lore, "standing")!, options).failure, null);
});

import assert from "node:assert/strict";
import { Quester } from "../../../../sim/bot/questing/mod.ts";
import { actOn, attend, read } from "../../../../sim/bot/society/reading.ts";
import { hold, keysTowards } from "../../../../sim/bot/footwork.ts";
import { enrol } from "../../../../sim/society/factions/companies.ts";
import { residentsOf } from "../../../../sim/folk/hearsay/mod.ts";
import { itemsOf } from "../../../../sim/folk/vocabulary.ts";
import { counterOf, pricesAt } from "../../../../sim/game/market/counters.ts";
import { learnOf } from "../../../../sim/folk/sites/known_sites.ts";
import { siteStatesIn, untouched } from "../../../../sim/game/sites/state.ts";
import { Prop } from "../../../../sim/land/mod.ts";
import { around, tilesIn } from "../../../../sim/land/area.ts";
import { crownOf, factionsIn } from "../../../../sim/society/factions/faction.ts";
import {
  handOver,
  holdingAt,
  holdingsIn,
  holdingsOf,
} from "../../../../sim/society/factions/holdings.ts";
import { serviceOf, shiftStanding, standingOf } from "../../../../sim/society/factions/service.ts";
import type { Treasury } from "../../../../sim/society/factions/treasury.ts";
import { husband } from "../../../../sim/society/factions/upkeep.ts";
import { bountyOf } from "../../../../sim/society/law/crimes.ts";
import { declareWar } from "../../../../sim/society/war/treaties.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";
import { foundFaction, heroOf, isBanner, pressOn, standAt } from "../../../support/society.ts";

test("a cleared fortress can be claimed and walled, and its workshop yields", async () => {
  const sandbox = await openSandbox(), { bot, hero, faction } = foundFaction(sandbox, "Anna");
  const { world } = sandbox.game, { records, plan } = world;
  const { id: site, entrance } = plan.sites.find(({ kind }) => kind === "fortress")!;
  const gate = `teleport ${entrance[0]} ${entrance[1] + 1}`;
  order(sandbox, bot, gate, "clear", "give 26 timber", "give 3 stone");
  sandbox.play(bot, read(bot, { book: "factions", page: "" }));
  assert.equal(actOn(bot, "claim")!.hindrance, "Clear it first.");
  siteStatesIn(records).put(site, {
    ...untouched({ tenancy: 0, tenants: null, visitedAt: 0 }),
    clearedAt: world.time,
  });
  learnOf(records, { hero, site, how: "cleared" });
  pressOn(sandbox, bot, ["factions", "", "claim"]);
  assert.ok(sandbox.play(bot, attend(new Quester(bot), ({ key }) => key === `site ${site}`)));
  for (const works of ["log_palisade", "cookhouse"]) {
    pressOn(sandbox, bot, ["factions", faction.id, `build ${works}`]);
  }
  husband(world, holdingsOf(records, faction.id)[0]);
  assert.equal(records.table<number, Treasury>("treasuries").get(faction.id).stock.bread, 2);
  const again = restarted(sandbox), { view } = again.join("Anna").client;
  const stakes = tilesIn(around(entrance, 12)).filter(([x, y]) =>
    view.land.terrain.propAt({ space: 0, x, y }) === Prop.stakes
  );
  assert.ok(stakes.length > 5, `${stakes.length} stakes`);
});

test("a company's oath moves the border, and with three holdings it can be a crown", async () => {
  const sandbox = await openSandbox(), { bot, hero, faction } = foundFaction(sandbox, "Anna");
  const { world } = sandbox.game, { records, folk } = world, theirs = sandbox.game.nations()[1].id;
  const crown = crownOf(records, theirs)!,
    nationOf = ({ settlement }) => folk.settlements.get(settlement).nation;
  const lands = holdingsIn(records).values().toArray()
    .filter(({ settlement }) => folk.settlements.get(settlement).rank !== "capital")
    .sort((a, b) => +(nationOf(a) === theirs) - +(nationOf(b) === theirs)).slice(0, 3);
  assert.notEqual(nationOf(lands[0]), theirs);
  for (const holding of lands) handOver(world, holding, faction.id);
  shiftStanding(records, { hero, faction: crown.id }, 10);
  pressOn(sandbox, bot, ["factions", crown.id, "swear"]);
  assert.deepEqual(lands.map(nationOf), [theirs, theirs, theirs]);
  pressOn(sandbox, bot, ["factions", crown.id, "breach"]);
  order(sandbox, bot, "renown 60");
  pressOn(sandbox, bot, ["factions", faction.id, "crown"]);
  assert.ok(faction.charter!.isCrowned && faction.liege === null);
});

test("a trusted servant is granted a village and its tax, and loses it by turning coat", async () => {
  const sandbox = await openSandbox(),
    anna = sandbox.join("Anna").client,
    hero = heroOf(sandbox, "Anna").id;
  const { world } = sandbox.game, { records } = world;
  const [ours, theirs] = sandbox.game.nations().map(({ id }) => crownOf(records, id)!);
  const village = holdingsIn(records).values().find(({ holder }) =>
    factionsIn(records).get(holder).liege === ours.id
  )!;
  handOver(world, village, ours.id);
  standAt(sandbox, anna, ours.seat, isBanner);
  shiftStanding(records, { hero, faction: ours.id }, 80);
  for (const key of ["join", "grant"]) pressOn(sandbox, anna, ["factions", ours.id, key]);
  const fief = holdingsIn(records).values().find(({ steward }) => steward === hero)!;
  husband(world, fief);
  standAt(sandbox, anna, fief.settlement, isBanner);
  assert.match(pressOn(sandbox, anna, ["factions", ours.id, "collect"])!, /You collect [1-9]/);
  declareWar(world, [ours.id, theirs.id]);
  standAt(sandbox, anna, theirs.seat, isBanner);
  pressOn(sandbox, anna, ["factions", theirs.id, "turn_coat"]);
  assert.deepEqual(
    [serviceOf(records, hero).faction, holdingAt(records, fief.settlement)!.steward],
    [theirs.id, null],
  );
  assert.ok(
    standingOf(records, { hero, faction: ours.id }) < 0 &&
      bountyOf(records, { hero, nation: ours.nation }) > 0,
  );
});

test("a lord's door is shut at night to a stranger, and open to one of the household", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client, { world } = sandbox.game;
  const crown = crownOf(world.records, sandbox.game.nations()[0].id)!;
  const { door: [x, y] } = world.land.settlement(crown.seat).buildings.find(({ kind }) =>
    kind === "keep"
  )!;
  const isLetIn = () => {
    order(sandbox, anna, `teleport ${x} ${y}`);
    sandbox.play(anna, hold(keysTowards(anna.hero, { x: anna.hero.x, y: 0 }), 30));
    sandbox.run(1500);
    return anna.hero.space !== 0;
  };
  order(sandbox, anna, "time 23");
  assert.equal(isLetIn(), false);
  assert.match(anna.tidings.join(), /Shut until dawn/);
  enrol(world, heroOf(sandbox, "Anna").id, crown.id);
  assert.equal(isLetIn(), true);
});

test("an outlaw band does its business at its camp", async () => {
  const sandbox = await openSandbox(),
    anna = sandbox.join("Anna").client,
    { records, land } = sandbox.game.world;
  const { id, seat } = factionsIn(records).values().find(({ nature }) => nature === "band")!;
  shiftStanding(records, { hero: heroOf(sandbox, "Anna").id, faction: id }, 10);
  sandbox.play(anna, read(anna, { book: "factions", page: `${id}` }));
  assert.equal(actOn(anna, "join")!.hindrance, "Go to its camp.");
  order(sandbox, anna, `teleport ${land.settlement(seat).wood.join(" ")}`, "clear");
  assert.ok(sandbox.play(anna, attend(new Quester(anna), ({ key }) => key === `camp ${id}`)));
  assert.match(pressOn(sandbox, anna, ["factions", id, "join"])!, /^You are of/);
});

test("a lord's villagers ask less of one of his own, but never less than they would pay", async () => {
  const sandbox = await openSandbox(), anna = sandbox.join("Anna").client, { world } = sandbox.game;
  const hero = heroOf(sandbox, "Anna").id, { id } = world.land.settlementAround(anna.hero)!;
  const goods = [...itemsOf(world.lore).keys()];
  order(sandbox, anna, ...["bread", "timber", "fish", "ale"].map((good) => `give 9 ${good}`));
  const quotes = (to: "buy" | "sell") =>
    residentsOf(world.folk, id).flatMap(({ id: person }) =>
      counterOf(world, { hero, person }) ?? []
    )
      .flatMap((counter) => goods.map((good) => pricesAt(world, counter, { to, good })[0] ?? 0));
  const sum = (prices: number[]) => prices.reduce((a, b) => a + b, 0), strangers = quotes("buy");
  enrol(world, hero, holdingAt(world.records, id)!.holder);
  const [asked, paid] = [quotes("buy"), quotes("sell")];
  assert.ok(sum(asked) < 0.95 * sum(strangers), `${sum(asked)} of ${sum(strangers)}`);
  assert.ok(sum(paid) > 0 && asked.every((coin, at) => coin === 0 || paid[at] <= coin));
});

import assert from "node:assert/strict";
import { Quester } from "../../../../sim/bot/questing/mod.ts";
import { actOn, attend, read } from "../../../../sim/bot/society/reading.ts";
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
  assert.equal(records.table("treasuries").get(faction.id).stock.bread, 2);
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

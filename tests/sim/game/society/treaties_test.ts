import assert from "node:assert/strict";
import { face } from "../../../../sim/bot/footwork.ts";
import { actOn, read } from "../../../../sim/bot/society/reading.ts";
import { swing } from "../../../../sim/bot/swordplay.ts";
import { TICKS_PER_DAY, tileOf } from "../../../../sim/core/mod.ts";
import { Audit } from "../../../../sim/game/audit.ts";
import { holdingAt } from "../../../../sim/society/factions/holdings.ts";
import { pactOf } from "../../../../sim/society/factions/relations.ts";
import { coinOf, treasuriesIn } from "../../../../sim/society/factions/treasury.ts";
import { deitiesOf } from "../../../../sim/society/faiths/deities.ts";
import { faithsIn } from "../../../../sim/society/faiths/faith.ts";
import { codeOf, isHunted } from "../../../../sim/society/law/code.ts";
import { bountyOf } from "../../../../sim/society/law/crimes.ts";
import { testWithPermissions } from "../../../support/permissions.ts";
import { leaveTown, openSandbox, order, restarted } from "../../../support/sandbox.ts";
import { foundFaction, heroOf, isBanner, pressOn, standAt } from "../../../support/society.ts";
async function twoCompanies() {
  const sandbox = await openSandbox(), { world } = sandbox.game;
  const [bees, wasps] = [
    foundFaction(sandbox, "Anna"),
    foundFaction(sandbox, "Boris", "the Wasps"),
  ];
  const pact = () => pactOf(world, [bees.faction.id, wasps.faction.id]);
  const press = (by, key: string) =>
    pressOn(sandbox, by.bot, ["factions", (by === bees ? wasps : bees).faction.id, key]);
  return { sandbox, world, bees, wasps, pact, press };
}

testWithPermissions(
  "between two players' factions an alliance or a peace takes both, and a war only one",
  async () => {
    const { sandbox, bees, wasps, pact, press } = await twoCompanies(), usual = pact();
    assert.match(press(bees, "alliance")!, /You offer alliance to the Wasps/);
    assert.equal(pact(), usual);
    assert.match(wasps.bot.chat.at(-1)!.text, /^An offer of alliance has come from the Bees/);
    press(wasps, "alliance");
    assert.equal(pact(), "alliance");
    press(bees, "breach");
    press(bees, "war");
    assert.equal(pact(), "war");
    press(wasps, "truce");
    assert.equal(pact(), "war");
    press(bees, "truce");
    assert.equal(
      pactOf(restarted(sandbox).game.world, [bees.faction.id, wasps.faction.id]),
      "truce",
    );
    sandbox.play(bees.bot, read(bees.bot, { book: "factions", page: `${wasps.faction.id}` }));
    assert.match(actOn(bees.bot, "war")!.hindrance!, /The truce has .* to run/);
  },
);

testWithPermissions(
  "players at war can hurt each other in the field, but not in a village or as newcomers",
  async () => {
    const { sandbox, world, bees, wasps, press } = await twoCompanies(),
      [anna, boris] = [bees.bot, wasps.bot];
    function harm() {
      order(sandbox, anna, `teleport ${tileOf(anna.hero.x)} ${tileOf(anna.hero.y)}`, "clear");
      order(sandbox, boris, `teleport ${tileOf(anna.hero.x) + 1} ${tileOf(anna.hero.y)}`, "heal");
      sandbox.play(anna, face(anna, "east"));
      sandbox.play(anna, swing(anna));
      sandbox.run(400);
      return boris.rules.maxHealth - boris.hero.health;
    }
    const setPlayed = (ticks: number) =>
      [bees, wasps].forEach(({ hero }) => world.folk.heroes.edit(hero).playedTicks = ticks);
    const home = { ...anna.hero };
    leaveTown(sandbox, anna);
    setPlayed(100 * TICKS_PER_DAY);
    assert.equal(harm(), 0, "at peace");
    press(bees, "war");
    assert.ok(harm() > 0, "at war");
    setPlayed(0);
    assert.equal(harm(), 0, "as newcomers");
    setPlayed(100 * TICKS_PER_DAY);
    order(sandbox, anna, `teleport ${tileOf(home.x)} ${tileOf(home.y)}`);
    assert.equal(harm(), 0, "in a village");
  },
);

testWithPermissions(
  "peace with a lord is bought from the treasury, once a day has passed",
  async () => {
    const sandbox = await openSandbox(),
      { world } = sandbox.game,
      { bot, faction } = foundFaction(sandbox, "Anna");
    const lord = holdingAt(world.records, world.land.settlementAround(bot.hero)!.id)!.holder,
      page = { book: "factions", page: `${lord}` } as const;
    const hindrance = () => (sandbox.play(bot, read(bot, page)), actOn(bot, "truce")!.hindrance);
    pressOn(sandbox, bot, ["factions", lord, "war"]);
    assert.match(hindrance()!, /will not listen/);
    order(sandbox, bot, "skip 25 hours");
    treasuriesIn(world.records).edit(faction.id).stock = { coin: 24 };
    assert.match(hindrance()!, /too little/);
    treasuriesIn(world.records).edit(faction.id).stock = { coin: 30 };
    const audit = new Audit(world);
    pressOn(sandbox, bot, ["factions", lord, "truce"]);
    assert.deepEqual([
      pactOf(world, [faction.id, lord]),
      coinOf(world.records, faction.id),
      audit.check(),
    ], ["truce", 5, 0]);
  },
);

testWithPermissions(
  "praying to a banned god is fined where it is seen, and a fine can be worked off",
  async () => {
    const sandbox = await openSandbox(),
      anna = sandbox.join("Anna").client,
      { world } = sandbox.game,
      { records, lore } = world;
    const faith = faithsIn(records).values().find(({ nation }) => nation === null)!,
      { id, seat } = faith;
    const subject = {
      hero: heroOf(sandbox, "Anna").id,
      nation: world.folk.settlements.get(seat).nation,
    };
    const code = codeOf(lore, subject.nation)!;
    faithsIn(records).edit(id).deity = deitiesOf(lore).keys().find((deity) =>
      isHunted(lore, { ...subject, faith: { ...faith, deity } })
    )!;
    order(sandbox, anna, "favour 1", "time 12");
    standAt(sandbox, anna, seat, ({ key }) => key === `shrine ${seat} ${id}`);
    pressOn(sandbox, anna, ["faith", id, "join"]);
    pressOn(sandbox, anna, ["faith", id, "pray"]);
    assert.ok(
      sandbox.runUntil(() => bountyOf(records, subject) > 0, 30_000),
      anna.tidings.join("\n"),
    );
    assert.equal(bountyOf(records, subject), code.heresyCoin);

    order(sandbox, anna, `give 20 ${code.labour.good}`);
    standAt(sandbox, anna, seat, isBanner);
    assert.match(pressOn(sandbox, anna, ["factions", "", "labour"])!, /You are clear with the law/);
    assert.deepEqual([anna.holds(code.labour.good), anna.holds("coin")], [
      20 - Math.ceil(code.heresyCoin / code.labour.count),
      5,
    ]);
  },
);

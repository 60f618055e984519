import assert from "node:assert/strict";
import { itemIn } from "../../../../sim/action/things/things.ts";
import { march, operate, propOn } from "../../../../sim/bot/delving/marching.ts";
import { gatherLoot } from "../../../../sim/bot/errands.ts";
import { hold } from "../../../../sim/bot/footwork.ts";
import type { Bot, Sandbox } from "../../../../sim/bot/mod.ts";
import { delverOf, goInto } from "../../../../sim/bot/delving/expedition.ts";
import { tallyOf } from "../../../../sim/bot/playtests/dungeons.ts";
import { baseOf, centreOf, tileOf } from "../../../../sim/core/mod.ts";
import { workOn } from "../../../../sim/game/sites/handles.ts";
import { siteStatesIn, untouched } from "../../../../sim/game/sites/state.ts";
import { Prop } from "../../../../sim/land/mod.ts";
import { pointTheWay } from "../../../../sim/story/guidance.ts";
import { hauntsIn } from "../../../../sim/story/weird/placing.ts";
import { loreWith } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../../support/sandbox.ts";
import { recordOf } from "../../../support/things.ts";

/** A five-room fortress, with no weird in it. */
async function smallSite() {
  const sandbox = await openSandbox(), { plan, land, records } = sandbox.game.world;
  const site = plan.sites.find(({ kind, rooms }) => kind === "fortress" && rooms === 5)!;
  hauntsIn(records).delete(site.id);
  return { sandbox, site, layout: land.sites.layout(site.id) };
}

function kindsIn({ events }: Sandbox) {
  return events.map(({ kind }) => kind);
}

test("a site is shared, remembered and taken over", async (t) => {
  let { sandbox, site, layout } = await smallSite();
  const keyChest = layout.chests.find(({ holds }) => holds === "great key")!;
  const prize = layout.chests.find(({ worth }) => worth === "goal")!;
  const [{ tile: door }] = layout.gates.find(({ kind }) => kind === "great")!.changes;
  const enter = (name: string) => {
    const seat = sandbox.join(name);
    if (!seat.client.view.site.view) sandbox.play(seat.client, goInto(seat.client, sandbox, site));
    return seat;
  };
  const delveUntil = (bot: Bot, isSo: () => unknown) => {
    bot.follow(delverOf(bot, sandbox, site, false).delve());
    assert.ok(sandbox.runUntil(isSo, 600_000));
    bot.follow((function* () {})());
    sandbox.run(300);
  };
  let seat = enter("Anna"), anna = seat.client;

  await t.step("the map starts with one room, and nothing is worked from afar", () => {
    assert.deepEqual(anna.view.site.rooms.map(({ id }) => id), [layout.graph.entrance]);
    for (const tile of [keyChest.tile, prize.tile, door]) anna.view.ask(workOn(tile));
    anna.view.ask({ kind: "site", to: "escape" });
    sandbox.run(300);
    assert.ok(!kindsIn(sandbox).some((kind) => /opened|taken/.test(kind)));
  });

  await t.step("each has a key of their own, which goes back when they leave", () => {
    delveUntil(anna, () => anna.view.site.view!.keys[0]);
    const boris = enter("Boris").client;
    assert.deepEqual([anna, boris].map((bot) => propOn(bot, keyChest.tile)), [
      Prop.openChest,
      Prop.siteChest,
    ]);
    assert.ok(!sandbox.play(boris, operate(boris, door)));
    assert.equal(boris.tidings.at(-1), "It is locked. It wants the great key.");
    order(sandbox, boris, "teleport home");
    seat.leave();
    sandbox.run(11_000);
    anna = (seat = sandbox.join("Anna")).client;
    sandbox.run(300);
    assert.deepEqual([anna.view.site.view!.keys, propOn(anna, keyChest.tile)], [
      [],
      Prop.siteChest,
    ]);
  });

  await t.step("open doors, the dead and the map outlast a restart", () => {
    delveUntil(anna, () => propOn(anna, prize.tile) === Prop.openChest);
    const { rooms } = anna.view.site;
    sandbox = restarted(sandbox);
    anna = (seat = sandbox.join("Anna")).client;
    sandbox.run(500);
    assert.ok(anna.view.site.view!.isCleared);
    assert.deepEqual(
      [anna.view.site.rooms, propOn(anna, door), propOn(anna, prize.tile), anna.sees("creature")],
      [rooms, Prop.openDoor, Prop.openChest, []],
    );
  });

  await t.step("one who comes later finds the last chest full", () => {
    const gleb = enter("Gleb").client;
    assert.ok(sandbox.play(gleb, march(gleb, layout.rooms[layout.graph.goal].haven)));
    const pieces = () =>
      gleb.view.goods!.filter(({ good }) => {
        const slot = itemIn(gleb.rules.catalogue, baseOf(good))?.piece?.slot;
        return slot && slot !== "trinket";
      }).length;
    const had = pieces();
    assert.ok(sandbox.play(gleb, operate(gleb, prize.tile)));
    sandbox.play(gleb, gatherLoot(gleb));
    assert.ok(pieces() > had, "It holds something to wear or wield.");
    order(sandbox, gleb, "teleport home");
    seat.leave();
    sandbox.run(11_000);
    const before = sandbox.game.world.land.sites.stateOf(site.id)!.tenants;
    order(sandbox, gleb, "skip 7 days");
    assert.notEqual(sandbox.game.world.land.sites.stateOf(site.id)!.tenants, before);
  });

  await t.step(
    "new tenants lock the doors, and whoever slept behind them wakes at the way in",
    () => {
      anna = sandbox.join("Anna").client;
      sandbox.run(500);
      const { room, isCleared } = anna.view.site.view!;
      assert.deepEqual([room, isCleared, propOn(anna, door)], [
        layout.graph.entrance,
        false,
        Prop.greatDoor,
      ]);
    },
  );
});

test("a roll away from a beast does not carry a hero in at a site's door, and a walk does", async () => {
  const { sandbox, site } = await smallSite(), anna = sandbox.join("Anna").client;
  const [x, y] = site.entrance;
  order(sandbox, anna, `teleport ${x} ${y}`);
  sandbox.run(1000);
  order(sandbox, anna, `spawn 1 wolf at ${x} ${y + 3}`);
  assert.ok(
    sandbox.runUntil(() => anna.sees("creature").some(({ act }) => act === "windUp"), 9000),
  );
  sandbox.play(anna, hold({ y: -1, roll: true }, 2));
  sandbox.run(1000);
  assert.ok(!kindsIn(sandbox).includes("hero_entered"));
  sandbox.play(anna, hold({ y: -1 }, 120));
  assert.ok(kindsIn(sandbox).includes("hero_entered"));
});

test("a room whose guards all hide says so, until one of them stirs", async () => {
  const lore = await loreWith(`tenants stumps
  name: the stumps
  field stump_mimic at tiers 1-4
  follow hollow_sergeant at tiers 1-4
  sign: It is very quiet.
  ending: were grubbed up
end
`);
  const sandbox = await openSandbox({ lore }), { plan, land, records } = sandbox.game.world;
  const site = plan.sites.toSorted((a, b) => a.tier - b.tier).find(({ id }) =>
    land.sites.layout(id).trials.some(({ kind }) => kind === "fight")
  )!;
  hauntsIn(records).delete(site.id);
  siteStatesIn(records).put(site.id, untouched({ tenancy: 0, tenants: "stumps", visitedAt: 0 }));
  const anna = sandbox.join("Anna").client, task = () => anna.view.site.view?.task?.text;
  sandbox.play(anna, goInto(anna, sandbox, site));
  anna.follow(delverOf(anna, sandbox, site, false).delve());
  assert.ok(sandbox.runUntil(() => task()?.endsWith("is only keeping still."), 600_000));
  const stump = anna.sees("creature").find(({ act }) => act === "hidden")!;
  anna.follow(march(anna, [tileOf(stump.x), tileOf(stump.y)]));
  assert.ok(sandbox.runUntil(() => task() === "Beat all who guard this room.", 60_000));
});

test("the dungeons playtest counts a site that is cleared, and one whose key is gone", async () => {
  const { sandbox, site, layout } = await smallSite(), notes: string[] = [];
  const tally = (name: string) =>
    tallyOf(sandbox, { name, site, note: (line) => notes.push(line) }, sandbox.join(name).client);
  const keyChest = layout.chests.find(({ holds }) => holds === "great key")!;
  keyChest.holds = null;
  assert.deepEqual(tally("Anna"), { entered: 1, cleared: 0, stranded: 1, falls: 0 });
  assert.match(notes.join(), /Anna was stranded .* passing a great door/);
  keyChest.holds = "great key";
  assert.deepEqual(tally("Boris"), { entered: 1, cleared: 1, stranded: 0, falls: 0 });
});

test("one who is in the site that they were sent to is not pointed out, and no chapter opens there", async () => {
  const { sandbox, site } = await smallSite(), anna = sandbox.join("Anna").client;
  const { records, plan } = sandbox.game.world, hero = recordOf(sandbox, "Anna").id;
  sandbox.play(anna, goInto(anna, sandbox, site));
  const legs = [site.entrance, plan.settlements[0].centre].map((tile) => {
    pointTheWay(records, hero, { name: "there", spot: centreOf(tile) });
    sandbox.run(1200);
    return anna.view.guide.way?.leg;
  });
  assert.deepEqual(legs, [undefined, "way_out"]);

  const hasChapter = () => anna.view.journal.some(({ isChapter }) => isChapter);
  const isCalled = () =>
    [0, 1].map(() => (order(sandbox, anna, "destiny"), sandbox.runUntil(hasChapter, 3000)))[1];
  assert.ok(!isCalled());
  order(sandbox, anna, "teleport home");
  assert.ok(isCalled());
});

test("the first to find two temples meets different tenants in them", async () => {
  for (const seed of [1, 2, 3, 4]) {
    const sandbox = await openSandbox({ seed }), { plan, land } = sandbox.game.world;
    const anna = sandbox.join("Anna").client;
    const [first, second] = plan.sites.filter(({ kind }) => kind === "temple").slice(0, 2).map(
      (site) => {
        sandbox.play(anna, goInto(anna, sandbox, site));
        return land.sites.stateOf(site.id)!.tenants;
      },
    );
    assert.notEqual(first, second);
  }
});

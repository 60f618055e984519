import assert from "node:assert/strict";
import fc from "fast-check";
import { faithLines, Playhouse, previewFaith } from "../../../../content/language/rehearsal/mod.ts";
import { harvest } from "../../../../sim/bot/mod.ts";
import { creedOf, devote } from "../../../../sim/bot/playtests/faith.ts";
import { Quester } from "../../../../sim/bot/questing/mod.ts";
import { read, rowsOn } from "../../../../sim/bot/society/reading.ts";
import { copyOf, Random, TICKS_PER_DAY } from "../../../../sim/core/mod.ts";
import { openAnnals } from "../../../../sim/folk/annals.ts";
import { blessingsIn } from "../../../../sim/folk/blessings.ts";
import { blightsIn } from "../../../../sim/folk/blights.ts";
import { homesIn } from "../../../../sim/folk/economy/mod.ts";
import { Background } from "../../../../sim/game/background.ts";
import { World } from "../../../../sim/game/world.ts";
import { boonsOf } from "../../../../sim/society/faiths/boons.ts";
import { compose, freeDeitiesOf, suits } from "../../../../sim/society/faiths/composing.ts";
import { overlap } from "../../../../sim/society/faiths/conduct.ts";
import { worshipLeak } from "../../../../sim/society/faiths/cults.ts";
import { devotionOf, FAVOUR } from "../../../../sim/society/faiths/devotion.ts";
import { faithOfPerson, faithsIn } from "../../../../sim/society/faiths/faith.ts";
import { PURSUITS } from "../../../../sim/society/faiths/nouns.ts";
import { partsOf } from "../../../../sim/society/faiths/parts.ts";
import { leaksOf } from "../../../../sim/story/leaks/declaration.ts";
import { VOCABULARY } from "../../../../sim/story/mod.ts";
import { checkTrial, loreWith, shippedLore } from "../../../support/lore.ts";
import { testWithPermissions as test } from "../../../support/permissions.ts";
import { leaveTown, openSandbox, order, restarted, smallWorld } from "../../../support/sandbox.ts";
import { heroOf, pressOn, standAt } from "../../../support/society.ts";

const TENET = `tenet mind_the_hedges
  about: Trim the hedges.
  diary: You trimmed a hedge.
  suits the_wild
  on cutting
  of harvests bush
  earns 5 favour
end
`;

const newWorld = async () => new World((await smallWorld()).map(copyOf), await shippedLore());

/** A player at the shrine of a minor faith that they have joined, whose parts are as given. */
async function convert(parts = {}) {
  const sandbox = await openSandbox(),
    anna = sandbox.join("Anna").client,
    { records } = sandbox.game.world;
  const { id, seat } = faithsIn(records).values().find(({ nation }) => nation === null)!;
  const faith = Object.assign(faithsIn(records).edit(id), parts);
  const goToShrine = () =>
    standAt(sandbox, anna, seat, ({ key }) => key === `shrine ${seat} ${id}`);
  const press = (key: string, filled = {}) => pressOn(sandbox, anna, ["faith", id, key], filled);
  const devotion = () => devotionOf(records, heroOf(sandbox, "Anna").id);
  order(sandbox, anna, "favour 1");
  goToShrine();
  press("join");
  return { sandbox, anna, faith, press, devotion, goToShrine };
}

test("a world's minor faiths have founders, causes and followers, and favour every pursuit", async () => {
  const { records, folk, lore } = await newWorld();
  const minor = faithsIn(records).values().filter(({ nation }) => nation === null).toArray();
  const followed = new Set(
    folk.people.values().filter((it) => it.died === null).map((it) => faithOfPerson(records, it)),
  );
  assert.ok(minor.length >= 8);
  for (const faith of minor) {
    assert.ok(faith.origin.includes(folk.people.get(faith.founder!).givenName), faith.origin);
    assert.ok(openAnnals(records).events.find(faith.cause!) && followed.has(faith), faith.name);
  }
  const favoured = faithsIn(records).values().map((it) => partsOf(lore, it).deity!.pursuit);
  assert.deepEqual(new Set(favoured), new Set(PURSUITS));
});

test("whatever the luck, a faith's parts suit its god and none forbids what another asks", async () => {
  const lore = await shippedLore();
  fc.assert(
    fc.property(fc.constantFrom(...freeDeitiesOf(lore)), fc.nat(), (deity, luck) => {
      const creed = compose(lore, { deity, random: new Random(luck), others: [] });
      assert.ok(typeof creed !== "string", `${creed}`);
      const { tenets, taboos, rites, boons } = partsOf(lore, creed);
      assert.ok([...tenets, ...taboos, ...rites, ...boons].every((part) => suits(part, deity)));
      assert.ok(!tenets.some((a) => taboos.some((b) => overlap(a.conduct, b.conduct))));
      assert.ok(boons.length === 3 && boons[0].pursuit === deity.pursuit && taboos.length > 0);
    }),
    { seed: 9, numRuns: 150 },
  );
});

test("a newcomer learns of a minor faith from its people, and earns a boon by keeping it", async () => {
  const sandbox = await openSandbox({ console: false }), { world } = sandbox.game;
  const faith = faithsIn(world.records).values().find((it) =>
    it.nation === null && creedOf(world, it).tenets.some(({ act }) => act === "cutting")
  )!;
  const anna =
    sandbox.join("Anna", { nation: world.folk.settlements.get(faith.seat).nation }).client;
  const minutes = sandbox.play(anna, devote(new Quester(anna), world, faith), 20 * 60_000);
  assert.ok(minutes > 3 && minutes < 15, `${minutes}`);
  const again = restarted(sandbox), back = again.join("Anna").client;
  again.run(300);
  assert.deepEqual(back.view.boons.map(({ name }) => name), [
    partsOf(world.lore, faith).boons[0].name,
  ]);
  const journal = again.play(back, read(back, { book: "faith", page: "diary" }));
  assert.match(rowsOn(journal)[0].note!, /dream/);
  assert.ok(rowsOn(journal).some(({ tone }) => tone === "good"));
  assert.doesNotMatch(JSON.stringify(journal), /"favour"/);
});

test("twenty prayers are worth less than two", async () => {
  const { sandbox, press, devotion } = await convert();
  press("pray");
  const first = devotion().favour;
  for (let left = 19; left > 0; left--) press("pray"), sandbox.run(250);
  assert.ok(first > 0 && devotion().favour < 2 * first, `${devotion().favour}`);
});

test("a broken taboo brings an omen and withholds the boons, until penance is done", async () => {
  const { sandbox, anna, press, devotion, goToShrine } = await convert({
    taboos: ["no_felling"],
    tenets: [],
  });
  const { land } = sandbox.game.world, { wood } = land.settlementAround(anna.hero)!;
  order(sandbox, anna, "favour 30", "give 30 coin", `teleport ${wood.join(" ")}`, "clear");
  assert.ok(sandbox.play(anna, harvest(anna, "tree")));
  sandbox.run(1200);
  const { tone, did } = devotion().diary.at(-1)!;
  assert.equal(tone, "omen");
  assert.ok(anna.tidings.some((text) => text.startsWith(`${did} `)), anna.tidings.join("\n"));
  anna.view.ask({ kind: "invoke", boon: 0 });
  sandbox.run(300);
  assert.match(anna.tidings.at(-1)!, /is not listening/);
  goToShrine();
  press("penance");
  sandbox.run(1200);
  assert.deepEqual(anna.view.boons.map(({ isWithheld }) => isWithheld), [false]);
});

test("a god turns one killing blow, and gives back the purse after the next", async () => {
  const { sandbox, anna, devotion } = await convert({
    taboos: [],
    tenets: [],
    boons: ["tailwind"],
  });
  const deaths = () => sandbox.events.filter(({ kind }) => kind === "hero_died").length;
  order(sandbox, anna, "favour 30");
  leaveTown(sandbox, anna);
  const entries = devotion().diary.length;
  order(sandbox, anna, "spawn 5 wolf");
  assert.ok(sandbox.runUntil(() => devotion().diary.length > entries, 60_000));
  assert.equal(deaths(), 0);
  order(sandbox, anna, "spawn 5 wolf");
  assert.ok(sandbox.runUntil(deaths, 60_000));
  sandbox.run(500);
  assert.deepEqual([anna.holds("coin"), devotion().diary.length], [5, entries + 2]);
});

test("every boon that is called on works, and then must rest", async () => {
  const { sandbox, anna, faith, devotion } = await convert({ taboos: [], tenets: [] });
  const { records, lore } = sandbox.game.world;
  order(sandbox, anna, "favour 30");
  leaveTown(sandbox, anna);
  const spot = `teleport ${anna.hero.x >> 8} ${anna.hero.y >> 8}`;
  for (const { id, name } of boonsOf(lore).values().filter(({ cue }) => cue === "call")) {
    faithsIn(records).edit(faith.id).boons = [id];
    order(sandbox, anna, spot, "clear", "heal", "spawn jackal");
    for (let calls = 2; calls > 0; calls--) anna.view.ask({ kind: "invoke", boon: 0 });
    sandbox.run(600);
    assert.ok(id in devotion().dueAt, `${name}: ${anna.tidings.at(-1)}`);
    assert.match(anna.tidings.join(), new RegExp(`${name} is resting`, "i"));
  }
});

test("a beloved player founds a sect, whose name stays as they wrote it", async () => {
  const { sandbox, anna, faith, press, devotion } = await convert();
  order(sandbox, anna, `favour ${FAVOUR.most}`, "give 200 coin", "give 40 stone", "give 40 timber");
  press("sect", { name: "O'Brien's Own", picks: [...faith.tenets.slice(0, 2), ...faith.taboos] });
  sandbox.run(300);
  const sect = faithsIn(restarted(sandbox).game.world.records).get(devotion().faith!);
  assert.deepEqual([sect.name, sect.parent, sect.tenets.length], ["O'Brien's Own", faith.id, 2]);
});

test("a blessed good is made in greater plenty", async () => {
  const madeIn = async (goods: string[]) => {
    const world = await newWorld(), { records, plan, folk } = world;
    for (const { id } of plan.settlements) blessingsIn(records).put(id, goods);
    new Background(world).runTicks(TICKS_PER_DAY * 3 / 4);
    return plan.settlements.flatMap(({ id }) => homesIn(world, id))
      .reduce((sum, home) => sum + (folk.households.get(home).stock.fish ?? 0), 0);
  };
  assert.ok(await madeIn(["fish"]) > await madeIn([]));
});

test("a part that a writer saves later gives rise to a cult, which the preview foretells", async () => {
  const sandbox = await openSandbox(),
    { records } = sandbox.game.world,
    lore = await loreWith(TENET);
  sandbox.join("Anna");
  const shown = faithLines(
    previewFaith("mind_the_hedges", new Playhouse(lore, await smallWorld())),
  );
  const before = faithsIn(records).size;
  sandbox.apply({ kind: "lore", lore });
  sandbox.run(300);
  const cults = faithsIn(records).values().toArray().slice(before);
  assert.deepEqual(cults.map(({ tenets }) => tenets.includes("mind_the_hedges")), [true]);
  assert.ok(
    shown.includes("  Trim the hedges.") && shown.includes(`  ${cults[0].myth}`),
    shown.join("\n"),
  );
});

test("a leak that nobody cures can leave a cult, once", async () => {
  const world = await newWorld(), { records, plan, lore } = world, [leak] = leaksOf(lore).keys();
  const cults = plan.settlements.flatMap(({ id }) =>
    [1, 2, 3].flatMap((since) => {
      blightsIn(records).put(id, { leak, name: "the Hum", since } as never);
      return worshipLeak(world, id) ?? [];
    })
  );
  assert.deepEqual(cults.map((it) => partsOf(lore, it).deity!.isWeird), [true]);
  assert.match(cults[0].origin, /the Hum/);
});

test("a deity whom no part suits is warned of", async () => {
  const kettle = VOCABULARY.declarations.find(({ kind }) => kind === "deity")!.example;
  const { faults } = await checkTrial(
    `theme the_urn\nend\n${kettle.replace(/stands for .*/, "stands for the_urn")}\n`,
  );
  assert.match(
    faults.map(({ text }) => text).join(),
    /No faith can be made: the_kettle needs a taboo/,
  );
});

import assert from "node:assert/strict";
import { thingOf } from "../../../sim/action/things/things.ts";
import { type Bot, type Sandbox, takeLeave } from "../../../sim/bot/mod.ts";
import { hold } from "../../../sim/bot/footwork.ts";
import { centreOf, type HeroId, type Tile } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { rumoursIn } from "../../../sim/folk/hearsay/mod.ts";
import { buildOf, fullNameOf } from "../../../sim/folk/people.ts";
import { heirOf } from "../../../sim/folk/sites/heirs.ts";
import { learnOf, sitePastsIn } from "../../../sim/folk/sites/mod.ts";
import { takeRelic } from "../../../sim/game/relics.ts";
import { wordsOnTablet } from "../../../sim/game/tablets.ts";
import { nearestSettlementTo, sitesNear } from "../../../sim/land/sites/whereabouts.ts";
import { talker } from "../../support/asking.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order, restarted } from "../../support/sandbox.ts";

async function play(...names: string[]) {
  const sandbox = await openSandbox(), { world } = sandbox.game;
  const bots = names.map((name) => sandbox.join(name).client);
  const heroes = [...world.folk.heroes.values()].map(({ id }) => id as HeroId);
  sandbox.run(200);
  return { sandbox, world, bots, heroes, pasts: sitePastsIn(world.records) };
}

const mapOf = (bot: Bot) => bot.view.siteLore.marks.map(({ site, how }) => `${site} ${how}`);

function read(sandbox: Sandbox, bot: Bot, [x, y]: Tile) {
  order(sandbox, bot, `teleport ${x} ${y + 1}`, "clear");
  bot.view.ask({ kind: "read", x, y });
  sandbox.run(300);
  const { lines } = bot.view.dialogue!;
  sandbox.play(bot, takeLeave(bot));
  return lines;
}

test("a site is on no map until it is seen, and then its stone tells who made it and how it fell", async () => {
  const { sandbox, world, bots: [wren, ash], pasts } = await play("Wren", "Ash");
  const { id } = world.plan.sites.at(-1)!, { name, founder, rise, fall } = pasts.get(id);
  assert.deepEqual(mapOf(wren), []);
  wren.view.ask({ kind: "quests", to: "seek_site", site: id });
  sandbox.run(200);
  assert.equal(wren.view.guide.waymark, null);

  order(sandbox, wren, `teleport ${name}`);
  sandbox.run(1100);
  assert.deepEqual([mapOf(wren), mapOf(ash)], [[`${id} seen`], []]);
  assert.ok(wren.view.landmarks.some((it) => it.name.toLowerCase() === name.toLowerCase()));
  const stone = world.plan.inscriptions.find((it) => it.kind === "stone" && it.site === id)!;
  const [cut, ...told] = read(sandbox, wren, stone.tile);
  assert.ok(cut.text.includes(fullNameOf(world.folk.people.get(founder))), cut.text);
  assert.deepEqual(told.map(({ annal }) => annal?.id), [rise, fall]);
});

test("a villager shows the way to a near site, and tells of another when the news runs out", async () => {
  const { sandbox, world, bots: [wren], pasts } = await play("Wren");
  const { ask, meet, adultsOf } = talker(sandbox, wren), [neighbour] = adultsOf();
  const home = world.folk.households.get(neighbour.household).settlement;
  const [near, ...others] = sitesNear(world.plan, world.land.settlement(home).centre, 220);
  meet(neighbour);
  assert.match(ask("The way", ["By name", pasts.get(near.id).name]), /trail/);
  sandbox.run(300);
  assert.deepEqual(wren.view.guide.way?.goal, centreOf(near.entrance));
  assert.ok(mapOf(wren).includes(`${near.id} heard`));
  assert.ok(others.length > 0);
  for (let asked = 0; asked < 20 && mapOf(wren).length < 2; asked++) ask("News");
  assert.ok(mapOf(wren).includes(`${others[0].id} heard`));
});

test("a signpost near a site puts it on its reader's map", async () => {
  const { sandbox, world, bots: [wren], pasts } = await play("Wren");
  const posts = world.plan.inscriptions.filter(({ kind }) => kind === "signpost");
  const { tile } = posts.find(({ tile }) => sitesNear(world.plan, tile, 100).length > 0)!;
  const [{ id }] = sitesNear(world.plan, tile), [, scratched] = read(sandbox, wren, tile);
  assert.ok(scratched.text.includes(pasts.get(id).name.slice(1)), scratched.text);
  assert.ok(wren.view.siteLore.marks.some(({ site }) => site === id));
});

test("an old map shows a large site and is used up, unless its reader knows every site", async () => {
  const { sandbox, world, bots: [wren], heroes: [hero] } = await play("Wren");
  const unfold = () => {
    wren.view.ask({ kind: "hold", good: "site_map" });
    sandbox.run(400);
    sandbox.play(wren, hold({ item: true }, 2));
    sandbox.run(1200);
  };
  order(sandbox, wren, "give 2 site_map");
  unfold();
  const [{ site, spot }, ...rest] = wren.view.siteLore.marks;
  assert.deepEqual([rest, wren.holds("site_map"), wren.view.guide.way?.goal], [[], 1, spot]);
  assert.ok(world.plan.sites.find(({ id }) => id === site)!.rooms > 5);

  for (const { id } of world.plan.sites) learnOf(world.records, { hero, site: id, how: "heard" });
  unfold();
  assert.equal(wren.holds("site_map"), 1);
});

test("the first finder has the relic and the annal, the second its fetch, and both outlast a restart", async () => {
  const { sandbox, world, heroes: [wren, ash], pasts } = await play("Wren", "Ash");
  const { id: site, relic } = pasts.values().find(({ relic }) => relic)!;
  const { relics, events } = openAnnals(world.records);
  const first = takeRelic(world, { hero: wren, site })!;
  assert.equal(first.title.toLowerCase(), relics.get(relic!).name.toLowerCase());
  assert.ok(first.text.startsWith(events.get(relics.get(relic!).made).text));
  assert.equal(takeRelic(world, { hero: wren, site }), null);
  assert.match(takeRelic(world, { hero: ash, site })!.text, /Wren carried it out/);
  sandbox.run(1000);
  const findings = events.values().filter((it) => it.relic === relic && it.kind === "finding");
  assert.deepEqual([...findings].map(({ text }) => text.split(" ")[0]), ["Wren"]);
  assert.equal(sandbox.events.filter(({ kind }) => kind === "relic_taken").length, 2);

  const again = restarted(sandbox), bots = ["Wren", "Ash"].map((name) => again.join(name).client);
  again.run(500);
  assert.deepEqual(
    bots.map(({ view }) => view.siteLore.relics.map(({ id, isFetch }) => [id, isFetch])),
    [[[relic, false]], [[relic, true]]],
  );
});

test("whoever carries a relic can be led to its heir, and nobody else can", async () => {
  const { sandbox, world, bots, heroes: [hero], pasts } = await play("Wren", "Ash");
  const past = pasts.values().find((each) => each.relic && heirOf(world.folk, each))!;
  takeRelic(world, { hero, site: past.id });
  for (const { view } of bots) view.ask({ kind: "quests", to: "seek_heir", site: past.id });
  sandbox.run(1200);
  const { givenName } = world.folk.people.get(heirOf(world.folk, past)!);
  assert.deepEqual(bots.map(({ view }) => view.guide.waymark), [givenName, null]);
});

test("a site's first clearing has one annal for all who were there, and is news nearby", async () => {
  const { sandbox, world, bots: [wren], heroes, pasts } = await play("Wren", "Ash");
  const [plan] = world.plan.sites, site = plan.id, { events } = openAnnals(world.records);
  const clear = (by: HeroId[]) => {
    for (const hero of by) world.events.emit({ kind: "site_cleared", hero, site });
    sandbox.run(300);
  };
  clear(heroes);
  assert.ok(pasts.get(site).isQuiet);
  world.events.emit({ kind: "site_retaken", site, tenants: "anyone" });
  sandbox.run(100);
  assert.ok(!pasts.get(site).isQuiet);
  clear(heroes.slice(1));
  const [annal, ...more] = events.values().filter(({ kind }) => kind === "clearing");
  assert.deepEqual([annal.causes, more], [[pasts.get(site).fall], []]);
  assert.match(annal.text, /^Wren and Ash /);
  const news = rumoursIn(world, nearestSettlementTo(world.plan, plan).id);
  assert.deepEqual(news.filter(({ kind }) => kind === "clearing").map(({ text }) => text), [
    annal.text,
  ]);
  assert.deepEqual(mapOf(wren), [`${site} cleared`]);
});

test("tablets always read the same, name the relic second, and name the founder by the goal", async () => {
  const { world, pasts } = await play(), { relics } = openAnnals(world.records);
  for (const { id: site, founder, relic, dead } of pasts.values()) {
    const words = (index: number, isByGoal = false) =>
      wordsOnTablet(world, { site, index, isByGoal }).join(" ");
    const all = Array.from({ length: 16 }, (_, index) => words(index));
    assert.equal(words(0), all[0]);
    assert.equal(new Set(all).size, all.length);
    if (relic) assert.ok(all[1].includes(relics.get(relic).name.slice(1)), all[1]);
    const named = (id: typeof founder) => fullNameOf(world.folk.people.get(id));
    assert.ok(words(0, true).includes(named(founder)));
    for (const id of dead.slice(1)) assert.ok(all.join().includes(named(id)), named(id));
  }
});

test("a relic that is kept goes by its own name, and is what that name says", async () => {
  const { sandbox, world, bots: [wren], heroes: [hero], pasts } = await play("Wren");
  const { relics } = openAnnals(world.records), { ask, meet, leave } = talker(sandbox, wren);
  const past = pasts.values().find((past) => {
    const heir = past.relic !== null && heirOf(world.folk, past);
    return heir && buildOf(world.folk.people.get(heir), world.time) === "adult";
  })!;
  relics.edit(past.relic!).name = "the Axe of: the Cranes";
  takeRelic(world, { hero, site: past.id });
  const answer = (words: string) => {
    meet(world.folk.people.get(heirOf(world.folk, past)!));
    ask("The Axe of");
    const { turn, choices } = wren.view.dialogue!;
    wren.view.ask({ kind: "choose", turn, choice: choices.findIndex((it) => it.includes(words)) });
    sandbox.run(300);
  };
  answer("better talk");
  answer("keeping it");
  leave();
  const good = "relic_axe:::Axe of: the Cranes";
  wren.view.ask({ kind: "wear", good });
  sandbox.run(300);
  const again = restarted(sandbox).join("Wren").client;
  assert.equal(again.view.kit.worn.weapon, good);
  assert.equal(thingOf(again.rules.catalogue, good).name, "Axe of: the Cranes");
  assert.equal(again.rules.weapon.id, "axes");
});

test("the heir of two relics speaks of the one that is brought", async () => {
  for (const brought of [0, 1]) {
    const { sandbox, world, bots: [wren], heroes: [hero], pasts } = await play("Wren");
    const { meet, labels, adultsOf } = talker(sandbox, wren), [heir] = adultsOf();
    const both = pasts.values().filter(({ relic }) => relic !== null).take(2).toArray();
    for (const { id } of both) pasts.edit(id).heir = heir.id;
    const { title } = takeRelic(world, { hero, site: both[brought].id })!;
    meet(heir);
    assert.ok(labels().includes(title), `${labels()}`);
  }
});

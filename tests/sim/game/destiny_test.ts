import assert from "node:assert/strict";
import { spare } from "../../../content/language/rehearsal/read_through.ts";
import { chapterIn, playChapter } from "../../../sim/bot/destiny/chapters.ts";
import { hold } from "../../../sim/bot/footwork.ts";
import type { Bot, Sandbox } from "../../../sim/bot/mod.ts";
import { Quester } from "../../../sim/bot/questing/quester.ts";
import { isWithin, type SettlementId, TILE, tileOf } from "../../../sim/core/mod.ts";
import { openAnnals } from "../../../sim/folk/annals.ts";
import { settlementOf } from "../../../sim/folk/people.ts";
import { SIDES } from "../../../sim/game/protocol.ts";
import { holdingAt, holdingsIn, keyOfHolding } from "../../../sim/society/factions/holdings.ts";
import { bestow } from "../../../sim/story/destiny/honours.ts";
import {
  openChapterOf,
  personIn,
  putSaga,
  sagaOf,
  wyrdsIn,
} from "../../../sim/story/destiny/saga.ts";
import { foesOf, summonsesIn } from "../../../sim/story/foes.ts";
import { trystOf } from "../../../sim/story/trysts.ts";
import { isLeading } from "../../../sim/story/whereabouts.ts";
import { talker } from "../../support/asking.ts";
import { accept, agreeTo, askTo, gathering } from "../../support/fellows.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { order, restarted } from "../../support/sandbox.ts";
import { ask, recordOf } from "../../support/things.ts";
const PLAINLY = {
  manner: { reads: false, fights: "plainly" },
  solution: () => [],
  mayTrek: () => false,
} as const;

/** Plays the open chapter, healed and spared the walking, with the guests kept at the host's side. */
function playUntil(
  sandbox: Sandbox,
  [host, ...guests]: Bot[],
  isSo: () => unknown,
  answered = new Map(),
) {
  host.follow(playChapter(new Quester(host, { answered }), PLAINLY));
  const isReached = sandbox.runUntil(() => {
    if (sandbox.game.world.time % 30 !== 0) return false;
    spare(host);
    for (
      const guest of guests.filter(({ hero }) =>
        !isWithin(hero, host.hero, 8 * TILE) && host.hero.space === 0
      )
    ) {
      guest.view.ask({
        kind: "command",
        text: `teleport ${tileOf(host.hero.x)} ${tileOf(host.hero.y)}`,
      });
    }
    return isSo();
  }, 240_000);
  assert.ok(isReached, chapterIn(host)?.aim);
  host.follow(hold({}, 1));
}

function lastPassageOf({ view: { destiny } }: Bot) {
  return (destiny.saga ?? destiny.told[0]).acts.flatMap(({ passages }) => passages).at(-1)?.text;
}

function offerPart(sandbox: Sandbox, [host, guest]: Bot[]) {
  askTo(sandbox, host, "invite", { name: "Ash", occasion: "part" });
  const [{ title }] = guest.view.fellows.invitations;
  accept(sandbox, guest);
  return title;
}

testWithPermissions(
  "a player who agrees is the rival, and the duel decides the chapter",
  async () => {
    const { sandbox, bots } = await gathering(["Wren", "Ash"]), [wren, ash] = bots;
    assert.equal(
      askTo(sandbox, wren, "invite", { name: "Ash", occasion: "part" }),
      "Your destiny has no part to offer now.",
    );
    order(sandbox, wren, "destiny words_then_cudgels");
    assert.equal(offerPart(sandbox, bots), "rival");
    playUntil(sandbox, bots, () => wren.view.fellows.duel);
    assert.equal(wren.view.fellows.duel!.rival, "Ash");
    assert.ok(wren.sees("creature").every(({ guise }) => !guise));
    askTo(sandbox, ash, "yield");
    playUntil(sandbox, bots, () => !chapterIn(wren));
    assert.match(
      lastPassageOf(wren)!,
      /Ash was with you that day, as your rival\./,
    );
  },
);

testWithPermissions(
  "a villager is the rescuer for just as long as the player who agreed is away",
  async () => {
    const { sandbox, bots } = await gathering(["Wren", "Ash"]), [wren, ash] = bots;
    const allies = () => wren.sees("creature").filter(({ side }) => side === SIDES.heaven).length;
    order(sandbox, wren, "destiny the_toll");
    assert.equal(offerPart(sandbox, bots), "rescuer");
    playUntil(sandbox, [wren], () => allies() > 0);
    assert.equal(ash.view.guide.waymark, "Wren");
    order(sandbox, ash, `teleport ${tileOf(wren.hero.x)} ${tileOf(wren.hero.y)}`);
    sandbox.run(400);
    assert.ok(chapterIn(wren));
    assert.equal(allies(), 0);
  },
);

testWithPermissions(
  "an ending leaves a title, a holding, a monument and a page, for all and for good",
  async () => {
    const { sandbox, bots: [wren, ash] } = await gathering(["Wren", "Ash"]),
      { records } = sandbox.game.world;
    order(sandbox, wren, "destiny the_moot");
    const hero = wyrdsIn(records).entries().next().value![0], saga = sagaOf(records, hero)!;
    const seat = new Map(saga.roles).get("seat")!.value as SettlementId;
    putSaga(records, hero, {
      ...saga,
      knots: [...saga.knots.filter((it) => it !== "codicil_kept"), "codicil_burnt"],
    });
    const holder =
      holdingsIn(records).values().find(({ settlement }) => settlement !== seat)!.holder;
    holdingsIn(records).edit(keyOfHolding({ settlement: seat })).holder = holder;
    playUntil(
      sandbox,
      [wren],
      () => wren.view.destiny.told.length,
      new Map([["Keep the land. I came for the truth of it.", 9]]),
    );
    assert.match(
      ash.chat.at(-1)!.text,
      /^Wren the Heir has come to the end of a destiny: The heir of/,
    );

    const again = restarted(sandbox), reader = again.join("Ash").client, { world } = again.game;
    const heir = again.join("Wren").client;
    assert.deepEqual(heir.view.destiny.titles, ["the Heir"]);
    assert.equal(holdingAt(world.records, seat)!.steward, hero);
    assert.ok(
      openAnnals(world.records).events.values().some(({ text }) =>
        text.startsWith("Wren proved the true will")
      ),
    );
    const { centre } = world.land.settlement(seat);
    order(again, reader, `teleport ${centre.join(" ")}`);
    again.run(1200);
    const { key, spot } = reader.view.standards.find(({ is }) => is === "monument")!;
    order(again, reader, `teleport ${tileOf(spot.x)} ${tileOf(spot.y) + 1}`);
    ask(again, reader, { kind: "standard", key });
    assert.match(reader.view.dialogue!.lines[0].text, /^Wren, heir of .* All of it\.$/);

    const banner = reader.view.standards.find(({ is }) => is === "banner")!;
    holdingsIn(world.records).edit(keyOfHolding({ settlement: seat })).owed = 7;
    order(again, heir, `teleport ${tileOf(banner.spot.x)} ${tileOf(banner.spot.y) + 1}`);
    ask(again, heir, { kind: "standard", key: banner.key });
    const acts = heir.view.scroll!.parts.flatMap(({ rows }) => rows).flatMap(({ acts = [] }) =>
      acts
    );
    assert.ok(
      acts.some(({ label }) => /Collect/.test(label)),
      acts.map(({ label }) => label).join(),
    );

    const home = world.land.settlement(settlementOf(world.folk, world.folk.heroes.get(hero)).id);
    bestow(world.records, { kind: "song", owner: home.id, hero, text: "Hey nonny." });
    const { door } = home.buildings.find(({ kind }) => kind === "inn")!;
    order(again, reader, `teleport ${door[0]} ${door[1] + 1}`);
    again.play(reader, hold({ y: -1 }, 60));
    assert.match(reader.chat.at(-1)!.text, /strikes up: Hey nonny\.$/);
  },
);

testWithPermissions("one of the party sees a friend's stones, and can light them", async () => {
  const { sandbox, bots } = await gathering(["Wren", "Ash", "Cob"]), [wren, ash, cob] = bots;
  const stonesOf = ({ view }: Bot) => view.standards.filter((each) => each.is === "stone");
  agreeTo(sandbox, bots, "/invite Ash");
  order(sandbox, wren, "destiny three_stones");
  playUntil(sandbox, bots, () => stonesOf(wren).length > 0);
  const { key, spot } = stonesOf(wren).find(({ charge }) => charge === "bee")!;
  for (const bot of [ash, cob]) order(sandbox, bot, `teleport ${tileOf(spot.x)} ${tileOf(spot.y)}`);
  sandbox.run(1200);
  assert.equal(stonesOf(ash).find((each) => each.key === key)!.label, "Touch Wren's bee");
  assert.deepEqual(stonesOf(cob), []);
  ask(sandbox, ash, { kind: "standard", key });
  sandbox.run(1200);
  assert.deepEqual(stonesOf(wren).filter(({ isLit }) => isLit).map(({ key }) => key), [key]);
});

testWithPermissions("a rival who has come into the story deals with a grudge", async () => {
  const { sandbox, bots: [wren] } = await gathering(["Wren"]), { world } = sandbox.game;
  order(sandbox, wren, "destiny three_stones");
  const hero = wyrdsIn(world.records).entries().next().value![0],
    saga = sagaOf(world.records, hero)!;
  const rival = world.folk.people.get(personIn(saga, "rival")), talk = talker(sandbox, wren);
  const cuesWhenTold = (text: string) => {
    const passages = [{ act: 1, chapter: null, title: null, text }];
    putSaga(world.records, hero, { ...saga, passages });
    talk.meet(rival);
    talk.ask("Trade");
    sandbox.run(300);
    const { wares, wants } = wren.view.shop!;
    ask(sandbox, wren, { kind: "market", to: "leave" });
    return [...wares, ...wants].map(({ why }) => why);
  };
  assert.ok(!cuesWhenTold("Nothing happened.").includes("They think ill of you."));
  assert.ok(cuesWhenTold(`${rival.givenName} sent men.`).includes("They think ill of you."));
});

testWithPermissions(
  "a chapter's foes hit harder than the lore has them, and the screen knows it",
  async () => {
    const { sandbox, bots } = await gathering(["Wren"]), [wren] = bots;
    order(sandbox, wren, "destiny the_knife_in_the_door");
    playUntil(sandbox, bots, () => wren.sees("creature").length > 0);
    const { health } = wren.hero;
    assert.ok(sandbox.runUntil(() => wren.hero.health < health, 20_000));
    const foreseen = health - wren.hero.health;
    sandbox.run(150);
    // A clout does 16.
    assert.equal(foreseen, 25);
    assert.equal(health - recordOf(sandbox, "Wren").health, 25);
  },
);

testWithPermissions(
  "a helper who walks with a player has one body, and bars no waystone",
  async () => {
    const { sandbox, bots } = await gathering(["Wren"]), [wren] = bots;
    const { world, theatre } = sandbox.game, { id } = recordOf(sandbox, "Wren");
    order(sandbox, wren, "destiny the_first_grave");
    playUntil(sandbox, bots, () => chapterIn(wren)?.aim.startsWith("Go to"));
    const { givenName } = world.folk.people.get(personIn(sagaOf(world.records, id)!, "helper"));
    const far = world.plan.settlements.find((town) =>
      town !== world.land.settlementAround(wren.hero)
    )!;
    order(sandbox, wren, `teleport ${far.centre.join(" ")}`);
    sandbox.run(1000);
    const isHelper = ({ name }) => name === givenName;
    assert.equal(
      wren.sees("villager").filter((each) => isHelper(each) && isWithin(each, wren.hero, 3 * TILE))
        .length,
      1,
    );
    assert.equal(isLeading(theatre.shelf, id), false);
  },
);

testWithPermissions("a rival who draws on a player does so from where they stood", async () => {
  const { sandbox, bots } = await gathering(["Wren"]), [wren] = bots;
  const { world: { records }, theatre } = sandbox.game, { id } = recordOf(sandbox, "Wren");
  order(sandbox, wren, "destiny the_last_blow");
  playUntil(sandbox, bots, () => chapterIn(wren)?.aim.startsWith("Meet"));
  const story = openChapterOf(theatre.shelf, id)!,
    { spot } = trystOf(story, personIn(story, "rival"))!;
  playUntil(sandbox, bots, () => foesOf(records, story.id).length > 0);
  assert.deepEqual(foesOf(records, story.id).map((foe) => summonsesIn(records).get(foe).spot), [
    spot,
  ]);
});

testWithPermissions(
  "a player is told how long the rest is as soon as a chapter is won, and a deed shortens it",
  async () => {
    const { sandbox, bots } = await gathering(["Wren"]), [wren] = bots;
    order(sandbox, wren, "destiny the_knife_in_the_door");
    playUntil(sandbox, bots, () => !chapterIn(wren));
    sandbox.run(500);
    const { restsUntil } = wren.view.destiny, { world } = sandbox.game;
    assert.ok(restsUntil! > world.time + 60 * 60);
    world.events.emit({
      kind: "site_cleared",
      hero: recordOf(sandbox, "Wren").id,
      site: world.plan.sites[0].id,
    });
    sandbox.run(500);
    assert.ok((wren.view.destiny.restsUntil ?? 0) <= restsUntil! - 150 * 60);
  },
);

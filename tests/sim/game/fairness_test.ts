import assert from "node:assert/strict";
import { isFree, NO_KEYS } from "../../../sim/action/hero.ts";
import { hold, keysTowards } from "../../../sim/bot/footwork.ts";
import { nearestFoe, waitFor, walkTo } from "../../../sim/bot/mod.ts";
import { rollThroughLeap } from "../../../sim/bot/playtests/network.ts";
import { AHEAD, distance, facingTowards, PIXEL, TILE } from "../../../sim/core/mod.ts";
import { unpackLook } from "../../../sim/folk/look.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { leaveTown, openSandbox, order } from "../../support/sandbox.ts";

const LAGGED = { roundTripMs: 150, jitterMs: 30 };

async function laggedHero(...orders: string[]) {
  const sandbox = await openSandbox(), bot = sandbox.join("Anna", LAGGED).client;
  if (orders.includes("spawn wolf")) leaveTown(sandbox, bot);
  order(sandbox, bot, ...orders);
  const { corrections } = bot.view.net.stats;
  const deeds = (kind: string) => sandbox.events.filter((event) => event.kind === kind);
  return { sandbox, bot, deeds, corrected: () => bot.view.net.stats.corrections - corrections };
}

const towards = (bot, body) => ({ ...NO_KEYS, ...AHEAD[facingTowards(bot.hero, body)] });

/** Waits until a leap is about to land on the screen: long after it has on the server. */
function* awaitLeap(bot) {
  const isUpon = (foe) => foe?.act === "attack" && distance(foe, bot.hero) < 28 * PIXEL;
  assert.ok(yield* waitFor(() => isUpon(nearestFoe(bot)), 1200));
}

testWithPermissions(
  "a lagging player who does all that a hero can is never corrected",
  async () => {
    const { sandbox, bot, corrected } = await laggedHero(), acts = new Set<string>();
    function* drill() {
      for (const way of Object.values(AHEAD)) {
        yield* hold(way, 20);
        for (let taps = 7; taps > 0; taps--) yield* [...hold({ attack: true }, 3), ...hold({}, 17)];
        yield* hold({ guard: true, x: way.y, y: way.x }, 150);
        yield* hold({ ...way, attack: true }, 70);
        yield* hold({}, 30);
        yield* hold({ ...way, roll: true }, 30);
      }
    }
    bot.follow(drill());
    sandbox.runUntil(() => !acts.add(bot.hero.act) || !bot.isBusy, 60_000);
    assert.deepEqual([...acts].sort(), ["attack", "charge", "guard", "idle", "roll", "walk"]);
    assert.equal(corrected(), 0);
  },
);

testWithPermissions(
  "a parry in time on a lagging screen staggers the wolf for a riposte",
  async () => {
    const { sandbox, bot, deeds, corrected } = await laggedHero("spawn wolf");
    sandbox.play(bot, awaitLeap(bot));
    bot.follow((function* () {
      yield* awaitLeap(bot);
      yield { ...towards(bot, nearestFoe(bot)), guard: true };
      yield* waitFor(() => nearestFoe(bot)?.posture === "reeling", 60);
      while (distance(bot.hero, nearestFoe(bot)!) > 22 * PIXEL) {
        yield keysTowards(bot.hero, nearestFoe(bot)!);
      }
      yield { ...towards(bot, nearestFoe(bot)), attack: true };
    })());
    assert.ok(sandbox.runUntil(() => bot.hero.impact === "parried", 500));
    assert.equal(deeds("hero_guarded").length, 0, "it shows before the server has heard of it");
    assert.ok(sandbox.runUntil(() => bot.sees("creature")[0]?.impact === "riposte", 2000));
    assert.deepEqual([deeds("hero_guarded").length, deeds("hero_hurt").length, corrected()], [
      1,
      0,
      0,
    ]);
  },
);

testWithPermissions("a last-moment roll and a held guard count for a lagging player", async () => {
  const { sandbox, bot, deeds, corrected } = await laggedHero("spawn wolf");
  sandbox.play(
    bot,
    (function* () {
      for (let leaps = 2; leaps > 0; leaps--) {
        assert.ok(yield* waitFor(() => nearestFoe(bot)?.act === "windUp", 1200));
        yield { ...towards(bot, nearestFoe(bot)), guard: true };
        while (["windUp", "attack"].includes(nearestFoe(bot)!.act)) {
          yield { ...NO_KEYS, guard: true };
        }
      }
      assert.ok(yield* waitFor(() => nearestFoe(bot)?.act === "windUp", 1200));
      yield* rollThroughLeap(bot);
    })(),
  );
  assert.deepEqual([deeds("hero_guarded").length, deeds("hero_hurt").length, corrected()], [
    2,
    0,
    0,
  ]);
});

testWithPermissions("a child who only walks at a wolf and taps one key beats it", async () => {
  const { sandbox, bot, deeds, corrected } = await laggedHero("spawn wolf");
  bot.follow((function* () {
    for (let tick = 0; nearestFoe(bot); tick++) {
      yield { ...keysTowards(bot.hero, nearestFoe(bot)!), attack: tick % 14 < 5 };
    }
  })());
  assert.ok(sandbox.runUntil(() => deeds("hero_killed").length > 0, 20_000));
  assert.ok(bot.hero.health > bot.rules.maxHealth / 2);
  assert.equal(corrected(), 0);
});

testWithPermissions("a swing passes through another player", async () => {
  const { sandbox, bot } = await laggedHero(), gleb = sandbox.join("Gleb").client;
  order(sandbox, gleb, "teleport anna");
  assert.ok(distance(bot.hero, gleb.hero) < 1.5 * TILE);
  sandbox.play(bot, hold({ attack: true }, 70));
  sandbox.run(1500);
  assert.deepEqual([gleb.hero.health, gleb.hero.impacts], [gleb.rules.maxHealth, 0]);
});

testWithPermissions(
  "in a duel, what the defender does as their screen shows the blow counts",
  async () => {
    const { sandbox, bot, corrected } = await laggedHero(),
      gleb = sandbox.join("Gleb", LAGGED).client;
    const anna = () => gleb.sees("hero")[0];
    order(sandbox, gleb, "teleport anna");
    bot.view.ask({ kind: "chat", text: "/duel Gleb" });
    gleb.view.ask({ kind: "chat", text: "/duel Anna" });
    sandbox.run(4000);
    /** Anna swings, and Gleb answers on the last tick but one of the wind-up that he sees. */
    const exchange = (answer: object) => {
      sandbox.play(bot, walkTo(bot, { x: gleb.hero.x - TILE, y: gleb.hero.y }));
      sandbox.run(600);
      const { health, impacts } = gleb.hero, { corrections } = gleb.view.net.stats;
      gleb.follow((function* () {
        yield* waitFor(() => anna().act === "attack" && anna().actTick >= 4);
        yield { ...NO_KEYS, ...answer };
      })());
      bot.follow(hold({ x: 1, attack: true }, 1));
      const reels = sandbox.runUntil(() => bot.hero.act === "stagger", 1000);
      sandbox.run(1200);
      assert.equal(gleb.view.net.stats.corrections, corrections);
      return [gleb.hero.impacts > impacts && gleb.hero.impact, gleb.hero.health < health, reels];
    };
    assert.deepEqual(exchange({ x: -1 }), ["hit", true, false]);
    assert.deepEqual(exchange({ x: -1, roll: true }), [false, false, false]);
    assert.equal(corrected(), 0);
    assert.deepEqual(exchange({ x: -1, guard: true }), ["parried", false, true]);
  },
);

/** Follows a villager about, and swings at them from close by so many times. */
function* hound(bot, id: number, swings: number) {
  const them = () => bot.sees("villager").find((body) => body.id === id);
  for (let left = swings; left > 0; left--) {
    while (distance(bot.hero, them()) > 18 * PIXEL) {
      assert.ok(yield* walkTo(bot, them(), 14 * PIXEL));
    }
    yield { ...towards(bot, them()), attack: true };
    yield* waitFor(() => isFree(bot.hero));
  }
}

testWithPermissions(
  "a villager flinches, is laid out and gets up, and a child is never touched",
  async () => {
    const { sandbox, bot, deeds } = await laggedHero();
    const nearest = (isChild: boolean) =>
      bot.sees("villager").filter(({ look }) => (unpackLook(look).build === "child") === isChild)
        .sort((a, b) => distance(a, bot.hero) - distance(b, bot.hero))[0].id;
    const actsOf = (id: number, ms: number) => {
      const acts: string[] = [];
      bot.follow(hound(bot, id, 4));
      sandbox.runUntil(() => {
        const act = bot.sees("villager").find((body) => body.id === id)!.act;
        const felt = act === "hurt" || act === "stunned" ? act : "well";
        if (acts.at(-1) !== felt) acts.push(felt);
      }, ms);
      assert.ok(!bot.isBusy);
      return acts.join(" ");
    };
    assert.match(actsOf(nearest(false), 14_000), /^well (hurt (well )?)+stunned well$/);
    assert.ok(deeds("hero_assaulted").some((deed) => "isStunned" in deed && deed.isStunned));
    assert.equal(actsOf(nearest(true), 10_000), "well");
  },
);

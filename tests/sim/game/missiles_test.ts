import assert from "node:assert/strict";
import { NO_KEYS } from "../../../sim/action/hero.ts";
import { landingOf, spanOf, spotAt } from "../../../sim/action/tools/flight.ts";
import { ageOf } from "../../../sim/action/tools/incoming.ts";
import { type Bot, hold, waitFor } from "../../../sim/bot/mod.ts";
import { AHEAD, distance, facingTowards, PIXEL, TILE } from "../../../sim/core/mod.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openRange } from "../../support/range.ts";
import { ask, pilesOf } from "../../support/things.ts";

async function archer(lanes: string, arrows = 20) {
  const range = await openRange(lanes, { gives: ["shortbow", `${arrows} arrow`] });
  ask(range.sandbox, range.bot, { kind: "wear", good: "shortbow" });
  const shoot = (drawTicks: number) => {
    range.sandbox.play(range.bot, hold({ attack: true }, drawTicks));
    range.sandbox.run(1100);
  };
  return { ...range, shoot };
}

const timeOf = (bot: Bot) => bot.view.net.getWorldState()!.time;

/** The missile that is this near to the hero on their screen, and still flying. */
function nearing(bot: Bot, pixels: number) {
  return bot.sees("missile").find((missile) => {
    const age = ageOf(missile, timeOf(bot));
    return age >= 0 && age < spanOf(missile) && !bot.view.tools.incoming.hasMet(missile) &&
      distance(spotAt(missile, age), bot.hero) < pixels * PIXEL;
  });
}

testWithPermissions(
  "an arrow leaves at once, crosses water, and hits what it seemed to",
  async () => {
    const { sandbox, bot, summon, foe, deeds, corrected } = await archer("@.~~~");
    const hits: number[] = [];
    bot.onHit = () => hits.push(sandbox.nowMs);
    summon("aurochs", 7, 1);
    sandbox.play(bot, hold({ attack: true }, 40));
    const loosedMs = sandbox.nowMs;
    assert.ok(sandbox.runUntil(() => bot.view.tools.shots.length === 1, 40));
    sandbox.run(900);
    assert.equal(hits.length, 1);
    assert.ok(hits[0] - loosedMs < 450);
    assert.equal(deeds("hero_struck").length, 1);
    assert.ok(foe().health < foe().maxHealth);
    assert.deepEqual([bot.holds("arrow"), corrected()], [19, 0]);
  },
);

testWithPermissions("a fuller draw hits harder", async () => {
  const harms: number[] = [];
  for (const ticks of [2, 24, 40]) {
    const { summon, shoot, foe } = await archer("@~");
    summon("aurochs", 4);
    shoot(ticks);
    harms.push(foe().maxHealth - foe().health);
  }
  assert.ok(0 < harms[0] && harms[0] < harms[1] && harms[1] < harms[2], `${harms}`);
});

testWithPermissions("trees stop arrows, some can be found again, and a bow runs out", async () => {
  const { sandbox, bot, summon, shoot, deeds, eastOf, corrected } = await archer("@...T", 8);
  summon("aurochs", 6);
  for (let shots = 0; shots < 9; shots++) shoot(40);
  assert.deepEqual([deeds("hero_struck").length, deeds("hero_spent").length], [0, 8]);
  assert.deepEqual(bot.tidings, ["You have no arrows."]);
  const piles = pilesOf(sandbox, "Anna");
  assert.ok(piles.length > 0 && piles.length < 8 && piles.every(({ spot }) => eastOf(spot) < 3.5));
  assert.equal(corrected(), 0);
});

const ANSWERS = {
  "standing still": { pixels: 20, keys: {}, isHurt: true },
  "a shield that faces it": { pixels: 60, keys: { guard: true }, isHurt: false },
  "a shield turned away": { pixels: 60, keys: { guard: true }, isHurt: true, isAway: true },
  "a roll through it": { pixels: 26, keys: { roll: true }, isHurt: false },
  "a swing in time": { pixels: 42, keys: { attack: true }, isHurt: false },
  "a swing too late": { pixels: 14, keys: { attack: true }, isHurt: true },
};

testWithPermissions(
  "a foe's stone does to a lagging player what it did on their screen",
  async (t) => {
    for (const [answer, { pixels, keys, isHurt, ...rest }] of Object.entries(ANSWERS)) {
      await t.step(answer, async () => {
        const { sandbox, bot, summon, deeds, corrected } = await openRange("@.~~");
        summon("hob_slinger", 5);
        assert.ok(sandbox.play(bot, waitFor(() => nearing(bot, pixels), 900)));
        const { x, y } = AHEAD[facingTowards(bot.hero, nearing(bot, 200)!)];
        const way = "isAway" in rest ? -1 : 1, isTurning = Object.keys(keys).length > 0;
        sandbox.play(bot, hold(isTurning ? { ...keys, x: x * way, y: y * way } : {}, 1));
        sandbox.play(bot, hold("guard" in keys ? keys : NO_KEYS, 50));
        assert.equal(bot.hero.health < bot.rules.maxHealth, isHurt);
        assert.deepEqual([deeds("hero_hurt").length, corrected()], [Number(isHurt), 0]);
      });
    }
  },
);

testWithPermissions(
  "a lobbed thing marks where it will land, in time to be walked from",
  async () => {
    for (const isHeeded of [false, true]) {
      const { sandbox, bot, summon, corrected } = await openRange("@.~~");
      summon("hob_firebrand", 6);
      const lobbed = () => bot.sees("missile").find(({ burstPixels }) => burstPixels > 0);
      sandbox.play(
        bot,
        (function* () {
          for (let left = 6000; left > 0 && !lobbed(); left--) yield { ...NO_KEYS, guard: true };
        })(),
      );
      const missile = lobbed()!, { health } = bot.hero, before = corrected();
      assert.ok(distance(landingOf(missile), bot.hero) < TILE);
      sandbox.play(bot, hold({}, 20));
      sandbox.play(bot, hold({ y: Number(isHeeded) }, spanOf(missile) - 12));
      sandbox.run(300);
      assert.equal(bot.hero.health < health, !isHeeded);
      assert.equal(corrected(), before);
    }
  },
);

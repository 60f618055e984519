import assert from "node:assert/strict";
import { moveOf, releaseOf, strikeOf, sufferBlow } from "../../../sim/action/hero.ts";
import type { Move } from "../../../sim/action/kinds.ts";
import { movesetsOf, movesOf } from "../../../sim/action/move_vocabulary.ts";
import { blowOf, covers, sweepOf, ticksOf } from "../../../sim/action/moves.ts";
import { AHEAD, centreOf, FACINGS, PIXEL } from "../../../sim/core/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { heroAt, press, PROWESS } from "../../support/yard.ts";

const START = centreOf([50, 50]);
const shippedMoves = async () => [...movesOf(await shippedLore()).values()];
const isRoll = ({ gesture }) => gesture === "roll";
const isByHand = ({ reachPixels, missile }) => reachPixels > 0 && !missile;

/** A hero who has just begun a move, whoever's it is in the game. */
function making(move: Move) {
  const prowess = isRoll(move)
    ? { ...PROWESS, roll: move }
    : { ...PROWESS, weapon: { ...PROWESS.weapon, combo: [move] as [Move] } };
  const hero = press(heroAt([50, 50]), isRoll(move) ? { roll: true } : { attack: true }, {
    prowess,
  });
  return { hero, prowess };
}

function phased({ windUpTicks, activeTicks, recoverTicks }, [windUp, active, recover]) {
  return [[windUpTicks, windUp], [activeTicks, active], [recoverTicks, recover]]
    .flatMap(([ticks, value]) => Array(ticks).fill(value));
}

testWithPermissions("the weapons and the roll start from the agreed figures", async () => {
  const moves = movesOf(await shippedLore());
  const figures = ["sword_swing", "spear_thrust", "axe_sweep", "roll"].map((id) => moves.get(id)!)
    .map((move) => [move.windUpTicks, move.activeTicks, move.recoverTicks, move.stamina]);
  assert.deepEqual(figures, [[6, 5, 10, 18], [10, 4, 14, 22], [18, 6, 22, 35], [2, 13, 11, 25]]);
});

testWithPermissions("every move does on each tick what its data says", async () => {
  for (const move of await shippedMoves()) {
    const { hero, prowess } = making(move), ticks: Record<string, unknown>[] = [];
    for (; hero.act !== "idle"; press(hero, {}, { prowess })) {
      assert.deepEqual([hero.move, hero.stamina], [move.tag, 100 - move.stamina], move.id);
      const [strikes, releases] = [strikeOf, releaseOf].map((of) => of(hero, prowess) === move);
      ticks.push({ strikes, releases, posture: hero.posture, poise: hero.poise });
    }
    const expect = (what, values) =>
      assert.deepEqual(ticks.map((tick) => tick[what]), values, `${move.id}: ${what}`);
    expect("strikes", phased(move, [false, !isRoll(move) && !move.missile, false]));
    expect("releases", ticks.map((_, tick) => !isRoll(move) && tick === move.windUpTicks));
    expect("posture", phased(move, ["open", isRoll(move) ? "beyond" : "open", "open"]));
    expect("poise", phased(move, [move.bracing, move.bracing, 0]));
    const easing = isRoll(move) ? (move.windUpTicks + move.recoverTicks) / move.activeTicks / 4 : 0;
    const gone = (hero.y - START.y) / PIXEL;
    assert.ok(Math.abs(gone - move.lungePixels * (1 + easing)) < 2, `${move.id} went ${gone} px`);
  }
});

testWithPermissions(
  "every blow covers its shape to the pixel, whichever way it faces",
  async () => {
    for (const move of (await shippedMoves()).filter(isByHand)) {
      const { shape, reachPixels: reach, widthPixels: width } = move;
      for (const facing of FACINGS) {
        const sweep = sweepOf({ ...START, facing }, move), way = AHEAD[facing];
        for (let ahead = -reach - 2.5; ahead < reach + 3; ahead++) {
          for (let aside = -reach - 2.25; aside < reach + 3; aside++) {
            const x = START.x + (ahead * way.x + aside * way.y) * PIXEL;
            const y = START.y + (ahead * way.y + aside * way.x) * PIXEL;
            const isInBox = ahead > -4 && ahead < reach && Math.abs(aside) < width / 2;
            const isInDisc = Math.hypot(ahead, aside) < reach;
            const expected = { box: isInBox, arc: isInBox && isInDisc, ring: isInDisc }[shape];
            if (covers(sweep, { space: 0, x, y }, { x: 0, y: 0 }) === expected) continue;
            assert.fail(`${move.id}, facing ${facing}, at ${ahead} ahead and ${aside} aside`);
          }
        }
      }
    }
  },
);

testWithPermissions(
  "every blow is dodged, parried and blocked on just the right ticks",
  async () => {
    for (const move of (await shippedMoves()).filter(isByHand)) {
      const met = (keys, ticks) =>
        Array.from({ length: ticks }, (_, tick) => {
          const hero = press(heroAt([50, 50]), keys, { ticks: tick + 1 });
          const foe = {
            id: 1,
            space: 0,
            x: hero.x,
            y: hero.y + 4 * PIXEL,
            facing: "north" as const,
          };
          const impact = sufferBlow(hero, blowOf(foe, move), PROWESS)?.impact;
          return {
            parried: "p",
            blocked: "b",
            guard_broken: "b",
            missed: ".",
          }[impact ?? "missed"] ?? "x";
        }).join("");
      const blocked = move.isBlockable ? "b" : "x", parried = move.isParryable ? "p" : blocked;
      assert.equal(met({ roll: true }, 18), "xx.............xxx", move.id);
      assert.equal(met({ guard: true }, 10), parried.repeat(8) + blocked.repeat(2), move.id);
    }
  },
);

testWithPermissions("a press in the last 8 ticks of any move is kept, and no earlier", async () => {
  for (const move of (await shippedMoves()).filter((move) => ticksOf(move) > 10)) {
    for (const [early, act] of [[8, "attack"], [9, "idle"]] as const) {
      const { hero, prowess } = making(move);
      press(hero, {}, { ticks: ticksOf(move) - early - 1, prowess });
      press(press(hero, { attack: true }, { prowess }), {}, { ticks: early, prowess });
      assert.equal(hero.act, act, move.id);
    }
  }
});

testWithPermissions(
  "the item key is kept through a swing, however the sword is mashed",
  async () => {
    const [tool] = await shippedMoves(), prowess = { ...PROWESS, tool };
    const actAfter = (keys) => {
      const hero = press(heroAt([50, 50]), { attack: true }, { prowess });
      press(hero, { item: true }, { prowess });
      for (let tick = 0; hero.act === "attack" && tick < 60; tick++) {
        press(hero, tick % 2 === 0 ? keys : {}, { prowess });
      }
      return hero.act;
    };
    assert.deepEqual([{}, { attack: true }, { roll: true }].map(actAfter), ["use", "use", "roll"]);
  },
);

/** The moves that some presses make with a moveset. Each press is held for so many ticks. */
async function played(moveset: string, presses: [keys: object, ticks: number][]) {
  const weapon = movesetsOf(await shippedLore()).get(moveset)!;
  const prowess = { ...PROWESS, maxStamina: 400, weapon };
  const hero = { ...heroAt([50, 50]), stamina: 400 }, made: string[] = [];
  for (const [keys, ticks] of [...presses, [{}, 60] as const]) {
    for (let tick = 0; tick < ticks; tick++) {
      if (!releaseOf(press(hero, keys, { prowess }), prowess)) continue;
      made.push(moveOf(hero, prowess)!.id + (hero.posture === "guard" ? " guarded" : ""));
    }
  }
  return made;
}

const J = { attack: true };

testWithPermissions("taps run through each combo, and a pause starts it again", async () => {
  for (const { id, combo } of movesetsOf(await shippedLore()).values()) {
    const taps = (pause) =>
      [...combo, combo[0]].flatMap((
        move,
      ): [object, number][] => [[J, 1], [{}, ticksOf(move) + pause]]);
    assert.deepEqual(await played(id, taps(2)), [...combo, combo[0]].map(({ id }) => id));
    assert.deepEqual(new Set(await played(id, taps(50))), new Set([combo[0].id]));
  }
});

testWithPermissions("each charge is let loose when full, and not a tick sooner", async () => {
  for (const moveset of movesetsOf(await shippedLore()).values()) {
    const { id, combo: [opener], charged, chargeTicks, isDrawn } = moveset;
    if (!charged) continue;
    const full = chargeTicks + (isDrawn ? 0 : ticksOf(opener));
    assert.deepEqual(await played(id, [[J, full - 1]]), [opener.id]);
    for (const ticks of [full, full + 500]) {
      assert.deepEqual(await played(id, [[J, ticks]]), [...isDrawn ? [] : [opener.id], charged.id]);
    }
  }
});

testWithPermissions("a spear pokes from behind a shield, and a sword must drop it", async () => {
  const presses: [object, number][] = [[{ guard: true }, 20], [{ guard: true, ...J }, 1]];
  assert.deepEqual(await played("spears", presses), ["spear_poke guarded"]);
  assert.deepEqual(await played("swords", presses), ["sword_swing"]);
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { bear, resolveBlow } from "../../../sim/action/blows.ts";
import { FULL_BUILD_UP, NO_DEFENCE, POSTURES } from "../../../sim/action/fighter.ts";
import { sweepOf } from "../../../sim/action/moves.ts";
import { FACINGS, TILE } from "../../../sim/core/mod.ts";
import { AILMENTS, DAMAGE_TYPES } from "../../../sim/folk/harm.ts";
import { heroAt, press, SWING } from "../../support/yard.ts";

const upTo = (max: number, min = 0) => fc.integer({ min, max });
const each = (names, values) => fc.record(Object.fromEntries(names.map((name) => [name, values])));
const type = fc.constantFrom(...DAMAGE_TYPES), body = heroAt([50, 50]);

function blowFrom({ x, y }, changes = {}, spares = false) {
  const move = { ...SWING, ...changes };
  return {
    move,
    sweep: sweepOf(body, move),
    from: { x: body.x + x, y: body.y + y },
    by: 1,
    spares,
  };
}

const blows = fc.tuple(
  fc.record({ x: upTo(TILE, -TILE), y: upTo(TILE, -TILE) }),
  fc.record({
    damage: upTo(120),
    damageType: type,
    added: fc.option(fc.record({ damage: upTo(30), type })),
    poise: upTo(120),
    guardDamage: upTo(150),
    critical: upTo(4, 1),
    buildUp: each(AILMENTS, upTo(100)),
    isBlockable: fc.boolean(),
    isParryable: fc.boolean(),
  }),
  fc.boolean(),
).map((parts) => blowFrom(...parts));

const defenders = fc.record({
  facing: fc.constantFrom(...FACINGS),
  posture: fc.constantFrom(...POSTURES.filter((posture) => posture !== "beyond")),
  health: upTo(300, 1),
  stamina: upTo(100),
  poise: upTo(100),
  bleeding: upTo(99),
  poison: upTo(99),
}).map((state) => ({ ...body, ...state }));

const defences = fc.record({
  armour: each(DAMAGE_TYPES, upTo(100, -100)),
  resistance: each(AILMENTS, upTo(100)),
  guard: fc.record({ absorbs: upTo(100), steadiness: upTo(100) }),
}).map((parts) => ({ ...NO_DEFENCE, ...parts, guard: { ...NO_DEFENCE.guard, ...parts.guard } }));

function always(holds) {
  fc.assert(fc.property(blows, defenders, defences, holds), { seed: 6, numRuns: 600 });
}

Deno.test("any blow leaves whole numbers within their bounds, and only a fall leaves no health", () => {
  always((blow, defender, defence) => {
    const after = { ...defender }, outcome = resolveBlow(blow, after, defence)!;
    assert.deepEqual(after, defender);
    bear(after, outcome);
    for (const measure of ["health", "stamina", "poise"]) {
      assert.ok(Number.isInteger(after[measure]));
      assert.ok(after[measure] >= 0 && after[measure] <= defender[measure]);
    }
    assert.ok(
      AILMENTS.every((name) => after[name] >= defender[name] && after[name] <= FULL_BUILD_UP),
    );
    assert.equal(outcome.reaction === "fall", after.health === 0);
    assert.ok(!blow.spares || after.health > 0);
  });
});

Deno.test("more armour never hurts, nor does a guard, and a parry costs nothing", () => {
  always((blow, defender, defence) => {
    const damage = (posture, armour = defence.armour) =>
      resolveBlow(blow, { ...defender, posture }, { ...defence, armour })?.damage ?? 0;
    const thicker = Object.fromEntries(
      DAMAGE_TYPES.map((type) => [type, defence.armour[type] + 9]),
    );
    assert.ok(damage(defender.posture, thicker) <= damage(defender.posture));
    const damages = ["beyond", "parry", "guard", "open", "reeling"].map((posture) =>
      damage(posture)
    );
    assert.deepEqual(damages, damages.toSorted((a, b) => a - b));
    const outcome = resolveBlow(blow, defender, defence)!;
    if (outcome.impact === "parried") assert.equal(outcome.damage + outcome.staminaLost, 0);
  });
});

Deno.test("a blow does the same when the whole fight is turned a quarter round", () => {
  always((blow, defender, defence) => {
    const from = { x: body.x - (blow.from.y - body.y), y: body.y + (blow.from.x - body.x) };
    const facing = FACINGS[(FACINGS.indexOf(defender.facing) + 1) % 4];
    const turned = resolveBlow({ ...blow, from }, { ...defender, facing }, defence);
    assert.deepEqual({ ...turned, push: 0 }, { ...resolveBlow(blow, defender, defence), push: 0 });
  });
});

const AHEAD = { x: 0, y: TILE }, BEHIND = { x: 0, y: -TILE };

Deno.test("armour stops its own type of damage and no other, and a weakness adds to it", () => {
  const defence = { ...NO_DEFENCE, armour: { cut: 50, holy: -100, frost: 100 } };
  const damages = DAMAGE_TYPES.map((damageType) =>
    resolveBlow(blowFrom(AHEAD, { damageType }), body, defence)?.damage
  );
  assert.deepEqual(damages, [10, 20, 20, 20, 2, 40]);
});

Deno.test("a backstab and a riposte multiply the damage, and go through any poise", () => {
  const seen = (from, posture, changes = {}) => {
    const defender = { ...body, poise: 200, posture };
    const { impact, damage, reaction } = resolveBlow(
      blowFrom(from, changes),
      defender,
      NO_DEFENCE,
    )!;
    return [impact, damage, reaction];
  };
  assert.deepEqual(seen(AHEAD, "open"), ["hit", 20, "none"]);
  assert.deepEqual(seen(BEHIND, "guard"), ["backstab", 40, "flinch"]);
  assert.deepEqual(seen(AHEAD, "reeling"), ["riposte", 40, "flinch"]);
  assert.deepEqual(seen(BEHIND, "open", { critical: 1 }), ["hit", 20, "none"]);
  assert.deepEqual(seen(AHEAD, "open", { poise: 200 }), ["heavy", 20, "stagger"]);
});

Deno.test("a second backstab must wait until the first is forgotten", () => {
  const victim = heroAt([50, 50]), blow = blowFrom(BEHIND, { knockbackPixels: 0 });
  bear(victim, resolveBlow(blow, victim, NO_DEFENCE)!);
  const after = (ticks) => resolveBlow(blow, press(victim, {}, { ticks }), NO_DEFENCE)?.impact;
  assert.deepEqual([after(13), after(150)], ["hit", "backstab"]);
});

import assert from "node:assert/strict";
import { engagementOf } from "../../../client/fray/elite.ts";
import { TILE } from "../../../sim/core/mod.ts";
import type { Rules } from "../../../sim/game/messages.ts";
import type { CreatureView } from "../../../sim/game/protocol.ts";

const hero = { space: 0, x: 0, y: 0 };
const rules = {
  foes: [{ tag: 1, name: "wolf", tier: 1 }, { tag: 2, name: "black knight", tier: 4 }],
} as Rules;

const foe = (more: Partial<CreatureView>) =>
  ({
    type: "creature",
    id: 5,
    breed: 2,
    space: 0,
    x: 3 * TILE,
    y: 0,
    act: "idle",
    health: 300,
    maxHealth: 300,
    ...more,
  }) as CreatureView;

Deno.test("an elite is named from its first hostile act until it is left behind, and a wolf never", () => {
  const engaged = (body: CreatureView, before: ReturnType<typeof engagementOf> = null) =>
    engagementOf([body], { hero, rules, before });
  assert.equal(engaged(foe({})), null);
  assert.equal(engaged(foe({ breed: 1, act: "windUp" })), null);
  const met = engaged(foe({ act: "notice" }));
  assert.deepEqual(met, { body: 5, name: "black knight", health: 300, maxHealth: 300 });
  assert.equal(engaged(foe({ act: "walk", x: 11 * TILE }), met), met);
  assert.equal(engaged(foe({ health: 250 }), met)?.health, 250);
  assert.equal(engaged(foe({ x: 20 * TILE }), met), null);
});

Deno.test("a boss of any tier is named with its phase, before an elite", () => {
  const phases = [{ name: "Woken", endsAt: 0.5 }, { name: "Unbound", endsAt: 0 }];
  const foes = [...rules.foes, { tag: 3, name: "Thane", tier: 1, family: "boss", phases }];
  const engaged = (phase: number, before: ReturnType<typeof engagementOf>) =>
    engagementOf(
      [foe({ act: "windUp" }), foe({ id: 6, breed: 3, x: 5 * TILE, act: "roar", phase })],
      { hero, rules: { foes } as Rules, before },
    );
  const met = engaged(0, null);
  assert.deepEqual(met?.boss, { phase: "Woken", changesAt: [0.5], isUntouchable: false });
  assert.equal(engaged(1, met)?.boss?.phase, "Unbound");
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { Records } from "../../../sim/core/mod.ts";
import { BUILDS, LOOK_BITS, OUTFITS, packLook, SEXES, unpackLook } from "../../../sim/folk/look.ts";
import { shortageOf, workOneDay } from "../../../sim/folk/needs.ts";
import { openFolk } from "../../../sim/folk/people.ts";
import { tradesOf } from "../../../sim/folk/vocabulary.ts";
import { createWorld } from "../../../sim/game/mod.ts";
import { STYLES } from "../../../sim/land/mod.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";

async function folkOf(seed: string) {
  const lore = await shippedLore();
  return {
    folk: openFolk(new Records(createWorld({ seed, size: 512, lore }))),
    trades: tradesOf(lore),
  };
}

Deno.test("every look comes back whole from its number", () => {
  const look = fc.record({
    sex: fc.constantFrom(...SEXES),
    build: fc.constantFrom(...BUILDS),
    style: fc.constantFrom(...STYLES),
    outfit: fc.constantFrom(...OUTFITS),
    skin: fc.nat(3),
    hair: fc.nat(7),
    hairColour: fc.nat(7),
    beard: fc.nat(2),
    cloth: fc.nat(7),
  });
  fc.assert(
    fc.property(look, (look) => {
      assert.ok(packLook(look) < 1 << LOOK_BITS);
      assert.deepEqual(unpackLook(packLook(look)), { ...look });
    }),
    { seed: 1 },
  );
});

testWithPermissions(
  "a lumberjack earns only while he has timber, and so comes to need it again",
  async () => {
    const { folk, trades } = await folkOf("one");
    const { id, household } = folk.people.values().find(({ trade, died }) =>
      trade === "lumberjack" && died === null
    )!;
    const { stock } = Object.assign(folk.households.edit(household), {
      members: [id],
      stock: { timber: 24, coin: 0 },
    });
    const days = Array.from({ length: 6 }, () => {
      const shortage = shortageOf(folk, { household, good: "timber", trades }), { coin } = stock;
      workOneDay(folk, household, trades);
      return [shortage, stock.coin > coin];
    });
    assert.deepEqual(days, [[0, true], [6, true], [12, true], [18, true], [24, false], [
      24,
      false,
    ]]);
  },
);

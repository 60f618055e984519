import assert from "node:assert/strict";
import fc from "fast-check";
import { BUILDS, LOOK_BITS, OUTFITS, packLook, SEXES, unpackLook } from "../../../sim/folk/look.ts";
import { STYLES } from "../../../sim/land/mod.ts";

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

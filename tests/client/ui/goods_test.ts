import assert from "node:assert/strict";
import { wordsForHearts } from "../../../client/ui/goods.ts";
import { placesOf } from "../../../client/ui/panels/things/places.ts";
import { thingOf, wordsFor } from "../../../sim/action/things/things.ts";
import { bareKit } from "../../../sim/folk/kit.ts";
import { catalogueOf } from "../../../sim/game/catalogue.ts";
import { shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

Deno.test("health is told in hearts and quarters", () => {
  assert.deepEqual(
    [0, 5, 20, 30, 60].map(wordsForHearts),
    ["0 hearts", "¼ heart", "1 heart", "1½ hearts", "3 hearts"],
  );
});

test("coin takes no place, a great heap takes two, and a forgotten good is still shown", async () => {
  const catalogue = catalogueOf(await shippedLore());
  const stock = { coin: 9, old_relic: 2, timber: 120, bread: 1, sword: 1, mace: 1 },
    kit = bareKit();
  kit.worn.weapon = "sword";
  assert.deepEqual(
    placesOf(catalogue, { stock, kit })
      .map(({ good, count }) => wordsFor(thingOf(catalogue, good), count)),
    ["1 mace", "1 loaf", "2 old relic", "99 logs", "21 logs"],
  );
});

import assert from "node:assert/strict";
import { hold } from "../../../sim/bot/footwork.ts";
import { OVERWORLD } from "../../../sim/core/mod.ts";
import { loreWith } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, order } from "../../support/sandbox.ts";
import { heroOf } from "../../support/society.ts";

const BEARINGS = `encounter bearings
  met on road
  cast here as settlement prefer nearest to player
  cast lair as site prefer nearest to player
  cast wood as place prefer nearest to player

  step start
    after 1 hour then succeed
  end
end
`;

test("what is nearest to a player in a house is what is nearest to its door", async () => {
  const sandbox = await openSandbox({ lore: await loreWith(BEARINGS) });
  const anna = sandbox.join("Anna").client, { world: { plan }, theatre } = sandbox.game;
  const bearings = () => {
    order(sandbox, anna, "meet bearings");
    const { roles } = theatre.shelf.openOf(heroOf(sandbox, "Anna").id)
      .find(({ template }) => template === "bearings")!;
    return roles.filter(([name]) => ["here", "lair", "wood"].includes(name));
  };
  for (const { buildings } of plan.settlements.slice(0, 3)) {
    order(sandbox, anna, `teleport ${buildings[0].door.join(" ")}`);
    sandbox.runUntil(() => anna.isReady, 5000);
    sandbox.run(1000);
    const outside = bearings();
    sandbox.play(anna, hold({ y: -1 }, 30));
    sandbox.run(2000);
    assert.notEqual(anna.hero.space, OVERWORLD);
    assert.deepEqual(bearings(), outside);
  }
});

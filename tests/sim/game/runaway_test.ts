import assert from "node:assert/strict";
import { loreWith } from "../../support/lore.ts";
import { testWithPermissions } from "../../support/permissions.ts";
import { openSandbox } from "../../support/sandbox.ts";
import { errand } from "../../support/stories.ts";

const RUNAWAYS = {
  creatures: "every 1 minute then spawn 8 wolf near giver's settlement",
  goods: "every 1 minute then create 4000 coin for player",
};

for (const [kind, line] of Object.entries(RUNAWAYS)) {
  testWithPermissions(
    `a story that keeps making ${kind} is stopped alone, and its line logged`,
    async () => {
      const text = errand(`step first\naim: x\nafter 9 days then succeed\n${line}\nend`);
      const sandbox = await openSandbox({ lore: await loreWith(text) });
      const bot = sandbox.join("Anna").client;
      for (const quest of ["short_of_timber", "errand"]) {
        sandbox.apply({ kind: "try_quest", account: "Anna", quest });
      }
      const isRunning = () =>
        kind === "goods" ? bot.holds("coin") > 8000 : bot.sees("creature").length >= 16;
      assert.ok(sandbox.runUntil(isRunning, 4000));

      sandbox.run(5000);
      const number = text.split("\n").indexOf(line) + 1;
      assert.equal(sandbox.log.length, 1);
      assert.match(
        sandbox.log[0].text,
        new RegExp(`:${number}: errand was stopped.*at most \\d+ ${kind}`),
      );
      assert.deepEqual(bot.view.journal.map(({ state }) => state), ["open", "ended"]);
      assert.ok(bot.holds("coin") < 10_000 && bot.sees("creature").length === 0);
    },
  );
}

import assert from "node:assert/strict";
import { Sandbox } from "../../../sim/bot/mod.ts";
import { runPlaytest } from "../../../sim/bot/playtests/mod.ts";
import { playQuests } from "../../../sim/bot/playtests/quests.ts";
import { loreWith, shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox, smallWorld } from "../../support/sandbox.ts";
import { errand } from "../../support/stories.ts";

test("in a short economy playtest the land stays in balance, and every coin is explained", async () => {
  const lore = await shippedLore();
  const figures = runPlaytest("economy", { seed: "test", lore, size: 512, length: 0.02 });
  const shown = JSON.stringify(figures);
  assert.ok(figures.years === 2 && figures.deliveries > 50 && figures.botSales > 0, shown);
  assert.ok(Math.abs(figures.populationRatio - 1) < 0.1 && figures.unexplainedCoin === 0, shown);
  assert.ok(figures.asleepAtTwo > 0.8 && figures.workingAtEleven > 0.6, shown);
});

test("bots find work by the boards, finish it and are paid", async () => {
  const figures = playQuests(await openSandbox(), { bots: 2, quests: 6, note() {} });
  assert.ok(figures.taken >= 6 && figures.finishedShare > 0.8, JSON.stringify(figures));
  assert.equal(figures.stuck, 0);
});

test("a quest that leads nowhere is counted as stuck", async () => {
  const { declarations } = await loreWith(
    errand("step first\naim: Wait.\npoint to giver\nwhen player has 9999 coin then succeed\nend")
      .replace("works as priest", "is the eldest commoner"),
  );
  const isKept = ({ kind, name }) => !["quest", "test"].includes(kind) || name === "errand";
  const lore = { declarations: declarations.filter(isKept) }, notes: string[] = [];
  const sandbox = new Sandbox(await smallWorld(), { lore });
  const figures = playQuests(sandbox, { bots: 1, quests: 1, note: (line) => notes.push(line) });
  assert.deepEqual([figures.taken, figures.stuck, figures.finishedShare], [1, 1, 0]);
  assert.match(notes[0], /gave up "An errand for \w+" at "Wait\."/);
});

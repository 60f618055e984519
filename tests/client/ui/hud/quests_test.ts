import assert from "node:assert/strict";
import { turnsBetween, wordsForWay } from "../../../../client/ui/hud/quests.ts";
import { centreOf } from "../../../../sim/core/mod.ts";
import type { Way } from "../../../../sim/game/boards/messages.ts";
import type { JournalEntry } from "../../../../sim/story/stage.ts";

const quest = (id: number, state: JournalEntry["state"], aim = "") =>
  ({ id, state, aim }) as JournalEntry;

Deno.test("the way is told by the wind, and not at all when it is in plain sight", () => {
  const here = centreOf([50, 50]);
  const words = (x: number, y: number, leg: Way["leg"]) =>
    wordsForWay({ goal: centreOf([x, y]), next: here, leg }, here);
  assert.equal(words(50, 10, "goal"), "40 paces north.");
  assert.equal(words(10, 49, "road"), "40 paces west, by road.");
  assert.equal(words(10, 80, "way_in"), "50 paces south-west, indoors.");
  assert.deepEqual([words(52, 50, "goal"), words(52, 50, "way_in")], [null, "Go inside."]);
});

Deno.test("taking or ending a quest is news, and a new aim is not", () => {
  assert.deepEqual(
    turnsBetween(
      [quest(1, "open", "Cut wood"), quest(2, "open"), quest(3, "done")],
      [quest(1, "open", "Go back"), quest(2, "failed"), quest(3, "done"), quest(4, "open")],
    ).map(({ quest, label }) => [quest.id, label]),
    [[1, "Next"], [2, "Quest failed"], [4, "New quest"]],
  );
});

import assert from "node:assert/strict";
import { trackedIn, turnsBetween } from "../../../../client/ui/hud/quests.ts";
import type { QuestId } from "../../../../sim/core/mod.ts";
import type { JournalEntry } from "../../../../sim/story/stage.ts";

const quest = (id: number, state: JournalEntry["state"], aim = "") =>
  ({ id, state, aim }) as JournalEntry;

Deno.test("the chosen quest is tracked while it is open, and then the newest", () => {
  const journal = [quest(1, "open"), quest(2, "open"), quest(3, "done")];
  assert.equal(trackedIn(journal, 1 as QuestId)?.id, 1);
  assert.equal(trackedIn(journal, 3 as QuestId)?.id, 2);
  assert.equal(trackedIn([quest(1, "failed")], null), null);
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

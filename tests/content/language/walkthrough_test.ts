import assert from "node:assert/strict";
import { smallWorld } from "../../../content/language/rehearsal/mod.ts";
import { walkThrough } from "../../../content/language/rehearsal/walkthrough.ts";
import { declarationsOf, findDeclaration, findField } from "../../../sim/lore/mod.ts";
import { loreWith, shippedLore } from "../../support/lore.ts";
import { QUEST_FIELDS } from "../../../sim/story/vocabulary/declarations.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { errand } from "../../support/stories.ts";

const QUICK = { seed: "test", isFull: false };

async function walk(text: string) {
  const lore = await loreWith(text), lines = text.split("\n");
  // A quest has no part in making a world, so the shipped lore's worlds serve for every one.
  const shipped = await shippedLore(), worldOf = (seed: string) => smallWorld(shipped, seed);
  const quest = findDeclaration(lore, "errand")!;
  const { failure, allowances } = walkThrough(lore, quest, { ...QUICK, worldOf });
  return { says: failure?.text, at: failure && lines[failure.line - 1].trim(), allowances };
}

const step = (lines: string) => `step first\naim: See to it.\npoint to giver\n${lines}\nend`;
const TALK = step("when player talks to giver then succeed");

test("a bot finishes a shipped quest of every shape, and is spared nothing but finding its way in a site", async () => {
  const lore = await shippedLore(), quests = declarationsOf(lore, "quest");
  assert.ok(quests.length >= 30);
  const byShape = Map.groupBy(quests, (quest) => findField(quest, QUEST_FIELDS.shape));
  for (const [quest] of byShape.values()) {
    const { failure, allowances } = walkThrough(lore, quest, QUICK);
    const spared = allowances.filter((each) => !each.endsWith("and shown its plan."));
    assert.deepEqual([quest.name, failure, spared], [quest.name, null, []]);
  }
});

test("a writer's quest whose step leads nowhere fails at that step", async () => {
  const { says, at } = await walk(errand(step("when player has 9999 coin then succeed")));
  assert.match(says!, /^The bot is stuck at "See to it\.".* `player has 9999 coin` is not so\.$/);
  assert.equal(at, "step first");
});

test("a writer's quest that nobody fits fails at the role, and names the condition", async () => {
  const { says, at } = await walk(errand(TALK).replace("priest", "priest and is young"));
  assert.match(
    says!,
    /nothing fills `giver` after `is young`\. Left: .*[1-9] after `works as priest`/,
  );
  assert.match(at!, /^cast giver/);
});

test("a quest that can only be lost fails, and one with a winning answer is won", async () => {
  const answers = (last: string) =>
    errand(step(`when player talks to giver
      choice: Left.\nfail: Wrong.\nend
      choice: Right.\nfail: Wrong.\nend
      choice: Ahead.\n${last}\nend
    end`));
  assert.equal((await walk(answers("succeed"))).says, undefined);
  const lost = await walk(errand(step(
    "after 1 minute then fail: Too slow.\nwhen player has 9999 coin then succeed",
  )));
  assert.equal(lost.says, `No answers of the bot's won it. The last ending was "Too slow."`);
});

test("a quest that asks for a past is started by force, and the writer is told", async () => {
  const { says, allowances } = await walk(errand(`require player has finished feverfew\n${TALK}`));
  assert.equal(says, undefined);
  assert.match(allowances.join(), /by force, since `player has finished feverfew` was never so/);
});

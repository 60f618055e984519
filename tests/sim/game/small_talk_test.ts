import assert from "node:assert/strict";
import { ageOf } from "../../../sim/folk/people.ts";
import { Prompter } from "../../../sim/story/prompter.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { openSandbox } from "../../support/sandbox.ts";
import { heroOf } from "../../support/society.ts";

test("an infant's small talk is a gesture, and no older child's is", async () => {
  const sandbox = await openSandbox(), { theatre, world } = sandbox.game;
  sandbox.join("Anna");
  const prompter = new Prompter(theatre), hero = heroOf(sandbox, "Anna").id;
  const children = world.folk.people.values()
    .filter((each) => each.died === null && ageOf(each, world.time) < 6).toArray();
  const gestures = children.map(({ id: person }) => {
    const [first] = prompter.smallTalk({ hero, person, moment: 0 });
    return first.declaration.name === "infant_talk";
  });
  assert.deepEqual(gestures, children.map((each) => ageOf(each, world.time) < 4));
  assert.equal(new Set(gestures).size, 2);
});

import assert from "node:assert/strict";
import { formatLore, readLoreFiles, SHIPPED_LORE } from "../../../content/language/mod.ts";
import { runTest } from "../../../content/language/rehearsal/mod.ts";
import { birthrightOf, creaturesOf, harvestsOf, movesOf } from "../../../sim/action/vocabulary.ts";
import { TICKS_PER_DAY, TICKS_PER_HOUR } from "../../../sim/core/mod.ts";
import { itemsOf, tradesOf } from "../../../sim/folk/vocabulary.ts";
import { ageOf } from "../../../sim/folk/people.ts";
import { declarationsOf } from "../../../sim/lore/mod.ts";
import { checkTrial, shippedLore } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { villageWith } from "../../support/stories.ts";

test("the shipped content has no faults, is formatted, and compiles to plain data", async () => {
  const { lore, faults } = await checkTrial("");
  assert.deepEqual(faults, []);
  assert.deepEqual(JSON.parse(JSON.stringify(lore)), lore);
  for (const file of await readLoreFiles([SHIPPED_LORE])) {
    assert.ok("bytes" in file);
    assert.deepEqual(formatLore(file.path, file.bytes), {
      text: new TextDecoder().decode(file.bytes),
    });
  }
});

test("its own tests pass", async () => {
  const lore = await shippedLore(), tests = declarationsOf(lore, "test");
  assert.ok(tests.length > 0);
  for (const each of tests) {
    assert.equal(runTest(lore, each, { seed: "stories", isFull: false }).failure, null, each.name);
  }
});

test("each reader gives what the files say", async () => {
  const lore = await shippedLore();
  const { name, plural, icon } = itemsOf(lore).get("timber")!;
  assert.deepEqual([name, plural, icon], ["log", "logs", "log"]);
  assert.deepEqual(tradesOf(lore).get("lumberjack")?.needsPerDay, [{ good: "timber", count: 6 }]);
  assert.deepEqual(tradesOf(lore).get("lumberjack")?.startsWith[0], {
    good: "timber",
    count: { least: 0, most: 2 },
  });
  assert.equal(movesOf(lore).get("wolf_bite")?.windUpTicks, 32);
  const wolf = creaturesOf(lore).get("wolf")!;
  assert.deepEqual([wolf.plural, wolf.tilesPerSecond, wolf.livesIn[0], wolf.drops[1].chance], [
    "wolves",
    4.5,
    "meadow",
    0.4,
  ]);
  assert.equal(harvestsOf(lore).get("tree")?.regrowTicks, 2 * TICKS_PER_DAY);
  assert.deepEqual(birthrightOf(lore).carries.map(({ good }) => good), [
    "sword",
    "round_shield",
    "bread",
    "coin",
  ]);
  assert.equal(itemsOf(lore), itemsOf(lore));
});

test("every villager has something whole to say at every hour, and not always the same", async () => {
  const village = await villageWith(), lines = new Set<string>();
  const living = [...village.stage.folk.people.values()].filter(({ died }) => died === null);
  for (let hour = 0; hour < 24; hour += 4) {
    village.stage.time += 4 * TICKS_PER_HOUR;
    for (const person of living) {
      lines.add(village.say(person.id));
      // What an infant does is told by the narrator.
      const speaker = ageOf(person, village.stage.time) < 4 ? null : person.id;
      assert.equal(village.stories.conversations.sceneOf(village.hero)?.lines[0].speaker, speaker);
    }
  }
  for (const line of lines) assert.doesNotMatch(line, /[{}[\]|]|undefined|NaN/);
  assert.ok(lines.size > 50, `${lines.size}`);
  assert.deepEqual(village.stage.reported, []);
});

test("the player's own household patches them up", async () => {
  const village = await villageWith(), { heroes } = village.stage.folk;
  heroes.edit(village.hero).health = 3;
  // Either may have work to offer, which comes before small talk.
  const { mother, father } = heroes.get(village.hero);
  village.say([mother, father].find((id) => !village.stories.markOn(village.hero, id))!);
  assert.equal(heroes.get(village.hero).health, 63);
});

test("the example in the writers' guide has no faults, and its test passes", async () => {
  const guide = await Deno.readTextFile(new URL("../../../docs/lore-language.md", import.meta.url));
  const { lore, faults } = await checkTrial(/```lore\n([^]*?)```/.exec(guide)![1]);
  assert.deepEqual(faults, []);
  const example = declarationsOf(lore!, "test").at(-1)!;
  assert.equal(runTest(lore!, example, { seed: "stories", isFull: false }).failure, null);
});

import assert from "node:assert/strict";
import { exampleFor, fileNameFrom } from "../../../client/desk/new_file.ts";

Deno.test("a file is named from whatever a writer calls it", () => {
  const typed = ["The Smith’s Ring!", " Quests / Ёлка 2.lore", "../../x", "?"];
  assert.deepEqual(typed.map(fileNameFrom), [
    "the_smiths_ring.lore",
    "quests/ёлка_2.lore",
    "x.lore",
    ".lore",
  ]);
});

Deno.test("the example takes its file's name, or another if that one will not do", () => {
  assert.match(exampleFor("quests/ring.lore", () => true), /^quest ring$/m);
  const isFree = (text: string) => !/^quest (wolf|quest_wolf_1)$/m.test(text);
  assert.match(exampleFor("wolf.lore", isFree), /^quest quest_wolf_2$/m);
});

import assert from "node:assert/strict";
import { Random } from "../../../sim/core/mod.ts";
import { drawWords, findDeclaration, pluralOf, withArticle } from "../../../sim/lore/mod.ts";
import { loreWith } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { villageWith } from "../../support/stories.ts";

async function draws(text: string, count = 1): Promise<string[]> {
  const lore = await loreWith(text), random = new Random(1);
  return Array.from({ length: count }, () => drawWords(lore, "line", random));
}

Deno.test("articles follow sound, not spelling", () => {
  const phrases = [
    "a useful thing",
    "a unicorn",
    "an hour",
    "an heirloom",
    "an hourglass",
    "a one-eyed dog",
    "a ewe",
    "an umbrella",
    "an élan",
    "an 8",
    "a волк",
    'an "owl"',
  ];
  for (const phrase of phrases) assert.equal(withArticle(phrase.replace(/^an? /, "")), phrase);
});

Deno.test("a plural falls on the head of a phrase", () => {
  const plurals = {
    "mire wolf": "mire wolves",
    "bell under the ice": "bells under the ice",
    "loaf": "loaves",
    "sheep": "sheep",
    "talisman": "talismans",
    "Old Woman": "Old Women",
  };
  for (const [one, many] of Object.entries(plurals)) assert.equal(pluralOf(one), many);
});

test("prose keeps #, colons and addresses, and escapes make anything plain", async () => {
  assert.deepEqual(await draws("words line\n- #1: see https://example.org/a#b # too\nend"), [
    "#1: see https://example.org/a#b # too",
  ]);
  assert.deepEqual(
    await draws(String.raw`words line
    - \(a) \{b\} \[c\|d\] \\
    end`),
    ["(a) {b} [c|d] \\"],
  );
});

test("prose goes on over lines, past blank ones and comments", async () => {
  assert.deepEqual(await draws("words line\n- one\n... two\n\n# note\n… [|] three\nend"), [
    "one two three",
  ]);
});

test("weights set how often an entry is drawn", async () => {
  const often = (await draws("words line\n- (3) often\n- seldom\nend", 2000)).filter((word) =>
    word === "often"
  );
  assert.ok(Math.abs(often.length - 1500) < 80, `${often.length}`);
});

test("an entry of no weight is drawn only when no other fits", async () => {
  const drawn = async (entries: string) =>
    new Set(await draws(`words line\n- {sign} {sign}\nend\nwords sign\n${entries}\nend`, 20));
  assert.deepEqual(await drawn("- best\n- (0) last"), new Set(["best best"]));
  assert.deepEqual(await drawn("- (0) last"), new Set(["last last"]));
});

test("a line draws no entry twice while another is left, even through other tables", async () => {
  const text =
    "words line\n- {sign} {inner} {sign} {sign}\nend\nwords inner\n- {sign}\nend\nwords sign\n- (50) a\n- b\n- c\nend";
  for (const line of await draws(text, 50)) {
    assert.match(line.split(" ").slice(0, 3).sort().join("") + line.at(-1), /^abc[abc]$/);
  }
});

test("an article takes the place of the 1 in an amount of one", async () => {
  const village = await villageWith(`chatter scene
    let one be 1 fang
    say as speaker: {The one}, {an one}, {one}.
    end`);
  assert.equal(village.say(village.worker("smith")), "The fang, a fang, 1 fang.");
});

test("slots give pronouns, agreement, articles, plurals and capitals, and entries obey conditions", async () => {
  const village = await villageWith(`chatter scene
    let one be 1 bread
    let three be 3 bread
    say as speaker: {player:They} {player:has/have} {player:their} {one}, which {one:is/are} {an one's item}.
    say as speaker: {The three} {three:is/are} {three:theirs}. {Many wolf}, {2 days}, {the speaker's nation}. {hour_word}
    end
    words hour_word
    - (1000 if it is night) night
    - (1000 if it is morning) morning
    - (0.001) other
    end`);
  assert.equal(
    village.say(village.worker("smith")),
    "She has her 1 loaf, which is a loaf.\nThe 3 loaves are theirs. Wolves, 2 days, Aldmark. morning",
  );
});

test("the id of a line of prose outlasts moves and rewrapping, and changes with its words", async () => {
  const ids = async (text: string) =>
    findDeclaration(await loreWith(text), "line")!.entries.map(({ prose }) => prose.id);
  const [owl, bell] = await ids("words line\n- an owl\n- a bell\nend");
  const [moved, added, wrapped] = await ids(
    "\n\nwords line\n  - (2) a bell\n  - a bull\n  - an\n ... owl\nend",
  );
  assert.deepEqual([moved, wrapped], [bell, owl]);
  assert.equal(new Set([owl, bell, added]).size, 3);
});

import assert from "node:assert/strict";
import { effect, field, joinVocabularies, listedNoun } from "../../../../sim/lore/mod.ts";
import { VOCABULARY } from "../../../../sim/story/vocabulary.ts";
import { testWithPermissions } from "../../../support/permissions.ts";
import { CARET, questWith, shippedService, TRIAL, typing } from "./typing.ts";

async function offered(marked: string) {
  const { service, offset } = await typing(marked);
  return service.completionsAt(TRIAL, offset).items.map(({ label }) => label);
}

async function accept(marked: string, label: string) {
  const { service, text, offset } = await typing(marked);
  const { from, items } = service.completionsAt(TRIAL, offset);
  const item = items.find((each) => each.label === label);
  assert.ok(item, `${label} is not offered`);
  return text.slice(0, from) + item.insert + text.slice(offset);
}

const top = (top: string) => questWith({ top });
const offer = (offer: string) => questWith({ offer });
const step = (step: string) => questWith({ step });
const PEOPLE = ["giver", "player's mother", "player's father"];
const TABLE = "words hail\n  given who as person\n  - Ho, {who}.\nend\n";

/** What must be offered, and what must not. With null for the second, nothing else may be. */
const CASES: [what: string, marked: string, wanted: string[], unwanted: string[] | null][] = [
  ["an empty file", "‸", ["quest", "words", "item"], ["end", "step", "birthright", "harvest"]],
  ["after a declaration", `${TABLE}ch‸`, ["chatter"], ["given"]],
  ["a new name", "quest ‸", [], null],
  ["a quest's top", top("‸"), ["cast", "reward", "step", "when"], [
    "title:",
    "say as",
    "step offer",
  ]],
  ["a quest with no end", "quest a\n  ‸", ["title:", "step offer", "end"], ["quest", "aim:"]],
  ["an offer", offer("‸"), ["say as", "choice:", "decline"], ["when", "aim:", "ask again"]],
  ["a choice", offer("choice: Yes.\n      ‸\n    end"), ["ask again", "go to"], ["otherwise"]],
  ["a step", step("‸"), ["track", "when", "give"], ["choice:", "decline", "cast", "wait", "aim:"]],
  ["a talk", step("when player talks to giver\n      ‸\n    end"), ["choice:"], ["track", "when"]],
  ["a talk with no end", step("when player talks to giver\n      ‸"), ["choice:"], ["track"]],
  ["an event", step("when giver dies\n      ‸\n    end"), ["fail", "cast"], ["choice:"]],
  ["an if", step("if it is night\n      fail\n    ‸\n    end"), ["otherwise"], ["track"]],
  ["no indentation", step("‸").replace(/^ +/gm, ""), ["track"], ["reward"]],
  ["an item", "item cup\n  icon ring\n  ‸\nend", ["about:", "worth"], ["icon", "cast", "say as"]],
  ["a table", "words w\n  ‸\nend", ["-", "given", "end"], null],
  ["a test", "test t\n  ‸\nend", ["suppose", "expect", "start", "given"], ["go to", "when"]],
  ["steps", offer("go to ‸"), ["fetch"], null],
  ["half a step", offer("GO TO fe‸"), ["fetch"], null],
  ["the rest of a verb", offer("go ‸"), ["to"], null],
  ["a speaker", offer("say as ‸"), PEOPLE, null],
  ["a holder", offer("give order from ‸"), ["giver", "player"], null],
  ["past a misspelling", offer("give ordr from giver ‸"), ["to"], null],
  ["a counter", offer("lower ‸"), ["tally"], null],
  ["goods", top("reward 3 ‸"), ["coin", "timber"], ["wolf", "days", "giver"]],
  ["units", step("after 2-3 ‸"), ["days", "hours"], ["coin", "day"]],
  ["one unit", step("after 1 ‸"), ["day"], ["days"]],
  ["kinds", top("cast x as ‸"), ["person", "place"], ["number", "icon"]],
  ["who", top("cast x as person who ‸"), ["works as", "is old", "does not"], [
    "belongs to",
    "dies",
  ]],
  ["that", top("cast x as place that ‸"), ["belongs to", "lies in"], ["works as"]],
  ["and", top("cast x as person who is old and works as ‸"), ["smith"], ["coin", "giver"]],
  ["not", top("cast x as person who is not ‸"), ["old", "married to"], ["not"]],
  ["does not", top("require giver does not ‸"), ["need", "have", "live in"], ["needs"]],
  ["a path", top("cast x as person who lives in ‸"), ["giver's settlement"], ["giver"]],
  ["preferences", top("cast x as place prefer ‸"), ["nearest to"], null],
  ["events", step("when player ‸"), ["kills", "talks to", "has"], ["works as", "hears:"]],
  ["no events", step("if player ‸"), ["has"], ["kills"]],
  ["any", step("when player kills ‸"), ["wolf", "any creature"], ["coin"]],
  ["a whole condition", step("when player has order ‸"), ["and", "or", "then"], null],
  ["then", step("when giver dies then ‸"), ["fail", "go to"], ["track", "if"]],
  ["brackets", step("if not (giver is old or giver ‸"), ["is young"], ["then"]],
  ["properties", top("let a be giver's ‸"), ["age", "home"], ["count"]],
  ["properties that fit", top("cast x as person who lives in giver’s ‸"), [
    "birthplace",
    "settlement",
    "destination",
  ], ["age", "name"]],
  ["properties of a let", top("let a be order's worth's ‸"), ["count"], ["age"]],
  ["icons", "item cup\n  icon ‸\nend", ["ring", "sword"], ["timber", "forest"]],
  ["biomes", "creature rat\n  lives in marsh, ‸\nend", ["forest"], ["ring"]],
  ["a slot", offer("say as giver: Hi {‸"), ["giver", "order", "tally", "omen"], [
    "fetch",
    "warned",
  ]],
  ["a closed slot", offer("tell player: [a|{an ‸}]"), ["omen"], ["an"]],
  ["more prose", offer("tell player: A\n      ... {‸"), ["giver"], ["say as"]],
  ["an entry", "words w\n  - {‸\n  given who as person\nend", ["who", "omen"], ["player"]],
  ["a weight", "words w\n  - (2 if it is ‸", ["night", "winter"], ["omen"]],
  ["pronouns", offer("tell player: {giver:th‸"), ["they", "their"], ["giver"]],
  ["arguments", TABLE + offer("tell player: {hail with ‸"), PEOPLE, null],
  ["plain prose", offer("say as giver: go to ‸"), [], null],
  ["an empty line of prose", offer("say as giver:‸"), [], null],
  ["after a slot", offer("say as giver: {giver} gi‸"), [], null],
  ["an escaped brace", offer("say as giver: \\{‸"), [], null],
  ["an entry's prose", "words w\n  - gi‸\nend", [], null],
  ["a comment", offer("# go to {‸"), [], null],
  ["a comment outside", "# que‸", [], null],
  ["a number", top("reward 3‸"), [], null],
  [
    "a loop's role",
    offer("for each kin as person\n      say as ‸\n    end"),
    ["kin", ...PEOPLE],
    null,
  ],
  ["past a loop", offer("for each kin as person\n    end\n    say as ‸"), PEOPLE, null],
  ["called", step("when any person called lost dies then say as ‸"), ["lost"], ["order"]],
  ["a later role", top("reward order from ‸\n  cast aunt as person"), ["aunt"], ["order"]],
  ["no later role", top("let a be ‸\n  cast aunt as person"), ["giver"], ["aunt"]],
  ["a broken role", questWith({ top: "cast aunt as person who", offer: "say as ‸" }), ["aunt"], []],
  ["lent roles", "test t\n  start short_of_timber\n  talk to ‸\nend", PEOPLE, null],
  ["what can be supposed", "test t\n  suppose player ‸\nend", ["has", "kills"], ["hears:"]],
];

testWithPermissions("completion offers what can stand at the caret", async (t) => {
  for (const [what, marked, wanted, unwanted] of CASES) {
    await t.step(what, async () => {
      const labels = await offered(marked);
      if (!unwanted) return assert.deepEqual(labels, wanted);
      assert.deepEqual(wanted.filter((label) => !labels.includes(label)), []);
      assert.deepEqual(unwanted.filter((label) => labels.includes(label)), []);
    });
  }
});

testWithPermissions("accepting types over the word so far, and keeps its capital", async () => {
  assert.equal(await accept(offer("sa‸"), "say as"), offer("say as "));
  assert.equal(await accept(top("let a be giver's‸"), "age"), top("let a be giver's age"));
  assert.equal(await accept(offer("tell player: {Or‸}"), "Order"), offer("tell player: {Order}"));
  assert.equal(await accept("que‸ a\n  once\nend", "quest"), "quest a\n  once\nend");
});

testWithPermissions("a quest's skeleton has no fault, even the second time", async () => {
  const twice = await accept(`${await accept("qu‸", "quest")}\n${CARET}`, "quest");
  assert.match(twice, /^quest new_quest\n[^]+step offer[^]+^quest new_quest_2\n/m);
  assert.deepEqual((await typing(twice)).service.problemsIn(TRIAL), []);
});

const SAMPLED = /quests\/(a_sword|the_(old|stocking))|fighting|family/;

testWithPermissions(
  "every fifth word of some shipped quests is offered where it stands",
  async () => {
    const service = await shippedService(), missed: string[] = [];
    let asked = 0;
    for (const path of service.paths.filter((path) => SAMPLED.test(path))) {
      const text = service.textOf(path);
      for (const { from, to, kind } of service.coloursIn(path)) {
        const word = text.slice(from, to).toLowerCase();
        const isNew = service.definitionAt(path, from)?.from === from;
        const isUnlisted = /^(plus|minus|times|birthright|'s)$/.test(word);
        if (isNew || isUnlisted || ["prose", "comment", "number", "mark"].includes(kind)) continue;
        if (asked++ % 5 > 0) continue;
        const { items } = service.completionsAt(path, from);
        if (items.some(({ label }) => label.toLowerCase().split(/[ :']/)[0] === word)) continue;
        missed.push(`${word} in ${text.slice(text.lastIndexOf("\n", from) + 1, to)}`);
      }
    }
    assert.deepEqual(missed, []);
    assert.ok(asked > 500);
  },
);

testWithPermissions("new entries of the vocabulary are completed and explained", async () => {
  const about = { doc: "Rings it.", example: "toll knell" };
  const peal = listedNoun("peal", ["knell", "chime"], about);
  const service = await shippedService(joinVocabularies(VOCABULARY, {
    nouns: [peal],
    effects: [effect(["toll", peal], { ...about, apply() {} })],
    declarations: [{ ...about, kind: "bell", fields: [field(["sounds", peal], about)] }],
  }));
  const labels = (marked: string) => {
    service.set(TRIAL, marked.replace(CARET, ""));
    return service.completionsAt(TRIAL, marked.indexOf(CARET)).items.map(({ label }) => label);
  };
  assert.ok(labels("‸").includes("bell"));
  assert.deepEqual(labels("bell tom\n  ‸\nend"), ["sounds", "end"]);
  assert.deepEqual(labels(offer("toll ‸knell")), ["knell", "chime"]);
  const hover = service.hoverAt(TRIAL, service.textOf(TRIAL).indexOf("toll"));
  assert.equal(hover?.text, "`toll PEAL`\n\nRings it.\n\nFor example:\n    toll knell");
});

import assert from "node:assert/strict";
import { headlineOf } from "../../../content/language/mod.ts";
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { errand, villageWith } from "../../support/stories.ts";

const indented = (lines: string) => lines.replace(/^/gm, "  ");
const quest = (top: string, step: string) =>
  errand(
    indented(`${top}\nstep first\n${indented(`aim: x\n${step}\nafter 9 days then succeed`)}\nend`),
  );
const step = (lines: string) => quest("", lines);
const top = (lines: string) => quest(lines, "");
const branching = (middle: string, end = "end") =>
  step(`if it is night\n  heal player by 1\n${middle}\n  heal player by 2\n${end}`);
const thanks = "snippet thanks\ngiven a as person\ngiven b as person\ntell player: {a} {b}\nend";
const talk = (rest: string, action = "say as giver: Hello.") =>
  `when player talks to ${rest}\n  ${action}\nend\n`;

type Cases = [text: string, message: RegExp][];

/** Each text has one fault, at the `»`. */
const ERRORS: Cases = [
  [branching("»else"), /mean `otherwise`/],
  [branching("»Else:"), /mean `otherwise`/],
  [branching("»else if it is winter"), /mean `otherwise`/],
  [branching("»elif it is winter and it is morning"), /mean `otherwise if`/],
  [branching("otherwise", "»endif"), /mean `end`/],
  [step("if it is night then fail\n»else fail"), /mean `otherwise`/],
  [step("when it is night\n  fail\n»end_when"), /mean `end`/],
  [step("after 2 days »fail"), /`then` is missing before `fail`/],
  [step("after 2 days, »fail: Too late."), /`then` is missing/],
  [step("if it is night »heal player by 1"), /`then` is missing/],
  [step("chance 30% »heal player by 1"), /`then` is missing/],
  [step("when player has 3 coin »succeed"), /`then` is missing/],
  [step("when player talks to giver »say as giver: Hello."), /`then` is missing/],
  [quest("counter kills", "when player kills wolf »raise kills by 1"), /`then` is missing/],
  [quest("flag warned", "if warned is not set »set warned"), /`then` is missing/],
  [top("cast other as person who »is a farmer"), /`works as farmer`/],
  [top("require giver »is not farmer"), /`does not work as farmer`/],
  [top("cast other as »a person who lives with giver"), /Leave `a` out/],
  [step("when player kills »a wolf then fail"), /Leave `a` out/],
  [step("when »the player talks to the giver then fail"), /Leave `the` out/],
  [step("point to »the giver"), /Leave `the` out/],
  [step("when player has »a fang then fail"), /mean `1`/],
  [step("after »an hour then fail"), /mean `1`/],
  [step("spawn »three wolf near giver"), /digits.*`3`/],
  [step("spawn »three wolf"), /digits.*`3`/],
  [step("after »two days then fail"), /digits.*`2`/],
  [step("when player has »one fang then fail"), /digits.*`1`/],
  [top("let pay be »two hundred fifty coin"), /digits.*`250`/],
  [top("let pay be »a dozen coin"), /digits.*`12`/],
  [step("go to »two"), /no step named `two`/],
  [step("tell player: {player's »name}"), /`\{player\}`/],
  [step("tell player: {giver's settlement's »name}"), /`\{giver's settlement\}`/],
  [step("»repeat 3 times\n  heal player by 1\nend"), /`repeat` is not a word/],
  [step("»while it is night\n  heal player by 1\nend"), /`while` is not a word/],
  [step("do thanks with giver »and giver") + thanks, /comma between/],
  [step("if it is night then do thanks with giver »and giver") + thanks, /comma between/],
  [step("if it is night then heal player by 1 »and fail"), /line of its own/],
  [step("give »player 1 bread"), /`give AMOUNT from HOLDER to HOLDER`/],
  [quest("counter kills »= 0", "raise kills by 1"), /starts at 0.*`counter kills`/],
  [quest("counter kills »starts at 3", "raise kills by 1"), /starts at 0/],
  [quest("flag warned »is false", "set warned"), /starts clear/],
  [
    step("when player kills any creature called beast then tell player: »[a|{beast}"),
    /never closed/,
  ],
];

const WARNINGS: Cases = [
  [step(talk("giver") + "»" + talk("giver and player has 1 fang")), /always fits first/],
  [step(talk("any person") + "»" + talk("giver")), /`when player talks to any person` above/],
  [
    step(talk("giver and it is night") + "»" + talk("giver and player is male and it is night")),
    /always fits first/,
  ],
  [quest("»" + talk("giver and it is night"), talk("giver")), /every step/],
  [step("tell player: »[sighs] Well."), /only one part.*`\\\[`/],
  [quest("flag »warned", "if warned is set then clear warned"), /never set/],
  [quest("counter »kills", "set kills to 0\nwhen kills is 3 then fail"), /never raised/],
];

for (const [severity, cases] of [["error", ERRORS], ["warning", WARNINGS]] as const) {
  for (const [marked, message] of cases) {
    const before = marked.slice(0, marked.indexOf("»")).split("\n"), text = marked.replace("»", "");
    const source = text.split("\n")[before.length - 1].trim();
    test(`\`${source}\` gets one ${severity}, in its place`, async () => {
      const { faults } = await checkTrial(text), shown = faults.map(headlineOf).join("\n");
      assert.deepEqual(
        faults.map(({ severity, line, column }) => [severity, line, column]),
        [[severity, before.length, before.at(-1)!.length + 1]],
        shown,
      );
      assert.match(shown, message);
    });
  }
}

test("what only looks like a slip gets no fault", async () => {
  const bump = "snippet bump\ngiven tally as counter\nraise tally by 1\nend";
  for (
    const text of [
      branching("otherwise", "end if"),
      step(talk("giver and player has 1 fang") + talk("giver")),
      step(talk("giver", "give 1 fang from player to giver") + talk("giver")),
      step(talk("giver and chance 50%") + talk("giver and chance 50%")),
      quest(talk("giver"), talk("giver and it is night")),
      step("when player kills wolf then heal player by 1\nwhen player kills wolf then fail"),
      step("tell player: \\[sighs\\] [very|] well"),
      quest("counter kills", "do bump with kills\nwhen kills is 3 then fail") + bump,
      quest("let two be 2\nlet wait be 2", "if two plus wait is 4\nheal player by two\nend"),
    ]
  ) assert.deepEqual((await checkTrial(text)).faults.map(headlineOf), [], text);
});

test("a forgotten `then` and an `else` are found without indentation", async () => {
  const text = branching("else").replace("after 9 days then", "after 9 days").replace(/^ +/gm, "");
  const { faults } = await checkTrial(text);
  assert.deepEqual(faults.map(({ replacement }) => replacement), ["otherwise", "then succeed"]);
});

test("an open bracket hides no fault in the slots of its line", async () => {
  const { faults } = await checkTrial(step("tell player: {givr} [a|{giver's agee}"));
  assert.match(faults.map(headlineOf).sort().join("\n"), /`giver`.*\n.*never closed.*\n.*`age`/);
  assert.equal(faults.length, 3);
});

test("`is` compares a counter by its count", async () => {
  const village = await villageWith(quest(
    "counter kills\ncounter bites",
    "set kills to 3\nset bites to 3\nif kills is 3 and kills is bites then say as giver: Level.",
  ));
  assert.equal(village.say(village.worker("priest"), [0]), "Level.");
});

test("a warning in a table hides no error", async () => {
  const { lore, faults } = await checkTrial("words a\n- (if it is night) [sighs]\nend");
  assert.equal(lore, null);
  assert.match(faults.map(headlineOf).join("\n"), /no condition/);
});

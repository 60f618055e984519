import assert from "node:assert/strict";
import { testWithPermissions } from "../../../support/permissions.ts";
import { applyEdits, questWith, shippedService, TRIAL, typing } from "./typing.ts";

/** The file after the rename, or why not. */
async function renamed(marked: string, name: string) {
  const { service, text, offset } = await typing(marked);
  const result = service.renameAt(TRIAL, offset, name);
  assert.equal(service.textOf(TRIAL), text);
  return "refusal" in result ? result.refusal : applyEdits(text, result.edits);
}

testWithPermissions("a rename reaches slots, keeps capitals, and leaves prose alone", async () => {
  const quest = (name: string, capital: string) =>
    questWith({
      top: `let ${name} be 2 coin # pay`,
      offer: `tell player: pay {${capital}}, {${name}'s count} {${name}:is/are} \\{pay\\}`,
    });
  const marked = quest("pay", "Pay").replace("let pay", "let ‸pay");
  assert.equal(await renamed(marked, "жалованье"), quest("жалованье", "Жалованье"));
});

testWithPermissions("a rename takes all of a word with decomposed accents", async () => {
  const quest = (name: string) =>
    questWith({ top: `cast ${name} as person`, offer: `tell player: 😀 {${name}'s age}` });
  const marked = quest("zoe\u0308").replace("{zoe", "{‸zoe");
  assert.equal(await renamed(marked, "ann"), quest("ann"));
});

testWithPermissions("a rename reaches the name after `end`", async () => {
  const quest = questWith({}).replace("succeed\n  end\nend", "succeed\n  end fetch\nend errand");
  assert.equal(
    await renamed(quest.replace("to f", "to ‸f"), "seek"),
    quest.replaceAll("fetch", "seek"),
  );
  assert.equal(
    await renamed(quest.replace("err", "‸err"), "job"),
    quest.replaceAll("errand", "job"),
  );
});

testWithPermissions("two roles of one name in different blocks are renamed apart", async () => {
  const when = (name: string) =>
    `when any person called ${name} dies and ${name} is old then tell player: {${name}}`;
  const quest = (first: string, second: string) => questWith({ step: `${first}\n    ${second}` });
  const marked = when("lost").replace("{", "{‸");
  assert.equal(await renamed(quest(marked, when("lost")), "x"), quest(when("x"), when("lost")));
  assert.equal(await renamed(quest(when("lost"), marked), "x"), quest(when("lost"), when("x")));
});

const pay = questWith({ top: "let ‸pay be 2 coin\n  reward pay from giver" });
const hail = "words hail\n  given ‸aunt as person\n  - Ho, {aunt}.\nend\n" +
  questWith({ top: "cast aunt as person", offer: "tell player: {hail}" });

const REFUSALS: [marked: string, name: string, refusal: RegExp][] = [
  [pay, "then", /^`then` is a word of the language/],
  [pay, "two words", /^A name is one word/],
  [pay, "", /^A name is one word/],
  [pay, "x".repeat(101), /at most 100/],
  [pay, "order", /^That would break line 6 of trial.lore: `order` already names something/],
  [pay, "Player", /already names something/],
  [pay, "fetch", /already names something/],
  [pay.replace("For {order}", "For {omen}"), "omen", /^That would change the meaning of line 9/],
  [pay.replace("pay from", "pay form"), "wage", /^Mend line 7 of trial.lore first/],
  [questWith({}).replace("errand", "‸errand"), "omen", /^`omen` is declared already, on line/],
  [questWith({ offer: "tell ‸player: Hi." }), "hero", /^`player` is built in/],
  [questWith({ offer: "‸tell player: Hi." }), "show", /^`tell` is built in/],
  [questWith({ offer: "say as ‸giver: Hi." }), "asker", /^The game looks for `giver`/],
  [questWith({ top: "reward 1 ‸coin from giver" }), "penny", /^The game looks for `coin`/],
  [questWith({ offer: "say as giver: the ‸order" }), "load", /^There is no name here/],
  [hail, "uncle", /^That would break .* needs a person named `uncle`/],
  [hail, "giver", /^Another line hands over `aunt` by its name/],
];

testWithPermissions("a rename that would do harm is refused in plain words", async () => {
  for (const [marked, name, refusal] of REFUSALS) {
    assert.match(await renamed(marked, name), refusal);
  }
});

testWithPermissions("renaming an item in every shipped file leaves no problem", async () => {
  const service = await shippedService();
  const items = service.paths.find((path) => path.endsWith("materials.lore"))!;
  const result = service.renameAt(
    items,
    service.textOf(items).indexOf("item timber") + 5,
    "lumber",
  );
  assert.ok("edits" in result);
  const byFile = Map.groupBy(result.edits, ({ path }) => path);
  assert.ok(byFile.size >= 3);
  for (const [path, edits] of byFile) service.set(path, applyEdits(service.textOf(path), edits));
  assert.deepEqual(service.paths.flatMap((path) => service.problemsIn(path)), []);
  assert.match(service.textOf(items), /^item lumber$/m);
});

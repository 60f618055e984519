import assert from "node:assert/strict";
import {
  describeFault,
  headlineOf,
  LIMITS,
  readLoreFiles,
  SHIPPED_LORE,
  Workspace,
} from "../../../content/language/mod.ts";
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { errand } from "../../support/stories.ts";

const step = (lines: string) =>
  errand(`step first\naim: x\nafter 1 day then succeed\n${lines}\nend`);
const top = (lines: string) =>
  errand(`${lines}\nstep first\naim: x\nafter 1 day then succeed\nend`);
const beast = (lines: string) =>
  `creature bear\nlooks like wolf\nruns 4 tiles per second\nsees 5 tiles\n${lines}\nend`;
const table = (name: string, entry: string) => `words ${name}\n- ${entry}\nend\n`;
const chain = (length: number, entry: (next: string) => string) =>
  Array.from({ length }, (_, index) => table(`t${index}`, entry(`{t${index + 1}}`))).join("") +
  table(`t${length}`, "end");

/** Each text has one error. `»` marks where it is to be reported. */
const ERRORS: Record<string, [text: string, message: RegExp]> = {
  "a misspelt declaration": ["»wrods sign\n  - owl\nend", /`words`/],
  "a space in a name": [top("").replace("errand", "»lost ring"), /`lost_ring`/],
  "a space in a role": [top("cast »old man as settlement"), /`old_man`/],
  "a stray colon in a stat": [
    beast("attacks with wolf_bite\nhealth»: 24"),
    /colon.*`health NUMBER`/,
  ],
  "a missing colon": [step("tell player »hello"), /colon/],
  "quotation marks": [step('tell player »"hello"'), /Quotation/],
  "speech written as in a play": [step("»giver says: hello"), /`say as giver:`/],
  "a count where none is taken": [
    step("when player kills »3 wolf then fail"),
    /`PLAYER kills CREATURE`/,
  ],
  "an unknown name": [step("spawn 1 »wolfe near giver"), /`wolf`/],
  "an item by what players call it": [top("let load be 3 »logs"), /`timber`/],
  "a doubled name": ["words »wolf\n- a\nend", /already.*packs\.lore:\d+/],
  "a doubled role": [top("let »giver be 3"), /already/],
  "a wrong type": [step("say as »player: hello"), /a player, and a person/],
  "a verb with the wrong parts": [
    step("give 2 coin »to player"),
    /give AMOUNT from HOLDER to HOLDER/,
  ],
  "a misspelt verb": [step("»spwan 1 wolf near giver"), /`spawn`/],
  "a misspelt relation": [top("require giver is »adlut"), /`adult`/],
  "an unknown property": [step("tell player: {giver's »agee}"), /`age`/],
  "a gendered pronoun": [step("tell player: {giver:»she}"), /`they`/],
  "`and` with `or`": [top("require it is night and it is winter »or it is spring"), /brackets/],
  "an event where nothing waits": [step("if »player kills wolf then fail"), /only a `when`/],
  "an event or a state": [step("when »player kills wolf or it is night then fail"), /one event/],
  "a choice outside dialogue": [step("when player kills wolf\n»choice: a\nend\nend"), /dialogue/],
  "`decline` after the offer": [step("when it is night then »decline"), /step offer/],
  "a test's word in a quest": [step("»restart"), /only in `test`/],
  "seconds": [step("after 3 »seconds then fail"), /calendar/],
  "a decimal comma": [top("let n be »4,5"), /thousands/],
  "a backward range": [top("let n be »6-2"), /`2-6`/],
  "a step that cannot be reached": [top("»step lost\naim: x\nsucceed\nend"), /cannot be reached/],
  "a mistyped item where a longer form starts alike": [step("track 1 »fnag"), /mean `fang`/],
  "a mistyped step, which strands no other": [
    errand("step first\naim: x\ngo to »secnd\nend\nstep second\naim: x\nsucceed\nend"),
    /mean `second`/,
  ],
  "a mistyped ending, which is no dead end": [
    errand("step first\naim: x\nafter 1 day then »suceed\nend"),
    /mean `succeed`/,
  ],
  "a step that cannot be left": [
    errand("»step first\naim: x\nend\nwhen giver dies then fail"),
    /no way to an end/,
  ],
  "steps in a loop": [
    errand("step first\naim: x\n»go to second\nend\nstep second\naim: x\ngo to first\nend"),
    /first, second, first/,
  ],
  "tables in a loop": [table("a", "{b}") + table("b", "x {»a}"), /leads back/],
  "a snippet in a loop": ["snippet a\nif it is night then do »a\nend", /uses itself/],
  "prose that balloons": [
    chain(9, (next) => next + next).replace("- {t1}", "»- {t1}"),
    /could grow past/,
  ],
  "a table that may have nothing to say": ["words »a\n- (if it is night) x\nend", /no condition/],
  "a table that is not handed its role": [
    table("a", "{»b}") + "words b\ngiven who as person\n- {who}\nend",
    /needs a person/,
  ],
  "a missing end": ["»words a\n  - owl\n\nwords b\n  - bell\nend", /no `end`/],
  "a missing inner end": [
    "snippet a\n  »if it is night\n    heal player by 1\n  heal player by 2\nend",
    /`if` has no `end`/,
  ],
  "a spare end": [
    "snippet a\n  if it is night then heal player by 1\n  »end\nend",
    /closes nothing/,
  ],
  "an open bracket": [table("a", "x »[open|"), /never closed/],
  "deep brackets": [
    table("a", "[".repeat(16) + "»" + "[".repeat(2000) + "]".repeat(2016)),
    /16 deep/,
  ],
  "deep blocks": [
    `snippet a\n${"if it is night\n".repeat(24)}»${"if it is night\n".repeat(5000)}`,
    /24 deep/,
  ],
  "too many roles": [
    `snippet a\n${
      Array.from({ length: 99 }, (_, n) => `let v${n} be 1\n`).join("")
    }let »last be 1\nend`,
    /At most 100/,
  ],
  "a long line": [table("a", "x".repeat(LIMITS.lineLength - 2) + "»x"), /longer than/],
  "a control character": [table("a", "x»\x1b[0m]"), /U\+001B/],
  "a tell under 400 ms": [beast("health 3\n»attacks with sword_swing"), /400 ms/],
  "a number out of range": [beast("attacks with wolf_bite\nhealth »0"), /from 1 to/],
  "a missing field": [beast("health 3").replace("creature", "»creature"), /attacks with MOVE/],
  "an unknown icon": ["item tart\nabout: x\nicon »quiche\nend", /`bundle`/],
  "an unknown outfit": ["trade cook\nwears »apron\nworks at inn\nend", /`woodsman`/],
  "a quest with no giver": [
    top("").replace("errand", "»errand").replaceAll("giver", "asker"),
    /`giver`/,
  ],
};

for (const [name, [marked, message]] of Object.entries(ERRORS)) {
  test(`${name} is one error, in its place`, async () => {
    const before = marked.slice(0, marked.indexOf("»")).split("\n"), text = marked.replace("»", "");
    const { lore, faults } = await checkTrial(text),
      errors = faults.filter(({ severity }) => severity === "error");
    const shown = errors.map(headlineOf).join("\n");
    assert.equal(lore, null);
    assert.deepEqual(errors.map(({ line, column }) => [line, column]), [[
      before.length,
      before.at(-1)!.length + 1,
    ]], shown);
    assert.equal(errors[0].source, text.split("\n")[before.length - 1]);
    assert.match(shown, message);
  });
}

test("one run reports every fault, even under a faulty head", async () => {
  const { faults } = await checkTrial(
    "snippet a\n  iff it is night\n    heel player by 1\n  end\n  if it is <\n    tell player: {nobody}\n  end\n  spawn 1 wolf\nend",
  );
  assert.deepEqual(faults.filter(({ severity }) => severity === "error").map(({ line }) => line), [
    2,
    3,
    5,
    6,
    8,
  ]);
});

test("a step that cannot be reached is reported along with its quest's other faults", async () => {
  const { faults } = await checkTrial(top("step lost\naim: {nobody}\nsucceed\nend"));
  const errors = faults.filter(({ severity }) => severity === "error").map(headlineOf);
  assert.equal(errors.length, 2);
  assert.match(errors.join(), /cannot be reached.*`nobody`/);
});

test("a chain of thousands of tables is refused without exhausting the stack", async () => {
  const { faults } = await checkTrial(chain(6000, (next) => next));
  assert.match(faults.find(({ severity }) => severity === "error")!.text, /more than 40 deep/);
});

test("what is never used, never reached or slow to cast gets a warning, and still runs", async () => {
  const text = top(
    "let spare be 3\nflag idle\ncast other as person who is old\nwhen other dies\nfail\nheal player by 1\nend",
  ) + table("unused", "x");
  const { lore, faults } = await checkTrial(text);
  assert.ok(lore);
  assert.deepEqual(faults.map(({ text }) => text.slice(0, 22)), [
    "`spare` is never used.",
    "`idle` is never used.",
    "This looks at every pe",
    "This is never reached,",
    "`unused` is never used",
  ]);
});

test("content that the game could not run is refused", async () => {
  const files = await readLoreFiles([SHIPPED_LORE]);
  const cuts: [RegExp, string, RegExp][] = [
    [/^harvest pot[^]*?^end/m, "", /without `harvest pot`/],
    [/^birthright[^]*?^end/m, "", /without `birthright`/],
    [/^narration[^]*?^end/m, "", /without `narration`/],
    [/works at keep/, "works at house", /some trade that says `works at keep`/],
    [/^annal siege[^]*?^end/m, "", /without `annal siege`/],
    [/The Lode at \{here\}/, "The Lode at {there}", /`lode` has no `there`/],
    [/\(if other is old\)/, "(if other has 1 bread)", /before play begins/],
    [/Queen, King/, "King", /takes 2 parts/],
    [/- by drowning/, "- (if it is night) by drowning", /`in_childhood` is drawn before/],
    [/style east/, "style west", /some nation that says `style east`/],
    [/ {2}sons add.*\n/, "", /both `daughters add` and `sons add`/],
    [/- Adela/, "- (if it is night) Adela", /before there is a world/],
  ];
  const workspace = new Workspace();
  for (const [pattern, replacement, message] of cuts) {
    for (const file of files) {
      assert.ok("bytes" in file);
      workspace.setFile(
        file.path,
        new TextDecoder().decode(file.bytes).replace(pattern, replacement),
      );
    }
    const { lore, faults } = workspace.check();
    assert.equal(lore, null);
    assert.match(faults.map(headlineOf).join("\n"), message);
  }
});

test("a fault is shown with its line marked, and with nothing that could steer a terminal", async () => {
  const { faults } = await checkTrial("snippet a\n  heel player\x1b by 1\n  heel player by 1\nend");
  const [escape, typo] = faults.filter(({ severity }) => severity === "error").map(describeFault);
  assert.ok(!escape.includes("\x1b"));
  assert.equal(
    typo,
    "trial.lore:3:3: error: `heel` means nothing in a snippet. Did you mean `heal`?\n      heel player by 1\n      ^^^^",
  );
});

import assert from "node:assert/strict";
import fc from "fast-check";
import { testWithPermissions } from "../../../support/permissions.ts";
import { questWith, TRIAL, typing } from "./typing.ts";

testWithPermissions("hover gives a word's doc and example, or where a name is from", async () => {
  const offer = (offer: string) => questWith({ offer });
  const cases: [string, RegExp][] = [
    [offer("go ‸to fetch"), /^`go to STEP`\n\n.+\n\nFor example:\n {4}go to/],
    [
      offer("say as gi‸ver: Hi."),
      /^`giver` is a person, declared on line 2 of trial.lore:\n {4}cast/,
    ],
    [
      offer("tell player: {‸omen}"),
      /^`omen` is a table of words, declared on line \d+ of \w+.lore/,
    ],
    [offer("tell ‸player: Hi."), /^`player` is a player that the game provides/],
    [offer("tell player: {giver's ‸age}"), /^`person's age: number`/],
    [offer("tell player: {giver:th‸ey}"), /^The pronoun/],
    [offer("‸unless it is night then fail"), /if this is not so/],
    [offer("‸give 3"), /^`give AMOUNT from HOLDER to HOLDER`/],
    [offer("").replace("step offer", "‸step offer"), /The dialogue in which the giver asks/],
    [offer("").replace("step fetch", "‸step fetch"), /A stage of a quest/],
    [offer("").replace("about", "‸about"), /Why it is asked/],
    [offer("say as giver: go ‸to"), /^none$/],
    [offer("# ‸give"), /^none$/],
  ];
  for (const [marked, expected] of cases) {
    const { service, offset } = await typing(marked);
    assert.match(service.hoverAt(TRIAL, offset)?.text ?? "none", expected);
  }
});

testWithPermissions(
  "every word of the grammar is explained, with an example that reads",
  async () => {
    const { KEYWORDS } = await import("../../../../content/language/portable.ts");
    const { KEYWORD_DOCS } = await import("../../../../content/language/service/keywords.ts");
    assert.deepEqual([...KEYWORDS].filter((word) => !KEYWORD_DOCS.has(word)), []);
    const { parseLine } = await import("../../../../content/language/reading/line.ts");
    const lines = [...KEYWORD_DOCS.values()].flatMap(({ example }) => example.split("\n"));
    assert.deepEqual(lines.filter((line) => parseLine(line).kind === "broken"), []);
  },
);

testWithPermissions("each part of a line has its colour", async () => {
  const line = "if tally is at least 2 then tell player: Ho [{giver's age}|{omen}] # so";
  const { service, text } = await typing(questWith({ offer: `${line}\n    # note` }));
  const start = text.indexOf(line), end = text.indexOf("go to");
  const colours = service.coloursIn(TRIAL).filter(({ from }) => from >= start && from < end);
  assert.equal(
    colours.map(({ from, to, kind }) => `${text.slice(from, to).trim()}=${kind}`).join(" "),
    "if=keyword tally=section is=verb at=verb least=verb 2=number then=keyword tell=verb " +
      "player=role Ho=prose [=mark {=mark giver=role 's=property age=property }=mark |=mark " +
      "{=mark omen=name }=mark ]=mark # so=prose # note=comment",
  );
});

testWithPermissions("headings run from a block's first line to its end", async () => {
  const { service, text } = await typing(`${questWith({})}\n# next\n`);
  const [quest] = service.headingsIn(TRIAL), fetch = quest.children.at(-1)!;
  assert.deepEqual(
    quest.children.map(({ name, type }) => `${type} ${name}`),
    ["person giver", "amount order", "counter tally", "flag warned", "step offer", "step fetch"],
  );
  assert.equal(text.slice(quest.from, quest.to), questWith({}).trim());
  assert.match(text.slice(fetch.from, fetch.to), /^step fetch\n[^]*succeed\n {2}end$/);
});

testWithPermissions("offsets hold with every kind of line end", async () => {
  for (const end of ["\n", "\r\n", "\r", "\u2028", "\u0085"]) {
    const quest = questWith({ offer: "tell player: 😀 e\u0301 {gver} {‸order}" });
    const { service, text, offset } = await typing(`\uFEFF${quest.replaceAll("\n", end)}`);
    assert.deepEqual(service.problemsIn(TRIAL).map((p) => text.slice(p.from, p.to)), ["gver"]);
    const from = text.indexOf("order");
    assert.deepEqual(service.definitionAt(TRIAL, offset), { path: TRIAL, from, to: from + 5 });
  }
});

testWithPermissions("a text that cannot be formatted comes back whole", async () => {
  const { LIMITS } = await import("../../../../content/language/portable.ts");
  for (const unreadable of ["quest a\n      cast as\n", "#".repeat(LIMITS.fileBytes + 1)]) {
    const { service } = await typing(unreadable);
    assert.ok(service.formatted(TRIAL) === unreadable);
    assert.equal(service.problemsIn(TRIAL)[0].severity, "error");
  }
});

testWithPermissions("the longest and deepest lines are answered", async () => {
  const lines = [
    `if ${"(".repeat(16)}${"giver is old and ".repeat(110)}`,
    `if ${"(x is y and ".repeat(16)}`,
    `let a be ${"x plus ".repeat(280)}`,
  ];
  for (const line of lines) {
    const { service, offset } = await typing(questWith({ offer: `${line}‸` }));
    assert.ok(service.completionsAt(TRIAL, offset).items.some(({ label }) => label === "tally"));
  }
  for (const line of [`if ${"(".repeat(1900)}`, "say as ".repeat(9000)]) {
    const { service, offset } = await typing(questWith({ offer: `${line}‸` }));
    assert.deepEqual(service.completionsAt(TRIAL, offset).items, []);
  }
});

testWithPermissions("no text and no offset gives a crash or a span outside the text", async () => {
  const { babble, mangled, shippedQuests } = await import("../mangling.ts");
  const { service } = await typing("");
  const texts = fc.oneof(mangled(await shippedQuests()), mangled([questWith({})], 8), babble);
  const offsets = fc.array(fc.noBias(fc.nat(99_999)), { minLength: 6, maxLength: 6 });
  const property = fc.property(texts, offsets, (text, offsets) => {
    service.set(TRIAL, text);
    const within = ({ from, to }, outer = { from: 0, to: text.length }) =>
      assert.ok(outer.from <= from && from <= to && to <= outer.to, `${from}-${to}`);
    const nested = (heading) => {
      within(heading.nameSpan, heading);
      for (const child of heading.children) within(child, heading), nested(child);
    };
    for (const problem of service.problemsIn(TRIAL)) within(problem);
    for (const heading of service.headingsIn(TRIAL)) within(heading), nested(heading);
    service.coloursIn(TRIAL).reduce((from, colour) => {
      within(colour, { from, to: text.length });
      assert.doesNotMatch(text.slice(colour.from, colour.to), /^$|[\r\n]/);
      return colour.to;
    }, 0);
    for (const offset of [-1, NaN, Infinity, ...offsets.map((each) => each % (text.length + 1))]) {
      const { from, items } = service.completionsAt(TRIAL, offset);
      within({ from, to: offset >= 0 ? Math.min(offset, text.length) : 0 });
      assert.equal(new Set(items.map(({ label }) => label)).size, items.length);
      within(service.hoverAt(TRIAL, offset) ?? { from: 0, to: 0 });
      service.referencesAt(TRIAL, offset).filter(({ path }) => path === TRIAL).forEach((p) =>
        within(p)
      );
    }
    service.renameAt(TRIAL, offsets[0] % (text.length + 1), "fresh");
    assert.equal(service.textOf(TRIAL), text);
  });
  fc.assert(property, { seed: 4, numRuns: 12 });
});

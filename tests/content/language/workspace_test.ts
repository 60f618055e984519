import assert from "node:assert/strict";
import fc from "fast-check";
import {
  describeFault,
  formatLore,
  readWorkspace,
  SHIPPED_LORE,
  Workspace,
} from "../../../content/language/mod.ts";
import { BUDGET, findDeclaration } from "../../../sim/lore/mod.ts";
import { checkTrial, shippedWorkspace, TRIAL } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { babble, mangled, shippedQuests } from "./mangling.ts";

function assertLocated(workspace: Workspace, content: string | Uint8Array) {
  workspace.setFile(TRIAL, content);
  for (const fault of workspace.check().faults) {
    assert.ok(
      fault.line >= 1 && fault.column >= 1 && fault.endColumn >= fault.column &&
        fault.column <= fault.source.length + 1,
      describeFault(fault),
    );
    assert.ok(
      fault.source.includes("undefined") || !describeFault(fault).includes("undefined"),
      describeFault(fault),
    );
  }
  formatLore(TRIAL, content);
}

Deno.test("no text and no bytes crash the checker, and every fault has a place", () => {
  const workspace = new Workspace();
  const inside = fc.tuple(
    fc.constantFrom("quest a\n", "words a\n- ", "test a\n", "item a\n", "quest a\nstep b\n"),
    babble,
  ).map((parts) => parts.join(""));
  const content = fc.oneof(fc.string({ unit: "binary" }), fc.uint8Array(), babble, inside, inside);
  fc.assert(fc.property(content, (each) => assertLocated(workspace, each)), {
    seed: 1,
    numRuns: 600,
  });
});

test("no slip in real lore crashes the checker, and a recheck finds what a fresh check does", async () => {
  const texts = await shippedQuests(),
    base = ["items", "trades", "harvests", "narration"].map((name) =>
      `${SHIPPED_LORE}/${name}.lore`
    );
  const whole = texts.join("\n"), kept = await readWorkspace(base);
  await fc.assert(
    fc.asyncProperty(mangled([whole], 8), async (text) => {
      assertLocated(kept, text);
      const fresh = await readWorkspace(base);
      fresh.setFile(TRIAL, text);
      assert.deepEqual(kept.check().faults, fresh.check().faults);
      assert.deepEqual(kept.check().symbols.inFile(TRIAL), fresh.check().symbols.inFile(TRIAL));
    }),
    { seed: 2, numRuns: 40 },
  );
});

test("an edit compiles again only what it touches", async () => {
  const workspace = await shippedWorkspace();
  const edit = (text: string) => (workspace.setFile(TRIAL, text), workspace.check());
  const entries = (text: string, name: string) => findDeclaration(edit(text).lore!, name)!.entries;
  const user = "words user\n- {sign}\nend\n",
    first = entries(`words sign\n- owl\nend\n${user}`, "user");
  assert.equal(entries(`words sign\n- owl\n- bell\nend\n${user}`, "user"), first);
  assert.match(
    edit(`words sign\ngiven who as person\n- {who}\nend\n${user}`).faults.at(-1)!.text,
    /needs a person/,
  );
  workspace.removeFile(TRIAL);
  assert.deepEqual(workspace.check().faults, []);
});

test("a declaration is judged again when only one that it names has changed", async () => {
  const item =
    "item grapnel\nabout: A hook.\nicon hook\nworth 9 coin\nused with fling\ngrapples\nend\n";
  const errorsWith = async (activeTicks: number) => {
    const { faults } = await checkTrial(
      `${item}move fling\nwindup 7 ticks\nactive ${activeTicks} ticks\nrecover 10 ticks\n` +
        "damage 4 pierce\ngesture throw\nlooses hook at 24 tiles per second for 8 tiles\nend",
    );
    return faults.filter(({ severity }) => severity === "error").map(({ text }) => text).join();
  };
  assert.equal(await errorsWith(20), "");
  assert.match(await errorsWith(19), /`fling` must be active for as long/);
  assert.equal(await errorsWith(20), "");
});

test("a table is measured again when only one that it draws on has grown", async () => {
  const faultsWith = async (length: number) => {
    const user = `words user\n- ${"{sign}".repeat(20)}\nend\n`;
    const { faults } = await checkTrial(`${user}words sign\n- ${"o".repeat(length)}\nend`);
    return faults.map(({ text }) => text).join();
  };
  assert.doesNotMatch(await faultsWith(1), /could grow past/);
  assert.match(await faultsWith(BUDGET.proseLength / 20), /could grow past/);
});

test("symbols lead from a use to its definition and to every other use", async () => {
  const { symbols } = await checkTrial(
    "test t\n  start short_of_timber\n  expect giver needs timber\n  expect giver's age is 3\nend",
  );
  const at = (line: number, column: number) => symbols.at(TRIAL, { line, column })!;
  assert.deepEqual([at(3, 10).type, at(3, 10).column, at(3, 10).endColumn], ["person", 10, 15]);
  assert.match(symbols.definitionOf(at(3, 10))!.file, /short_of_timber\.lore$/);
  assert.deepEqual(
    symbols.occurrencesOf(at(3, 10)).filter(({ file }) => file === TRIAL).map((
      { line, endColumn },
    ) => [line, endColumn]),
    [[3, 15], [4, 15]],
  );
  assert.match(symbols.definitionOf(at(3, 23))!.file, /materials\.lore$/);
  assert.deepEqual([at(3, 17).key, at(4, 19).key], ["PERSON needs ITEM", "person's age"]);
});

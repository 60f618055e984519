import assert from "node:assert/strict";
import { headlineOf, SHIPPED_LORE } from "../../../content/language/mod.ts";
import { checkTrial, shippedLore, shippedWorkspace } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

async function faultsOf(...lines: string[]) {
  const { faults } = await checkTrial(lines.join("\n"));
  return faults.map(headlineOf).join("\n");
}

test("a slip in any kind of line is reported there, whatever else reads its declaration", async () => {
  const workspace = await shippedWorkspace(), tried = new Set<string>();
  for (const { kind, file, firstLine, fields } of (await shippedLore()).declarations) {
    for (const { id, line } of fields) {
      if (tried.has(kind + id)) continue;
      tried.add(kind + id);
      const text = await Deno.readTextFile(file), at = firstLine + line;
      workspace.setFile(file, text.split("\n").with(at - 1, "  zzz 1").join("\n"));
      const { lore, faults } = workspace.check();
      assert.equal(lore, null);
      assert(faults.some((fault) => fault.file === file && fault.line === at), `${kind}: ${id}`);
      workspace.setFile(file, text);
    }
  }
  assert(tried.has("movewindup NUMBER ticks"));
});

test("a table of names gives neither a blank nor more than can be sent", async () => {
  const workspace = await shippedWorkspace(), file = `${SHIPPED_LORE}/nations/aldmark.lore`;
  const path = workspace.paths.find((each) => each.endsWith("aldmark.lore"))!;
  const text = await Deno.readTextFile(file);
  const faultsWith = (entry: string) => {
    const more = `words half\n- ${"Ж".repeat(40)}\nend\n`;
    workspace.setFile(path, text.replace("words aldmark_men\n", `${more}$&- ${entry}\n`));
    return workspace.check().faults.map(headlineOf).join("\n");
  };
  assert.equal(faultsWith("{half}{half}"), "");
  assert.match(faultsWith("{half}[{half}a|b]"), /`aldmark_men` can give a name of 81 characters/);
  assert.match(faultsWith("[{half}|] [Bob|]"), /`aldmark_men` can give a blank name/);
  assert.doesNotMatch(faultsWith("{half}{aldmark_men}"), /can give/);
});

test("a recipe cannot make a thing out of itself alone", async () => {
  const recipe = ["recipe trick", "made at forge", "makes 2 iron", "needs 1 iron"];
  assert.match(await faultsOf(...recipe, "end"), /:3:.*nothing but `iron`/);
  assert.equal(await faultsOf(...recipe, "needs 1 ore", "end"), "");
});

test("a fuse needs a missile", async () => {
  const move = ["move fizz", "windup 9 ticks", "active 1 ticks", "recover 1 ticks"];
  assert.match(await faultsOf(...move, "fuse 9 ticks", "end"), /:5:.*something to lob/);
});

test("a line that repeats cannot speak twice of one thing", async () => {
  const virtue = ["virtue sly", "suits helm", "raises faith by 1"];
  assert.match(await faultsOf(...virtue, "raises faith by 2", "end"), /:4:.*twice of `faith`/);
  assert.equal(await faultsOf(...virtue, "raises vigour by 1", "end"), "");
});

test("a trade that nobody will follow draws a warning", async () => {
  const trade = ["trade idler", "wears plain", "works at house"];
  assert.match(await faultsOf(...trade, "end"), /warning: Nobody will follow `idler`/);
  assert.equal(await faultsOf(...trade, "serves 99 people", "end"), "");
});

test("a second table of one name is told where its lines belong", async () => {
  assert.match(
    await faultsOf("words aldmark_men", "- Zed", "end"),
    /aldmark.lore.*your lines there/,
  );
});

import assert from "node:assert/strict";
import { join } from "node:path";
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { cli, Program, ROOT, tempFolder } from "../../support/program.ts";
import { withBlock } from "./examples.ts";

const FOLDER = "content/lore", FILE = "luck.lore";

/** What the page tells its reader to do, in order. */
const STEPS = new RegExp(
  [
    "```lore\\n(?<lore>[^]*?)```",
    "Change `(?<from>[^`]+)` to `(?<to>[^`]+)`",
    "add the line\\s`(?<line>[^`]+)` under `(?<under>[^`]+)`",
    "```sh\\n.* task (?<command>lore .*)\\n```\\n\\n```text\\n(?<shown>[^]*?)```",
  ].join("|"),
  "g",
);

test("the tutorial, followed step by step, gives just what it shows", async () => {
  const page = await Deno.readTextFile(join(ROOT, "docs/tutorial.md")), shownOutputs: string[] = [];
  await using home = await tempFolder();
  await Deno.mkdir(join(home.path, FOLDER), { recursive: true });
  let text = "";
  for (const { groups } of page.matchAll(STEPS)) {
    const { lore, from, to, line, under, command, shown } = groups!, before = text;
    if (command) {
      await Deno.writeTextFile(join(home.path, FOLDER, FILE), text);
      await using program = new Program(cli([...command.split(" "), FOLDER]), { cwd: home.path });
      await program.ended;
      assert.equal(program.output, shown, `${command} now prints:\n${program.output}`);
      shownOutputs.push(shown);
      continue;
    }
    if (lore) text = withBlock(text, lore);
    else if (from) text = text.replace(from, to);
    else text = text.replace(new RegExp(`^ *${under} .*\\n`, "m"), `$&  ${line}\n`);
    assert.notEqual(text, before);
    for (const fault of (await checkTrial(text)).faults) {
      assert.ok(page.includes(fault.text), `The page does not tell of this: ${fault.text}`);
    }
  }
  assert.equal(shownOutputs.length, page.match(/task lore /g)!.length);
  assert.equal(shownOutputs.length, page.match(/```text/g)!.length);
  assert.deepEqual((await checkTrial(text)).faults, []);
});

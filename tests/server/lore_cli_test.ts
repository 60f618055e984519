import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { testWithPermissions as test } from "../support/permissions.ts";
import { errand } from "../support/stories.ts";

const MAIN = fileURLToPath(new URL("../../server/cli/main.ts", import.meta.url));

/** Runs `lore` with a file of that text as its last argument. */
async function lore(args: string[], text: string) {
  const path = await Deno.makeTempFile({ suffix: ".lore" });
  try {
    await Deno.writeTextFile(path, text);
    const command = new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", MAIN, "lore", ...args, path],
    });
    const { code, stdout, stderr } = await command.output();
    const [out, err] = [stdout, stderr].map((bytes) =>
      new TextDecoder().decode(bytes).replaceAll(path, "FILE")
    );
    return { code, out, err, after: await Deno.readTextFile(path) };
  } finally {
    await Deno.remove(path);
  }
}

test("lore check exits 1 on an error, and with --json prints one value", async () => {
  const { code, out } = await lore(["check", "--json"], "words a\n  - {b}\nend\n");
  assert.deepEqual([code, JSON.parse(out).errors], [1, 1]);
});

test("lore fmt rewrites a file, but not under --check and not a broken one", async () => {
  const messy = "WORDS a\n-x\nend";
  const [checked, done, broken] = await Promise.all([
    lore(["fmt", "--check"], messy),
    lore(["fmt"], messy),
    lore(["fmt"], "WORDS a\n-x"),
  ]);
  assert.deepEqual([checked.code, checked.after], [1, messy]);
  assert.deepEqual([done.code, done.after], [0, "words a\n  - x\nend\n"]);
  assert.deepEqual([broken.code, broken.after], [1, "WORDS a\n-x"]);
});

test("lore say fills a table from a world, and a wrong count is a wrong call", async () => {
  const text = "words a\ngiven who as person\n- 100%s {who's age} {who:they}\nend";
  const [said, wrong] = await Promise.all([
    lore(["say", "a", "--count", "3"], text),
    lore(["say", "a", "--count", "0"], text),
  ]);
  assert.match(said.out, /^(100%s \d+ s?he\n){3}$/);
  assert.deepEqual([wrong.code, /--count/.test(wrong.err)], [2, true]);
});

test("lore preview says which condition left a role empty", async () => {
  const text = errand("step first\naim: x\nsucceed\nend").replace("priest", "priest and is young");
  const { code, out } = await lore(["preview", "errand"], text);
  assert.equal(code, 1);
  assert.match(out, /FILE:2: nothing fills `giver`.*`is young`/);
});

test("lore test fails where an expectation does, and says what was so", async () => {
  const rare = errand("require it is winter\nstep first\naim: x\nsucceed\nend");
  const tests =
    "test errand_poor\nexpect player has 6 coin\nend\ntest errand_rare\nexpect errand appears in at least 20% of worlds\nend\n";
  const { code, out } = await lore(["test", "--only", "errand"], tests + rare);
  assert.equal(code, 1);
  assert.match(out, /FILE:2:1: error: errand_poor failed.*coin is 5/);
  assert.match(out, /FILE:5:1: error: errand_rare failed.*0 of 5/);
  assert.match(out, /ok errand: A bot finished it\.\n1 passed, 2 failed\n$/);
});

test("lore test shows what was heard, and what the journal says, when it is something else", async () => {
  const opening = "start errand\nchoose: Yes.\n";
  const tests = `test mis_said\n${opening}expect journal says: Nope\nend
    test mis_heard\nstart errand\nexpect player hears: Nope\nend\n`;
  const quest = errand("step first\naim: Wait.\nafter 1 day then succeed\nend");
  const { out } = await lore(["test", "--only", "mis_"], tests + quest);
  assert.match(out, /Its aims are: Wait\.\n.*The player heard: Will you\?/);
});

test("lore test --only refuses a name that no test has, and does not pass in silence", async () => {
  const { code, err } = await lore(["test", "--only", "no_such"], "");
  assert.deepEqual(
    [code, /No test or story has `no_such` in its name/.test(err)],
    [1, true],
  );
});

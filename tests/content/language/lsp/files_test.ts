import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { testWithPermissions } from "../../../support/permissions.ts";
import { ROOT, tempFolder } from "../../../support/program.ts";
import { Editor, textIn, uriOf } from "./editor.ts";

const CHATTER = "chatter hello\n  say as speaker: {ahoy}\nend\n";
const AHOY = "words ahoy\n  - Ho.\nend\n";
const MISSING = /^There is nothing named `ahoy`/, NONE = /^$/;

testWithPermissions("diagnostics follow the disk and the buffers", async (t) => {
  await using folder = await tempFolder("lore é ");
  const pathOf = (name: string) => join(folder.path, name), chatter = uriOf(pathOf("chatter.lore"));
  await Deno.writeTextFile(pathOf("chatter.lore"), CHATTER);
  for (const ignored of ["node_modules", ".git"]) {
    await Deno.mkdir(pathOf(ignored));
    await Deno.writeTextFile(pathOf(`${ignored}/ahoy.lore`), AHOY);
  }
  await using editor = new Editor();
  await editor.begin(folder.path);

  await t.step("a closed file is checked", async () => {
    const [{ range, severity }] = await editor.sees(chatter, MISSING);
    assert.deepEqual([textIn(CHATTER, range), severity], ["ahoy", 1]);
  });
  await t.step("a file is created in a new folder, changed and deleted", async () => {
    const ahoy = pathOf("new/deep/ahoy.lore");
    await Deno.mkdir(pathOf("new/deep"), { recursive: true });
    await Deno.writeTextFile(ahoy, AHOY);
    await editor.sees(chatter, NONE);
    await Deno.writeFile(ahoy, Buffer.from(`\uFEFF${AHOY.replace("ahoy", "ahoi")}`, "utf16le"));
    await editor.sees(chatter, /Did you mean `ahoi`/);
    await Deno.writeFile(ahoy, Buffer.from("# caf\xe9\n", "latin1"));
    await editor.sees(uriOf(ahoy), /not valid UTF-8/);
    await Deno.remove(ahoy);
    await editor.sees(uriOf(ahoy), NONE);
  });
  await t.step("a folder is moved out and back", async () => {
    await Deno.writeTextFile(pathOf("new/ahoy.lore"), AHOY);
    await editor.sees(chatter, NONE);
    await Deno.rename(pathOf("new"), pathOf(".away"));
    await editor.sees(chatter, MISSING);
    await Deno.rename(pathOf(".away"), pathOf("new"));
    await editor.sees(chatter, NONE);
  });
  await t.step("a buffer stands in for its file until it is closed", async () => {
    const uri = uriOf(pathOf("new/ahoy.lore"));
    await editor.open(uri, AHOY);
    await editor.tell("textDocument/didChange", {
      textDocument: { uri, version: 2 },
      contentChanges: [{
        range: { start: { line: 0, character: 6 }, end: { line: 0, character: 7 } },
        text: "w",
      }],
    });
    await editor.sees(chatter, /Did you mean `whoy`/);
    await editor.tell("textDocument/didClose", { textDocument: { uri } });
    await editor.sees(chatter, NONE);
  });
  await t.step("an unsaved buffer counts, and an old version does not", async () => {
    await editor.open("git:/new/ahoy.lore?HEAD", AHOY);
    await editor.open("untitled:Untitled-1", AHOY);
    await editor.sees("untitled:Untitled-1", /declared already/);
    assert.equal(editor.diagnostics.has("git:/new/ahoy.lore?HEAD"), false);
  });
  await t.step("folders join and leave the workspace", async () => {
    await using other = await tempFolder();
    const path = join(other.path, "a.lore"), folders = [{ uri: uriOf(other.path), name: "other" }];
    const change = (event) => editor.tell("workspace/didChangeWorkspaceFolders", { event });
    await Deno.writeTextFile(path, "nonsense here\n");
    await change({ added: folders, removed: [] });
    await editor.sees(uriOf(path), /outside any declaration/);
    await change({ added: [], removed: folders });
    await editor.sees(uriOf(path), NONE);
  });
  await t.step("too many folders get a warning", async () => {
    for (let count = 0; count < 2_000; count++) {
      Deno.mkdirSync(pathOf(`.many/${count}`), { recursive: true });
    }
    await Deno.rename(pathOf(".many"), pathOf("many"));
    await editor.until(() => editor.warnings.length > 0);
    assert.match(editor.warnings[0], /first 2000 folders/);
  });
  assert.equal(await editor.leave(), 0);
});

testWithPermissions("the shipped content counts once in the game's own folder", async () => {
  await using folder = await tempFolder();
  const link = join(folder.path, "game"), items = join(link, "content/lore/items/materials.lore");
  await Deno.symlink(ROOT, link);
  await using editor = new Editor([Deno.execPath(), "task", "lore", "lsp"]);
  await editor.begin(link);
  await editor.open(uriOf(items), await Deno.readTextFile(items));
  await editor.sees(uriOf(items), NONE);
  await editor.ask("textDocument/documentSymbol", { textDocument: { uri: uriOf(items) } });
  assert.deepEqual([...editor.diagnostics], [[uriOf(items), []]]);
});

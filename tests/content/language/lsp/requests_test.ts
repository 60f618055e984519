import assert from "node:assert/strict";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { testWithPermissions } from "../../../support/permissions.ts";
import { tempFolder } from "../../../support/program.ts";
import { edited, Editor, positionIn, textIn, uriOf } from "./editor.ts";

const ZOE = "zoe\u0308";
/** With a byte order mark, CRLF, tabs, emoji, a decomposed accent and three scripts. */
const TALK = [
  "\uFEFFchatter 挨拶",
  `\tcast ${ZOE} as person who lives with speaker # ![x](y) \`\`\``,
  `\tsay as speaker: 👩‍🌾 {${ZOE}'s age}, 𠮷 {Привет} {привет} привет.`,
  "end",
  "",
].join("\r\n");
const TABLE = "words привет\r\n  - 😀 Ho.\r\nend\r\n";

const CAPABILITIES = {
  textDocument: {
    hover: { contentFormat: ["markdown"] },
    completion: { completionItem: { snippetSupport: true } },
    documentSymbol: { hierarchicalDocumentSymbolSupport: true },
  },
};

testWithPermissions("an editor's requests are answered at the right places", async (t) => {
  await using folder = await tempFolder();
  const uri = uriOf(join(folder.path, "talk.lore")), table = join(folder.path, "table.lore");
  await Deno.writeTextFile(table, `\uFEFF${TABLE}`);
  await using editor = new Editor();
  const { capabilities } = await editor.begin(folder.path, CAPABILITIES);
  await editor.open(uri, TALK);
  const ask = (method: string, more = {}) =>
    editor.ask(`textDocument/${method}`, { textDocument: { uri }, ...more });
  const askAt = (method: string, words: string, more = {}) =>
    ask(method, { position: positionIn(TALK, TALK.indexOf(words) + 1), ...more });
  let version = 1;
  const type = (text: string) =>
    editor.tell("textDocument/didChange", {
      textDocument: { uri, version: ++version },
      contentChanges: [{ text }],
    });

  await t.step("diagnostics", async () => {
    const faulty = TALK.replace("{привет}", "{привт}");
    await type(faulty);
    const [{ range }] = await editor.sees(uri, /Did you mean `привет`/);
    assert.equal(textIn(faulty, range), "привт");
    await type(`words unused\n${"- {nobody}\n".repeat(599)}end\n`);
    assert.equal((await editor.sees(uri, /\n100 more from here on are not shown/)).length, 501);
    await type(TALK);
    await editor.sees(uri, /^$/);
  });
  await t.step("completion", async () => {
    const { textEdit } = (await askAt("completion", "age}")).find(({ label }) => label === "home");
    assert.equal(edited(TALK, [textEdit]), TALK.replace("age}", "homege}"));
    const items = await ask("completion", { position: positionIn(TALK, TALK.length) });
    const quest = items.find(({ label }) => label === "quest");
    assert.equal(quest.insertTextFormat, 2);
    assert.match(quest.textEdit.newText, /^quest \$\{1:new_quest\}\n[^]+\{giver\\\}/);
    assert.deepEqual(await askAt("completion", "привет."), []);
  });
  await t.step("hover, in which a writer's line stays text", async () => {
    const { contents, range } = await askAt("hover", `${ZOE}'s`);
    assert.equal(textIn(TALK, range), ZOE);
    assert.match(contents.value, /is a person.*\n````lore\ncast .* # !\[x\]\(y\) ```\n````$/);
    assert.equal(await askAt("hover", "привет."), null);
  });
  await t.step("definition, in the workspace and in the shipped content", async () => {
    const found = await askAt("definition", "Привет");
    assert.deepEqual([found.uri, textIn(TABLE, found.range)], [uriOf(table), "привет"]);
    await type(TALK.replace("Привет", "omen"));
    const omen = await askAt("definition", "Привет");
    assert.equal(textIn(await Deno.readTextFile(fileURLToPath(omen.uri)), omen.range), "omen");
    await type(TALK);
    assert.equal(await askAt("definition", "speaker"), null);
  });
  await t.step("references", async () => {
    const find = async (includeDeclaration: boolean) =>
      (await askAt("references", "Привет", { context: { includeDeclaration } }))
        .map((found) => textIn(found.uri === uri ? TALK : TABLE, found.range));
    assert.deepEqual(await find(false), ["Привет", "привет"]);
    assert.deepEqual(await find(true), ["привет", "Привет", "привет"]);
  });
  await t.step("rename", async () => {
    assert.equal(textIn(TALK, (await askAt("prepareRename", `${ZOE}'s`)).range), ZOE);
    const role = await askAt("rename", ZOE, { newName: "ann" });
    assert.equal(edited(TALK, role.changes[uri]), TALK.replaceAll(ZOE, "ann"));
    const { changes } = await askAt("rename", "Привет", { newName: "hail" });
    assert.equal(edited(TALK, changes[uri]), TALK.replace("{Привет} {привет}", "{Hail} {hail}"));
    assert.equal(edited(TABLE, changes[uriOf(table)]), TABLE.replace("привет", "hail"));
    await assert.rejects(askAt("prepareRename", "speaker"), /`speaker` is built in/);
    await assert.rejects(askAt("rename", ZOE, { newName: "when" }), /a word of the language/);
    await assert.rejects(askAt("rename", "Привет", { newName: "omen" }), /declared already/);
  });
  await t.step("symbols", async () => {
    const [{ detail, selectionRange, range, children }] = await ask("documentSymbol");
    assert.deepEqual([detail, textIn(TALK, selectionRange)], ["chatter", "挨拶"]);
    assert.equal(textIn(TALK, range), TALK.trim());
    assert.deepEqual(children.map((child) => textIn(TALK, child.selectionRange)), [ZOE]);
  });
  await t.step("colours", async () => {
    const { data } = await ask("semanticTokens/full"), words: string[] = [];
    const { tokenTypes } = capabilities.semanticTokensProvider.legend, lines = TALK.split("\r\n");
    for (let at = 0, line = 0, column = 0; at < data.length; at += 5) {
      line += data[at];
      column = data[at + 1] + (data[at] ? 0 : column);
      words.push(`${lines[line].slice(column, column + data[at + 2])}=${tokenTypes[data[at + 3]]}`);
    }
    assert.deepEqual(words.slice(0, 4), [
      "chatter=keyword",
      "挨拶=class",
      "cast=keyword",
      `${ZOE}=variable`,
    ]);
    assert.deepEqual(words.slice(-4), [
      "привет=class",
      "}=operator",
      " привет.=string",
      "end=keyword",
    ]);
  });
  await t.step("formatting keeps the line ends, and leaves what it cannot read", async () => {
    const format = async (text: string) => {
      await type(text);
      return await ask("formatting", { options: { tabSize: 8, insertSpaces: false } });
    };
    const tidy = TALK.slice(1).replaceAll("\t", "  ").replace(`cast ${ZOE}`, "cast zoë");
    assert.equal(edited(TALK, await format(TALK)), tidy);
    assert.equal(edited(tidy.trim(), await format(tidy.trim())), tidy);
    assert.deepEqual(await format(tidy), []);
    assert.deepEqual(await format(TALK.replace("end", "")), []);
  });
  await t.step("a file that is unknown, or a place past the end, has no answers", async () => {
    const position = { line: 99, character: 99 };
    assert.equal(await ask("hover", { position }), null);
    assert.equal(await ask("hover", { position, textDocument: { uri: "file://%zz" } }), null);
  });
  assert.equal(await editor.leave(), 0);
});

testWithPermissions("a plain editor with no folder gets plain answers", async () => {
  await using editor = new Editor();
  await editor.begin(null);
  const textDocument = { uri: "untitled:a" }, position = { line: 4, character: 0 };
  await editor.open(textDocument.uri, "words w\n  given who as person\n  - {who}\nend\n");
  const symbols = await editor.ask("textDocument/documentSymbol", { textDocument });
  assert.deepEqual(symbols.map((s) => [s.name, s.containerName]), [["w", undefined], ["who", "w"]]);
  const items = await editor.ask("textDocument/completion", { textDocument, position });
  const quest = items.find(({ label }) => label === "quest");
  assert.match(quest.textEdit.newText, /^quest new_quest\n/);
  assert.equal(quest.documentation.kind, "plaintext");
});

import assert from "node:assert/strict";
import {
  headlineOf,
  KEYWORD_USAGES,
  readLoreFiles,
  SHIPPED_LORE,
  verbOf,
  Workspace,
} from "../../../content/language/mod.ts";
import { referenceOf } from "../../../content/language/reference/mod.ts";
import { runTest } from "../../../content/language/rehearsal/mod.ts";
import { KEYWORD_DOCS } from "../../../content/language/service/keywords.ts";
import { findDeclaration } from "../../../sim/lore/mod.ts";
import { VOCABULARY } from "../../../sim/story/mod.ts";
import page from "../../../docs/lore-reference.md" with { type: "text" };
import { testWithPermissions as test } from "../../support/permissions.ts";
import { runCli } from "../../support/program.ts";
import { SETTING, settingsOf, withBlock } from "./examples.ts";

const { declarations, nouns, properties, relations, preferences, triggers, effects } = VOCABULARY;
const PHRASES = [...relations, ...preferences, ...triggers, ...effects];
const STALE = "docs/lore-reference.md is stale. Renew it with: " +
  "deno task -q lore reference > docs/lore-reference.md";

async function shippedText() {
  const files = await readLoreFiles([SHIPPED_LORE]);
  return files.map((file) => "bytes" in file && new TextDecoder().decode(file.bytes)).join("\n");
}

/** Some fields suit only a weapon, say: those are tried in a shipped block that has the like. */
function* inShippedBlocks(shipped: string, kind: string, field) {
  const like = new RegExp(`^  ${verbOf(field)}\\b.*$`, "m");
  for (const [block] of shipped.matchAll(new RegExp(`^${kind} [^]*?^end$`, "gm"))) {
    if (like.test(block)) yield block.replace(like, field.example);
  }
}

/** Checks some lore together with the shipped content, in place of any that has the same head. */
async function checker() {
  const workspace = new Workspace(), shipped = await shippedText();
  let held = "";
  return (text: string) => {
    // The shipped content is long, so it is read again only when an example changes it.
    const replaces = shipped.includes(`${text.split("\n")[0]}\n`);
    const all = replaces ? withBlock(shipped, `${text}\n`) : shipped;
    if (all !== held) workspace.setFile("all.lore", held = all);
    workspace.setFile("example.lore", replaces ? "" : `${text}\n`);
    const { lore, faults } = workspace.check();
    // An example stands alone, so nothing uses what it names.
    return { lore, faults: faults.filter(({ text }) => !/never used/.test(text)).map(headlineOf) };
  };
}

/** The block with a field added, or put in place of each line that starts with the same word. */
function withField(block: string, field): string[] {
  const lines = block.split("\n"), verb = verbOf(field);
  const alike = [...lines.keys()].filter((at) => lines[at].trim().split(/[ :]/)[0] === verb);
  return [
    lines.toSpliced(1, 0, field.example),
    ...alike.map((at) => lines.with(at, field.example)),
    // The endings of patronymics come together or not at all.
    [lines[0], ...new Set([...PATRONYMICS, field.example]), ...lines.slice(1)],
  ].map((each) => each.join("\n")).filter((text) => text.includes(field.example));
}

const PATRONYMICS = declarations.flatMap(({ fields = [] }) => fields)
  .filter(({ form }) => form[1] === "add").map(({ example }) => example);

/** The setting, with a section in place of its own of that name. */
function withSection(section: string): string {
  const bare = SETTING.replaceAll(/^ *@\n/gm, ""), [head] = section.split("\n");
  if (!section.includes("\n")) return bare.replace(`  ${head}\n`, "").replace("\n", `\n${head}\n`);
  return withBlock(bare, `${section}\n`);
}

Deno.test("the committed reference is the one that the vocabulary gives", () => {
  assert.ok(page === `${referenceOf(VOCABULARY)}\n`, STALE);
});

test("lore reference prints that page", async () => {
  assert.ok((await runCli("lore", "reference")).stdout === page, STALE);
});

Deno.test("the reference leaves out no entry of the vocabulary", () => {
  const sections = declarations.flatMap(({ sections = [] }) => sections);
  const kinds = [...declarations, ...sections], fields = kinds.flatMap(({ fields = [] }) => fields);
  const shown = page.replaceAll("\\|", "|");
  for (const { doc, example } of [...kinds, ...fields, ...properties, ...PHRASES]) {
    assert.ok(shown.includes(doc) && shown.includes(example), example);
  }
  for (const { name } of nouns) assert.ok(shown.includes(`| \`${name.toUpperCase()}\` `), name);
});

test("every example in the reference compiles with no error or warning", async () => {
  const check = await checker(), shipped = await shippedText();
  const assertSound = (example: string, settings: Iterable<string>) => {
    const faults: string[] = [];
    for (const text of settings) {
      const found = check(text).faults;
      if (found.length === 0) return;
      faults.push(found[0]);
    }
    assert.fail([example, ...faults].join("\n"));
  };
  for (const { example } of [...nouns, ...properties, ...PHRASES]) {
    assertSound(example, settingsOf(example));
  }
  for (const word of KEYWORD_USAGES.keys()) {
    const { example } = KEYWORD_DOCS.get(word)!, settings = [...settingsOf(example)];
    // These may cast the giver themselves, or lead to a step of another name.
    assertSound(example, [
      ...settings,
      ...settings.map((text) => text.replace("  cast giver as person\n", "")),
      ...settings.map((text) => text.replaceAll(/ fetch$/gm, " deliver")),
    ]);
  }
  for (const { kind, example, fields = [], sections = [] } of declarations) {
    assertSound(example, [example]);
    const host = kind === "quest" ? withSection("flag warned") : example;
    for (const field of fields) {
      const others = inShippedBlocks(shipped, kind, field);
      assertSound(field.example, [...withField(host, field), ...others]);
    }
    for (const section of sections) {
      // It takes the place of the section with its own first line, or else of one with no name.
      const head = section.example.split("\n")[0];
      const old = new RegExp(
        `^ +${example.includes(` ${head}\n`) ? head : "\\w+"}\\n[^]*?end$`,
        "m",
      );
      const within = (text: string) =>
        kind === "quest"
          ? withSection(text)
          : ["chapter", "prologue", "encounter"].includes(kind)
          ? section.isOneLine
            ? example.replace(`  ${text}\n`, "").replace("\n", `\n${text}\n`)
            : withBlock(example, `${text}\n`)
          : example.replace(old, text);
      assertSound(section.example, [within(section.example)]);
      for (const field of section.fields ?? []) {
        assertSound(field.example, withField(section.example, field).map(within));
      }
    }
  }
});

test("the reference's example of a test passes", async () => {
  const { example } = declarations.find(({ kind }) => kind === "test")!;
  const lore = (await checker())(example).lore!;
  const declaration = findDeclaration(lore, example.split(/\s/)[1])!;
  assert.equal(runTest(lore, declaration, { seed: "lore", isFull: false }).failure, null);
});

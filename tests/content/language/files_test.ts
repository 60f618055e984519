import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { headlineOf, LIMITS, readWorkspace, SHIPPED_LORE } from "../../../content/language/mod.ts";
import { checkTrial, loreWith, TRIAL } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";

const CLEAN = `# A note.
words café
  - (3) Глеб’s well
    ... and é
end

snippet привет
  given who as person
  let load be 2-4 timber
  if who's age is at least 30 then tell player: {café} {load}
end
`;

const utf16 = (text: string) => Buffer.from(text, "utf16le");

const FORMS: Record<string, string | Uint8Array> = {
  "a byte order mark": Buffer.from(`\uFEFF${CLEAN}`),
  "a byte order mark that was decoded": `\uFEFF${CLEAN.replace("snippet", "\uFEFFsnippet")}`,
  "CRLF": CLEAN.replaceAll("\n", "\r\n"),
  "CR": CLEAN.replaceAll("\n", "\r"),
  "no last line end": CLEAN.trimEnd(),
  "UTF-16": utf16(`\uFEFF${CLEAN}`),
  "UTF-16 with no mark": utf16(CLEAN),
  "big-endian UTF-16": utf16(`\uFEFF${CLEAN}`).swap16(),
  "tabs": CLEAN.replaceAll("  ", "\t"),
  "no indentation": CLEAN.replace(/^ +/gm, ""),
  "no-break spaces": CLEAN.replaceAll(" ", "\u00A0"),
  "trailing spaces": CLEAN.replaceAll("\n", " \t\n"),
  "a line of spaces": CLEAN.replace("\n\n", "\n   \n"),
  "a word processor's marks": CLEAN.replace("- (", "– (").replace("2-4", "2–4").replace("'s", "’s")
    .replace("...", "…"),
  "a bullet": CLEAN.replace("- (", "• ("),
  "capitals": CLEAN.replace("words café", "Words CAFÉ").replace("if who's", "IF Who'S").replaceAll(
    "end",
    "END",
  ).replace("привет", "Привет"),
  "decomposed accents": CLEAN.normalize("NFD"),
};

const compiled = async (content: string | Uint8Array) =>
  (await loreWith(content)).declarations.filter(({ file }) => file === TRIAL);

for (const [form, content] of Object.entries(FORMS)) {
  test(`a file with ${form} reads as the clean one does`, async () => {
    const clean = await compiled(CLEAN);
    assert.equal(clean.length, 2);
    assert.deepEqual(await compiled(content), clean);
  });
}

test("blank lines mean nothing, wherever they are", async () => {
  const [table] = await compiled("words a\n\n  - owl\n   \n\t\n  - bell\n \nend");
  assert.deepEqual(table.entries.map(({ prose }) => prose.pieces), [["owl"], ["bell"]]);
});

test("a file that cannot be read for certain is refused, with its cause", async () => {
  const refusals: [Uint8Array | string, RegExp][] = [
    [
      Buffer.from("words a\n  - café\nend\n", "latin1"),
      /^trial\.lore:2:1: error: .*Windows-1252.*UTF-8/,
    ],
    [Buffer.from("PK\x03\x04rest"), /word processor/],
    [Buffer.from("{\\rtf1 words"), /rich text/],
    [Buffer.from([0xff, 0xfe, 0, 0, 65, 0, 0, 0]), /UTF-32/],
    [" ".repeat(LIMITS.fileBytes + 1), /larger than 8 MB/],
  ];
  for (const [content, message] of refusals) {
    const { lore, faults } = await checkTrial(content);
    assert.deepEqual([lore, faults.length], [null, 1]);
    assert.match(headlineOf(faults[0]), message);
  }
});

test("folders are read in order, each file once, past hidden files and looping links", async () => {
  const folder = await Deno.makeTempDir();
  try {
    await Deno.mkdir(`${folder}/inner`);
    const files = {
      "b.lore": "b",
      "inner/c.LORE": "c",
      "d.lore.txt": "d",
      ".#b.lore": "b",
      "notes.txt": "b",
    };
    for (const [path, name] of Object.entries(files)) {
      await Deno.writeTextFile(`${folder}/${path}`, `words ${name}\n- x\nend`);
    }
    await Deno.symlink(folder, `${folder}/inner/loop`);
    const paths = [SHIPPED_LORE, folder, `${folder}/b.lore`],
      workspace = await readWorkspace(paths);
    const last = (count: number) =>
      workspace.check().lore?.declarations.slice(-count).map(({ name }) => name);
    assert.deepEqual(last(3), ["b", "d", "c"]);
    await Deno.rename(`${folder}/d.lore.txt`, `${folder}/a.lore`);
    await readWorkspace(paths, workspace);
    assert.deepEqual(last(3), ["d", "b", "c"]);
    const { lore, faults } = (await readWorkspace([SHIPPED_LORE, `${folder}/missing`], workspace))
      .check();
    assert.deepEqual([lore, faults.map(({ text }) => text)], [null, [
      "There is no such file or folder.",
    ]]);
  } finally {
    await Deno.remove(folder, { recursive: true });
  }
});

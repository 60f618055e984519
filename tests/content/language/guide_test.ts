import assert from "node:assert/strict";
import { headlineOf } from "../../../content/language/mod.ts";
import page from "../../../docs/lore-language.md" with { type: "text" };
import { checkTrial } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { settingsOf } from "./examples.ts";

const TABLE = "words greeting\ngiven giver as person\n- Hello, {giver}.\nend";

/** Slots, and phrases of several words. Forms with capitals or dots in them are not examples. */
function snippetsOf(text: string): string[] {
  return [...text.matchAll(/`([^`\n]+)`/g)].map(([, code]) => code.replaceAll("\\|", "|"))
    .filter((code) => /^[{[]./.test(code) || code.includes(" ") && !/[A-Z]{2}|\.\.\./.test(code));
}

/** The whole lines that a snippet may be a part of. */
function linesWith(code: string): string[] {
  return [
    code,
    `${code} then fail`,
    `tell player: ${code}`,
    `require ${code}`,
    `require giver ${code}`,
    `words trial_words\n- plain\n${code}\nend`,
  ];
}

/** Those that name a construct and stop short of being one. */
const NAMES = ["otherwise if", "step offer", "go to"];

async function faultsOf(text: string): Promise<string[]> {
  const { faults } = await checkTrial(`${text}\n${TABLE}`);
  return faults.filter(({ text }) => !/never used/.test(text)).map(headlineOf);
}

test("every example in the sentences and tables of the writers' guide compiles", async () => {
  const snippets = snippetsOf(page.slice(page.indexOf("## Prose"), page.indexOf("## Tools")));
  assert.ok(snippets.length > 30);
  for (const code of snippets.filter((code) => !NAMES.includes(code))) {
    // One that names a role or a counter of the setting stands in for that line.
    const own = new RegExp(
      `^  ${RegExp.escape(code.split(" ").slice(0, 2).join(" "))}\\b.*\\n`,
      "m",
    );
    const texts = linesWith(code).flatMap((line) => [...settingsOf(line)]);
    let isSound = false;
    for (const text of [...texts, ...texts.map((text) => text.replace(own, ""))]) {
      isSound ||= (await faultsOf(text)).length === 0;
    }
    assert.ok(isSound, code);
  }
});

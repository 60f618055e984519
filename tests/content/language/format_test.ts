import assert from "node:assert/strict";
import fc from "fast-check";
import { formatLore, tokensOf } from "../../../content/language/mod.ts";
import { shippedWorkspace } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { babble, mangled, shippedQuests } from "./mangling.ts";

function formatted(text: string): string | null {
  const result = formatLore("a.lore", text);
  return "text" in result ? result.text : null;
}

const tokens = (text: string) =>
  text.split(/\r\n?|\n/).flatMap(tokensOf).map(({ shape, text }) =>
    ["w", "0", "t", "#"].includes(shape) ? text : shape
  );

Deno.test("the formatter sets layout and case, and leaves prose and comments as typed", () => {
  const messy =
    "\uFEFF\r\n#  Note\r\nSNIPPET  A\r\nIF Who’s age is 2 – 4 # Why\r\n\r\n\r\nTell player :Keep  \\{This\\} # “too”\r\n…And {This}\r\n# last\r\n\r\nOtherwise\r\nEnd\r\nend\r\nwords b\r\n•( 3 )x\\ \r\nend";
  assert.equal(
    formatted(messy),
    `#  Note
snippet a
  if who's age is 2-4 # Why

    tell player: Keep  \\{This\\} # “too”
      ... And {This}
    # last
  otherwise
  end
end

words b
  - (3) x\\ 
end
`,
  );
});

Deno.test("a file whose blocks cannot be read is not formatted", () => {
  assert.equal(formatted("words a\n- owl\n"), null);
  assert.equal(formatted("words a\n- [owl\nend"), null);
});

Deno.test("formatting keeps every token of any prose, and a second run changes nothing", () => {
  fc.assert(
    fc.property(babble, fc.constantFrom("- ", "say: ", "", "# "), (text, lead) => {
      const source = `words a\n${lead}${text}\nend`, once = formatted(source);
      fc.pre(once !== null);
      assert.deepEqual(tokens(once), tokens(source));
      assert.equal(formatted(once), once);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("formatting keeps the comments and the meaning of real lore, however it was typed", async () => {
  const workspace = await shippedWorkspace(), texts = await shippedQuests();
  for (const path of workspace.paths) {
    if (/quests|fighting|chatter.family/.test(path)) workspace.removeFile(path);
  }
  const meaning = (text: string) => {
    workspace.setFile("a.lore", text);
    const { lore, faults } = workspace.check(),
      unplaced = (key: string, value: unknown) =>
        /^(line|firstLine)$/.test(key) ? undefined : value;
    return [JSON.stringify(lore, unplaced), faults.length];
  };
  let sound = 0;
  fc.assert(
    fc.property(
      mangled([texts.join("\n")], 2),
      fc.constantFrom("", "\t", "     "),
      (slipped, indent) => {
        const text = slipped.replace(/^ +/gm, indent), once = formatted(text);
        fc.pre(once !== null);
        assert.deepEqual(tokens(once), tokens(text));
        assert.equal(formatted(once), once);
        assert.deepEqual(meaning(once), meaning(text));
        sound += Number(workspace.check().lore !== null);
      },
    ),
    { seed: 4, numRuns: 24 },
  );
  assert.ok(sound >= 3, `${sound}`);
});

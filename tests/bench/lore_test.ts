import assert from "node:assert/strict";
import { isError, Workspace } from "../../content/language/portable.ts";
import { VOCABULARY } from "../../sim/story/mod.ts";
import { distinctShare, linesIn } from "./lore.ts";
import { writeLore } from "./lore_corpus.ts";
import { edited, EDITS } from "./lore_edits.ts";
import { Pen } from "./lore_prose.ts";

Deno.test("the lore benchmark's corpus is sound, varied and of every kind, and its edits do as they say", () => {
  const text = writeLore(1_500, 2).join(""), workspace = new Workspace();
  workspace.setFile("a.lore", text);
  const { lore, faults } = workspace.check();
  assert.deepEqual(faults.filter(isError), []);
  assert.deepEqual(
    new Set(lore!.declarations.map(({ kind }) => kind)),
    new Set(VOCABULARY.declarations.map(({ kind }) => kind)),
  );
  assert.ok(distinctShare(linesIn([text])) > 0.7);
  for (const [name, edit] of Object.entries(EDITS)) {
    workspace.setFile("a.lore", edited([text], edit, new Pen(1)).text);
    assert.equal(workspace.check().lore === null, edit.breaks, name);
    assert.notDeepEqual(workspace.check().lore, lore, name);
    workspace.setFile("a.lore", text);
    assert.deepEqual(workspace.check().lore, lore, name);
  }
});

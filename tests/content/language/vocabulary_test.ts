import assert from "node:assert/strict";
import {
  headlineOf,
  readWorkspace,
  SHIPPED_LORE,
  Workspace,
} from "../../../content/language/mod.ts";
import { Random } from "../../../sim/core/mod.ts";
import {
  type BlockKind,
  type Context,
  declaredNoun,
  Draft,
  effect,
  field,
  findDeclaration,
  getField,
  joinVocabularies,
  perform,
  relation,
  Run,
  whole,
} from "../../../sim/lore/mod.ts";
import { VOCABULARY } from "../../../sim/story/mod.ts";
import { checkTrial, TRIAL } from "../../support/lore.ts";
import { testWithPermissions as test } from "../../support/permissions.ts";
import { settingsOf } from "./examples.ts";

const withSections = (
  kind: BlockKind,
): BlockKind[] => [kind, ...(kind.sections ?? []).flatMap(withSections)];
const KINDS = VOCABULARY.declarations.flatMap(withSections);
const { nouns, properties, relations, preferences, triggers, effects } = VOCABULARY;

Deno.test("every entry of the vocabulary has its own id and a sentence of documentation", () => {
  const phrases = [...properties, ...relations, ...preferences, ...triggers, ...effects];
  assert.equal(new Set(phrases.map(({ id }) => id)).size, phrases.length);
  assert.equal(new Set(nouns.map(({ name }) => name)).size, nouns.length);
  for (
    const { doc } of [
      ...phrases,
      ...nouns,
      ...KINDS,
      ...KINDS.flatMap(({ fields }) => fields ?? []),
    ]
  ) {
    assert.match(doc, /^[A-Z`].*\.$/);
  }
});

test("the example of every noun and phrase checks, and uses what it is an example of", async () => {
  for (
    const entry of [...nouns, ...properties, ...relations, ...preferences, ...triggers, ...effects]
  ) {
    let isSound = false, errors: string[] = [];
    for (const text of settingsOf(entry.example)) {
      const { lore, faults } = await checkTrial(text);
      errors = errors.concat(
        faults.filter(({ severity }) => severity === "error").map(headlineOf).slice(0, 1),
      );
      const compiled = JSON.stringify(
        lore?.declarations.filter(({ file }) => file === TRIAL) ?? null,
      );
      isSound = !!lore && (!("id" in entry) || compiled.includes(JSON.stringify(entry.id)));
      if (isSound) break;
    }
    assert.ok(isSound, [entry.example, ...errors].join("\n"));
  }
});

test("a system adds a declaration, a section, a noun, a relation and an effect through the tables alone", async () => {
  const doc = { doc: "", example: "" },
    BOGEY = declaredNoun("bogey", doc),
    TEMPER = field(["temper", whole(1, 9)], { ...doc, required: true });
  const smitten: string[] = [];
  const vocabulary = joinVocabularies<never>(VOCABULARY, {
    nouns: [BOGEY],
    declarations: [{
      ...doc,
      kind: "bogey",
      fields: [TEMPER],
      sections: [{ ...doc, kind: "bribe", holds: ["actions"] }],
    }],
    relations: [
      relation([BOGEY, "sulks"], {
        ...doc,
        holds: ({ lore }: Context, id) => getField(findDeclaration(lore, id)!, TEMPER) > 5,
      }),
    ],
    effects: [
      effect(["appease", BOGEY], { ...doc, apply: (_: Context, id) => void smitten.push(id) }),
    ],
  });
  const workspace = await readWorkspace([SHIPPED_LORE], new Workspace(vocabulary));
  const text =
    "bogey mild\ntemper 1\nend\nbogey ferrywoman\ntemper 7\nbribe toll\nfor each god as bogey who does not sulk then appease god\nend\nend";
  workspace.setFile(TRIAL, text.replace("appease", "apease"));
  assert.match(workspace.check().faults.map(headlineOf).join(), /Did you mean `appease`/);
  workspace.setFile(TRIAL, text);
  const lore = workspace.check().lore!, ferrywoman = findDeclaration(lore, "ferrywoman")!;
  const context = { lore, now: () => 0, draft: new Draft() } as never;
  perform(
    new Run(ferrywoman, { context, vocabulary, random: new Random(1) }),
    ferrywoman.sections[0].body,
    { roles: new Map(), choices: [] },
  );
  assert.deepEqual(smitten, ["mild"]);
});

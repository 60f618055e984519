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

const withSections = (
  kind: BlockKind,
): BlockKind[] => [kind, ...(kind.sections ?? []).flatMap(withSections)];
const KINDS = VOCABULARY.declarations.flatMap(withSections);
const { nouns, properties, relations, preferences, triggers, effects } = VOCABULARY;

/** A quest with the roles that examples speak of, and a test. Each `@` is a place to try one. */
const SETTING = `quest setting
  cast giver as person
  cast wood as place
  let order be 2 timber
  counter kills
  flag warned
  @
  title: x
  about: x
  step offer
    choice: x
      @
      go to fetch
    end
  end
  step fetch
    aim: x
    when player cuts pot then succeed
    @
  end
end
snippet feed
  given guest as person
end
test setting_test
  cast anna as person
  @
end`;

function* settingsOf(example: string) {
  const parts = SETTING.split("@");
  for (let gap = 1; gap < parts.length; gap++) {
    yield parts.slice(0, gap).join("") + example + parts.slice(gap).join("");
  }
  yield example;
}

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

test("the example of every declaration, section and field checks", async () => {
  // An example stands alone, so it may repeat what its setting or the shipped content has, or lack the rest.
  const excused = /already|said twice|needs a line|cannot be reached|needs either/;
  const errorsIn = async (text: string) =>
    (await checkTrial(text)).faults.filter(({ severity, text }) =>
      severity === "error" && !excused.test(text)
    ).map(headlineOf);
  for (const kind of KINDS) {
    const isSection = !VOCABULARY.declarations.includes(kind), [atTop] = settingsOf(kind.example);
    assert.deepEqual(await errorsIn(isSection ? atTop : kind.example), []);
    for (const { example } of kind.fields ?? []) {
      const [inQuest, , inStep] = settingsOf(example);
      const text = isSection
        ? inStep
        : kind.kind === "quest"
        ? inQuest
        : kind.example.replace("\n", `\n${example}\n`);
      assert.deepEqual(await errorsIn(text), [], example);
    }
  }
});

test("a system adds a declaration, a section, a noun, a relation and an effect through the tables alone", async () => {
  const doc = { doc: "", example: "" },
    DEITY = declaredNoun("deity", doc),
    TEMPER = field(["temper", whole(1, 9)], { ...doc, required: true });
  const smitten: string[] = [];
  const vocabulary = joinVocabularies<never>(VOCABULARY, {
    nouns: [DEITY],
    declarations: [{
      ...doc,
      kind: "deity",
      fields: [TEMPER],
      sections: [{ ...doc, kind: "rite", holds: ["actions"] }],
    }],
    relations: [
      relation([DEITY, "sulks"], {
        ...doc,
        holds: ({ lore }: Context, id) => getField(findDeclaration(lore, id)!, TEMPER) > 5,
      }),
    ],
    effects: [
      effect(["appease", DEITY], { ...doc, apply: (_: Context, id) => void smitten.push(id) }),
    ],
  });
  const workspace = await readWorkspace([SHIPPED_LORE], new Workspace(vocabulary));
  const text =
    "deity mild\ntemper 1\nend\ndeity ferrywoman\ntemper 7\nrite toll\nfor each god as deity who does not sulk then appease god\nend\nend";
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

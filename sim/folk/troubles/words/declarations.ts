import {
  type Declaration,
  type DeclarationKind,
  getField,
  type Lore,
  type Objection,
  type Statement,
} from "../../../lore/mod.ts";
import { foreignPhraseIn, nodesIn, phrasesOf } from "../../vocabulary/annals.ts";
import { ANNALIST_FIELDS, type Cause, TROUBLE_FIELDS } from "../declarations.ts";
import { OUTCOME, OUTCOME_ENDINGS, OUTCOME_VOCABULARY, troubleEnding } from "../outcomes.ts";
import { ANNALIST_ROLES, PROSE_VOCABULARY, TROUBLE_ROLES } from "../wording.ts";

const WITH_DECEASED: readonly Cause[] = ["death", "pawning", "carelessness"];

const KNOWN = { early: phrasesOf(PROSE_VOCABULARY), late: phrasesOf(OUTCOME_VOCABULARY) };

function alwaysEnds(body: readonly Statement[]): boolean {
  return body.some((line) =>
    line.op === "if"
      ? alwaysEnds(line.then) && alwaysEnds(line.otherwise)
      : line.op === "effect" && OUTCOME_ENDINGS.some(({ id }) => id === line.id)
  );
}

/** What is wrong with a line that is run with no player, and with only some of the roles. */
function checkLine(
  part: { line: number },
  { lore, known, knows }: { lore: Lore; known: Set<string>; knows(role: string): boolean },
): Objection[] {
  const { line } = part, inner = "args" in part && !("op" in part) ? part.args : part;
  const absent = nodesIn(inner).find(({ op, name }) => op === "role" && !knows(String(name)));
  if (absent) return [{ line, text: `\`${absent.name}\` is not known on this line of a trouble.` }];
  const foreign = foreignPhraseIn(inner, lore, known);
  return foreign ? [{ line, text: `No player is there, so this cannot use \`${foreign}\`.` }] : [];
}

function checkTrouble(trouble: Declaration, lore: Lore): Objection[] {
  const { amount, helped, thing } = TROUBLE_FIELDS;
  const hasDeceased = WITH_DECEASED.includes(getField(trouble, TROUBLE_FIELDS.cause));
  const without = (...unknown: string[]) => (role: string): boolean =>
    !unknown.includes(role) && (hasDeceased || role !== "deceased");
  const early = without("matter", "hero");
  const byField: Record<string, (role: string) => boolean> = {
    [amount.id]: () => false,
    [thing.id]: (role) => early(role) && role !== "thing" && Object.hasOwn(TROUBLE_ROLES, role),
    [helped.id]: without("cause"),
  };
  return [
    ...[...trouble.fields, ...trouble.entries, ...trouble.setup].flatMap((part) => {
      const knows = "id" in part && byField[part.id] || early;
      return checkLine(part, { lore, known: KNOWN.early, knows });
    }),
    ...trouble.sections.flatMap(({ body, line }) => [
      ...body.flatMap((part) =>
        checkLine(part, { lore, known: KNOWN.late, knows: without("hero", "cause") })
      ),
      ...alwaysEnds(body) ? [] : [{
        line,
        text: "Every way through an outcome needs a `mend`, a `worsen` or a `chronicle`.",
      }],
    ]),
  ];
}

export const TROUBLE_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "trouble",
  doc: "A kind of need from which quests come. One of its entries is drawn, to say why it arose.",
  example: troubleEnding("mend: They stopped."),
  provides: TROUBLE_ROLES,
  fields: Object.values(TROUBLE_FIELDS),
  holds: ["roles", "entries"],
  sections: [{
    kind: OUTCOME,
    doc: "What happens when the trouble has lasted its time and no player has taken it on.",
    example: "outcome\n  mend: It blew over.\nend",
    names: "none",
    required: true,
    holds: ["actions"],
  }],
  check: checkTrouble,
}, {
  kind: "annalist",
  doc: "What is written of any trouble, whatever its kind.",
  example: [
    "annalist",
    ...Object.values(ANNALIST_FIELDS).map(({ example }) => `  ${example}`),
    "end",
  ]
    .join("\n"),
  names: "none",
  provides: ANNALIST_ROLES,
  fields: Object.values(ANNALIST_FIELDS),
  check: ({ fields }, lore) =>
    fields.flatMap((part) => checkLine(part, { lore, known: KNOWN.early, knows: () => true })),
}];

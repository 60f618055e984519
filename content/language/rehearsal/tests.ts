import { countOf, Random } from "../../../sim/core/mod.ts";
import {
  type Condition,
  type Declaration,
  entryOf,
  evaluateAll,
  holds,
  keyOf,
  type Lore,
  type Performance,
  performOne,
  type Roles,
  Run,
  type Statement,
} from "../../../sim/lore/mod.ts";
import { type Holder, stockOf } from "../../../sim/folk/vocabulary.ts";
import {
  beginTelling,
  playerRole,
  SURVEY_STEPS,
  type Testing,
  VOCABULARY,
} from "../../../sim/story/mod.ts";
import { TestPlayer } from "./player.ts";

export interface TestResult {
  name: string;
  file: string;
  line: number;
  /** Where it went wrong, which may be in the quest under test. Null if it passed. */
  failure: { file: string; line: number; text: string } | null;
}

/** What was so instead, as far as the values of a relation show it. */
function evidenceOf(
  run: Run<Testing>,
  condition: Condition,
  { roles, player }: { roles: Roles; player: TestPlayer },
): string {
  if (condition.op === "not") return evidenceOf(run, condition.of, { roles, player });
  if (condition.op !== "relation") return "";
  const [subject, object] = evaluateAll(run, condition.args, roles),
    [, verb] = condition.id.split(" ");
  if (condition.id.startsWith("HOLDER has")) {
    const good = typeof object === "string" ? object : (object as { good: string }).good;
    return `The count of ${good} is ${countOf(stockOf(run.context, subject as Holder), good)}.`;
  }
  if (verb === "hears:") return `The player heard: ${player.heard.join(" / ") || "nothing."}`;
  if (verb === "says:") {
    return `Its aims are: ${
      player.stories.journalOf(player.hero).map(({ aim }) => aim).join(" / ") || "none."
    }`;
  }
  if (verb === "appears") return player.survey ?? "";
  return condition.id.startsWith("NUMBER") ? `It is ${keyOf(subject)}.` : "";
}

function playLine(
  run: Run<Testing>,
  statement: Statement,
  { place, player }: { place: Performance; player: TestPlayer },
): void {
  const { roles } = place, { draft } = run.context;
  run.line = statement.line;
  if (statement.op === "expect") {
    const { condition } = statement;
    const unmet = (condition.op === "and" ? condition.parts : [condition]).find((part) =>
      !holds(run, part, roles)
    );
    if (unmet) {
      throw new Error(
        `\`${unmet.text}\` is not so. ${evidenceOf(run, unmet, { roles, player })}`.trim(),
      );
    }
  } else if (statement.op === "suppose" && statement.condition.op === "trigger") {
    const { id, args } = statement.condition;
    const deed = entryOf(VOCABULARY.triggers, id).deedOf(
      run.context,
      ...evaluateAll(run, args, roles),
    );
    draft.commit();
    player.happen(deed);
  } else if (performOne(run, statement, place) === "refused") {
    const isCast = statement.op === "cast" || statement.op === "given";
    throw new Error(
      isCast ? `Nothing fits \`${statement.query.name}\`.` : "This cannot be done, or is not so.",
    );
  }
  draft.commit();
  player.settle();
}

/** Runs one `test` declaration in a small world of its own. */
export function runTest(
  lore: Lore,
  test: Declaration,
  options: { seed: string; isFull: boolean },
): TestResult {
  const player = new TestPlayer(lore, options),
    random = new Random(player.stage.seed.salt(test.name));
  const place: Performance = { roles: playerRole(player.hero), choices: [] };
  const result = { name: test.name, file: test.file, line: test.firstLine };
  for (const statement of test.body) {
    // A restart brings a new stage, so each line has a run of its own.
    const context: Testing = {
      ...beginTelling(player.stories.theatre, player.hero),
      rehearsal: player,
    };
    const run = new Run(test, { context, vocabulary: VOCABULARY, random, steps: SURVEY_STEPS });
    let failure: TestResult["failure"] = null;
    try {
      playLine(run, statement, { place, player });
    } catch (cause) {
      const { file, line, message } = run.fault(cause);
      failure = { file, line, text: message };
    }
    failure = player.stage.reported[0] ?? failure;
    if (failure) return { ...result, failure };
  }
  return { ...result, failure: null };
}

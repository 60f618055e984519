import {
  type Declaration,
  effect,
  joinVocabularies,
  perform,
  PROSE,
  type Vocabulary,
} from "../../lore/mod.ts";
import type { Round } from "../round.ts";
import { settleTrouble, type Settling } from "./settling.ts";
import type { Trouble, TroubleId } from "./trouble.ts";
import { type Backstage, backstageOf, PROSE_VOCABULARY, rolesOf, runBackstage } from "./wording.ts";
import { troubleActions } from "./words/actions.ts";

export const OUTCOME = "outcome";

interface Reckoning extends Backstage {
  stage: Round;
  matter: TroubleId;
}

/** A whole declaration, for the reference. */
export const troubleEnding = (line: string): string =>
  "trouble hiccups\n  arises from frailty\n  lasts 2-3 days\n  title: The Hiccups\n" +
  `  - {sufferer} laughed at dinner.\n  helped: {hero} said boo.\n  outcome\n    ${line}\n  end\nend`;

const ending = (
  verb: string,
  how: Pick<Settling, "upshot" | "isNotable">,
  doc: string,
  words: string,
) =>
  effect([verb, PROSE], {
    doc: `${doc} Put it before what follows from it.`,
    example: troubleEnding(`${verb}: ${words}`),
    within: [OUTCOME],
    apply: ({ stage, matter, draft }: Reckoning, text) =>
      void settleTrouble(stage, matter, { ...how, draft, text }),
  });

export const OUTCOME_ENDINGS = [
  ending("mend", { upshot: "mended" }, "The trouble ends well by itself.", "They stopped."),
  ending("worsen", { upshot: "worsened" }, "The trouble ends badly.", "{other} caught them."),
  ending(
    "chronicle",
    { upshot: "worsened", isNotable: true },
    "The trouble ends so badly that it is written in the chronicle.",
    "They never stopped.",
  ),
];

/** All that a `trouble` can ask, show or do. */
export const OUTCOME_VOCABULARY: Vocabulary<Reckoning> = joinVocabularies<Reckoning>(
  PROSE_VOCABULARY,
  troubleActions<Reckoning>({
    ledgersOf: ({ stage }) => stage,
    matterOf: ({ matter }) => matter,
    isSpared: ({ stage }, person) => stage.isCast(person),
  }),
  { effects: OUTCOME_ENDINGS },
);

/** Plays what happens when nobody has come, wholly or not at all. */
export function playOutcome(
  round: Round,
  trouble: Readonly<Trouble>,
  declaration: Declaration,
): void {
  const context = { ...backstageOf(round), stage: round, matter: trouble.id };
  const body = declaration.sections.find(({ kind }) => kind === OUTCOME)?.body ?? [];
  const halt = runBackstage(
    declaration,
    { context, vocabulary: OUTCOME_VOCABULARY, random: round.luck },
    (run) => perform(run, body, { roles: rolesOf(trouble), choices: [] }),
  );
  if (halt === "refused") context.draft.discard();
  else context.draft.commit();
}

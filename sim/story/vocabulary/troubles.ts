import { CAUSE, TROUBLE_FIELDS } from "../../folk/troubles/declarations.ts";
import { OUTCOME_ENDINGS } from "../../folk/troubles/outcomes.ts";
import { settleTrouble } from "../../folk/troubles/settling.ts";
import type { TroubleId } from "../../folk/troubles/trouble.ts";
import { proseOf, rolesOf } from "../../folk/troubles/wording.ts";
import { troubleActions } from "../../folk/troubles/words/actions.ts";
import { TROUBLE_DECLARATIONS } from "../../folk/troubles/words/declarations.ts";
import { PLIGHT, PLIGHT_WORDS, plightOf, withMatter } from "../../folk/troubles/words/plights.ts";
import {
  type Effect,
  effect,
  type Halt,
  joinVocabularies,
  property,
  PROSE,
  type Vocabulary,
} from "../../lore/mod.ts";
import { plightsOf } from "../holds.ts";
import { ledgersOf, type Telling } from "../telling.ts";
import { LOCATION } from "./places.ts";

function settle(telling: Telling, id: TroubleId, words?: string): Halt | undefined {
  const { hero, draft, folk } = telling, ledgers = ledgersOf(telling);
  const trouble = plightOf(telling, id);
  const roles = rolesOf(trouble, { hero: folk.heroes.get(hero).name });
  const text = words ??
    proseOf(ledgers, TROUBLE_FIELDS.helped, { name: trouble.kind, roles, luck: id });
  const by = { hero, quest: () => telling.story?.id ?? null };
  return settleTrouble(ledgers, id, { draft, upshot: "helped", text, by }) ? undefined : "refused";
}

export const TROUBLE_WORDS: Vocabulary<Telling> = joinVocabularies<Telling>(
  { declarations: TROUBLE_DECLARATIONS, nouns: [CAUSE] },
  PLIGHT_WORDS,
  troubleActions<Telling>({
    ledgersOf,
    matterOf: ({ story }) => story && plightsOf(story)[0] || null,
    isSpared: () => false,
  }),
  // The checker lets these stand only in an outcome, which no story runs.
  { effects: OUTCOME_ENDINGS as unknown as Effect<Telling>[] },
  {
    properties: [
      property([PLIGHT, "spot", LOCATION], {
        doc: "Where someone is lost or held, where something lies, or the den. Otherwise the wood.",
        example: withMatter("spawn 1 wolf near matter's spot"),
        read: (telling: Telling, id) => ({ ...plightOf(telling, id).spot }),
      }),
    ],
    effects: [
      effect(["settle", PLIGHT], {
        doc: "Ends the trouble, to the player's credit in the chronicle: the sick get up, the " +
          "lost are home and a debt is void. Everyone else's quest about it ends. It is refused " +
          "if it has been settled already.",
        example: withMatter("settle matter"),
        apply: (telling: Telling, id) => settle(telling, id),
      }),
      effect(["settle", PLIGHT, PROSE], {
        doc: "The same, in these words. Others will read them, so write in the third person.",
        example: withMatter("settle matter: {player} paid it for {giver}."),
        apply: settle,
      }),
    ],
  },
);

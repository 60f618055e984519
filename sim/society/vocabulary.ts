import { type Context, joinVocabularies } from "../lore/mod.ts";
import { DUTY_KIND, NEED } from "./factions/duty_words.ts";
import { HERALD_KIND } from "./factions/herald.ts";
import { DUTY, FACTION_KIND, NATURE } from "./factions/kinds.ts";
import { WORKS_KIND, WORKS_LOOK } from "./factions/works.ts";
import { BOON_KIND, CUE } from "./faiths/boons.ts";
import { objectionsToDeity } from "./faiths/composing.ts";
import { ACT } from "./faiths/conduct_words.ts";
import { DEITY_KINDS } from "./faiths/deities.ts";
import { LITANY_KIND } from "./faiths/litany.ts";
import * as faith from "./faiths/nouns.ts";
import { OBSERVANCE_KINDS } from "./faiths/observances.ts";
import { FAITH_KIND } from "./faiths/written.ts";
import { CRIME, LAW_KINDS } from "./law/code.ts";

/** What factions, laws and faiths are made of. What stories can ask of them is in `story/`. */
export const SOCIETY_VOCABULARY = joinVocabularies<Context>({
  declarations: [FACTION_KIND, DUTY_KIND, WORKS_KIND, HERALD_KIND],
  nouns: [NATURE, DUTY, NEED, WORKS_LOOK, faith.CHARGE, faith.TINCTURE],
}, {
  declarations: LAW_KINDS,
  nouns: [CRIME, ACT],
}, {
  declarations: [
    FAITH_KIND,
    ...DEITY_KINDS.map((it) => it.kind === "deity" ? { ...it, check: objectionsToDeity } : it),
    ...OBSERVANCE_KINDS,
    BOON_KIND,
    LITANY_KIND,
  ],
  nouns: [
    ...[faith.THEME, faith.DEITY, faith.TENET, faith.TABOO, faith.RITE, faith.BOON],
    ...[faith.PURSUIT, faith.MANNER, CUE],
  ],
});

import type { Lesson } from "../../core/deeds/weird.ts";
import type { HeroId, SiteId } from "../../core/mod.ts";
import { type Block, evaluateField, type PROSE, StoryFault } from "../../lore/mod.ts";
import { type Cue, play } from "../play.ts";
import { findRecital } from "../recitals.ts";
import { playerRole, runLore } from "../script.ts";
import { beginTelling, type Telling, type Theatre } from "../telling.ts";
import { WEIRD_FIELDS } from "./declaration.ts";
import type { WeirdKind } from "./kinds.ts";

/** A weird, whom it has hold of, and where it has its home. */
export interface Visitation {
  weird: WeirdKind;
  hero: HeroId;
  site: SiteId | null;
}

/** Null if its roles cannot be cast, or if it is faulty, which is reported. Its rules hold anyway. */
function withCue<T>(
  theatre: Theatre,
  { weird, hero, site }: Visitation,
  act: (cue: Cue) => T,
): T | null {
  const luck = theatre.stage.seed.salt(`weird ${hero} ${site}`);
  try {
    const cue = findRecital(theatre, weird.declaration, { hero, roles: playerRole(hero), luck });
    return cue && act(cue);
  } catch (fault) {
    if (!(fault instanceof StoryFault)) throw fault;
    theatre.stage.report({ file: fault.file, line: fault.line, text: fault.message });
    return null;
  }
}

/** Does the actions of one of a weird's sections. */
export function performSection(theatre: Theatre, visitation: Visitation, { body }: Block): void {
  withCue(theatre, visitation, (cue) => {
    const luck = theatre.stage.seed.salt(`weird ${theatre.stage.now()}`);
    play(theatre, { ...cue, body, luck, isDialogue: false }, { keeps: true });
  });
}

export function wordsOfLesson(
  theatre: Theatre,
  visitation: Visitation,
  lesson: Lesson,
): string | null {
  return withCue(theatre, visitation, (cue) =>
    runLore(
      beginTelling(theatre, cue.hero),
      cue,
      (run) =>
        evaluateField<Telling, readonly [string, typeof PROSE]>(run, WEIRD_FIELDS[lesson], {
          block: cue.declaration,
          roles: cue.roles,
        })[0]
          ?.[0] ?? null,
    ));
}

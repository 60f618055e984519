import type { Lesson } from "../../core/deeds/weird.ts";
import type { HeroId, PersonId, SiteId } from "../../core/mod.ts";
import {
  type Block,
  type Declaration,
  evaluateField,
  type Field,
  findDeclaration,
  type PROSE,
  type Roles,
  StoryFault,
} from "../../lore/mod.ts";
import { type Cue, play } from "../play.ts";
import { findRecital, type Occasion } from "../recitals.ts";
import { playerRole, runLore } from "../script.ts";
import type { Scene } from "../stage.ts";
import { beginTelling, type Theatre } from "../telling.ts";
import { WEIRD_FIELDS } from "./declaration.ts";
import type { WeirdKind } from "./kinds.ts";

/** A weird, whom it has hold of, and where it has its home. */
export interface Visitation {
  weird: WeirdKind;
  hero: HeroId;
  site: SiteId | null;
}

/** Somebody long dead, what they are to say, and the year that they take it to be. */
export interface Ghost {
  person: PersonId;
  apparition: string;
  year: number;
}

/** Null if its roles cannot be cast, or if it is faulty, which is reported. */
function withCue<T>(
  theatre: Theatre,
  { declaration, ...occasion }: Occasion & { declaration: Declaration },
  act: (cue: Cue) => T,
): T | null {
  try {
    const cue = findRecital(theatre, declaration, occasion);
    return cue && act(cue);
  } catch (fault) {
    if (!(fault instanceof StoryFault)) throw fault;
    theatre.stage.report({ file: fault.file, line: fault.line, text: fault.message });
    return null;
  }
}

/** The same hero in the same site is always given the same cast. */
export function occasionOf(
  { stage }: Theatre,
  { weird: { declaration }, hero, site }: Visitation,
): Occasion & { declaration: Declaration } {
  const roles = playerRole(hero);
  if (site !== null) roles.set("lair", { noun: "site", value: site });
  return { declaration, hero, roles, luck: stage.seed.salt(`weird ${hero} ${site}`) };
}

/** Does the actions of one of a weird's sections. Its rules hold even if these cannot be done. */
export function performSection(theatre: Theatre, visitation: Visitation, { body }: Block): void {
  withCue(theatre, occasionOf(theatre, visitation), (cue) => {
    const luck = theatre.stage.seed.salt(`weird ${theatre.stage.now()}`);
    play(theatre, { ...cue, body, luck, isDialogue: false }, { keeps: true });
  });
}

/** What the actions of a section would say. It changes nothing. */
export function wordsOfSection(
  theatre: Theatre,
  visitation: Visitation,
  { body }: Block,
): string[] {
  return withCue(
    theatre,
    occasionOf(theatre, visitation),
    (cue) => play(theatre, { ...cue, body }, { keeps: false }).lines.map(({ text }) => text),
  ) ?? [];
}

export function wordsOfLesson(
  theatre: Theatre,
  visitation: Visitation,
  lesson: Lesson,
): string | null {
  const field: Field<readonly [string, typeof PROSE]> = WEIRD_FIELDS[lesson];
  return withCue(theatre, occasionOf(theatre, visitation), (cue) => {
    const setting = { block: cue.declaration, roles: cue.roles };
    const read = runLore(
      beginTelling(theatre, cue.hero),
      cue,
      (run) => evaluateField(run, field, setting),
    );
    return read[0]?.[0] ?? null;
  });
}

/** What a ghost says. Its other actions are done only if it `keeps`, as when it is spoken to. */
export function wordsOfGhost(
  theatre: Theatre,
  { person, apparition, year }: Ghost,
  { hero, keeps }: { hero: HeroId; keeps: boolean },
): Scene["lines"] {
  const declaration = findDeclaration(theatre.lore, apparition);
  const roles: Roles = playerRole(hero).set("ghost", { noun: "person", value: person })
    .set("ghost_year", { noun: "number", value: Math.floor(year) });
  const luck = theatre.stage.seed.salt(`ghost ${person} ${theatre.stage.now()}`);
  return declaration &&
      withCue(
        theatre,
        { declaration, hero, roles, luck },
        (cue) => play(theatre, cue, { keeps }).lines,
      ) || [];
}

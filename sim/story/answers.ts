import type { HeroId, PersonId } from "../core/mod.ts";
import {
  type Declaration,
  declarationsOf,
  type Entry,
  evaluateField,
  everyField,
  type Field,
  findDeclaration,
  perform,
  type Role,
  StoryFault,
} from "../lore/mod.ts";
import { byWeight } from "./chatter.ts";
import type { Cue } from "./play.ts";
import { findRecital } from "./recitals.ts";
import { playerRole, runLore } from "./script.ts";
import type { Scene } from "./stage.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { FIRST, RECOLLECTIONS } from "./vocabulary/hearsay_answers.ts";

const MOST_LINES = 24;

export interface Question {
  hero: HeroId;
  person: PersonId;
  /** Of declaration, and the field that it must have. */
  kind: string;
  asked?: Field;
  /** What the game provides, beside the speaker and the player. */
  roles?: Record<string, Role>;
  luck: number;
}

/** The entries of each table that one player has lately heard. */
export type Heard = Map<Declaration, Set<Entry>>;

/** What has faulted is reported once, and left out until the lore is reloaded. */
const barred = new WeakMap<Theatre, Set<Declaration>>();

function guarded<T>(theatre: Theatre, declaration: Declaration, act: () => T): T | null {
  if (barred.get(theatre)?.has(declaration)) return null;
  try {
    return act();
  } catch (fault) {
    if (!(fault instanceof StoryFault)) throw fault;
    const { file, line, message } = fault;
    theatre.stage.report({ file, line, text: `${declaration.name} was stopped. ${message}` });
    barred.set(theatre, (barred.get(theatre) ?? new Set<Declaration>()).add(declaration));
    return null;
  }
}

function rolesFor(
  { hero, person, roles = {} }: Omit<Question, "kind" | "luck">,
): Map<string, Role> {
  const speaker = { noun: "person", value: person };
  return new Map([...playerRole(hero), ...Object.entries({ speaker, ...roles })]);
}

/** All that fit a question: the foremost first, and otherwise in an order drawn by their weights. */
export function answersTo(theatre: Theatre, question: Question): Cue[] {
  const { hero, kind, asked, luck } = question,
    occasion = { hero, luck, roles: rolesFor(question) };
  const fitting = declarationsOf(theatre.lore, kind)
    .filter((each) => !asked || everyField(each, asked).length > 0)
    .flatMap((each) => guarded(theatre, each, () => findRecital(theatre, each, occasion)) ?? []);
  const rank = ({ declaration }: Cue): number => everyField(declaration, FIRST).length;
  return [...byWeight(fitting, luck)].sort((a, b) => rank(b) - rank(a));
}

/** Null if the world does not allow it. Without `heard` it is only tried, and changes nothing. */
export function speak(theatre: Theatre, cue: Cue, heard?: Heard): Scene["lines"] | null {
  return guarded(theatre, cue.declaration, () => {
    const telling = beginTelling(theatre, cue.hero), lines: Scene["lines"] = [];
    telling.lines = lines;
    const halt = runLore(telling, cue, (run) => {
      run.drawn = heard ?? null;
      const halt = perform(run, cue.body, { roles: cue.roles, choices: [] });
      if (lines.length > MOST_LINES) {
        throw run.fault(`An answer can have at most ${MOST_LINES} lines.`);
      }
      return halt;
    });
    if (heard && halt !== "refused") telling.draft.commit();
    else telling.draft.discard();
    return halt === "refused" ? null : lines;
  });
}

export interface Recollecting {
  hero: HeroId;
  person: PersonId;
  matter: string;
}

/** A memory, in the words of the one who has it. */
export function recollect(
  theatre: Theatre,
  what: keyof typeof RECOLLECTIONS,
  { hero, person, matter }: Recollecting,
): string {
  const block = findDeclaration(theatre.lore, "recollections");
  const roles = rolesFor({ hero, person, roles: { matter: { noun: "phrase", value: matter } } });
  // The same luck gives the same words, by which a deed done twice is known for one.
  const text = block && guarded(theatre, block, () =>
    runLore(
      beginTelling(theatre, hero),
      { declaration: block, luck: person },
      (run) => evaluateField(run, RECOLLECTIONS[what], { block, roles })[0]?.[0],
    ));
  return text || matter;
}

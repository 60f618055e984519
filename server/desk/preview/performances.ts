import type { Performance, PreviewRequest } from "../../../content/language/desk/mod.ts";
import type { PersonId } from "../../../sim/core/mod.ts";
import { castRoles, type Declaration } from "../../../sim/lore/mod.ts";
import { findChatter } from "../../../sim/story/chatter.ts";
import { auditions, playerRole, previewQuest, runLore } from "../../../sim/story/mod.ts";
import { castQuest, cueOfOffer } from "../../../sim/story/offers.ts";
import { beginTelling } from "../../../sim/story/telling.ts";
import { vacancyOf } from "../../../sim/story/tryout.ts";
import { type Company, introduce } from "./programme.ts";
import { runThrough } from "./run_through.ts";

const VILLAGERS_SHOWN = 24;

function billing(
  company: Company,
  fitting: PersonId[],
  wanted: number | null,
): Pick<Performance, "villagers" | "fitting"> & { person: PersonId | null } {
  const shown = fitting.slice(0, VILLAGERS_SHOWN);
  return {
    villagers: shown.map((id) => introduce(company, id)),
    fitting: fitting.length,
    person: shown.find((id) => id === wanted) ?? shown[0] ?? null,
  };
}

export function performQuest(
  quest: Declaration,
  company: Company,
  { person, moves }: PreviewRequest,
): Performance {
  const { stories: { theatre }, hero } = company;
  const fitting = auditions(theatre, { quest, hero }).filter(({ stuck }) => !stuck);
  const billed = billing(company, fitting.map(({ giver }) => giver).toArray(), person);
  const giver = billed.person ?? undefined;
  const { cast: roles, vacancy } = previewQuest(quest, { ...company, giver });
  const cast = roles.filter(({ role }) => role !== "player");
  if (giver === undefined) return { ...billed, cast, vacancy, journal: null, run: null };
  const proposal = { quest, hero, giver };
  const offer = cueOfOffer(theatre, proposal, castQuest(theatre, proposal).roles);
  const journal = offer.story && { title: offer.story.title, about: offer.story.about };
  return { ...billed, cast, vacancy, journal, run: runThrough(company, offer, moves) };
}

export function performChatter(
  chatter: Declaration,
  company: Company,
  { person, moves, draw }: PreviewRequest,
): Performance {
  const { stories: { theatre }, stage, hero } = company;
  const living = stage.folk.people.values().filter(({ died }) => died === null).toArray();
  const cues = new Map(living.flatMap(({ id }) => {
    const cue = findChatter(theatre, chatter, { hero, person: id, moment: draw });
    return cue ? [[id, cue] as const] : [];
  }));
  const billed = billing(company, [...cues.keys()], person);
  const cue = billed.person === null ? undefined : cues.get(billed.person);
  return {
    ...billed,
    cast: [],
    journal: null,
    vacancy: cue ? null : vacancyIn(chatter, company, living.map(({ id }) => id)),
    run: cue ? runThrough(company, cue, moves) : null,
  };
}

/** The furthest line of some chatter that any speaker comes to. */
function vacancyIn(
  chatter: Declaration,
  { stories: { theatre }, hero }: Company,
  speakers: PersonId[],
): Performance["vacancy"] {
  const [furthest] = speakers.flatMap((giver) => {
    const provided = playerRole(hero).set("speaker", { noun: "person", value: giver });
    const { roles, stuck } = runLore(
      beginTelling(theatre, hero),
      { declaration: chatter, luck: giver },
      (run) => castRoles(run, chatter.setup, { roles: provided, salt: giver }),
    );
    return stuck ? [{ giver, roles, stuck }] : [];
  }).sort((a, b) => b.stuck.line - a.stuck.line);
  if (!furthest) return null;
  return vacancyOf(theatre, { quest: chatter, hero, giver: furthest.giver }, furthest);
}

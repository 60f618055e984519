import type { HeroId, PersonId } from "../core/mod.ts";
import { settlementOf } from "../folk/people.ts";
import {
  candidatesOf,
  type Casting,
  type Declaration,
  funnelOf,
  type Roles,
  type Setup,
} from "../lore/mod.ts";
import { abandon } from "./endings.ts";
import { castQuest, cueOfOffer, type Proposal, saltOf } from "./offers.ts";
import { findAcceptance, play } from "./play.ts";
import { playerRole, runLore } from "./script.ts";
import { attributed, beginTelling, type Theatre } from "./telling.ts";
import { GIVER } from "./vocabulary/declarations.ts";

/** A writer's tools may look through a whole world, which a story in play may not. */
export const SURVEY_STEPS = 2_000_000;

type Audition = Omit<Proposal, "giver">;

/** The line of a quest that could not be met. */
export interface Vacancy {
  line: number;
  /** Null for a `require`. */
  role: string | null;
  /** The first condition after which nothing was left. */
  condition: string;
  /** How many candidates were left after each condition in turn. */
  funnel: { condition: string; left: number }[];
}

function isGiver(line: Setup): line is Setup & { op: "cast" } {
  return line.op === "cast" && line.query.name === GIVER;
}

/** Everyone living, those of the player's own settlement first, and then as the quest prefers. */
function everyone(theatre: Theatre, { quest, hero }: Audition): PersonId[] {
  const { folk } = theatre.stage;
  const given = quest.setup[0] && isGiver(quest.setup[0]) ? quest.setup[0].query : null;
  const query = { name: GIVER, noun: "person", conditions: [], prefer: given?.prefer ?? null };
  const ranked = runLore(
    beginTelling(theatre, hero),
    { declaration: quest, luck: 0, steps: SURVEY_STEPS },
    (run) => candidatesOf(run, query, { roles: playerRole(hero), salt: 0 }) as PersonId[],
  );
  const home = settlementOf(folk, folk.heroes.get(hero)).id;
  const isAway = (id: PersonId): number =>
    Number(settlementOf(folk, folk.people.get(id)).id !== home);
  return ranked.sort((a, b) => isAway(a) - isAway(b));
}

/** The quest cast for each person in turn as its giver, whether or not they fit. */
export function* auditions(
  theatre: Theatre,
  audition: Audition,
  setup?: readonly Setup[],
): Generator<Casting & { giver: PersonId }> {
  for (const giver of everyone(theatre, audition)) {
    yield { ...castQuest(theatre, { ...audition, giver }, setup), giver };
  }
}

export function vacancyOf(
  theatre: Theatre,
  proposal: Proposal,
  { stuck, roles, only }: { stuck: Setup; roles: Roles; only?: PersonId },
): Vacancy {
  const { quest, hero } = proposal, line = quest.firstLine + stuck.line;
  if (stuck.op === "require" || stuck.op === "let") {
    return {
      line,
      role: null,
      condition: stuck.op === "require" ? stuck.condition.text : stuck.name,
      funnel: [],
    };
  }
  const salt = saltOf(theatre, proposal),
    among = only !== undefined && isGiver(stuck) ? [only] : undefined;
  const funnel = runLore(
    beginTelling(theatre, hero),
    { declaration: quest, luck: salt, steps: SURVEY_STEPS },
    (run) => funnelOf(run, stuck.query, { roles, salt, among, isDistinct: true }),
  );
  const condition = (funnel.find(({ left }) => left === 0) ?? funnel.at(-1))?.condition ?? "";
  return { line, role: stuck.query.name, condition, funnel };
}

export function describeVacancy({ role, condition }: Vacancy): string {
  return role ? `nothing fills \`${role}\` after \`${condition}\`` : `\`${condition}\` is not so`;
}

/** Gives a player a quest, from the best giver or failing that from anyone. Returns what to tell them. */
export function tryOut(
  theatre: Theatre,
  { quest, hero }: { quest: Declaration; hero: HeroId },
): string[] {
  const earlier = theatre.shelf.openOf(hero).find(({ template }) => template === quest.name);
  if (earlier) abandon(theatre, hero, earlier);
  const lenient = quest.setup.filter(({ op }) => op !== "require")
    .map((line) => isGiver(line) ? { ...line, query: { ...line.query, conditions: [] } } : line);

  for (const setup of [quest.setup, lenient]) {
    for (const { giver, roles, stuck } of auditions(theatre, { quest, hero }, setup)) {
      const proposal = { quest, hero, giver };
      if (stuck && setup === lenient) {
        return [
          `${quest.name} cannot start: ${
            describeVacancy(vacancyOf(theatre, proposal, { stuck, roles }))
          }.`,
        ];
      }
      const cue = !stuck && cueOfOffer(theatre, proposal, roles);
      const answers = cue && findAcceptance(theatre, cue);
      if (!cue || !answers) continue;
      const turns = [...answers.keys(), answers.length]
        .map((count) =>
          play(theatre, cue, { answers: answers.slice(0, count), keeps: count === answers.length })
        );
      return turns.flatMap(({ lines }) => lines).map((line) =>
        attributed(theatre.stage.folk, line)
      );
    }
  }
  return [`${quest.name} cannot start: nobody can afford it, or no answer takes it.`];
}

import {
  hashText,
  type HeroId,
  type PersonId,
  type SettlementId,
  type SiteId,
  type Tile,
} from "../core/mod.ts";
import { type TroubleId, troublesIn } from "../folk/troubles/trouble.ts";
import { censusOf } from "../folk/vocabulary/census.ts";
import { settlementOf } from "../folk/people.ts";
import { PERSON, SETTLEMENT } from "../folk/vocabulary/nouns.ts";
import { type Declaration, evaluateField, findField, type Role, usesOfField } from "../lore/mod.ts";
import type { Marks } from "./marks.ts";
import { plightsOf } from "./holds.ts";
import { reasonsFor, ticksSparedFor } from "./needs.ts";
import { byFreshness, isOpenTo } from "./offers.ts";
import type { Cue } from "./play.ts";
import type { Prompter } from "./prompter.ts";
import { runLore } from "./script.ts";
import type { Notice } from "./stage.ts";
import { beginTelling, storyOf, type Telling, type Theatre } from "./telling.ts";
import { QUEST_FIELDS } from "./vocabulary/declarations.ts";
import { planOf, SITE } from "./vocabulary/sites.ts";

export const MOST_NOTICES = 8;

/** How many who might give a quest are tried before it is left off the board. */
const MOST_TRIED = 6;

export interface Reading {
  hero: HeroId;
  settlement: SettlementId;
  /** They only wish to know whether anything is posted. */
  isGlance?: boolean;
}

function venuesOf(telling: Telling, { noun, value }: Role): Tile[] {
  const { folk } = telling;
  if (noun === SITE.name) return [planOf(telling, value as SiteId).entrance];
  if (noun === SETTLEMENT.name) return [folk.settlements.get(value as SettlementId).centre];
  const person = noun === PERSON.name ? folk.people.get(value as PersonId) : null;
  return person?.died === null ? [settlementOf(folk, person).centre] : [];
}

function noticeOf(theatre: Theatre, cue: Cue, giver: PersonId): Notice {
  const telling = beginTelling(theatre, cue.hero, cue.story), story = storyOf(telling);
  const place = { block: cue.declaration, roles: cue.roles };
  const rewards = runLore(telling, cue, (run) => evaluateField(run, QUEST_FIELDS.reward, place));
  const limits = ticksSparedFor(telling, story);
  return {
    template: story.template,
    giver,
    shape: findField(cue.declaration, QUEST_FIELDS.shape) ?? null,
    title: story.title,
    about: story.about,
    reasons: reasonsFor(telling, story),
    reward: rewards.map(([amount]) => amount),
    ticksLeft: limits.length > 0 ? Math.min(...limits) : null,
    venues: [...cue.roles.values()].flatMap((role) => venuesOf(telling, role)),
    isContested: plightsOf(story).some((id) =>
      troublesIn(theatre.stage.records).find(id)?.holds.some(({ hero }) => hero !== cue.hero)
    ),
  };
}

/**
 * The offers on a settlement's board: one of each quest, the urgent first and then those that the
 * player knows least. Those come last whose need is on the board already, or is being seen to.
 */
export function* noticesFor(
  { prompter, marks }: { prompter: Prompter; marks: Marks },
  { hero, settlement, isGlance }: Reading,
): Generator<Notice> {
  const { theatre } = prompter, census = censusOf(theatre.stage.folk);
  const givers = new Map<Declaration, PersonId[]>();
  for (const household of census.householdsBySettlement.having(settlement)) {
    for (const person of census.livingByHousehold.having(household)) {
      for (const quest of marks.repertoireOf(hero, person, isGlance)) {
        givers.get(quest)?.push(person) ?? givers.set(quest, [person]);
      }
    }
  }
  const posted = new Set<TroubleId>(), lesser: Notice[] = [];
  const urgencyOf = (quest: Declaration): number => usesOfField(quest, QUEST_FIELDS.urgent).length;
  const quests = byFreshness(theatre, [...givers.keys()], { hero, salt: settlement });
  for (const quest of quests.sort((a, b) => urgencyOf(b) - urgencyOf(a))) {
    if (usesOfField(quest, QUEST_FIELDS.secret).length > 0) continue;
    if (!isOpenTo(theatre, quest, hero)) continue;
    // Each player is sent to a giver of their own where there are several, so no one purse pays all.
    const turn = hashText(quest.name, hero), all = (givers.get(quest) ?? []).sort((a, b) => a - b);
    const first = turn % all.length, tried = [...all.slice(first), ...all.slice(0, first)];
    for (const giver of tried.slice(0, MOST_TRIED)) {
      const cue = prompter.offer({ quest, hero, giver });
      const notice = cue && prompter.before(quest, () => noticeOf(theatre, cue, giver));
      if (!notice) continue;
      const needs = cue.story ? plightsOf(cue.story) : [];
      if (notice.isContested || needs.some((need) => posted.has(need))) lesser.push(notice);
      else yield notice;
      for (const need of needs) posted.add(need);
      break;
    }
  }
  yield* lesser.sort((a, b) => Number(a.isContested) - Number(b.isContested));
}

import { type Amount, COIN, countOf, hashText, type HeroId, type PersonId } from "../core/mod.ts";
import { type Holder, stockOf } from "../folk/vocabulary.ts";
import {
  AMOUNT,
  type Casting,
  castRoles,
  type Declaration,
  evaluate,
  evaluateField,
  type Roles,
  type Run,
  type Setup,
  usesOfField,
  withRole,
} from "../lore/mod.ts";
import { mightGive } from "./gates.ts";
import { plightsOf } from "./holds.ts";
import { payInKind } from "./in_kind.ts";
import { castsNeed } from "./needs.ts";
import type { Cue } from "./play.ts";
import { findStep, playerRole, runLore } from "./script.ts";
import { blankStory, giverOf, type Story } from "./shelf.ts";
import { beginTelling, playedTicksOf, type Telling, type Theatre } from "./telling.ts";
import { GIVER, OFFER, QUEST_FIELDS } from "./vocabulary/declarations.ts";

/** How many quests one player can have under way. */
export const MOST_OPEN = 20;

/** One quest, for one player, from one villager. */
export interface Proposal {
  quest: Declaration;
  hero: HeroId;
  giver: PersonId;
}

/**
 * An offer is never stored: it follows from this and the world. So it is the same after a refusal,
 * a restart or giving up, and new only once the quest has been finished.
 */
export function saltOf({ stage, shelf }: Theatre, { quest, hero, giver }: Proposal): number {
  const round = countOf(shelf.pastOf(hero).done, quest.name);
  return stage.seed.salt(`${quest.name} ${hero} ${giver} ${round}`);
}

export function castQuest(
  theatre: Theatre,
  proposal: Proposal,
  setup: readonly Setup[] = proposal.quest.setup,
): Casting {
  const { quest, hero, giver } = proposal, salt = saltOf(theatre, proposal);
  return runLore(
    beginTelling(theatre, hero),
    { declaration: quest, luck: salt },
    (run) =>
      castRoles(run, setup, { roles: playerRole(hero), salt, proposed: new Map([[GIVER, giver]]) }),
  );
}

/** The cast, with goods for any named reward whose payer lacks the coin, so that the prose follows. */
function affordable(run: Run<Telling>, cast: Roles): Roles {
  return usesOfField(run.declaration, QUEST_FIELDS.reward).reduce(
    (roles, { args: [sum, from] }) => {
      if (sum?.op !== "role" || !from) return roles;
      const { good, count: coin } = evaluate(run, sum, roles) as Amount;
      const payer = evaluate(run, from, roles) as Holder;
      const isShort = good === COIN && countOf(stockOf(run.context, payer), COIN) < coin;
      if (!isShort || "hero" in payer) return roles;
      // Nobody pays in the very goods that the quest is about.
      const barred = [...roles.values()].filter(({ noun }) => noun === AMOUNT.name)
        .map(({ value }) => (value as Amount).good);
      const value = payInKind(run.context, { ...payer, coin, barred });
      return value ? withRole(roles, sum.name, { noun: AMOUNT.name, value }) : roles;
    },
    cast,
  );
}

/** The offer as it would be made with that cast. */
export function cueOfOffer(theatre: Theatre, proposal: Proposal, cast: Roles): Cue {
  const { quest: declaration, hero } = proposal, salt = saltOf(theatre, proposal);
  return firstCueOf(theatre, { declaration, hero, salt, step: OFFER }, cast);
}

/** The first step of a story that has yet to be anyone's. */
export function firstCueOf(
  theatre: Theatre,
  { declaration: quest, hero, salt, step }: {
    declaration: Declaration;
    hero: HeroId;
    salt: number;
    step: string;
  },
  cast: Roles,
): Cue {
  const form = quest.kind === "prologue" || quest.kind === "encounter" ? quest.kind : null;
  const telling = beginTelling(theatre, hero), now = playedTicksOf(telling);
  const roles = runLore(
    telling,
    { declaration: quest, luck: salt },
    (run) => affordable(run, cast),
  );
  const story: Story = telling.story = {
    ...blankStory({ template: quest.name, roles, salt, now }),
    step,
    hasNeed: castsNeed(quest),
    ...form && { form },
  };
  runLore(telling, { declaration: quest, luck: hashText("journal", salt) }, (run) => {
    const place = { block: quest, roles };
    story.title = evaluateField(run, QUEST_FIELDS.title, place)[0]?.[0] ?? "";
    story.about = evaluateField(run, QUEST_FIELDS.about, place)[0]?.[0] ?? "";
  });
  const body = findStep(quest, step)?.body ?? [];
  const rewards = usesOfField(quest, QUEST_FIELDS.reward).map(({ args }) => args);
  const key = JSON.stringify([quest.name, story.roles, rewards]);
  return { key, hero, declaration: quest, story, body, roles, luck: salt, isDialogue: true };
}

function isRested(theatre: Theatre, { quest, hero }: Proposal, cue: Cue): boolean {
  const { endedAt } = theatre.shelf.pastOf(hero);
  if (!Object.hasOwn(endedAt, quest.name)) return true;
  const telling = beginTelling(theatre, hero, cue.story);
  const cooldowns = runLore(
    telling,
    cue,
    (run) => evaluateField(run, QUEST_FIELDS.cooldown, { block: quest, roles: cue.roles }),
  );
  return cooldowns.every(([ticks]) =>
    playedTicksOf(telling) >= countOf(endedAt, quest.name) + ticks
  );
}

/** Whether a player could take a quest at all, whoever offered it. */
export function isOpenTo({ shelf }: Theatre, quest: Declaration, hero: HeroId): boolean {
  const open = shelf.openOf(hero);
  if (open.length >= MOST_OPEN || open.some(({ template }) => template === quest.name)) {
    return false;
  }
  return countOf(shelf.pastOf(hero).done, quest.name) === 0 ||
    usesOfField(quest, QUEST_FIELDS.once).length === 0;
}

/** Those that the player has done least come first, and of them those that meet a need. */
export function byFreshness(
  { shelf }: Theatre,
  quests: readonly Declaration[],
  { hero, salt }: { hero: HeroId; salt: number },
): Declaration[] {
  const { done } = shelf.pastOf(hero);
  return quests.map((quest) => ({
    quest,
    staleness: 2 * countOf(done, quest.name) + Number(!castsNeed(quest)),
    luck: hashText(`${quest.name} ${hero}`, salt),
  })).sort((a, b) => a.staleness - b.staleness || a.luck - b.luck).map(({ quest }) => quest);
}

/** Null if it is not theirs to offer now. Whether they can afford it shows when it is played. */
export function findOffer(theatre: Theatre, proposal: Proposal): Cue | null {
  const { quest, hero, giver } = proposal;
  if (!mightGive(beginTelling(theatre, hero), quest, giver)) return null;
  if (!isOpenTo(theatre, quest, hero)) return null;
  // Or they would offer the very errand that they have just given as a lesson.
  const isTeaching = (story: Readonly<Story>): boolean =>
    story.form === "prologue" && story.pledged.length > 0 && giverOf(story) === giver;
  if (theatre.shelf.openOf(hero).some(isTeaching)) return null;
  const { roles, stuck } = castQuest(theatre, proposal);
  if (stuck) return null;
  const cue = cueOfOffer(theatre, proposal, roles);
  // One who had two quests about one need would end either by finishing the other.
  const inHand = theatre.shelf.openOf(hero).flatMap(plightsOf);
  if (cue.story && plightsOf(cue.story).some((need) => inHand.includes(need))) return null;
  return isRested(theatre, proposal, cue) ? cue : null;
}

import { countOf, hashText, type HeroId, type PersonId, type QuestId } from "../core/mod.ts";
import {
  type Casting,
  castRoles,
  type Declaration,
  entryOf,
  evaluateField,
  type Roles,
  type Setup,
  usesOfField,
} from "../lore/mod.ts";
import type { Cue } from "./play.ts";
import { findStep, playerRole, runLore } from "./script.ts";
import type { Story } from "./shelf.ts";
import { beginTelling, playedTicksOf, type Theatre } from "./telling.ts";
import { GAME_VOCABULARY } from "./vocabulary.ts";
import { GIVER, OFFER, QUEST_FIELDS } from "./vocabulary/declarations.ts";

/** How many quests one player can have under way. */
const MOST_OPEN = 20;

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

/** The offer as it would be made with that cast. */
export function cueOfOffer(theatre: Theatre, proposal: Proposal, roles: Roles): Cue {
  const { quest, hero } = proposal, salt = saltOf(theatre, proposal);
  const telling = beginTelling(theatre, hero), now = playedTicksOf(telling);
  const story: Story = telling.story = {
    id: 0 as QuestId,
    template: quest.name,
    step: OFFER,
    title: "",
    about: "",
    roles: [...roles],
    salt,
    began: now,
    stepBegan: now,
    tallies: {},
    conjured: {},
    fired: {},
    pledged: [],
    lent: {},
    paidIn: [],
  };
  runLore(telling, { declaration: quest, luck: hashText("journal", salt) }, (run) => {
    const place = { block: quest, roles };
    story.title = evaluateField(run, QUEST_FIELDS.title, place)[0]?.[0] ?? "";
    story.about = evaluateField(run, QUEST_FIELDS.about, place)[0]?.[0] ?? "";
  });
  const body = findStep(quest, OFFER)?.body ?? [];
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

/**
 * Tries the conditions on a giver that name no other role, such as `works as smith`. Marks ask about
 * every quest for every villager in view, and this turns nearly all away without starting a run.
 */
function mightFit(theatre: Theatre, { quest, hero, giver }: Proposal): boolean {
  const [first] = quest.setup;
  if (first?.op !== "cast" || first.query.name !== GIVER) return true;
  const telling = beginTelling(theatre, hero);
  return first.query.conditions.every((condition) => {
    if (condition.op !== "relation") return true;
    const [subject, object, ...rest] = condition.args;
    if (subject?.op !== "role" || object && object.op !== "fixed" || rest.length > 0) return true;
    return entryOf(GAME_VOCABULARY.relations, condition.id).holds(telling, giver, object?.value);
  });
}

/** Null if it is not theirs to offer now. Whether they can afford it shows when it is played. */
export function findOffer(theatre: Theatre, proposal: Proposal): Cue | null {
  if (!mightFit(theatre, proposal)) return null;
  const { quest, hero } = proposal, open = theatre.shelf.openOf(hero);
  if (open.length >= MOST_OPEN || open.some(({ template }) => template === quest.name)) return null;
  const isSpent = countOf(theatre.shelf.pastOf(hero).done, quest.name) > 0 &&
    usesOfField(quest, QUEST_FIELDS.once).length > 0;
  if (isSpent) return null;
  const { roles, stuck } = castQuest(theatre, proposal);
  if (stuck) return null;
  const cue = cueOfOffer(theatre, proposal, roles);
  return isRested(theatre, proposal, cue) ? cue : null;
}

import type { HeroId, PersonId } from "../../core/mod.ts";
import { foesOf } from "../foes.ts";
import type { Theatre } from "../telling.ts";
import { type Direction, note, send } from "./direction.ts";
import { LONG_AGO, modelsIn, temperOf } from "./model.ts";
import { chaptersPlayedIn, openChapterOf, personIn, sagaOf } from "./saga.ts";
import { weightsOf } from "./weights.ts";

/**
 * Call when a player is hurt. A struggler who is losing to beasts in the open gets their helper,
 * whether or not the fight is any chapter's.
 */
export function rescue(direction: Direction, { left }: { left: number }): void {
  const { theatre: { stage, shelf }, wings, subject } = direction,
    { hero, model, weights, now } = subject;
  const saga = sagaOf(stage.records, hero), story = openChapterOf(shelf, hero);
  const isInNeed = left > 0 && left <= weights.rescue.share && temperOf(subject) === "struggler";
  if (!saga || !isInNeed || now - model.rescuedAt < weights.rescue.everyTicks) return;
  const helper = stage.folk.people.get(personIn(saga, "helper"));
  // A chapter's own fights are left to the chapter, in which the helper may be a captive or the foe.
  if (story && foesOf(stage.records, story.id).length > 0) return;
  if (chaptersPlayedIn(saga).length === 0 || !wings.isHunted(hero)) return;
  model.rescuedAt = now;
  send(direction, "ally", { bearer: helper.id });
  stage.events.emit({ kind: "aid_sent", hero, aid: "ally" });
  const why = `Skill is ${Math.round(model.gauges.skill)}, and they have ${
    Math.round(100 * left)
  }% of their health.`;
  note(direction, { kind: "aid", what: `Sends ${helper.givenName} to fight`, why });
}

/** Who has come to a player's rescue, and has not yet had time to go home. */
export function rescuerOf(
  { stage: { records, folk }, lore }: Theatre,
  hero: HeroId,
): PersonId | null {
  const saga = sagaOf(records, hero), { rescuedAt = LONG_AGO } = modelsIn(records).find(hero) ?? {};
  const isLately =
    folk.heroes.get(hero).playedTicks - rescuedAt < (weightsOf(lore)?.rescue.everyTicks ?? 0);
  return saga && isLately ? personIn(saga, "helper") : null;
}

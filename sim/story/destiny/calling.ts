// How the director brings a chapter to a player who has drifted from it.
import type { Hook } from "../../core/deeds/destiny.ts";
import { OVERWORLD, type PersonId, TICKS_PER_SECOND } from "../../core/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import { mayAddress } from "../handlers.ts";
import { placesApart } from "../places_apart.ts";
import { questOf } from "../script.ts";
import { giverOf } from "../shelf.ts";
import { trystOf, withTryst } from "../trysts.ts";
import { HOOK } from "./declarations.ts";
import { type Attendance, note, send, spanText } from "./direction.ts";
import { isCalm, notice } from "./model.ts";
import { isNamedIn, personIn, sagaOf } from "./saga.ts";

const NEARING_TICKS = 20 * TICKS_PER_SECOND;
/** How long one who has come looking for the player stays. */
const VISIT_TICKS = 90 * TICKS_PER_SECOND;

/** Who would come for each hook that can be sent now. Nobody comes to a dream. */
function hooksFor({ theatre, subject: { hero }, story }: Attendance): Map<Hook, PersonId | null> {
  const { records, folk } = theatre.stage, hooks = new Map<Hook, PersonId | null>();
  const quest = questOf(theatre.lore, story), isAtHook = story.step === HOOK;
  const isFree = (person: PersonId): boolean =>
    !story.company?.includes(person) && !trystOf(story, person) &&
    (isAtHook || !mayAddress(quest, story, person));
  if (folk.heroes.get(hero).spot.space === OVERWORLD) {
    const bearer = isAtHook ? giverOf(story) : personIn(story, "elder"),
      rival = personIn(story, "rival");
    if (isAtHook || isFree(bearer)) hooks.set(bearer === rival ? "ambassage" : "messenger", bearer);
    const saga = sagaOf(records, hero), isKnown = saga && isNamedIn(saga, folk.people.get(rival));
    if (isKnown && rival !== bearer && isFree(rival)) hooks.set("ambassage", rival);
  }
  return hooks.set("dream", null);
}

export function call(attendance: Attendance): void {
  const { theatre: { stage, shelf }, wings, subject, story, entry, headway } = attendance;
  const { hero, model, weights: { driftTicks, patience }, now } = subject;
  const doublings = Math.max(0, model.hooks - patience.calls + 1);
  const wait = Math.min(patience.longestTicks, driftTicks * (1 << Math.min(doublings, 16)));
  const isOnTheWay = now - headway.nearedAt < NEARING_TICKS;
  if (now - model.hookedAt < wait * (isOnTheWay ? 2 : 1)) return;
  if (!isCalm(subject) || wings.isEngaged(hero)) return;
  if (model.hooks > 0) notice(subject, "hook_ignored");
  const hooks = [...hooksFor(attendance)];
  const next = model.hooks === 0 ? 0 : hooks.findIndex(([hook]) => hook === model.lastHook) + 1;
  // One who has been left alone is not sought out again, only dreamt of.
  const [hook, bearer] = doublings === 0 && hooks[next % hooks.length] || ["dream", null];
  if (bearer !== null) {
    const around = stage.folk.heroes.get(hero).spot;
    // The screen is wide, and its top and bottom are where words are shown.
    const [spot = around] = cheapestFirst(
      placesApart(stage, story, { around, count: 3, luck: now }),
      ({ y }) => Math.abs(y - around.y),
    );
    shelf.put(hero, withTryst(story, { person: bearer, spot, until: now + VISIT_TICKS }));
    headway.away = null;
  }
  Object.assign(model, { hooks: model.hooks + 1, hookedAt: now, lastHook: hook });
  const isLast = model.hooks === patience.calls;
  send(attendance, hook, { word: entry.aim, ...bearer !== null && { bearer } });
  stage.events.emit({ kind: "hook_sent", hero, hook });
  const who = bearer === null ? "a dream" : stage.folk.people.get(bearer).givenName;
  const why = `"${story.title}" has stood still for ${spanText(now - headway.movedAt)}, and ` +
    `involvement is ${Math.round(model.gauges.involvement)}.`;
  note(attendance, { kind: "hook", what: `Sends ${who}`, why });
  if (!isLast) return;
  send(attendance, "leave_taking");
  note(attendance, {
    kind: "back_off",
    what: "Backs off",
    why: `It has called ${model.hooks} times.`,
  });
}

// What a destiny does when the world changes under it.
import { CREATURE } from "../../action/creatures/fields.ts";
import type { PersonId, SettlementId } from "../../core/mod.ts";
import { PERSON } from "../../folk/vocabulary/nouns.ts";
import { getField } from "../../lore/mod.ts";
import { factionsIn } from "../../society/factions/faction.ts";
import { holdingAt } from "../../society/factions/holdings.ts";
import { abandon, withdraw } from "../endings.ts";
import type { Thread } from "../handlers.ts";
import { questOf } from "../script.ts";
import { GIVER, type Story } from "../shelf.ts";
import type { Theatre } from "../telling.ts";
import { narration } from "../vocabulary/declarations.ts";
import { actOf, type Arc, arcsOf } from "./arcs.ts";
import { claimsIn, successorTo } from "./casting.ts";
import { headed } from "./chapters.ts";
import { DESTINY_FIELDS } from "./declarations.ts";
import { type Direction, note, sendTurn } from "./direction.ts";
import { RETRY_TICKS } from "./pacing.ts";
import { isNamedIn, openChapterOf, putSaga, type Saga, sagaOf, shelveSaga } from "./saga.ts";
import type { Sent } from "./sending_kind.ts";

/** The lore's own name for the knot that the fall of a seat ties, if it has one. */
export const SEAT_TAKEN = "seat_taken";

const LOSSES: Readonly<Record<string, Sent>> = {
  rival: "rival_lost",
  helper: "helper_lost",
  elder: "elder_lost",
};

function roleOf(roles: Saga["roles"], person: PersonId): string | undefined {
  return roles.find(([name, { noun, value }]) =>
    name !== GIVER && noun === PERSON.name && value === person
  )?.[0];
}

function swapped(roles: Saga["roles"], late: PersonId, heir: PersonId): Saga["roles"] {
  return roles.map((
    [name, role],
  ) => [name, role.noun === PERSON.name && role.value === late ? { ...role, value: heir } : role]);
}

/** The chapter goes on from where it was, with the heir wherever the dead one stood. */
function handOn(
  theatre: Theatre,
  { hero, story }: Thread,
  [late, heir]: [PersonId, PersonId],
): void {
  const swap = (person: PersonId): PersonId => person === late ? heir : person;
  const { company = [], trysts = [], chapter } = story, ally = chapter?.ally ?? null;
  const recast: Story = {
    ...story,
    roles: swapped(story.roles, late, heir),
    company: company.map(swap),
    trysts: trysts.map((tryst) => ({ ...tryst, person: swap(tryst.person) })),
    ...chapter && { chapter: { ...chapter, ally: ally && swap(ally) } },
  };
  theatre.shelf.put(hero, headed(theatre, { hero, story: recast }));
}

/** Gives the part of one who has died to another. */
export function recast(direction: Direction, late: PersonId): void {
  const { prompter, theatre, subject: { hero } } = direction, { stage, lore, shelf } = theatre;
  const saga = sagaOf(stage.records, hero), arc = arcsOf(lore).get(saga?.arc ?? "");
  const story = openChapterOf(shelf, hero), lead = saga && roleOf(saga.roles, late);
  const role = lead ?? (story && roleOf(story.roles, late));
  if (!saga || !arc || !role) return;
  const declaration = lead || !story ? arc.declaration : questOf(lore, story);
  const roles = new Map([...saga.roles, ...story?.roles ?? []]);
  const heir = prompter.before(
    declaration,
    () => successorTo(theatre, { hero, declaration, roles, role }),
  );
  const dead = stage.folk.people.get(late), death = `${dead.givenName} ${narration(lore, "dead")}`;
  if (!heir) return story && withdraw(theatre, { hero, story }, death);
  if (story) prompter.within({ hero, story }, () => handOn(theatre, { hero, story }, [late, heir]));
  if (lead) {
    const cast = swapped(saga.roles, late, heir);
    putSaga(stage.records, hero, { ...saga, roles: cast, claims: claimsIn(arc, new Map(cast)) });
  }
  // Nobody mourns a stranger who has yet to come into the story.
  const form = LOSSES[lead ?? ""], isMet = isNamedIn(saga, dead);
  if (form && isMet) sendTurn(direction, form, { bearer: late });
  else if (story?.about.includes(dead.givenName)) stage.tell(hero, death);
  stage.events.emit({ kind: "role_recast", hero, role });
  const what = `Casts ${stage.folk.people.get(heir).givenName} as ${role}`;
  note(direction, { kind: "recast", what, why: death });
}

/** The seat has changed hands. */
export function takeTurn(direction: Direction, settlement: SettlementId): void {
  const { theatre: { stage: { records, folk } }, subject: { hero } } = direction;
  const saga = sagaOf(records, hero), holder = holdingAt(records, settlement)?.holder;
  if (!saga || !holder || new Map(saga.roles).get("seat")?.value !== settlement) return;
  const { name } = folk.settlements.get(settlement), word = factionsIn(records).get(holder).name;
  if (saga.knots.includes(SEAT_TAKEN) || !saga.passages.some(({ text }) => text.includes(name))) {
    return;
  }
  putSaga(records, hero, { ...saga, knots: [...saga.knots, SEAT_TAKEN] });
  sendTurn(direction, "seat_taken", { word });
  note(direction, {
    kind: "recast",
    what: `Ties ${SEAT_TAKEN}`,
    why: `${name} has fallen to ${word}.`,
  });
}

/** Ends a saga where it stands. */
export function cutThread(direction: Direction, why: string): void {
  const { theatre, subject: { hero, model, now } } = direction, { records, events } = theatre.stage;
  const story = openChapterOf(theatre.shelf, hero);
  if (story) abandon(theatre, hero, story);
  sendTurn(direction, "thread_cut");
  const saga = sagaOf(records, hero);
  if (!saga) return;
  shelveSaga(records, hero, saga);
  model.restsUntil = now + RETRY_TICKS;
  events.emit({ kind: "destiny_ended", hero, arc: saga.arc, isFulfilled: false });
  note(direction, { kind: "destiny", what: `Ends "${saga.title}"`, why });
}

/** Fits a saga to lore that may have been edited. Null if it can no longer be told. */
export function mendSaga(direction: Direction, saga: Readonly<Saga>): Arc | null {
  const { theatre: { stage, lore }, subject: { hero } } = direction,
    arc = arcsOf(lore).get(saga.arc);
  if (!arc || actOf(arc, saga.knots) === null) {
    cutThread(direction, `The lore has nothing more of ${saga.arc}.`);
    return null;
  }
  const roles = new Map(saga.roles), value = getField(arc.declaration, DESTINY_FIELDS.minion);
  if (roles.get("minion")?.value !== value) {
    putSaga(stage.records, hero, {
      ...saga,
      roles: [...roles.set("minion", { noun: CREATURE.name, value })],
    });
  }
  return arc;
}

import type { HeroId, PersonId } from "../../core/mod.ts";
import { residentsOf } from "../../folk/hearsay/grapevine.ts";
import { stepsIn, tieBetween } from "../../folk/kinship/ties.ts";
import { ADULT_YEARS, ageOf, settlementOf } from "../../folk/people.ts";
import { censusOf } from "../../folk/vocabulary/census.ts";
import { PERSON } from "../../folk/vocabulary/nouns.ts";
import { apart, cheapestFirst } from "../../land/area.ts";
import {
  candidatesOf,
  type Casting,
  type CastingOptions,
  castRoles,
  type Declaration,
  evaluateField,
  type Field,
  getField,
  type Role,
  type Roles,
  rolesFrom,
  type Slot,
} from "../../lore/mod.ts";
import { Prompter } from "../prompter.ts";
import { playerRole, runLore } from "../script.ts";
import { beginTelling, type Theatre } from "../telling.ts";
import { type Arc, arcsOf } from "./arcs.ts";
import { DESTINY_FIELDS, MOTIFS } from "./declarations.ts";
import { claimOn, claimsOfOthers, type Saga, wyrdOf } from "./saga.ts";

/** A destiny is cast once in hours, so it may look further than a quest. */
const CASTING_STEPS = 200_000;
/** Six roles can be tried in millions of ways, and a last one that nobody fills would try them all. */
const MOST_RETREATS = 30;

interface Proposal {
  arc: Arc;
  hero: HeroId;
}

function saltOfSaga({ stage }: Theatre, { arc, hero }: Proposal): number {
  return stage.seed.salt(`destiny ${arc.id} ${hero} ${wyrdOf(stage.records, hero).told.length}`);
}

/**
 * Passes over namesakes within a cast, whom no reader could tell apart. An exclusive role passes
 * over whoever another destiny turns on too, and the namesakes of the player's own house.
 */
export function barOf(
  { stage: { records, folk } }: Theatre,
  { arc, hero }: { arc?: Arc; hero: HeroId },
): NonNullable<CastingOptions["isBarred"]> {
  const claims = arc && claimsOfOthers(records, hero);
  const nameOf = ({ noun, value }: Role): string | null =>
    noun === PERSON.name ? folk.people.get(value as PersonId).givenName : null;
  const { name: own, mother } = folk.heroes.get(hero);
  const atHome = censusOf(folk).livingByHousehold.having(folk.people.get(mother).household);
  const homely = [own, ...atHome.map((id) => folk.people.get(id).givenName)];
  return (name, role, others) =>
    !!arc?.exclusive.includes(name) &&
      (homely.includes(nameOf(role) ?? "") || !!claims?.has(claimOn(role))) ||
    role.noun === PERSON.name && others.values().some((other) => nameOf(other) === nameOf(role));
}

export function claimsIn({ exclusive }: Arc, roles: Roles): string[] {
  return [...roles].flatMap(([name, role]) => exclusive.includes(name) ? claimOn(role) : []);
}

export function castArc(theatre: Theatre, proposal: Proposal): Casting {
  const { arc: { declaration }, hero } = proposal, salt = saltOfSaga(theatre, proposal);
  const isBarred = barOf(theatre, proposal), retreats = { left: MOST_RETREATS };
  return runLore(
    beginTelling(theatre, hero),
    { declaration, luck: salt, steps: CASTING_STEPS },
    (run) =>
      castRoles(run, declaration.setup, { roles: playerRole(hero), salt, isBarred, retreats }),
  );
}

/** The saga as it would begin with that cast. */
export function sagaWith(theatre: Theatre, proposal: Proposal, cast: Roles): Saga {
  const { arc, hero } = proposal, { declaration } = arc, salt = saltOfSaga(theatre, proposal);
  return runLore(beginTelling(theatre, hero), { declaration, luck: salt }, (run): Saga => {
    const words = (field: Field<readonly [string, Slot<string>]>): string =>
      evaluateField(run, field, { block: declaration, roles: cast })[0]?.[0] ?? "";
    const given = rolesFrom(MOTIFS, {
      stake: words(DESTINY_FIELDS.stake),
      portent: words(DESTINY_FIELDS.portent),
      wrong: words(DESTINY_FIELDS.wrong),
      plea: words(DESTINY_FIELDS.plea),
      minion: getField(declaration, DESTINY_FIELDS.minion),
    });
    return {
      arc: arc.id,
      title: words(DESTINY_FIELDS.title),
      prophecy: words(DESTINY_FIELDS.prophecy),
      fulfilment: null,
      acts: arc.acts.map(({ name }) => name),
      roles: [...new Map([...cast, ...given])],
      claims: claimsIn(arc, cast),
      salt,
      knots: [],
      passages: [],
    };
  });
}

/** Null if the world cannot cast it. */
export function castSaga(prompter: Prompter, proposal: Proposal): Saga | null {
  const { theatre } = prompter;
  return prompter.before(proposal.arc.declaration, () => {
    const { roles, stuck } = castArc(theatre, proposal);
    return stuck ? null : sagaWith(theatre, proposal, roles);
  }) ?? null;
}

export interface Vacated {
  hero: HeroId;
  /** Where the role was cast. */
  declaration: Declaration;
  roles: Roles;
  role: string;
}

/**
 * Who takes on the role of one who has died: their nearest kin who fit it, or else anyone who does.
 * Where nobody does, its conditions are dropped from the last, and then any grown person will do,
 * from the nearest settlement that has one to spare.
 */
export function successorTo(theatre: Theatre, vacated: Vacated): PersonId | null {
  const { hero, declaration, roles, role } = vacated, { folk } = theatre.stage;
  const line = declaration.setup.find((each) => each.op === "cast" && each.query.name === role);
  if (line?.op !== "cast") return null;
  const late = folk.people.get(roles.get(role)?.value as PersonId);
  const arc = arcsOf(theatre.lore).get(declaration.name),
    isBarred = barOf(theatre, { arc, hero });
  const isFit = (id: PersonId): boolean =>
    folk.people.get(id).died === null &&
    ageOf(folk.people.get(id), theatre.stage.now()) >= ADULT_YEARS &&
    !isBarred(role, { noun: PERSON.name, value: id }, roles);
  const stepsTo = (id: PersonId): number => {
    const tie = tieBetween(folk, late, folk.people.get(id));
    return tie ? stepsIn(tie) : Infinity;
  };
  const salt = theatre.stage.seed.salt(`heir ${hero} ${late.id}`), { query } = line;
  const heirAmong = (kept: number, among?: PersonId[]): PersonId | undefined => {
    const fitting = runLore(
      beginTelling(theatre, hero),
      { declaration, luck: salt, steps: CASTING_STEPS },
      (run) =>
        candidatesOf(run, { ...query, conditions: query.conditions.slice(0, kept) }, {
          roles,
          salt,
          isDistinct: true,
          among,
        }) as PersonId[],
    );
    return cheapestFirst(fitting.filter(isFit), stepsTo)[0];
  };
  for (let kept = query.conditions.length; kept > 0; kept--) {
    const heir = heirAmong(kept);
    if (heir !== undefined) return heir;
  }
  // Every grown person of a hamlet may be somebody's rival already.
  const home = settlementOf(folk, late).centre;
  for (
    const town of cheapestFirst([...folk.settlements.values()], ({ centre }) => apart(centre, home))
  ) {
    const heir = heirAmong(0, residentsOf(folk, town.id).map(({ id }) => id));
    if (heir !== undefined) return heir;
  }
  return null;
}

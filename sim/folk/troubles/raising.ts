import { COIN, type PersonId, type Random, type SettlementId } from "../../core/mod.ts";
import { capitalised, castRoles, drawEntry, evaluateField, type Run } from "../../lore/mod.ts";
import { openAnnals } from "../annals.ts";
import { settlementOf } from "../people.ts";
import type { Ledgers } from "../round.ts";
import { type Finding, type Search, SEARCHES } from "./causes/mod.ts";
import { SHORTEST_TICKS, TROUBLE_FIELDS, troubleKindsOf } from "./declarations.ts";
import { Neighbours, type Someone } from "./neighbours.ts";
import {
  openTroublesIn,
  type Parties,
  type Trouble,
  type TroubleId,
  troublesIn,
  troublesOf,
} from "./trouble.ts";
import { surroundingsOf } from "./ways.ts";
import {
  type Backstage,
  backstageOf,
  PROSE_VOCABULARY,
  rolesOf,
  runBackstage,
  TROUBLE_ROLES,
} from "./wording.ts";

/** However many are taken on or follow from others, no settlement has more at once. */
export const MOST_OPEN = 40;

/** How many sentences of what led to it a trouble keeps. */
const PAST_KEPT = 6;

export interface Raising {
  kind: string;
  settlement: SettlementId;
  luck: Random;
  /** Whom it must strike. Without this, whoever its cause picks. */
  sufferer?: PersonId;
  other?: PersonId;
  cause?: TroubleId | null;
  isSupposed?: boolean;
}

/** Gives each part that the cause left out to a neighbour, of a house of their own if it can. */
function partiesOf(
  { ledgers: { folk }, near, around, asked, luck }: Search,
  finding: Finding,
): Parties | undefined {
  const { sufferer, seeker = sufferer } = finding;
  const cast = [sufferer, seeker, finding.other, finding.rival].filter((each) => !!each);
  const isFree = (person: Someone): boolean => !cast.includes(person) && person.title === null;
  const fill = (found?: Someone): PersonId | undefined => {
    const person = found ?? near.outsider(cast, isFree) ?? near.outsider([sufferer], isFree);
    if (person) cast.push(person);
    return person?.id;
  };
  const other = fill(finding.other), rival = fill(finding.rival), first = fill(), second = fill();
  if (!other || !rival || !first || !second) return;
  const { id: theirs } = settlementOf(folk, folk.people.get(other));
  const isLocal = theirs === near.settlement && around.nextDoor.length > 0;
  return {
    there: isLocal ? luck.pick(around.nextDoor) : theirs,
    sufferer: sufferer.id,
    seeker: seeker.id,
    other,
    rival,
    witnesses: [first, second],
    deceased: finding.deceased?.id ?? null,
    amount: finding.amount ?? asked,
    spot: { ...finding.spot ?? around.wood },
  };
}

/** The trouble with its words and its own roles, or undefined if a `require` is not met. */
function worded(run: Run<Backstage>, trouble: Trouble): Trouble | undefined {
  const { declaration: block, context: { stage } } = run;
  const annal = trouble.annal && openAnnals(stage.records).events.find(trouble.annal);
  const cause = annal ? annal.title.replace(/^(The|An?) /, (word) => word.toLowerCase()) : "";
  const given = rolesOf(trouble, { cause });
  const thing = evaluateField(run, TROUBLE_FIELDS.thing, { block, roles: given })[0]?.[0] ?? "";
  given.set("thing", { noun: TROUBLE_ROLES.thing.name, value: thing });
  const { roles, stuck } = castRoles(run, block.setup, { roles: given, salt: run.random.state });
  if (stuck) return;
  const title = evaluateField(run, TROUBLE_FIELDS.title, { block, roles })[0]?.[0] ?? "";
  const ticks = evaluateField(run, TROUBLE_FIELDS.lasts, { block, roles })[0]?.[0] ?? 0;
  return Object.assign(trouble, {
    thing,
    title: capitalised(title),
    why: drawEntry(run, roles),
    roles: [...roles].filter(([name]) => !Object.hasOwn(TROUBLE_ROLES, name)),
    due: stage.time + Math.max(SHORTEST_TICKS, Math.round(ticks)),
  });
}

function pastOf(cause: Readonly<Trouble> | undefined): string[] {
  if (!cause) return [];
  const told = cause.ending ? `${cause.why} ${cause.ending.text}` : cause.why;
  return [...cause.past, told].slice(-PAST_KEPT);
}

/** Null if nobody there has cause for such a trouble now. Never call it inside a draft. */
export function raiseTrouble(ledgers: Ledgers, raising: Raising): Readonly<Trouble> | null {
  const { records, folk, lore, plan, time } = ledgers, { settlement, luck } = raising;
  const kind = troubleKindsOf(lore).get(raising.kind), table = troublesIn(records);
  if (!kind || openTroublesIn(records, settlement).length >= MOST_OPEN) return null;
  const cause = raising.cause ? table.find(raising.cause) : undefined;
  const personOf = (id?: PersonId) => id === undefined ? id : folk.people.get(id);
  const options = { context: backstageOf(ledgers), vocabulary: PROSE_VOCABULARY, random: luck };
  const found = runBackstage(kind.declaration, options, (run) => {
    const place = { block: kind.declaration, roles: new Map() };
    const search: Search = {
      ledgers,
      near: new Neighbours(ledgers, settlement, luck),
      around: surroundingsOf(plan, settlement),
      luck,
      kind,
      asked: evaluateField(run, TROUBLE_FIELDS.amount, place)[0]?.[0] ?? { good: COIN, count: 0 },
      isSupposed: raising.isSupposed ?? false,
      named: { sufferer: personOf(raising.sufferer), other: personOf(raising.other) },
    };
    const finding = SEARCHES[kind.cause](search), parties = finding && partiesOf(search, finding);
    const isRepeated = parties && troublesOf(records, parties.sufferer)
      .some((each) =>
        each.kind === raising.kind && each.sufferer === parties.sufferer && !each.ending
      );
    const trouble = parties && !isRepeated && worded(run, {
      ...parties,
      id: 0 as TroubleId,
      kind: raising.kind,
      settlement,
      state: finding.state ?? null,
      title: "",
      thing: "",
      why: "",
      roles: [],
      cause: cause?.id ?? null,
      annal: finding.annal ?? cause?.ending?.annal ?? cause?.annal ?? null,
      past: pastOf(cause),
      depth: (cause?.depth ?? 0) + 1,
      since: time,
      due: time,
      holds: [],
      ending: null,
    });
    return trouble && { trouble, finding };
  });
  if (!found) return null;
  const { trouble, finding } = found;
  finding.begin?.();
  table.put(trouble.id = records.nextId("troubles"), trouble);
  ledgers.events.emit({ kind: "trouble_arose", trouble: trouble.id, settlement });
  return trouble;
}

// Faiths that arise during play: from a leak, or from something new in the lore.
import {
  type Random,
  type Records,
  type SettlementId,
  type Table,
  yearOf,
} from "../../core/mod.ts";
import { openAnnals } from "../../folk/annals.ts";
import { blightsIn } from "../../folk/blights.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { spoken } from "../../folk/history/telling.ts";
import { buildOf, type Person } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { cheapestFirst } from "../../land/area.ts";
import { capitalised, declarationsOf, keyOf, type Lore } from "../../lore/mod.ts";
import { proclaim } from "../proclaiming.ts";
import { boonsOf } from "./boons.ts";
import { compose, freeDeitiesOf, partNamesIn, suits } from "./composing.ts";
import { deitiesOf, type Deity, genesesOf } from "./deities.ts";
import { believersIn, convert, type Creed, type Faith, faithsIn, shrinesIn } from "./faith.ts";
import { isClergy, tendFlocks } from "./flocks.ts";
import {
  foundFaith,
  hasRoomForShrine,
  MOST_FAITHS,
  plainGenesisOf,
  type Revelation,
} from "./founding.ts";
import { ritesOf, taboosOf, tenetsOf } from "./observances.ts";
import { type Written, writtenFaithsOf } from "./written.ts";

const PART_KINDS = ["deity", "tenet", "taboo", "rite", "boon"];
const FIRST_CONVERTS = 8;
/** That a leak which nobody cured leaves a cult behind, if it has not before. */
const CULT_CHANCE = 0.5;

/** The parts that the world has had its chance to make a faith of, and the leaks that it has. */
function knownIn(records: Records): Table<string, true> {
  return records.table("faith_parts");
}

export function noteParts({ records, lore }: Ledgers): void {
  for (const { name } of PART_KINDS.flatMap((kind) => declarationsOf(lore, kind))) {
    knownIn(records).put(name, true);
  }
}

/** The devout first. */
function seekersIn(ledgers: Ledgers, settlement: SettlementId): Readonly<Person>[] {
  const { records, folk, time } = ledgers;
  return residentsOf(folk, settlement).filter((person) =>
    person.title === null && buildOf(person, time) !== "child" &&
    !isClergy(ledgers, person.trade) &&
    believersIn(records).find(person.id) === undefined
  ).sort((a, b) => b.traits.piety - a.traits.piety);
}

interface Calling {
  deity: Deity;
  creed: Creed;
  written?: Written;
  random: Random;
  /** Without this, it comes of the last great event in a settlement that has few shrines. */
  source?: Pick<Revelation, "genesis" | "here" | "cause" | "causeName">;
}

function plainSourceOf(ledgers: Ledgers, { deity, random }: Calling): Calling["source"] {
  const { records, plan } = ledgers;
  const [here] = cheapestFirst(
    random.shuffled(plan.settlements).map(({ id }) => id),
    (id) => shrinesIn(records).find(id)?.length ?? 0,
  ).filter((id) => hasRoomForShrine(records, id));
  const annals = openAnnals(records).events.values()
    .filter(({ settlements }) => settlements[0] === here).toArray();
  const annal = annals.findLast(({ weight }) => weight > 1) ?? annals.at(-1);
  const genesis = plainGenesisOf(ledgers, deity, { random });
  return here && annal && { genesis, here, cause: annal.id, causeName: spoken(annal.title) };
}

/** Undefined if the world has no room for it. */
export function raiseCult(ledgers: Ledgers, calling: Calling): Readonly<Faith> | undefined {
  const { records, time, events } = ledgers,
    source = calling.source ?? plainSourceOf(ledgers, calling);
  const seekers = source ? seekersIn(ledgers, source.here).slice(0, FIRST_CONVERTS) : [];
  const [founder] = seekers;
  if (!source || !founder || faithsIn(records).size >= MOST_FAITHS) return;
  const revelation = { ...source, founder: founder.id, year: yearOf(time) };
  const faith = foundFaith(ledgers, { ...calling, revelation });
  for (const person of seekers) convert(records, person, faith);
  tendFlocks(ledgers, source.here);
  proclaim(ledgers, {
    kind: "revelation",
    title: capitalised(faith.name),
    text: faith.origin,
    settlement: source.here,
    actors: [founder.id],
    cause: source.cause,
    weight: 2,
  });
  events.emit({ kind: "faith_founded", faith: faith.id });
  return faith;
}

/** A written faith follows its file, and one that the world lacks is founded. */
export function welcomeWrittenFaiths(ledgers: Ledgers): void {
  const { records, lore, seed } = ledgers, faiths = faithsIn(records);
  for (const written of writtenFaithsOf(lore).values()) {
    const known = faiths.values().find((faith) => faith.written === written.id);
    const deity = deitiesOf(lore).get(written.deity),
      { id, nation: _, origin: __, ...told } = written;
    if (!known && deity) {
      raiseCult(ledgers, { deity, creed: written, written, random: seed.stream(id) });
    }
    const revised = known && { ...known, ...told, myth: told.myth ?? known.myth };
    if (revised && keyOf(revised) !== keyOf(known)) faiths.put(revised.id, revised);
  }
}

/** A faith round one part, under the least worshipped deity that will have it; or why there is none. */
export function composeAround(
  { records, lore }: Ledgers,
  { part, random }: { part: string; random: Random },
): { deity: Deity; creed: Creed } | string {
  const others = [...faithsIn(records).values()], suited = suitedTo(lore, part);
  const flocksOf = ({ id }: Deity): number => others.filter(({ deity }) => deity === id).length;
  let hindrance = `No deity stands for a theme that ${part} suits.`;
  for (const deity of cheapestFirst(random.shuffled(suited), flocksOf)) {
    const creed = compose(lore, { deity, random, others, including: part });
    if (typeof creed !== "string") return { deity, creed };
    hindrance = creed;
  }
  return hindrance;
}

function suitedTo(lore: Lore, name: string): Deity[] {
  const part = tenetsOf(lore).get(name) ?? taboosOf(lore).get(name) ?? ritesOf(lore).get(name) ??
    boonsOf(lore).get(name);
  return freeDeitiesOf(lore)
    .filter((deity) => deity.id === name || part && !deity.isWeird && suits(part, deity));
}

/** Call when the lore may have changed. A part that fits no faith yet is tried again next time. */
export function welcomeNewFaiths(ledgers: Ledgers): void {
  const { records, lore, seed } = ledgers, known = knownIn(records);
  welcomeWrittenFaiths(ledgers);
  for (const { name: part } of PART_KINDS.flatMap((kind) => declarationsOf(lore, kind))) {
    if (known.find(part)) continue;
    const isInUse = faithsIn(records).values().some((faith) => partNamesIn(faith).includes(part));
    const random = seed.stream(`cult ${part}`), isWaiting = deitiesOf(lore).get(part)?.isWeird;
    const composed = isInUse || isWaiting ? null : composeAround(ledgers, { part, random });
    if (typeof composed === "string") continue;
    if (composed) raiseCult(ledgers, { ...composed, random });
    known.put(part, true);
  }
}

/** A leak has run its course in a settlement with nobody to cure it. Each kind makes one cult at most. */
export function worshipLeak(ledgers: Ledgers, here: SettlementId): Readonly<Faith> | undefined {
  const { records, lore, seed } = ledgers, { leak, name, since } = blightsIn(records).get(here);
  const random = seed.stream(`cult ${leak} ${here} ${since}`);
  if (knownIn(records).find(leak) || !hasRoomForShrine(records, here)) return;
  if (!random.chance(CULT_CHANCE)) return;
  const cause =
    openAnnals(records).events.values().filter(({ kind, settlements }) =>
      kind === "leak" && settlements[0] === here
    ).toArray().at(-1)?.id ?? null;
  for (const deity of random.shuffled(freeDeitiesOf(lore).filter(({ isWeird }) => isWeird))) {
    const creed = compose(lore, { deity, random, others: [...faithsIn(records).values()] });
    const genesis = random.shuffled([...genesesOf(lore).values()])
      .find((each) => each.isLeak && suits(each, deity));
    if (typeof creed === "string" || !genesis) continue;
    knownIn(records).put(leak, true);
    return raiseCult(ledgers, {
      deity,
      creed,
      random,
      source: { genesis, here, cause, causeName: name },
    });
  }
}

// The faiths of a new world: each is traced to a real event, and carried down the family trees.
import { type PersonId, type Random, type SettlementId, yearOf } from "../../core/mod.ts";
import { type Annal, openAnnals } from "../../folk/annals.ts";
import { residentsOf } from "../../folk/hearsay/mod.ts";
import { spoken } from "../../folk/history/telling.ts";
import { ADULT_YEARS, type Person, settlementOf } from "../../folk/people.ts";
import type { Ledgers } from "../../folk/round.ts";
import { compose, freeDeitiesOf, suits } from "./composing.ts";
import { noteParts, welcomeWrittenFaiths } from "./cults.ts";
import { deitiesOf, type Deity, genesesOf, type Genesis } from "./deities.ts";
import { believersIn, believersOf, type Faith, faithsIn, stateFaithOf } from "./faith.ts";
import { isClergy, tendFlocks } from "./flocks.ts";
import { foundFaith, plainGenesisOf, raiseShrine, type Revelation } from "./founding.ts";
import { writtenFaithsOf } from "./written.ts";

const MINOR_FAITHS = 9;
/** A founder lives at least this long after the event, and the faith is at least this old. */
const PREACHING_YEARS = 5;
const FIRST_CONVERTS = 6;
/** That a child keeps the faith of its mother, or else of its father. */
const KEPT = { mother: 0.75, father: 0.45 };
/** The living followers of one minor faith. */
const FLOCK = { least: 10, share: 0.02, ofSeat: 0.3, atSeat: 0.6 };

type People = ReadonlyMap<SettlementId, Readonly<Person>[]>;

function sowStateFaiths(ledgers: Ledgers, random: Random): void {
  const { records, lore, folk, plan } = ledgers;
  for (const written of writtenFaithsOf(lore).values()) {
    const deity = deitiesOf(lore).get(written.deity), { nation } = written;
    const seats = plan.settlements.map(({ id }) => folk.settlements.get(id))
      .filter((settlement) => settlement.nation === nation);
    const capital = seats.find(({ rank }) => rank === "capital");
    if (!deity || !nation || !capital || stateFaithOf(records, nation)) continue;
    const landing = openAnnals(records).events.values().find(({ kind, settlements }) =>
      kind === "landing" &&
      folk.settlements.get(settlements[0] ?? capital.id).style === capital.style
    );
    const nobody = { genesis: undefined, founder: null, causeName: "" };
    const revelation = { ...nobody, here: capital.id, year: 0, cause: landing?.id ?? null };
    const faith = foundFaith(ledgers, { deity, creed: written, written, revelation, random }).id;
    for (const { id, founded } of seats) {
      raiseShrine(records, { settlement: id, faith, raised: founded });
    }
  }
}

/** One of each pursuit before a second of any, so that a world has a faith for every way of playing. */
function inTurn(deities: readonly Deity[], random: Random): Deity[] {
  const shuffled = random.shuffled(deities);
  const turnOf = (deity: Deity): number =>
    shuffled.filter(({ pursuit }) => pursuit === deity.pursuit).indexOf(deity);
  return shuffled.toSorted((a, b) => turnOf(a) - turnOf(b));
}

/** Those of a place who were grown at a time, lived on, and had no new faith yet. The devout first. */
function hearersOf(
  { records }: Ledgers,
  people: readonly Readonly<Person>[],
  year: number,
): PersonId[] {
  return people.filter(({ id, born, died, title }) =>
    born + ADULT_YEARS <= year && (died ?? Infinity) > year + PREACHING_YEARS && title === null &&
    believersIn(records).find(id) === undefined
  ).sort((a, b) => b.traits.piety - a.traits.piety || a.id - b.id).map(({ id }) => id);
}

function revelationOf(
  ledgers: Ledgers,
  { deity, people, told, random }: {
    deity: Deity;
    people: People;
    told: Genesis[];
    random: Random;
  },
): Revelation | undefined {
  const { records, folk, lore, time } = ledgers, faiths = [...faithsIn(records).values()];
  const geneses = random.shuffled(
    [...genesesOf(lore).values()].filter((it) => suits(it, deity) && !told.includes(it)),
  );
  const genesisOf = ({ kind }: Annal): Revelation["genesis"] =>
    geneses.find(({ events }) => events.includes(kind));
  const wear = (annal: Annal): number =>
    (genesisOf(annal) ? 0 : faiths.length) +
    faiths.filter(({ seat }) => seat === annal.settlements[0]).length;
  const annals = [...openAnnals(records).events.values()].filter((
    { id, year, settlements: [at] },
  ) =>
    at !== undefined && folk.settlements.get(at).abandoned === null &&
    year < yearOf(time) - PREACHING_YEARS && faiths.every(({ cause }) => cause !== id)
  );
  // A kind is drawn before an event, or every faith would come of a famine, as they are so many.
  const kinds = random.shuffled([...new Set(annals.map(({ kind }) => kind))]);
  const ranked = annals.map((annal) => ({ annal, wear: wear(annal), luck: random.next() }))
    .sort((a, b) =>
      a.wear - b.wear || kinds.indexOf(a.annal.kind) - kinds.indexOf(b.annal.kind) ||
      a.luck - b.luck
    );
  for (const { annal } of ranked) {
    const { id: cause, year, title, actors } = annal, here = annal.settlements[0] as SettlementId;
    const hearers = hearersOf(ledgers, people.get(here) ?? [], year);
    // A genesis tells of a bystander, who cannot be the one whom the event is named for.
    const founder = hearers.find((id) => !actors.includes(id));
    const genesis = genesisOf(annal) ?? plainGenesisOf(ledgers, deity, { random, told });
    if (founder) return { genesis, founder, here, year, cause, causeName: spoken(title) };
  }
}

/** People are stored in the order of their births, so a parent's faith is known before a child's. */
function handDown(
  { records, folk }: Ledgers,
  { most, random }: { most: number; random: Random },
): void {
  const believers = believersIn(records), living = new Map<number, number>();
  for (const { id, born, died, mother, father } of folk.people.values()) {
    const mothers = mother && believers.find(mother),
      faith = mothers || father && believers.find(father);
    if (!faith || believers.find(id) || born < faithsIn(records).get(faith).founded) continue;
    const count = living.get(faith) ?? 0;
    if (!random.chance(mothers ? KEPT.mother : KEPT.father) || died === null && count >= most) {
      continue;
    }
    believers.put(id, faith);
    if (died === null) living.set(faith, count + 1);
  }
}

/** Whole households come over, at the first shrine and then along its roads, until there are enough. */
function gather(ledgers: Ledgers, { id: faith, seat }: Readonly<Faith>, most: number): void {
  const { records, folk, plan } = ledgers, believers = believersIn(records);
  let flock = believersOf(records, faith).filter((id) => folk.people.get(id).died === null).length;
  const nextDoor = plan.roads.filter(({ from, to }) => from === seat || to === seat)
    .sort((a, b) => a.lengthTiles - b.lengthTiles).map(({ from, to }) => from === seat ? to : from);
  for (const settlement of [seat, ...nextDoor]) {
    const residents = residentsOf(folk, settlement);
    const wanted = settlement === seat
      ? Math.min(most * FLOCK.atSeat, residents.length * FLOCK.ofSeat)
      : Math.min(most - flock, residents.length * FLOCK.ofSeat / 2);
    let here = residents.filter(({ id }) => believers.find(id) === faith).length;
    const homes = [...Map.groupBy(residents, ({ household }) => household).values()]
      .filter((home) =>
        home.every(({ id, title, trade }) =>
          believers.find(id) === undefined && title === null && !isClergy(ledgers, trade)
        )
      ).sort(([a], [b]) => (b?.traits.piety ?? 0) - (a?.traits.piety ?? 0));
    for (const home of homes) {
      if (here >= wanted) break;
      for (const { id } of home) believers.put(id, faith);
      here += home.length;
      flock += home.length;
    }
  }
}

export function sowFaiths(ledgers: Ledgers): void {
  const { records, lore, folk, plan, seed } = ledgers, random = seed.stream("faiths");
  const people = Map.groupBy(folk.people.values(), (person) => settlementOf(folk, person).id);
  const minor: Readonly<Faith>[] = [], told: Genesis[] = [];
  sowStateFaiths(ledgers, random);
  for (const deity of inTurn(freeDeitiesOf(lore).filter(({ isWeird }) => !isWeird), random)) {
    if (minor.length === MINOR_FAITHS) break;
    const creed = compose(lore, { deity, random, others: [...faithsIn(records).values()] });
    const revelation = revelationOf(ledgers, { deity, people, told, random });
    if (typeof creed === "string" || !revelation?.founder) continue;
    const faith = foundFaith(ledgers, { deity, creed, revelation, random });
    const hearers = hearersOf(ledgers, people.get(faith.seat) ?? [], faith.founded);
    for (const id of [revelation.founder, ...hearers.slice(0, FIRST_CONVERTS)]) {
      believersIn(records).put(id, faith.id);
    }
    minor.push(faith);
    if (revelation.genesis) told.push(revelation.genesis);
  }
  const living = folk.people.values().filter(({ died }) => died === null).toArray();
  const most = Math.max(FLOCK.least, living.length * FLOCK.share);
  handDown(ledgers, { most, random });
  // Whoever serves at a state religion's altar keeps that faith, whatever their mother's was.
  for (const { id, trade } of living) {
    if (isClergy(ledgers, trade) && minor.every(({ founder }) => founder !== id)) {
      believersIn(records).delete(id);
    }
  }
  for (const faith of minor) gather(ledgers, faith, most);
  welcomeWrittenFaiths(ledgers);
  noteParts(ledgers);
  for (const { id } of plan.settlements) tendFlocks(ledgers, id);
}

import type { AnnalId, Tile } from "../../core/mod.ts";
import type { RemainsKind } from "../../land/plan.ts";
import type { ANNAL_ROLES, AnnalKind } from "../annal_kinds.ts";
import { isAlive } from "../life/life.ts";
import { die } from "./lives.ts";
import type { Cast, Entry, Past, Soul, Stead } from "./past.ts";
import { isInOffice, peopleOf, spareMouths } from "./reckoning.ts";

export type Roles<K extends AnnalKind> = Pick<
  Cast,
  "here" | Exclude<typeof ANNAL_ROLES[K][number], "tie">
>;

type Happening<K extends AnnalKind> =
  & Roles<K>
  & {
    /** Without this, 1. */
    weight?: Entry["weight"];
    /** Its causes, besides the one that the prose speaks of. */
    after?: readonly (Entry | null | undefined)[];
    /** They die of it. */
    victims?: readonly Soul[];
  };

/** The most of what is left of a year that passes between one annal and the next. */
const LONGEST_PAUSE = 0.12;

/** Moves on to a moment of the year, from 0 at the start of spring, unless it has gone by. */
export function waitUntil(past: Past, share: number): void {
  past.now = Math.max(past.now, past.year + share);
}

export function record<K extends AnnalKind>(past: Past, kind: K, happening: Happening<K>): Entry {
  const { weight = 1, after = [], victims = [], ...roles } = happening;
  const cast: Entry["cast"] = {
    ...roles as Partial<Cast>,
    here: happening.here,
    realm: happening.here.realm,
  };
  const entry: Entry = {
    id: past.records.nextId<AnnalId>("annals"),
    year: past.now,
    kind,
    weight,
    cast,
    causes: [...new Set([cast.cause, ...after])].filter((cause) => !!cause),
    victims: victims.filter(isAlive),
  };
  past.entries.push(entry);
  cast.here.entries.push(entry);
  if (cast.relic) cast.relic.latest = entry;
  for (const soul of [cast.who, cast.other]) {
    if (!soul) continue;
    soul.renown += weight;
    soul.lastDeed = entry;
  }
  for (const victim of entry.victims) die(victim, entry.year, { text: "", annal: entry.id });
  past.now += (past.year + 1 - past.now) * LONGEST_PAUSE * past.random.next();
  return entry;
}

/** A disaster leaves at least this many in a settlement. */
const LAST_FEW = 12;

/** Who a disaster would take, if it took a share of those in a settlement whom it can reach. */
export function victimsIn(
  past: Past,
  stead: Stead,
  { share, reaches }: { share: number; reaches?: (soul: Soul) => boolean },
): Soul[] {
  const most = Math.min(spareMouths(past, stead.realm), stead.mouths - LAST_FEW);
  const struck = peopleOf(stead).filter((soul) =>
    past.random.chance(share * (1.5 - soul.person.traits.vigour / 100)) &&
    (reaches?.(soul) ?? !isInOffice(soul))
  );
  return past.random.shuffled(struck).slice(0, Math.max(0, most));
}

/** A disaster weighs on a settlement by the share of its people that it took. */
export function mourn(entry: Entry): void {
  const { here } = entry.cast, count = entry.victims.length;
  here.woe += count / (here.mouths + count || 1);
  if (count >= (here.sorrow?.victims.length ?? 0)) here.sorrow = entry;
}

const GRAVES_IN_THE_WILD = 6;
const OUTSKIRTS_TILES = 60;

export function worthiest(souls: readonly Soul[], count: number): Soul[] {
  const worth = ({ renown, office, person }: Soul): number =>
    20 * renown + (office ? 40 : 0) + (person.died ?? 0) + ((person.died ?? 0) - person.born) / 3;
  return souls.map((soul) => ({ soul, worth: worth(soul) }))
    .sort((a, b) => b.worth - a.worth).slice(0, count).map(({ soul }) => soul);
}

/** A spot a share of the way from one settlement to another. */
export function between(from: Stead, to: Stead, share: number): Tile {
  const [x, y] = from.prospect.centre, [toX, toY] = to.prospect.centre;
  return [Math.round(x + (toX - x) * share), Math.round(y + (toY - y) * share)];
}

/** Out of a settlement towards some neighbouring prospect, and so most likely on dry land. */
function outskirtsOf({ random, prospects }: Past, { prospect }: Stead): Tile {
  const [x, y] = prospect.centre;
  const next = prospect.neighbours.length > 0 ? random.pick(prospect.neighbours).prospect : -1;
  const [toX, toY] = prospects[next]?.centre ?? prospect.centre, share = 0.3 + 0.25 * random.next();
  const aside = (): number => (random.next() - 0.5) * OUTSKIRTS_TILES / 2;
  return [Math.round(x + (toX - x) * share + aside()), Math.round(y + (toY - y) * share + aside())];
}

/** Leaves the mark of an event on the land: outside where it happened, unless told where. */
export function leave(
  past: Past,
  entry: Entry,
  marks: { kind: RemainsKind; near?: Tile; graves?: readonly Soul[]; buildings?: number },
): void {
  const { here } = entry.cast, { kind, graves = entry.victims, buildings = 0 } = marks;
  past.remains.push({
    kind,
    annal: entry.id,
    near: marks.near ?? outskirtsOf(past, here),
    style: here.settlement.style,
    buildings,
    graves: worthiest(graves, GRAVES_IN_THE_WILD).map(({ person }) => person.id),
  });
}

import { clamp, type PersonId, TICKS_PER_HOUR } from "../../core/mod.ts";
import { parentsOf } from "../kinship/mod.ts";
import { type Person, settlementOf } from "../people.ts";
import { NAMELESS, newsKnownTo } from "./grapevine.ts";
import { acquaintancesOf, type Hearing, memoriesOf, type Pair, weightNow } from "./memories.ts";
import { fameIn, type Rumour } from "./rumours.ts";

export const MOST_REGARD = 100;
/** At this much regard someone likes a player, and at as little dislikes them. */
export const LIKING = 10;
const KIN_SHARE = 0.5;
/** Hearsay alone makes nobody a sworn friend or foe. */
const MOST_FROM_HEARSAY = 25;
/** News weighs this many times more when it befell one's own. */
const OWN_KIN_TIMES = 2;
/** Kin under one roof know at once, and those down the lane after this. */
const KIN_HEAR_TICKS = TICKS_PER_HOUR;

/** Those of one roof, spouses, parents, children, brothers and sisters. */
export function areNearKin(first: Readonly<Person>, second: Readonly<Person>): boolean {
  if (first.id === second.id) return false;
  const ours = parentsOf(first), theirs = parentsOf(second);
  return first.household === second.household || first.spouse === second.id ||
    ours.includes(second.id) || theirs.includes(first.id) || ours.some((id) => theirs.includes(id));
}

/** What a hero has done to someone's kin in the same settlement, the weightiest first. */
export function kinFeelings(
  world: Hearing,
  { person, hero }: Pair,
): { kin: PersonId; weight: number }[] {
  const { folk, time } = world, who = folk.people.get(person), home = settlementOf(folk, who);
  return acquaintancesOf(world, hero).flatMap(({ person: kin, memories }) => {
    const other = folk.people.get(kin);
    if (!areNearKin(who, other) || settlementOf(folk, other) !== home) return [];
    const toldBy = other.household === who.household ? time : time - KIN_HEAR_TICKS;
    const felt = memories
      .filter(({ kind, at }) => kind !== "saw" && kind !== "vouched" && at <= toldBy)
      .reduce((sum, memory) => sum + weightNow(memory, time), 0);
    const weight = Math.trunc(felt * KIN_SHARE);
    return weight === 0 ? [] : [{ kin, weight }];
  }).sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
}

/** What someone has heard of a hero, and still knows to be of them. */
export function talesOf(world: Hearing, { person, hero }: Pair): Rumour[] {
  return newsKnownTo(world, person).filter((tale) => tale.hero === hero && tale.slip < NAMELESS);
}

/** From -100 to 100: what they remember, what their kin do, and what they have heard. */
export function regardFor(world: Hearing, pair: Pair): number {
  const { folk, time } = world, who = folk.people.get(pair.person);
  const own = memoriesOf(world, pair).reduce((sum, memory) => sum + weightNow(memory, time), 0);
  const kin = kinFeelings(world, pair).reduce((sum, { weight }) => sum + weight, 0);
  const heard = talesOf(world, pair).reduce((sum, tale) => {
    // Those who were there have their memories, and are not counted twice.
    if (tale.retellings === 0) return sum;
    const isOwn = tale.from !== null && tale.person !== undefined &&
      areNearKin(who, folk.people.get(tale.person));
    return sum + fameIn(tale) * (isOwn ? OWN_KIN_TIMES : 1);
  }, 0);
  const total = own + kin + clamp(heard, -MOST_FROM_HEARSAY, MOST_FROM_HEARSAY);
  return clamp(total, -MOST_REGARD, MOST_REGARD);
}

import type { PersonId } from "../../core/mod.ts";
import type { Folk, Person } from "../people.ts";
import { isHero, pedigreeOf, type Relative } from "./pedigree.ts";

type People = Pick<Folk, "people">;

/** Two lines of descent. Each starts at one of the two kin, and both end at the same ancestor. */
export interface Blood {
  ours: Relative[];
  theirs: Relative[];
  /** The ancestor's spouse, where both lines come from the two of them. */
  partner: Readonly<Person> | null;
}

/** What `to` is to `from`. */
export type Tie =
  & { from: Relative; to: Relative }
  & (
    | { kind: "blood"; blood: Blood }
    | { kind: "spouse" }
    /** `to` married the one at whom `blood.theirs` starts. */
    | { kind: "kin's spouse"; blood: Blood }
    /** `from` married the one at whom `blood.ours` starts. */
    | { kind: "spouse's kin"; blood: Blood }
    /** A parent of each, who married each other. */
    | { kind: "step-sibling"; parents: [ours: Readonly<Person>, theirs: Readonly<Person>] }
  );

/** A wedding sets people as far apart as two births, so a second cousin is not a cousin's wife. */
const WEDDING_STEPS = 2;
const STEP_SIBLING_STEPS = WEDDING_STEPS + 2;

/** Nobody counts in-laws beyond a second cousin's. */
const MOST_IN_LAW_BIRTHS = 6;

/** The births that lie between two kin: 1 for a parent, 2 for a sister, 4 for a cousin. */
export function birthsIn({ ours, theirs }: Blood): number {
  return ours.length + theirs.length - 2;
}

/** How distant a tie is, for ranking. */
export function stepsIn(tie: Tie): number {
  if (tie.kind === "spouse") return WEDDING_STEPS;
  if (tie.kind === "step-sibling") return STEP_SIBLING_STEPS;
  return birthsIn(tie.blood) + (tie.kind === "blood" ? 0 : WEDDING_STEPS);
}

export function isSame(first: Relative, second: Relative): boolean {
  return first.id === second.id && isHero(first) === isHero(second);
}

export function parentsOf({ mother, father }: Relative): PersonId[] {
  return [mother, father].filter((id) => id !== null);
}

/** Everyone whom they have married, the dead too. */
export function spousesOf({ people }: People, who: Relative): Readonly<Person>[] {
  return isHero(who) ? [] : who.marriages.map(({ spouse }) => people.get(spouse));
}

/** The shortest way by births alone. Of equals, whole blood comes first, and then the most level. */
export function bloodBetween(
  folk: People,
  [first, second]: readonly [Relative, Relative],
  mostBirths = Infinity,
): Blood | null {
  if (isSame(first, second)) return null;
  const lineOf = (
    who: Relative,
    ids: PersonId[],
  ): Relative[] => [...isHero(who) ? [who] : [], ...ids.map((id) => folk.people.get(id))];
  const slope = ({ ours, theirs }: Blood): number => Math.abs(ours.length - theirs.length);
  const ways = pedigreeOf(folk).meetings(first, second, mostBirths).map(([up, down]): Blood => {
    const ours = lineOf(first, up), theirs = lineOf(second, down);
    return { ours, theirs, partner: partnerIn(folk, ours.at(-2), theirs.at(-2), up.at(-1)) };
  });
  return ways.sort((a, b) => +isHalf(a) - +isHalf(b) || slope(a) - slope(b))[0] ?? null;
}

/** The lines part at two children who share one parent only. */
export function isHalf({ ours, theirs, partner }: Blood): boolean {
  return !partner && ours.length > 1 && theirs.length > 1;
}

/** The closest tie by blood or marriage. Strangers have none, and nor has anyone to themselves. */
export function tieBetween(folk: People, from: Relative, to: Relative): Tie | null {
  if (isSame(from, to)) return null;
  const blood = bloodBetween(folk, [from, to]);
  let closest: Tie | null = blood && { kind: "blood", from, to, blood };
  for (const tie of tiesByMarriage(folk, from, to)) {
    if (!closest || stepsIn(tie) < stepsIn(closest)) closest = tie;
  }
  return closest;
}

/** From someone up to one who landed: by fathers, as far as a line of fathers gets there. */
export function lineToFounder({ people }: People, who: Relative): Relative[] {
  const tried = new Set<PersonId>();
  let longest: Relative[] = [];
  const climb = (line: Relative[], top: Relative): Relative[] | null => {
    const parents = parentsOf(top).reverse();
    if (parents.length === 0 && !isHero(top) && top.born <= 0) return line;
    if (line.length > longest.length) longest = line;
    for (const id of parents.filter((id) => !tried.has(id))) {
      tried.add(id);
      const found = climb([...line, people.get(id)], people.get(id));
      if (found) return found;
    }
    return null;
  };
  return climb([who], who) ?? longest;
}

function* tiesByMarriage(folk: People, from: Relative, to: Relative): Generator<Tie> {
  for (const spouse of spousesOf(folk, to)) {
    if (isSame(spouse, from)) yield { kind: "spouse", from, to };
    const blood = bloodBetween(folk, [from, spouse], MOST_IN_LAW_BIRTHS);
    if (blood) yield { kind: "kin's spouse", from, to, blood };
  }
  for (const spouse of spousesOf(folk, from)) {
    const blood = bloodBetween(folk, [spouse, to], MOST_IN_LAW_BIRTHS);
    if (blood) yield { kind: "spouse's kin", from, to, blood };
  }
  for (const ours of parentsOf(from).map((id) => folk.people.get(id))) {
    const theirs = spousesOf(folk, ours).find(({ id }) => parentsOf(to).includes(id));
    if (theirs) yield { kind: "step-sibling", from, to, parents: [ours, theirs] };
  }
}

function partnerIn(
  { people }: People,
  ...[child, other, ancestor]: [Relative?, Relative?, PersonId?]
): Readonly<Person> | null {
  if (!child || !other) return null;
  const id = parentsOf(child).find((id) => id !== ancestor && parentsOf(other).includes(id));
  return id === undefined ? null : people.get(id);
}

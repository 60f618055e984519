import type { Law } from "../kinds.ts";
import { isAlive, isMale, type Life } from "./life.ts";

/** How many generations back a claim is traced. */
const CLAIM_GENERATIONS = 3;

function forebearsOf<L extends Life<L>>(late: L): L[] {
  const line = [late];
  for (let at = late.father; at && line.length <= CLAIM_GENERATIONS; at = at.father) line.push(at);
  return line;
}

/** Each son and all his issue before the next son, and then the daughters likewise. */
export function* issueOf<L extends Life<L>>({ children }: L): Generator<L> {
  for (const child of [...children.filter(isMale), ...children.filter((each) => !isMale(each))]) {
    yield child;
    yield* issueOf(child);
  }
}

/** The men of a male line, a generation at a time, and the eldest first in each. */
function* rungsUnder<L extends Life<L>>(forebear: L): Generator<L> {
  for (let rung = [forebear]; rung.length > 0; yield* rung) {
    rung = rung.flatMap(({ children }) => children.filter(isMale))
      .sort((a, b) => a.person.born - b.person.born);
  }
}

/** The living who have a claim on what someone leaves, the best claim first. */
export function* heirsOf<L extends Life<L>>(late: L, law: Law): Generator<L> {
  const seen = new Set([late]), isLadder = law === "ladder";
  // Starting from the father puts a man's brothers before his sons.
  for (const forebear of forebearsOf(late).slice(isLadder && late.father ? 1 : 0)) {
    for (const claimant of isLadder ? rungsUnder(forebear) : issueOf(forebear)) {
      if (isAlive(claimant) && !seen.has(claimant)) yield claimant;
      seen.add(claimant);
    }
  }
}

/** Which of a house's grown members takes it over: by the law if it names one, or the eldest. */
export function nextHead<L extends Life<L>>(
  late: L,
  { law, adults }: { law: Law; adults: readonly L[] },
): L | undefined {
  const byAge = adults.toSorted((a, b) => a.person.born - b.person.born);
  const children = byAge.filter((each) => each.father === late || each.mother === late);
  const brother = byAge.find((each) => isMale(each) && late.father && each.father === late.father);
  const widowed = byAge.find(({ person }) => person.marriages.at(-1)?.spouse === late.person.id);
  return (law === "ladder" ? brother : undefined) ?? children.find(isMale) ?? widowed ??
    children[0] ?? byAge[0];
}

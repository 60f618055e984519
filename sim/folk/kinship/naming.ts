import { isHero, type Relative } from "./pedigree.ts";
import { birthsIn, type Blood, isHalf, type Tie } from "./ties.ts";

const ORDINALS = "second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
  .split(" ");
const COUNTS = "three four five six seven eight nine ten eleven twelve".split(" ");

/** A tie in English, after a possessive: "your mother's second cousin", "Edith's half-brother". */
export function nameTie(tie: Tie, possessive = "your"): string {
  return `${possessive} ${termFor(tie)}`;
}

/** A tie with no possessive: "mother's second cousin". */
export function termFor(tie: Tie): string {
  switch (tie.kind) {
    case "blood":
      return termForBlood(tie.blood);
    case "spouse":
      return bySex(tie.to, "wife", "husband");
    case "step-sibling":
      return bySex(tie.to, "stepsister", "stepbrother");
    case "kin's spouse":
      return termForKinsSpouse(tie);
    case "spouse's kin":
      return termForSpousesKin(tie);
  }
}

/** What the foot of `theirs` is to the foot of `ours`. */
export function termForBlood(blood: Blood): string {
  const { ours, theirs } = blood, [who] = theirs, up = ours.length - 1, down = theirs.length - 1;
  const half = isHalf(blood) ? "half-" : "";
  if (down === 0) return forebear(who, up);
  if (up === 0) return offspring(who, down);
  if (up === 1 && down === 1) return half + bySex(who, "sister", "brother");
  if (down === 1) return half + greats(up - 2) + bySex(who, "aunt", "uncle");
  if (up === 1) return half + greats(down - 2) + bySex(who, "niece", "nephew");
  const degree = Math.min(up, down) - 1;
  const cousin = degree === 1 ? `${half}cousin` : `${ordinal(degree)} cousin`;
  if (up > down) return `${forebear(ours[up - down], up - down)}'s ${cousin}`;
  return up < down ? `${cousin}'s ${offspring(who, down - up)}` : cousin;
}

function termForKinsSpouse({ from, to, blood }: Tie & { blood: Blood }): string {
  const [kin] = blood.theirs;
  if (birthsIn(blood) === 1 && blood.ours.length === 1) {
    return bySex(to, "daughter-in-law", "son-in-law");
  }
  if (birthsIn(blood) === 1 && livedToSee(to, from)) return bySex(to, "stepmother", "stepfather");
  if (isSibling(blood)) return bySex(to, "sister-in-law", "brother-in-law");
  const isBereft = kin && !isAlive(kin) && isAlive(to);
  const spouse = isBereft ? bySex(to, "widow", "widower") : bySex(to, "wife", "husband");
  return `${termForBlood(blood)}'s ${spouse}`;
}

function termForSpousesKin({ from, to, blood }: Tie & { blood: Blood }): string {
  if (birthsIn(blood) === 1 && blood.theirs.length === 1) {
    return bySex(to, "mother-in-law", "father-in-law");
  }
  if (birthsIn(blood) === 1 && livedToSee(from, to)) return bySex(to, "stepdaughter", "stepson");
  if (isSibling(blood)) return bySex(to, "sister-in-law", "brother-in-law");
  return `${bySex(blood.ours[0], "wife", "husband")}'s ${termForBlood(blood)}`;
}

function isSibling({ ours, theirs }: Blood): boolean {
  return ours.length === 2 && theirs.length === 2;
}

function isAlive(who: Relative): boolean {
  return isHero(who) || who.died === null;
}

/** A first wife who died before a child was born was never its stepmother. */
function livedToSee(elder: Relative, child: Relative): boolean {
  if (isHero(elder) || elder.died === null) return true;
  return !isHero(child) && elder.died > child.born;
}

function bySex(who: Relative | undefined, female: string, male: string): string {
  return who?.features.sex === "female" ? female : male;
}

function forebear(who: Relative | undefined, generations: number): string {
  return grand(generations) + bySex(who, "mother", "father");
}

function offspring(who: Relative | undefined, generations: number): string {
  return grand(generations) + bySex(who, "daughter", "son");
}

function grand(generations: number): string {
  return generations === 1 ? "" : `${greats(generations - 2)}grand`;
}

function greats(count: number): string {
  return count < 3 ? "great-".repeat(count) : `${COUNTS[count - 3] ?? count}-times-great-`;
}

function ordinal(degree: number): string {
  const suffix = degree % 100 > 10 && degree % 100 < 14
    ? "th"
    : ["th", "st", "nd", "rd"][degree % 10] ?? "th";
  return ORDINALS[degree - 2] ?? `${degree}${suffix}`;
}

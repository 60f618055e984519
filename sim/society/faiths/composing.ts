import { Random } from "../../core/mod.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { Declaration, Lore, Objection } from "../../lore/mod.ts";
import { boonsOf, MOST_DEPTH } from "./boons.ts";
import { deitiesOf, type Deity } from "./deities.ts";
import type { Creed } from "./faith.ts";
import type { Part } from "./nouns.ts";
import { ritesOf, taboosOf, tenetsOf } from "./observances.ts";
import { clashIn } from "./parts.ts";
import { writtenFaithsOf } from "./written.ts";

const MOST_TRIES = 60;
const TENETS = 3;

export function suits({ themes }: Pick<Part, "themes">, deity: Deity): boolean {
  return themes.some((theme) => deity.themes.includes(theme));
}

/** Those that no written faith has taken for its own. */
export function freeDeitiesOf(lore: Lore): Deity[] {
  const taken = new Set(writtenFaithsOf(lore).values().map(({ deity }) => deity));
  return deitiesOf(lore).values().filter(({ id }) => !taken.has(id)).toArray();
}

export function partNamesIn({ deity, tenets, taboos, rites, boons }: Readonly<Creed>): string[] {
  return [deity, ...tenets, ...taboos, ...rites, ...boons];
}

function areTwins(a: Readonly<Creed>, b: Readonly<Creed>): boolean {
  const isSame = (read: (creed: Readonly<Creed>) => string[]): boolean =>
    read(a).toSorted().join() === read(b).toSorted().join();
  return isSame(({ boons }) => boons) || isSame(({ tenets, taboos }) => [...tenets, ...taboos]);
}

/** A god for whom no faith can be made would never be heard of, and its writer would not know why. */
export function objectionsToDeity({ name, line }: Declaration, lore: Lore): Objection[] {
  const deity = freeDeitiesOf(lore).find(({ id }) => id === name);
  const creed = deity && compose(lore, { deity, random: new Random(0), others: [] });
  return typeof creed === "string"
    ? [{ line, text: `No faith can be made: ${creed}`, isWarning: true }]
    : [];
}

interface Order {
  deity: Deity;
  random: Random;
  /** The faiths that there are. It asks other conduct than any of them, and grants other boons. */
  others: readonly Readonly<Creed>[];
  /** A part that it must have. */
  including?: string;
}

/** Parts that suit a deity and fit each other, or else why the lore has none. */
export function compose(lore: Lore, { deity, random, others, including }: Order): Creed | string {
  const used = new Set(others.flatMap(partNamesIn));
  let hindrance = "";
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    // Its chief theme holds a faith together, and parts that no other has set it apart. Each try
    // leaves more to luck.
    const lateness = ({ id, themes }: Part): number =>
      id === including ? -1 : Number(!themes.includes(deity.themes[0] ?? "")) +
        Number(used.has(id)) / 2 + random.next() * (1 + tries / 10);
    const offered = <T extends Part>(all: ReadonlyMap<string, T>): T[] =>
      cheapestFirst([...all.values()].filter((part) => suits(part, deity)), lateness);
    const [taboo] = offered(taboosOf(lore)).filter(({ hinders }) =>
      !hinders.includes(deity.pursuit)
    );
    const [rite] = offered(ritesOf(lore)), taboos = taboo ? [taboo] : [];
    const none = { deity, taboos, tenets: [], boons: [] };
    const asked = offered(tenetsOf(lore)).filter((it) => !clashIn({ ...none, tenets: [it] }));
    const granted = offered(boonsOf(lore)).filter((it) => !clashIn({ ...none, boons: [it] }));
    const everyday = asked.find(({ isEveryday }) => isEveryday);
    const boons = Array.from(
      { length: MOST_DEPTH },
      (_, at) =>
        granted.find(({ depth, pursuit }) =>
          depth === at + 1 && (at > 0 || pursuit === deity.pursuit)
        ),
    );
    const tenets = [everyday, ...asked].filter((tenet) => tenet !== undefined)
      .filter(({ conduct }, at, all) =>
        all.findIndex((it) => it.conduct.act === conduct.act) === at
      )
      .slice(0, TENETS);
    const lack = !taboo
      ? "a taboo"
      : !rite
      ? "a rite"
      : !everyday || tenets.length < 2
      ? "two tenets, one of them everyday"
      : boons.includes(undefined) && `a boon of each depth, the first serving ${deity.pursuit}`;
    const names = (parts: (Part | undefined)[]): string[] => parts.flatMap((it) => it?.id ?? []);
    const creed = {
      deity: deity.id,
      tenets: names(tenets),
      taboos: names(taboos),
      rites: names([rite]),
      boons: names(boons),
    };
    if (lack) hindrance = `${deity.id} needs ${lack}, to suit ${deity.themes.join(" or ")}.`;
    else if (including && !partNamesIn(creed).includes(including)) {
      hindrance = `${including} does not fit the other parts that suit ${deity.id}.`;
    } else if (others.some((other) => areTwins(other, creed))) {
      hindrance = `Every faith of ${deity.id} would ask or grant the same as one that there is.`;
    } else return creed;
  }
  return hindrance;
}

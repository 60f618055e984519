import type { Lore } from "../../lore/mod.ts";
import { type Boon, boonsOf } from "./boons.ts";
import { type Conduct, overlap } from "./conduct.ts";
import { deitiesOf, type Deity } from "./deities.ts";
import type { Creed } from "./faith.ts";
import { type Rite, ritesOf, type Taboo, taboosOf, type Tenet, tenetsOf } from "./observances.ts";

export interface Parts {
  /** Missing if the lore has lost it. Its faith goes on, with a god that no longer speaks. */
  deity: Deity | undefined;
  tenets: Tenet[];
  taboos: Taboo[];
  rites: Rite[];
  boons: Boon[];
}

/** Those that the lore still has. */
export function partsOf(lore: Lore, creed: Readonly<Creed>): Parts {
  const found = <T>(all: ReadonlyMap<string, T>, names: readonly string[]): T[] =>
    names.flatMap((name) => all.get(name) ?? []);
  return {
    deity: deitiesOf(lore).get(creed.deity),
    tenets: found(tenetsOf(lore), creed.tenets),
    taboos: found(taboosOf(lore), creed.taboos),
    rites: found(ritesOf(lore), creed.rites),
    boons: found(boonsOf(lore), creed.boons),
  };
}

/** What a player must do in order to have the good of a boon. */
function callsOf({ cue, reaps, conjures, fells, lures }: Boon): Conduct[] {
  const conduct = (act: Conduct["act"], subjects: string[] = []): Conduct => (
    { act, subjects, hours: null }
  );
  return [
    ...cue === "parry" ? [conduct("parrying"), conduct("blocking")] : [],
    ...reaps.length > 0 ? [conduct("cutting", reaps)] : [],
    ...conjures ? [conduct("using", [conjures.good])] : [],
    ...fells || lures ? [conduct("hunting")] : [],
  ];
}

/** Why some parts do not make one religion, in a sentence. Null if they do. */
export function clashIn({ deity, tenets, taboos, boons }: Omit<Parts, "rites">): string | null {
  for (const { about, conduct, hinders } of taboos) {
    const tenet = tenets.find((each) => overlap(each.conduct, conduct));
    const boon = boons.find((each) => callsOf(each).some((call) => overlap(call, conduct)));
    if (tenet) return `"${about}" forbids what "${tenet.about}" asks.`;
    if (boon) return `"${about}" forbids the use of ${boon.name}.`;
    if (deity && hinders.includes(deity.pursuit)) {
      return `"${about}" hinders ${deity.pursuit}, which the god favours.`;
    }
  }
  return null;
}

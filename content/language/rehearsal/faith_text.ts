import { capitalised, findDeclaration } from "../../../sim/lore/mod.ts";
import { partNamesIn } from "../../../sim/society/faiths/composing.ts";
import { composeAround, raiseCult } from "../../../sim/society/faiths/cults.ts";
import { deitiesOf } from "../../../sim/society/faiths/deities.ts";
import { faithsIn } from "../../../sim/society/faiths/faith.ts";
import { partsOf } from "../../../sim/society/faiths/parts.ts";
import type { Playhouse } from "./playhouse.ts";

export const FAITH_KINDS = ["faith", "deity", "tenet", "taboo", "rite", "boon"];

export interface FaithPreview {
  /** Of the faith, or of the part that it was made round. */
  name: string;
  /** Why no faith can have it. */
  vacancy: { file: string; line: number; text: string } | null;
  /** What a player is told of it, under its headings. */
  told: Record<string, string[]>;
}

/** The faith of a world that has a part, or else the one that would arise if it were saved now. */
export function previewFaith(name: string, stage: Playhouse): FaithPreview {
  const { records, lore, seed, folk } = stage, random = seed.stream(`cult ${name}`);
  const known = faithsIn(records).values()
    .find((it) => it.written === name || partNamesIn(it).includes(name));
  const composed = known ? undefined : composeAround(stage, { part: name, random });
  const faith = typeof composed === "object" ? raiseCult(stage, { ...composed, random }) : known;
  if (!faith) {
    const { file = "", firstLine: line = 1 } = findDeclaration(lore, name) ?? {};
    const text = typeof composed === "string" ? composed : "The world has no room for it.";
    return { name, vacancy: { file, line, text }, told: {} };
  }
  const { tenets, taboos, rites, boons } = partsOf(lore, faith),
    deity = deitiesOf(lore).get(faith.deity);
  const named = (part: { name: string; about: string }): string =>
    `${capitalised(part.name)}: ${part.about}`;
  const seat = folk.settlements.get(faith.seat).name;
  const told = {
    "is": [
      `${capitalised(faith.name)}, of ${faith.god}, in ${seat}. It favours ${deity?.pursuit}.`,
      faith.myth,
    ],
    "began": [faith.origin],
    "asks": tenets.map(({ about }) => about),
    "forbids": taboos.map(({ about }) => about),
    "keeps": rites.map(named),
    "grants": boons.map(named),
    "celebrates": faith.holyDays.map(({ name, season, day }) =>
      `${capitalised(name)}: day ${day} of ${season}`
    ),
    "is made of": [partNamesIn(faith).join(", ")],
  };
  return { name, vacancy: null, told };
}

/** A faith's preview as lines for a terminal. */
export function faithLines({ name, vacancy, told }: FaithPreview): string[] {
  if (vacancy) {
    return [`${vacancy.file}:${vacancy.line}: no faith can have ${name}. ${vacancy.text}`];
  }
  return Object.entries(told).flatMap((
    [heading, lines],
  ) => [`It ${heading}:`, ...lines.map((line) => `  ${line}`)]);
}

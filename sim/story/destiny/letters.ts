import { type HeroId, TICKS_PER_SECOND, yearOf } from "../../core/mod.ts";
import { openAnnals } from "../../folk/annals.ts";
import { termFor } from "../../folk/kinship/naming.ts";
import { stepsIn, tieBetween } from "../../folk/kinship/ties.ts";
import { settlementOf } from "../../folk/people.ts";
import { annalsOfPlayIn } from "../../folk/troubles/deeds.ts";
import { cheapestFirst } from "../../land/area.ts";
import { inSeries } from "../../lore/mod.ts";
import { entryFor } from "../journal.ts";
import type { Theatre } from "../telling.ts";
import { type Direction, note, send } from "./direction.ts";
import { openChapterOf, sagaOf, wyrdsIn } from "./saga.ts";
import { MS_PER_HOUR } from "./weights.ts";

const MOST_CHANGES = 3;
/** The story so far is told by its first chapter, and so many of its last. */
const LAST_TOLD = 2;

/** What has befallen a player's settlement since a time, the latest last. */
function changesAtHome(
  { stage: { records, folk } }: Theatre,
  hero: HeroId,
  since: number,
): string[] {
  const home = settlementOf(folk, folk.heroes.get(hero)), year = yearOf(since);
  const { events } = openAnnals(records);
  return annalsOfPlayIn(records, home.id).map((id) => events.get(id))
    .filter((annal) => annal.year > year).slice(-MOST_CHANGES).map(({ text }) => text);
}

/** The names of those of a player's kin at home who were born, or died, since a time: the nearest first. */
function kinSince(
  { stage: { folk } }: Theatre,
  hero: HeroId,
  { since, what }: { since: number; what: "born" | "died" },
): string {
  const player = folk.heroes.get(hero), home = settlementOf(folk, player).id, year = yearOf(since);
  const kin = folk.people.values()
    .filter((person) =>
      (person[what] ?? -Infinity) > year && settlementOf(folk, person).id === home
    )
    .flatMap((person) => {
      const tie = tieBetween(folk, player, person);
      return tie ? [{ name: `your ${termFor(tie)} ${person.givenName}`, steps: stepsIn(tie) }] : [];
    }).toArray();
  const names = cheapestFirst(kin, ({ steps }) => steps).slice(0, MOST_CHANGES).map(({ name }) =>
    name
  );
  return inSeries(names);
}

/** Call as a player comes into the world, with the real time. One who was long away finds a letter. */
export function welcomeBack(direction: Direction, atMs: number): void {
  const { prompter, theatre, subject: { hero, model, weights, now } } = direction;
  const { records } = theatre.stage, { came, seenAt } = model, saga = sagaOf(records, hero);
  model.came = { atMs, playedTicks: now };
  if (!came || !saga) return;
  // Nothing is stored as a player leaves, since a crash would miss it.
  const awayMs = atMs - came.atMs - (now - came.playedTicks) / TICKS_PER_SECOND * 1000;
  if (awayMs < weights.letterMs) return;
  const story = openChapterOf(theatre.shelf, hero);
  const entry = story && prompter.within({ hero, story }, () => entryFor(theatre, { hero, story }));
  const past = saga.passages.filter((_, at, { length }) => at === 0 || at >= length - LAST_TOLD);
  const card = send(direction, "letter", {
    word: entry?.aim ?? "",
    past: past.map(({ text }) => text).join("\n"),
    changes: changesAtHome(theatre, hero, seenAt).join(" "),
    births: kinSince(theatre, hero, { since: seenAt, what: "born" }),
    deaths: kinSince(theatre, hero, { since: seenAt, what: "died" }),
  });
  if (!card) return;
  wyrdsIn(records).edit(hero).letter = card.lines.flatMap((line) => line.split("\n"));
  Object.assign(model, { hooks: 0, hookedAt: now });
  const why = `They were away for ${Math.round(awayMs / MS_PER_HOUR)} hours.`;
  note(direction, { kind: "letter", what: "Sends a letter from home", why });
}

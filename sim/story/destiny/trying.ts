import { hashText, Random } from "../../core/mod.ts";
import { type Condition, entryOf, type Setup } from "../../lore/mod.ts";
import { abandon } from "../endings.ts";
import { GAME_VOCABULARY } from "../vocabulary.ts";
import { type Arc, arcsOf, type Chapter, chaptersOf } from "./arcs.ts";
import { castSaga } from "./casting.ts";
import { castChapter } from "./chapters.ts";
import type { Direction } from "./direction.ts";
import { beginChapter, beginNextChapter, beginSaga } from "./pacing.ts";
import { waysTo } from "./routes.ts";
import { openChapterOf, type Saga, wyrdOf, wyrdsIn } from "./saga.ts";

/** Drops what a player has under way, with nothing written of it. */
function clear({ theatre, subject: { hero, model, now } }: Direction): void {
  const { records } = theatre.stage, story = openChapterOf(theatre.shelf, hero);
  if (story) abandon(theatre, hero, story);
  wyrdsIn(records).put(hero, { ...wyrdOf(records, hero), saga: null });
  Object.assign(model, { restsUntil: now, isSetAside: false, headway: null });
}

/** A chapter's roles, less what it asks of a past that no newcomer has. */
export function lenientSetupOf({ declaration }: Chapter): Setup[] {
  const isOfThePast = (condition: Condition): boolean => {
    if (condition.op !== "relation") return false;
    const { narrow, arrange } = entryOf(GAME_VOCABULARY.relations, condition.id);
    return !narrow &&
      (!!arrange || condition.args.some((arg) => arg.op === "role" && arg.name === "player"));
  };
  return declaration.setup.flatMap((line): Setup[] => {
    if (line.op !== "cast") return line.op === "require" ? [] : [line];
    const conditions = line.query.conditions.filter((each) => !isOfThePast(each));
    return [{ ...line, query: { ...line.query, conditions } }];
  });
}

/** The first of some ways into the story that the world can cast. It changes nothing. */
function firstCast(
  { prompter, theatre, subject: { hero } }: Direction,
  ways: readonly { arc: Arc; knots: string[] }[],
  chapter: Chapter | undefined,
): { arc: Arc; saga: Saga; setup?: Setup[] } | undefined {
  for (const { arc, knots } of ways) {
    const cast = castSaga(prompter, { arc, hero }), saga = cast && { ...cast, knots };
    if (!saga) continue;
    if (!chapter) return { arc, saga };
    const setup = [chapter.declaration.setup, lenientSetupOf(chapter)].find((setup) =>
      prompter.before(
        chapter.declaration,
        () => !castChapter(theatre, { hero, saga, chapter }, setup).stuck,
      )
    );
    if (setup) return { arc, saga, setup };
  }
}

/** See `Director.tryOut`. */
export function tryOutDestiny(direction: Direction, name: string): string | null {
  const { lore } = direction.theatre,
    chapter = chaptersOf(lore).get(name),
    arc = arcsOf(lore).get(name);
  const ways: { arc: Arc; knots: string[] }[] = arc ? [{ arc, knots: [] }] : waysTo(lore, name);
  if (!chapter && !arc) return `There is no destiny or chapter named ${name}.`;
  if (ways.length === 0) return `No destiny comes to ${name}.`;
  // Each chapter of the common pool is tried in an arc of its own, so that all arcs get some.
  const cast = firstCast(direction, new Random(hashText(name)).shuffled(ways), chapter);
  if (!cast) return `${name} cannot be cast for this character.`;
  const why = "A writer asked.";
  clear(direction);
  beginSaga(direction, cast.saga, why);
  if (!chapter) beginNextChapter(direction, cast.saga, cast.arc);
  else if (!beginChapter(direction, { chapter, why }, cast.setup)) {
    return `The hook of ${name} was refused.`;
  }
  return null;
}

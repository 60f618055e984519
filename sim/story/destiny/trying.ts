import { hashText, Random } from "../../core/mod.ts";
import { type Condition, entryOf, type Setup } from "../../lore/mod.ts";
import { abandon } from "../endings.ts";
import { GAME_VOCABULARY } from "../vocabulary.ts";
import { type Arc, arcsOf, type Chapter, chaptersOf } from "./arcs.ts";
import { type Direction, note } from "./direction.ts";
import { beginChapter, beginNextChapter, beginSaga } from "./pacing.ts";
import { waysTo } from "./routes.ts";
import { openChapterOf, putSaga, wyrdOf, wyrdsIn } from "./saga.ts";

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

/** See `Director.tryOut`. */
export function tryOutDestiny(direction: Direction, name: string): string | null {
  const { theatre: { stage: { records }, lore }, subject: { hero } } = direction;
  const chapter = chaptersOf(lore).get(name),
    arc = arcsOf(lore).get(name),
    before = wyrdOf(records, hero);
  const ways: { arc: Arc; knots: string[] }[] = arc ? [{ arc, knots: [] }] : waysTo(lore, name);
  if (!chapter && !arc) return `There is no destiny or chapter named ${name}.`;
  if (ways.length === 0) return `No destiny comes to ${name}.`;
  clear(direction);
  // Each chapter of the common pool is tried in an arc of its own, so that all arcs get some.
  for (const { arc, knots } of new Random(hashText(name)).shuffled(ways)) {
    const saga = beginSaga(direction, arc);
    if (!saga) continue;
    putSaga(records, hero, { ...saga, knots });
    note(direction, { kind: "destiny", what: `Begins "${saga.title}"`, why: "A writer asked." });
    if (!chapter) {
      beginNextChapter(direction, saga, arc);
      return null;
    }
    const selection = { chapter, why: "A writer asked." };
    if (beginChapter(direction, selection)) return null;
    if (beginChapter(direction, selection, lenientSetupOf(chapter))) return null;
  }
  wyrdsIn(records).put(hero, before);
  return `${name} cannot be cast for this character.`;
}

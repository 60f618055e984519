import type { SiteId } from "../../core/mod.ts";
import { planOfSite } from "../../land/sites/whereabouts.ts";
import { storyOf, type Telling } from "../telling.ts";
import { narration } from "../vocabulary/declarations.ts";
import { pastOfSite } from "../vocabulary/sites.ts";
import { actOf, arcsOf, chaptersOf } from "./arcs.ts";
import { ACTS } from "./declarations.ts";
import { guestAtHand } from "./guests.ts";
import { putSaga, type Saga, sagaOf, shelveSaga } from "./saga.ts";

/** A site's name is long, so the story gives it once, and after that says "the barrow". */
function withTombKnown(
  telling: Telling,
  { roles, passages }: Readonly<Saga>,
  text: string,
): string {
  const tomb = new Map(roles).get("tomb")?.value as SiteId, { name } = pastOfSite(telling, tomb);
  const short = `the ${planOfSite(telling.stage.plan, tomb).form}`;
  let isKnown = passages.some((each) => each.text.includes(name));
  return text.replaceAll(name, () => {
    const words = isKnown ? short : name;
    isKnown = true;
    return words;
  });
}

/** Takes an ended chapter off the shelf and, if it was won, writes it into its saga. */
export function closeChapter(
  telling: Telling,
  { succeeded, text }: { succeeded: boolean; text: string },
): void {
  const { stage: { records, events }, shelf, lore, hero } = telling, story = storyOf(telling);
  const before = sagaOf(records, hero), arc = arcsOf(lore).get(before?.arc ?? "");
  const { id: quest, template, title } = story, chapter = chaptersOf(lore).get(template);
  shelf.close(hero, quest, shelf.pastOf(hero));
  const intensity = chapter?.intensity ?? 1;
  events.emit({ kind: "chapter_ended", hero, quest, chapter: template, succeeded, intensity });
  if (!succeeded || !before || !arc || !chapter) return;
  const guest = chapter.part && guestAtHand(telling);
  const credit = guest &&
    `${telling.folk.heroes.get(guest).name} ${narration(lore, "guest")} ${chapter.part}.`;
  const act = actOf(arc, before.knots) ?? ACTS;
  const passage = {
    act,
    chapter: template,
    title,
    text: withTombKnown(telling, before, credit ? `${text} ${credit}` : text),
  };
  const saga: Saga = {
    ...before,
    fulfilment: story.chapter?.fulfilment ?? before.fulfilment,
    knots: [...new Set([...before.knots, ...story.chapter?.knots ?? [], ...chapter.settles])],
    passages: [...before.passages, passage],
  };

  if (guest !== null && chapter.part) {
    events.emit({ kind: "part_played", hero: guest, host: hero, part: chapter.part });
  }
  if (actOf(arc, saga.knots) !== null) return putSaga(records, hero, saga);
  shelveSaga(records, hero, saga);
  events.emit({ kind: "destiny_ended", hero, arc: arc.id, isFulfilled: true });
}

import { levelOf } from "../action/things/growth.ts";
import {
  isWithin,
  type PersonId,
  type QuestId,
  type Records,
  type Spot,
  type Table,
} from "../core/mod.ts";
import { indexOf } from "../folk/vocabulary/census.ts";
import { chaptersPlayedIn, sagaOf } from "./destiny/saga.ts";
import { kindOf, type Story } from "./shelf.ts";
import type { Spawning } from "./stage.ts";
import type { Telling } from "./telling.ts";

/** A creature that a story has called for. It waits until someone comes, and stays until killed or dismissed. */
export interface Summons extends Pick<Spawning, "person" | "enemy" | "stature" | "force"> {
  creature: string;
  spot: Spot;
  quest: QuestId | null;
}

/** So that a destiny's fights keep up with a hero who grows between its chapters. */
const STATURE = { least: 2.4, aChapter: 0.3, most: 4, spared: 0.7 } as const;

/** And so that a quest's are not over sooner than the walk to them. They grow more slowly than the hero. */
const QUEST_STATURE = { fromLevel: 4, aLevel: 0.1, most: 2.2 } as const;

/**
 * Foes are as the lore has them in the opening and on the road. For a player whom the director is
 * sparing they hit no harder than that, but they last, or two falls would make a farce of the ending.
 */
export function statureIn(
  { stage, hero, story }: Pick<Telling, "stage" | "hero" | "story">,
): Pick<Summons, "stature" | "force"> {
  if (story && kindOf(story) === "quest") {
    const { fromLevel, aLevel, most } = QUEST_STATURE;
    const levels = levelOf(stage.folk.heroes.get(hero).kit) - fromLevel;
    return levels > 0 ? { stature: Math.min(most, 1 + aLevel * levels) } : {};
  }
  const saga = sagaOf(stage.records, hero);
  if (!saga || !story?.chapter) return {};
  const { least, aChapter, most, spared } = STATURE;
  const stature = Math.min(most, least + aChapter * chaptersPlayedIn(saga).length);
  return story.chapter.odds >= 1 ? { stature } : { stature: stature * spared, force: 1 };
}

export function summonsesIn(records: Records): Table<number, Summons> {
  return records.table("summonses");
}

const questOf = ({ quest }: Readonly<Summons>): QuestId | null => quest;

/** The summonses of a quest that nobody has yet killed, the earliest first. */
export function foesOf(records: Records, quest: QuestId): number[] {
  return indexOf(summonsesIn(records), questOf).having(quest).sort((a, b) => a - b);
}

/** Those of a story's cast who have a fighter's body for now, against its player or beside them. */
export function fightersIn(records: Records, { id, chapter }: Readonly<Story>): PersonId[] {
  const foes = foesOf(records, id).map((foe) => summonsesIn(records).get(foe));
  return [...foes.map(({ person }) => person), foes.length > 0 && chapter?.ally].flatMap((it) =>
    it || []
  );
}

/** Whether all that a story has set against its player is one of its own cast. */
export function isDuel(records: Records, quest: QuestId): boolean {
  return foesOf(records, quest).every((foe) => summonsesIn(records).get(foe).person);
}

export function hasFoesNear(
  records: Records,
  quest: QuestId,
  { spot, reach }: { spot: Spot; reach: number },
): boolean {
  return foesOf(records, quest).some((foe) =>
    isWithin(summonsesIn(records).get(foe).spot, spot, reach)
  );
}

import type { Part } from "../../core/deeds/destiny.ts";
import type { HeroId } from "../../core/mod.ts";
import { Prompter } from "../prompter.ts";
import { chaptersOf } from "./arcs.ts";
import { allyFor } from "./chapters.ts";
import { honoursOf } from "./honours.ts";
import { modelsIn } from "./model.ts";
import { openChapterOf, personIn, type Saga, wyrdOf } from "./saga.ts";

export interface SagaView {
  title: string;
  /** Null until it has been heard. */
  prophecy: string | null;
  fulfilment: string | null;
  /** As far as the story has come. */
  acts: { name: string; passages: { title: string | null; text: string }[] }[];
}

/** What the journal shows of a player's destiny. The present aim is among their quests. */
export interface DestinyPage {
  saga: SagaView | null;
  told: SagaView[];
  titles: string[];
  letter: string[];
  isSetAside: boolean;
  /** Between two chapters: the world's time before which the next will not come. */
  restsUntil?: number;
  /** What another player could be in the open chapter, who has agreed to, and who plays it otherwise. */
  part: { part: Part; guest: string | null; understudy: string } | null;
}

export const BLANK_DESTINY: Readonly<DestinyPage> = {
  saga: null,
  told: [],
  titles: [],
  letter: [],
  isSetAside: false,
  part: null,
};

function viewOfSaga(saga: Readonly<Saga>): SagaView {
  const { title, prophecy, fulfilment } = saga,
    opening = saga.passages.find(({ chapter }) => chapter);
  // The prophecy is heard at the end of the first chapter.
  const passages = saga.passages.map((each) =>
    each === opening ? { ...each, text: `${each.text} “${prophecy}”` } : each
  );
  const acts = saga.acts.slice(0, passages.at(-1)?.act ?? 0).map((
    name,
    at,
  ) => ({
    name,
    passages: passages.filter(({ act }) => act === at + 1).map(({ title, text }) => ({
      title,
      text,
    })),
  }));
  return {
    title,
    prophecy: saga.knots.length > 0 || saga.isForetold ? prophecy : null,
    fulfilment,
    acts,
  };
}

export function destinyPageOf(
  prompter: Prompter,
  hero: HeroId,
): DestinyPage {
  const { theatre } = prompter, { stage: { records, folk }, lore, shelf } = theatre;
  const { saga, told, letter } = wyrdOf(records, hero), story = openChapterOf(shelf, hero);
  const part = chaptersOf(lore).get(story?.template ?? "")?.part;
  const guest = story?.chapter?.guest ?? null;
  const rescuer = story && part === "rescuer" &&
    prompter.within({ hero, story }, () => allyFor(theatre, { hero, story }));
  const model = modelsIn(records).find(hero);
  const restTicks = (model?.restsUntil ?? 0) - folk.heroes.get(hero).playedTicks;
  return {
    saga: saga && viewOfSaga(saga),
    told: told.map(viewOfSaga),
    titles: honoursOf(records, "title", hero).map(({ text }) => text),
    letter,
    isSetAside: model?.isSetAside ?? false,
    ...saga && !story && restTicks > 0 && { restsUntil: theatre.stage.now() + restTicks },
    part: !story || !part ? null : {
      part,
      guest: guest && folk.heroes.get(guest).name,
      understudy: folk.people.get(rescuer || personIn(story, part === "rival" ? "rival" : "helper"))
        .givenName,
    },
  };
}

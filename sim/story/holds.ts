import { holdTrouble, releaseQuest } from "../folk/troubles/holds.ts";
import type { TroubleId } from "../folk/troubles/trouble.ts";
import { PLIGHT } from "../folk/troubles/words/plights.ts";
import type { Shelf, Story } from "./shelf.ts";
import type { Stage } from "./stage.ts";

export function plightsOf({ roles }: Readonly<Story>): TroubleId[] {
  return roles.flatMap(([, { noun, value }]) => noun === PLIGHT.name ? [value as TroubleId] : []);
}

/** Keeps each trouble from lapsing for as long as someone's quest is about it. */
export function keepHolds(stage: Stage, shelf: Shelf): void {
  const { records, folk } = stage;
  stage.events.listen((event) => {
    if (event.kind === "trouble_faulted") {
      stage.report({ file: event.file, line: event.line, text: event.text });
    } else if (event.kind === "quest_ended") releaseQuest(records, event);
    else if (event.kind === "quest_taken") {
      const { hero, quest } = event, story = shelf.find(hero, quest);
      for (const id of story ? plightsOf(story) : []) {
        holdTrouble({ records, folk, time: stage.now() }, id, { hero, quest });
      }
    }
  });
}

import { isWithin, type PersonId, TILE } from "../../core/mod.ts";
import { PERSON, PLAYER } from "../../folk/vocabulary.ts";
import { effect, type Halt, relation, type Vocabulary } from "../../lore/mod.ts";
import { STORY_KINDS } from "../shelf.ts";
import { storyOf, type Telling } from "../telling.ts";
import { withoutTryst } from "../trysts.ts";
import { followersOf, whereaboutsOf } from "../whereabouts.ts";
import { LOCATION } from "./places.ts";

const NEAR_TILES = 10;
const MOST_FOLLOWERS = 3;

function enlist(telling: Telling, person: PersonId): Halt | void {
  const story = storyOf(telling), { company = [] } = story;
  if (company.includes(person)) return;
  if (telling.folk.people.get(person).died !== null) return "refused";
  if (company.length >= MOST_FOLLOWERS) {
    throw new RangeError(`At most ${MOST_FOLLOWERS} people can follow a player in one quest.`);
  }
  story.company = [...company, person];
  story.trysts &&= withoutTryst(story, person).trysts;
}

export const COMPANY_WORDS: Partial<Vocabulary<Telling>> = {
  effects: [
    effect(["have", PERSON, "follow", PLAYER], {
      doc: "They keep at the player's heels until they are sent home or the quest ends. A quest " +
        `can have ${MOST_FOLLOWERS} followers. It is refused for the dead.`,
      example: "have giver follow player",
      within: STORY_KINDS,
      apply: (telling: Telling, person) => enlist(telling, person),
    }),
    effect(["send", PERSON, "home"], {
      doc: "They stop following the player, or waiting for them.",
      example: "send giver home",
      within: STORY_KINDS,
      apply(telling: Telling, person): void {
        const story = storyOf(telling);
        story.company = story.company?.filter((each) => each !== person) ?? [];
        story.trysts &&= withoutTryst(story, person).trysts;
      },
    }),
  ],
  relations: [
    relation([PERSON, "follows", PLAYER], {
      doc: "They are following the player, in any quest.",
      example: "if giver follows player then say as giver: Not so fast.",
      holds: (telling: Telling, person) => followersOf(telling).includes(person),
      arrange(telling, person): void {
        if (telling.story) enlist(telling, person);
      },
    }),
    relation([PERSON, "is", "near", LOCATION], {
      doc: `They are within ${NEAR_TILES} tiles of it. A follower is wherever the player is.`,
      example: "when giver is near wood then tell player: {giver} has gone very quiet.",
      holds: (telling: Telling, person, spot) =>
        isWithin(whereaboutsOf(telling, person), spot, NEAR_TILES * TILE),
      arrange(telling, person, spot): void {
        if (!followersOf(telling).includes(person)) return;
        telling.draft.amend(telling.folk.heroes, telling.hero, { spot: { ...spot } });
      },
    }),
  ],
};

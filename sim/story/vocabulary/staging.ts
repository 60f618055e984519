import { CREATURE } from "../../action/creatures/fields.ts";
import { distance } from "../../core/mod.ts";
import { PERSON } from "../../folk/vocabulary/nouns.ts";
import { cheapestFirst } from "../../land/area.ts";
import { effect, listOf, relation, type Vocabulary } from "../../lore/mod.ts";
import { CHARGE } from "../../society/faiths/nouns.ts";
import { conjure } from "../conjuring.ts";
import { foesOf, statureIn, summonsesIn } from "../foes.ts";
import { placesApart } from "../places_apart.ts";
import { type Story, STORY_KINDS, withCount } from "../shelf.ts";
import { areLit } from "../stones.ts";
import { storyOf, type Telling } from "../telling.ts";
import { trystOf, withoutTryst, withTryst } from "../trysts.ts";
import { LOCATION } from "./places.ts";
import { storiesOf } from "./searches.ts";

const STONES = { least: 2, most: 5 } as const;
const MOST_TRYSTS = 4;
const PLACES_BY_THE_WAY = 4;

/** Changes a story once it has been stored, for what a dialogue that is only tried out is spared. */
function afterwards(telling: Telling, change: (kept: Readonly<Story>) => Story): void {
  const { shelf, draft, hero } = telling;
  draft.later(() => {
    // One that is only now being taken had no id when the line was read.
    const kept = shelf.find(hero, storyOf(telling).id);
    if (kept) shelf.put(hero, change(kept));
  });
}

function dismissFoes({ stage: { records }, draft }: Telling, { id }: Story): void {
  draft.later(() => foesOf(records, id).forEach((foe) => summonsesIn(records).delete(foe)));
}

/** People and things that a story sets out for its player alone. */
export const STAGING_WORDS: Partial<Vocabulary<Telling>> = {
  effects: [
    effect(["have", PERSON, "wait", "near", LOCATION], {
      doc: "For this player they stand there, a few tiles off, until they are sent home or the " +
        `story ends. Others find them where they always are. At most ${MOST_TRYSTS} wait at once.`,
      example: "have giver wait near wood",
      within: STORY_KINDS,
      apply(telling: Telling, person, around): void {
        const story = storyOf(telling), luck = story.salt + person;
        story.company = story.company?.filter((each) => each !== person) ?? [];
        // Until it is stored, the place itself stands in for the open ground beside it.
        story.trysts = withTryst(story, { person, spot: around }).trysts?.slice(-MOST_TRYSTS);
        afterwards(telling, (kept) => {
          if (!trystOf(kept, person)) return kept;
          // One who is met by chance, or who was here a moment ago, must not be off the screen.
          const count = kept.form === "encounter" || kept.chapter ? PLACES_BY_THE_WAY : 1;
          const [spot = around] = cheapestFirst(
            placesApart(telling.stage, withoutTryst(kept, person), { around, count, luck }),
            (each) => distance(each, telling.stage.outdoorsOf(around)),
          );
          return withTryst(kept, { person, spot });
        });
      },
    }),
    effect(["have", PERSON, "fight", "as", CREATURE, "near", LOCATION], {
      doc:
        "Spawns one foe with their face, if it is a duellist. One who is waiting for the player " +
        "fights from where they stand. Beating it does them no harm.",
      example: "have giver fight as levy near wood",
      within: STORY_KINDS,
      apply(telling: Telling, person, creature, around): void {
        const { stage, draft, hero } = telling, story = storyOf(telling);
        conjure(telling, "creatures", 1);
        const tryst = trystOf(story, person);
        const place = tryst ? { around: tryst.spot, scatterTiles: 0 } : { around };
        story.trysts = withoutTryst(story, person).trysts;
        const quarrel = { person, enemy: hero, ...place, ...statureIn(telling) };
        draft.later(() => stage.spawn(creature, { count: 1, quest: story.id, ...quarrel }));
      },
    }),
    effect(["call", "off", "the", "foes"], {
      doc: "Those that this story has spawned go away.",
      example: "call off the foes",
      within: STORY_KINDS,
      apply(telling: Telling): void {
        const story = storyOf(telling);
        story.conjured = withCount(story.conjured, "creatures", 0);
        dismissFoes(telling, story);
      },
    }),
    effect(["stand", "stones", listOf(CHARGE), "near", LOCATION], {
      doc: `Stands ${STONES.least} to ${STONES.most} carved stones there for this step, in no ` +
        "order. The player must touch them in this one, and a wrong touch puts them all out.",
      example: "stand stones wolf, fish, crown near wood",
      within: STORY_KINDS,
      apply(telling: Telling, signs, around): void {
        const count = new Set(signs).size, luck = storyOf(telling).salt;
        if (count < signs.length || count < STONES.least || count > STONES.most) {
          throw new RangeError(
            `There must be ${STONES.least} to ${STONES.most} stones, no two alike.`,
          );
        }
        afterwards(telling, (kept) => {
          const places = placesApart(telling.stage, kept, { around, count, luck });
          const ring = signs.map((sign, at) => ({ sign, spot: places[at] ?? around }));
          return { ...kept, stones: { ring, lit: 0 } };
        });
      },
    }),
  ],
  relations: [
    relation(["stones", "are", "lit"], {
      doc: "The player has touched this step's stones in the right order.",
      example: "when stones are lit then succeed",
      within: [...STORY_KINDS, "test"],
      holds: (telling: Telling) => storiesOf(telling).some(areLit),
      arrange(telling): void {
        for (const story of storiesOf(telling)) {
          const stones = story.stones && { ...story.stones, lit: story.stones.ring.length };
          if (stones) {
            telling.draft.later(() => telling.shelf.put(telling.hero, { ...story, stones }));
          }
        }
      },
    }),
  ],
};

import { type HeroId, Seed } from "../../../sim/core/mod.ts";
import {
  candidatesOf,
  type Declaration,
  drawEntry,
  entryOf,
  type Lore,
  withArticle,
} from "../../../sim/lore/mod.ts";
import {
  beginTelling,
  playerRole,
  runLore,
  Shelf,
  type Stage,
  SURVEY_STEPS,
} from "../../../sim/story/mod.ts";

/** Draws from a table in a world, with whatever it must be given picked from that world each time. */
export function* sayingsOf(
  table: Declaration,
  { stage, lore, hero, seed }: { stage: Stage; lore: Lore; hero: HeroId; seed: string },
): Generator<string> {
  const telling = beginTelling({ stage, lore, shelf: new Shelf(stage.records) }, hero);
  const random = new Seed(seed).stream(table.name);
  while (true) {
    yield runLore(telling, {
      declaration: table,
      luck: random.below(0x1_0000_0000),
      steps: SURVEY_STEPS,
    }, (run) => {
      const roles = playerRole(hero);
      for (const { name, noun } of table.givens) {
        const query = { name, noun, conditions: [], prefer: null };
        const among = noun === "player" ? [hero] : entryOf(run.vocabulary.nouns, noun).members;
        const [value] = candidatesOf(run, query, {
          roles,
          among,
          salt: run.random.state,
          isDistinct: !among,
        });
        if (value === undefined) {
          throw run.fault(
            `Only a story can give it ${
              withArticle(noun)
            }. Preview a quest that uses it, or say a table that hands it one.`,
          );
        }
        roles.set(name, { noun, value });
      }
      return drawEntry(run, roles);
    });
  }
}

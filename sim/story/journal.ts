import { countOfItem, hashText, TICKS_PER_HOUR } from "../core/mod.ts";
import { evaluateField } from "../lore/mod.ts";
import { type Thread, ticksLeftOf } from "./handlers.ts";
import { findStep, questOf, rolesOf, runLore } from "./script.ts";
import type { JournalEntry } from "./stage.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { STEP_FIELDS } from "./vocabulary/declarations.ts";

export function entryFor(theatre: Theatre, { hero, story }: Thread): JournalEntry {
  const declaration = questOf(theatre.lore, story), { id, title, about } = story;
  const place = { block: findStep(declaration, story.step) ?? declaration, roles: rolesOf(story) };
  const luck = hashText(story.step, story.salt), { stock } = theatre.stage.folk.heroes.get(hero);
  const ticksLeft = ticksLeftOf(theatre, { hero, story });
  return runLore(beginTelling(theatre, hero, story), { declaration, luck }, (run) => {
    const aim = evaluateField(run, STEP_FIELDS.aim, place)[0]?.[0] ?? "";
    const [[have, need] = [0, 0]] = [
      ...evaluateField(run, STEP_FIELDS.trackGoods, place).map(([{ good, count }]) =>
        [countOfItem(stock, good), count] as const
      ),
      ...evaluateField(run, STEP_FIELDS.trackCount, place),
    ];
    return {
      id,
      title,
      about,
      state: "open",
      aim,
      progress: need > 0 ? { have: Math.max(0, Math.min(have, need)), need } : null,
      hoursLeft: ticksLeft === null ? null : Math.ceil(ticksLeft / TICKS_PER_HOUR),
      pointer: evaluateField(run, STEP_FIELDS.pointer, place)[0]?.[0] ?? null,
      reward: story.pledged.map(({ amount }) => amount),
    };
  });
}

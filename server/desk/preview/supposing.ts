import { countOf, type Deed, TICKS_PER_HOUR, TICKS_PER_SEASON } from "../../../sim/core/mod.ts";
import {
  arrange,
  type Condition,
  type Declaration,
  entryOf,
  evaluate,
  type Expression,
  type Roles,
  type Run,
} from "../../../sim/lore/mod.ts";
import { rolesOf, runLore } from "../../../sim/story/script.ts";
import type { Story } from "../../../sim/story/shelf.ts";
import { beginTelling, type Telling } from "../../../sim/story/telling.ts";
import type { Company } from "./programme.ts";

const WAITING_STRIDE_TICKS = TICKS_PER_HOUR / 4;

/** Of several ways for a condition to come true, the first. */
function partsOf(condition: Condition): Condition[] {
  if (!("parts" in condition)) return [condition];
  return condition.parts.slice(0, condition.op === "or" ? 1 : undefined).flatMap(partsOf);
}

function exampleOf(run: Run<Telling>, arg: Expression, roles: Roles): unknown {
  if (arg.op !== "any") return evaluate(run, arg, roles);
  const { context, vocabulary } = run, noun = entryOf(vocabulary.nouns, arg.noun);
  if (arg.noun === "player") return context.hero;
  const [first] = noun.members ?? noun.all?.(context) ??
    context.lore.declarations.filter(({ kind }) => kind === arg.noun).map(({ name }) => name);
  return first;
}

/** Makes as much of a condition true as can be. Gives the event that it waits for, if any. */
export function suppose(
  { stories: { theatre }, hero }: Company,
  condition: Condition,
  { declaration, story }: { declaration: Declaration; story: Readonly<Story> },
): Deed | null {
  const telling = beginTelling(theatre, hero, story), roles = rolesOf(story);
  const deed = runLore(telling, { declaration, luck: story.salt }, (run) => {
    const parts = partsOf(condition), trigger = parts.find(({ op }) => op === "trigger");
    for (const part of parts) arrange(run, part, roles);
    if (trigger?.op !== "trigger") return null;
    const args = trigger.args.map((arg) => exampleOf(run, arg, roles));
    if (args.includes(undefined)) return null;
    return entryOf(run.vocabulary.triggers, trigger.id).deedOf(telling, ...args);
  });
  telling.draft.commit();
  if (telling.story) theatre.shelf.put(hero, telling.story);
  return deed;
}

/** Lets time pass until a timer has run or its step is over. False if a season was not enough. */
export function waitFor({ stage, stories, hero }: Company, story: Story, key: string): boolean {
  for (let waited = 0; waited < TICKS_PER_SEASON; waited += WAITING_STRIDE_TICKS) {
    stage.time += WAITING_STRIDE_TICKS;
    stage.folk.heroes.edit(hero).playedTicks += WAITING_STRIDE_TICKS;
    stories.catchUp(hero);
    const now = stories.theatre.shelf.find(hero, story.id);
    if (now?.step !== story.step || countOf(now.fired, key) > countOf(story.fired, key)) {
      return true;
    }
  }
  return false;
}

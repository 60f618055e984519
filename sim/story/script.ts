import { type Deed, type HeroId, Random } from "../core/mod.ts";
import {
  type Block,
  type Declaration,
  declarationsOf,
  findDeclaration,
  type Handler,
  type Lore,
  perLore,
  type Role,
  type Roles,
  Run,
} from "../lore/mod.ts";
import { withPooledGoods } from "./pooling.ts";
import { type Story, STORY_KINDS } from "./shelf.ts";
import type { Telling } from "./telling.ts";
import { GAME_VOCABULARY } from "./vocabulary.ts";

const SHARED_VOCABULARY = withPooledGoods(GAME_VOCABULARY);

export function findQuest(lore: Lore, template: string): Declaration | undefined {
  const declaration = findDeclaration(lore, template);
  return declaration?.kind === "quest" ? declaration : undefined;
}

/** A quest or a chapter. */
export function findScript(lore: Lore, template: string): Declaration | undefined {
  const declaration = findDeclaration(lore, template);
  return STORY_KINDS.some((kind) => kind === declaration?.kind) ? declaration : undefined;
}

export function findStep(quest: Block, name: string): Block | undefined {
  return quest.sections.find((section) => section.kind === "step" && section.name === name);
}

/** A story's own quest, which mending has made sure of. */
export function questOf(lore: Lore, { template }: Readonly<Story>): Declaration {
  const quest = findScript(lore, template);
  if (!quest) throw new RangeError(`There is no quest named ${template}.`);
  return quest;
}

/** The kinds of event that any quest waits for. */
export const awaitedIn = perLore((lore): ReadonlySet<string> =>
  new Set(
    STORY_KINDS.flatMap((kind) => declarationsOf(lore, kind)).flatMap((
      quest,
    ) => [quest, ...quest.sections])
      .flatMap(({ handlers }) => handlers)
      .flatMap((handler) => handler.op === "when" ? handler.events : []),
  )
);

export function playerRole(hero: HeroId): Map<string, Role> {
  return new Map([["player", { noun: "player", value: hero }]]);
}

export function rolesOf(story: Readonly<Story>): Roles {
  return new Map(story.roles);
}

/** What a story waits for, its step's first. Each key is the handler's own in `Story.fired`. */
export function waitsOf(
  quest: Block,
  story: Readonly<Story>,
): { handler: Handler; key: string; since: number }[] {
  const own = findStep(quest, story.step)?.handlers ?? [];
  return [
    ...own.map((handler) => ({ handler, key: `step ${handler.id}`, since: story.stepBegan })),
    ...quest.handlers.map((handler) => ({
      handler,
      key: `quest ${handler.id}`,
      since: story.began,
    })),
  ];
}

/**
 * Runs lore. Whatever goes wrong in it comes out as a `StoryFault` with its file and line, and
 * leaves the world as it was.
 */
export function runLore<T>(
  telling: Telling,
  { declaration, luck, steps }: { declaration: Declaration; luck: number; steps?: number },
  act: (run: Run<Telling>) => T,
): T {
  const run = new Run(declaration, {
    context: telling,
    vocabulary: telling.story?.sharing ? SHARED_VOCABULARY : GAME_VOCABULARY,
    random: new Random(luck),
    steps,
  });
  try {
    return act(run);
  } catch (cause) {
    telling.draft.discard();
    throw run.fault(cause);
  }
}

/** Whether a story, at the step that it has come to, has a `when` for some kind of event. */
export function awaits(lore: Lore, story: Readonly<Story>, kind: Deed["kind"]): boolean {
  return waitsOf(questOf(lore, story), story)
    .some(({ handler }) => handler.op === "when" && handler.events.includes(kind));
}

import {
  countOf,
  type Deed,
  hashText,
  type HeroId,
  type QuestId,
  Random,
  TICKS_PER_SECOND,
} from "../core/mod.ts";
import { entryOf, evaluate, type Handler, holds, keyOf, StoryFault } from "../lore/mod.ts";
import { type Cue, play } from "./play.ts";
import { questOf, rolesOf, runLore, waitsOf } from "./script.ts";
import { type Story, withCount } from "./shelf.ts";
import { beginTelling, playedTicksOf, type Theatre } from "./telling.ts";

/** A story that is still moving after this many handlers in a row is going round in circles. */
const MOST_IN_A_ROW = 32;

/** No `every` runs more often than this. */
const SHORTEST_PERIOD = TICKS_PER_SECOND;

/** One player's story. */
export interface Thread {
  hero: HeroId;
  story: Readonly<Story>;
}

/** The handlers of a story that an event sets off, in order. `moment` gives them their luck. */
export function cuesFor(
  theatre: Theatre,
  { hero, story }: Thread,
  { deed, moment }: { deed: Deed; moment: number },
): Cue[] {
  const declaration = questOf(theatre.lore, story);
  return waitsOf(declaration, story).flatMap(({ handler, key }): Cue[] => {
    if (handler.op !== "when" || !handler.events.includes(deed.kind)) return [];
    const luck = hashText(`${key} ${moment}`, story.salt),
      roles = rolesOf(story),
      named = new Map();
    const applies = runLore(
      beginTelling(theatre, hero, story),
      { declaration, luck: luck + 1 },
      (run) => {
        run.line = handler.line;
        run.event = { deed, named };
        return holds(run, handler.condition, roles);
      },
    );
    return !applies ? [] : [{
      key: `${story.id} ${story.step} ${key} ${keyOf([...named])}`,
      hero,
      declaration,
      story,
      body: handler.body,
      roles: new Map([...roles, ...named]),
      luck,
      isDialogue: deed.kind === "hero_talked",
    }];
  });
}

/** Runs each handler that an event sets off, until one leads away. Says whether there was any. */
export function answer(
  theatre: Theatre,
  thread: Thread,
  occasion: { deed: Deed; moment: number },
): boolean {
  const cues = cuesFor(theatre, thread, occasion), { hero, story: { id, step } } = thread;
  for (const cue of cues) {
    const story = theatre.shelf.find(hero, id);
    if (story?.step !== step) break;
    play(theatre, { ...cue, story }, { keeps: true });
  }
  return cues.length > 0;
}

interface Due {
  handler: Handler;
  key: string;
  /** How often a timer should have run by now, or 1 if a condition holds. */
  due: number;
  /** For an `after` that fails the story, the ticks until it does. */
  failsIn?: number;
}

function duesOf(
  theatre: Theatre,
  { hero, story }: Thread,
): Due[] {
  const telling = beginTelling(theatre, hero, story), declaration = questOf(theatre.lore, story);
  const now = playedTicksOf(telling), roles = rolesOf(story);
  return runLore(
    telling,
    { declaration, luck: story.salt },
    (run) =>
      waitsOf(declaration, story).flatMap(({ handler, key, since }): Due[] => {
        if (handler.op === "when" && handler.events.length > 0) return [];
        run.line = handler.line;
        // The same luck each time, so that a rolled delay or a chance is settled once for the step.
        run.random = new Random(hashText(key, story.salt + since));
        if (handler.op === "when") {
          return [{ handler, key, due: Number(holds(run, handler.condition, roles)) }];
        }
        const ticks = evaluate(run, handler.ticks, roles) as number, waited = now - since;
        const due = handler.op === "after"
          ? Number(waited >= ticks)
          : Math.floor(waited / Math.max(SHORTEST_PERIOD, ticks));
        const fails = handler.op === "after" && handler.body.some((statement) =>
          statement.op === "effect" &&
          entryOf(run.vocabulary.effects, statement.id).leads === "failure"
        );
        return [{ handler, key, due, failsIn: fails ? ticks - waited : undefined }];
      }),
  );
}

/** Ticks of its player's clock until a story runs out of time, or null if it never does. */
export function ticksLeftOf(theatre: Theatre, thread: Thread): number | null {
  const deadlines = duesOf(theatre, thread).flatMap(({ due, failsIn }) => due ? [] : failsIn ?? []);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

/** Runs the first timer or condition that is due, and gives it. */
function stir(theatre: Theatre, { hero, story: before }: Thread): Handler | null {
  let story = before;
  for (const { handler, key, due } of duesOf(theatre, { hero, story })) {
    const fired = countOf(story.fired, key);
    if (due === fired) continue;
    const marked = { ...story, fired: withCount(story.fired, key, due) };
    if (due < fired) {
      theatre.shelf.put(hero, story = marked);
      continue;
    }
    const luck = hashText(`${key} ${theatre.stage.now()}`, story.salt),
      declaration = questOf(theatre.lore, story);
    const cue = {
      key,
      hero,
      declaration,
      story: marked,
      body: handler.body,
      roles: rolesOf(story),
      luck,
      isDialogue: false,
    };
    if (play(theatre, cue, { keeps: true }).state === "finished") return handler;
  }
  return null;
}

/** Brings a story up to date with its player's clock and the state of the world. */
export function catchUp(theatre: Theatre, hero: HeroId, id: QuestId): void {
  for (let count = 1, story; (story = theatre.shelf.find(hero, id)); count++) {
    const handler = stir(theatre, { hero, story });
    if (!handler) return;
    if (count < MOST_IN_A_ROW) continue;
    const { file, firstLine } = questOf(theatre.lore, story);
    throw new StoryFault(
      "Its steps lead round and round without waiting.",
      file,
      firstLine + handler.line,
    );
  }
}

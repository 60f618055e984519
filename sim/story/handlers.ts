import {
  countOf,
  type Deed,
  hashText,
  type HeroId,
  type PersonId,
  type QuestId,
  Random,
  TICKS_PER_SECOND,
} from "../core/mod.ts";
import {
  type Block,
  type Condition,
  entryOf,
  evaluate,
  type Handler,
  holds,
  keyOf,
  type Run,
  StoryFault,
} from "../lore/mod.ts";
import { withdraw } from "./endings.ts";
import { knowing, lapsesOf, providesFor } from "./needs.ts";
import { type Cue, play } from "./play.ts";
import { findStep, questOf, rolesOf, runLore, waitsOf } from "./script.ts";
import { type Story, withCount } from "./shelf.ts";
import { beginTelling, playedTicksOf, sharersOf, type Telling, type Theatre } from "./telling.ts";

/** A story that is still moving after this many handlers in a row is going round in circles. */
const MOST_IN_A_ROW = 32;

/** No `every` runs more often than this. */
const SHORTEST_PERIOD = TICKS_PER_SECOND;

/** One player's story. */
export interface Thread {
  hero: HeroId;
  story: Readonly<Story>;
}

function mayBeAddressed(condition: Condition, isThem: (role: string) => boolean): boolean {
  if ("parts" in condition) return condition.parts.some((part) => mayBeAddressed(part, isThem));
  if (condition.op !== "trigger") {
    return condition.op === "not" && mayBeAddressed(condition.of, () => true);
  }
  const whom = condition.args[1];
  return whom?.op !== "role" || isThem(whom.name);
}

/** False if a story waits for no talk with this person. It needs no run, as marks ask it of everyone. */
export function mayAddress(quest: Block, story: Readonly<Story>, person: PersonId): boolean {
  const isThem = (role: string): boolean =>
    story.roles.some(([name, { value }]) => name === role && value === person);
  const isWaiting = (handler: Handler): boolean =>
    handler.op === "when" && handler.events.includes("hero_talked") &&
    mayBeAddressed(handler.condition, isThem);
  return quest.handlers.some(isWaiting) ||
    (findStep(quest, story.step)?.handlers.some(isWaiting) ?? false);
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

/**
 * In a shared story, a thing is so of the player if it is so of any sharer who is playing. Otherwise
 * one who is near and one who is far would send it to and fro between two steps for ever.
 */
function holdsForAll(run: Run<Telling>, condition: Condition, story: Readonly<Story>): boolean {
  const telling = run.context, { shelf, present } = telling;
  if (!story.sharing || condition.op === "chance") return holds(run, condition, rolesOf(story));
  if (condition.op === "not") return !holdsForAll(run, condition.of, story);
  if ("parts" in condition) {
    const quantifier = condition.op === "and" ? "every" : "some";
    return condition.parts[quantifier]((part) => holdsForAll(run, part, story));
  }
  return sharersOf(telling).some((hero) => {
    const copy = hero === telling.hero || present?.has(hero) ? shelf.find(hero, story.id) : null;
    const place = { declaration: run.declaration, luck: run.random.state };
    return copy &&
      runLore(
        beginTelling(telling, hero, copy),
        place,
        (own) => holds(own, condition, rolesOf(copy)),
      );
  });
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
          return [{ handler, key, due: Number(holdsForAll(run, handler.condition, story)) }];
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

/** Ends a story whose need has ended without it, unless its writer has provided for that. */
function heedLapses(theatre: Theatre, { hero, story }: Thread): void {
  if (!story.hasNeed) return;
  const telling = beginTelling(theatre, hero, story), lapses = [...lapsesOf(telling, story)];
  const unforeseen = lapses.find(([role]) => !providesFor(telling, story, role));
  if (unforeseen) withdraw(theatre, { hero, story }, unforeseen[1]);
  else if (lapses.length > 0) theatre.shelf.put(hero, knowing(story, lapses.map(([role]) => role)));
}

/** Brings a story up to date with its player's clock and the state of the world. */
export function catchUp(theatre: Theatre, hero: HeroId, id: QuestId): void {
  const before = theatre.shelf.find(hero, id);
  if (before) heedLapses(theatre, { hero, story: before });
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

import type { HeroId, QuestId } from "../core/mod.ts";
import {
  type Choice,
  type Declaration,
  evaluateField,
  perform,
  type Roles,
  type Run,
  type Statement,
} from "../lore/mod.ts";
import { pledge } from "./dealings.ts";
import { callOff, type Ending, file, settle } from "./endings.ts";
import { track } from "./guidance.ts";
import { knowing, lapsesOf } from "./needs.ts";
import { findStep, rolesOf, runLore } from "./script.ts";
import { type Story, UNTAKEN } from "./shelf.ts";
import type { Scene } from "./stage.ts";
import {
  beginTelling,
  narrate,
  playedTicksOf,
  storyOf,
  type Telling,
  type Theatre,
} from "./telling.ts";
import { OFFER, QUEST_FIELDS } from "./vocabulary/declarations.ts";

/** Lines and choices in one turn of a dialogue. */
const MOST_LINES = 24, MOST_CHOICES = 9;

/** Something that is ready to be played: an offer, a `when` that applies, or small talk. */
export interface Cue {
  /** Equal for two cues that would play alike. */
  key: string;
  hero: HeroId;
  declaration: Declaration;
  /** At its offer, a story has no id yet. */
  story: Readonly<Story> | null;
  body: readonly Statement[];
  roles: Roles;
  luck: number;
  isDialogue: boolean;
}

/** A choice that was made: its place among the choices, and its id, in case they have changed. */
export type Answer = readonly [index: number, id: string];

export interface Played {
  /** `waiting`: for a choice. `refused`: the world does not allow it. `declined`: an offer was. */
  state: "finished" | "waiting" | "refused" | "declined";
  /** What follows the last answer. */
  lines: Scene["lines"];
  choices: readonly Choice[];
  story: Readonly<Story> | null;
  ending: Ending | null;
  /** The line of the file at which it stopped. */
  line: number;
}

function enter(run: Run<Telling>, name: string): "refused" | "stop" | undefined {
  const telling = run.context, story = storyOf(telling), step = findStep(run.declaration, name);
  if (!step) throw run.fault(`There is no step named ${name}.`);
  story.step = name;
  delete story.stones;
  // Whoever the director sent has done their errand.
  story.trysts &&= story.trysts.filter(({ until }) => until === undefined);
  story.stepBegan = playedTicksOf(telling);
  story.fired = Object.fromEntries(
    Object.entries(story.fired).filter(([key]) => key.startsWith("quest ")),
  );
  return perform(run, step.body, { roles: rolesOf(story), choices: [] });
}

/** Plays one turn, through any steps that it leads to. Gives the choices on offer, or null if refused. */
function playTurn(
  run: Run<Telling>,
  { body, roles }: Pick<Choice, "body" | "roles">,
): Choice[] | null {
  const telling = run.context, choices: Choice[] = [];
  let halt = perform(run, body, { roles, choices });
  const isStopped = halt === "stop";
  while (halt !== "refused" && telling.turn?.to === "step") {
    const { step } = telling.turn;
    telling.turn = null;
    halt = enter(run, step);
  }
  if ((telling.lines?.length ?? 0) > MOST_LINES || choices.length > MOST_CHOICES) {
    throw run.fault(
      `A turn of dialogue can have at most ${MOST_LINES} lines and ${MOST_CHOICES} choices.`,
    );
  }
  return halt === "refused" ? null : isStopped ? [] : choices;
}

function playThrough(run: Run<Telling>, cue: Cue, answers: readonly Answer[]): Played {
  const telling = run.context, { story } = telling;
  const played = (state: Played["state"], more: Partial<Played> = {}): Played => (
    {
      state,
      lines: telling.lines ?? [],
      choices: [],
      story,
      ending: null,
      line: run.declaration.firstLine + run.line,
      ...more,
    }
  );
  if (story?.id === UNTAKEN) {
    const rewards = evaluateField(run, QUEST_FIELDS.reward, {
      block: cue.declaration,
      roles: cue.roles,
    });
    if (!rewards.every(([amount, from]) => pledge(telling, amount, from))) return played("refused");
  }
  let choices = playTurn(run, cue);
  for (const [index, id] of answers) {
    const offered: Choice[] = choices ?? [], chosen = offered[index];
    if (chosen?.id !== id) return played("refused");
    telling.lines = [];
    choices = playTurn(run, chosen);
    if (choices && telling.turn?.to === "choices") {
      [choices, telling.turn] = [offered.toSpliced(index, 1), null];
    }
  }
  if (!choices) return played("refused");
  if (choices.length > 0) return played("waiting", { choices });
  const { turn } = telling, isAtOffer = story?.step === OFFER;
  if (turn?.to !== "ending" && turn?.to !== "calling_off") {
    return played(isAtOffer ? "declined" : "finished");
  }
  const ending = turn.to === "ending" ? settle(telling, turn) : callOff(telling, turn.reason);
  if (!ending.succeeded && !telling.lines && story?.form !== "encounter") {
    narrate(telling, `${story?.title}: ${ending.text}`);
  }
  return played("finished", { ending });
}

function store(telling: Telling, { ending }: Played, isNew: boolean): void {
  const { story, hero, stage, shelf } = telling;
  if (!story) return;
  if (isNew) story.id = stage.records.nextId<QuestId>("quests");
  if (isNew && story.form !== "encounter") {
    stage.events.emit({ kind: "quest_taken", hero, quest: story.id, template: story.template });
    if (!ending) track(stage.records, hero, story.id);
  }
  if (ending) file(telling, ending);
  else shelf.put(hero, story);
}

/** A story goes on after a need that it has met itself. */
function ownUpToLapses(telling: Telling, before: ReadonlyMap<string, string>): void {
  const { shelf, hero } = telling, story = shelf.find(hero, storyOf(telling).id);
  const met = story ? [...lapsesOf(telling, story).keys()].filter((role) => !before.has(role)) : [];
  if (story && met.length > 0) shelf.put(hero, knowing(story, met));
}

/**
 * Plays a cue from its start, with the answers given so far. It changes the world only if `keeps`
 * and it has run to its end. So a dialogue happens wholly or not at all, and one that is left half
 * way can simply be had again.
 */
export function play(
  theatre: Theatre,
  cue: Cue,
  { answers = [], keeps }: { answers?: readonly Answer[]; keeps: boolean },
): Played {
  const telling = beginTelling(theatre, cue.hero, cue.story);
  telling.lines = cue.isDialogue ? [] : null;
  const lapses = keeps && cue.story?.hasNeed ? lapsesOf(telling, cue.story) : null;
  const played = runLore(telling, cue, (run) => playThrough(run, cue, answers));
  if (keeps && played.state === "finished") {
    store(telling, played, cue.story?.id === UNTAKEN);
    telling.draft.commit();
    if (lapses) ownUpToLapses(telling, lapses);
  } else telling.draft.discard();
  return played;
}

/** How many turns of a dialogue are tried in looking for one that ends in some way. */
const TURNS_SEARCHED = 40;

/** The shortest answers with which a cue finishes as wanted. It changes nothing. */
export function findAnswers(
  theatre: Theatre,
  cue: Cue,
  isWanted: (played: Played) => boolean,
): Answer[] | null {
  const paths: Answer[][] = [[]];
  for (const [tried, answers] of paths.entries()) {
    if (tried >= TURNS_SEARCHED) break;
    const played = play(theatre, cue, { answers, keeps: false });
    if (played.state === "finished" && isWanted(played)) return answers;
    paths.push(...played.choices.map(({ id }, index): Answer[] => [...answers, [index, id]]));
  }
  return null;
}

/** The shortest answers that take an offer without losing its quest on the spot. */
export function findAcceptance(theatre: Theatre, cue: Cue): Answer[] | null {
  return findAnswers(theatre, cue, ({ ending }) => ending?.succeeded ?? true);
}

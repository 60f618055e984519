import { hashText, type HeroId, type PersonId } from "../core/mod.ts";
import { type Folk, fullNameOf, settlementOf } from "../folk/people.ts";
import { changeStock } from "../folk/vocabulary.ts";
import {
  arrange,
  type Block,
  type Condition,
  type Declaration,
  entryOf,
  keyOf,
  type Lore,
  type Roles,
} from "../lore/mod.ts";
import { entryFor } from "./journal.ts";
import { castQuest, cueOfOffer, type Proposal } from "./offers.ts";
import { type Answer, type Cue, play, type Played } from "./play.ts";
import { rolesOf, runLore } from "./script.ts";
import { Shelf, type Story } from "./shelf.ts";
import type { JournalEntry, Stage } from "./stage.ts";
import { beginTelling, type Theatre } from "./telling.ts";
import { auditions, type Vacancy, vacancyOf } from "./tryout.ts";
import { GAME_VOCABULARY } from "./vocabulary.ts";
import { OFFER } from "./vocabulary/declarations.ts";

/** Turns shown of one dialogue, and givers listed. */
const MOST_TURNS = 200, MOST_GIVERS = 50;

/** A turn of a dialogue, with all that can follow from it. */
export interface PreviewTurn {
  /** A null speaker is the narrator. */
  lines: { speaker: string | null; text: string }[];
  /** `next` is null where the dialogue is too large to show whole. */
  choices: { text: string; next: PreviewTurn | null }[];
  /** How it ends, once there are no more choices. */
  outcome:
    | { is: "step"; step: string }
    | { is: "success" | "failure"; text: string }
    | { is: "refused"; line: number }
    | { is: "declined" | "unchanged" }
    | null;
}

export interface PreviewHandler {
  /** Its first line, such as `when player talks to giver`. */
  head: string;
  line: number;
  /** What it does, with as much of its condition made true as can be. Null if it waits for `any`. */
  turn: PreviewTurn | null;
}

export interface QuestPreview {
  name: string;
  file: string;
  line: number;
  /** Who in this world fits, the player's neighbours first. */
  givers: { id: PersonId; name: string; settlement: string }[];
  /** As far as it could be filled. */
  cast: { role: string; noun: string; text: string }[];
  /** Why it cannot be cast, if so. Then the rest is empty. */
  vacancy: Vacancy | null;
  offer: PreviewTurn | null;
  steps: { name: string; journal: JournalEntry; handlers: PreviewHandler[] }[];
  /** Those that apply at every step. */
  handlers: PreviewHandler[];
}

/** The story as a step finds it, and what was taken to be so on the way there. */
interface Arrival {
  story: Readonly<Story>;
  supposed: readonly Condition[];
}

type SupposingCue = Cue & Pick<Arrival, "supposed">;

function outcomeOf({ state, story, ending, line }: Played, cue: Cue): PreviewTurn["outcome"] {
  if (ending) return { is: ending.succeeded ? "success" : "failure", text: ending.text };
  if (state === "refused") return { is: state, line };
  if (state !== "finished") return state === "waiting" ? null : { is: state };
  return story && story.step !== cue.story?.step
    ? { is: "step", step: story.step }
    : { is: "unchanged" };
}

/** Every way through a cue, the shortest first. `reached` gathers the steps that it leads to. */
function walk(
  theatre: Theatre,
  cue: SupposingCue,
  reached: Map<string, Arrival>,
): PreviewTurn | null {
  const { people } = theatre.stage.folk, root = { next: null as PreviewTurn | null };
  const queue: [Answer[], typeof root][] = [[[], root]];
  for (const [index, [answers, parent]] of queue.entries()) {
    if (index >= MOST_TURNS) break;
    const played = play(theatre, cue, { answers, keeps: false }), outcome = outcomeOf(played, cue);
    if (outcome?.is === "step" && played.story && !reached.has(outcome.step)) {
      reached.set(outcome.step, { story: played.story, supposed: cue.supposed });
    }
    const lines = played.lines.map(({ speaker, text }) => ({
      speaker: speaker === null ? null : people.get(speaker).givenName,
      text,
    }));
    const choices = played.choices.map(({ id, text }, place) => {
      const choice = { text, next: null };
      queue.push([[...answers, [place, id]], choice]);
      return choice;
    });
    parent.next = { lines, choices, outcome };
  }
  return root.next;
}

function namesRoles(condition: Condition): boolean {
  if ("parts" in condition) return condition.parts.some(namesRoles);
  return condition.op === "trigger" && condition.args.some((arg) => arg.op === "any" && arg.called);
}

function previewHandlers(
  theatre: Theatre,
  { block, cue }: { block: Block; cue: SupposingCue },
  reached: Map<string, Arrival>,
): PreviewHandler[] {
  return block.handlers.map((handler) => {
    const place = {
      head: handler.id.replace(/~\d+$/, ""),
      line: cue.declaration.firstLine + handler.line,
    };
    if (handler.op === "when" && namesRoles(handler.condition)) return { ...place, turn: null };
    const telling = beginTelling(theatre, cue.hero, cue.story),
      luck = hashText(handler.id, cue.luck);
    const supposed = handler.op === "when" ? [...cue.supposed, handler.condition] : cue.supposed;
    try {
      runLore(telling, cue, (run) => {
        // The props that earlier steps lent were never really put in the pack.
        for (const [good, count] of Object.entries(cue.story?.lent ?? {})) {
          changeStock(telling, { hero: cue.hero }, { good, count });
        }
        for (const condition of supposed) arrange(run, condition, cue.roles);
      });
      return {
        ...place,
        turn: walk(
          theatre,
          { ...cue, story: telling.story, body: handler.body, luck, supposed },
          reached,
        ),
      };
    } finally {
      telling.draft.discard();
    }
  });
}

function introduce(folk: Folk, id: PersonId): string {
  const person = folk.people.get(id);
  return `${fullNameOf(person)} of ${settlementOf(folk, person).name}`;
}

function describeCast(
  theatre: Theatre,
  { quest, hero }: Proposal,
  roles: Roles,
): QuestPreview["cast"] {
  const telling = beginTelling(theatre, hero);
  return runLore(
    telling,
    { declaration: quest, luck: 0 },
    () =>
      [...roles].map(([role, { noun, value }]) => {
        const text = noun === "person"
          ? introduce(telling.folk, value as PersonId)
          : entryOf(GAME_VOCABULARY.nouns, noun).word?.(telling, value).text;
        return { role, noun, text: text ?? keyOf(value) };
      }),
  );
}

function previewPlot(
  theatre: Theatre,
  offer: Cue,
): Pick<QuestPreview, "offer" | "steps" | "handlers"> {
  const quest = offer.declaration, reached = new Map<string, Arrival>();
  const opening = walk(theatre, { ...offer, supposed: [] }, reached);
  const [taken = { story: offer.story as Story, supposed: [] }] = reached.values();
  const cueAt = (step: string): SupposingCue & Arrival => {
    const { story, supposed } = reached.get(step) ?? taken;
    return { ...offer, story: { ...story, step }, roles: rolesOf(story), supposed };
  };
  const steps = quest.sections.filter(({ kind, name }) => kind === "step" && name !== OFFER).map(
    (block) => {
      const cue = cueAt(block.name);
      return {
        name: block.name,
        journal: entryFor(theatre, cue),
        handlers: previewHandlers(theatre, { block, cue }, reached),
      };
    },
  );
  const [first] = steps;
  return {
    offer: opening,
    steps,
    handlers: first
      ? previewHandlers(theatre, { block: quest, cue: cueAt(first.name) }, reached)
      : [],
  };
}

/**
 * Casts a quest for a player and walks all its dialogue, as plain data. It changes nothing, so the
 * stage may be a live one and the lore a draft. Throws a `StoryFault` where the quest would stop.
 */
export function previewQuest(
  quest: Declaration,
  { stage, lore, hero, giver }: { stage: Stage; lore: Lore; hero: HeroId; giver?: PersonId },
): QuestPreview {
  const theatre = { stage, lore, shelf: new Shelf(stage.records) },
    { people } = stage.folk;
  const tried = [...auditions(theatre, { quest, hero })];
  const givers = tried.filter(({ stuck }) => !stuck).slice(0, MOST_GIVERS).map(({ giver: id }) => {
    const person = people.get(id);
    return {
      id,
      name: fullNameOf(person),
      settlement: settlementOf(stage.folk, person).name,
    };
  });
  const furthest = (casting: typeof tried[number]): number => casting.stuck?.line ?? Infinity;
  const best = tried.reduce((most, each) => furthest(each) > furthest(most) ? each : most);
  const proposal = { quest, hero, giver: giver ?? best.giver },
    { roles, stuck } = castQuest(theatre, proposal);
  const head = {
    name: quest.name,
    file: quest.file,
    line: quest.firstLine,
    givers,
    cast: describeCast(theatre, proposal, roles),
  };
  if (!stuck) {
    return {
      ...head,
      vacancy: null,
      ...previewPlot(theatre, cueOfOffer(theatre, proposal, roles)),
    };
  }
  return {
    ...head,
    vacancy: vacancyOf(theatre, proposal, { stuck, roles, only: giver }),
    offer: null,
    steps: [],
    handlers: [],
  };
}

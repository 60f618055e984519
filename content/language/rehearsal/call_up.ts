/** Brings about, in a running game, the need that a quest answers. */
import {
  type HeroId,
  type PersonId,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
} from "../../../sim/core/mod.ts";
import { troubleKindsOf } from "../../../sim/folk/troubles/declarations.ts";
import { raiseTrouble } from "../../../sim/folk/troubles/raising.ts";
import { nodesIn } from "../../../sim/folk/vocabulary/annals.ts";
import type { Game } from "../../../sim/game/mod.ts";
import { arrange, type Declaration, performOne } from "../../../sim/lore/mod.ts";
import {
  auditions,
  beginTelling,
  findAcceptance,
  findOffer,
  ledgersOf,
  runLore,
  SURVEY_STEPS,
  type Theatre,
} from "../../../sim/story/mod.ts";

/** The hours let pass before each new look: round the clock, and then round the year. */
const WAITS = [0, 0, 0, 5, 5, 5, 5, ...Array(4).fill(TICKS_PER_SEASON / TICKS_PER_HOUR + 5)];

export interface Part {
  quest: Declaration;
  hero: HeroId;
}

export interface Offer {
  giver: PersonId;
  title: string;
}

/** The best giver who would offer the quest now, with an answer that takes it. */
function offerOf(theatre: Theatre, part: Part): Offer | undefined {
  for (const { giver, stuck } of auditions(theatre, part)) {
    const cue = !stuck && findOffer(theatre, { ...part, giver });
    if (cue && findAcceptance(theatre, cue)) return { giver, title: cue.story?.title ?? "" };
  }
}

/** Every settlement that has cause gets one more of each trouble that the cast names. */
function raiseTroubles(theatre: Theatre, { setup }: Declaration, look: number): void {
  const ledgers = ledgersOf(theatre), named = new Set(nodesIn(setup).map(({ value }) => value));
  for (const kind of troubleKindsOf(theatre.lore).keys().filter((kind) => named.has(kind))) {
    const luck = ledgers.seed.stream(`${kind} ${look}`);
    for (const { id: settlement } of ledgers.plan.settlements) {
      raiseTrouble(ledgers, { kind, settlement, luck, isSupposed: true });
    }
  }
}

/** Makes true what a test could of the line that stops the giver who gets furthest. */
function supposeMissing(theatre: Theatre, part: Part, luck: number): void {
  const [{ stuck, roles } = {}] = auditions(theatre, part).toArray()
    .sort((a, b) => (b.stuck?.line ?? 0) - (a.stuck?.line ?? 0));
  if (!stuck || !roles) return;
  const telling = beginTelling(theatre, part.hero);
  runLore(telling, { declaration: part.quest, luck, steps: SURVEY_STEPS }, (run) => {
    if (stuck.op === "require") arrange(run, stuck.condition, roles);
    if (stuck.op === "cast") performOne(run, { ...stuck, op: "given" }, { roles, choices: [] });
  });
  telling.draft.commit();
}

/** Looks for an offer as the world is, and then stirs it and lets time pass until there is one. */
export function callUp(game: Pick<Game, "theatre" | "runHours">, part: Part): Offer | undefined {
  const { theatre } = game;
  for (const [look, hours] of WAITS.entries()) {
    game.runHours(hours);
    if (look > 0) raiseTroubles(theatre, part.quest, look);
    let offer = offerOf(theatre, part);
    if (look > 0 && !offer) {
      supposeMissing(theatre, part, look);
      offer = offerOf(theatre, part);
    }
    if (offer) return offer;
  }
}

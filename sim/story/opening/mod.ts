// Leads each newcomer from one prologue to the next.
import { type HeroId, TICKS_PER_SECOND, type WorldEvent } from "../../core/mod.ts";
import type { Prompter } from "../prompter.ts";
import { findQuest } from "../script.ts";
import { beginTelling, type Theatre } from "../telling.ts";
import { beginUnasked } from "../unasked.ts";
import { openingOf } from "./declarations.ts";
import { handDown, isInOpening, newcomersIn } from "./newcomers.ts";

/** Newcomers within such a span have the same luck, so that friends are sent to the same people. */
const INTAKE_TICKS = 12 * 60 * TICKS_PER_SECOND;

function handDownAll(theatre: Theatre, hero: HeroId): void {
  const telling = beginTelling(theatre, hero);
  handDown(telling);
  telling.draft.commit();
}

export function endOpening(
  theatre: Theatre,
  hero: HeroId,
  { isGivenUp }: { isGivenUp: boolean },
): void {
  const { records, events } = theatre.stage;
  handDownAll(theatre, hero);
  newcomersIn(records).edit(hero).part = null;
  events.emit({ kind: "opening_ended", hero, isGivenUp });
}

/** Begins a newcomer's next prologue, unless they have one under way. */
export function leadOn(prompter: Prompter, hero: HeroId): void {
  const { theatre } = prompter, { stage: { records, seed }, lore, shelf } = theatre;
  const part = newcomersIn(records).find(hero)?.part ?? null;
  if (part === null || shelf.openOf(hero).some(({ form }) => form === "prologue")) return;
  const prologues = openingOf(lore)?.parts[part];
  if (!prologues) return endOpening(theatre, hero, { isGivenUp: false });
  newcomersIn(records).edit(hero).part = part + 1;
  const intake = Math.floor(theatre.stage.now() / INTAKE_TICKS);
  const isBegun = prologues.some((declaration) =>
    beginUnasked(prompter, { declaration, hero, salt: seed.salt(`${declaration.name} ${intake}`) })
  );
  // The part that is left out may be the one that was to arm them.
  if (!isBegun) handDownAll(theatre, hero);
}

/** A lesson that is called off may be the one that was to arm them. */
export function hearOfPrologue(theatre: Theatre, event: WorldEvent): void {
  if (event.kind !== "quest_ended" || event.succeeded) return;
  const { hero, template } = event;
  if (!isInOpening(theatre.stage.records, hero) || findQuest(theatre.lore, template)) return;
  handDownAll(theatre, hero);
}

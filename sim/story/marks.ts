import { type HeroId, type HouseholdId, type PersonId, TICKS_PER_SECOND } from "../core/mod.ts";
import { type Declaration, declarationsOf } from "../lore/mod.ts";
import { mightGive } from "./gates.ts";
import type { Prompter } from "./prompter.ts";
import type { Mark } from "./stage.ts";
import { beginTelling } from "./telling.ts";

/** How long an answer is trusted when nothing that is watched has changed, as the hour may have. */
const FRESH_TICKS = {
  villager: 5 * TICKS_PER_SECOND,
  player: 15 * TICKS_PER_SECOND,
  glance: 60 * TICKS_PER_SECOND,
} as const;

/** The quests that a villager might give to anyone. The list is replaced only when it differs. */
interface Repertoire {
  quests: readonly Declaration[];
  until: number;
}

/** Whether a villager had an offer for one player, given that list. */
interface Verdict {
  quests: readonly Declaration[];
  isOffering: boolean;
  until: number;
}

/** A player's verdicts are dropped once there are this many, as they travel on. */
const MOST_VERDICTS = 512;

/**
 * Remembers who has something to offer, since every player is told that of every villager in sight
 * each second. Only marks and boards read it: what a villager says is always worked out afresh.
 */
export class Marks {
  readonly #repertoires = new Map<PersonId, Repertoire>();
  /** Those of each household who have one. */
  #housemates = new Map<HouseholdId, PersonId[]>();
  readonly #verdicts = new Map<HeroId, Map<PersonId, Verdict>>();

  constructor(private readonly prompter: Prompter) {}

  forgetHousehold(household: HouseholdId): void {
    for (const person of this.#housemates.get(household) ?? []) this.#repertoires.delete(person);
    this.#housemates.delete(household);
  }

  forgetPlayer(hero: HeroId): void {
    this.#verdicts.delete(hero);
  }

  on(hero: HeroId, person: PersonId): Mark | null {
    return this.prompter.markAwaited(hero, person) ??
      (this.isOffering(hero, person) ? "offer" : null);
  }

  isOffering(hero: HeroId, person: PersonId): boolean {
    const quests = this.repertoireOf(hero, person), now = this.prompter.theatre.stage.now();
    if (quests.length === 0) return false;
    const verdicts = this.#verdicts.get(hero) ?? new Map<PersonId, Verdict>();
    const known = verdicts.get(person);
    if (known?.quests === quests && now < known.until) return known.isOffering;
    const isOffering = quests.some((quest) => this.prompter.offer({ quest, hero, giver: person }));
    if (verdicts.size >= MOST_VERDICTS) verdicts.clear();
    // Those who came into sight together are not all asked about again together.
    const until = now + FRESH_TICKS.player - person * TICKS_PER_SECOND % (FRESH_TICKS.player / 3);
    this.#verdicts.set(hero, verdicts.set(person, { quests, isOffering, until }));
    return isOffering;
  }

  /** A glance at a board asks of a whole settlement, and so makes do with older answers. */
  repertoireOf(hero: HeroId, person: PersonId, isGlance = false): readonly Declaration[] {
    const { theatre } = this.prompter, now = theatre.stage.now();
    const known = this.#repertoires.get(person);
    const grace = isGlance
      ? FRESH_TICKS.glance + person * TICKS_PER_SECOND % FRESH_TICKS.glance
      : 0;
    if (known && now < known.until + grace) return known.quests;
    const telling = beginTelling(theatre, hero);
    const fitting = declarationsOf(theatre.lore, "quest")
      .filter((quest) => mightGive(telling, quest, person));
    const isSame = known?.quests.length === fitting.length &&
      fitting.every((quest, index) => known.quests[index] === quest);
    const quests = isSame ? known.quests : fitting;
    this.#repertoires.set(person, { quests, until: now + FRESH_TICKS.villager });
    const { household } = theatre.stage.folk.people.get(person);
    if (!known) this.#housemates.set(household, [...this.#housemates.get(household) ?? [], person]);
    return quests;
  }
}

import { openSpotNear } from "../../action/paths.ts";
import { chunkPlaceOf, squareAt } from "../../action/terrain.ts";
import { facingTowards, type PersonId, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { type Absence, absenceOf, troublesIn } from "../../folk/troubles/trouble.ts";
import { captionsOf } from "../../folk/vocabulary/captions.ts";
import type { Foreground } from "../foreground.ts";
import type { Wilds } from "../wilds.ts";
import type { World } from "../world.ts";
import type { Figure, Figures } from "./figures.ts";
import { isThreatened } from "./heeling.ts";
import type { Partings } from "./partings.ts";

const SURVEY_TICKS = TICKS_PER_SECOND / 3;
const WAKING_REACH = 28 * TILE;
const SLEEPING_REACH = 36 * TILE;
const GREETING_REACH = 4 * TILE;

/** The missing and the captive, who have bodies where they are while a hero is near. */
export class Strays {
  /** All who may be absent. One who is found not to be is struck off. */
  readonly #sought = new Map<PersonId, Figure | null>();

  constructor(
    private readonly world: World,
    private readonly on: {
      foreground: Foreground;
      figures: Figures;
      partings: Partings;
      wilds: Wilds;
    },
  ) {
    const troubles = troublesIn(world.records);
    for (const { sufferer, state } of troubles.values()) {
      if (state) this.#sought.set(sufferer, null);
    }
    troubles.watch((id) => {
      const trouble = troubles.find(id);
      if (trouble?.state && !this.#sought.has(trouble.sufferer)) {
        this.#sought.set(trouble.sufferer, null);
      }
    });
  }

  rest(): void {
    for (const person of this.#sought.keys()) this.#sought.set(person, null);
  }

  tick(): void {
    if (this.world.time % SURVEY_TICKS !== 0) return;
    for (const [person, figure] of this.#sought) {
      const absence = absenceOf(this.world.records, person);
      if (absence) this.#sought.set(person, this.#tend(person, { absence, figure }));
      else {
        this.#sought.delete(person);
        if (!figure) continue;
        if (this.world.folk.people.get(person).died === null) this.on.partings.add(figure);
        else this.on.figures.remove(figure);
      }
    }
  }

  #tend(
    person: PersonId,
    { absence: { spot, isCaptive }, figure }: { absence: Absence; figure: Figure | null },
  ): Figure | null {
    const { foreground, figures, wilds } = this.on, { land } = this.world;
    const isWanted = foreground.heroesNear(spot, figure ? SLEEPING_REACH : WAKING_REACH).length > 0;
    if (!isWanted || !land.isOpen(chunkPlaceOf(squareAt(spot)))) {
      if (figure) figures.remove(figure);
      return null;
    }
    const body = figure ?? figures.embody(person, openSpotNear(spot, land.openGround) ?? spot);
    body.caption = isCaptive
      ? captionsOf(this.world.lore).held_captive
      : captionsOf(this.world.lore).far_from_home;
    if (figures.isDetained(body)) return body;
    const [comer] = foreground.heroesNear(body, GREETING_REACH);
    body.act = isThreatened(body, wilds) ? "cower" : comer && !isCaptive ? "idle" : "sit";
    body.facing = comer ? facingTowards(body, comer) : "south";
    return body;
  }
}

import { creaturesOf } from "../../action/vocabulary.ts";
import { type PersonId, TICKS_PER_SECOND, TILE } from "../../core/mod.ts";
import { chaptersOf } from "../../story/destiny/arcs.ts";
import { guestAtHand } from "../../story/destiny/guests.ts";
import { rescuerOf } from "../../story/destiny/aiding.ts";
import { openChapterOf } from "../../story/destiny/saga.ts";
import { weightsOf } from "../../story/destiny/weights.ts";
import { foesOf, hasFoesNear } from "../../story/foes.ts";
import type { HeroBody } from "../foreground.ts";
import { isHunted } from "../hunted.ts";
import type { Polity } from "../polity.ts";
import { SIDES } from "../protocol.ts";
import { placeBehind } from "../war/retinues.ts";
import { Wayfarers } from "../wayfarers/mod.ts";
import type { CreatureBody } from "../wilds.ts";

const FOES_REACH = 22 * TILE;
const GUARDED_REACH = 8 * TILE;
/** One who has been laid out is up again after this long. */
const DOWN_TICKS = 15 * TICKS_PER_SECOND;

/** Villagers who fight at a player's side, for as long as there are foes near. */
export class Allies {
  readonly #afield = new WeakMap<HeroBody, { person: PersonId; body: CreatureBody }>();
  readonly #downUntil = new WeakMap<HeroBody, number>();

  constructor(private readonly polity: Polity, private readonly wayfarers: Wayfarers) {}

  beat(): void {
    const { world, foreground, melee } = this.polity;
    const kind = creaturesOf(world.lore).get(weightsOf(world.lore)?.ally ?? "");
    for (const leader of foreground.heroes.values()) {
      const person = this.#allyOf(leader), known = this.#afield.get(leader);
      const body = kind && person && melee.post(`ally ${leader.hero} ${person}`, {
        kind,
        side: SIDES.heaven,
        person,
        post: placeBehind(world, leader, 0),
        reach: GUARDED_REACH,
        leader,
        isAtHeel: true,
        fell: () => this.#downUntil.set(leader, world.time + DOWN_TICKS),
      });
      if (body) this.#afield.set(leader, { person, body });
      else if (known) {
        this.#afield.delete(leader);
        if (known.body.act !== "dead") {
          this.wayfarers.seeOff(known.person, { from: known.body, hero: leader });
        }
      }
    }
  }

  #allyOf(leader: HeroBody): PersonId | null {
    const { world: { records, lore, time }, stories: { theatre } } = this.polity, { hero } = leader;
    const story = openChapterOf(theatre.shelf, hero), ally = story?.chapter?.ally;
    if (leader.act === "fallen" || time < (this.#downUntil.get(leader) ?? 0)) return null;
    if (!story || foesOf(records, story.id).length === 0) {
      const rescuer = rescuerOf(theatre, hero);
      return rescuer && isHunted(this.polity, leader) ? rescuer : null;
    }
    if (!ally) return null;
    const isRescued = chaptersOf(lore).get(story.template)?.part === "rescuer" &&
      guestAtHand({ ...theatre, hero, story }) !== null;
    const isBeset = hasFoesNear(records, story.id, { spot: leader, reach: FOES_REACH });
    return isBeset && !isRescued ? ally : null;
  }
}

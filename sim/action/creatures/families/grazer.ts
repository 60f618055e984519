import { TILE } from "../../../core/mod.ts";
import { begin, type Tactics } from "../creature.ts";
import { flee, stroll } from "../moods.ts";
import { senses } from "../senses.ts";
import { perch } from "./flier.ts";

const HERD_REACH = 9 * TILE;

/** The chance, each time that it thinks, that it lowers its head or lifts it. */
const BROWSING_CHANCE = 0.12;

/** It never fights. It feeds and looks up by turns, and when one bolts the herd bolts. */
export const GRAZER: Tactics = {
  settle: perch,
  fight: (creature, prey) => flee(creature, prey, prey),
  lurk(creature, around): void {
    const hero = creature.quarry.find((each) => senses(creature, each, around));
    if (hero) {
      flee(creature, hero, hero);
      for (const other of around.creaturesNear(creature, HERD_REACH)) {
        if (other.kind === creature.kind && other.mood === "calm") flee(other, hero, hero);
      }
      return begin(creature, "notice");
    }
    stroll(creature, around);
    if (creature.path.length === 0 && around.random.chance(BROWSING_CHANCE)) {
      creature.act = creature.act === "graze" ? "idle" : "graze";
    }
  },
};

import { resolveBlow } from "../../sim/action/blows.ts";
import {
  blowOfCreature,
  type Creature,
  hurtCreature,
  isOutOfReach,
  type Quarry,
  staggerCreature,
  stepCreature,
  type Surroundings,
  wakeCreature,
} from "../../sim/action/creatures/mod.ts";
import { NO_KEYS, stepHero, sufferBlow } from "../../sim/action/hero.ts";
import type { Move } from "../../sim/action/kinds.ts";
import { blowOf } from "../../sim/action/moves.ts";
import { creaturesOf } from "../../sim/action/vocabulary.ts";
import {
  centreOf,
  facingTowards,
  isWithin,
  Random,
  type Spot,
  type Tile,
} from "../../sim/core/mod.ts";
import { shippedLore } from "./lore.ts";
import { heroAt, PROWESS, SWING } from "./yard.ts";

/**
 * The shipped creatures and one hero who never falls, on ground drawn as text: `#` is a wall and `~`
 * is water. All beyond the drawing is open.
 */
export async function openArena(heroTile: Tile, { rows = [] as string[], seed = 1 } = {}) {
  const kinds = creaturesOf(await shippedLore());
  const solid = (letters: string) => ({
    isSolid: (_, x, y) => letters.includes(rows[y]?.[x] ?? "."),
  });
  const hero = Object.assign(heroAt(heroTile), { id: 0 });
  const creatures: (Creature & { id: number })[] = [];
  const wounds: string[] = [], shots: string[] = [];
  const around: Surroundings = {
    ground: solid("#~"),
    walls: solid("#"),
    air: solid(""),
    random: new Random(seed),
    isNight: false,
    searchesLeft: 0,
    frays: new WeakMap(),
    isBarred: () => false,
    creaturesNear: (spot, units) => creatures.filter((each) => isWithin(each, spot, units)),
    loose: (_, { move }) => void shots.push(move.id),
    whisk: (creature, to) => void Object.assign(creature, to),
    call: (id, { at, master }) => Object.assign(wake(id, at), { master }),
  };

  function wake(id: string, at: Spot) {
    const creature = wakeCreature(kinds.get(id)!, at, around.random);
    creature.facing = facingTowards(creature, hero);
    creature.quarry = [hero] as Quarry[];
    creatures.push(Object.assign(creature, { id: creatures.length + 1 }));
    return creatures.at(-1)!;
  }

  function step(keys = {}) {
    stepHero(hero, { ...NO_KEYS, ...keys }, { prowess: PROWESS, obstacles: around.ground });
    around.searchesLeft = 4;
    for (const creature of creatures) {
      stepCreature(creature, around);
      const [move] = creature.moves;
      if (creature.act !== "attack" || !move || move.missile) continue;
      const outcome = sufferBlow(hero, blowOfCreature(creature, move), PROWESS);
      if (outcome?.impact === "parried") staggerCreature(creature);
      else if (outcome?.damage) wounds.push(move.id);
      hero.health = PROWESS.maxHealth;
    }
  }

  return {
    kinds,
    hero,
    around,
    /** The moves that have hurt the hero, and those that have been loosed at them. */
    wounds,
    shots,
    /** It begins by looking at the hero. */
    add: (id: string, tile: Tile) => wake(id, centreOf(tile)),
    run(ticks: number, keys = {}, afterEach = () => {}) {
      for (let tick = 0; tick < ticks; tick++) {
        step(keys);
        afterEach();
      }
    },
    runUntil(isSo: () => unknown, mostTicks = 900, keys = {}) {
      for (let tick = 0; tick < mostTicks && !isSo(); tick++) step(keys);
      return Boolean(isSo());
    },
    /** A blow from where the hero stands, however far off that is. */
    strike(creature: Creature, change: Partial<Move> = {}) {
      const move = { ...SWING, ...change }, facing = facingTowards(hero, creature);
      const outcome = isOutOfReach(creature, move)
        ? null
        : resolveBlow(blowOf({ ...hero, facing }, move), creature, creature.kind.defence);
      if (outcome) hurtCreature(creature, outcome, { by: hero, around });
      return outcome;
    },
  };
}

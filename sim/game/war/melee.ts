import { resolveBlow } from "../../action/blows.ts";
import { isAtLiberty } from "../../action/creatures/creature.ts";
import {
  blowOfCreature,
  type CreatureKind,
  makeFor,
  rouse,
  setMood,
  staggerCreature,
  TIERS,
  withMight,
} from "../../action/creatures/mod.ts";
import { covers, CREATURE_TARGET } from "../../action/moves.ts";
import { openSpotNear } from "../../action/paths.ts";
import { squareAt } from "../../action/terrain.ts";
import { distance, type HeroId, isWithin, type PersonId, type Spot, TILE } from "../../core/mod.ts";
import { packLook } from "../../folk/look.ts";
import { cheapestFirst } from "../../land/area.ts";
import { chunkPlaceOf } from "../../action/terrain.ts";
import type { FactionId } from "../../society/factions/faction.ts";
import { areAtWar } from "../../society/factions/relations.ts";
import type { Fights } from "../fights.ts";
import type { Foreground, HeroBody } from "../foreground.ts";
import { isAtPeaceWith } from "../foresight.ts";
import { lookOf } from "../looks.ts";
import { SIDES } from "../protocol.ts";
import type { Rulebook } from "../rulebook.ts";
import type { CreatureBody, Wilds } from "../wilds.ts";
import type { World } from "../world.ts";

/** Soldiers are given their orders this often. */
export const BEAT_TICKS = 15;
/** It is woken only this near to a hero, which is nearer than any creature is put to sleep. */
const WAKING_REACH = 24 * TILE;
const AT_POST = 1.25 * TILE;
/** It follows a foe this much further than it would go to meet one. */
const CHASE = 4 * TILE;
const LEFT_BEHIND = 15 * TILE;

/** What is wanted of one soldier on this beat. */
export interface Posting {
  kind: CreatureKind;
  side: number;
  /** Whose face it has, if it is a villager. */
  person?: PersonId;
  /** Where it appears. Without this, at its post. */
  from?: Spot;
  post: Spot;
  /** From its post, within which it goes for a foe. */
  reach: number;
  /** It fights that hero's foes, beasts included, and to their credit. */
  leader?: HeroBody;
  /** It is brought up if it falls out of its leader's sight. */
  isAtHeel?: boolean;
  fell?(by: readonly HeroId[]): void;
}

interface Soldier {
  body: CreatureBody;
  posting: Posting;
  isWanted: boolean;
}

interface Parties {
  foreground: Foreground;
  wilds: Wilds;
  fights: Fights;
  rulebook: Rulebook;
}

/** Creatures that fight for a side, and so fight each other. Each has a body while somebody wants it. */
export class Melee {
  /** Whether a leader would not have a creature harmed. */
  spares: (leader: HeroBody, creature: CreatureBody) => boolean = () => false;
  readonly #soldiers = new Map<string, Soldier>();
  /** Every body that has rivals, beasts among them. */
  #engaged = new Map<CreatureBody, CreatureBody[]>();
  readonly #leaders = new WeakMap<CreatureBody, HeroBody>();
  /** Whom each body's present blow has reached. */
  readonly #struck = new WeakMap<CreatureBody, Set<CreatureBody>>();

  constructor(private readonly world: World, private readonly on: Parties) {
    on.wilds.veils.push((hero, creature) =>
      creature.side !== SIDES.wild && isAtPeaceWith(creature, on.rulebook.rulesOf(hero))
    );
  }

  /** Call on every beat for as long as the soldier is wanted. Gives its body, if anyone is near. */
  post(key: string, posting: Posting): CreatureBody | undefined {
    const { world, on: { wilds, foreground } } = this, known = this.#soldiers.get(key);
    if (known && wilds.creatures.has(known.body.id)) {
      return Object.assign(known, { posting, isWanted: true }).body;
    }
    const { kind, side, person, from = posting.post } = posting;
    if (
      foreground.heroesNear(from, WAKING_REACH).length === 0 ||
      !world.land.isOpen(chunkPlaceOf(squareAt(from)))
    ) return;
    const at = openSpotNear(from, world.land.openGround);
    const look = person &&
      packLook({ ...lookOf(world, world.folk.people.get(person)), outfit: "guard" });
    const body = at && wilds.muster(kind, { at, side, guise: look === undefined ? 0 : look + 1 });
    if (body) this.#soldiers.set(key, { body, posting, isWanted: true });
    return body ?? undefined;
  }

  /** The sides of the soldiers near a spot. */
  sidesNear(spot: Spot, reach: number): number[] {
    const near = this.#soldiers.values().filter(({ body }) => isWithin(body, spot, reach));
    return [...new Set(near.map(({ body }) => body.side))].sort((a, b) => a - b);
  }

  /** Call on every tick, after creatures have moved. */
  clash(): void {
    if (this.#soldiers.size === 0) return;
    for (const body of this.on.wilds.striking) if (body.rivals.length > 0) this.#strike(body);
    for (const [key, { body, posting }] of this.#soldiers) {
      // One that has been routed out of the land is as good as down.
      if (body.act !== "dead" && !(body.mood === "gone" && body.act === "blink")) continue;
      this.#soldiers.delete(key);
      const helpers = body.rivals.flatMap((rival) => this.#leaders.get(rival)?.hero ?? []);
      posting.fell?.([...new Set([...body.woundedBy, ...helpers])]);
    }
  }

  /** Call once a beat, after all the postings. */
  drill(): void {
    const { wilds } = this.on, before = this.#engaged;
    for (const [key, { body, isWanted }] of this.#soldiers) {
      if (isWanted && wilds.creatures.has(body.id)) continue;
      wilds.disarm(body);
      this.#soldiers.delete(key);
    }
    this.#engaged = new Map();
    for (const soldier of this.#soldiers.values()) this.#pickRivals(soldier);
    for (const body of new Set([...before.keys(), ...this.#engaged.keys()])) {
      body.rivals = this.#engaged.get(body) ?? [];
      if (wilds.creatures.has(body.id)) wilds.stir(body);
    }
    for (const soldier of this.#soldiers.values()) this.#order(soldier);
  }

  #isFoe({ side, leader }: Posting, other: CreatureBody): boolean {
    if (other.mood === "gone" || other.side === side) return false;
    if (other.side === SIDES.wild) {
      return !!leader && (other.guise === 0 || this.on.wilds.isOfQuest(other)) &&
        other.kind.tier !== TIERS.harmless &&
        other.kind.family !== "boss" &&
        !other.isConcealed && !this.spares(leader, other);
    }
    if (leader) return !isAtPeaceWith(other, this.on.rulebook.rulesOf(leader));
    return Math.max(side, other.side) < SIDES.law &&
      areAtWar(this.world, [side as FactionId, other.side as FactionId]);
  }

  #pickRivals({ body, posting }: Soldier): void {
    const engage = (one: CreatureBody, other: CreatureBody): void => {
      const rivals = this.#engaged.getOrInsert(one, []);
      if (!rivals.includes(other)) rivals.push(other);
    };
    for (const other of this.on.wilds.creaturesNear(posting.post, posting.reach + CHASE)) {
      const isInReach = other === body.prey || isWithin(other, posting.post, posting.reach);
      if (!isInReach || !this.#isFoe(posting, other)) continue;
      engage(body, other);
      engage(other, body);
    }
  }

  #order(soldier: Soldier): void {
    const { body, posting: { post, reach, leader, isAtHeel } } = soldier,
      around = this.on.wilds.stir(body);
    soldier.isWanted = false;
    body.home = post;
    if (leader) this.#leaders.set(body, leader);
    if (isAtHeel && !isWithin(body, post, LEFT_BEHIND)) {
      around.whisk(body, openSpotNear(post, around.ground) ?? post);
      return setMood(body, "calm");
    }
    if (body.mood === "hunting" || body.mood === "fleeing" || !isAtLiberty(body)) return;
    const near = body.quarry.filter((foe) => foe.act !== "fallen" && isWithin(foe, post, reach));
    // Those whom nobody is fighting yet come first, so that a line forms and not a queue.
    const crowding = (foe: Spot): number =>
      this.#soldiers.values().filter((each) => each.body.prey === foe).toArray().length;
    const [foe] = cheapestFirst(near, (each) => distance(body, each) + crowding(each) * CHASE);
    if (foe) return rouse(body, foe, around);
    if (body.mood !== "calm") setMood(body, "calm");
    body.waryTicks = 2 * BEAT_TICKS;
    if (isWithin(body, post, AT_POST)) return;
    makeFor(body, post, {
      gait: isWithin(body, post, 2 * AT_POST) && !isAtHeel ? "prowl" : "run",
      around,
    });
  }

  #strike(body: CreatureBody): void {
    const { wilds, fights } = this.on, [move] = body.moves;
    if (!move || move.missile) return;
    if (body.actTick === 0) this.#struck.delete(body);
    const struck = this.#struck.getOrInsertComputed(body, () => new Set());
    const blow = blowOfCreature(body, withMight(move, body.kind.might)),
      leader = this.#leaders.get(body);
    for (const rival of body.rivals) {
      const isHit = !struck.has(rival) && wilds.creatures.has(rival.id) &&
        covers(blow.sweep, rival, CREATURE_TARGET);
      const outcome = isHit && resolveBlow(blow, rival, rival.kind.defence);
      if (!outcome) continue;
      struck.add(rival);
      wilds.hurt(rival, outcome, body);
      if (outcome.impact === "parried") staggerCreature(body);
      else if (leader && rival.side === SIDES.wild) fights.credit(leader, rival);
      else if (rival.act === "dead") wilds.killed(rival);
    }
  }
}

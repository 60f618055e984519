import { type Outcome, resolveBlow } from "../action/blows.ts";
import { TIERS } from "../action/creatures/kinds.ts";
import { blowOfCreature, staggerCreature } from "../action/creatures/mod.ts";
import { rollDrops } from "../action/drops.ts";
import { type Prowess, staggerHero, sufferBlow } from "../action/hero.ts";
import { type Blow, widened } from "../action/moves.ts";
import { openSpotNear } from "../action/paths.ts";
import { type HeroId, PIXEL, type Spot, TILE } from "../core/mod.ts";
import { isAtPeaceWith } from "./foresight.ts";
import type { Foreground, HeroBody, Threat } from "./foreground.ts";
import type { Loot } from "./loot.ts";
import type { Rules } from "./messages.ts";
import { type BodyView, type CreatureView, type HeroView, SIDES } from "./protocol.ts";
import type { People } from "./wayfarers/people.ts";
import type { CreatureBody, Wilds } from "./wilds.ts";
import type { World } from "./world.ts";

/** A hero cannot travel further than this between a blow and its judging. */
const THREAT_REACH = 7 * TILE;

/** No blow, the hero's or a foe's, reaches further than this from the body that makes it. */
const LONGEST_REACH = 9 * TILE;

/** An attack that a player's screen has passed over for this long is judged without it. */
const UNSHOWN_TICKS = 3;

/** A rival's blow follows its target this far from where the attacker saw them. */
const RIVAL_GRACE = 1.5 * TILE;

interface Parties {
  foreground: Foreground;
  wilds: Wilds;
  loot: Loot;
  people: People;
  rulesOf(hero: HeroBody): Rules;
  /** Nothing at all may take their last point, not even their own bomb. */
  isSpared(hero: HeroBody): boolean;
  sharersWith(wounders: readonly HeroId[], at: Spot): HeroId[];
}

/** Blows are judged as the player saw them, whichever end of the blow the player is on. */
export class Fights {
  /** The one gate for harm between heroes. Such harm never takes the last point of health. */
  mayHurt: (attacker: HeroBody, target: HeroBody) => boolean = () => false;
  /** What the weird makes of a hero's blow on a creature. */
  weigh: (hero: HeroBody, creature: CreatureBody, outcome: Outcome) => Outcome | null = (
    _hero,
    _creature,
    outcome,
  ) => outcome;

  constructor(private readonly world: World, private readonly on: Parties) {}

  /** Call after each of a hero's ticks. */
  judge(hero: HeroBody, rules: Rules): void {
    const blow = hero.foresight.swing(hero, { id: hero.id, prowess: rules });
    if (!blow && hero.threats.length === 0 && !hero.foresight.isChecking) return;
    const { net } = this.on.foreground, { player } = hero;
    const seenTime = player ? net.timeSeenBy(player) : net.time;
    const inSight = player
      ? net.getWorldStateForPlayerAtTime(player, seenTime, { radius: LONGEST_REACH })
      : [];
    if (blow) this.#strike(hero, { blow, inSight, prowess: rules });
    this.#face(hero, { rules, foes: inSight.filter((body) => body.type === "creature") });
    this.#sufferThreats(hero, seenTime);
  }

  /** Call after creatures have moved. Their blows wait until each target's screen has shown them. */
  threaten(): void {
    const { foreground, wilds } = this.on, { time } = foreground.net;
    for (const body of wilds.striking) {
      const [move] = body.moves;
      if (!move || move.missile) continue;
      const blow = blowOfCreature(body, move), creature = body.kind.id;
      const reach = THREAT_REACH + blow.move.reachPixels * PIXEL;
      for (const hero of foreground.heroesNear({ space: body.space, ...blow.from }, reach)) {
        if (isAtPeaceWith(body, this.on.rulesOf(hero))) continue;
        hero.threats.push({ time: time + UNSHOWN_TICKS, blow, creature, isFaced: false });
      }
    }
  }

  /**
   * Sends a hero any blow that no creature on their screen is making. It reaches them before their
   * screen reaches this tick, and both sides judge it when it does.
   */
  announce(hero: HeroBody, { blow, creature }: Pick<Threat, "blow" | "creature">): void {
    const { foreground } = this.on, { time } = foreground.net;
    hero.threats.push({ time, blow, creature, isFaced: false });
    foreground.tell(hero, { kind: "blow", time, blow });
  }

  /** A hero's blow reaches a creature, which they saw like this. */
  land(hero: HeroBody, seen: CreatureView, blow: Blow): Outcome | null {
    const foreseen = hero.foresight.land(seen, blow, this.on.rulesOf(hero));
    const body = this.on.wilds.creatures.get(seen.id);
    if (foreseen && foreseen.reaction !== "none") excuse(hero, seen.id);
    if (!foreseen || !body) return foreseen;
    const { x, y, facing } = seen;
    const poise = Math.min(seen.poise, body.poise), posture = postureOf(body, seen);
    const plain = resolveBlow(blow, { ...body, x, y, facing, poise, posture }, body.kind.defence);
    const outcome = plain && this.weigh(hero, body, plain);
    if (!outcome) return foreseen;
    this.on.wilds.hurt(body, outcome, hero);
    if (outcome.impact !== "parried") this.credit(hero, body);
    return outcome;
  }

  /** A hero's blow reaches another hero, who answers it when their own screen shows it. */
  landOnRival(hero: HeroBody, seen: HeroView, blow: Blow): void {
    const rival = this.#heroWith(seen.id, hero);
    if (!rival || !this.mayHurt(hero, rival)) return;
    const spared = { ...blow, sweep: widened(blow.sweep, RIVAL_GRACE), spares: true };
    this.announce(rival, { blow: spared, creature: null });
  }

  /** Judges a blow against a hero now. `creature` is the name of whatever made it, if it was one. */
  suffer(body: HeroBody, { blow, creature }: Pick<Threat, "blow" | "creature">): Outcome | null {
    const rival = blow.spares ? this.#heroWith(blow.by, body) : undefined;
    if (rival && !this.mayHurt(rival, body)) return null;
    const borne = this.on.isSpared(body) ? { ...blow, spares: true } : blow;
    const outcome = sufferBlow(body, borne, this.on.rulesOf(body));
    if (!outcome) return null;
    const { events } = this.world, { hero } = body, { impact, damage } = outcome;
    if (impact === "parried" || impact === "blocked") {
      events.emit({ kind: "hero_guarded", hero, isParry: impact === "parried" }, body);
    } else if (creature) {
      const { maxHealth } = this.on.rulesOf(body);
      const shares = { lost: Math.min(1, damage / maxHealth), left: body.health / maxHealth };
      events.emit({ kind: "hero_hurt", hero, creature, shares }, body);
    }
    if (impact === "parried") this.#parried(body, blow, rival);
    if (
      rival && body.health === 1 && impact !== "parried" && (damage > 0 || impact !== "blocked")
    ) {
      events.emit({ kind: "hero_bested", hero, by: rival.hero }, body);
    }
    if (body.act === "fallen") {
      this.on.loot.dropPurse(body);
      if (creature) events.emit({ kind: "hero_died", hero, creature }, body);
    }
    return outcome;
  }

  #strike(
    hero: HeroBody,
    { blow, inSight, prowess }: { blow: Blow; inSight: BodyView[]; prowess: Prowess },
  ): void {
    let isParried = false;
    // Or a fight that came to them in a street would make a criminal of them.
    const isFending = inSight.some((seen) =>
      seen.type === "creature" &&
      this.on.wilds.creatures.get(seen.id)?.kind.tier !== TIERS.harmless
    );
    for (const seen of inSight) {
      if (!hero.foresight.reaches(blow, seen)) continue;
      if (seen.type === "creature") {
        isParried = this.land(hero, seen, blow)?.impact === "parried" || isParried;
      } else if (seen.type === "hero") this.landOnRival(hero, seen, blow);
      else if (seen.type === "villager" && !isFending) this.on.people.strike(seen.id, hero);
    }
    if (isParried) staggerHero(hero, prowess);
  }

  /** The attacks on a hero's screen are judged from that screen, as their client judges them. */
  #face(hero: HeroBody, { rules, foes }: { rules: Rules; foes: CreatureView[] }): void {
    for (const blow of hero.foresight.threats({ rules, foes })) {
      excuse(hero, blow.by);
      this.suffer(hero, { blow, creature: this.on.wilds.creatures.get(blow.by)?.kind.id ?? null });
    }
  }

  #sufferThreats(hero: HeroBody, seenTime: number): void {
    const due = hero.threats.filter(({ time }) => time <= seenTime);
    if (due.length === 0) return;
    hero.threats = hero.threats.filter(({ time }) => time > seenTime);
    for (const threat of due) if (!threat.isFaced) this.suffer(hero, threat);
  }

  /** The blow is in the past by now, but whoever made it reels from this tick. */
  #parried(hero: HeroBody, { by, move }: Blow, rival: HeroBody | undefined): void {
    hero.foresight.check(by);
    if (move.missile) return;
    const creature = this.on.wilds.creatures.get(by);
    if (rival) staggerHero(rival, this.on.rulesOf(rival));
    else if (creature) {
      excuse(hero, by);
      staggerCreature(creature);
    }
  }

  #heroWith(id: number, near: HeroBody): HeroBody | undefined {
    return this.on.foreground.heroesNear(near, 2 * LONGEST_REACH).find((body) => body.id === id);
  }

  /** A hero has had a hand in wounding a creature. */
  credit({ hero }: HeroBody, body: CreatureBody): void {
    const { events } = this.world, creature = body.kind.id;
    if (!body.woundedBy.includes(hero)) body.woundedBy.push(hero);
    events.emit({ kind: "hero_struck", hero, creature, body: body.id }, body);
    if (body.act === "dead") this.reward(body);
  }

  /** A creature has died, and all who had a hand in it get their share. */
  reward(body: CreatureBody): void {
    const { events, luck } = this.world, creature = body.kind.id;
    this.on.wilds.killed(body);
    // Or a boss that calls helpers without end would be a farm. A soldier is only laid out.
    if (body.master || body.side !== SIDES.wild) return;
    // One that was shot down over water or trees leaves its goods where they can be reached.
    const at = body.kind.isFlying && openSpotNear(body, this.world.land.terrain) ||
      (body.bank ?? body);
    for (const hero of this.on.sharersWith(body.woundedBy, body)) {
      this.on.loot.drop(hero, { amounts: rollDrops(body.kind.drops, luck), at });
      events.emit({ kind: "hero_killed", hero, creature }, body);
    }
  }
}

/** The attack that a creature is making has been dealt with, and is not to be judged again. */
function excuse(hero: HeroBody, creature: number): void {
  for (const threat of hero.threats) {
    if (threat.blow.by === creature && !threat.blow.move.missile) threat.isFaced = true;
  }
}

/**
 * A creature stands as the attacker saw it, but for reeling: a parry's opening begins before the
 * screen can show it, and is good for one blow however long the screen goes on showing it.
 */
function postureOf(body: CreatureBody, seen: CreatureView): CreatureView["posture"] {
  if (seen.posture === "parry") return "parry";
  if (body.posture === "reeling") return "reeling";
  return seen.posture === "reeling" && seen.impacts !== body.impacts ? "open" : seen.posture;
}

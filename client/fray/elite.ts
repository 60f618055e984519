import { TIERS } from "../../sim/action/creatures/mod.ts";
import { distance, isWithin, type Spot, TILE } from "../../sim/core/mod.ts";
import type { Rules } from "../../sim/game/messages.ts";
import type { BodyView, CreatureView } from "../../sim/game/protocol.ts";
import { breedOf } from "../render/repertoire.ts";

export interface Engagement {
  body: number;
  name: string;
  health: number;
  maxHealth: number;
  /** Of a boss: the phase that it is in, and the shares of its health at which it changes. */
  boss?: { phase: string; changesAt: number[]; isUntouchable: boolean };
}

const ENGAGING_REACH = 9 * TILE;
const PARTING_REACH = 13 * TILE;

/** A boss keeps its hall, and may be fought from one corner to the other. */
const HALL_REACH = 18 * TILE;
const PEACEFUL: readonly CreatureView["act"][] = ["idle", "walk", "graze", "hidden", "dead"];

/** The elite that the hero is fighting. It stays so from its first hostile act until they part. */
export function engagementOf(
  bodies: readonly BodyView[],
  { hero, rules, before }: { hero: Spot; rules: Rules; before: Engagement | null },
): Engagement | null {
  const isBoss = (body: CreatureView): boolean => breedOf(body, rules)?.family === "boss";
  const isEngaged = (body: CreatureView): boolean =>
    body.id === before?.body
      ? isWithin(body, hero, isBoss(body) ? HALL_REACH : PARTING_REACH)
      : !PEACEFUL.includes(body.act) && isWithin(body, hero, ENGAGING_REACH);
  const elites = bodies.filter((body) => body.type === "creature")
    .filter((body) =>
      isEngaged(body) && (isBoss(body) || (breedOf(body, rules)?.tier ?? 0) >= TIERS.elite)
    )
    .sort((a, b) => distance(a, hero) - distance(b, hero));
  const foe = elites.find(isBoss) ?? elites.find(({ id }) => id === before?.body) ?? elites[0];
  if (!foe || foe.health === 0) return null;
  const { id: body, health, maxHealth } = foe;
  const { name = "", phases = [] } = breedOf(foe, rules) ?? {}, phase = phases[foe.phase];
  const boss = phase && {
    phase: phase.name,
    changesAt: phases.slice(0, -1).map(({ endsAt }) => endsAt),
    isUntouchable: foe.posture === "beyond",
  };
  const isSame = body === before?.body && health === before.health &&
    boss?.phase === before.boss?.phase && boss?.isUntouchable === before.boss?.isUntouchable;
  return isSame ? before : { body, name, health, maxHealth, ...boss && { boss } };
}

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
}

const ENGAGING_REACH = 9 * TILE;
const PARTING_REACH = 13 * TILE;
const PEACEFUL: readonly CreatureView["act"][] = ["idle", "walk", "graze", "hidden", "dead"];

/** The elite that the hero is fighting. It stays so from its first hostile act until they part. */
export function engagementOf(
  bodies: readonly BodyView[],
  { hero, rules, before }: { hero: Spot; rules: Rules; before: Engagement | null },
): Engagement | null {
  const isEngaged = (body: CreatureView): boolean =>
    body.id === before?.body
      ? isWithin(body, hero, PARTING_REACH)
      : !PEACEFUL.includes(body.act) && isWithin(body, hero, ENGAGING_REACH);
  const elites = bodies.filter((body) => body.type === "creature")
    .filter((body) => isEngaged(body) && (breedOf(body, rules)?.tier ?? 0) >= TIERS.elite)
    .sort((a, b) => distance(a, hero) - distance(b, hero));
  const foe = elites.find(({ id }) => id === before?.body) ?? elites[0];
  if (!foe) return null;
  const { id: body, health, maxHealth } = foe;
  if (body === before?.body && health === before.health) return before;
  return { body, name: breedOf(foe, rules)?.name ?? "", health, maxHealth };
}

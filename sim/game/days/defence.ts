import type { Outcome } from "../../action/blows.ts";
import { TIERS } from "../../action/creatures/mod.ts";
import { flee } from "../../action/creatures/moods.ts";
import {
  centreOf,
  distance,
  facingTowards,
  isWithin,
  OVERWORLD,
  stepTowards,
  TICKS_PER_SECOND,
  TILE,
} from "../../core/mod.ts";
import { buildOf } from "../../folk/people.ts";
import { routineOf } from "../../folk/vocabulary/routines.ts";
import { cheapestFirst } from "../../land/area.ts";
import type { CreatureBody, Wilds } from "../wilds.ts";
import { tileAt } from "./journeys.ts";
import { standing } from "./places.ts";
import type { Resident } from "./resident.ts";
import type { Town } from "./town.ts";

/** How often a town looks for foes, which is also how often its defenders strike. */
export const LOOKOUT_TICKS = 45;

const BOLD_FROM = 72;
const SIGHT = { guard: 14 * TILE, other: 7 * TILE };
const DAMAGE = { guard: 9, other: 4 };
const BLOW_REACH = 1.75 * TILE;
const MOST_AT_ONE_FOE = 3;
const SHOVE = 12;
const HIDING_TICKS = 20 * TICKS_PER_SECOND;
const FIGHTING_TICKS = 3 * TICKS_PER_SECOND;
/** Villagers take no creature below this share of its health if it is a player's, and rout any other. */
const BEATEN_SHARE = 0.5;

/** Those who see a foe fight it if they are guards or bold, and run for the nearest door if not. */
export function defend(town: Town, wilds: Wilds): void {
  const { plan, world } = town;
  const foes = wilds.creaturesNear(centreOf(plan.centre), plan.radiusTiles * TILE).filter((foe) =>
    foe.kind.tier !== TIERS.harmless && foe.mood !== "gone" && !foe.isConcealed && !foe.isDormant
  );
  if (foes.length === 0) return;
  const defenders = new Map<CreatureBody, number>();
  for (const resident of town.residents) {
    const { body, dweller: { person } } = resident;
    if (body.space !== OVERWORLD || body.act === "stunned") continue;
    const rank = routineOf(world.lore, person.trade ?? "").keepsPeace || resident.doing === "watch"
      ? "guard"
      : "other";
    const [foe] = cheapestFirst(foes, (each) => distance(each, body));
    if (!foe || !isWithin(foe, body, SIGHT[rank])) continue;
    const isBold = person.traits.boldness >= BOLD_FROM && buildOf(person, world.time) === "adult";
    const count = defenders.get(foe) ?? 0, isWell = resident.doing !== "sickbed";
    if (isWell && (rank === "guard" || (isBold && count < MOST_AT_ONE_FOE))) {
      defenders.set(foe, count + 1);
      close(resident, { town, foe });
      if (isWithin(foe, body, BLOW_REACH)) strike(resident, { foe, wilds, damage: DAMAGE[rank] });
    } else {
      // A door that lies past the foe is no refuge.
      const [refuge] = cheapestFirst(
        plan.buildings,
        ({ door }) => 2 * distance(centreOf(door), body) - distance(centreOf(door), foe),
      );
      if (refuge) resident.flee(refuge, world.time + HIDING_TICKS);
    }
  }
}

function close(
  resident: Resident,
  { town: { streets: { ways }, world }, foe }: { town: Town; foe: CreatureBody },
): void {
  const { body } = resident, isAtHand = isWithin(foe, body, BLOW_REACH);
  const near = ways.nearest(tileAt(isAtHand ? body : foe), 3) ?? tileAt(body);
  const tiles = ways.around(near).slice(isAtHand ? 0 : 1, 12);
  resident.fight(tiles.map((tile) => standing(tile, OVERWORLD)), world.time + FIGHTING_TICKS);
  body.facing = facingTowards(body, foe);
}

/** A quest's creature, and one that a player has wounded, is left for that player to finish. */
function strike(
  { body }: Resident,
  { foe, wilds, damage }: { foe: CreatureBody; wilds: Wilds; damage: number },
): void {
  const isSpokenFor = wilds.isOfQuest(foe) || foe.woundedBy.length > 0;
  const beaten = Math.ceil(foe.kind.health * BEATEN_SHARE);
  const dealt = Math.min(damage, foe.health - (isSpokenFor ? beaten : 0));
  if (dealt <= 0 || foe.posture === "beyond" || foe.mood === "gone") return;
  const outcome: Outcome = {
    impact: "hit",
    reaction: isSpokenFor ? "none" : "flinch",
    damage: dealt,
    staminaLost: 0,
    poiseLost: 0,
    buildUp: {},
    push: stepTowards(body, foe, isSpokenFor ? 0 : SHOVE),
  };
  wilds.hurt(foe, outcome, null);
  if (foe.health === 0) wilds.killed(foe);
  else if (!isSpokenFor && foe.health <= beaten) flee(foe, body, null);
}

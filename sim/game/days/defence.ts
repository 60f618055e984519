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
import { SIDES } from "../protocol.ts";
import type { Town } from "./town.ts";

/** How often a town looks for foes, which is also how often its defenders strike. */
export const LOOKOUT_TICKS = 45;

/** About one in four has this much boldness. */
const BOLD_FROM = 58;
/** Those who will fight come running, out of doors too, from further off than the rest take fright. */
const REACH = { fight: 20 * TILE, fright: 7 * TILE };
const DAMAGE = { guard: 9, other: 5 };
const BLOW_REACH = 2 * TILE;
const MOST_AT_ONE_FOE = 3;
const SHOVE = 12;
const HIDING_TICKS = 20 * TICKS_PER_SECOND;
const FIGHTING_TICKS = 3 * TICKS_PER_SECOND;
/** Villagers take no creature below this share of its health if it is a player's, and rout any other. */
const BEATEN_SHARE = 0.5;

/** Those who see a foe fight it if they are guards or bold, and run for the nearest door if not. All run from a battle. */
export function defend(town: Town, wilds: Wilds): void {
  const { plan, world } = town;
  const foes = wilds.creaturesNear(centreOf(plan.centre), plan.radiusTiles * TILE).filter((foe) =>
    foe.kind.tier !== TIERS.harmless && foe.mood !== "gone" && !foe.isConcealed && !foe.isDormant &&
    (foe.side === SIDES.wild || foe.mood === "hunting")
  );
  if (foes.length === 0) return;
  const defenders = new Map<CreatureBody, number>();
  const encounters = town.residents.flatMap((resident) => {
    const { body } = resident, at = world.land.outdoorsOf(body);
    const [foe] = cheapestFirst(foes, (each) => distance(each, at));
    const isFree = body.act !== "stunned" && body.company.size === 0 &&
      resident.doing !== "sickbed";
    return foe && isFree ? [{ resident, foe, apart: distance(foe, at) }] : [];
  });
  for (const { resident, foe, apart } of cheapestFirst(encounters, ({ apart }) => apart)) {
    const isSoldier = foe.side !== SIDES.wild;
    if (apart > REACH.fight) return;
    const { body, dweller: { person } } = resident, count = defenders.get(foe) ?? 0;
    const isGuard = routineOf(world.lore, person.trade ?? "").keepsPeace ||
      resident.doing === "watch";
    const isBold = person.traits.boldness >= BOLD_FROM && buildOf(person, world.time) === "adult";
    if (
      !isSoldier && (resident.doing === "fight" || isGuard || (isBold && count < MOST_AT_ONE_FOE))
    ) {
      defenders.set(foe, count + 1);
      close(resident, { town, foe });
      const damage = isGuard ? DAMAGE.guard : DAMAGE.other;
      if (isWithin(foe, body, BLOW_REACH)) strike(resident, { foe, wilds, damage });
    } else if (isWithin(foe, body, REACH.fright)) {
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
  const near = ways.nearest(tileAt(isAtHand ? body : foe), 3);
  if (!near) return;
  const tiles = ways.around(near).slice(isAtHand ? 0 : 1, 12);
  resident.fight(tiles.map((tile) => standing(tile, OVERWORLD)), world.time + FIGHTING_TICKS);
  if (isAtHand) body.facing = facingTowards(body, foe);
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

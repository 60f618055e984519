// What a boon does at a stroke. Each is tried before any is done, so one that can do nothing costs nothing.
import { type Outcome, resolveBlow } from "../../action/blows.ts";
import { flee, TIERS } from "../../action/creatures/mod.ts";
import type { Cut } from "../../action/cutting.ts";
import { relieve } from "../../action/fighter.ts";
import { blowOf } from "../../action/moves.ts";
import { openSpotNear } from "../../action/paths.ts";
import { squareAt } from "../../action/terrain.ts";
import {
  AHEAD,
  centreOf,
  distance,
  isWithin,
  OVERWORLD,
  type Spot,
  TILE,
  tileOf,
} from "../../core/mod.ts";
import { AILMENTS } from "../../folk/harm.ts";
import { acquaintanceOf, learnOf } from "../../folk/sites/known_sites.ts";
import { sitePastsIn } from "../../folk/sites/pasts.ts";
import { around, cheapestFirst, tilesIn } from "../../land/area.ts";
import { chunkPlaceOf } from "../../action/terrain.ts";
import { sitesNear } from "../../land/sites/whereabouts.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Ground } from "../../land/tiles.ts";
import { capitalised } from "../../lore/mod.ts";
import type { Boon } from "../../society/faiths/boons.ts";
import { type Faith, settlementsWithShrineOf } from "../../society/faiths/faith.ts";
import type { HeroBody } from "../foreground.ts";
import { isAtPeaceWith } from "../foresight.ts";
import { isInOpenCountry } from "../hiding_places.ts";
import type { Polity } from "../polity.ts";
import { Refusal } from "../refusal.ts";
import { keyOfShrine } from "../standards/sockets.ts";
import type { CreatureBody } from "../wilds.ts";

const SMITING_POISE = 40;
const LURING_TILES = 5;
const REAPED_YIELDS = 2;
/** No ward stops everything. */
const MOST_WARD = 90;

export interface Working {
  polity: Polity;
  body: HeroBody;
  faith: Readonly<Faith>;
  boon: Boon;
}

/** Those in a boon's reach that the player could fight, but for any that their taboo protects. */
export function creaturesInReach({ polity, body, boon }: Working): CreatureBody[] {
  const rules = polity.rulebook.rulesOf(body);
  return polity.wilds.creaturesNear(body, boon.reachTiles * TILE).filter((creature) =>
    creature.mood !== "gone" && !isAtPeaceWith(creature, rules) &&
    (creature.enemy ?? body.hero) === body.hero
  );
}

function landingOf({ polity: { world: { land } }, body, boon }: Working): Spot {
  const ahead = AHEAD[body.facing];
  for (let tiles = boon.leapTiles; tiles >= 2; tiles--) {
    const spot = centreOf([tileOf(body.x) + ahead.x * tiles, tileOf(body.y) + ahead.y * tiles]),
      square = squareAt(spot);
    const isFirm = land.isOpen(chunkPlaceOf(square)) &&
      land.terrain.groundAt(square) !== Ground.doorway;
    // Nobody is to be stranded on an islet, or let into another's yard.
    if (isFirm && !land.plots.tends(square) && isInOpenCountry(spot, land.terrain)) return spot;
  }
  throw new Refusal("There is nowhere ahead to be set down.");
}

function shrineNearest({ polity: { world, standards }, body, faith }: Working): Spot {
  const spots = settlementsWithShrineOf(world.records, faith.id).map((settlement) =>
    standards.spotOf(
      keyOfShrine({ settlement, faith: faith.id }),
      world.land.settlement(settlement).centre,
    )
  );
  const [nearest] = cheapestFirst(spots, (spot) => distance(spot, body));
  const beside = nearest && openSpotNear(nearest, world.land.terrain);
  if (!beside) throw new Refusal("There is no shrine to go to.");
  return beside;
}

function smite(working: Working): void {
  const { polity: { wilds, fights, rulebook, melee }, body, boon: { smites, fells, reachTiles } } =
    working;
  if (!smites) return;
  const move = {
    ...rulebook.rulesOf(body).roll,
    ...{ damage: smites.damage, damageType: smites.type, poise: SMITING_POISE, critical: 1 },
    ...{
      isBlockable: false,
      isParryable: false,
      shape: "ring",
      reachPixels: reachTiles * 16,
      knockbackPixels: 12,
    } as const,
  };
  for (const creature of creaturesInReach(working)) {
    if ((creature.kind.tier === TIERS.harmless) !== fells || melee.spares(body, creature)) continue;
    const plain: Outcome | null = resolveBlow(blowOf(body, move), creature, creature.kind.defence);
    const outcome = plain && fights.weigh(body, creature, plain);
    if (!outcome) continue;
    wilds.hurt(creature, outcome, body);
    fights.credit(body, creature);
  }
}

function reap(
  { polity: { world: { land }, harvests, loot }, body, boon: { reaps, reachTiles } }: Working,
): void {
  const cuts = tilesIn(around([tileOf(body.x), tileOf(body.y)], reachTiles)).flatMap(
    ([x, y]): Cut[] => {
      const square = { space: body.space, x, y },
        prop = land.terrain.propAt(square),
        { cut } = PROP_RULES[prop];
      const isReaped = cut && reaps.includes(cut.harvest) && !land.plots.tends(square) &&
        isWithin(body, centreOf([x, y]), (reachTiles + 0.5) * TILE);
      return isReaped ? [{ square, prop, ...cut }] : [];
    },
  );
  harvests.clear(body, cuts, { yields: REAPED_YIELDS });
  loot.fetch(body, { at: body, reach: (reachTiles + 2) * TILE });
}

function reveal({ polity: { world: { records, plan, land }, tell }, body }: Working): void {
  const { x, y } = land.outdoorsOf(body), { hero } = body;
  const site = sitesNear(plan, [tileOf(x), tileOf(y)]).find(({ id }) =>
    !acquaintanceOf(records, { hero, site: id })
  )?.id;
  if (site) learnOf(records, { hero, site, how: "heard" });
  if (site) tell(body, `${capitalised(sitePastsIn(records).get(site).name)} is on your map.`);
}

/** Throws a `Refusal`, with nothing done, if it cannot be done here. */
export function workMiracle(working: Working): void {
  const { polity: { wilds, heroes, loot, rulebook, carry }, body, boon } = working;
  const isOutdoorsOnly = boon.leapTiles > 0 || boon.carries || boon.lures || boon.reaps.length > 0;
  if (isOutdoorsOnly && body.space !== OVERWORLD) {
    throw new Refusal(`${capitalised(boon.name)} works only under the sky.`);
  }
  const landing = boon.carries ? shrineNearest(working) : boon.leapTiles > 0 && landingOf(working);
  smite(working);
  for (const creature of boon.scatters ? creaturesInReach(working) : []) {
    if (creature.kind.family !== "boss") flee(creature, body, body);
  }
  heroes.heal(body, boon.heals);
  if (boon.refreshes) {
    body.stamina = rulebook.rulesOf(body).maxStamina;
    for (const ailment of AILMENTS) relieve(body, ailment);
  }
  const ward = Math.min(MOST_WARD, Math.round(boon.wards * 100));
  if (ward > 0 && ward >= body.ward) Object.assign(body, { ward, wardTicks: boon.ticks });
  if (boon.reaps.length > 0) reap(working);
  if (boon.conjures) loot.drop(body.hero, { amounts: [boon.conjures], at: body });
  if (boon.lures) {
    wilds.summon(boon.lures.creature, {
      count: boon.lures.count,
      around: body,
      scatterTiles: LURING_TILES,
    });
  }
  if (boon.reveals) reveal(working);
  if (landing) carry(body, landing);
}

import { type Design, groupOf, propOf } from "../../action/homestead/designs.ts";
import { HALF_BODY } from "../../action/movement.ts";
import type { Terrain } from "../../action/terrain.ts";
import type { Catalogue } from "../../action/things/kinds.ts";
import { thingOf, wordsFor } from "../../action/things/things.ts";
import { OVERWORLD, seasonOf, type Spot, TILE, type Tile } from "../../core/mod.ts";
import { type Bearer, spareOf } from "../../folk/kit.ts";
import { type Area, contains, everyTile, grown, tilesIn } from "../../land/area.ts";
import { PROP_RULES } from "../../land/tile_rules.ts";
import { Prop } from "../../land/tiles.ts";
import { clearedIn, isFirm, type IsOpen, keyOf, reachedFrom } from "./ground.ts";
import { areaOf, boundsOf, floorOn, type Piece, type Plot, standingOn, vergeOf } from "./plot.ts";

export const MOST_CHESTS = 4;

/** All that decides whether something can be built. The client's ghost and the server both go by it. */
export interface Site {
  plot: Plot;
  terrain: Terrain;
  catalogue: Catalogue;
  bearer: Bearer;
  time: number;
  builder: Spot;
  /** Whoever else is about. */
  bodies: readonly Spot[];
}

/** The wall or floor that a new one would take the place of. */
export function replacedBy<P extends Piece>(
  plot: Plot<P>,
  { shape }: Design,
  tile: Tile,
): P | undefined {
  const group = groupOf(shape),
    there = group === "floors" ? floorOn(plot, tile) : standingOn(plot, tile);
  return there && groupOf(there.shape) === group && (group === "walls" || group === "floors")
    ? there
    : undefined;
}

/** Why a design cannot go on a tile, in words for a player, or null if it can. */
export function hindranceTo(design: Design, tile: Tile, site: Site): string | null {
  const area = areaOf({ shape: design.shape, x: tile[0], y: tile[1] });
  const replaced = replacedBy(site.plot, design, tile);
  if (!everyTile(area, (x, y) => contains(boundsOf(site.plot.centre), x, y))) {
    return "That is outside your plot.";
  }
  if (replaced?.design === design.id) return "That is there already.";
  const inTheWay = tilesIn(area).map((each) => faultOn(each, { design, replaced, site })).find(
    Boolean,
  );
  if (inTheWay) return inTheWay;
  const chests = site.plot.pieces.filter(({ shape }) => shape === "chest").length;
  if (design.shape === "chest" && chests >= MOST_CHESTS) {
    return `A plot has room for ${MOST_CHESTS} chests.`;
  }
  if (design.growing && !design.growing.seasons.includes(seasonOf(site.time))) {
    return `That will not grow in ${seasonOf(site.time)}.`;
  }
  const isSolid = propOf(design.shape) !== Prop.none;
  const wasSolid = replaced !== undefined && propOf(replaced.shape) !== Prop.none;
  const blocking = isSolid === wasSolid
    ? null
    : isSolid
    ? faultInFilling(area, site)
    : faultInOpening(area, site);
  return blocking ?? shortageFor(design, site);
}

export function hindranceToTakingDown(piece: Piece, site: Pick<Site, "terrain">): string | null {
  return propOf(piece.shape) === Prop.none ? null : faultInOpening(areaOf(piece), site);
}

function shortageFor({ costs }: Design, { bearer, catalogue }: Site): string | null {
  const lacking = costs.map(({ good, count }) => ({ good, count: count - spareOf(bearer, good) }))
    .filter(({ count }) => count > 0)
    .map(({ good, count }) => wordsFor(thingOf(catalogue, good), count));
  return lacking.length > 0 ? `You are short of ${lacking.join(" and ")}.` : null;
}

function faultOn(
  tile: Tile,
  { design: { shape }, replaced, site: { plot, terrain } }: {
    design: Design;
    replaced?: Piece;
    site: Site;
  },
): string | null {
  const square = { space: OVERWORLD, x: tile[0], y: tile[1] }, group = groupOf(shape);
  const standing = standingOn(plot, tile), { solid, cut } = PROP_RULES[terrain.propAt(square)];
  if (!isFirm(terrain.groundAt(square))) {
    return clearedIn(terrain)(...tile) ? "A trail must stay open." : "That is not firm ground.";
  }
  if (solid && !standing) {
    return cut ? "Clear that away first: strike it." : "That will not be moved.";
  }
  if (group === "floors") {
    return standing && groupOf(standing.shape) === "crops" ? "Something is growing there." : null;
  }
  if (standing && standing !== replaced) return "Something is there already.";
  const isTilled = floorOn(plot, tile)?.shape === "soil";
  return group === "crops" && !isTilled ? "Till the soil first: it is under Floors." : null;
}

function standsIn({ x, y, width, height }: Area, body: Spot): boolean {
  return body.space === OVERWORLD &&
    body.x + HALF_BODY.x > x * TILE && body.x - HALF_BODY.x < (x + width) * TILE &&
    body.y + HALF_BODY.y > y * TILE && body.y - HALF_BODY.y < (y + height) * TILE;
}

function faultInFilling(area: Area, { plot, terrain, builder, bodies }: Site): string | null {
  if (standsIn(area, builder)) return "You are standing there.";
  if (bodies.some((body) => standsIn(area, body))) return "Someone is standing there.";
  const asItIs: IsOpen = (x, y) => !terrain.isSolid(OVERWORLD, x, y);
  return [asItIs, clearedIn(terrain)].some((isOpen) =>
      wouldPart(area, isOpen, vergeOf(plot.centre))
    )
    ? "That would shut off some ground. Leave a door, a gate or a gap."
    : null;
}

/** A hole in the midst of solid things would hold whoever came to be in it. */
function faultInOpening(area: Area, { terrain }: Pick<Site, "terrain">): string | null {
  const isOpen = clearedIn(terrain);
  return tilesBeside(area).some(([x, y]) => isOpen(x, y))
    ? null
    : "Take down something beside it first.";
}

function tilesBeside(area: Area): Tile[] {
  return tilesIn(grown(area, 1))
    .filter(([x, y]) => contains(area, x, area.y) !== contains(area, area.x, y));
}

/**
 * Whether filling an area would leave two tiles beside it with no way between them. Only ways on
 * the plot and its verge count, where nothing grows back, so what holds now holds for good.
 */
function wouldPart(area: Area, isOpen: IsOpen, verge: Area): boolean {
  const [first, ...others] = tilesBeside(area).filter(([x, y]) => isOpen(x, y));
  if (!first) return false;
  const reached = reachedFrom(
    first,
    (x, y) => contains(verge, x, y) && !contains(area, x, y) && isOpen(x, y),
  );
  return others.some((tile) => !reached.has(keyOf(tile)));
}

import type { Tile } from "../../core/mod.ts";
import { type Area, everyTile, grown, tilesIn } from "../area.ts";
import { Ground, Prop, WIDEST_ARCH_TILES } from "../tiles.ts";
import { type Site, Use } from "./site.ts";

export const WALL_TILES = 2;
const TOWER_TILES = 3;
const TOWER_RISE_TILES = 4;
/** Nothing is built this near to a wall, so that its foot can be walked. */
const BERM_TILES = 2;
const TOWER_EVERY_TILES = 17;
const MATERIALS = {
  west: { ground: Ground.rampart, tower: Prop.tower, arch: Prop.gateArch },
  east: { ground: Ground.palisade, tower: Prop.timberTower, arch: Prop.timberArch },
} as const;

/** The straight runs of a closed wall. A corner is the north-west tile of the block where two meet. */
export function runsOf(corners: readonly Tile[]): Area[] {
  return corners.map(([x, y], n) => {
    const [u, v] = corners[(n + 1) % corners.length] ?? [x, y];
    const width = Math.abs(u - x) + WALL_TILES, height = Math.abs(v - y) + WALL_TILES;
    return { x: Math.min(x, u), y: Math.min(y, v), width, height };
  });
}

/** A run cut across into slices one tile long. */
function slicesOf(run: Area): Area[] {
  return run.width > run.height
    ? Array.from({ length: run.width }, (_, n) => ({ ...run, x: run.x + n, width: 1 }))
    : Array.from({ length: run.height }, (_, n) => ({ ...run, y: run.y + n, height: 1 }));
}

/** Builds a wall and its towers. It opens for streets, laid or planned, and stops at deep water. */
export function raiseWall(site: Site, corners: readonly Tile[]): void {
  const runs = runsOf(corners), flanks: Area[] = [], between: Area[] = [];
  site.walls.push(...runs);
  for (const run of runs) {
    const slices = slicesOf(run), isFooted = footingsOf(site, slices);
    const isGate = slices.map((slice, n) => buildSlice(site, slice, isFooted[n] ?? true));
    const isWall = (x: number, y: number): boolean =>
      site.survey.groundAt(x, y) === MATERIALS[site.style].ground;
    const isGap = slices.map((slice) => !everyTile(slice, isWall));
    const spacing = Math.round(slices.length / Math.ceil(slices.length / TOWER_EVERY_TILES));
    slices.forEach((slice, n) => {
      const towers = (first: number): Area[] => towersAt(run, slices[first]);
      if (isGate[n] && isGate[n - 1] === false && site.isStreet(slice.x, slice.y)) {
        site.haunts.push([slice.x, slice.y]);
      }
      if (isGap[n]) return;
      if (isGap[n + 1]) flanks.push(...towers(n + 1 - TOWER_TILES));
      // A tower just south of a gate would hide it.
      const setBack = run.height > run.width && isGate[n - 1] ? TOWER_RISE_TILES : 0;
      if (isGap[n - 1]) flanks.push(...towers(n + setBack));
      if (n % spacing === 0) between.push(...towers(n));
    });
  }
  const atCorners = corners.flatMap(([x, y]) =>
    [[x, y], [x - 1, y], [x, y - 1], [x - 1, y - 1]]
      .map(([u = 0, v = 0]) => ({ x: u, y: v, width: TOWER_TILES, height: TOWER_TILES }))
  );
  const towers: Area[] = [];
  for (const tower of [...flanks, ...atCorners]) raiseTower(site, { tower, towers, apart: 0 });
  for (const tower of between) raiseTower(site, { tower, towers, apart: 7 });
  for (const tile of runs.flatMap((run) => tilesIn(grown(run, BERM_TILES)))) {
    if (site.isFree(...tile)) site.promise(tile, Use.hidden);
  }
}

/** Spans each gate that faces the viewer. This comes last, since paving would sweep an arch away. */
export function archGates(site: Site): void {
  const { survey } = site, { arch } = MATERIALS[site.style];
  for (const run of site.walls.filter(({ width, height }) => width > height)) {
    let gate: Tile[] = [];
    for (const tile of tilesIn({ ...run, y: run.y + WALL_TILES - 1, height: 1 })) {
      if (site.isOpen(...tile)) {
        gate.push(tile);
        continue;
      }
      const isSpanned = gate.length > 1 && gate.length <= WIDEST_ARCH_TILES &&
        gate.some((under) => site.isStreet(...under));
      for (const under of isSpanned ? gate : []) survey.lay(under, survey.groundAt(...under), arch);
      gate = [];
    }
  }
}

/** Which slices can be built: those that touch land, and enough more that no stub stands alone. */
function footingsOf({ survey }: Site, slices: readonly Area[]): boolean[] {
  const isDeep = (x: number, y: number): boolean =>
    survey.groundAt(x, y) === Ground.water || survey.groundAt(x, y) === Ground.falls;
  const isWet = slices.map((slice) => everyTile(slice, isDeep));
  const isByStub = (n: number, step: number): boolean =>
    isWet[n + step] === false && (isWet[n + 2 * step] === true || isWet[n + 3 * step] === true);
  return isWet.map((wet, n) => !wet || isByStub(n, 1) || isByStub(n, -1));
}

/** Says whether the slice is part of a gate. */
function buildSlice(site: Site, slice: Area, isFooted: boolean): boolean {
  const tiles = tilesIn(slice), { survey } = site;
  const isGate = tiles.some((tile) =>
    survey.isStreet(...tile) || site.useAt(...tile) === Use.planned
  );
  const isPaved = tiles.some((tile) => site.isStreet(...tile));
  for (const tile of tiles) {
    const ground = survey.groundAt(...tile);
    if (!isGate && isFooted) {
      site.take(tile, MATERIALS[site.style].ground);
    } else if (!isGate) {
      // The water flows on, but no lane may bridge it here.
      site.promise(tile, Use.taken);
    } else if (
      isPaved && (site.isFree(...tile) || ground === Ground.road || ground === Ground.cobbles)
    ) {
      survey.lay(tile, Ground.flagstones);
      site.promise(tile, Use.street);
    }
  }
  return isGate;
}

/** A tower is thicker than its wall, and may stand out on either side. South shows it best. */
function towersAt(run: Area, first: Area | undefined): Area[] {
  if (first === undefined) return [];
  const tower = { ...first, width: TOWER_TILES, height: TOWER_TILES };
  return [
    tower,
    run.width > run.height ? { ...tower, y: tower.y - 1 } : { ...tower, x: tower.x - 1 },
  ];
}

function raiseTower(
  site: Site,
  { tower, towers, apart }: { tower: Area; towers: Area[]; apart: number },
): void {
  const { survey } = site, { ground, tower: prop } = MATERIALS[site.style];
  const reach = TOWER_TILES + apart, footings: Ground[] = [ground, Ground.cliff];
  const fits =
    towers.every(({ x, y }) => Math.abs(x - tower.x) >= reach || Math.abs(y - tower.y) >= reach) &&
    everyTile(tower, (x, y) => site.isFree(x, y) || footings.includes(survey.groundAt(x, y)));
  if (!fits) return;
  towers.push(tower);
  site.stand([tower.x, tower.y + TOWER_TILES - 1], prop);
}

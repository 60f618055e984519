import type { Area } from "../area.ts";
import type { BuildingPlan, Tool } from "../plan.ts";
import { Ground, Prop } from "../tiles.ts";
import { fence, type Plot } from "./plots.ts";
import type { Site } from "./site.ts";

type Sowing = Pick<Plot, "width" | "height" | "ground" | "sow">;

const WITHIN_TILES = 17;
const CROPS = {
  west: [Prop.wheat, Prop.wheat, Prop.wheat, Prop.cabbage, Prop.flax],
  east: [Prop.wheat, Prop.wheat, Prop.flax, Prop.flax, Prop.cabbage],
} as const;
const ORCHARD_SHARE = 0.25;

/** Fences the fields, pastures and orchards of those who live by them, outside any wall. */
export function layFarmland(
  site: Site,
  { buildings, suits }: { buildings: readonly BuildingPlan[]; suits: (area: Area) => boolean },
): void {
  for (const { kind, tools, door: [x, y] } of buildings) {
    const worked: readonly Tool[] = kind === "farm" && tools.length === 0 ? ["crops"] : tools;
    for (const sowing of worked.flatMap((tool) => sowingsOf(site, tool))) {
      // Land lies on the side of a farm that is away from the square.
      const near = [
        x + 4 * Math.sign(x - site.centre[0]),
        y + 4 * Math.sign(y - site.centre[1]),
      ] as const;
      fence(site, { ...sowing, near, within: WITHIN_TILES, suits });
    }
  }
}

function sowingsOf(site: Site, tool: Tool): Sowing[] {
  if (tool === "flock") return [pasture(site, Prop.sheep)];
  if (tool === "herd") return [pasture(site, Prop.cow)];
  if (tool === "hives") return [orchard(site)];
  if (tool !== "crops") return [];
  return site.random.chance(ORCHARD_SHARE) ? [field(site), orchard(site)] : [field(site)];
}

function field({ random, style }: Site): Sowing {
  const crop = random.pick(CROPS[style]), width = random.between(7, 13);
  const scarecrow = random.chance(0.5) ? random.between(1, width - 4) : -1;
  const sow = (u: number, v: number): Prop => u === scarecrow && v === 1 ? Prop.scarecrow : crop;
  return { width, height: random.between(5, 8), ground: Ground.soil, sow };
}

/** Beasts stand on every other row, with room between them, so that none pens another in. */
function pasture({ random }: Site, beast: Prop): Sowing {
  const width = random.between(9, 12), height = random.pick([6, 8]);
  const sow = (u: number, v: number): Prop => {
    if (u === 0 && v === 0) return Prop.trough;
    const isPlace = v % 2 === 0 && (u + v) % 3 === 2 && u < width - 3;
    if (isPlace && (u + v === 2 || random.chance(0.55))) return beast;
    return random.chance(0.25) ? random.pick([Prop.tallGrass, Prop.flowers]) : Prop.none;
  };
  return { width, height, ground: Ground.grass, sow };
}

function orchard({ random }: Site): Sowing {
  const sow = (u: number, v: number): Prop => {
    if (u % 3 === 1 && v % 3 === 2) return Prop.appleTree;
    if (v === 0 && u % 6 === 2) return Prop.beehive;
    return random.chance(0.3) ? Prop.flowers : Prop.none;
  };
  return { width: random.pick([8, 11]), height: random.pick([6, 9]), ground: Ground.grass, sow };
}

import type { Random, Tile } from "../../core/mod.ts";
import { apart } from "../area.ts";
import type { Charter } from "../charter.ts";
import {
  type Biome,
  type Fabric,
  type Fashion,
  type Market,
  type Paint,
  PAINTS,
  type Tool,
  type Ware,
} from "../plan.ts";
import { Prop } from "../tiles.ts";
import { isHillside, reachOf } from "./form.ts";

/** What a settlement is known by. It comes of its ground and its trades. */
export interface Character {
  /** How they build round the square, and then in each quarter of a town. */
  fashions: readonly [Fashion, ...Fashion[]];
  market: Market;
  /** The first stands in the square, and the rest in the closes of a town. */
  landmarks: readonly [Prop, ...Prop[]];
  tree: Prop;
}

/** What each kind of country gives to build with, and to plant. */
const COUNTRIES: Readonly<Record<Biome, { fabrics: Fabric[]; trees: Prop[] }>> = {
  meadow: { fabrics: ["thatch", "tile", "lime"], trees: [Prop.appleTree, Prop.oak, Prop.birch] },
  forest: { fabrics: ["shingle", "tile", "thatch"], trees: [Prop.oak, Prop.birch, Prop.appleTree] },
  taiga: { fabrics: ["shingle", "turf", "tile"], trees: [Prop.fir, Prop.birch, Prop.pine] },
  marsh: { fabrics: ["thatch", "tar", "brick"], trees: [Prop.willow] },
  highland: { fabrics: ["slate", "turf"], trees: [Prop.pine, Prop.fir] },
  steppe: { fabrics: ["thatch", "lime", "brick"], trees: [Prop.appleTree, Prop.birch] },
  moor: { fabrics: ["slate", "turf", "lime"], trees: [Prop.birch, Prop.pine] },
  tundra: { fabrics: ["turf", "tar"], trees: [Prop.fir, Prop.pine] },
  barrens: { fabrics: ["brick", "lime"], trees: [Prop.thornTree, Prop.pine] },
};
/** A town roofs with these only in its poorer quarters, for fear of fire. */
const RUSTIC: readonly Fabric[] = ["thatch", "turf"];
const SOLD: Readonly<Partial<Record<Tool, Ware>>> = {
  crops: "greens",
  hives: "fruit",
  kiln: "pots",
  loom: "cloth",
  flock: "cloth",
  herd: "cheese",
  nets: "fish",
  oven: "bread",
  millstone: "bread",
  ore: "iron",
  hides: "pelts",
};
/** About how many homes in a hundred make each ware anywhere. A place is known for what it makes more of. */
const USUAL_MAKERS: Readonly<Record<Ware, number>> = {
  greens: 16,
  fish: 8,
  cloth: 15,
  pelts: 8,
  iron: 6,
  bread: 5,
  cheese: 5,
  fruit: 4,
  pots: 2,
};
/** Where so many of the homes are mines, stone is cheap. */
const QUARRYING_SHARE = 0.12;
const WARES_A_MARKET = 3;
const LANDMARKS = [Prop.fountain, Prop.marketCross, Prop.maypole, Prop.bellFrame, Prop.elderOak];
/** The share of a town's reach that is built like its square. */
const HEART_SHARE = 0.4;

export function characterOf(charter: Charter, random: Random): Character {
  const { id, prospect: { biome, water }, rank } = charter;
  const isTown = rank === "town" || rank === "capital";
  const [fabric = "tile", second = "brick"] = fabricsOf(charter, { isTown, random });
  // Dealt in turn, so that places founded one after another never share a colour or a landmark.
  const paintAt = (n: number): Paint => PAINTS[(id + n) % PAINTS.length] ?? "red";
  const turn = (id + Math.floor(id / PAINTS.length)) % LANDMARKS.length;
  const dealt = [...LANDMARKS.slice(turn), ...LANDMARKS.slice(0, turn)];
  const [first = Prop.fountain, ...rest] = water === "sea" && random.chance(0.5)
    ? [Prop.beacon, ...dealt]
    : dealt;
  const own = { fabric, paint: paintAt(0) };
  const quarters = [
    own,
    { fabric, paint: paintAt(2) },
    { fabric: second, paint: own.paint },
    { fabric: second, paint: paintAt(3) },
  ];
  return {
    fashions: [own, ...isTown ? random.shuffled(quarters) : []],
    market: { paint: own.paint, wares: waresOf(charter) },
    landmarks: [first, ...rest],
    tree: water !== null && water !== "sea" && random.chance(0.3)
      ? Prop.willow
      : random.pick(COUNTRIES[biome].trees),
  };
}

/** All that it could build with, the likeliest first. */
function fabricsOf(
  charter: Charter,
  { isTown, random }: { isTown: boolean; random: Random },
): Fabric[] {
  const { prospect: { biome, water }, homes } = charter, given: Fabric[] = [];
  if (water === "sea") given.push("tar", "tar");
  const mines = homes.filter(({ kind }) => kind === "mine").length;
  if (isHillside(charter) || mines > homes.length * QUARRYING_SHARE) given.push("slate", "slate");
  if (homes.some(({ tools }) => tools.includes("kiln"))) given.push("brick");
  const fabrics = [...new Set(random.shuffled([...given, ...COUNTRIES[biome].fabrics]))];
  const first = fabrics.find((fabric) => !isTown || !RUSTIC.includes(fabric)) ?? "tile";
  return [first, ...fabrics.filter((fabric) => fabric !== first)];
}

function waresOf({ homes }: Charter): Ware[] {
  const made = Map.groupBy(
    homes.flatMap(({ tools }) => tools.flatMap((t) => SOLD[t] ?? [])),
    String,
  );
  const fame = ([ware = "greens", ...rest]: Ware[]): number =>
    (rest.length + 1) / USUAL_MAKERS[ware];
  const wares = [...made.values()].sort((a, b) => fame(b) - fame(a)).flatMap(([w]) => w ?? []);
  return wares.length > 0 ? wares.slice(0, WARES_A_MARKET) : ["greens"];
}

/** How they build in the quarter that a tile is in. */
export function fashionAt(
  { charter, character: { fashions } }: { charter: Charter; character: Character },
  tile: Tile,
): Fashion {
  const { centre } = charter.prospect;
  if (apart(tile, centre) < reachOf(charter) * HEART_SHARE) return fashions[0];
  return fashions[1 + +(tile[0] > centre[0]) + 2 * +(tile[1] > centre[1])] ?? fashions[0];
}

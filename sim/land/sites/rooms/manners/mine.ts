import { Ground, Prop } from "../../../tiles.ts";
import {
  centre,
  corners,
  flanks,
  heaps,
  inNooks,
  litter,
  north,
  outcrops,
  pool,
  railway,
  ranks,
  scatter,
  south,
  twinPools,
} from "../furniture.ts";
import { type Manner, purpose } from "../purpose.ts";

const { barrel, crate, sacks, pot, debris, glowcaps, oreRock, pitProp, stalagmite } = Prop;

/** Workings that follow the seam, and the caves that they broke into. */
export const MINE: Manner = {
  roles: {
    entrance: [
      purpose("adit", ["square", "cave"], railway, north([pitProp], 2), heaps([crate, barrel])),
      purpose(
        "lamp_room",
        ["square", "hall"],
        north([Prop.shelf]),
        flanks([pitProp], 2),
        heaps([sacks, pot]),
      ),
    ],
    stairs: [purpose("shaft", ["small", "cave", "octagon"], heaps([crate, Prop.logs], 3))],
    vault: [
      purpose(
        "tool_store",
        ["square", "ell", "cave"],
        north([Prop.workbench, barrel]),
        ranks(crate, 3),
        south([Prop.logs, barrel]),
        heaps([crate, pot], 3),
      ),
      purpose(
        "pay_room",
        ["square", "chamfered", "ell"],
        north([Prop.shelf, barrel]),
        south([Prop.table]),
        flanks([Prop.stool, crate], 2),
        heaps([sacks, pot], 3),
      ),
      purpose(
        "rich_seam",
        ["middling", "cave"],
        north([oreRock, pitProp], 2),
        railway,
        ranks(pitProp, 3),
        heaps([Prop.oreCart, sacks]),
        litter([debris], 0.06),
      ),
    ],
    secret: [
      purpose(
        "crystal_pocket",
        ["small", "cave"],
        heaps([stalagmite, oreRock], 4),
        litter([glowcaps], 0.12),
      ),
      purpose(
        "miners_cache",
        ["small", "cave"],
        heaps([sacks, pot, oreRock], 3),
        litter([glowcaps], 0.06),
      ),
    ],
    lair: [
      purpose(
        "deep_hollow",
        ["arena", "chamfered"],
        corners(stalagmite),
        litter([debris, Prop.bones, glowcaps], 0.06),
      ),
    ],
    goal: [
      purpose(
        "mother_lode",
        ["middling", "cave"],
        north([oreRock], 2),
        heaps([stalagmite], 3),
        litter([glowcaps], 0.08),
      ),
    ],
  },
  halls: [
    purpose(
      "great_stope",
      ["great", "cave"],
      railway,
      ranks(pitProp, 3),
      heaps([Prop.stoneBlocks, crate], 3),
      litter([debris], 0.05),
    ),
    purpose(
      "sunless_lake",
      ["great", "cave"],
      pool(Ground.water),
      heaps([stalagmite], 4),
      litter([glowcaps], 0.06),
    ),
    purpose(
      "winding_floor",
      ["great", "cave", "octagon"],
      pool(Ground.pit),
      north([pitProp], 2),
      heaps([Prop.logs, barrel], 3),
      litter([Prop.chains], 0.03),
    ),
  ],
  chambers: [
    purpose(
      "gallery",
      ["long", "cave"],
      north([pitProp], 2),
      south([pitProp]),
      railway,
      litter([debris], 0.04),
    ),
    purpose(
      "dripstone_cave",
      ["great", "cave"],
      outcrops(2),
      scatter([stalagmite], 5),
      heaps([stalagmite], 4),
      litter([glowcaps], 0.05),
    ),
    purpose(
      "miners_mess",
      ["middling", "ell", "cave"],
      centre(Prop.longTable),
      north([Prop.bed, barrel]),
      heaps([sacks, pot]),
    ),
    purpose(
      "smithy",
      ["square", "cave", "chamfered"],
      north([Prop.forge, Prop.trough]),
      centre(Prop.anvil),
      heaps([crate, Prop.logs]),
    ),
    purpose(
      "cave_in",
      ["middling", "cave"],
      scatter([Prop.boulder], 2),
      heaps([Prop.logs, Prop.stoneBlocks], 3),
      litter([debris, debris, Prop.bones], 0.12),
    ),
    purpose(
      "washing_floor",
      ["great", "cave"],
      twinPools(Ground.water),
      north([Prop.trough, Prop.vat], 2),
      heaps([sacks]),
    ),
    purpose(
      "toadstool_grotto",
      ["deep", "cave"],
      outcrops(1),
      heaps([stalagmite], 3),
      litter([glowcaps, glowcaps, Prop.mushrooms], 0.14),
    ),
  ],
  puzzlePurposes: {
    levers: "winch_house",
    plates: "weighing_floor",
    blocks: "stone_yard",
    torches: "lamp_room",
    pegs: "sorting_floor",
    tides: "pump_room",
  },
  puzzleRoom: {
    shapes: ["cave"],
    furniture: [north([pitProp], 3), flanks([stalagmite], 4), heaps([crate, pot])],
  },
  finish: [inNooks(Prop.cobweb, 0.08), litter([debris], 0.02)],
  ornaments: [Prop.sconce],
  pillar: pitProp,
  light: Prop.brazier,
  stump: Prop.stoneBlocks,
  flameShare: 0.6,
};

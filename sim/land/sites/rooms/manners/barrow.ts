import { Ground, Prop } from "../../../tiles.ts";
import {
  carpet,
  centre,
  corners,
  files,
  flanks,
  head,
  heaps,
  inNooks,
  litter,
  north,
  outcrops,
  pool,
  ranks,
  runner,
  scatter,
  south,
} from "../furniture.ts";
import { type Manner, purpose } from "../purpose.ts";

const { urn, pot, skulls, bones, sarcophagus, candles, debris, standingStone } = Prop;

/** Round chambers under a mound, half of them hardly more than caves. */
export const BARROW: Manner = {
  roles: {
    entrance: [
      purpose("forecourt", ["square", "round"], files(standingStone), heaps([urn, pot])),
      purpose(
        "robbers_breach",
        ["square", "cave"],
        heaps([pot, skulls], 3),
        litter([debris], 0.08),
      ),
    ],
    stairs: [purpose("sunken_stair", ["small", "round", "cave"], heaps([urn, Prop.cairn]))],
    vault: [
      purpose(
        "grave_goods",
        ["square", "round", "cave"],
        north([urn, pot], 0),
        ranks(urn, 3),
        heaps([urn, pot], 3),
      ),
      purpose(
        "weapon_hoard",
        ["square", "octagon"],
        north([Prop.weaponRack, Prop.armourStand]),
        ranks(standingStone, 3),
        south([urn]),
        litter([Prop.brokenArms], 0.06),
      ),
      purpose(
        "consorts_tomb",
        ["middling", "apse", "round"],
        head(sarcophagus, candles),
        flanks([urn]),
        south([standingStone]),
        runner(Ground.rug),
      ),
    ],
    secret: [
      purpose("sealed_cist", ["small", "round", "octagon"], north([urn]), heaps([pot, skulls], 3)),
      purpose("robbers_tunnel", ["small", "cave"], heaps([Prop.sacks, pot, Prop.crate], 3)),
    ],
    lair: [
      purpose(
        "burial_hall",
        ["arena", "chamfered"],
        carpet(Ground.rug),
        corners(Prop.brazier),
        litter([bones], 0.03),
      ),
    ],
    goal: [
      purpose(
        "inner_tomb",
        ["middling", "apse"],
        flanks([sarcophagus]),
        north([urn]),
        runner(Ground.rug),
      ),
    ],
  },
  halls: [
    purpose(
      "stone_ring",
      ["great", "round"],
      centre(Prop.tomb, standingStone),
      flanks([standingStone], 2),
      south([standingStone]),
    ),
    purpose(
      "feast_of_the_dead",
      ["great", "cave", "octagon"],
      centre(Prop.longTable, candles),
      north([Prop.barrel, urn]),
      litter([bones], 0.04),
    ),
    purpose(
      "root_cavern",
      ["great", "cave"],
      outcrops(2),
      scatter([Prop.stalagmite], 4),
      heaps([Prop.stalagmite], 3),
      litter([Prop.glowcaps, Prop.mushrooms], 0.06),
    ),
  ],
  chambers: [
    purpose(
      "retainers_graves",
      ["middling", "niched"],
      north([sarcophagus], 2),
      south([urn]),
      litter([bones], 0.03),
    ),
    purpose(
      "urn_field",
      ["middling", "round", "cave"],
      ranks(urn, 1),
      north([urn], 2),
      heaps([urn, pot]),
      litter([Prop.shards], 0.05),
    ),
    purpose(
      "horse_burial",
      ["middling", "cave"],
      centre(Prop.cart, skulls),
      north([Prop.weaponRack, urn], 2),
      heaps([skulls]),
      litter([bones], 0.1),
    ),
    purpose(
      "offering_pool",
      ["deep", "cave", "round"],
      pool(Ground.water),
      heaps([urn, pot], 3),
      litter([Prop.glowcaps], 0.04),
    ),
    purpose(
      "cist_gallery",
      ["long", "niched", "stepped"],
      north([Prop.tomb]),
      south([Prop.cairn], 3),
    ),
    purpose(
      "fallen_chamber",
      ["middling", "cave", "ell"],
      scatter([Prop.boulder, Prop.brokenPillar], 3),
      heaps([Prop.cairn]),
      litter([debris], 0.1),
    ),
  ],
  puzzlePurposes: {
    levers: "wardens_chamber",
    plates: "mourners_walk",
    blocks: "capstone_chamber",
    torches: "vigil_chamber",
    pegs: "wardstone_chamber",
    tides: "drowned_graves",
  },
  puzzleRoom: {
    shapes: ["round", "octagon", "cave"],
    furniture: [north([standingStone], 3), heaps([urn, pot])],
  },
  finish: [inNooks(Prop.cobweb, 0.2), litter([debris, bones], 0.015)],
  ornaments: [Prop.sconce],
  pillar: standingStone,
  light: candles,
  stump: Prop.cairn,
  flameShare: 0.15,
};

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
      purpose("Forecourt", ["square", "round"], files(standingStone), heaps([urn, pot])),
      purpose(
        "Robbers' Breach",
        ["square", "cave"],
        heaps([pot, skulls], 3),
        litter([debris], 0.08),
      ),
    ],
    stairs: [purpose("Sunken Stair", ["small", "round", "cave"], heaps([urn, Prop.cairn]))],
    vault: [
      purpose(
        "Grave Goods",
        ["square", "round", "cave"],
        north([urn, pot], 0),
        ranks(urn, 3),
        heaps([urn, pot], 3),
      ),
      purpose(
        "Weapon Hoard",
        ["square", "octagon"],
        north([Prop.weaponRack, Prop.armourStand]),
        ranks(standingStone, 3),
        south([urn]),
        litter([Prop.brokenArms], 0.06),
      ),
      purpose(
        "Consort's Tomb",
        ["middling", "apse", "round"],
        head(sarcophagus, candles),
        flanks([urn]),
        south([standingStone]),
        runner(Ground.rug),
      ),
    ],
    secret: [
      purpose("Sealed Cist", ["small", "round", "octagon"], north([urn]), heaps([pot, skulls], 3)),
      purpose("Robbers' Tunnel", ["small", "cave"], heaps([Prop.sacks, pot, Prop.crate], 3)),
    ],
    lair: [
      purpose(
        "Burial Hall",
        ["arena", "chamfered"],
        carpet(Ground.rug),
        corners(Prop.brazier),
        litter([bones], 0.03),
      ),
    ],
    goal: [
      purpose(
        "Inner Tomb",
        ["middling", "apse"],
        flanks([sarcophagus]),
        north([urn]),
        runner(Ground.rug),
      ),
    ],
  },
  halls: [
    purpose(
      "Stone Ring",
      ["great", "round"],
      centre(Prop.tomb, standingStone),
      flanks([standingStone], 2),
      south([standingStone]),
    ),
    purpose(
      "Feast of the Dead",
      ["great", "cave", "octagon"],
      centre(Prop.longTable, candles),
      north([Prop.barrel, urn]),
      litter([bones], 0.04),
    ),
    purpose(
      "Root Cavern",
      ["great", "cave"],
      outcrops(2),
      scatter([Prop.stalagmite], 4),
      heaps([Prop.stalagmite], 3),
      litter([Prop.glowcaps, Prop.mushrooms], 0.06),
    ),
  ],
  chambers: [
    purpose(
      "Retainers' Graves",
      ["middling", "niched"],
      north([sarcophagus], 2),
      south([urn]),
      litter([bones], 0.03),
    ),
    purpose(
      "Urn Field",
      ["middling", "round", "cave"],
      ranks(urn, 1),
      north([urn], 2),
      heaps([urn, pot]),
      litter([Prop.shards], 0.05),
    ),
    purpose(
      "Horse Burial",
      ["middling", "cave"],
      centre(Prop.cart, skulls),
      north([Prop.weaponRack, urn], 2),
      heaps([skulls]),
      litter([bones], 0.1),
    ),
    purpose(
      "Offering Pool",
      ["deep", "cave", "round"],
      pool(Ground.water),
      heaps([urn, pot], 3),
      litter([Prop.glowcaps], 0.04),
    ),
    purpose(
      "Cist Gallery",
      ["long", "niched", "stepped"],
      north([Prop.tomb]),
      south([Prop.cairn], 3),
    ),
    purpose(
      "Fallen Chamber",
      ["middling", "cave", "ell"],
      scatter([Prop.boulder, Prop.brokenPillar], 3),
      heaps([Prop.cairn]),
      litter([debris], 0.1),
    ),
  ],
  puzzleNames: {
    levers: "Wardens' Chamber",
    plates: "Mourners' Walk",
    blocks: "Capstone Chamber",
    torches: "Vigil Chamber",
    pegs: "Wardstone Chamber",
    tides: "Drowned Graves",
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

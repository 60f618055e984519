import { Ground, Prop } from "../../../tiles.ts";
import {
  carpet,
  centre,
  corners,
  files,
  flanks,
  heaps,
  inNooks,
  litter,
  north,
  pool,
  ranks,
  runner,
  scatter,
  south,
} from "../furniture.ts";
import { type Manner, purpose } from "../purpose.ts";

const { urn, pot, bones, sarcophagus, candles, debris, pillar } = Prop;

/** A mason's work underground, where something was locked away. */
export const VAULT: Manner = {
  roles: {
    entrance: [
      purpose(
        "undercroft",
        ["square", "cross", "chamfered"],
        files(pillar),
        heaps([Prop.crate, Prop.barrel]),
      ),
    ],
    stairs: [purpose("stairwell", ["small", "octagon", "cross"], corners(urn))],
    vault: [
      purpose(
        "strongroom",
        ["square", "cross", "chamfered"],
        north([Prop.shelf]),
        ranks(pillar, 3),
        heaps([Prop.crate, Prop.sacks, pot], 3),
      ),
      purpose(
        "reliquary",
        ["square", "apse", "octagon"],
        north([urn, candles]),
        flanks([Prop.idol], 2),
        south([urn]),
        runner(Ground.rug),
      ),
      purpose(
        "counting_room",
        ["middling", "ell", "bayed"],
        north([Prop.bookshelf, Prop.lectern]),
        south([Prop.table]),
        heaps([Prop.sacks]),
      ),
    ],
    secret: [
      purpose(
        "false_bottom",
        ["small", "cross", "octagon"],
        north([Prop.shelf]),
        heaps([Prop.sacks, pot], 3),
      ),
      purpose(
        "walled_up_cell",
        ["small", "hall", "ell"],
        heaps([pot, urn], 3),
        litter([Prop.chains, bones], 0.06),
      ),
    ],
    lair: [
      purpose(
        "binding_hall",
        ["arena", "chamfered"],
        carpet(Ground.basin),
        corners(Prop.brazier),
        litter([Prop.chains], 0.03),
      ),
    ],
    goal: [
      purpose(
        "sealed_vault",
        ["middling", "cross"],
        flanks([Prop.idol]),
        north([urn, pot]),
        runner(Ground.rug),
      ),
    ],
  },
  halls: [
    purpose(
      "pillared_hall",
      ["great", "cross", "stepped"],
      ranks(pillar),
      north([Prop.armourStand], 2),
      heaps([urn]),
    ),
    purpose(
      "great_cistern",
      ["great", "chamfered", "octagon"],
      pool(Ground.water),
      north([pillar], 2),
      south([pillar]),
      heaps([pot]),
    ),
    purpose(
      "hall_of_effigies",
      ["great", "niched"],
      centre(Prop.statue, Prop.brazier),
      north([sarcophagus], 2),
    ),
  ],
  chambers: [
    purpose("crypt", ["deep", "niched", "cross"], ranks(sarcophagus), north([urn], 2)),
    purpose(
      "archive",
      ["middling", "ell", "bayed"],
      north([Prop.bookshelf], 0),
      ranks(Prop.bookshelf),
      flanks([Prop.lectern], 4),
    ),
    purpose(
      "wine_cellar",
      ["long", "niched"],
      north([Prop.barrel], 0),
      south([Prop.vat, Prop.barrel]),
      litter([Prop.shards], 0.03),
    ),
    purpose(
      "oubliette",
      ["deep", "octagon"],
      pool(Ground.pit),
      north([Prop.cage], 2),
      litter([Prop.chains, bones], 0.05),
    ),
    purpose(
      "collapsed_gallery",
      ["middling", "cave", "ell"],
      scatter([Prop.brokenPillar], 4),
      heaps([Prop.stoneBlocks], 3),
      litter([debris], 0.1),
    ),
    purpose(
      "keepers_lodge",
      ["square", "ell", "bayed"],
      north([Prop.bed, Prop.shelf]),
      centre(Prop.table),
      heaps([Prop.barrel, pot]),
    ),
  ],
  puzzlePurposes: {
    levers: "tumbler_room",
    plates: "tally_floor",
    blocks: "hall_of_weights",
    torches: "lamp_room",
    pegs: "ward_room",
    tides: "sump",
  },
  puzzleRoom: {
    shapes: ["cross", "chamfered", "stepped"],
    furniture: [north([pillar], 3), heaps([urn, pot])],
  },
  finish: [inNooks(Prop.cobweb, 0.3), litter([debris], 0.015)],
  ornaments: [Prop.sconce, Prop.hanging],
  pillar,
  light: Prop.brazier,
  stump: Prop.brokenPillar,
  flameShare: 0.4,
};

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
        "Undercroft",
        ["square", "cross", "chamfered"],
        files(pillar),
        heaps([Prop.crate, Prop.barrel]),
      ),
    ],
    stairs: [purpose("Stairwell", ["small", "octagon", "cross"], corners(urn))],
    vault: [
      purpose(
        "Strongroom",
        ["square", "cross", "chamfered"],
        north([Prop.shelf]),
        ranks(pillar, 3),
        heaps([Prop.crate, Prop.sacks, pot], 3),
      ),
      purpose(
        "Reliquary",
        ["square", "apse", "octagon"],
        north([urn, candles]),
        flanks([Prop.idol], 2),
        south([urn]),
        runner(Ground.rug),
      ),
      purpose(
        "Counting Room",
        ["middling", "ell", "bayed"],
        north([Prop.bookshelf, Prop.lectern]),
        south([Prop.table]),
        heaps([Prop.sacks]),
      ),
    ],
    secret: [
      purpose(
        "False Bottom",
        ["small", "cross", "octagon"],
        north([Prop.shelf]),
        heaps([Prop.sacks, pot], 3),
      ),
      purpose(
        "Walled-up Cell",
        ["small", "hall", "ell"],
        heaps([pot, urn], 3),
        litter([Prop.chains, bones], 0.06),
      ),
    ],
    lair: [
      purpose(
        "Binding Hall",
        ["arena", "chamfered"],
        carpet(Ground.basin),
        corners(Prop.brazier),
        litter([Prop.chains], 0.03),
      ),
    ],
    goal: [
      purpose(
        "Sealed Vault",
        ["middling", "cross"],
        flanks([Prop.idol]),
        north([urn, pot]),
        runner(Ground.rug),
      ),
    ],
  },
  halls: [
    purpose(
      "Pillared Hall",
      ["great", "cross", "stepped"],
      ranks(pillar),
      north([Prop.armourStand], 2),
      heaps([urn]),
    ),
    purpose(
      "Great Cistern",
      ["great", "chamfered", "octagon"],
      pool(Ground.water),
      north([pillar], 2),
      south([pillar]),
      heaps([pot]),
    ),
    purpose(
      "Hall of Effigies",
      ["great", "niched"],
      centre(Prop.statue, Prop.brazier),
      north([sarcophagus], 2),
    ),
  ],
  chambers: [
    purpose("Crypt", ["deep", "niched", "cross"], ranks(sarcophagus), north([urn], 2)),
    purpose(
      "Archive",
      ["middling", "ell", "bayed"],
      north([Prop.bookshelf], 0),
      ranks(Prop.bookshelf),
      flanks([Prop.lectern], 4),
    ),
    purpose(
      "Wine Cellar",
      ["long", "niched"],
      north([Prop.barrel], 0),
      south([Prop.vat, Prop.barrel]),
      litter([Prop.shards], 0.03),
    ),
    purpose(
      "Oubliette",
      ["deep", "octagon"],
      pool(Ground.pit),
      north([Prop.cage], 2),
      litter([Prop.chains, bones], 0.05),
    ),
    purpose(
      "Collapsed Gallery",
      ["middling", "cave", "ell"],
      scatter([Prop.brokenPillar], 4),
      heaps([Prop.stoneBlocks], 3),
      litter([debris], 0.1),
    ),
    purpose(
      "Keepers' Lodge",
      ["square", "ell", "bayed"],
      north([Prop.bed, Prop.shelf]),
      centre(Prop.table),
      heaps([Prop.barrel, pot]),
    ),
  ],
  puzzleNames: {
    levers: "Tumbler Room",
    plates: "Tally Floor",
    blocks: "Hall of Weights",
    torches: "Lamp Room",
    pegs: "Ward Room",
    tides: "Sump",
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

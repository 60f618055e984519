import { Ground, Prop } from "../../../tiles.ts";
import {
  carpet,
  centre,
  corners,
  flanks,
  head,
  heaps,
  inNooks,
  litter,
  north,
  pool,
  ranks,
  runner,
  south,
  twinPools,
} from "../furniture.ts";
import { type Manner, purpose } from "../purpose.ts";

const { urn, pot, skulls, bones, sarcophagus, candles, pillar } = Prop;

/** Galleries cut in haste, for more dead than the graveyard held. */
export const CHARNEL: Manner = {
  roles: {
    entrance: [
      purpose(
        "Lych Hall",
        ["square", "apse", "stepped"],
        flanks([candles], 2),
        north([skulls, urn]),
        heaps([pot]),
      ),
    ],
    stairs: [purpose("Bearers' Stair", ["small", "octagon", "cave"], heaps([skulls], 3))],
    vault: [
      purpose(
        "Chantry",
        ["square", "apse"],
        head(Prop.altar, candles),
        flanks([skulls]),
        ranks(Prop.bench, 1),
        runner(Ground.rug),
      ),
      purpose(
        "Sexton's Store",
        ["square", "ell", "cave"],
        north([Prop.shelf]),
        heaps([Prop.sacks, pot, Prop.crate], 3),
      ),
      purpose(
        "Family Vault",
        ["middling", "niched"],
        north([sarcophagus], 2),
        ranks(Prop.tomb),
        south([urn]),
      ),
    ],
    secret: [
      purpose(
        "Grave Robber's Den",
        ["small", "cave", "ell"],
        heaps([Prop.sacks, Prop.crate, pot], 4),
        litter([bones], 0.06),
      ),
      purpose("Forgotten Niche", ["small", "cave", "niched"], north([urn]), heaps([skulls, pot])),
    ],
    lair: [
      purpose(
        "Bone Cathedral",
        ["arena", "chamfered"],
        carpet(Ground.basin),
        corners(skulls),
        litter([bones], 0.07),
      ),
    ],
    goal: [
      purpose(
        "First Grave",
        ["middling", "apse"],
        north([skulls, candles], 0),
        flanks([sarcophagus]),
      ),
    ],
  },
  halls: [
    purpose(
      "Plague Pit",
      ["great", "cave"],
      pool(Ground.pit),
      heaps([skulls, Prop.sacks], 4),
      litter([bones], 0.08),
    ),
    purpose(
      "Catacomb",
      ["great", "niched"],
      ranks(sarcophagus),
      north([skulls], 2),
      south([skulls]),
    ),
    purpose(
      "Mourning Hall",
      ["great", "cross", "stepped"],
      centre(Prop.tomb, candles),
      north([Prop.woodenCross], 2),
      heaps([urn]),
    ),
  ],
  chambers: [
    purpose(
      "Ossuary",
      ["middling", "niched"],
      north([skulls], 0),
      south([skulls], 1),
      ranks(skulls, 3),
      litter([bones], 0.07),
    ),
    purpose(
      "Columbarium",
      ["long", "niched"],
      north([urn], 0),
      south([urn], 1),
      litter([Prop.shards], 0.04),
    ),
    purpose(
      "Laying-out Room",
      ["middling", "ell", "chamfered"],
      ranks(Prop.table),
      north([Prop.herbRack, Prop.vat]),
      heaps([pot]),
    ),
    purpose(
      "Lime Pits",
      ["great", "cave"],
      twinPools(Ground.pit),
      heaps([Prop.sacks, Prop.barrel], 3),
      litter([bones], 0.05),
    ),
    purpose(
      "Paupers' Graves",
      ["middling", "cave"],
      ranks(Prop.woodenCross),
      north([Prop.headstone], 2),
      litter([bones], 0.04),
    ),
    purpose(
      "Seeping Grotto",
      ["deep", "cave"],
      pool(Ground.water),
      heaps([Prop.stalagmite], 3),
      litter([Prop.glowcaps], 0.06),
    ),
  ],
  puzzleNames: {
    levers: "Bell Ropes",
    plates: "Dance of Death",
    blocks: "Coffin Store",
    torches: "Corpse Candles",
    pegs: "Quarantine",
    tides: "Washing Floor",
  },
  puzzleRoom: {
    shapes: ["stepped", "octagon", "cave"],
    furniture: [north([skulls], 2), heaps([urn, skulls])],
  },
  finish: [inNooks(Prop.cobweb, 0.3), litter([bones], 0.02)],
  ornaments: [Prop.sconce],
  pillar,
  light: candles,
  stump: skulls,
  flameShare: 0.4,
};

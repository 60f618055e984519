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
        "lych_hall",
        ["square", "apse", "stepped"],
        flanks([candles], 2),
        north([skulls, urn]),
        heaps([pot]),
      ),
    ],
    stairs: [purpose("bearers_stair", ["small", "octagon", "cave"], heaps([skulls], 3))],
    vault: [
      purpose(
        "chantry",
        ["square", "apse"],
        head(Prop.altar, candles),
        flanks([skulls]),
        ranks(Prop.bench, 1),
        runner(Ground.rug),
      ),
      purpose(
        "sextons_store",
        ["square", "ell", "cave"],
        north([Prop.shelf]),
        heaps([Prop.sacks, pot, Prop.crate], 3),
      ),
      purpose(
        "family_vault",
        ["middling", "niched"],
        north([sarcophagus], 2),
        ranks(Prop.tomb),
        south([urn]),
      ),
    ],
    secret: [
      purpose(
        "grave_robbers_den",
        ["small", "cave", "ell"],
        heaps([Prop.sacks, Prop.crate, pot], 4),
        litter([bones], 0.06),
      ),
      purpose("forgotten_niche", ["small", "cave", "niched"], north([urn]), heaps([skulls, pot])),
    ],
    lair: [
      purpose(
        "bone_cathedral",
        ["arena", "chamfered"],
        carpet(Ground.basin),
        corners(skulls),
        litter([bones], 0.07),
      ),
    ],
    goal: [
      purpose(
        "first_grave",
        ["middling", "apse"],
        north([skulls, candles], 0),
        flanks([sarcophagus]),
      ),
    ],
  },
  halls: [
    purpose(
      "plague_pit",
      ["great", "cave"],
      pool(Ground.pit),
      heaps([skulls, Prop.sacks], 4),
      litter([bones], 0.08),
    ),
    purpose(
      "catacomb",
      ["great", "niched"],
      ranks(sarcophagus),
      north([skulls], 2),
      south([skulls]),
    ),
    purpose(
      "mourning_hall",
      ["great", "cross", "stepped"],
      centre(Prop.tomb, candles),
      north([Prop.woodenCross], 2),
      heaps([urn]),
    ),
  ],
  chambers: [
    purpose(
      "ossuary",
      ["middling", "niched"],
      north([skulls], 0),
      south([skulls], 1),
      ranks(skulls, 3),
      litter([bones], 0.07),
    ),
    purpose(
      "columbarium",
      ["long", "niched"],
      north([urn], 0),
      south([urn], 1),
      litter([Prop.shards], 0.04),
    ),
    purpose(
      "laying_out_room",
      ["middling", "ell", "chamfered"],
      ranks(Prop.table),
      north([Prop.herbRack, Prop.vat]),
      heaps([pot]),
    ),
    purpose(
      "lime_pits",
      ["great", "cave"],
      twinPools(Ground.pit),
      heaps([Prop.sacks, Prop.barrel], 3),
      litter([bones], 0.05),
    ),
    purpose(
      "paupers_graves",
      ["middling", "cave"],
      ranks(Prop.woodenCross),
      north([Prop.headstone], 2),
      litter([bones], 0.04),
    ),
    purpose(
      "seeping_grotto",
      ["deep", "cave"],
      pool(Ground.water),
      heaps([Prop.stalagmite], 3),
      litter([Prop.glowcaps], 0.06),
    ),
  ],
  puzzlePurposes: {
    levers: "bell_ropes",
    plates: "dance_of_death",
    blocks: "coffin_store",
    torches: "corpse_candles",
    pegs: "quarantine",
    tides: "washing_floor",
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

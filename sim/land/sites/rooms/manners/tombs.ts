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
  twinPools,
} from "../furniture.ts";
import { type Manner, purpose } from "../purpose.ts";

const { urn, pot, skulls, bones, sarcophagus, candles, debris, standingStone, pillar } = Prop;

/** Round chambers under a mound, half of them hardly more than caves. */
export const BARROW: Manner = {
  roles: {
    entrance: [
      purpose("Forecourt", ["square", "round"], files(standingStone), heaps([urn, pot])),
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

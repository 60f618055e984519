import { Ground, Prop } from "../../../tiles.ts";
import {
  carpet,
  centre,
  corners,
  files,
  flanks,
  head,
  heaps,
  litter,
  north,
  pool,
  ranks,
  runner,
  south,
  twinPools,
} from "../furniture.ts";
import { type Manner, purpose } from "../purpose.ts";

const { altar, brazier, candles, idol, pillar, pot, urn } = Prop;

/** One way up the middle, between water and lights, with chapels to either hand. */
export const SANCTUM: Manner = {
  roles: {
    entrance: [
      purpose(
        "Narthex",
        ["middling", "cross", "stepped"],
        files(pillar),
        north([idol, brazier]),
        corners(urn),
        runner(Ground.rug),
      ),
    ],
    stairs: [
      purpose(
        "Pilgrims' Stair",
        ["square", "apse", "octagon"],
        flanks([candles], 2),
        corners(idol),
        runner(Ground.rug),
      ),
    ],
    vault: [
      purpose(
        "Reliquary",
        ["square", "apse", "octagon"],
        north([urn, candles]),
        flanks([idol], 2),
        runner(Ground.rug),
      ),
      purpose(
        "Sacristy",
        ["square", "bayed", "cross"],
        north([Prop.shelf, candles]),
        flanks([urn, pot]),
        south([Prop.bench]),
      ),
      purpose(
        "Hall of Offerings",
        ["middling", "apse", "stepped"],
        head(altar, brazier),
        heaps([urn, pot, Prop.sacks], 3),
        south([candles]),
      ),
    ],
    secret: [
      purpose(
        "Anchorite's Cell",
        ["small", "apse", "octagon"],
        north([candles, urn]),
        heaps([pot], 2),
      ),
    ],
    lair: [
      purpose(
        "Sanctuary",
        ["arena", "chamfered"],
        runner(Ground.rug),
        carpet(Ground.basin),
        corners(brazier),
      ),
    ],
    goal: [
      purpose(
        "Holy of Holies",
        ["deep", "apse"],
        head(Prop.statue, brazier),
        flanks([candles]),
        south([urn]),
        runner(Ground.rug),
      ),
    ],
  },
  halls: [
    purpose(
      "Nave",
      ["great", "cross", "stepped"],
      files(pillar),
      flanks([candles], 2),
      north([idol], 2),
      runner(Ground.rug),
    ),
    purpose(
      "Hall of Mirrors",
      ["great", "chamfered", "stepped"],
      twinPools(Ground.water),
      north([brazier, pillar], 2),
      south([pillar]),
      runner(Ground.rug),
    ),
    purpose(
      "Fountain Court",
      ["great", "octagon", "round"],
      centre(Prop.fountain, pillar),
      carpet(Ground.basin),
      north([urn], 2),
      south([Prop.bench]),
    ),
    purpose(
      "Hall of Lamps",
      ["great", "cross"],
      ranks(brazier),
      north([candles], 1),
      south([candles]),
      runner(Ground.rug),
    ),
  ],
  chambers: [
    purpose(
      "Side Chapel",
      ["deep", "apse"],
      head(altar, candles),
      files(Prop.pew, 1),
      runner(Ground.rug),
    ),
    purpose(
      "Baptistery",
      ["deep", "octagon", "round"],
      pool(Ground.water),
      north([candles], 1),
      corners(urn),
    ),
    purpose(
      "Scriptorium",
      ["middling", "bayed", "cross"],
      north([Prop.bookshelf], 0),
      ranks(Prop.lectern),
      flanks([candles], 3),
    ),
    purpose(
      "Cloister",
      ["great", "chamfered"],
      pool(Ground.water),
      north([pillar], 1),
      south([pillar], 1),
      flanks([pillar]),
    ),
    purpose(
      "Oracle's Well",
      ["square", "round"],
      pool(Ground.pit),
      north([idol], 2),
      corners(brazier),
    ),
    purpose(
      "Refectory",
      ["middling", "bayed"],
      centre(Prop.longTable),
      head(Prop.lectern, candles),
      south([Prop.bench]),
      heaps([pot, Prop.barrel]),
    ),
    purpose(
      "Priests' Tombs",
      ["middling", "niched"],
      north([Prop.sarcophagus], 2),
      centre(Prop.statue),
      south([urn]),
    ),
  ],
  puzzleNames: {
    levers: "Hall of Chimes",
    plates: "Penitents' Walk",
    blocks: "Hall of Burdens",
    torches: "Hall of Vigils",
    pegs: "Hall of Veils",
    tides: "Cistern",
  },
  puzzleRoom: {
    shapes: ["octagon", "apse", "stepped"],
    furniture: [north([pillar, idol], 2), corners(urn), south([pillar], 3)],
  },
  finish: [litter([Prop.debris], 0.01)],
  ornaments: [Prop.hanging, Prop.sconce],
  pillar,
  light: brazier,
  moat: Ground.water,
  flameShare: 0.75,
};

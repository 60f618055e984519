import {
  amountsIn,
  COIN,
  type Season,
  stockFrom,
  TICKS_PER_HOUR,
  TICKS_PER_SEASON,
} from "../../core/mod.ts";
import {
  BASIC_VOCABULARY,
  type Context,
  type Declaration,
  entryOf,
  everyField,
  field,
  findField,
  getField,
  ITEM,
  joinVocabularies,
  lineOfField,
  listedNoun,
  listOf,
  NAME,
  namesOf,
  type Noun,
  type Objection,
  perLore,
  readerOf,
  TEXT,
  ticks,
  whole,
} from "../../lore/mod.ts";
import { DROPS, dropsOf, MAY_DROP } from "../drop_words.ts";
import { type Design, FLOORS, FURNITURE, type Furniture, PLANTS, WALLS } from "./designs.ts";

const PIECE_EXAMPLE = "piece footstool\n  looks like stool\n  costs 1 timber\nend";
const CROP_EXAMPLE = "crop growing_rye\n  looks like wheat\n  costs 1 grain\n" +
  "  grows in autumn, winter\n  ripens after 2 days\n  drops 3-4 grain\nend";

const FIXTURE = listedNoun("fixture", [
  ...WALLS,
  ...FLOORS,
  ...Object.keys(FURNITURE) as Furniture[],
], {
  doc: "How a piece is drawn, and so what it does: a bed is slept in, and soil is sown.",
  example: PIECE_EXAMPLE,
});

const PLANT = listedNoun("plant", PLANTS, { doc: "How a crop is drawn.", example: CROP_EXAMPLE });

const SEASON = entryOf(BASIC_VOCABULARY.nouns, "season") as Noun<Season>;

const FIELDS = {
  about: field(["about", TEXT], {
    doc: "A line for the player who is choosing it.",
    example: "about: Keeps the wind out.",
  }),
  costs: field(["costs", whole(1, 99), ITEM], {
    doc: "What it takes from the pack, and gives back if it is taken up again.",
    example: "costs 2 timber",
    repeats: true,
  }),
  fixture: field(["looks", "like", FIXTURE], {
    doc: "What it is.",
    example: "looks like stool",
    required: true,
  }),
  plant: field(["looks", "like", PLANT], {
    doc: "What comes up.",
    example: "looks like wheat",
    required: true,
  }),
  seasons: field(["grows", "in", listOf(SEASON)], {
    doc: "When it can be sown. In any other season it waits.",
    example: "grows in spring, summer",
    required: true,
  }),
  ripens: field(["ripens", "after", ticks(TICKS_PER_HOUR, TICKS_PER_SEASON)], {
    doc: "How long it must grow.",
    example: "ripens after 2 days",
    required: true,
  }),
};

function basicsOf(declaration: Declaration): Omit<Design, "shape" | "growing"> {
  const costs = everyField(declaration, FIELDS.costs).map(([count, good]) => ({ good, count }));
  return {
    id: declaration.name,
    name: namesOf(declaration).name,
    about: findField(declaration, FIELDS.about) ?? "",
    costs: amountsIn(stockFrom(costs)),
  };
}

const piecesOf = readerOf("piece", (piece): Design => (
  { ...basicsOf(piece), shape: getField(piece, FIELDS.fixture), growing: null }
));

const cropsOf = readerOf("crop", (crop): Design => ({
  ...basicsOf(crop),
  shape: getField(crop, FIELDS.plant),
  growing: {
    ripeTicks: getField(crop, FIELDS.ripens),
    seasons: getField(crop, FIELDS.seasons),
    yields: dropsOf(crop),
  },
}));

export const designsOf = perLore((lore): ReadonlyMap<string, Design> =>
  new Map([...piecesOf(lore), ...cropsOf(lore)])
);

function checkCosts(declaration: Declaration): Objection[] {
  if (basicsOf(declaration).costs.every(({ good }) => good !== COIN)) return [];
  const text = "Nobody is there to be paid, so this cannot cost coin. Name a material.";
  return [{ line: lineOfField(declaration, FIELDS.costs), text }];
}

/** What writers can say of the things that players build and sow. */
export const HOMESTEAD_VOCABULARY = joinVocabularies<Context>({
  nouns: [FIXTURE, PLANT],
  declarations: [{
    kind: "piece",
    doc: "A wall, a floor or furniture that a player can build on their plot.",
    example: PIECE_EXAMPLE,
    fields: [NAME, FIELDS.about, FIELDS.fixture, FIELDS.costs],
    check: checkCosts,
  }, {
    kind: "crop",
    doc: "Something that a player can sow in tilled soil on their plot.",
    example: CROP_EXAMPLE,
    fields: [
      NAME,
      FIELDS.about,
      FIELDS.plant,
      FIELDS.costs,
      FIELDS.seasons,
      FIELDS.ripens,
      DROPS,
      MAY_DROP,
    ],
    check: checkCosts,
  }],
});

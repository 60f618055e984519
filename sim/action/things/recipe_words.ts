import { amountsIn, stockFrom } from "../../core/mod.ts";
import {
  type Declaration,
  type DeclarationKind,
  everyField,
  field,
  findDeclaration,
  findField,
  getField,
  ITEM,
  lineOfField,
  listedNoun,
  type Lore,
  type Objection,
  readerOf,
  whole,
} from "../../lore/mod.ts";
import { type Recipe, STATIONS } from "./kinds.ts";
import { suitsOf, VIRTUE } from "./perk_words.ts";

const EXAMPLE = "recipe toast\n  made at hearth\n  makes 2 bread\n  needs 3 grain\nend";

export const STATION = listedNoun("station", STATIONS, {
  doc: "Where things are made. An oven, a stove or a campfire is a hearth, and an anvil a forge.",
  example: EXAMPLE,
});

const FIELDS = {
  station: field(["made", "at", STATION], {
    doc: "Where a player must stand.",
    example: "made at forge",
    required: true,
  }),
  needs: field(["needs", whole(1, 99), ITEM], {
    doc: "What it uses up.",
    example: "needs 2 iron",
    required: true,
    repeats: true,
  }),
  makes: field(["makes", whole(1, 99), ITEM], { doc: "What it makes.", example: "makes 1 knife" }),
  imbues: field(["imbues", VIRTUE], {
    doc: "It makes nothing, but gives this to the weapon in hand, if that has no virtue yet.",
    example: "imbues flaming",
  }),
};

export const recipesOf = readerOf("recipe", (recipe): Recipe => {
  const [makes] = everyField(recipe, FIELDS.makes);
  const needs = stockFrom(
    everyField(recipe, FIELDS.needs).map(([count, good]) => ({ good, count })),
  );
  return {
    id: recipe.name,
    station: getField(recipe, FIELDS.station),
    needs: amountsIn(needs),
    makes: makes ? { good: makes[1], count: makes[0] } : null,
    imbues: findField(recipe, FIELDS.imbues) ?? null,
  };
});

function checkRecipe(recipe: Declaration, lore: Lore): Objection[] {
  const imbues = findField(recipe, FIELDS.imbues), line = lineOfField(recipe, FIELDS.imbues);
  if ((imbues === undefined) === (findField(recipe, FIELDS.makes) === undefined)) {
    return [{ line, text: "A recipe needs either `makes` or `imbues`, and not both." }];
  }
  const made = everyField(recipe, FIELDS.makes)[0]?.[1];
  if (everyField(recipe, FIELDS.needs).every(([, good]) => good === made)) {
    const text =
      `This makes \`${made}\` out of nothing but \`${made}\`. It must need something else.`;
    return [{ line: lineOfField(recipe, FIELDS.makes), text }];
  }
  const virtue = imbues === undefined ? undefined : findDeclaration(lore, imbues);
  if (!virtue || suitsOf(virtue).includes("weapon")) return [];
  return [{ line, text: `Only a weapon can be imbued, and \`${imbues}\` does not suit one.` }];
}

export const RECIPE_DECLARATION: DeclarationKind = {
  kind: "recipe",
  doc: "Something that any player can make.",
  example: EXAMPLE,
  fields: Object.values(FIELDS),
  check: checkRecipe,
};

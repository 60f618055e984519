import type { Style } from "../../land/plan.ts";
import {
  type Declaration,
  type DeclarationKind,
  declarationsOf,
  everyField,
  type Field,
  field,
  findField,
  getField,
  lengthsOf,
  lineOfField,
  listOf,
  type Lore,
  NAME,
  namesOf,
  needsNoWorld,
  type Objection,
  PERCENT,
  range,
  readerOf,
  TEXT,
  usesOfField,
  WORDS,
} from "../../lore/mod.ts";
import type { Nation, Office, Patronymic } from "../kinds.ts";
import { HAIR_SHADES, LOOK_CHOICES, type Sex } from "../look.ts";
import { ABOUT } from "./declarations.ts";
import { BIOME, LAW, SHADE, STYLE, WATER } from "./nouns.ts";

/** In any script, this many fit the bytes that a name has on the wire. */
const MOST_NAME_CHARACTERS = 80;

const namesFor = (what: string) =>
  field(["names", what, "from", WORDS], {
    doc: `The table from which its ${what} are named.`,
    example: `names ${what} from aldmark_${what}`,
    required: true,
  });

const NAME_TABLES = {
  women: namesFor("women"),
  men: namesFor("men"),
  families: namesFor("families"),
  settlements: namesFor("settlements"),
  woods: namesFor("woods"),
  rivers: namesFor("rivers"),
  mountains: namesFor("mountains"),
  regions: namesFor("regions"),
  lakes: namesFor("lakes"),
  relics: namesFor("relics"),
};

const NAMES_IN = field(["names", "settlements", "in", BIOME, "from", WORDS], {
  doc: "A table for some of the settlements in that kind of country.",
  example: "names settlements in marsh from aldmark_fens",
  repeats: true,
});

const NAMES_BY = field(["names", "settlements", "by", WATER, "from", WORDS], {
  doc: "A table for some of the settlements beside that kind of water.",
  example: "names settlements by sea from aldmark_ports",
  repeats: true,
});

const REGIONS_IN = field(["names", "regions", "in", BIOME, "from", WORDS], {
  doc: "A table for the stretches of that kind of country, in place of the usual one.",
  example: "names regions in marsh from aldmark_marshes",
  repeats: true,
  oncePer: BIOME,
});

const titleFor = (office: Office, whom: string, example: string) =>
  field(["calls", "its", office, TEXT], {
    doc: `The title of ${whom}: a woman's, a comma, and a man's.`,
    example: `calls its ${office}: ${example}`,
    required: true,
  });

const TITLES = {
  ruler: titleFor("ruler", "whoever wears the crown", "Queen, King"),
  consort: titleFor("consort", "the ruler's spouse", "Queen, Prince"),
  prelate: titleFor("prelate", "the head of the minster", "Abbess, Bishop"),
  lord: titleFor("lord", "whoever holds a town", "Lady, Lord"),
  headman: titleFor("headman", "whoever speaks for a village or a hamlet", "Reeve, Reeve"),
};

const FIELDS = {
  style: field(["style", STYLE], {
    doc: "How it builds and dresses.",
    example: "style west",
    required: true,
  }),
  law: field(["inherits", "by", LAW], {
    doc: "How its crown and its houses pass on.",
    example: "inherits by primogeniture",
    required: true,
  }),
  daughters: field(["daughters", "add", TEXT], {
    doc: "The ending that makes a daughter's second name from her father's first. Without this, " +
      "people go by their family's name.",
    example: "daughters add: ovna",
  }),
  sons: field(["sons", "add", TEXT], {
    doc: "The ending that makes a son's second name from his father's first.",
    example: "sons add: ovich",
  }),
  irregular: field(["irregular", "ending", TEXT], {
    doc: "How some fathers' names end, and what that becomes for a daughter and for a son. The " +
      "longest that fits is used.",
    example: "irregular ending: ey, eyevna, eyevich",
    repeats: true,
  }),
  hair: field(["hair", listOf(SHADE)], {
    doc: "Its founders' hair. A shade listed twice is twice as common. Without this, any.",
    example: "hair brown, brown, ginger",
  }),
  skin: field(["skin", range(1, LOOK_CHOICES.skin)], {
    doc: "Its founders' skin, from 1 for the palest. Without this, any.",
    example: "skin 1-3",
  }),
  beards: field(["beards", PERCENT], {
    doc: "How many of its men wear one. Without this, half.",
    example: "beards 30%",
  }),
};

const partsOf = (text: string): string[] => text.split(",").map((part) => part.trim());

function patronymicsOf(nation: Declaration): Patronymic[] {
  const female = findField(nation, FIELDS.daughters), male = findField(nation, FIELDS.sons);
  if (!female || !male) return [];
  const irregular = everyField(nation, FIELDS.irregular).map(([text]): Patronymic => {
    const [ending = "", female = "", male = ""] = partsOf(text);
    return { ending, female, male };
  });
  return [...irregular, { ending: "", female, male }]
    .sort((a, b) => b.ending.length - a.ending.length);
}

export const nationsOf = readerOf("nation", (nation): Nation => {
  const table = (what: keyof typeof NAME_TABLES): string => getField(nation, NAME_TABLES[what]);
  const title = (office: Office): Record<Sex, string> => {
    const [female = "", male = ""] = partsOf(getField(nation, TITLES[office]));
    return { female, male };
  };
  const skins = findField(nation, FIELDS.skin) ?? { least: 1, most: LOOK_CHOICES.skin };
  return {
    id: nation.name,
    name: namesOf(nation).name,
    about: getField(nation, ABOUT),
    style: getField(nation, FIELDS.style),
    womensNames: table("women"),
    mensNames: table("men"),
    familyNames: table("families"),
    settlementNames: table("settlements"),
    woodNames: table("woods"),
    riverNames: table("rivers"),
    mountainNames: table("mountains"),
    regionNames: table("regions"),
    lakeNames: table("lakes"),
    relicNames: table("relics"),
    groundNames: [...everyField(nation, NAMES_IN), ...everyField(nation, NAMES_BY)]
      .map(([ground, table]) => ({ ground, table })),
    tractNames: Object.fromEntries(everyField(nation, REGIONS_IN)),
    patronymics: patronymicsOf(nation),
    law: getField(nation, FIELDS.law),
    titles: {
      ruler: title("ruler"),
      consort: title("consort"),
      prelate: title("prelate"),
      lord: title("lord"),
      headman: title("headman"),
    },
    hairColours: (findField(nation, FIELDS.hair) ?? HAIR_SHADES)
      .map((shade) => HAIR_SHADES.indexOf(shade)),
    skins: { least: skins.least - 1, most: skins.most - 1 },
    beardShare: findField(nation, FIELDS.beards) ?? 0.5,
  };
});

export function nationOfStyle(lore: Lore, style: Style): Nation {
  const nation = nationsOf(lore).values().find((each) => each.style === style);
  if (!nation) throw new Error(`The lore has no nation whose style is ${style}.`);
  return nation;
}

/** The words that end each use of a field. */
function lastWordsOf(nation: Declaration, field: Field): Objection[] {
  return usesOfField(nation, field).flatMap(({ args, line }) => {
    const last = args.at(-1);
    return last?.op === "fixed" ? [{ line, text: String(last.value) }] : [];
  });
}

function checkParts(nation: Declaration, field: Field, count: number): Objection[] {
  const text = `This takes ${count} parts with commas between, as in \`${field.example}\`.`;
  return lastWordsOf(nation, field)
    .filter((use) => partsOf(use.text).length !== count || partsOf(use.text).includes(""))
    .map(({ line }) => ({ line, text }));
}

function faultsOfNames(lore: Lore, table: string): string[] {
  if (!needsNoWorld(lore, table)) {
    return [
      `Names are drawn before there is a world, so \`${table}\` can hold only plain words and other such tables.`,
    ];
  }
  const { least, most } = lengthsOf(lore, table);
  if (least === 0) {
    return [`\`${table}\` can give a blank name. Look for a \`[choice|]\` with an empty part.`];
  }
  return most <= MOST_NAME_CHARACTERS ? [] : [
    `\`${table}\` can give a name of ${most} characters, and the most is ${MOST_NAME_CHARACTERS}. ` +
    "Give each name a line of its own, or write `[Ann|Joan]`.",
  ];
}

function checkNation(nation: Declaration, lore: Lore): Objection[] {
  const objections = [...Object.values(NAME_TABLES), NAMES_IN, NAMES_BY, REGIONS_IN]
    .flatMap((names) => lastWordsOf(nation, names))
    .flatMap(({ line, text: table }) => faultsOfNames(lore, table).map((text) => ({ line, text })));
  objections.push(
    ...Object.values(TITLES).flatMap((title) => checkParts(nation, title, 2)),
    ...checkParts(nation, FIELDS.irregular, 3),
  );
  const usesPatronymics = [FIELDS.daughters, FIELDS.sons, FIELDS.irregular]
    .some((each) => usesOfField(nation, each).length > 0);
  if (usesPatronymics && patronymicsOf(nation).length === 0) {
    const text = "A nation with patronymics needs both `daughters add` and `sons add`.";
    objections.push({ line: nation.line, text });
  }
  const style = getField(nation, FIELDS.style);
  const first = declarationsOf(lore, "nation").find((each) =>
    findField(each, FIELDS.style) === style
  );
  if (first && first !== nation) {
    const text =
      `The settlements of the ${style} already belong to \`${first.name}\`, so this nation would have none.`;
    objections.push({ line: lineOfField(nation, FIELDS.style), text });
  }
  return objections;
}

const ALL_FIELDS: Field[] = [
  NAME,
  ABOUT,
  ...Object.values(FIELDS),
  ...Object.values(TITLES),
  ...Object.values(NAME_TABLES),
  NAMES_IN,
  NAMES_BY,
  REGIONS_IN,
];

export const NATION_DECLARATION: DeclarationKind = {
  kind: "nation",
  doc: "A people, with its own names, titles and law. There is one for each style.",
  example: [
    "nation aldmark",
    ...ALL_FIELDS.filter(({ required }) => required).map(({ example }) => `  ${example}`),
    "end",
  ].join("\n"),
  covers: FIELDS.style,
  fields: ALL_FIELDS,
  check: checkNation,
};

import type { Amount } from "../../core/mod.ts";
import { ABOUT } from "../../folk/vocabulary/declarations.ts";
import { Prop } from "../../land/tiles.ts";
import {
  type DeclarationKind,
  everyField,
  findField,
  getField,
  ITEM,
  listedNoun,
  type Lore,
  NAME,
  namesOf,
  readerOf,
  whole,
} from "../../lore/mod.ts";
import { fieldsShownIn } from "../phrasing.ts";
import type { Holding } from "./holdings.ts";

/** The first two go round a holding, and the rest stand by its banner. */
export const WORKS_PROPS = {
  stakes: Prop.stakes,
  battlement: Prop.battlement,
  anvil: Prop.anvil,
  campfire: Prop.campfire,
  target: Prop.target,
  beehive: Prop.beehive,
} as const;
export type WorksLook = keyof typeof WORKS_PROPS;

const EXAMPLE = `works bee_garden
  name: bee garden
  about: Honey for the garrison.
  stands as beehive
  costs 6 timber
  yields 1 honey
end`;

export const WORKS_LOOK = listedNoun("works_look", Object.keys(WORKS_PROPS) as WorksLook[], {
  doc: "What works look like. An `anvil` or a `campfire` can be worked at.",
  example: EXAMPLE,
});

const line = fieldsShownIn(EXAMPLE);

const FIELDS = {
  look: line(["stands", "as", WORKS_LOOK], "`stakes` and `battlement` go round the holding."),
  costs: line(["costs", whole(1, 999), ITEM], "From the builder's pack.", {
    repeats: true,
    oncePer: ITEM,
  }),
  yields: line(["yields", whole(1, 50), ITEM], "Into its holder's stores, each day.", {
    isOptional: true,
  }),
  toll: line(["stops", whole(1, 8), "attackers"], "So many fall before an assault is joined.", {
    example: "stops 2 attackers",
  }),
};

export interface Works {
  id: string;
  name: string;
  about: string;
  look: WorksLook;
  costs: Amount[];
  yields: Amount[];
  toll: number;
}

export const allWorksOf = readerOf("works", (block): Works => ({
  id: block.name,
  name: namesOf(block).name,
  about: getField(block, ABOUT),
  look: getField(block, FIELDS.look),
  costs: everyField(block, FIELDS.costs).map(([count, good]) => ({ good, count })),
  yields: everyField(block, FIELDS.yields).map(([count, good]) => ({ good, count })),
  toll: findField(block, FIELDS.toll) ?? 0,
}));

export function worksOf(lore: Lore, { works }: Readonly<Holding>): Works[] {
  return works.flatMap((name) => allWorksOf(lore).get(name) ?? []);
}

export function isWall({ look }: Works): boolean {
  return look === "stakes" || look === "battlement";
}

export const WORKS_KIND: DeclarationKind = {
  kind: "works",
  doc: "A wall or a workshop that players can build at a holding, once.",
  example: EXAMPLE,
  fields: [NAME, ABOUT, ...Object.values(FIELDS)],
};

import { ATTRIBUTES, type Slot, SLOTS } from "../../folk/kit.ts";
import { AILMENT, DAMAGE_TYPE } from "../../folk/vocabulary/harm.ts";
import {
  decimal,
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  everyField,
  field,
  findField,
  listedNoun,
  listOf,
  NAME,
  namesOf,
  PERCENT,
  readerOf,
  whole,
} from "../../lore/mod.ts";
import type { Perks, Temper, Virtue } from "./kinds.ts";

const VIRTUE_EXAMPLE = "virtue stout\n  suits armour, helm\n  raises vigour by 1\nend";

export const ATTRIBUTE = listedNoun("attribute", ATTRIBUTES, {
  doc: "Something that a player raises with each level.",
  example: VIRTUE_EXAMPLE,
});

export const SLOT = listedNoun("slot", SLOTS, {
  doc: "A place in which one thing can be worn.",
  example: VIRTUE_EXAMPLE,
});

export const VIRTUE = declaredNoun("virtue", {
  doc: "A rare property of a piece of gear, by the name of its `virtue` declaration.",
  example: "let gift be flaming",
});

export const PERK_FIELDS = {
  raises: field(["raises", ATTRIBUTE, "by", whole(1, 10)], {
    doc: "What it adds to an attribute while it is worn.",
    example: "raises vigour by 2",
    repeats: true,
    oncePer: ATTRIBUTE,
  }),
  armour: field(["stops", PERCENT, "of", DAMAGE_TYPE], {
    doc: "Its armour against a type of damage. All that is worn adds up.",
    example: "stops 20% of cut",
    repeats: true,
    oncePer: DAMAGE_TYPE,
  }),
  resistance: field(["resists", PERCENT, "of", AILMENT], {
    doc: "How much of a build-up its wearer shrugs off.",
    example: "resists 50% of poison",
    repeats: true,
    oncePer: AILMENT,
  }),
  poise: field(["poise", whole(1, 100)], {
    doc: "The poise damage that its wearer can take without flinching.",
    example: "poise 10",
  }),
  added: field(["adds", whole(1, 100), DAMAGE_TYPE], {
    doc: "Harm of a second type, in each of its wearer's blows.",
    example: "adds 8 fire",
  }),
  buildUp: field(["builds", whole(1, 100), AILMENT], {
    doc: "What each of its wearer's blows builds up.",
    example: "builds 15 bleeding",
    repeats: true,
    oncePer: AILMENT,
  }),
};

export function percentOf(share: number): number {
  return Math.round(share * 100);
}

export function perksOf(block: Declaration): Perks {
  const [added] = everyField(block, PERK_FIELDS.added);
  const percentages = (uses: [number, string][]): Record<string, number> =>
    Object.fromEntries(uses.map(([share, name]) => [name, percentOf(share)]));
  return {
    raises: Object.fromEntries(everyField(block, PERK_FIELDS.raises)),
    armour: percentages(everyField(block, PERK_FIELDS.armour)),
    resistance: percentages(everyField(block, PERK_FIELDS.resistance)),
    poise: findField(block, PERK_FIELDS.poise) ?? 0,
    added: added ? { damage: added[0], type: added[1] } : null,
    buildUp: Object.fromEntries(
      everyField(block, PERK_FIELDS.buildUp).map(([amount, ailment]) => [ailment, amount]),
    ),
  };
}

const TEMPER_FIELDS = {
  potency: field(["potency", decimal(0.1, 3)], {
    doc: "Multiplies a piece's damage, armour and steadiness. Without this, 1.",
    example: "potency 1.1",
  }),
  price: field(["price", decimal(0.1, 20)], {
    doc: "Multiplies a piece's worth. Without this, 1.",
    example: "price 2",
  }),
  chance: field(["found", PERCENT, "of", "the", "time"], {
    doc: "How often a piece of loot has it. Without this, never.",
    example: "found 5% of the time",
  }),
};

const VIRTUE_FIELDS = {
  suits: field(["suits", listOf(SLOT)], {
    doc: "The gear that can have it.",
    example: "suits armour, helm",
    required: true,
  }),
  after: field(["named", "last"], {
    doc: "Its name comes after the item's, as `of the bear` does.",
    example: "named last",
  }),
  heft: field(["heft", decimal(0, 3)], {
    doc: "Multiplies a piece's weight. Without this, 1.",
    example: "heft 0.5",
  }),
};

function temperOf(block: Declaration): Temper {
  return {
    id: block.name,
    name: namesOf(block).name,
    potency: findField(block, TEMPER_FIELDS.potency) ?? 1,
    price: findField(block, TEMPER_FIELDS.price) ?? 1,
    chance: findField(block, TEMPER_FIELDS.chance) ?? 0,
  };
}

export function suitsOf(virtue: Declaration): Slot[] {
  return findField(virtue, VIRTUE_FIELDS.suits) ?? [];
}

export const qualitiesOf = readerOf("quality", temperOf);

export const virtuesOf = readerOf("virtue", (virtue): Virtue => ({
  ...temperOf(virtue),
  isAfter: everyField(virtue, VIRTUE_FIELDS.after).length > 0,
  suits: suitsOf(virtue),
  heft: findField(virtue, VIRTUE_FIELDS.heft) ?? 1,
  perks: perksOf(virtue),
}));

export const TEMPER_DECLARATIONS: readonly DeclarationKind[] = [{
  kind: "quality",
  doc: "How well a weapon, shield, armour or helm that is found was made, or has lasted.",
  example: "quality rusty\n  potency 0.7\n  price 0.3\n  found 5% of the time\nend",
  fields: [NAME, ...Object.values(TEMPER_FIELDS)],
}, {
  kind: "virtue",
  doc: "A rare property. A piece of gear has at most one.",
  example: VIRTUE_EXAMPLE,
  fields: [NAME, ...[VIRTUE_FIELDS, TEMPER_FIELDS, PERK_FIELDS].flatMap(Object.values)],
}];

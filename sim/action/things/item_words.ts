import { COIN } from "../../core/mod.ts";
import { ARMOUR_ART, HELM_ART, SHIELD_ART, WEAPON_ART } from "../../folk/gear.ts";
import { type Slot, SLOTS } from "../../folk/kit.ts";
import { BASIC_ITEM_FIELDS, itemKindOf } from "../../folk/vocabulary/declarations.ts";
import { MOVESET } from "../../folk/vocabulary/harm.ts";
import {
  decimal,
  type Declaration,
  type DeclarationKind,
  declaredNoun,
  everyField,
  type Field,
  field,
  findField,
  ITEM,
  lineOfField,
  listedNoun,
  type Objection,
  PERCENT,
  range,
  readerOf,
  whole,
} from "../../lore/mod.ts";
import { PARRY_TICKS } from "../fighter.ts";
import { checkUse, USE_FIELDS } from "../tools/use_words.ts";
import type { GearArt, Item, Piece } from "./kinds.ts";
import { ATTRIBUTE, percentOf, PERK_FIELDS, perksOf } from "./perk_words.ts";

const ART_BY_SLOT: Record<Slot, readonly GearArt[]> = {
  weapon: WEAPON_ART,
  shield: SHIELD_ART,
  armour: ARMOUR_ART,
  helm: HELM_ART,
  trinket: [],
};

export const GEAR = listedNoun("gear", Object.values(ART_BY_SLOT).flat(), {
  doc: "A weapon, shield, armour or helm that the art can draw on a player.",
  example: "item pot_lid\n  about: Dented.\n  icon buckler\n  looks like buckler\nend",
});

export const HARVEST = declaredNoun("harvest", {
  doc: "Something that a blade can clear, by the name of its `harvest` declaration.",
  example: "when player cuts tree then tell player: The crows complain.",
});

const FIELDS = {
  art: field(["looks", "like", GEAR], {
    doc: "It is worn as a weapon, a shield, armour or a helm, whichever this is, and drawn so.",
    example: "looks like buckler",
  }),
  trinket: field(["worn", "as", "trinket"], {
    doc: "It is a ring, a charm or the like.",
    example: "worn as trinket",
  }),
  weight: field(["weighs", whole(0, 100)], {
    doc: "What it adds to the load while it is worn.",
    example: "weighs 3",
  }),
  moveset: field(["fights", "like", MOVESET], {
    doc: "What the attack key does with a weapon.",
    example: "fights like swords",
  }),
  power: field(["power", decimal(0.1, 5)], {
    doc: "Multiplies the damage of a weapon's moves. Without this, 1.",
    example: "power 1.3",
  }),
  scaling: field(["scales", "with", ATTRIBUTE, PERCENT], {
    doc: "How much a weapon gains from each point of an attribute.",
    example: "scales with strength 60%",
    repeats: true,
    oncePer: ATTRIBUTE,
  }),
  blocks: field(["blocks", PERCENT], {
    doc: "How much damage a shield keeps out. Without this, all.",
    example: "blocks 80%",
  }),
  steadiness: field(["steadiness", PERCENT], {
    doc: "How much of the stamina that a block costs is saved by a shield.",
    example: "steadiness 40%",
  }),
  parry: field(["parries", "for", whole(0, 15), "ticks"], {
    doc: `How long a shield parries once it is raised. Without this, ${PARRY_TICKS}.`,
    example: "parries for 11 ticks",
  }),
  clears: field(["clears", HARVEST, "in", whole(2, 15), "blows"], {
    doc: "While it is in the pack, that takes no more blows than this.",
    example: "clears rock in 2 blows",
    repeats: true,
    oncePer: HARVEST,
  }),
  catches: field(["catches", range(1, 99), ITEM, PERCENT, "of", "the", "time"], {
    doc: "It is a rod, and a bite that is answered in time may land this.",
    example: "catches 1 fish 100% of the time",
    repeats: true,
  }),
};

function slotOf(item: Declaration): Slot | undefined {
  const art = findField(item, FIELDS.art);
  if (art) return SLOTS.find((slot) => ART_BY_SLOT[slot].includes(art));
  return everyField(item, FIELDS.trinket).length > 0 ? "trinket" : undefined;
}

function pieceOf(item: Declaration, slot: Slot): Piece {
  return {
    slot,
    art: findField(item, FIELDS.art) ?? null,
    weight: findField(item, FIELDS.weight) ?? 0,
    moveset: findField(item, FIELDS.moveset) ?? null,
    power: findField(item, FIELDS.power) ?? 1,
    scaling: Object.fromEntries(everyField(item, FIELDS.scaling)),
    guard: slot !== "shield" ? null : {
      absorbs: percentOf(findField(item, FIELDS.blocks) ?? 1),
      steadiness: percentOf(findField(item, FIELDS.steadiness) ?? 0),
      parryTicks: findField(item, FIELDS.parry) ?? PARRY_TICKS,
      isShield: true,
    },
    perks: perksOf(item),
  };
}

export const thingsOf = readerOf("item", (item): Omit<Item, "use"> => {
  const slot = slotOf(item);
  return {
    ...itemKindOf(item),
    piece: slot ? pieceOf(item, slot) : null,
    clears: Object.fromEntries(everyField(item, FIELDS.clears)),
    catches: everyField(item, FIELDS.catches)
      .map(([count, good, chance]) => ({ good, count, chance })),
  };
});

/** Lines that would do nothing on an item of any other slot. */
const ONLY_FOR: readonly [what: string, slots: readonly Slot[], fields: readonly Field[]][] = [
  ["a weapon", ["weapon"], [FIELDS.moveset, FIELDS.power, FIELDS.scaling]],
  ["a shield", ["shield"], [FIELDS.blocks, FIELDS.steadiness, FIELDS.parry]],
  ["what is worn", SLOTS, [FIELDS.weight, ...Object.values(PERK_FIELDS)]],
];

function checkItem(item: Declaration): Objection[] {
  const slot = slotOf(item), has = (each: Field): boolean => everyField(item, each).length > 0;
  const objections = ONLY_FOR.filter(([, slots]) => !slot || !slots.includes(slot))
    .flatMap(([what, , fields]) =>
      fields.filter(has).map((each) => ({
        line: lineOfField(item, each),
        text: `This line is only for ${what}. Say what \`${item.name}\` is with \`looks like\` ` +
          "or `worn as trinket`.",
      }))
    );
  if (slot === "weapon" && !has(FIELDS.moveset)) {
    const text = `A weapon needs its moves, as in \`${FIELDS.moveset.example}\`.`;
    objections.push({ line: lineOfField(item, FIELDS.art), text });
  }
  if (has(FIELDS.art) && has(FIELDS.trinket)) {
    const text = "A trinket is not drawn, so it cannot also say `looks like`.";
    objections.push({ line: lineOfField(item, FIELDS.trinket), text });
  }
  return objections;
}

export const ITEM_DECLARATION: DeclarationKind = {
  kind: "item",
  doc: "A kind of thing that can be carried.",
  example: "item sloe\n  about: Sour.\n  icon berries\n  worth 1 coin\nend",
  required: [COIN],
  mustBeUsed: true,
  fields: [
    ...BASIC_ITEM_FIELDS,
    ...Object.values(FIELDS),
    ...Object.values(USE_FIELDS),
    ...Object.values(PERK_FIELDS),
  ],
  check: (item, lore) => [...checkItem(item), ...checkUse(item, lore)],
};

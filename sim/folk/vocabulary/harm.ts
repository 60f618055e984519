import { declaredNoun, listedNoun } from "../../lore/mod.ts";
import { AILMENTS, DAMAGE_TYPES } from "../harm.ts";

export const DAMAGE_TYPE = listedNoun("harm", DAMAGE_TYPES, {
  doc: "A type of damage. Armour stops a share of each.",
  example:
    "move singe\n  windup 4 ticks\n  active 3 ticks\n  recover 8 ticks\n  damage 9 fire\nend",
});

export const AILMENT = listedNoun("ailment", AILMENTS, {
  doc: "Something that blows build up, and that takes hold at 100.",
  example: "move sting\n  windup 4 ticks\n  active 3 ticks\n  recover 8 ticks\n" +
    "  builds 40 poison\nend",
});

export const MOVESET = declaredNoun("moveset", {
  doc: "The way that a kind of weapon is used, by the name of its `moveset` declaration.",
  example: "let style be fists",
});

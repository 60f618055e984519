import { CREATURE, WATCH } from "../../action/creatures/fields.ts";
import { HARVEST } from "../../action/things/item_words.ts";
import {
  type Block,
  field,
  findField,
  getField,
  ITEM,
  lineOfField,
  listedNoun,
  listOf,
  type Objection,
} from "../../lore/mod.ts";
import { type Act, ACTS, type Conduct } from "./conduct.ts";

export const ACT = listedNoun("act", ACTS, {
  doc: "Something that a player can be seen to do. `slaying` is of a foe and `hunting` of game; " +
    "`using` is eating, drinking or throwing; `helping` finishes a quest and `forsaking` gives one " +
    "up; `serving` does a duty; `striking` and `felling` are of a villager; `looting` opens a " +
    "site's chest.",
  example: "taboo no_thrift\n  about: Sell nothing.\n  suits the_hearth\n  on selling\n" +
    "  diary: You sold something.\nend",
});

export const CONDUCT_FIELDS = {
  act: field(["on", ACT], {
    doc: "The act that it is about.",
    example: "on selling",
    required: true,
  }),
  creatures: field(["of", "creatures", listOf(CREATURE)], {
    doc: "For `slaying` and `hunting`: only of these.",
    example: "of creatures wolf, warg",
  }),
  harvests: field(["of", "harvests", listOf(HARVEST)], {
    doc: "For `cutting`: only of these.",
    example: "of harvests tree, apple_tree",
  }),
  items: field(["of", "items", listOf(ITEM)], {
    doc: "For `using`, `buying`, `selling` and `giving`: only of these.",
    example: "of items bread, pie",
  }),
  hours: field(["by", WATCH], { doc: "Only in that part of the day.", example: "by night" }),
};

const TAKERS: Record<"creatures" | "harvests" | "items", readonly Act[]> = {
  creatures: ["slaying", "hunting"],
  harvests: ["cutting"],
  items: ["using", "buying", "selling", "giving"],
};

export function conductOf(block: Block): Conduct {
  const { act, creatures, harvests, items, hours } = CONDUCT_FIELDS;
  return {
    act: getField(block, act),
    subjects: findField(block, creatures) ?? findField(block, harvests) ??
      findField(block, items) ?? [],
    hours: findField(block, hours) ?? null,
  };
}

/** A list of the wrong kind would never match, and the writer would be left to wonder why. */
export function objectionsToConduct(block: Block): Objection[] {
  const { act } = conductOf(block);
  return Object.entries(TAKERS).flatMap(([what, acts]) => {
    const list = CONDUCT_FIELDS[what as keyof typeof TAKERS];
    if (acts.includes(act) || !block.fields.some(({ id }) => id === list.id)) return [];
    const text = `\`of ${what}\` goes with ${
      acts.join(" or ")
    }, so with ${act} this never applies.`;
    return { line: lineOfField(block, list), text, isWarning: true };
  });
}

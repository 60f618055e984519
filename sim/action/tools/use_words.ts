import { TICKS_PER_SECOND } from "../../core/mod.ts";
import type { MissileArt } from "../../folk/gear.ts";
import { HEART } from "../../folk/harm.ts";
import { MOVE } from "../../folk/vocabulary.ts";
import { AILMENT } from "../../folk/vocabulary/harm.ts";
import {
  type Declaration,
  declarationsOf,
  everyField,
  type Field,
  field,
  findField,
  lineOfField,
  type Lore,
  type Objection,
  PERCENT,
  perLore,
  whole,
} from "../../lore/mod.ts";
import type { Move } from "../kinds.ts";
import { MISSILE, movesOf } from "../move_vocabulary.ts";
import { isLobbed } from "./flight.ts";
import { MOST_WARD_SECONDS } from "./tool_state.ts";
import type { Use } from "./uses.ts";

export const USE_FIELDS = {
  move: field(["used", "with", MOVE], {
    doc: "The item key makes this move with it. If the move strikes or looses, so does the item. " +
      "One is used up, unless it `gives light` or `grapples`.",
    example: "used with eat",
  }),
  heals: field(["heals", whole(1, 1_000)], {
    doc: `The health that it gives back. A heart is ${HEART}.`,
    example: "heals 20",
  }),
  stamina: field(["restores", whole(1, 1_000), "stamina"], {
    doc: "The stamina that it gives back.",
    example: "restores 100 stamina",
  }),
  cures: field(["cures", AILMENT], {
    doc: "An ailment that it ends, with all that has built up of it.",
    example: "cures poison",
    repeats: true,
  }),
  ward: field(["wards", "off", PERCENT, "for", whole(1, MOST_WARD_SECONDS), "seconds"], {
    doc: "For a while, it keeps off this much of the damage that armour lets through.",
    example: "wards off 50% for 30 seconds",
  }),
  light: field(["gives", "light"], {
    doc: "Each use lights it or puts it out. Foes see a light from further off.",
    example: "gives light",
  }),
  grapple: field(["grapples"], {
    doc: "Its missile hauls its thrower to what it catches, and small foes and loot to them.",
    example: "grapples",
  }),
  map: field(["shows", "a", "site"], {
    doc:
      "It puts on its reader's map the nearest dungeon, fortress or temple that is not there yet.",
    example: "shows a site",
  }),
  ammunition: field(["flies", "as", MISSILE], {
    doc: "A weapon that looses this missile uses one up for each shot.",
    example: "flies as arrow",
  }),
};

function has(item: Declaration, line: Field): boolean {
  return everyField(item, line).length > 0;
}

function moveFor(item: Declaration, lore: Lore): Move | undefined {
  return movesOf(lore).get(findField(item, USE_FIELDS.move) ?? "");
}

function useOf(item: Declaration, move: Move): Use {
  const [ward] = everyField(item, USE_FIELDS.ward);
  const isLight = has(item, USE_FIELDS.light), isGrapple = has(item, USE_FIELDS.grapple);
  return {
    move,
    isSpent: !isLight && !isGrapple,
    heals: findField(item, USE_FIELDS.heals) ?? 0,
    stamina: findField(item, USE_FIELDS.stamina) ?? 0,
    cures: everyField(item, USE_FIELDS.cures).map(([ailment]) => ailment),
    ward: ward ? { percent: Math.round(ward[0] * 100), ticks: ward[1] * TICKS_PER_SECOND } : null,
    isLight,
    isGrapple,
    isMap: has(item, USE_FIELDS.map),
  };
}

/** By item, for those that the item key can use. */
export const usesOf = perLore((lore): ReadonlyMap<string, Use> =>
  new Map(
    declarationsOf(lore, "item").flatMap((item) => {
      const move = moveFor(item, lore);
      return move ? [[item.name, useOf(item, move)]] : [];
    }),
  )
);

/** The items that can be shot as each missile. A weapon whose missile has none needs none. */
export const ammunitionOf = perLore((lore): ReadonlyMap<MissileArt | undefined, string[]> => {
  const items = Map.groupBy(
    declarationsOf(lore, "item").filter((item) => has(item, USE_FIELDS.ammunition)),
    (item) => findField(item, USE_FIELDS.ammunition),
  );
  return new Map([...items].map(([art, each]) => [art, each.map(({ name }) => name)]));
});

export function checkUse(item: Declaration, lore: Lore): Objection[] {
  const { move: used, ammunition: _, ...effects } = USE_FIELDS, move = moveFor(item, lore);
  const given = Object.values(effects).filter((effect) => has(item, effect));
  const objection = (to: Field, text: string): Objection[] => [
    { line: lineOfField(item, to), text },
  ];
  if (!has(item, used)) {
    const text = `Say what move \`${item.name}\` is used with, as in \`${used.example}\`.`;
    return given[0] ? objection(given[0], text) : [];
  }
  if (!move) return [];
  if (given.length === 0 && !move.missile && move.reachPixels === 0) {
    return objection(
      used,
      `Using \`${item.name}\` would do nothing. Give it a line such as ` +
        `\`${effects.heals.example}\`, or a move that strikes or looses something.`,
    );
  }
  if (has(item, effects.grapple) && (!move.missile || isLobbed(move))) {
    const text = `To grapple, \`${move.id}\` must loose something that flies straight.`;
    return objection(effects.grapple, text);
  }
  const lineTicks = move.missile && has(item, effects.grapple)
    ? Math.ceil(move.missile.rangeTiles * TICKS_PER_SECOND / move.missile.tilesPerSecond)
    : 0;
  return lineTicks <= move.activeTicks ? [] : objection(
    effects.grapple,
    `Its hook takes ${lineTicks} ticks to fly out, so \`${move.id}\` must be active for as long.`,
  );
}

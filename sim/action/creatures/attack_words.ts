import {
  type Declaration,
  findDeclaration,
  findField,
  type Lore,
  type Objection,
  usesOfField,
} from "../../lore/mod.ts";
import { MOVE_FIELDS } from "../move_vocabulary.ts";
import { CREATURE_FIELDS as FIELDS } from "./fields.ts";
import { type Attack, SHORTEST_TELL_TICKS } from "./kinds.ts";

const MANNERS: readonly Attack["manner"][] = ["plain", "marked", "sprung"];

/** The first move of each of its attacks, and the line that names it. */
export function openersOf(
  creature: Declaration,
): { name: string; manner: Attack["manner"]; line: number }[] {
  return MANNERS.flatMap((manner) =>
    usesOfField(creature, FIELDS[manner]).flatMap(({ args: [move], line }) =>
      move?.op === "fixed" ? { name: String(move.value), manner, line } : []
    )
  );
}

/** A move and those that it leads to, by their declarations: the lore may yet have errors. */
function stringFrom(lore: Lore, opener: string): Declaration[] {
  const moves: Declaration[] = [];
  for (let move = findDeclaration(lore, opener); move && !moves.includes(move);) {
    moves.push(move);
    move = findDeclaration(lore, findField(move, MOVE_FIELDS.next) ?? "");
  }
  return moves;
}

export function isShaped(move: Declaration): boolean {
  const { reach, width, shape } = MOVE_FIELDS;
  return Boolean(
    findField(move, reach) && (findField(move, width) || findField(move, shape) === "ring"),
  );
}

function faultOf(move: Declaration): string | null {
  const tell = findField(move, MOVE_FIELDS.windUp) ?? SHORTEST_TELL_TICKS;
  if (tell < SHORTEST_TELL_TICKS) {
    return `\`${move.name}\` winds up for ${tell} ticks, and a creature's attack needs at least ` +
      `${SHORTEST_TELL_TICKS} (400 ms), so that a player can see it coming.`;
  }
  return isShaped(move) || findField(move, MOVE_FIELDS.missile)
    ? null
    : `\`${move.name}\` could never land. Give it a \`reach\` and a \`width\`, or something to loose.`;
}

export function checkAttack(
  { name, line }: { name: string; line: number },
  lore: Lore,
): Objection[] {
  const [text] = stringFrom(lore, name).flatMap((move) => faultOf(move) ?? []);
  return text ? [{ line, text }] : [];
}

/** Of a creature, or of a boss's phase. */
export function checkAttacks(creature: Declaration, lore: Lore): Objection[] {
  return openersOf(creature).flatMap((opener) => checkAttack(opener, lore));
}

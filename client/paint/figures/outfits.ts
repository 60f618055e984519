import { ARMOURS, HELMS } from "../../../content/art/figures/gear.ts";
import {
  ARMS,
  type Cut,
  DYES,
  type Kit,
  SLEEVES,
  WARDROBES,
} from "../../../content/art/figures/wardrobes.ts";
import type { Gear } from "../../../sim/folk/gear.ts";
import type { Look } from "../../../sim/folk/look.ts";
import type { Grid } from "./layers.ts";

/** A look, and what equipment has changed of it. */
export interface Dressed extends Look {
  cut?: Cut;
  /** The dye of the body in a roll. */
  dye?: keyof typeof DYES;
  isTowering?: boolean;
  /** What they have in hand, in place of the tools of their outfit. */
  kit?: Partial<Kit>;
}

export function cutOf({ outfit, style, sex, cut }: Dressed): Cut {
  return cut ?? WARDROBES[outfit][style][sex];
}

export function dressed(look: Look, { armour, helm }: Gear): Dressed {
  const [clothes, sleeve, hat] = cutOf(look), make = armour ? ARMOURS[armour] : null;
  return {
    ...look,
    cut: [make?.grid ?? clothes, make?.sleeve ?? sleeve, helm ? HELMS[helm] : hat],
    dye: make?.dye,
  };
}

export function kitOf({ outfit, style, kit }: Dressed): Kit {
  return { ...WARDROBES[outfit], ...WARDROBES[outfit][style], ...kit };
}

/** Lays the pieces that a cut names, each in its dye. */
export function assembled(pieces: string, gridOf: (name: string) => Grid): Grid {
  return pieces.split(" ").filter(Boolean).flatMap((piece) => {
    const [name = piece, dye = "cloth"] = piece.split(":");
    if (!Object.hasOwn(DYES, dye)) throw new Error(`"${piece}" names no dye`);
    const letters = DYES[dye as keyof typeof DYES];
    return gridOf(name).map((cell) => ({
      ...cell,
      letter: letters[DYES.cloth.indexOf(cell.letter)] ?? cell.letter,
    }));
  });
}

export function sleeveOf(look: Look): string {
  return SLEEVES[cutOf(look)[1]];
}

/** A player's blade is a sword in either nation, since that is the item that they hold. */
export function weaponOf({ outfit, style }: Look): string {
  return outfit === "adventurer" ? "sword" : ARMS[style].weapon;
}

export function carriedBy(look: Dressed): string | undefined {
  if (look.build === "child") return look.kit?.carries;
  const leansOnCane = look.build === "elder" && look.outfit !== "adventurer";
  return kitOf(look).carries ?? (leansOnCane ? "cane" : undefined);
}

/** The rules for a player's name and password, which the form and the server both go by. */
import { encodeUtf8 } from "../engine/wire/utf8.ts";

export const PASSWORD_CHARACTERS = { least: 8, most: 256 };
export const NAME_LETTERS = { least: 3, most: 24 };
/** Enough for any script's spelling, and too few to climb over the line above. */
const MAX_MARKS_ON_A_LETTER = 4;
/** What a name tag carries to a client, in UTF-8. Only a name piled with marks comes near it. */
export const MAX_NAME_BYTES = 400;

const JOINER = /[ '’‐-]/u;
const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}]/u;
const WORD = /^(?:\p{L}\p{M}*)+$/u;
const PILED_MARKS = new RegExp(`\\p{M}{${MAX_MARKS_ON_A_LETTER + 1}}`, "u");

/** A name as it is shown: composed, with plain spaces, and none at its ends. */
export function tidyName(typed: string): string {
  return typed.normalize("NFC").replace(/\p{Zs}/gu, " ").trim();
}

/** What is wrong with a tidied name, in words for a player, or null. */
export function faultInName(name: string): string | null {
  if (INVISIBLE.test(name)) return "A name cannot hold invisible characters.";
  const words = name.split(JOINER);
  if (words.some((word) => word !== "" && !WORD.test(word))) {
    return "A name is made of letters, with no digits or symbols.";
  }
  const letters = name.match(/\p{L}/gu)?.length ?? 0;
  if (letters < NAME_LETTERS.least || letters > NAME_LETTERS.most) {
    return `A name has ${NAME_LETTERS.least} to ${NAME_LETTERS.most} letters.`;
  }
  if (words.includes("")) return "A space, hyphen or apostrophe goes singly, between letters.";
  if (PILED_MARKS.test(name)) return `A letter takes at most ${MAX_MARKS_ON_A_LETTER} marks.`;
  if (encodeUtf8(name).length > MAX_NAME_BYTES) return "That name has too many marks.";
  return null;
}

export function faultInPassword(password: string): string | null {
  const { least, most } = PASSWORD_CHARACTERS, length = [...password.normalize("NFC")].length;
  return length < least || length > most ? `A password has ${least} to ${most} characters.` : null;
}

/**
 * The same for all names that differ only in case or Unicode form. These keys are stored, so a
 * change here needs a migration.
 */
export function keyOfName(name: string): string {
  // Down, up and down again is full case folding: ẞ becomes ß, then SS, then ss.
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase().normalize("NFKD");
  return folded
    .replaceAll("ς", "σ")
    // Which of I, İ, ı and i are a pair depends on the language, so all four are one letter.
    .replace(/i\p{M}+/gu, (letter) => letter.replaceAll("\u0307", ""))
    .replace(/[’ʼ]/gu, "'")
    .replaceAll("‐", "-")
    .normalize("NFC");
}

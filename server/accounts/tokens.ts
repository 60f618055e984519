import { createHash, randomBytes } from "node:crypto";

export const newToken = (): string => randomBytes(32).toString("base64url");

export const isToken = (text: string): boolean => /^[\w-]{43}$/.test(text);

/** A token is stored only as its hash, so a copy of the database lets nobody in. */
export const hashOf = (token: string): string => createHash("sha256").update(token).digest("hex");

/** Crockford's base 32, which leaves out the letters that pass for digits. */
const CODE_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/** 100 bits in four groups, short enough to copy by hand. */
export function newRecoveryCode(): string {
  const letters = [...randomBytes(20)].map((byte) => CODE_LETTERS[byte % 32]).join("");
  return letters.replace(/.{5}(?!$)/g, "$&-");
}

export function hashOfRecoveryCode(typed: string): string {
  return hashOf(
    typed.toUpperCase().replace(/[\s-]/g, "").replaceAll("O", "0").replace(/[IL]/g, "1"),
  );
}
